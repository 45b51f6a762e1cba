"""`type: order`. The expected answer is a list of groups; the options of one group tie."""

from exactquiz.answers.base import Test
from exactquiz.answers.grammar.unreadable import Unreadable
from exactquiz.answers.lettered import LetteredAnswer, named_ids
from exactquiz.errors import ExpressionError
from exactquiz.exact.arithmetic import Value
from exactquiz.exact.containers import leaves


class OrderAnswer(LetteredAnswer):
    settings = LetteredAnswer.settings - {"show"}

    def _parse(self, typed: str, expected: Value) -> Value:
        ids = self._read_ids(typed)
        if len(set(ids)) < len(ids):
            raise Unreadable("A letter appears twice. Use each one once.")
        return ids

    def expect(self, value: Value) -> Value:
        groups = [sorted(self._shown(group)) for group in value] if isinstance(value, list) else []
        if sorted(leaves(groups)) != sorted(self.ids) or len(set(named_ids(value))) < len(named_ids(value)):
            remedy = "List each id once, with tied ids in a list of their own; `ranked` does this."
            raise ExpressionError("The answer does not put every option in order.", remedy)
        return [group for group in groups if group]

    def test(self, expected: Value) -> Test:
        ranks = {option: rank for rank, group in enumerate(expected) for option in group}
        return lambda response: [ranks[option] for option in response] == list(ranks.values())

    def model(self, expected: Value) -> Value:
        return leaves(expected)

    def write(self, expected: Value) -> str:
        return self.letters(leaves(expected))

    def show(self, response: Value) -> str:
        return self.letters(response) or "nothing"

    def instruction(self, expected: Value) -> str:
        return "All the letters, in order. Any that tie may go either way round."

    def admits_several(self, expected: Value) -> bool:
        return len(expected) < len(self.ids)

    def is_vacuous(self, expected: Value) -> bool:
        return len(expected) == 1

    def fits(self, response: Value, expected: Value) -> bool:
        return len(response) == len(self.ids)

    def hint(self, response: Value, expected: Value) -> str:
        if not self.fits(response, expected):
            return f"Use all {len(self.ids)} letters."
        return "Check which end the list should start from." if self.test(expected)(response[::-1]) else ""
