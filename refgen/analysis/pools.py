"""Tells a pool from a number before names are resolved, since only the re-roll of a pool may name `face`."""

from __future__ import annotations

from refgen.analysis.program import Program
from refgen.expressions.syntax import Binary, Call, Cell, Conditional, Name, Node, Stat


def is_pool(program: Program, written: Node) -> bool:
    """Return whether an unresolved expression can come to a pool."""
    game, waiting, seen = program.game, [written], set[Node]()
    while waiting:
        if (node := waiting.pop()) in seen:
            continue
        seen.add(node)
        match node:
            case Call(name="pool"):
                return True
            case Name() if node.id in game.dice and not game.dice[node.id].roll:
                return True
            case Name(id=id_) | Cell(table=id_) if id_ in game.values:
                waiting += game.values[id_].expressions
            case Call(name="sum"):
                waiting += node.arguments[1:]
            case Binary(op="+"):
                waiting += node.children()
            case Conditional():
                waiting += (node.then, node.otherwise)
            case Stat():
                stats = (profile.stats.get(node.stat) for profile in program.all_profiles)
                waiting += [stat.expression for stat in stats if stat and stat.expression]
    return False
