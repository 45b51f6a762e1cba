"""A sheet: the variants that one student gets, and how they are marked."""

import hashlib
import json
from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import Any

from exactquiz.exact.storage import encode
from exactquiz.items.spec import written_tolerance
from exactquiz.items.variant import Question, Variant
from exactquiz.marking.check import check
from exactquiz.marking.result import Result
from exactquiz.text.content import Text
from exactquiz.text.template import fixed_text

ID_LENGTH = 12
_HASHED_FIGURES = 30


@dataclass(frozen=True)
class Sheet:
    title: str
    instructions: str
    seed: int
    variants: dict[str, Variant]
    # The marks of the items for which the quiz sets them.
    points: dict[str, Fraction]
    carry_credit: Fraction

    @cached_property
    def id(self) -> str:
        """A hash of everything that decides a mark, and of no wording."""
        content = [str(self.carry_credit), *map(self._fingerprint, self.variants.values())]
        return hashlib.sha256(json.dumps(content, sort_keys=True).encode()).hexdigest()[:ID_LENGTH]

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
        return [
            check(variant, answers.get(item, {}), carry_credit=self.carry_credit).scaled(self.weight(variant))
            for item, variant in self.variants.items()
        ]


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
