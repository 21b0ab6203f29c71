"""Makes ids out of imported names."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Collection

from refgen.expressions import id_fault, normalise


def slug(name: str, fallback: str, keep_case: bool = False) -> str:
    """Make an id from a name. Latin letters lose their accents, since ids get typed on command lines."""
    letters = (unicodedata.normalize("NFD", c)[0] if c < "\u0250" else c for c in unicodedata.normalize("NFKC", name))
    text = re.sub("['’]", "", "".join(letters))
    found = "_".join(re.findall(r"[^\W_]+", text if keep_case else text.lower()))
    if len(found) > 48:
        found = found[:49].rpartition("_")[0] or found[:48]
    found = unicodedata.normalize("NFC", normalise(found))
    return next((id_ for id_ in (found, f"{fallback}_{found}") if found and not id_fault(id_)), fallback)


class Ids:
    """Gives out the ids of one namespace."""

    def __init__(self, fallback: str, taken: Collection[str] = ()):
        self._fallback, self._taken, self._counts = fallback, set(taken), dict[str, int]()

    def reserve(self, ids: Collection[str]) -> None:
        """Keep these ids from being given out."""
        self._taken.update(ids)

    def new(self, name: str, keep_case: bool = False) -> str:
        id_ = base = slug(name, self._fallback, keep_case)
        while id_ in self._taken:
            self._counts[base] = self._counts.get(base, 1) + 1
            id_ = f"{base}_{self._counts[base]}"
        self._taken.add(id_)
        return id_
