"""One decoder reads a game's YAML, PO and lock files, its style sheet and its templates, and imports too."""

import pytest
from command_line import run_here

TERMS = "terms: {ford: {name: Ford, text: Shallow water.}}"
WORDS = "Отряд пропускает следующее движение"
UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be"]
# A template of the site, and one of its scripts.
TEMPLATES = ["templates/site/base.html", "templates/site/search.js"]


def build_site(folder):
    return run_here("build", folder, "--to", "site", "-o", folder.parent / "out", "--format", "json")


def template(path):
    return f'{{% include "refgen/{path.removeprefix("templates/")}" %}}\r\n/* {WORDS} */\r\n'


@pytest.mark.parametrize("encoding", UNICODE)
def test_yaml_is_read_in_any_unicode_encoding(write_game, encoding):
    more = "facts: {строй: {name: 隊形, type: choice, choices: [がけ], default: がけ}}\n"
    run = run_here("ask", write_game("", files={"more.yaml": more.encode(encoding)}), "строй")
    assert (run.status, "がけ" in run.out) == (0, True)


@pytest.mark.parametrize("name", ["ÀÉÎÕÜàéîõü", "ЖaЖbЖcЖd", "名Жé★½ｱ", "★☆†‡§¶", "é×Жя名ßİ", "Ж charset=cp1251"])
def test_valid_utf_8_is_read_as_such_however_odd_its_text(tmp_path, name):
    (tmp_path / "army.csv").write_bytes(f"Name,M\n{name},4\n".encode())
    run = run_here("import", "army.csv", "-o", "game", "--format", "json", cwd=tmp_path)
    assert (run.codes(), run.json["read"][0]["details"][0]) == ([], "UTF-8")
    assert name in (tmp_path / "game/units.yaml").read_text("utf-8")


@pytest.mark.parametrize(
    ("path", "text", "column"),
    [
        ("more.yaml", f"# \n# {WORDS}\n", 3),
        ("en.po", f"# \n# {WORDS}\n", 3),
        ("translations.lock", f"# \n# {WORDS}\n", 3),
        ("style.css", f"p {{ color: red }}\n/* {WORDS} */\n", 4),
        *((path, template(path), 4) for path in TEMPLATES),
    ],
)
def test_a_legacy_encoding_is_an_error_in_every_file_of_a_game(write_game, path, text, column):
    run = build_site(write_game(TERMS, files={path: text.encode("cp1251")}))
    (found,) = run.json["diagnostics"]
    assert (run.status, found["code"], found["line"], found["column"]) == (1, "encoding", 2, column)
    assert found["file"].endswith(path)
    assert "Windows-1251" in found["message"]
    assert "UTF-8" in found["hints"][0]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_template_keeps_its_text_but_for_line_ends(write_game, encoding):
    text = template(TEMPLATES[1]) + "/* и\u0306 */"
    folder = write_game(TERMS, files={TEMPLATES[1]: text.encode(encoding), "templates/unused.html": b"\xc1\xf0"})
    assert build_site(folder).status == 0
    written = b"".join(path.read_bytes() for path in (folder.parent / "out").rglob("*.js")).decode()
    assert f"/* {WORDS} */\n/* и\u0306 */" in written
    assert "\ufeff" not in written


def test_a_damaged_byte_is_pointed_at(write_game):
    damaged = "terms:\n  a: {name: Брод у реки}\n".encode().replace(" у".encode(), b" \xd1")
    run = run_here("check", write_game("", files={"more.yaml": damaged}), "--format", "json")
    assert [(d["code"], d["line"], d["column"]) for d in run.json["diagnostics"]] == [("encoding", 2, 18)]


def test_the_summary_names_a_rosters_legacy_encoding(tmp_path):
    unit = f'<selection name="{WORDS}" type="unit"/>'
    roster = f"<roster><forces><force><selections>{unit}</selections></force></forces></roster>"
    (tmp_path / "army.ros").write_bytes(roster.encode("cp1251"))
    run = run_here("import", "army.ros", "-o", "game", cwd=tmp_path)
    assert "roster (Windows-1251, XML)" in run.out
    assert WORDS in (tmp_path / "game/units.yaml").read_text("utf-8")
