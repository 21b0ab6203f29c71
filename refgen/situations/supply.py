"""What a game's own units and profiles can bring to each role: their stats, and every rule that they may come to hold.

Conditions and cancels are left out here, so the supply is never less than what a real situation holds.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Iterable
from functools import cached_property
from typing import NamedTuple

from refgen.analysis import ParamRef, Program
from refgen.engine.inputs import RuleInput, StatInput
from refgen.engine.situation import Actor, actor_of
from refgen.expressions.syntax import Binary, Literal, Node, Roll, Stat, Unary
from refgen.model import Effect, Held, Param, Profile, Rule, StatValue, Unit


class Source(NamedTuple):
    """Those who list the same rules, in one role. Two sources can meet unless they want the same role."""

    role: str
    rules: tuple[str, ...]


class Way(NamedTuple):
    """One way in which a rule reaches a role. A `computed` argument depends on the situation."""

    target: RuleInput
    origin: Held
    argument: Node | None
    computed: bool


def _is_constant(tree: Node) -> bool:
    return all(isinstance(node, Literal | Roll | Unary | Binary) for node in tree.walk())


def source_of(role: str, actor: Actor) -> Source:
    return Source(role, tuple(held.at.text for held in actor.held))


def can_meet(ones: Collection[Source], others: Collection[Source]) -> bool:
    """Return whether one situation can hold a source from each."""
    if not ones or not others:
        return False
    return len({source.role for source in (*ones, *others)}) > 1 or any(source in others for source in ones)


class Supply:
    """The units and profiles of one game, indexed by what they bring."""

    def __init__(self, program: Program):
        self.program, self.game = program, program.game
        self._rule_of = {param: rule for rule in self.game.rules.values() for param in rule.params}
        self._behind: dict[StatInput | Param, list[Node]] = {}
        self._doubles: dict[tuple[str, tuple[str, ...]], bool] = {}

    @cached_property
    def actors(self) -> dict[str, list[Actor]]:
        """Everyone who can fill each role. A profile that a unit carries and that has no role is part of that unit."""
        game = self.game
        carried = {profile for holder in self.program.units_and_options for profile, _ in game.profiles_of(holder)}
        loose = [profile for profile in game.profiles.values() if profile not in carried and not game.role_of(profile)]
        found = {}
        for role in game.roles:
            entries: list[Unit | Profile] = [*self._profiles_for[role], *self.program.all_units, *loose]
            found[role] = [actor_of(self.program, entry, role) for entry in entries]
        return found

    @cached_property
    def _profiles_for(self) -> dict[str | None, list[Profile]]:
        found = defaultdict(list)
        for profile in self.program.all_profiles:
            found[self.game.role_of(profile)].append(profile)
        return found

    def is_miscast(self, role: str, actor: Actor) -> bool:
        """Return whether a whole unit stands in a role that has profiles of its own, as a weapon has."""
        if not actor.entry or role == self.game.first_role or not self._profiles_for[role]:
            return False
        return isinstance(actor.entry, Unit) or self.game.role_of(actor.entry) != role

    @cached_property
    def stats(self) -> dict[StatInput, list[StatValue]]:
        """The different things that each role's stats can be."""
        found = defaultdict[StatInput, dict[str, StatValue]](dict)
        for role, actors in self.actors.items():
            for actor in actors:
                for id_, stat in actor.stats.items():
                    found[StatInput(role, id_)].setdefault(stat.text.source.text, stat)
        return {what: list(stats.values()) for what, stats in found.items()}

    def is_computed(self, stat: StatValue) -> bool:
        """Return whether a stat is a placeholder that depends on the situation."""
        return bool(stat.expression) and not _is_constant(self.program.stat_tree(stat))

    @cached_property
    def ways(self) -> dict[RuleInput, dict[Source, list[Way]]]:
        """For each rule in each role, who can bring it there, and how."""
        sources = {source_of(role, actor): actor for role, actors in self.actors.items() for actor in actors}
        found = defaultdict[RuleInput, dict[Source, list[Way]]](dict)
        for source, actor in sources.items():
            for way in self._spread(source.role, actor.held):
                found[way.target].setdefault(source, []).append(way)
        return dict(found)

    def _spread(self, role: str, listed: Iterable[Held]) -> list[Way]:
        """Follow every grant and share from the rules that one role lists."""
        rules, found = self.game.rules, dict[Way, None]()
        waiting = [self._way(role, held, None) for held in listed if held.rule in rules]
        while waiting:
            if (way := waiting.pop()) in found:
                continue
            found[way] = None
            holder, rule = way.target.role, rules[way.target.id]
            for grant in rule.grants:
                if grant.held.rule in rules:
                    waiting.append(self._way(grant.role.text if grant.role else holder, grant.held, way))
            for share in rule.shares:
                if share.giver.text == holder:
                    waiting.append(way._replace(target=RuleInput(share.taker.text, rule.id)))
        return list(found)[::-1]

    def _way(self, role: str, held: Held, granter: Way | None) -> Way:
        target, rule = RuleInput(role, held.rule), self.game.rules[held.rule]
        if not (written := list(rule.arguments(held.argument).values())):
            return Way(target, held, None, computed=False)
        trees = list(map(self.program.tree, written))
        if granter and len(trees) == 1 and isinstance(trees[0], ParamRef):
            source = self.game.rules[granter.target.id]
            if source.stacks != "sum" and len(source.params) == 1:
                return Way(target, held, granter.argument, granter.computed)
        return Way(target, held, held.argument or written[0], computed=not all(map(_is_constant, trees)))

    def sources(self, targets: Iterable[RuleInput]) -> dict[Source, None]:
        """Return those who can bring any of these rules to its role."""
        return {source: None for target in targets for source in self.ways.get(target, ())}

    def ways_to(self, target: RuleInput) -> list[Way]:
        """Return one way for each different argument with which a rule can reach a role."""
        every = (way for ways in self.ways.get(target, {}).values() for way in ways)
        return list({way.argument and way.argument.span.text: way for way in every}.values())

    def may_double(self, rule: Rule, roles: Iterable[str]) -> bool:
        """Return whether these roles together may hold a rule with several arguments at once."""
        key = rule.id, tuple(roles)
        if key not in self._doubles:
            self._doubles[key] = bool(rule.param) and self._may_double(rule, key[1])
        return self._doubles[key]

    def _may_double(self, rule: Rule, roles: tuple[str, ...]) -> bool:
        brought = defaultdict[Source, set[object]](set)
        for role in roles:
            for source, ways in self.ways.get(RuleInput(role, rule.id), {}).items():
                for way in ways:
                    if way.computed:
                        return True
                    typed = way.argument and way.argument.span.text
                    brought[source].add((source, way.origin, typed) if rule.stacks == "sum" else typed)
        if any(len(arguments) > 1 for arguments in brought.values()):
            return True
        return len({source.role for source in brought}) > 1 and len(set().union(*brought.values())) > 1

    def adds_up(self, param: Param) -> bool:
        """Return whether a parameter may be the sum of several arguments."""
        rule = self._rule_of[param]
        return rule.stacks == "sum" and self.may_double(rule, self.game.roles)

    def may_repeat(self, effect: Effect) -> bool:
        """Return whether an effect may apply several times, once for each argument of its rule."""
        rule = self.program.rule_of[effect]
        if not rule.param or (rule.stacks and rule.stacks_as_one) or not self.program.scales(effect):
            return False
        return self.may_double(rule, self.program.holders(effect))

    def behind(self, node: Node) -> list[Node]:
        """Return the bound expressions that a stat or a parameter can stand for; nothing for any other node."""
        if isinstance(node, ParamRef):
            return self.arguments(node.param)
        if not isinstance(node, Stat):
            return []
        what = StatInput(node.role, node.stat)
        if what not in self._behind:
            self._behind[what] = [self.program.stat_tree(one) for one in self.stats.get(what, ()) if one.expression]
        return self._behind[what]

    def arguments(self, param: Param) -> list[Node]:
        """Return the bound expressions that units can give to a parameter."""
        if param not in self._behind:
            rule = self._rule_of[param]
            ways = (way for role in self.game.roles for way in self.ways_to(RuleInput(role, rule.id)))
            written = filter(None, (rule.arguments(way.argument).get(param) for way in ways))
            self._behind[param] = list(dict.fromkeys(map(self.program.tree, written)))
        return self._behind[param]
