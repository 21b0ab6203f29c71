"""No command replaces a file that refgen did not write, or leaves a folder half old and half new."""

import random
import shutil
import signal
import subprocess
import sys

import pytest
from command_line import ROOT

import refgen as api

HTML = ("--to", "html")


def rules(text, more=""):
    return f"rules: {{aim: {{name: Aim, text: {text}}}}}\nunits: {{u: {{name: Unit {text}, rules: []}}}}\n{more}"


def state(folder):
    """All that is in a folder, with hidden files, links and empty folders."""
    return {
        path.relative_to(folder).as_posix(): path.readlink()
        if path.is_symlink()
        else path.is_file() and path.read_bytes()
        for path in folder.rglob("*")
    }


def errors(done):
    return {one["file"]: one for one in done.json["diagnostics"] if one["severity"] == "error"}


@pytest.fixture
def build(refgen, write_game, tmp_path):
    """Build a game that says `text` into `out`."""

    def run(text, *flags, more=""):
        return refgen("build", write_game(rules(text, more)), "-o", "out", "--format", "json", *flags, cwd=tmp_path)

    return run


def test_an_authors_front_page_stops_the_whole_build(refgen, write_game):
    game = write_game(rules("One"), files={"index.html": "mine"})
    before = state(game)
    done = refgen("build", "-o", ".", "--to", "html,site", cwd=game)
    assert done.status == 1 and state(game) == before
    assert "error[file-exists]: `index.html`" in done.text and "--force" in done.text
    assert refgen("build", "-o", ".", *HTML, "--force", cwd=game).status == 0
    assert "game/en/sheet.html" in (game / "index.html").read_text(encoding="utf-8")
    assert refgen("build", "-o", ".", "--to", "html,site", cwd=game).status == 0


def test_the_api_takes_force(write_game, tmp_path):
    game = write_game(rules("One"), files={"index.html": "mine"})
    report = api.build(game, game, to="html")
    assert not report.ok and not report.files and [one.code for one in report.diagnostics] == ["file-exists"]
    assert api.build(game, game, to="html", force=True).ok


def test_all_that_is_in_the_way_of_any_game_is_named_in_one_run(refgen, write_game, tmp_path):
    def build(text, *flags):
        for name in ("a", "b", "c"):
            write_game(rules(text), f"games/{name}")
        return refgen("build", "games", "-o", "out", "--format", "json", *flags, cwd=tmp_path)

    build("One", *HTML)
    out = tmp_path / "out"
    (tmp_path / "notes").write_text("mine")
    (out / "b/en/sheet.html").write_text("edited")
    (out / "b/en/handbook.html").unlink()
    (out / "b/en/handbook.html").symlink_to(tmp_path / "notes")
    (out / "c/en/site").mkdir()
    (out / "c/en/site/index.html").write_text("mine")
    before = state(out)
    found = errors(build("Two", "--to", "html,site"))
    assert set(found) == {"out/b/en/sheet.html", "out/b/en/handbook.html", "out/c/en/site/index.html"}
    assert "changed since" in found["out/b/en/sheet.html"]["message"] and state(out) == before
    assert build("Two", "--to", "html,site", "--force").status == 0
    assert "Two" in (out / "b/en/handbook.html").read_text(encoding="utf-8")
    assert (tmp_path / "notes").read_text() == "mine"


@pytest.mark.pdf
def test_a_marked_pdf_and_a_retouched_image_are_kept(build, tmp_path):
    flags = ("--to", "pdf,png", "--only", "datacards")
    files = [name for name in build("One", *flags).json["files"] if name.endswith((".pdf", "-u.png"))]
    for name in files:
        with (tmp_path / name).open("ab") as file:
            file.write(b"%")
    assert len(files) == 2 and set(errors(build("One", *flags))) == set(files)


@pytest.mark.parametrize("force", [(), ("--force",)])
def test_a_folder_is_never_replaced_nor_a_file_made_a_folder(build, tmp_path, force):
    (tmp_path / "out/game/en/sheet.html").mkdir(parents=True)
    (tmp_path / "out/game/en/site").write_text("mine")
    (tmp_path / "out/.refgen.json").mkdir()
    before = state(tmp_path / "out")
    done = build("One", "--to", "html,site", *force)
    assert set(errors(done)) == {"out/game/en/sheet.html", "out/game/en/site", "out/.refgen.json"}
    assert done.status == 2 and state(tmp_path / "out") == before


@pytest.mark.parametrize("name", [".refgen-stage", ".refgen.json"])
def test_nothing_is_written_through_a_link_with_one_of_refgens_names(build, tmp_path, name):
    (tmp_path / "mine").mkdir()
    (tmp_path / "mine/0").write_text("mine")
    (tmp_path / "out").mkdir()
    (tmp_path / "out" / name).symlink_to(tmp_path / ("mine" if "stage" in name else "mine/0"))
    assert build("One", *HTML).status == 0 and state(tmp_path / "mine") == {"0": b"mine"}


@pytest.mark.parametrize("record", [None, b"", b'{"files": {"index.h', b"[" * 100_000], ids=range(4))
def test_without_its_record_refgen_knows_only_files_of_the_very_same_bytes(build, tmp_path, record):
    def lose():
        (tmp_path / "out/.refgen.json").unlink()
        if record is not None:
            (tmp_path / "out/.refgen.json").write_bytes(record)

    build("One", *HTML)
    lose()
    assert build("One", *HTML).status == 0 and build("Two", *HTML).status == 0
    lose()
    assert ".refgen.json" in errors(build("Three", *HTML))["out/game/en/sheet.html"]["hints"][-1]


def test_a_file_is_known_under_another_spelling_of_its_name(build, tmp_path):
    """As on Windows or macOS after the game's folder has been renamed from `GAME`."""
    build("One", *HTML)
    record = tmp_path / "out/.refgen.json"
    record.write_text(record.read_text(encoding="utf-8").replace('"game/', '"GAME/'), encoding="utf-8")
    assert build("Two", *HTML).status == 0


def test_a_folder_that_the_release_wrote_is_rebuilt(refgen, write_game, tmp_path):
    source = subprocess.run(
        ["git", "archive", "2c3870a", "refgen", "templates", "schemas"], cwd=ROOT, capture_output=True
    )
    if source.returncode:
        pytest.skip("this copy has no history")
    (tmp_path / "release.tar").write_bytes(source.stdout)
    shutil.unpack_archive(tmp_path / "release.tar", tmp_path / "release")
    flags = ("-o", tmp_path / "out", "--to", "html,site")
    command = [sys.executable, "-m", "refgen", "build", write_game(rules("One")), *flags]
    subprocess.run(command, cwd=tmp_path / "release", check=True, capture_output=True)
    assert refgen("build", write_game(rules("Two")), *flags).status == 0
    assert "Two" in (tmp_path / "out/game/en/sheet.html").read_text(encoding="utf-8")


@pytest.mark.parametrize("seed", range(4))
def test_whatever_an_author_does_between_builds_is_kept(build, tmp_path, seed):
    chance, out, theirs = random.Random(seed), tmp_path / "out", {}
    names = ["index.html", "notes.txt", *(f"game/en/{name}.html" for name in ("sheet", "extra", "handbook"))]
    for step in range(12):
        path = out / chance.choice(names)
        path.parent.mkdir(parents=True, exist_ok=True)
        if chance.random() < 0.35:
            theirs[path] = f"mine {step}"
            path.write_text(theirs[path])
        else:
            theirs.pop(path, None)
            path.unlink(missing_ok=True)
        before, extra = state(out), chance.choice(["", "documents: {extra: {kind: rule_cards}}"])
        done = build(chance.choice(["One", "Two"]), *HTML, more=extra)
        in_the_way = {path for path in theirs if path.suffix == ".html" and (extra or path.stem != "extra")}
        assert {tmp_path / name for name in errors(done)} == in_the_way
        assert all(path.read_text() == text for path, text in theirs.items())
        assert not in_the_way or state(out) == before


def test_files_that_are_open_are_named_and_the_output_stays_whole(build, tmp_path, held_open):
    build("One", *HTML, more="documents: {old: {kind: rule_cards}}")
    before = state(tmp_path / "out")
    held_open |= {"handbook.html", "old.html", "out/index.html"}
    done = build("Two", "--to", "html,site")
    assert set(errors(done)) == {"out/game/en/handbook.html", "out/game/en/old.html", "out/index.html"}
    assert all(name in one["message"] and "close it" in one["hints"][0] for name, one in errors(done).items())
    assert done.status == 2 and not done.json["files"] and state(tmp_path / "out") == before
    held_open.clear()
    assert build("Two", *HTML).status == 0


@pytest.mark.pdf
def test_an_open_pdf_matters_only_if_it_changes(build, tmp_path, held_open):
    flags = ("--only", "sheet,datacards")
    build("One", *flags)
    held_open.add("sheet.pdf")
    assert build("One", *flags, "--no-cache").status == 0
    before = state(tmp_path / "out")
    assert set(errors(build("Two", *flags))) == {"out/game/en/sheet.pdf"} and state(tmp_path / "out") == before


def test_a_file_that_is_held_for_a_moment_is_tried_again(build, held_open, monkeypatch):
    build("One", *HTML)
    held_open.add("sheet.html")
    monkeypatch.setattr("time.sleep", lambda seconds: seconds and held_open.clear())
    assert build("Two", *HTML).status == 0 and not held_open


@pytest.mark.parametrize("moves", [1, 3, 5])
@pytest.mark.parametrize("stop", [signal.SIGKILL, signal.SIGINT])
def test_a_build_that_is_stopped_in_mid_commit(build, refgen_process, write_game, at_start, tmp_path, stop, moves):
    build("One", *HTML, more="documents: {old: {kind: rule_cards}}")
    before = state(tmp_path / "out")
    environment = at_start(f"""
        import os
        replace, moved = os.replace, []
        def replace_and_stop(*paths):
            replace(*paths)
            moved.append(paths)
            if len(moved) >= {moves}:
                os.kill(os.getpid(), {int(stop)})
        os.replace = replace_and_stop
    """)
    done = refgen_process("build", write_game(rules("Two")), "-o", tmp_path / "out", *HTML, env=environment)
    if stop == signal.SIGINT:  # which comes again at each file that is put back
        assert done.status == 130 and state(tmp_path / "out") == before
    else:
        assert done.status == -stop and state(tmp_path / "out") != before
    (tmp_path / "out/game/en/site").write_text("in the way")
    assert list(errors(build("Three", "--to", "html,site"))) == ["out/game/en/site"]
    assert build("Three", *HTML).status == 0 and not (tmp_path / "out/game/en/old.html").exists()


def test_a_pack_keeps_an_authors_file(refgen, write_game, tmp_path):
    command = ("diff", write_game(rules("One"), "old"), write_game(rules("Two")), "-o", "pack", *HTML)
    (tmp_path / "pack/game/en").mkdir(parents=True)
    (tmp_path / "pack/game/en/errata.html").write_text("mine")
    before = state(tmp_path / "pack")
    done = refgen(*command, "--format", "json", cwd=tmp_path)
    assert done.status == 1 and list(errors(done)) == ["pack/game/en/errata.html"]
    assert state(tmp_path / "pack") == before
    assert refgen(*command, "--force", cwd=tmp_path).status == 0 and refgen(*command, cwd=tmp_path).status == 0


@pytest.mark.parametrize(("line", "is_kept"), [("# ask Olga", True), ("my notes", True), ("<<<<<<< HEAD", False)])
def test_accept_keeps_a_lock_that_holds_an_authors_lines(refgen, write_game, line, is_kept):
    game = write_game(rules("One"))
    refgen("translate", game, "--accept")
    fresh = (game / "translations.lock").read_text()
    (game / "translations.lock").write_text(f"{fresh}{line}\n")
    before = state(game)
    done = refgen("translate", game, "--accept", "--po", "de", "--format", "json")
    if is_kept:
        assert done.codes() == ["file-exists"] and done.json["diagnostics"][0]["line"] == 2 and state(game) == before
        done = refgen("translate", game, "--accept", "--force")
    assert done.status == 0 and (game / "translations.lock").read_text() == fresh


def test_comments_at_the_end_of_a_po_file_are_kept(refgen, write_game):
    game = write_game(rules("One"), files={"de.po": "# Glossar\n# Aim: Zielen\n"})
    texts = []
    for _ in range(2):
        assert refgen("translate", game, "--po", "de").status == 0
        texts.append((game / "de.po").read_text(encoding="utf-8"))
    assert texts[0] == texts[1] and texts[0].endswith("\n\n# Glossar\n# Aim: Zielen\n")


def test_translate_writes_all_of_its_files_or_none(refgen, write_game, held_open):
    game = write_game(rules("One"), files={"fr.po": ""})
    before = state(game)
    held_open.add("fr.po")
    done = refgen("translate", game, "--po", "de,fr", "--accept")
    assert done.status == 2 and "fr.po" in done.text and "close it" in done.text and state(game) == before


def test_init_writes_all_of_its_files_or_none(refgen, tmp_path):
    (tmp_path / ".github").write_text("mine")
    done = refgen("init", tmp_path)
    assert done.status == 2 and ".github" in done.text and state(tmp_path) == {".github": b"mine"}


def test_import_writes_all_of_its_files_or_none(refgen, tmp_path, held_open):
    command = ("import", "army.csv", "-o", "game", "--force")
    (tmp_path / "army.csv").write_text("Name,M,WS\nSpear,4,3\n")
    refgen(*command, cwd=tmp_path)
    before = state(tmp_path / "game")
    (tmp_path / "army.csv").write_text("Name,M,BS\nBow,4,3\n")
    held_open.add("units.yaml")
    done = refgen(*command, cwd=tmp_path)
    assert done.status == 2 and "game/units.yaml" in done.text and state(tmp_path / "game") == before


def test_an_import_that_was_killed_can_be_repeated(refgen, tmp_path):
    (tmp_path / "army.csv").write_text("Name,M,WS\nSpear,4,3\n")
    refgen("import", "army.csv", "-o", "game", cwd=tmp_path)
    whole = state(tmp_path / "game")
    (tmp_path / "game/game.yaml").unlink()
    assert refgen("import", "army.csv", "-o", "game", cwd=tmp_path).status == 0 and state(tmp_path / "game") == whole
