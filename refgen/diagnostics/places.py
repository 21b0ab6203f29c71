"""Source files, places in them, and text that remembers where it was typed."""

from __future__ import annotations

import itertools
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache

# The line ends that libyaml counts. Python's splitlines knows more, which would shift line numbers.
_LINE_END = re.compile("\r\n|[\n\r\x85\u2028\u2029]")
_PROPERTIES = re.compile(r"(?:[&!]\S* +)+")  # an anchor or a tag before a plain text
_ESCAPE = re.compile(r"\\(x[0-9a-fA-F]{2}|u[0-9a-fA-F]{4}|U[0-9a-fA-F]{8}|.|$)")


def split_lines(text: str) -> list[str]:
    return _LINE_END.split(text)


@dataclass(eq=False)
class Source:
    """A file, or a command-line argument. `name` is how messages show it."""

    name: str
    text: str = ""

    @cached_property
    def lines(self) -> list[str]:
        return split_lines(self.text)

    def line(self, number: int) -> str:
        return self.lines[number - 1] if 0 < number <= len(self.lines) else ""

    def __repr__(self) -> str:
        return f"Source({self.name!r})"


@dataclass(frozen=True, slots=True)
class Place:
    """A stretch of one line of a source. Lines and columns count from 1, in characters."""

    source: Source
    line: int = 1
    column: int = 1
    width: int = 1

    def __str__(self) -> str:
        return f"{self.source.name}:{self.line}:{self.column}"


@dataclass(slots=True, eq=False)
class Quote:
    """Text as an author meant it, which can still say where each of its characters was typed.

    `style` is YAML's: empty for plain text, a quotation mark, `|` or `>`; or `po` for a PO file's strings.
    """

    text: str
    source: Source
    line: int = 1
    column: int = 1
    style: str = ""

    @staticmethod
    def of(text: str, origin: str = "(command line)") -> Quote:
        return Quote(text, Source(origin, text))

    @property
    def place(self) -> Place:
        return self.at(0, len(self.text))

    def at(self, offset: int, width: int = 1) -> Place:
        """The place of `text[offset:offset + width]`.

        Folding, quotes and indentation change only white space, so the n-th visible character of the text is the
        n-th visible character typed.
        """
        before, typed = _visible(self, self.text)
        if not before[-1]:
            return Place(self.source, self.line, self.column)
        skip, end = (before[min(at, len(self.text))] for at in (offset, offset + width))
        if skip >= len(typed):
            line, column = typed[-1] if typed else (self.line, self.column - 1)
            return Place(self.source, line, column + 1)
        line, column = typed[skip]
        last = max(c for at, c in typed[skip : max(end, skip + 1)] if at == line)
        return Place(self.source, line, column, last - column + 1)

    def _typed(self) -> Iterator[tuple[int, int]]:
        """Yield the line and column of each visible character, from where the text begins."""
        first, start = self.line, self.column - 1
        if self.style in ("|", ">"):
            first, start = first + 1, 0
        elif self.style in ("'", '"'):
            start = self.source.line(first).find(self.style, start) + 1
        elif not self.style and not self.text.startswith(("&", "!")):
            prefix = _PROPERTIES.match(self.source.line(first), start)
            if prefix:
                start = prefix.end()
        for number in range(first, len(self.source.lines) + 1):
            line = self.source.line(number)
            at, end = start, len(line)
            if self.style == "po":
                at, end = line.find('"') + 1, line.rfind('"')
            while at < end:
                step, visible = 1, not line[at].isspace()
                if self.style == "'" and line.startswith("''", at):
                    step = 2
                elif self.style in ('"', "po") and (escape := _ESCAPE.match(line, at)):
                    step, visible = len(escape[0]), escape[1] not in ("", *"nrtfv _NLP")
                if visible:
                    yield number, at + 1
                at += step
            start = 0


@lru_cache(maxsize=8)
def _visible(quote: Quote, text: str) -> tuple[list[int], list[tuple[int, int]]]:
    """Return how many visible characters precede each offset, and the line and column of each.

    It is cached because one text may have many errors.
    """
    before = [0, *itertools.accumulate(int(not char.isspace()) for char in text)]
    return before, list(itertools.islice(quote._typed(), before[-1]))
