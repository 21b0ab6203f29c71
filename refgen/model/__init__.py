"""The frozen, typed entries of a game, each with its place."""

from refgen.model.documents import Axis, Block, Document, Grid
from refgen.model.entries import Chapter, Choices, Fact, GameEntry, Named, Role, StatValue, Table, Term, Text, Value
from refgen.model.game import BLOCK_SECTIONS, SECTIONS, Game, sections_sharing_ids
from refgen.model.operations import OPERATIONS
from refgen.model.rules import Effect, Example, Given, Grant, Held, Link, Loadout, Param, Rule, Share
from refgen.model.units import InlineRule, Profile, ProfileType, ProfileUse, Unit

__all__ = [
    "BLOCK_SECTIONS",
    "OPERATIONS",
    "SECTIONS",
    "Axis",
    "Block",
    "Chapter",
    "Choices",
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
    "Link",
    "Loadout",
    "Named",
    "Param",
    "Profile",
    "ProfileType",
    "ProfileUse",
    "Role",
    "Rule",
    "Share",
    "StatValue",
    "Table",
    "Term",
    "Text",
    "Unit",
    "Value",
    "sections_sharing_ids",
]
