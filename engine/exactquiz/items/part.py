"""One part of an item, compiled. Each piece is compiled when first used, so that checking starts quickly."""

import re
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from functools import cached_property

from exactquiz.answers.base import AnswerType, Rules, ShownOption
from exactquiz.answers.lettered import named_ids
from exactquiz.answers.registry import ANSWER_TYPES
from exactquiz.errors import ExpressionError, QuizError, suggest
from exactquiz.exact.arithmetic import Value
from exactquiz.exact.symbolic import VARIABLE, Term
from exactquiz.expressions.compiler import Scope
from exactquiz.expressions.expression import Expression
from exactquiz.items.authored import Authored
from exactquiz.items.options import Options
from exactquiz.items.spec import MistakeSpec, PartSpec
from exactquiz.text.template import Template

_BARE_WORD = re.compile(r"[^\s,\[\]{}]+")


@dataclass(frozen=True)
class Mistake:
    id: str
    part: str
    spec: MistakeSpec
    answer: Expression
    when: Expression


class Part:
    def __init__(self, authored: Authored, name: str, spec: PartSpec) -> None:
        self._authored = authored
        self.name = name
        self.spec = spec
        self.answer_type = ANSWER_TYPES[spec.type]
        self._variables = {name: Term(VARIABLE, name) for name in spec.variables}
        self._templates: dict[str, Template] = {}

    def kind(self, options: Sequence[ShownOption] = (), words: Callable[[], Collection[str]] = tuple) -> AnswerType:
        """The answer type, for a variant that shows these options and has these words among its values."""
        spec = self.spec
        return self.answer_type(
            Rules(spec.tolerance, spec.form, spec.variables, options, spec.accept is not None, words)
        )

    def template(self, field: str) -> Template:
        """`ask`, `hint`, `solution`, `rubric`, or a text part's `answer`."""
        if field not in self._templates:
            self._templates[field] = self._authored.template(getattr(self.spec, field), "parts", self.name, field)
        return self._templates[field]

    def feedback_for(self, mistake: Mistake) -> Template:
        return self._authored.template(mistake.spec.feedback, "parts", self.name, "mistakes", mistake.id, "feedback")

    def _answer_expression(self, source: str, *path: str) -> Expression:
        ids = self.spec.options if isinstance(self.spec.options, dict) else {}
        words = _BARE_WORD.findall(source)
        if words and all(word in ids and word not in self._authored.namespace.names for word in words):
            source = _BARE_WORD.sub(lambda word: repr(word[0]), source)  # Option ids need no quotes.
        return self._authored.expression(source, "parts", self.name, *path, bound=self.spec.variables)

    @cached_property
    def answer(self) -> Expression | None:
        if self.spec.answer is None or not self.answer_type.autograded:
            return None
        return self._answer_expression(self.spec.answer, "answer")

    @cached_property
    def accept(self) -> Expression | None:
        if self.spec.accept is None:
            return None
        return self._authored.expression(self.spec.accept, "parts", self.name, "accept", bound=["response"])

    @cached_property
    def options(self) -> Options | None:
        return None if self.spec.options is None else Options(self._authored, self.name, self.spec)

    @cached_property
    def mistakes(self) -> list[Mistake]:
        return [
            Mistake(
                name,
                self.name,
                spec,
                self._answer_expression(spec.answer, "mistakes", name, "answer"),
                self._authored.expression(spec.when, "parts", self.name, "mistakes", name, "when"),
            )
            for name, spec in self.spec.mistakes.items()
        ]

    @cached_property
    def answer_names(self) -> frozenset[str]:
        """The names that the answer is computed from."""
        expressions = [
            *([self.answer] if self.answer else []),
            *(self.options.expressions if self.options else []),
        ]
        if not self.answer_type.autograded:
            expressions = self.template("answer").holes
        return frozenset().union(*(expression.names for expression in expressions))

    def compile(self) -> None:
        """Raise now any error that a later use would."""
        for field in ("ask", "hint", "solution", "rubric"):
            self.template(field)
        for mistake in self.mistakes:
            self.feedback_for(mistake)
        _ = self.accept, self.options and self.options.listed

    def right_ids(self, scope: Scope, among: list[str]) -> list[str]:
        if self.answer is None:
            return self.options.right(scope, among) if self.options else []
        return self._checked_ids(self.answer, self.answer.evaluate(scope), scope)

    def _checked_ids(self, expression: Expression, value: Value, scope: Scope) -> list[str]:
        known = self.options.all(scope) if self.options else {}
        try:
            ids = named_ids(value)
        except QuizError as error:
            raise error.at(expression.place) from None
        for name in ids:
            if name not in known:
                raise ExpressionError(f"There is no option `{name}`.", suggest(name, known), expression.place)
        return ids

    def expected(self, scope: Scope, kind: AnswerType, expression: Expression | None = None) -> Value:
        """The part's expected answer, or the one that a mistake's `expression` leads to."""
        if not kind.autograded:
            return str(self.template("answer").fill(scope))
        expression = expression or self.answer
        if expression is None:
            return kind.expect(self.right_ids(scope, [option.id for option in kind.rules.options]))
        value = expression.evaluate(scope, self._variables)
        if self.options:
            self._checked_ids(expression, value, scope)
        try:
            return kind.expect(value)
        except QuizError as error:
            raise error.at(expression.place) from None
