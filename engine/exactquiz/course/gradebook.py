"""The gradebook: a row a student, with the marks for each item."""

from collections.abc import Iterable, Iterator
from decimal import Decimal
from fractions import Fraction
from itertools import groupby

from exactquiz.course.marked import Row
from exactquiz.render.marks import marks
from exactquiz.sheets.sheet import Sheet

COLUMNS = ("student", "name", "status", "score", "max_score")


def number(amount: Fraction | None) -> Decimal | str:
    return "" if amount is None else Decimal(marks(amount))


def gradebook_table(pattern: Sheet, rows: Iterable[Row]) -> Iterator[list[str | Decimal]]:
    """The cells, header first. `pattern` is any sheet of the assignment."""
    yield [*COLUMNS, *pattern.variants, "submission", "notes"]
    for row in rows:
        by_item = groupby(zip(pattern.worth, row.parts, strict=False), key=lambda pair: pair[0][0])
        scores = {item: sum((part.score for _, part in own if part.score), Fraction(0)) for item, own in by_item}
        yield [
            row.student.id,
            row.student.name,
            str(row.status),
            number(row.score),
            number(row.max_score),
            *(number(scores.get(item)) for item in pattern.variants),
            row.source,
            " ".join(row.notes),
        ]
