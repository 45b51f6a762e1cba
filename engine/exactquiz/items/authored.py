"""Compiles the fields of one item, each with the place where it was written."""

import functools
from collections.abc import Callable, Collection, Mapping, Sequence

from exactquiz.errors import Place
from exactquiz.expressions.expression import Expression, Namespace
from exactquiz.text.template import Template

Locator = Callable[[Sequence[str | int]], Place]


class Authored:
    def __init__(self, namespace: Namespace, images: Mapping[str, str], locate: Locator) -> None:
        self.namespace = namespace
        self.locate = locate
        self._images = images
        self.template = functools.lru_cache(maxsize=4096)(self._template)

    def expression(
        self, source: str, *path: str | int, bound: Collection[str] = (), chance: bool = False
    ) -> Expression:
        return Expression(source, self.namespace, self.locate(path), bound=bound, chance=chance)

    def _template(self, source: str, *path: str | int) -> Template:
        return Template(source, self.namespace, self._images, self.locate(path))
