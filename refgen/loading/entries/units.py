"""Builds profile types, profiles, units and armies."""

from __future__ import annotations

from refgen.diagnostics import Quote
from refgen.expressions import normalise
from refgen.loading.entries.builders import builds
from refgen.loading.entries.reader import Reader
from refgen.loading.entries.rules import named
from refgen.loading.yaml.nodes import Map, YamlNode
from refgen.model import (
    Army,
    ArmySetting,
    ArmyUnit,
    Bearer,
    Held,
    InlineRule,
    Item,
    Option,
    Profile,
    ProfileType,
    ProfileUse,
    Text,
    Track,
    Unit,
)


@builds("profile_types")
def profile_type(read: Reader, at: Quote, entry: Map, key: str) -> ProfileType:
    common, stats = named(read, at, entry, key), {}
    for stat, heading in entry.map("stats"):
        path = f"{key}.stats.{stat.text}"
        stats[normalise(stat.text)] = read.text(heading, path, "stat", optional=True) or read.named_after(stat, path)
    return ProfileType(**common, stats=stats, role=read.reference(entry.get("role")))


@builds("profiles")
def profile(read: Reader, at: Quote, entry: Map, key: str) -> Profile:
    return Profile(
        **named(read, at, entry, key),
        type=read.reference(entry.get("type")) or Quote("", at.source, at.line, at.column),
        stats=read.stats(entry.map("stats"), f"{key}.stats"),
        rules=_rules(read, entry, key),
        role=read.reference(entry.get("role")),
    )


@builds("units")
def unit(read: Reader, at: Quote, entry: Map, key: str) -> Unit:
    common = named(read, at, entry, key)
    uses = _uses(read, entry, key)
    tags = [read.text(item, f"{key}.keywords.{n}", "inline") for n, item in enumerate(entry.each("keywords"), 1)]
    image = entry.scalar("image")
    return Unit(
        **common,
        profiles=uses,
        rules=_rules(read, entry, key),
        points=read.text(entry.get("points"), f"{key}.points", "stat", optional=True),
        group=read.text(entry.get("group"), f"{key}.group", "inline"),
        keywords=tuple(filter(None, tags)),
        text=read.text(entry.get("text"), f"{key}.text"),
        image=image,
        image_path=read.image_path(image) if image else None,
        loadout=tuple(_bearer(read, item, path) for item, path in _maps(entry, "loadout", key)),
        options=dict(_option(read, id_, node, key) for id_, node in entry.map("options")),
        tracks=tracks(read, entry, key),
        copies=read.whole(entry, "copies", 1),
    )


@builds("armies")
def army(read: Reader, at: Quote, entry: Map, key: str) -> Army:
    common = named(read, at, entry, key)
    settings = [
        ArmySetting(
            read.name(item, path, item.at),
            read.text(item.get("text"), f"{path}.text", "inline"),
            read.text(item.get("points"), f"{path}.points", "stat", optional=True),
        )
        for item, path in _maps(entry, "settings", key)
    ]
    return Army(
        **common,
        text=read.text(entry.get("text"), f"{key}.text"),
        limit=entry.scalar("limit"),
        settings=tuple(settings),
        rules=_rules(read, entry, key),
        units=tuple(filter(None, (_army_unit(read, item) for item in entry.each("units")))),
    )


def tracks(read: Reader, entry: Map, key: str) -> tuple[Track, ...]:
    """Read the `tracks` of a unit or a document."""
    found = []
    for item, path in _maps(entry, "tracks", key):
        name, boxes, rows = read.name(item, path, item.at), read.optional(item, "boxes"), read.optional(item, "rows")
        marks = read.keyed_texts(item.map("marks"), f"{path}.marks")
        if boxes:
            found.append(Track(at=item.at, name=name, boxes=boxes, rows=rows, marks=marks))
    return tuple(found)


def _maps(entry: Map, name: str, key: str) -> list[tuple[Map, str]]:
    """Return the items of one of an entry's lists, each with its path in the game."""
    return [(item, f"{key}.{name}.{n}") for n, item in enumerate(entry.each(name), 1) if isinstance(item, Map)]


def _army_unit(read: Reader, node: YamlNode) -> ArmyUnit | None:
    use = read.reference(node.get("use") if isinstance(node, Map) else node)
    if use and isinstance(node, Map):
        return ArmyUnit(use, read.references(node, "options"), read.whole(node, "copies", 1))
    return ArmyUnit(use) if use else None


def _option(read: Reader, at: Quote, node: YamlNode, unit_key: str) -> tuple[str, Option]:
    id_, entry = read.new_id(at), node if isinstance(node, Map) else Map(at)
    key = f"{unit_key}.options.{id_}"
    return id_, Option(
        **named(read, at, entry, key),
        points=read.text(entry.get("points"), f"{key}.points", "stat", optional=True),
        group=read.text(entry.get("group"), f"{key}.group", "inline"),
        text=read.text(entry.get("text"), f"{key}.text", "inline"),
        size=read.flag(entry, "size"),
        replaces=tuple(filter(None, (_item(read, item) for item in entry.each("replaces")))),
        profiles=_uses(read, entry, key),
        rules=_rules(read, entry, key),
    )


def _item(read: Reader, node: YamlNode) -> Item | None:
    use = read.reference(node.get("use") if isinstance(node, Map) else node)
    return Item(use, read.word(node, "count") if isinstance(node, Map) else "") if use else None


def _bearer(read: Reader, entry: Map, key: str) -> Bearer:
    name = read.text(entry.get("name"), f"{key}.name", "inline")
    gear: list[Text | Item | None] = []
    for n, item in enumerate(entry.each("gear"), 1):
        if isinstance(item, Map) and "use" in item.pairs:
            gear.append(_item(read, item))
        else:
            gear.append(read.text(item, f"{key}.gear.{n}", "inline"))
    return Bearer(name, read.word(entry, "count"), tuple(filter(None, gear)))


def _uses(read: Reader, entry: Map, key: str) -> tuple[ProfileUse, ...]:
    uses = (_use(read, item, f"{key}.profiles.{n}") for n, item in enumerate(entry.each("profiles"), 1))
    return tuple(filter(None, uses))


def _use(read: Reader, item: YamlNode, key: str) -> ProfileUse | None:
    if not isinstance(item, Map):
        reference = read.reference(item)
        return ProfileUse(reference) if reference else None
    if "use" in item.pairs:
        reference = read.reference(item.get("use"))
        return ProfileUse(reference, read.word(item, "count")) if reference else None
    if own_id := item.scalar("id"):
        read.new_id(own_id)
    return ProfileUse(profile(read, own_id or item.at, item, key), read.word(item, "count"))


def _rules(read: Reader, entry: Map, key: str) -> tuple[Held | InlineRule, ...]:
    found: list[Held | InlineRule] = []
    for n, item in enumerate(entry.each("rules"), 1):
        if isinstance(item, Map):
            path = f"{key}.rules.{n}"
            found.append(InlineRule(read.name(item, path, item.at), read.text(item.get("text"), f"{path}.text")))
        elif held := read.held(item):
            found.append(held)
    return tuple(found)
