"""Parses a number format's code, such as `[=7]"-";0"+"`, into sections of tokens."""

from __future__ import annotations

import operator
import re
from dataclasses import dataclass, field
from decimal import Decimal
from typing import NamedTuple

_LONGEST_CODE = 255  # as in Excel
_TOKEN = re.compile(
    r'"(?P<quoted>[^"]*)"|\\(?P<escaped>.)|(?P<padding>[_*].)'
    r"|(?P<date>\[(?:h+|m+|s+)]|am/pm|a/p)|\[(?P<tag>[^]]*)]"
    r"|(?P<general>General|Standard|Основной|G/標準)|(?P<exponent>e[-+])"
    r"|(?P<unit>y+|m+|d+|h+|s+|g+|e+|b+|a{3,})|(?P<digit>[0#?])|(?P<sign>[.,%/@;])|(?P<bare>.)",
    re.IGNORECASE | re.DOTALL,
)
_CONDITION = re.compile(r"(<=|>=|<>|<|>|=) *([-+]?(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:[eE][-+]?[0-9]{1,3})?)")
_COLOUR = re.compile(r"black|blue|cyan|green|magenta|red|white|yellow|colou?r ?[0-9]{1,2}", re.IGNORECASE)
# A longer number after the `-` also chooses another calendar or other digits.
_CURRENCY_AND_LOCALE = re.compile(
    r"\$([^-]*)(?:-(?:0{0,4}|0?10?1|0?10{2})([0-9A-Fa-f]{1,4})|-([A-Za-z][-A-Za-z0-9]*))?"
)
COMPARISONS = {
    "<": operator.lt, "<=": operator.le, "=": operator.eq, "<>": operator.ne, ">=": operator.ge, ">": operator.gt,
}  # fmt: skip


class CannotFormat(Exception):
    """What the sheet shows for a value cannot be told from its format."""


class Token(NamedTuple):
    """One piece of a code.

    `kind` is `literal`, `digit`, `general`, `exponent`, `date`, or the sign itself for `.`, `,`, `%`, `/` and `@`.
    """

    kind: str
    text: str


class Condition(NamedTuple):
    comparison: str
    bound: Decimal

    def holds(self, value: Decimal) -> bool:
        return bool(COMPARISONS[self.comparison](value, self.bound))


@dataclass
class Section:
    """The part of a code between semicolons. `locale` is a Windows locale's number or a language tag."""

    tokens: list[Token] = field(default_factory=list)
    condition: Condition | None = None
    locale: int | str = ""
    has_bare_letters: bool = False

    def has(self, *kinds: str) -> bool:
        return any(token.kind in kinds for token in self.tokens)


def parse_code(code: str) -> list[Section]:
    """Return a code's sections. Raises CannotFormat if it is not understood."""
    if len(code) > _LONGEST_CODE:
        raise CannotFormat
    sections = [Section()]
    for found in _TOKEN.finditer(code or "General"):
        kind, section = found.lastgroup or "", sections[-1]
        text = found[kind]
        if kind == "sign" and text == ";":
            sections.append(Section())
        elif kind == "sign":
            section.tokens.append(Token(text, text))
        elif kind == "tag":
            _add_tag(section, text)
        elif kind == "padding":
            # `_x` leaves a gap as wide as x, and `*x` fills the rest of the cell with x.
            section.tokens.append(Token("literal", " " if text[0] == "_" else ""))
        elif kind == "bare" and text in '"[]\\':
            raise CannotFormat
        elif kind in ("quoted", "escaped", "bare"):
            section.tokens.append(Token("literal", text))
            section.has_bare_letters |= kind == "bare" and text.isalpha()
        else:
            section.tokens.append(Token("date" if kind == "unit" else kind, text))
    if len(sections) > 4:
        raise CannotFormat
    return sections


def _add_tag(section: Section, tag: str) -> None:
    """Add what stands in square brackets: a condition, a currency and locale, or a colour, which changes no text."""
    if (compared := _CONDITION.fullmatch(tag.strip())) and not section.condition:
        section.condition = Condition(compared[1], Decimal(compared[2]))
    elif money := _CURRENCY_AND_LOCALE.fullmatch(tag):
        section.tokens.append(Token("literal", money[1]))
        section.locale = int(money[2], 16) if money[2] else money[3] or ""
    elif not _COLOUR.fullmatch(tag):
        raise CannotFormat
