"""A game together with what analysis found out about it."""

from __future__ import annotations

import itertools
from collections import Counter
from collections.abc import Mapping, Sequence, Set
from dataclasses import dataclass, field
from functools import cached_property

from refgen import limits
from refgen.analysis.references import ParamRef, Prepared
from refgen.analysis.shortlist import Shortlist
from refgen.analysis.types import VariantTypes
from refgen.expressions import Outcome
from refgen.expressions.syntax import Arguments, Broken, Name, Node
from refgen.model import Effect, Fact, Game, Held, Option, Param, Profile, Rule, StatValue, Text, Unit, Value
from refgen.model.options import choose, equipped, exclusions, given_as


@dataclass(frozen=True)
class Loops:
    """The values and cells that lie between a re-roll and its own condition. See `analysis/loops.py`."""

    # Each of them, with all the members of its loop.
    members: Mapping[str | Node, frozenset[str | Node]] = field(default_factory=dict)
    # The parts of their expressions that roll dice.
    dice: Set[Node] = frozenset()


@dataclass(frozen=True, eq=False, repr=False)
class Program:
    """An analysed game. Nothing changes it after `analyse`. Its properties are indexes, made on first use."""

    game: Game
    # Each sound expression of the game, with its names resolved.
    bound: Mapping[Node, Node]
    # Facts and values that have no answer because of an error already reported.
    unsound: Set[str]
    # Facts and values that an expression, an effect or a block names.
    named: Set[str] = frozenset()
    # One for each entry of `variants`.
    types: tuple[VariantTypes, ...] = ()
    # For the values that many general effects change.
    shortlists: Mapping[str, Shortlist] = field(default_factory=dict)
    loops: Loops = Loops()

    def tree(self, node: Node) -> Node:
        """Return an expression with its names resolved, or Broken if it has an error."""
        if tree := self.bound.get(node):
            return tree
        if isinstance(node, Arguments):
            return Arguments(node.span, tuple(map(self.tree, node.items)))
        return node.tree if isinstance(node, Prepared) else Broken(node.span)

    def holders(self, effect: Effect) -> tuple[str, ...]:
        """Return the roles in which a special rule must be held for this effect to apply."""
        return tuple(at.text for at in effect.holders) or (self.game.first_role,)

    def stat_tree(self, stat: StatValue) -> Node:
        """Return a stat's bound tree. Dice or a length have no names to resolve, so analysis passes them by."""
        assert stat.expression
        return self.tree(stat.expression) if "{" in stat.text.source.text else stat.expression

    def scales(self, effect: Effect) -> bool:
        """Return whether what an effect does reads a parameter of its rule.

        Otherwise it counts once, however many choices its rule is held with.
        """
        trees = (self.tree(node) for node in effect.expressions if node is not effect.when)
        return any(isinstance(node, ParamRef) for tree in trees for node in tree.walk())

    def choices_of(self, param: Param) -> Sequence[str]:
        """Return a parameter's choices. For one that takes a rule, those are the rules that the game passes to such."""
        return self._passed_rules if param.type == "rule" else list(param.choices)

    @cached_property
    def _passed_rules(self) -> Sequence[str]:
        game = self.game
        special = [id_ for id_ in self.special_rules if ("rules", id_) not in game.damaged]
        listed = [*self.listed_rules, *(grant.held for rule in game.rules.values() for grant in rule.grants)]
        ways: list[tuple[Rule, Node | None]] = [(rule, None) for rule in game.rules.values()]
        ways += [(game.rules[held.rule], held.argument) for held in listed if held.rule in game.rules]
        passed = (node for rule, written in ways for one, node in rule.arguments(written).items() if one.type == "rule")
        named = {node.id for node in passed if isinstance(node, Name)}
        return [id_ for id_ in special if id_ in named] or [id_ for id_ in special if game.rules[id_].tag] or special

    @cached_property
    def special_rules(self) -> Mapping[str, Text]:
        """The name of each special rule."""
        return {id_: rule.name for id_, rule in self.game.rules.items() if rule.special}

    @cached_property
    def listed_rules(self) -> Sequence[Held]:
        """The special rules that units, their options and profiles list."""
        lists = [one.rules for one in self.units_and_options] + [one.rules for one in self.all_profiles]
        return [held for rules in lists for held in rules if isinstance(held, Held)]

    def options(self, fact: str) -> list[Outcome]:
        """Return all that a choice or yes_no fact can be."""
        return list(self.game.facts[fact].choices) or [False, True]

    @cached_property
    def rule_of(self) -> Mapping[Effect, Rule]:
        return {effect: rule for rule in self.game.rules.values() for effect in rule.effects}

    @cached_property
    def effect_order(self) -> Mapping[Effect, int]:
        """Each effect's number, in the order written."""
        return {effect: n for n, effect in enumerate(self.rule_of)}

    @cached_property
    def effects(self) -> Mapping[str, Sequence[Effect]]:
        """The effects that change each value."""
        found: dict[str, list[Effect]] = {}
        for effect in self.rule_of:
            for value in dict.fromkeys(at.text for at in effect.changes):
                found.setdefault(value, []).append(effect)
        return found

    @cached_property
    def general_effects(self) -> Mapping[str, Sequence[Effect]]:
        """The effects of rules that are always in force, by value."""
        return {value: [e for e in own if not self.rule_of[e].special] for value, own in self.effects.items()}

    @cached_property
    def special_effects(self) -> Mapping[str, Mapping[str, Sequence[Effect]]]:
        """The effects of special rules, by value and then by rule."""
        found: dict[str, dict[str, list[Effect]]] = {}
        for value, effects in self.effects.items():
            for effect in effects:
                if (rule := self.rule_of[effect]).special:
                    found.setdefault(value, {}).setdefault(rule.id, []).append(effect)
        return found

    @cached_property
    def ignoring_effects(self) -> Mapping[tuple[str, str], Sequence[Effect]]:
        """The effects that have `ignores`, by value and ignored rule."""
        found: dict[tuple[str, str], list[Effect]] = {}
        for value, effects in self.effects.items():
            for effect in effects:
                for ignored in effect.ignores:
                    found.setdefault((value, ignored.text), []).append(effect)
        return found

    @cached_property
    def variant_facts(self) -> Sequence[str]:
        return [id_ for id_, fact in self.game.facts.items() if fact.variant and fact.type in ("choice", "yes_no")]

    @cached_property
    def variants(self) -> Sequence[Mapping[str, Outcome]]:
        """Every combination of the variant facts; one empty combination if there are none."""
        combinations = itertools.product(*map(self.options, self.variant_facts))
        return [
            dict(zip(self.variant_facts, c, strict=True)) for c in itertools.islice(combinations, limits.VARIANTS + 1)
        ]

    @cached_property
    def choice_names(self) -> Mapping[str, Text]:
        """The name of each choice whose id is not also a fact's or a value's. A list that gives names wins."""
        game = self.game
        lists = [fact.choices for fact in game.facts.values()] + [value.choices for value in game.values.values()]
        pairs = sorted((pair for choices in lists for pair in choices.items()), key=lambda pair: pair[1].optional)
        return {id_: name for id_, name in reversed(pairs) if id_ not in game.facts and id_ not in game.values}

    @cached_property
    def units_and_options(self) -> Sequence[Unit | Option]:
        return [holder for unit in self.game.units.values() for holder in unit.with_options]

    @cached_property
    def equipped_units(self) -> Mapping[str, Unit]:
        """The units with options that checks try, each under the words that give it to a role.

        Those are the armies' own choices, each option that the engine can tell from none, and pairs that bring rules.
        """
        game, found = self.game, list[Unit]()
        for line in (line for army in game.armies.values() for line in army.units):
            if line.options and line.use.text in game.units:
                found.append(choose(game.units[line.use.text], line.options)[0])
        for unit in game.units.values() if game.values or any(rule.links for rule in game.rules.values()) else ():
            active = [option for option in unit.options.values() if self._brings_effects(option)]
            alone = [one for one in unit.options.values() if one in active or one.profiles or one.replaces]
            pairs = (pair for pair in itertools.combinations(active, 2) if not any(exclusions(unit, pair)))
            found += [equipped(unit, [option]) for option in alone]
            found += [equipped(unit, pair) for pair in itertools.islice(pairs, limits.OPTION_PAIRS)]
        return {given_as(unit): unit for unit in found if unit.chosen}

    def _brings_effects(self, option: Option) -> bool:
        lists = option.rules, *(profile.rules for profile, _ in self.game.profiles_of(option))
        rules = (self.game.rules.get(held.rule) for listed in lists for held in listed if isinstance(held, Held))
        return any(rule and (rule.effects or rule.links) for rule in rules)

    @cached_property
    def holder_counts(self) -> Mapping[str | Profile, int]:
        """How many units carry each profile, and how many hold or may be granted each rule, by its `likeness`."""
        game, counts = self.game, Counter[str | Profile]()
        for unit in game.units.values():
            profiles = [profile for profile, _ in game.profiles_of(unit)]
            waiting = [*unit.rules, *(rule for profile in profiles for rule in profile.rules)]
            held: set[str | Profile] = {*profiles}
            while waiting:
                rule = game.rules.get(one.rule) if isinstance(one := waiting.pop(), Held) else one
                if rule and rule.likeness not in held:
                    held.add(rule.likeness)
                    waiting += [grant.held for grant in rule.grants] if isinstance(rule, Rule) else []
            counts.update(held)
        return counts

    @cached_property
    def all_units(self) -> Sequence[Unit]:
        """The game's units as written, then with options."""
        return [*self.game.units.values(), *self.equipped_units.values()]

    @cached_property
    def all_profiles(self) -> Sequence[Profile]:
        """The shared profiles, then those written inside units and their options."""
        inline = [use.profile for holder in self.units_and_options for use in holder.profiles]
        return [*self.game.profiles.values(), *(profile for profile in inline if isinstance(profile, Profile))]

    @cached_property
    def choice_owners(self) -> Mapping[str, str]:
        """For each choice, the first fact, value or parameter that lists it."""
        game = self.game
        params = (param for rule in game.rules.values() for param in rule.params)
        lists: list[Fact | Value | Param] = [*game.facts.values(), *game.values.values(), *params]
        return {choice: entry.id for entry in reversed(lists) for choice in entry.choices}

    @cached_property
    def excused(self) -> Set[str]:
        """Unknown names that follow from an error already reported, such as the two halves of the id `long-range`."""
        return {*self.game.unread, *(part for _, id_ in self.game.damaged if "-" in id_ for part in id_.split("-"))}

    @cached_property
    def stat_ids(self) -> Mapping[str, None]:
        """The stats of all profile types, in order."""
        return dict.fromkeys(stat for kind in self.game.profile_types.values() for stat in kind.stats)

    @cached_property
    def readable_stats(self) -> Mapping[str, None]:
        """All that may follow `role.`: the stats, and a role's `count` and `points`. Empty if there are no stats."""
        return {**self.stat_ids, "count": None, "points": None} if self.stat_ids else {}
