"""What compiled code is, and its commonest pieces."""

from collections.abc import Callable, Mapping, Sequence
from typing import TypeAlias

from exactquiz.errors import ExpressionError
from exactquiz.exact.arithmetic import Value, describe
from exactquiz.exact.containers import freeze
from exactquiz.expressions.weight import weigh

Scope: TypeAlias = Mapping[str, Value]
Locals: TypeAlias = dict[str, Value]
Code: TypeAlias = Callable[[Scope, Locals], Value]


def applied(operate: Callable[[Value, Value], Value], left: Code, right: Code) -> Code:
    return lambda scope, local: operate(left(scope, local), right(scope, local))


def called(function: Callable[[list[Value]], Value], codes: Sequence[Code]) -> Code:
    """Most lists of arguments are short, and a loop would cost more than their entries do."""
    match codes:
        case [only]:
            return lambda scope, local: function([only(scope, local)])
        case [first, second]:
            return lambda scope, local: function([first(scope, local), second(scope, local)])
        case [first, second, third]:
            return lambda scope, local: function([first(scope, local), second(scope, local), third(scope, local)])
    return lambda scope, local: function([code(scope, local) for code in codes])


def call_value(callee: Value, arguments: list[Value]) -> Value:
    if callee is None:
        return None
    if not callable(callee):
        raise ExpressionError(f"Cannot call {describe(callee)}.", "To multiply, write `*`.")
    return callee(*arguments)


def make_dict(pairs: list[Value]) -> Value:
    return {freeze(key): value for key, value in pairs}


def collected(code: Code, collect: Callable[[list[Value]], Value]) -> Code:
    def run(scope: Scope, local: Locals) -> Value:
        values = code(scope, local)
        weigh(values)
        return None if values is None else collect(values)

    return run
