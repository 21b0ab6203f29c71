"""Expressions and effects in a reader's words, built from the names of what they mention."""

from __future__ import annotations

from collections import Counter
from fractions import Fraction
from functools import partial

from refgen.analysis import FactRef, Has, ParamRef, Present, ValueRef
from refgen.analysis.graph import reachable
from refgen.engine import Argument, Formula, Term
from refgen.engine.terms import has_condition, has_name
from refgen.expressions.syntax import Binary, Call, Cell, Conditional, Literal, Member, Node, Roll, Stat, Unary
from refgen.model import Effect, Table, Value
from refgen.wording.results import PLAIN, Style
from refgen.wording.texts import Wording

_LONGEST_FORMULA = 70  # characters


def phrase(
    wording: Wording, tree: Node, floor: int = 0, style: Style = PLAIN, repeated: frozenset[str] = frozenset()
) -> str:
    """A bound expression in words.

    `style` names any choices in it. A roll that is `repeated` round it goes by name, or it would read as two rolls.
    """
    game, say, results = wording.game, wording.locale.say, wording.results
    match tree:
        case Literal():
            return results.outcome(tree.value, Style(tree.form or style.show, choices=style.choices))
        case Roll():
            return results.formula(tree.dice)
        case FactRef():
            return wording.say(game.facts[tree.id].name)
        case ValueRef():
            value = game.values[tree.id]
            if value.titled or isinstance(value.body, Table) or wording.program.effects.get(value.id):
                return wording.say(value.name)
            inner = wording.program.tree(value.body)
            parts = inner.walk()
            brief = len(parts) <= 3 and not any(isinstance(n, ValueRef) and not game.values[n.id].titled for n in parts)
            if value.id in repeated and any(isinstance(node, Roll) for node in reachable(wording.program, [inner])):
                brief = False
            return phrase(wording, inner, floor, style) if brief else wording.say(value.name)
        case ParamRef():
            return "X"
        case Stat():
            return stat_name(wording, tree.role, tree.stat)
        case Present():
            return wording.say(game.roles[tree.role].name)
        case Has():
            rule, param = wording.say(game.rules[tree.rule].name), game.rules[tree.rule].param
            if tree.argument and param:
                rule = say("bracketed", text=rule, aside=phrase(wording, tree.argument, 0, Style.of(param)))
            return (
                rule
                if tree.role == game.first_role
                else say("bracketed", text=rule, aside=wording.say(game.roles[tree.role].name))
            )
        case Cell():
            value = game.values[tree.table]
            styles = [wording.style_of(wording.program.tree(by)) for by in value.by]
            keys = [phrase(wording, key, 0, key_style) for key, key_style in zip(tree.keys, styles, strict=True)]
            return say("bracketed", text=wording.say(value.name), aside=wording.locale.join(keys))
        case Binary(op="==", right=Literal(value=str())):
            return phrase(wording, Member(tree.span, tree.left, (tree.right,)), floor)
        case Conditional():
            op, operands = "if", (tree.test, tree.then, tree.otherwise)
        case Member() | Unary() | Binary() | Call():
            if isinstance(tree, Member):
                op = "among"
            else:
                op = tree.name if isinstance(tree, Call) else tree.op
            operands, style = tree.children(), Style(choices=wording.style_of(tree.children()[0]).choices)  # type: ignore[assignment]
        case _:
            return tree.span.text
    named = Counter(node.id for node in tree.walk() if isinstance(node, ValueRef))
    repeated |= {id_ for id_, count in named.items() if count > 1}
    worded = [partial(phrase, wording, part, style=style, repeated=repeated) for part in operands]
    return results.compose(op, [*worded], floor)


def formula_words(wording: Wording, formula: Formula | None, style: Style) -> str:
    """Word a result, or the dice that give it. A formula that holds a name, tests something or runs on gives none."""
    if formula is None or has_condition(formula) or has_name(formula):
        return ""
    text = wording.results.formula(formula, style)
    return "" if isinstance(formula, Term) and len(text) > _LONGEST_FORMULA else text


def stat_name(wording: Wording, role: str, stat: str) -> str:
    game = wording.game
    headings = (wording.say(kind.stats[stat]) for kind in game.profile_types.values() if stat in kind.stats)
    heading = next(headings, stat)
    if role == game.first_role:
        return heading
    return wording.locale.say("bracketed", text=heading, aside=wording.say(game.roles[role].name))


def effect_label(wording: Wording, effect: Effect, argument: Argument | None = None) -> str:
    rule = wording.program.rule_of[effect]
    return wording.say(effect.label, argument=argument) if effect.label else wording.held_name(rule, [argument])


def effect_amount(wording: Wording, effect: Effect, value: Value, amount: Formula) -> str:
    """What an effect does to a value: `−2`, `×1/2`, `at least 2+`, or the result that it sets."""
    results, own = wording.results, Style.of(value)
    if effect.operation == "add":
        text = results.formula(amount, Style("percent" if value.show == "percent" else ""))
        return text if text.startswith("−") or text == "0" else f"+{text}"
    if effect.operation == "multiply":
        half = amount == Fraction(1, 2)
        return "×½" if half else f"×{results.formula(amount)}"
    if effect.operation == "set":
        return results.formula(amount, own if own != PLAIN else wording.style_of(ValueRef.of(value)))
    return wording.locale.say(f"effect_{effect.operation}", amount=results.formula(amount, own))
