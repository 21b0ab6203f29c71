"""Filled text as HTML. Every string is escaped here, and every tag comes from a fixed list."""

from __future__ import annotations

from collections.abc import Callable

from markupsafe import Markup, escape

from refgen.text.tree import Element, Rich

# Gives the address of a rule or term, or None to print its name without a link.
Linker = Callable[[str], str | None]
_PLAIN = frozenset({"p", "em", "strong", "small", "code", "pre", "ul", "li", "blockquote", "thead", "tbody", "tr"})
_MANY_COLUMNS = 5


def to_html(rich: Rich, linker: Linker | None = None) -> Markup:
    """Return filled text as HTML. Without a `linker` there are no links at all, as on a card."""
    return Markup("".join(_element(p, linker) if isinstance(p, Element) else str(escape(p)) for p in rich))


def _element(element: Element, linker: Linker | None) -> str:
    tag, detail = element.tag, element.detail
    inner = str(to_html(element.children, None if tag in ("a", "ref") else linker))
    if tag in _PLAIN:
        return f"<{tag}>{inner}</{tag}>"
    if tag == "value":
        return f"<b>{inner}</b>"
    if tag == "ref":
        address = linker(detail) if linker else None
        return (
            f'<a class="ref" href="{escape(address)}">{inner}</a>' if address else f'<span class="ref">{inner}</span>'
        )
    if tag == "a":
        return f'<a href="{escape(detail)}" rel="noreferrer">{inner}</a>' if linker else inner
    if tag in ("br", "hr"):
        return f"<{tag}>"
    if tag == "ol":
        return (
            f'<ol start="{escape(detail)}" style="counter-reset:list-item {int(detail) - 1}">{inner}</ol>'
            if detail
            else f"<ol>{inner}</ol>"
        )
    if tag in ("th", "td"):
        return f'<{tag} class="{escape(detail)}">{inner}</{tag}>' if detail else f"<{tag}>{inner}</{tag}>"
    if tag == "table":
        return f'<table class="written{" even" if inner.count("<th") > _MANY_COLUMNS + 1 else ""}">{inner}</table>'
    return f'<p class="subhead">{inner}</p>'
