"""Helps to word hints: lists of names, and the name that was probably meant."""

from __future__ import annotations

import difflib
import heapq
from collections.abc import Iterable

_MOST_COMPARED = 60
_MOST_SUGGESTIONS = 300


def listing(names: Iterable[str], most: int = 12) -> str:
    """Return the names in backticks with commas between them. Those past `most` are only counted."""
    every = list(names)
    rest = f" and {len(every) - most} more" if len(every) > most else ""
    return ", ".join(f"`{name}`" for name in every[:most]) + rest


def nearest(name: str, known: Iterable[str]) -> str | None:
    """Return the known name that is most like `name`, or None if none is close."""
    by_folded = {candidate.casefold(): candidate for candidate in known}
    wanted = name.casefold().replace("-", "_").replace(" ", "_")[:80]
    if wanted in by_folded:
        return by_folded[wanted]
    pool = list(by_folded)
    if len(pool) > _MOST_COMPARED:  # difflib is slow, so it gets only the names with most pairs of letters in common
        pairs = {wanted[at : at + 2] for at in range(len(wanted))}
        pool = heapq.nlargest(_MOST_COMPARED, pool, key=lambda one: 2 * sum(pair in one for pair in pairs) - len(one))
    close = difflib.get_close_matches(wanted, pool, n=1, cutoff=0.6)
    return by_folded[close[0]] if close else None


def suggest(name: str, known: Iterable[str], what: str = "names") -> str:
    """Return a hint with the nearest valid name or, failing that, the valid names."""
    names = list({candidate.casefold(): candidate for candidate in known}.values())
    if (found := nearest(name, names)) is not None:
        return f"did you mean `{found}`?"
    return f"the {what} are {listing(names)}" if names else f"no {what} are defined"


class Suggester:
    """Calls `suggest` for the first few hundred unknown names only, so that thousands do not take quadratic time."""

    def __init__(self) -> None:
        self._left = _MOST_SUGGESTIONS

    def __call__(self, name: str, known: Iterable[str], what: str) -> str:
        self._left -= 1
        return suggest(name, known, what) if self._left >= 0 else "check its spelling"
