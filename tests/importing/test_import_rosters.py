import json
from xml.etree import ElementTree

import pytest
from army_files import Printed, Result, cost, pick, profile, roster, rule, tag, zipped

SLING = profile("Sling", "Weapon", Range='12"', S=3)
WADE = rule("Wading", "Ignores marsh.")


def squad(size=9):
    slingers = pick(
        "Slinger with sling", "model", cost(size * 5), pick("Sling", "upgrade", SLING, number=size), number=size
    )
    chief = pick("Chief", "model", profile("Chief", "Model", M=5, W=2), cost(12), pick("Sling", "upgrade", SLING))
    tags = tag("categories", tag("category", name="Troops", primary="true"), tag("category", name="Foot"))
    gear = pick("Lucky eel", "upgrade", cost(3))
    return pick(
        "Slingers", "unit", profile("Slinger", "Model", M=5, W=1), WADE, tags, cost(2, "CP"), slingers, chief, gear
    )


def as_json(element):
    data = {key: int(value) if value.isdigit() else value for key, value in element.attrib.items()}
    for child in element:
        name = child.tag.rpartition("}")[2]
        data[name] = child.text if name == "description" else [*data.get(name, []), *map(as_json, child)]
    return {**data, "$text": element.text} if element.text else data


def test_a_unit_has_its_models_weapons_counts_points_keywords_and_rules():
    result = Result(roster(squad()))
    unit = result.units["slingers"]
    assert [line[:2] for line in result.lines("slingers")] == [("Slinger", "9"), ("Chief", "1"), ("Sling", "10")]
    assert (unit["points"], unit["group"], unit["keywords"]) == ("60", "Troops", ["Troops", "Foot"])
    assert unit["text"] == "2 CP"
    assert result.loadout("slingers") == ["9× Slinger with sling: Sling", "Chief: Sling", "Lucky eel"]
    assert result.texts("slingers") == [("Wading", "Ignores marsh.")]


def test_equal_units_merge_and_what_units_share_is_stored_once():
    result = Result(roster(squad(), squad(4), squad()))
    assert list(result.units) == ["slingers", "slingers_2"]
    assert result.units["slingers"]["copies"] == "2"
    assert result.game["armies"]["fen_patrol"]["units"] == [{"use": "slingers", "copies": "2"}, "slingers_2"]
    assert list(result.rules) == ["wading"]
    assert list(result.game["profiles"]) == ["slinger", "chief", "sling"]


def test_every_form_gives_the_same_game_whatever_the_file_is_called():
    text = roster(squad())
    forms = [
        zipped({"a.ros": text}),
        json.dumps({"roster": as_json(ElementTree.fromstring(text))}),
        text.encode("utf-16"),
    ]
    assert Result(text).files
    assert all(Result(form, "other.csv").files == Result(text, "army.rosz").files for form in forms)


def test_abilities_kept_as_profiles_become_rules_but_wordy_weapons_stay_stat_lines():
    long = "Until the end of the turn, each eel in the unit may bite twice."
    parts = [
        profile("Bite", "Ability", Description=long),
        profile("Fog", "Spell", Cast=6, Declare=long, Effect=long + " Then rest."),
        profile("Pike", "Weapon", Range="Combat", Strength="+1", Notes=long),
    ]
    result = Result(roster(pick("Witch", "model", *parts)))
    assert result.lines("witch") == [("Pike", "", {"Range": "Combat", "Strength": "+1", "Notes": long})]
    assert [name for name, _ in result.texts("witch")] == ["Bite", "Fog"]
    assert result.rules["fog"]["text"].startswith("**Cast:** 6\\\n**Declare:** Until")


def test_new_recruit_markup_becomes_bold_and_other_asterisks_stay():
    text = "Each **^^Eel^^** or ^^**Pike^^** rolls 2D6** and 3D6**, then **rests**."
    result = Result(roster(pick("Witch", "model", rule("Call", text))))
    assert result.rules["call"]["text"] == r"Each **Eel** or **Pike** rolls 2D6\*\* and 3D6\*\*, then **rests**."


def test_settings_get_no_card_but_their_rules_and_stat_lines_are_kept():
    result = Result(
        roster(
            WADE,
            pick("Game size", "upgrade"),
            pick("Clan", "upgrade", rule("Feud", "Hates.")),
            pick("Trap", "upgrade", SLING),
        )
    )
    assert list(result.units) == ["trap"]
    assert list(result.rules) == ["wading", "feud"]
    army = result.game["armies"]["fen_patrol"]
    assert army["rules"] == ["wading", "feud"]
    assert [setting["name"] for setting in army["settings"]] == ["Faction", "Force", "Game size", "Clan"]


def test_units_inside_others_get_their_own_cards_and_points():
    troops = pick("Levy", "upgrade", profile("Levy", "Model", M=4), pick("Man", "model", cost(30), number=6))
    hero = pick("Reeve", "model", profile("Reeve", "Model", M=5), cost(50))
    punt = pick("Punt", "unit", pick("Punt", "model", profile("Punt", "Model", M=8), cost(20)))
    result = Result(
        roster(pick("Reeve", "upgrade", hero, pick("Band", "upgrade", troops)), pick("Crew", "unit", hero, punt))
    )
    assert {id_: unit["points"] for id_, unit in result.units.items()} == {
        "reeve": "50",
        "levy": "30",
        "crew": "50",
        "punt": "20",
    }
    assert result.lines("levy") == [("Levy", "6", {"M": "4"})]


def test_old_rosters_keep_selections_in_categories_and_values_in_attributes():
    cells = tag(
        "characteristics", tag("characteristic", name="M", value="4"), tag("characteristic", name="W", value="1")
    )
    line = tag("profiles", tag("profile", cells, name="Levy", profileTypeName="Model"))
    levy = pick("Levy", "model", line, number=10, points="50.0", customName="The Ditchers")
    result = Result(roster(tag("categories", tag("category", levy, name="Core"))))
    unit = result.units["the_ditchers_levy"]
    assert (unit["name"], unit["group"], unit["points"]) == ("The Ditchers (Levy)", "Core", "50")
    assert result.lines("the_ditchers_levy") == [("Levy", "10", {"M": "4", "W": "1"})]


def test_characters_without_a_font_get_listed_stand_ins():
    result = Result(roster(pick("Eel 🦖", "model", profile("Eel", "Model", M="3⬤", W="✦ ➤ ⚁"))))
    assert result.units["eel"]["name"] == r"Eel \[t-rex\]"
    assert result.stats("eel") == {"M": "3⬤", "W": "✦ ➤ ⚁"}
    assert result.summary.stand_ins == {"🦖": "[t-rex]"}


def test_a_weapon_named_like_the_unit_is_not_taken_for_its_models():
    men = pick("Slingers", "model", profile("Levy", "Model", M=4, WS=3, S=3, T=3, W=1), number=10)
    result = Result(roster(pick("Slingers", "unit", SLING, men)))
    assert [line[:2] for line in result.lines("slingers")] == [("Levy", "10"), ("Sling", "")]


LEVY = profile("Levy", "Model", M=4, T=3, W=1)


def limits_of(**most):
    return tag("costLimits", *(tag("costLimit", name=name, value=value) for name, value in most.items()))


def test_the_army_has_the_limit_the_settings_and_the_other_costs():
    doctrine = pick("Doctrine", "upgrade", pick("Ambush", "upgrade", pick("Decoy", "upgrade", cost(15), number=3)))
    result = Result(roster(squad(), doctrine, head=limits_of(pts="500.0", CP=6), gameSystemName="Fen Wars"))
    army = result.game["armies"]["fen_patrol"]
    assert army["limit"] == "500"
    assert [list(setting.values()) for setting in army["settings"]] == [
        ["Game", "Fen Wars"],
        ["Faction", "Fen folk"],
        ["Force", "Patrol"],
        ["Doctrine", "Ambush (3× Decoy)", "15"],
        ["CP", "2 / 6"],
    ]
    assert "limit" not in Result(roster(squad(), head=limits_of(pts=-1))).game["armies"]["fen_patrol"]


def test_a_stated_total_that_is_not_the_sum_is_a_warning():
    result = Result(roster(squad(), head=cost(65)))
    assert result.codes == ["ambiguous"]
    assert "states 65 pts, but its selections add up to 60" in result.said


@pytest.mark.parametrize(("of_force", "total", "counted"), [(60, 60, None), (200, 260, "200")])
def test_a_force_may_have_a_price_of_its_own(of_force, total, counted):
    result = Result(roster(squad(), cost(of_force), head=cost(total)))
    assert (result.codes, result.game["armies"]["fen_patrol"]["settings"][1].get("points")) == ([], counted)


def test_several_rosters_give_several_armies_that_share_their_units(refgen, tmp_path):
    (tmp_path / "a.ros").write_text(roster(squad(), squad(), name="North"), "utf-8")
    (tmp_path / "b.ros").write_text(roster(squad(), name="South"), "utf-8")
    game = Printed(refgen, tmp_path, tmp_path / "a.ros", tmp_path / "b.ros")
    assert {id_: army["units"] for id_, army in game.game["armies"].items()} == {
        "north": [{"use": "slingers", "copies": "2"}],
        "south": [{"use": "slingers", "copies": "1"}],
    }


def test_one_selection_of_several_units_gives_copies():
    pair = pick("Levies", "unit", cost(10), pick("Levy", "model", LEVY, cost(60), number=20), number=2)
    result = Result(roster(pair))
    unit = result.units["levies"]
    assert (unit["copies"], unit["points"], result.lines("levies")[0][1]) == ("2", "35", "10")


def test_models_that_a_file_calls_upgrades_are_counted_and_equal_ones_merged():
    def man(name, number):
        return pick(name, "upgrade", pick("Sling", "upgrade", SLING, number=number), number=number)

    result = Result(roster(pick("Band", "upgrade", LEVY, man("Levy", 3), man("Levy with horn", 1), man("Levy", 1))))
    assert [line[:2] for line in result.lines("band")] == [("Levy", "5"), ("Sling", "5")]
    assert result.loadout("band") == ["4× Levy: Sling", "Levy with horn: Sling"]


def test_models_sold_in_blocks_are_counted_and_a_weapon_for_the_whole_unit_is_not():
    blocks = pick("10 Levy", "model", number=2)
    result = Result(roster(pick("Band", "unit", LEVY, blocks, pick("Sling", "upgrade", SLING))))
    assert [line[:2] for line in result.lines("band")] == [("Levy", "20"), ("Sling", "")]


@pytest.mark.parametrize(("name", "count"), [("2x Sling", "2"), ("Three side slings", "3"), ("Two handed sling", "")])
def test_a_number_in_a_weapons_name_counts(name, count):
    assert Result(roster(pick("Levy", "model", LEVY, pick(name, "upgrade", SLING)))).lines("levy")[1][1] == count


def test_rules_are_a_units_own_in_a_game_that_keeps_no_abilities_as_profiles():
    sling = pick("Sling", "upgrade", SLING, rule("Volley", "Shoots twice."))
    units = [pick(name, "model", LEVY, WADE, rule(f"{name} trick", "Moves."), sling) for name in ("Reeve", "Seer")]
    marks = {id_: one.get("common") for id_, one in Result(roster(*units)).rules.items()}
    assert marks == {"reeve_trick": None, "seer_trick": None, "wading": "true", "volley": "true"}


def test_only_a_paid_upgrade_with_a_short_text_is_kept_on_every_card():
    gear = [
        pick(name, "upgrade", cost(5), rule(name, "Wards. " * words)) for name, words in (("Charm", 5), ("Wall", 90))
    ]
    result = Result(roster(pick("Reeve", "model", LEVY, *gear)))
    assert {id_: one.get("common") for id_, one in result.rules.items()} == {"charm": "false", "wall": None}


def test_the_other_units_tell_which_profile_type_is_the_models():
    odd = pick("Slingers", "unit", SLING, pick("Men", "upgrade", LEVY, number=10))
    plain = [pick(name, "model", LEVY, pick("Sling", "upgrade", SLING)) for name in ("Reeve", "Seer")]
    assert [line[:2] for line in Result(roster(odd, *plain)).lines("slingers")] == [("Levy", "10"), ("Sling", "")]


def test_the_order_of_profile_types_does_not_depend_on_the_order_of_units():
    club = pick("Club", "upgrade", profile("Club", "Melee", Range="Touch", S=4))
    units = [pick("Reeve", "model", club, LEVY), pick("Seer", "model", pick("Sling", "upgrade", SLING), LEVY)]
    for order in (units, units[::-1]):
        assert list(Result(roster(*order)).game["profile_types"]) == ["model", "weapon", "melee"]


@pytest.mark.parametrize(
    "text",
    ["Roll 2D6* or 3D6*.", "2 * 3 * 4", "*Only once. *Not at night.", "* one\n* two", "**Open\n\nShut**", "*Save 4+*"],
)
def test_asterisks_that_mark_nothing_stay(text):
    written = Result(roster(pick("Witch", "model", rule("Call", text)))).rules["call"]["text"]
    assert written.count(r"\*") == text.count("*")
