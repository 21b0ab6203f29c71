"""Rule cards. A very short rule has room for its table or an example."""

from __future__ import annotations

from collections.abc import Iterable

from refgen.documents.data import Card, Entry, Part, Prose, Title
from refgen.documents.edition import Edition
from refgen.documents.handbook import values_read, worked
from refgen.documents.tables import has_real_table, value_table
from refgen.model import Example, Rule
from refgen.text import flatten

_SHORT_RULE = 140  # characters in the source language, so that a card has the same parts in every language
_SHORT_EXAMPLE = 320
_SMALL_TABLE = 24  # cells


def rule_cards(edition: Edition, rules: Iterable[Rule]) -> tuple[Card, ...]:
    """Return a card for each rule that has any `copies`."""
    examples: dict[str, list[Example]] = {}
    for example in edition.game.examples.values():
        if example.rule and example.text and not example.disputed and len(example.text.source.text) <= _SHORT_EXAMPLE:
            examples.setdefault(example.rule.text, []).append(example)
    return tuple(_card(edition, rule, examples.get(rule.id, [])) for rule in rules if rule.copies)


def _card(edition: Edition, rule: Rule, examples: list[Example]) -> Card:
    entry, chapter = edition.rule(rule), edition.game.chapters[rule.chapter.text] if rule.chapter else None
    parts: list[Part] = [Prose(entry.body)]
    text = rule.short or rule.text
    if not text or len(flatten(text.tree(text.language))) <= _SHORT_RULE:
        parts += _illustration(edition, rule, examples)
    band = edition.wording.say(chapter.name) if chapter else ""
    colour = edition.colour_of(chapter.id if chapter else None)
    return Card(rule.id, entry.title, tuple(parts), band, colour=colour, copies=rule.copies)


def _illustration(edition: Edition, rule: Rule, examples: list[Example]) -> list[Part]:
    """Return the first small table that a rule reads or, failing that, its first short example."""
    for value in (edition.game.values[id_] for id_ in values_read(edition, rule)):
        if value.titled and has_real_table(edition, value):
            table = value_table(edition, value)
            if sum(len(row.cells) for row in table.rows) <= _SMALL_TABLE:
                return [table]
    for example in examples:
        if one := worked(edition, example):
            return [Entry("", Title(edition.locale.say("example"), stale=one.stale), one.text)]
    return []
