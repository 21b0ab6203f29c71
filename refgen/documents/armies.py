"""The army pack: an army's summary, a datasheet for each of its units, and a glossary."""

from __future__ import annotations

from collections import Counter
from dataclasses import replace

from refgen.documents.data import Ability, ArmyLine, ArmyPack, ArmySummary, Card, Entry, Standing, Title
from refgen.documents.datasheets import Datasheets
from refgen.documents.edition import Edition
from refgen.documents.gear import Gear
from refgen.documents.glossary import any_common, glossary_of, is_long, with_names, with_sheet
from refgen.model import Army
from refgen.model.options import typed_points
from refgen.text import flatten
from refgen.wording.prices import Price, army_price, army_units, price_of, say_price, unit_price

_VERY_LONG = 400  # characters


def army_summary(edition: Edition, army: Army) -> ArmySummary:
    wording, gear = edition.wording, Gear(edition)
    lines = []
    for unit, copies in army_units(wording, army):
        title = edition.title(unit.name, changed=("units", unit.id) in edition.game.changes)
        price = unit_price(wording, unit)
        lines.append(
            ArmyLine(
                unit.id,
                replace(title, name=gear.counted(title.name, str(copies))),
                wording.say(unit.group),
                tuple(gear.carried(unit)),
                say_price(wording, price.times(copies) if not price.words else price, unit),
            )
        )
    settings = []
    for setting in army.settings:
        words = wording.say(setting.text), say_price(wording, price_of(wording, setting.points))
        settings.append((wording.say(setting.name), " · ".join(filter(None, words))))
    sheets = Datasheets(edition)
    return ArmySummary(
        id=army.id,
        title=edition.title(army.name, army.text, changed=("armies", army.id) in edition.game.changes),
        settings=tuple(settings),
        lines=tuple(lines),
        total=_total(edition, army),
        notes=wording.fill(army.text),
        rules=tuple(dict.fromkeys(sheets.ability(rule, None, Standing.CORE).entry for rule in army.rules)),
    )


def _total(edition: Edition, army: Army) -> str:
    """Word an army's total and its limit. Where a price is in words, the total is only the least that it can be."""
    wording, locale, price = edition.wording, edition.locale, army_price(edition.wording, army)
    text = say_price(wording, Price(price.amount))
    if text and price.words:
        text = locale.say("effect_at_least", amount=text)
    limit = typed_points(army.limit.text) if army.limit else None
    if limit is None:
        return text
    return locale.say("of_limit", total=text, limit=locale.number(limit)).strip()


def army_cards(sheets: Datasheets, army: Army) -> tuple[Card, ...]:
    """Return a card for each different unit of an army, as chosen, with the number of such units as its `copies`."""
    cards: dict[str, Card] = {}
    copies: Counter[str] = Counter()
    for unit, count in army_units(sheets.wording, army):
        card = sheets.card(unit, as_chosen=True)
        cards[card.id] = card
        copies[card.id] += count
    return tuple(replace(card, copies=copies[id_]) for id_, card in cards.items())


def _tracks_for_all(card: Card, edition: Edition) -> Card:
    """Return a datasheet that stands for several units, with numbered tracks for each of them."""
    if not card.sheet or card.copies < 2:
        return card
    tracks = (
        replace(track, title=Title(edition.locale.say("bracketed", text=track.title.name, aside=n)))
        for n in range(1, card.copies + 1)
        for track in card.sheet.tracks
    )
    return with_sheet(card, replace(card.sheet, tracks=tuple(tracks)), edition.imprint)


def army_pack(sheets: Datasheets, army: Army, id_: str, title: str, rule_texts: str) -> ArmyPack:
    """Return an army's pack. Its glossary has the core rules, and the long ones that several of its units hold."""
    edition, cards = sheets.edition, army_cards(sheets, army)
    summary = army_summary(edition, army)
    holders: dict[Entry, list[Title]] = {}
    for card in cards:
        for ability in card.sheet.abilities if card.sheet else ():
            holders.setdefault(ability.general, []).append(card.title)

    def is_named(ability: Ability) -> bool:
        if rule_texts != "auto":
            return rule_texts == "names" and any_common(ability)
        if ability.standing != Standing.SHARED:
            return ability.standing == Standing.CORE
        # Two units of one name each keep their abilities, unless those are very long.
        units = holders.get(ability.general, [])
        is_very_long = len(flatten(ability.entry.body)) > _VERY_LONG
        return (len(set(units)) > 1 and is_long(ability)) or (len(units) > 1 and is_very_long)

    named = tuple(with_names(_tracks_for_all(card, edition), is_named, edition.imprint) for card in cards)
    of_army = {replace(entry, id="") for entry in summary.rules}
    glossary = tuple(entry for entry in glossary_of(named, edition.imprint) if entry not in of_army)
    return ArmyPack(id_, title, edition.imprint, summary, named, glossary, cards)
