"""An editor that reads the schema complains of just what refgen would."""

import json

import jsonschema
import pytest
import yaml
from command_line import ROOT

SCHEMA = json.loads((ROOT / "schemas/game.schema.json").read_text(encoding="utf-8"))
GAME = "game: {format: 1, name: G, languages: [en]%s}\n"
HOUSE = GAME % ", extends: ../base"


def complaints(text):
    return [fault.message for fault in jsonschema.Draft202012Validator(SCHEMA).iter_errors(yaml.safe_load(text))]


@pytest.mark.parametrize("header", [HOUSE, ""], ids=["game.yaml", "another file"])
@pytest.mark.parametrize(
    "entry",
    [
        "units: {scouts: {points: 35}}",
        "facts: {wet: {default: true}}",
        "profiles: {bow: {stats: {S: 4}}}",
        "rules: {wading: {text: New., short: , effects: }, old: remove}",
        "documents: {sheet: {pages: 1}}",
        "examples:",
    ],
)
def test_house_rules_may_give_part_of_an_entry(header, entry):
    assert complaints(header + entry) == []


def test_mistakes_are_still_flagged():
    assert complaints(GAME % "" + "units: {scouts: {points: 35}}") == ["'name' is a required property"]
    assert len(complaints(HOUSE + "units: {scouts: {pints: 35}}")) == 1
    assert complaints(HOUSE + "rules: {r: {effects: [{add: 1}]}}") == ["'changes' is a required property"]


def test_the_games_in_the_project_pass():
    files = [path for folder in ("content", "docs/examples", "tests/games") for path in (ROOT / folder).rglob("*.yaml")]
    assert len(files) > 40
    loose = {path.name: complaints(json.dumps(yaml.load(path.read_text("utf-8"), yaml.BaseLoader))) for path in files}
    assert {name: found for name, found in loose.items() if found} == {}
