"""An exported question, as every target sees it. Nine answer types come down to five ways of answering."""

from dataclasses import dataclass, field
from fractions import Fraction
from typing import Literal, NamedTuple, TypeAlias

from exactquiz.answers.grammar.forms import Form
from exactquiz.answers.tolerance import Tolerance
from exactquiz.exact.arithmetic import Value, total
from exactquiz.exact.real import Rational
from exactquiz.lms.differences import Difference
from exactquiz.text.content import Insert, Text

Feedback: TypeAlias = tuple[Insert, ...]

# How many parts a cache of work on them holds.
CACHED_PARTS = 1024


class Unfit(Exception):
    """Why a variant cannot be exported and still be marked fairly. Another is drawn in its place."""


class Mistaken(NamedTuple):
    """What a named mistake leads to at a part."""

    # Entries for boxes, and otherwise positions among the options. None if the part cannot take such an answer.
    answer: tuple[Value, ...] | None
    feedback: Feedback
    credit: Rational
    is_inherited: bool


class Option(NamedTuple):
    text: Insert
    is_right: bool = False
    feedback: Feedback = ()
    # The share of the marks for choosing it although it is wrong.
    credit: Rational = 0


@dataclass(kw_only=True, eq=False)
class Part:
    """Variants that agree in a part share it, so it never changes once described, and a target may cache its work."""

    name: str
    # Counts from 1, as the student sees it.
    number: int
    points: Fraction
    ask: Text
    hint: Text
    solution: Text
    mistakes: list[Mistaken] = field(default_factory=list)
    # Those that hold whatever the target.
    differences: list[Difference] = field(default_factory=list)

    @property
    def inputs(self) -> int:
        """How many boxes or blanks it takes."""
        return 1


@dataclass(kw_only=True, eq=False)
class Boxes(Part):
    """A number, a vector or a matrix: one box an entry, row by row."""

    layout: Literal["number", "vector", "matrix"]
    entries: tuple[Value, ...]
    columns: int
    tolerance: Tolerance
    form: Form | None
    # The answer as a solution states it.
    stated: str

    @property
    def inputs(self) -> int:
        return len(self.entries)


@dataclass(kw_only=True, eq=False)
class Choice(Part):
    """Any right option earns the marks."""

    options: list[Option]


@dataclass(kw_only=True, eq=False)
class Ticks(Part):
    """Every right option is to be ticked. There may be none."""

    options: list[Option]

    def shares(self) -> list[Fraction]:
        """What each tick adds, as `quiz check` has it, and last what “None of these” does."""
        right = sum(option.is_right for option in self.options)
        if not right:
            return [*(Fraction(-1) for _ in self.options), Fraction(1)]
        wrong = len(self.options) - right
        return [*(Fraction(1, right) if one.is_right else Fraction(-1, wrong) for one in self.options), Fraction(-1)]

    def credit_for(self, mistake: Mistaken) -> Rational:
        """As in marking, ticks keep their share when they are traced to an earlier part's mistake."""
        shares = self.shares()
        kept = sum(shares[position] for position in mistake.answer or ()) if mistake.is_inherited else 0
        return max(mistake.credit, kept)

    def with_none(self) -> list[Option]:
        """No tick at all means no answer in an LMS. The extra option is always there, so that it tells nothing."""
        return [*self.options, Option("None of these", not any(option.is_right for option in self.options))]


@dataclass(kw_only=True, eq=False)
class Ordering(Part):
    options: list[Option]
    # Every order that the ties allow, as positions among the options.
    orders: list[tuple[int, ...]]


@dataclass(kw_only=True, eq=False)
class Essay(Part):
    model: Text
    rubric: Text


@dataclass
class ExportedQuestion:
    """One variant, with all its parts."""

    seed: int
    title: Text
    prompt: Text
    parts: list[Part]

    @property
    def points(self) -> Fraction:
        return Fraction(total([part.points for part in self.parts]))

    @property
    def is_essay(self) -> bool:
        return set(map(type, self.parts)) <= {Essay}


def named_wrong_answers(part: Part) -> list[Mistaken | Option]:
    """The mistakes and options that have feedback of their own."""
    options = part.options if isinstance(part, Choice | Ticks) else []
    return [*part.mistakes, *(option for option in options if option.feedback)]
