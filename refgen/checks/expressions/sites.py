"""Lists the expressions that a question can evaluate, each with the circumstances in which the engine does so."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from refgen.analysis import Present, Program, ValueRef
from refgen.checks.expressions.paths import only_if
from refgen.engine import Argument, Question, Result
from refgen.engine.effects import Active, Working
from refgen.engine.inputs import RuleInput
from refgen.expressions.syntax import Node, Stat
from refgen.model import Effect, Held, Link, Option, Profile, Rule, Share, Table, Unit, Value
from refgen.situations.settings import conditions_of, ignorers_of, rule_inputs

# Evaluates the part of an expression that is in question, with its rule's parameter.
Evaluate = Callable[[Argument | None], Result]


@dataclass(frozen=True)
class Site:
    """One expression of the game."""

    tree: Node
    # What to `ask` to come upon it.
    questions: Sequence[str]
    # The special rule that it belongs to, in each role where it counts.
    holders: Sequence[RuleInput] = ()
    # Comes to the expression as the engine would, or passes it by. Without this it is always evaluated.
    approach: Callable[[Question, Evaluate], Result] | None = None
    # The expressions and special rules that decide whether it does.
    guards: Sequence[Node] = ()
    tested: Sequence[RuleInput] = ()
    table: Value | None = None


def sites_of(program: Program, wanted: Callable[[Node], bool]) -> Iterator[Site]:
    """Yield the sites whose bound tree is `wanted`."""
    game = program.game
    for fact in game.facts.values():
        if fact.default and fact.id not in program.unsound and wanted(tree := program.tree(fact.default)):
            yield Site(tree, [fact.id])
    for value in game.values.values():
        if value.id not in program.unsound:
            trees = map(program.tree, (*value.by, *value.expressions))
            yield from (_value_site(program, value, tree) for tree in trees if wanted(tree))
    for rule in game.rules.values():
        if ("rules", rule.id) not in game.damaged:
            yield from _rule_sites(program, rule, wanted)
    yield from _unit_sites(program, wanted)


def _value_site(program: Program, value: Value, tree: Node) -> Site:
    """Return the site of a value's own expression, `by` or cell. A `set` takes the place of all three."""
    sets = [effect for effect in program.effects.get(value.id, ()) if effect.operation == "set"]
    ignorers = ignorers_of(program, value.id, sets)
    by = [program.tree(node) for node in value.by]

    def approach(question: Question, evaluate: Evaluate) -> Result:
        def in_cell(_: object, cell: Node) -> Result:
            return evaluate(None) if program.tree(cell) is tree else False

        def unless_set(active: list[Active]) -> Result:
            if active:
                return False
            return working.look_up(by, None, in_cell) if isinstance(value.body, Table) else evaluate(None)

        for rule in rule_inputs(program, ignorers):
            question.consult(rule)
        working = Working(question, value)
        return working.decide(unless_set, sets)

    guards, tested = [*by, *conditions_of(program, [*sets, *ignorers])], rule_inputs(program, [*sets, *ignorers])
    return Site(tree, [value.id], (), approach, guards, tested, value)


def _rule_sites(program: Program, rule: Rule, wanted: Callable[[Node], bool]) -> Iterator[Site]:
    game = program.game
    for effect in rule.effects:
        for written in effect.expressions:
            if wanted(tree := program.tree(written)):
                values = (game.values.get(at.text) for at in effect.changes if at.text not in program.unsound)
                yield from (_effect_site(program, effect, value, tree) for value in values if value)
    for link in rule.links:
        if (read := _link_tree(program, link)) and wanted(read):
            roles = [link.giver.text] if isinstance(link, Share) else list(game.roles)
            yield Site(read, [f"has({roles[0]}, {rule.id})"], [RuleInput(role, rule.id) for role in roles])


def _effect_site(program: Program, effect: Effect, value: Value, tree: Node) -> Site:
    """Return the site of an effect's condition or amount, as it bears on one value."""
    ignorers = ignorers_of(program, value.id, [effect])

    def approach(question: Question, evaluate: Evaluate) -> Result:
        def amounts(active: list[Active]) -> Result:
            if effect.reroll and program.tree(effect.reroll) is tree:
                if active:
                    working.base(active)  # only the engine knows what dice this is about
            elif not effect.when or program.tree(effect.when) is not tree:
                for one in active:
                    evaluate(one.argument)
            return False

        working = Working(question, value)
        if effect.ignores:  # its condition is read even while it is ignored itself
            question.rolls.scope(partial(working.test, [effect], [], bool))
        return working.decide(amounts, [effect])

    guards = conditions_of(program, [effect, *ignorers])
    if effect.reroll:
        guards.append(ValueRef.of(value))
    return Site(tree, [value.id], rule_inputs(program, [effect]), approach, guards, rule_inputs(program, ignorers))


def _link_tree(program: Program, link: Link) -> Node | None:
    """Return one expression that reads what a grant, cancel or share reads, in the same order."""
    argument, role = (None, link.taker) if isinstance(link, Share) else (link.held.argument, link.role)
    tree = program.tree(argument) if argument else None
    if link.when:
        tree = only_if(program.tree(link.when), tree) if tree else program.tree(link.when)
    if tree and role and (isinstance(link, Share) or role.text != program.game.first_role):
        tree = only_if(Present(tree.span, role.text), tree)
    if tree and isinstance(link, Share):  # the first role may hold a rule without being present
        tree = only_if(Present(tree.span, link.giver.text), tree)
    return tree


def _unit_sites(program: Program, wanted: Callable[[Node], bool]) -> Iterator[Site]:
    """Yield the stats of the game's profiles and the arguments of their rules, once for each wording."""
    game, seen = program.game, set[tuple[str, str]]()
    entries: list[Unit | Option | Profile] = [*program.units_and_options, *program.all_profiles]
    for entry in entries:
        for held in (held for held in entry.rules if isinstance(held, Held) and held.rule in game.rules):
            if ("", held.at.text) not in seen:
                seen.add(("", held.at.text))
                for tree in filter(wanted, map(program.tree, game.rules[held.rule].arguments(held.argument).values())):
                    holders = [RuleInput(role, held.rule) for role in game.roles]
                    yield Site(tree, [f"has({game.first_role}, {held.rule})"], approach=_settle, tested=holders)
        if isinstance(entry, Profile):
            role = game.role_of(entry) or game.first_role
            for id_, stat in entry.stats.items():
                name = f"{role}.{id_}", stat.text.source.text
                if stat.expression and name not in seen and wanted(tree := program.stat_tree(stat)):
                    seen.add(name)
                    read = Stat(tree.span, role, id_)
                    yield Site(tree, [name[0]], approach=partial(_read_stat, read), guards=[read])


def _settle(question: Question, _: Evaluate) -> Result:
    return bool(question.holdings)


def _read_stat(stat: Stat, question: Question, _: Evaluate) -> Result:
    return question.evaluate(stat, None)
