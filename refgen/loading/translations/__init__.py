"""Reads PO files and the lock file."""
