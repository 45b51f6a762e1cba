"""One draw of an item: its values, its questions as shown, and their answers."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, NamedTuple

from exactquiz.errors import QuizError
from exactquiz.exact.arithmetic import Value
from exactquiz.items.working import Working
from exactquiz.text.content import Text

if TYPE_CHECKING:
    from exactquiz.items.item import Item


class Question:
    """One part of one variant."""

    def __init__(self, working: Working, name: str) -> None:
        self.name = name
        self.working = working
        self.part = working.item.parts[name]
        self.points = self.part.spec.points
        self.kind, self.options, self.option_texts = working.layout(name)
        self.expected = working.expected(name)

    def test(self, response: Value) -> bool:
        return self.working.accepts(self.name, response)

    @property
    def follows(self) -> frozenset[str]:
        """The earlier parts whose answers this one is worked from."""
        return self.working.item.follows[self.name]

    @property
    def is_followed(self) -> bool:
        """Whether any part is worked from this one."""
        return self.name in self.working.item.followed

    @property
    def key(self) -> str:
        try:
            return self.kind.write(self.expected)
        except QuizError as error:
            raise error.at(self.working.item.locate(["parts", self.name])) from None

    @property
    def instruction(self) -> str:
        return self.kind.instruction(self.expected)

    def text(self, field: str) -> Text:
        """The filled `ask`, `hint`, `solution` or `rubric`."""
        return self.part.template(field).fill(self.working)


class Variant:
    def __init__(self, seed: int, working: Working) -> None:
        self.item = working.item
        self.seed = seed
        self.working = working
        self.params: dict[str, Value] = {name: working[name] for name in self.item.spec.params}
        self.questions = {name: Question(working, name) for name in self.item.parts}
        # Marking keeps here the results that are the same for every student.
        self.marks: list[Value] = []

    def __repr__(self) -> str:
        return f"<Variant of {self.item.id}, seed {self.seed}>"

    @classmethod
    def restore(
        cls,
        item: "Item",
        seed: int,
        params: Mapping[str, Value],
        options: Mapping[str, list[str]],
        answers: Mapping[str, Value],
    ) -> "Variant":
        """A variant as it was issued. Nothing is drawn, and no answer is recomputed."""
        working = Working(item, {**item.data, **params}, lambda part, _: options[part.name])
        working.answers = dict(answers)
        return cls(seed, working)

    @property
    def answers(self) -> dict[str, Value]:
        """Each part's value: for a choice an option's id, for a select a set of ids."""
        return {name: self.working[name] for name in self.questions}

    @property
    def key(self) -> dict[str, str]:
        """For each part, text that earns full marks."""
        return {name: question.key for name, question in self.questions.items()}

    def text(self, field: str) -> Text:
        """The filled `title` or `prompt`."""
        return self.item.template(field).fill(self.working)


class Wording(NamedTuple):
    """What a student sees, apart from the order of options. Variants that agree in it are the same."""

    prompt: Text
    asks: tuple[Text, ...]
    options: tuple[frozenset[Text], ...]

    @classmethod
    def of(cls, variant: Variant) -> "Wording":
        questions = variant.questions.values()
        asks = tuple([one.text("ask") for one in questions])
        return cls(variant.text("prompt"), asks, tuple([frozenset(one.option_texts.values()) for one in questions]))
