"""A unit as a tree of what was chosen for it. Rosters hold such trees, and catalogues yield them."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from decimal import Decimal

from refgen.importers.army import ImportedRule, StatLine
from refgen.importers.battlescribe.parts import number_text


@dataclass(eq=False)
class Selection:
    """Something that was chosen, with the selections in it.

    `type` is `unit`, `model` or `upgrade`, or `mention` for a unit that has a card of its own. `number` and `costs`
    cover all its parent's models together. `abilities` were profiles in the file, and `rules` were rules.
    """

    name: str
    type: str
    number: int = 1
    lines: list[StatLine] = field(default_factory=list)
    abilities: list[ImportedRule] = field(default_factory=list)
    rules: list[ImportedRule] = field(default_factory=list)
    keywords: list[str] = field(default_factory=list)
    category: str = ""
    notes: str = ""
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

    @property
    def holds_models(self) -> bool:
        """Whether any of its own children is a model."""
        return any(child.type == "model" for child in self.children)

    def all_rules(self) -> list[ImportedRule]:
        """Return the abilities and rules of this selection and of those in it, each once."""
        return list(dict.fromkeys(rule for one in self.walk() for rule in (*one.abilities, *one.rules)))

    def total(self) -> dict[str, Decimal]:
        """Add up the costs of this selection and of those in it."""
        total: dict[str, Decimal] = defaultdict(Decimal)
        for selection in self.walk():
            for name, value in selection.costs.items():
                total[name] += value
        return {name: value for name, value in total.items() if value}


def costs_text(costs: Mapping[str, Decimal], points: str, signed: bool = False) -> str:
    """List the costs other than points, as in `2 CP, 7 PL`."""
    others = {name: value for name, value in sorted(costs.items()) if name != points}
    return ", ".join(
        f"{'+' if signed and value > 0 else ''}{number_text(value)} {name}" for name, value in others.items()
    )
