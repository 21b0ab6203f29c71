"""The reasons for an answer: a line for each value that it passed through."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from refgen.analysis import ValueRef
from refgen.diagnostics import Problem
from refgen.engine import Formula, Odds, Question, Reason, Skipped, Step, Term, formula
from refgen.engine.inputs import RuleInput, SpecialEffects
from refgen.expressions import Dice, plain
from refgen.expressions.syntax import Binary, Conditional, Literal, Member, Node, Unary
from refgen.model import Table
from refgen.wording.phrases import effect_amount, effect_label, phrase
from refgen.wording.reasons import formula_words, on_some_rolls, rows_read, starting_expression
from refgen.wording.texts import Wording


@dataclass(frozen=True)
class Cause:
    """One effect in an answer. `ignored_by` is the id of the rule that kept it from counting."""

    rule: str
    operation: str
    amount: str | None
    ignored_by: str | None
    text: str


@dataclass(frozen=True)
class Line:
    """How one value came out, in words.

    `depth` is how far below the question this value was read. `start` words its own expression or table row.
    """

    value: str
    name: str
    titled: bool
    result: str
    depth: int
    start: str
    causes: tuple[Cause, ...]

    @property
    def reasons(self) -> list[str]:
        return [*filter(None, [self.start]), *(cause.text for cause in self.causes if not cause.ignored_by)]

    @property
    def ignored(self) -> list[str]:
        return [cause.text for cause in self.causes if cause.ignored_by]


def explain(wording: Wording, asked: Question, tree: Node) -> list[Line]:
    """Why `tree` comes out as it does in the situation of `asked`: each value before those that it reads."""
    question, spare = (Question(asked.program, asked.situation, tracing=True) for _ in range(2))
    question.answer(tree)
    lines, seen = [], set()
    waiting = [(node.id, 0) for node in reversed(tree.walk()) if isinstance(node, ValueRef)]
    while waiting:
        id_, depth = waiting.pop()
        step = question.steps.get(id_)
        if step and step.passes and id_ not in seen:
            seen.add(id_)
            lines.append(_line(wording, spare, step, depth))
            waiting += [(read, depth + 1) for read in reversed(step.reads)]
    return lines


def _formula(question: Question, tree: Node, reason: Reason | None = None) -> Formula | None:
    try:
        return formula(question, tree, reason.argument if reason else None)
    except (Problem, Skipped):
        return None


def _line(wording: Wording, question: Question, step: Step, depth: int) -> Line:
    value, tree = step.value, ValueRef.of(step.value)
    result = formula_words(wording, _formula(question, tree), wording.style_of(tree))
    causes = tuple(_cause(wording, question, step, reason) for reason in step.reasons.values())
    start = _start(wording, question, step)
    return Line(
        value.id, wording.say(value.name), value.titled, result, depth, "" if start == result else start, causes
    )


def _start(wording: Wording, question: Question, step: Step) -> str:
    value, locale, program = step.value, wording.locale, wording.program
    parts = []
    if isinstance(value.body, Table) and len(step.rows) == 1:
        for by, row, is_named in rows_read(wording, value, step.rows[0]):
            parts.append(row if is_named else f"{by}{locale.space or ' '}{row}")
    elif not isinstance(value.body, Table) and step.bases:
        tree = program.tree(value.body)
        while isinstance(tree, Conditional) and isinstance(test := _formula(question, tree.test), bool):
            tree = tree.then if test else tree.otherwise
        if isinstance(tree, Binary | Unary | Member) and isinstance(_formula(question, tree), bool):
            parts += _grounds(wording, question, tree)
        else:
            parts += starting_expression(wording, tree, wording.style_of(ValueRef.of(value)))
    if rolled := question.situation.rolls.get(value.id):
        parts.append(locale.say("rolled", faces=", ".join(map(str, rolled.faces or (rolled.total,)))))
    text = locale.join(parts)
    changed = any(not reason.ignored_by for reason in step.reasons.values())
    if (
        changed
        and len(step.bases) == 1
        and not isinstance(base := step.bases[0], Odds)
        and (text or plain(base) != "0")
    ):
        amount = wording.results.outcome(base, wording.style_of(ValueRef.of(value)))
        return f"{text or locale.say('base_value')} {amount}"
    return text


def _grounds(wording: Wording, question: Question, tree: Node) -> list[str]:
    """Word the parts that decided a condition, each with its result.

    Worded whole, a false one would read as if it held.
    """
    if isinstance(tree, Binary) and tree.op in ("and", "or"):
        decided = _formula(question, tree.left) is (tree.op == "or")
        operands: Sequence[Node] = [tree.left] if decided else [tree.left, tree.right]
    elif isinstance(tree, Member | Unary | Binary):
        operands = tree.children()
    elif isinstance(tree, Literal) or (found := _formula(question, tree)) is None:
        return []
    else:
        result = wording.results.formula(found, wording.style_of(tree))
        return [wording.locale.say("bracketed", text=phrase(wording, tree), aside=result)]
    return list(dict.fromkeys(ground for operand in operands for ground in _grounds(wording, question, operand)))


def _cause(wording: Wording, question: Question, step: Step, reason: Reason) -> Cause:
    effect, say = reason.effect, wording.locale.say
    amount: Formula | None = None if isinstance(reason.amount, Odds) else reason.amount
    if amount is None and effect.operand:
        amount = _formula(question, wording.program.tree(effect.operand), reason)
    text = effect_label(wording, effect, reason.argument)
    is_the_result = effect.operation == "set" and not reason.ignored_by and step.passes == 1
    nothing_follows = all(r.effect.operation == "set" or r.ignored_by for r in step.reasons.values())
    if amount is not None and not (is_the_result and nothing_follows):
        does = effect_amount(wording, effect, step.value, amount)
        text = f"{text} → {does}" if effect.operation == "set" else f"{text} {does}"
    if reason.ignored_by:
        text = say("ignored", effect=text, rule=wording.say(reason.ignored_by.name))
    elif step.sometimes(reason):
        text = on_some_rolls(wording, text)
    exact = None if amount is None or isinstance(amount, Dice | Term) else plain(amount)
    return Cause(reason.rule.id, effect.operation, exact, reason.ignored_by.id if reason.ignored_by else None, text)


def explain_holdings(wording: Wording, asked: Question) -> list[str]:
    """How the rules that counted in `asked` came to be held or lost, where that is not plain from the situation."""
    game, say = wording.game, wording.locale.say
    counted: set[str] = set()
    for read in asked.consulted:
        if isinstance(read, RuleInput):
            counted.add(read.id)
        elif isinstance(read, SpecialEffects):
            counted.update(asked.program.special_effects[read.value])
    if not counted:
        return []
    lines = []
    for (role, id_), ways in asked.holdings.state.items():
        first = next(iter(ways.values()))
        if id_ in counted and not first.own:
            how = []
            if first.granted_by:
                how.append(say("granted_by", rule=wording.say(first.granted_by.name)))
            if first.shared_by:
                how.append(say("shared_by", role=wording.say(game.roles[first.shared_by].name)))
            lines.append((role, wording.held_name(first.rule, [first.argument]), wording.locale.join(how)))
    for (role, id_), by in asked.holdings.lost.items():
        if id_ in counted:
            lines.append((role, wording.say(game.rules[id_].name), say("cancelled_by", rule=wording.say(by.name))))
    return [
        say("labelled", label=wording.say(game.roles[role].name), text=say("bracketed", text=rule, aside=how))
        for role, rule, how in lines
    ]
