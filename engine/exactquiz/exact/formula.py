"""A formula: a term together with its variables, which can be called like a function."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from exactquiz.errors import ExpressionError
from exactquiz.exact import arithmetic
from exactquiz.exact.arithmetic import Value
from exactquiz.exact.budget import spend
from exactquiz.exact.elementary import FORMULA_FUNCTIONS
from exactquiz.exact.symbolic import VARIABLE, Term

OPERATIONS: dict[str, Callable[..., Value]] = {
    "+": arithmetic.add,
    "-": arithmetic.subtract,
    "*": arithmetic.multiply,
    "/": arithmetic.divide,
    "^": arithmetic.power,
    "negate": arithmetic.negate,
    **FORMULA_FUNCTIONS,
}


@dataclass(frozen=True, eq=False)
class Formula:
    variables: tuple[str, ...]
    body: Value

    def __call__(self, *arguments: Value) -> Value:
        if len(arguments) != len(self.variables):
            raise ExpressionError(f"This formula takes one value for each of: {', '.join(self.variables)}.")
        return _substitute(self.body, dict(zip(self.variables, arguments, strict=True)))


def _substitute(term: Value, values: Mapping[str, Value]) -> Value:
    if not isinstance(term, Term):
        return term
    spend(3)
    if term.head == VARIABLE:
        return values[term.operands[0]]
    return OPERATIONS[term.head](*[_substitute(operand, values) for operand in term.operands])
