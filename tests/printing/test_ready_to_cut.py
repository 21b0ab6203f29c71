import itertools

import pdfs
import pytest
from PIL import Image

DECK = ("--only", "rule_cards", "--to", "pdf")


@pytest.fixture
def deck(write_game):
    rules = {
        f"r{n}": {"name": {"en": f"Name{n}x", "ru": f"Имя{n}я"}, "text": {"en": "Words.", "ru": "Слова."}}
        for n in range(11)
    }
    return write_game(pdfs.game(["en", "ru"], game={"name": {"en": "Game", "ru": "Игра"}}, rules=rules))


@pytest.mark.pdf
@pytest.mark.parametrize(
    ("paper", "card", "size", "per_page"),
    [
        ("a4", "poker", (63, 88), 9),
        ("letter", "poker", (63, 88), 9),
        ("a4", "bridge", (57, 89), 10),
        ("a4", "tarot", (70, 120), 4),
        ("a3", "a6", (105, 148), 4),
        ("a5", "a7", (74, 105), 2),
        ("letter", "3x5in", (76.2, 127), 4),
        ("200x150mm", "6,05x4.5cm", (60.5, 45), 9),
    ],
)
def test_cards_are_exact_and_as_many_as_fit(build, deck, paper, card, size, per_page):
    pdf = build(deck, *DECK, "--lang", "en", "--paper", paper, "--card", card) / "en/rule_cards.pdf"
    pages = pdfs.cards(pdf)
    assert len(pages[0]) == per_page and sum(map(len, pages)) == 11
    for (left, bottom, right, top), _ in itertools.chain(*pages):
        assert (right - left, top - bottom) == pytest.approx(size, abs=0.1)
    xs, ys = pdfs.crop_marks(pdf)
    assert xs == pytest.approx(sorted({round(box[i], 1) for box, _ in pages[0] for i in (0, 2)}), abs=0.1)
    assert ys == pytest.approx(sorted({round(box[i], 1) for box, _ in pages[0] for i in (1, 3)}), abs=0.1)
    assert pdfs.fonts(pdf) and all(pdfs.fonts(pdf).values())


@pytest.mark.pdf
@pytest.mark.parametrize(("flip", "paper"), [("long", "a4"), ("short", "a4"), ("long", "a5"), ("short", "a5")])
def test_every_back_is_behind_its_front(build, deck, flip, paper):
    arguments = [
        "--lang",
        "en",
        "--backs",
        "duplex",
        "--flip",
        flip,
        "--offset",
        "1.5,-0.5",
        "--paper",
        paper,
        "--card",
        "a7",
    ]
    out = build(deck, *DECK, *arguments, "--second-lang", "ru") / "en"
    cards, chars = pdfs.cards(out / "rule_cards.pdf"), pdfs.chars(out / "rule_cards.pdf")
    _, _, width, height = pdfs.boxes(out / "rule_cards.pdf")[0]
    number = itertools.count()
    for page in range(0, len(cards), 2):
        for (front, up), (back, back_up) in zip(cards[page], cards[page + 1], strict=True):
            left, bottom, right, top = front
            behind = (
                [width - right, bottom, width - left, top]
                if flip == "long"
                else [left, height - top, right, height - bottom]
            )
            assert back == pytest.approx(
                [side + shift for side, shift in zip(behind, (1.5, 0.5) * 2, strict=True)], abs=0.1
            )
            assert back_up == ((-up[0], up[1]) if flip == "long" else (up[0], -up[1]))
            n = next(number)
            assert f"Name{n}x" in pdfs.within(chars[page], front) and f"Имя{n}я" in pdfs.within(chars[page], front)
            assert all(words in pdfs.within(chars[page + 1], back) for words in (f"Имя{n}я", "Слова."))
    assert next(number) == 11
    assert len(pdfs.texts(out / "calibration.pdf")) == 2


@pytest.mark.pdf
def test_folded_cards_have_their_backs_beside_them(build, deck):
    pdf = build(deck, *DECK, "--lang", "ru", "--backs", "fold", "--bleed", "2") / "ru/rule_cards.pdf"
    cards, page = pdfs.cards(pdf)[0], pdfs.chars(pdf)[0]
    half = len(cards) // 2
    for n, ((front, _), (back, _)) in enumerate(zip(cards[:half], cards[half:], strict=True)):
        assert [back[0], back[1], back[2] - front[0]] == pytest.approx([front[2], front[1], 2 * 63 + 4], abs=0.1)
        assert "Слова" in pdfs.within(page, front) and f"Имя{n}я" in pdfs.within(page, back)


@pytest.mark.pdf
def test_where_one_language_needs_more_cards_the_sides_stay_paired(build, write_game):
    rules = {
        "a": {"name": {"en": "First", "ru": "Первое"}, "text": {"en": "Short.", "ru": "очень длинно " * 250}},
        "b": {"name": {"en": "Second", "ru": "Второе"}, "text": {"en": "Brief.", "ru": "Кратко."}},
    }
    folder = write_game(pdfs.game(["en", "ru"], rules=rules))
    pages = pdfs.texts(
        build(folder, *DECK, "--lang", "en", "--second-lang", "ru", "--backs", "duplex", "--print-shop")
        / "en/rule_cards.pdf"
    )
    assert len(pages) > 4 and len(pages) % 2 == 0
    assert "Brief." in pages[-2] and "Кратко." in pages[-1]


@pytest.mark.pdf
def test_a_print_shop_gets_trim_and_bleed(build, deck):
    pdf = build(deck, *DECK, "--lang", "en", "--print-shop") / "en/rule_cards.pdf"
    trims, bleeds = pdfs.boxes(pdf, "TrimBox"), pdfs.boxes(pdf, "BleedBox")
    assert len(trims) == 11
    assert [trims[0][2] - trims[0][0], trims[0][3] - trims[0][1]] == pytest.approx([63, 88], abs=0.01)
    assert [t - b for t, b in zip(trims[0], bleeds[0], strict=True)] == pytest.approx([3, 3, -3, -3], abs=0.01)
    assert pdfs.cards(pdf)[0][0][0] == pytest.approx(bleeds[0], abs=0.01)


@pytest.mark.pdf
def test_landscape_turns_the_paper_or_in_a_deck_the_cards(build, write_game):
    kinds = ("sheet", "handbook", "rule_cards")
    documents = {f"wide_{kind}": {"kind": kind, "landscape": True} for kind in kinds}
    folder = write_game(pdfs.game(rules={"r": {"name": "Rule", "text": "Some words. " * 30}}, documents=documents))
    out = build(folder, "--to", "pdf,html", "--paper", "a5") / "en"
    for document, size in (("sheet", (148, 210)), ("wide_sheet", (210, 148)), ("wide_handbook", (210, 148))):
        assert {(round(box[2]), round(box[3])) for box in pdfs.boxes(out / f"{document}.pdf")} == {size}
        assert "size: {}mm {}mm".format(*size) in (out / f"{document}.html").read_text(encoding="utf-8")
        assert pdfs.text(out / f"{document}.pdf").count("Some words.") == 30
    for document, size in (("rule_cards", (63, 88)), ("wide_rule_cards", (88, 63))):
        [[((left, bottom, right, top), up)]] = pdfs.cards(out / f"{document}.pdf")
        assert up == (0, 1) and (right - left, top - bottom) == pytest.approx(size, abs=0.1)
        (page,) = pdfs.chars(out / f"{document}.pdf")
        assert pdfs.within(page, (left, bottom, right, top)).count("Somewords.") == 30


@pytest.mark.pdf
def test_a_card_larger_than_the_paper_is_refused(refused, deck):
    assert {found["code"] for found in refused(deck, *DECK, "--card", "a5", "--paper", "a5")} == {"bad-size"}


@pytest.mark.pdf
def test_png_gives_each_card_each_page_and_a_deck_sheet(build, deck):
    out = (
        build(deck, "--to", "png", "--lang", "en", "--only", "sheet,rule_cards", "--backs", "duplex", "--bleed", "3")
        / "en"
    )
    assert len(list(out.glob("png/rule_cards/*.png"))) == 22 and not list(out.glob("*.pdf"))
    card, sheet = Image.open(out / "png/rule_cards/001-r0.png"), Image.open(out / "png/rule_cards-deck-1-10x2.png")
    assert card.size == pytest.approx((63 / 25.4 * 300, 88 / 25.4 * 300), abs=1.1)
    assert sheet.width <= 4096 and sheet.width / 10 / (sheet.height / 2) == pytest.approx(63 / 88, abs=0.01)
    band = card.convert("RGB").getpixel((3, 3))
    assert band != (255, 255, 255) and sheet.getpixel((3, sheet.height // 2 + 3)) == band
    assert Image.open(out / "png/sheet/page-01.png").width == 1241


@pytest.mark.parametrize(
    "arguments",
    [
        ("--paper", "a44"),
        ("--card", "1x1mm"),
        ("--backs", "both"),
        ("--theme", "../x"),
        ("--lang", "de"),
        ("--only", "shet"),
        ("--to", "docx"),
        ("--units", "nobody"),
        ("--set", "scale=huge"),
        ("--set", "scale"),
        ("--offset", "1"),
        ("--bleed", "nan"),
    ],
)
def test_a_wrong_flag_is_a_usage_error_with_a_hint(refused, sample, arguments):
    (found,) = refused(sample, *arguments, status=2)
    assert found["hints"]
