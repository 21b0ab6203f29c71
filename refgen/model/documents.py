"""What an author asks to have printed."""

from __future__ import annotations

from dataclasses import dataclass

from refgen.diagnostics import Quote
from refgen.expressions.syntax import Node
from refgen.model.entries import GameEntry, Text
from refgen.model.rules import Given, Loadout


@dataclass(frozen=True, eq=False)
class Axis:
    name: Quote
    values: tuple[Quote | Loadout, ...]


@dataclass(frozen=True, eq=False, kw_only=True)
class Grid:
    """Either `columns` is an axis and there is a `cell`, or it lists an expression for each column, or is empty."""

    name: Text | None
    rows: Axis
    columns: Axis | tuple[Node, ...]
    cell: Node | None
    given: Given


@dataclass(frozen=True, eq=False, kw_only=True)
class Block:
    """`kind` is the block's key. `ids` holds what follows it, unless that is a text or a grid."""

    kind: str
    at: Quote
    ids: tuple[Quote, ...] = ()
    text: Text | None = None
    grid: Grid | None = None
    wide: bool = False


@dataclass(frozen=True, eq=False, kw_only=True)
class Document(GameEntry):
    kind: str
    name: Text | None = None
    blocks: tuple[Block, ...] | None = None
    units: tuple[Quote, ...] | None = None
    pages: int | None = None
    paper: Quote | None = None
    landscape: bool = False
    columns: int | None = None
    card: Quote | None = None
    backs: str = ""
    theme: Quote | None = None
