import random

import pytest
from army_files import Result, ods, ods_row, tag, xlsx

PLAIN = 'Name,Points,Sv,Range,Code,Mod,Rules\nLevy,40,3+,6",007,-1,"Fear, Ward (2, 3)"\nEels,55,-,12",010,+1,Fear\n'
RUSSIAN = "Название;Очки;Дв\nКопейщики;40;4\nЁрш;60;5\n"
JAPANESE = "名前,ポイント,移動\n槍兵,40,4\nソード兵,60,5\n"


def test_cells_stay_as_typed():
    result = Result(PLAIN)
    assert result.stats("levy") == {"Sv": "3+", "Range": '6"', "Code": "007", "Mod": "-1"}
    assert result.texts("levy") == [("Fear", ""), ("Ward (2, 3)", "")]
    assert result.summary.readings[0].columns[:3] == [("Name", "name"), ("Points", "points"), ("Sv", "stat")]


@pytest.mark.parametrize(
    "data",
    [
        PLAIN.replace("\n", "\r\n").encode("utf-8-sig"),
        PLAIN.replace("\n", "\r"),
        *(PLAIN.encode(encoding) for encoding in ("utf-16", "utf-16-le", "utf-16-be")),
        *(PLAIN.replace(",", sep).replace(sep + " ", ", ") for sep in ";\t|"),
        "sep=;\n" + PLAIN.replace(",", ";").replace("; ", ", "),
        "My army\n\nExported:,2024-01-02\n" + PLAIN.replace("\nEels", "\n,,,\n\nEels") + "Total,95\n",
        "Unit,,Stats,,,,\n" + PLAIN.replace("Rules\n", "Rules\n,pts,,in,,,\n"),
        PLAIN.replace("Name,Points", " NAME , points").replace("\n", ",\n").replace(",40,", ",40.0,"),
        f"```csv\n{PLAIN}```\n",
    ],
)
def test_however_it_is_saved_a_table_gives_the_same_game(data):
    result = Result(data)
    assert (result.files, result.codes) == (Result(PLAIN).files, [])


@pytest.mark.parametrize(
    ("text", "encoding", "language"),
    [
        *((RUSSIAN, encoding, "ru") for encoding in ("cp1251", "koi8_r", "cp866", "utf-16-le")),
        *((JAPANESE, encoding, "ja") for encoding in ("cp932", "euc_jp", "utf-16")),
        ("Name,Range\nÉlite Jäger,6”\n", "cp1252", "en"),
    ],
)
def test_encoding_and_language_are_found(text, encoding, language):
    result = Result(text.encode(encoding))
    assert result.files == Result(text).files
    assert result.game["game"]["languages"] == [language]


@pytest.mark.parametrize(
    ("name", "encoding", "code", "language"),
    [("Орк", "Windows-1251", "ambiguous", "ru"), ("騎士", "Shift-JIS", "encoding", "ja")],
)
def test_one_word_is_too_little_to_tell_the_encoding_by(name, encoding, code, language):
    text = f"Name,Points\n{name},5\n"
    guessed, told = Result(text.encode(encoding)), Result(text.encode(encoding), encoding=encoding)
    assert guessed.codes == [code]
    assert encoding in guessed.said
    assert "--encoding" in guessed.said
    assert (told.files, told.codes) == (Result(text).files, [])
    assert told.game["game"]["languages"] == [language]


@pytest.mark.parametrize("seed", range(4))
def test_utf8_with_a_lost_byte_is_never_taken_for_a_legacy_encoding_in_silence(seed):
    chance = random.Random(seed)
    for text in (RUSSIAN, JAPANESE, "Name,Points\nрукопашной,5\n", "Name,Points\n射撃,5\n"):
        data = bytearray(text.encode())
        del data[chance.choice([at for at, byte in enumerate(data) if byte > 127])]
        result = Result(bytes(data))
        assert result.codes in (["encoding"], ["ambiguous"])
        assert "--encoding" in result.said


def test_language_columns_fill_languages():
    result = Result("name_en,Name (RU),text_en,text_ru,text_ja\nFear,Страх,Foes test.,Враг проверяет.,敵は判定する。\n")
    assert result.game["game"]["languages"] == ["en", "ru", "ja"]
    assert result.rules["fear"]["name"] == {"en": "Fear", "ru": "Страх"}
    assert result.rules["fear"]["text"]["ja"] == "敵は判定する。"
    assert not result.units


def test_columns_can_be_mapped():
    result = Result(
        "key,who,price tag,x,Имя\n01,Levy,4,a,Ратник\n01,Chief,,b,Вождь\n",
        columns={"key": "unit", "WHO": "name", "3": "points", "D": "skip", "Имя": "name_ru"},
    )
    assert list(result.units) == ["levy"]
    assert (result.units["levy"]["name"], result.units["levy"]["points"]) == ({"en": "Levy", "ru": "Ратник"}, "4")
    assert "did you mean `Points`" in Result(PLAIN, columns={"Pionts": "stat"}).said
    assert list(Result("Name,Text\nLevy,Poor.\n", holds="units").units) == ["levy"]


def test_a_unit_may_have_several_rows_and_groups_may_be_rows():
    result = Result("Unit,Model,Qty,M,W\nCore\nLevies,Levy,9,4,1\n,Chief,1,4,2\nRare\nEels,Eel,3,6,1\n")
    assert [line[:2] for line in result.lines("levies")] == [("Levy", "9"), ("Chief", "1")]
    assert [unit["group"] for unit in result.units.values()] == ["Core", "Rare"]


def test_quotes_count_only_round_a_whole_cell():
    result = Result('Name,M,Notes\n"Iron" Meg,6","two\nlines, ""quoted"""\n')
    assert result.units["iron_meg"]["name"] == '"Iron" Meg'
    assert result.units["iron_meg"]["text"] == 'two\\\nlines, "quoted"'


@pytest.mark.parametrize(
    ("data", "code", "words"),
    [
        ("Name,Rules,M\nLevy,Fear,4\nEels,Fear,Ward,5\n", "bad-table", "4 cells for 3 headings"),
        ("Levy,4,3\nEels,5,2\n", "bad-table", "no row of headings"),
        ("Name,M\n", "nothing-to-import", "no rows"),
        ("Name,M,M\nLevy,4,5\n", "ambiguous", "two columns"),
        ("Who,M\nLevy,4\n", "ambiguous", "taken from `Who`"),
        ("Name,M\nLevy,4\n,5\n", "ambiguous", "no name"),
        ("Name,M\nLevy,#DIV/0!\n", "ambiguous", "formula"),
        (xlsx({"A": [["Name", "Size"], ["Levy", (45356, 0)]]}, ["d-mmm"]), "ambiguous", "holds a date"),
    ],
)
def test_what_is_ambiguous_is_explained(data, code, words):
    result = Result(data)
    assert result.codes == [code]
    assert words in result.said


def test_a_table_may_have_no_headings():
    assert Result("Levy,4\nEels,5\n", header_row=0, columns={"A": "name", "B": "points"}).units["eels"]["points"] == "5"


def test_xlsx_cells_read_as_the_sheet_shows_them():
    formats = ["000", "+0;-0;0", '0"+"', '0\\"', "0%", "# ?/?", "0.00"]
    row = [
        '<c t="s"><v>0</v></c>',
        (7, 0),
        (1, 1),
        (-1, 1),
        (3, 2),
        (6, 3),
        (0.25, 4),
        (1.5, 5),
        (1.1, 6),
        4.0,
        0.1 + 0.2,
    ]
    strings = "<si><r><t>槍</t></r><r><t>兵</t></r><rPh><t>ソウヘイ</t></rPh></si>"
    result = Result(xlsx({"A": [["Name", *"abcdefghij"], row]}, formats, strings))
    assert list(result.stats("槍兵").values()) == ["007", "+1", "-1", "3+", '6"', "25%", "1 1/2", "1.10", "4", "0.3"]


def test_the_sheets_of_a_workbook_are_joined():
    units = [["Name", "M", "Weapons", "Rules"], ["Levy", 4, "2x Sling", "fear"]]
    weapons, rules = [["Weapon", "Range"], ["Sling", 12]], [["Rule", "Effect"], ["Fear", "Foes test."]]
    result = Result(xlsx({"Notes": [["Read me"], ["Made in May"]], "Units": units, "Arms": weapons, "Rules": rules}))
    assert list(result.units) == ["levy"]
    assert result.lines("levy")[1] == ("Sling", "2", {"Range": "12"})
    assert result.texts("levy") == [("Fear", "Foes test.")]
    assert "`Notes` was passed over" in result.said


def test_ods_repeats_spans_and_comments():
    twice = tag("table-cell", tag("annotation", tag("p", "check")), tag("p", "007"), **{"number-columns-repeated": 2})
    filler = tag("table-cell", **{"number-columns-repeated": 16000})
    rows = (
        ods_row("Name", "A", "B"),
        ods_row("Fen<s/><span>levy</span> men", twice, filler),
        ods_row(filler, repeated=10**6),
    )
    assert Result(ods(*rows)).stats("fen_levy_men") == {"A": "007", "B": "007"}
