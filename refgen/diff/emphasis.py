"""Makes what differs between two wordings, or two tables, stand out."""

from __future__ import annotations

import itertools
import re
from collections.abc import Iterator
from dataclasses import replace
from difflib import SequenceMatcher

from refgen.diff.reprints import says_the_same
from refgen.documents import Cell, PrintedTable, Row
from refgen.documents.tables import DASH
from refgen.text import Element, Piece, Rich, walk

# A signed number, a word, or one character: Japanese has no spaces to go by.
_TOKEN = re.compile(r"[−+]?[0-9]+(?:[.,/][0-9]+)?\+?|[^\W\u3000-\U0003ffff]+|\s+|.", re.DOTALL)


def contrasted(old: Rich, new: Rich) -> tuple[Rich, Rich]:
    """Both wordings, with what the other lacks in bold and nothing else."""
    words = [[token for p in walk(rich) if isinstance(p, str) for token in _TOKEN.findall(p)] for rich in (old, new)]
    bold = [[True] * len(side) for side in words]
    matcher = SequenceMatcher(None, words[0], words[1], autojunk=len(words[1]) > 2000)
    for start, new_start, size in matcher.get_matching_blocks():
        # A space or a particle shared by two rewritten stretches would only chop them up.
        if size > 2 or not (start and new_start) or start + size == len(words[0]):
            bold[0][start : start + size] = bold[1][new_start : new_start + size] = [False] * size
    return _embolden(old, iter(bold[0])), _embolden(new, iter(bold[1]))


def _embolden(rich: Rich, bold: Iterator[bool]) -> Rich:
    pieces: list[Piece] = []
    for piece in rich:
        if isinstance(piece, str):
            marked = [(next(bold), token) for token in _TOKEN.findall(piece)]
            for is_bold, run in itertools.groupby(marked, key=lambda pair: pair[0]):
                text = "".join(token for _, token in run)
                pieces.append(Element("strong", (text,)) if is_bold else text)
        elif isinstance(piece, Element):
            children = _embolden(piece.children, bold)
            if piece.tag in ("strong", "value", "ref"):
                pieces += children
            else:
                pieces.append(replace(piece, children=children))
    return tuple(pieces)


def changed_rows(old: PrintedTable, new: PrintedTable) -> PrintedTable:
    """The rows that differ, with `4+ → 5+` in each cell that does. A dash stands for what is not there."""
    was, now = (_by_name(table) for table in (old, new))
    heads = tuple(dict.fromkeys((*new.heads, *old.heads))) if set(old.heads) != set(new.heads) else new.heads
    rows = []
    for key, row in (now | {key: row for key, row in was.items() if key not in now}).items():
        before, after = _cells(old, was.get(key), heads), _cells(new, now.get(key), heads)
        notes = [dict(side[key].notes) if key in side else {} for side in (was, now)]
        if not says_the_same((before, notes[0]), (after, notes[1])):
            cells = tuple(Cell(_arrow(*pair)) for pair in zip(before, after, strict=True))
            lines = tuple((head, _arrow(*(one.get(head, DASH) for one in notes))) for head in notes[0] | notes[1])
            rows.append(Row(row.head, cells, lines))
    return replace(new, rows=tuple(rows), heads=heads, title=None)


def _by_name(table: PrintedTable) -> dict[tuple[str, int], Row]:
    rows: dict[tuple[str, int], Row] = {}
    for row in table.rows:
        name = row.head.name if table.named_rows else ""
        rows[next(key for n in itertools.count() if (key := (name, n)) not in rows)] = row
    return rows


def _cells(table: PrintedTable, row: Row | None, heads: tuple[str, ...]) -> list[str]:
    texts = [cell.text for cell in row.cells] if row else []
    if row and heads == table.heads:
        return texts
    by_head = dict(zip(table.heads, texts, strict=False))
    return [by_head.get(head, texts[0] if texts and not table.heads else DASH) for head in heads or ("",)]


def _arrow(old: str, new: str) -> str:
    return new if says_the_same(old, new) else f"{old} → {new}"
