"""All that a player can be told of one entry, in parts that can be compared with another version's."""

from __future__ import annotations

from dataclasses import dataclass, field, replace

from refgen import model
from refgen.diagnostics import Quote
from refgen.documents import Entry, PrintedTable, Title
from refgen.documents.edition import Edition
from refgen.documents.tables import value_table
from refgen.documents.units import Units
from refgen.engine import Question, situation_of
from refgen.model import (
    Chapter,
    Example,
    Fact,
    Named,
    Param,
    Profile,
    ProfileType,
    ProfileUse,
    Rule,
    Term,
    Text,
    Unit,
    Value,
)
from refgen.text import Element, Rich
from refgen.wording import Style, phrase


@dataclass
class EntrySummary:
    """`passages` and `tables` are by what they tell. `workings` are only worth printing if no text shows the change."""

    title: Title
    passages: dict[str, Rich] = field(default_factory=dict)
    tables: dict[str, PrintedTable] = field(default_factory=dict)
    workings: Rich = ()
    texts: tuple[Text | None, ...] = ()


def paragraph(*words: str) -> Rich:
    return (Element("p", words),) if any(words) else ()


def summarise(edition: Edition, entry: model.GameEntry) -> EntrySummary | None:
    """None for what players never see."""
    wording, say = edition.wording, edition.locale.say
    if isinstance(entry, Example) and entry.text:
        question = Question(edition.program, situation_of(edition.program, entry.given, entry.rolls)[0])
        name, rule = say("example"), edition.game.rules.get(entry.rule.text) if entry.rule else None
        name = say("bracketed", text=name, aside=wording.say(rule.name)) if rule else name
        return EntrySummary(Title(name), {"text": wording.fill(entry.text, [question])})
    if not isinstance(entry, Named):
        return None
    found = EntrySummary(edition.title(entry.name))
    match entry:
        case Rule():
            found.title = Title(wording.held_name(entry), stale=edition.is_stale(entry.name))
            found.texts = entry.text, entry.short, entry.ruling
            found.passages = dict(zip(("text", "short", "ruling"), map(wording.fill, found.texts), strict=True))
            found.workings = edition.summary(entry) + (_domain(edition, entry.param) if entry.param else ())
        case Term() | Chapter():
            found.texts = (entry.text,)
            found.passages = {"text": wording.fill(entry.text)}
        case Fact():
            found.passages = {"domain": _domain(edition, entry)}
        case Value(body=model.Table()):
            found.tables = {"": replace(value_table(edition, entry), title=None)}
        case Value() if not isinstance(entry.body, model.Table):
            tree = edition.program.tree(entry.body)
            found.passages = {"is": paragraph(phrase(wording, tree, 0, Style.of(entry)))}
        case ProfileType():
            found.passages = {"stats": paragraph(edition.locale.join([*map(wording.say, entry.stats.values())]))}
        case Profile():
            use = ProfileUse(Quote.of(entry.id))
            carrier = Unit(id="", at=entry.at, name=entry.name, profiles=(use,))
            found.tables = {table.corner: table for table in Units(edition).table([carrier])}
            found.passages = _written_rules(Units(edition).rules(carrier))
        case Unit():
            _add_card(found, edition, entry)
    return found


def _add_card(found: EntrySummary, edition: Edition, unit: Unit) -> None:
    """Rules and profiles that units share are only named here: each is told once, under its own name."""
    card, join = Units(edition).card(unit), edition.locale.join
    rules = [part for part in card.parts if isinstance(part, Entry)]
    carried = [
        (one, count) for one, count in edition.game.profiles_of(unit) if edition.game.profiles.get(one.id) is one
    ]
    shared = [f"{count}× " * (count not in ("", "1")) + edition.wording.say(one.name) for one, count in carried]
    for table in (part for part in card.parts if isinstance(part, PrintedTable)):
        if rows := tuple(row for row in table.rows if row.head.name not in shared):
            found.tables[table.corner] = replace(table, rows=rows)
    found.passages = {
        "points": paragraph(card.points),
        "tags": paragraph(join([*filter(None, [card.band]), *card.keywords])),
        "profiles": paragraph(join(shared)),
        "rules": paragraph(join(sorted(rule.title.name for rule in rules))),
        "text": edition.wording.fill(unit.text, edition.wording.unit_text_questions(unit)) if unit.text else (),
        **_written_rules(rules),
    }


def _written_rules(rules: list[Entry]) -> dict[str, Rich]:
    return {f"rule {rule.title.name}": rule.body for rule in rules if not rule.id}


def _domain(edition: Edition, entry: Fact | Param) -> Rich:
    say, style = edition.locale.say, Style.of(entry)
    low, high, usual = (
        phrase(edition.wording, edition.program.tree(node), 0, style) if node else ""
        for node in (entry.min, entry.max, entry.default)
    )
    parts = [*map(edition.wording.say, entry.choices.values())]
    if low or high:
        parts.append(say("range_between" if low and high else "range_from" if low else "range_to", low=low, high=high))
    parts += [say("errata_default", value=usual)] if usual else []
    return paragraph(edition.locale.join(parts))
