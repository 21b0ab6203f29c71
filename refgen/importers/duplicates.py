"""Merges an army's duplicate rules and units, whatever it was read from."""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import replace
from functools import cache

from refgen.importers.army import (
    Army,
    ImportedRule,
    ImportedUnit,
    PlainText,
    first_wording,
    plain_text,
    unmarked,
)
from refgen.importers.cleaning import folded, name_key
from refgen.importers.languages import phrase
from refgen.importers.report import Summary

_NO_TEXT = re.compile(r"|n a|none|null|tb[acd]|todo|x+|placeholder|description|no description")
_POINTER = re.compile(r"(?:see|refer to|см) .{0,30}(?:book|codex|rules?|\d+)|(?:\w+ ){0,4}(?:p|pg|page|стр) ?\d+")


def is_placeholder(text: PlainText) -> bool:
    """Return whether a rule's text says nothing: it is empty, `TBD`, or only points to a page."""
    return all(
        len(one) < 60 and (_NO_TEXT.fullmatch(folded(one)) or _POINTER.fullmatch(folded(one))) for _, one in text
    )


def merge_duplicates(army: Army, language: str, summary: Summary) -> None:
    """Merge the army's equal rules and equal units, in place."""
    _merge_rules(army)
    _merge_units(army, language, summary)


def _merge_rules(army: Army) -> None:
    """Merge rules that differ only in spelling. One without a real text takes that of its namesake."""
    alike: dict[str, dict[tuple[object, ...], ImportedRule]] = defaultdict(dict)

    def content(rule: ImportedRule) -> tuple[object, ...]:
        return tuple(
            (code, " ".join(unmarked(text).casefold().split()).rstrip(".")) for code, text in (*rule.text, *rule.short)
        )

    every = [rule for rule in army.all_rules() if not rule.inline]
    for rule in every:
        if rule.short or not is_placeholder(rule.text):
            alike[name_key(first_wording(rule.name))].setdefault(content(rule), rule)
    bare: dict[str, ImportedRule] = {}
    for rule in sorted(every, key=lambda rule: not folded(first_wording(rule.text))):
        bare.setdefault(
            name_key(first_wording(rule.name)), rule if folded(first_wording(rule.text)) else replace(rule, text=())
        )

    @cache
    def settled(rule: ImportedRule) -> ImportedRule:
        key = name_key(first_wording(rule.name))
        if rule.inline:
            return rule
        if content(rule) in alike[key]:
            return alike[key][content(rule)]
        if len(alike[key]) == 1:
            return next(iter(alike[key].values()))
        return bare[key]

    def all_settled(rules: Iterable[ImportedRule]) -> list[ImportedRule]:
        found = dict.fromkeys(map(settled, rules))
        real = {
            name_key(first_wording(rule.name)) for rule in found if not rule.inline and not is_placeholder(rule.text)
        }
        return [
            r
            for r in found
            if r.inline or r.short or not is_placeholder(r.text) or name_key(first_wording(r.name)) not in real
        ]

    army.rules = all_settled(army.rules)
    for unit in army.units:
        unit.rules = all_settled(unit.rules)


def _merge_units(army: Army, language: str, summary: Summary) -> None:
    kept: dict[tuple[object, ...], ImportedUnit] = {}
    copies: Counter[tuple[object, ...]] = Counter()
    for unit in army.units:
        if unit.keywords == [unit.group]:
            unit.keywords = []
        kept.setdefault(unit.identity, unit)
        if unit.is_chosen:
            copies[unit.identity] += 1
    summary.changes["equal units merged"] += len(army.units) - len(kept)
    for identity, unit in kept.items():
        if copies[identity] > 1:
            parts = [phrase("copies", language, copies[identity]), first_wording(unit.text)]
            unit.text = plain_text(" · ".join(filter(None, parts)))
    army.units = list(kept.values())
