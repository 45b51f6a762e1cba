import pytest

from exactquiz.items.bank import Bank
from exactquiz.sheets.policy import Policy, parse_moment, written_moment
from exactquiz.sheets.selection import select
from kit import refusal, write

DUE = "due: 2027-03-01 17:00 Europe/London"


def policy(*settings):
    paths = [write(f"q{n}.yaml", f"title: T\nitems: [cost-cutoff]\n{one}\n") for n, one in enumerate(settings)]
    return select(Bank(), list(map(str, paths)), 1).policy


@pytest.mark.parametrize(
    ("written", "instant"),
    [
        ("2027-01-15 17:00 America/New_York", "2027-01-15T22:00Z"),
        ("2027-07-15 17:00 America/New_York", "2027-07-15T21:00Z"),
        ("2027-07-15 9:30 +05:30", "2027-07-15T04:00Z"),
        ("2027-07-15T23:59:59 UTC", "2027-07-15T23:59:59Z"),
    ],
)
def test_a_moment_is_read_in_its_zone_and_written_back(written, instant):
    assert parse_moment(written) == parse_moment(instant) == parse_moment(written_moment(parse_moment(written)))


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ("due: 2027-03-01 17:00", "is not a time with its zone"),
        ("due: 2027-07-01 17:00 EST", "is not a time with its zone"),
        ("due: 2027-02-30 17:00 UTC", "is not a time with its zone"),
        ("due: 2027-03-01 17:00 Europe/Londn", "is not a time with its zone"),
        ("due: 2027-10-31 01:30 Europe/London", "The clocks change"),
        ("due: 2027-03-28 01:30 Europe/London", "The clocks change"),
        ("attempts: 0", "a whole number from 1, or `unlimited`"),
        ("feedback: mark", "Did you mean `marks`?"),
        ("solutions: after-due", "Set `due` too"),
        (f"{DUE}\nsolutions: 2027-03-01 16:00 Europe/London", "before the due time"),
    ],
)
def test_doubtful_settings_are_refused(here, settings, message):
    assert message in refusal(policy, settings)


def test_settings_survive_being_stored(here):
    chosen = policy(f"attempts: unlimited\n{DUE}\nsolutions: after-due")
    assert (chosen.attempts, chosen.choice_attempts, chosen.feedback) == (None, 1, "full")
    assert Policy.model_validate(chosen.model_dump(mode="json")).model_dump() == chosen.model_dump()


def test_quizzes_on_one_sheet_must_agree(here):
    assert "differ in `attempts`" in refusal(policy, "attempts: 1", "attempts: 2")
