"""One pass down the scores, shared by threshold selection and the ranking metrics."""

from collections.abc import Sequence

from exactquiz.exact.arithmetic import Value
from exactquiz.exact.ordering import order_keys
from exactquiz.exact.real import Number
from exactquiz.solvers._checks import scored_rows


def sweep(labels: Sequence[int], scores: Sequence[Number]) -> list[tuple[Number, int, int]]:
    """Each distinct score, highest first, with the false and true positives there. Tied rows enter together."""
    scored_rows(labels, scores)
    counts: dict[Value, list[Value]] = {}
    for position, key in enumerate(order_keys(scores)):
        if key not in counts:
            counts[key] = [0, 0, scores[position]]
        counts[key][labels[position]] += 1
    steps = []
    false_positives = true_positives = 0
    for key in sorted(counts, reverse=True):
        negatives, positives, score = counts[key]
        false_positives += negatives
        true_positives += positives
        steps.append((score, false_positives, true_positives))
    return steps
