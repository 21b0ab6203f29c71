"""Searches each pair of `set` effects for a situation in which they disagree."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from refgen import limits
from refgen.analysis import ValueRef
from refgen.checks.conflicts.pairs import ConflictPairs, Pair
from refgen.diagnostics import Diagnostic, Related, warning
from refgen.engine import Conflict, Question
from refgen.engine.effects import Active, Working
from refgen.expressions.syntax import Binary
from refgen.model import Value
from refgen.situations.search import Searcher, unfinished

_LEAST_PAIRS = 20  # searched for each value even when the game's whole allowance is spent


def check_conflicts(searcher: Searcher) -> Iterator[Diagnostic]:
    rivals = ConflictPairs(searcher.program)
    for value in searcher.game.values.values():
        if value.id not in searcher.program.unsound:
            yield from _check_pairs(searcher, value, rivals.that_meet(value), meet=True)
            yield from _check_pairs(searcher, value, rivals.kept_apart(value), meet=False)


def _check_pairs(searcher: Searcher, value: Value, pairs: Iterator[Pair], meet: bool) -> Iterator[Diagnostic]:
    """Search these pairs. Unless their rules `meet` in some unit, whatever is found is only a note."""
    reported = 0
    for index, pair in enumerate(pairs):
        if reported >= limits.CONFLICTS or (searcher.left <= 0 and index >= _LEAST_PAIRS):
            limit = f"{limits.CONFLICTS} findings for one value" if searcher.left > 0 else "situations for one game"
            message = f"the search was cut short at its limit of {limit}: more rules may conflict over `{value.id}`"
            hint = "correct what was found, or let one table choose instead of many `set` effects"
            found = warning("search-cut-short", message, value.place, hint)
            yield found if meet else replace(found, severity="note")
            return
        for found in _check_pair(searcher, value, pair):
            if found.code != "search-approximate":
                reported += 1
            if not meet and found.code == "conflict":
                found = replace(found, message=f"{found.message}; no unit holds both yet")
            yield found if meet else replace(found, severity="note")


def _check_pair(searcher: Searcher, value: Value, pair: Pair) -> Iterator[Diagnostic]:
    program = searcher.program
    rules = [program.rule_of[effect] for effect in pair]
    ignoring = [effect for rule in rules for effect in program.ignoring_effects.get((value.id, rule.id), ())]
    trees = [program.tree(effect.when) for effect in (*pair, *ignoring) if effect.when]
    one, other = (program.tree(effect.operand) for effect in pair if effect.operand)
    search = searcher.find(partial(_probe, value, pair), [*trees, Binary(one.span, "==", one, other)], pair)
    if search.found:
        found = search.found.diagnostic
        yield replace(found, hints=(searcher.proof(value, search.settings, found), *found.hints))
    else:
        subject = f"whether `{rules[0].id}` and `{rules[1].id}` conflict over `{value.id}`"
        yield from unfinished(search, subject, pair[1].at.place, Related(pair[0].at.place, "the other effect"))


def _probe(value: Value, pair: Pair, question: Question) -> Conflict | None:
    working = Working(question, value)

    def compare(active: list[Active]) -> bool:
        working.agree(active)
        return False

    try:
        # The second condition is read only where the first holds, which keeps the search small.
        if question.run(partial(working.decide, bool, pair[:1]), ValueRef.of(value)):
            question.run(partial(working.decide, compare, pair), ValueRef.of(value))
    except Conflict as conflict:
        if set(conflict.effects) == set(pair):
            return conflict
    return None
