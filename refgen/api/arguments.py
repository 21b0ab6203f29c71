"""Reads arguments that several commands take."""

from __future__ import annotations

from collections.abc import Sequence

Names = str | Sequence[str] | None


def listed(names: Names) -> tuple[str, ...] | None:
    """Return the names in `"en,ru"`, `"en ru"` or `["en", "ru"]`, each once. None if there are none."""
    typed = names if isinstance(names, str) else ",".join(names or ())
    return tuple(dict.fromkeys(typed.replace(",", " ").split())) or None
