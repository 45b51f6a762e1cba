"""Classical test statistics on a table of marks: a row for each student. What is undefined is None, never nan."""

import math
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

Marks = NDArray[np.float64]

# Any two points lie on a line.
FEWEST_STUDENTS = 3
# Marks such as 1/3 reach here as floats, so equal totals may differ in their last bits.
NOISE = 1e-9


def varies(scores: Marks) -> bool:
    return len(scores) > 1 and float(np.ptp(scores)) > NOISE


def item_totals(parts: Marks, items: Sequence[str]) -> dict[str, Marks]:
    """`items` names the item of each column."""
    return {item: parts[:, [one == item for one in items]].sum(axis=1) for item in dict.fromkeys(items)}


def rest_scores(parts: Marks, items: Sequence[str]) -> Marks:
    """For each part, the marks on all other items, since a slip runs on within its own. With one item: other parts."""
    totals = item_totals(parts, items)
    own = np.column_stack([totals[item] for item in items]) if len(totals) > 1 else parts
    rest: Marks = parts.sum(axis=1, keepdims=True) - own
    return rest


def correlation(first: Marks, second: Marks) -> float | None:
    """Pearson's r."""
    if len(first) < FEWEST_STUDENTS or not (varies(first) and varies(second)):
        return None
    return float(np.corrcoef(first, second)[0, 1])


def cronbach_alpha(parts: Marks, items: Sequence[str]) -> float | None:
    """Over whole items. Parts of one item share their numbers and their slips, which would inflate it."""
    totals, overall = item_totals(parts, items), parts.sum(axis=1)
    if len(totals) < 2 or len(parts) < FEWEST_STUDENTS or not varies(overall):
        return None
    within = sum(one.var() for one in totals.values())
    return float(len(totals) / (len(totals) - 1) * (1 - within / overall.var()))


def is_clearly_negative(r: float | None, students: int) -> bool:
    """Whether chance would give so low a correlation less than once in 100, by Fisher's transformation."""
    return r is not None and students > 3 and r < math.tanh(-2.326 / math.sqrt(students - 3))


def strongest_third(scores: Marks) -> NDArray[np.bool_]:
    """With everyone who ties with the last of them."""
    return scores >= float(np.sort(scores)[-max(1, len(scores) // 3)]) - NOISE


def bands(scores: Marks, out_of: float) -> list[tuple[float, float, int]]:
    """A histogram as (from, to, count), in round steps. A band holds its lower end, and the last holds both."""
    steps = (factor * 10.0**power for power in range(-1, 20) for factor in (1, 2, 5))
    step = next(one for one in steps if out_of / one <= 13 and (one >= 1 or out_of < 3))
    count = max(1, math.ceil(out_of / step - NOISE))
    places = np.clip(np.floor(scores / step + NOISE).astype(int), 0, count - 1)
    tally = np.bincount(places, minlength=count)
    return [(index * step, min((index + 1) * step, out_of), int(tally[index])) for index in range(count)]
