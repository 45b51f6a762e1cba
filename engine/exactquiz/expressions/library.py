"""The functions that an expression may call, and how a call is guarded."""

import functools
import importlib
import pkgutil
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from fractions import Fraction
from types import FunctionType, ModuleType

from exactquiz import solvers
from exactquiz.errors import ExpressionError, QuizError
from exactquiz.exact import elementary
from exactquiz.exact.arithmetic import INFINITY, Value, tidy
from exactquiz.exact.budget import spend
from exactquiz.exact.containers import entries, leaves
from exactquiz.expressions import builtins, chance
from exactquiz.expressions.operators import weigh
from exactquiz.expressions.shapes import check_shapes

PLUGIN_GROUP = "exactquiz.solvers"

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

    def __call__(self, *arguments: Value, **keywords: Value) -> Value:
        spend(8)
        has_undefined = has_set = False
        for argument in (*arguments, *keywords.values()) if keywords else arguments:
            kind = type(argument)
            has_undefined |= argument is None
            has_set |= kind is frozenset
            if self.rate and kind is not int and kind is not Fraction:
                weigh(argument, self.rate)
        if has_undefined and not self.verbatim:
            return None
        if has_set and self.rate and not self.verbatim:
            arguments = tuple(entries(one) if type(one) is frozenset else one for one in arguments)
        try:
            if self.is_solver:
                check_shapes(self.implementation, arguments, keywords)
            return self._exact(self.implementation(*arguments, **keywords))
        except (QuizError, RecursionError):
            raise
        except Exception as error:  # Solvers and plugins do not check the types of an author's arguments.
            if not self.verbatim and any(leaf is None for leaf in leaves(arguments)):
                return None
            reason = f"there is no entry {error}" if isinstance(error, KeyError) else str(error)
            raise ExpressionError(f"`{self.name}` failed: {reason}.", f"It is called as `{self.usage}`.") from None

    def _exact(self, result: Value) -> Value:
        kind = type(result)
        if kind is int or kind is Fraction:
            return tidy(result)
        if kind is list or kind is tuple:
            spend(len(result))
            return list(map(self._exact, result))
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
