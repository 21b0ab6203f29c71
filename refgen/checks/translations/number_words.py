"""Numbers that a text spells out."""

from __future__ import annotations

import re
from fractions import Fraction
from functools import lru_cache

from refgen.expressions import Number

# Whole words, as patterns. They only ever excuse a digit in another language, so they err on the generous side.
_HALF, _THIRD, _QUARTER = Fraction(1, 2), Fraction(1, 3), Fraction(1, 4)
_WORDS: dict[str, dict[Number, str]] = {
    "en": {
        0: "zero|no|none|not|nothing|never|without",
        1: "ones?|once|single|first",
        2: r"twos?|twice|second\w*|both|pairs?|doubl\w+|couple|twin|either|other",
        3: r"threes?|thrice|tripl\w+|trebl\w+",
        4: r"four(s|th)?|quadrupl\w+",
        5: "fives?|fifths?",
        6: "six(es|ths?)?",
        7: "seven(s|th)?",
        8: "eight(s|hs?)?",
        9: "nines?|ninth",
        10: "ten(s|ths?)?",
        11: "eleven(th)?",
        12: "twelve|twelfth|dozens?",
        **{n: f"{stem}teen(th)?" for n, stem in enumerate(("thir", "four", "fif", "six", "seven", "eigh", "nine"), 13)},
        **{
            10 * n: f"{stem}t(y|ieth)"
            for n, stem in enumerate(("twen", "thir", "for", "fif", "six", "seven", "eigh", "nine"), 2)
        },
        100: "hundreds?",
        1000: "thousands?",
        _HALF: r"half\w*|halv\w+",
        _THIRD: "thirds?",
        _QUARTER: "quarters?",
    },
    "ru": {
        0: r"н[оу]л[ьяюеё]\w*|нет?|без",
        1: r"один|одн\w+|единиц\w+|перв\w+",
        2: r"дв[ае]|дву[хм]\w*|дво[ейия]\w*|дважды|вдво\w+|удв[ао]\w+|втор\w+"
        r"|об[ае]|об[ое]и[хм]и?|пар[аыуео]й?|дубл\w+",
        3: r"три|тр[её][хм]\w*|тро[ейи]\w*|трижды|втро\w+|утр[ао][ие]\w+",
        4: r"четыр[её]\w*|четырьмя|в?четв[её]р\w+",
        **{
            n: f"в?{stem}(?!надцат|[ьи]десят)\\w+"
            for n, stem in enumerate(("пят", "шест", "се(?:м|дьм)", "вос[еь]м", "девят", "десят"), 5)
        },
        **{
            n: f"{stem}надцат\\w+"
            for n, stem in enumerate(("один", "две", "три", "четыр", "пят", "шест", "сем", "восем", "девят"), 11)
        },
        20: r"двадцат\w+",
        30: r"тридцат\w+",
        40: r"сорок\w*",
        **{10 * n: f"{stem}[ьи]десят\\w*" for n, stem in enumerate(("пят", "шест", "сем", "вос[еь]м"), 5)},
        90: r"девяност\w+",
        100: r"ст[оа]|сот[ен]\w+",
        1000: r"тысяч\w*",
        _HALF: r"\w*половин\w+|пополам|пол[уд]?\w+",
        _THIRD: r"трет\w+",
        _QUARTER: r"четверт\w+",
        Fraction(3, 2): r"полу?тор\w+",
    },
    "ja": {0: "ゼロ|零|な[いし]|無", 2: "両|倍|ふた[つり]|双|対|ゾロ目", 3: "みっつ", _HALF: "半"},
}
_KANJI = "〇一二三四五六七八九"
_POWERS = {"十": 10, "百": 100, "千": 1000}


def has_words(language: str) -> bool:
    return language in _WORDS


def spelt_numbers(prose: str, language: str) -> set[Number]:
    if language == "ja":
        found = {number for number, pattern in _WORDS[language].items() if re.search(pattern, prose)}
    else:
        found = {number for word in re.findall(r"[^\W\d]+", prose.lower()) for number in _meanings(word, language)}
    found |= {_from_kanji(run) for run in re.findall(f"[{_KANJI}十百千]{{1,9}}", prose)}
    found |= {part.denominator for part in found if part.numerator == 1}  # "half" is also "divide by 2"
    wholes = {n for n in found if n.denominator == 1 and n}
    found |= {Fraction(top, bottom) for top in (1, *wholes) for bottom in wholes}  # "two thirds"
    found |= {tens + units for tens in wholes for units in wholes if tens >= 20 and units < 10}
    found |= {count * power for count in wholes for power in wholes if power >= 100}
    if {1, _HALF} <= found:
        found.add(Fraction(3, 2))
    return found


@lru_cache(maxsize=20_000)
def _meanings(word: str, language: str) -> tuple[Number, ...]:
    return tuple(number for number, pattern in _WORDS.get(language, {}).items() if re.fullmatch(pattern, word))


def _from_kanji(run: str) -> int:
    total = digits = 0
    for char in run:
        if char in _POWERS:
            total, digits = total + (digits or 1) * _POWERS[char], 0
        else:
            digits = digits * 10 + _KANJI.index(char)
    return total + digits
