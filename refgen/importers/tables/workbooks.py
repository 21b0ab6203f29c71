"""Reads xlsx and ods workbooks, with each cell as its sheet shows it.

Workbook libraries give a cell's value without its format, which turns `007` into 7 and `+1` into 1.0, and they
allocate the whole rectangle between the first cell and the last.
"""

from __future__ import annotations

import posixpath
import re
from collections.abc import Iterator

from refgen.diagnostics import Problem, Source, warning
from refgen.importers import limits
from refgen.importers.cleaning import clean
from refgen.importers.files.archives import Archive
from refgen.importers.files.text import read_text
from refgen.importers.files.trees import TreeNode, read_xml
from refgen.importers.report import Summary, over_limit, whole_file
from refgen.importers.tables.grid import CellGrid, letters
from refgen.importers.tables.number_formats import BUILT_IN, formatted, is_date

_DOUBTS = {
    "date": ("holds a date", "if you typed something like 3-5 or 1/2, format the column as text and type it again"),
    "error": ("holds a formula's error", "correct the formula"),
    "unsaved": ("holds a formula without its result", "open the file in a spreadsheet program and save it"),
}


def read_workbook(archive: Archive, summary: Summary) -> list[CellGrid]:
    """Return the cells of each sheet. Raises a Problem past a limit."""
    book = _Workbook(archive, summary)
    grids = []
    sheets = book.ods() if "content.xml" in archive.members else book.xlsx()
    for grid in sheets:
        grids.append(grid)
        for amount, limit, unit in (
            (len(grids), limits.SHEETS, "sheets"),
            (sum(len(one.rows) for one in grids), limits.ROWS, "rows"),
            (sum(one.size for one in grids), limits.CELLS, "filled cells"),
            (sum(one.characters for one in grids), limits.ALL_CHARACTERS, "characters"),
        ):
            if amount > limit:
                raise over_limit("this workbook", limit, unit, whole_file(archive.name))
    return grids


def is_workbook(archive: Archive) -> bool:
    return (
        "content.xml" in archive.members
        or "[Content_Types].xml" in archive.members
        or "xl/workbook.xml" in archive.members
    )


def _integer(typed: str, default: int = 1) -> int:
    return int(typed) if re.fullmatch("[0-9]{1,9}", typed) else default


def _address(typed: str) -> tuple[int, int] | None:
    """Return the row, from 1, and the column, from 0, of an address such as `B3`."""
    found = re.fullmatch("([A-Z]{1,3})([0-9]{1,7})", typed)
    return (int(found[2]), sum((ord(c) - 64) * 26**n for n, c in enumerate(found[1][::-1])) - 1) if found else None


class _Workbook:
    def __init__(self, archive: Archive, summary: Summary):
        self.archive, self.summary, self.source = archive, summary, Source(archive.name)
        self.doubted: set[tuple[str, str, int]] = set()
        self.elements = 0

    def part(self, member: str) -> TreeNode:
        name = f"{self.archive.name}/{member}"
        text = read_text(name, self.archive.read(member), "", self.summary).text
        self.elements += text.count("<") - text.count("</")
        if self.elements > limits.ELEMENTS:
            raise over_limit("this workbook", limits.ELEMENTS, "elements", whole_file(self.archive.name))
        return read_xml(Source(name, text))

    def doubt(self, kind: str, grid: CellGrid, row: int, column: int, text: str) -> None:
        """Warn of a cell that may not print as it was meant, once for each column."""
        if (kind, grid.sheet, column) not in self.doubted:
            self.doubted.add((kind, grid.sheet, column))
            cause, hint = _DOUBTS[kind]
            message = f"cell {letters(column)}{row} of {grid.label} {cause}, and prints as `{text[:40] or '–'}`"
            self.summary.diagnostics.append(warning("ambiguous", message, grid.place(row, column), hint))

    def xlsx(self) -> Iterator[CellGrid]:
        if "xl/workbook.xml" not in self.archive.members:
            message = "this is an office document, but not an xlsx workbook"
            raise Problem(
                "unknown-format", message, whole_file(self.archive.name), "save the table as xlsx, ods or CSV"
            )
        book, links = self.part("xl/workbook.xml"), self.part("xl/_rels/workbook.xml.rels").children
        paths = {link.get("Id"): posixpath.normpath(posixpath.join("/xl", link.get("Target")))[1:] for link in links}
        parts = {link.get("Type").rpartition("/")[2]: paths[link.get("Id")] for link in links}
        shared, styles = (parts.get(kind, f"xl/{kind}.xml") for kind in ("sharedStrings", "styles"))
        strings = [_rich(item) for item in self.part(shared).children] if shared in self.archive.members else []
        style = self.part(styles) if styles in self.archive.members else TreeNode("")
        codes = BUILT_IN | {one.get("numFmtId"): one.get("formatCode")[:200] for one in style.within("numFmts")}
        formats = [codes.get(one.get("numFmtId"), "") for one in style.within("cellXfs")]
        for sheet in book.within("sheets"):
            grid = CellGrid(
                self.source, sheet.get("name")[:100] or "?", hidden=sheet.get("state") not in ("", "visible")
            )
            self.xlsx_cells(grid, self.part(paths.get(sheet.get("id"), "a sheet")), strings, formats)
            yield grid

    def xlsx_cells(self, grid: CellGrid, sheet: TreeNode, strings: list[str], formats: list[str]) -> None:
        number = 0
        for row in sheet.within("sheetData"):
            number, column = _integer(row.get("r"), number + 1), -1
            for cell in row.children:
                column = (_address(cell.get("r")) or (0, column + 1))[1]
                kind, value, inline = cell.get("t"), cell.find("v"), cell.find("is")
                text = value.text if value else ""
                if inline:
                    text = _rich(inline)
                if kind == "s":
                    text = strings[at] if 0 <= (at := _integer(text.strip(), -1)) < len(strings) else ""
                elif kind == "b":
                    text = {"1": "TRUE", "0": "FALSE"}.get(text, text)
                elif kind in ("e", "d"):
                    self.doubt("error" if kind == "e" else "date", grid, number, column, text)
                elif kind in ("", "n") and text:
                    code = formats[at] if (at := _integer(cell.get("s"), 0)) < len(formats) else ""
                    text = formatted(text, code)
                    if is_date(code):
                        self.doubt("date", grid, number, column, text)
                if not text and kind != "str" and cell.find("f"):
                    self.doubt("unsaved", grid, number, column, text)
                grid.put(number, column, text)
        for merged in sheet.within("mergeCells"):
            start, _, end = (_address(part) for part in merged.get("ref").partition(":"))
            if start and end and start[0] in grid.rows and (text := grid.rows[start[0]][start[1]]):
                for number in range(start[0] + 1, end[0] + 1):
                    if number not in grid.rows:
                        break
                    grid.put(number, start[1], text)

    def ods(self) -> Iterator[CellGrid]:
        content = self.part("content.xml")
        book = next((node for node in content.within("body") if node.tag == "spreadsheet"), None)
        if not book:
            message = "this is an office document, but not a spreadsheet"
            raise Problem(
                "unknown-format", message, whole_file(self.archive.name), "save the table as xlsx, ods or CSV"
            )
        styles = content.within("automatic-styles")
        hidden = {one.get("name") for one in styles if any(child.get("display") == "false" for child in one.children)}
        for table in (node for node in book.children if node.tag == "table"):
            grid = CellGrid(
                self.source, table.get("name")[:100] or "?", hidden=table.get("style-name") in hidden - {""}
            )
            number = 1
            for row in (node for node in table.walk() if node.tag == "table-row"):
                cells, repeats = self.ods_cells(grid, row, number), _integer(row.get("number-rows-repeated"))
                if cells:  # an empty row may be repeated a million times
                    for again in range(number, number + repeats):
                        for column, text, spanned in cells:
                            for below in range(again, again + spanned):
                                grid.put(below, column, text)
                number += repeats
            yield grid

    def ods_cells(self, grid: CellGrid, row: TreeNode, number: int) -> list[tuple[int, str, int]]:
        cells, column = list[tuple[int, str, int]](), 0
        for cell in row.children:
            repeats = _integer(cell.get("number-columns-repeated"))
            text = "\n".join(_paragraph(child) for child in cell.children if child.tag == "p")
            text = clean(text or cell.get("string-value", "value")) if cell.tag == "table-cell" else ""
            if text:
                if (kind := cell.get("value-type")) in ("date", "error"):
                    self.doubt(kind, grid, number, column, text)
                for at in range(column, column + repeats):
                    if at >= limits.COLUMNS:
                        raise over_limit("this table", limits.COLUMNS, "columns", grid.place(number))
                    cells.append((at, text, max(1, _integer(cell.get("number-rows-spanned")))))
            column += repeats
        return cells


def _rich(item: TreeNode) -> str:
    """Return a cell's text, without the readings that Japanese Excel keeps beside kanji."""
    runs = [node for child in item.children if child.tag != "rPh" for node in child.walk() if node.tag == "t"]
    return re.sub("_x([0-9A-F]{4})_", lambda found: chr(int(found[1], 16)), "".join(run.text for run in runs))


def _paragraph(node: TreeNode) -> str:
    own = {"s": " ", "tab": " ", "line-break": "\n"}.get(node.tag, node.text)
    return own + "".join(_paragraph(child) + child.tail for child in node.children)
