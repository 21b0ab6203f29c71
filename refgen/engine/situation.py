"""What a question is asked about: facts, who fills each role, and dice already rolled."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import lru_cache
from itertools import islice

from refgen.analysis import Program
from refgen.diagnostics import Problem, Quote, listing
from refgen.expressions import Outcome
from refgen.model import Game, Held, Profile, StatValue, Unit


@dataclass(frozen=True)
class Rolled:
    """One entry of `rolls`: `faces`, or if there are none, a `total`."""

    at: Quote
    faces: tuple[int, ...] | None
    total: int = 0

    def impossible(self, why: str, hint: str = "give the faces that these dice can show, or their total") -> Problem:
        return Problem("impossible-roll", f"this roll of `{self.at.text}` is impossible: {why}", self.at.place, hint)


@dataclass(frozen=True)
class Actor:
    """Whoever fills a role. If several of a unit's profiles could, they are its `rivals` and it is nobody yet."""

    held: tuple[Held, ...] = ()
    stats: Mapping[str, StatValue] = field(default_factory=dict)
    entry: Unit | Profile | None = None
    rivals: tuple[Profile, ...] = ()


@dataclass(frozen=True)
class Situation:
    """Facts, who fills each role, and dice already rolled. `facts` may also fix a value that has choices."""

    facts: Mapping[str, Outcome] = field(default_factory=dict)
    roles: Mapping[str, Actor] = field(default_factory=dict)
    rolls: Mapping[str, Rolled] = field(default_factory=dict)

    def with_facts(self, facts: Mapping[str, Outcome]) -> Situation:
        """Return the situation with these facts added, where it does not give them itself."""
        return replace(self, facts={**facts, **self.facts}) if facts else self


def actor_of(program: Program, entry: Unit | Profile, role: str) -> Actor:
    """Return a unit or profile as it fills a role."""
    game = program.game
    if isinstance(entry, Profile):
        return Actor(tuple(held for held in entry.rules if isinstance(held, Held)), entry.stats, entry)
    own = [profile for profile, _ in game.profiles_of(entry) if game.role_of(profile) in (None, role, game.first_role)]
    rules = [*entry.rules, *(held for profile in own for held in profile.rules)]
    stats = {id_: stat for profile in reversed(own) for id_, stat in profile.stats.items()}
    return Actor(tuple(held for held in rules if isinstance(held, Held)), stats, entry)


def profile_roles(program: Program, unit: Unit) -> dict[str, Actor]:
    """The roles that a unit's profiles fill when the unit itself is in the first role."""
    game, candidates = program.game, dict[str, dict[Profile, None]]()
    for profile, _ in game.profiles_of(unit):
        if (role := game.role_of(profile)) and role != game.first_role:
            candidates.setdefault(role, {})[profile] = None
    return {
        role: actor_of(program, next(iter(profiles)), role) if len(profiles) == 1 else Actor(rivals=tuple(profiles))
        for role, profiles in candidates.items()
    }


def filled_by(program: Program, role: str, entry: Unit | Profile | None) -> dict[str, Actor]:
    """Return the roles that are filled by putting a unit, a profile, or anyone at all into one role."""
    roles = {role: actor_of(program, entry, role) if entry else Actor()}
    if isinstance(entry, Unit) and role == program.game.first_role:
        roles |= profile_roles(program, entry)
    return roles


def carried_profiles(game: Game, roles: Mapping[str, Actor]) -> dict[str, Profile]:
    """Return by id the profiles of the unit that is in the first role."""
    owner = roles[game.first_role].entry if game.first_role in roles else None
    return {p.id: p for p, _ in game.profiles_of(owner) if p.id} if isinstance(owner, Unit) else {}


def entry_named(game: Game, role: str, id_: str, roles: Mapping[str, Actor]) -> Unit | Profile | None:
    """Return the unit or profile that an id means in a role, with these `roles` already filled."""
    profile = carried_profiles(game, roles).get(id_) or game.profiles.get(id_)
    return profile if profile and game.role_of(profile) == role else game.units.get(id_) or profile


def unit_situation(program: Program, unit: Unit, profile: Profile | None = None) -> Situation:
    """Return the situation of a unit on its own, as its datacard shows it. `profile` is the stat line in question."""
    first = program.game.first_role
    roles = filled_by(program, first, unit)
    if profile and (role := program.game.role_of(profile) or first) != first:
        roles[role] = actor_of(program, profile, role)
    elif profile:
        roles[first] = replace(roles[first], stats={**roles[first].stats, **profile.stats})
    return Situation(roles=roles)


@lru_cache(maxsize=64)
def how_to_give(program: Program, role: str, stat: str) -> str:
    """A hint for a question that lacks a stat, with entries of the game that have it."""
    game = program.game
    lines = [profile for profile in program.all_profiles if stat in profile.stats]
    ids = [profile.id for profile in lines if profile.id and game.role_of(profile) == role]
    units = (id_ for id_, unit in game.units.items() if stat in actor_of(program, unit, role).stats)
    ids = ids or list(islice(units, 3))
    sample = next((typed for p in lines if "{" not in (typed := p.stats[stat].text.source.text)), "" if lines else "4")
    ways = []
    if ids:
        ways.append(f"the `{role}`, as in {role}={ids[0]} (such are {listing(ids)})")
    if sample or not ids:
        ways.append(f"the stat, as in {role}.{stat}={sample.replace(' ', '') or '…'}")
    return "give " + ", or ".join(ways)
