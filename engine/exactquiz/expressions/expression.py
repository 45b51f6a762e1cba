"""A compiled expression that knows where it was written."""

import ast
from collections.abc import Collection
from dataclasses import dataclass, field

from exactquiz.errors import ExpressionError, LimitError, Place, QuizError
from exactquiz.exact.arithmetic import Value
from exactquiz.exact.budget import current_meter
from exactquiz.exact.streams import Stream
from exactquiz.expressions.compiler import STREAM, Compiler, Locals, Scope
from exactquiz.expressions.library import Library, standard_library
from exactquiz.expressions.operators import truth
from exactquiz.expressions.syntax import parse
from exactquiz.expressions.weight import WEIGHTLESS, weigh


@dataclass(frozen=True)
class Namespace:
    """What an expression may refer to."""

    names: Collection[str] = ()
    # The names that hold a `lambda` or a formula.
    callables: Collection[str] = ()
    library: Library = field(default_factory=standard_library)


class Expression:
    def __init__(
        self,
        source: str,
        namespace: Namespace,
        place: Place | None = None,
        *,
        bound: Collection[str] = (),
        chance: bool = False,
    ) -> None:
        """`bound` names values that each evaluation supplies, such as `response`."""
        self.source = source
        self.place = place
        try:
            tree, lines = parse(source)
            compiler = Compiler(lines, namespace.names, namespace.callables, namespace.library, bound)
            self._code = compiler.compile(tree)
        except QuizError as error:
            raise error.at(place) from None
        if compiler.draws and not chance:
            remedy = "Draw the value in `params`, and use its name here."
            raise ExpressionError("Chance is allowed only in an item's `params`.", remedy, place)
        self.names = frozenset(compiler.used)
        self.draws = compiler.draws
        self._is_lookup = _is_lookup(tree)

    def evaluate(self, scope: Scope, bound: Locals | None = None) -> Value:
        try:
            if self._is_lookup:
                return self._code(scope, bound or {})
            meter = current_meter()
            outer = meter.open()
            try:
                value = self._code(scope, bound or {})
                if type(value) not in WEIGHTLESS:
                    weigh(value)
                return value
            finally:
                meter.close(outer)
        except QuizError as error:
            raise error.at(self.place) from None
        except RecursionError:
            raise LimitError("Calls are nested too deeply.", "Remove the recursion.", self.place) from None
        except TypeError as error:  # Such as sorting a set that holds functions.
            raise ExpressionError(f"Values of the wrong kinds meet here: {error}.", "", self.place) from None

    def draw(self, scope: Scope, stream: Stream) -> Value:
        return self.evaluate(scope, {STREAM: stream})

    def holds(self, scope: Scope, bound: Locals | None = None) -> bool:
        value = self.evaluate(scope, bound)
        if value is True or value is False:
            return value
        try:
            return truth(value)
        except QuizError as error:
            raise error.at(self.place) from None


def _is_lookup(node: ast.expr) -> bool:
    """Whether this is like `t`, `true` or `cm[1][0]`, as most holes and conditions are. Those need no metering."""
    while isinstance(node, ast.Subscript) and isinstance(node.slice, ast.Constant) and type(node.slice.value) is int:
        node = node.value
    return isinstance(node, ast.Name)


def evaluate(source: str) -> Value:
    """The exact value of an expression.

    >>> evaluate("roc_auc([0, 1, 0, 1], [0.1, 0.4, 0.4, 0.9])")
    Fraction(7, 8)
    """
    return Expression(source, Namespace()).evaluate({})
