"""The usual built-ins. A trailing underscore is dropped from the name that authors call."""

import functools
import itertools
import math
from collections.abc import Callable

from exactquiz import limits
from exactquiz.exact import arithmetic, elementary
from exactquiz.exact.arithmetic import Value
from exactquiz.exact.budget import check_size, spend, too_many_digits
from exactquiz.exact.containers import entries, freeze, leaves, make_set, thaw
from exactquiz.exact.notation import plain
from exactquiz.exact.ordering import order_keys, sorted_by
from exactquiz.exact.rounding import round_to
from exactquiz.exact.symbolic import Term
from exactquiz.expressions.operators import add, truth
from exactquiz.expressions.weight import weigh

_Key = Callable[[Value], Value] | None


def abs_(x: Value) -> Value:
    """The size of x, without its sign."""
    return elementary.absolute(x)


def sign(x: Value) -> int:
    """1, 0 or −1."""
    return int(x > 0) - int(x < 0)


def floor(x: Value) -> Value:
    """The largest whole number that is at most x."""
    return arithmetic.floor(x)


def ceil(x: Value) -> Value:
    """The smallest whole number that is at least x."""
    return -floor(-x)


def int_(x: Value) -> Value:
    """x without its fractional part; true is 1 and false is 0."""
    return int(x) if isinstance(x, int) else floor(x) if x >= 0 else ceil(x)


def round_(x: Value, places: int = 0) -> Value:
    """x rounded to so many decimal places. Halves go away from zero."""
    return x if isinstance(x, float) else round_to(x, places)


def factorial(n: int) -> int:
    """n × (n − 1) × … × 1."""
    if n > limits.DIGITS:
        raise too_many_digits()
    return math.factorial(n)


def comb(n: int, k: int) -> int:
    """The number of ways to choose k of n."""
    if min(k, n - k) * n.bit_length() > 20 * limits.DIGITS:
        raise too_many_digits()
    spend(max(0, min(k, n - k)))
    return math.comb(n, k)


def numerator(x: Value) -> Value:
    """The numerator of x in lowest terms; undefined for an irrational."""
    return getattr(x, "numerator", None)


def denominator(x: Value) -> Value:
    """The denominator of x in lowest terms; undefined for an irrational."""
    return getattr(x, "denominator", None)


def sum_(xs: list[Value], start: Value = 0) -> Value:
    """The sum of the entries. With `start=[]` it joins lists."""
    return functools.reduce(add, xs, start)


def prod(xs: list[Value]) -> Value:
    """The product of the entries."""
    return functools.reduce(arithmetic.multiply, xs, 1)


def _ranks(candidates: Value, key: _Key) -> Value:
    if key is None:
        return candidates
    ranks = [key(candidate) for candidate in candidates]
    weigh(ranks, 2)
    return ranks


def _extreme(pick: Callable[..., Value], symbolic: Callable[..., Value], xs: Value, key: _Key) -> Value:
    candidates = entries(xs[0]) if len(xs) == 1 else xs
    if Term in map(type, candidates):
        return symbolic(*candidates)
    keys = order_keys(_ranks(candidates, key))
    return candidates[pick(range(len(keys)), key=keys.__getitem__)] if keys else None


def min_(*xs: Value, key: _Key = None) -> Value:
    """The smallest entry of a list, or the smallest argument; the first if tied; undefined if there is none."""
    return _extreme(min, elementary.smaller, xs, key)


def max_(*xs: Value, key: _Key = None) -> Value:
    """The largest entry of a list, or the largest argument; the first if tied; undefined if there is none."""
    return _extreme(max, elementary.larger, xs, key)


def argmin(xs: list[Value]) -> list[int]:
    """The positions, from 0, of all the smallest entries."""
    best = min(xs)
    return [position for position, x in enumerate(xs) if x == best]


def argmax(xs: list[Value]) -> list[int]:
    """The positions, from 0, of all the largest entries."""
    best = max(xs)
    return [position for position, x in enumerate(xs) if x == best]


def len_(xs: Value) -> int:
    """The number of entries."""
    return len(xs)


def count(xs: list[Value], x: Value) -> Value:
    """How many entries equal x."""
    return None if xs is None else xs.count(x)


def index(xs: list[Value], x: Value) -> Value:
    """The position, from 0, of the first entry that equals x; undefined if none does."""
    return xs.index(x) if x in xs else None


def range_(*bounds: int) -> list[int]:
    """Whole numbers, as in Python: `range(stop)` or `range(start, stop, step)`, without `stop`."""
    numbers = range(*bounds)
    check_size(len(numbers[: limits.COLLECTION_SIZE + 1]))
    return list(numbers)


def zip_(*lists: Value) -> Value:
    """Matching entries side by side, as far as the shortest list goes. `zip(*rows)` transposes."""
    return list(zip(*map(entries, lists), strict=False))


def enumerate_(xs: Value, start: int = 0) -> Value:
    """`[position, entry]` for each entry."""
    return list(enumerate(entries(xs), start))


def sorted_(xs: Value, key: _Key = None, reverse: bool = False) -> Value:
    """The entries in increasing order. Ties keep their order."""
    spend(16 * len(xs))
    candidates = entries(xs)
    return sorted_by(candidates, _ranks(candidates, key), reverse=reverse)


def reversed_(xs: Value) -> Value:
    """The entries, last first."""
    return entries(xs)[::-1]


def ranked(values: dict[Value, Value], reverse: bool = False) -> Value:
    """A dict's keys in groups of equal value, smallest first: the answer to an `order` part."""
    ordered = sorted(values, key=values.__getitem__, reverse=reverse)
    return [list(group) for _, group in itertools.groupby(ordered, key=values.__getitem__)]


def combinations(xs: Value, k: int) -> Value:
    """Every way to choose k entries, each in the original order."""
    spend(comb(len(xs), k) * k)
    return list(itertools.combinations(entries(xs), k))


def map_(function: Callable[[Value], Value], xs: Value) -> Value:
    """The function's value at each entry."""
    return [function(x) for x in entries(xs)]


def filter_(function: Callable[[Value], Value], xs: Value) -> Value:
    """The entries for which the function is true."""
    return [x for x in entries(xs) if truth(function(x))]


def all_(xs: list[Value]) -> bool:
    """Whether every entry is true."""
    return all(map(truth, xs))


def any_(xs: list[Value]) -> bool:
    """Whether some entry is true."""
    return any(map(truth, xs))


def bool_(x: Value) -> bool:
    """Whether x is true, non-zero or non-empty."""
    return bool(x)


def defined(x: Value) -> bool:
    """Whether x, and everything within it, is other than undefined."""
    return all(leaf is not None for leaf in leaves(x))


def list_(xs: Value = "") -> Value:
    """The entries as a list."""
    return entries(xs)


def tuple_(xs: Value = "") -> Value:
    """The same as `list`: the language has one kind of sequence."""
    return entries(xs)


def set_(xs: Value = "") -> Value:
    """The distinct entries as a set."""
    return make_set(entries(xs))


def dict_(pairs: Value = "") -> Value:
    """A dict from `[key, value]` pairs."""
    return pairs if isinstance(pairs, dict) else {freeze(key): value for key, value in pairs}


def keys(mapping: dict[Value, Value]) -> Value:
    """A dict's keys."""
    return entries(mapping)


def values(mapping: dict[Value, Value]) -> Value:
    """A dict's values."""
    return list(mapping.values())


def items(mapping: dict[Value, Value]) -> Value:
    """A dict's `[key, value]` pairs."""
    return [[thaw(key), value] for key, value in mapping.items()]


def column(rows: list[Value], key: Value) -> Value:
    """One column of a list of rows, by position or by name."""
    return [row[key] for row in rows]


def str_(x: Value) -> str:
    """A value as plain text."""
    return plain(x)
