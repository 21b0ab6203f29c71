"""A catalogue's defaults, conditions, sizes and options."""

import pytest
from army_files import (
    Result,
    between,
    catalogue,
    condition,
    cost,
    entry,
    group,
    limit,
    link,
    modifier,
    profile,
    repeat,
    rule,
    shared,
    tag,
)

import refgen
from refgen.importers import limits

BODY = profile("Levy", "Model", M=4, T=3, W=1)
ONE = between(1, 1)


def weapon(name, *children, **attributes):
    return entry(name, "upgrade", profile(name, "Weapon", id=f"{name} line", R=6, S=3), *children, **attributes)


def levies(*children, men=(), least=5, most=5):
    return catalogue(entry("Levies", "unit", entry("Levy", "model", between(least, most), BODY, *men), *children))


def joined(type, *conditions):
    return tag("conditionGroups", tag("conditionGroup", *conditions, type=type))


YES, NO = condition("atLeast", 5, "Levy", "self"), condition("atLeast", 6, "Levy", "self")


@pytest.mark.parametrize(
    ("when", "holds"),
    [
        (YES, True),
        (NO, False),
        (condition("equalTo", 5, "model", "Levies"), True),
        (condition("notEqualTo", 5, "model", "root-entry"), False),
        (condition("atMost", 0, "Doctrine", "roster"), True),
        (condition("greaterThan", 0, "Levies", "force"), True),
        (condition("atLeast", 1, "upgrade", "self"), False),
        (condition("equalTo", 5, "upgrade", "self", includeChildSelections="true"), True),
        (condition("equalTo", 15, "any", "self", field="pts"), True),
        (condition("lessThan", 1000, "any", "roster", field="limit::pts"), False),
        (condition("lessThan", 1, "Campaign", "roster", field="forces"), True),
        (condition("instanceOf", 1, "unit", "self"), True),
        (condition("instanceOf", 1, "fen", "primary-catalogue"), True),
        (condition("notInstanceOf", 1, "fen", "primary-catalogue"), False),
        (condition("sooner", 1, "Levy"), False),
        (joined("or", YES, NO), True),
        (joined("and", YES, NO), False),
        (joined("and", YES, joined("or", NO, NO)), False),
        (
            tag(
                "conditions",
                tag("condition", type="at least", value=5, field="selections", parentId="Levies", childId="Levy"),
            ),
            True,
        ),
    ],
)
def test_conditions_are_worked_out_for_the_unit_alone(when, holds):
    result = Result(levies(modifier("append", "name", "(old)", when), men=[cost(3), weapon("Bow", ONE)]))
    assert [unit["name"] for unit in result.units.values()] == ["Levies (old)" if holds else "Levies"]


@pytest.mark.parametrize(("step", "rounds_up", "points"), [(1, "false", "20"), (2, "false", "14"), (2, "true", "16")])
def test_a_repeat_multiplies_a_modifier(step, rounds_up, points):
    each = modifier("increment", "pts", 2, repeat("Levy", step, roundUp=rounds_up))
    assert Result(levies(entry("Drill", "upgrade", ONE, cost(10), each))).units["levies"]["points"] == points


def test_mandatory_weapons_keep_their_count():
    result = Result(levies(weapon("Ballista", between(2, 2)), men=[weapon("Javelin", between(3, 3))]))
    assert [line[:2] for line in result.lines("levies")] == [("Levy", "5"), ("Javelin", "15"), ("Ballista", "2")]
    assert result.loadout("levies") == ["5× Levy: 3× Javelin", "2× Ballista"]


def test_weapons_under_a_choice_of_size_are_found_and_the_other_size_is_priced():
    def size(models, price):
        return entry(f"Band of {models} models", "upgrade", cost(price), weapon("Bow", between(models, models)))

    sizes = group("Unit size", ONE, size(10, 90), size(5, 0), defaultSelectionEntryId="Band of 5 models")
    result = Result(catalogue(entry("Levies", "upgrade", BODY, cost(100), sizes)))
    assert [line[:2] for line in result.lines("levies")] == [("Levy", "5"), ("Bow", "5")]
    assert result.options("levies") == {"Band of 10 models": "size | 90 | -levy -bow +10× levy +10× bow"}


def test_an_upgrade_that_doubles_a_unit_is_a_size():
    is_doubled = condition("atLeast", 1, "Reinforced", "root-entry")
    doubling = [modifier("set", end, 10, is_doubled) for end in ("min", "max")]
    twice = modifier("multiply", "pts", 2, is_doubled)
    result = Result(levies(cost(70), twice, entry("Reinforced", "upgrade", between(0, 1)), men=doubling))
    assert result.options("levies") == {"Reinforced (10 models)": "size | 70 | -levy +10× levy"}


def test_an_option_is_for_one_model_unless_it_is_collective():
    arms = group("Arms", ONE, weapon("Bow"), weapon("Net", cost(2)), defaultSelectionEntryId="Bow")
    horn = entry("Horn", "upgrade", cost(5), limit("max", 2, "Levies"))
    shields = entry("Shield", "upgrade", cost(1), between(0, 1), collective="true")
    assert Result(levies(men=[arms, horn, shields])).options("levies") == {
        "Horn": "5 | up to 2",
        "Shield": "5",
        "Net": "Arms | 2 | any model | -1× bow +1× Net",
    }


def test_a_price_that_grows_with_the_unit_is_given_by_the_model():
    drill = entry("Drill", "upgrade", between(0, 1), modifier("increment", "pts", 2, repeat("Levy")))
    flag = entry("Flag", "upgrade", between(0, 1), cost(10), modifier("increment", "pts", 1, repeat("Levy")))
    options = Result(levies(drill, flag, most=7, men=[cost(4)])).options("levies")
    assert options == {
        "6 models": "size | 4 | -levy +6× levy",
        "7 models": "size | 8 | -levy +7× levy",
        "Drill": "2 a model",
        "Flag": "15 | 1 for each further model",
    }


def test_a_model_with_other_arms_takes_the_place_of_one_of_the_squad():
    plain, netter = (
        entry("Levy", "model", weapon("Bow", ONE)),
        entry("Netter", "model", between(0, 2), weapon("Net", ONE)),
    )
    squad = group("Squad", between(5, 5), plain, netter, defaultSelectionEntryId="Levy")
    result = Result(catalogue(entry("Levies", "unit", BODY, squad)))
    assert result.options("levies") == {"Netter": "Squad | up to 2 | -1× bow +1× Net"}


def test_a_squad_that_may_not_mix_its_arms_changes_them_together():
    mixed = modifier("add", "error", "Do not mix", condition("atLeast", 1, "Netter"))
    plain, netter = entry("Levy", "model", mixed, weapon("Bow", ONE)), entry("Netter", "model", weapon("Net", ONE))
    squad = group("Squad", between(5, 5), plain, netter, defaultSelectionEntryId="Levy")
    assert Result(catalogue(entry("Levies", "unit", BODY, squad))).options("levies")["Netter"].endswith("-bow +5× Net")


def test_options_that_need_another_stand_under_its_name():
    barding = entry("Barding", "upgrade", cost(6))
    charm = entry("Charm", "upgrade", cost(3), modifier("set", "hidden", "true", condition("lessThan", 1, "Horse")))
    tack = group("Tack", ONE, weapon("Spur"), weapon("Whip", cost(1)), defaultSelectionEntryId="Spur")
    horse = entry("Horse", "upgrade", cost(18), between(0, 1), barding, tack)
    assert Result(catalogue(entry("Reeve", "model", BODY, horse, charm))).options("reeve") == {
        "Horse": "18 | +Spur",
        "Barding": "With Horse | 6",
        "Horse + Whip": "Horse: Tack | 19 | +Whip",
        "Charm": "With Horse | 3",
    }


def test_an_upgrade_can_change_its_bearers_stats():
    tougher = modifier("increment", "W", 1, scope="parent", affects="profiles.Model")
    result = Result(catalogue(entry("Reeve", "model", BODY, entry("Mail", "upgrade", between(0, 1), tougher))))
    (mail,) = result.units["reeve"]["options"].values()
    assert (result.stats("reeve")["W"], mail["replaces"], mail["profiles"][0]["stats"]["W"]) == ("1", ["levy"], "2")


def test_with_no_default_the_cheapest_is_taken_and_a_hidden_default_is_not():
    arms = [weapon("Axe", cost(4)), weapon("Club", cost(1)), weapon("Relic", hidden="true")]
    result = Result(
        catalogue(entry("Reeve", "model", BODY, group("Arms", ONE, *arms, defaultSelectionEntryId="Relic")))
    )
    assert (result.units["reeve"]["points"], result.options("reeve")) == ("1", {"Axe": "Arms | 3 | -club +Axe"})


def test_a_unit_with_no_minimum_gets_one_of_its_models_but_no_optional_pet():
    reeve = entry("Reeve", "unit", BODY, cost(50), entry("Otter", "model", between(0, 2), cost(9)))
    band = entry("Band", "unit", rule("Wading", "Wades."), entry("Levy", "model", between(0, 1), BODY, cost(7)))
    assert [unit["points"] for unit in Result(catalogue(reeve, band)).units.values()] == ["50", "7"]


def test_models_that_a_catalogue_calls_upgrades_give_the_size_and_a_detachment_is_not_added():
    men = entry("Archers", "upgrade", limit("min", 10), cost(7), id="men")
    detachment = entry("Archers", "unit", entry("Archer", "model", limit("min", 5), cost(7)), id="apart")
    unit = Result(catalogue(entry("Archers", "unit", BODY, men, detachment))).units["archers"]
    assert (unit["points"], unit["text"]) == ("70", "10+ models")


def test_a_choice_in_a_full_group_replaces_what_a_minimum_put_there():
    lore = group("Lore", between(0, 1), weapon("Fog", ONE), weapon("Frost"))
    assert Result(catalogue(entry("Seer", "model", BODY, lore))).options("seer") == {"Frost": "Lore | -fog +Frost"}


def test_an_army_can_take_the_imported_options(tmp_path):
    arms = group("Arms", ONE, weapon("Bow"), weapon("Net", cost(2)), weapon("Axe"), defaultSelectionEntryId="Bow")
    game = Result(catalogue(entry("Reeve", "model", BODY, cost(50), arms))).write(tmp_path / "game")
    army = "armies: {a: {name: A, limit: 51, units: [{use: reeve, options: [%s]}]}}"
    for options, codes in (("axe", []), ("net", ["over-limit"]), ("axe, net", ["over-limit", "excluded-option"])):
        (game / "armies.yaml").write_text(army % options)
        assert [found.code for found in refgen.check(game).diagnostics] == codes


def test_a_card_has_a_bounded_number_of_options():
    lists = [group(f"List {n}", *(entry(f"Item {n} {m}", "upgrade") for m in range(30))) for n in range(10)]
    options = Result(catalogue(entry("Reeve", "model", BODY, *lists))).options("reeve")
    assert len(options) == 9 + 30


def test_conditions_that_never_come_to_rest_end():
    flicker = weapon("Bow", ONE, modifier("set", "hidden", "true", condition("atLeast", 1, "Bow")))
    itself = shared(group("Ring", ONE, link("Ring", kind="entryLink"), rule("Again", "And again.")))
    result = Result(catalogue(entry("Reeve", "model", BODY, flicker, link("Ring", kind="entryLink")), itself))
    assert result.lines("reeve")[0][0] == "Levy"


def test_too_much_work_on_options_is_refused(monkeypatch):
    monkeypatch.setattr(limits, "OPTION_STEPS", 500)
    result = Result(levies(*(weapon(f"Bow {n}") for n in range(30))))
    assert result.codes == ["limit"]
    assert "working out these units' options" in result.said
