"""What both games stand on: hexes, dice, the game protocol, the match and its record."""
