"""Keeping games: the record's file, links, backups, preferences and the library on the device."""
