"""All of refgen's changes to WeasyPrint. They lean on its private code, so check each when its version changes."""

from __future__ import annotations

import operator
from functools import cache
from typing import Any
from xml.etree.ElementTree import SubElement

from weasyprint.html import UA_STYLESHEET
from weasyprint.layout import block, column

_CLOSE_ENOUGH = 12  # pixels, which is about a line


@cache
def install() -> None:
    """Patch WeasyPrint, once for each process."""
    block.columns_layout = _balanced_columns
    _drop_unused_pseudo_elements()


def hoist_styles(html: Any) -> None:
    """Turn a parsed page's `style` attributes into classes.

    WeasyPrint then works each style out once, and not once for every card.
    """
    root = html.etree_element
    classes: dict[str, str] = {}
    for element in root.iter():
        style = element.get("style")
        if not style or element.tag.startswith("{"):  # the tags of SVG begin with their namespace
            continue
        if "{" not in style and "}" not in style:
            del element.attrib["style"]
            element.set("class", f"{element.get('class', '')} {classes.setdefault(style, f'_{len(classes)}')}")
    SubElement(root[0], "style").text = "".join(f".{name}{{{style}}}" for style, name in classes.items())


def _drop_unused_pseudo_elements() -> None:
    """Save WeasyPrint from styling six pseudo-elements, for footnotes and list markers, on every element.

    We have no footnotes, and only list items have markers.
    """
    matcher = UA_STYLESHEET.matcher
    pseudo_element = operator.itemgetter(3)
    matcher.lower_local_name_selectors["li"] += [s for s in matcher.other_selectors if pseudo_element(s) == "marker"]
    matcher.other_selectors = [s for s in matcher.other_selectors if pseudo_element(s) is None]


def _balanced_columns(
    context: Any, box: Any, bottom: float, skip: Any, parent: Any, page_is_empty: bool, *rest: Any
) -> Any:
    """Lay out a sheet's columns at an even height, found by bisection.

    WeasyPrint raises the columns' height by as little as a pixel, and lays them out again, until all fits. Beside a
    tall table that takes hundreds of layouts. So sheets ask for `column-fill: auto`, and we look for the height.
    """

    def lay(room_below: float, empty: bool) -> Any:
        return column.columns_layout(context, box, room_below, skip, parent, empty, *rest)

    last = lay(bottom, page_is_empty)
    if box.style["column_fill"] != "auto" or "columns" not in box.element.get("class", "").split() or not _whole(last):
        return last
    top, high, best = last[0].content_box_y(), last[0].height, (bottom, page_is_empty)
    ends = [one.children[-1] for one in last[0].children if one.children]
    low = sum(end.position_y + end.margin_height() - top for end in ends) / box.style["column_count"]
    tried = low + 2 * _CLOSE_ENOUGH  # text alone nearly always fits in this
    while high - low > _CLOSE_ENOUGH and tried < high:
        # On a page that counts as empty, WeasyPrint would split a table to make it fit.
        setting = context.page_bottom - top - tried, False
        if _whole(last := lay(*setting)):
            best, high = setting, min(tried, last[0].height)
        else:
            low = tried
        tried = (low + high) / 2
    # Layouts of one box share some of their parts, so only the latest is sound.
    return last if _whole(last) else lay(*best)


def _whole(result: Any) -> bool:
    """Return whether a layout placed all of its box on this page."""
    laid, resume_at, *_ = result
    return laid is not None and resume_at is None
