"""The opponents of Balance of Power."""
