"""From a unit's tree of selections to its card. Rosters and catalogues both come this way."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from decimal import Decimal

from refgen.importers.army import Line, Rule, Unit, Words, first, words
from refgen.importers.battlescribe.profiles import likeness
from refgen.importers.cleaning import folded


@dataclass(frozen=True)
class Count:
    """`most` is None where there is no upper limit."""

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
class Pick:
    """A `unit`, `model` or `upgrade`; in a catalogue, also a `group` or a `list` that is only named."""

    name: str
    type: str
    count: Count = field(default_factory=Count)
    lines: list[Line] = field(default_factory=list)
    rules: list[Rule] = field(default_factory=list)
    keywords: list[str] = field(default_factory=list)
    category: str = ""
    notes: str = ""
    is_default: bool = False
    costs: dict[str, Decimal] = field(default_factory=dict)
    children: list[Pick] = field(default_factory=list)

    def walk(self) -> Iterator[Pick]:
        waiting = [self]
        while waiting:
            pick = waiting.pop()
            yield pick
            waiting += reversed(pick.children)

    @property
    def has_lines(self) -> bool:
        return any(pick.lines for pick in self.walk())

    @property
    def has_models(self) -> bool:
        return any(pick.type in ("unit", "model") for pick in self.walk())


def model_kind(top: Pick) -> Words:
    """The profile type that describes the models themselves, as against their weapons. No file says which it is."""
    bodies = [pick for pick in top.walk() if pick is top or pick.type in ("unit", "model") or _holds_models(pick)]
    names = list(dict.fromkeys(pick.name for pick in bodies))[:20]
    lines = [line for pick in bodies for line in pick.lines] or [line for pick in top.walk() for line in pick.lines]

    def fit(line: Line) -> float:
        """Models have the widest lines, and are named like their unit; but so are the bows of bowmen."""
        return len(line.stats) * (2.1 if any(likeness(first(line.name), name) > 0.25 for name in names) else 1)

    return max(dict.fromkeys(lines), key=fit).kind if lines else ()


def _holds_models(pick: Pick) -> bool:
    return any(child.type == "model" for child in pick.children)


def model_counts(top: Pick, kind: Words) -> dict[Pick, Line]:
    """Each model's stat line: its own, or else the one of the unit's that is named most like it."""
    found: dict[Pick, Line] = {}
    every = list(dict.fromkeys(line for pick in top.walk() for line in pick.lines if line.kind == kind))[:50]

    def visit(pick: Pick, above: list[Line]) -> None:
        own = [line for line in pick.lines if line.kind == kind][:50]
        is_model = pick.type == "model" and not _holds_models(pick)
        if is_model and (
            choice := own or above or [one for one in every if likeness(first(one.name), pick.name) > 0.25]
        ):
            found[pick] = max(choice, key=lambda line: likeness(first(line.name), pick.name))
        for child in pick.children:
            visit(child, own or above)

    visit(top, [])
    return found


def unit_of(top: Pick, counts: dict[Line, Count], kind: Words, bodies: list[Pick]) -> Unit:
    """The card's stat lines, the models' first, and the keywords of `bodies`."""
    lines = dict.fromkeys(line for pick in top.walk() for line in pick.lines)
    shown = counts if any(count != Count() for count in counts.values()) else {}
    if shown and not any(count != Count() for line, count in counts.items() if line.kind == kind):
        shown = {line: count for line, count in counts.items() if count != Count()}
    ordered = sorted(lines, key=lambda line: line.kind != kind)
    keywords = {folded(word) or word: word for pick in reversed(bodies) for word in pick.keywords}
    order = dict.fromkeys(folded(word) or word for pick in bodies for word in pick.keywords)
    return Unit(
        words(top.name),
        {line: str(shown.get(line, "")) for line in ordered},
        keywords=[words(keywords[key]) for key in order],
    )


def is_shown(pick: Pick) -> bool:
    """Whether a stat line or rule on the card already tells that the unit has this."""
    names = [first(part.name) for part in pick.lines] + [first(part.name) for part in pick.rules]
    return any(likeness(name, pick.name) > 0.25 for name in names)
