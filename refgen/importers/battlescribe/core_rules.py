"""Tells a game's core rules from a unit's own abilities, so that a crowded card knows which it may only name."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

from refgen.importers.army import ImportedRule, first_wording
from refgen.importers.battlescribe.models import UnitModels
from refgen.importers.battlescribe.names import likeness
from refgen.importers.battlescribe.selections import Selection
from refgen.importers.cleaning import folded

_LONGEST_KEPT = 400  # characters; a paid upgrade with more, which several units have, may still go to the glossary


class CoreRules:
    """Decides `common` for the rules of an army.

    What a file keeps as a profile is never a core rule. What it keeps as a rule is one if it explains a weapon, if
    units of different names have it, or if it stands on a unit in a game whose units keep their abilities as profiles.
    """

    def __init__(self, units: Sequence[UnitModels], points: str):
        self._points = points
        self._core: set[ImportedRule] = set()
        self._paid: set[ImportedRule] = set()
        unpaid: set[ImportedRule] = set()
        holders: dict[ImportedRule, set[str]] = defaultdict(set)
        with_abilities = sum(any(body.abilities for body in (unit.top, *unit.models)) for unit in units)
        keeps_abilities_apart = with_abilities * 2 > len(units)
        for unit in units:
            paid = self._paid_rules(unit)
            self._paid.update(paid)
            unpaid.update(rule for rule in unit.top.all_rules() if rule not in paid)
            for selection in unit.top.walk():
                is_body = selection is unit.top or selection in unit.models
                for rule in selection.rules:
                    holders[rule].add(unit.top.name)
                    is_named_apart = likeness(first_wording(rule.name), selection.name) < 1
                    if (is_body and keeps_abilities_apart and is_named_apart) or (
                        not is_body and _explains_weapon(rule, selection)
                    ):
                        self._core.add(rule)
        self._core.update(rule for rule, names in holders.items() if len(names) > 1)
        self._paid = {rule for rule in self._paid - unpaid if len(first_wording(rule.text)) <= _LONGEST_KEPT}

    def add_gear(self, gear: Selection) -> None:
        """Take the rules that explain an optional weapon for core rules too."""
        self._core.update(rule for rule in gear.rules if gear.type == "upgrade" and _explains_weapon(rule, gear))

    def marked(self, rule: ImportedRule) -> ImportedRule:
        """Return the rule with `common` set: false if only paid upgrades give it, and true if it is a core rule."""
        if rule in self._paid:
            return replace(rule, common=False)
        return replace(rule, common=True) if rule in self._core else rule

    def of_unit(self, unit: UnitModels) -> list[ImportedRule]:
        """Return a unit's rules, marked: first those that it paid for, then its own, then the core rules."""
        paid = self._paid_rules(unit)
        rules = [self.marked(rule) for rule in unit.top.all_rules()]
        return sorted(rules, key=lambda rule: (bool(rule.common), rule not in paid))

    def _paid_rules(self, unit: UnitModels) -> set[ImportedRule]:
        """Return what the unit's paid upgrades themselves give."""
        found: set[ImportedRule] = set()
        for upgrade in self._paid_upgrades(unit.top, unit, False):
            found.update(upgrade.abilities)
            found.update(rule for rule in upgrade.rules if not _explains_weapon(rule, upgrade))
        return found

    def _paid_upgrades(self, holder: Selection, unit: UnitModels, is_paid: bool) -> Iterator[Selection]:
        for child in holder.children:
            is_upgrade = child.type == "upgrade" and child not in unit.models and not child.holds_models
            paid = is_upgrade and (is_paid or child.costs.get(self._points, 0) > 0)
            if paid:
                yield child
            yield from self._paid_upgrades(child, unit, paid)


def _explains_weapon(rule: ImportedRule, gear: Selection) -> bool:
    """Return whether a rule on a piece of gear is a word in its stat line, and not the gear's own text."""
    name = first_wording(rule.name)
    cells = (first_wording(value) for line in gear.lines for _, value in line.stats)
    if likeness(name, gear.name) < 0.4:
        return bool(gear.lines)
    return any(folded(name) in folded(cell) for cell in cells)
