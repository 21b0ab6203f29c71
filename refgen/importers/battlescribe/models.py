"""Finds a unit's models among its selections, and counts its stat lines.

No file says which profile type describes the models, and many call a model an upgrade. So this goes by names too.
"""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable

from refgen.importers.army import PlainText, StatLine, first_wording
from refgen.importers.battlescribe.names import block_size, likeness, models_in, quantity_in, stems, without_asides
from refgen.importers.battlescribe.selections import Selection
from refgen.importers.cleaning import name_key

_MOST_COMPARED = 50  # names and stat lines, so that a huge unit takes no quadratic time


def model_kinds(tops: Iterable[Selection]) -> set[PlainText]:
    """Return the profile types that describe models: those that seem to in at least half the units that have them."""
    judged = [top for top in tops if any(body.lines for body in _bodies(top))]
    leads = Counter(_main_kind(top, ()) for top in judged)
    uses = Counter(kind for top in judged for kind in {line.kind for one in top.walk() for line in one.lines})
    return {kind for kind, count in leads.items() if count * 2 >= uses[kind]}


def _bodies(top: Selection) -> list[Selection]:
    return [one for one in top.walk() if one is top or one.type in ("unit", "model") or one.holds_models]


def _main_kind(top: Selection, kinds: Collection[PlainText]) -> PlainText:
    """Guess the profile type that describes this unit's models, and not their weapons."""
    bodies = _bodies(top)
    names = list(dict.fromkeys(selection.name for selection in bodies))[:20]
    every = [line for selection in top.walk() for line in selection.lines]
    lines = [line for selection in bodies for line in selection.lines]
    if not any(line.kind in kinds for line in lines):
        lines = [line for line in every if line.kind in kinds] or lines or every

    def fit(line: StatLine) -> float:
        """Score a line by its width, and higher if it is named like the unit. Bows are named like bowmen too."""
        is_namesake = any(likeness(first_wording(line.name), name) > 0.25 for name in names)
        return len(line.stats) * 2.1 if is_namesake else len(line.stats)

    return max(dict.fromkeys(lines), key=fit).kind if lines else ()


class UnitModels:
    """The models of one unit.

    `kind` is the profile type that describes them. `models` gives each selection of models its stat line, if any.
    """

    def __init__(self, top: Selection, kinds: Collection[PlainText]):
        self.top, self.kind = top, _main_kind(top, kinds)
        self._describes_models = self.kind in kinds
        lines = dict.fromkeys(line for selection in top.walk() for line in selection.lines)
        self._main_lines = [line for line in lines if line.kind == self.kind][:_MOST_COMPARED]
        self.models: dict[Selection, StatLine | None] = {}
        self._find([top], [], in_model=False)
        if not self.models and top.number > 1:
            self.models[top] = self._line_of(top, [])

    def _own_lines(self, selection: Selection) -> list[StatLine]:
        return [line for line in selection.lines if line.kind == self.kind][:_MOST_COMPARED]

    def _find(self, siblings: list[Selection], above: list[StatLine], in_model: bool) -> None:
        plain = {selection for selection in siblings if self._is_model(selection, in_model)}
        if any(selection.type == "model" for selection in siblings):
            # Beside true models, a bare upgrade with a stat line is their mount or the rank of one of them.
            plain = {one for one in plain if one.type == "model" or one.children or one.number > 1}
        for selection in siblings:
            is_model = selection in plain or (bool(plain) and not in_model and self._is_variant(selection))
            if is_model:
                self.models[selection] = self._line_of(selection, above)
            self._find(selection.children, self._own_lines(selection) or above, in_model or is_model)

    def _is_model(self, selection: Selection, in_model: bool) -> bool:
        if selection.holds_models:
            # A chariot is a model beside its crew, but a squad that lends its stat line to its men is none.
            crew = [child for child in selection.children if child.type == "model"]
            return selection.type == "model" and all(map(self._own_lines, [selection, *crew]))
        if selection.type == "model":
            return True
        if in_model or selection is self.top or selection.type == "mention" or not self._describes_models:
            return False
        if selection.lines:
            return bool(self._own_lines(selection))
        name = stems(without_asides(selection.name))
        if selection.number > 1 and name == stems(without_asides(self.top.name)):
            return True
        return bool(selection.children or selection.number > 1) and name in map(_stems_of, self._main_lines)

    def _is_variant(self, selection: Selection) -> bool:
        """Return whether an upgrade beside models is one too, as `Archer with horn` is beside `Archer`."""
        if selection.lines or not selection.children or selection.holds_models:
            return False
        return any(_stems_of(line) <= stems(selection.name) for line in self._main_lines)

    def _line_of(self, model: Selection, above: list[StatLine]) -> StatLine | None:
        """Return a model's stat line: its own, or else the one of the unit's that is named most like it."""

        def fit(line: StatLine) -> tuple[float, float]:
            name = first_wording(line.name)
            return likeness(without_asides(name), without_asides(model.name)), likeness(name, model.name)

        choice = self._own_lines(model) or above or [line for line in self._main_lines if max(fit(line)) > 0.25]
        if not choice and len(self._main_lines) == 1 and self._describes_models:
            choice = self._main_lines
        return max(choice, key=fit, default=None)

    def _number(self, model: Selection) -> int:
        """Return how many models a selection is. Some games sell them in blocks, as `10 Spearmen`."""
        line = self.models[model]
        return model.number * (
            models_in(model.name) or block_size(model.name, first_wording(line.name) if line else "")
        )

    @property
    def size(self) -> int:
        """How many models the unit has. Where none is selected, a name such as `10 models` may say."""
        if self.models:
            return sum(map(self._number, self.models))
        return next(filter(None, (models_in(one.name) for one in (*self.top.children, self.top))), 1)

    def counts(self) -> dict[StatLine, int]:
        """Return the unit's stat lines, the models' first, each with how many the unit has. 0 is for `not known`."""
        counts: Counter[StatLine] = Counter()
        for model, own in self.models.items():
            if own:
                counts[own] += self._number(model)
        if not self.models and len(self._main_lines) == 1 and self._describes_models:
            counts[self._main_lines[0]] = self.size
        of_models, namesakes = set(counts), _lines_by_name(self.top)
        carried = {part for model in self.models for part in model.walk()}
        found: Counter[StatLine] = Counter()
        unsure: Counter[StatLine] = Counter()
        for selection in self.top.walk():
            is_gear = selection is not self.top and selection.type == "upgrade" and selection not in self.models
            lines = selection.lines
            if is_gear and not lines and not selection.children:
                lines = namesakes.get(name_key(selection.name), [])
            for line in dict.fromkeys(lines):
                if line in of_models:
                    continue
                amount = selection.number * quantity_in(selection.name, first_wording(line.name))
                if is_gear and (selection in carried or amount > 1):
                    counts[line] += amount
                elif is_gear:
                    # One selection for a whole unit may stand for one weapon, or for one in each model's hands.
                    unsure[line] += 1
                elif selection in self.models and line.kind != self.kind:
                    found[line] += selection.number
        every = dict.fromkeys(line for selection in self.top.walk() for line in selection.lines)
        on_models = {line for selection in (self.top, *self.models) for line in selection.lines}
        ordered = sorted(every, key=lambda line: (line.kind != self.kind, line not in on_models))
        for line, amount in unsure.items():
            if counts[line] or amount > 1 or self.size == 1:
                counts[line] += amount
        return {line: counts[line] or found[line] for line in ordered}


def _stems_of(line: StatLine) -> frozenset[str]:
    return stems(without_asides(first_wording(line.name)))


def _lines_by_name(top: Selection) -> dict[str, list[StatLine]]:
    """Return the stat lines that each name stands for in a unit. A file may give a weapon's only once."""
    of_gear: dict[str, set[tuple[StatLine, ...]]] = defaultdict(set)
    named: dict[str, list[StatLine]] = defaultdict(list)
    for selection in top.walk():
        if selection.lines and selection is not top and selection.type == "upgrade":
            of_gear[name_key(selection.name)].add(tuple(selection.lines))
    for line in dict.fromkeys(line for selection in top.walk() for line in selection.lines):
        named[name_key(first_wording(line.name))].append(line)
    found = {name: lines for name, lines in named.items() if len({line.kind for line in lines}) == len(lines)}
    return found | {name: list(next(iter(choices))) for name, choices in of_gear.items() if len(choices) == 1}
