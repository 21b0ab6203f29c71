"""Units as ready-made settings of a calculator's controls."""

from __future__ import annotations

from collections.abc import Iterator

from refgen.calculators.amounts import Amounts
from refgen.calculators.controls import Controls, argument_text
from refgen.calculators.holders import Holders
from refgen.diagnostics import Problem
from refgen.documents.edition import Edition
from refgen.engine import Argument, Question, Situation, Skipped, unit_situation
from refgen.expressions import plain

# A role, a rule, its parameter as an option, and the controls through which the role already holds it.
_Rule = tuple[str, str, str, list[str]]


def presets(edition: Edition) -> dict[str, object]:
    """Return each unit's rules as the engine settles them, and its stats as typed in each variant."""
    program = edition.program
    holders, amounts = Holders(program), Amounts(program)
    variants = [Controls(program, holders, amounts, n) for n in range(len(program.variants))]
    loadouts: dict[object, int] = {}
    held: list[list[_Rule]] = []
    units = []
    for unit in edition.game.units.values():
        situation = unit_situation(program, unit)
        roles = {role: actor for role, actor in situation.roles.items() if not actor.rivals}
        key = tuple((role, *(one.at.text for one in actor.held)) for role, actor in roles.items())
        if key not in loadouts:
            loadouts[key] = len(held)
            held.append(list(_rules(Question(program, Situation(variants[0].facts, roles)))))
        stats = {
            role: {id_: list(dict.fromkeys(v.typed(stat) for v in variants)) for id_, stat in actor.stats.items()}
            for role, actor in roles.items()
        }
        units.append((edition.wording.say(unit.name), edition.wording.say(unit.group), loadouts[key], stats))
    carried = dict.fromkeys(filter(None, map(edition.game.role_of, program.all_profiles)))
    carried.pop(edition.game.first_role, None)
    return {"units": units, "held": held, "first": edition.game.first_role, "carried": list(carried)}


def _rules(question: Question) -> Iterator[_Rule]:
    try:
        holdings = question.holdings
        for (role, id_), ways in holdings.state.items():
            every = list(ways.values())
            sources = [f"{one.shared_by}:{id_}" for one in every if one.shared_by]
            sources += [f"{role}:{one.granted_by.id}" for one in every if one.granted_by]
            argument = holdings.arguments(every, strict=False)[0]
            yield role, id_, _option(argument), [] if any(one.own for one in every) else sources
    except (Problem, Skipped):
        return


def _option(argument: Argument | None) -> str:
    if not argument:
        return plain(True)
    if argument.each:
        return ", ".join(map(_option, argument.each.values()))
    return argument_text(argument.node) if argument.node else str(argument.result)
