"""Options for the answers that no LMS can mark when they are typed: formulas, sets and answers to a condition."""

import itertools
from collections.abc import Iterable, Iterator
from typing import TypeAlias

from exactquiz.answers.grammar.letters import LETTERS
from exactquiz.exact.arithmetic import Value, add, multiply, negate
from exactquiz.exact.containers import entries, freeze, leaves, make_set
from exactquiz.exact.formula import Formula
from exactquiz.exact.notation import plain
from exactquiz.exact.real import NUMBERS
from exactquiz.exact.streams import Stream
from exactquiz.items.variant import Question
from exactquiz.lms.question import Mistaken, Option, Unfit
from exactquiz.marking.slips import RECOMPUTATION_FAILURES
from exactquiz.text.content import Maths
from exactquiz.text.latex import to_latex

# Each wrong answer that a named mistake leads to.
Slips: TypeAlias = list[tuple[Value, Mistaken]]

_WRONG_ANSWERS = 4
_TRIES = 60
_LARGEST_DOMAIN = 12


def formula_options(question: Question, slips: Slips, stream: Stream) -> list[Option]:
    right: Formula = question.expected
    wrong: list[tuple[Formula, Mistaken | None]] = []
    for formula, mistake in slips:
        if not any(question.kind.test(other)(formula) for other, _ in wrong):
            wrong.append((formula, mistake))
    if not wrong:
        bodies = (negate(right.body), multiply(2, right.body), add(right.body, 1))
        wrong = [(one, None) for one in (Formula(right.variables, body) for body in bodies) if not question.test(one)]
    options = [_wrong_option(Maths(to_latex(formula)), mistake) for formula, mistake in wrong]
    return stream.shuffled([Option(Maths(to_latex(right)), True), *options])


def condition_options(question: Question, slips: Slips, stream: Stream) -> list[Option]:
    """The model answer is the only right option, so later parts follow from what the student chose."""
    right = question.expected
    wrong: dict[str, Option] = {}
    for value, mistake in slips:
        wrong.setdefault(plain(value), _wrong_option(plain(value), mistake))
    known = leaves([right, *(value for value, _ in slips)])
    words = [one for one in known if isinstance(one, str)]
    known += [word for one in _named_values(question) if _shares_a_word(one, words) for word in one]
    for _ in range(_TRIES):
        if len(wrong) >= _WRONG_ANSWERS:
            break
        value = _varied(right, known, stream)
        if not question.test(value):
            wrong.setdefault(plain(value), Option(plain(value)))
    wrong.pop(plain(right), None)
    if not wrong:
        raise Unfit("no wrong answer was found to set beside the model answer of a part with `accept`")
    return stream.shuffled([Option(plain(right), True), *wrong.values()])


def member_options(question: Question, slips: Slips, stream: Stream) -> list[Option]:
    """The set's members among those of its mistakes and of the list that they come from, in ascending order."""
    right: frozenset[Value] = question.expected
    blamed: dict[Value, Mistaken] = {}
    for members, mistake in slips:
        for member in members or ():
            blamed.setdefault(member, mistake)
    candidates = right | blamed.keys()
    domains = [one for one in _named_values(question) if _is_domain(one, candidates) and len(one) > len(right)]
    candidates |= make_set(min(domains, key=len, default=[]))
    for _ in range(_TRIES):
        if len(candidates) > len(right) or not right:
            break
        members = entries(right)
        candidates |= {freeze(_varied(members[stream.below(len(members))], leaves(members), stream))}
    options = []
    for member in map(freeze, entries(frozenset(candidates))):
        if member in right:
            options.append(Option(plain(member), True))
        elif not question.test(right | {member}):  # What would pass for a member must not be offered as wrong.
            options.append(_wrong_option(plain(member), blamed.get(member))._replace(credit=0))
    if not len(right) < len(options) <= len(LETTERS):
        raise Unfit("a set has too many members to list, or nothing to list beside them")
    return options


def _wrong_option(text: Maths | str, mistake: Mistaken | None) -> Option:
    return Option(text, False, mistake.feedback, mistake.credit) if mistake else Option(text)


def _named_values(question: Question) -> Iterator[Value]:
    """The values that the answer is computed from, other than earlier answers."""
    working = question.working
    for name in sorted(working.item.needs(question.name) - working.item.parts.keys()):
        try:
            yield working[name]
        except RECOMPUTATION_FAILURES:
            continue  # It lies on a branch that this variant does not take.


def _is_flat(value: Value) -> bool:
    return isinstance(value, list) and len(value) <= _LARGEST_DOMAIN and leaves(value) == value


def _is_domain(value: Value, members: Iterable[Value]) -> bool:
    return (
        _is_flat(value)
        and all(isinstance(one, (str, *NUMBERS)) for one in value)
        and len(set(value)) == len(value)
        and set(value).issuperset(members)
    )


def _shares_a_word(value: Value, words: list[str]) -> bool:
    return _is_flat(value) and all(isinstance(one, str) for one in value) and any(one in words for one in value)


def _varied(value: Value, known: list[Value], stream: Stream) -> Value:
    """A value of the same shape. Each entry is drawn afresh, lest the right answer be the one most like the others."""
    if isinstance(value, frozenset):
        return make_set(_varied(entries(value), known, stream))
    if isinstance(value, list):
        # The entries of a short list of numbers, such as a pair, often differ in kind.
        is_mixed = len(value) <= 2 and not any(isinstance(one, str) for one in value)
        return [_varied(one, leaves(one) if is_mixed else known, stream) for one in value]
    if isinstance(value, NUMBERS):
        steps = (0, 1) if value == 0 else (-1, 0) if value == 1 else (-2, -1, 0, 1, 2)
        nearby = [add(value, step) for step in steps]
        rivals = list(dict.fromkeys(itertools.chain(nearby, (one for one in known if isinstance(one, NUMBERS)))))
    else:
        rivals = list(dict.fromkeys([value, *(one for one in known if isinstance(one, str))]))
    return rivals[stream.below(len(rivals))]
