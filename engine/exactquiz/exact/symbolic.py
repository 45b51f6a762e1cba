"""Terms in named variables. Arithmetic on a term builds a larger term instead of a number."""

from collections.abc import Callable
from typing import Any

from exactquiz import limits
from exactquiz.errors import ExpressionError, LimitError

VARIABLE = "variable"


def _operator(symbol: str, *, reflected: bool = False) -> Callable[["Term", Any], Any]:
    return lambda self, other: combine(symbol, other, self) if reflected else combine(symbol, self, other)


class Term:
    """An operator or function with its operands, or a variable with its name."""

    __slots__ = ("head", "operands", "size")

    def __init__(self, head: str, *operands: Any) -> None:
        self.head = head
        self.operands = operands
        self.size: int = 1 + sum(operand.size for operand in operands if isinstance(operand, Term))
        if self.size > limits.FORMULA_NODES:
            raise LimitError(f"A formula is past the limit of {limits.FORMULA_NODES} operations.", "Shorten it.")

    __add__ = _operator("+")
    __radd__ = _operator("+", reflected=True)
    __sub__ = _operator("-")
    __rsub__ = _operator("-", reflected=True)
    __mul__ = _operator("*")
    __rmul__ = _operator("*", reflected=True)
    __truediv__ = _operator("/")
    __rtruediv__ = _operator("/", reflected=True)

    def __neg__(self) -> "Term":
        return Term("negate", self)

    def _compare(self, other: object) -> bool:
        raise ExpressionError("A formula cannot compare its variables.", "Use arithmetic, `abs`, `min` or `max`.")

    __lt__ = __le__ = __gt__ = __ge__ = _compare

    def __eq__(self, other: object) -> bool:
        return self._compare(other)

    def __bool__(self) -> bool:
        return self._compare(0)


def combine(symbol: str, left: Any, right: Any) -> Any:
    """`left symbol right`, without the `0 +` and `1 *` that nobody would write."""
    if not isinstance(right, Term):
        if right == (0 if symbol in "+-" else 1):
            return left
        if symbol in "+-" and right < 0:
            return Term("-" if symbol == "+" else "+", left, -right)
        if symbol == "*":
            left, right = right, left
    if not isinstance(left, Term):
        if (symbol, left) in (("+", 0), ("*", 1)):
            return right
        if (symbol, left) in (("-", 0), ("*", -1)):
            return -right
    return Term(symbol, left, right)
