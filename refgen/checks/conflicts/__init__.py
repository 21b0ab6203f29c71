"""Finds effects on one value that contradict each other."""
