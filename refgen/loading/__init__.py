"""Loads a folder as a Game: YAML with positions, the JSON Schema, `extends` and PO files."""

from refgen.loading.discovery import find_games, is_game
from refgen.loading.entries.given import read_given
from refgen.loading.games import load_game

__all__ = ["find_games", "is_game", "load_game", "read_given"]
