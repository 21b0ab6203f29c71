"""The nodes of a YAML file. Every scalar is a Quote of what was typed, and every node knows its place."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import TypeAlias

from refgen.diagnostics import Quote


@dataclass(slots=True, eq=False)
class Seq:
    """A YAML list. `at` is where it begins."""

    at: Quote
    items: list[YamlNode] = field(default_factory=list)


@dataclass(slots=True, eq=False)
class Map:
    """A YAML map. `pairs` has each key, as typed, with its value."""

    at: Quote
    pairs: dict[str, tuple[Quote, YamlNode]] = field(default_factory=dict)

    def get(self, key: str) -> YamlNode | None:
        """Return a key's value. A key with nothing after it counts as not given."""
        pair = self.pairs.get(key)
        return None if pair is None or is_blank(pair[1]) else pair[1]

    def __iter__(self) -> Iterator[tuple[Quote, YamlNode]]:
        return iter(self.pairs.values())

    def scalar(self, key: str) -> Quote | None:
        """Return a key's value if it is a single value."""
        found = self.get(key)
        return found if isinstance(found, Quote) else None

    def map(self, key: str) -> Map:
        """Return a key's value if it is a map, and otherwise an empty map."""
        found = self.get(key)
        return found if isinstance(found, Map) else Map(self.at)

    def each(self, key: str) -> list[YamlNode]:
        """Return the items of a key's list. A lone value counts as a list of one."""
        found = self.get(key)
        if isinstance(found, Seq):
            return found.items
        return [found] if found else []


YamlNode: TypeAlias = Quote | Seq | Map


def is_blank(node: YamlNode) -> bool:
    """Return whether nothing at all was typed for this value."""
    return isinstance(node, Quote) and not node.text and not node.style


def start_of(node: YamlNode) -> Quote:
    """Return a Quote at the place where the node begins."""
    return node if isinstance(node, Quote) else node.at
