"""Compares names and reads the numbers in them. The format says much only through names."""

from __future__ import annotations

import re
from functools import lru_cache

from refgen.importers.cleaning import folded

_ASIDE = re.compile(r"\s*[(\[][^()\[\]]*[)\]]")
_QUANTITY = re.compile(r"([1-9][0-9]?|two|three|four|five|six)( ?[x×])? (.+)", re.IGNORECASE)
_NUMBER_WORDS = {"two": 2, "three": 3, "four": 4, "five": 5, "six": 6}
_MODELS = re.compile(r"(?<![\d+–-])(?<![–-] )([1-9][0-9]{0,2}) ?(?:models?\b|модел|体)(?![^\W\d]* \w)", re.IGNORECASE)


@lru_cache(maxsize=8192)
def stems(name: str) -> frozenset[str]:
    """Return the beginnings of a name's words, so that a plural counts as the same word."""
    return frozenset(word[:5].rstrip("sz") for word in folded(name).split())


def without_asides(name: str) -> str:
    """Return a name without what it has in brackets."""
    return _ASIDE.sub("", name) or name


@lru_cache(maxsize=8192)
def likeness(one: str, other: str) -> float:
    """Return how alike two names are, from 0 to 1."""
    if folded(one) == folded(other):
        return 1
    return 0.9 * len(stems(one) & stems(other)) / max(1, len(stems(one) | stems(other)))


def quantity_in(name: str, item: str) -> int:
    """Return how many of an item a name stands for: 2 for `2x Harpoon` or `Two side harpoons`, and otherwise 1."""
    found = _QUANTITY.fullmatch(name)
    if not found or _QUANTITY.fullmatch(item):
        return 1
    item = folded(without_asides(item))
    rest = folded(without_asides(found[3]))
    if rest.endswith((item + "s", item + "es")) or (found[2] and rest == item):
        return _NUMBER_WORDS.get(found[1].lower()) or int(found[1])
    return 1


def block_size(name: str, model: str) -> int:
    """Return 10 for `10 Spearmen` if the model is a `Spearman`, and 1 for any other sort of name."""
    found = re.fullmatch("([1-9][0-9]?) (.+)", name)
    return int(found[1]) if found and stems(found[2]) == stems(model) else 1


def has_number(name: str) -> bool:
    """Return whether a name holds a figure, or a small number in words."""
    return any(word.isdecimal() or word == "one" or word in _NUMBER_WORDS for word in folded(name).split())


def models_in(name: str) -> int:
    """Return the number of models that a name such as `Small unit [5 models]` states, or 0."""
    found = _MODELS.search(name)
    return int(found[1]) if found else 0
