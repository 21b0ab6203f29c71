"""Datacards: what each says of its unit, sorted by where it prints."""

from __future__ import annotations

import itertools
from collections.abc import Iterator, Sequence
from dataclasses import replace

from refgen.analysis.graph import row_for
from refgen.diagnostics import Quote
from refgen.documents.data import Ability, Card, Datasheet, Entry, PrintedTrack, Prose, Standing, Title, TrackLine
from refgen.documents.edition import Edition
from refgen.documents.glossary import with_sheet
from refgen.documents.stat_tables import StatTables, is_dash
from refgen.documents.units import Units
from refgen.expressions.syntax import Stat
from refgen.model import Held, InlineRule, Rule, Track, Unit
from refgen.model.options import chosen_rules
from refgen.wording.unit_figures import Boxes, stat_boxes, track_boxes, value_figures


class Datasheets:
    """Makes the datacards of one deck or army pack.

    `values` and `tracks` are the document's, and `tracked` the stats that `--track` names.
    """

    def __init__(
        self, edition: Edition, values: Sequence[Quote] = (), tracks: Sequence[Track] = (), tracked: Sequence[str] = ()
    ):
        self.edition, self.game, self.wording = edition, edition.game, edition.wording
        self.values, self.tracks, self.tracked = values, tracks, tracked
        self.units = Units(edition)
        self.tables, self.gear = StatTables(self.units), self.units.gear

    def card(self, unit: Unit, as_chosen: bool = False) -> Card:
        """Return a unit's card. One that is `as_chosen` lists no options but those that it took."""
        options = [] if as_chosen else list(unit.options.values())
        models, tables = self.tables.of(unit, options)
        abilities = self._abilities(unit)
        held = {ability.entry for ability in abilities}
        listed = (rule for option in options for rule in self.gear.rules_of(option))
        untagged = (one for one in listed if not (isinstance(one, Held) and self.game.rules[one.rule].tag))
        offered = (self.ability(rule, unit, Standing.OFFERED) for rule in untagged)
        abilities += dict.fromkeys(one for one in offered if one.entry.body and one.entry not in held)
        lines = self.game.profiles_of(unit)
        shown = [*(ability.entry.title.name for ability in abilities), *self.units.keywords(unit)]
        shown += [self.gear.counted(self.wording.say(one.name), n) for one, count in lines for n in ("", count)]
        figures = (pair for at in self.values for pair in value_figures(self.wording, unit, at))
        sheet = Datasheet(
            models=models,
            values=tuple((name, text) for name, text in figures if not is_dash(text)),
            tracks=tuple(track for track in self._tracks(unit) if track.lines),
            tables=tables,
            loadout=tuple(self.gear.loadout(unit, shown)),
            about=Prose(self.units.text(unit)) if unit.text else None,
            abilities=tuple(sorted(abilities, key=lambda ability: ability.standing)),
            options=tuple(self.gear.options(unit, options)),
        )
        card = replace(self.units.heading(unit), id="-".join([unit.id, *(option.id for option in unit.chosen)]))
        return with_sheet(card, sheet, self.edition.imprint)

    def ability(self, listed: Held | InlineRule, unit: Unit | None, standing: Standing) -> Ability:
        """Return a rule as an option or an army lists it, without what it grants."""
        if isinstance(listed, InlineRule):
            return self._ability(self.units.inline(unit, listed), None, standing)
        return self._ability(self.edition.held_rule(listed), self.game.rules[listed.rule], standing)

    def _ability(self, entry: Entry, rule: Rule | None, standing: Standing) -> Ability:
        general = self.edition.rule(rule) if rule else entry
        order = self.edition.sort_key(rule) if rule else self.edition.locale.sort_key(entry.title.name)
        return Ability(entry, general, standing, order)

    def _abilities(self, unit: Unit) -> list[Ability]:
        """Return the unit's rules, with those of the options that it took first."""
        holders, paid = self.edition.program.holder_counts, chosen_rules(unit)
        paid_ids = {rule.rule for rule in paid if isinstance(rule, Held)}
        found: dict[Entry, tuple[bool, Ability]] = {}
        for entry, source in self.units.rules_with_sources(unit):
            rule = source if isinstance(source, Rule) else None
            is_paid = rule.id in paid_ids if rule else source in paid
            if rule and rule.common:
                standing = Standing.CORE
            elif is_paid or (rule and rule.common is False) or holders.get(source.likeness, 0) < 2:
                standing = Standing.OWN
            else:
                standing = Standing.SHARED
            found.setdefault(entry, (not is_paid, self._ability(entry, rule, standing)))
        return [ability for _, ability in sorted(found.values(), key=lambda pair: pair[0])]

    def _tracks(self, unit: Unit) -> Iterator[PrintedTrack]:
        wording, tracks = self.wording, [*self.tracks, *unit.tracks]
        for track in tracks:
            lines = _lines(track_boxes(wording, unit, track), track)
            boxes = max((line.marks for line in lines), key=len, default=())
            keys = [(n, _numbers(boxes, n), wording.say(text)) for n, (_, text) in enumerate(track.marks, 1)]
            marks = tuple(key for key in keys if key[1])
            yield PrintedTrack(Title(wording.say(track.name)), lines, marks)
        done = {track.boxes.stat for track in tracks if isinstance(track.boxes, Stat)}
        for stat in (stat for stat in self.tracked if stat not in done):
            kinds = (self.game.profile_types[profile.type.text] for profile, _ in self.game.profiles_of(unit))
            heading = next((wording.say(kind.stats[stat]) for kind in kinds if stat in kind.stats), stat)
            yield PrintedTrack(Title(heading), _lines(stat_boxes(wording, unit, stat), None))


def _lines(found: list[Boxes], track: Track | None) -> tuple[TrackLine, ...]:
    def mark(number: int) -> int:
        index = row_for(track.marks, number) if track else None
        return 0 if index is None else index + 1

    return tuple(TrackLine(label, rows, tuple(map(mark, range(1, each + 1)))) for label, rows, each in found)


def _numbers(boxes: Sequence[int], mark: int) -> str:
    """Return the numbers of the boxes that bear a mark, as `1–2`."""
    runs = [list(run) for same, run in itertools.groupby(enumerate(boxes, 1), lambda box: box[1] == mark) if same]
    return ", ".join(str(run[0][0]) if len(run) == 1 else f"{run[0][0]}–{run[-1][0]}" for run in runs)
