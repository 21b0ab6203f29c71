"""Tells stat lines from abilities. The format keeps both as profiles, so only their cells can tell."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterable

from refgen.importers.army import ImportedRule, StatLine, bold, plain_text, stat_line, unmarked
from refgen.importers.battlescribe.parts import RawProfile
from refgen.importers.cleaning import folded, is_number
from refgen.importers.languages import phrase

_SENTENCE = 40  # characters


class ProfileClassifier:
    """Makes each profile a stat line or a rule. It decides for a whole profile type, so like profiles print alike."""

    def __init__(self, profiles: Iterable[RawProfile], language: str):
        kinds: dict[str, list[RawProfile]] = defaultdict(list)
        for profile in dict.fromkeys(profiles):
            kinds[profile.kind].append(profile)
        self._prose = {kind for kind, alike in kinds.items() if _is_prose(alike)}
        self._language = language
        self._sorted: dict[RawProfile, StatLine | ImportedRule] = {}

    def classify(self, profile: RawProfile) -> StatLine | ImportedRule:
        if profile not in self._sorted:
            # Authors number their profile types to put them in order.
            kind = re.sub(r"^\d{1,2}[.)]? +(?=[^\W\d])", "", profile.kind) or phrase("profile", self._language)
            name = plain_text(profile.name or kind)
            if profile.kind in self._prose:
                self._sorted[profile] = ImportedRule(name, plain_text(_as_text(profile)))
            else:
                cells = [(heading, plain_text(value)) for heading, value in profile.cells]
                self._sorted[profile] = stat_line(plain_text(kind), name, cells)
        return self._sorted[profile]


def _is_prose(profiles: list[RawProfile]) -> bool:
    columns: dict[str, list[str]] = defaultdict(list)
    for heading, value in (cell for profile in profiles for cell in profile.cells):
        values = columns[heading]  # a column counts even if it is empty
        if folded(value):
            values.append(value)
    if len(columns) <= 1:
        return not any(values and sum(map(is_number, values)) * 2 >= len(values) for values in columns.values())
    short = [values for values in columns.values() if sum(len(value) <= 12 for value in values) * 2 >= len(values)]
    figures = sum(any(map(is_number, values)) for values in short)
    wordy = sum(sum(len(value) > _SENTENCE for value in values) >= len(profiles) * 0.4 for values in columns.values())
    # A spell may have one figure, its casting value, beside several paragraphs.
    return figures <= 1 and wordy > figures


def _as_text(profile: RawProfile) -> str:
    """Join a profile's cells into a rule's text, each after its heading, with short ones on one line."""
    if len(profile.cells) == 1:
        return profile.cells[0][1]
    filled = [(heading, value) for heading, value in profile.cells if value.strip("-–— ")]
    if len(filled) == 1 and len(filled[0][1]) > _SENTENCE:
        return filled[0][1]
    text, brief = "", False
    for heading, value in filled:
        if brief and len(unmarked(value)) <= _SENTENCE:
            text += " · "
        elif text:
            text += "\n"
        text += f"{bold(heading + ':')} {value}"
        brief = len(unmarked(value)) <= _SENTENCE and "\n" not in value
    return text
