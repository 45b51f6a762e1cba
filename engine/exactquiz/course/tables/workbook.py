"""Excel workbooks (.xlsx), through openpyxl."""

import datetime
import io
import re
import warnings
import zipfile
from collections.abc import Iterable, Sequence
from decimal import Decimal
from typing import Any

import openpyxl
from openpyxl.cell import WriteOnlyCell

from exactquiz import limits
from exactquiz.errors import QuizError

_NOT_IN_XML = re.compile("[\0-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
# Excel keeps 15 digits of a number, and turns the rest to zeros.
_LOSES_DIGITS = 10**15
_BYTES_A_CELL = 8


def read_workbook(content: bytes) -> tuple[list[list[str]], tuple[str, ...]]:
    """The rows of the first visible sheet that holds a table, and the names of the others that hold anything."""
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            _check_size(sum(entry.file_size for entry in archive.infolist()))
        # openpyxl warns of each style and extension that it leaves out.
        with warnings.catch_warnings(action="ignore"):
            book = openpyxl.load_workbook(io.BytesIO(content), read_only=True, data_only=True, keep_links=False)
            sheets: dict[str, list[list[str]]] = {}
            cell_count = 0
            for sheet in book.worksheets:
                if sheet.sheet_state == "visible":
                    sheets[sheet.title], cell_count = _rows(sheet, cell_count)
    except QuizError:
        raise
    except Exception:  # A damaged workbook fails inside openpyxl with errors of any type.
        raise QuizError(
            "This is a damaged workbook, or a zipped file of another kind.",
            "Save the table as CSV or as an Excel workbook (.xlsx).",
        ) from None
    first = max(sheets, key=lambda title: _as_table(sheets[title]), default="")
    return sheets.pop(first, []), tuple(title for title, rows in sheets.items() if rows)


def _as_table(rows: list[list[str]]) -> tuple[bool, int]:
    """Equal for all sheets with a header and a row of several cells. A cover sheet or a bare list ranks lower."""
    is_table = sum(sum(map(bool, row)) > 1 for row in rows) > 1
    return is_table, 0 if is_table else len(rows)


def _check_size(size: int) -> None:
    if size > limits.TABLE_BYTES:
        problem = f"Unpacked, the workbook is over the limit of {limits.TABLE_BYTES:,} bytes."
        raise QuizError(problem, "Save just the sheet that you need, as CSV.")


def _rows(sheet: Any, cell_count: int) -> tuple[list[list[str]], int]:
    """The rows, and the count of cells so far. Empty ones count, since one far-off cell implies billions."""
    # Some programs state a wrong size for the sheet, and openpyxl would stop there.
    sheet.reset_dimensions()
    rows: list[list[str]] = []
    for cells in sheet.iter_rows():
        cell_count += len(cells) + 1
        _check_size(cell_count * _BYTES_A_CELL)
        row = [_text(cell) for cell in cells]
        while row and not row[-1]:
            row.pop()
        rows.append(row)
    while rows and not rows[-1]:
        rows.pop()
    width = max(map(len, rows), default=0)
    cell_count += sum(width - len(row) for row in rows)
    _check_size(cell_count * _BYTES_A_CELL)
    return [row + [""] * (width - len(row)) for row in rows], cell_count


def _text(cell: Any) -> str:
    value = cell.value
    if value is None:
        return ""
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, int | float):
        return _number(value, cell.number_format)
    if isinstance(value, datetime.datetime):
        return str(value).removesuffix(" 00:00:00")
    return str(value).replace("_x000D_", "")


def _number(value: float, number_format: str) -> str:
    if abs(value) >= _LOSES_DIGITS:
        return f"{value:.5E}"
    number = Decimal(f"{value:.15g}")
    if number_format.endswith("%"):
        return f"{(number * 100).normalize():f}%"
    if value >= 0 and value == int(value) and re.fullmatch(r'(?:0|"[^"0]*"|\\[^0]|-)*0', number_format):
        # A format such as `00000` or `"S"000-000` is how a number shows as an id.
        prefix, *separators = re.sub(r'["\\]', "", number_format).split("0")
        digits = str(int(value)).zfill(len(separators))
        extra = len(digits) - len(separators)
        return prefix + digits[:extra] + "".join(map(str.__add__, digits[extra:], separators))
    return f"{number:f}"


def workbook_bytes(rows: Iterable[Sequence[str | int | Decimal]]) -> bytes:
    book = openpyxl.Workbook(write_only=True)
    sheet = book.create_sheet()
    sheet.freeze_panes = "A2"

    def as_text(text: str) -> object:
        cell = WriteOnlyCell(sheet, _NOT_IN_XML.sub("\ufffd", text))
        cell.data_type = "s"
        if text[0] in "=+-@" or text.isdigit():
            # Then it stays text when the teacher edits the cell.
            cell.quotePrefix = True
        return cell

    for row in rows:
        sheet.append([(as_text(cell) if cell else None) if isinstance(cell, str) else cell for cell in row])
    content = io.BytesIO()
    book.save(content)
    return content.getvalue()
