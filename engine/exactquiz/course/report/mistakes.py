"""Where a class's marks went: to which named mistakes, wrong options and parts."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from exactquiz.answers.grammar.unreadable import Unreadable
from exactquiz.course.assignment import Assignment
from exactquiz.course.marked import PartMark, Row
from exactquiz.course.parallel import Progress, each
from exactquiz.course.report.cohort import At, Cohort
from exactquiz.course.work import Work
from exactquiz.errors import excerpt
from exactquiz.items.variant import Question
from exactquiz.marking.feedback import wrong_options
from exactquiz.marking.result import Status

_WRONG = (Status.INCORRECT, Status.PARTIAL)
_WORD = re.compile(r"\w{2,}")
_MOST_EXAMPLES = 3


class Cause(NamedTuple):
    item: str
    # The id of a named mistake or of a wrong option.
    id: str
    # The option's part. A named mistake belongs to its whole item, in however many parts it shows.
    option_of: str = ""


@dataclass
class Toll:
    """What one cause did to the class."""

    students: set[str] = field(default_factory=set)
    # By part: the marks lost, and the students in whose answers it was recognised.
    lost: defaultdict[str, float] = field(default_factory=lambda: defaultdict(float))
    seen: defaultdict[str, list[str]] = field(default_factory=lambda: defaultdict(list))

    @property
    def marks(self) -> float:
        return sum(self.lost.values())


class Losses(NamedTuple):
    by_cause: dict[Cause, Toll]
    # Marks lost by wrong and blank answers. What a later part lost by following from one is charged to it.
    by_part: dict[At, float]


class _Ticks(NamedTuple):
    wrong: list[str]
    # With the true options that were left out.
    errors: int


@dataclass(frozen=True)
class _TickReader:
    """A row names one wrong option at most, and letters differ by sheet, so the rest takes the student's key."""

    assignment: Assignment

    def __call__(self, task: tuple[str, dict[At, str]]) -> dict[At, _Ticks]:
        variants = self.assignment.sheet(task[0]).variants
        return {(item, part): _ticks(variants[item].questions[part], typed) for (item, part), typed in task[1].items()}


def _ticks(question: Question, typed: str) -> _Ticks:
    try:
        response = question.kind.read(typed, question.expected)
    except Unreadable:  # The teacher has marked it.
        return _Ticks([], 1)
    errors = len(response ^ question.expected) if isinstance(response, frozenset) else 1
    return _Ticks(wrong_options(question, response, question.expected), errors)


class _Ledger:
    def __init__(self, cohort: Cohort) -> None:
        self._columns = cohort.columns
        questions = {(item, part): cohort.pattern.variants[item].questions[part] for item, part in cohort.columns}
        self._types = {at: question.part.spec.type for at, question in questions.items()}
        self._sources = {
            at: [other for other in questions if other[0] == at[0] and other[1] in question.follows]
            for at, question in questions.items()
        }
        self._named = {at: _named_mistakes(question) for at, question in questions.items()}
        self.losses = Losses(defaultdict(Toll), dict.fromkeys(questions, 0.0))

    def needing_the_key(self, row: Row) -> Iterator[At]:
        for at, index in self._columns.items():
            mark, kind = row.parts[index], self._types[at]
            is_open = kind == "select" or (kind == "choice" and not mark.mistake)
            if is_open and mark.status in _WRONG and mark.mistake not in self._named[at]:
                yield at

    def _causes(self, at: At, mark: PartMark, ticks: _Ticks | None) -> dict[Cause, float]:
        """Each with its share of the loss."""
        if ticks:
            return {Cause(at[0], option, at[1]): 1 / ticks.errors for option in ticks.wrong}
        if mark.mistake in self._named[at]:
            return {Cause(at[0], str(mark.mistake)): 1}
        return {Cause(at[0], mark.mistake, at[1]): 1} if mark.mistake and self._types[at] == "choice" else {}

    def enter(self, row: Row, ticks: Mapping[At, _Ticks]) -> None:
        wrong: dict[At, dict[Cause, float]] = {}
        for at, index in self._columns.items():
            mark = row.parts[index]
            if mark.status in (Status.CORRECT, Status.UNREADABLE):
                continue
            lost = float(mark.max_score) - float(mark.score)
            if mark.status in _WRONG:
                wrong[at] = self._causes(at, mark, ticks.get(at))
                for cause in wrong[at]:
                    self.losses.by_cause[cause].students.add(row.student.id)
                    self.losses.by_cause[cause].seen[at[1]].append(row.student.id)
            sources = [one for one in self._sources[at] if one in wrong] if mark.status is Status.CARRIED else []
            for source in sources or [at]:
                portion = lost / (len(sources) or 1)
                self.losses.by_part[source] += portion
                for cause, share in wrong.get(source, {}).items():
                    self.losses.by_cause[cause].lost[source[1]] += portion * share


def _named_mistakes(question: Question) -> set[str]:
    parts = question.working.item.parts
    return {name for part in (question.name, *question.follows) for name in parts[part].spec.mistakes}


def losses(assignment: Assignment, cohort: Cohort, works: Mapping[str, Work], progress: Progress) -> Losses:
    ledger = _Ledger(cohort)
    unread = {
        row.student.id: {at: works[row.student.id].typed(*at) for at in ledger.needing_the_key(row)}
        for row in cohort.rows
        if row.student.id in works
    }
    tasks = [task for task in unread.items() if task[1]]
    found = each(_TickReader(assignment), tasks, 0.004, "Counting", progress)
    ticks = {student: read for (student, _), read in zip(tasks, found, strict=True)}
    for row in cohort.rows:
        ledger.enter(row, ticks.get(row.student.id, {}))
    return ledger.losses


def identifying_words(assignment: Assignment) -> set[str]:
    """Short numbers are left out: they are in most answers, and point to nobody."""
    known = (" ".join((one.id, one.name, one.email, *one.aliases)) for one in assignment.students.values())
    return {word for text in known for word in _WORD.findall(text.casefold()) if len(word) > 3 or not word.isdigit()}


def unreadable_examples(cohort: Cohort, at: At, works: Mapping[str, Work], private: set[str]) -> list[tuple[str, int]]:
    """The commonest, with their counts. One that holds any of the `private` words is passed over."""
    students = (row.student.id for row, mark in cohort.marks_at(at) if mark.status is Status.UNREADABLE)
    typed = (works[student].typed(*at) for student in students if student in works)
    shown = Counter(excerpt(one, 80) for one in typed if private.isdisjoint(_WORD.findall(one.casefold())))
    return shown.most_common(_MOST_EXAMPLES)
