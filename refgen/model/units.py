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
    stats: Mapping[str, Text]
    role: Quote | None = None


@dataclass(frozen=True, eq=False)
class InlineRule:
    name: Text
    text: Text | None


@dataclass(frozen=True, eq=False, kw_only=True)
class Profile(Named):
    """An inline profile without an `id` has an empty one."""

    type: Quote
    stats: Mapping[str, StatValue]
    rules: tuple[Held | InlineRule, ...] = ()
    role: Quote | None = None


@dataclass(frozen=True, eq=False)
class ProfileUse:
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
