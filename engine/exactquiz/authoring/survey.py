"""Draws many variants of one item, and measures how well they work."""

import itertools
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from fractions import Fraction

from exactquiz.authoring.students import careful_sheet, filler_sheet, is_numeric
from exactquiz.errors import QuizError
from exactquiz.exact.storage import encode
from exactquiz.items.drawing import Draw
from exactquiz.items.item import Item
from exactquiz.items.variant import Question, Variant, Wording
from exactquiz.marking.check import check
from exactquiz.marking.result import Status
from exactquiz.marking.slips import slips_at
from exactquiz.render.plain import to_plain
from exactquiz.render.questions import answer_space, item_section, worked_solution

FILLERS = {"all 0": "0", "all 1": "1"}
COMMONEST = "the commonest answers"


@dataclass
class Survey:
    """Counts over the seeds tried. Mistakes are named `part.mistake`."""

    item: Item
    variants: list[Variant] = field(default_factory=list)
    tries: int = 0
    wordings: set[int] = field(default_factory=set)
    live: Counter[str] = field(default_factory=Counter)
    # How often two mistakes of one part give the same answer.
    together: Counter[tuple[str, str]] = field(default_factory=Counter)
    # By part, the seeds on which something went badly.
    rounding_failures: defaultdict[str, list[int]] = field(default_factory=lambda: defaultdict(list))
    few_false_options: defaultdict[str, list[int]] = field(default_factory=lambda: defaultdict(list))

    def add(self, seed: int) -> None:
        """Raises QuizError if this seed cannot be drawn, shown or marked."""
        draw = Draw(self.item, seed, {})
        variant = draw.variant()
        try:
            self._check_pages(variant)
            self._check_key(variant)
            for question in variant.questions.values():
                self._count_mistakes(variant, question)
                if question.part.spec.type == "select" and len(question.options) - len(question.expected) < 2:
                    self.few_false_options[question.name].append(seed)
            careful = careful_sheet(variant)
            for name, part in check(variant, variant.key | careful).parts.items():
                if name in careful and part.status is not Status.CORRECT:
                    self.rounding_failures[name].append(seed)
        except QuizError as error:
            raise error.with_seed(seed).at(self.item.locate([])) from None
        self.tries += draw.rejections.total() + 1
        self.variants.append(variant)
        self.wordings.add(hash(Wording.of(variant)))

    def _check_pages(self, variant: Variant) -> None:
        encode(variant.params)
        for below in (answer_space, worked_solution):
            item_section(variant, "1", Fraction(1), below)
        for question in variant.questions.values():
            to_plain(question.text("solution"))
            for mistake in question.part.mistakes:
                if mistake.when.holds(variant.working):
                    to_plain(question.part.feedback_for(mistake).fill(variant.working))

    def _check_key(self, variant: Variant) -> None:
        for name, part in check(variant, variant.key).parts.items():
            if part.status is not Status.CORRECT and variant.questions[name].kind.autograded:
                problem = f"The key `{variant.key[name]}` is marked {part.status}. {part.feedback}"
                raise QuizError(
                    problem, "Check the part's type, tolerance and form.", self.item.locate(["parts", name])
                )

    def _count_mistakes(self, variant: Variant, question: Question) -> None:
        slips = [slip for slip in slips_at(question, variant.working) if slip.mistake.part == question.name]
        names = [f"{question.name}.{slip.mistake.id}" for slip in slips]
        self.live.update(names)
        for (first, one), (second, other) in itertools.combinations(zip(names, slips, strict=True), 2):
            if one.test(question.kind.model(other.expected)):
                self.together[first, second] += 1

    def guessing(self) -> dict[str, Fraction]:
        """The share of the numeric marks that each way of guessing earns; empty if there are no such marks."""
        numeric = {name: one.points for name, one in self.variants[0].questions.items() if is_numeric(one)}
        available = sum(numeric.values()) * len(self.variants)
        if not available:
            return {}
        commonest = {
            name: Counter(variant.questions[name].key for variant in self.variants).most_common(1)[0][0]
            for name in numeric
        }
        earned = dict.fromkeys((COMMONEST, *FILLERS), Fraction(0))
        for variant in self.variants:
            earned[COMMONEST] += check(variant, commonest).score
            for way, filler in FILLERS.items():
                earned[way] += check(variant, filler_sheet(variant, filler)).score
        return {way: marks / available for way, marks in earned.items()}
