"""Fits the tables that authors write in their texts, by the same measure as refgen's own."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import cached_property

from refgen.documents import Cell, PrintedTable, Row, Title
from refgen.printing.fit.metrics import Metrics
from refgen.printing.fit.tables import FittedTable, TableFitter
from refgen.text.tree import CONTAINERS, Element, Piece, Rich, flatten, marker_room

_SHORT_TABLE = 0.35  # of a page; a table up to this tall is not parted
_Rows = list[list[Element]]  # cells, row by row; the headings first


class TextTableFitter:
    """Fits one table of a text. The result is a text again, so any template that prints texts prints it."""

    def __init__(self, rows: _Rows, metrics: Metrics):
        self.rows, self.metrics = rows, metrics
        heads, *lines = (tuple(flatten(cell.children) for cell in row) for row in rows)
        plain = tuple(Row(Title(""), tuple(map(Cell, line))) for line in lines)
        self.fitter = TableFitter(PrintedTable(plain, heads, named_rows=False), metrics)

    @staticmethod
    def of(table: Element, metrics: Metrics) -> TextTableFitter:
        return TextTableFitter([_elements(row) for group in _elements(table) for row in _elements(group)], metrics)

    def fit(self, width: float, size: float, page_height: float) -> tuple[Rich, float]:
        """Return the table, in parts if need be, and its height. All in points."""
        fitted = self.fitter.in_one_piece(width, size, page_height)
        if not fitted and self.fitter.count <= 2:
            fitted = self.fitter.squeezed(width, page_height)
        if fitted:
            return (self._element(fitted, page_height),), fitted.height
        parts = [part.fit(width, size, page_height) for part in self._narrower]
        return tuple(table for tables, _ in parts for table in tables), sum(height for _, height in parts)

    @cached_property
    def _narrower(self) -> list[TextTableFitter]:
        """The table in two halves, each with the first column, which names the rows. Two columns become one."""
        if self.fitter.count > 2:
            middle = 1 + self.fitter.count // 2
            halves = [row[:middle] for row in self.rows], [[row[0], *row[middle:]] for row in self.rows]
            return [TextTableFitter(half, self.metrics) for half in halves]
        stacked = [
            [replace(cell, children=(Element("strong", name.children), Element("br"), *cell.children))]
            for name, cell in self.rows
        ]
        return [TextTableFitter(stacked, self.metrics)]

    def _element(self, fitted: FittedTable, page_height: float) -> Element:
        heads, *rows = (Element("tr", tuple(row)) for row in self.rows)
        for n in fitted.tall_rows:
            rows[n] = replace(rows[n], style="break-inside:auto")
        groups = (
            Element("colgroup", tuple(Element("col", style=f"width:{width}%") for width in fitted.widths)),
            Element("thead", (heads,), style=f"font-size:{fitted.head_size}pt"),
            Element("tbody", tuple(rows)),
        )
        style = f"table-layout:fixed;hyphens:manual;font-size:{fitted.size}pt;break-before:avoid"
        if fitted.height <= page_height * _SHORT_TABLE:
            style += ";break-inside:avoid"
        return Element("table", groups, style=style)


def _elements(parent: Element) -> list[Element]:
    return [child for child in parent.children if isinstance(child, Element)]


def with_tables(rich: Rich, change: Callable[[Element, float], Rich], indent: float = 0) -> Rich:
    """Return a text in which each table is replaced by what `change` makes of it and of its indent in ems."""
    pieces: list[Piece] = []
    for piece in rich:
        if isinstance(piece, Element) and piece.tag == "table":
            pieces += change(piece, indent)
        elif isinstance(piece, Element) and (piece.tag in CONTAINERS or piece.tag == "li"):
            pieces.append(replace(piece, children=with_tables(piece.children, change, indent + marker_room(piece))))
        else:
            pieces.append(piece)
    return tuple(pieces)
