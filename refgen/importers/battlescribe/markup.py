"""Reads the bold and italics that New Recruit allows in any text."""

from __future__ import annotations

import re

from refgen.importers.army import BOLD, ITALIC, UNBOLD, UNITALIC, unmarked

# Small capitals, which authors nest with bold in either order: `**^^Hero^^**`, `^^**Hero^^**`.
_CAPITALS = re.compile(r"(?:\*\*\^\^|\^\^\*\*|\^\^)([^^]{1,300}?)(?:\^\^\*\*|\*\*\^\^|\^\^)")
# Asterisks after a word or figure, as in `2D6*`, point to a footnote and open nothing.
_BOLD = re.compile(r"(?<![\w*+\"])(\*{2,3})(?=[^\s*])((?:[^*]|(?<!\S)\*[^*\n]{1,80}\*(?!\*)){1,300}?)\1(?!\*)")
_ITALICS = re.compile(r"(?<![^\s(\[])\*(?=[^\s*])([^*]{1,600}?)(?<![\s\d+])\*(?![\w*])")
_BREAK = re.compile(f"(\n|{BOLD}[^{UNBOLD}]*{UNBOLD})")


def with_emphasis(text: str) -> str:
    """Replace paired `**`, `^^` and `*` with marks for bold and italics. All other asterisks stay."""
    if "*" not in text and "^^" not in text:
        return text
    text = _CAPITALS.sub(lambda found: _marked(found[1].replace("**", ""), BOLD, UNBOLD), text)
    text = _BOLD.sub(_bold, text).replace("^^", "")
    return _ITALICS.sub(_italics, text)


def _bold(found: re.Match[str]) -> str:
    if "\n\n" in found[2] or found[2].endswith("\n"):
        return found[0]
    return _marked(unmarked(found[2]).replace("*", ""), BOLD, UNBOLD)


def _italics(found: re.Match[str]) -> str:
    return found[0] if "\n\n" in found[1] else _marked(found[1], ITALIC, UNITALIC)


def _marked(text: str, begin: str, end: str) -> str:
    """Put marks round each line of a text. What is already bold stays so, outside them."""
    pieces = _BREAK.split(text)
    for n in range(0, len(pieces), 2):
        if words := pieces[n].strip():
            pieces[n] = pieces[n].replace(words, begin + words + end, 1)
    return "".join(pieces)
