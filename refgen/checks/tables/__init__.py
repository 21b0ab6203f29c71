"""Finds gaps, overlaps and stray keys in tables."""
