"""The page that lists what house rules change."""

from __future__ import annotations

from dataclasses import replace

from refgen import model
from refgen.documents.data import Entry, Heading, Part, PrintedTable, Prose, Sheet, SheetBlock, Title
from refgen.documents.edition import Edition
from refgen.documents.tables import value_table
from refgen.documents.units import Units
from refgen.model import Fact, Named, Profile, Rule, Term, Unit, Value
from refgen.text import Element, Rich, as_inline
from refgen.wording import Style, phrase


def changes_sheet(edition: Edition, base: Edition) -> Sheet:
    game, say = edition.game, edition.locale.say
    changes = dict(game.changes)
    changes |= {
        ("rules", id_): "changed"
        for id_, rule in game.rules.items()
        if ("rules", id_) not in changes and edition.differs(rule)
    }
    intro = say("house_intro", base=base.imprint.footer)
    blocks = [SheetBlock("introduction", (Prose((Element("p", (intro,)),)),), wide=True)]
    for colour, kind in ((0, "changed"), (2, "added"), (1, "removed")):
        parts: list[Part] = []
        for (section, id_), change in changes.items():
            new, old = (getattr(one.game, section).get(id_) for one in (edition, base))
            if change == kind and isinstance(new or old, Named):
                parts += _compare(edition, base, new, old)
        if parts:
            blocks.append(SheetBlock(kind, (Heading(Title(say(f"house_{kind}"))), *parts), colour=colour))
    return Sheet("changes", say("house_changes"), edition.imprint, tuple(blocks))


def _compare(edition: Edition, base: Edition, new: Named | None, old: Named | None) -> list[Part]:
    if not new:
        return [Entry("", base.title(old.name), ())] if old else []
    (now, tables), (was, old_tables) = _describe(edition, new), _describe(base, old) if old else ((), [])
    before = Element("em", (edition.locale.say("labelled", label=edition.locale.say("house_before"), text=""),))
    if was and was != now:
        first, rest = as_inline(was)
        now = (*now, Element("p", (before, *first)), *rest)
    parts: list[Part] = [Entry("", edition.title(new.name), now), *tables]
    outdated = [table for table in old_tables if _figures(table) not in map(_figures, tables)]
    return parts + ([Prose((Element("p", (before,)),)), *outdated] if outdated else [])


def _figures(table: PrintedTable) -> object:
    return table.heads, [(row.head.name, row.cells, row.notes) for row in table.rows]


def _describe(edition: Edition, entry: Named) -> tuple[Rich, list[PrintedTable]]:
    """An entry's words and tables."""
    wording, tree = edition.wording, edition.program.tree
    line = ""
    match entry:
        case Rule():
            return wording.fill(entry.short or entry.text) + edition.summary(entry), []
        case Term():
            return wording.fill(entry.text), []
        case Unit():
            units = Units(edition)
            line = edition.locale.join(
                [*filter(None, [units.points(entry)]), *(e.title.name for e in units.rules(entry))]
            )
            return (Element("p", (line,)),) if line else (), [*units.table([entry])]
        case Profile():
            heads = edition.game.profile_types[entry.type.text].stats
            line = edition.locale.join(
                [f"{wording.say(heads[i])} {s.text.typed(edition.language)}" for i, s in entry.stats.items()]
            )
        case Value() if isinstance(entry.body, model.Table):
            return (), [replace(value_table(edition, entry), title=None)]
        case Value() if not isinstance(entry.body, model.Table):
            line = phrase(wording, tree(entry.body), 0, Style.of(entry))
        case Fact() if entry.default:
            line = phrase(wording, tree(entry.default), 0, Style.of(entry))
    return (Element("p", (line,)),) if line else (), []
