"""One module a target, named as `--to` names it. Each defines `TARGET`, and is found without being listed."""

import importlib
import pkgutil
from typing import TYPE_CHECKING

from exactquiz.errors import QuizError, suggest

if TYPE_CHECKING:
    from exactquiz.lms.target import Target

NAMES = sorted(module.name for module in pkgutil.iter_modules(__path__))


def target_named(name: str) -> "type[Target]":
    if name not in NAMES:
        raise QuizError(f"There is no export target `{name}`.", suggest(name, NAMES))
    target: type[Target] = importlib.import_module(f"{__name__}.{name}").TARGET
    return target
