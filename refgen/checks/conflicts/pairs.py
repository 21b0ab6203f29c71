"""Chooses which pairs of `set` effects on a value are worth searching for a conflict."""

from __future__ import annotations

import itertools
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator, Sequence
from functools import cached_property

from refgen.analysis import Program
from refgen.analysis.guards import guards_of
from refgen.checks.units import holdings_of_units
from refgen.expressions import plain
from refgen.expressions.syntax import Literal
from refgen.model import Effect, Value

Pair = tuple[Effect, Effect]


class ConflictPairs:
    """Pairs up a game's `set` effects.

    Effects that set the same thing, or want one fact to be two things, are never paired.
    """

    def __init__(self, program: Program):
        self.program = program

    def that_meet(self, value: Value) -> Iterator[Pair]:
        """Pairs that a general rule is part of, or that one special rule or the game's units bring together."""
        general, special = self._sets(value)
        yield from self._pairs(general)
        yield from self._pairs(general, [effect for effects in special.values() for effect in effects])
        yield from (pair for effects in special.values() for pair in self._pairs(effects))
        if len(special) < 2:
            return
        seen: set[Pair] = set()
        units = dict.fromkeys(index for rule in special for index in self._holders.get(rule, ()))
        groups = [[e for rule in sorted(self._units[n]) for e in special.get(rule, ())] for n in units]
        by_holder: dict[tuple[str, ...], list[Effect]] = defaultdict(list)
        for effect in (effect for rule in special if rule in self._holders for effect in special[rule]):
            by_holder[self.program.holders(effect)].append(effect)
        opposed = (sides for roles, sides in _sides(by_holder) if len(roles) > 1)
        for pair in itertools.chain(*map(self._pairs, groups), *itertools.starmap(self._pairs, opposed)):
            if pair not in seen and self._rules(pair)[0] != self._rules(pair)[1]:
                seen.add(pair)
                yield pair

    def kept_apart(self, value: Value) -> Iterator[Pair]:
        """Pairs of special rules that the game's units never bring together."""
        special = self._sets(value)[1]
        for pair in self._pairs([effect for effects in special.values() for effect in effects]):
            one, other = self._rules(pair)
            ones, others = self._holders.get(one, set()), self._holders.get(other, set())
            opposed = ones and others and len({role for effect in pair for role in self.program.holders(effect)}) > 1
            if one != other and ones.isdisjoint(others) and not opposed:
                yield pair

    @cached_property
    def _units(self) -> list[set[str]]:
        return holdings_of_units(self.program)

    @cached_property
    def _holders(self) -> dict[str, set[int]]:
        found: dict[str, set[int]] = {}
        for index, rules in enumerate(self._units):
            for rule in rules:
                found.setdefault(rule, set()).add(index)
        return found

    def _rules(self, pair: Pair) -> list[str]:
        return [self.program.rule_of[effect].id for effect in pair]

    def _sets(self, value: Value) -> tuple[list[Effect], dict[str, list[Effect]]]:
        general, special = list[Effect](), defaultdict[str, list[Effect]](list)
        for effect in self.program.effects.get(value.id, ()):
            if effect.operation == "set" and effect.operand:
                rule = self.program.rule_of[effect]
                (special[rule.id] if rule.special else general).append(effect)
        return general, special

    def _pairs(self, ones: Sequence[Effect], others: Sequence[Effect] | None = None) -> Iterator[Pair]:
        """Pairs within `ones`, or between them and `others`, in time that grows with the number of pairs given."""
        every = [*ones, *(others or ())]
        guards, order = guards_of(self.program, every), self.program.effect_order
        constants = {effect: self._constant(effect) for effect in every}

        def by_guard(effects: Sequence[Effect]) -> dict[Hashable, dict[Hashable, list[Effect]]]:
            found: dict[Hashable, dict[Hashable, list[Effect]]] = {}
            for effect in effects:
                fact, outcome = guards[effect] or (None, None)
                found.setdefault(fact, {}).setdefault(outcome, []).append(effect)
            return found

        def split(effects: Sequence[Effect]) -> list[tuple[Hashable, list[Effect]]]:
            found: dict[Hashable, list[Effect]] = {}
            for effect in effects:
                found.setdefault(constants[effect], []).append(effect)
            return list(found.items())

        def between(left: Sequence[Effect], right: Sequence[Effect]) -> Iterator[Pair]:
            for (a, firsts), (b, seconds) in itertools.product(split(left), split(right)):
                if a == b:
                    continue
                for one, other in itertools.product(firsts, seconds):
                    if others is not None or order[one] < order[other]:
                        yield (one, other) if order[one] < order[other] else (other, one)

        counts = Counter(constants.values())
        if len(counts) < 2:
            return
        usual, times = counts.most_common(1)[0]
        if others is None and times * 2 > len(ones):
            rest = [effect for effect in ones if constants[effect] != usual]
            yield from self._pairs([effect for effect in ones if constants[effect] == usual], rest)
            yield from self._pairs(rest)
            return
        lefts, rights = by_guard(ones), by_guard(ones if others is None else others)
        for (fact, left), (other_fact, right) in itertools.product(lefts.items(), rights.items()):
            if fact == other_fact:
                yield from (pair for outcome in left for pair in between(left[outcome], right.get(outcome, ())))
            else:
                yield from between([*itertools.chain(*left.values())], [*itertools.chain(*right.values())])

    def _constant(self, effect: Effect) -> Hashable:
        tree = self.program.tree(effect.operand) if effect.operand else None
        if isinstance(tree, Literal):
            return plain(tree.value)
        return effect if not tree or self.program.rule_of[effect].param else ("written", tree.span.text)


def _sides(
    by_holder: dict[tuple[str, ...], list[Effect]],
) -> Iterator[tuple[set[str], tuple[list[Effect], list[Effect]]]]:
    """Each two groups of effects, with the roles that can hold them."""
    for (roles, ones), (other_roles, others) in itertools.combinations_with_replacement(by_holder.items(), 2):
        yield {*roles, *other_roles}, (ones, others)
