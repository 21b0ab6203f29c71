"""A datacard's stat lines: the models' for its large boxes, and a table for each other kind."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import replace

from refgen.documents.data import Ability, Cell, Entry, PrintedTable, Row, Standing, Title
from refgen.documents.units import Units
from refgen.model import Option, Profile, ProfileType, Unit
from refgen.text import Element

_LONG_FIGURE = 12  # columns of type; a longer stat is words
_LONG_CELL = 22  # a longer stat is too wide for a column, whatever the other lines have there
_LONG_LIST, _LONG_SENTENCE = 110, 45  # longer words are too many to stand beside a name
_A_WORD = re.compile(r"[^\W\d_]{5}")


def is_dash(text: str) -> bool:
    return not text.strip("-–—−ー― ")


def _width(text: str) -> int:
    return sum(2 if unicodedata.east_asian_width(char) in "WF" else 1 for char in text)


def _is_prose(text: str) -> bool:
    return "\n" in text or _width(text) > (_LONG_SENTENCE if text.endswith((".", "。")) else _LONG_LIST)


def _in_order(texts: list[str]) -> list[tuple[str, str]]:
    """Return words that go without their headings. A dash keeps the place of any that are missing before others."""
    while texts and not texts[-1]:
        texts = texts[:-1]
    return [("", "; ".join(text or "–" for text in texts))] if texts else []


class StatTables:
    """Makes the tables of one edition's datacards. A stat is a column or words alike on all of them."""

    def __init__(self, units: Units):
        self.units, self.edition, self.game = units, units.edition, units.game
        self._worded: dict[str, set[str]] = {}

    def of(self, unit: Unit, options: Sequence[Option]) -> tuple[PrintedTable | None, tuple[PrintedTable, ...]]:
        """Return a unit's main stat lines, and its other tables in the order of the game's profile types.

        The lines that only `options` bring come last in those tables.
        """
        lines = self.game.profiles_of(unit)
        models = self.game.models_of(unit)
        offered = dict.fromkeys(profile for option in options for profile, _ in self.game.profiles_of(option))
        for profile, _ in lines:
            offered.pop(profile, None)
        others = [(profile, count, False) for profile, count in lines if (profile, count) not in models]
        others += [(profile, "", True) for profile in offered]
        used = {profile.type.text for profile, _, _ in others}
        tables = tuple(
            self._table(unit, kind, [line for line in others if line[0].type.text == id_])
            for id_, kind in self.game.profile_types.items()
            if id_ in used
        )
        if not models:
            return None, tables
        kind = self.game.profile_types[models[0][0].type.text]
        main = self._table(unit, kind, [(profile, count, False) for profile, count in models], is_main=True)
        return self._merged(unit, main), tables

    def _merged(self, unit: Unit, table: PrintedTable) -> PrintedTable:
        """Join the lines that differ only in name. A lone line that is named after its unit goes without its name."""
        rows: dict[object, Row] = {}
        for row in table.rows:
            key = row.cells, row.notes, row.aside, replace(row.head, name="", second="")
            if first := rows.get(key):
                heads, join = (first.head, row.head), self.edition.locale.join
                second = join([head.second or head.name for head in heads]) if any(h.second for h in heads) else ""
                row = replace(row, head=replace(row.head, name=join([head.name for head in heads]), second=second))
            rows[key] = row
        only, *more = rows.values()
        is_plain = not more and only.head == Title(self.edition.wording.say(unit.name), only.head.second)
        return replace(table, rows=tuple(rows.values()), named_rows=not is_plain)

    def _table(
        self, unit: Unit, kind: ProfileType, lines: list[tuple[Profile, str, bool]], is_main: bool = False
    ) -> PrintedTable:
        """Return a table with every column of figures. One that holds only dashes has no heading and empty cells."""
        say, worded = self.edition.wording.say, self._worded_stats(kind)
        heads = {id_: say(heading) for id_, heading in kind.stats.items()}
        texts = [{id_: self.units.stat(unit, line[0], line[0].stats.get(id_)) for id_ in heads} for line in lines]
        too_long = {id_ for row in texts for id_, text in row.items() if _width(text) > _LONG_CELL or "\n" in text}
        used = [id_ for id_ in heads if not all(is_dash(row[id_]) for row in texts)]
        columns = [id_ for id_ in heads if id_ not in worded]
        words = [id_ for id_ in used if id_ in worded or id_ in too_long]
        figures = [id_ for id_ in used if id_ not in words]
        brief = [id_ for id_ in words if not all(is_dash(row[id_]) or _is_prose(row[id_]) for row in texts)]
        is_labelled = is_main or not worded.issuperset(brief)
        rows = []
        for (profile, count, is_offered), row in zip(lines, texts, strict=True):
            notes = tuple((heads[id_], row[id_]) for id_ in words if _is_prose(row[id_]))
            said = [(heads[id_], "" if is_dash(row[id_]) or _is_prose(row[id_]) else row[id_]) for id_ in brief]
            beside = [pair for pair in said if pair[1]] if is_labelled else _in_order([text for _, text in said])
            if own := self.units.own_rules(unit, profile, on_card=True):
                beside.append(("", self.edition.locale.join(own)))
            title = self.units.row_name(unit, profile, count, on_card=True)
            rows.append(
                Row(
                    title.offered if is_offered else title,
                    tuple(Cell(row[id_] if id_ in figures else "") for id_ in columns),
                    notes,
                    aside=tuple(beside),
                    offered=is_offered,
                    as_rule=self._as_rule(profile, notes, is_offered) if notes and not is_main else None,
                )
            )
        shown = tuple(heads[id_] if id_ in figures else "" for id_ in columns)
        aside = "" if is_labelled else "; ".join(heads[id_] for id_ in brief)
        return PrintedTable(tuple(rows), shown, corner=say(kind.name), stats=True, aside=aside)

    def _as_rule(self, profile: Profile, notes: tuple[tuple[str, str], ...], is_offered: bool) -> Ability:
        """Return the sentences of a stat line as a rule, which a glossary may take."""
        lines = [(head if len(notes) > 1 else "", line) for head, text in notes for line in text.split("\n")]
        body = (Element("p", (Element("strong", (head,)), " ", line) if head else (line,)) for head, line in lines)
        entry = Entry("", self.edition.title(profile.name), tuple(body))
        standing = Standing.SHARED if self.edition.program.holder_counts.get(profile, 0) > 1 else Standing.OWN
        return Ability(entry, entry, Standing.OFFERED if is_offered else standing, self.edition.sort_key(profile))

    def _worded_stats(self, kind: ProfileType) -> set[str]:
        """Return the stats that are words rather than figures, going by all the game's profiles of a type.

        Those are the ones that are often long and, at the end of the line, the ones that are mostly words.
        """
        if kind.id not in self._worded:
            profiles = [one for one in self.edition.program.all_profiles if one.type.text == kind.id]
            worded, is_last = set[str](), True
            for id_ in reversed(list(kind.stats)):
                typed = (one.stats[id_].text.typed(self.edition.language) for one in profiles if id_ in one.stats)
                texts = [text for text in typed if not is_dash(text)]
                plain = [text for text in texts if "{" not in text]
                long = sum(_width(text) > _LONG_FIGURE for text in plain)
                wordy = sum(bool(_A_WORD.search(text)) for text in plain) if is_last else 0
                if long * 3 > len(texts) or (wordy * 2 > len(texts) and len(worded) + 1 < len(kind.stats)):
                    worded.add(id_)
                elif texts:
                    is_last = False
            self._worded[kind.id] = worded
        return self._worded[kind.id]
