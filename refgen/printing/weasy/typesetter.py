"""WeasyPrint, confined to refgen's fonts and the game's files, with its warnings kept as diagnostics."""

from __future__ import annotations

import logging
import os
import re
import shutil
import tempfile
from collections.abc import Iterable
from functools import lru_cache
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit
from urllib.request import url2pathname
from xml.etree.ElementTree import Element, SubElement
from xml.sax.saxutils import escape

import weasyprint
from weasyprint.html import UA_STYLESHEET
from weasyprint.text.fonts import FontConfiguration
from weasyprint.urls import URLFetcher, URLFetcherResponse

from refgen import fonts
from refgen.diagnostics import Diagnostic, Problem, warning
from refgen.documents import Picture
from refgen.html.game_styles import confined
from refgen.html.look import Look
from refgen.html.pictures import picture_data
from refgen.printing.weasy import patches as columns

_ASSETS = "refgen:"
# If words just fill a line and the space after them does not fit, WeasyPrint breaks the line after its first word.
# That cannot happen when the space belongs to the element that follows.
_SPACE_BEFORE_TAG = re.compile(r" (<(?:a|b|code|em|small|span|strong)(?: [^<>]*)?>)")
_PROBLEMS: list[Diagnostic] = []


class _Fetcher(URLFetcher):  # type: ignore[misc]
    def __init__(self, look: Look, problems: list[Diagnostic]):
        super().__init__(allowed_protocols={"data"})
        self.look, self.problems = look, problems
        self.pictures: dict[str, Picture] = {}
        self.refused: list[str] = []

    def fetch(self, url: str, headers: Any = None) -> Any:
        if url.startswith("data:"):
            return super().fetch(url, headers)
        try:
            if picture := self.pictures.get(url.removeprefix(_ASSETS)):
                return URLFetcherResponse(url, picture_data(picture), {"Content-Type": _kind(picture.name)})
            # WeasyPrint swallows a refusal inside an SVG, so it is recorded here.
            address = Path(url2pathname(urlsplit(url).path)).as_posix() if url.startswith("file:") else url
            path = confined(address, self.look.folders[0], self.look.folders, None)
            return URLFetcherResponse(url, path.read_bytes(), {"Content-Type": _kind(path.name)})
        except Problem as problem:
            self.problems.append(problem.diagnostic)
            self.refused.append(url)
            raise ValueError(problem.diagnostic.message) from None


def _kind(name: str) -> str:
    return {"svg": "image/svg+xml", "css": "text/css"}.get(name.rpartition(".")[2].lower(), "application/octet-stream")


class _Log(logging.Handler):
    def __init__(self, fetcher: _Fetcher):
        super().__init__(logging.WARNING)
        self.fetcher = fetcher

    def emit(self, record: logging.LogRecord) -> None:
        message = record.getMessage()
        if message.startswith(".notdef"):
            hint = "replace it, or put a .ttf or .otf font that has it into a `fonts` folder in the game"
            self.fetcher.problems.append(
                Problem("missing-glyph", f"no font has {message.partition(': ')[2]}", None, hint).diagnostic
            )
        elif not any(url in message for url in self.fetcher.refused):
            hint = "look at the game's style.css, templates and images"
            self.fetcher.problems.append(warning("layout", f"WeasyPrint says: {message[:300]}", None, hint))


class Typesetter:
    """Lays out HTML for one look."""

    def __init__(self, look: Look):
        self.look = look
        self.problems = _PROBLEMS
        self.fetcher = _Fetcher(look, self.problems)
        self.font_config = _font_configuration(look)
        self.painted_fonts: dict[int, Any] = {}
        self._styles: dict[str, tuple[Any, list[Diagnostic]]] = {}

    def lay_out(self, html: str, css: str, pictures: Iterable[Picture | None] = ()) -> Any:
        logger = logging.getLogger("weasyprint")
        logger.handlers, logger.propagate = [_Log(self.fetcher)], False
        self.fetcher.pictures = {picture.name: picture for picture in pictures if picture}
        base = self.look.folders[0].as_uri() + "/"
        if css not in self._styles:
            known = len(self.problems)
            parsed = weasyprint.CSS(string=css, base_url=base, url_fetcher=self.fetcher, font_config=self.font_config)
            self._styles = dict(list(self._styles.items())[-8:]) | {css: (parsed, self.problems[known:])}
        style, complaints = self._styles[css]
        self.problems += complaints
        page = weasyprint.HTML(string=_SPACE_BEFORE_TAG.sub(r"\1 ", html), base_url=base, url_fetcher=self.fetcher)
        _hoist_styles(page.etree_element)
        return page.render(font_config=self.font_config, stylesheets=[style])


def _hoist_styles(root: Element) -> None:
    """Turn `style` attributes into classes: WeasyPrint then works each style out once, and not once for every card."""
    classes: dict[str, str] = {}
    for element in root.iter():
        if (
            (style := element.get("style"))
            and not element.tag.startswith("{")
            and "{" not in style
            and "}" not in style
        ):
            del element.attrib["style"]
            element.set("class", f"{element.get('class', '')} {classes.setdefault(style, f'_{len(classes)}')}")
    SubElement(root[0], "style").text = "".join(f".{name}{{{style}}}" for style, name in classes.items())


def take_problems() -> list[Diagnostic]:
    """All that WeasyPrint has complained of since the last call."""
    found = list(dict.fromkeys(_PROBLEMS))
    _PROBLEMS.clear()
    return found


def warm_up() -> None:
    """Get ready while the parent is still busy with the game."""
    _configuration_with((), "")
    columns.install()
    # WeasyPrint's own style sheet gives every element six pseudo-elements, for footnotes and list markers, and works
    # out a style for each. We have no footnotes, and only list items have markers.
    matcher = UA_STYLESHEET.matcher
    matcher.lower_local_name_selectors["li"] += [entry for entry in matcher.other_selectors if entry[3] == "marker"]
    matcher.other_selectors = [entry for entry in matcher.other_selectors if entry[3] is None]


@lru_cache(maxsize=4)
def typesetter_for(look: Look) -> Typesetter:
    return Typesetter(look)


def _font_configuration(look: Look) -> Any:
    extra = tuple(font.path for font in fonts.game_fonts(look.folders) if font.path)
    # An `@font-face` rule adds to the configuration, which must then be this game's alone.
    own = extra or look.css or any((folder / "templates").is_dir() for folder in look.folders)
    return _configuration_with(extra, look.stamp + look.css if own else "")


@lru_cache(maxsize=4)
def _configuration_with(extra: tuple[Path, ...], stamp: str) -> Any:
    """Fontconfig is shown one folder, which holds our fonts and the game's, so no font of the machine can be used."""
    home = Path(tempfile.mkdtemp(prefix="fonts-"))
    for n, font in enumerate([*fonts.bundled(), *(fonts.Font("", path=path) for path in extra)]):
        target = home / f"{n:03}.ttf"
        if not font.path:
            target.write_bytes(font.data)
            continue
        try:
            target.symlink_to(font.path.resolve())
        except OSError:
            shutil.copyfile(font.path, target)
    settings = home / "fonts.conf"
    folders = f"<dir>{escape(str(home))}</dir><cachedir>{escape(str(home.parent))}/fontconfig</cachedir>"
    settings.write_text(f"<fontconfig>{folders}</fontconfig>", encoding="utf-8")
    os.environ["FONTCONFIG_FILE"] = str(settings)
    return FontConfiguration()
