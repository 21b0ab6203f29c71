"""The web handbook: its pages as data, its search index, its calculators in one language, and its files."""
