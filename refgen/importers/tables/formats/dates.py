"""Writes a count of days as a date or a time, by one section of a format."""

from __future__ import annotations

from datetime import date, datetime, timedelta
from decimal import ROUND_HALF_UP, Decimal
from functools import lru_cache
from locale import windows_locale
from typing import NamedTuple

import babel

from refgen.importers.tables.formats.codes import CannotFormat, Section, Token

_DAY = 86_400
_LAST_DAY = 2_957_003  # in the year 9999, or a little before, in either date system
_SECONDS = {"h": 3_600, "m": 60, "s": 1}
_LEAP_DAY = 60  # Excel counts a 29 February 1900
_RUSSIAN_GENITIVE = 0xFC19
_JAPANESE_ERAS = (
    ((2019, 5, 1), "R", "令和"),
    ((1989, 1, 8), "H", "平成"),
    ((1926, 12, 25), "S", "昭和"),
    ((1912, 7, 30), "T", "大正"),
    ((1868, 1, 1), "M", "明治"),
)


class _Day(NamedTuple):
    """A day as a sheet counts them, which may not exist. Monday is weekday 0."""

    year: int
    month: int
    day: int
    weekday: int


def days_of(moment: datetime, from_1904: bool) -> float:
    """Return the number that a workbook would store for a moment."""
    start = datetime(1904, 1, 1) if from_1904 else datetime(1899, 12, 30)
    return (moment.replace(tzinfo=None) - start) / timedelta(days=1)


def dated(days: Decimal, section: Section, from_1904: bool, language: str) -> str:
    """Write a date or a time. Months are named in `language`, unless the section has its own."""
    if not 0 <= days <= _LAST_DAY:
        raise CannotFormat
    tokens = section.tokens
    codes = [text.lower() if kind == "date" else "" for kind, text in tokens]
    places = _second_places(tokens)
    ticks = int(round(days * _DAY, 4).scaleb(len(places)).to_integral_value(ROUND_HALF_UP))
    seconds, rest = divmod(ticks, 10 ** len(places))
    day, is_half_day = _day(seconds // _DAY, from_1904), "am/pm" in codes or "a/p" in codes
    pieces = []
    for at, (code, token) in enumerate(zip(codes, tokens, strict=True)):
        if at in places:
            pieces.append(str(rest).zfill(len(places))[at - places.start])
        elif not code:
            pieces.append(token.text)
        elif code[0] == "[":
            pieces.append(str(seconds // _SECONDS[code[1]]).zfill(len(code) - 2))
        elif code in ("am/pm", "a/p"):
            halves = ["午前", "午後"] if _language(section, "") == "ja" and code == "am/pm" else token.text.split("/")
            pieces.append(halves[seconds % _DAY >= _DAY // 2])
        elif code[0] == "h":
            hour = seconds // 3_600 % 24
            pieces.append(str(hour % 12 or 12 if is_half_day else hour).zfill(len(code[:2])))
        elif code[0] == "s" or _means_minutes(codes, at):
            pieces.append(str(seconds // _SECONDS[code[0]] % 60).zfill(len(code[:2])))
        else:
            pieces.append(_of_day(day, code, section, language))
    return "".join(pieces)


def _second_places(tokens: list[Token]) -> range:
    """Return where the zeros of `ss.00` stand. A date can have no other places for digits."""
    places = [at for at, token in enumerate(tokens) if token.kind in ("digit", "general", "exponent", "@")]
    if not places:
        return range(0)
    found = range(places[0], places[-1] + 1)
    if len(found) > 3 or not found.start or tokens[found.start - 1].kind != ".":
        raise CannotFormat
    if any(tokens[at] != Token("digit", "0") for at in found):
        raise CannotFormat
    return found


def _means_minutes(codes: list[str], at: int) -> bool:
    """Return whether an `m` follows hours or comes before seconds. Any other is a month."""
    before = next((code for code in reversed(codes[:at]) if code), "")
    after = next((code for code in codes[at + 1 :] if code), "")
    return codes[at] in ("m", "mm") and (before.startswith(("h", "[h")) or after.startswith(("s", "[s")))


def _day(number: int, from_1904: bool) -> _Day:
    if from_1904:
        number += 1_462
    weekday = (number + 5) % 7
    if number == 0:
        return _Day(1900, 1, 0, weekday)
    if number == _LEAP_DAY:
        return _Day(1900, 2, 29, weekday)
    start = date(1899, 12, 31 if number < _LEAP_DAY else 30)
    return _Day(*(start + timedelta(days=number)).timetuple()[:3], weekday)


def _of_day(day: _Day, code: str, section: Section, language: str) -> str:
    """Write a year, an era, a month, a day or a weekday."""
    letter, size = code[0], len(code)
    if letter == "y":
        return str(day.year)[-2 if size <= 2 else 0 :]
    if letter in "md" and size <= 2:
        return str(day.month if letter == "m" else day.day).zfill(size)
    if letter in "ge" and _language(section, language) == "ja":
        start, initial, name = next(era for era in _JAPANESE_ERAS if day[:3] >= era[0])
        if letter == "e":
            return str(day.year - start[0] + 1).zfill(min(size, 2))
        return (initial, name[0], name)[min(size, 3) - 1]
    if letter == "a":
        return str(
            _names(_language(section, language)).days["format"]["wide" if size > 3 else "abbreviated"][day.weekday]
        )
    if letter not in "md":
        raise CannotFormat
    # Japanese Excel names months and weekdays in English, unless the code asks for Japanese.
    names = _names(_language(section, "en" if language == "ja" else language))
    if letter == "d":
        return str(names.days["format"]["wide" if size > 3 else "abbreviated"][day.weekday]).rstrip(".")
    is_of_a_day = section.locale == _RUSSIAN_GENITIVE or any(
        kind == "date" and text.lower() in ("d", "dd") for kind, text in section.tokens
    )
    if size == 3 and names.language == "ru":
        return str(names.months["stand-alone"]["wide"][day.month])[:3]
    width = {3: "abbreviated", 5: "narrow"}.get(size, "wide")
    month = str(names.months["format" if is_of_a_day else "stand-alone"][width][day.month]).rstrip(".")
    return month.capitalize() if names.language == "ru" and not is_of_a_day else month


def _language(section: Section, default: str) -> str:
    """Return the language of a section's tag, such as `[$-419]` or `[$-ru-RU]`."""
    if section.locale in ("", 0xF400, 0xF800, "x-sysdate", "x-systime"):
        return default
    if isinstance(section.locale, int):
        # The lower ten bits are the language, and 0x400 is its main country.
        return windows_locale.get(section.locale & 0x3FF | 0x400, "").partition("_")[0]
    return section.locale.partition("-")[0].lower()


@lru_cache(maxsize=64)
def _names(language: str) -> babel.Locale:
    try:
        return babel.Locale.parse(language)
    except (ValueError, babel.UnknownLocaleError):
        raise CannotFormat from None
