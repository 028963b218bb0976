"""The opponents of Unstable Realms."""
