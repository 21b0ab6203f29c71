"""YAML as people save it."""

import re
import tarfile
import unicodedata

import pytest
from core_support import HEADER, answer, findings

from refgen import RefgenError, check, load
from refgen.files.reading import composed

WIDE = str.maketrans("0123456789d", "０１２３４５６７８９ｄ")
SAVES = {
    "bom": lambda text: text.encode("utf-8-sig"),
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "utf-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "utf-16 without a mark": lambda text: text.encode("utf-16-be"),
    "decomposed": lambda text: unicodedata.normalize("NFD", text).encode(),
    "yes and no": lambda text: text.replace(": true", ": Yes").replace(": false", ": No").encode(),
    "capitals": lambda text: text.replace(": true", ": TRUE").replace(": false", ": False").encode(),
    "curly inches": lambda text: re.sub(r"(\d) in\b", r"\1”", text).encode(),
    "minus sign": lambda text: re.sub(r": -(\w)", r": −\1", text).encode(),
    "full width": lambda text: re.sub(
        r"\w+ (cm|in)\b", lambda m: m[0].translate(WIDE) if m[0][0].isdigit() else m[0], text
    ).encode(),
    "russian dice": lambda text: text.replace("3d6 cm", "3Д6см").replace("2d6", "2к6").encode(),
    "full-width settings": lambda text: (
        text.replace("pages: 1", "pages: １").replace("number", "ｎｕｍｂｅｒ").encode()
    ),
    "trailing spaces": lambda text: text.replace("\n", "  \n").rstrip().encode(),
}


def summary(folder):
    report = check(folder, strict=True)
    texts = [(text.key, [quote.text for quote in text.wordings.values()]) for text in load(folder).texts]
    places = [(found.code, found.line) for found in report.diagnostics]
    return report.ok, report.passed, report.disputed, places, texts, answer(folder, "charge", scale="large")


@pytest.fixture(scope="session")
def clean_summary(sample):
    return summary(sample)


@pytest.mark.parametrize("save", SAVES)
def test_the_same_result_as_a_clean_file(sample, clean_summary, tmp_path, save):
    folder = tmp_path / "Мой брод 2"
    folder.mkdir()
    for path in sample.glob("*.yaml"):
        (folder / path.name).write_bytes(SAVES[save](path.read_text(encoding="utf-8")))
    assert summary(folder) == clean_summary


def test_scalars_keep_what_was_typed(write_game):
    typed = ["no", "+1", "010", "1.10", "1:30", "2024-13-01", "null", "0x1F", "1e3"]
    game = load(write_game("terms:\n" + "".join(f"  t{n}: {{name: {text}}}\n" for n, text in enumerate(typed))))
    assert [term.name.source.text for term in game.terms.values()] == typed


def test_decomposed_letters_on_the_command_line(write_game):
    folder = write_game("facts: {строй: {name: S, type: choice, choices: [がけ, поле]}}")
    fact, choice = (unicodedata.normalize("NFD", word) for word in ("строй", "がけ"))
    assert answer(folder, fact, **{fact: choice}) == composed(choice) == "がけ"


@pytest.mark.parametrize(("space", "name"), [("\t", "tab"), ("\u3000", "ideographic"), ("\u00a0\u00a0", "no-break")])
def test_odd_indentation_is_named_and_reading_goes_on(write_game, space, name):
    cause, other = findings(write_game(f"terms:\n{space}a:\n{space * 2}name: A\n{space * 2}txet: B\n"))
    assert (cause.code, cause.line, other.code) == ("indentation", 3, "unknown-key")
    assert name in cause.message


@pytest.mark.parametrize(
    ("encoding", "words", "name"),
    [
        ("cp1251", "Отряд пропускает следующее движение.", "Windows-1251"),
        ("cp1251", "Брод", "Windows-1251"),
        ("koi8_r", "Отряд пропускает следующее движение.", "KOI8-R"),
        ("cp932", "そのユニットは次の移動を行えない。", "Shift-JIS"),
        ("cp932", "移動", "Shift-JIS"),
        ("euc_jp", "そのユニットは次の移動を行えない。", "EUC-JP"),
        ("cp1252", "Général d’Armée", "Windows-1252"),
    ],
)
def test_a_legacy_encoding_is_named(write_game, encoding, words, name):
    (found,) = findings(write_game("", files={"more.yaml": f"terms:\n  a:\n    name: {words}\n".encode(encoding)}))
    assert (found.code, found.line) == ("encoding", 3)
    assert name in found.message


def test_anchors_and_merges(write_game):
    game = load(write_game("terms:\n  a: &first {name: A, text: Same}\n  b: {<<: *first, name: B}"))
    assert (game.terms["b"].name.source.text, game.terms["b"].text.source.text) == ("B", "Same")


def test_every_case_of_the_yaml_test_suite_gives_a_result_or_a_diagnostic(shared, tmp_path):
    (tmp_path / "game.yaml").write_text(HEADER)
    with tarfile.open(shared / "real/specs/yaml-test-suite.tar.gz") as suite:
        cases = [suite.extractfile(one).read() for one in suite if one.isfile() and one.name.endswith("in.yaml")]
    assert len(cases) > 300
    for case in cases:
        for content in (case, b"rules:\n r:\n" + re.sub(rb"(?m)^", b"  ", case)):
            (tmp_path / "case.yaml").write_bytes(content)
            try:
                assert load(tmp_path).name
            except RefgenError as error:
                assert all(found.line and found.hints for found in error.diagnostics), content
