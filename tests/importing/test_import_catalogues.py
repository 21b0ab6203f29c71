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
    rule,
    shared,
    tag,
    zipped,
)

BODY = profile("Levy", "Model", M=4, W=1)
SYSTEM = tag("gameSystem", shared(rule("Fear", "Foes test.", id="fear")), id="marsh", name="Marsh war")


def test_a_card_has_the_least_unit_and_lists_the_options():
    pike, bow = entry("Pike", "upgrade", cost(1)), entry("Bow", "upgrade", cost(4), profile("Bow", "Weapon", R=24, S=3))
    arms = group("Arms", between(1, 1), pike, bow, defaultSelectionEntryId="Pike")
    horse = entry("Horse", "upgrade", cost(9), rule("Swift", "Runs."))
    result = Result(
        catalogue(entry("Levies", "unit", cost(5), entry("Levy", "model", between(10, 40), cost(3), BODY), arms, horse))
    )
    assert result.units["levies"]["points"] == "36"
    assert result.units["levies"]["text"] == "10–40 models"
    assert [line[:2] for line in result.lines("levies")] == [("Levy", "10")]
    assert result.loadout("levies") == ["10× Levy", "Pike"]
    assert result.options("levies") == {
        "Each further model": "3 | +1× levy",
        "40 models": "size | 90 | -levy +40× levy",
        "Horse": "9 | +swift",
        "Bow": "Arms | 3 | instead of Pike | +Bow",
    }
    assert result.rules["swift"]["text"] == "Runs."


def test_links_resolve_across_files_and_a_missing_file_is_named():
    needs = tag("catalogueLinks", tag("catalogueLink", targetId="beasts", name="Beast library"))
    army = catalogue(
        needs, link("Eel", kind="entryLink"), entry("Levy", "model", BODY, link("fear")), gameSystemId="marsh"
    )
    library = catalogue(
        shared(entry("Eel", "model", BODY)), shared(entry("Pike", "model")), id="beasts", library="true"
    )
    whole = Result(zipped({"a.cat": army, "b.cat": library, "c.gst": SYSTEM}))
    assert (list(whole.units), whole.texts("levy"), whole.codes) == (["levy", "eel"], [("Fear", "Foes test.")], [])
    alone = Result(army)
    assert [found.code for found in alone.summary.missing.values()] == ["missing-file"] * 2
    assert "`Beast library`" in alone.summary.missing["beasts"].message
    assert alone.summary.left_out["dead links"] == 2
    assert list(Result(library).units) == ["eel", "pike"]


@pytest.mark.parametrize("placeholder", ["", ".", "-", "TODO", "See page 12"])
def test_a_placeholder_never_replaces_a_real_text(placeholder):
    texts = [placeholder, "Foes test.", placeholder]
    result = Result(catalogue(*(entry(f"U{n}", "model", rule("Fear", text, id=n)) for n, text in enumerate(texts))))
    assert [result.texts(unit) for unit in result.units] == [[("Fear", "Foes test.")]] * 3
    assert list(result.rules) == ["fear"]


def test_namesakes_that_differ_both_survive():
    one = entry("A", "model", BODY, rule("Ward", "Saves on 4+."))
    other = entry("B", "model", profile("Levy", "Model", M=5, W=1), rule("Ward", "Saves on 5+."))
    result = Result(catalogue(one, other))
    assert (result.stats("a")["M"], result.stats("b")["M"]) == ("4", "5")
    assert [rule["text"] for rule in result.rules.values()] == ["Saves on 4+.", "Saves on 5+."]


def test_modifiers_that_hold_are_applied_and_unknown_ones_counted():
    changes = (
        modifier("append", "name", "(old)")
        + modifier("increment", "M", 2)
        + modifier("set", "W", 9, condition("atLeast", 1, "absent"))
    )
    levy = entry("Levy", "model", limit("max", 3, "roster"), link("p", changes, modifier("frobnicate", "M", 1)))
    result = Result(catalogue(levy, entry("Ghost", "model", hidden="true"), shared(BODY)))
    assert result.lines("levy") == [("Levy (old)", "", {"M": "6", "W": "1"})]
    counted = ("modifiers of unknown kinds", "list-building limits", "hidden entries")
    assert [result.summary.left_out[what] for what in counted] == [1, 1, 1]


def test_an_armoury_is_only_named_and_its_items_are_kept():
    items = [entry(f"Charm {n}", "upgrade", rule(f"Charm {n}", f"Wards {n}.", id=n)) for n in range(20)]
    result = Result(
        catalogue(entry("Reeve", "model", BODY, link("Charms", kind="entryLink")), shared(group("Charms", *items)))
    )
    assert result.options("reeve") == {"Charms": ""}
    assert len(result.rules) == 20


def test_links_in_a_circle_end():
    loop = shared(entry("Loop", "upgrade", between(1, 1), link("Loop", kind="entryLink"), rule("Again", "And again.")))
    result = Result(catalogue(entry("Levy", "model", BODY, link("Loop", kind="entryLink")), loop))
    assert result.texts("levy")[0] == ("Again", "And again.")


def test_format_1_15_finds_its_names_in_the_game_system():
    cells = tag(
        "characteristics", tag("characteristic", name="M", value="4 (5)"), tag("characteristic", name="W", value="2D6*")
    )
    line = tag("sharedProfiles", tag("profile", cells, id="p", name="Levy", profileTypeId="t"))
    model = tag(
        "entry",
        tag("links", tag("link", targetId="p", linkType="profile")),
        id="m",
        name="Levy",
        type="model",
        points="3.0",
        minSelections="5",
        maxSelections="-1",
    )
    army = catalogue(
        tag("entries", tag("entry", tag("entries", model), id="u", name="Levies", type="unit", categoryId="c")),
        line,
        gameSystemId="g",
    )
    names = tag("profileTypes", tag("profileType", id="t", name="Model")) + tag(
        "categories", tag("category", id="c", name="Core")
    )
    result = Result(zipped({"a.cat": army, "b.gst": tag("gameSystem", names, id="g")}))
    assert result.lines("levies") == [("Levy", "5", {"M": "4 (5)", "W": "2D6*"})]
    assert (result.units["levies"]["points"], result.units["levies"]["group"]) == ("15", "Core")
    assert (result.units["levies"]["text"], result.options("levies")) == (
        "5+ models",
        {"Each further model": "3 | +1× levy"},
    )
    assert list(result.game["profile_types"]) == ["model"]
