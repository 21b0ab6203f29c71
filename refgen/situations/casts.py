"""The situations in which the game's own units and profiles fill the roles."""

from __future__ import annotations

import itertools
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from refgen.engine import Actor, Question
from refgen.engine.holdings import Holdings
from refgen.engine.inputs import Input, RoleInput, RuleInput, StatInput
from refgen.engine.situation import actor_of, carried_profiles, entry_named, filled_by
from refgen.expressions import Outcome
from refgen.model import Profile, Unit
from refgen.model.options import given_as
from refgen.situations.index import Index
from refgen.situations.scope import Scope
from refgen.situations.search import Goal
from refgen.situations.settings import Settings
from refgen.situations.supply import source_of


class _Member(NamedTuple):
    """Someone for a role: an id, or True for anyone. `brings` numbers the goal's `held` lists that it may satisfy."""

    name: str | bool
    brings: frozenset[int]


class Casts:
    """A search space that starts from each way of filling the roles, and then varies the facts.

    Units that are alike within the goal's scope count as one. Only with `miscast` do whole units stand in roles that
    have profiles of their own.
    """

    def __init__(self, index: Index, goal: Goal[Any], scope: Scope, miscast: bool):
        self.index, self.program, self.game, self.supply = index, index.program, index.game, index.supply
        self.scope, self.miscast = scope, miscast
        self.candidates = index.candidates(list(scope.trees), goal.table, supplied=True)
        self._wanted = [self.supply.sources(group) for group in goal.held]
        self._others = [role for role in list(self.game.roles)[1:] if role in scope.roles]

    def starts(self) -> Iterator[Settings | None]:
        """Yield each cast, those with the fewest roles filled first."""
        shared = {role: self._members(role, self._named(role)) for role in self._others}
        leads = self._leads(shared)
        for size in range(len(self._others) + 1):
            for (lead, members), roles in itertools.product(leads, itertools.combinations(self._others, size)):
                for chosen in itertools.product(*(members[role].values() for role in roles)):
                    cast = dict(zip(roles, chosen, strict=True))
                    if lead:
                        cast = {self.game.first_role: lead, **cast}
                    if len(frozenset().union(*(one.brings for one in cast.values()))) < len(self._wanted):
                        yield None
                    else:
                        yield {RoleInput(role): one.name for role, one in cast.items()}

    def _leads(
        self, shared: dict[str, dict[Hashable, _Member]]
    ) -> list[tuple[_Member | None, dict[str, dict[Hashable, _Member]]]]:
        """Return the choices for the first role, each with those for the other roles, its own profiles among them."""
        first = self.game.first_role
        found: dict[Hashable, tuple[_Member | None, dict[str, dict[Hashable, _Member]]]] = {None: (None, shared)}
        for entry in (*self._named(first), None):
            roles = filled_by(self.program, first, entry)
            carried = carried_profiles(self.game, roles).values()
            own = {
                role: self._members(role, [profile for profile in carried if self.game.role_of(profile) == role])
                for role in self._others
            }
            key = tuple((self._likeness(role, roles[role]) if role in roles else None) for role in (first, *own))
            key += tuple(frozenset(members.keys() - shared[role].keys()) for role, members in own.items())
            if key not in found:
                lead = _Member(given_as(entry) if entry else True, self._brings(roles))
                found[key] = lead, {role: shared[role] | members for role, members in own.items()}
        return list(found.values())

    def _named(self, role: str) -> list[Unit | Profile]:
        """Return the units and profiles that any question can put into a role by their id."""
        actors = (
            actor for actor in self.supply.actors[role] if self.miscast or not self.supply.is_miscast(role, actor)
        )
        entries = (actor.entry for actor in actors if actor.entry)
        return [entry for entry in entries if entry_named(self.program, role, given_as(entry), {}) is entry]

    def _members(self, role: str, entries: Iterable[Unit | Profile]) -> dict[Hashable, _Member]:
        """Return one of each kind among these entries, and anyone at all."""
        found: dict[Hashable, _Member] = {}
        for entry in (*entries, None):
            actor = actor_of(self.program, entry, role) if entry else Actor()
            if (key := self._likeness(role, actor)) not in found:
                found[key] = _Member(given_as(entry) if entry else True, self._brings({role: actor}))
        return found

    def _likeness(self, role: str, actor: Actor) -> Hashable:
        """Return a key that is the same for those who cannot be told apart within the scope."""
        if actor.rivals:
            return "one of several", *(self._likeness(role, actor_of(self.program, one, role)) for one in actor.rivals)
        key: list[Hashable] = []
        for held in actor.held:
            if RuleInput(role, held.rule) in self.scope.rules:
                # A sum counts each place where the rule is written.
                key.append(held if self.game.rules[held.rule].stacks == "sum" else held.at.text)
        for id_, stat in actor.stats.items():
            if StatInput(role, id_) in self.scope.stats:
                key.append((id_, stat.text.source.text))
                if role != self.game.first_role and self.supply.is_computed(stat):
                    key.append(actor.entry)  # it is worked out from the whole unit
        return tuple(key)

    def _brings(self, roles: Mapping[str, Actor]) -> frozenset[int]:
        sources = list(itertools.starmap(source_of, roles.items()))
        return frozenset(n for n, wanted in enumerate(self._wanted) if any(source in wanted for source in sources))

    def question(self, settings: Settings) -> Question:
        situation, roles = self.index.maker.situation(settings), {}
        for role, actor in situation.roles.items():
            held = tuple(one for one in actor.held if RuleInput(role, one.rule) in self.scope.rules)
            roles[role] = replace(actor, held=held)
        holdings = partial(Holdings, links=self.scope.links)
        return Question(self.program, replace(situation, roles=roles), holdings=holdings)

    def inputs(self, read: Input) -> Iterable[Input]:
        return [read] if read in self.scope.facts else []

    def options(self, what: Input, settings: Settings) -> Sequence[Outcome]:
        return []
