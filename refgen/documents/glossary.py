"""Moves the texts of common rules from datacards into a glossary, and lists a datacard's parts in reading order."""

from __future__ import annotations

import itertools
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace

from refgen.documents.data import (
    Ability,
    Card,
    Datasheet,
    Entry,
    Imprint,
    Part,
    PrintedTable,
    PrintedTrack,
    Standing,
    Title,
)
from refgen.text import Element, flatten

_SHORT_RULE = 100  # characters; naming a shorter rule saves next to nothing
_MOST_HOLDERS = 3  # named beside a glossary entry


def is_long(ability: Ability) -> bool:
    return len(flatten(ability.entry.body)) > _SHORT_RULE


def any_common(ability: Ability) -> bool:
    return ability.standing > Standing.OWN


def is_long_core(ability: Ability) -> bool:
    return ability.standing >= Standing.CORE and is_long(ability)


def is_core_or_long(ability: Ability) -> bool:
    return ability.standing >= Standing.CORE or (any_common(ability) and is_long(ability))


def with_names(card: Card, is_named: Callable[[Ability], bool], imprint: Imprint) -> Card:
    """Return a datacard on which these rules print by name alone."""
    if not (sheet := card.sheet):
        return card
    noted = (row.as_rule for table in sheet.tables for row in table.rows if row.as_rule)
    named = tuple(dict.fromkeys(one for one in (*sheet.abilities, *noted) if one.entry.body and is_named(one)))
    if not named:
        return card

    def shortened(table: PrintedTable) -> PrintedTable:
        return replace(table, rows=tuple(replace(row, notes=()) if row.as_rule in named else row for row in table.rows))

    kept, tables = tuple(one for one in sheet.abilities if one not in named), tuple(map(shortened, sheet.tables))
    return with_sheet(card, replace(sheet, abilities=kept, named=named, tables=tables), imprint)


def glossary_of(cards: Iterable[Card], imprint: Imprint) -> tuple[Entry, ...]:
    """Return the rules that these cards only name, each once and in order. Namesakes are told apart by their units."""
    holders: dict[Entry, dict[str, None]] = {}
    named = [(card, ability) for card in cards if card.sheet for ability in card.sheet.named]
    for card, ability in sorted(named, key=lambda pair: pair[1].order):
        holders.setdefault(replace(ability.general, id=""), {})[card.title.name] = None
    namesakes = Counter(entry.title.name for entry in holders)
    entries = []
    for entry, units in holders.items():
        if namesakes[entry.title.name] > 1 and (len(units) <= _MOST_HOLDERS or _has_larger_namesake(entry, holders)):
            aside = imprint.word("list_separator").join(units)
            name = imprint.word("bracketed").replace("{aside}", aside).replace("{text}", entry.title.name)
            entry = replace(entry, title=replace(entry.title, name=name))
        entries.append(entry)
    return _merged(entries, imprint)


def _merged(entries: list[Entry], imprint: Imprint) -> tuple[Entry, ...]:
    """Join neighbours that have the same text, as `Blast 3` and `Blast 5` may."""
    found = []
    for _, run in itertools.groupby(entries, lambda entry: (entry.body, replace(entry.title, name=""))):
        first, *others = run
        name = imprint.word("list_separator").join(entry.title.name for entry in (first, *others))
        found.append(replace(first, title=replace(first.title, name=name)))
    return tuple(found)


def _has_larger_namesake(entry: Entry, holders: dict[Entry, dict[str, None]]) -> bool:
    others = (other for other in holders if other is not entry and other.title.name == entry.title.name)
    return any(len(holders[other]) >= len(holders[entry]) for other in others)


def with_sheet(card: Card, sheet: Datasheet, imprint: Imprint) -> Card:
    """Return a card with this datasheet, which is also given as plain parts for a game's own card template."""
    parts: list[Part] = [plain_table(sheet.models)] if sheet.models else []
    parts += [Entry("", Title(name), (Element("p", (text,)),)) for name, text in sheet.values]
    parts += map(_plain_track, sheet.tracks)
    parts += [*map(plain_table, sheet.tables), *sheet.loadout, *rule_parts(sheet, imprint)]
    return replace(card, sheet=sheet, parts=tuple(parts))


def rule_parts(sheet: Datasheet, imprint: Imprint) -> Iterator[Part]:
    """Yield all of a datasheet that is running text, apart from its loadout."""
    held = [one.entry for one in sheet.abilities if one.standing != Standing.OFFERED]
    bare = [entry for entry in held if not entry.body and entry.title == Title(entry.title.name)]
    if len(bare) < 2:
        bare = []
    if sheet.about and sheet.about.is_short:
        yield sheet.about
    if bare:
        yield Entry("", Title(imprint.word("list_separator").join(entry.title.name for entry in bare)), ())
    yield from (entry for entry in held if entry not in bare)
    if names := dict.fromkeys(one.entry.title.marked for one in sheet.named if one.standing != Standing.OFFERED):
        listed = Element("strong", (imprint.word("list_separator").join(names),))
        yield Entry("", Title(imprint.word("in_glossary")), (Element("p", (listed,)),))
    if sheet.about and not sheet.about.is_short:
        yield sheet.about
    yield from sheet.options
    for entry in (one.entry for one in sheet.abilities if one.standing == Standing.OFFERED):
        yield replace(entry, title=entry.title.offered)
    if any(one.standing == Standing.OFFERED for one in sheet.named):
        yield Entry("", Title(imprint.word("options_in_glossary")).offered, ())


def plain_table(table: PrintedTable) -> PrintedTable:
    """Return a datacard's table as any other: with no empty columns, and with its words under their rows."""
    kept = [n for n, head in enumerate(table.heads) if head]
    rows = (
        replace(
            row,
            cells=tuple(row.cells[n] for n in kept),
            notes=tuple((head or table.aside, text) for head, text in row.aside) + row.notes,
            aside=(),
        )
        for row in table.rows
    )
    heads = tuple(table.heads[n] for n in kept)
    return replace(table, rows=tuple(rows), heads=heads, aside="", named_rows=table.named_rows or not heads)


def _plain_track(track: PrintedTrack) -> Entry:
    lines = [" ".join([line.label, *["□" * len(line.marks)] * line.rows]).strip() for line in track.lines]
    lines += [f"{numbers} {text}" for _, numbers, text in track.marks]
    return Entry("", track.title, (Element("p", (" · ".join(lines),)),))
