"""Turns a few chosen inputs into a situation that the engine can be asked about."""

from __future__ import annotations

import shlex
from collections.abc import Iterable, Mapping

from refgen.analysis import Prepared, Program, prepare_held
from refgen.diagnostics import Quote
from refgen.engine import Actor, Situation
from refgen.engine.inputs import FactInput, Input, RoleInput, RuleInput, StatInput
from refgen.engine.situation import entry_named, filled_by, given_stat
from refgen.expressions import Outcome, parse, plain
from refgen.expressions.syntax import Call, Literal, Node, Span, argument_of
from refgen.files.paths import shown
from refgen.model import Effect, Game, Held, Rule, StatValue

# What each input is set to: a fact's outcome, a stat as typed, a rule's parameter or True, and for a role the id of
# who fills it, or True for anyone. The first role comes before the others.
Settings = Mapping[Input, Outcome]
_ANYONE = Actor()


def rule_inputs(program: Program, effects: Iterable[Effect]) -> list[RuleInput]:
    """Return the special rules that have these effects, in each role where they apply."""
    rules = ((effect, program.rule_of[effect]) for effect in effects)
    return [RuleInput(role, rule.id) for effect, rule in rules if rule.special for role in program.holders(effect)]


def held_for(program: Program, effects: Iterable[Effect]) -> list[list[RuleInput]]:
    """Return, for each of these effects that is a special rule's, the ways of holding that rule which let it apply."""
    return [ways for effect in effects if (ways := rule_inputs(program, [effect]))]


def ignorers_of(program: Program, value: str, effects: Iterable[Effect]) -> list[Effect]:
    """Return the effects that can make a value ignore one of these."""
    rules = dict.fromkeys(program.rule_of[effect].id for effect in effects)
    return [ignorer for rule in rules for ignorer in program.ignoring_effects.get((value, rule), ())]


def conditions_of(program: Program, effects: Iterable[Effect]) -> list[Node]:
    """Return the bound `when` of each of these effects that has one."""
    return [program.tree(effect.when) for effect in effects if effect.when]


class SituationMaker:
    """Makes situations for one program. The same rule or stat is always the same object, as the engine expects."""

    def __init__(self, program: Program):
        self.program = program
        self._held: dict[tuple[str, Outcome], Held] = {}
        self._stats: dict[str, StatValue] = {}

    def situation(
        self, settings: Settings, facts: Mapping[str, Outcome] | None = None, roles: Iterable[str] = ()
    ) -> Situation:
        """Return the situation with these settings, on top of `facts` and of `roles` that are always filled."""
        all_facts = dict(facts or {})
        held: dict[str, list[Held]] = {role: [] for role in roles}
        stats: dict[str, dict[str, StatValue]] = {}
        actors: dict[str, Actor] = {}
        for what, outcome in settings.items():
            if isinstance(what, FactInput):
                all_facts[what.id] = outcome
                continue
            rules = held.setdefault(what.role, [])
            if isinstance(what, RuleInput):
                rules.append(self.held(what.id, outcome))
            elif isinstance(what, StatInput):
                stats.setdefault(what.role, {})[what.id] = self.stat(str(outcome))
            else:
                entry = entry_named(self.program, what.role, outcome, actors) if isinstance(outcome, str) else None
                actors |= filled_by(self.program, what.role, entry, actors)
        for role, own in held.items():
            actor = actors.get(role, _ANYONE)
            actors[role] = Actor((*actor.held, *own), {**actor.stats, **stats.get(role, {})}, actor.entry, actor.rivals)
        return Situation(all_facts, actors)

    def held(self, rule: str, argument: Outcome) -> Held:
        """Return a rule as it is held. A parameter is an outcome, or text such as `d3` or `beast, 4`."""
        if (rule, argument) not in self._held:
            self._held[rule, argument] = self._hold(self.program.game.rules[rule], argument)
        return self._held[rule, argument]

    def _hold(self, rule: Rule, argument: Outcome) -> Held:
        if argument is True or not rule.param or ("rules", rule.id) in self.program.game.damaged:
            return Held(rule.at, rule.id)
        if len(rule.params) > 1 or (isinstance(argument, str) and argument not in rule.param.choices):
            written = parse(Quote.of(f"{rule.id}({argument})"))
            assert isinstance(written, Call)
            return prepare_held(self.program, Held(rule.at, rule.id, argument_of(written)))[0]
        span = Span(rule.at, 0, len(rule.at.text))
        return Held(rule.at, rule.id, Prepared(span, Literal(span, argument)))

    def stat(self, typed: str) -> StatValue:
        """Return a stat that no file gives."""
        if typed not in self._stats:
            quote = Quote.of(typed)
            self._stats[typed] = given_stat(quote, quote)
        return self._stats[typed]


def ask_command(game: Game, expression: str, settings: Settings) -> str:
    """Return the `refgen ask` command that puts a question with these settings."""
    named, facts, stats, roles = [], [], [], dict[str, list[str]]()
    for what, outcome in settings.items():
        match what:
            case FactInput():
                facts.append(f"{what.id}={plain(outcome)}")
            case StatInput():
                stats.append(f"{what.role}.{what.id}={outcome}")
            case RoleInput() if isinstance(outcome, str):
                named.append(f"{what.role}={outcome}")
            case RoleInput():
                roles.setdefault(what.role, [])
            case RuleInput():
                roles.setdefault(what.role, []).append(what.id if outcome is True else f"{what.id}({plain(outcome)})")
    held = [f"{role}=[{', '.join(rules)}]" for role, rules in roles.items()]
    return shlex.join(["refgen", "ask", shown(game.folder), expression, *named, *facts, *held, *stats])
