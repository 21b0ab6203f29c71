"""What an xlsx cell shows under its number format."""

import random
from decimal import ROUND_HALF_UP, Decimal
from fractions import Fraction

import pytest
from army_files import Result, tag, xlsx

ACCOUNTING = r'_(* #,##0_);_(* \(#,##0\);_(* "-"??_);_(@_)'
NUMBERS = {
    "General": {4.0: "4", 0.1 + 0.2: "0.3", 1 / 3: "0.333333333", -2.5: "-2.5", 1e20: "1E+20", 5.5e-17: "5.5E-17"},
    "0": {0.5: "1", 1.5: "2", 2.5: "3", -2.5: "-3", -0.4: "0"},
    "0.00": {1.005: "1.01", 2.675: "2.68", 0: "0.00"},
    "#": {0: "", 12: "12"},
    "#.0#": {0.5: ".5", 1.257: "1.26"},
    "0.##": {4: "4", 4.5: "4.5"},
    "00-00": {7: "00-07", 12345: "123-45"},
    "#,##0": {999: "999", 1250: "1,250", -1234567.8: "-1,234,568"},
    '0.0,"k"': {1250: "1.3k"},
    "0.0%": {0.1255: "12.6%"},
    '0"%"': {25: "25%"},
    "0.00E+00": {1234.5: "1.23E+03", 0.05: "5.00E-02", 9999: "1.00E+04", 0: "0.00E+00"},
    "##0.0E+0": {12345: "12.3E+3", 0.5: "500.0E-3"},
    "# ?/?": {1.5: "1 1/2", 0.25: "1/4", 3: "3", 0: "0", 0.3: "2/7", 0.99: "1", -0.5: "-1/2"},
    "# ??/??": {0.3: "3/10", 3.14159: "3 14/99"},
    "# ?/2": {1.5: "1 1/2", 3: "3", 1.8: "2", 0.1: "0"},
    "# ?/8": {0.5: "4/8"},
    "# ??/100": {1.25: "1 25/100"},
    "?/6": {0.5: "3/6", 1: "6/6", 0: "0/6"},
    "?/?": {1.5: "3/2"},
    "0 ?/?": {0.5: "0 1/2"},
    r"#\ ?/4\"": {1.25: '1 1/4"', 6: '6"'},
    '0"/6"': {4: "4/6"},
    '"D6+"0': {2: "D6+2"},
    '"a;b"0': {1: "a;b1"},
    "0点": {3: "3点"},
    'General" cm"': {7.5: "7.5 cm", -1: "-1 cm"},
    "+General;-General;0": {1: "+1", -1: "-1", 0: "0"},
    "0;(0)": {-3: "(3)", 0: "0"},
    r"0;\-0;;@": {0: "", -1: "-1", "x": "x"},
    "0;;": {-1: "", 0: ""},
    ";;;": {5: "", "secret": ""},
    '0;-0;0;"<"@">"': {"a": "<a>"},
    '@"+"': {"3": "3+", 3: "3"},
    '0"+"': {"-": "-", 3: "3+"},
    "0;@": {-2: "-2"},
    ACCOUNTING: {7: "7", 0: "-", -1200: "(1,200)", "a": "a"},
    '[=7]"-";0"+"': {7: "-", 3: "3+", 0: "0+"},
    '[=0]"-";General': {0: "-", 2: "2", -1: "-1"},
    '[=0]"-"': {0: "-", 2.5: "2.5"},
    r'[>0]0\";"Melee"': {12: '12"', 0: "Melee"},
    '[>=7]"-";[<2]"2+";0"+"': {8: "-", 1: "2+", 4: "4+"},
    '[=1]0" model";0" models"': {1: "1 model", 5: "5 models"},
    '[<5]0"a";0"b"': {-1: "-1a", 5: "5b"},
    "[>0]+0;[<0]-0;0": {2: "+2", -2: "-2", 0: "0"},
    '[<>0]0.0;"no"': {-1: "-1.0", 0: "no"},
    "[Red]0;[Color10]-0": {1: "1", -1: "-1"},
    "[$-409]0.0": {1: "1.0"},
    "[$€-407]0": {5: "€5", -5: "-€5"},
    r"0\ [$₽-419]": {5: "5 ₽"},
    "[$¥-ja-JP]0": {5: "¥5"},
    9: {0.5: "50%"},
    11: {1200: "1.20E+03"},
    12: {2.75: "2 3/4"},
    37: {-1200: "(1,200)"},
    41: {0: "-"},
    49: {7: "7"},
}
MARCH_5 = 45356  # in 2024, a Tuesday


def shown(value, code, heading="Name", name="Levy", **more):
    """Import one cell. Returns what it prints, and the import."""
    result = Result(xlsx({"A": [[heading, "X", "Y"], [name, (value, 0), 1]]}, [code], **more))
    return result.stats(next(iter(result.units))).get("X", ""), result


@pytest.mark.parametrize("code", NUMBERS)
def test_a_cell_reads_as_its_format_shows_it(code):
    for value, expected in NUMBERS[code].items():
        text, result = shown(value, code)
        assert (value, text, result.codes) == (value, expected, [])


@pytest.mark.parametrize(
    ("code", "value", "expected"),
    [
        ("m-d", MARCH_5, "3-5"),
        ("d/m", MARCH_5, "5/3"),
        (r"dd\.mm\.yy", MARCH_5, "05.03.24"),
        ("ddd, mmmm d", MARCH_5, "Tue, March 5"),
        (16, MARCH_5, "5-Mar"),
        (14, MARCH_5, "2024-03-05"),
        (56, MARCH_5, "3月5日"),
        (57, MARCH_5, "R6.3.5"),
        (58, 43585, "平成31年4月30日"),
        ("[$-411]m/d(aaa)", MARCH_5, "3/5(火)"),
        ("[$-419]d mmm;@", MARCH_5, "5 мар"),
        ("[$-419]mmmm yyyy", MARCH_5, "Март 2024"),
        (r"[$-FC19]d mmmm yyyy \г\.", MARCH_5, "5 марта 2024 г."),
        ("[$-de-DE]d. mmmm", MARCH_5, "5. März"),
        ("yyyy-mm-dd", 59, "1900-02-28"),
        ("yyyy-mm-dd", 61, "1900-03-01"),
        ("h:mm", 121 / 1440, "2:01"),
        ("h:mm AM/PM", 0.5, "12:00 PM"),
        ("[h]:mm", 1.5, "36:00"),
        ("mm:ss.0", 61.25 / 86400, "01:01.3"),
        ("m/d h:mm", MARCH_5 + 0.75, "3/5 18:00"),
    ],
)
def test_a_date_reads_as_shown_and_is_doubted(code, value, expected):
    text, result = shown(value, code)
    assert (text, result.codes) == (expected, ["ambiguous"])
    assert f"prints as `{expected}`" in result.said


@pytest.mark.parametrize("flag", ["1", "true"])
def test_the_1904_date_system(flag):
    book = tag("workbookPr", date1904=flag)
    assert shown(MARCH_5 - 1462, "ddd yyyy-m-d", book=book)[0] == "Tue 2024-3-5"
    assert shown(0, "yyyy-m-d", book=book)[0] == "1904-1-1"
    assert shown(1.5, "[h]:mm", book=book)[0] == "36:00"
    iso = '<c t="d" s="1"><v>2024-03-05T00:00:00</v></c>'
    assert shown(iso, "m-d", book=book)[0] == shown(iso, "m-d")[0] == "3-5"


@pytest.mark.parametrize(
    ("heading", "name", "code", "value", "expected"),
    [
        ("Название", "Ратники", 14, MARCH_5, "05.03.2024"),
        ("Название", "Ратники", 16, MARCH_5, "05.мар"),
        ("Название", "Ратники", 3, 1500, "1 500"),
        ("Название", "Ратники", 5, 15, "15 ₽"),
        ("名前", "槍兵", 14, MARCH_5, "2024/3/5"),
        ("名前", "槍兵", 16, MARCH_5, "5-Mar"),
        ("名前", "槍兵", 38, -1500, "-1,500"),
        ("名前", "槍兵", 6, 1500, "¥1,500"),
    ],
)
def test_built_in_formats_follow_the_language(heading, name, code, value, expected):
    assert shown(value, code, heading, name)[0] == expected


@pytest.mark.parametrize(
    ("code", "value", "plain"),
    [
        ("[DBNum1]General", 3, "3"),
        ("[$-2000401]0", 3, "3"),
        ("ДД.ММ", 3.5, "3.5"),
        ("0 pts", 3, "3"),
        ('0"+', 3, "3"),
        ("0;0;0;0;0", 3, "3"),
        ('[>5]"a";[<2]"b"', 3, "3"),
        ("[>0]+0;-0", -3, "-3"),
        ("[>=0]0;0", -3, "-3"),
        ("0.0/0", 3, "3"),
        ("d-m", -3, "-3"),
        ("d-m", 1e9, "1000000000"),
        ("bbbb", 3, "3"),
        ("0" * 300, 3, "3"),
        (59, 3, "3"),
        (170, 3, "3"),
    ],
)
def test_a_format_that_cannot_be_applied_is_a_warning(code, value, plain):
    text, result = shown(value, code)
    assert (text, result.codes) == (plain, ["ambiguous"])
    assert "cell B2" in result.said
    assert "cannot apply" in result.said


def test_an_unnamed_currency_is_a_warning():
    text, result = shown(5, 7)
    assert text == "$5.00"
    assert "which currency" in result.said


def test_points_with_thousands_stay_a_number():
    assert Result(xlsx({"A": [["Name", "Points"], ["Titan", (1250, 0)]]}, [3])).units["titan"]["points"] == "1250"


def conditional(value, *formulas, **rule):
    rules = tag("cfRule", *(tag("formula", one) for one in formulas), dxfId=0, priority=1, **rule)
    styles = tag("dxfs", tag("dxf", tag("numFmt", numFmtId=300, formatCode='"-"')))
    return shown(value, '0"+"', sheet=tag("conditionalFormatting", rules, sqref="E1 B2:B9"), styles=styles)


def test_conditional_formatting_sets_the_number_format():
    for value, expected in ((7, "-"), (6, "6+")):
        text, result = conditional(value, "6", type="cellIs", operator="greaterThan")
        assert (text, result.codes, result.stats("levy")["Y"]) == (expected, [], "1")
    assert conditional(1, "0", "1", type="cellIs", operator="between")[0] == "-"
    text, result = conditional(7, "$C2=1", type="expression")
    assert text == "7+"
    assert "conditional formatting rule" in result.said


def test_a_sheet_may_hide_its_zeros():
    view = tag("sheetViews", tag("sheetView", showZeros=0))
    assert [shown(0, code, sheet=view)[0] for code in ("0", '0;-0;"nil"')] == ["", "nil"]


@pytest.mark.parametrize("seed", range(3))
def test_figures_keep_their_value(seed):
    chance = random.Random(seed)
    values = [Decimal(chance.randrange(-(10**7), 10**7)).scaleb(-chance.randrange(5)) for _ in range(100)]
    codes = ["#,##0.00", "0.0%", "# ??/16", "0.000E+00"]
    rows = [[f"u{n}", *((value, at) for at in range(4))] for n, value in enumerate(values)]
    result = Result(xlsx({"A": [["Name", *"abcd"], *rows]}, codes))
    for n, value in enumerate(values):
        fixed, percent, fraction, scientific = result.stats(f"u{n}").values()
        assert Decimal(fixed.replace(",", "")) == value.quantize(Decimal("0.01"), ROUND_HALF_UP)
        assert Decimal(percent[:-1]) == (value * 100).quantize(Decimal("0.1"), ROUND_HALF_UP)
        assert abs(sum(map(Fraction, fraction.lstrip("-").split())) - abs(Fraction(value))) <= Fraction(1, 32)
        assert Decimal(scientific) == value.quantize(Decimal(1).scaleb(value.adjusted() - 3), ROUND_HALF_UP)


@pytest.mark.parametrize("seed", range(3))
def test_no_code_stops_an_import(seed):
    chance = random.Random(seed)
    pieces = [*'00##??..,,%/;@ -"\\_*1ydmhsge', "E+", "General", "[>1]", "[<0]", "[h]", "[$-411]", "AM/PM", "aaa"]
    codes = ["".join(chance.choices(pieces, k=chance.randint(1, 7))) for _ in range(1500)]
    values = [0, 1, -1, 0.5, -1234.567, 60, 2957003.999999, 1e300, 1e-300, "text"]
    rows = [[f"u{n}", 1, (chance.choice(values), n)] for n in range(len(codes))]
    result = Result(xlsx({"A": [["Name", "M", "X"], *rows]}, codes))
    assert (len(result.units), set(result.codes)) == (len(codes), {"ambiguous"})
