"""`type: choice`. The expected answer is the list of right options; any one of them earns the mark."""

from exactquiz.answers.base import Test
from exactquiz.answers.lettered import LetteredAnswer
from exactquiz.exact.arithmetic import Value


class ChoiceAnswer(LetteredAnswer):
    def _parse(self, typed: str, expected: Value) -> Value:
        return self.ids[self._reader.one(typed)]

    def expect(self, value: Value) -> Value:
        return self._shown(value)

    def test(self, expected: Value) -> Test:
        return lambda response: response in expected

    def model(self, expected: Value) -> Value:
        return min(expected, default=None)

    def write(self, expected: Value) -> str:
        return self.letters([self.model(expected)])

    def show(self, response: Value) -> str:
        return self.letters([response])

    def instruction(self, expected: Value) -> str:
        return "One letter."

    def admits_several(self, expected: Value) -> bool:
        return len(expected) > 1

    def is_vacuous(self, expected: Value) -> bool:
        return len(expected) in (0, len(self.ids))
