"""Tables of text, read from CSV, TSV and xlsx as people save them, and written so that text stays text."""

import csv
import io
import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from decimal import Decimal
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from exactquiz import limits
from exactquiz.errors import Place, QuizError
from exactquiz.files import read_bytes, write_atomically

Cell = str | int | Decimal

_SAVE_AS_TABLE = "Save it as CSV or as an Excel workbook (.xlsx)."

# Strictest first: almost any bytes are valid cp1252.
_ENCODINGS = ["utf_8", "utf_16", "cp1252"]
_OTHER_FORMATS = {
    rb"\xd0\xcf\x11\xe0": "an old Excel workbook (.xls), or one with a password",
    rb"PK\x03\x04.{26}mimetypeapplication/vnd\.oasis": "an OpenDocument file (.ods)",
    rb"PK\x03\x04.{26}(?:Index|Data|Metadata)/": "an Apple Numbers file",
    rb"%PDF-": "a PDF",
    rb"\{\\rtf": "a rich text (RTF) document",
    rb"(?i:(?:\xef\xbb\xbf)?\s*<(?:!doctype|html|table|\?xml))": "a web page or XML",
}
_SEPARATORS = ",;\t|"
_SEPARATOR_LINE = re.compile(r'"?sep=([,;\t|])"?[,;\t]*(?:\r\n?|\n)', re.IGNORECASE)
_QUOTED = re.compile(r'(?<![^,;\t|\r\n ])"(?:[^"]++|"")*+(?:"|\Z)')
_SAMPLE_CHARACTERS = 500_000
_SAMPLE_ROWS = 50
# Excel can save all of its million rows, empty.
_MOST_LINES = 2_000_000
_MOST_CELLS = 20_000_000
_INVISIBLE = re.compile(r"\x1b\[[\d;]*m|[\0-\x08\x0e-\x1b\x7f-\x9f\xad\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff]")
# Apostrophes count too, so that `unguarded` gives back exactly what was written.
_FORMULA = re.compile(r"'*(?:[\t\r]|\s*[=+\-@])")


class Layout(NamedTuple):
    """How a text file holds its table."""

    separator: str = ","
    encoding: str = "utf_8"
    quotes_all: bool = False
    line_end: str = "\r\n"


class Table(NamedTuple):
    # Every row, empty ones too, so that index + 1 is the number that a spreadsheet shows. Lengths may differ.
    rows: list[list[str]]
    layout: Layout = Layout()
    # A workbook's other sheets that hold anything, by name.
    other_sheets: tuple[str, ...] = ()


def read_table(path: Path) -> Table:
    content = read_bytes(path, limits.TABLE_BYTES)
    try:
        for signature, description in _OTHER_FORMATS.items():
            if re.match(signature, content, re.DOTALL):
                raise QuizError(f"This is {description}, which cannot be read as a table.", _SAVE_AS_TABLE)
        if content.startswith(b"PK\x03\x04"):
            from exactquiz.course.workbook import read_workbook

            rows, other_sheets = read_workbook(content)
            return Table(rows, other_sheets=other_sheets)
        return _read_text(content, str(path))
    except QuizError as error:
        raise error.at(Place(str(path))) from None


def _read_text(content: bytes, file: str) -> Table:
    from charset_normalizer import from_bytes

    # No threshold: the library takes a table of ids and maths for noise.
    readings = from_bytes(content, cp_isolation=_ENCODINGS, threshold=float("inf"), preemptive_behaviour=False)
    reading = min(readings, key=lambda one: _ENCODINGS.index(one.encoding), default=None)
    if reading is None or "\0" in (text := str(reading).lstrip("\ufeff")):
        raise QuizError("This is not text in UTF-8, UTF-16 or Windows-1252.", _SAVE_AS_TABLE)
    if max(map(text.count, "\r\n")) > _MOST_LINES or max(map(text.count, _SEPARATORS)) > _MOST_CELLS:
        problem = f"The table is over the limit of {_MOST_LINES:,} lines or {_MOST_CELLS:,} cells."
        raise QuizError(problem, "Copy just the rows and columns that you need into a new file.")
    # With quoted cells emptied, what a student wrote in one cannot pass for the table's own structure.
    outline = _QUOTED.sub('""', text[:_SAMPLE_CHARACTERS])
    if stated := _SEPARATOR_LINE.match(text):
        separator, text = stated[1], text[stated.end() :]
    else:
        separator = max(_SEPARATORS, key=lambda one: _regularity(outline, one))
    layout = Layout(
        separator,
        encoding="utf_8_sig" if reading.bom and reading.encoding == "utf_8" else reading.encoding,
        quotes_all=bool(re.match(rf'(?:""[{separator}])+""\r?\n', outline)),
        line_end="\r\n" if "\r" in outline else "\n",
    )
    padded = bool(re.search(rf'[{separator}] +"', outline))
    return Table(list(_rows(text, separator, padded, file)), layout)


def _regularity(outline: str, separator: str) -> tuple[int, int]:
    """How well a separator splits the first rows: how many share the commonest width, then that width."""
    lines = islice(filter(None, re.split("[\r\n]", outline)), _SAMPLE_ROWS)
    widths = Counter(line.count(separator) for line in lines if separator in line)
    return max(((count, width) for width, count in widths.items()), default=(0, 0))


def _rows(text: str, separator: str, padded: bool, file: str) -> Iterator[list[str]]:
    # The extra line lets a quote that is left open on the last row show as well.
    lines = [*io.StringIO(text, newline=""), "\n"]
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=padded)
    start = 0
    try:
        for row in reader:
            if reader.line_num > start + 1:
                # A stray quote would swallow the rows below it, so only a well-formed cell may span lines.
                next(csv.reader(lines[start : reader.line_num], reader.dialect, strict=True))
            start = reader.line_num
            if start < len(lines):
                yield row
    except csv.Error:
        problem = "A cell that starts here is too long, or its quotation mark is never closed."
        raise QuizError(problem, "Close or remove the quotation mark.", Place(file, start + 1)) from None


def write_table(path: Path, rows: Iterable[Sequence[Cell]]) -> None:
    """Writes a workbook if the name ends in `.xlsx`, and else CSV, or TSV for `.tsv`."""
    suffix = path.suffix.lower()
    if suffix == ".xlsx":
        from exactquiz.course.workbook import workbook_bytes

        write_atomically(path, workbook_bytes(rows))
    else:
        write_atomically(path, csv_text(rows, "\t" if suffix == ".tsv" else ","))


def csv_text(rows: Iterable[Sequence[Cell]], separator: str = ",") -> str:
    return laid_out((map(_written, row) for row in rows), Layout(separator, line_end="\n"))


def _written(cell: Cell) -> str:
    return guarded(cell.replace("\0", "\ufffd")) if isinstance(cell, str) else f"{Decimal(cell):f}"


def laid_out(rows: Iterable[Iterable[str]], layout: Layout) -> str:
    """The cells just as they are, with no guard against formulas."""
    # Any usual separator is quoted: a spreadsheet that splits at `;` would otherwise find a formula in `a;=b`.
    special = re.compile("" if layout.quotes_all else rf'[",;\t\r\n{layout.separator}]')

    def quoted(cell: str) -> str:
        return '"' + cell.replace('"', '""') + '"' if special.search(cell) else cell

    return "".join(layout.separator.join(map(quoted, row)) + layout.line_end for row in rows)


def guarded(cell: str) -> str:
    """Text that a spreadsheet will not run as a formula."""
    return f"'{cell}" if _FORMULA.match(cell) else cell


def unguarded(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and _FORMULA.match(cell) else cell


def tidy(cell: str) -> str:
    """A name, an id or a header on one line, without what a spreadsheet or a paste left in it."""
    if not (cell.isascii() and cell.isprintable()):
        cell = unicodedata.normalize("NFC", _INVISIBLE.sub("", cell))
    cell = " ".join(cell.split())
    if cell.startswith(("'", "=")):
        # `="00123"` and `'00123` are how people keep Excel from dropping zeros.
        kept = re.fullmatch(r"""="(.*)"|'(\d+)""", cell)
        return kept[1] or kept[2] or "" if kept else unguarded(cell)
    return cell
