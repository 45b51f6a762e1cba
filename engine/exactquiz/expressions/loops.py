"""Runs comprehensions, and binds their names."""

from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

from exactquiz.errors import ExpressionError
from exactquiz.exact.arithmetic import Value
from exactquiz.exact.budget import spend
from exactquiz.exact.containers import entries
from exactquiz.expressions.closures import Code, Locals, Scope
from exactquiz.expressions.operators import truth
from exactquiz.expressions.weight import weigh

# A name, or the targets that a list is unpacked into.
Target: TypeAlias = "str | list[Target]"


class Loop(NamedTuple):
    iterable: Code
    target: Target
    conditions: Sequence[Code]


def _unpack(local: Locals, targets: Sequence[Target], value: Value) -> None:
    values = value if type(value) is list else entries(value)
    if len(values) != len(targets):
        raise ExpressionError(f"Cannot unpack {len(values)} values into {len(targets)} names.")
    for position, target in enumerate(targets):
        if isinstance(target, str):
            local[target] = values[position]
        else:
            _unpack(local, target, values[position])


def comprehension(loops: Sequence[Loop], produce: Code, cost: int, *, outermost: bool = True) -> Code:
    """`cost` is the steps for one turn of a loop. A comprehension over undefined is undefined."""
    iterable, target, conditions = loops[0]
    inner = comprehension(loops[1:], produce, cost, outermost=False) if loops[1:] else None

    def run(scope: Scope, local: Locals) -> Value:
        values = iterable(scope, local)
        if type(values) is not list:
            if values is None:
                return None
            weigh(values, 2)
            values = entries(values)
        spend(cost * len(values))
        local = local.copy() if outermost else local
        results = []
        for value in values:
            if isinstance(target, str):
                local[target] = value
            else:
                _unpack(local, target, value)
            if conditions and not _all_hold(conditions, scope, local):
                continue
            if inner is None:
                results.append(produce(scope, local))
            elif (more := inner(scope, local)) is None:
                return None
            else:
                results += more
        return results

    return run


def _all_hold(conditions: Sequence[Code], scope: Scope, local: Locals) -> bool:
    for condition in conditions:  # noqa: SIM110 - a generator would cost more than most conditions
        if not truth(condition(scope, local)):
            return False
    return True
