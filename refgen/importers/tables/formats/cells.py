"""Chooses the section of a format that applies to a cell, and gives the cell's text."""

from __future__ import annotations

from dataclasses import dataclass
from decimal import Decimal

from refgen.importers.tables.formats.codes import CannotFormat, Condition, Section, Token, parse_code
from refgen.importers.tables.formats.dates import dated
from refgen.importers.tables.formats.figures import figures

_ZERO = Decimal(0)
_GENERAL = Section([Token("general", "")])
_OPPOSITE = {"<": ">=", "<=": ">", "=": "<>", "<>": "=", ">=": "<", ">": "<="}


@dataclass(frozen=True)
class Conventions:
    """What a format's code leaves to the workbook and to its reader's language."""

    language: str = "en"
    from_1904: bool = False

    @property
    def thousands(self) -> str:
        """The sign between thousands. To a reader of most languages, `1,500` is one and a half."""
        return "," if self.language in ("en", "ja", "zh", "ko") else " "


class NumberFormat:
    """One format. Making it and applying it raise CannotFormat rather than guess."""

    def __init__(self, code: str, conventions: Conventions):
        self.conventions, self.sections = conventions, parse_code(code)
        self.for_text: Section | None = None
        if len(self.sections) == 4 or self.sections[-1].has("@"):
            self.for_text = self.sections.pop()
        self.is_conditional = any(section.condition for section in self.sections)

    @property
    def words_zero(self) -> bool:
        """Whether zero has a section of its own, which shows even on a sheet that hides zeros."""
        if self.is_conditional:
            return any(section.condition == Condition("=", _ZERO) for section in self.sections)
        return len(self.sections) == 3

    def text(self, typed: str) -> str:
        """Return what a cell of text shows."""
        if not self.for_text:
            return typed
        return "".join(typed if kind == "@" else text for kind, text in self.for_text.tokens)

    def number(self, value: Decimal) -> tuple[str, bool]:
        """Return what a cell with a number shows, and whether that is a date or a time."""
        section, reached_by = self._section(value)
        if section.has("date"):
            return dated(value, section, self.conventions.from_1904, self.conventions.language), True
        if section.has("@"):
            raise CannotFormat
        if not section.has("digit", "general"):
            # Letters without quotes may be the codes of a translated spreadsheet program, such as `ДД.ММ`.
            if section.has_bare_letters:
                raise CannotFormat
            return "".join(token.text for token in section.tokens), False
        shown, has_figures = figures(abs(value), section.tokens, self.conventions.thousands)
        if value < 0 and has_figures and self._needs_minus(section, reached_by, shown):
            shown = "-" + shown.lstrip()
        return shown, False

    def _section(self, value: Decimal) -> tuple[Section, Condition | None]:
        """Return the section for a number, with the condition that all of that section's numbers meet, if any."""
        if not self.sections or (len(self.sections) == 1 and not self.is_conditional):
            return (self.sections or [_GENERAL])[0], None
        first, second, *third = self.sections if self.sections[1:] else (self.sections[0], _GENERAL)
        if third and third[0].condition:
            raise CannotFormat
        one = first.condition or Condition(">" if third or second.condition else ">=", _ZERO)
        if one.holds(value):
            return first, one
        two = second.condition or (Condition("<", _ZERO) if third else Condition(_OPPOSITE[one.comparison], one.bound))
        if two.holds(value):
            return second, two
        if not third:
            raise CannotFormat
        return third[0], None

    def _needs_minus(self, section: Section, reached_by: Condition | None, shown: str) -> bool:
        """Return whether a negative number gets a minus. In a section for negative numbers alone, it does not."""
        only_negative = False
        if reached_by and reached_by.comparison in ("<", "<=", "="):
            only_negative = reached_by.bound <= 0 and not reached_by.holds(_ZERO)
        has_own_sign = shown.lstrip().startswith(("-", "−", "–", "(", "▲", "△"))
        # Spreadsheet programs disagree on the minus of a number that falls through a condition.
        if self.is_conditional and has_own_sign and not only_negative:
            raise CannotFormat
        if self.is_conditional and not has_own_sign and only_negative and not section.condition:
            raise CannotFormat
        return not only_negative
