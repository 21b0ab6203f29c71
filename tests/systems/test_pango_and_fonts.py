"""Finding Pango on each system, and keeping fontconfig to refgen's fonts and the game's."""

import ctypes
import tempfile
from pathlib import Path
from types import SimpleNamespace

import pdfs
import pydyf
import pytest

from refgen import fonts, system
from refgen.pipeline.scratch import make_scratch

GAME = "rules: {aim: {name: Aim, text: Цель 照準}}\n"
SPARE_FONTS = fonts.regular("Noto Sans").path.parent.parent
MSYS2 = ("libpangoft2-1.0-0.dll", "libharfbuzz-subset-0.dll")
CONDA = ("pangoft2-1.0-0.dll", "harfbuzz-subset.dll")
DYLIBS = ("libpangoft2-1.0.dylib", "libharfbuzz-subset.0.dylib")
UCRT64, MINGW64 = r"C:\msys64\ucrt64\bin", r"C:\msys64\mingw64\bin"


@pytest.fixture
def pretend(monkeypatch, tmp_path):
    """Pretend to be a system that has these libraries, by folder, and whose Python lies in `tmp_path`."""

    def be(platform, libraries):
        def load(name):
            if Path(name).name not in libraries.get(str(Path(name).parent), ()):
                raise OSError(name)
            return SimpleNamespace()

        monkeypatch.setattr(system, "sys", SimpleNamespace(platform=platform, base_prefix=str(tmp_path)))
        monkeypatch.setattr(system, "ctypes", SimpleNamespace(CDLL=load))
        monkeypatch.setattr(system, "os", SimpleNamespace(environ={}))

    return be


def test_windows_is_advised_ucrt64_and_prefers_it(pretend):
    pretend("win32", {})
    assert len(system.missing_libraries()) == 2
    assert "mingw-w64-ucrt-x86_64-pango" in system.install_advice("win32") and "conda-forge" in system.install_advice(
        "win32"
    )
    for folders in ([MINGW64], [UCRT64, MINGW64]):
        pretend("win32", dict.fromkeys(folders, MSYS2))
        assert not system.missing_libraries()
        assert system.library_settings() == {"WEASYPRINT_DLL_DIRECTORIES": folders[0]}


def test_the_users_own_folders_are_kept(pretend):
    pretend("win32", {"second": CONDA, UCRT64: MSYS2})
    system.os.environ["WEASYPRINT_DLL_DIRECTORIES"] = "first;second"
    assert not system.missing_libraries() and system.library_settings() == system.os.environ


def test_a_conda_python_takes_its_own_pango(pretend, tmp_path):
    (tmp_path / "conda-meta").mkdir()
    pretend("win32", {str(tmp_path / "Library/bin"): CONDA, UCRT64: MSYS2})
    assert not system.missing_libraries() and "conda install" in system.install_advice("win32")
    assert system.library_settings() == {"WEASYPRINT_DLL_DIRECTORIES": str(tmp_path / "Library/bin")}
    pretend("darwin", {str(tmp_path / "lib"): DYLIBS, "/opt/homebrew/lib": DYLIBS})
    assert system.library_settings()["DYLD_FALLBACK_LIBRARY_PATH"].startswith(f"{tmp_path}/lib:")


@pytest.mark.parametrize("has_short_name", [True, False])
def test_on_windows_the_workers_folder_has_a_path_in_ascii(monkeypatch, tmp_path, has_short_name):
    for name in ("Иван", "8C74~1", "Public"):
        (tmp_path / name).mkdir()

    def short_name(folder, name, size):
        name.value = folder.replace("Иван", "8C74~1") if has_short_name else folder

    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "Иван"))
    monkeypatch.setattr("refgen.pipeline.scratch.sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr(
        ctypes, "windll", SimpleNamespace(kernel32=SimpleNamespace(GetShortPathNameW=short_name)), False
    )
    monkeypatch.setenv("PROGRAMDATA", str(tmp_path / "absent"))
    monkeypatch.setenv("PUBLIC", str(tmp_path / "Public"))
    assert make_scratch().parent.name == ("8C74~1" if has_short_name else "Public")


@pytest.mark.pdf
@pytest.mark.parametrize("temporary", ["Иван", "R&D <1>"])
def test_fonts_are_right_with_the_limits_of_windows(refgen_process, write_game, at_start, tmp_path, temporary):
    """Libraries see no change to the environment, links cannot be made, and fontconfig's paths must be in ASCII."""
    environment = at_start("""
        import os
        def symlink(*_, **__):
            raise OSError(1314, "A required privilege is not held by the client")
        os.symlink, os.putenv = symlink, lambda *_: None
        if "refgen-" in os.environ["FONTCONFIG_FILE"]:
            import locale
            locale.getpreferredencoding = lambda *_: "ascii"
            assert os.environ["FONTCONFIG_FILE"].isascii() or os._exit(1)
    """)
    (tmp_path / temporary).mkdir()
    environment |= {"TMPDIR": str(tmp_path / temporary), "FONTCONFIG_FILE": "theirs", "FONTCONFIG_SYSROOT": "theirs"}
    css = """
        @font-face { font-family: Heading; src: url(art/heading.ttf) }
        @font-face { font-family: Body; src: local("EB Garamond Bold") }
        h1 { font-family: Heading } p { font-family: Body, "Noto Sans JP" }
    """
    files = {
        "style.css": css,
        "art/heading.ttf": (SPARE_FONTS / "Lato/Lato-Bold.ttf").read_bytes(),
        "fonts/Шрифт.ttf": (SPARE_FONTS / "EB Garamond/EBGaramond-Bold.ttf").read_bytes(),
    }
    flags = ("-o", tmp_path / "out", "--only", "rule_cards", "--to", "pdf", "--strict", "--no-cache")
    done = refgen_process("build", write_game(GAME, files=files), *flags, env=environment)
    assert done.status == 0, done.text
    names = " ".join(pdfs.fonts(tmp_path / "out/game/en/rule_cards.pdf"))
    assert all(name in names for name in ("Heading", "Body", "Noto-Sans-JP", "Source-Sans-3")), names
    assert not list((tmp_path / temporary).iterdir())


@pytest.mark.pdf
@pytest.mark.parametrize(("folder", "said"), [("Lato", "such as Lato-"), ("absent", "does not find the fonts")])
def test_a_fontconfig_that_goes_its_own_way_is_an_error(refgen_process, write_game, at_start, tmp_path, folder, said):
    settings = f"<fontconfig><dir>{SPARE_FONTS / folder}</dir><cachedir>{tmp_path}/fc</cachedir></fontconfig>"
    (tmp_path / "machine.conf").write_text(settings)
    environment = at_start(f"import os\nos.putenv('FONTCONFIG_FILE', {str(tmp_path / 'machine.conf')!r})")
    flags = ("-o", tmp_path / "out", "--only", "sheet,rule_cards", "--no-cache", "--format", "json")
    done = refgen_process("build", write_game(GAME), *flags, env=environment)
    assert done.status == 2 and done.codes("error") == ["installation"] and said in done.out
    assert not (tmp_path / "out").exists()
    done = refgen_process("doctor", env=environment)
    assert done.status == 2 and said in done.out


@pytest.mark.pdf
def test_the_doctor_reads_the_names_of_the_embedded_fonts(refgen, monkeypatch):
    assert "ok  A trial PDF: printed in three scripts, in Source Sans 3 and Noto Sans JP" in refgen("doctor").out
    name = pydyf.name
    monkeypatch.setattr(pydyf, "name", lambda text: name(text.replace("Source-Sans-3", "Arial")))
    done = refgen("doctor")
    assert done.status == 2 and "NO  A trial PDF: printed in Arial, Noto Sans JP" in done.out
