"""Applies the number formats of an xlsx workbook, which stores a cell's value and not what the cell shows."""

from refgen.importers.tables.formats.built_in import CURRENCY_IDS, built_in_code
from refgen.importers.tables.formats.cells import Conventions, NumberFormat
from refgen.importers.tables.formats.codes import COMPARISONS, CannotFormat
from refgen.importers.tables.formats.dates import days_of
from refgen.importers.tables.formats.figures import general

__all__ = [
    "COMPARISONS",
    "CURRENCY_IDS",
    "CannotFormat",
    "Conventions",
    "NumberFormat",
    "built_in_code",
    "days_of",
    "general",
]
