"""What each document says, as frozen plain data. No HTML.

`Edition` gives the parts for one game and language; `catalogue.documents_of` puts whole documents together. Only the
data is exported here, so that the workers that lay it out start quickly.
"""

from refgen.documents.data import (
    Card,
    Cell,
    Deck,
    Entry,
    Handbook,
    HandbookChapter,
    HandbookRule,
    Heading,
    Imprint,
    IndexEntry,
    Layout,
    Part,
    Picture,
    Printable,
    PrintedTable,
    Prose,
    Row,
    Sheet,
    SheetBlock,
    Title,
    Worked,
)

__all__ = [
    "Card",
    "Cell",
    "Deck",
    "Entry",
    "Handbook",
    "HandbookChapter",
    "HandbookRule",
    "Heading",
    "Imprint",
    "IndexEntry",
    "Layout",
    "Part",
    "Picture",
    "Printable",
    "PrintedTable",
    "Prose",
    "Row",
    "Sheet",
    "SheetBlock",
    "Title",
    "Worked",
]  # fmt: skip
