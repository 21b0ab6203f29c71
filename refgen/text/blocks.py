"""Keeps Markdown's block rules from swallowing a sign at the start of a line, a list's numbers or a table's cells."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence

from markdown_it import MarkdownIt, rules_block
from markdown_it.rules_block import StateBlock
from markdown_it.token import Token

from refgen.text.characters import ITEM_NUMBER, OPEN

_Rule = Callable[[StateBlock, int, int, bool], bool]

# The start of a number, dice or a placeholder.
FIGURE = rf"[-+−(]?(?:[dDдДкК.]?\d|[½¼¾]|{OPEN}\d)"
_STARTS_FIGURE = re.compile(rf"\**{FIGURE}")
_COMPARISON = re.compile(rf">(?:$|[^\s>]|\s+(?:=|\**{FIGURE}|[a-zа-яё]|[A-ZА-Я]\w?(?:$|[:,)])))")
_NUMBER_SIGN = re.compile(rf"#+\s*$|#\s+(?:[a-zа-яё=]|(?!\d+[.)]){FIGURE})")
_LONE_MARKER = re.compile(r"(?:[-+*]|\d+[.)])\s*$")
_NUMBERED_LINE = re.compile(rf"(?P<indent>[ \t]*)(?P<number>{ITEM_NUMBER})[.)][ \t]+\S")
_FOOTNOTE_MARK = re.compile(r"(?:^|\S)\*(?![0-9A-Za-z(])")
_BAR = re.compile(r"(?<!\\)\|")
_SENTENCE_ENDS = tuple('.:!?…"”»)*。：！？」）\\')


def adapt_blocks(parser: MarkdownIt) -> None:
    """Replace a parser's block rules. Each still ends the same kinds of block as the one that it replaces."""
    every = ["paragraph", "blockquote", "list"]
    rules: dict[str, tuple[_Rule, list[str]]] = {
        "table": (_table, ["paragraph"]),
        "blockquote": (_blockquote, every),
        "list": (_list, ["paragraph", "blockquote"]),
        "heading": (_heading, ["paragraph", "blockquote"]),
        "lheading": (_underlined_heading, []),
    }
    for name, (rule, ends) in rules.items():
        parser.block.ruler.at(name, rule, {"alt": ends})


def _line(state: StateBlock, number: int) -> str:
    return state.src[state.bMarks[number] + state.tShift[number] : state.eMarks[number]]


def _is_wrapped(state: StateBlock, number: int, silent: bool) -> bool:
    """Return whether this line goes on with a sentence that the one before left open."""
    if not silent or state.parentType != "paragraph":
        return False
    return not _line(state, number - 1).rstrip().endswith(_SENTENCE_ENDS)


def _is_too_deep(state: StateBlock) -> bool:
    """Return whether markdown-it would drop the contents of a list that began here."""
    return bool(state.level + 2 >= state.md.options["maxNesting"])


def _blockquote(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """Read a quotation, but not `> 6`, `>= 4` or `> half`."""
    if _COMPARISON.match(_line(state, start)) or _is_wrapped(state, start, silent) or _is_too_deep(state):
        return False
    return rules_block.blockquote(state, start, end, silent)


def _list(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """Read a list, but not a `-` or `6.` that stands alone."""
    if _is_too_deep(state) or (not silent and _LONE_MARKER.match(_line(state, start))):
        return False
    return rules_block.list_block(state, start, end, silent)


def _heading(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """Read a heading, but not `# of models`. A `#` at its end is kept, unless it mirrors a `##` at its start."""
    line = _line(state, start).rstrip()
    if _NUMBER_SIGN.match(line) or (line.startswith("# ") and _is_wrapped(state, start, silent)):
        return False
    found = rules_block.heading(state, start, end, silent)
    if found and not silent:
        marks = state.tokens[-1].markup
        if marks == "#" or line.split()[-1] != marks:
            state.tokens[-2].content = line.removeprefix(marks).strip()
    return found


def _underlined_heading(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """Read a heading that is underlined by three or more `-` or `=`. Fewer are a dash or an equals sign."""
    known, parent = len(state.tokens), state.parentType
    if not rules_block.lheading(state, start, end, silent):
        return False
    if len(_line(state, state.line - 1).strip()) >= 3:
        return True
    del state.tokens[known:]
    state.line, state.parentType = start, parent
    return False


def _table(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """Read a table. Cells beyond its headings join the last one, and their offsets go into `env["extra_cells"]`."""
    known = len(state.tokens)
    if not rules_block.table(state, start, end, silent):
        return False
    cells: list[Token] = []
    for token in state.tokens[known:]:
        if token.type == "inline":
            cells.append(token)
        elif token.type == "tr_close":
            _keep_extra_cells(state, cells)
            cells = []
    return True


def _keep_extra_cells(state: StateBlock, cells: Sequence[Token]) -> None:
    assert cells[0].map
    number = cells[0].map[0]
    line = _line(state, number)
    first = len(line) - len(line.lstrip())
    bars = [bar.start() for bar in _BAR.finditer(line) if bar.start() > first]
    if len(bars) < len(cells):
        return
    rest = line[bars[len(cells) - 1] :]
    if words := rest.lstrip("| \t"):
        cells[-1].content += " " + re.sub(r"(?<!\\)\|$", "", rest.rstrip()).rstrip()
        state.env["extra_cells"].append(state.eMarks[number] - len(words))


def parse_blocks(parser: MarkdownIt, text: str) -> tuple[list[Token], list[int]]:
    """Return a text's tokens, and the offsets of the cells that lie beyond their table's headings.

    A list item's `meta["marker"]` is what was typed before it, unless that is just a bullet.
    """
    lines = re.split(r"\r\n?|\n", text)
    numbered = {number: found for number, line in enumerate(lines) if (found := _NUMBERED_LINE.match(line))}
    disguised = _disguised_items(lines, numbered)
    while True:
        extra_cells: list[int] = []
        source = "\n".join(disguised.get(number, line) for number, line in enumerate(lines))
        tokens = parser.parse(source, {"extra_cells": extra_cells})
        items = {token.map[0] for token in tokens if token.type == "list_item_open" and token.map}
        if disguised.keys() <= items:
            _mark_items(tokens, {number: numbered[number]["number"] for number in disguised})
            return tokens, extra_cells
        disguised = {number: line for number, line in disguised.items() if number in items}


def _disguised_items(lines: Sequence[str], numbered: dict[int, re.Match[str]]) -> dict[int, str]:
    """Return numbered lines with numbers that CommonMark takes for a list's, by line.

    It knows no `2-3.`, and lets only a 1 follow a paragraph directly. Here any number may, after a colon or before
    another numbered line.
    """
    disguised = {}
    for number, found in numbered.items():
        is_sure = number + 1 in numbered or (number > 0 and lines[number - 1].rstrip().endswith((":", "：")))
        if is_sure or not found["number"].isdigit():
            digits = ("1" if is_sure else "2").zfill(len(found["number"]))
            disguised[number] = found["indent"] + digits + lines[number][found.end("number") :]
    return disguised


def _mark_items(tokens: Sequence[Token], typed_numbers: dict[int, str]) -> None:
    """Give list items their markers. A bullet is kept as typed where it may be a plus, a minus or a footnote's."""
    words = (child.content for token in tokens for child in token.children or () if child.type == "text")
    has_footnote = any(map(_FOOTNOTE_MARK.search, words))
    lists: list[list[tuple[Token, str]]] = []  # the items of each open list, with their first words
    for index, token in enumerate(tokens):
        if token.type.endswith("_list_open"):
            lists.append([])
        elif token.type == "list_item_open":
            lists[-1].append((token, tokens[index + 2].content))
            if token.info and token.map:
                token.meta["marker"] = typed_numbers.pop(token.map[0], token.info) + token.markup
        elif token.type == "ordered_list_close":
            lists.pop()
        elif token.type == "bullet_list_close":
            items = lists.pop()
            is_sign = token.markup == "+" or (token.markup == "*" and has_footnote)
            if is_sign or len(items) == 1 or any(_STARTS_FIGURE.match(text) for _, text in items):
                for item, _ in items:
                    item.meta["marker"] = item.markup
