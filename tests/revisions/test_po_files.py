import shutil
import subprocess

import polib
import pytest

import refgen as api
from refgen.api.translate import translate
from refgen.diagnostics import Source
from refgen.loading.translations.po import read_po

GAME = """
game: {format: 1, name: Skirmish, languages: [en, de]}
facts:
  cover: {name: Cover, type: choice, choices: [open_ground, wall], default: wall}
values:
  reach: {name: Reach, by: cover, table: {open_ground: 3, wall: 2}}
rules:
  charge: {name: Charge, text: "Charge up to {reach|square|squares}."}
  retreat: {name: Retreat, text: Fall back.}
documents:
  sheet: {kind: sheet, blocks: [{heading: Before}, {heading: After}]}
"""
GERMAN = {
    "Skirmish": "Scharmützel",
    "Cover": "Deckung",
    "open_ground": "offenes Gelände",
    "Reach": "Reichweite",
    "Charge": "Angriff",
    "Charge up to {reach|square|squares}.": 'Der "Angriff" reicht {reach|Feld|Felder} weit.',
    "Retreat": "Rückzug",
    "Fall back.": "Weiche zurück.",
    "Before": "Vorher",
    "After": "Nachher",
    " and ": " und ",
    "Unit": "Einheit",
}


@pytest.fixture
def german(write_game):
    game = write_game(GAME)
    translate(game, po=["de"])
    po = polib.pofile(str(game / "de.po"))
    po.metadata["Last-Translator"] = "A fan"
    for entry in po:
        entry.msgstr = GERMAN.get(entry.msgid, "")
    po.find("Fall back.").tcomment = "nicht: fliehen"
    po.save()
    return game


def entries(game):
    return {entry.msgctxt: entry for entry in polib.pofile(str(game / "de.po"))}


def msgfmt(path):
    if not shutil.which("msgfmt"):
        pytest.skip("gettext is not installed")
    return subprocess.run(["msgfmt", "--check", "-o", "-", path], capture_output=True).returncode


def test_german_arrives_by_po_file(refgen, german):
    assert refgen("check", german, "--strict").status == 0
    assert "offenes Gelände" in refgen("ask", german, "reach", "cover=open_ground", "--lang", "de").out
    game = api.load(german)
    assert game.facts["cover"].choices["open_ground"].typed("de") == "offenes Gelände"
    assert (game.headings["de"]["word_and"], game.roles["unit"].name.typed("de")) == (" und ", "Einheit")
    entry = entries(german)["rules.charge.text"]
    assert entry.occurrences == [("game.yaml", "7")] and "forms for 1 | 2" in " ".join(entry.comment.split())
    assert msgfmt(german / "de.po") == 0


def test_german_survives_an_update(refgen, german, edit):
    edit(german / "game.yaml", "Charge up to", "Rush up to")
    edit(german / "game.yaml", "  retreat: {name: Retreat, text: Fall back.}\n", "")
    assert refgen("check", german, "--format", "json").codes("warning") == ["stale-translation"]
    assert "1 fuzzy" in refgen("translate", german, "--po", "de").out
    changed, removed = entries(german)["rules.charge.text"], entries(german)["rules.retreat.text"]
    assert changed.fuzzy and changed.msgstr == GERMAN[changed.previous_msgid] and changed.msgid.startswith("Rush")
    assert removed.obsolete and (removed.msgstr, removed.tcomment) == ("Weiche zurück.", "nicht: fliehen")
    assert "Last-Translator: A fan" in (german / "de.po").read_text(encoding="utf-8")
    assert refgen("check", german, "--format", "json").codes("warning") == ["stale-translation"]

    edit(german / "game.yaml", "Rush up to", "Dash up to")
    edit(german / "game.yaml", "documents:", "  retreat: {name: Retreat, text: Fall back.}\ndocuments:")
    translate(german, po=["de"])
    assert entries(german)["rules.charge.text"].previous_msgid.startswith("Charge")
    assert entries(german)["rules.retreat.text"].translated()
    edit(german / "de.po", "#, fuzzy\n", "")
    assert refgen("check", german, "--strict").status == 0
    assert msgfmt(german / "de.po") == 0


def test_an_update_that_changes_nothing_leaves_the_file_alone(german):
    translate(german, po=["de"])
    windows = (german / "de.po").read_bytes().replace(b"\n", b"\r\n")
    (german / "de.po").write_bytes(windows)
    translate(german, po=["de"])
    assert (german / "de.po").read_bytes() == windows


def test_wordings_follow_their_texts_down_a_list_and_to_a_new_id(german, edit):
    edit(german / "game.yaml", "blocks: [", "blocks: [{heading: First}, ")
    edit(german / "game.yaml", "  retreat:", "  withdraw:")
    for _ in ("before the update", "after it"):
        blocks = api.load(german).documents["sheet"].blocks
        assert [(block.text.typed("de"), block.text.stale) for block in blocks] == [
            (heading, set()) for heading in ("First", "Vorher", "Nachher")
        ]
        translate(german, po=["de"])
    assert entries(german)["rules.withdraw.text"].translated()


def test_the_yaml_wins_and_the_po_wording_is_kept(german, edit):
    edit(german / "game.yaml", "name: Retreat", "name: {en: Retreat, de: Flucht}")
    assert api.load(german).rules["retreat"].name.typed("de") == "Flucht"
    translate(german, po=["de"])
    assert entries(german)["rules.retreat.name"].obsolete


def test_an_error_in_a_wording_points_into_the_po_file(german, edit):
    edit(german / "de.po", "reicht {reach|", 'reicht "\n"bis {raech|')
    [found] = [found for found in api.check(german).diagnostics if found.severity == "error"]
    line = (german / "de.po").read_text(encoding="utf-8").splitlines()[found.line - 1]
    assert found.file.endswith("de.po") and line[found.column - 1 :].startswith("raech")


def test_entries_without_context_and_readings(write_game):
    po = 'msgid "Fog"\nmsgstr "霧"\n\nmsgctxt "terms.fog.reading"\nmsgid "Fog"\nmsgstr "きり"\n# the end'
    game = write_game(
        "game: {format: 1, name: Fog, languages: [en, ja]}\nterms: {fog: {name: Fog}}", files={"ja.po": po}
    )
    for _ in ("before the update", "after it"):
        term = api.load(game).terms["fog"]
        assert (term.name.typed("ja"), term.reading) == ("霧", {"ja": "きり"})
        assert not translate(game, po=["ja"]).progress[1].missing


def test_a_heading_that_lost_its_field_is_not_used(german):
    po = polib.pofile(str(german / "de.po"))
    next(entry for entry in po if entry.msgctxt == "refgen.length_cm").msgstr = "{Zahl} cm"
    po.save()
    assert [d.code for d in api.check(german).diagnostics if d.severity == "warning"] == ["different-placeholders"]
    assert "length_cm" not in api.load(german).headings["de"]


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ('msgid "Charge"\nmsgstr "Angri', 2, "never closed"),
        ('msgid "Charge"\nmsgstr "Der "Angriff""', 2, "too early"),
        ('msgid "Charge"\nmsgstr Angriff', 2, "no quotes"),
        ('msgid "Charge"\nmsgstr "\\{"', 2, "no meaning"),
        ('msgid "Charge"\n\nmsgid "Retreat"\nmsgstr "Rückzug"', 1, "no `msgstr`"),
        ('msgid "Charge"\n', 1, "no `msgstr`"),
        ('msgstr "Angriff"', 1, "does not belong"),
        ('<<<<<<< HEAD\nmsgid "Charge"\nmsgstr "A"', 1, "no part"),
        ('msgid "Charge"\nmsgstr "A"\n\nmsgid "Charge"\nmsgstr "B"', 4, "twice"),
    ],
)
def test_a_damaged_file_is_explained_and_never_rewritten(write_game, text, line, cause):
    game = write_game(GAME, files={"de.po": text})
    with pytest.raises(api.RefgenError) as raised:
        translate(game, po=["de"])
    [found] = raised.value.diagnostics
    assert found.line == line and cause in found.message and found.hints
    assert (game / "de.po").read_text(encoding="utf-8") == text


def test_a_language_code_is_not_a_path(refgen, german):
    assert refgen("translate", german, "--po", "../de").status == 2


def test_a_real_file_reads_as_polib_reads_it(shared):
    path, problems = shared / "real" / "po" / "ja.po", []
    ours = read_po(Source("ja.po", path.read_text(encoding="utf-8")), problems)[1:]
    assert not problems
    assert [(e.source, e.strings["msgstr"].text, e.fuzzy, e.obsolete) for e in ours] == [
        (e.msgid, e.msgstr, "fuzzy" in e.flags, bool(e.obsolete)) for e in polib.pofile(str(path))
    ]


def test_an_update_loses_nothing_of_a_real_file(shared, write_game):
    data = (shared / "real" / "po" / "ja.po").read_bytes()
    game = write_game("game: {format: 1, name: Era of Magic, languages: [en, ja]}", files={"ja.po": data})

    def work():
        return {(entry.msgid, entry.msgstr) for entry in polib.pofile(str(game / "ja.po")) if entry.msgstr}

    before = work()
    translate(game, po=["ja"])
    assert work() == before and len(before) > 700
    assert api.load(game).name.typed("ja") == "魔法の時代"
    assert msgfmt(game / "ja.po") == 0
