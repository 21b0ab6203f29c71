"""Units, their stat lines and options, and armies."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from refgen.diagnostics import Quote
from refgen.expressions import Key
from refgen.expressions.syntax import Node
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

    @property
    def likeness(self) -> str:
        """A key that is the same for rules that are written alike, and is no rule's id."""
        return f"{self.name.source.text}\n{self.text.source.text if self.text else ''}"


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

    @property
    def id(self) -> str:
        return self.profile.text if isinstance(self.profile, Quote) else self.profile.id


@dataclass(frozen=True, eq=False)
class Item:
    """One of a unit's profiles or special rules, by id, with a count or none."""

    use: Quote
    count: str = ""


@dataclass(frozen=True, eq=False)
class Bearer:
    """An entry of a unit's `loadout`: some of its models, and the gear that each has. With no name, the whole unit."""

    name: Text | None
    count: str
    gear: tuple[Text | Item, ...]


@dataclass(frozen=True, eq=False, kw_only=True)
class Option(Named):
    """Something that a unit may take. `points` is what it adds to the unit's price."""

    points: Text | None = None
    group: Text | None = None
    text: Text | None = None
    size: bool = False
    replaces: tuple[Item, ...] = ()
    profiles: tuple[ProfileUse, ...] = ()
    rules: tuple[Held | InlineRule, ...] = ()


@dataclass(frozen=True, eq=False, kw_only=True)
class Track:
    """Rows of boxes to tick. `marks` names some of the boxes, by their numbers."""

    at: Quote
    name: Text
    boxes: Node
    rows: Node | None = None
    marks: tuple[tuple[Key, Text], ...] = ()


@dataclass(frozen=True, eq=False, kw_only=True)
class Unit(Named):
    """A unit. One that has taken options has them in `chosen`, and their profiles and rules among its own."""

    profiles: tuple[ProfileUse, ...] = ()
    rules: tuple[Held | InlineRule, ...] = ()
    points: Text | None = None
    group: Text | None = None
    keywords: tuple[Text, ...] = ()
    text: Text | None = None
    image: Quote | None = None
    image_path: Path | None = None
    loadout: tuple[Bearer, ...] = ()
    options: Mapping[str, Option] = field(default_factory=dict)
    tracks: tuple[Track, ...] = ()
    copies: int = 1
    chosen: tuple[Option, ...] = ()

    @property
    def with_options(self) -> tuple[Unit | Option, ...]:
        """The unit and each of its options: all that lists profiles and rules."""
        return self, *self.options.values()


@dataclass(frozen=True, eq=False)
class ArmyUnit:
    """One line of an army: a unit, the options that it takes, and how many such units there are."""

    use: Quote
    options: tuple[Quote, ...] = ()
    copies: int = 1


@dataclass(frozen=True, eq=False)
class ArmySetting:
    """A choice that is made for a whole army, such as its detachment."""

    name: Text
    text: Text | None = None
    points: Text | None = None


@dataclass(frozen=True, eq=False, kw_only=True)
class Army(Named):
    text: Text | None = None
    limit: Quote | None = None
    settings: tuple[ArmySetting, ...] = ()
    rules: tuple[Held | InlineRule, ...] = ()
    units: tuple[ArmyUnit, ...] = ()
