"""Finds the smallest situation in which something happens.

The search starts from the defaults and changes only what the engine actually read, one thing at a time, so facts
that cannot matter are never tried. Each child fixes the inputs read before its own, so no situation comes up twice.
"""

from __future__ import annotations

import itertools
from collections import defaultdict, deque
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Generic, NamedTuple, TypeVar

from refgen import limits
from refgen.analysis import Has, Program, ValueRef
from refgen.diagnostics import Diagnostic, Place, Problem, Related, note, warning
from refgen.engine import Missing, Question, Skipped
from refgen.engine.inputs import FactInput, Input, Read, RoleInput, RuleInput, ShortlistFacts, SpecialEffects, StatInput
from refgen.engine.situation import actor_of
from refgen.expressions import Outcome, magnitude
from refgen.expressions.syntax import Literal, Node
from refgen.model import Effect, Profile, Rule, Unit, Value
from refgen.situations.candidates import Candidates
from refgen.situations.settings import Settings, SituationMaker, ask_command, rule_inputs
from refgen.situations.thresholds import KnownLines

T = TypeVar("T")
_LEAST_SITUATIONS = 40  # situations that a search may try even when the game's whole allowance is spent


class _Attempt(NamedTuple):
    """One situation to try, and the inputs that the situations derived from it leave alone."""

    settings: Settings
    fixed: frozenset[Input]


@dataclass
class Search(Generic[T]):
    """The result of a search.

    If nothing is `found`, that is proof only if it was neither `cut_short` nor `approximate`.
    """

    found: T | None = None
    settings: Settings = field(default_factory=dict)
    cut_short: bool = False
    blocked: bool = False
    approximate: list[str] = field(default_factory=list)


def unfinished(search: Search[Any], subject: str, place: Place, *related: Related) -> Iterator[Diagnostic]:
    """Yield a diagnostic if a search that found nothing is no proof that there is nothing."""
    if search.cut_short:
        message = f"the search was cut short at its limit of {limits.SITUATIONS} situations: {subject} is not known"
        hint = "give number facts a `min` and `max`, simplify the conditions, or settle it with `ignores` or `else`"
        yield warning("search-cut-short", message, place, hint, related=related)
    elif search.approximate and not search.blocked:
        names = ", ".join(f"`{name}`" for name in search.approximate)
        message = f"{subject} was searched only at likely values of {names}, and nothing was found there"
        hint = "with a close `min` and `max`, every value is tried"
        yield note("search-approximate", message, place, hint, related=related)


class Searcher:
    """Runs the searches of one game, which share an allowance of situations."""

    def __init__(self, program: Program):
        self.program, self.game = program, program.game
        self.left = limits.SITUATIONS_IN_ALL + 30 * (len(program.rule_of) + len(self.game.values))
        self._granters: dict[str, list[Rule]] = defaultdict(list)
        self._cancellers: dict[str, list[Rule]] = defaultdict(list)
        for rule in self.game.rules.values():
            for index, grants in ((self._granters, rule.grants), (self._cancellers, rule.cancels)):
                for grant in grants:
                    index[grant.held.rule].append(rule)
        self._lines: KnownLines = {}
        self._maker = SituationMaker(program)

    def find(
        self,
        probe: Callable[[Question], T | None],
        trees: list[Node],
        holding: Iterable[Effect] = (),
        table: Value | None = None,
    ) -> Search[T]:
        """Look for a situation where `probe`, which reads `trees`, finds something.

        The rules of the effects in `holding` are held from the start. If the trees are what a `table` is looked up
        by, stats are only those that the game's profiles have.
        """
        candidates, search = Candidates(self.program, trees, self._lines, table), Search[T]()
        allowance = left = max(min(limits.SITUATIONS, self.left), _LEAST_SITUATIONS)
        self.left -= len(candidates.nodes) // 10
        # One entry for each situation tried, which yields its children when their turn comes.
        waiting: deque[Iterator[_Attempt]] = deque(
            [(_Attempt(s, frozenset(s)) for s in self._starts(holding, candidates))]
        )
        while waiting:
            if (attempt := next(waiting[0], None)) is None:
                waiting.popleft()
                continue
            if left <= 0:
                search.cut_short = True
                break
            question, missing = Question(self.program, self._maker.situation(attempt.settings)), None
            try:
                search.found = probe(question) or None
            except Missing as fault:
                missing = fault.needs
            except Problem as problem:
                search.cut_short |= problem.diagnostic.code == "limit"
            except Skipped:
                search.blocked = True
            left -= 1 + (limits.ODDS_WORK - question.budget.left) // 500 + len(attempt.fixed) // 100
            if search.found or search.cut_short:
                search.settings = attempt.settings
                break
            read = list(question.consulted)
            waiting.append(self._children(attempt, read, missing, candidates, any_stat=table is None))
        self.left -= allowance - left
        search.approximate = sorted(candidates.approximate)
        return search

    def _children(
        self, parent: _Attempt, read: list[Read], missing: Input | None, candidates: Candidates, any_stat: bool
    ) -> Iterator[_Attempt]:
        """Yield the situations that differ from `parent` in one input that it read."""
        settings, decided = parent.settings, set(parent.fixed)
        for what in (what for one in read for what in self._inputs(one, candidates)):
            if what not in decided:
                decided.add(what)
                fixed = frozenset(decided)
                for option in self._options(what, candidates, any_stat, settings, what == missing):
                    yield _Attempt({**settings, what: option}, fixed)

    def _starts(self, effects: Iterable[Effect], candidates: Candidates) -> Iterator[dict[Input, Outcome]]:
        """Yield each way of holding the special rules that have these effects."""
        ways = [
            [
                (RuleInput(role, rule.id), argument)
                for role in self.program.holders(e)
                for argument in self._arguments(rule, candidates)
            ]
            for e in effects
            if (rule := self.program.rule_of[e]).special
        ]
        return (dict(way) for way in itertools.islice(itertools.product(*ways), limits.SITUATIONS + 1))

    def _arguments(self, rule: Rule, candidates: Candidates) -> list[Outcome]:
        if not rule.param:
            return [True]
        options = candidates.of(rule.param)
        if rule.param.type == "choice" or rule.param.min is not None:
            return list(options)
        return sorted(options, key=lambda option: magnitude(option) < 1)  # nobody would write `warded(0)`

    def _inputs(self, read: Read, candidates: Candidates) -> Iterator[Input]:
        """Yield the inputs that can change what the engine found when it read this."""
        match read:
            case SpecialEffects():
                yield from rule_inputs(self.program, self.program.effects[read.value])
            case ShortlistFacts():
                yield from map(FactInput, self.program.shortlists[read.value].guarded)
            case RuleInput():
                yield read
                yield from (RuleInput(read.role, rule.id) for rule in self._cancellers.get(read.id, ()))
                if any(isinstance(node, Has) and node.own and node.rule == read.id for node in candidates.nodes):
                    yield from (RuleInput(read.role, rule.id) for rule in self._granters.get(read.id, ()))
                    yield from (RuleInput(share.giver.text, read.id) for share in self.game.rules[read.id].shares)
            case _:
                yield read

    def _options(
        self, what: Input, candidates: Candidates, any_stat: bool, settings: Settings, missing: bool
    ) -> list[Outcome]:
        """Return what to try for an input. A fact's default is left out unless the question found it `missing`."""
        if isinstance(what, RuleInput):
            return self._arguments(self.game.rules[what.id], candidates)
        if isinstance(what, StatInput):
            typed = list(self._stats_in_play.get(what, ()))
            if any_stat:
                typed += candidates.of_stat(what)
            return list(dict.fromkeys(typed))
        if isinstance(what, RoleInput):
            is_filled = any(not isinstance(other, FactInput) and other.role == what.role for other in settings)
            return [] if is_filled else [True]
        fact = self.game.facts[what.id]
        default = self.program.tree(fact.default) if fact.default and not missing else None
        return [
            option for option in candidates.of(fact) if not (isinstance(default, Literal) and default.value == option)
        ]

    @cached_property
    def _stats_in_play(self) -> dict[StatInput, list[str]]:
        """What the game's units and profiles can bring to each role and stat, as typed."""
        game, found = self.game, defaultdict[StatInput, dict[str, bool]](dict)
        carried = {profile for unit in game.units.values() for profile, _ in game.profiles_of(unit)}
        loose = [profile for profile in game.profiles.values() if profile not in carried and not game.role_of(profile)]
        for role in game.roles:
            own = [profile for profile in self.program.all_profiles if game.role_of(profile) == role]
            entries: list[Unit | Profile] = [*own]
            if not own or role == game.first_role:
                entries += [*game.units.values(), *loose]
            for entry in entries:
                for id_, stat in actor_of(self.program, entry, role).stats.items():
                    if "{" not in stat.text.source.text:
                        found[StatInput(role, id_)][stat.text.source.text] = stat.expression is not None
        # Among numbers, a dash or a word means that the stat does not apply.
        return {key: [text for text, number in ways.items() if number] or list(ways) for key, ways in found.items()}

    def proof(self, value: Value, settings: Settings, found: Diagnostic) -> str:
        """Return a hint with the `refgen ask` command that shows what was `found`.

        The command also gives whatever else the value needs on the way.
        """
        tree = ValueRef.of(value)
        waiting, candidates = deque([settings]), None
        for _ in range(_LEAST_SITUATIONS):
            if not waiting:
                break
            trial = waiting.pop()
            try:
                Question(self.program, self._maker.situation(trial)).answer(tree)
            except Missing as missing:
                candidates = candidates or Candidates(self.program, [tree], self._lines)
                options = self._options(missing.needs, candidates, True, trial, True)
                waiting += [{**trial, missing.needs: option} for option in reversed(options[:4])]
            except Problem as problem:
                if problem.diagnostic.code == found.code:
                    settings = trial
                    break
            except Skipped:
                break
        return f"see it with: {ask_command(self.game, value.id, settings)}"
