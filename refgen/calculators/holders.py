"""Which special rules a calculator offers, and which of those can decide whether another is held."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable

from refgen.analysis import FactRef, Has, Present, Program, ValueRef
from refgen.analysis.graph import reachable
from refgen.engine.faults import Input
from refgen.expressions.syntax import Node, Stat
from refgen.model import Effect

_FEW = 3  # rules that only grant others are offered too, if they are no more than this


class Holders:
    """A spot is `("rule", role, id)`."""

    def __init__(self, program: Program):
        self.program, self.game = program, program.game
        # For each spot, those that can give it or take it away, and whether leaving them out could mislead.
        self._sources: dict[Input, dict[Input, bool]] = defaultdict(dict)
        self._cancellers: dict[Input, list[Input]] = defaultdict(list)
        self._kin: dict[Input, list[Input]] = {}
        self._read: dict[str, list[Input]] = {}
        nodes = [node for tree in program.bound.values() for node in tree.walk()]
        self.optional = {n.role for n in nodes if isinstance(n, Present)}
        self.own = {n.rule for n in nodes if isinstance(n, Has) and n.own}
        rules = self.game.rules.values()
        written = [n for r in rules for g in (*r.grants, *r.cancels) for n in (g.when, g.held.argument)]
        written += [share.when for rule in rules for share in rule.shares]
        written += [rule.param.default for rule in rules if rule.param]
        deciding = reachable(program, [program.tree(node) for node in written if node])
        self._facts = {node.id for node in deciding if isinstance(node, FactRef)}
        self._stats = {node.stat for node in deciding if isinstance(node, Stat)}
        for rule in rules:
            for role in self.game.roles if rule.grants or rule.cancels else ():
                for grant in (*rule.grants, *rule.cancels):
                    target = "rule", grant.role.text if grant.role else role, grant.held.rule
                    needed = not grant.role and (self._reads_facts(grant.when) or grant.held.rule in self.own)
                    if grant in rule.cancels and not grant.role:
                        self._cancellers[target].append(("rule", role, rule.id))
                    self._link(target, ("rule", role, rule.id), grant.when, needed)
            for share in rule.shares:
                giver, taker = (("rule", at.text, rule.id) for at in (share.giver, share.taker))
                self._link(taker, giver, share.when, False)

    def may_decide(self, what: Input) -> bool:
        """Whether a setting can change who holds what."""
        return what[-1] in {"fact": self._facts, "stat": self._stats}.get(what[0], what)

    def _reads_facts(self, when: Node | None) -> bool:
        return bool(when) and any(isinstance(n, FactRef) for n in reachable(self.program, [self.program.tree(when)]))  # type: ignore[arg-type]

    def _link(self, spot: Input, source: Input, when: Node | None, needed: bool) -> None:
        sources = self._sources[spot]
        sources[source] = sources.get(source, False) or needed
        for other in self._spots([self.program.tree(when)]) if when else ():
            sources.setdefault(other, False)

    def _spots(self, trees: list[Node]) -> list[Input]:
        found: dict[Input, None] = {}
        nodes = reachable(self.program, trees)
        for id_ in dict.fromkeys(node.id for node in nodes if isinstance(node, ValueRef)):
            found |= dict.fromkeys(self.of_effects(self.program.effects.get(id_, ())))
        return [*found, *(("rule", node.role, node.rule) for node in nodes if isinstance(node, Has))]

    def of_effects(self, effects: Iterable[Effect]) -> list[Input]:
        rules = ((effect, self.program.rule_of[effect]) for effect in effects)
        return [("rule", role, rule.id) for e, rule in rules if rule.special for role in self.program.holders(e)]

    def read_by(self, value: str) -> list[Input]:
        if value not in self._read:
            self._read[value] = list(dict.fromkeys(self._spots([ValueRef.of(self.game.values[value])])))
        return self._read[value]

    def kin(self, spot: Input) -> list[Input]:
        """The spot itself, and all that bear on it."""
        if spot not in self._kin:
            found, waiting = {spot: None}, [spot]
            while waiting:
                new = [source for source in self._sources.get(waiting.pop(), ()) if source not in found]
                found |= dict.fromkeys(new)
                waiting += new
            self._kin[spot] = list(found)
        return self._kin[spot]

    def bearing_on(self, value: str) -> set[Input]:
        return {other for spot in self.read_by(value) for other in self.kin(spot)}

    def offered(self, value: str) -> frozenset[Input]:
        read, every = self.read_by(value), self.bearing_on(value)
        if len(every) <= len(read) + _FEW:
            return frozenset(every)
        found = {*read, *(other for spot in read for other, needed in self._sources.get(spot, {}).items() if needed)}
        given = [spot for spot in read if not found.isdisjoint(self.kin(spot)[1:])]
        return frozenset((*found, *(other for spot in given for other in self._cancellers.get(spot, ()))))
