"""Reads spreadsheets (delimited text, xlsx and ods) as lists of units or of rules."""
