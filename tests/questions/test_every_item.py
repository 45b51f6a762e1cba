"""One suite that every shipped item passes."""

import contextlib
import functools

import pytest

from exactquiz import check
from exactquiz.answers.numeric import NumericAnswer
from exactquiz.authoring.examples import failed_examples
from exactquiz.authoring.students import filler_sheet
from exactquiz.exact.containers import leaves
from exactquiz.expressions.builtins import defined
from exactquiz.items.bank import Bank
from exactquiz.marking.slips import RECOMPUTATION_FAILURES, slips_at

BANK = Bank()
# `quiz validate` tries the seeds from 0, so these are others.
SEEDS = range(1000, 1040)

pytestmark = pytest.mark.parametrize("name", BANK.items)


@functools.lru_cache(maxsize=1)
def drawn(name):
    item = BANK.items[name].load()
    return item, [item.variant(seed) for seed in SEEDS]


def test_marking(name):
    item, variants = drawn(name)
    assert [str(failure) for failure in failed_examples(item)] == []
    assert item.variant(SEEDS[0]).key == variants[0].key
    for variant in variants:
        result = check(variant, variant.key)
        assert result.score == result.max_score > 0, variant
        assert_mistakes_are_diagnosed(variant)
        for filler in ("0", "1/2", "1"):
            parts = check(variant, filler_sheet(variant, filler)).parts.values()
            assert [part for part in parts if part.status == "carried"] == [], (variant, filler)
        if variant.seed < SEEDS[5]:
            assert_mistakes_are_followed_through(variant)
        nonsense = check(variant, dict.fromkeys(variant.questions, "?!")).parts.values()
        assert {part.status for part in nonsense} <= {"unreadable", "ungraded"}


def assert_mistakes_are_diagnosed(variant):
    key = variant.key
    for name, question in variant.questions.items():
        slips = [slip for slip in slips_at(question, variant.working) if slip.mistake.part == name]
        for slip in slips:
            response = question.kind.model(slip.expected)
            if response is None and question.options:
                continue  # The mistake leads to an option that this draw does not show.
            part = check(variant, key | {name: question.kind.write(slip.expected)}).parts[name]
            alike = {other.mistake.id for other in slips if other.test(response)}
            assert part.status in ("incorrect", "partial"), (variant, name, slip.mistake.id)
            assert part.mistake in alike, (variant, name, slip.mistake.id)


def assert_mistakes_are_followed_through(variant):
    """A student makes one named mistake, works on exactly, and rounds only what they type."""
    numeric = {name: one for name, one in variant.questions.items() if isinstance(one.kind, NumericAnswer)}
    for name, question in numeric.items():
        for slip in (slip for slip in slips_at(question, variant.working) if slip.mistake.part == name):
            astray = variant.working.replacing({name: slip.expected})
            found = {name: slip.expected}
            for later, follower in numeric.items():
                if name in follower.follows and follower.part.spec.carry and not follower.part.accept:
                    with contextlib.suppress(*RECOMPUTATION_FAILURES):
                        found[later] = astray.expected(later)
            if not defined(found) or len(set(leaves(list(found.values())))) == 1:
                continue
            typed = {
                part: numeric[part].kind.write(numeric[part].part.spec.tolerance.rounded(value))
                for part, value in found.items()
            }
            parts = check(variant, typed).parts
            lost = [part for part in found if part != name and parts[part].status not in ("correct", "carried")]
            if parts[name].mistake == slip.mistake.id:
                assert lost == [], (variant, slip.mistake.id, typed)


def test_teaching(name):
    item, variants = drawn(name)
    parts = item.spec.parts.values()
    assert item.spec.examples
    assert all(part.solution or part.type == "text" for part in parts)
    assert any(part.hint for part in parts)
    assert all(mistake.feedback for part in parts for mistake in part.mistakes.values())
    assert len({"calculation", "concept"} & set(item.spec.tags)) == 1
    if "calculation" in item.spec.tags:
        assert sum(part.options is None for part in parts) >= 3
        assert len({mistake for part in parts for mistake in part.mistakes}) >= 2
        assert any(question.follows for question in variants[0].questions.values())
    for variant in variants:
        for question in variant.questions.values():
            wrong = [option for option in question.options.values() if option.id not in leaves(question.expected)]
            assert all(option.feedback for option in wrong), (variant, question.name)
