"""Finds look-ups that can leave their table, and divisions by what can be zero."""
