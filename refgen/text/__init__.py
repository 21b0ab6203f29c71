"""Text for players: Markdown with placeholders and links, and numbers and headings in a language."""

from refgen.text.locale import NBSP, Locale, supplied_headings
from refgen.text.parser import escape, parse_text
from refgen.text.tree import Element, Link, Piece, Placeholder, Rich, as_inline, flatten, walk

__all__ = [
    "NBSP", "Element", "Link", "Locale", "Piece", "Placeholder", "Rich", "as_inline", "escape", "flatten",
    "parse_text", "supplied_headings", "walk",
]  # fmt: skip
