"""One pass down the scores, shared by threshold selection and the ranking metrics."""

from collections.abc import Sequence
from typing import NamedTuple

from exactquiz.exact.real import Number
from exactquiz.solvers._checks import scored_rows


class Step(NamedTuple):
    threshold: Number
    false_positives: int
    true_positives: int


def sweep(labels: Sequence[int], scores: Sequence[Number]) -> list[Step]:
    """The counts at each distinct score, highest first. Tied rows enter together."""
    scored_rows(labels, scores)
    counts: dict[Number, list[int]] = {}
    for label, score in zip(labels, scores, strict=True):
        counts.setdefault(score, [0, 0])[label] += 1
    steps = []
    false_positives = true_positives = 0
    for score, (negatives, positives) in sorted(counts.items(), reverse=True):
        false_positives += negatives
        true_positives += positives
        steps.append(Step(score, false_positives, true_positives))
    return steps
