"""Evens out a sheet's columns by bisection.

WeasyPrint raises the columns' height by as little as a pixel, and lays them out again, until all fits. Beside a tall
table that takes hundreds of layouts. So sheets ask for `column-fill: auto`, and we look for the height.
"""

from __future__ import annotations

from typing import Any

from weasyprint.layout import block, column

_CLOSE_ENOUGH = 12  # pixels, which is about a line


def install() -> None:
    block.columns_layout = _balanced


def _balanced(context: Any, box: Any, bottom: float, skip: Any, parent: Any, page_is_empty: bool, *rest: Any) -> Any:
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
    laid, resume_at, *_ = result
    return laid is not None and resume_at is None
