"""Compares each translation with its source."""
