"""The cost of an error, as it is typed on the command line."""

from fractions import Fraction

from exactquiz.answers.base import Rules
from exactquiz.answers.grammar.unreadable import Unreadable
from exactquiz.answers.number import NumberAnswer
from exactquiz.errors import Place, QuizError, excerpt
from exactquiz.exact.real import Rational

LARGEST_TERM = 10**6


def read_cost(typed: str, option: str) -> Rational:
    """
    >>> read_cost("0.5", "--fp-cost"), read_cost("1/3", "--fn-cost")
    (Fraction(1, 2), Fraction(1, 3))
    """
    remedy, place = "Give a whole number, a decimal or a fraction, such as 3, 0.5 or 1/3.", Place(option)
    try:
        cost = NumberAnswer(Rules()).read(typed, 1)
    except Unreadable as refusal:
        raise QuizError(f"“{excerpt(typed)}” is not a cost. {refusal.problem}", remedy, place) from None
    if not isinstance(cost, int | Fraction):
        raise QuizError(f"“{excerpt(typed)}” is not a cost.", remedy, place)
    if cost <= 0:
        raise QuizError("A cost must be above 0.", remedy, place)
    if max(cost.numerator, cost.denominator) > LARGEST_TERM:
        problem = f"As a fraction, a cost may have no number over {LARGEST_TERM:,}."
        raise QuizError(problem, "Round it, or scale both costs: only their ratio moves the threshold.", place)
    return cost
