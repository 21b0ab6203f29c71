"""Finds the number format of an xlsx cell, from its style or from conditional formatting, and applies it."""

from __future__ import annotations

import math
import re
from dataclasses import dataclass
from datetime import datetime
from decimal import Decimal
from functools import lru_cache
from typing import NamedTuple

from refgen.importers.files.trees import TreeNode
from refgen.importers.tables.formats import (
    COMPARISONS,
    CURRENCY_IDS,
    CannotFormat,
    Conventions,
    NumberFormat,
    built_in_code,
    days_of,
    general,
)
from refgen.importers.tables.workbook_parts import SHEET_COLUMNS, Area, ShownCell, integer

_OPERATORS = {
    "lessThan": "<", "lessThanOrEqual": "<=", "equal": "=", "notEqual": "<>", "greaterThanOrEqual": ">=",
    "greaterThan": ">",
}  # fmt: skip
_CELL = re.compile(r"\$?([A-Z]{0,3})\$?([0-9]{0,7})")
_parsed = lru_cache(maxsize=256)(NumberFormat)


def area_of(typed: str) -> Area | None:
    """Return the cells that `B3`, `B3:D7`, `B:B` or `3:7` stands for."""
    start, _, end = typed.partition(":")
    first, last = _CELL.fullmatch(start), _CELL.fullmatch(end or start)
    if not typed or not first or not last:
        return None
    return Area(int(first[2] or 1), _column(first[1], 0), int(last[2] or 10**7), _column(last[1], SHEET_COLUMNS))


def _column(letters: str, default: int) -> int:
    if not letters:
        return default
    return sum((ord(letter) - 64) * 26**place for place, letter in enumerate(reversed(letters))) - 1


def _number(typed: str) -> Decimal | None:
    """Return a stored number to the 15 digits that a spreadsheet keeps, or None if it is no number."""
    try:
        value = float(typed)
    except ValueError:
        return None
    return Decimal(f"{value:.15g}") if math.isfinite(value) else None


class FormatName(NamedTuple):
    """How a workbook names a format: by a code, or for a built-in one by its id alone."""

    id: int = 0
    code: str | None = None

    def __str__(self) -> str:
        return f"no. {self.id}" if self.code is None else f"`{self.code[:60]}`"


def _named_in(style: TreeNode | None) -> FormatName | None:
    """Return the number format that a conditional style sets, if it sets one."""
    node = style.find("numFmt") if style else None
    return FormatName(integer(node.get("numFmtId"), 0), node.attributes.get("formatCode")) if node else None


class WorkbookStyles:
    """The number formats of a workbook's cell styles and conditional styles, by their index."""

    def __init__(self, styles: TreeNode):
        codes = {integer(node.get("numFmtId"), -1): node.get("formatCode") for node in styles.within("numFmts")}
        ids = [integer(node.get("numFmtId"), 0) for node in styles.within("cellXfs")]
        self.of_cells = {at: FormatName(id_, codes.get(id_)) for at, id_ in enumerate(ids)}
        self.of_rules = {at: _named_in(node) for at, node in enumerate(styles.within("dxfs"))}


@dataclass
class _Rule:
    """A rule of conditional formatting. `bounds` are its formulas, with None for one that is no plain number."""

    priority: int
    areas: list[Area]
    format: FormatName | None
    operator: str
    bounds: list[Decimal | None]

    def holds(self, value: Decimal | None) -> bool | None:
        """Return whether the rule applies to a number, or to text if `value` is None. None means unknown."""
        bounds = [bound for bound in self.bounds if bound is not None]
        if not bounds or bounds != self.bounds:
            return None
        # Text compares as greater than any number.
        value = Decimal("Infinity") if value is None else value
        if self.operator in ("between", "notBetween"):
            return (min(bounds) <= value <= max(bounds)) == (self.operator == "between")
        if self.operator in _OPERATORS:
            return bool(COMPARISONS[_OPERATORS[self.operator]](value, bounds[0]))
        return None


def _rules(sheet: TreeNode, styles: WorkbookStyles) -> list[_Rule]:
    """Return the rules that set a number format or stop later rules, in the order in which they are tried."""
    rules = []
    extensions = sheet.find("extLst") or TreeNode("")
    for group in (node for node in (*sheet.children, *extensions.walk()) if node.tag == "conditionalFormatting"):
        places = group.get("sqref") or (group.find("sqref") or TreeNode("")).text
        areas = list(filter(None, map(area_of, places.split())))
        for node in (node for node in group.children if node.tag == "cfRule"):
            name = _named_in(node.find("dxf")) or styles.of_rules.get(integer(node.get("dxfId"), -1))
            if areas and (name or node.get("stopIfTrue") in ("1", "true")):
                operator = node.get("operator") if node.get("type") == "cellIs" else ""
                bounds = [_number(child.text) for child in node.children if child.tag in ("formula", "f")]
                rules.append(_Rule(integer(node.get("priority")), areas, name, operator, bounds))
    if not any(rule.format for rule in rules):
        return []
    return sorted(rules, key=lambda rule: rule.priority)


class SheetFormats:
    """Gives the text of one sheet's cells. `rule_count` is the work that conditional formatting adds to each."""

    def __init__(self, styles: WorkbookStyles, sheet: TreeNode, conventions: Conventions):
        self.styles, self.conventions = styles, conventions
        self.rules = _rules(sheet, styles)
        self.rule_count = sum(len(rule.areas) for rule in self.rules)
        self.hides_zeros = any(view.get("showZeros") in ("0", "false") for view in sheet.within("sheetViews")[:1])

    def shown(self, stored: str, kind: str, style: int, number: int, column: int) -> ShownCell:
        """Return what a cell shows. `kind` is `n` for a number, `d` for an ISO date, and anything else for text."""
        if kind == "d":
            try:
                stored = str(days_of(datetime.fromisoformat(stored), self.conventions.from_1904))
            except ValueError:
                return ShownCell(stored, "date")
        value = _number(stored) if kind in ("n", "d") else None
        own = self.styles.of_cells.get(style, FormatName())
        possible: list[ShownCell] = []
        doubted = ""
        for rule in self.rules:
            if any(area.holds(number, column) for area in rule.areas) and (holds := rule.holds(value)) is not False:
                possible.append(self._formatted(stored, value, rule.format or own))
                doubted = doubted or str(rule.format or "")
                if holds:
                    break
        else:
            possible.append(self._formatted(stored, value, own))
        if len({cell.text for cell in possible}) > 1:
            return ShownCell(possible[-1].text, "rule", doubted)
        return possible[-1]

    def _formatted(self, stored: str, value: Decimal | None, name: FormatName) -> ShownCell:
        code = built_in_code(name.id, self.conventions.language) if name.code is None else name.code
        try:
            if code is None:
                raise CannotFormat
            number_format = _parsed(code, self.conventions)
            if value is None:
                return ShownCell(number_format.text(stored))
            if not value and self.hides_zeros and not number_format.words_zero:
                return ShownCell("")
            text, is_date = number_format.number(value)
        except CannotFormat:
            if value is None and not re.search("@|;.*;.*;", code or ""):
                return ShownCell(stored)
            return ShownCell(stored if value is None else general(value), "format", str(name))
        if is_date:
            return ShownCell(text, "time" if re.fullmatch(r"[0-9]+:[0-9:.]+( [AP]M)?", text) else "date")
        return ShownCell(text, "currency" if name.code is None and name.id in CURRENCY_IDS else "")
