"""The function that builds each section's entries. A builder names its section with `@builds`."""

from __future__ import annotations

from collections.abc import Callable
from typing import TypeVar

from refgen.diagnostics import Quote
from refgen.loading.entries.reader import Reader
from refgen.loading.yaml.nodes import Map
from refgen.model import GameEntry

# Takes a reader, the entry's id as typed, its keys, and its path in the game, such as `rules.wading`.
Builder = Callable[[Reader, Quote, Map, str], GameEntry]
B = TypeVar("B", bound=Builder)

BUILDERS: dict[str, Builder] = {}


def builds(section: str) -> Callable[[B], B]:
    """Register the decorated function as the builder of a section's entries."""

    def register(builder: B) -> B:
        BUILDERS[section] = builder
        return builder

    return register
