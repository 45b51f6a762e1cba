"""Randomised, exactly marked exercises for machine-learning and decision mathematics."""

import importlib
import sys
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from exactquiz.errors import QuizError
    from exactquiz.exact.real import Real
    from exactquiz.expressions.expression import evaluate
    from exactquiz.items.bank import load_item
    from exactquiz.items.item import Item
    from exactquiz.items.variant import Variant
    from exactquiz.marking.python_answers import check
    from exactquiz.marking.result import PartResult, Result, Status

__all__ = [
    "Item",
    "PartResult",
    "QuizError",
    "Real",
    "Result",
    "Status",
    "Variant",
    "check",
    "evaluate",
    "load_item",
]

# Imported on first use, so that `quiz --help` and `quiz eval` do not wait for pydantic.
_HOMES = {
    "QuizError": "errors",
    "Real": "exact.real",
    "evaluate": "expressions.expression",
    "load_item": "items.bank",
    "Item": "items.item",
    "Variant": "items.variant",
    "check": "marking.python_answers",
    **dict.fromkeys(("PartResult", "Result", "Status"), "marking.result"),
}


def __getattr__(name: str) -> object:
    if name == "__version__":
        return importlib.import_module("importlib.metadata").version(__name__)
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    globals()[name] = getattr(importlib.import_module(f"{__name__}.{_HOMES[name]}"), name)
    return globals()[name]


def __dir__() -> list[str]:
    return __all__


def _display_in_notebooks() -> None:
    """The classes are named, not imported, so that nothing is loaded until something is displayed."""
    shell = sys.modules["IPython"].get_ipython()
    if shell is None:
        return

    def as_markdown(shown: object) -> object:
        return importlib.import_module(f"{__name__}.render.notebook").as_markdown(shown)

    formatter = shell.display_formatter.formatters["text/markdown"]
    for name in ("Variant", "Result", "PartResult"):
        formatter.for_type_by_name(f"{__name__}.{_HOMES[name]}", name, as_markdown)


if "IPython" in sys.modules:
    _display_in_notebooks()
