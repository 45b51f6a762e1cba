"""Random draws. They are allowed only in `params`."""

from exactquiz.exact.arithmetic import Value
from exactquiz.exact.budget import spend
from exactquiz.exact.streams import Stream


def randint(stream: Stream, low: int, high: int) -> int:
    """A whole number from `low` to `high`, both included."""
    if not isinstance(low, int) or not isinstance(high, int) or low > high:
        raise ValueError("low and high must be whole numbers, with low at most high")
    return low + stream.below(high - low + 1)


def choice(stream: Stream, xs: list[Value]) -> Value:
    """One entry of `xs`."""
    if not xs:
        raise ValueError("there is nothing to choose from")
    return xs[stream.below(len(xs))]


def sample(stream: Stream, xs: list[Value], k: int) -> list[Value]:
    """`k` entries of `xs`, without replacement, in random order."""
    if not 0 <= k <= len(xs):
        raise ValueError(f"cannot take {k} of {len(xs)} entries")
    spend(3 * k)
    return stream.sample(xs, k)


def shuffle(stream: Stream, xs: list[Value]) -> list[Value]:
    """`xs` in random order."""
    return sample(stream, xs, len(xs))


def random_labels(stream: Stream, n: int) -> list[int]:
    """`n` labels, each 0 or 1, with both classes present."""
    if n < 2:
        raise ValueError("both classes need at least 2 labels")
    while True:
        spend(3 * n)
        labels = [stream.below(2) for _ in range(n)]
        if 0 < sum(labels) < n:
            return labels
