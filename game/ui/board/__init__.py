"""The map on the canvas: what is drawn, from where it is seen, and how it is touched."""
