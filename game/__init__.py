"""Hex Realms: two hex strategy games, their opponents and their screens."""
