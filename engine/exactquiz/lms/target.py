"""What every export target provides."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from fractions import Fraction
from typing import BinaryIO, ClassVar, NamedTuple

from exactquiz.lms.differences import Difference
from exactquiz.lms.question import ExportedQuestion, Part


class Heading(NamedTuple):
    """What names a whole export."""

    title: str
    seed: int
    # Letters, digits and underscores, and the same whenever the arguments are.
    ident: str
    items: tuple[str, ...]


@dataclass
class Pool:
    item: str
    ident: str
    tags: list[str]
    # The first variants. A target settles from them whatever must look alike throughout the pool.
    sample: list[ExportedQuestion]

    @property
    def points(self) -> Fraction:
        return self.sample[0].points


@dataclass
class Written:
    """One question in a target's format."""

    text: str = ""
    # The images that it refers to, by file name.
    files: dict[str, bytes] = field(default_factory=dict)
    differences: list[tuple[Difference, str]] = field(default_factory=list)

    def differs(self, part: Part, *differences: Difference) -> None:
        for difference in differences:
            self.differences.append((difference, part.name))


class Target(ABC):
    """Writes one file. For each pool in turn it is told of the pool, and then asked for its questions."""

    title: ClassVar[str]
    suffix: ClassVar[str]
    # What the teacher does with the file.
    next_step: ClassVar[str]
    mixes_essays: ClassVar[bool] = False
    most_questions: ClassVar[int | None] = None

    def __init__(self, heading: Heading) -> None:
        self.heading = heading

    def room_for(self, sample: list[ExportedQuestion]) -> int | None:
        """How many of a pool's parts the format can hold, from the first; None for all."""
        return None

    def begin(self, pool: Pool) -> None:
        self.pool = pool

    @abstractmethod
    def question(self, question: ExportedQuestion, number: int) -> Written:
        """The pool's question of this number, from 1. Raises Unfit if the format cannot hold it."""

    @abstractmethod
    def write(self, file: BinaryIO, pools: Iterable[tuple[Pool, Iterator[Written]]]) -> None:
        """Put the questions in the file as they come. No pool is empty."""
