"""The functions that an expression may call, and how a call is guarded."""

import functools
import importlib
import pkgutil
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from fractions import Fraction
from types import FunctionType, ModuleType

from exactquiz import solvers
from exactquiz.errors import ExpressionError, QuizError
from exactquiz.exact import elementary
from exactquiz.exact.arithmetic import INFINITY, SMALL_BITS, Value, tidy
from exactquiz.exact.budget import spend, steps_left
from exactquiz.exact.containers import entries, leaves
from exactquiz.exact.memo import Fingerprint, Memo, fingerprint
from exactquiz.exact.streams import Stream
from exactquiz.expressions import builtins, chance
from exactquiz.expressions.shapes import check_shapes
from exactquiz.expressions.weight import WEIGHTLESS, weigh

PLUGIN_GROUP = "exactquiz.solvers"
_CALL_STEPS = 8
# For each solver, in entries of arguments and results.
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
    # A solver's results on small arguments, each with the steps that it took.
    _memo: Memo[tuple[Value, int]] = field(
        default_factory=lambda: Memo(_MEMO_ROOM), init=False, compare=False, repr=False
    )

    def __call__(self, *arguments: Value, **keywords: Value) -> Value:
        return self.apply(list(arguments), keywords, None)

    def apply(self, arguments: list[Value], keywords: dict[str, Value] | None, stream: Stream | None) -> Value:
        key = fingerprint(arguments) if self.is_solver and not keywords else None
        spend(_CALL_STEPS if key is None else _CALL_STEPS + self.rate * len(key))
        has_undefined = False
        for argument in (*arguments, *keywords.values()) if keywords else arguments:
            if argument is None:
                has_undefined = True
            elif key is None and type(argument) not in WEIGHTLESS and self.rate:
                weigh(argument, self.rate)
                if type(argument) is frozenset and not self.verbatim:
                    arguments = [entries(one) if one is argument else one for one in arguments]
        if has_undefined and not self.verbatim:
            return None
        try:
            if key is not None:
                return self._remembered(key, arguments)
            if self.is_solver:
                check_shapes(self.implementation, arguments, keywords)
            given = [stream, *arguments] if self.subject == "chance" else arguments
            result = self.implementation(*given, **keywords) if keywords else self.implementation(*given)
            return result if type(result) is int and result.bit_length() <= SMALL_BITS else self._exact(result)
        except (QuizError, RecursionError):
            raise
        except Exception as error:  # Solvers and plugins do not check the types of an author's arguments.
            if not self.verbatim and any(leaf is None for leaf in leaves(arguments)):
                return None
            reason = f"there is no entry {error}" if isinstance(error, KeyError) else str(error)
            raise ExpressionError(f"`{self.name}` failed: {reason}.", f"It is called as `{self.usage}`.") from None

    def _remembered(self, key: Fingerprint, arguments: list[Value]) -> Value:
        """A known result costs the steps that it first did, so a limit falls at the same point on every run."""
        if known := self._memo.get(key):
            spend(known[1])
            return self._exact(known[0])
        check_shapes(self.implementation, arguments, None)
        before = steps_left()
        result = self.implementation(*arguments)
        after = steps_left()
        exact = self._exact(result)
        self._memo.keep(key, (result, before - after), len(key) + after - steps_left())
        return exact

    def _exact(self, result: Value) -> Value:
        """The result in the language's own kinds of value. Its lists and dicts are new, and so safe to hand out."""
        kind = type(result)
        if kind is int or kind is Fraction:
            return tidy(result)
        if kind is list or kind is tuple:
            spend(len(result))
            copy = list(result)
            for position, entry in enumerate(copy):
                if type(entry) is not str and (type(entry) is not int or entry.bit_length() > SMALL_BITS):
                    copy[position] = self._exact(entry)
            return copy
        if kind is dict:
            spend(len(result))
            return {key: self._exact(entry) for key, entry in result.items()}
        if isinstance(result, float) and abs(result) != INFINITY:
            raise ExpressionError(f"`{self.name}` returned a float.", "It must return an int or a Fraction.")
        return frozenset(result) if kind is set else result

    @property
    def usage(self) -> str:
        import inspect

        parameters = inspect.signature(self.implementation).parameters.values()
        shown = [one.replace(annotation=one.empty) for one in parameters if one.name != "stream"]
        return f"{self.name}({', '.join(map(str, shown))})"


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
    for name in ("sqrt", "exp", "ln", "log", "log2", "log10", "tanh", "sigmoid"):
        library[name] = Function(name, "numbers", getattr(elementary, name))
    for module in solver_modules():
        for name, function in functions_of(module, module.__name__.rpartition(".")[2]).items():
            library[name] = replace(function, rate=3, is_solver=True)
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
