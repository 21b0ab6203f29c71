"""Finds which values roll dice, and whether a value shares a roll with another that reads it."""

from __future__ import annotations

from refgen.analysis import ParamRef, Program
from refgen.analysis.graph import Vertex, edges, expressions_of, reachable
from refgen.analysis.references import rolls_dice
from refgen.expressions.syntax import Node, Stat


class SharedRolls:
    def __init__(self, program: Program):
        self.program = program
        stats = (item for profile in program.all_profiles for item in profile.stats.items())
        self._dice_stats = {
            id_ for id_, stat in stats if stat.expression and any(map(rolls_dice, program.stat_tree(stat).walk()))
        }
        self._rolls: dict[Vertex, bool] = {}
        self._apart: dict[tuple[str, str], bool] = {}

    def _is_dice(self, node: Node) -> bool:
        if isinstance(node, ParamRef):
            return node.param.type == "dice"
        return rolls_dice(node) or (isinstance(node, Stat) and node.stat in self._dice_stats)

    def may_roll(self, vertex: Vertex) -> bool:
        if vertex not in self._rolls:
            trees = [vertex] if isinstance(vertex, Node) else expressions_of(self.program, vertex)
            self._rolls[vertex] = any(map(self._is_dice, reachable(self.program, trees)))
        return self._rolls[vertex]

    def apart(self, reader: str, read: str) -> bool:
        """Whether every roll below `read` reaches `reader` only through `read`."""
        if read in self.program.loops.members.get(reader, ()):  # a re-roll's condition looks at the dice of both
            return False
        if (reader, read) not in self._apart:
            self._apart[reader, read] = self._rolled(reader, read).isdisjoint(self._rolled(read, "") - {read})
        return self._apart[reader, read]

    def _rolled(self, start: str, stop: str) -> set[object]:
        """The things that are rolled once per question, from `start` down but not past `stop`."""
        found: set[object] = set()
        seen: set[Vertex] = {start}
        waiting: list[Vertex] = [start]
        while waiting:
            trees = expressions_of(self.program, waiting.pop())
            for node in (node for tree in trees for node in tree.walk() if self._is_dice(node)):
                if isinstance(node, ParamRef):
                    found.add(node.param)
                elif isinstance(node, Stat):
                    found.add((node.role, node.stat))
            for vertex, _ in edges(self.program, trees):
                tree = self.program.tree(vertex) if isinstance(vertex, Node) else vertex
                if vertex not in seen and self.may_roll(tree):
                    seen.add(vertex)
                    found.add(vertex)
                    if vertex != stop:
                        waiting.append(vertex)
        return found
