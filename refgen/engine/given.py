"""Turns what an example, a grid or a command line gives into a Situation."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import replace
from itertools import chain

from refgen.analysis import Prepared, Program, prepare, prepare_held
from refgen.analysis.domains import check_fact, is_stray_word, wrong_kind
from refgen.diagnostics import Diagnostic, Problem, Quote, Suggester, error, suggest
from refgen.engine.faults import Skipped
from refgen.engine.odds import Odds
from refgen.engine.question import Question
from refgen.engine.situation import Actor, Rolled, Situation, carried_profiles, entry_named, filled_by, given_stat
from refgen.expressions import Face, Outcome, normalise, parse
from refgen.expressions.pools import BLANK, WHOLE_NUMBER
from refgen.expressions.syntax import Literal, Node
from refgen.model import Fact, Given, Loadout, Profile, StatValue, Unit
from refgen.model.options import choose

Rolls = Iterable[tuple[Quote, Quote | tuple[Quote, ...]]]


def situation_of(
    program: Program, given: Given, rolls: Rolls = (), suggest: Suggester | None = None
) -> tuple[Situation, list[Diagnostic]]:
    """Return the situation, as far as it can be read, and what is wrong with it."""
    reader, first = _Reader(program, suggest or Suggester()), program.game.first_role
    for at, setting in sorted(given, key=lambda pair: ("." in pair[0].text, pair[0].text != first)):
        try:
            reader.read(at, setting)
        except Problem as problem:
            reader.problems.append(problem.diagnostic)
    fixed = {}
    for at, roll in rolls:
        try:
            fixed[at.text] = _rolled(program, at, roll, reader.suggest)
        except Problem as problem:
            reader.problems.append(problem.diagnostic)
    return Situation(reader.facts, reader.roles, fixed), reader.problems


def _rolled(program: Program, at: Quote, roll: Quote | tuple[Quote, ...], suggest: Suggester) -> Rolled:
    if at.text not in program.game.values:
        hint = suggest(at.text, program.game.values, "values")
        raise Problem("unknown-name", f"there is no value `{at.text}` to roll", at.place, hint)
    faces = []
    for typed in roll if isinstance(roll, tuple) else (roll,):
        text = normalise(typed.text).strip()
        faces.append(Face.of(text))
        unknown = [symbol for symbol in faces[-1].symbols if symbol not in program.game.symbols]
        if unknown or not (faces[-1].symbols or text == BLANK or WHOLE_NUMBER.fullmatch(text)):
            hints = ["give the faces as a list of whole numbers, or their total as one"]
            if unknown and program.game.symbols:
                hints = [suggest(unknown[0], program.game.symbols, "symbols"), f"a blank face is `[]` or `{BLANK}`"]
            raise Problem("impossible-roll", f"dice cannot show `{typed.text}`", typed.place, *hints)
    if isinstance(roll, tuple) or not WHOLE_NUMBER.fullmatch(text):
        return Rolled(at, tuple(faces))
    return Rolled(at, None, faces[0].number)


class _Reader:
    def __init__(self, program: Program, suggest: Suggester):
        self.program, self.game, self.suggest = program, program.game, suggest
        self.problems: list[Diagnostic] = []
        self.facts: dict[str, Outcome] = {}
        self.roles: dict[str, Actor] = {}

    def read(self, at: Quote, setting: Quote | Loadout) -> None:
        game, (name, _, stat) = self.game, at.text.partition(".")
        if name in game.roles and not stat:
            self.role(name, setting)
        elif stat and name not in game.roles:
            hint = self.suggest(name, game.roles, "facts and roles")
            raise Problem("unknown-name", f"there is no role `{name}`", at.place, hint)
        elif not stat and name not in game.facts and name not in game.values:
            hint = self.suggest(name, chain(game.facts, game.roles), "facts and roles")
            raise Problem("unknown-name", f"there is no fact or role `{name}`", at.place, hint)
        elif isinstance(setting, Loadout):
            raise Problem("wrong-shape", f"`{at.text}` takes a single value", at.place, "only a role takes a list")
        elif stat:
            self.add_stats(name, {stat: given_stat(at, setting)})
        else:
            self.fact(at, setting)

    def fact(self, at: Quote, setting: Quote) -> None:
        entry = self.game.facts.get(at.text) or self.game.values[at.text]
        if not isinstance(entry, Fact) and not entry.choices:
            hint = "give the facts that it depends on; to fix its dice, use `rolls` (or --roll)"
            raise Problem("wrong-type", f"`{entry.id}` is worked out by the rules and cannot be given", at.place, hint)
        typed = normalise(setting.text).strip()
        if entry.choices and typed not in entry.choices:
            hint = suggest(typed, entry.choices, "choices")
            raise Problem("wrong-choice", f"`{entry.id}` has no choice `{typed}`", setting.place, hint)
        outcome: Outcome | None = typed
        if isinstance(entry, Fact) and not entry.choices:
            if entry.id in self.program.unsound:
                return
            if not typed or is_stray_word(tree := parse(setting), self.game):
                raise wrong_kind(entry, setting)
            outcome = self.constant(tree)
        if outcome is not None:
            if isinstance(entry, Fact):
                check_fact(entry, outcome, setting)
            self.facts[entry.id] = outcome

    def constant(self, node: Node) -> Outcome | None:
        """Return what an expression comes to with no situation and no dice, or None if it has errors."""
        if isinstance(node, Literal):
            return node.value
        tree, problems = prepare(self.program, node, self.suggest)
        self.problems += problems
        try:
            result = Question(self.program).answer(tree)
        except Skipped:
            return None
        if isinstance(result, Odds):
            raise Problem("wrong-type", "a fact cannot be dice", node.place, "give the number rolled")
        return result

    def role(self, role: str, setting: Quote | Loadout) -> None:
        loadout = Loadout(use=setting) if isinstance(setting, Quote) else setting
        entry = self.entry(role, loadout.use) if loadout.use else None
        if loadout.options:
            if not isinstance(entry, Unit):
                hint = "name the unit beside them: {use: its_id, options: […]}"
                raise Problem("bad-value", "only a unit can take `options`", loadout.options[0].place, hint)
            entry, problems = choose(entry, loadout.options)
            self.problems += problems
        self.roles |= filled_by(self.program, role, entry, self.roles)
        actor = self.roles[role]
        held = list(actor.held)
        for written in loadout.rules:
            prepared, problems = prepare_held(self.program, written, self.suggest)
            held.append(prepared)
            self.problems += problems
        self.roles[role] = replace(actor, held=tuple(held))
        self.add_stats(role, loadout.stats)

    def add_stats(self, role: str, stats: Mapping[str, StatValue]) -> None:
        for id_, stat in stats.items():
            if self.program.stat_ids and id_ not in self.program.readable_stats:
                hint = suggest(id_, self.program.stat_ids, "stats")
                self.problems.append(error("unknown-name", f"no profile type has a stat `{id_}`", stat.at.place, hint))
        actor = self.roles.get(role, Actor())
        prepared = {id_: self.prepared(stat) for id_, stat in stats.items()}
        self.roles[role] = replace(actor, stats={**actor.stats, **prepared})

    def prepared(self, stat: StatValue) -> StatValue:
        """Check a given stat, and resolve it if it is a placeholder that analysis has not seen."""
        if not stat.expression or stat.expression in self.program.bound:
            return stat
        tree, problems = prepare(self.program, stat.expression, self.suggest)
        self.problems += problems
        if "{" not in stat.text.source.text or isinstance(stat.expression, Literal):
            return stat
        return replace(stat, expression=Prepared(stat.expression.span, tree))

    def entry(self, role: str, at: Quote) -> Unit | Profile:
        game, id_ = self.game, normalise(at.text).strip()
        found = entry_named(self.program, role, id_, self.roles)
        if not id_:
            raise Problem("bad-value", f"`{role}` is left empty", at.place, "write a unit's id, or `[]` for anyone")
        if not found:
            hint = self.suggest(
                id_, chain(game.units, game.profiles, carried_profiles(game, self.roles)), "units and profiles"
            )
            if id_.partition("(")[0] in game.rules:
                hint = f"to give it a rule, write `[{at.text}]`"
            raise Problem("unknown-name", f"there is no unit or profile `{id_}`", at.place, hint)
        return found
