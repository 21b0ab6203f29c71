"""Rows whose cells may stand under the wrong headings are warned of, and sound rows are not."""

import random
from pathlib import Path

import pytest
from army_files import Result, xlsx

HEAD = "Name,M,Sv,Points\nArchers,4,5+,10\n"
NOTED = "Name,M,Sv,Points,Rules,Notes\nArchers,4,5+,10,Volley,Raised in the fens.\n"


def test_a_short_row_names_its_line_and_the_cell():
    result = Result((Path(__file__).parent / "cases/short_row.csv").read_bytes())
    (found,) = result.summary.diagnostics
    assert (found.severity, found.place.line) == ("warning", 3)
    assert "3 cells for 4 headings; `12` was read as `Sv`, but may be `Points`" in found.message


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (HEAD + "Spears,4\n", "may be `Points`"),
        (HEAD + "Spears,4,5+ 12\n", "3 cells"),
        ((HEAD + "Spears,4+,12\n").replace(",", "\t"), "3 cells"),
        ((HEAD + "Spears,4+,12\n").replace("\n", ",\n"), "may be `Points`"),
        ("Name,M,Sv,Points\nSpears,4+,12\n", "may be `Points`"),
        ("|Name|M|Sv|Points|\n|---|---|---|---|\n|Archers|4|5+|10|\n|Spears|4+|12|\n", "may be `Points`"),
        (NOTED + "Spears,4+,12\n", "may be `Points`"),
        (NOTED + "Spears,4,4+,Wall\n", "may be `Rules`"),
        (NOTED + "Spears,4,4+,12,Raised in the hills.\n", "may be `Notes`"),
        (NOTED + "Spears,4,5,4+,12,,\n", "7 cells for 6 headings"),
        (HEAD + "Spears,4+,12,\n", "too far left"),
        (xlsx({"A": [["Name", "M", "Sv", "Points"], ["Archers", 4, "5+", 10], ["Spears", "4+", 12]]}), "too far left"),
        (NOTED + "Riders,8,4+,20,Fast,\nSpears,4,5,4+,12,Wall\n", "too far right"),
        (HEAD + "Riders,8,4+,20\nSpears;4;4+;12\n", "separated by semicolons"),
        ("Name,Sv,Points\nArchers,4,5+,10\nSpears,4,4+,12\n", "a heading may be missing"),
        ('Name,Range,Points\nSling,6,1\nBow,"24,2\nDart,8",1\n', "several rows were read as one"),
    ],
    ids=lambda value: value[-20:] if isinstance(value, str) else "xlsx",
)
def test_cells_that_may_have_slipped_are_a_warning(data, words):
    result = Result(data)
    assert result.codes == ["ambiguous"]
    assert words in result.said


@pytest.mark.parametrize(
    "data",
    [
        HEAD + "Spears,4,4+\n",
        HEAD + "Spears,,4+,12\n",
        HEAD + "Spears,4,4+,12,,\n",
        HEAD + "Ogre,2D6,-,free\n",
        HEAD + "Total,10\n",
        HEAD.replace("Points", "Points,,") + "Spears,4,4+,12\n",
        NOTED + "Spears,4,4+,12\n",
        NOTED + "Spears,4,4+,12,Wall\n",
        "Name,M,Sv,Notes\nArchers,4,5+\nSpears,4,4+\n",
        "Name,M,Sv\nCore\nArchers,4,5+\nRare\nSpears,4,4+\n",
        "Name,Text,Page\nFear,Foes test.,12\nFly,Moves over all\n",
        'Name,Text\nFear,"Foes test.\nThen, they flee."\n',
    ],
)
def test_rows_that_cannot_have_slipped_pass(data):
    assert Result(data).codes == []


@pytest.mark.parametrize("seed", range(20))
def test_a_lost_cell_before_a_figure_is_never_silent(seed):
    chance = random.Random(seed)
    kinds = chance.choices(["{}", "{}+", '{}"', "D{}"], k=chance.randint(2, 7))
    rows = [[f"u{n}", *(kind.format(chance.randint(1, 12)) for kind in kinds)] for n in range(chance.randint(2, 6))]
    damaged = chance.randrange(len(rows))
    del rows[damaged][chance.randint(1, len(kinds) - 1)]
    result = Result("\n".join(map(",".join, [["Name", *"ABCDEFG"[: len(kinds)]], *rows])))
    assert [found.place.line for found in result.summary.diagnostics] == [damaged + 2]


def test_many_short_rows_are_listed_together():
    result = Result(HEAD + "".join(f"u{n},4+,12\n" for n in range(13)))
    assert len(result.codes) == 10
    assert "look at rows 13, 14" in result.said
