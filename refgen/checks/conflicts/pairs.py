"""Chooses which pairs of `set` effects on a value are worth searching for a conflict."""

from __future__ import annotations

import itertools
from collections import Counter, defaultdict
from collections.abc import Collection, Hashable, Iterator, Sequence

from refgen.analysis.guards import guards_of
from refgen.checks.conflicts.goals import Pair
from refgen.expressions import plain
from refgen.expressions.syntax import Literal
from refgen.model import Effect, Value
from refgen.situations.settings import rule_inputs
from refgen.situations.supply import Source, Supply, can_meet


class ConflictPairs:
    """Pairs up a game's `set` effects.

    Effects that set the same thing, or want one fact to be two things, are never paired.
    """

    def __init__(self, supply: Supply):
        self.program, self.supply = supply.program, supply

    def that_meet(self, value: Value) -> Iterator[Pair]:
        """Pairs that a general rule is part of, or that one special rule or the game's units may bring together.

        An effect is paired with itself if it may apply with two arguments.
        """
        general, special = self._sets(value)
        every = [effect for effects in special.values() for effect in effects]
        yield from self._pairs(general)
        yield from self._pairs(general, every)
        yield from (pair for effects in special.values() for pair in self._pairs(effects))
        yield from ((effect, effect) for effect in every if self.supply.may_repeat(effect))
        if len(special) < 2:
            return
        by_source, by_role = defaultdict[Source, list[Effect]](list), defaultdict[str, dict[Effect, None]](dict)
        for effect in every:
            for source in self._sources(effect):
                by_source[source].append(effect)
                by_role[source.role][effect] = None
        groups = dict.fromkeys(map(tuple, by_source.values()))
        sides = itertools.combinations(map(list, by_role.values()), 2)
        seen: set[Pair] = set()
        for pair in itertools.chain(*map(self._pairs, groups), *itertools.starmap(self._pairs, sides)):
            if pair not in seen and self._rules(pair)[0] != self._rules(pair)[1]:
                seen.add(pair)
                yield pair

    def kept_apart(self, value: Value) -> Iterator[Pair]:
        """Pairs of special rules that the game's units never bring together."""
        every = [effect for effects in self._sets(value)[1].values() for effect in effects]
        sources = {effect: self._sources(effect) for effect in every}
        for pair in self._pairs(every):
            one, other = self._rules(pair)
            if one != other and not can_meet(sources[pair[0]], sources[pair[1]]):
                yield pair

    def _sources(self, effect: Effect) -> Collection[Source]:
        return self.supply.sources(rule_inputs(self.program, [effect]))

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
