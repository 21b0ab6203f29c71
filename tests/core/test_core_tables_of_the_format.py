"""The tables of sections and of operations agree with the JSON Schema and with the code that builds entries."""

import json
from typing import get_args, get_type_hints

from command_line import run_here

from refgen.loading.entries import BUILDERS
from refgen.model import BLOCK_SECTIONS, OPERATIONS, SECTIONS, Game
from refgen.resources import SCHEMAS

SCHEMA = json.loads((SCHEMAS / "game.schema.json").read_text(encoding="utf-8"))


def test_the_schema_has_the_same_sections():
    sections = {name: part for name, part in SCHEMA["properties"].items() if name != "game"}
    definitions = {name: part["additionalProperties"]["else"]["$ref"] for name, part in sections.items()}
    assert definitions == {name: f"#/$defs/{section.noun}" for name, section in SECTIONS.items()}
    assert BLOCK_SECTIONS.keys() <= SCHEMA["$defs"]["block"]["properties"].keys()


def test_each_section_has_a_builder_of_its_own_kind_of_entry():
    fields = get_type_hints(Game)
    built = {name: get_type_hints(builder)["return"] for name, builder in BUILDERS.items()}
    assert built == {name: get_args(fields[name])[1] for name in SECTIONS}


def test_the_schema_has_the_same_operations_in_the_same_order():
    effect = SCHEMA["$defs"]["effect"]
    others = ("changes", "when", "label", "holder", "ignores", "up_to")
    assert [key for key in effect["properties"] if key not in others] == list(OPERATIONS)
    assert ", ".join(OPERATIONS) in effect["description"]


def test_an_effect_with_no_operation_is_offered_them_all(write_game):
    game = write_game("values: {v: {is: 1}}\nrules: {r: {name: R, effects: [{changes: v}]}}")
    (found,) = run_here("check", game, "--format", "json").json["diagnostics"]
    assert found["message"] == "this effect does nothing"
    assert all(f"`{name}`" in found["hints"][0] for name in OPERATIONS)
