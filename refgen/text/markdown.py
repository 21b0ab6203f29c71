"""Parses CommonMark, with tables and without raw HTML. What may be a part of a rule, and no markup, stays as typed."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from functools import cache

from markdown_it import MarkdownIt, rules_inline
from markdown_it.common.utils import isValidEntityCode
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token

from refgen.text.blocks import FIGURE, adapt_blocks, parse_blocks
from refgen.text.characters import BACKSLASH_AS_SLASH, BACKTICK_AS_SIGN, CJK
from refgen.text.emphasis import tokenize_emphasis
from refgen.text.tree import Element, Piece, Rich

_Rule = Callable[[StateInline, bool], bool]

_JOINED = re.compile(rf"(?!\d\d)[{CJK}]{{2}}")  # the two sides of a line break that leaves no space
_OWN_LINE = re.compile(rf"[<>≤≥]=? ?{FIGURE}|\*+ ")  # a result such as `> 6`, or a footnote
_WEB_ADDRESS = re.compile(r"(https?://|mailto:)", re.IGNORECASE)
_NUMBERED_ENTITY = re.compile(r"&#(?:([0-9]{1,7})|[xX]([0-9a-fA-F]{1,6}));")
_DEEPEST = 30


class _Markdown(MarkdownIt):
    def validateLink(self, url: str) -> bool:
        return bool(_WEB_ADDRESS.match(url.strip()))


def _except_at(pattern: str, rule: _Rule) -> _Rule:
    """Return an inline rule that leaves the text alone wherever `pattern` matches."""
    sign = re.compile(pattern)
    return lambda state, silent: not sign.match(state.src, state.pos) and rule(state, silent)


def _entity(state: StateInline, silent: bool) -> bool:
    """Read an entity, but not one such as `&#2;` that stands for no character."""
    found = _NUMBERED_ENTITY.match(state.src, state.pos)
    if found and not isValidEntityCode(int(found[1]) if found[1] else int(found[2], 16)):
        return False
    return rules_inline.entity(state, silent)


@cache
def _parser() -> MarkdownIt:
    parser = _Markdown("commonmark", {"html": False}).enable("table").disable(["image", "reference"])
    adapt_blocks(parser)
    parser.inline.ruler.at("emphasis", tokenize_emphasis)
    parser.inline.ruler.at("escape", _except_at(BACKSLASH_AS_SLASH, rules_inline.escape))
    parser.inline.ruler.at("backticks", _except_at(BACKTICK_AS_SIGN, rules_inline.backtick))
    parser.inline.ruler.at("entity", _entity)
    return parser


def parse_markdown(text: str, inline: bool) -> tuple[Rich, list[int]]:
    """Parse Markdown into a tree. Also return the offsets of the cells that lie beyond their table's headings.

    `inline` text has no paragraphs, lists or tables.
    """
    if inline:
        return _tree(_parser().parseInline(text)), []
    tokens, extra_cells = parse_blocks(_parser(), text)
    return _tree(tokens), extra_cells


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
                stack[-1].extend(_closed(first, tuple(children)))
        elif token.type == "inline":
            stack[-1].extend(_tree(token.children or []))
        elif token.type == "softbreak":
            following = "".join(one.content for one in tokens[index + 1 : index + 2])
            stack[-1].append(_line_break(tokens[index - 1].content, following))
        elif token.type in ("hardbreak", "hr"):
            stack[-1].append(Element(token.tag))
        elif token.type == "code_inline":
            stack[-1].append(Element("code", (token.content,)))
        elif token.type in ("code_block", "fence"):
            # After the opening fence, one plain word names a programming language. Anything else is the first line.
            first_line = "" if re.fullmatch("[a-z]*", token.info) else f"{token.info.strip()}\n"
            stack[-1].append(Element("pre", ((first_line + token.content).rstrip("\n"),)))
        elif token.content:
            stack[-1].append(token.content)
    return tuple(stack[0])


def _closed(opening: Token, children: Rich) -> Rich:
    """Return the element that a token opened, or for `[x]()`, which links to nothing, what was typed."""
    if opening.tag == "a":
        address = str(opening.attrs["href"])
        return (Element("a", children or (address,), address),) if address else ("[", *children, "]()")
    alignment = str(opening.attrs.get("style", "")).removeprefix("text-align:")
    return (Element(opening.tag, children, opening.meta.get("marker", alignment)),)


def _line_break(before: str, after: str) -> Piece:
    if _OWN_LINE.match(after):
        return Element("br")
    return "" if _JOINED.fullmatch(before[-1:] + after[:1]) else " "
