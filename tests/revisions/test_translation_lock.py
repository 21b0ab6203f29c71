import refgen as api

SOURCE = "The unit skips its next move."


def stale(folder):
    return {(text.key, code) for text in api.load(folder).texts for code in text.stale}


def test_a_source_edit_makes_two_translations_stale_and_correcting_them_clears_it(refgen, copy_of_sample, edit):
    game = copy_of_sample()
    assert refgen("translate", game, "--accept").status == 0
    edit(game / "game.yaml", SOURCE, "The unit skips its next shot.")
    run = refgen("check", game, "--strict", "--format", "json")
    assert (run.status, run.codes("warning")) == (1, ["stale-translation"] * 2)
    assert [d["line"] for d in run.json["diagnostics"] if d["code"] == "stale-translation"] == [22, 23]
    shown = refgen("translate", game).out
    assert "ru: 98% (65 of 66 texts), 1 stale" in shown and "terms.shaken.text" in shown
    edit(game / "game.yaml", "следующее движение", "следующий выстрел")
    assert stale(game) == {("terms.shaken.text", "ja")}
    edit(game / "game.yaml", "次の移動", "次の射撃")
    assert refgen("check", game, "--strict").status == 0
    assert "2 translations not accepted yet" in refgen("translate", game).out


def test_without_a_lock_nothing_is_stale(copy_of_sample):
    assert not stale(copy_of_sample(game=(SOURCE, "The unit flees.")))


def test_accepting_one_language_leaves_the_other_stale(refgen, copy_of_sample, edit):
    game = copy_of_sample()
    refgen("translate", game, "--accept")
    before = (game / "translations.lock").read_text().splitlines()
    assert before == sorted(before) and len(before) > 66
    edit(game / "game.yaml", SOURCE, "The unit misses its next move.")
    assert "the `ru` text of `terms.shaken.text`" in refgen("translate", game, "--accept", "--lang", "ru").out
    assert stale(game) == {("terms.shaken.text", "ja")}
    assert len(set((game / "translations.lock").read_text().splitlines()) - set(before)) == 1


def test_wrapping_a_source_anew_is_no_change(refgen, copy_of_sample, edit):
    game = copy_of_sample()
    refgen("translate", game, "--accept")
    edit(game / "game.yaml", SOURCE, "|\n        The unit skips\n        its  next move.")
    assert not stale(game)


def test_a_text_is_followed_down_its_list(refgen, copy_of_sample, edit):
    game = copy_of_sample()
    refgen("translate", game, "--accept")
    edit(game / "shooting.yaml", "    blocks:\n", "    blocks:\n      - break: column\n")
    assert not stale(game)
    edit(game / "shooting.yaml", "Chance to hit on the move", "Chance to miss on the move")
    assert stale(game) == {("documents.sheet.blocks.6.grid.name", code) for code in ("ru", "ja")}


def test_a_lock_with_conflict_markers_still_guards_the_rest(refgen, copy_of_sample, edit):
    game = copy_of_sample()
    refgen("translate", game, "--accept")
    edit(game / "translations.lock", "\ngame.name", "\n<<<<<<< HEAD\ngame.name")
    edit(game / "game.yaml", SOURCE, "The unit flees.")
    assert sorted(refgen("check", game, "--format", "json").codes("warning")) == [
        "bad-lock",
        *["stale-translation"] * 2,
    ]


def test_nothing_is_written_for_a_game_that_cannot_be_read(refgen, copy_of_sample):
    game = copy_of_sample(units=("profile_types:", "profile_types: ["))
    assert refgen("translate", game, "--accept", "--po", "de").status == 1
    assert {path.suffix for path in game.iterdir()} == {".yaml"}


def test_progress_as_json(refgen, copy_of_sample):
    game = copy_of_sample(game=("      ja: そのユニットは次の移動を行えない。\n", ""))
    found = refgen("translate", game, "--format", "json").json["languages"]
    assert (found["ja"]["missing"], found["ja"]["percent"], found["ru"]["percent"]) == (["terms.shaken.text"], 98, 100)


def test_a_translation_that_changes_by_itself_is_noted_until_it_is_accepted(refgen, copy_of_sample, edit):
    def noted():
        run = refgen("check", game, "--strict", "--format", "json")
        assert run.status == 0
        return [(d["severity"], d["line"]) for d in run.json["diagnostics"] if d["code"] == "changed-translation"]

    game = copy_of_sample()
    refgen("translate", game, "--accept")
    edit(game / "game.yaml", "следующее движение", "следующее  движение")
    assert noted() == []
    edit(game / "game.yaml", "следующее  движение", "не следующее движение")
    assert noted() == [("note", 22)]
    refgen("translate", game, "--accept", "--lang", "ru")
    assert noted() == []
