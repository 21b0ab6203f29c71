"""What a column's heading means, in English, Russian or Japanese."""

from __future__ import annotations

import re
from functools import lru_cache

from refgen.importers.cleaning import folded

_HEADINGS = {
    "name": "name, names, title, card name, название, имя, наименование, 名前, 名称, 名, なまえ, タイトル",
    "unit": "unit, units, unit name, squad, regiment, datasheet, отряд, отряды, юнит, название отряда, название юнита, "
    "подразделение, ユニット, ユニット名, 部隊, 部隊名",
    "model": "model, model name, profile, profile name, модель, профиль, боец, モデル, モデル名, プロフィール",
    "rule": "rule, rule name, special rule, ability, ability name, trait, правило, название правила, спецправило, "
    "особое правило, специальное правило, способность, ルール名, 特殊ルール名, 能力名",
    "rules": "rules, special rules, specials, special, abilities, special abilities, traits, skills, правила, "
    "спецправила, спец правила, особые правила, специальные правила, способности, свойства, особенности, ルール, "
    "特殊ルール, 特別ルール, スペシャルルール, 能力, 特殊能力, アビリティ, 特性",
    "weapon": "weapon, weapons, weapon name, wargear, equipment, оружие, вооружение, снаряжение, 武器, 武器名, 装備",
    "text": "text, description, desc, effect, rule text, rules text, notes, note, comment, comments, flavour, flavor, "
    "текст, описание, эффект, текст правила, примечание, примечания, заметки, комментарий, 説明, 説明文, テキスト, "
    "本文, 効果, 内容, 解説, 備考, メモ",
    "short": "short, summary, brief, short text, кратко, краткое описание, 要約, 概要",
    "points": "points, point, pts, pt, cost, price, points cost, point cost, points value, очки, очков, стоимость, "
    "цена, ポイント, コスト, 点数, ポイントコスト, 価格",
    "group": "group, army, faction, группа, армия, фракция, グループ, 軍, 軍勢, 勢力, 陣営, アーミー, 所属",
    "category": "category, role, chapter, section, категория, роль, глава, раздел, カテゴリ, カテゴリー, 分類, 章",
    "keywords": "keywords, keyword, key words, tags, ключевые слова, теги, метки, キーワード, タグ",
    "count": "count, quantity, qty, copies, models, model count, количество, копии, кол во, численность, 数, "
    "数量, 枚数, 個数, モデル数, 人数",
    "source": "source, page, источник, страница, 出典, ページ",
    "reading": "reading, чтение, 読み, よみ, 読み方, ふりがな, フリガナ",
    "id": "id",
}
_MEANINGS = {folded(word): role for role, listed in _HEADINGS.items() for word in listed.split(", ")}
_LANGUAGES = {
    "en": "en, eng, english, англ, английский, 英語",
    "ru": "ru, rus, russian, ру, рус, русский, ロシア語",
    "ja": "ja, jp, jpn, japanese, яп, японский, 日本語",
}
_CODES = {word: code for code, listed in _LANGUAGES.items() for word in listed.split(", ")}
# These count only after a known heading: `inv_sv` is no Swedish.
_MORE_CODES = re.compile("de|fr|es|it|pl|pt|nl|cs|uk|sv|da|fi|nb|hu|ro|tr|el|bg|be|ko|zh")
NAMING = ("name", "unit", "model", "rule")
TOTALS = frozenset({"total", "totals", "grand total", "sum", "итого", "всего", "сумма", "合計", "計", "総計"})


@lru_cache(maxsize=4096)
def split_heading(heading: str) -> tuple[str, str]:
    """Split a heading into its label and its language: `name_ru`, `Name (RU)`, `ru name`, `名前（英語）`."""
    if len(heading) <= 60 and folded(heading) not in _MEANINGS:
        splits = []
        if after := re.fullmatch(r"(.+?)[\W_]+([^\W_]+)\W*", heading):
            splits.append((after[1], after[2]))
        if before := re.fullmatch(r"\W*([^\W_]+)[\W_]+(.+)", heading):
            splits.append((before[2], before[1]))
        for base, word in splits:
            if (code := folded(word)) in _CODES or (_MORE_CODES.fullmatch(code) and folded(base) in _MEANINGS):
                return base, _CODES.get(code, code)
    return heading, ""


def is_effect(heading: str) -> bool:
    """Return whether a heading says that its column holds what a rule does, and not just any text."""
    return folded(split_heading(heading)[0]) in ("effect", "rule text", "rules text", "эффект", "текст правила", "効果")


def heading_meaning(heading: str) -> str:
    """Return what a heading says its column holds, if it is known. A remark, as in `Cost (pts)`, is ignored."""
    if len(heading) > 60:
        return ""
    base = split_heading(heading.strip())[0]
    return _MEANINGS.get(folded(base)) or _MEANINGS.get(folded(re.sub(r"(?<=.)[(（\[].*", "", base)), "")
