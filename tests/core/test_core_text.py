import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from refgen.diagnostics import Quote
from refgen.text import Element, Link, Placeholder, escape, flatten, parse_text


def shown(rich):
    def piece(one):
        if isinstance(one, Element):
            return f"<{one.tag}>{shown(one.children)}</{one.tag}>"
        if isinstance(one, Placeholder):
            return f"⟦{'/'.join((one.expression.span.text, *one.forms))}⟧"
        return f"⟪{one.target}:{shown(one.words)}⟫" if isinstance(one, Link) else one

    return "".join(map(piece, rich))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("**「突撃」**できない", "<strong>「突撃」</strong>できない"),
        ("移動は**半分。**その後", "移動は<strong>半分。</strong>その後"),
        ("これは*（任意）*です", "これは<em>（任意）</em>です"),
        ("**{walk}**を加える", "<strong>⟦walk⟧</strong>を加える"),
        ("一行目。\n二行目", "一行目。二行目"),
        ("one\ntwo", "one two"),
        ("2 * 3 * 4", "2 * 3 * 4"),
        ("{a*b} and {c*d}", "⟦a*b⟧ and ⟦c*d⟧"),
        ("{t[heavy]}(x)", "⟦t[heavy]⟧(x)"),
        ("{reach|клетка|клетки|клеток}", "⟦reach/клетка/клетки/клеток⟧"),
        ("[[stomp]], [[stomp|its {n} stomps]]", "⟪stomp:⟫, ⟪stomp:its ⟦n⟧ stomps⟫"),
        (r"\{walk} \[[stomp]] \*x\*", "{walk} [[stomp]] *x*"),
        (r"\\{walk}", "\\⟦walk⟧"),
        ("`{walk} [[stomp]]`", "<code>{walk} [[stomp]]</code>"),
        ("<b>x</b> <script>y</script>", "<b>x</b> <script>y</script>"),
        ("[x](javascript:alert(1))", "[x](javascript:alert(1))"),
    ],
)
def test_inline(text, expected):
    rich, problems = parse_text(Quote.of(text), "inline")
    assert (shown(rich), problems) == (expected, [])


def test_raw_html_stays_words():
    ((paragraph,), _) = parse_text(Quote.of("<b>x</b>"))
    assert all(isinstance(piece, str) for piece in paragraph.children)


def test_the_bars_of_a_placeholder_do_not_split_a_table_cell():
    rich, _ = parse_text(Quote.of("| a | b |\n|---|---|\n| {n|die|dice} | [[x|y]] |"))
    assert "<tr><td>⟦n/die/dice⟧</td><td>⟪x:y⟫</td></tr>" in shown(rich)


@pytest.mark.parametrize(
    ("text", "code", "column"), [("a {b", "bad-text", 3), ("[[a", "bad-text", 1), ("a {}", "bad-expression", 4)]
)
def test_a_mistake_has_its_code_and_column(text, code, column):
    assert [(found.code, found.column) for found in parse_text(Quote.of(text))[1]] == [(code, column)]


@settings(max_examples=400, derandomize=True, database=None, deadline=None)
@given(st.text("ab1 \n*_`\\{}[]()<>&#;|~=+-.!", max_size=14))
def test_escaped_text_prints_as_it_is(text):
    rich, problems = parse_text(Quote.of(escape(text)))
    assert (flatten(rich).split(), problems) == (text.split(), [])
