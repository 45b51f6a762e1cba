"""What it costs to walk a value. Lists that share parts can be far larger than they were to build."""

from fractions import Fraction

from exactquiz import limits
from exactquiz.errors import LimitError
from exactquiz.exact.arithmetic import Value
from exactquiz.exact.budget import spend
from exactquiz.exact.containers import CONTAINERS
from exactquiz.exact.real import Real
from exactquiz.exact.symbolic import Term

# On their own these cost nothing to walk.
WEIGHTLESS = frozenset({int, bool, Fraction, Real, float, type(None)})


def weigh(value: Value, rate: int = 1) -> None:
    """Spend `rate` steps on each entry of a value, and more on a large one."""
    if type(value) not in WEIGHTLESS:
        spend(_with_weight(0, value, 0) * rate)


def _with_weight(steps: int, value: Value, depth: int) -> int:
    """The count so far with this value's added. Counting stops once it is past what any budget holds."""
    kind = type(value)
    if kind not in CONTAINERS:
        if kind is Term:
            return steps + int(value.size)
        if kind is str:
            return steps + len(value) // 8
        if not hasattr(value, "__dataclass_fields__") or callable(value):
            return steps
        value = vars(value).values()  # A table, a figure or the like.
    if depth > limits.NESTING:
        raise LimitError(f"A list is nested past the limit of {limits.NESTING} levels.", "Flatten it.")
    steps += 2 + len(value)
    if steps > limits.STEPS:
        return steps
    for entry in (*value, *value.values()) if kind is dict else value:
        kind = type(entry)
        if kind is int:
            steps += entry.bit_length() // 64
        elif kind is Fraction:
            top, bottom = entry.as_integer_ratio()
            steps += 8 + (abs(top) + bottom).bit_length() // 32
        elif kind is str:
            steps += len(entry) // 8
        elif kind is Real:
            steps += 8
        elif kind not in WEIGHTLESS:
            steps = _with_weight(steps, entry, depth + 1)
    return steps
