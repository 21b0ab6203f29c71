"""The notices that must travel with fonts: each one's copyright and licence."""

from __future__ import annotations

import re
from collections.abc import Iterable
from pathlib import Path

from refgen import fonts
from refgen.files.paths import is_inside

# A font's own records of its copyright, trademark, licence and the licence's address.
NOTICE_RECORDS = (0, 7, 13, 14)
_LICENCE_FILE = re.compile(r"(?:.*[-_. ])?(?:OFL|UFL|LICEN[CS]E|COPYING)(?:(?:[-_. ].*)?\.(?:txt|md))?", re.IGNORECASE)
_OPEN_FONT_LICENSE = re.compile(
    r"(?:-{9,99}\s+)?SIL OPEN FONT LICENSE Version 1\.1.*?IN THE FONT SOFTWARE\.", re.DOTALL
)


def font_notices(used: Iterable[fonts.Font]) -> str:
    """Return the notices in these fonts and in the licence files beside a game's own. The OFL's text stands once."""
    notices, folders = [], []
    for font in used:
        records = (font.face.get_name(record) for record in NOTICE_RECORDS)
        notices.append("\n".join([f"From the font {font.family}:", *filter(None, records)]))
        if font.path and font not in fonts.bundled():
            folders.append(font.path.parent)
    for folder in dict.fromkeys(folders):
        for path in sorted(folder.iterdir()):
            if _LICENCE_FILE.fullmatch(path.name) and path.is_file() and is_inside(path, [folder]):
                notices.append(f"From the file {path.name}:\n{_read(path)}")
    parts = ["The fonts here are renamed subsets of other people's fonts, and stay under their licences."]
    parts += (_OPEN_FONT_LICENSE.sub("", notice).strip() for notice in dict.fromkeys(notices))
    if any("open font licen" in notice.lower() for notice in notices):
        parts.append(_open_font_license())
    return "\n\n".join(parts) + "\n"


def _open_font_license() -> str:
    """Return the text of the SIL Open Font License, from the file that comes with refgen's main font."""
    path = fonts.regular(fonts.FALLBACK[0]).path
    found = path and _OPEN_FONT_LICENSE.search(_read(path.with_name("OFL.txt")))
    assert found
    return found[0]


def _read(path: Path) -> str:
    return path.read_text(encoding="utf-8-sig", errors="replace")
