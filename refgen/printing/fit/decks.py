"""Designs a deck as a whole: which rules go to its glossary, and which type sizes its datacards share."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace

from refgen.documents import Ability, Card, Datasheet, Deck, Entry, Imprint, Title
from refgen.documents.data import Standing
from refgen.documents.glossary import any_common, glossary_of, is_core_or_long, is_long_core, with_names, with_sheet
from refgen.html.look import SMALLEST_TYPE, CardFormat, Look
from refgen.printing.fit.cards import DeckStyle
from refgen.printing.fit.datacards import READABLE, SMALL, DatacardFitter

_LARGEST = 8.2  # the text of a datacard of poker size
_LEAST_STEP = 0.75  # of the main size
_MOST_CARDS = 0.6  # of a deck, that should fit in its main size


@dataclass(frozen=True)
class DesignedDeck:
    """A deck as it prints: each card as often as it has copies, and then the glossary, which has no id."""

    style: DeckStyle
    cards: tuple[Card, ...]


def designed(deck: Deck, look: Look, format_: CardFormat) -> DesignedDeck:
    style = DeckStyle(look, deck.imprint, format_)
    cards = list(deck.cards)
    if deck.kind == "datacards":
        fitters = [_named(card, deck.rule_texts, style) for card in deck.cards]
        cards, style = [fitter.card for fitter in fitters], replace(style, sizes=_sizes(fitters, format_))
    cards = [card for card in cards if deck.only is None or card.id in deck.only]
    printed = [replace(card, copies=1) for card in cards for _ in range(card.copies)]
    of_army = [replace(entry, id="") for entry in deck.rules if deck.only is None]
    if entries := list(dict.fromkeys([*of_army, *glossary_of(cards, deck.imprint)])):
        printed.append(_glossary_card("army_rules" if entries == of_army else "glossary", entries, deck.imprint))
    return DesignedDeck(style, tuple(printed))


def least_cards(deck: DesignedDeck) -> int:
    """Return how many pieces of cardboard a deck of datacards takes at the least."""
    fitters = [_fitter(card, deck.style) for card in deck.cards]
    return sum(one.least_cards(deck.style.sizes[-1] if one.card.id else READABLE) for one in fitters)


def _fitter(card: Card, style: DeckStyle) -> DatacardFitter:
    return DatacardFitter(card, card.sheet or Datasheet(), style)


def _named(card: Card, rule_texts: str, style: DeckStyle) -> DatacardFitter:
    """Return the fitter of a card that names as few of its common rules as it must."""
    if rule_texts == "names":
        return _fitter(with_names(card, any_common, style.imprint), style)
    fitter = _fitter(card, style)
    if rule_texts != "auto":
        return fitter
    for step in (is_long_core, is_core_or_long):
        if not fitter.fits(READABLE) and (named := with_names(card, step, style.imprint)) != fitter.card:
            fitter = min(fitter, _fitter(named, style), key=lambda one: one.height_at(READABLE))
    if fitter.fits(READABLE):
        return fitter
    # A rule of a line or two goes to the glossary only where that gains something.
    barest = _fitter(with_names(card, any_common, style.imprint), style)
    gains = barest.fits(READABLE) or barest.cards_at(SMALLEST_TYPE) < fitter.cards_at(SMALLEST_TYPE)
    return barest if gains else fitter


def _sizes(fitters: Sequence[DatacardFitter], format_: CardFormat) -> tuple[float, ...]:
    """Return a deck's main type size and two smaller steps.

    That is the largest size that most cards fit, and whose steps cost no card that the smallest type would save.
    """
    size = round(_LARGEST * format_.scale * 2) / 2
    while size > READABLE:
        if sum(one.fits(size) for one in fitters) >= len(fitters) * _MOST_CARDS:
            least = max(READABLE, round(size * _LEAST_STEP * 2) / 2)
            if all(one.fits(least) for one in fitters):
                return size, (size + least) / 2, least
            if size * _LEAST_STEP <= SMALLEST_TYPE:
                return size, READABLE, SMALL if all(one.fits(SMALL) for one in fitters) else SMALLEST_TYPE
        size -= 0.5
    return READABLE, SMALL, SMALLEST_TYPE


def _glossary_card(heading: str, entries: Sequence[Entry], imprint: Imprint) -> Card:
    sheet = Datasheet(abilities=tuple(Ability(entry, entry, Standing.OWN, ("", "")) for entry in entries))
    return with_sheet(Card("", Title(imprint.word(heading)), ()), sheet, imprint)
