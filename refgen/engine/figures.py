"""Fills an evaluated expression in with its figures, and keeps only the parts that made its result. No language.

An amount becomes a formula. Beside operators and dice, it may hold these terms:

| op | parts |
|---|---|
| `fact`, `value`, `lookup` | An id and, unless it depends on dice, the outcome |
| `any` | None. In a calculator it stands for the outcome of a `fact` or `value`, above 0, that the browser looks up |
| `stat` | The role, the stat, and its outcome or dice |
| `percent` | A number that was written as a percentage |
| `rolled` | The outcome, and for each roll a `throw` of its dice and their faces, a pool's `faces`, or a `total` |
| `pool`, `count`, `highest`, `lowest`, `slain` | Their arguments, with what is counted as `descriptions` gives it |
| `read` | The outcome of one of the last four, and that term |
| `shown` | Those same rolls, where they have no one outcome |
| `mean` | The outcome, and what it is the average of |
| `because` | An outcome, and the grounds or the `row`s that chose it |
| `at_least`, `at_most` | An amount, and the limit that it broke |

A truth becomes a list of grounds: a `fact`, a `stat`, a `has`, or a `compared` of a relation, two amounts and whether
it is settled.
"""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import suppress
from enum import IntEnum

from refgen.analysis import FactRef, Has, HasNamed, ParamRef, Sum, ValueRef
from refgen.analysis.graph import reachable
from refgen.diagnostics import Problem
from refgen.engine.descriptions import counted, face_term
from refgen.engine.faults import Skipped
from refgen.engine.formulas import argument_formula, formula
from refgen.engine.holdings import Argument
from refgen.engine.odds import Result, weights_of
from refgen.engine.recording import Recording
from refgen.engine.terms import Formula, Term, has_condition
from refgen.engine.trace import Throw
from refgen.engine.traits import echoes, is_anonymous, is_constant, is_literal, only_tests_roles, rolls_dice
from refgen.expressions import Dice, Key, Outcome, Pool, magnitude
from refgen.expressions.syntax import Binary, Call, Cell, Conditional, Literal, Member, Node, Roll, Stat, Unary
from refgen.model import Table, Value

ANY = Term("any")
_ARITHMETIC = frozenset({
    "+", "-", "*", "/", "min", "max", "round_up", "round_down", "repeat", "at_least", "at_most", "pool", "count",
    "highest", "lowest", "slain", "sum",
})  # fmt: skip
_OPPOSITES = {"<": ">=", "<=": ">", ">": "<=", ">=": "<", "==": "!=", "!=": "=="}


class Interest(IntEnum):
    """When a value that was read gets a line of its own."""

    RULED = 0  # if a rule changed it or its dice are given
    WORKED = 1  # if it has any working
    STATED = 2  # always, since it is itself the reason


# A value's id, or what stands for a condition that is explained elsewhere.
Source = Hashable


class Figures:
    """Explains expressions from a question's record.

    It gathers the `grounds` of truths, each a term or a source of further grounds, and the sources that it `reads`.
    """

    def __init__(self, question: Recording, argument: Argument | None = None, throws: Sequence[Throw] = ()):
        assert question.record
        self.question, self.program, self.record = question, question.program, question.record
        self.argument, self.throws = argument, throws
        self.grounds: list[Term | Source] = []
        self.reads: list[tuple[Source, int]] = []

    def explain(self, node: Node) -> Formula | None:
        """Return an amount's figures. For a truth, add its grounds."""
        if isinstance(node, Conditional):
            return self._conditional(node, is_whole=True)
        if self._is_truth(node):
            self.ground(node)
            return None
        return self.amount(node)

    def follow(self, node: Node, interest: Interest) -> None:
        """Note the values that decided an expression, and nothing else of it."""
        inner = Figures(self.question, self.argument, self.throws)
        inner.explain(node)
        self.reads += [(source, min(own, int(interest))) for source, own in inner.reads]

    def table(self, value: Value, keys: Sequence[Key]) -> Formula | None:
        """Explain a value by the row of its table that these keys select."""
        body, path = value.body, list[int]()
        for key in keys:
            assert isinstance(body, Table)
            path.append(next(n for n, (other, _) in enumerate(body.rows) if other is key))
            body = body.rows[path[-1]][1]
        assert isinstance(body, Node)
        cell, levels = self.program.tree(body), [self.program.tree(by) for by in value.by[: len(path)]]
        outcome = self._outcome(cell)
        if outcome is None or not is_constant(self.program, cell):
            for by in levels:
                self.follow(by, Interest.RULED)
            return self.explain(cell)
        rows, only_variants = [], all(is_constant(self.program, by) for by in levels)
        for depth, by in enumerate(levels):
            if self._is_truth(by) and not isinstance(by, FactRef | ValueRef):
                self.ground(by)
            elif only_variants or not is_constant(self.program, by):
                key_figures = self.amount(by)
                rows.append(Term("row", (value.id, "" if key_figures is None else key_figures, *path[: depth + 1])))
        return Term("because", (outcome, *rows))

    def amount(self, node: Node) -> Formula | None:
        """Return the figures of a number, a length or a choice; None if there is nothing to show."""
        outcome = self._outcome(node)
        if not self._was_read(node):
            return None
        found = self._amount(node, outcome)
        return outcome if found is None else found

    def _amount(self, node: Node, outcome: Outcome | None) -> Formula | None:
        known = () if outcome is None or isinstance(outcome, Pool) else (outcome,)
        if isinstance(outcome, Pool) and (rolled := self._rolled(node, outcome)):
            return rolled
        match node:
            case Literal():
                return Term("percent", known) if node.form == "percent" else outcome
            case FactRef():
                return Term("fact", (node.id, *known) if self.question.knows_exactly(node.id) else (node.id,))
            case ValueRef():
                if isinstance(outcome, Pool):  # its dice are what the reader counts
                    self.reads.append((node.id, int(Interest.STATED)))
                elif not is_constant(self.program, node):
                    self.reads.append((node.id, int(Interest.WORKED)))
                elif not self.program.game.values[node.id].titled:
                    return outcome
                return Term("value", (node.id, *known))
            case Cell():
                for key in node.keys:
                    self.follow(key, Interest.RULED)
                dice = self._dice(node) if outcome is None else None
                return dice or self._rolled(node, outcome) or Term("lookup", (node.table, *known))
            case Roll():
                return self._rolled(node, outcome) or node.dice
            case Stat():
                shown = self._dice(node) if outcome is None else outcome
                named = None if shown is None else Term("stat", (node.role, node.stat, shown))
                return self._rolled(node, outcome) or named
            case ParamRef() if self.argument:
                return self._rolled(node, outcome) or argument_formula(self.question, self.argument.of(node.param))
            case Sum():  # its parts were worked out in other situations than this one
                each = (node.each.id,) if isinstance(node.each, ValueRef) else ()
                return self._rolled(node, outcome) or Term("sum", (node.role, *each))
            case Call(name="count" | "highest" | "lowest" | "slain") if outcome is not None:
                return _term("read", outcome, self._call(node, outcome))
            case Conditional():
                return self._conditional(node, is_whole=False)
            case Binary(op="+" | "-" | "*" | "/") | Unary(op="+" | "-" | "cm" | "in") if is_literal(node):
                return outcome
            case Binary(op="+" | "-"):
                return self._sum(node)
            case Binary(op="*" | "/"):
                return self._product(node)
            case Unary(op="-"):
                return _term("-", self.amount(node.operand))
            case Unary(op="+" | "cm" | "in"):
                inner = self.amount(node.operand)
                return inner if isinstance(inner, Dice | Term) else outcome
            case Call():
                return self._call(node, outcome)
        for part in node.children():
            self.follow(part, Interest.WORKED)
        return self._rolled(node, outcome)

    def _sum(self, node: Binary) -> Formula | None:
        if self._is(node.right, 0):
            left = self.amount(node.left)
            self.follow(node.right, Interest.RULED)
            return left
        if self._is(node.left, 0):
            self.follow(node.left, Interest.RULED)
            return self.amount(node.right) if node.op == "+" else _term("-", self.amount(node.right))
        return _term(node.op, self.amount(node.left), self.amount(node.right))

    def _product(self, node: Binary) -> Formula | None:
        sides = [(node.left, node.right)]
        if node.op == "*":
            sides.append((node.right, node.left))
        for kept, other in sides:
            if self._is(kept, 0):
                return self.amount(kept)
            if self._is(other, 1):
                found = self.amount(kept)
                self.follow(other, Interest.RULED)
                return found
        return _term(node.op, self.amount(node.left), self.amount(node.right))

    def _conditional(self, node: Conditional, is_whole: bool) -> Formula | None:
        """Explain the branch that was taken or, where that is a fixed figure, why it was taken."""
        test = self._outcome(node.test)
        if test is None:
            for part in node.children():
                self.follow(part, Interest.WORKED)
            return self._rolled(node, self._outcome(node))
        taken = node.then if test else node.otherwise
        outcome = self._outcome(taken)
        if outcome is None or not is_constant(self.program, taken):
            found = self.explain(taken) if is_whole else self.amount(taken)
            self.follow(node.test, Interest.RULED)
            return found
        if test and not is_whole and isinstance(node.test, FactRef | ValueRef | Has):
            self.follow(node.test, Interest.RULED)
            return Term("because", (outcome, self._named_truth(node.test, True)))
        if test or not isinstance(node.test, FactRef):
            self.ground(node.test)
        return outcome

    def _call(self, node: Call, outcome: Outcome | None) -> Formula | None:
        first = node.arguments[0]
        if node.name in ("min", "max"):
            return self._extreme(node, outcome)
        if node.name in ("round_up", "round_down"):
            inner = self.amount(first)
            return inner if outcome is not None and self._outcome(first) == outcome else _term(node.name, inner)
        if node.name == "chance":
            self.ground(first)
            return None if outcome is None else Term("percent", (outcome,))
        if node.name == "mean" and not self._is_truth(first):
            inner = self.amount(first)
            return inner if self._outcome(first) is not None else _term("mean", outcome, inner)
        if node.name == "count":
            return _term("count", self.amount(first), counted(node.arguments[1], self._with_total, self._outcome))
        if node.name in ("highest", "lowest", "pool"):
            return _term(node.name, *map(self.amount, node.arguments))
        rolled = self._rolled(node, outcome)
        if node.name == "slain":
            hits, damage, wounds = node.arguments
            throws = self._rolled(damage, outcome)
            dealt = Term("shown", throws.parts[1:]) if throws else self.amount(damage)
            return _term("slain", self.amount(hits), dealt, self.amount(wounds))
        if node.name == "repeat" and not rolled and not self._is_truth(each := node.arguments[1]):
            if self._is(first, 0) or self._is(each, 1):
                return self.amount(first)
            if self._is(first, 1):
                return self.amount(each)
            return _term("repeat" if self._outcome(each) is None else "*", self.amount(first), self.amount(each))
        for part in node.arguments:
            self.follow(part, Interest.WORKED)
        return rolled

    def _extreme(self, node: Call, outcome: Outcome | None) -> Formula | None:
        """Explain `min` or `max`. A limit shows only if it is broken, and an amount that lost only if it was rolled."""
        free = [part for part in node.arguments if not is_constant(self.program, part)]
        limits = [part for part in node.arguments if part not in free]
        unknown = [part for part in node.arguments if self._outcome(part) is None]
        if outcome is None and len(unknown) == 1 and self._result(unknown[0]) == self._result(node):
            return self.amount(unknown[0])
        if len(free) != 1 or len(limits) != 1:
            winner = next((part for part in node.arguments if self._outcome(part) == outcome), None)
            if outcome is None or winner is None or any(rolls_dice(self.program, part) for part in free):
                return _term(node.name, *map(self.amount, node.arguments))
            return self.amount(winner)
        inner = self.amount(free[0])
        if outcome is not None and outcome == self._outcome(free[0]):
            return inner
        return _term("at_least" if node.name == "max" else "at_most", inner, self.amount(limits[0]))

    def _rolled(self, node: Node, outcome: Outcome | None) -> Term | None:
        """Return the dice that are given for a node, if any."""
        if outcome is None or not (self.throws or self.record.totals):
            return None
        nodes = node.walk()
        if isinstance(node, Stat | ParamRef | Cell):  # their dice are written elsewhere
            nodes = reachable(self.program, [node], lambda one: list(self._stands_for(one)))
        thrown = [throw_term(throw) for throw in standing(self.throws) if throw.node in nodes]
        totals = ((one, total) for one, total in self.record.totals.items() if one in nodes)
        thrown += [Term("total", (one.dice, total)) for one, total in totals if isinstance(one, Roll)]
        return Term("rolled", (outcome, *thrown)) if thrown else None

    def _stands_for(self, node: Node) -> Iterator[Node]:
        """Yield the expressions of a stat or a parameter."""
        if isinstance(node, Stat) and (node, self.argument) in self.record.results:
            if (stat := self.question.stat(node)).expression:
                yield self.program.stat_tree(stat)
        elif isinstance(node, ParamRef):
            waiting = [self.argument]
            while waiting:
                if argument := waiting.pop():
                    waiting += [argument.outer, *argument.parts]
                    yield from filter(None, [argument.node])

    def _dice(self, node: Node) -> Formula | None:
        with suppress(Problem, Skipped):
            found = formula(self.question, node, self.argument)
            return None if has_condition(found) else found
        return None

    def ground(self, node: Node, lack_counts: bool = False) -> None:
        """Add what decided a truth. That a rule is not held is worth saying only where the `lack_counts`."""
        if not self._was_read(node) or is_constant(self.program, node):
            return
        outcome = self._outcome(node)
        if (source := self.question.summarised(node)) is not None:
            self._defer(source)
            return
        match node:
            case Binary(op="and" | "or"):
                decisive = node.op == "or"
                deciders = [part for part in node.children() if self._outcome(part) is decisive]
                is_tangled = all(self._outcome(part) is None for part in node.children())
                for part in deciders[:1] or node.children():
                    if is_tangled:  # as a list, two tests of unrolled dice would not say how they combine
                        self.follow(part, Interest.WORKED)
                    elif outcome is not None or self._outcome(part) is None:
                        self.ground(part, lack_counts=bool(deciders))
                    else:
                        self.follow(part, Interest.RULED)
            case Unary(op="not"):
                self.ground(node.operand)
            case Binary():
                self._comparison(node, outcome)
            case Member():
                self._choice(node.item)
            case Conditional():
                self._conditional(node, is_whole=True)
            case ValueRef():
                self._value_ground(node, outcome)
            case HasNamed():
                if (outcome or lack_counts) and self.argument:
                    rule = str(self.argument.of(node.rule.param).result)
                    self.grounds.append(Term("has", (node.role, rule, bool(outcome))))
            case Sum():
                return
            case FactRef() | Has():
                if outcome or lack_counts or isinstance(node, FactRef):
                    self.grounds.append(self._named_truth(node, bool(outcome)))
            case _:
                for part in node.children():
                    self.follow(part, Interest.WORKED)

    def _defer(self, source: Source) -> None:
        self.grounds.append(source)
        self.reads.append((source, int(Interest.STATED)))

    def _value_ground(self, node: ValueRef, outcome: Outcome | None) -> None:
        if is_anonymous(self.program, self.program.game.values[node.id]):
            self._defer(node.id)
        elif node in echoes(self.program):
            return
        elif outcome is None:
            self.reads.append((node.id, int(Interest.WORKED)))
        elif outcome or not only_tests_roles(self.program, node.id):
            self.reads.append((node.id, int(Interest.STATED)))

    def _named_truth(self, node: FactRef | ValueRef | Has, holds: bool) -> Term:
        if isinstance(node, Has):
            return Term("has", (node.role, node.rule, holds))
        return Term("fact" if isinstance(node, FactRef) else "value", (node.id, holds))

    def _comparison(self, node: Binary, outcome: Outcome | None) -> None:
        sides = [part for part in node.children() if not is_constant(self.program, part)]
        is_word = any(isinstance(self._outcome(part), str | bool) for part in node.children())
        if is_word or (len(sides) == 1 and outcome is not None and self._is_plain_test(node, sides[0])):
            for side in sides:
                self._choice(side)
            return
        left, right = (self._with_total(part) for part in node.children())
        if left is not None and right is not None:
            relation = _OPPOSITES[node.op] if outcome is False else node.op
            self.grounds.append(Term("compared", (relation, left, right, outcome is not None)))

    def _is_plain_test(self, node: Binary, side: Node) -> bool:
        """Return whether a comparison only asks if there is any of something, or if it is exactly a written figure."""
        other = node.right if side is node.left else node.left
        is_known = isinstance(side, ValueRef) or (isinstance(side, FactRef) and self.question.knows_exactly(side.id))
        return is_known and isinstance(other, Literal) and (self._is(other, 0) or node.op in ("==", "!="))

    def _with_total(self, node: Node) -> Formula | None:
        figures, outcome = self.amount(node), self._outcome(node)
        return (
            Term("=", (figures, outcome))
            if figures is not None and outcome is not None and is_sum(figures)
            else figures
        )

    def _choice(self, node: Node) -> None:
        """Add as a ground what a fact, a stat or a value is."""
        if isinstance(node, ValueRef) and node.id in self.question.situation.facts:
            self.grounds.append(Term("value", (node.id, self.question.situation.facts[node.id])))
        elif isinstance(node, ValueRef):
            self.reads.append((node.id, int(Interest.WORKED if self._outcome(node) is None else Interest.STATED)))
        elif self._is_truth(node):
            self.ground(node)
        elif isinstance(found := self.amount(node), Term) and found.op in ("fact", "stat", "rolled"):
            self.grounds.append(found)

    def _outcome(self, node: Node) -> Outcome | None:
        return self.record.outcome(node, self.argument)

    def _result(self, node: Node) -> Result | None:
        return self.record.results.get((node, self.argument))

    def _was_read(self, node: Node) -> bool:
        return isinstance(node, Literal) or (node, self.argument) in self.record.results

    def _is(self, node: Node, number: int) -> bool:
        outcome = self._outcome(node)
        if isinstance(outcome, Pool):
            return not number and not outcome.handfuls
        return outcome is not None and not isinstance(outcome, bool | str) and magnitude(outcome) == number

    def _is_truth(self, node: Node) -> bool:
        result = node.value if isinstance(node, Literal) else self.record.results.get((node, self.argument), 0)
        return isinstance(next(iter(weights_of(result))), bool)


def _term(op: str, *parts: Formula | None) -> Term | None:
    known = tuple(part for part in parts if part is not None)
    return Term(op, known) if len(known) == len(parts) else None


def throw_term(throw: Throw) -> Term:
    if not isinstance(throw.node, Roll) or throw.faces:
        return Term("faces", tuple(map(face_term, throw.faces)))
    return Term("throw", (throw.node.dice, *(Term("die", faces) for faces in throw.dice)))


def standing(throws: Sequence[Throw]) -> list[Throw]:
    """Return the throws of a value, less those that a second roll of the whole value has replaced."""
    again = [throw for throw in throws if throw.again and not throw.replaced]
    return again or [throw for throw in throws if not throw.again]


def is_sum(figures: Formula | None) -> bool:
    """Return whether figures hold arithmetic, and so lead to a result that they do not yet show."""
    if not isinstance(figures, Term):
        return False
    if figures.op == "-" and len(figures.parts) == 1:
        return is_sum(figures.parts[0])
    return figures.op in _ARITHMETIC


def generalised(figures: Formula, can_look_up: Callable[[str, str], bool]) -> Formula:
    """Return a sum or a comparison with `any` for the figures that can be looked up, so that situations share it."""

    def general(part: Formula) -> Formula:
        if not isinstance(part, Term):
            return part
        if part.op in ("fact", "value") and len(part.parts) == 2:
            id_, outcome = part.parts
            is_positive = not isinstance(outcome, bool | str | Dice | Term) and magnitude(outcome) > 0
            return Term(part.op, (id_, ANY)) if is_positive and can_look_up(part.op, str(id_)) else part
        if part.op in ("repeat", "pool"):  # their words go by the number
            return Term(part.op, (part.parts[0], general(part.parts[1])))
        return part if part.op == "because" else Term(part.op, tuple(map(general, part.parts)))

    is_general = is_sum(figures) or (isinstance(figures, Term) and figures.op == "compared")
    return general(figures) if is_general else figures
