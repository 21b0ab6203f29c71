import re
import shutil
import subprocess
from pathlib import Path

import pytest
import yaml

from refgen.api.diff import diff

DOCS = Path(__file__).resolve().parents[2] / "docs"
PENALTY = ("crossbow: -2}", "crossbow: -3}")


def listed(found):
    return [(change.section, change.id, change.change) for change in found.changes]


@pytest.fixture
def git(tmp_path):
    if not shutil.which("git"):
        pytest.skip("git is not installed")

    def run(*arguments):
        who = ["-c", "user.name=test", "-c", "user.email=test@example.org", "-c", "commit.gpgsign=false"]
        return subprocess.run(["git", *who, *arguments], cwd=tmp_path, check=True, capture_output=True).stdout

    def commit():
        run("add", ".")
        run("commit", "-m", "Save")

    run("init")
    run.commit = commit
    return run


def test_a_number_with_its_consequences(refgen, sample, copy_of_sample):
    new = copy_of_sample(shooting=PENALTY)
    found = refgen("diff", sample, new, "--format", "json").json
    assert found["changes"] == [{"section": "values", "id": "moving_penalty", "change": "changed"}]
    assert found["cards"] == {"datacards": {}, "rule_cards": {"on_the_move": ["en", "ru", "ja"]}}
    run = refgen("diff", sample, new)
    assert run.status == 0
    assert "table.crossbow: -2 → -3" in run.out and "crossbow_on_the_move: aim: -3 → -4 (it now fails)" in run.out


def test_formatting_and_file_layout_are_no_change(sample, tmp_path, edit):
    whole = {}
    for file in sorted(sample.glob("*.yaml"), reverse=True):
        for section, entries in yaml.load(file.read_text(encoding="utf-8"), yaml.BaseLoader).items():
            whole.setdefault(section, {}).update(entries)
    whole["rules"]["wading"]["effects"].reverse()
    whole["values"]["nerve"]["table"] = dict(reversed(whole["values"]["nerve"]["table"].items()))
    whole["terms"]["shaken"]["text"]["en"] = "The unit skips\nits next move.\n"
    whole["rules"]["scattered"]["text"]["en"] = "Shots at this unit\nare at -1.\n"
    file = tmp_path / "game.yaml"
    file.write_text(yaml.dump(whole, allow_unicode=True, sort_keys=False, default_style='"', width=999), "utf-8")
    for old, new in [
        ("walk + dash", "( walk+dash )"),
        ('"1/2"', "0.5"),
        ('"d6"', "1D6"),
        ('"6 in"', "6″"),
        ('"false"', "no"),
        ("{walk}", "{ walk }"),
        ("**cannot charge**", "__cannot charge__"),
        ('"1.10"', "1.11"),
    ]:
        edit(file, old, new)
    found = diff(sample, tmp_path)
    assert (found.changes, found.moved, found.cards("datacards"), found.cards("rule_cards")) == ([], [], {}, {})


@pytest.mark.parametrize(
    ("file", "old", "new", "detail"),
    [
        ("movement", "multiply: 1/2", "multiply: 1/3", ("effects.1.multiply", "1/2", "1/3")),
        ("movement", "is: true", "is: not in_water", ("is", "true", "not in_water")),
        ("movement", "[1, 4, 5]", "[1, 4, 6]", ("rolls.dash", "[1, 4, 5]", "[1, 4, 6]")),
        ("movement", "{scale: small}", "{scale: small, moved: yes}", ("given.moved", None, "yes")),
        ("shooting", "5..: 6+", "5..: 5+", ("table.5..", "6+", "5+")),
        ("shooting", "max: 12, ", "", ("max", "12", None)),
        ("shooting", "      - table: nerve\n", "", ("blocks", "table: nerve", None)),
        ("special_rules", "stacks: highest", "stacks: sum", ("stacks", "highest", "sum")),
        ("special_rules", "[shielded(1)]", "[shielded(2)]", ("grants", "shielded(1)", "shielded(2)")),
        ("special_rules", "ru: Пловцы", "ru: Ныряльщики", ("name (ru)", "Пловцы", "Ныряльщики")),
        ("units", "W: 3", "W: 4", ("profiles.1.stats.W", "3", "4")),
        ("units", "points: 70", "points: 65", ("points", "70", "65")),
    ],
)
def test_one_edit_is_one_detail(sample, copy_of_sample, file, old, new, detail):
    [change] = diff(sample, copy_of_sample(**{file: (old, new)})).changes
    assert [(one.path, one.old, one.new) for one in change.details] == [detail]


def test_entries_added_and_removed(sample, copy_of_sample):
    found = diff(sample, copy_of_sample(shooting=("  nerve_after_heavy_losses:", "  shaky:")))
    assert listed(found) == [("examples", "shaky", "added"), ("examples", "nerve_after_heavy_losses", "removed")]


def test_a_new_language_is_one_change(sample, copy_of_sample):
    found = diff(sample, copy_of_sample(game=("[en, ru, ja]", "[en, ru, ja, de]")))
    assert listed(found) == [("game", "languages", "changed")] and list(found.decks) == ["en", "ru", "ja"]


def test_a_granted_rule_reaches_the_cards_of_its_units(sample, copy_of_sample):
    found = diff(sample, copy_of_sample(special_rules=("are at -1", "are at -2")))
    assert found.cards("datacards") == {"reed_slingers": ["en"]}


def test_a_git_revision_with_its_base_game(refgen, git, copy_of_sample, write_game, edit, tmp_path):
    base = copy_of_sample("игры/base")
    club = write_game("game: {format: 1, name: Club, languages: [en], extends: ../игры/base}", "club")
    (tmp_path / ".gitattributes").write_text("*.yaml export-ignore\n")
    git.commit()
    edit(base / "shooting.yaml", *PENALTY)
    before = git("status", "--porcelain")
    for game in (base, club):
        assert listed(diff("HEAD", game)) == [("values", "moving_penalty", "changed")]
    assert "1 change," in refgen("diff", "HEAD", ".", cwd=club).out
    assert git("status", "--porcelain") == before


def test_a_game_at_the_root_that_moved_and_revisions_that_do_not_serve(refgen, git, write_game, tmp_path):
    write_game("values: {a: {is: 1 +}}", ".")
    git.commit()
    write_game("values: {a: {is: 1}}", ".")
    git.commit()
    assert "HEAD~1:game.yaml:2:" in refgen("diff", "HEAD~1", tmp_path).err
    (tmp_path / "game.yaml").unlink()
    moved = write_game("values: {a: {is: 2}}", "moved")
    assert listed(diff("HEAD:.", moved)) == [("values", "a", "changed")]
    for revision, cause in (("HEAD", "there was no game"), ("v9", "no such revision")):
        run = refgen("diff", revision, moved)
        assert run.status == 2 and cause in run.err


def test_the_example_in_the_docs(refgen):
    page = (DOCS / "maintaining.md").read_text("utf-8")
    base, club = DOCS / "examples" / "border_patrol", DOCS / "examples" / "club_night"
    assert refgen("check", DOCS / "examples", "--strict").status == 0
    assert (club / "game.yaml").read_text("utf-8") in page
    assert refgen("diff", base, club).out == re.search(r"```text\n(.*?)```", page, re.DOTALL)[1]
