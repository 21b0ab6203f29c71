"""What all the searches of one game share."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable
from functools import cached_property
from typing import NamedTuple

from refgen.analysis import Has, Program, ValueRef
from refgen.analysis.graph import reachable
from refgen.engine.inputs import RuleInput, StatInput
from refgen.expressions.syntax import Literal, Node
from refgen.model import Grant, Link, Rule, Value
from refgen.situations.candidates import Candidates
from refgen.situations.extents import Extents
from refgen.situations.settings import SituationMaker, rule_inputs
from refgen.situations.supply import Supply
from refgen.situations.thresholds import KnownLines


class Inlet(NamedTuple):
    """A grant, cancel or share, and the held rule that it comes from."""

    link: Link
    source: RuleInput
    cancels: bool


def link_trees(program: Program, link: Link) -> list[Node]:
    """Return the bound expressions of a grant, cancel or share."""
    argument = link.held.argument if isinstance(link, Grant) else None
    return [program.tree(node) for node in (link.when, argument) if node]


def rules_read(program: Program, nodes: Iterable[Node]) -> list[RuleInput]:
    """Return the special rules that these nodes test, or that change the values which they name."""
    found: dict[RuleInput, None] = {}
    values: dict[str, None] = {}
    for node in nodes:
        if isinstance(node, Has):
            found[RuleInput(node.role, node.rule)] = None
        elif isinstance(node, ValueRef):
            values[node.id] = None
    return [*found, *(rule for id_ in values for rule in rule_inputs(program, program.effects.get(id_, ())))]


class Index:
    """One game's rules and units, arranged for searching. Each part is made on first use."""

    def __init__(self, program: Program):
        self.program, self.game = program, program.game
        self.maker, self.supply = SituationMaker(program), Supply(program)
        self.extents = Extents(self.supply)
        self._free_lines: KnownLines = {}
        self._supplied_lines: KnownLines = {}

    def candidates(self, trees: list[Node], table: Value | None, supplied: bool) -> Candidates:
        """Return the outcomes worth trying. If `supplied`, stats and parameters are those of the game's units."""
        if supplied:
            return Candidates(self.program, trees, self._supplied_lines, table, self.supply)
        return Candidates(self.program, trees, self._free_lines, table)

    @cached_property
    def inlets(self) -> dict[RuleInput, list[Inlet]]:
        """For each rule in each role, all that can give it or take it away."""
        found = defaultdict(list)
        for rule in self.game.rules.values():
            for grant in (*rule.grants, *rule.cancels):
                for role in self.game.roles:
                    target = RuleInput(grant.role.text if grant.role else role, grant.held.rule)
                    found[target].append(Inlet(grant, RuleInput(role, rule.id), cancels=grant in rule.cancels))
            for share in rule.shares:
                source = RuleInput(share.giver.text, rule.id)
                found[RuleInput(share.taker.text, rule.id)].append(Inlet(share, source, cancels=False))
        return dict(found)

    @cached_property
    def settling(self) -> dict[Node, list[Rule]]:
        """For each node that may be evaluated while holdings settle, the rules whose links or arguments lead there."""
        found = defaultdict(list)
        for rule in self.game.rules.values():
            trees = [tree for link in rule.links for tree in link_trees(self.program, link)]
            trees += (tree for param in rule.params for tree in self.supply.arguments(param))
            trees = [tree for tree in trees if not isinstance(tree, Literal)]
            for node in dict.fromkeys(reachable(self.program, trees, self.supply.behind)):
                found[node].append(rule)
        return dict(found)

    @cached_property
    def typed_stats(self) -> dict[StatInput, list[str]]:
        """What each role's stats are in the profiles meant for it, as `ask` could be given them."""
        found = defaultdict[StatInput, dict[str, bool]](dict)
        for role, actors in self.supply.actors.items():
            for actor in actors:
                for id_, stat in actor.stats.items():
                    if "{" not in stat.text.source.text and not self.supply.is_miscast(role, actor):
                        found[StatInput(role, id_)][stat.text.source.text] = stat.expression is not None
        # Among numbers, a dash or a word means that the stat does not apply.
        return {key: [text for text, number in ways.items() if number] or list(ways) for key, ways in found.items()}
