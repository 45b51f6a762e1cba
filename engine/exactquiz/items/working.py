"""The values of one run of an item. Each is computed when first asked for."""

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, NamedTuple

from exactquiz.answers.base import AnswerType, ShownOption, Test
from exactquiz.errors import ExpressionError
from exactquiz.exact.arithmetic import Value
from exactquiz.exact.containers import leaves
from exactquiz.expressions.builtins import defined
from exactquiz.expressions.expression import Expression
from exactquiz.items.options import Option
from exactquiz.items.part import Mistake, Part
from exactquiz.text.content import Text

if TYPE_CHECKING:
    from exactquiz.items.item import Item

# Gives the ids of the options that a part shows, in order.
Arranger = Callable[[Part, "Working"], list[str]]


class Layout(NamedTuple):
    """A part as it was handed out."""

    kind: AnswerType
    options: dict[str, Option]
    option_texts: dict[str, Text]


class Working(dict[str, Value]):
    """The scope of an item's expressions: its data, parameters, `let` names and parts."""

    # In a run with parts replaced: the run that was handed out, and the names of those parts.
    _issued: "Working | None" = None
    _replaced: frozenset[str] = frozenset()

    def __init__(self, item: "Item", values: Mapping[str, Value], arrange: Arranger) -> None:
        super().__init__(values)
        self.item = item
        self.answers: dict[str, Value] = {}
        # Marking keeps here, by part, the answers that mistakes lead to.
        self.slips: dict[str, Value] = {}
        self._mistaken: dict[Expression, Value] = {}
        self._tests: dict[str, Test] = {}
        self._arrange = arrange
        self._layouts = item.fixed_layouts.copy()

    def __missing__(self, name: str) -> Value:
        if name in self.item.spec.let:
            value = self.item.let(name).evaluate(self)
        elif name in self.item.parts:
            value = self.layout(name).kind.model(self.expected(name))
        else:
            raise ExpressionError(f"`{name}` has no value yet.", "Use only parameters that come earlier.")
        self[name] = value
        return value

    def expected(self, name: str) -> Value:
        if name not in self.answers:
            self.answers[name] = self.item.parts[name].expected(self, self.layout(name).kind)
        return self.answers[name]

    def mistaken(self, mistake: Mistake) -> Value:
        """The expected answer of the mistake's part for someone who makes it."""
        if mistake.answer not in self._mistaken:
            part = self.item.parts[mistake.part]
            self._mistaken[mistake.answer] = part.expected(self, self.layout(part.name).kind, mistake.answer)
        return self._mistaken[mistake.answer]

    def accepts(self, name: str, response: Value) -> bool:
        """Whether a response is right. One on which `accept` cannot be worked out is not."""
        accept = self.item.parts[name].accept
        if accept is None:
            if name not in self._tests:
                self._tests[name] = self.layout(name).kind.test(self.expected(name))
            return self._tests[name](response)
        if not defined(response) and defined(self.expected(name)):
            return False
        try:
            return accept.holds(self, {"response": response})
        except ExpressionError:
            return False

    def layout(self, name: str) -> Layout:
        if name not in self._layouts:
            part, issued = self.item.parts[name], self._as_issued()
            known = part.options.all(issued) if part.options else {}
            options = {option: known[option] for option in (self._arrange(part, issued) if part.options else ())}
            texts = {option.id: option.text.fill(issued) for option in options.values()}
            shown = [ShownOption(option, str(text)) for option, text in texts.items()]
            self._layouts[name] = Layout(part.kind(shown, issued._words), options, texts)
        return self._layouts[name]

    def _as_issued(self) -> "Working":
        return self if self._issued is None else self._issued

    def _words(self) -> set[str]:
        values = [*self.item.data.values(), *(self[name] for name in self.item.spec.params), self.item.quoted_words]
        return {leaf for leaf in leaves(values) if isinstance(leaf, str) and len(leaf) <= 60}

    def replacing(self, responses: Mapping[str, Value]) -> "Working":
        """The same run with these parts' values replaced, and all that follows from them computed anew."""
        if not responses:
            return self
        stale = {name for name in (*self, *self.answers) if not self.item.needs(name).isdisjoint(responses)}
        stale -= self._replaced
        kept = {name: value for name, value in self.items() if name not in stale}
        other = Working(self.item, kept | dict(responses), self._arrange)
        other.answers = {name: answer for name, answer in self.answers.items() if name not in stale}
        other._layouts, other._issued = self._layouts, self._as_issued()
        other._replaced = self._replaced.union(responses)
        return other
