import polib
import pypdfium2
import pytest

from refgen.diff.comparison import changes
from refgen.diff.errata import errata_sheet
from refgen.documents import Entry, PrintedTable
from refgen.documents.edition import Edition
from refgen.pipeline.checking import sound_program
from refgen.text import flatten, walk

DAMAGE = ("damage: D3+1", "damage: D3+2")


def words(pdf):
    return " ".join(" ".join(page.get_textpage().get_text_bounded() for page in pypdfium2.PdfDocument(pdf)).split())


def names(folder):
    return sorted(path.name for path in folder.iterdir() if path.suffix in (".pdf", ".html"))


@pytest.fixture
def errata(sample, copy_of_sample):
    """The parts of the errata sheet for one edit of the sample game."""

    def parts(language="en", new=None, **edits):
        old, new = sound_program(sample), sound_program(new or copy_of_sample(**edits))
        sheet = errata_sheet(Edition(old, language), Edition(new, language), changes(old.game, new.game), [])
        return [part for block in sheet.blocks if block.label == "changed" for part in block.parts]

    return parts


def entries(parts):
    return {part.title.name: flatten(part.body) for part in parts if isinstance(part, Entry)}


def cells(parts):
    return [
        [(row.head.name, *(c.text for c in row.cells)) for row in p.rows] for p in parts if isinstance(p, PrintedTable)
    ]


@pytest.mark.pdf
def test_a_one_number_change_reprints_exactly_the_cards_that_show_it(refgen, sample, copy_of_sample, tmp_path):
    out = tmp_path / "pack"
    assert refgen("diff", sample, copy_of_sample(units=DAMAGE), "-o", out).status == 0
    units = {"en": ("Ford guards", "Captain", "Reed"), "ru": ("Стража брода", "Капитан", "Камыш"), "ja": "衛隊葦"}
    for language, (*changed, unchanged) in units.items():
        folder = out / "ford_raid" / language
        assert names(folder) == ["datacards.html", "datacards.pdf", "errata.html", "errata.pdf"]
        cards, sheet = words(folder / "datacards.pdf"), words(folder / "errata.pdf")
        assert all(name in cards and name in sheet for name in changed) and unchanged not in cards + sheet
        assert cards.count("D3+2") == 2 and "D3+1 → D3+2" in sheet


def test_a_later_pack_replaces_an_earlier_one(refgen, sample, copy_of_sample, tmp_path):
    options = "-o", tmp_path / "pack", "--to", "html", "--lang", "en", "--format", "json"
    refgen("diff", sample, copy_of_sample("one/raid", units=DAMAGE), *options)
    run = refgen("diff", sample, copy_of_sample("two/raid", movement=("small: 10 cm", "small: 12 cm")), *options)
    assert (run.status, set(run.codes("warning"))) == (0, {"example-failed"})
    assert names(tmp_path / "pack" / "raid" / "en") == ["errata.html", "rule_cards.html"]


def test_a_pack_removes_nothing_of_a_build(refgen, sample, copy_of_sample, tmp_path):
    new, options = copy_of_sample(units=DAMAGE), ("-o", tmp_path / "out", "--to", "html", "--lang", "en")
    refgen("build", new, *options)
    assert refgen("diff", sample, new, *options, "--format", "json").codes() == ["shared-output"]
    assert {"handbook.html", "rule_cards.html", "errata.html"} <= {*names(tmp_path / "out" / "ford_raid" / "en")}


def test_no_pack_for_rules_that_contradict_themselves(refgen, sample, copy_of_sample, tmp_path):
    run = refgen("diff", sample, copy_of_sample(shooting=("2..4: 4+", "1..4: 4+")), "-o", tmp_path / "pack")
    assert run.status == 1 and not (tmp_path / "pack").exists()


def test_a_number_is_told_through_the_text_that_prints_it(errata):
    parts = errata(shooting=("nerve_dice: {is: 2}", "nerve_dice: {is: 3}"))
    assert list(entries(parts)) == ["Keeping nerve"]
    assert [piece.children for piece in walk(parts[1].body) if getattr(piece, "tag", "") == "strong"] == [
        ("3",),
        ("2",),
    ]


def test_an_effect_that_no_text_shows_is_put_into_words(errata):
    [text] = entries(errata(movement=("multiply: 1/2", "multiply: 2"))).values()
    assert text.startswith("Move: ×2") and "Was: Move: ×½" in text and "May charge" not in text


def test_tables_show_their_changed_rows(errata, copy_of_sample):
    assert cells(errata(shooting=("5..: 6+", "5..: 5+"))) == [[("5 or more", "6+ → 5+")]]
    recut = cells(errata(new=copy_of_sample("recut", shooting=("2..4: 4+, 5..", "2..3: 4+, 4.."))))
    assert [table[-1] for table in recut] == [("4 or more", "6+"), ("5 or more", "6+")]


def test_a_stale_translation_is_corrected_in_the_source_language(refgen, errata, copy_of_sample, edit):
    new = copy_of_sample()
    refgen("translate", new, "--accept")
    edit(new / "game.yaml", "skips its next move", "flees")
    assert entries(errata("ru", new))["Смятение"].startswith("The unit flees.")


def test_a_fourth_language_prints_with_its_own_headings(refgen, copy_of_sample, tmp_path):
    game = copy_of_sample(game=("[en, ru, ja]", "[en, ru, ja, de]"))
    refgen("translate", game, "--po", "de")
    po = polib.pofile(str(game / "de.po"))
    for key, wording in {"refgen.sheet": "Kurzregeln", "rules.wading.name": "Waten"}.items():
        po.find(key, by="msgctxt").msgstr = wording
    po.save()
    assert refgen("build", game, "-o", tmp_path / "out", "--lang", "de", "--only", "sheet", "--to", "html").status == 0
    page = (tmp_path / "out" / "ford_raid" / "de" / "sheet.html").read_text(encoding="utf-8")
    assert "Kurzregeln" in page and "Waten" in page
