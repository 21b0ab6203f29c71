"""Dice, signs and headings print as what they are."""

import html
import itertools
import operator
import random
import re
from collections import Counter
from fractions import Fraction

import pytest
from core_support import answer, findings, refusal, verdicts
from test_core_random_dice import number, written

from refgen import ask
from refgen.analysis import prepare
from refgen.diagnostics import Quote
from refgen.engine import Question, Term, chances, formula
from refgen.expressions import Dice, parse
from refgen.pipeline.checking import sound_program


@pytest.fixture
def sheet(refgen, write_game, tmp_path):
    """The words on a game's sheet, with `|` between the cells of its tables."""

    def print_sheet(yaml, language="en"):
        run = refgen("build", write_game(yaml), "-o", tmp_path / "out", "--only", "sheet", "--to", "html")
        assert run.status == 0, run.text
        page = (tmp_path / "out/game" / language / "sheet.html").read_text(encoding="utf-8").partition("<body")[2]
        return html.unescape(re.sub("<[^>]*>|\u2060", "", re.sub("</t[dh]>", "|", page))).replace("\xa0", " ")

    return print_sheet


INJURY = "values: {roll: {is: %s}, injury: {choices: [dead, fine], by: roll, table: {%s}}}"


@pytest.mark.parametrize("die", ["d66", "D66", "д66", "1к66"])
def test_d66_is_tens_and_units(write_game, die):
    game = write_game(INJURY % (die, "11..16: dead, else: fine"))
    assert answer(game, "chance(injury == dead)") == "1/6"
    assert answer(game, "roll") == {f"{tens}{units}": "1/36" for tens in range(1, 7) for units in range(1, 7)}


def test_d666_and_several_d66(write_game):
    game = write_game("values: {x: {is: 0}}")
    assert len(answer(game, "d666")) == 216
    assert [answer(game, f"mean({dice})") for dice in ("d666", "2d66", "d65")] == ["777/2", "77", "33"]
    assert answer(game, "chance(2d66kh1 <= 16)") == "1/36"


def test_a_d66_is_rolled_as_two_faces_or_as_their_number(write_game):
    game = write_game("values: {roll: {is: d66}, both: {is: d66 + d6}, either: {is: d66 if false else d6}}")
    assert [answer(game, "roll", {"roll": faces}) for faces in ([3, 5], [35], 35)] == ["35"] * 3
    assert [answer(game, "both", {"both": faces}) for faces in ([3, 5, 2], [35, 2])] == ["37"] * 2
    assert answer(game, "either", {"either": [3, 5, 2]}) == "2"
    assert {refusal(game, "roll", {"roll": faces}).code for faces in (17, [17], [3, 7], [3], [70])} == {
        "impossible-roll"
    }


def test_a_d66_table_needs_only_the_totals_that_exist(write_game):
    rows = ", ".join(f"{tens}1..{tens}6: fine" for tens in range(1, 7))
    assert verdicts(write_game(INJURY % ("d66", rows))) == []
    by_stat = f"values: {{x: {{by: [d66, unit.T], table: {{{rows.replace('fine', '{1..4: 1}')}}}}}}}"
    assert verdicts(write_game(by_stat)) == []
    (found,) = findings(write_game(INJURY % ("d66", rows.replace("21..", "22.."))))
    assert found.message.endswith("has no row for 21")


@pytest.mark.parametrize(
    ("expression", "printed"),
    [
        ("roll + roll", "2×d6"),
        ("roll + 1 + 2 * roll", "3×d6+1"),
        ("roll + raised", "2×d6+1"),
        ("raised + raised", "2×(d6+1)"),
        ("roll + d6", "d6+d6"),
        ("roll + other", "d6+d6"),
        ("d3 - roll - roll", "d3−2×d6"),
        ("cells[1] + cells[1]", "2×d8"),
        ("max(roll, 7 - roll)", "the higher of the roll and 7 − the roll (rolling d6 once)"),
        ("roll * roll + other * other", "roll 1 × roll 1 + roll 2 × roll 2 (roll 1: d6, roll 2: d6)"),
        ("repeat(2, roll)", "2d6"),
        ("repeat(2, d6 + 1)", "2d6+2"),
        ("repeat(d3, d6)", "d6 rolled d3 times"),
    ],
)
def test_one_die_never_reads_as_two_nor_two_as_one(sheet, expression, printed):
    values = "{roll: {is: d6}, other: {is: d6}, raised: {is: roll + 1}, cells: {by: '1', table: {1: d8}}}"
    assert f"Take {printed} hits" in sheet(
        f"values: {values}\nrules: {{r: {{name: R, text: 'Take {{{expression}}} hits'}}}}"
    )


SIGNS = {"+": operator.add, "-": operator.sub, "*": operator.mul, "max": max, ">=": operator.ge, "==": operator.eq}
SIGNS |= {"and": operator.and_, "or": operator.or_, "if": lambda test, then, otherwise: then if test else otherwise}


def as_read(term, letters):
    """The odds of a formula as a player reads it: each die that is written is a die of its own."""
    found = Counter()
    if isinstance(term, Dice):
        for faces in itertools.product(term.faces, repeat=term.count):
            found[sum(faces)] += Fraction(1, len(term.faces) ** term.count)
    elif not isinstance(term, Term):
        found[term] = 1
    elif term.op == "roll":
        found[letters[term]] = 1
    elif term.op == "again":
        dice, *rerolled = term.parts
        for face, chance in as_read(dice, letters).items():
            after = as_read(dice if face in rerolled else face, letters)
            found.update({result: chance * share for result, share in after.items()})
    elif term.op == "where":
        body, *meanings = term.parts
        rolls = {Term("roll", (number,)): one for number, one in enumerate(meanings, 1)}
        unknown = rolls.keys() - letters.keys()
        first = next(roll for roll in unknown if unknown.isdisjoint(parts_of(rolls[roll])))
        for outcome, chance in as_read(rolls[first], letters).items():
            after = as_read(term if len(unknown) > 1 else body, letters | {first: outcome})
            found.update({result: chance * share for result, share in after.items()})
    elif term.op == "repeat":
        for times, chance in as_read(term.parts[0], letters).items():
            total = 0
            for _ in range(times):
                total = Term("+", (total, term.parts[1]))
            found.update({result: chance * share for result, share in as_read(total, letters).items()})
    else:
        work = operator.neg if len(term.parts) == 1 else SIGNS[term.op]
        for way in itertools.product(*(as_read(part, letters).items() for part in term.parts)):
            chance = Fraction(1)
            for _, share in way:
                chance *= share
            found[work(*(outcome for outcome, _ in way))] += chance
    return found


def parts_of(term):
    return [term, *(inner for part in term.parts for inner in parts_of(part))] if isinstance(term, Term) else [term]


@pytest.mark.parametrize("seed", range(60))
def test_a_printed_formula_has_the_odds_of_its_expression(write_game, seed):
    rng = random.Random(seed)
    values = {"a": "d3", "b": f"a + {written(number(rng, ['a'], 1))}"}
    expression = f"{written(number(rng, ['a', 'b'], 2))} {rng.choice('+-')} {written(number(rng, ['a', 'b'], 2))}"
    program = sound_program(write_game(f"values: { ({id_: {'is': text} for id_, text in values.items()}) }"))
    tree = prepare(program, parse(Quote.of(expression)))[0]
    assert as_read(formula(Question(program), tree), {}) == chances(Question(program).answer(tree)), expression


@pytest.mark.parametrize(
    ("words", "rows", "heads"),
    [
        ("{0: '1:2', 1: '1:1', 2: '2:1', 3: '3:1'}", "0: 1, 1: 2, 2: 3, 3: 4", "1:2|1:1|2:1|3:1|"),
        ("{0: '1:2', 1: '1:1', 2: '2:1', 3: '3:1'}", "0..1: 1, 2..: 2", "1:2–1:1|2:1 or more|"),
        ("{0: none, 2..: many}", "0: 1, 1: 2, 2..: 3", "none|1|many|"),
        ("{0..1: few, 2..: many}", "0: 1, 1: 2, 2..3: 3", "few (0)|few (1)|many|"),
    ],
)
def test_headings_take_the_words_of_their_fact(sheet, words, rows, heads):
    assert heads in sheet(f"""
        facts: {{odds: {{name: Odds, type: number, min: 0, max: 3, default: 0, words: {words}}}}}
        values: {{crt: {{name: CRT, by: [d6, odds], table: {{1..6: {{{rows}}}}}}}}}
        documents: {{sheet: {{kind: sheet, blocks: [{{table: crt}}]}}}}
    """)


COVER = """
game: {format: 1, name: G, languages: [%s]}
facts: {cover: {name: Cover, type: yes_no, default: false}}
values: {save: %s, shift: {name: Shift, is: 0}}
rules: {r: {name: Cover, text: Add %s to the saving roll., effects: [{changes: %s, add: -1, when: cover}]}}
documents: {sheet: {kind: sheet, blocks: [{rule: r}, {modifiers: %s}]}}
"""


@pytest.mark.parametrize(
    ("save", "changed", "says", "is_target"),
    [
        ("{is: 4, show: target}", "save", "+1", True),
        ("{is: 4+}", "save", "+1", True),
        ("{is: 4+}", "save", "-1", True),
        ("{is: 'max(2, 4 + shift)', show: target}", "shift", "+1", True),
        ("{is: 4 - shift, show: target}", "shift", "+1", False),
        ("{is: 4}", "save", "+1", False),
    ],
)
def test_a_plus_to_the_roll_is_a_minus_to_the_number_needed(write_game, sheet, save, changed, says, is_target):
    game = COVER % ("en", save, says, changed, changed)
    assert verdicts(write_game(game)) == [("warning", "text-number")] * (not is_target)
    assert ("To the number needed|" in sheet(game)) == is_target


def test_another_figure_is_still_a_warning_for_a_number_needed(write_game):
    assert verdicts(write_game(COVER % ("en", "{is: 4+}", "+2", "save", "save"))) == [("warning", "text-number")]


def test_ask_writes_a_roll_once(write_game):
    assert ask(write_game("values: {roll: {is: d6}}"), "roll + roll").text == "2×d6"
