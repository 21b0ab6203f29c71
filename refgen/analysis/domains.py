"""Checks facts and parameters against their type, `min` and `max`."""

from __future__ import annotations

from collections.abc import Iterator

from refgen.diagnostics import Diagnostic, Problem, Quote, error, suggest
from refgen.expressions import TRUTHS, Length, Outcome, magnitude, plain, unit_of
from refgen.expressions.syntax import Broken, Literal, Name, Node, Roll
from refgen.model import Fact, Game, Param

_WANTED = {
    "yes_no": "true or false",
    "number": "a whole number",
    "dice": "a number or dice",
    "length": "a length, such as `12 cm` or `6 in`",
}


def wrong_kind(entry: Fact | Param, at: Quote) -> Problem:
    """Return the error for giving a fact or parameter something of another type."""
    typed = at.text.strip()
    hint = f"write {_WANTED[entry.type]}" if entry.type in _WANTED else suggest(typed, entry.choices, "choices")
    return Problem("wrong-type", f"`{entry.id}` cannot be {f'`{typed}`' if typed else 'left empty'}", at.place, hint)


def is_stray_word(node: Node, game: Game) -> bool:
    """Whether this is a lone word that names nothing, as in `moved: maybe`."""
    if not isinstance(node, Name):
        return False
    return not (node.id in game.facts or node.id in game.values or node.id in game.unread or node.id.lower() in TRUTHS)


def out_of_range(entry: Fact | Param, outcome: Outcome) -> str | None:
    """The end of a sentence that says how `outcome` breaks `min` or `max`, if it does."""
    for end, sign, word in ((entry.min, -1, "least"), (entry.max, 1, "most")):
        if isinstance(end, Literal) and not isinstance(outcome, bool | str):
            comparable = unit_of(end.value) == unit_of(outcome) or not magnitude(end.value)
            if comparable and sign * (magnitude(outcome) - magnitude(end.value)) > 0:
                return f"must be at {word} {plain(end.value)}, not {plain(outcome)}"
    return None


def check_fact(fact: Fact, outcome: Outcome, at: Quote) -> None:
    """Raises a Problem unless the fact can be this."""
    sound = {"yes_no": isinstance(outcome, bool), "number": type(outcome) is int, "length": isinstance(outcome, Length)}
    if not sound.get(fact.type, outcome in fact.choices):
        raise wrong_kind(fact, at)
    if fault := out_of_range(fact, outcome):
        raise Problem("out-of-range", f"`{fact.id}` {fault}", at.place, "change it, or the fact's `min` and `max`")


def check_domain(entry: Fact | Param, game: Game) -> Iterator[Diagnostic]:
    """Yield errors where `min`, `max` and `default` do not go together, as far as their written forms show."""
    for end in filter(None, (entry.min, entry.max)):
        if not isinstance(end, Literal | Broken):
            yield error("bad-value", "`min` and `max` are plain amounts", end.place, "write a number")
    if isinstance(entry.max, Literal) and (fault := out_of_range(entry, entry.max.value)):
        yield error("bad-value", f"the `max` of `{entry.id}` is below its `min`", entry.max.place, "swap the two")
    elif not entry.default or entry.type not in _WANTED:
        return
    elif entry.type != "dice" and any(isinstance(node, Roll) for node in entry.default.walk()):
        yield error("bad-value", "this default cannot be dice", entry.default.place, "write a number")
    elif is_stray_word(entry.default, game):
        yield wrong_kind(entry, entry.default.span.quote).diagnostic
    elif isinstance(entry.default, Literal) and isinstance(entry, Fact):
        try:
            check_fact(entry, entry.default.value, entry.default.span.quote)
        except Problem as problem:
            yield problem.diagnostic
    elif isinstance(entry.default, Literal) and (fault := out_of_range(entry, entry.default.value)):
        yield error("out-of-range", f"`{entry.id}` {fault}", entry.default.place, "change it, or `min` and `max`")
