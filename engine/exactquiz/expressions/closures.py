"""What compiled code is, and its commonest pieces."""

from collections.abc import Callable, Mapping, Sequence
from typing import TypeAlias

from exactquiz.exact.arithmetic import Value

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
