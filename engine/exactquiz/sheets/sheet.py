"""A sheet: the variants that one student gets, and how they are marked."""

import hashlib
import json
from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import Any, NamedTuple

from exactquiz.exact.storage import encode
from exactquiz.items.spec import written_tolerance
from exactquiz.items.variant import Question, Variant
from exactquiz.marking.check import check
from exactquiz.marking.result import PartResult, Result
from exactquiz.render.marks import with_unit
from exactquiz.text.content import Text
from exactquiz.text.template import fixed_text

ID_LENGTH = 12
_HASHED_FIGURES = 30


class Owner(NamedTuple):
    """Whose a class sheet is."""

    assignment: str
    # The student's id, or the letter of a version.
    student: str
    name: str = ""
    is_version: bool = False

    def __str__(self) -> str:
        if self.is_version:
            return f"Version {self.student}"
        return f"{self.name} ({self.student})" if self.name else f"Student {self.student}"


@dataclass(frozen=True)
class Sheet:
    title: str
    instructions: str
    # A sheet has a seed or an owner, never both.
    seed: int | None
    variants: dict[str, Variant]
    # The marks of the items for which the quiz sets them.
    points: dict[str, Fraction]
    carry_credit: Fraction
    owner: Owner | None = None
    # The id, where it is not the digest: on a class sheet, and once a sheet has been amended.
    issued_id: str | None = None
    revision: int = 1
    # The parts, as (item, part), that count for nothing.
    voided: frozenset[tuple[str, str]] = frozenset()

    @property
    def id(self) -> str:
        return self.issued_id or self.digest

    @cached_property
    def digest(self) -> str:
        """A hash of everything that decides a mark, and of no wording."""
        content = [str(self.carry_credit), *map(self._fingerprint, self.variants.values())]
        if self.issued_id:
            content += [self.issued_id, self.owner and self.owner.student, sorted(self.voided)]
        return hashlib.sha256(json.dumps(content, sort_keys=True).encode()).hexdigest()[:ID_LENGTH]

    @property
    def shows_hints(self) -> bool:
        """A class server withholds hints, so what a class is handed must too."""
        return self.owner is None

    @property
    def facts(self) -> str:
        """The line below the title of each page."""
        whose = f"{self.owner} · sheet {self.id}" if self.owner else f"Sheet {self.id} · seed {self.seed}"
        return f"{whose} · {with_unit(self.total)}"

    @cached_property
    def total(self) -> Fraction:
        return sum(self.worth.values(), Fraction(0))

    @cached_property
    def worth(self) -> dict[tuple[str, str], Fraction]:
        """The marks for each (item, part), prose included, in the order of the sheet."""
        weights = {item: self.weight(variant) for item, variant in self.variants.items()}
        return {
            (item, name): Fraction(0) if (item, name) in self.voided else question.points * weights[item]
            for item, variant in self.variants.items()
            for name, question in variant.questions.items()
        }

    def _fingerprint(self, variant: Variant) -> Any:
        params = {name: encode(value, _HASHED_FIGURES) for name, value in variant.params.items()}
        parts = [_part_fingerprint(question) for question in variant.questions.values()]
        return [variant.item.id, str(self.weight(variant)), params, parts]

    def weight(self, variant: Variant) -> Fraction:
        return variant.item.weight(self.points.get(variant.item.id))

    def instructions_text(self) -> Text:
        return fixed_text(self.instructions)

    def check(self, answers: Mapping[str, Mapping[str, object]]) -> list[Result]:
        """Mark answers, given by item and then by part."""
        results = [
            check(variant, answers.get(item, {}), carry_credit=self.carry_credit).scaled(self.weight(variant))
            for item, variant in self.variants.items()
        ]
        for result in results if self.voided else ():
            result.parts.update(
                {name: _void(part) for name, part in result.parts.items() if (result.item, name) in self.voided}
            )
        return results


def _void(part: PartResult) -> PartResult:
    nothing = Fraction(0)
    return part._replace(score=nothing, max_score=nothing, mistake=None, notes=lambda: ["This part does not count."])


def _condition(question: Question) -> Any:
    """`accept`, with the working and data that it rests on, since the stored answer is only one of many."""
    accept, item = question.part.accept, question.working.item
    names = item.closure(accept.names) if accept else frozenset()
    lets = {name: source for name, source in item.spec.let.items() if name in names}
    return accept and [accept.source, lets, {name: encode(value) for name, value in item.data.items() if name in names}]


def _part_fingerprint(question: Question) -> Any:
    spec = question.part.spec
    if not question.kind.autograded:
        return [question.name, spec.type, str(spec.points)]
    credits = {name: [str(one.credit), one.answer, one.when] for name, one in spec.mistakes.items() if one.credit}
    ranges = {name: encode(ends) for name, ends in spec.variables.items()}
    settings = [
        str(spec.points),
        written_tolerance(spec.tolerance),
        spec.form,
        spec.carry,
        _condition(question),
        credits,
        ranges,
    ]
    return [
        question.name,
        spec.type,
        settings,
        list(question.options),
        encode(question.expected, _HASHED_FIGURES),
    ]
