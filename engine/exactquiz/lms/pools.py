"""Draws one item's pool: distinct variants that the target can hold."""

import functools
import hashlib
import itertools
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from fractions import Fraction

from exactquiz.errors import QuizError
from exactquiz.exact.memo import Memo
from exactquiz.exact.streams import Stream
from exactquiz.items.drawing import draw_many
from exactquiz.items.item import Item
from exactquiz.items.variant import Variant, Wording
from exactquiz.lms.describe import describe
from exactquiz.lms.differences import Difference
from exactquiz.lms.question import CACHED_PARTS, Essay, ExportedQuestion, Part, Unfit
from exactquiz.lms.target import Pool, Target, Written

_SAMPLE = 50
_BATCH = 50
_SEEDS = 10**9
# The search ends after this many fruitless draws in a row, and so many more for each variant already found.
_PATIENCE, _PATIENCE_PER_VARIANT = 100, 10


@dataclass
class PoolReport:
    item: str
    points: Fraction = Fraction(0)
    # Of each exported question in turn, for `quiz solve`.
    seeds: list[int] = field(default_factory=list)
    # How many variants could not be exported, by reason.
    passed_over: Counter[str] = field(default_factory=Counter)
    # Each difference with a part that it touches. A dict, for its order.
    differences: dict[tuple[Difference, str], None] = field(default_factory=dict)


def ident_of(*names: object) -> str:
    """An identifier that no importer rewrites."""
    return "q" + hashlib.sha256(repr(names).encode()).hexdigest()[:16]


def _first_parts(question: ExportedQuestion, count: int | None) -> ExportedQuestion:
    return question if count is None else replace(question, parts=question.parts[:count])


@functools.lru_cache(maxsize=CACHED_PARTS)
def _own_differences(part: Part) -> list[tuple[Difference, str]]:
    return [(difference, part.name) for difference in part.differences]


class PoolDrawer:
    def __init__(self, item: Item, points: Fraction | None, target: Target, wanted: int) -> None:
        self._item = item
        self._target = target
        self._wanted = wanted
        self._weight = item.weight(points)
        self._fruitless = 0
        self._left_out: list[str] = []
        self._seen: set[int] = set()
        self._parts: Memo[Part] = Memo(CACHED_PARTS)
        self.report = PoolReport(item.id)

    def draw(self) -> tuple[Pool, Iterator[Written]] | None:
        """None if not one variant can be exported."""
        described = self._described()
        sample = list(itertools.islice(described, min(self._wanted, _SAMPLE)))
        if not sample:
            return None
        room = self._target.room_for(sample)
        no_room = [] if room is None else [part.name for part in sample[0].parts[room:]]
        sample = [_first_parts(question, room) for question in sample]
        described = (_first_parts(question, room) for question in described)
        pool = Pool(self._item.id, ident_of(self._target.heading.ident, self._item.id), self._item.spec.tags, sample)
        self._target.begin(pool)
        written = self._written(itertools.chain(sample, described))
        first = next(written, None)
        if first is None:
            return None
        self.report.points = pool.points
        self.report.differences |= dict.fromkeys((Difference.ESSAY_LEFT_OUT, name) for name in self._left_out)
        self.report.differences |= dict.fromkeys((Difference.NO_ROOM, name) for name in no_room)
        return pool, itertools.chain([first], written)

    def _described(self) -> Iterator[ExportedQuestion]:
        draws = self._draws()
        usable = 0
        while self._fruitless < _PATIENCE + _PATIENCE_PER_VARIANT * (len(self.report.seeds) or usable):
            self._fruitless += 1
            drawn = next(draws)
            if isinstance(drawn, str):
                self.report.passed_over[drawn] += 1
            elif drawn is not None:
                if usable < min(self._wanted, _SAMPLE):
                    usable, self._fruitless = usable + 1, 0
                yield self._without_essays(drawn)

    def _draws(self) -> Iterator[ExportedQuestion | str | None]:
        """For each seed its question, or why it is unfit, or None if it repeats an earlier one."""
        # Seeds are scattered, so that exports with neighbouring seeds do not share their variants.
        seeds = Stream("export", self._item.id, self._target.heading.seed)
        while True:
            # Batches are quicker, for the reason that `draw_many` gives. None holds more than are still wanted.
            count = max(1, min(_BATCH, self._wanted - _SAMPLE - len(self.report.seeds)))
            variants = draw_many(self._item, [seeds.below(_SEEDS) for _ in range(count)])
            wordings = list(map(self._new_wording, variants))
            yield from list(map(self._question, variants, wordings))

    def _new_wording(self, variant: Variant) -> Wording | None:
        try:
            wording = Wording.of(variant)
        except QuizError as error:
            raise self._located(error, variant.seed) from None
        if (digest := hash(wording)) in self._seen:
            return None
        self._seen.add(digest)
        return wording

    def _question(self, variant: Variant, wording: Wording | None) -> ExportedQuestion | str | None:
        try:
            return None if wording is None else describe(variant, wording, self._weight, self._parts)
        except Unfit as unfit:
            return str(unfit)
        except QuizError as error:
            raise self._located(error, variant.seed) from None

    def _located(self, error: QuizError, seed: int) -> QuizError:
        return error.with_seed(seed).at(self._item.locate([]))

    def _without_essays(self, question: ExportedQuestion) -> ExportedQuestion:
        if Essay in map(type, question.parts) and not self._target.mixes_essays and not question.is_essay:
            self._left_out = [part.name for part in question.parts if isinstance(part, Essay)]
            question.parts = [part for part in question.parts if not isinstance(part, Essay)]
        return question

    def _written(self, questions: Iterator[ExportedQuestion]) -> Iterator[Written]:
        report = self.report
        for question in questions:
            try:
                written = self._target.question(question, len(report.seeds) + 1)
            except Unfit as unfit:
                report.passed_over[str(unfit)] += 1
                continue
            except QuizError as error:
                raise self._located(error, question.seed) from None
            for part in question.parts:
                written.differences += _own_differences(part)
            report.differences |= dict.fromkeys(written.differences)
            report.seeds.append(question.seed)
            self._fruitless = 0
            yield written
            if len(report.seeds) == self._wanted:
                return
