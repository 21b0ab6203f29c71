"""Builds the model's entries from YAML nodes."""
