import pytest

import refgen as api
from refgen.api.translate import translate
from refgen.loading import load_game


@pytest.fixture
def club(copy_of_sample, write_game):
    """Write house rules on top of the sample game, or of another."""
    copy_of_sample()

    def write(yaml="", name="club", base="ford_raid", languages="en", **files):
        header = f"game: {{format: 1, name: Club, languages: [{languages}], extends: ../{base}}}\n"
        return write_game(header, name, {"house.yaml": yaml, **files})

    return write


def found(game, severity):
    return [diagnostic for diagnostic in api.check(game).diagnostics if diagnostic.severity == severity]


def test_three_levels(refgen, club):
    club("values: {nerve_dice: {is: 3}, save: {show: signed}}\nterms: {fog: {name: Fog}}", "league")
    club("values: {save: {show: target}}\nunits: {captain: {points: 60}}\nterms: {mud: {name: Mud}}", "club", "league")
    table = club("terms: {fog: remove}\nrules: {keeping_nerve: remove}", "table", "club")
    run = refgen("check", table, "--format", "json")
    assert (run.status, run.json["examples"]["failed"]) == (0, 0)
    assert "example-failed" in run.codes("note")
    assert refgen("ask", table, "nerve_dice", "--format", "json").json["value"] == "3"
    game = api.load(table)
    assert game.base.id == "ford_raid" and game.units["captain"].name.typed("en") == "Captain"
    assert game.changes == {
        ("terms", "mud"): "added",
        ("values", "nerve_dice"): "changed",
        ("rules", "keeping_nerve"): "removed",
        ("units", "captain"): "changed",
    }
    assert list(game.values) == list(game.base.values)


def test_restating_an_entry_changes_nothing(club):
    game = club("values: {charge: {is: (walk+dash), name: Charge range}, walk: {table: {large: 6″, small: 10cm}}}")
    assert api.load(game).changes == {}


def test_a_formula_replaces_a_table_and_a_blank_clears_a_key(club):
    game = api.load(club("values: {nerve: {is: 4}}\nrules:\n  shielded:\n    short:\n"))
    assert str(api.ask(game, "nerve").value) == "4" and game.rules["shielded"].short is None


def test_a_new_text_over_an_inherited_short_form_is_pointed_out(club):
    game = club("rules: {shielded: {text: Shields do nothing in the water.}}")
    assert "inherited-short" in [one.code for one in found(game, "note")]


def test_a_loop_and_a_missing_base(club):
    club(name="one", base="other")
    [loop] = found(club(name="other", base="one"), "error")
    assert loop.code == "extends-loop" and "other → one → other" in loop.message
    [missing] = found(club(base="ford_riad"), "error")
    assert missing.code == "missing-base" and "did you mean `../ford_raid`?" in missing.hints


def test_removing_what_is_not_there(club):
    [error] = found(club("rules: {wadding: remove}"), "error")
    assert error.file.endswith("house.yaml") and "did you mean `wading`?" in error.hints


def test_removing_a_rule_that_is_still_used_is_an_error(club):
    errors = found(club("rules: {scattered: remove}"), "error")
    assert errors and all(error.code == "unknown-name" and "`scattered`" in error.message for error in errors)


def test_an_inherited_sheet_and_inherited_links_outlive_a_removal(club):
    club("terms: {fog: {name: Fog}}\nrules: {night: {name: Night, text: 'As in [[fog]].'}}", "league")
    game = club("terms: {shaken: remove, fog: remove}\nvalues: {nerve: remove}", base="league")
    assert not found(game, "error")
    assert "table" not in [block.kind for block in api.load(game).documents["sheet"].blocks]


def test_a_club_may_print_in_one_of_the_translations(club):
    game = club("rules: {night: {name: Ночь}}", languages="ru")
    assert not found(game, "warning")
    rules = api.load(game).rules
    assert (list(rules["wading"].name.wordings), rules["night"].name.language) == (["ru"], "ru")


def test_the_base_game_s_lock_counts_for_the_club(club, edit, tmp_path):
    translate(tmp_path / "ford_raid", accept=True)
    edit(tmp_path / "ford_raid" / "game.yaml", "skips its next move", "flees")
    game = club(languages="ru")
    translate(game, accept=True)
    assert [one.code for one in found(game, "warning")] == ["stale-translation"]


def test_po_files_of_both_levels(club, tmp_path):
    def entry(key, source, wording):
        return f'msgctxt "{key}"\nmsgid "{source}"\nmsgstr "{wording}"\n\n'

    names = [("moving", "Moving", "Bewegen"), ("wading", "Wading", "Waten"), ("swimmers", "Swimmers", "Schwimmer")]
    (tmp_path / "ford_raid" / "de.po").write_text("".join(entry(f"rules.{i}.name", *words) for i, *words in names))
    own = entry("rules.moving.name", "Moving", "Marsch") + entry("rules.armoured.name", "Armoured", "Gepanzert")
    folder = club("rules: {wading: {name: Drowning}, armoured: remove}", languages="en, de", **{"de.po": own})
    game = load_game(folder)[0]
    assert [game.rules[id_].name.typed("de") for id_, *_ in names] == ["Marsch", "Drowning", "Schwimmer"]
    assert game.base.rules["armoured"].name.typed("de") == "Gepanzert"
    text = translate(folder, po=["de"]).catalogues["de"][1].text
    assert "Drowning" in text and "Marsch" in text and '"rules.swimmers.name"' not in text
