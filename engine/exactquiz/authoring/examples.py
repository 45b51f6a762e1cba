"""Checks an item's `examples`."""

import re
from collections.abc import Iterator

from exactquiz.answers.grammar.letters import LETTERS
from exactquiz.errors import QuizError, suggest
from exactquiz.items.item import Item
from exactquiz.items.variant import Question
from exactquiz.marking.check import check
from exactquiz.marking.result import Status

# An option that an example names may be one that `show` left out, so a few seeds are tried.
_SEEDS = 200


def failed_examples(item: Item) -> Iterator[QuizError]:
    for index, example in enumerate(item.spec.examples):
        for name, written in example.expect.items():
            place = item.locate(["examples", index, "expect", name])
            try:
                _check_expectation(item, example.given, name, written)
            except QuizError as error:
                is_given = error.place is not None and error.place.file.startswith("given ")
                error.place = item.locate(["examples", index, "given"]) if is_given else error.place
                yield error.at(place)


def _check_expectation(item: Item, given: dict[str, str], name: str, written: str) -> None:
    """Each part is marked alone, so that it cannot pass by following from another."""
    if name not in item.parts:
        raise QuizError(f"There is no part `{name}`.", suggest(name, item.parts))
    for seed in range(_SEEDS):
        variant = item.variant(seed, given)
        question = variant.questions[name]
        typed = _with_letters(question, written) if question.options else written
        if typed is not None:
            break
    else:
        raise QuizError(f"`{written}` names an option that is never shown.", "Use the ids of the options.")
    result = check(variant, {name: typed}).parts[name]
    if result.status not in (Status.CORRECT, Status.UNGRADED):
        answer = question.expected if question.options else question.key
        problem = f"The example expects `{written}`, which is {result.status}; the item's answer is `{answer}`."
        raise QuizError(problem, "Mend the item or the example.")


def _with_letters(question: Question, written: str) -> str | None:
    letters = dict(zip(question.options, LETTERS, strict=False))
    ids = [written] if written in letters else re.findall(r"""[^\s,\[\]{}'"]+""", written)
    if ids in ([], ["none"]) and "none" not in letters:
        return "none"
    return ", ".join(f"({letters[one]})" for one in ids) if set(ids) <= letters.keys() else None
