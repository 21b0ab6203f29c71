"""Lists a game's documents, and puts each together."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from dataclasses import replace

from refgen.documents.changes import changes_sheet
from refgen.documents.data import Card, Deck, Layout, Printable, Prose, Sheet
from refgen.documents.edition import Edition
from refgen.documents.handbook import handbook
from refgen.documents.sheets import army_blocks, default_blocks, written_blocks
from refgen.documents.units import Units
from refgen.model import Document, Game, Rule, Unit
from refgen.model.paper import read_size

_MOST_UNITS = 200  # in a handbook that does not list its own: a book is laid out in one piece, so memory grows with it


def entries_of(game: Game) -> dict[str, Document]:
    """The default documents, replaced or added to by the game's own. House rules also get `changes`."""
    wanted = {"sheet": True, "rule_cards": True, "datacards": game.units, "handbook": True, "changes": game.base}
    return {id_: Document(id=id_, at=game.at, kind=id_) for id_, has in wanted.items() if has} | dict(game.documents)


def is_wanted(id_: str, only: Collection[str] | None, units: Collection[str] | None) -> bool:
    """Return whether `--only` and `--units` ask for a document."""
    if only is not None:
        return id_ in only
    return units is None or id_ in ("datacards", "sheet")


def documents_of(
    edition: Edition, only: Collection[str] | None = None, units: Collection[str] | None = None
) -> Iterator[Printable]:
    """Yield the wanted documents that have anything to print.

    With `units`, those are their datacards and a sheet of their rules, unless `only` asks for others.
    """
    game = edition.game
    for entry in entries_of(game).values():
        if not is_wanted(entry.id, only, units):
            continue
        chosen = [game.units[at.text] for at in entry.units] if entry.units is not None else None
        if units is not None:
            chosen = [game.units[id_] for id_ in units if id_ in game.units]
            if entry.id == "sheet":
                entry = replace(entry, kind="sheet", name=None, blocks=None, pages=None)
        document = _document(edition, entry, chosen)
        if not isinstance(document, Deck) or document.cards:
            yield replace(document, layout=_layout(entry))


def _layout(entry: Document) -> Layout:
    return Layout(
        paper=read_size(entry.paper.text, "paper") if entry.paper else None,
        card=read_size(entry.card.text, "card") if entry.card else None,
        landscape=entry.landscape,
        columns=entry.columns,
        pages=entry.pages,
        backs=entry.backs,
        theme=entry.theme.text if entry.theme else "",
    )


def _document(edition: Edition, entry: Document, units: list[Unit] | None) -> Printable:
    say, name = edition.locale.say, edition.wording.say(entry.name)
    if entry.kind == "changes" and edition.base:
        return changes_sheet(edition, edition.base)
    if entry.kind == "handbook":
        if units is None and len(edition.game.units) > _MOST_UNITS:
            units = []
        return handbook(edition, entry.id, name, _chosen_rules(edition, entry, None), units)
    if entry.kind != "sheet":
        return _deck(edition, entry, units)
    if entry.blocks is None and units is not None:
        return Sheet(entry.id, name or say("army_sheet"), edition.imprint, tuple(army_blocks(edition, units)))
    blocks = default_blocks(edition) if entry.blocks is None else written_blocks(edition, entry.blocks)
    return Sheet(entry.id, name or say("sheet"), edition.imprint, tuple(blocks))


def _chosen_rules(edition: Edition, entry: Document, units: list[Unit] | None) -> dict[Rule, None] | None:
    """The rules that a document's `blocks` name, or failing that, those which `units` hold."""
    if entry.blocks is not None:
        named = [
            (block.kind, at.text) for block in entry.blocks if block.kind in ("chapter", "rule") for at in block.ids
        ]
        groups = [
            edition.rules_by_chapter[id_] if kind == "chapter" else [edition.game.rules[id_]] for kind, id_ in named
        ]
        return dict.fromkeys(rule for group in groups for rule in group)
    return None if units is None else dict.fromkeys(rule for unit in units for rule, _ in Units(edition).holdings(unit))


def _deck(edition: Edition, entry: Document, units: list[Unit] | None) -> Deck:
    game = edition.game
    if entry.kind == "datacards":
        cards = tuple(map(Units(edition).card, game.units.values() if units is None else units))
    else:
        rules = _chosen_rules(edition, entry, units)
        every = [rule for own in edition.rules_by_chapter.values() for rule in own]
        cards = tuple(rule_card(edition, rule) for rule in (every if rules is None else rules))
        if rules is None and not every:
            cards = (Card("about", edition.title(game.name), (Prose(edition.wording.fill(game.about)),)),)
    reverse = None
    if edition.second:
        reverse = _deck(Edition(edition.program, edition.second.language, edition.wording.fixed), entry, units)
    title = edition.wording.say(entry.name) or edition.locale.say(entry.kind)
    return Deck(entry.id, title, edition.imprint, entry.kind, cards, reverse=reverse)


def rule_card(edition: Edition, rule: Rule) -> Card:
    entry, chapter = edition.rule(rule), edition.game.chapters[rule.chapter.text] if rule.chapter else None
    band = edition.wording.say(chapter.name) if chapter else ""
    return Card(
        rule.id, entry.title, (Prose(entry.body),), band, colour=edition.colour_of(chapter.id if chapter else None)
    )
