"""Names an expression that has no name: a grid's column, or the question of a worked example."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence

from refgen.analysis import FactRef, Has, Present, Sum, ValueRef
from refgen.expressions.parser import COMPARISONS
from refgen.expressions.syntax import Binary, Call, Literal, Member, Node, Roll, Stat, Unary
from refgen.wording.phrases import phrase
from refgen.wording.texts import Wording

_FRAMES = {">=": "range_from", ">": "range_over", "<=": "faces_to", "<": "site_range_under"}
_MOST_NODES = 7  # a longer expression is not spelt out


def heading(wording: Wording, tree: Node) -> str:
    """Return a few words for an expression. They hold no condition's formula."""
    say = wording.locale.say
    if isinstance(tree, Call) and tree.name in ("mean", "chance"):
        kind, subject = say(f"heading_{tree.name}"), _subject(wording, tree.arguments[0])
        return say("labelled", label=kind, text=subject) if subject else kind
    subject = _subject(wording, tree)
    return subject or say("site_result")


def headings(wording: Wording, trees: Sequence[Node]) -> list[str]:
    """Return a heading for each of a grid's columns. Those that would be the same are numbered."""
    found = [heading(wording, tree) for tree in trees]
    counts, seen = Counter(found), Counter[str]()
    for index, text in enumerate(found):
        if counts[text] > 1:
            seen[text] += 1
            found[index] = wording.locale.say("bracketed", text=text, aside=seen[text])
    return found


def _subject(wording: Wording, tree: Node) -> str:
    """Word what is measured or hoped for; nothing if that takes a formula."""
    say = wording.locale.say
    match tree:
        case ValueRef():
            return wording.say(wording.game.values[tree.id].name)
        case FactRef() | Stat() | Has() | Present() | Roll():
            return phrase(wording, tree)
        case Call(name="repeat", arguments=(_, each)) if _is_test(each):
            return say("successes", rolls=test) if (test := _subject(wording, each)) else ""
        case Call(name="repeat", arguments=(_, Roll())):
            return say("heading_total")
        case Binary(op="and") if scores := _scores_in_turn(tree):
            return say("word_then").join(f"{score}+" for score in scores)
        case Call(name="repeat", arguments=(_, ValueRef() as each)):
            return _subject(wording, each)
        case Call(name="slain"):
            return say("models_slain")
        case Sum():
            return _subject(wording, tree.each)
        case Call(name="count" | "highest" | "lowest"):
            return phrase(wording, tree)
        case Unary(op="not", operand=ValueRef() | FactRef() | Has()):
            return phrase(wording, tree)
        case Binary(op="and" | "or"):
            parts = [_subject(wording, part) for part in tree.children()]
            is_mixed = any(isinstance(p, Binary) and p.op in {"and", "or"} - {tree.op} for p in tree.children())
            return say(f"word_{tree.op}").join(parts) if all(parts) and not is_mixed else ""
        case Binary() if tree.op in COMPARISONS:
            return _comparison(wording, tree)
        case Member():
            return phrase(wording, tree)
    nodes = tree.walk()
    return phrase(wording, tree) if len(nodes) <= _MOST_NODES and not any(map(_is_test, nodes)) else ""


def _scores_in_turn(tree: Node) -> list[str]:
    """Return the scores of `d6 >= 4 and d6 >= 3`; nothing unless it is such a run of tests on one kind of dice."""
    tests = [tree]
    while isinstance(first := tests[0], Binary) and first.op == "and":
        tests[:1] = first.children()
    pairs = [
        (test.left.dice, str(test.right.value))
        for test in tests
        if isinstance(test, Binary)
        and test.op == ">="
        and isinstance(test.left, Roll)
        and isinstance(test.right, Literal)
    ]
    return [score for _, score in pairs] if len(pairs) == len(tests) and len(dict(pairs)) == 1 else []


def _comparison(wording: Wording, tree: Binary) -> str:
    say, left = wording.locale.say, _subject(wording, tree.left)
    if not left or not (isinstance(tree.right, Literal) or _subject(wording, tree.right)):
        return ""
    style = wording.style_of(tree.left)
    right = phrase(wording, tree.right, 6, style) if isinstance(tree.right, Literal) else _subject(wording, tree.right)
    if isinstance(tree.left, Roll) and tree.op == ">=" and right.isdecimal():
        return say("score_on", score=f"{right}+", dice=left)
    if tree.op in _FRAMES:
        right = say(_FRAMES[tree.op], low=right, high=right, face=right)
    elif tree.op == "!=":
        right = say("word_not", text=right)
    return say("bracketed", text=left, aside=right)


def _is_test(node: Node) -> bool:
    return isinstance(node, Member) or (
        isinstance(node, Binary | Unary) and node.op in (*COMPARISONS, "and", "or", "not")
    )
