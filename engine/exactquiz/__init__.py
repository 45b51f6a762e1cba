"""Randomised, exactly marked exercises for machine-learning and decision mathematics."""

import importlib
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from exactquiz.errors import QuizError
    from exactquiz.exact.real import Real
    from exactquiz.expressions.expression import evaluate
    from exactquiz.items.bank import load_item
    from exactquiz.items.item import Item
    from exactquiz.items.variant import Variant
    from exactquiz.marking.check import check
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
    "check": "marking.check",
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
