"""Reads YAML into nodes that know their places, and explains syntax errors."""
