"""Opens imported files: decodes text, unpacks archives, and parses XML or JSON into one kind of tree."""
