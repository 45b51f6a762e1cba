import datetime
import zipfile
from decimal import Decimal

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from exactquiz import limits
from exactquiz.course.tables.spreadsheet import csv_text, read_table, table_bytes, tidy, unguarded
from kit import refusal

ROWS = [["Id", "Name"], ["00123", "Sample, Zoë"], [], ["00124", 'Bo "B"\nDummy']]
FORMULAS = ["=1+1", "+1", "-1", "@A1", "\t=1", "\r=1", " =1", "'=1"]


def write_table(path, rows):
    path.write_bytes(table_bytes(path, rows))


def read(here, content, name="table.csv"):
    (here / name).write_bytes(content)
    return read_table(here / name).rows


@pytest.mark.parametrize("separator", ",;\t")
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_usual_separators_encodings_and_line_ends(here, separator, encoding, line_end):
    text = f'Id{separator}Name|00123{separator}"Sample, Zoë"||00124{separator}"Bo ""B""\nDummy"|'
    assert read(here, text.replace("|", line_end).encode(encoding), "table.xls") == ROWS


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("sep=;\r\na;b,c,d\r\n", [["a", "b,c,d"]]),
        ("id;name\n1;Sample, Ann\n2;Dummy, Bo", [["id", "name"], ["1", "Sample, Ann"], ["2", "Dummy, Bo"]]),
        ("a;b\n1,5;2,5\n", [["a", "b"], ["1,5", "2,5"]]),
        ("Term 1, 2027\nid\tname\n1\tAnn\n", [["Term 1, 2027"], ["id", "name"], ["1", "Ann"]]),
        ('id, name\n1, "Sample, Ann"\n', [["id", "name"], ["1", "Sample, Ann"]]),
        ("id\n1\n", [["id"], ["1"]]),
        ("answer,mark\n|x| + |y|,1\n|z|,0\n", [["answer", "mark"], ["|x| + |y|", "1"], ["|z|", "0"]]),
        ("", []),
    ],
)
def test_the_separator_is_found(here, text, rows):
    assert read(here, text.encode()) == rows


@pytest.mark.parametrize(
    "cell", ["x = −0.5", "√2/2", "É", "样本", "Ünal Şâmple ✅", "coding: cp1252 é", "#@!~" * 300 + "é"]
)
def test_valid_utf8_is_never_taken_for_another_encoding(here, cell):
    assert read(here, f"a,b\n1,{cell}\n".encode())[1] == ["1", cell]


def test_one_accent_far_into_a_large_file(here):
    assert read(here, ("1,Ann\n" * 20_000 + "2,Zoë\n").encode("cp1252"))[-1] == ["2", "Zoë"]


@pytest.mark.parametrize("text", ['a,b\n1,"Ann\n2,Bo\n', 'a,b\n1,"Ann\n2,"Bo"\n3,Cy\n', 'a,b\n1,"Ann'])
def test_an_open_quote_cannot_swallow_rows(here, text):
    assert "line 2: A cell that starts here" in refusal(read, here, text.encode())


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"\xd0\xcf\x11\xe0\xa1\xb1", "an old Excel workbook"),
        (b"%PDF-1.7", "a PDF"),
        (b"<html><table>", "a web page"),
        (b"PK\x03\x04cut short", "a damaged workbook"),
        (b"a\0,\0b\0", "not text in UTF-8, UTF-16 or Windows-1252"),
        (b"\x81\x8d\xff", "not text in UTF-8, UTF-16 or Windows-1252"),
    ],
)
def test_other_files_are_named(here, content, message):
    assert f"table.csv: This is {message}" in refusal(read, here, content)


@pytest.mark.parametrize(
    ("entry", "message"),
    [("mimetype", "OpenDocument"), ("Index/Document.iwa", "Numbers"), ("word/document.xml", "another kind")],
)
def test_other_zipped_documents_are_named(here, entry, message):
    with zipfile.ZipFile(here / "table", "w") as archive:
        archive.writestr(entry, "application/vnd.oasis.opendocument.spreadsheet")
    assert message in refusal(read_table, here / "table")


def test_workbook_cells_read_as_they_show(here):
    cases = [
        (123, "00000", "00123"),
        (123456, "00000", "123456"),
        (1234, '"S"000-000', "S001-234"),
        (123.0, "General", "123"),
        (123, "0.00", "123"),
        (123456789012, "General", "123456789012"),
        (12345678901234567, "General", "1.23457E+16"),
        (0.1 + 0.2, "General", "0.3"),
        (0.5, "0%", "50%"),
        ("00123", "@", "00123"),
        (True, "General", "TRUE"),
        (datetime.date(2027, 1, 2), "yyyy-mm-dd", "2027-01-02"),
    ]
    book = openpyxl.Workbook()
    for column, (value, number_format, _) in enumerate(cases, 1):
        book.active.cell(3, column, value).number_format = number_format
    book.save(here / "table.xlsx")
    assert read_table(here / "table.xlsx").rows == [[""] * len(cases)] * 2 + [[shown for *_, shown in cases]]


def test_the_first_visible_sheet_with_a_table_is_read(here):
    book = openpyxl.Workbook()
    book.active.append(["A cover"])
    for title in ("Hidden", "A", "B"):
        sheet = book.create_sheet(title)
        sheet.append(["id", "group"])
        sheet.append([1, title])
    book["Hidden"].sheet_state = "hidden"
    book.create_sheet("Empty")
    book.save(here / "table.xlsx")
    table = read_table(here / "table.xlsx")
    assert (table.rows[1], table.other_sheets) == (["1", "A"], ("Sheet", "B"))


def test_limits(here, monkeypatch):
    assert "over the limit of 2,000,000 lines" in refusal(read, here, b"\n" * 2_000_001)
    monkeypatch.setattr(limits, "TABLE_BYTES", 30_000)
    assert "over the limit of 30,000 bytes" in refusal(read, here, b"a,b\n" * 10_000)
    write_table(here / "packed.xlsx", [["a" * 30_000]])
    assert "Unpacked, the workbook is over the limit" in refusal(read_table, here / "packed.xlsx")
    book = openpyxl.Workbook()
    book.active["XFD1000"] = "far off"
    book.save(here / "sparse.xlsx")
    assert "Unpacked, the workbook is over the limit" in refusal(read_table, here / "sparse.xlsx")


def test_csv_starts_with_its_header_and_keeps_numbers(here):
    write_table(here / "out.csv", [["student", "score"], ["-x", Decimal("-1.50")], ["a;=b", Decimal("1E+2")], ["", 3]])
    assert (here / "out.csv").read_bytes() == b'student,score\n\'-x,-1.50\n"a;=b",100\n,3\n'


@pytest.mark.parametrize("cell", FORMULAS)
def test_text_is_never_a_formula(here, cell):
    assert csv_text([[cell]]).lstrip('"').startswith("'")
    write_table(here / "out.xlsx", [[cell, Decimal("1.5")]])
    assert [one.data_type for one in openpyxl.load_workbook(here / "out.xlsx").active[1]] == ["s", "n"]


@pytest.mark.parametrize("name", ["out.csv", "out.tsv", "out.xlsx"])
def test_what_is_written_reads_back(here, name):
    rows = [["id", "answer"], ["00123", "=1+1"], ["#N/A", 'two\nlines, "quoted" − é']]
    write_table(here / name, rows)
    assert [[*map(unguarded, row)] for row in read_table(here / name).rows] == rows


@given(st.lists(st.lists(st.text("'=-a ,;|\t\"\r\né"), min_size=2, max_size=2), max_size=5))
def test_any_text_reads_back_from_csv(tmp_path_factory, body):
    path = tmp_path_factory.getbasetemp() / "any.csv"
    path.write_bytes(csv_text([["id", "answer"], *body]).encode())
    assert [[*map(unguarded, row)] for row in read_table(path).rows[1:]] == body


def test_characters_that_a_workbook_cannot_hold(here):
    write_table(here / "out.xlsx", [["a\x00\x1bb"]])
    assert read_table(here / "out.xlsx").rows == [["a\ufffd\ufffdb"]]


@pytest.mark.parametrize("cell", [" 00123\xa0", '="00123"', "'00123", "\u200b00123", "\x1b[32m00123\x1b[0m"])
def test_tidy(cell):
    assert tidy(cell) == "00123"
