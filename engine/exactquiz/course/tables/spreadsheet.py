"""Tables of text, read from CSV, TSV and xlsx as people save them, and written so that text stays text."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from decimal import Decimal
from pathlib import Path
from typing import NamedTuple

from exactquiz import limits
from exactquiz.delimited import Layout, split_table
from exactquiz.errors import Place, QuizError
from exactquiz.files import read_bytes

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
_INVISIBLE = re.compile(r"\x1b\[[\d;]*m|[\0-\x08\x0e-\x1b\x7f-\x9f\xad\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff]")
# Apostrophes count too, so that `unguarded` gives back exactly what was written.
_FORMULA = re.compile(r"'*(?:[\t\r]|\s*[=+\-@])")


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
            from exactquiz.course.tables.workbook import read_workbook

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
    rows, layout = split_table(text, file)
    encoding = "utf_8_sig" if reading.bom and reading.encoding == "utf_8" else reading.encoding
    return Table(rows, layout._replace(encoding=encoding))


def table_bytes(path: Path, rows: Iterable[Sequence[Cell]]) -> bytes:
    """A workbook if the name ends in `.xlsx`, and else CSV, or TSV for `.tsv`."""
    suffix = path.suffix.lower()
    if suffix == ".xlsx":
        from exactquiz.course.tables.workbook import workbook_bytes

        return workbook_bytes(rows)
    return csv_text(rows, "\t" if suffix == ".tsv" else ",").encode()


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
