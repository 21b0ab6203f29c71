"""Numbers, plurals, typography and refgen's own headings, for one language."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Mapping, Sequence
from decimal import Decimal
from fractions import Fraction
from functools import cache, cached_property
from pathlib import Path

import babel
import yaml

from refgen.expressions import Length, Number

NBSP, MINUS = "\u00a0", "−"
_PLURAL_ORDER = ("zero", "one", "two", "few", "many", "other")
_UNSPACED = ("ja", "zh", "th")
_TYPED_MINUS = re.compile(r"(?<![0-9A-Za-zА-яЁё+%\"″)\-/])-(?=[0-9])")
_BEFORE_UNIT = re.compile(r"(?<=[0-9½¼¾]) (?=(?:cm|mm|in|inch\w*|pts?|см|мм|м|дюйм\w*|клет\w+|очк\w+)(?!\w)|%)")
_QUOTED = re.compile(r'(?<!\S)"(?=\S)([^"]*)(?<=\S)"(?![\w>])')
_WRAPPED_CJK = re.compile(
    "(?<=[\u3001-\u30ff\u4e00-\u9fff\uff01-\uff1f]) (?=[\u3001-\u30ff\u4e00-\u9fff\uff01-\uff1f])"
)
_SMALL_KANA = str.maketrans("ぁぃぅぇぉっゃゅょゎゕゖ", "あいうえおつやゆよわかけ")
_KANA_BY_VOWEL = (
    "あかさたなはまやらわ",
    "いきしちにひみり",
    "うくすつぬふむゆる",
    "えけせてねへめれ",
    "おこそとのほもよろを",
)


@cache
def supplied_headings() -> dict[str, dict[str, str]]:
    """Return every word that refgen itself prints for players, by key and then by language."""
    headings: dict[str, dict[str, str]] = {}
    for file in sorted((Path(__file__).parent / "locales").glob("*.yaml")):
        headings |= yaml.load(file.read_text(encoding="utf-8"), yaml.CBaseLoader)
    return headings


class Locale:
    """Formats numbers and headings for one language.

    `headings` replace refgen's own; a heading that neither has in this language prints in English.
    """

    def __init__(self, language: str, headings: Mapping[str, str] | None = None):
        self.language = language
        self.base = re.split("[-_]", language)[0].lower()
        self._headings = headings or {}
        self.space = "" if self.base in _UNSPACED else " "

    def say(self, key: str, **fields: object) -> str:
        """Return a heading, with each `{field}` filled."""
        supplied = supplied_headings()[key]
        pattern = self._headings.get(key) or supplied.get(self.base, supplied["en"])
        return re.sub(r"\{(\w+)\}", lambda m: str(fields.get(m[1], m[0])), pattern) if fields else pattern

    @cached_property
    def _cldr(self) -> babel.Locale:
        for code in (self.language.replace("-", "_"), self.base):
            try:
                return babel.Locale.parse(code)
            except (ValueError, babel.UnknownLocaleError):
                continue
        return babel.Locale("en")

    @property
    def name(self) -> str:
        """The language's name in itself."""
        name = self._cldr.get_display_name() if self._cldr.language == self.base else None
        return name[0].upper() + name[1:] if name else self.language

    def label(self, key: str) -> str:
        """Return a heading with the sign that leads into the text after it, as in `Grants: `."""
        return self.say("labelled", label=self.say(key), text="")

    def decimal(self, number: Number, places: int) -> str:
        """Format a number to at most `places` decimals, rounded half up and without trailing zeros."""
        whole, rest = divmod(int(abs(Fraction(number)) * 10**places + Fraction(1, 2)), 10**places)
        point = self._cldr.number_symbols["latn"]["decimal"] if rest else ""
        digits = f"{whole}{point}{f'{rest:0{places}}'.rstrip('0')}"
        return MINUS + digits if number < 0 and (whole or rest) else digits

    def fixed(self, number: Number, places: int) -> str:
        """Format a number to exactly `places` decimals, rounded half up."""
        point = self._cldr.number_symbols["latn"]["decimal"]
        whole, _, rest = self.decimal(number, places).partition(point)
        return f"{whole}{point}{rest.ljust(places, '0')}"

    def number(self, number: Number) -> str:
        """Format a number as exact, short decimals, or else as a short fraction, or else as a rounded figure."""
        if 1000 % number.denominator == 0:
            return self.decimal(number, 3)
        if number.denominator <= 12 and -1 < number < 1:
            return str(number).replace("-", MINUS)
        return "≈" + self.decimal(number, 2)

    def percent(self, chance: Number, places: int = 0) -> str:
        """Format a chance as a percentage. Only a certainty prints as 100%, and only an impossibility as 0%."""
        step = Fraction(1, 10**places)
        if 0 < chance * 100 < step / 2:
            return "<" + self.say("percent", number=self.decimal(step, places))
        if 100 - step / 2 <= chance * 100 < 100:
            return ">" + self.say("percent", number=self.decimal(100 - step, places))
        return self.say("percent", number=self.decimal(chance * 100, places))

    def length(self, length: Length) -> str:
        return self.with_unit(self.number(length.amount), length.unit)

    def with_unit(self, amount: str, unit: str) -> str:
        return self.say(f"length_{unit}").replace(" ", NBSP).replace("{number}", amount)

    def plural(self, number: Number | None, forms: Sequence[str]) -> str:
        """Choose the form for `number` from forms in CLDR order. None, for dice or X, takes the last."""
        if number is None:
            return forms[-1]
        if number.denominator != 1 and self.base in ("ru", "uk", "be"):
            return forms[min(1, len(forms) - 1)]
        rule = self._cldr.plural_form
        used = [tag for tag in _PLURAL_ORDER if tag in rule.tags or tag == "other"]
        amount = abs(Fraction(number))
        tag = rule(int(amount) if amount.denominator == 1 else Decimal(int(amount * 1000) or 1) / 1000)
        return forms[min(used.index(tag), len(forms) - 1)]

    def counted(self, key: str, count: Number) -> str:
        """Format `count` with a heading whose plural forms are separated by `|`."""
        gap = NBSP if self.space else ""
        return f"{self.number(count)}{gap}{self.plural(count, self.say(key).split('|'))}"

    def join(self, items: Sequence[str]) -> str:
        return self.say("list_separator").join(items)

    def typeset(self, prose: str) -> str:
        """Give prose real minus signs and the language's quotation marks, and keep units with their numbers."""
        if "-" in prose:
            prose = _TYPED_MINUS.sub(MINUS, prose)
        if self.base == "ru":
            prose = _QUOTED.sub(r"«\1»", prose).replace(" — ", f"{NBSP}— ")
        elif self.base == "ja" and " " in prose:
            prose = _WRAPPED_CJK.sub(lambda m: "" if prose[m.start() - 1] in "、。" else " ", prose)
        return _BEFORE_UNIT.sub(NBSP, prose)

    def sort_key(self, name: str) -> tuple[str, str]:
        """Return a key that sorts names in dictionary order.

        Kana go by sound, ё goes with е but й apart, accents are ignored, and the language's own script comes first.
        """
        folded = unicodedata.normalize("NFKC", name).casefold()
        folded = "".join(chr(ord(c) - 0x60) if "ァ" <= c <= "ヶ" else c for c in folded)
        letters = ""
        for char in folded:
            base = char if char == "й" else unicodedata.normalize("NFD", char)[0].translate(_SMALL_KANA)
            if char == "ー" and letters:
                base = next((row[0] for row in _KANA_BY_VOWEL if letters[-1] in row), "")
            if base.isalnum() or (base == " " and letters):
                letters += base
        if self.base in ("ru", "ja") and letters[:1].isascii() and letters[:1].isalpha():
            letters = "\uffff" + letters
        return letters, folded

    def initial(self, name: str) -> str:
        """Return the index heading under which `name` stands: a letter, or the first kana of its row."""
        first = self.sort_key(name)[0].lstrip("\uffff")[:1]
        if "ぁ" <= first <= "ゖ":
            return max(row for row in _KANA_BY_VOWEL[0] if row <= max(first, "あ"))
        return first.upper() if first.isalpha() and first < "\u3000" else "#"
