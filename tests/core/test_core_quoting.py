"""Where YAML wants quotes, the suggested line fixes the error and keeps the author's words."""

import pytest
from core_support import findings

from refgen import load

GAME = """
facts: {kind: {name: K, type: choice, choices: [a, b], default: a}}
values: {walk: {is: 3}, t: {by: kind, table: {a: 1, b: 2}}}
rules:
  stomp: {name: S, special: true}
  r:
    name: R
"""
TEXTS = [
    "{walk}",
    "{walk} and {walk}",
    "{walk|die|dice}",
    "{t[a]}",
    "{min(walk, 2)} or so",
    "[[stomp]]",
    "[[stomp|its stomp]] hurts, a lot",
    "[Optional] rule",
    "*Never*",
    "**Never** run",
    'Note: it\'s "bad"',
    "Примечание: {walk} см",
    "{walk}を振る、「[[stomp]]」",
]
LINES = [
    "effects: [{changes: walk, add: 1, when: kind in [a, b]}]",
    "effects:\n      - {changes: walk, add: min(t, 2), when: has(unit, stomp) and t > 0}",
    "effects:\n      - {changes: walk, add: t[a]}",
    "effects:\n      - {changes: walk,\n         add: 1, when: has(unit, stomp)}",
    "effects:\n      - {changes: walk, when: has(unit, stomp),\n         add: 1}",
    "text:\n      en: {walk} far",
    "text: R\nexamples: {e: {expect: {min(walk, 2): 2, t[a]: 1}}}",
    "text: R\nexamples:\n  e:\n    expect: {has(unit, stomp): false, kind in [a, b]: true}",
]


def with_suggestion(write_game, lines):
    folder = write_game(f"{GAME}    {lines}\n")
    (found,) = findings(folder)
    assert found.code == "needs-quotes"
    text = (folder / "game.yaml").read_text(encoding="utf-8").splitlines()
    text[found.line - 1] = text[found.line - 1].replace(
        text[found.line - 1].strip(), found.hints[0].removeprefix("write: ")
    )
    assert findings(write_game("\n".join(text))) == []
    return load(folder)


@pytest.mark.parametrize("text", [*TEXTS, "[Optional]", "Roll as follows:", '"Charge" is an order', "- 1 to hit"])
def test_a_text(write_game, text):
    assert with_suggestion(write_game, f"text: {text}").rules["r"].text.source.text == text


@pytest.mark.parametrize("text", [*TEXTS, "Move, then shoot", "Move {walk} now", "One, two, three"])
def test_a_text_inside_braces(write_game, text):
    assert with_suggestion(write_game, f"text: {{en: {text}}}").rules["r"].text.source.text == text


@pytest.mark.parametrize("lines", LINES)
def test_an_expression_inside_braces(write_game, lines):
    assert with_suggestion(write_game, lines).rules["r"]
