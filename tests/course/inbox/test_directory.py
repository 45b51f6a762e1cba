import pytest

from exactquiz.course.inbox.submissions import Directory, Submitter
from exactquiz.course.student import Student

ZOE = Student("2027/1", "Zoë O'Sample_Smith", "zoe@example.org", ("4001", "Participant 3"))
BO = Student("77", "van der Dummy, Bo Jan")
TWIN, OTHER_TWIN = Student("t1", "Cy Mock", aliases=("4002",)), Student("t2", "Cy Mock", aliases=("77",))
DIRECTORY = Directory([ZOE, BO, TWIN, OTHER_TWIN, Student("nameless")])


@pytest.mark.parametrize(
    ("name", "ids", "students"),
    [
        ("Zoë OSample Smith", ("Participant 9",), [ZOE]),
        ("osample_smithzoe", ("9",), [ZOE]),
        ("", ("Participant 3",), [ZOE]),
        ("", ("ZOE",), [ZOE]),
        ("", ("part_t1", "t1"), [TWIN]),
        ("Bo Jan van der Dummy", (), [BO]),
        ("vanderdummybojan", ("9",), [BO]),
        ("Cy Mock", (), [TWIN, OTHER_TWIN]),
        ("mockcy", ("4002",), [TWIN]),
        ("mockcy", ("77",), [OTHER_TWIN]),
        ("mockcy", ("4001",), [ZOE]),
        ("Di Nobody", ("9",), []),
        ("", (), []),
    ],
)
def test_candidates(name, ids, students):
    assert DIRECTORY.candidates(Submitter("key", name, ids)) == students


def test_an_lms_number_that_equals_a_student_number_by_chance_leaves_doubt():
    assert Directory([ZOE, BO]).candidates(Submitter("key", "osamplesmithzoë", ("77",))) == [BO, ZOE]


@pytest.mark.parametrize(
    ("text", "students"),
    [("2027/1", [ZOE]), ("2027%2F1", [ZOE]), ("Zoe@Example.org", [ZOE]), ("4001", [ZOE]), ("77", [BO]), ("", [])],
)
def test_named(text, students):
    assert DIRECTORY.named(text) == students
