"""A value's table, a table of modifiers, and a computed grid."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from fractions import Fraction

from refgen import model
from refgen.analysis import FactRef, Program, Sum, ValueRef
from refgen.analysis.graph import row_for
from refgen.diagnostics import Problem, Quote
from refgen.documents.data import Cell, PrintedTable, Row, Title
from refgen.documents.edition import Edition, capitalised
from refgen.engine import Formula, Odds, Question, Situation, Skipped, Term, cell_situation, situation_of
from refgen.engine.situation import Actor
from refgen.expressions import Dice, Key, Outcome, magnitude, normalise
from refgen.expressions.syntax import Binary, Call, Conditional, Node, Unary
from refgen.expressions.syntax import Cell as CellRef
from refgen.model import Axis, Die, Effect, Grid, Loadout, Value
from refgen.text import Rich
from refgen.wording import Style, effect_label, phrase
from refgen.wording.headings import heading, headings
from refgen.wording.phrases import stat_name
from refgen.wording.targets import target_numbers

TICK, DASH = "✓", "–"
_MOST_COLUMNS = 10
_SHORT_WORDS = 16  # characters
_Path = tuple[tuple[int, str], ...]  # for each level of a table that prints: its depth and the row's name


def _cell(edition: Edition, tree: Node, asked: list[Question] | None, style: Style | None = None) -> Cell:
    wording = edition.wording
    style, results = style or wording.style_of(tree), wording.formulas(tree, asked)
    if results and not style.words and all(isinstance(one, bool) for one in results):
        return Cell(wording.each_variant([TICK if one else DASH for one in results]), truth=any(results))
    text = wording.each_variant([wording.results.formula(one, style) for one in results])
    if (
        style.show in ("chance", "percent")
        and results
        and isinstance(results[0], Outcome)
        and not isinstance(results[0], str)
    ):
        return Cell(text, shade=max(0, min(10, round(magnitude(results[0]) * 10))))
    return Cell(text)


def _grid_style(edition: Edition, tree: Node) -> Style:
    """Return the style of a grid's cells. Averages have two decimals, so that a column of them lines up."""
    style = edition.wording.style_of(tree)
    return replace(style, show="decimal") if not style.show and _is_average(edition.program, tree) else style


def _is_average(program: Program, tree: Node) -> bool:
    """Return whether an expression is a `mean`, or is made from one without rounding."""
    waiting, seen = [tree], set[str]()
    while waiting:
        match node := waiting.pop():
            case Call(name="mean"):
                return True
            case ValueRef(id=id_) | CellRef(table=id_) if id_ not in seen:
                seen.add(id_)
                amounts = (effect.operand for effect in program.effects.get(id_, ()) if effect.operand)
                waiting += map(program.tree, (*program.game.values[id_].expressions, *amounts))
            case Conditional():
                waiting += (node.then, node.otherwise)
            case Call(name="min" | "max") | Binary(op="+" | "-" | "*" | "/") | Unary() | Sum():
                waiting += node.children()
    return False


def has_real_table(edition: Edition, value: Value) -> bool:
    """Return whether a value's table is worth printing.

    One by variants alone is just a number, which the text prints. One that only picks another value holds no number.
    """
    if not isinstance(value.body, model.Table):
        return len(value.words) > 1 and dice_alone(edition, ValueRef.of(value)) is not None
    tree, inputs_of = edition.program.tree, edition.wording.inputs_of
    cells = [tree(cell) for _, cell in value.body.cells()]
    only_picks = all(isinstance(cell, ValueRef) and inputs_of(cell) for cell in cells)
    return not only_picks and any(inputs_of(tree(by)) or dice_alone(edition, tree(by)) for by in value.by)


def value_table(edition: Edition, value: Value) -> PrintedTable:
    """Return a value's table.

    The last level of a nested table becomes the columns. A level that a variant decides prints as `a [b]`.
    """
    wording, program = edition.wording, edition.program
    if not isinstance(value.body, model.Table) and value.words:
        return _table_of_words(edition, value)
    by = [program.tree(node) for node in value.by]
    found: dict[_Path, list[Cell]] = {}
    prints_prose = len(by) == 1 and _has_prose(edition, value)
    for variant, question in zip(wording.variants, wording.questions(Situation()), strict=True):
        for path, node in _leaves(edition, value.body, by, variant, 0):
            tree, style = program.tree(node), wording.style_of(ValueRef.of(value))
            worded = bool(wording.inputs_of(tree))
            cell = Cell(phrase(wording, tree, 0, style)) if worded else _cell(edition, tree, [question], style)
            if not worded and prints_prose and (results := wording.formulas(tree, [question])):
                cell = replace(cell, body=_prose(edition, value, results[0]), truth=None)
            found.setdefault(path, []).append(cell)
    cells = {path: replace(each[0], text=wording.each_variant([c.text for c in each])) for path, each in found.items()}
    levels = sorted({depth for path in cells for depth, _ in path})
    across = levels[-1] if len(levels) > 1 else None
    heads = list(dict.fromkeys(name for path in cells for depth, name in path if depth == across))
    if len(heads) > _MOST_COLUMNS:
        across, heads = None, []
    rows: dict[str, dict[str | None, Cell]] = {}
    for path, cell in cells.items():
        name = edition.locale.join([name for depth, name in path if depth != across])
        rows.setdefault(name, {})[next((name for depth, name in path if depth == across), None)] = cell
    table = PrintedTable(
        rows=tuple(
            Row(Title(name), tuple(row.get(head) or row.get(None) or Cell(DASH) for head in heads or [""]))
            for name, row in rows.items()
        ),
        heads=tuple(heads),
        title=_title(edition, value),
        corner=edition.locale.join([phrase(wording, by[depth]) for depth in levels if depth != across]),
        across="" if across is None else phrase(wording, by[across]),
        named_rows=bool(levels),
    )
    if isinstance(value.body, model.Table) and len(by) == 1 and len(value.body.rows) == len(table.rows):
        return _with_chances(edition, table, by[0], value.body.rows)
    return table


def die_table(edition: Edition, die: Die) -> PrintedTable:
    """Return a table of a die's different faces, with the chance of each."""
    locale, faces = edition.locale, die.handful.faces
    rows = tuple(
        Row(
            Title(capitalised(edition.wording.results.pools.face(face, die.id))),
            (Cell(locale.percent(Fraction(sides, len(die.faces)), 1)),),
        )
        for face, sides in faces
    )
    title = edition.title(die.name, changed=("dice", die.id) in edition.game.changes)
    return PrintedTable(rows, (locale.say("heading_chance"),), title, corner=locale.say("die_face"))


def _table_of_words(edition: Edition, value: Value) -> PrintedTable:
    """Return the table of results of a value that has `words` and no table of its own."""
    assert not isinstance(value.body, model.Table)
    wording, tree = edition.wording, ValueRef.of(value)
    keys = model.Table(value.at, tuple((key, value.body) for key, _ in value.words))
    style = Style(value.show, choices=value.choices)
    rows = tuple(
        Row(Title(wording.results.key(key, keys, style)), (Cell(wording.say(text), body=wording.fill(text)),))
        for key, text in value.words
    )
    body = edition.program.tree(value.body)
    table = PrintedTable(rows, title=_title(edition, value), corner=heading(wording, body))
    return _with_chances(edition, table, tree, value.words)


def _has_prose(edition: Edition, value: Value) -> bool:
    """Return whether a value's `words` are running text, and not just a dash or a word for the odd figure."""
    return len(value.words) > 1 or any(len(edition.wording.say(text)) > _SHORT_WORDS for _, text in value.words)


def _prose(edition: Edition, value: Value, result: Formula) -> Rich:
    index = None if isinstance(result, Dice | Term) else row_for(value.words, result)
    if index is None:
        return (edition.wording.results.formula(result, Style.of(value)),)
    return edition.wording.fill(value.words[index][1])


def dice_alone(edition: Edition, tree: Node) -> Odds | None:
    """Return the odds of an expression that depends on dice, and on nothing that the situation decides."""
    if edition.wording.inputs_of(tree):
        return None
    try:
        first, *others = (question.answer(tree) for question in edition.wording.questions(Situation()))
    except (Problem, Skipped):
        return None
    return first if isinstance(first, Odds) and all(other == first for other in others) else None


def _with_chances(edition: Edition, table: PrintedTable, by: Node, keys: Sequence[tuple[Key, object]]) -> PrintedTable:
    """Return a table with a column for each row's chance, if it is looked up by dice alone."""
    if not (odds := dice_alone(edition, by)):
        return table
    weights = Counter[int | None]()
    for outcome, weight in odds.weights.items():
        weights[row_for(keys, outcome)] += weight
    rows = tuple(
        replace(row, cells=(*row.cells, Cell(edition.locale.percent(Fraction(weights[index], odds.total), 1))))
        for index, row in enumerate(table.rows)
    )
    return replace(table, rows=rows, heads=(edition.locale.say("site_result"), edition.locale.say("heading_chance")))


def _title(edition: Edition, value: Value, *effects: Effect) -> Title:
    changes = edition.game.changes
    changed = ("values", value.id) in changes or any(
        ("rules", edition.program.rule_of[e].id) in changes for e in effects
    )
    return edition.title(value.name, *(text for _, text in value.words), changed=changed)


def _leaves(
    edition: Edition, table: Node | model.Table, by: list[Node], variant: Mapping[str, Outcome], depth: int
) -> list[tuple[_Path, Node]]:
    if not isinstance(table, model.Table):
        return [((), table)]
    source = by[depth]
    if isinstance(source, FactRef) and source.id in variant and (len(by) > 1 or len(edition.wording.variants) == 1):
        index = row_for(table.rows, variant[source.id])
        return [] if index is None else _leaves(edition, table.rows[index][1], by, variant, depth + 1)
    return [
        (((depth, _key(edition, key, table, source)), *path), node)
        for key, cell in table.rows
        for path, node in _leaves(edition, cell, by, variant, depth + 1)
    ]


def _key(edition: Edition, key: Key, table: model.Table, by: Node) -> str:
    return edition.wording.results.key(key, table, edition.wording.style_of(by))


def modifier_table(edition: Edition, value: Value) -> PrintedTable:
    """Return a table of the effects that change a value."""
    effects = edition.program.effects.get(value.id, [])
    rows = [row for effect in effects for row in _modifier_rows(edition, value, effect, effects)]
    heads: tuple[str, ...] = ()
    if any(effect.operation == "add" for effect in effects) and value.id in target_numbers(edition.program):
        heads = (edition.locale.say("number_needed"),)  # a rule's text may give the opposite sign, to the roll
    return PrintedTable(tuple(dict.fromkeys(rows)), heads, title=_title(edition, value))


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
        return [(_key(edition, keys[0], table.body, by), cell) for keys, cell in table.body.cells()]
    facts = {node.id if isinstance(node, FactRef) else "" for node in inputs}
    fact = game.facts.get(facts.pop()) if len(facts) == 1 else None
    return [(wording.say(name), Situation({fact.id: id_})) for id_, name in fact.choices.items()] if fact else []


def grid_table(edition: Edition, grid: Grid) -> PrintedTable:
    wording, program, across = edition.wording, edition.program, grid.columns
    rows = []
    for row in grid.rows.values:
        if isinstance(across, Axis) and grid.cell:
            columns: list[tuple[Quote | Loadout | None, Node]] = [(column, grid.cell) for column in across.values]
        else:
            columns = [(None, node) for node in ([grid.cell] if grid.cell else across)]  # type: ignore[union-attr]
        cells = []
        for column, node in columns:
            tree, asked = program.tree(node), wording.questions(cell_situation(program, grid, row, column)[0])
            cells.append(_cell(edition, tree, asked, _grid_style(edition, tree)))
        rows.append(Row(_setting(edition, grid.rows, row), tuple(cells)))
    if isinstance(across, Axis):
        heads = tuple(_setting(edition, across, column).name for column in across.values)
    else:
        heads = tuple(headings(wording, [program.tree(node) for node in across]))
    table = PrintedTable(
        tuple(rows),
        heads,
        corner=_axis_name(edition, grid.rows),
        across=_axis_name(edition, across) if isinstance(across, Axis) else "",
    )
    if not grid.name:
        return table
    return replace(table, title=edition.title(grid.name, changed=_grid_differs(edition, grid, table)))


def _grid_differs(edition: Edition, grid: Grid, table: PrintedTable) -> bool:
    if not edition.base:
        return False
    blocks = [block for document in edition.base.game.documents.values() for block in document.blocks or ()]
    same = [b.grid for b in blocks if b.grid and b.grid.name and grid.name and b.grid.name.source is grid.name.source]
    return bool(same) and [r.cells for r in grid_table(edition.base, same[0]).rows] != [r.cells for r in table.rows]


def _axis_name(edition: Edition, axis: Axis) -> str:
    game, (name, _, stat) = edition.game, axis.name.text.partition(".")
    if stat:
        return stat_name(edition.wording, name, stat)
    return edition.wording.say((game.facts.get(name) or game.values.get(name) or game.roles[name]).name)


def _setting(edition: Edition, axis: Axis, setting: Quote | Loadout) -> Title:
    """The name of one row or column."""
    game, wording, name = edition.game, edition.wording, axis.name.text
    situation, _ = situation_of(edition.program, ((axis.name, setting),))
    if name in situation.roles:
        return _actor(edition, situation.roles[name], setting if isinstance(setting, Loadout) else Loadout())
    assert isinstance(setting, Quote)
    entry = game.facts.get(name) or game.values.get(name)
    if entry and (choice := entry.choices.get(normalise(setting.text).strip())):
        return edition.title(choice)
    if name not in situation.facts:
        return Title(setting.text)
    return Title(wording.results.outcome(situation.facts[name], Style.of(entry) if entry else Style()))


def _actor(edition: Edition, actor: Actor, loadout: Loadout) -> Title:
    wording = edition.wording
    titles = [edition.title(actor.entry.name)] if actor.entry else []
    if isinstance(actor.entry, model.Unit):
        titles += [edition.title(option.name) for option in actor.entry.chosen]
    listed = actor.held[len(actor.held) - len(loadout.rules) :]  # the loadout's rules, with their parameters resolved
    titles += [edition.held_title(held) for held in listed]
    titles += [
        Title(f"{stat_name(wording, edition.game.first_role, id_)} {wording.say(stat.text)}")
        for id_, stat in loadout.stats.items()
    ]
    if len(titles) == 1:
        return titles[0]
    return Title(edition.locale.join([title.name for title in titles]) or DASH)
