"""Python and NumPy values as the text that a student would type.

Generated notebooks carry a copy of this module, so it imports only from the standard library, and runs on Python 3.9.
"""

import math
from collections.abc import Collection, Iterable, Iterator, Mapping
from fractions import Fraction
from numbers import Rational, Real
from typing import Any

# A float's relative noise after some arithmetic, and the most digits that can then be told from that noise.
_SINGLE, _DOUBLE = (3e-7, 5), (1e-13, 11)


def typed_text(value: Any, needs: Collection[str] = (), *, nested: bool = False, single: bool = False) -> str:
    """`needs` may hold "exact", "decimal" and "order". A value that cannot meet them raises ValueError."""
    if isinstance(value, Iterator):
        # It can be read only once, and a cell is often run twice.
        kind, value = type(value).__name__, list(value)
        if not value:
            raise ValueError(f"This {kind} is empty or used up. Put list(…) around it.")
    if hasattr(value, "to_numpy"):
        value = value.to_numpy()
    if hasattr(value, "tolist"):
        single = getattr(getattr(value, "dtype", None), "itemsize", None) == 4
        value = value.tolist()
    if isinstance(value, str):
        return quoted(value) if nested else value
    if isinstance(value, int):
        return str(value).lower()
    if isinstance(value, Real) and not isinstance(value, Rational):
        return _float_text(float(value), needs, *(_SINGLE if single else _DOUBLE))
    if isinstance(value, bytes) or not isinstance(value, Iterable):
        return "undefined" if str(value) in ("None", "NaN", "nan", "<NA>") else str(value)

    def text(entry: Any) -> str:
        return typed_text(entry, needs, nested=True, single=single)

    if isinstance(value, Mapping):
        return "{" + ", ".join(f"{text(key)}: {text(entry)}" for key, entry in value.items()) + "}"
    if not isinstance(value, (set, frozenset)):
        return f"[{', '.join(map(text, value))}]"
    if "order" in needs:
        raise ValueError("A set has no order. Give a list.")
    return "{" + ", ".join(sorted(map(text, value))) + "}" if value else "set()"


def _float_text(number: float, needs: Collection[str], noise: float, most_digits: int) -> str:
    """The simplest number that the float may stand for: 0.1 + 0.2 is 0.3, and 2 / 3 is two thirds."""
    if number.is_integer() and abs(number) < 2**53:
        return str(int(number))
    if not math.isfinite(number):
        return "undefined" if math.isnan(number) else str(number)
    readings = [(digits, f"{number:.{digits}g}") for digits in range(1, most_digits + 1)]
    ratio = Fraction(number).limit_denominator(10 ** (most_digits // 2))
    if "decimal" not in needs and 10**20 % ratio.denominator:
        readings.append((len(str(abs(ratio))) - 1, str(ratio)))
    for digits, text in sorted(readings):
        if digits <= most_digits and abs(Fraction(text) - Fraction(number)) <= noise * abs(number):
            return text
    if "exact" in needs:
        raise ValueError(f"This part needs an exact value, and the float {number} is rounded. Give a Fraction or text.")
    return str(number)


def quoted(text: str) -> str:
    return '"' + text.replace("\\", "\\\\").replace('"', '\\"').replace("\n", " ") + '"'
