"""The working of an answer: a line for each value that decided it."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import dataclass
from fractions import Fraction

from refgen.analysis import Has, ValueRef
from refgen.diagnostics import Problem
from refgen.engine import Odds, Question, Result, Skipped, Term, causes, chances, formula
from refgen.engine.figures import Source
from refgen.engine.inputs import RuleInput, SpecialEffects
from refgen.engine.recording import Record, Recording
from refgen.engine.traits import is_anonymous
from refgen.expressions import Dice, plain
from refgen.expressions.syntax import Node
from refgen.model import Value
from refgen.wording.joining import Account, Joined, Joiner
from refgen.wording.phrases import formula_words
from refgen.wording.pieces import cause_amount, cause_label, piece_of
from refgen.wording.spans import unmarked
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

    `working` is its sum or its reason, and `notes` are the sentences that go with that. A value is not `shown` if it
    has nothing to say, or another's working says it. `depth` counts the shown lines that lead to it. `start` words
    its own expression or table row alone.
    """

    value: str
    name: str
    titled: bool
    result: str
    depth: int
    start: str
    causes: tuple[Cause, ...]
    working: str = ""
    notes: tuple[str, ...] = ()
    shown: bool = True

    @property
    def reasons(self) -> list[str]:
        return [*filter(None, [self.start]), *(cause.text for cause in self.causes if not cause.ignored_by)]

    @property
    def ignored(self) -> list[str]:
        return [cause.text for cause in self.causes if cause.ignored_by]


@dataclass(frozen=True)
class Explanation:
    """The `working` and `notes` of what was asked, and its `trace`, which begins with it if it is a value.

    `rules` are the ids of those that it names.
    """

    working: str
    notes: tuple[str, ...]
    trace: list[Line]
    asks_value: bool
    rules: frozenset[str]

    @property
    def below(self) -> list[Line]:
        """The lines that print under the answer."""
        return [line for line in self.trace[1 if self.asks_value else 0 :] if line.shown]


def explain(wording: Wording, asked: Question, tree: Node) -> Explanation:
    """Say why `tree` comes out as it does in the situation of `asked`."""
    if isinstance(tree, Has):
        return Explanation(_how_held(wording, asked, tree.role, tree.rule), (), [], False, frozenset([tree.rule]))
    explainer = _Explainer(wording, Recording(asked.program, asked.situation, tracing=True))
    joiner = Joiner(wording.locale, explainer.account)
    first, *rest = joiner.lines(tree.id if isinstance(tree, ValueRef) else tree)
    asks_value = isinstance(tree, ValueRef) and tree.id not in asked.situation.facts
    joined = [first, *rest] if asks_value else rest
    trace = [line for one in joined if (line := explainer.line(one, 0 if asks_value else 1))]
    rules = frozenset({*joiner.rules, *(cause.rule for line in trace for cause in line.causes if not cause.ignored_by)})
    return Explanation(first.working, tuple(first.notes), trace, asks_value and bool(trace), rules)


def result_words(wording: Wording, question: Question, tree: Node, result: Result) -> str:
    """Word a result: its outcome, its dice, the range of its outcomes, or the chance that it holds."""
    style = wording.style_of(tree)
    if not isinstance(result, Odds):
        return wording.results.outcome(result, style)
    low, *_, high = chances(result)
    if isinstance(low, bool):
        return wording.locale.percent(Fraction(result.weights[True], result.total), 1)
    if isinstance(low, str):
        return ""
    try:
        dice = formula_words(wording, formula(question, tree), style)
    except (Problem, Skipped):
        dice = ""
    return dice or wording.results.extent(low, high, style)


class _Explainer:
    """Works each value out once, when its account is first wanted."""

    def __init__(self, wording: Wording, question: Recording):
        self.wording, self.question, self.program = wording, question, question.program
        self._accounts: dict[Source, Account] = {}
        self._worked: dict[Source, tuple[Result, list[causes.Cause]]] = {}

    def account(self, source: Source) -> Account:
        if source not in self._accounts:
            try:
                self._accounts[source] = self._account(source)
            except (Problem, Skipped):  # it has an answer only on the rolls on which it was read
                self._accounts[source] = Account([])
            finally:
                self.question.record = None
        return self._accounts[source]

    def _account(self, source: Source) -> Account:
        question, value = self.question, None
        if isinstance(source, Node):
            question.record = Record()
            tree, result = source, question.answer(source)
            found = [causes.expression_cause(question, source)]
        elif source in question.situation.facts:
            return Account([])
        else:
            value = self.program.game.values[str(source)]
            tree, (result, found) = ValueRef.of(value), causes.value_causes(question, value)
            self._worked[source] = result, found
        total = "" if isinstance(result, Odds) else self.wording.results.outcome(result, self.wording.style_of(tree))
        pieces = [piece_of(self.wording, value, cause) for cause in found]
        return Account(pieces, total, bool(value and is_anonymous(self.program, value)))

    def line(self, joined: Joined, top: int) -> Line | None:
        if joined.source not in self._worked:
            return None
        wording, value = self.wording, self.program.game.values[str(joined.source)]
        result, found = self._worked[joined.source]
        pairs = list(zip(found, self._accounts[joined.source].pieces, strict=True))
        return Line(
            value=value.id,
            name=wording.say(value.name),
            titled=value.titled,
            result=result_words(wording, self.question, ValueRef.of(value), result),
            depth=joined.depth - top,
            start=next((unmarked(piece.alone) for cause, piece in pairs if not cause.rule), ""),
            causes=tuple(self._cause(value, cause, unmarked(piece.note)) for cause, piece in pairs if cause.rule),
            working=joined.working,
            notes=tuple(joined.notes),
            shown=joined.shown,
        )

    def _cause(self, value: Value, cause: causes.Cause, note: str) -> Cause:
        operation = causes.effect_of(self.program, cause).operation
        amount = "" if operation == "set" else cause_amount(self.wording, value, cause)
        text = note or f"{cause_label(self.wording, cause)} {amount}".strip()
        exact = None if cause.amount is None or isinstance(cause.amount, Dice | Term) else plain(cause.amount)
        return Cause(cause.rule, operation, exact, cause.ignored_by or None, text)


def explain_holdings(wording: Wording, asked: Question, counted: Collection[str]) -> list[str]:
    """Say how the rules that `counted` came to be held, and how any that `asked` looked for were lost."""
    game, say = wording.game, wording.locale.say
    sought: set[str] = set()
    for read in asked.consulted:
        if isinstance(read, RuleInput):
            sought.add(read.id)
        elif isinstance(read, SpecialEffects):
            sought.update(asked.program.special_effects[read.value])
    if not sought:
        return []
    state, lines = asked.holdings.state, []
    for role, id_ in dict.fromkeys([*state, *asked.holdings.lost]):
        held = next(iter(state.get((role, id_), {}).values()), None)
        if id_ in (counted if held else sought) and (how := _how_held(wording, asked, role, id_)):
            name = wording.held_name(held.rule, [held.argument]) if held else wording.say(game.rules[id_].name)
            text = say("bracketed", text=name, aside=how)
            lines.append(say("labelled", label=wording.say(game.roles[role].name), text=text))
    return lines


def _how_held(wording: Wording, asked: Question, role: str, rule: str) -> str:
    """Word what grants, shares or cancels a role's rule; nothing if it is simply listed, or simply not."""
    say, holdings = wording.locale.say, asked.holdings
    held = next(iter(holdings.state.get((role, rule), {}).values()), None)
    if not held:
        by = holdings.lost.get((role, rule))
        return say("cancelled_by", rule=wording.say(by.name)) if by else ""
    how = []
    if held.granted_by:
        how.append(say("granted_by", rule=wording.say(held.granted_by.name)))
    if held.shared_by:
        how.append(say("shared_by", role=wording.say(wording.game.roles[held.shared_by].name)))
    return wording.locale.join(how)
