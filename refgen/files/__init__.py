"""Paths, decoding and writing: the plumbing that every other package shares."""
