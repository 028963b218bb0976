"""The screens, as plain Python: they make HTML and scenes, and never import the browser."""
