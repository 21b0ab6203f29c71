"""A table of the effects that change a value."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from refgen import model
from refgen.analysis import FactRef, ValueRef
from refgen.documents.data import Cell, PrintedTable, Row
from refgen.documents.edition import Edition, capitalised
from refgen.documents.tables import row_name, value_title
from refgen.engine import Situation
from refgen.expressions.syntax import Cell as CellRef
from refgen.expressions.syntax import Node
from refgen.model import Effect, Value
from refgen.wording import effect_label, phrase
from refgen.wording.targets import target_numbers


def modifier_table(edition: Edition, value: Value) -> PrintedTable:
    """Return a table of the effects that change a value."""
    effects = edition.program.effects.get(value.id, [])
    rows = [row for effect in effects for row in _modifier_rows(edition, value, effect, effects)]
    heads: tuple[str, ...] = ()
    if any(effect.operation == "add" for effect in effects) and value.id in target_numbers(edition.program):
        heads = (edition.locale.say("number_needed"),)  # a rule's text may give the opposite sign, to the roll
    return PrintedTable(tuple(dict.fromkeys(rows)), heads, title=value_title(edition, value))


def _modifier_rows(edition: Edition, value: Value, effect: Effect, siblings: Sequence[Effect]) -> list[Row]:
    """Return an effect's rows. An amount that depends on one list of choices, or on a table, has a row for each.

    An effect that only ignores has none: the rows that it ignores name it.
    """
    wording, program, say = edition.wording, edition.program, edition.locale.say
    rule = program.rule_of[effect]
    title = replace(
        edition.title(effect.label or rule.name, changed=edition.differs(rule)), name=effect_label(wording, effect)
    )
    if not effect.label and effect.when and sum(program.rule_of[other] is rule for other in siblings) > 1:
        title = replace(title, name=say("labelled", label=title.name, text=phrase(wording, program.tree(effect.when))))
    if not effect.operation:
        return []
    title, effect = replace(title, name=capitalised(title.name)), replace(effect, ignores=())
    ignorers = [effect_label(wording, one) for one in program.ignoring_effects.get((value.id, rule.id), ())]
    unless = say("effect_unless", rules=say("word_or").join(dict.fromkeys(ignorers)))

    def row(name: str, amount: str) -> Row:
        return Row(
            replace(title, name=say("bracketed", text=name, aside=unless) if ignorers else name), (Cell(amount),)
        )

    cases = _cases(edition, program.tree(effect.operand)) if effect.operand else []
    if not cases:
        return [row(title.name, edition.does(effect, value))]
    amounts: dict[str, list[str]] = {}
    for name, case in cases:
        asked = wording.questions(case) if isinstance(case, Situation) else None
        shown = effect if isinstance(case, Situation) else replace(effect, operand=case)
        amounts.setdefault(edition.does(shown, value, asked=asked), []).append(name)
    return [
        row(say("labelled", label=title.name, text=edition.locale.join(names)), amount)
        for amount, names in amounts.items()
        if amount != "0" or len(amounts) == 1
    ]


def _cases(edition: Edition, tree: Node) -> list[tuple[str, Situation | Node]]:
    wording, game = edition.wording, edition.game
    inputs = wording.inputs_of(tree)
    if not inputs:
        return []
    table = None
    if isinstance(tree, ValueRef | CellRef):
        table = game.values[tree.id if isinstance(tree, ValueRef) else tree.table]
    if (
        table
        and len(table.by) == 1
        and isinstance(table.body, model.Table)
        and not edition.program.effects.get(table.id)
    ):
        by = edition.program.tree(table.by[0])
        return [(row_name(edition, keys[0], table.body, by), cell) for keys, cell in table.body.cells()]
    facts = {node.id if isinstance(node, FactRef) else "" for node in inputs}
    fact = game.facts.get(facts.pop()) if len(facts) == 1 else None
    return [(wording.say(name), Situation({fact.id: id_})) for id_, name in fact.choices.items()] if fact else []
