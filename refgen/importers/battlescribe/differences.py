"""Describes an option by comparing a unit that has taken it with one that has not."""

from __future__ import annotations

from collections.abc import Collection

from refgen.importers import limits
from refgen.importers.army import ImportedOption, PlainText, StatLine
from refgen.importers.battlescribe.defaults import FilledUnit
from refgen.importers.battlescribe.models import UnitModels
from refgen.importers.battlescribe.outcomes import SelectionReader
from refgen.importers.battlescribe.units import count_text


class Outcome:
    """All that a unit has with certain choices: its selections, models, counted stat lines, rules and costs."""

    def __init__(self, unit: FilledUnit, reader: SelectionReader, kinds: Collection[PlainText]):
        self.unit, self.choices, self._reader, self._kinds = unit, unit.choices, reader, kinds
        self.selections = reader.selections(unit.choices)
        top = self.selections[unit.choices.root]
        self.models = UnitModels(top, kinds)
        self.size, self.counts = self.models.size, self.models.counts()
        self.rules, self.costs = dict.fromkeys(top.all_rules()), top.total()

    def of(self, unit: FilledUnit) -> Outcome:
        """Return the outcome of other choices for the same unit."""
        return Outcome(unit, self._reader, self._kinds)


def difference(name: str, before: Outcome, after: Outcome, shares: int = 1) -> ImportedOption:
    """Return an option with the stat lines and rules that the unit gains and loses.

    With `shares`, so many models all made the change, and the option is for one of them.
    """
    option = ImportedOption(name)
    for line in before.counts | after.counts:
        old, new = _amount(before, line), _amount(after, line)
        step = -(-abs(new - old) // shares)
        if new > old:
            option.lines[line] = count_text(step, after.size) if after.counts[line] else ""
        elif new < old:
            option.lost_lines[line] = str(min(step, limits.GEAR_COUNT)) if step < old else ""
    if any(option.lost_lines.values()) and after.size > 1:
        # What takes the place of some of a unit's weapons is as sure of its count as they were.
        option.lines = {line: count or "1" for line, count in option.lines.items()}
    option.rules = [rule for rule in after.rules if rule not in before.rules]
    if shares == 1:
        option.lost_rules = [rule for rule in before.rules if rule not in after.rules]
    return option


def resized(name: str, before: Outcome, after: Outcome) -> ImportedOption:
    """Return an option for another size, which gives each stat line that changes its new count."""
    option = difference(name, before, after)
    changed = [line for line in before.counts | after.counts if line in option.lines or line in option.lost_lines]
    option.is_size = True
    option.lost_lines = {line: "" for line in changed if line in before.counts}
    option.lines = {line: count_text(after.counts[line], after.size) for line in changed if line in after.counts}
    return option


def _amount(outcome: Outcome, line: StatLine) -> int:
    return max(1, outcome.counts[line]) if line in outcome.counts else 0
