"""An author's text, parsed once and filled for each variant."""

import functools
from collections.abc import Iterable, Mapping

from exactquiz.errors import ExpressionError, Place, QuizError
from exactquiz.exact.arithmetic import Value
from exactquiz.exact.budget import metered, spend, untallied
from exactquiz.exact.memo import Memo, fingerprint
from exactquiz.exact.notation import plain
from exactquiz.expressions.compiler import Scope
from exactquiz.expressions.expression import Expression, Namespace
from exactquiz.expressions.library import Library, functions_of, standard_library
from exactquiz.expressions.weight import weigh
from exactquiz.text import displays, drawings
from exactquiz.text.content import Insert, Maths, Table, Text, slot
from exactquiz.text.figures import Figure
from exactquiz.text.latex import Joined, assemble, literal_at, needs_brackets, written_number
from exactquiz.text.scanner import HOLE, scan

# For each template, in entries of the values that fill it.
_MEMO_ROOM = 4_000


@functools.cache
def item_library() -> Library:
    """Everything that an item's expressions may call."""
    shown = functions_of(displays, "display", verbatim=("maths", "equals", "rounded", "sigfigs", "fraction", "percent"))
    return standard_library() | shown | functions_of(drawings, "figures")


class Template:
    def __init__(self, source: str, namespace: Namespace, images: Mapping[str, str], place: Place | None) -> None:
        self._namespace = namespace
        self._images = images
        self._place = place
        self._nested: dict[str, Template] = {}
        try:
            segments, holes = scan(source)
        except QuizError as error:
            raise error.at(place) from None
        self.holes = [Expression(hole, namespace, self._below(line)) for hole, line in holes]
        self._segments = [(kind, text.split(HOLE)) for kind, text in segments if text]
        self._filled: Memo[Text] = Memo(_MEMO_ROOM)
        self._constant = None if self.holes else untallied(self._assemble, [], {})

    def _below(self, lines: int) -> Place | None:
        place = self._place
        return place._replace(line=place.line + lines) if place and place.line else place

    def fill(self, scope: Scope) -> Text:
        if self._constant is not None:
            return self._constant
        try:
            values = [hole.evaluate(scope) for hole in self.holes]
            # Most text shows only a few values, which recur from one variant to the next.
            key = fingerprint(values)
            if text := self._filled.get(key):
                return text
            if key is None or displays.Markdown in key:  # What is nested may have holes of its own.
                return metered(self._weighed, values, scope)
            return self._filled.keep(key, untallied(self._assemble, values, scope), len(key))
        except QuizError as error:
            raise error.at(self._place) from None
        except RecursionError:
            raise ExpressionError("This text inserts itself.", "Remove the loop.", self._place) from None

    def _fill(self, scope: Scope) -> Text:
        return self._weighed([hole.evaluate(scope) for hole in self.holes], scope)

    def _weighed(self, values: list[Value], scope: Scope) -> Text:
        weigh(values)
        return self._assemble(values, scope)

    def _assemble(self, hole_values: list[Value], scope: Scope) -> Text:
        values = iter(hole_values)
        skeleton: list[str] = []
        inserts: list[Insert] = []
        for kind, literals in self._segments:
            if kind == "markdown" and len(literals) == 1:
                skeleton += literals
                continue
            pieces: list[str | tuple[Value]] = [literals[0]]
            for literal in literals[1:]:
                pieces += [(next(values),), literal] if literal else [(next(values),)]
            if kind == "markdown":
                self._weave(pieces, scope, skeleton, inserts)
            else:
                skeleton.append(slot(len(inserts)))
                inserts.append(Maths(assemble(pieces).strip(), kind == "display"))
        return Text("".join(skeleton), tuple(inserts), self._images, self._place)

    def _weave(
        self, pieces: list[str | tuple[Value]], scope: Scope, skeleton: list[str], inserts: list[Insert]
    ) -> None:
        for position, piece in enumerate(pieces):
            if isinstance(piece, str):
                skeleton.append(piece)
                continue
            insert = self._insert(piece[0], scope)
            if isinstance(insert, str):
                before, after = literal_at(pieces, position - 1)[-24:], literal_at(pieces, position + 1)
                if needs_brackets(piece[0], before, after, in_maths=False):
                    insert = f"({insert})"
            skeleton.append(slot(len(inserts)))
            inserts.append(insert)

    def _insert(self, value: Value, scope: Scope) -> Insert:
        spend(5)
        if type(value) is str:
            return value
        if digits := written_number(value):
            return digits
        if isinstance(value, Maths | Figure):
            return value
        if isinstance(value, displays.Markdown):
            return self._nest(value.source)._fill(scope)
        if isinstance(value, displays.Rows):
            return Table(self._cells(value.header, scope), tuple(self._cells(row, scope) for row in value.rows))
        if isinstance(value, Joined):
            pieces = value.pieces()
            inserts: list[Insert] = []
            self._weave(pieces, scope, [], inserts)
            values = iter(inserts)
            return _phrase([piece if isinstance(piece, str) else next(values) for piece in pieces])
        if isinstance(value, list):
            listed = self._insert(Joined(tuple(value), ", ", ", "), scope)
            return _phrase(["[", listed, "]"])
        return plain(value)

    def _cells(self, values: Iterable[Value], scope: Scope) -> tuple[Insert, ...]:
        return tuple([self._insert(displays.Markdown(one) if _has_maths(one) else one, scope) for one in values])

    def _nest(self, source: str) -> "Template":
        spend(len(source) // 4 + 50)
        if source not in self._nested:
            self._nested[source] = Template(source, self._namespace, self._images, self._place)
        return self._nested[source]


def fixed_text(source: str, place: Place | None = None) -> Text:
    """Markdown that belongs to no item."""
    return Template(source, Namespace(library=item_library()), {}, place).fill({})


def _has_maths(cell: Value) -> bool:
    return isinstance(cell, str) and cell.count("$") > 1 and "{{" not in cell


def _phrase(inserts: list[Insert]) -> Insert:
    words = [insert for insert in inserts if isinstance(insert, str)]
    if len(words) == len(inserts):
        return "".join(words)
    return Text("".join(map(slot, range(len(inserts)))), tuple(inserts))
