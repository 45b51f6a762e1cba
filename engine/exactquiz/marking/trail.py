"""A student's earlier answers within one item, from which later parts may have been worked."""

from collections.abc import Iterable, Mapping

from exactquiz.answers.numeric import FILLERS
from exactquiz.exact.arithmetic import Value
from exactquiz.exact.containers import leaves
from exactquiz.items.variant import Question
from exactquiz.items.working import Working
from exactquiz.marking.slips import RECOMPUTATION_FAILURES


class Trail:
    __slots__ = ("accepted", "chosen", "mistaken", "responses", "unrounded")

    def __init__(self) -> None:
        self.responses: list[Value] = []
        # Right answers to parts that have several. They replace the model's.
        self.chosen: dict[str, Value] = {}
        # Other right answers, as typed.
        self.accepted: dict[str, Value] = {}
        # Wrong answers that are worth following, as typed.
        self.mistaken: dict[str, Value] = {}
        # What lay behind a typed answer, where that is known and is not the true one. Students are told to
        # keep more digits than they type, so they may have gone on from either.
        self.unrounded: dict[str, Value] = {}

    def own_working(self, question: Question) -> Working:
        return question.working.replacing(relevant(self.chosen, question))

    def from_right_answers(self, question: Question, response: Value, working: Working) -> Working | None:
        """The run, on accepted and rounded earlier answers, in which this response is right."""
        kept = {name: value for name, value in self.unrounded.items() if name in self.accepted}
        return _first_that_gives(question, response, working, (kept, self.accepted))

    def from_wrong_answers(self, question: Question, response: Value, working: Working) -> Working | None:
        """The run, on the student's wrong earlier answers too, in which this response is right."""
        if not relevant(self.mistaken, question) or self._is_one_filler_throughout(response):
            return None
        bases = (self.mistaken | self.unrounded, self.accepted | self.mistaken, self.mistaken)
        return _first_that_gives(question, response, working, bases)

    def _is_one_filler_throughout(self, response: Value) -> bool:
        """A sheet of zeros is not a method, even on a draw where some mistake happens to give 0."""
        first = leaves(response)[:1]
        typed = leaves(self.responses)
        return bool(first) and first[0] in FILLERS and all(leaf == first[0] or isinstance(leaf, str) for leaf in typed)


def relevant(responses: Mapping[str, Value], question: Question) -> dict[str, Value]:
    return {name: response for name, response in responses.items() if name in question.follows}


def _first_that_gives(
    question: Question, response: Value, working: Working, bases: Iterable[Mapping[str, Value]]
) -> Working | None:
    tried = []
    for basis in bases:
        earlier = relevant(basis, question)
        if earlier in tried or all(working[name] == value for name, value in earlier.items()):
            continue
        tried.append(earlier)
        try:
            reworked = working.replacing(earlier)
            if not question.kind.is_vacuous(reworked.expected(question.name)) and reworked.accepts(
                question.name, response
            ):
                return reworked
        except RECOMPUTATION_FAILURES:
            continue
    return None
