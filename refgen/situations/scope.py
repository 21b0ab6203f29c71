"""Finds the part of a game that can bear on one search, so that units alike in that part are tried only once."""

from __future__ import annotations

import itertools
from typing import Any

from refgen.analysis import FactRef, Present, Sum
from refgen.analysis.graph import reachable
from refgen.engine.inputs import FactInput, RuleInput, StatInput
from refgen.expressions.syntax import Node, Stat
from refgen.model import Link, Share
from refgen.situations.index import Index, link_trees, rules_read
from refgen.situations.search import Goal


class Scope:
    """All that a goal reads, all that can give or take away the rules that it reads, and so on."""

    def __init__(self, index: Index, goal: Goal[Any]):
        self._index, self._program = index, index.program
        self.trees: dict[Node, None] = {}
        self.rules: set[RuleInput] = set()
        self.links: set[Link] = set()
        self.facts: set[FactInput] = set()
        self.stats: set[StatInput] = set()
        self.roles: set[str] = set()

        self._new_trees = list(goal.trees)
        self._new_rules = [*itertools.chain(*goal.held), *goal.tested]
        # A condition may fail on rules that are held for one round only, so those that can come upon the goal count.
        for rule in index.settling.get(goal.at, ()) if goal.at else ():
            self._new_rules += [RuleInput(role, rule.id) for role in index.game.roles]
            for link in rule.links:
                self._add_link(link)
        while self._new_trees or self._new_rules:
            self._add_trees()
            self._add_rules()

    def _add_trees(self) -> None:
        trees, self._new_trees = [tree for tree in self._new_trees if tree not in self.trees], []
        self.trees |= dict.fromkeys(trees)
        nodes = reachable(self._program, trees, self._index.supply.behind)
        self._new_rules += rules_read(self._program, nodes)
        self.facts.update(FactInput(node.id) for node in nodes if isinstance(node, FactRef))
        self.stats.update(StatInput(node.role, node.stat) for node in nodes if isinstance(node, Stat))
        self.roles.update(node.role for node in nodes if isinstance(node, Stat | Present | Sum))

    def _add_rules(self) -> None:
        supply = self._index.supply
        while self._new_rules:
            rule = self._new_rules.pop()
            if rule in self.rules or rule not in supply.ways:
                continue
            self.rules.add(rule)
            self.roles.add(rule.role)
            for param in self._program.game.rules[rule.id].params:
                self._new_trees += supply.arguments(param)
            for inlet in self._index.inlets.get(rule, ()):
                if inlet.source in supply.ways:
                    self._new_rules.append(inlet.source)
                    self._add_link(inlet.link)

    def _add_link(self, link: Link) -> None:
        if link not in self.links:
            self.links.add(link)
            self._new_trees += link_trees(self._program, link)
            if role := link.taker if isinstance(link, Share) else link.role:
                self.roles.add(role.text)
