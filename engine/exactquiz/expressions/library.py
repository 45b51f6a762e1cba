"""The functions that an expression may call, and how a call is guarded."""

import functools
import importlib
import pkgutil
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from fractions import Fraction
from types import FunctionType, ModuleType, NoneType

from exactquiz import solvers
from exactquiz.errors import ExpressionError, QuizError
from exactquiz.exact import elementary
from exactquiz.exact.arithmetic import INFINITY, SMALL_BITS, Value, tidy
from exactquiz.exact.budget import current_meter, spend
from exactquiz.exact.containers import entries, leaves
from exactquiz.exact.memo import Memo, fingerprint
from exactquiz.exact.streams import Stream
from exactquiz.expressions import builtins, chance
from exactquiz.expressions.shapes import check_shapes
from exactquiz.expressions.weight import WEIGHTLESS, weigh

PLUGIN_GROUP = "exactquiz.solvers"
CALL_STEPS = 8
# These only pick from, rearrange or count what they are given, so their results need no check.
_TRUSTED = (
    "randint choice sample shuffle random_labels abs int sum min max len count index sorted reversed all any defined"
)
# Arguments that need neither weighing nor converting.
_PLAIN = WEIGHTLESS - {NoneType} | {Stream}
# For each function, in entries of arguments and results.
_MEMO_ROOM = 20_000

CONSTANTS: dict[str, Value] = {
    "true": True,
    "false": False,
    "undefined": None,
    "null": None,
    "inf": INFINITY,
    "pi": elementary.PI,
    "e": elementary.E,
}


@dataclass(frozen=True)
class Function:
    name: str
    subject: str
    implementation: Callable[..., Value]
    # Steps spent on each entry of the arguments.
    rate: int = 1
    # Whether it is handed undefined and sets as they are, instead of undefined propagating and sets sorting.
    verbatim: bool = False
    is_solver: bool = False
    # Whether its result is taken unchecked.
    is_trusted: bool = False
    # Whether it is pure, and costs more than looking up its arguments does.
    is_remembered: bool = False
    # Its results on small arguments, each with the steps that it took.
    _memo: Memo[tuple[Value, int]] = field(
        default_factory=lambda: Memo(_MEMO_ROOM), init=False, compare=False, repr=False
    )

    def __call__(self, *arguments: Value, **keywords: Value) -> Value:
        spend(CALL_STEPS)
        return self.apply(list(arguments), keywords)

    def apply(self, arguments: list[Value], keywords: dict[str, Value] | None = None) -> Value:
        """A call whose `CALL_STEPS` are already spent."""
        for argument in (*arguments, *keywords.values()) if keywords else arguments:
            if type(argument) in _PLAIN:
                continue
            if argument is None and not self.verbatim:
                return None
            if self.rate:
                weigh(argument, self.rate)
                if type(argument) is frozenset and not self.verbatim:
                    arguments = [entries(one) if one is argument else one for one in arguments]
        try:
            if self.is_solver:
                check_shapes(self.implementation, arguments, keywords)
            result = self.implementation(*arguments, **keywords) if keywords else self.implementation(*arguments)
            return result if self.is_trusted else _exact(result, self.name)
        except (QuizError, RecursionError):
            raise
        except Exception as error:
            return self._failed(error, arguments)

    def recall(self, arguments: list[Value]) -> Value:
        """`apply`, remembered. A known result costs the steps that it first did, so limits never depend on the past."""
        key = fingerprint(arguments)
        if key is None or NoneType in map(type, arguments):
            return self.apply(arguments)
        if known := self._memo.get(key):
            result, steps = known
            spend(steps)
            return _exact(result, self.name)
        meter = current_meter()
        before = meter.left
        spend(self.rate * len(key))
        try:
            check_shapes(self.implementation, arguments, None)
            result = self.implementation(*arguments)
        except (QuizError, RecursionError):
            raise
        except Exception as error:
            return self._failed(error, arguments)
        steps = before - meter.left
        exact = _exact(result, self.name)
        self._memo.keep(key, (result, steps), before - steps - meter.left + len(key))
        return exact

    def _failed(self, error: Exception, arguments: list[Value]) -> Value:
        """Solvers and plugins do not check the types of an author's arguments."""
        if not self.verbatim and any(leaf is None for leaf in leaves(arguments)):
            return None
        reason = f"there is no entry {error}" if isinstance(error, KeyError) else str(error)
        raise ExpressionError(f"`{self.name}` failed: {reason}.", f"It is called as `{self.usage}`.") from None

    @property
    def usage(self) -> str:
        import inspect

        parameters = inspect.signature(self.implementation).parameters.values()
        shown = [one.replace(annotation=one.empty) for one in parameters if one.name != "stream"]
        return f"{self.name}({', '.join(map(str, shown))})"


def _exact(result: Value, function: str) -> Value:
    """The result in the language's own kinds of value. Its lists and dicts are new, and so safe to hand out."""
    kind = type(result)
    if kind is int or kind is Fraction:
        return tidy(result)
    if kind is list or kind is tuple:
        spend(len(result))
        copy = []
        for entry in result:
            is_small = type(entry) is int and entry.bit_length() <= SMALL_BITS
            copy.append(entry if is_small or type(entry) is str else _exact(entry, function))
        return copy
    if kind is dict:
        spend(len(result))
        return {key: _exact(entry, function) for key, entry in result.items()}
    if isinstance(result, float) and abs(result) != INFINITY:
        raise ExpressionError(f"`{function}` returned a float.", "It must return an int or a Fraction.")
    return frozenset(result) if kind is set else result


Library = dict[str, Function]


def functions_of(module: ModuleType, subject: str, verbatim: Iterable[str] = ()) -> Library:
    """The public functions that a module defines."""
    found = {
        name.rstrip("_"): member
        for name, member in vars(module).items()
        if isinstance(member, FunctionType) and member.__module__ == module.__name__ and name[0] != "_"
    }
    return {name: Function(name, subject, member, verbatim=name in verbatim) for name, member in found.items()}


def solver_modules() -> list[ModuleType]:
    names = (module.name for module in pkgutil.iter_modules(solvers.__path__) if module.name[0] != "_")
    return [importlib.import_module(f"{solvers.__name__}.{name}") for name in names]


@functools.cache
def standard_library() -> Library:
    library = functions_of(chance, "chance")
    library |= functions_of(builtins, "built-ins", verbatim=("defined", "count", "str"))
    library["len"] = Function("len", "built-ins", builtins.len_, rate=0)
    for name in _TRUSTED.split():
        library[name] = replace(library[name], is_trusted=True)
    for name in ("sqrt", "exp", "ln", "log", "log2", "log10", "tanh", "sigmoid"):
        library[name] = Function(name, "numbers", getattr(elementary, name), is_remembered=True)
    for module in solver_modules():
        for name, function in functions_of(module, module.__name__.rpartition(".")[2]).items():
            library[name] = replace(function, rate=3, is_solver=True, is_remembered=True)
    return library


@functools.cache
def plugin_library() -> Library:
    """Functions from installed packages. An entry point names one function, or a module of them."""
    from importlib.metadata import entry_points

    library: Library = {}
    for entry in entry_points(group=PLUGIN_GROUP):
        try:
            loaded = entry.load()
        except Exception as error:
            problem = f"The installed solver `{entry.name}` ({entry.value}) does not load: {error}."
            raise QuizError(problem, "Repair or uninstall its package.") from None
        if isinstance(loaded, ModuleType):
            library |= functions_of(loaded, entry.name)
        else:
            library[entry.name] = Function(entry.name, "installed", loaded)
    return library
