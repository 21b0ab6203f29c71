"""Small armies that each show one kind of fault, imported and printed through the command line."""

import re
from pathlib import Path

import pytest
from army_files import Printed, pick, roster, rule

CASES = Path(__file__).parent / "cases"


@pytest.fixture
def printed(refgen, tmp_path):
    return lambda name, *flags: Printed(refgen, tmp_path, CASES / name, *flags)


def test_paid_upgrades_and_own_abilities_come_before_core_rules(printed):
    army = printed("core_rules_on_every_card.ros")
    assert army.units["reeve"]["rules"] == ["bog_charm", "reeve_trick", "host_oath", "sidearm", "volley"]
    marks = [army.rules[id_].get("common") for id_ in army.units["reeve"]["rules"]]
    assert marks == ["false", None, "true", "true", "true"]
    assert army.pack.count("Oath step 7") == 1


def test_gear_has_its_bearer_and_each_summoned_unit_a_card(printed):
    army = printed("bearer_lost.ros")
    assert "Chief: Maul, Bog charm" in army.cards
    assert list(army.units) == ["reed_spears", "wisp", "bog_idol"]
    assert [line[0] for line in army.lines("bog_idol")] == ["Bog idol", "Stone fists"]
    assert army.units["wisp"]["rules"] == ["flicker"]


def test_a_weapon_counts_where_its_profile_is_not_repeated(printed):
    assert "8× Longbow" in printed("weapon_undercount.ros").cards


def test_a_selections_name_reaches_the_card(printed):
    cards = printed("selection_name_lost.ros").cards
    assert "Two side harpoons, Bow-mounted ballista (front arc)" in cards
    assert "2× Harpoon" in cards


def test_the_summary_has_the_detachment_the_total_and_the_notes(printed):
    pack = printed("army_summary.ros").pack
    assert re.search("Detachment:? Night raiders", pack)
    assert "135 pts" in pack
    assert "Deploy on the left flank" in pack


def test_bold_runs_across_lines_and_italics_print(printed):
    army = printed("bold_across_lines.ros")
    page = army.html("datacards")
    assert all(part in page for part in ("<strong>Smoke</strong>", "<strong>Pot</strong>", "<em>x</em>"))
    assert "*" not in army.cards


def test_rules_of_a_doctrine_stay_in_the_game_and_off_the_card(printed):
    army = printed("detachment_rules_on_every_card.cat")
    assert list(army.units) == ["reed_guard"]
    assert list(army.rules) == ["strike_from_the_dark", "locked_shields"]
    assert "Strike from" not in army.cards
    assert "Locked shields" not in army.cards


def test_each_size_has_its_price(printed):
    cards = printed("size_price.cat").cards
    assert all(part in cards for part in ("90 pts", "10× Reed spears", "11–20 models 200 pts"))


def test_a_condition_can_make_a_unit_smaller(printed):
    army = printed("undersize.cat")
    assert army.lines("heron_riders_1_model")[0][:2] == ("Heron riders", "")
    assert "2×" not in army.cards
    assert not army.options("heron_riders_1_model")


def test_the_default_is_carried_and_the_others_replace_it(printed):
    army = printed("default_loadout.cat")
    assert [line[0] for line in army.lines("reeve")] == ["Reeve", "Pike"]
    assert army.options("reeve") == {"Axe": "Weapon | -pike +Axe", "Flail": "Weapon | -pike +Flail"}
    assert "instead of Pike" in army.cards


def test_a_links_cost_of_nothing_replaces_its_targets(printed):
    army = printed("free_link.cat")
    assert "195 pts" in army.cards
    assert "No stat line was found for: Riders" in army.said


def test_scopes_primary_categories_and_hidden_costs(printed):
    army = printed("scopes.cat")
    assert army.units["spearmen"]["group"] == "Core"
    assert "10–30 models" in army.cards
    assert "50 pts" in army.cards
    assert "Internal counter" not in "".join(army.files.values())


@pytest.mark.parametrize("flags", [("--as", "rules"), ()])
def test_a_quantity_repeats_a_rules_card(printed, flags):
    cards = printed("copies.csv", *flags).words("rule_cards")
    assert [cards.count(text) for text in ("Then shoot.", "Remove one marker.", "Not in this", "Qty")] == [3, 2, 0, 0]


def test_a_quantity_that_is_no_number_is_a_warning(refgen, tmp_path):
    (tmp_path / "a.csv").write_text("Name,Qty,Effect\nRally,2x,Stand.\nFlee,some,Run.\n")
    run = refgen("import", "a.csv", "-o", "game", "--format", "json", cwd=tmp_path)
    assert [(found["code"], found["line"]) for found in run.json["diagnostics"]] == [("ambiguous", 3)]
    assert re.findall(r"copies: \d+", (tmp_path / "game/rules.yaml").read_text("utf-8")) == ["copies: 2"]


def test_a_count_of_one_is_singular(refgen, tmp_path):
    (tmp_path / "a.ros").write_text(roster(pick("Levy", "model", rule("", "Nameless."), rule("Fear", ""))), "utf-8")
    said = refgen("import", CASES / "formats.xlsx", tmp_path / "a.ros", "-o", tmp_path / "game").out
    assert " 1 hidden or nameless rule\n" in said
    assert " 1 rule that has a name" in said
    assert " 1 hidden column\n" in said
    assert "1 army into" in said
