"""Parses CommonMark, with tables and without raw HTML. Emphasis and line breaks are adapted to Japanese."""

from __future__ import annotations

import re
from collections.abc import Sequence
from functools import cache

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline, emphasis
from markdown_it.token import Token

from refgen.text.tree import Element, Piece, Rich

_CJK = re.compile("[\u3000-\u30ff\u3400-\u9fff\uf900-\ufaff\uff00-\uffef]")
_WEB_ADDRESS = re.compile(r"(https?://|mailto:)", re.IGNORECASE)
_DEEPEST = 30


class _Markdown(MarkdownIt):
    def validateLink(self, url: str) -> bool:
        return bool(_WEB_ADDRESS.match(url.strip()))


def _emphasis(state: StateInline, silent: bool) -> bool:
    """Tokenise emphasis so that, next to CJK characters, only a space keeps a `*` from opening or closing it.

    CommonMark wants a space beside `**「`, and Japanese has none.
    """
    start, known = state.pos, len(state.delimiters)
    if not emphasis.tokenize(state, silent):
        return False
    before, after = state.src[start - 1] if start else " ", state.src[state.pos : state.pos + 1] or " "
    if state.src[start] == "*" and _CJK.search(before + after):
        for delimiter in state.delimiters[known:]:
            delimiter.open, delimiter.close = not after.isspace(), not before.isspace()
    return True


@cache
def _parser() -> MarkdownIt:
    parser = _Markdown("commonmark", {"html": False}).enable("table").disable(["image", "reference"])
    parser.inline.ruler.at("emphasis", _emphasis)
    return parser


def parse_markdown(text: str, inline: bool) -> Rich:
    """Parse Markdown into a tree. `inline` text has no paragraphs, lists or tables."""
    return _tree(_parser().parseInline(text) if inline else _parser().parse(text))


def _tree(tokens: Sequence[Token]) -> Rich:
    stack: list[list[Piece]] = [[]]
    opened: list[Token] = []
    for index, token in enumerate(tokens):
        if token.nesting == 1:
            stack.append([])
            opened.append(token)
        elif token.nesting == -1:
            first, children = opened.pop(), stack.pop()
            if first.hidden or len(stack) > _DEEPEST:
                stack[-1].extend(children)
            else:
                detail = first.attrs.get("href") or first.attrs.get("start") or first.attrs.get("style", "")
                stack[-1].append(Element(first.tag, tuple(children), str(detail).removeprefix("text-align:")))
        elif token.type == "inline":
            stack[-1].extend(_tree(token.children or []))
        elif token.type == "softbreak":
            sides = tokens[index - 1].content[-1:] + "".join(t.content[:1] for t in tokens[index + 1 : index + 2])
            stack[-1].append("" if len(_CJK.findall(sides)) == 2 else " ")
        elif token.type in ("hardbreak", "hr"):
            stack[-1].append(Element(token.tag))
        elif token.type in ("code_inline", "code_block", "fence"):
            stack[-1].append(Element("code" if token.type == "code_inline" else "pre", (token.content.rstrip("\n"),)))
        elif token.content:
            stack[-1].append(token.content)
    return tuple(stack[0])
