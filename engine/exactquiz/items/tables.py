"""Reads a `data:` CSV, as spreadsheets save it, into a list of rows keyed by the header."""

import re
import unicodedata
from pathlib import Path

from exactquiz import limits
from exactquiz.answers.grammar.folding import fold
from exactquiz.answers.grammar.numbers import read_number
from exactquiz.answers.grammar.unreadable import Unreadable
from exactquiz.delimited import split_table
from exactquiz.errors import LimitError, Place, QuizError, excerpt
from exactquiz.exact.arithmetic import Value, from_literal
from exactquiz.files import read_text

# No leading zeros: 007 is a name, not seven.
DECIMAL = re.compile(r"[+-]?(?:(?:0|[1-9][0-9]*)(?:\.[0-9]*)?|\.[0-9]+)(?:[eE][+-]?[0-9]{1,3})?")

_NUMERIC = re.compile(r"[+-]?(?!0\d)[.,]?\d[\d.,]*(?:[eE][+-]?\d+)?(?: ?%|/\d+)?")
_MISSING = {"", "na", "n/a", "#n/a", "nan", "null", "undefined"}

_Row = tuple[int, list[str]]


def read_table(path: Path) -> list[dict[str, Value]]:
    text = unicodedata.normalize("NFC", read_text(path, limits.SOURCE_FILE_BYTES))
    rows = _rows(text, path, "\t;,")
    first_split = next((cells for _, cells in rows if len(cells) > 1), [])
    if first_split and all(cell[-1:].isdigit() and _NUMERIC.fullmatch(cell) for cell in first_split):
        rows = _rows(text, path, "\t")  # No header is all numbers, so these are one column's decimal commas.
    # A title above the header fills one cell where the table has several.
    if any(sum(map(bool, cells)) > 1 for _, cells in rows):
        rows = rows[next(index for index, (_, cells) in enumerate(rows) if sum(map(bool, cells)) > 1) :]
    if len(rows) < 2:
        raise QuizError("The table needs a header and at least one row.", "Add them.", Place(str(path), 1))
    (header_line, header), *body = rows
    named = [column for column, name in enumerate(header) if name]
    if len({header[column] for column in named}) < len(named):
        raise QuizError("Two columns have the same name.", "Rename one.", Place(str(path), header_line))
    for line, cells in body:
        if any(cell for column, cell in enumerate(cells) if column not in named) or len(cells) <= named[-1]:
            problem = f"This row does not line up with the {len(named)} named columns of line {header_line}."
            raise QuizError(
                problem,
                "Name every column, and quote any cell that holds the separator.",
                Place(str(path), line),
            )
    last_line, last_row = body[-1]
    if len(body) > 1 and re.fullmatch(r"(?i)(?:grand )?(?:totals?|sum):?", last_row[0]):
        remedy = "Remove it, or rename it if it is data."
        raise QuizError("The last row looks like a total of the others.", remedy, Place(str(path), last_line))
    columns = {header[column]: _column([(line, cells[column]) for line, cells in body], path) for column in named}
    return [dict(zip(columns, values, strict=True)) for values in zip(*columns.values(), strict=True)]


def _rows(text: str, path: Path, separators: str) -> list[_Row]:
    rows, _ = split_table(text, str(path), separators)
    stripped = ([cell.strip(" \t\xa0\u200b\ufeff") for cell in cells] for cells in rows)
    return [(line, cells) for line, cells in enumerate(stripped, 1) if any(cells)]


def _column(cells: list[tuple[int, str]], path: Path) -> list[Value]:
    """Numbers if every filled cell is one, and text if none is. A mix is most likely a slip."""
    filled = [(line, cell) for line, cell in cells if cell.lower() not in _MISSING]
    words = [(line, cell) for line, cell in filled if not _NUMERIC.fullmatch(fold(cell)[0])]
    if filled and all(cell.lower() in ("true", "false") for _, cell in filled):
        return [None if cell.lower() in _MISSING else cell.lower() == "true" for _, cell in cells]
    if 2 * len(words) >= len(filled) > 0 or any(cell.isdigit() for _, cell in words):
        return [cell or None for _, cell in cells]
    return [None if cell.lower() in _MISSING else _number(cell, Place(str(path), line)) for line, cell in cells]


def _number(cell: str, place: Place) -> Value:
    # Less is allowed here than in an answer: an accountant's (3) is not 3.
    remedy = "Write it as a plain number, or leave the cell empty."
    try:
        if DECIMAL.fullmatch(cell):
            return from_literal(cell)
        if _NUMERIC.fullmatch(fold(cell)[0]):
            return read_number(cell[:200])
    except (Unreadable, LimitError) as error:
        remedy = error.problem
    raise QuizError(f"`{excerpt(cell)}` stands in a column of numbers.", remedy, place)
