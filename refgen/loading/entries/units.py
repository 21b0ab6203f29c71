"""Builds profile types, profiles and units."""

from __future__ import annotations

import os
from pathlib import Path

from refgen.diagnostics import Quote
from refgen.expressions import normalise
from refgen.loading.entries.builders import builds
from refgen.loading.entries.reader import Reader
from refgen.loading.entries.rules import named
from refgen.loading.yaml.nodes import Map, YamlNode
from refgen.model import Held, InlineRule, Profile, ProfileType, ProfileUse, Unit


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
    uses = [_use(read, item, f"{key}.profiles.{n}") for n, item in enumerate(entry.each("profiles"), 1)]
    tags = [read.text(item, f"{key}.keywords.{n}", "inline") for n, item in enumerate(entry.each("keywords"), 1)]
    image = entry.scalar("image")
    return Unit(
        **common,
        profiles=tuple(filter(None, uses)),
        rules=_rules(read, entry, key),
        points=read.text(entry.get("points"), f"{key}.points", "stat", optional=True),
        group=read.text(entry.get("group"), f"{key}.group", "inline"),
        keywords=tuple(filter(None, tags)),
        text=read.text(entry.get("text"), f"{key}.text"),
        image=image,
        image_path=_image_path(read, image) if image else None,
    )


def _image_path(read: Reader, image: Quote) -> Path:
    """Find an image from the folder of the game that names it or, failing that, from the file that does."""
    typed = image.text.replace("\\", "/")
    places = [read.context.layers[image.source].folder / typed, Path(image.source.name).parent / typed]
    return next((path for path in places if os.path.lexists(path)), places[0])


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
