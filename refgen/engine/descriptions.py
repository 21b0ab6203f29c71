"""Describes what a re-roll rolls again and what a `count` counts, as terms that can be worded without a formula.

| op | parts |
|---|---|
| `results` | The results of plain dice, and after them `every` result that those dice have |
| `faces` | Faces of a pool's dice, each a `face` of its number and its symbols |
| `showing` | A relation and an amount: the dice whose number stands so to it |
| `symbols` | The ids of symbols |
| `failures`, `any_result`, `some_results`, `pips`, `scores` | None |
"""

from __future__ import annotations

from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial

from refgen.analysis import DieRef, FaceRef, FactRef, Has, ParamRef, Program, ValueRef
from refgen.analysis.graph import reachable
from refgen.diagnostics import Problem
from refgen.engine.evaluator import Frame
from refgen.engine.faults import Skipped, Unfilled
from refgen.engine.holdings import Argument
from refgen.engine.question import Question
from refgen.engine.situation import Situation
from refgen.engine.terms import Formula, Term, results_of
from refgen.expressions import Face
from refgen.expressions.parser import COMPARISONS
from refgen.expressions.syntax import Binary, Call, Conditional, Literal, Node, Roll, Stat, Unary
from refgen.model import Effect, Value

_MOST_RESULTS = 100  # of dice whose results are tried one by one


def face_term(face: Face) -> Term:
    return Term("face", (face.number, *face.symbols))


def faces_term(faces: Iterable[Face]) -> Term:
    return Term("faces", tuple(map(face_term, sorted(set(faces)))))


def rerolled(program: Program, value: Value, effect: Effect, argument: Argument | None) -> Term:
    """Describe what an effect rolls again, as far as that is the same in every situation."""
    assert effect.reroll
    condition = program.tree(effect.reroll)
    if isinstance(condition, Literal):
        return Term("any_result")
    if any(isinstance(node, FaceRef) for node in condition.walk()):
        found = _faces(program, value, condition, argument)
    else:
        found = _results(program, value, condition, argument)
    if found:
        return found
    if isinstance(condition, Unary) and condition.op == "not":
        return Term("failures")
    if isinstance(condition, Binary) and condition.op in COMPARISONS and _is_the_roll(condition.left, value):
        if isinstance(condition.right, ParamRef):
            return Term("showing", (condition.op, parameter_term(program, condition.right)))
        if condition.op == "<":
            return Term("failures")
    return Term("some_results")


def counted(each: Node, amount: Callable[[Node], Formula | None], holds: Callable[[Node], object]) -> Term:
    """Describe the second argument of `count`. `holds` gives a test's truth, where that is the same for every die."""
    if isinstance(each, FaceRef) and not each.symbol:
        return Term("pips")
    if isinstance(each, Binary) and each.op in COMPARISONS and isinstance(each.left, FaceRef) and not each.left.symbol:
        limit = None if _reads_faces(each.right) else amount(each.right)
        return Term("scores") if limit is None else Term("showing", (each.op, limit))
    symbols, waiting = [], [each]
    while waiting:
        node = waiting.pop()
        if isinstance(node, FaceRef) and node.symbol:
            symbols.append(node.symbol)
        elif isinstance(node, Binary) and node.op == "+":
            waiting += (node.right, node.left)
        elif isinstance(node, Conditional) and not _reads_faces(node.test):
            test = holds(node.test)
            waiting += (
                [node.then if test else node.otherwise] if isinstance(test, bool) else [node.otherwise, node.then]
            )
        elif not (isinstance(node, Literal) and node.value == 0):
            return Term("scores")
    return Term("symbols", tuple(dict.fromkeys(symbols))) if symbols else Term("scores")


def parameter_term(program: Program, node: ParamRef) -> Term:
    """Return what a parameter prints as outside any holder of its rule: X, or Y or Z for a later one."""
    params = next(rule.params for rule in program.game.rules.values() if node.param in rule.params)
    return letter_term(params.index(node.param))


def letter_term(index: int) -> Term:
    return Term("X", (index,) if index else ())


def _reads_faces(node: Node) -> bool:
    return any(isinstance(part, FaceRef) for part in node.walk())


def _is_the_roll(node: Node, value: Value) -> bool:
    return (isinstance(node, FaceRef) and not node.symbol) or (isinstance(node, ValueRef) and node.id == value.id)


def _faces(program: Program, value: Value, condition: Node, argument: Argument | None) -> Term | None:
    """Return the faces of a pool for which a condition holds whatever the situation."""
    every: set[Face] = set()
    for node in reachable(program, [program.tree(node) for node in value.expressions]):
        die = node.arguments[1] if isinstance(node, Call) and node.name == "pool" else None
        if isinstance(node, DieRef):
            every.update(face for face, _ in program.game.dice[node.id].handful.faces)
        elif isinstance(die, Roll) and die.dice.keep is None and not die.dice.explodes:
            every.update(map(Face, results_of(die.dice)))
    faces = [face for face in sorted(every) if _always(program, Situation(), Frame(face=face), condition, argument)]
    if faces and not any(face.symbols for face in every):
        return Term("results", (*(f.number for f in faces), Term("every", tuple(f.number for f in sorted(every)))))
    return faces_term(faces) if faces else None


def _results(program: Program, value: Value, condition: Node, argument: Argument | None) -> Term | None:
    """Return the results of a plain roll for which a condition holds, if it reads nothing else that may vary."""
    body = program.tree(value.expressions[0]) if len(value.expressions) == 1 else None
    if not isinstance(body, Roll) or body.dice.explodes or body.dice.keep is not None:
        return None
    if any(effect.operation not in ("reroll", "") for effect in program.effects.get(value.id, ())):
        return None
    for node in condition.walk():
        if isinstance(node, FactRef | Stat | Has | Roll) or (isinstance(node, ValueRef) and node.id != value.id):
            return None
    every = results_of(body.dice)
    situations = ((result, Situation({value.id: result})) for result in every[:_MOST_RESULTS])
    found = [result for result, one in situations if _always(program, one, Frame(), condition, argument)]
    return Term("results", (*found, Term("every", tuple(every)))) if found and len(every) <= _MOST_RESULTS else None


def _always(program: Program, situation: Situation, frame: Frame, condition: Node, argument: Argument | None) -> bool:
    """Return whether a condition holds without reading anything more of the situation."""
    question = Question(program, situation)
    with suppress(Problem, Skipped, Unfilled):
        work = partial(question.within, frame, partial(question.evaluate, condition, argument))
        return question.run(work, condition) is True and not question.consulted
    return False
