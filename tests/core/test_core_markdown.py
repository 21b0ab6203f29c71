"""Markdown never changes a rule: signs and numbers print as typed, and real markup still works."""

import random
import re

import pytest

from refgen.diagnostics import Quote
from refgen.html.markup import to_html
from refgen.importers.army import bold
from refgen.importers.report import Summary
from refgen.importers.source_text import TextWriter
from refgen.text import Element, escape, flatten, parse_text, walk


def unfilled(piece):
    """A piece with its placeholders and links as they were typed."""
    if isinstance(piece, Element):
        return Element(piece.tag, tuple(map(unfilled, piece.children)), piece.detail)
    return piece if isinstance(piece, str) else piece.span.text


def parsed(text, mode="block"):
    rich, problems = parse_text(Quote.of(text), mode)
    assert problems == []
    return tuple(map(unfilled, rich))


def emphasised(rich):
    return [flatten(p.children) for p in walk(rich) if isinstance(p, Element) and p.tag in ("em", "strong")]


SIGNS = [
    "Gain 2d6*10 gold, or 3d6*10 in a town.",
    "{a}*{b} and {c}*{d}; [[x]]*2 and [[y]]*3",
    "(x+1)*2 or *3, and (a)*(b) or (c)*(d)",
    "S*2 and T*2, S*T and A*B, a*b*c, W*H*",
    '12"*2 and 6"*3, 50%*2 and 25%*3, 2*-1 and 3*-2',
    "2**3 and 3**2, x**2 and y**2",
    "2d6 *10 or 4* 5",
    "Damage *2 on a 4+* only",
    "4+*, 5+**, 6+*** and (4+*) (5+*) 5+**/6+**",
    'Ward (*) and Fly (*), */*, "*" or "*"',
    "__/__ and (__) (__), (a)_(b)_(c), {a}_{b}_{c}",
    "С*2 и В*2, 2к6*10 и 3к6*10, сила*ранг и сила*число",
    "攻撃力*2、防御力*3",
    "２ｄ６*１０と３ｄ６*１０",
    "距離*係数と重さ*係数",
    "重さ*係数、長さ*係数",
    "4+*の場合、5+*の場合、5+**の場合、6+**の場合",
    "突撃*は可、射撃*は不可",
    "（x+1）*2と（y）*3",
    r"+1\+2, 4+\-, 1\2 and {a}\-1",
    "6` and 3` long",
    "[1]: note",
    '[x](y) [1](2) [x]() [x]( "t")',
    "R&D; &#2; &#128;",
    *("> 6", ">= 4", ">6", "> d6", "> {x}", "> half", "> T", "# of models", "# 3 leads", "#", "-", "+", "*", "6."),
    *("- 1 to hit", "+ 1 to hit", "* only if mounted", "1. Miss", "007) Spy", "2-3. Graze", "1. > 6 kills"),
]


@pytest.mark.parametrize("mode", ["block", "inline", "stat"])
@pytest.mark.parametrize("text", SIGNS)
def test_a_sign_prints_as_typed(text, mode):
    assert flatten(parsed(text, mode)) == text


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("1. Miss\n3. Graze\n6. Kill", None),
        ("Roll:\n6. Kill\n3. Graze\n3. Graze", None),
        ("Roll a d6\n1-2. Miss\n3–5. Graze\n6+. Kill", None),
        ("1) Miss\n02) Graze", None),
        ("- 1 to hit\n- d3 to wound", None),
        ("+ cover\n+ range", None),
        ("Roll 2d6\n- Ld", None),
        ("> 6: kill\n>= 4: wound\n< 2: miss", None),
        ("Save 4+*\n* in cover\n* or mounted\n** on foot", None),
        ("on a roll of\n4+. Then go", "on a roll of 4+. Then go"),
        ("on a roll of\n6. Then go", "on a roll of 6. Then go"),
        ("if Strength is\n> Toughness", "if Strength is > Toughness"),
        ("2+3\n=\n5", "2+3 = 5"),
        ("Save\n-", "Save -"),
        ("## Roll #", "Roll #"),
        ("```2d6\nx\n```", "2d6\nx"),
        ("２\n３", "２ ３"),
        ("1. a\n   - 2\n   - 3", "1. a\n- 2\n- 3"),
    ],
)
def test_the_starts_of_lines_print_as_typed(text, expected):
    assert flatten(parsed(text)) == (expected or text)


def test_a_list_too_deep_to_nest_keeps_its_words():
    text = "\n".join("  " * depth + f"- level{depth}" for depth in range(30))
    assert re.findall(r"level\d+", flatten(parsed(text))) == re.findall(r"level\d+", text)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("*roll 2d6*10 now*, **2d6*10**", ["roll 2d6*10 now", "2d6*10"]),
        ("*4+*, **5+**, *on a 4+*, *2 dice*", ["4+", "5+", "on a 4+", "2 dice"]),
        ("d**6**, +**1**, **3**+, **2**d6, *4*-6", ["6", "1", "3", "2", "4"]),
        ('*re*roll, re*roll*, *Fear*(2), "*Charge*", (*see*), _this_', ["re", "roll", "Fear", "Charge", "see", "this"]),
        ("*a **b** c*, **Save 4+***", ["a b c", "b", "Save 4+"]),
        ("l'*unité*", ["unité"]),
        ("*{x}* and **[[y]]**", ["{x}", "[[y]]"]),
        ("пере**бросок**, за**мо**к, **Сила**: «*так*»", ["бросок", "мо", "Сила", "так"]),
        ("これは*任意*です。部隊*全体*が、この*特殊*ルールで*2倍*になる", ["任意", "全体", "特殊", "2倍"]),
        ("を**2D6**振る。**射撃**2回、1**回**だけ攻撃**2**回", ["2D6", "射撃", "回", "2"]),
    ],
)
def test_real_emphasis_works(text, expected):
    assert emphasised(parsed(text)) == expected


@pytest.mark.parametrize(
    ("text", "html"),
    [
        ("- a\n- b", "<ul><li>a</li><li>b</li></ul>"),
        ("* a\n* b", "<ul><li>a</li><li>b</li></ul>"),
        ("1. a\n2. b", "<ol><li>a</li><li>b</li></ol>"),
        ("3) a", """<ol><li value="3" style="list-style-type:'3) '">a</li></ol>"""),
        ("> He threw\n> 6 dice.", "<blockquote><p>He threw 6 dice.</p></blockquote>"),
        (
            "# Title\n## 2 Moves ##\nHead\n---",
            "".join(f'<p class="subhead">{x}</p>' for x in ("Title", "2 Moves", "Head")),
        ),
        ("a\n\n---\n\n&times; `x` 1\\.", "<p>a</p><hr><p>× <code>x</code> 1.</p>"),
    ],
)
def test_real_blocks_work(text, html):
    assert to_html(parsed(text)) == html


def test_a_cell_beyond_the_headings_is_reported_at_its_place_and_kept():
    text = "| a | b |\n|---|---|\n| {n|die|dice} | c | and 2 | 3 |\n| 1 | x \\| y | |\n\n> 1|2\n"
    rich, problems = parse_text(Quote.of(text))
    assert [(p.severity, p.code, p.line, p.column) for p in problems] == [("warning", "bad-text", 3, 22)]
    assert "c | and 2 | 3" in flatten(rich) and "x | y" in flatten(rich)


WORDS = {
    "en": ["gold", "or", "in cover", "Ld", "the unit", "models"],
    "ru": ["золота", "или", "в укрытии", "Сила", "отряд"],
    "ja": ["の場合", "または", "射撃", "ダメージ", "を振る"],
}
STARTS = [
    "1. ",
    "3. ",
    "6) ",
    "01. ",
    "2-3. ",
    "6+. ",
    "- 1 ",
    "+ 2 ",
    "> 6 ",
    ">= 4 ",
    "# of ",
    "= ",
    "[1]: ",
    *[""] * 9,
]


def random_figure(chance):
    def operand():
        return chance.choice(["2", "10", "2d6", "d3", "S", "{x}", "(x+1)", '6"', "50%", "1/2", "к6"])

    def factor():
        return chance.choice(["2", "10", "2d6", "{y}", "(y-1)"])

    return chance.choice(
        [
            f"{operand()}*{factor()}",
            f"{operand()}*{factor()}*{factor()}",
            f"{operand()} * {operand()}",
            f"{operand()}_{factor()}",
            f"{chance.randint(2, 6)}+{'*' * chance.randint(1, 3)}",
            f"({chance.randint(2, 6)}+*)",
            f"{operand()}{chance.choice('+-<>=/~^&#')}{factor()}",
            chance.choice(["(*)", "+1\\+2", "[3](4)", "-1", "6`", "4+/5+"]),
        ]
    )


@pytest.mark.parametrize("language", WORDS)
def test_random_rules_lose_no_digit_or_sign_and_keep_their_emphasis(language):
    chance = random.Random(language)
    for _ in range(700):
        typed, expected, marked = "", "", []
        for _ in range(chance.randint(1, 5)):
            start = chance.choice(STARTS)
            typed, expected = typed + start, expected + start
            for _ in range(chance.randint(1, 4)):
                words = f"{chance.choice(WORDS[language])} {random_figure(chance)}"
                marks = chance.choice(["", "", "", "*", "**"])
                if marks:
                    words = f"{chance.choice(WORDS[language])} 2d6*10 {chance.choice(WORDS[language])}"
                    marked.append(words)
                gap = chance.choice([" ", ", ", "、" if language == "ja" else "; "])
                typed, expected = f"{typed}{marks}{words}{marks}{gap}", expected + words + gap
            typed += chance.choice(["\n", "\n", "\n\n"])
        rich = parsed(typed)
        assert "".join(flatten(rich).split()) == "".join(expected.split()), typed
        assert emphasised(rich) == marked, typed


def test_any_text_at_all_keeps_its_digits_in_order():
    chance = random.Random(1)
    pieces = [*"0123456789", *"*_`\\[]()<>#|~=+-.:! a", "\n", "\n", "\n\n", "    ", "---", "|-|-|\n", "```", ". ", "- "]
    for _ in range(6000):
        text = "".join(chance.choices(pieces, k=chance.randint(1, 25))).replace("[[", "[ [")
        rich, _ = parse_text(Quote.of(text))
        assert re.findall(r"\d", flatten(rich)) == re.findall(r"\d", text), text


@pytest.mark.parametrize("text", ["2-3. Graze\n6+. Kill", "+1\\+2 \\-", "- 1\n- 2"])
def test_escaped_lines_are_no_list(text):
    (paragraph,) = parsed(escape(text))
    assert flatten(paragraph.children).split() == text.split()


def test_imported_bold_never_prints_its_stars():
    chance, writer = random.Random(2), TextWriter("en", ["en"], [], Summary())
    pieces = ["2", "4+", "d6", "Fear", "Сила", "射撃", "は", " ", " ", ":", ",", ".", "(", ")", '"', "-", "/", "*"]
    for _ in range(1500):
        parts = ["".join(chance.choices(pieces, k=chance.randint(1, 3))) for _ in range(5)]
        parts[2] += chance.choice(["", "\n"])
        parts = [part.strip() if n % 2 else part for n, part in enumerate(parts)]
        text = "".join(bold(part) if n % 2 else part for n, part in enumerate(parts))
        source = writer.block((("en", text),))
        assert flatten(parsed(source)).split() == "".join(parts).split(), source


def test_imported_bold_is_kept_where_it_can_be():
    text = f"{bold('Fear:')} roll 2{bold('3')} or {bold('4+')}"
    source = TextWriter("en", ["en"], [], Summary()).block((("en", text),))
    assert flatten(parsed(source)) == "Fear: roll 23 or 4+" and {"Fear:", "4+"} <= set(emphasised(parsed(source)))
