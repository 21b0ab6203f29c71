"""Finds the smallest situation in which something happens.

The search starts from the defaults and changes only what the engine actually read, one thing at a time, so facts
that cannot matter are never tried. Each child fixes the inputs read before its own, so no situation comes up twice.
"""

from __future__ import annotations

import itertools
import shlex
from collections import defaultdict, deque
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Generic, TypeVar

from refgen import limits
from refgen.analysis import Has, Program, ValueRef
from refgen.diagnostics import Diagnostic, Place, Problem, Related, note, warning
from refgen.engine import Actor, Missing, Question, Situation, Skipped
from refgen.engine.faults import Input
from refgen.engine.situation import actor_of, typed_stat
from refgen.expressions import Outcome, plain
from refgen.expressions.syntax import Literal, Node, Span
from refgen.files.paths import shown
from refgen.model import Effect, Held, Profile, Rule, StatValue, Unit, Value
from refgen.situations.candidates import Candidates
from refgen.situations.thresholds import KnownLines

T = TypeVar("T")
# What a situation sets: a fact's outcome, a stat as typed, a held rule's parameter (or True), a role's presence.
Settings = Mapping[Input, Outcome]
_Trial = tuple[Settings, frozenset[Input]]  # a situation, and the inputs that its children leave alone
_ON_CREDIT = 40  # situations that a search may try even when the game's whole allowance is spent


@dataclass
class Search(Generic[T]):
    """If nothing is `found`, that is proof only if the search was neither `cut_short` nor `approximate`."""

    found: T | None = None
    settings: Settings = field(default_factory=dict)
    cut_short: bool = False
    blocked: bool = False
    approximate: list[str] = field(default_factory=list)


def unfinished(search: Search[Any], subject: str, place: Place, *related: Related) -> Iterator[Diagnostic]:
    """Says so if a search that found nothing is no proof."""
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
        self._held: dict[tuple[str, Outcome], Held] = {}
        self._stats: dict[str, StatValue] = {}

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
        allowance = left = max(min(limits.SITUATIONS, self.left), _ON_CREDIT)
        self.left -= len(candidates.nodes) // 10
        # One entry for each situation tried, which yields its children when their turn comes.
        waiting: deque[Iterator[_Trial]] = deque([((s, frozenset(s)) for s in self._starts(holding, candidates))])
        while waiting:
            if (trial := next(waiting[0], None)) is None:
                waiting.popleft()
                continue
            if left <= 0:
                search.cut_short = True
                break
            question, missing = Question(self.program, self.situation(trial[0])), None
            try:
                search.found = probe(question) or None
            except Missing as fault:
                missing = fault.needs
            except Problem as problem:
                search.cut_short |= problem.diagnostic.code == "limit"
            except Skipped:
                search.blocked = True
            left -= 1 + (limits.ODDS_WORK - question.budget.left) // 500 + len(trial[1]) // 100
            if search.found or search.cut_short:
                search.settings = trial[0]
                break
            read = list(question.consulted)
            waiting.append(self._children(trial, read, missing, candidates, any_stat=table is None))
        self.left -= allowance - left
        search.approximate = sorted(candidates.approximate)
        return search

    def _children(
        self, parent: _Trial, read: list[Input], missing: Input | None, candidates: Candidates, any_stat: bool
    ) -> Iterator[_Trial]:
        settings, decided = parent[0], set(parent[1])
        for what in (what for one in read for what in self._inputs(one, candidates)):
            if what not in decided:
                decided.add(what)
                fixed = frozenset(decided)
                for option in self._options(what, candidates, any_stat, settings, what == missing):
                    yield {**settings, what: option}, fixed

    def _starts(self, effects: Iterable[Effect], candidates: Candidates) -> Iterator[dict[Input, Outcome]]:
        ways = [
            [
                (("rule", role, rule.id), argument)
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
        unbounded = rule.param.type != "choice" and rule.param.min is None
        return sorted(options, key=lambda option: unbounded and option < 1)  # type: ignore[operator]

    def _inputs(self, read: Input, candidates: Candidates) -> Iterator[Input]:
        """What can be changed so that the engine reads something else."""
        if read[0] == "effects":
            for rule_id, effects in self.program.special_effects[read[1]].items():
                yield from (("rule", role, rule_id) for effect in effects for role in self.program.holders(effect))
        elif read[0] == "guards":
            yield from (("fact", id_) for id_ in self.program.shortlists[read[1]].guarded)
        elif read[0] == "rule":
            yield read
            yield from (("rule", read[1], rule.id) for rule in self._cancellers.get(read[2], ()))
            if any(isinstance(node, Has) and node.own and node.rule == read[2] for node in candidates.nodes):
                yield from (("rule", read[1], rule.id) for rule in self._granters.get(read[2], ()))
                yield from (("rule", share.giver.text, read[2]) for share in self.game.rules[read[2]].shares)
        else:
            yield read

    def _options(
        self, what: Input, candidates: Candidates, any_stat: bool, settings: Settings, missing: bool
    ) -> list[Outcome]:
        if what[0] == "rule":
            return self._arguments(self.game.rules[what[2]], candidates)
        if what[0] == "stat":
            typed = [*self._stats_in_play.get((what[1], what[2]), ())]
            return list(dict.fromkeys(typed + (candidates.of_stat(what[1], what[2]) if any_stat else [])))
        if what[0] == "role":
            return [] if any(other[0] != "fact" and other[1] == what[1] for other in settings) else [True]
        fact = self.game.facts[what[1]]
        default = self.program.tree(fact.default) if fact.default and not missing else None
        return [
            option for option in candidates.of(fact) if not (isinstance(default, Literal) and default.value == option)
        ]

    def situation(self, settings: Settings) -> Situation:
        facts = {what[1]: outcome for what, outcome in settings.items() if what[0] == "fact"}
        roles = {}
        for role in dict.fromkeys(what[1] for what in settings if what[0] != "fact"):
            own = [(what, outcome) for what, outcome in settings.items() if what[0] != "fact" and what[1] == role]
            held = tuple(self._held_rule(what[2], outcome) for what, outcome in own if what[0] == "rule")
            roles[role] = Actor(held, {what[2]: self._stat(str(typed)) for what, typed in own if what[0] == "stat"})
        return Situation(facts, roles)

    def _held_rule(self, rule: str, argument: Outcome) -> Held:
        if (rule, argument) not in self._held:
            at, node = self.game.rules[rule].at, None
            if argument is not True:
                node = Literal(Span(at, 0, len(at.text)), argument)
                self.program.bound[node] = node
            self._held[rule, argument] = Held(at, rule, node)
        return self._held[rule, argument]

    def _stat(self, typed: str) -> StatValue:
        if typed not in self._stats:
            self._stats[typed] = typed_stat(typed)
        return self._stats[typed]

    @cached_property
    def _stats_in_play(self) -> dict[tuple[str, str], list[str]]:
        """What the game's units and profiles can bring to each role and stat, as typed."""
        game, found = self.game, defaultdict[tuple[str, str], dict[str, bool]](dict)
        carried = {profile for unit in game.units.values() for profile, _ in game.profiles_of(unit)}
        loose = [profile for profile in game.profiles.values() if profile not in carried and not game.role_of(profile)]
        for role in game.roles:
            own = [profile for profile in self.program.all_profiles if game.role_of(profile) == role]
            others: list[Unit | Profile] = [] if own and role != game.first_role else [*game.units.values(), *loose]
            for entry in (*own, *others):
                for id_, stat in actor_of(self.program, entry, role).stats.items():
                    if "{" not in stat.text.source.text:
                        found[role, id_][stat.text.source.text] = stat.expression is not None
        # Among numbers, a dash or a word means that the stat does not apply.
        return {key: [text for text, number in ways.items() if number] or list(ways) for key, ways in found.items()}

    def proof(self, value: Value, settings: Settings, found: Diagnostic) -> str:
        """A hint with the command that shows what was `found`, given all else that the value needs on the way."""
        tree = ValueRef.of(value)
        waiting, candidates = deque([settings]), None
        for _ in range(_ON_CREDIT):
            if not waiting:
                break
            trial = waiting.pop()
            try:
                Question(self.program, self.situation(trial)).answer(tree)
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
        return f"see it with: {self.command(value.id, settings)}"

    def command(self, expression: str, settings: Settings) -> str:
        """The `refgen ask` command that puts a question in this situation."""
        words = [f"{what[1]}={plain(outcome)}" for what, outcome in settings.items() if what[0] == "fact"]
        for role in dict.fromkeys(what[1] for what in settings if what[0] in ("rule", "role")):
            held = [
                w[2] + ("" if o is True else f"({plain(o)})") for w, o in settings.items() if w[:2] == ("rule", role)
            ]
            words.append(f"{role}=[{', '.join(held)}]")
        words += [f"{what[1]}.{what[2]}={typed}" for what, typed in settings.items() if what[0] == "stat"]
        return shlex.join(["refgen", "ask", shown(self.game.folder), expression, *words])
