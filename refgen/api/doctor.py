"""Finds out whether this machine can do all that refgen does."""

from __future__ import annotations

import importlib
import platform
import re
import sys
import tempfile
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

from refgen import system
from refgen.diagnostics import RefgenError

_PACKAGES = (
    "babel", "charset_normalizer", "defusedxml", "filelock", "fontTools", "icepool", "jinja2", "jsonschema",
    "jsonschema_rs", "markdown_it", "markupsafe", "PIL", "polib", "pydyf", "pymupdf_fonts", "pypdfium2", "tinycss2",
    "uharfbuzz", "watchfiles", "yaml.cyaml",
)  # fmt: skip
_REINSTALL = "install refgen again into a fresh virtual environment"
_TRIAL = "game: {format: 1, name: Test Проба 試験, languages: [en]}\nrules: {one: {name: One, text: Two}}\n"
_TRIAL_FONTS = ("Source Sans 3", "Noto Sans JP")


@dataclass(frozen=True)
class Finding:
    """One line of the doctor's report. `fix` is empty if all is well."""

    subject: str
    state: str
    fix: str = ""


def examine() -> Iterator[Finding]:
    yield Finding("Python", f"{platform.python_version()} on {platform.system()}")
    broken = [name for name in _PACKAGES if not _works(lambda name=name: importlib.import_module(name))]  # type: ignore[misc]
    yield Finding(
        "Python packages", f"cannot load {', '.join(broken)}" if broken else "all load", _REINSTALL if broken else ""
    )
    missing = system.missing_libraries()
    for library in system.LIBRARIES:
        fix = f"{system.install_advice(sys.platform)}. Until then, check, ask and `build --to html,site` still work"
        yield Finding(library, "missing", fix) if library in missing else Finding(library, "found")
    if not broken:
        yield _fonts()
        yield _cache()
    if not broken and not missing:
        yield _trial()


def _works(attempt: Callable[[], object]) -> bool:
    try:
        attempt()
    except (ImportError, OSError):
        return False
    return True


def _fonts() -> Finding:
    from refgen import fonts

    lacking = set(fonts.FALLBACK) - {font.family for font in fonts.bundled()}
    if lacking:
        return Finding("Fonts", f"missing {', '.join(sorted(lacking))}", _REINSTALL)
    return Finding("Fonts", "Latin, Cyrillic, Japanese and symbols are bundled")


def _cache() -> Finding:
    from refgen.pipeline.cache import cache_folder

    folder = cache_folder()
    usable = _works(lambda: folder.mkdir(parents=True, exist_ok=True)) and _works(
        lambda: tempfile.TemporaryFile(dir=folder).close()
    )
    return Finding(
        "Cache", str(folder) if usable else f"{folder} cannot be written, so rebuilds are slower (see REFGEN_CACHE)"
    )


def _trial() -> Finding:
    """Print a card, and see that it is set in refgen's own fonts."""
    from refgen.api.build import build
    from refgen.printing.pdf.inspection import font_names

    subject, fix = "A trial PDF", f"{system.install_advice(sys.platform)}; if that is done, {_REINSTALL}"
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        Path(scratch, "game.yaml").write_text(_TRIAL, encoding="utf-8")
        try:
            report = build(scratch, Path(scratch, ".out"), only="rule_cards", to="pdf", cache=False)
        except RefgenError as failure:
            return Finding(subject, failure.diagnostics[0].message, fix)
        if report.diagnostics:
            fault = report.diagnostics[0]
            return Finding(subject, fault.message, "; or ".join(fault.hints) if fault.code == "installation" else fix)
        names = font_names(next(file for file in report.files if file.suffix == ".pdf").read_bytes())
    families = {re.sub(r",|-(Bold|Italic)", "", name).replace("-", " ") for name in names}
    wanted = " and ".join(_TRIAL_FONTS)
    if families != set(_TRIAL_FONTS):
        return Finding(subject, f"printed in {', '.join(sorted(families)) or 'no font'}, and not in {wanted}", fix)
    return Finding(subject, f"printed in three scripts, in {wanted}")
