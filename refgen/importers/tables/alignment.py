"""Finds rows whose cells may stand under the wrong headings, because one is missing or one was split."""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from functools import lru_cache

from refgen.diagnostics import Diagnostic, Problem, listing, warning
from refgen.importers.cleaning import folded, is_number, one_line
from refgen.importers.tables.delimited import SEPARATORS
from refgen.importers.tables.grid import SheetRow, letters
from refgen.importers.tables.headings import TOTALS, heading_meaning
from refgen.importers.tables.splitting import SheetTable

_LISTED_SINGLY = 10
_QUOTE_IT = 'put quotes round a cell that holds the separator: "Fear, Stubborn"'
_KEEP_ITS_PLACE = "an empty cell keeps its separator, as in `Spears,,4+`; add the missing one, even at the row's end"


def check_widths(table: SheetTable) -> None:
    """Raise a Problem if a text file's row has more cells than headings, so that cells would be misplaced."""
    spilt = _spilt(table)
    if spilt and sum(row.width == spilt[0].width for row in table.rows) < max(2, len(table.rows) * 0.8):
        others = f"; so it is on {len(spilt) - 1} more" if spilt[1:] else ""
        message = f"this row has {spilt[0].width} cells for {table.header.width} headings{others}"
        place = table.grid.place(spilt[0].number)
        raise Problem("bad-table", message, place, _QUOTE_IT, "or give the extra column a heading")


def shifted_rows(table: SheetTable) -> list[Diagnostic]:
    """Warn of the rows whose cells may have slipped into other columns."""
    if spilt := _spilt(table):
        message = f"the rows have {spilt[0].width} cells for {table.header.width} headings, so a heading may be missing"
        hint = "give each column a heading; the last was taken to be the one without"
        return [warning("ambiguous", message, table.grid.place(table.header.number), hint, _QUOTE_IT)]
    columns = _Columns(table)
    found = [(row, doubt) for row in columns.rows if (doubt := columns.doubt(row))]
    warnings = []
    for count, (row, (message, hint)) in enumerate(found[:_LISTED_SINGLY], 1):
        more = ""
        if count == _LISTED_SINGLY and (others := [str(other.number) for other, _ in found[count:]]):
            more = f"look at rows {listing(others, 20).replace('`', '')} too"
        warnings.append(warning("ambiguous", message, table.grid.place(row.number), hint, more))
    return warnings


def _spilt(table: SheetTable) -> list[SheetRow]:
    """Return the rows that are longer than the headings, and have a filled cell beyond the last."""
    headed = max(table.header.cells, default=-1) + 1
    return [row for row in table.rows if row.width > table.header.width > 0 and max(row.cells) >= headed]


@lru_cache(maxsize=4096)
def _shape(cell: str) -> str:
    """Return what kind of thing a cell holds: `9`, `9+`, `d9`, `words` or `sentence`. A dash is of no kind."""
    if is_number(cell):
        return re.sub(r"\d+(?:[.,]\d+)?", "9", cell.casefold())
    if not any(map(str.isalnum, cell)):
        return ""
    return "sentence" if cell.endswith((".", "。")) or len(cell.split()) > 7 else "words"


class _Columns:
    """What a table's columns hold, going by its rows of full width. A workbook's rows all count as that."""

    def __init__(self, table: SheetTable):
        self.header = table.header
        self.rows = [row for row in table.rows if folded(row[min(row.cells)]) not in TOTALS]
        self.width = table.header.width or Counter(row.width for row in table.rows).most_common(1)[0][0]
        self.shapes: dict[int, Counter[str]] = defaultdict(Counter)
        for row in self.rows:
            if row.width == self.width and len(row.cells) > 1:
                for column, cell in row.cells.items():
                    if shape := _shape(cell):
                        self.shapes[column][shape] += 1

    def doubt(self, row: SheetRow) -> tuple[str, str] | None:
        """Return a message and a hint, if the row's cells may have slipped."""
        if len(row.cells) == 1:
            return self._other_separator(row)
        size = f"this row has {row.width} cells for {self.width} {'headings' if self.header.cells else 'columns'}"
        if row.width < self.width:
            last = max(row.cells)
            for column in range(last + self.width - row.width, last, -1):
                if self._may_belong(row, last, column):
                    return f"{size}; {self._reading(row, last)}, but may be {self._name(column)}", _KEEP_ITS_PLACE
            return None
        misfits = [column for column in sorted(row.cells) if not self._fits(row, column, column)]
        if row.width > self.width:
            return (f"{size}, and {self._reading(row, misfits[0])}", _QUOTE_IT) if misfits else None
        if side := self._slipped_to(row, misfits):
            message = f"the cells of this row seem to stand one column too far {side}"
            return f"{message}: {self._reading(row, misfits[0])}", "if so, move them under their headings"
        return None

    def _slipped_to(self, row: SheetRow, misfits: list[int]) -> str:
        """Return the side to which a row of full width slipped, if any. Spreadsheets pad a short row as they save."""
        if len(misfits) < 2 or not any(is_number(row[column]) for column in misfits):
            return ""
        has_room = any(column > misfits[-1] and not row[column] for column in self.header.cells)
        if has_room and all(self._fits(row, column, column + 1) for column in misfits):
            return "left"
        # Of only two rows that disagree, the one with room is the one to doubt.
        if len(self.rows) > 2 and all(self._fits(row, column, column - 1) for column in misfits):
            return "right"
        return ""

    def _other_separator(self, row: SheetRow) -> tuple[str, str] | None:
        for separator, name in SEPARATORS.items():
            if row.width == 1 and self.width > 2 and row[0].count(separator) + 1 == self.width:
                return f"this row is separated by {name}, so it was read as one cell", "separate it like the others"
        return None

    def _may_belong(self, row: SheetRow, at: int, column: int) -> bool:
        """Return whether the cell `at` may have been meant for a later column."""
        if not self.header[column] and not self.shapes[column]:
            return False
        if self._fits(row, at, at):
            return self._fits(row, at, column) and not self._is_wordy(at)
        return self._fits(row, at, column) or (is_number(row[at]) and not self._is_wordy(column))

    def _fits(self, row: SheetRow, at: int, column: int) -> bool:
        """Return whether the cell `at` is like those that other rows have in a column, or else suits its heading."""
        shape, seen = _shape(row[at]), self.shapes[column]
        if not shape:
            return True
        own = _shape(row[column]) if row.width == self.width else ""
        if any(other != own or count > 1 for other, count in seen.items()):
            return seen[shape] > (1 if shape == own else 0)
        return bool(self.header[column]) and self._is_wordy(column) != is_number(row[at])

    def _is_wordy(self, column: int) -> bool:
        return heading_meaning(self.header[column]) not in ("", "points", "count", "source", "id")

    def _name(self, column: int) -> str:
        return f"`{one_line(self.header[column])[:40]}`" if self.header[column] else f"column {letters(column)}"

    def _reading(self, row: SheetRow, column: int) -> str:
        return f"`{one_line(row[column])[:40]}` was read as {self._name(column)}"
