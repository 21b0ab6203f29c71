"""The command: what it writes, what it refuses to overwrite, and how it joins an existing game."""

import json
import os
import re
import shutil
from collections import Counter

import pytest
import yaml
from army_files import catalogue, entry, pick, profile, roster, rule, tag

import refgen as api
from refgen.api import import_files as importing
from refgen.importers import ImportOptions
from refgen.text import flatten

HOST = """
game: {format: 1, name: Host, languages: [ru, en]}
terms:
  rout: {name: {ru: Бегство, en: Rout}}
rules:
  fear: {name: {ru: Страх, en: Fear}, special: true, text: {ru: Враг проверяет., en: Foes test.}}
  ward:
    name: {ru: Оберег, en: Spell Ward}
    special: true
    param: {id: level, type: number, min: 1, max: 3, default: 1}
    text: {ru: "Защита {level}.", en: "Guards by {level}."}
  foe:
    name: {ru: Вражда, en: Feud}
    special: true
    param: {id: whom, type: choice, choices: {eels: {ru: Угри, en: Fen eels}}}
    text: {ru: Злится., en: Rages.}
units:
  levy: {name: {ru: Ратник, en: Levy}}
"""


def files(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def army(path, *names, name="Fen patrol"):
    rules = (rule(*one) if isinstance(one, tuple) else rule(one, ".") for one in names)
    path.write_text(roster(pick("Levy", "model", profile("Levy", "Model", M=4, W=1), *rules), name=name), "utf-8")
    return path


def test_import_then_check_and_build(refgen, tmp_path):
    (tmp_path / "армия 1.csv").write_bytes("Название;Очки;Дв\nКопейщики;40;4\n".encode("cp1251"))
    run = refgen("import", "армия 1.csv", "-o", "моя игра", cwd=tmp_path)
    assert run.status == 0
    for words in ("Windows-1251", "semicolons", "points: Очки", "stat: Дв", "1 unit", 'refgen build "моя игра"'):
        assert words in run.out
    assert refgen("build", "моя игра", "--strict", "--only", "datacards", "--to", "html", cwd=tmp_path).status == 0
    assert "Копейщики" in (tmp_path / "output/моя игра/ru/datacards.html").read_text("utf-8")


def test_every_bad_file_is_reported_and_nothing_is_written(refgen, tmp_path):
    (tmp_path / "cut.ros").write_text("<roster><forces>")
    (tmp_path / "empty.csv").write_text("")
    run = refgen(
        "import", army(tmp_path / "a.ros"), "cut.ros", "empty.csv", "-o", "game", "--format", "json", cwd=tmp_path
    )
    assert (run.status, run.codes()) == (1, ["bad-xml", "nothing-to-import"])
    assert not (tmp_path / "game").exists()


@pytest.mark.parametrize(
    "wrong", [["absent.ros"], ["--column", "M=move"], ["--encoding", "zip"], ["--lang", "Russian"]]
)
def test_wrong_usage(refgen, tmp_path, wrong):
    assert refgen("import", army(tmp_path / "a.ros"), *wrong, "-o", "game", cwd=tmp_path).status == 2


def test_a_failed_write_is_undone(tmp_path, monkeypatch):
    replace = os.replace

    def until_full(draft, path):
        if path.name == "profiles.yaml":
            raise OSError(28, "No space left on device")
        replace(draft, path)

    monkeypatch.setattr(os, "replace", until_full)
    with pytest.raises(api.RefgenError, match="No space"):
        importing.import_files([army(tmp_path / "a.ros")], tmp_path / "new" / "game")
    assert not (tmp_path / "new").exists()


def test_only_force_replaces_an_earlier_import(refgen, tmp_path):
    game, source = tmp_path / "game", army(tmp_path / "a.ros", "Fear")
    refgen("import", source, "-o", game)
    fresh = files(game)
    (game / "units.yaml").write_bytes(fresh["units.yaml"].replace(b"M: 4", b"M: 5"))
    edited = files(game)
    assert set(refgen("import", source, "-o", game, "--format", "json").codes()) == {"file-exists"}
    assert files(game) == edited
    assert refgen("import", source, "-o", game, "--force").status == 0
    assert files(game) == fresh


def test_an_authors_file_of_the_same_name_is_kept(tmp_path, write_game):
    game = write_game(HOST, files={"fen_patrol.yaml": "# mine\n"})
    with pytest.raises(api.RefgenError, match="file-exists"):
        importing.import_files([army(tmp_path / "a.ros")], game)
    assert files(game)["fen_patrol.yaml"] == b"# mine\n"


def test_a_missing_game_system_is_found_beside_its_catalogue(refgen, tmp_path):
    (tmp_path / "a.cat").write_text(catalogue(entry("Levy", "model"), gameSystemId="marsh"))
    (tmp_path / "Marsh war.gst").write_text(tag("gameSystem", id="marsh"))
    run = refgen("import", "a.cat", "-o", "game", cwd=tmp_path)
    assert run.status == 0
    assert '"Marsh war.gst"' in run.out


@pytest.mark.parametrize(
    ("names", "held"),
    [
        (["FEAR", "Spell Ward (2)", "Feud (Fen Eels)"], ["fear", "ward(2)", "foe(eels)"]),
        (["страх", "Оберег 3"], ["fear", "ward(3)"]),
        (["Fear (FAQ'ed)", "Spell Ward (1) (p. 72)"], ["fear", "ward(1)"]),
        (["Fear (at night)"], ["fear", {"name": "[[fear]] (at night)"}]),
        (["Spell Ward (*)", "Spell Ward (9)"], ["ward_x", "ward_9"]),
        (["Spell Ward"], ["ward"]),
        (["Spell Ward (1)", "Spell Ward (2)"], ["ward(1)", "spell_ward_2"]),
        (["Rout", "Wading"], [{"name": "[[rout]]"}, "wading"]),
    ],
)
def test_rule_names_link_to_the_game(tmp_path, write_game, names, held):
    game = write_game(HOST)
    before = files(game)
    importing.import_files([army(tmp_path / "a.ros", *names)], game, ImportOptions(language="en"))
    added = files(game)
    unit = yaml.safe_load(added.pop("fen_patrol.yaml"))["units"]["levy_2"]
    assert (unit["name"], unit["rules"], added) == ({"en": "Levy"}, held, before)
    assert {found.code for found in api.check(game).diagnostics} == {"missing-translation"}


def test_a_linked_rule_prints_in_the_games_other_language(refgen, tmp_path, write_game):
    game = write_game(HOST)
    run = refgen("import", army(tmp_path / "a.ros", "Spell Ward (2)", "Spell Ward (*)"), "-o", game, "--format", "json")
    assert run.json["linked"]["Spell Ward (2)"] == "ward(2)"
    refgen("build", game, "--lang", "ru", "--only", "datacards", "--to", "html", cwd=tmp_path)
    page = re.sub("<[^>]*>", "", (tmp_path / "output/game/ru/datacards.html").read_text("utf-8")).replace("\u00a0", " ")
    assert "Защита 2." in page
    assert "Защита X." in page


def test_a_second_army_shares_only_the_rules_that_say_the_same(tmp_path):
    game = tmp_path / "game"
    importing.import_files([army(tmp_path / "a.ros", ("Fear", "Foes test."), ("Ward", "On 4+."))], game)
    importing.import_files([army(tmp_path / "b.ros", ("Fear", "Foes test."), ("Ward", "On 5+."), name="Other")], game)
    loaded = api.load(game)
    assert [held.rule for held in loaded.units["levy_2"].rules] == ["fear", "ward_2"]
    assert flatten(loaded.rules["ward_2"].text.tree("en")) == "On 5+."
    assert list(loaded.profile_types) == ["model"]


def test_the_bundled_game_takes_an_english_unit(tmp_path, sample):
    game = shutil.copytree(sample.parents[2] / "content" / "warhammer_8th", tmp_path / "game")
    report = importing.import_files([army(tmp_path / "a.ros", "Magic Resistance (2)")], game)
    assert report.summary.linked == {"Magic Resistance (2)": "magic_resistance(2)"}
    assert api.load(game).rules["magic_resistance"].text.wordings["ru"]


@pytest.mark.parametrize("kind", ["rosters", "catalogues", "modern", "tables"])
def test_real_files_import_and_check_cleanly(shared, tmp_path, kind):
    sources = sorted((shared / "real" / kind).iterdir())
    assert sources
    for n, source in enumerate(sources):
        importing.import_files([source], tmp_path / str(n))
        assert api.check(tmp_path / str(n)).diagnostics == [], source.name


def test_a_real_army_is_the_same_in_three_forms_and_keeps_its_points(shared, tmp_path):
    forms = sorted((shared / "real" / "rosters").glob("new-recruit-list.*"))
    games = [files(importing.import_files([form], tmp_path / form.suffix[1:]).folder) for form in forms]
    assert games[0] == games[1] == games[2]
    total = json.loads(forms[0].read_bytes())["roster"]["costs"][0]["value"]
    units = yaml.safe_load(games[0]["units.yaml"])["units"].values()
    assert sum(unit.get("points", 0) * unit.get("copies", 1) for unit in units) == total


def real_game(shared, folder, *names):
    importing.import_files([shared / "real" / "modern" / name for name in names], folder)
    assert api.check(folder).diagnostics == []
    return api.load(folder)


def test_a_real_catalogues_conditional_rules_are_not_on_every_card(shared, tmp_path):
    game = real_game(shared, tmp_path, "Leagues of Votann.cat", "Warhammer 40,000.gst")
    holders = Counter(held.rule for unit in game.units.values() for held in unit.rules)
    # Only the army's one unconditional rule is on most cards.
    assert sum(count * 2 > len(game.units) for count in holders.values()) == 1


def test_a_real_catalogues_nested_weapons_are_found(shared, tmp_path):
    game = real_game(shared, tmp_path, "Battle_Brothers.cat", "Grimdark_Future.gst")
    assert [id_ for id_, unit in game.units.items() if len(unit.profiles) < 2] == []
