"""Compares two versions of a game, and makes the errata sheet and the reprint decks."""
