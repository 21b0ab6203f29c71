"""Types and units, checked on every branch that one variant of the game can reach."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace

from refgen.analysis.graph import cells_for, edges, expressions_of
from refgen.analysis.program import Program
from refgen.analysis.references import FactRef, Has, ParamRef, Present, ValueRef
from refgen.diagnostics import Diagnostic, Problem, listing
from refgen.expressions import Length, Outcome, arithmetic, magnitude, unit_of
from refgen.expressions.arithmetic import Fault
from refgen.expressions.syntax import Binary, Call, Cell, Conditional, Literal, Member, Node, Roll, Stat, Unary
from refgen.model import OPERATIONS, Fact, Param, Table, Value


@dataclass(frozen=True, slots=True)
class Type:
    """`kind` is `number`, `length`, `yes_no`, `choice`, or `any` where only a question can tell.

    `fixed` is the outcome, if the variant alone decides it.
    """

    kind: str
    unit: str | None = None
    whole: bool = False
    choices: tuple[str, ...] = ()
    fixed: Outcome | None = None

    def sample(self, unit: str | None = None) -> Outcome:
        if self.kind == "length":
            return Length(1, self.unit or unit or "cm")
        return {"yes_no": True, "choice": "choice"}.get(self.kind, 1)  # type: ignore[return-value]


ANY, TRUTH, NUMBER, WHOLE = Type("any"), Type("yes_no"), Type("number"), Type("number", whole=True)


def type_of(outcome: Outcome) -> Type:
    if isinstance(outcome, bool):
        return Type("yes_no", fixed=outcome)
    if isinstance(outcome, str):
        return Type("choice", choices=(outcome,), fixed=outcome)
    whole = magnitude(outcome).denominator == 1
    return Type("length" if unit_of(outcome) else "number", unit_of(outcome), whole, fixed=outcome)


def _disjoint(one: tuple[str, ...], other: tuple[str, ...]) -> bool:
    short, long = sorted((one, other), key=len)
    return set(short).isdisjoint(long)


class Typer:
    def __init__(self, program: Program, variant: Mapping[str, Outcome]):
        self.program, self.game, self.variant = program, program.game, variant
        # Facts, values and table cells, filled in dependency order.
        self.known: dict[str | Node, Type] = {}
        self._stats: dict[str, Type] = {}
        self._varying: set[str | Node] = set()

    def check(self, node: Node | None, problems: list[Diagnostic], wanted: Type = ANY) -> Type:
        """The type of one of the game's expressions. If it is wrong, that is reported and it loses its bound tree."""
        if node is None:
            return ANY
        try:
            found = self.infer(self.program.tree(node))
            self.join(wanted, found, node)
            if wanted.choices and found.choices and not set(found.choices) <= set(wanted.choices):
                strays = listing(choice for choice in found.choices if choice not in wanted.choices)
                hint = f"the choices here are {listing(wanted.choices)}"
                raise Problem("wrong-choice", f"this can come to {strays}, from another list", node.place, hint)
            return found
        except Problem as problem:
            problems.append(problem.diagnostic)
            self.program.bound.pop(node, None)
            return ANY

    def domain(self, entry: Fact | Param) -> Type:
        if entry.type == "length":
            units = [unit_of(n.value) for n in (entry.default, entry.min, entry.max) if isinstance(n, Literal)]
            return Type("length", None if self.variant else next(filter(None, units), None))
        kinds = {
            "yes_no": TRUTH,
            "number": WHOLE,
            "dice": WHOLE,
            "choice": Type("choice", choices=tuple(entry.choices)),
        }
        return kinds.get(entry.type, ANY)

    def learn(self, vertex: str | Node, problems: list[Diagnostic]) -> None:
        if vertex in self.variant or any(
            map(self.varies, expressions_of(self.program, vertex) if self.variant else ())
        ):
            self._varying.add(vertex)
        if isinstance(vertex, Node):
            self.known[vertex] = self.check(vertex, problems)
        elif fact := self.game.facts.get(vertex):
            self.known[vertex] = replace(self.domain(fact), fixed=self.variant.get(vertex))
            self.check(fact.default, problems, self.domain(fact))
        elif vertex not in self.program.unsound:
            self.known[vertex] = self._value(self.game.values[vertex], problems)

    def _value(self, value: Value, problems: list[Diagnostic]) -> Type:
        declared = Type("choice", choices=tuple(value.choices)) if value.choices else ANY
        kinds = [self.check(by, problems) for by in value.by]
        keys = [
            kind.fixed if self.varies(self.program.tree(by)) else None for kind, by in zip(kinds, value.by, strict=True)
        ]
        found: Type | None = None
        for cell in cells_for(value.body, keys) if isinstance(value.body, Table) else [value.body]:
            one = self.check(cell, problems, declared if value.choices else replace(found or ANY, choices=()))
            found = self.join(found, one, cell) if found else one
        found = replace(declared, fixed=found and found.fixed) if value.choices else found or ANY  # type: ignore[arg-type]
        for effect in self.program.effects.get(value.id, ()):
            never = self.check(effect.when, problems, TRUTH).fixed is False
            if not effect.operand or (never and effect.when and self.varies(self.program.tree(effect.when))):
                continue
            amount = self.check(effect.operand, problems, NUMBER if OPERATIONS[effect.operation].plain_number else ANY)
            try:
                if effect.operation == "set":
                    self.check(effect.operand, problems, found)
                    found = replace(found, whole=found.whole and amount.whole, fixed=None)
                else:
                    found = self._binary(effect.operator, replace(found, fixed=None), amount)
            except Fault as fault:
                fault.message = f"`{effect.operation}` cannot apply to `{value.id}`: {fault.message}"
                problems.append(fault.at(effect.operand.place).diagnostic)
                self.program.bound.pop(effect.operand, None)
        return found

    def join(self, one: Type, other: Type, at: Node) -> Type:
        """The type of something that is either."""
        if "any" in (one.kind, other.kind):
            return ANY
        if one.kind != other.kind or (one.unit and other.unit and one.unit != other.unit):
            measures = {one.kind, other.kind} <= {"number", "length"}
            needed, found = arithmetic.describe(one.sample()), arithmetic.describe(other.sample())
            hint = "use one unit throughout; figure scales belong in a fact with `variant: true`"
            if not measures:
                hint = (
                    "compare it with something, as in `x > 0`"
                    if one == TRUTH
                    else "give the same kind of result throughout"
                )
            message = f"{needed} is needed here, but this is {found}"
            raise Problem("mixed-units" if measures else "wrong-type", message, at.place, hint)
        choices = tuple(dict.fromkeys(one.choices + other.choices))
        return Type(one.kind, one.unit or other.unit, one.whole and other.whole, choices)

    def infer(self, node: Node) -> Type:
        """The type of a bound tree. Raises a Problem."""
        try:
            return self._infer(node)
        except Fault as fault:
            raise fault.at(node.place) from None

    def _infer(self, node: Node) -> Type:
        match node:
            case Literal():
                return type_of(node.value)
            case Roll():
                return WHOLE
            case FactRef() | ValueRef():
                return self.known.get(node.id, ANY)
            case ParamRef():
                return self.domain(node.param)
            case Stat():
                return self._stat(node.stat)
            case Present() | Has():
                return TRUTH
            case Unary():
                return self._unary(node.op, self.infer(node.operand))
            case Binary(op="and" | "or"):
                decisive = node.op == "or"
                if (left := self._truth(node.left)) is decisive:
                    self._check_unread(node.left, node.right, TRUTH)
                    return type_of(decisive)
                if (right := self._truth(node.right)) is decisive:
                    return type_of(decisive)
                return TRUTH if left is None or right is None else type_of(right)
            case Binary():
                return self._binary(node.op, self.infer(node.left), self.infer(node.right))
            case Member():
                item = self.infer(node.item)
                tests = [self._binary("==", item, self.infer(option)).fixed for option in node.options]
                return TRUTH if None in tests else type_of(any(tests))
            case Conditional():
                test = self._truth(node.test)
                if test is not None:
                    found = self.infer(node.then if test else node.otherwise)
                    self._check_unread(node.test, node.otherwise if test else node.then, found)
                    return found
                return self.join(self.infer(node.then), self.infer(node.otherwise), node.otherwise)
            case Call():
                return self._call(node)
            case Cell():
                return self._cell(node)
        return ANY

    def varies(self, tree: Node) -> bool:
        """Whether a bound tree may come out otherwise in another variant."""
        return bool(self.variant) and any(vertex in self._varying for vertex, _ in edges(self.program, [tree]))

    def _check_unread(self, test: Node, branch: Node, wanted: Type) -> None:
        """A branch that `test` rules out is checked all the same, unless it is there for another variant."""
        if not self.varies(test):
            try:
                self.join(wanted, self.infer(branch), branch)
            except Problem as problem:
                if problem.diagnostic.code not in ("division-by-zero", "table-gap"):  # what `test` guards against
                    raise

    def _truth(self, node: Node) -> bool | None:
        found = self.infer(node)
        self.join(TRUTH, found, node)
        return found.fixed if isinstance(found.fixed, bool) else None

    def _unary(self, op: str, operand: Type) -> Type:
        if operand.kind == "any":
            return TRUTH if op == "not" else Type("length", op) if op in ("cm", "in") else ANY
        if operand.fixed is not None:
            return type_of(arithmetic.unary(op, operand.fixed))
        result = type_of(arithmetic.unary(op, operand.sample()))
        unit = op if op in ("cm", "in") else operand.unit
        return Type(result.kind, unit, operand.whole or op.startswith("round"))

    def _binary(self, op: str, left: Type, right: Type) -> Type:
        if left.choices and right.choices and op in ("==", "!=") and _disjoint(left.choices, right.choices):
            hint = f"one side is among {listing(left.choices)}, the other among {listing(right.choices)}"
            if len(left.choices) > 1 or len(right.choices) > 1:
                raise Fault("wrong-choice", "these two lists of choices have none in common", hint)
        if "any" in (left.kind, right.kind):
            known = right if left.kind == "any" else left
            if op not in ("==", "!="):
                arithmetic.amount_of(known.sample())
            return TRUTH if op[0] in "=!<>" else ANY if op in "*/" else Type(known.kind, known.unit)
        if left.fixed is not None and right.fixed is not None:
            return type_of(arithmetic.binary(op, left.fixed, right.fixed))
        one, other = (
            0 if a.fixed == 0 and a.kind == "number" else a.sample(b.unit) for a, b in ((left, right), (right, left))
        )
        result = type_of(arithmetic.binary(op, one, other))
        unit = (left.unit or right.unit) if result.kind == "length" else None
        return Type(result.kind, unit, left.whole and right.whole and op != "/")

    def _call(self, node: Call) -> Type:
        first, *rest = map(self.infer, node.arguments)
        if node.name in ("min", "max"):
            for other in rest or [first]:
                first = self._binary(node.name, first, other)
            return first
        if node.name == "chance":
            self.join(TRUTH, first, node.arguments[0])
            return NUMBER
        if node.name in ("mean", "repeat"):
            if rest:
                self.join(NUMBER, first, node.arguments[0])
            counted = rest[0] if rest else first
            summed = WHOLE if counted.kind == "yes_no" else self._unary("+", counted)
            return Type(summed.kind, summed.unit, summed.whole and node.name == "repeat")
        return self._unary(node.name, first)

    def _cell(self, node: Cell) -> Type:
        value = self.game.values[node.table]
        keys = [self.infer(key) for key in node.keys]
        if not isinstance(value.body, Table):
            return ANY
        for key, at, by in zip(keys, node.keys, value.by, strict=True):
            if isinstance(source := self.program.tree(by), FactRef):
                self._binary("==", self.join(self.domain(self.game.facts[source.id]), key, at), key)
        cells = cells_for(value.body, [key.fixed for key in keys])
        if not cells:
            raise Fault(
                "table-gap", f"`{value.id}` has no such row", "use one of the table's keys, or add an `else` row"
            )
        found = self._either([self.known.get(cell, ANY) for cell in cells], node)
        return replace(found, choices=tuple(value.choices)) if value.choices else found

    def _either(self, types: Iterable[Type], at: Node) -> Type:
        first, *rest = types
        for other in rest:
            first = self.join(first, other, at)
        return first

    def _stat(self, stat: str) -> Type:
        """What all the profiles with this stat agree on, if they do."""
        if stat not in self._stats:
            written = [p.stats[stat].expression for p in self.program.all_profiles if stat in p.stats]
            units = {
                unit_of(n.value) if isinstance(n, Literal) else None if isinstance(n, Roll) else "?" for n in written
            }
            whole = all(not isinstance(n, Literal) or type_of(n.value).whole for n in written)
            self._stats[stat] = ANY
            if units == {None}:
                self._stats[stat] = Type("number", whole=whole)
            elif len(units) == 1 and "?" not in units and not self.variant:
                self._stats[stat] = Type("length", units.pop())
        return self._stats[stat]
