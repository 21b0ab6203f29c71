"""Builds the model's entries from YAML nodes."""

from refgen.loading.entries import dice, documents, rules, units
from refgen.loading.entries.builders import BUILDERS

# Importing these files is what fills BUILDERS.
__all__ = ["BUILDERS", "dice", "documents", "rules", "units"]
