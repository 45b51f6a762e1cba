"""Splits the text of a CSV or TSV into cells, for items' data and a class's tables alike."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from exactquiz import limits
from exactquiz.errors import Place, QuizError

_SEPARATORS = ",;\t|"
_SEPARATOR_LINE = re.compile(r'"?sep=([,;\t|])"?[,;\t]*(?:\r\n?|\n)', re.IGNORECASE)
_QUOTED = re.compile(r'(?<![^,;\t|\r\n ])"(?>(?:[^"]++|"")*)(?:"|\Z)')
_SAMPLE_CHARACTERS = 500_000
_SAMPLE_ROWS = 50


class Layout(NamedTuple):
    """How a text file holds its table."""

    separator: str = ","
    encoding: str = "utf_8"
    quotes_all: bool = False
    line_end: str = "\r\n"


def split_table(text: str, file: str, separators: str = _SEPARATORS) -> tuple[list[list[str]], Layout]:
    """Every row, empty ones too, split at whichever of `separators` fits best."""
    if max(map(text.count, "\r\n")) > limits.TABLE_LINES or max(map(text.count, separators)) > limits.TABLE_CELLS:
        problem = f"The table is over the limit of {limits.TABLE_LINES:,} lines or {limits.TABLE_CELLS:,} cells."
        raise QuizError(problem, "Copy just the rows and columns that you need into a new file.", Place(file))
    # With quoted cells emptied, what a student wrote in one cannot pass for the table's own structure.
    outline = _QUOTED.sub('""', text[:_SAMPLE_CHARACTERS])
    if stated := _SEPARATOR_LINE.match(text):
        separator, text = stated[1], text[stated.end() :]
    else:
        separator = max(separators, key=lambda one: _regularity(outline, one))
    quotes_all = bool(re.match(rf'(?:""[{separator}])+""\r?\n', outline))
    layout = Layout(separator, quotes_all=quotes_all, line_end="\r\n" if "\r" in outline else "\n")
    padded = bool(re.search(rf'[{separator}] +"', outline))
    return list(_rows(text, separator, padded, file)), layout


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
