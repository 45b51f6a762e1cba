"""What every answer type provides."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from typing import ClassVar, NamedTuple

from exactquiz import limits
from exactquiz.answers.grammar.folding import is_blank
from exactquiz.answers.grammar.forms import Form
from exactquiz.answers.grammar.unreadable import Unreadable
from exactquiz.answers.tolerance import Tolerance
from exactquiz.errors import ExpressionError, LimitError
from exactquiz.exact.arithmetic import Value
from exactquiz.exact.budget import metered
from exactquiz.exact.notation import plain
from exactquiz.exact.real import Rational

_NO_SHARE = Fraction(0)

Test = Callable[[Value], bool]


class ShownOption(NamedTuple):
    id: str
    words: str


@dataclass(frozen=True)
class Rules:
    """What one part of one variant tells its answer type."""

    tolerance: Tolerance = field(default_factory=Tolerance)
    form: Form | None = None
    # Each variable of a formula, with the range that it is sampled in if the item gives one.
    variables: Mapping[str, tuple[Rational, Rational] | None] = field(default_factory=dict)
    # In the order shown, so the first is A.
    options: Sequence[ShownOption] = ()
    # Whether a condition, and not the tolerance, decides what is right.
    by_condition: bool = False
    # The words among the variant's values.
    words: Callable[[], Collection[str]] = tuple


class AnswerType(ABC):
    """Reads, compares and writes one kind of answer.

    An *expected* answer is what a key stores. A *response* is what a student gave. They have the same shape,
    except where several responses are right: a choice expects a list of ids, and an order a list of groups.
    """

    # The part settings that mean something for this type, beyond those that every part has.
    settings: ClassVar[frozenset[str]] = frozenset()
    autograded: ClassVar[bool] = True
    # Whether it reads labels, and so needs `rules.words`.
    reads_words: ClassVar[bool] = False
    longest: ClassVar[int] = limits.ANSWER_CHARACTERS

    def __init__(self, rules: Rules) -> None:
        self.rules = rules

    def read(self, typed: str, expected: Value) -> Value:
        """The response, or Unreadable. `expected` only settles what kind of entries to look for."""
        if len(typed) > self.longest:
            raise Unreadable(f"The answer is longer than the limit of {self.longest:,} characters.")
        try:
            return metered(self._parse, typed, expected)
        except LimitError as error:
            raise Unreadable(f"This is too large to work out. {error.problem}") from None
        except ExpressionError as error:
            raise Unreadable(error.problem) from None

    def is_blank(self, typed: str) -> bool:
        return not typed.strip() or (not typed.isascii() and len(typed) <= self.longest and is_blank(typed))

    @abstractmethod
    def _parse(self, typed: str, expected: Value) -> Value: ...

    @abstractmethod
    def expect(self, value: Value) -> Value:
        """The expected answer for the value of an author's expression; ExpressionError if it cannot be one."""

    @abstractmethod
    def test(self, expected: Value) -> Test:
        """The check that a response is right."""

    @abstractmethod
    def write(self, expected: Value) -> str:
        """Text that earns full marks."""

    @abstractmethod
    def instruction(self, expected: Value) -> str:
        """What to type. It gives nothing away."""

    def model(self, expected: Value) -> Value:
        """One right response: the part's value in later expressions."""
        return expected

    def reveal(self, expected: Value) -> str:
        """The answer as a solution states it."""
        return self.write(expected)

    def show(self, response: Value) -> str:
        """How a response was read."""
        return plain(response)

    def as_typed(self, expected: Value) -> list[Value]:
        """The responses of someone who arrives at this answer: as it is, and as they might round it."""
        return [self.model(expected)]

    def admits_several(self, expected: Value) -> bool:
        return False

    def is_vacuous(self, expected: Value) -> bool:
        """Whether a recomputed answer is undefined or lets anything pass, so that it can earn nothing."""
        return expected is None

    def fits(self, response: Value, expected: Value) -> bool:
        """Whether a response has the right size to stand in later expressions."""
        return True

    def is_filler(self, response: Value) -> bool:
        """Whether a response is the kind that is typed only to fill the box."""
        return False

    def blur(self, expected: Value) -> str:
        """How the tolerance fails to tell this answer from another, if it does."""
        return ""

    def share(self, response: Value, expected: Value) -> Fraction:
        """The credit for a response that is right in part."""
        return _NO_SHARE

    def is_near(self, response: Value, typed: str, expected: Value, rivals: Iterable[Value]) -> bool:
        """Whether a wrong response is a rounding slip, nearer to the answer than to any rival."""
        return False

    def hint(self, response: Value, expected: Value) -> str:
        """What can be said about a wrong response without giving the answer."""
        return ""
