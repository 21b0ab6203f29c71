"""Guesses the language of imported text, and supplies the few words that an import adds to it."""

from __future__ import annotations

import re
from collections.abc import Iterable

_PHRASES = {
    "options": {"en": "Options", "ru": "Опции", "ja": "オプション"},
    "each": {"en": "{} each", "ru": "по {}", "ja": "各{}"},
    "system": {"en": "Game", "ru": "Игра", "ja": "ゲーム"},
    "faction": {"en": "Faction", "ru": "Фракция", "ja": "勢力"},
    "force": {"en": "Force", "ru": "Формирование", "ja": "編成"},
    "profile": {"en": "Profile", "ru": "Профиль", "ja": "プロフィール"},
    "column": {"en": "Column {}", "ru": "Столбец {}", "ja": "列{}"},
    "row": {"en": "Row {}", "ru": "Строка {}", "ja": "行{}"},
    "unnamed": {"en": "Unnamed", "ru": "Без названия", "ja": "名称なし"},
}


def phrase(key: str, language: str, *values: object) -> str:
    """Return one of the import's own phrases in a language, or in English if it has no such wording."""
    return _PHRASES[key].get(language.partition("-")[0], _PHRASES[key]["en"]).format(*values)


def guess_language(texts: Iterable[str]) -> str:
    """Choose `en`, `ru` or `ja` by script alone. One Japanese character counts as three letters."""
    sample = " ".join(text[:200] for _, text in zip(range(5_000), texts, strict=False))
    weights = {
        "en": len(re.findall("[A-Za-z]", sample)),
        "ru": len(re.findall("[А-яЁё]", sample)) * 1.5,
        "ja": len(re.findall("[\u3040-\u30ff\u3400-\u9fff\uff66-\uff9f]", sample)) * 3,
    }
    return max(weights, key=lambda code: weights[code])
