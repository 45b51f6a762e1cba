"""The students and the parts that a class report can compare, and each part's figures."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import compress
from typing import NamedTuple

import numpy as np

from exactquiz.course.marked import PartMark, Row, Standing
from exactquiz.course.report import item_analysis
from exactquiz.course.report.item_analysis import Marks
from exactquiz.marking.result import Status
from exactquiz.sheets.sheet import Sheet

# (item, part)
At = tuple[str, str]

_FEWEST_TO_DOUBT_A_KEY = 10
_FEWEST_STRONG = 5
_UNANSWERED = (Status.BLANK, Status.UNREADABLE)


class PartFigures(NamedTuple):
    at: At
    statuses: Counter[Status]
    # The share of its marks that the class earned.
    difficulty: float
    discrimination: float | None
    # Of the strongest third on the rest of the quiz: how many gave a readable answer, and how many a right one.
    strong_answered: int
    strong_right: int
    is_prose: bool

    @property
    def favours_the_weak(self) -> bool:
        return item_analysis.is_clearly_negative(self.discrimination, self.statuses.total())

    @property
    def defeats_the_strong(self) -> bool:
        return self.strong_answered >= _FEWEST_STRONG and 4 * self.strong_right < self.strong_answered

    @property
    def has_doubtful_key(self) -> bool:
        if self.is_prose or self.statuses.total() < _FEWEST_TO_DOUBT_A_KEY:
            return False
        return self.favours_the_weak or self.defeats_the_strong


class Cohort:
    """Those who have a mark for every part that counts."""

    def __init__(self, pattern: Sheet, rows: Sequence[Row]) -> None:
        self.pattern = pattern
        self.standings = Counter(row.status for row in rows)
        self.scored = [row for row in rows if row.score is not None]
        pending = [row for row in self.scored if row.status is Standing.PENDING]
        # Until prose is marked for all, its only marks are the zeros of blanks and those of whoever came first.
        self.unmarked = {
            at
            for index, (at, worth) in enumerate(pattern.worth.items())
            if worth and any(not row.parts[index].max_score for row in pending)
        }
        # The position in a row's parts, of each part that counts.
        self.columns = {
            at: index for index, (at, worth) in enumerate(pattern.worth.items()) if worth and at not in self.unmarked
        }
        prose = [index for at, index in self.columns.items() if self.is_prose(at)]
        self.rows = [row for row in self.scored if row.parts and all(row.parts[index].max_score for index in prose)]
        self.items = [item for item, _ in self.columns]
        self.out_of = sum(pattern.worth[at] for at in self.columns)

    def is_prose(self, at: At) -> bool:
        return not self.pattern.variants[at[0]].questions[at[1]].kind.autograded

    def marks_at(self, at: At) -> Iterator[tuple[Row, PartMark]]:
        index = self.columns[at]
        return ((row, row.parts[index]) for row in self.rows)

    @cached_property
    def table(self) -> Marks:
        scores = (float(row.parts[index].score) for row in self.rows for index in self.columns.values())
        return np.fromiter(scores, float).reshape(len(self.rows), len(self.columns))

    @cached_property
    def scores(self) -> Marks:
        """The gradebook's. While prose is unmarked those are out of different totals, so the parts are added up."""
        return self.table.sum(axis=1) if self.unmarked else np.array([float(row.score or 0) for row in self.scored])

    @cached_property
    def teachers_totals(self) -> int:
        """How many scores are not the sum of their parts."""
        return sum(
            not row.parts or abs(float(row.score or 0) - sum(float(part.score) for part in row.parts)) > 1e-9
            for row in self.scored
        )

    @cached_property
    def all_blank(self) -> int:
        return sum(all(part.status is Status.BLANK for part in row.parts) for row in self.rows)

    @cached_property
    def alpha(self) -> float | None:
        return item_analysis.cronbach_alpha(self.table, self.items)

    @cached_property
    def parts(self) -> dict[At, PartFigures]:
        if not self.rows:
            return {}
        rest = item_analysis.rest_scores(self.table, self.items)
        return {at: self._figures(at, self.table[:, number], rest[:, number]) for number, at in enumerate(self.columns)}

    def _figures(self, at: At, scores: Marks, rest: Marks) -> PartFigures:
        statuses = [mark.status for _, mark in self.marks_at(at)]
        strong = Counter(compress(statuses, item_analysis.strongest_third(rest)))
        return PartFigures(
            at,
            Counter(statuses),
            float(scores.mean() / float(self.pattern.worth[at])),
            item_analysis.correlation(scores, rest),
            strong.total() - sum(strong[status] for status in _UNANSWERED),
            strong[Status.CORRECT] + strong[Status.CARRIED],
            self.is_prose(at),
        )
