"""Fits a datacard's tables of weapons and other gear, so that the columns of like tables line up."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace

from refgen.documents import Cell, PrintedTable, Row
from refgen.html.look import SMALLEST_TYPE
from refgen.printing.fit.metrics import Extent, Metrics

# print/datacard.css has the same.
_PADDING = 0.55  # ems across a cell, and a little to spare
_ROW_PADDING = 0.24
_LEAST_NAMES = 0.27  # of the width, unless the names need less
_ROOMY = 2.3  # ems; where there is room, no column of figures is narrower
_TALL_ROW = 0.5  # of a card


@dataclass(frozen=True, slots=True)
class GearTable:
    """A table with its names first and its figures to the right. Sizes and `height` are in points, `widths` in percent.

    `small` is the size of the words beside and below a name. `tall_rows` are the rows that may run on to the next card.
    """

    table: PrintedTable
    small: float
    head_size: float
    widths: tuple[float, ...]
    height: float
    tall_rows: tuple[int, ...]


def small_type(size: float) -> float:
    """Return the size of headings, and of the words beside a name, in text of this size."""
    return round(max(SMALLEST_TYPE, size * 0.87), 2)


class GearFitter:
    """Measures a card's tables once, so that they can be tried at any size."""

    def __init__(self, tables: Sequence[PrintedTable], metrics: Metrics):
        self.tables, self.metrics = tables, metrics
        groups: list[list[int]] = []
        for n, table in enumerate(tables):
            if like := next((group for group in groups if _are_alike(tables[group[0]], table)), None):
                like.append(n)
            else:
                groups.append([n])
        self._groups = [dict(zip(group, _aligned([tables[n] for n in group]), strict=True)) for group in groups]

    def fit(self, width: float, size: float, page_height: float) -> list[GearTable | None]:
        """Return each table fitted, or None for one whose figures leave no room for its names."""
        fitted: dict[int, GearTable] = {}
        for group in self._groups:
            together = self._fit_alike(list(group.values()), width, size, page_height)
            if together:
                fitted |= zip(group, together, strict=True)
                continue
            for n in group:
                if alone := self._fit_alike(_aligned([self.tables[n]]), width, size, page_height):
                    fitted[n] = alone[0]
        return [fitted.get(n) for n in range(len(self.tables))]

    def _fit_alike(self, tables: list[PrintedTable], width: float, size: float, page_height: float) -> list[GearTable]:
        """Return the tables with the same columns, under smaller headings if need be; none if they do not fit."""
        for head_size in dict.fromkeys([small_type(size), SMALLEST_TYPE]):
            if widths := self._widths(tables, width, size, head_size):
                return [self._laid_out(table, widths, size, head_size, page_height) for table in tables]
        return []

    def _widths(self, tables: list[PrintedTable], width: float, size: float, small: float) -> list[float] | None:
        """Return the widths of the names and of each column of figures, for all these tables alike."""
        span, rows = self.metrics.span, [row for table in tables for row in table.rows]
        figures = []
        for n in range(len(tables[0].heads)):
            cells = max(span(row.cells[n].text, True).width for row in rows) * size
            heads = max(span(table.heads[n], True).word for table in tables) * small
            figures.append(max(cells, heads) + _PADDING * size)
        names = [self._name(row, size) for row in rows]
        corners = [span(f"{table.corner} {table.aside}", True) for table in tables]
        word = max(*(name.word * size for name in names), *(corner.word * small for corner in corners))
        natural = max(*(name.width * size for name in names), *(corner.width * small for corner in corners))
        notes = max((span(text).word * size for row in rows for _, text in row.notes), default=0)
        least = max(word, min(natural, width * _LEAST_NAMES)) + _PADDING * size
        if least + sum(figures) > width or notes + _PADDING * size > width:
            return None
        # What the names can spare keeps each heading on one line, and then sets the figures further apart.
        whole = [max(span(table.heads[n], True).width for table in tables) * small for n in range(len(figures))]
        names_need = max(least, min(natural + _PADDING * size, width * 0.6))
        wider = [max(one, head + _PADDING * size) for one, head in zip(figures, whole, strict=True)]
        if names_need + sum(wider) <= width:
            figures = wider
        wanted = [max(one, _ROOMY * size) - one for one in figures]
        share = min(1, max(0, width - sum(figures) - names_need) / (sum(wanted) or 1))
        figures = [one + more * share for one, more in zip(figures, wanted, strict=True)]
        return [width - sum(figures), *figures]

    def _name(self, row: Row, size: float) -> Extent:
        """Return the measurements of a row's name with the words beside it, in ems of the name."""
        name = self.metrics.title(row.head)
        if not row.aside:
            return name
        ratio, aside = small_type(size) / size, self.metrics.span(f" [{'; '.join(map(' '.join, row.aside))}]")
        return Extent(name.width + aside.width * ratio, max(name.word, aside.word * ratio), name.slack)

    def _laid_out(
        self, table: PrintedTable, widths: list[float], size: float, head_size: float, page_height: float
    ) -> GearTable:
        span, leading, small = self.metrics.span, self.metrics.leading, small_type(size)
        rooms = [one - (_PADDING - 0.1) * size for one in widths]
        heads = [f"{table.corner} [{table.aside}]" if table.aside else table.corner, *table.heads]
        lines = max(span(head, True).lines(room / head_size) for head, room in zip(heads, rooms, strict=True))
        rows = []
        for row in table.rows:
            notes = (span(f"{head}  {line}") for head, text in row.notes for line in text.split("\n"))
            below = sum(note.lines(sum(widths) / small - _PADDING) for note in notes) * small * leading
            rows.append((self._name(row, size).lines(rooms[0] / size) * leading + _ROW_PADDING) * size + below)
        height = (lines * leading + _ROW_PADDING) * head_size + sum(rows) + self.metrics.gap * size + 0.6
        tall = tuple(n for n, one in enumerate(rows) if one > page_height * _TALL_ROW)
        percents = tuple(round(one * 100 / sum(widths), 2) for one in widths)
        return GearTable(table, small, head_size, percents, height, tall)


def _are_alike(one: PrintedTable, other: PrintedTable) -> bool:
    """Return whether two tables should share their columns: they have as many, or most headings in common."""
    heads, others = ({*table.heads} - {""} for table in (one, other))
    if len(heads & others) * 2 >= min(len(heads), len(others)):
        return True
    return len(one.heads) == len(other.heads) and max(map(len, heads | others)) <= len("Damage")


def _aligned(tables: list[PrintedTable]) -> list[PrintedTable]:
    """Give tables the same number of columns, lined up by their headings, with none that all leave empty."""
    widest = max((table.heads for table in tables), key=len)
    slots = [_slots(table.heads, widest) for table in tables]
    used = sorted({slot for table, own in zip(tables, slots, strict=True) for slot, n in own.items() if table.heads[n]})
    found = []
    for table, own in zip(tables, slots, strict=True):
        rows = (
            replace(row, cells=tuple(row.cells[own[slot]] if slot in own else Cell("") for slot in used))
            for row in table.rows
        )
        heads = tuple(table.heads[own[slot]] if slot in own else "" for slot in used)
        found.append(replace(table, rows=tuple(rows), heads=heads))
    return found


def _slots(heads: Sequence[str], widest: Sequence[str]) -> dict[int, int]:
    """Return a table's columns by their places among the widest table's: under like headings, or else to the right."""
    slots, free = {}, len(widest)
    for n in reversed(range(len(heads))):
        same = [slot for slot in range(n, free) if heads[n] and widest[slot] == heads[n]]
        free = same[-1] if same else free - 1
        slots[free] = n
    return slots
