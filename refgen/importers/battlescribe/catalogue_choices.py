"""Turns a unit's tree of selections into its card, for rosters and catalogues alike."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from decimal import Decimal

from refgen.importers.army import ImportedRule, ImportedUnit, PlainText, StatLine, first_wording, plain_text
from refgen.importers.battlescribe.profiles import likeness
from refgen.importers.cleaning import folded


@dataclass(frozen=True)
class Count:
    """How many of something a unit has. `most` is None where there is no upper limit."""

    least: int = 1
    most: int | None = 1

    def __add__(self, other: Count) -> Count:
        return Count(
            self.least + other.least, None if self.most is None or other.most is None else self.most + other.most
        )

    def __str__(self) -> str:
        if self.most is None:
            return f"{self.least}+"
        return str(self.least) if self.most <= self.least else f"{self.least}–{self.most}"


@dataclass(eq=False)
class Selection:
    """Something that a unit has or may take, with the selections in it.

    `type` is `unit`, `model` or `upgrade`; in a catalogue, also `group`, or `list` for one that is only named.
    """

    name: str
    type: str
    count: Count = field(default_factory=Count)
    lines: list[StatLine] = field(default_factory=list)
    rules: list[ImportedRule] = field(default_factory=list)
    keywords: list[str] = field(default_factory=list)
    category: str = ""
    notes: str = ""
    is_default: bool = False
    costs: dict[str, Decimal] = field(default_factory=dict)
    children: list[Selection] = field(default_factory=list)

    def walk(self) -> Iterator[Selection]:
        waiting = [self]
        while waiting:
            selection = waiting.pop()
            yield selection
            waiting += reversed(selection.children)

    @property
    def has_lines(self) -> bool:
        return any(selection.lines for selection in self.walk())

    @property
    def has_models(self) -> bool:
        return any(selection.type in ("unit", "model") for selection in self.walk())


def model_kind(top: Selection) -> PlainText:
    """Guess the profile type that describes the models themselves, not their weapons. No file says which it is."""
    bodies = [
        selection
        for selection in top.walk()
        if selection is top or selection.type in ("unit", "model") or _holds_models(selection)
    ]
    names = list(dict.fromkeys(selection.name for selection in bodies))[:20]
    lines = [line for selection in bodies for line in selection.lines] or [
        line for selection in top.walk() for line in selection.lines
    ]

    def fit(line: StatLine) -> float:
        """Score a line by its width, and higher if it is named like the unit. Bows are named like bowmen too."""
        is_namesake = any(likeness(first_wording(line.name), name) > 0.25 for name in names)
        return len(line.stats) * 2.1 if is_namesake else len(line.stats)

    return max(dict.fromkeys(lines), key=fit).kind if lines else ()


def _holds_models(selection: Selection) -> bool:
    return any(child.type == "model" for child in selection.children)


def model_lines(top: Selection, kind: PlainText) -> dict[Selection, StatLine]:
    """Return each model's stat line: its own, or else the one of the unit's that is named most like it."""
    found: dict[Selection, StatLine] = {}
    every = list(dict.fromkeys(line for selection in top.walk() for line in selection.lines if line.kind == kind))[:50]

    def visit(selection: Selection, above: list[StatLine]) -> None:
        own = [line for line in selection.lines if line.kind == kind][:50]
        is_model = selection.type == "model" and not _holds_models(selection)
        if is_model and (
            choice := own or above or [one for one in every if likeness(first_wording(one.name), selection.name) > 0.25]
        ):
            found[selection] = max(choice, key=lambda line: likeness(first_wording(line.name), selection.name))
        for child in selection.children:
            visit(child, own or above)

    visit(top, [])
    return found


def unit_of(top: Selection, counts: dict[StatLine, Count], kind: PlainText, bodies: list[Selection]) -> ImportedUnit:
    """Make a unit with the selection's stat lines, the models' first, and the keywords of `bodies`."""
    lines = dict.fromkeys(line for selection in top.walk() for line in selection.lines)
    shown = counts if any(count != Count() for count in counts.values()) else {}
    if shown and not any(count != Count() for line, count in counts.items() if line.kind == kind):
        shown = {line: count for line, count in counts.items() if count != Count()}
    ordered = sorted(lines, key=lambda line: line.kind != kind)
    keywords = {folded(word) or word: word for selection in reversed(bodies) for word in selection.keywords}
    order = dict.fromkeys(folded(word) or word for selection in bodies for word in selection.keywords)
    return ImportedUnit(
        plain_text(top.name),
        {line: str(shown.get(line, "")) for line in ordered},
        keywords=[plain_text(keywords[key]) for key in order],
    )


def is_shown(selection: Selection) -> bool:
    """Return whether a stat line or rule on the card already tells that the unit has this."""
    names = [first_wording(part.name) for part in selection.lines] + [
        first_wording(part.name) for part in selection.rules
    ]
    return any(likeness(name, selection.name) > 0.25 for name in names)
