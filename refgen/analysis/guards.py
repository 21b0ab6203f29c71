"""Finds guards: the parts of a condition such as `fact == x and …` that demand one outcome of one fact."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence

from refgen.analysis.program import Program
from refgen.analysis.references import FactRef
from refgen.analysis.shortlist import Shortlist
from refgen.expressions import Length, Outcome
from refgen.expressions.syntax import Binary, Literal, Node, Unary
from refgen.model import Effect

_FEW_EFFECTS = 30

Guard = tuple[str, Outcome]  # a fact, and what it must be


def guards_of(program: Program, effects: Sequence[Effect]) -> dict[Effect, Guard | None]:
    """Return each effect's guard: of its condition's demands, the one that the fewest other effects share."""
    demands = {effect: list(_demands(program, program.tree(effect.when))) if effect.when else [] for effect in effects}
    counts = Counter(guard for guards in demands.values() for guard in guards)
    return {effect: min(guards, key=counts.__getitem__) if guards else None for effect, guards in demands.items()}


def _demands(program: Program, tree: Node) -> Iterator[Guard]:
    match tree:
        case Binary(op="and"):
            yield from (*_demands(program, tree.left), *_demands(program, tree.right))
        case FactRef():
            yield tree.id, True
        case Unary(op="not", operand=FactRef() as fact):
            yield fact.id, False
        case Binary(op="==", left=FactRef() as fact, right=Literal() as wanted):
            if program.game.facts[fact.id].type != "length" and not isinstance(wanted.value, Length):
                yield fact.id, wanted.value


def shortlists_of(program: Program) -> dict[str, Shortlist]:
    """Return a shortlist for each value that many general effects change."""
    return {id_: _shortlist(program, many) for id_, many in program.general_effects.items() if len(many) > _FEW_EFFECTS}


def _shortlist(program: Program, effects: Sequence[Effect]) -> Shortlist:
    found = Shortlist([], {}, {})
    for effect, guard in guards_of(program, effects).items():
        if guard:
            fact, outcome = guard
            found.guarded.setdefault(fact, {}).setdefault(outcome, []).append(effect)
        else:
            found.unguarded.append(effect)
    for fact, groups in found.guarded.items():
        written = program.game.facts[fact].default
        default = program.tree(written) if written else None
        for outcome, group in groups.items():
            if not isinstance(default, Literal) or default.value == outcome:
                found.by_default.setdefault(fact, []).extend(group)
    return found
