"""YAML as refgen sees it: every scalar is a Quote of what was typed, and nothing has lost its place."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, TypeAlias

from refgen.diagnostics import Quote


@dataclass(slots=True, eq=False)
class Seq:
    at: Quote
    items: list[YamlNode] = field(default_factory=list)


@dataclass(slots=True, eq=False)
class Map:
    at: Quote
    pairs: dict[str, tuple[Quote, YamlNode]] = field(default_factory=dict)

    def get(self, key: str) -> YamlNode | None:
        """A key with nothing after it counts as not given."""
        pair = self.pairs.get(key)
        return None if pair is None or is_blank(pair[1]) else pair[1]

    def __iter__(self) -> Iterator[tuple[Quote, YamlNode]]:
        return iter(self.pairs.values())

    def scalar(self, key: str) -> Quote | None:
        found = self.get(key)
        return found if isinstance(found, Quote) else None

    def map(self, key: str) -> Map:
        found = self.get(key)
        return found if isinstance(found, Map) else Map(self.at)

    def each(self, key: str) -> list[YamlNode]:
        """The items of a list; a lone value counts as a list of one."""
        found = self.get(key)
        return found.items if isinstance(found, Seq) else [found] if found else []


YamlNode: TypeAlias = Quote | Seq | Map


def is_blank(node: YamlNode) -> bool:
    return isinstance(node, Quote) and not node.text and not node.style


def start_of(node: YamlNode) -> Quote:
    return node if isinstance(node, Quote) else node.at


def to_plain(node: YamlNode) -> Any:
    if isinstance(node, Quote):
        return node.text
    if isinstance(node, Seq):
        return [to_plain(item) for item in node.items]
    return {key: to_plain(value) for key, (_, value) in node.pairs.items() if not is_blank(value)}
