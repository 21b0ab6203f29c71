"""The frozen, typed entries of a game, each with its place."""

from refgen.model.dice import Die, Symbol
from refgen.model.documents import Axis, Block, Document, Grid
from refgen.model.entries import Chapter, Choices, Fact, GameEntry, Named, Role, StatValue, Table, Term, Text, Value
from refgen.model.game import BLOCK_SECTIONS, SECTIONS, Game, sections_sharing_ids
from refgen.model.operations import OPERATIONS
from refgen.model.rules import Effect, Example, Given, Grant, Held, Link, Loadout, Param, Rule, Share
from refgen.model.units import (
    Army,
    ArmySetting,
    ArmyUnit,
    Bearer,
    InlineRule,
    Item,
    Option,
    Profile,
    ProfileType,
    ProfileUse,
    Track,
    Unit,
)

__all__ = [
    "BLOCK_SECTIONS",
    "OPERATIONS",
    "SECTIONS",
    "Army",
    "ArmySetting",
    "ArmyUnit",
    "Axis",
    "Bearer",
    "Block",
    "Chapter",
    "Choices",
    "Die",
    "Document",
    "Effect",
    "Example",
    "Fact",
    "Game",
    "GameEntry",
    "Given",
    "Grant",
    "Grid",
    "Held",
    "InlineRule",
    "Item",
    "Link",
    "Loadout",
    "Named",
    "Option",
    "Param",
    "Profile",
    "ProfileType",
    "ProfileUse",
    "Role",
    "Rule",
    "Share",
    "StatValue",
    "Symbol",
    "Table",
    "Term",
    "Text",
    "Track",
    "Unit",
    "Value",
    "sections_sharing_ids",
]
