"""watchtower/ is a game as the release saved it: Russian in the YAML and the lock, German in a PO file."""

import polib

import refgen as api


def left_to_do(refgen, game, *flags):
    """The keys of the texts that are stale, doubtful or missing, in each language that has any."""
    languages = refgen("translate", game, *flags, "--format", "json").json["languages"]
    left = {code: [*one["stale"], *one["doubtful"], *one["missing"]] for code, one in languages.items()}
    return {code: keys for code, keys in left.items() if keys}


def translator_s_work(game):
    entries = polib.pofile(str(game / "de.po"))
    return {
        (one.msgctxt, one.msgid, one.msgstr, one.tcomment, one.fuzzy, one.obsolete) for one in entries if one.msgstr
    }


def test_it_opens_with_nothing_stale_or_lost(refgen, watchtower):
    report = api.check(watchtower, strict=True)
    assert (report.ok, report.passed, report.disputed) == (True, 2, 1)
    languages = refgen("translate", watchtower, "--format", "json").json["languages"]
    assert [(one["percent"], one["unaccepted"]) for one in languages.values()] == [(100, 0)] * 3
    assert left_to_do(refgen, watchtower) == {}


def test_every_translation_in_the_po_file_reaches_its_text(watchtower):
    entries = polib.pofile(str(watchtower / "de.po")).translated_entries()
    saved = {one.msgctxt: one.msgstr for one in entries if not one.msgctxt.startswith("refgen.")}
    loaded = {text.key: text.typed("de") for text in api.load(watchtower).texts}
    assert len(saved) == 47 and saved.items() <= loaded.items()


def test_the_translations_and_the_po_file_s_headings_print(refgen, watchtower, tmp_path):
    assert refgen("build", watchtower, "-o", tmp_path / "out", "--to", "html", "--only", "sheet").status == 0
    for language, phrases in {"ru": ["Одышка", "Памятка"], "de": ["Außer Atem", "Kurzregeln"]}.items():
        page = (tmp_path / "out/watchtower" / language / "sheet.html").read_text(encoding="utf-8")
        assert all(phrase in page for phrase in phrases) and "†" not in page


def test_a_changed_source_is_noticed_through_the_lock_and_the_po_file(refgen, watchtower, revise):
    revise("The unit rides.", "The unit gallops.")
    assert refgen("check", watchtower, "--format", "json").codes("warning") == ["stale-translation"] * 2
    assert left_to_do(refgen, watchtower) == {"ru": ["rules.mounted.text"], "de": ["rules.mounted.text"]}
    assert left_to_do(refgen, watchtower, "--accept") == {"de": ["rules.mounted.text"]}


def test_saving_again_keeps_the_work(refgen, watchtower, revise):
    saved = translator_s_work(watchtower)
    assert left_to_do(refgen, watchtower, "--po", "de", "--accept") == {}
    assert translator_s_work(watchtower) == saved
    revise("Walls and hedges.", "Walls only.")
    assert left_to_do(refgen, watchtower) == {"ru": ["terms.Cover.text"], "de": ["terms.Cover.text"]}


def test_every_key_that_a_translator_was_given_is_still_asked_for(refgen, watchtower):
    def keys():
        return {one.msgctxt for one in polib.pofile(str(watchtower / "de.po")) if not one.obsolete}

    saved = keys()
    assert refgen("translate", watchtower, "--po", "de").status == 0
    assert len(saved) > 150 and saved - keys() == set()
