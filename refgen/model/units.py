"""Units and their stat lines."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from refgen.diagnostics import Quote
from refgen.model.entries import Named, StatValue, Text
from refgen.model.rules import Held


@dataclass(frozen=True, eq=False, kw_only=True)
class ProfileType(Named):
    """The columns of a stat line: each stat's id and heading."""

    stats: Mapping[str, Text]
    role: Quote | None = None


@dataclass(frozen=True, eq=False)
class InlineRule:
    """A rule that is written out in one unit or profile, and only prints."""

    name: Text
    text: Text | None


@dataclass(frozen=True, eq=False, kw_only=True)
class Profile(Named):
    """A stat line. One that is written inside a unit, without an `id`, has an empty id."""

    type: Quote
    stats: Mapping[str, StatValue]
    rules: tuple[Held | InlineRule, ...] = ()
    role: Quote | None = None


@dataclass(frozen=True, eq=False)
class ProfileUse:
    """One of a unit's stat lines, by id or written in place, and how many the unit has."""

    profile: Quote | Profile
    count: str = ""


@dataclass(frozen=True, eq=False, kw_only=True)
class Unit(Named):
    profiles: tuple[ProfileUse, ...] = ()
    rules: tuple[Held | InlineRule, ...] = ()
    points: Text | None = None
    group: Text | None = None
    keywords: tuple[Text, ...] = ()
    text: Text | None = None
    image: Quote | None = None
    image_path: Path | None = None
