"""What can be seen of a workbook is what is imported."""

from pathlib import Path

import pytest
from army_files import Result, ods, ods_row, tag, xlsx

CASES = Path(__file__).parent / "cases"
TABLE = [["Name", "A", "B", "C"], ["Levy", 1, 2, 3], ["Eels", 4, 5, 6], ["Toads", 7, 8, 9]]
ODS_ROWS = [ods_row(*map(str, row)) for row in TABLE]


def cols(**attributes):
    return tag("cols", tag("col", **attributes))


def merged(*areas):
    return tag("mergeCells", *(tag("mergeCell", ref=area) for area in areas))


def ods_column(repeated=1, **attributes):
    return tag("table-column", **{"number-columns-repeated": repeated}, **attributes)


def test_a_workbook_of_custom_formats(refgen, tmp_path):
    result = Result((CASES / "formats.xlsx").read_bytes())
    assert [result.stats(unit) for unit in result.units] == [
        {"Sv": "3+", "A": "2", "Ld": "7", "M": "1 1/2", "Rng": '12"'},
        {"Sv": "4+", "A": "-", "Ward": "4", "Ld": "-", "M": "4 1/2", "Rng": "Melee"},
        {"Sv": "-", "A": "5", "Ld": "8", "M": "3", "Rng": '24"'},
    ]
    report = refgen("import", CASES / "formats.xlsx", "-o", tmp_path / "game", "--format", "json").json
    assert (report["left_out"], report["diagnostics"]) == ({"hidden columns": 1}, [])


def test_a_workbook_with_dates_from_1904():
    assert Result((CASES / "dates_1904.xlsx").read_bytes()).stats("knights") == {"Size": "3-5"}


@pytest.mark.parametrize(
    "data",
    [
        xlsx({"A": TABLE}, sheet=cols(min=2, max=3, hidden=1)),
        xlsx({"A": TABLE}, sheet=cols(min=2, max=3, hidden="true", outlineLevel=1, width=9)),
        xlsx({"A": TABLE}, sheet=cols(min=2, max=3, width="0.0")),
        xlsx({"A": TABLE}, sheet=tag("sheetFormatPr", defaultColWidth=0) + cols(min=1, width=9) + cols(min=4, width=9)),
        ods(ods_column(), ods_column(2, visibility="collapse"), ods_column(16000), *ODS_ROWS),
        ods(ods_column(), tag("table-column-group", ods_column(2), display="false"), *ODS_ROWS),
        ods(
            tag("table-header-columns", ods_column()),
            ods_column(2, **{"style-name": "co2"}),
            *ODS_ROWS,
            styles=tag("style", tag("table-column-properties", **{"column-width": "0cm"}), name="co2"),
        ),
    ],
    ids=lambda _: "",
)
def test_hidden_columns_are_left_out_and_counted(data):
    result = Result(data)
    assert (result.stats("levy"), result.codes) == ({"C": "3"}, [])
    assert +result.summary.left_out == {"hidden columns": 2}


@pytest.mark.parametrize(
    "data",
    [
        xlsx({"A": TABLE}, rows={3: {"hidden": 1}}),
        xlsx({"A": TABLE}, rows={3: {"hidden": "true", "outlineLevel": 1}, 4: {"collapsed": 1, "hidden": 0}}),
        xlsx({"A": TABLE}, rows={3: {"ht": 0, "customHeight": 1}}),
        ods(*ODS_ROWS[:2], ods_row("Eels", "4", visibility="filter"), ODS_ROWS[3]),
        ods(*ODS_ROWS[:2], tag("table-row-group", ODS_ROWS[2], display="false"), ODS_ROWS[3]),
        ods(*ODS_ROWS[:2], ods_row("Eels", visibility="collapse"), ODS_ROWS[3], ods_row("", visibility="collapse")),
    ],
    ids=lambda _: "",
)
def test_hidden_rows_are_left_out_and_counted(data):
    result = Result(data)
    assert (list(result.units), result.codes) == (["levy", "toads"], [])
    assert +result.summary.left_out == {"hidden rows": 1}


def test_what_is_not_imported_is_not_doubted():
    error = '<c t="e"><v>#REF!</v></c>'
    table = [["Name", "M", "Old"], ["Levy", 4, error], ["Eels", error]]
    sheets = {"Units": table, "Sums": [["Name", "M"], ["Sum", error]]}
    result = Result(xlsx(sheets, sheet=cols(min=3, max=16384, hidden=1), rows={3: {"hidden": 1}}, hidden=["Sums"]))
    assert (list(result.units), result.codes) == (["levy"], ["ambiguous"])
    assert "`Sums` was passed over: it is hidden" in result.said


def test_a_hidden_sheet_is_never_imported_in_silence():
    data = xlsx({"Empty": [], "Old": TABLE}, hidden=["Old"])
    assert "`Old` is hidden, but was imported" in Result(data).said
    assert Result(data, sheet="Old").codes == []


def test_a_filter_that_hides_every_row_is_named():
    result = Result(xlsx({"A": TABLE}, rows={number: {"hidden": 1} for number in (2, 3, 4)}))
    assert result.codes == ["nothing-to-import"]
    assert "clear the filter" in result.said


def test_a_merged_cell_shows_its_first_value_wherever_it_can_be_seen():
    covered = Result(xlsx({"A": TABLE}, sheet=merged("B2:C3")))
    assert [covered.stats(unit) for unit in ("levy", "eels")] == [{"A": "1", "C": "3"}, {"A": "1", "C": "6"}]
    cut = Result(xlsx({"A": TABLE}, sheet=merged("B2:C3") + cols(min=2, hidden=1), rows={2: {"hidden": 1}}))
    assert cut.stats("eels") == {"B": "1", "C": "6"}
    tall = tag("table-cell", tag("p", "1"), **{"number-rows-spanned": 2})
    rows = ods_row("Levy", tall, "2", visibility="collapse"), ods_row("Eels", "<covered-table-cell/>", "5")
    assert Result(ods(ODS_ROWS[0], *rows)).stats("eels") == {"A": "1", "B": "5"}


def test_an_ods_value_that_shows_nothing_is_blank():
    zero = {"value-type": "float", "value": 0}
    row = ods_row("Levy", tag("table-cell", "<p/>", **zero), tag("table-cell", tag("p", "0"), **zero), "3")
    assert Result(ods(ODS_ROWS[0], row)).stats("levy") == {"B": "0", "C": "3"}
    setting = tag("config-item-map-entry", tag("config-item", "false", name="ShowZeroValues"))
    assert Result(ods(ODS_ROWS[0], row, settings=setting)).stats("levy") == {"C": "3"}


@pytest.mark.parametrize(
    ("cell", "words"),
    [
        (tag("table-cell", **{"value-type": "percentage", "value": 0.5}), "without the text that it shows"),
        (tag("table-cell", **{"value-type": "date", "date-value": "2024-03-05"}), "prints as `2024-03-05`"),
        (tag("table-cell", tag("p", "02:01"), **{"value-type": "time"}), "holds a time"),
        (tag("table-cell", formula="of:=1+1"), "without its result"),
    ],
)
def test_doubtful_ods_cells(cell, words):
    assert words in Result(ods(ODS_ROWS[0], ods_row("Levy", "1", cell))).said


def test_formulas_that_were_never_worked_out_are_doubted():
    sheets = {"A": [["Name", "M"], ["Levy", "<c><f>2*2</f><v>0</v></c>"]]}
    assert "without its result" in Result(xlsx(sheets, book=tag("calcPr", fullCalcOnLoad=1))).said
    assert Result(xlsx(sheets)).codes == []


def test_overlapping_merged_cells_are_bounded():
    rows = [["Name", "M"], *([f"u{n}", n] for n in range(2000))]
    result = Result(xlsx({"A": rows}, sheet=merged(*["D1:E2000"] * 1000)))
    assert result.codes == ["limit"]
