"""`type: text`: prose, which is kept for the teacher and never autograded."""

from exactquiz import limits
from exactquiz.answers.base import AnswerType, Test
from exactquiz.exact.arithmetic import Value


class TextAnswer(AnswerType):
    settings = frozenset({"rubric"})
    autograded = False
    longest = limits.PROSE_CHARACTERS

    def _parse(self, typed: str, expected: Value) -> Value:
        return typed.strip()

    def expect(self, value: Value) -> Value:
        return value

    def test(self, expected: Value) -> Test:
        return lambda response: False

    def write(self, expected: Value) -> str:
        return str(expected)

    def instruction(self, expected: Value) -> str:
        return "A few sentences, for your teacher to mark."
