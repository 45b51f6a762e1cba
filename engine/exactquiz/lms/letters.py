"""Options that are answered by typing their letters into a box that compares text."""

import itertools
from collections.abc import Iterable, Sequence

from exactquiz.answers.grammar.letters import LETTERS

IN_ORDER = "Type all the letters in order, with commas between them. Any that tie may go either way round."
ALL_THAT_APPLY = "Type every letter that applies, in alphabetical order with commas between them, or type none."
ONE = "Type one letter."

_SEPARATORS = (", ", ",", " ", "")
_LONGEST_IN_ANY_ORDER = 3


def in_order(orders: Iterable[Sequence[int]]) -> list[str]:
    """
    >>> in_order([(2, 0)])
    ['C, A', 'C,A', 'C A', 'CA']
    """
    spelt = (separator.join(LETTERS[position] for position in order) for order in orders for separator in _SEPARATORS)
    return list(dict.fromkeys(spelt))


def in_any_order(positions: Sequence[int]) -> list[str]:
    if not positions:
        return ["none", "none of these"]
    return in_order(itertools.permutations(positions) if len(positions) <= _LONGEST_IN_ANY_ORDER else [positions])
