"""The numbers and dice in two wordings of one text, and where they disagree."""

from __future__ import annotations

import re
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property, lru_cache
from unicodedata import numeric

from refgen.checks.translations.number_words import has_words, spelt_numbers
from refgen.expressions import Number

_PLAIN = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)} | str.maketrans("−⁄\u00a0\u202f\u2009", "-/   ")
_LETTER = "A-Za-zА-яЁё"
_DICE_LETTERS = {"de": "w", "pl": "k", "cs": "k", "sk": "k", "hu": "k", "sv": "t", "fi": "n"}
_VULGAR = "¼½¾⅓⅔"
_NUMBER = re.compile(
    rf"(?:(?<![0-9{_LETTER}%″\")+])(?P<sign>[-+–]))?"
    rf"(?P<digits>[0-9]{{0,9}} ?[{_VULGAR}]|[0-9]{{1,3}}(?: [0-9]{{3}})+(?![0-9])|[0-9]{{1,30}}(?:[.,/][0-9]{{1,30}})*)"
    r"(?: ?(?:(?P<cm>cm\b|см\b|cm(?![a-z])|センチ)|(?P<inch>″|inch|дюйм|インチ)|(?P<percent>%)))?"
)
_DIGIT = re.compile(f"[0-9０-９{_VULGAR}]")
_OFTEN_SPELT = 12


@dataclass(frozen=True)
class Figure:
    """A number in digits. `1,5` has two `readings`: one and a half, or 1 and 5."""

    typed: str
    readings: tuple[frozenset[Number], ...]
    sign: str
    unit: str


class Figures:
    """The numbers and dice in one wording. `prose` is the wording without its placeholders."""

    def __init__(self, prose: str, language: str):
        self.language, self.prose = language.replace("_", "-").partition("-")[0], prose
        self.dice: dict[tuple[int, int, str], str] = {}
        self.numbers: list[Figure] = []
        if not _DIGIT.search(prose):
            return
        prose = prose.translate(_PLAIN)
        letters = "dдк" + _DICE_LETTERS.get(self.language, "")
        pattern = rf"(?i)(?:(?<![0-9])([0-9]{{1,4}})|(?<![0-9{_LETTER}]))[{letters}]([0-9]{{1,4}})(k[hl][0-9]+)?"
        self.dice = {(int(m[1] or 1), int(m[2]), (m[3] or "").lower()): m[0] for m in re.finditer(pattern, prose)}
        self.numbers = [_figure(found) for found in _NUMBER.finditer(re.sub(pattern, " ", prose))]

    @cached_property
    def in_digits(self) -> set[Number]:
        return {number for figure in self.numbers for reading in figure.readings for number in reading}

    @cached_property
    def mentioned(self) -> set[Number]:
        return self.in_digits | spelt_numbers(self.prose, self.language)


def different_dice(one: Figures, other: Figures) -> tuple[list[str], list[str]]:
    """The dice that only the one has, and only the other. "Two six-sided dice" is as good as 2d6."""

    def unmatched(own: Figures, against: Figures) -> list[str]:
        rivals = against.dice.keys() - own.dice.keys()
        alike = {sides for _, sides, _ in against.dice}
        return [
            typed
            for (count, sides, kept), typed in own.dice.items()
            if (count, sides, kept) not in against.dice
            and not (
                ((sides in against.mentioned and not rivals) or (sides in alike and count > 1))
                and count in {1, *against.mentioned}
            )
        ]

    left, right = unmatched(one, other), unmatched(other, one)
    # "Roll two d6" against 2d6 leaves that d6 over.
    if not left:
        right = [typed for dice, typed in other.dice.items() if typed in right and not _is_counted(dice, other, one)]
    if not right:
        left = [typed for dice, typed in one.dice.items() if typed in left and not _is_counted(dice, one, other)]
    return left, right


def _is_counted(dice: tuple[int, int, str], own: Figures, against: Figures) -> bool:
    return dice[0] == 1 and any(sides == dice[1] and count in own.mentioned for count, sides, _ in against.dice)


def different_numbers(one: Figures, other: Figures) -> tuple[list[str], list[str]]:
    left, right = _unmatched(one, other), _unmatched(other, one)
    if not (left and right):
        left = [figure for figure in left if not _may_be_implied(figure, other)]
        right = [figure for figure in right if not _may_be_implied(figure, one)]
    return list(dict.fromkeys(f.typed for f in left)), list(dict.fromkeys(f.typed for f in right))


def _unmatched(own: Figures, other: Figures) -> list[Figure]:
    in_dice = {number for dice in other.dice.keys() - own.dice.keys() for number in dice[:2]}
    found = []
    for figure in own.numbers:
        alike = [one for one in other.numbers if one.readings[0] == figure.readings[0]]
        if alike:
            is_matched = any(_agree(figure.sign, one.sign) and _agree(figure.unit, one.unit) for one in alike)
        else:
            is_matched = any(reading <= other.mentioned | in_dice for reading in figure.readings)
        if not is_matched:
            found.append(figure)
    return found


def _agree(one: str, other: str) -> bool:
    """Return whether two signs, or two units, agree. A missing one agrees with any: "subtract 1" is as good as -1."""
    return one == other or not (one and other)


def _may_be_implied(figure: Figure, other: Figures) -> bool:
    """Return whether the other language may leave this number unsaid or spell it out.

    Japanese counts 1体 where English says "a model". In other languages, a small number may be a word.
    """
    most = 1 if has_words(other.language) else _OFTEN_SPELT
    return not figure.sign and not figure.unit and all(0 < number <= most for number in figure.readings[0])


def _figure(found: re.Match[str]) -> Figure:
    unit = found.lastgroup if found.lastgroup in ("cm", "inch", "percent") else ""
    sign = (found["sign"] or "").replace("–", "-")
    return Figure(found[0].strip(), _readings(found["digits"].strip(), unit == "percent"), sign, unit or "")


@lru_cache(maxsize=5_000)
def _readings(digits: str, is_percent: bool) -> tuple[frozenset[Number], ...]:
    parts, readings = [int(part) for part in re.findall("[0-9]+", digits)], list[set[Number]]()
    if digits[-1] in _VULGAR:
        readings.append({sum(parts) + Fraction(numeric(digits[-1])).limit_denominator(4)})
    if re.fullmatch(r"[1-9][0-9]{0,2}([ ,.][0-9]{3})+", digits):
        readings.append({int(re.sub("[ ,.]", "", digits))})
    if re.fullmatch(r"[0-9]+([.,][0-9]+|/0*[1-9][0-9]*)", digits):
        readings.append({Fraction(digits.replace(",", "."))})
    if (parts and "." not in digits) or not readings:
        readings.append({*parts})
    if is_percent:
        readings += [{Fraction(number, 100) for number in reading} for reading in readings]
    return tuple(map(frozenset, readings))
