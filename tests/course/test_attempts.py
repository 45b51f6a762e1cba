import pytest

from exactquiz.answers.grammar.unreadable import Unreadable
from exactquiz.course.attempts import Held, attempt_part
from exactquiz.sheets.policy import Policy
from kit import one_part

NUMBER = {"answer": "1/2"}
CHOICE = {"type": "choice", "shuffle": "false", "options": "{a: {text: x, correct: true}, b: y, c: z}"}


def hand_in(fields, *answers, **policy):
    question, held, outcomes = one_part(**fields).questions["x"], Held(), []
    for typed in answers:
        outcome, held, _ = attempt_part(Policy(**policy), question, held, typed)
        outcomes.append(outcome)
    return outcomes, held


def test_a_fourth_answer_is_refused_right_or_wrong():
    for last in ("1/2", "9"):
        assert hand_in(NUMBER, "1", "2", "3", last) == (["taken"] * 3 + ["refused"], Held("3", ("1", "2", "3")))


def test_blank_unreadable_and_respelt_answers_are_free():
    outcomes, held = hand_in(NUMBER, "0.25", " ", "1 +", Unreadable("Twice."), "1/4", attempts=1)
    assert outcomes == ["taken", "blank", "unreadable", "unreadable", "repeated"]
    assert held == Held("1/4", ("0.25",))


def test_going_back_to_an_earlier_answer_is_free():
    assert hand_in(NUMBER, "1", "2", "1", attempts=2) == (["taken", "taken", "repeated"], Held("1", ("1", "2")))


def test_an_equal_formula_is_the_same_answer():
    formula = {"type": "formula", "variables": "[t]", "answer": "t**2"}
    assert hand_in(formula, "2t + 2", "2(t + 1)", "t^2", attempts=1)[0] == ["taken", "repeated", "refused"]


@pytest.mark.parametrize("kind", ["choice", "select"])
def test_ticked_parts_have_their_own_limit(kind):
    assert hand_in(CHOICE | {"type": kind}, "B", "b", "A")[0] == ["taken", "repeated", "refused"]
    assert hand_in(CHOICE | {"type": kind}, "B", "C", "A", choice_attempts="unlimited")[1].typed == "A"


def test_prose_can_always_be_changed():
    assert hand_in({"type": "text", "answer": "So."}, "One", "Two", "", attempts=1)[1] == Held("Two")
