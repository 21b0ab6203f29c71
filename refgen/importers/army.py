"""The army that every reader returns: units, stat lines and rules, as plain text with no ids yet."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import TypeAlias

from refgen.importers.cleaning import one_line

# A text by language. The empty code stands for the language of the import as a whole.
PlainText: TypeAlias = tuple[tuple[str, str], ...]

# Bold begins and ends at these. Readers clean control characters out of whatever they read, so no file can hold them.
BOLD, UNBOLD = "\x02", "\x03"


def plain_text(text: str) -> PlainText:
    """Return a text in the language of the import as a whole; an empty one for an empty string."""
    return (("", text),) if text else ()


def first_wording(text: PlainText) -> str:
    """Return the text in its first language."""
    return text[0][1] if text else ""


def bold(text: str) -> str:
    """Mark the text as bold."""
    return f"{BOLD}{text}{UNBOLD}"


def unmarked(text: str) -> str:
    """Return the text without its marks for bold."""
    return text.replace(BOLD, "").replace(UNBOLD, "")


def labelled(cells: list[tuple[str, PlainText]]) -> PlainText:
    """Join cells into one text, each on a line of its own after its heading, if it has one."""
    codes = dict.fromkeys(code for _, value in cells for code, _ in value)
    codes = {code: None for code in codes if code or all(dict(value).get("") for _, value in cells if value)} or codes

    def line(heading: str, value: PlainText, code: str) -> str:
        text = dict(value).get(code, first_wording(value))
        return f"{bold(heading + ':')} {text}" if heading else text

    return tuple((code, "\n".join(line(heading, value, code) for heading, value in cells if value)) for code in codes)


@dataclass(frozen=True)
class ImportedRule:
    """A rule as it was read. An `inline` one is a remark on one unit, and no entry of the game's `rules`."""

    name: PlainText
    text: PlainText = ()
    short: PlainText = ()
    inline: bool = False
    source: PlainText = field(default=(), compare=False)
    chapter: PlainText = field(default=(), compare=False)
    reading: PlainText = field(default=(), compare=False)
    id: str = field(default="", compare=False)


@dataclass(frozen=True)
class StatLine:
    """A stat line. `kind` names its profile type, and `stats` pairs headings with values."""

    kind: PlainText
    name: PlainText
    stats: tuple[tuple[str, PlainText], ...]


def stat_line(kind: PlainText, name: PlainText, cells: Iterable[tuple[str, PlainText]]) -> StatLine:
    """Make a stat line of cells, each on one line and without bold."""
    stats = ((heading, tuple((code, one_line(unmarked(text))) for code, text in value)) for heading, value in cells)
    return StatLine(kind, name, tuple(stats))


@dataclass
class ImportedUnit:
    """One card. `lines` gives each stat line its count, which may be empty.

    A unit from a roster `is_chosen`, and its card says how many copies of it the roster has.
    """

    name: PlainText
    lines: dict[StatLine, str] = field(default_factory=dict)
    rules: list[ImportedRule] = field(default_factory=list)
    points: PlainText = ()
    group: PlainText = ()
    keywords: list[PlainText] = field(default_factory=list)
    text: PlainText = ()
    reading: PlainText = ()
    id: str = ""
    is_chosen: bool = False

    @property
    def identity(self) -> tuple[object, ...]:
        """A key that is equal for units that would print the same card."""
        parts = (frozenset(self.lines.items()), frozenset(self.rules), frozenset(self.keywords))
        return (self.name, self.points, self.group, self.text, self.id, *parts)


@dataclass
class Army:
    """Everything that was read. `rules` and `lines` hold those that are kept even if no unit has them."""

    name: str = ""
    about: str = ""
    credit: str = ""
    units: list[ImportedUnit] = field(default_factory=list)
    rules: list[ImportedRule] = field(default_factory=list)
    lines: list[StatLine] = field(default_factory=list)

    def add(self, other: Army) -> None:
        self.name = self.name or other.name
        self.about = self.about or other.about
        self.credit = self.credit or other.credit
        self.units += other.units
        self.rules += other.rules
        self.lines += other.lines

    def all_lines(self) -> list[StatLine]:
        return list(dict.fromkeys([*(line for unit in self.units for line in unit.lines), *self.lines]))

    def all_rules(self) -> list[ImportedRule]:
        held = [rule for holder in self.units for rule in holder.rules]
        return list(dict.fromkeys([*self.rules, *held]))
