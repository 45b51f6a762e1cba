import io
import re
import shutil
import stat
from pathlib import Path

import pypdf
import pytest

from class_kit import ITEM, ROSTER, answers, generate, key_files, sheet, snapshot
from exactquiz.course import parallel
from exactquiz.course.records import locked
from exactquiz.course.secret import read_secret
from exactquiz.sheets.keys_folder import KeysFolder
from kit import bad_input, checked, conforming, item, run, write

pytestmark = pytest.mark.usefixtures("here")
LATE = ROSTER + "004,Di Latecomer\n"


def numbers(student, name="sums"):
    return tuple(sheet(student, name).variants["sums"].params.values())


def test_each_student_has_their_own_numbers_and_a_whole_key():
    assert "3 students" in generate().stdout
    assert sorted(map(str, snapshot("out"))) == [
        f"out/00{n}/{name}" for n in "123" for name in ("answers.txt", "worksheet.html")
    ]
    assert len({numbers(student) for student in ("001", "002", "003")}) == 3
    for key in key_files():
        assert "seed" not in conforming("key", key)
    Path("sums.yaml").unlink()
    Path("answers_keys/secret").unlink()
    assert checked(write("mine.txt", answers("001")))["score"] == 3


def test_numbers_hang_on_name_seed_student_and_secret():
    generate()
    first = numbers("001")
    secret = Path("answers_keys/secret").read_text()

    def afresh(*options, keep_secret=True):
        shutil.rmtree("answers_keys"), shutil.rmtree("out")
        if keep_secret:
            write("answers_keys/secret", secret)
        generate(*options, roster="id\n001\n")
        return numbers("001", None)

    assert afresh() == first
    assert len({first, afresh("--name", "resit"), afresh("--seed", 1), afresh(keep_secret=False)}) == 4


def test_nothing_in_a_students_folder_holds_an_answer_a_seed_or_the_secret():
    generate("--pdf", "--notebook")
    secret = read_secret(KeysFolder(Path("answers_keys")))
    for student in ("001", "002", "003"):
        issued = sheet(student)
        key = issued.variants["sums"].key
        hidden = ["987654", secret.value.hex(), secret.fingerprint, str(secret.seed("sums", 987654, student))]
        hidden += [
            issued.digest,
            key["total"],
            key["share"],
            "Carry the tens",
            "more digits",
            "Counts the digits",
            "You subtracted",
        ]
        files = snapshot(Path("out", student))
        assert len(files) == 4
        for path, content in files.items():
            pdf = pypdf.PdfReader(io.BytesIO(content)) if path.suffix == ".pdf" else None
            text = "".join(page.extract_text() for page in pdf.pages) + str(pdf.metadata) if pdf else content.decode()
            text = re.sub(r"base64,[^)\"]*", "", text)
            assert issued.id in text
            assert [one for one in hidden if one in text] == []
            assert not re.search(r"(?i)seed\s*[=:\d]", text)


def test_keys_are_private():
    generate()
    assert stat.S_IMODE(Path("answers_keys").stat().st_mode) == 0o700
    assert stat.S_IMODE(Path("answers_keys/secret").stat().st_mode) == 0o600
    assert Path("answers_keys/.gitignore").read_text() == "*\n"


def test_a_student_cannot_mark_or_rebuild_a_class_sheet():
    generate()
    mine = write("mine.txt", answers("001").replace("[sheet]\n", "[sheet]\nseed = 987654\n"))
    assert "This is a class sheet" in bad_input("check", mine, "--keys", "none", "--bank", ".")


def test_late_enrolment_changes_no_issued_sheet_and_uses_the_items_as_issued():
    generate()
    write("out/001/answers.txt", answers("001"))
    before = snapshot("out", "answers_keys/assignments/sums/keys")
    write("sums.yaml", ITEM.replace("a + b", "a * b").replace("Add them", "Multiply them"))
    said = generate(roster=LATE).stdout
    assert "1 new student, 3 kept as issued" in said
    assert "Changed since hand-out: sums" in said
    assert before.items() <= snapshot("out", "answers_keys").items()
    assert sheet("004").variants["sums"].answers["total"] == sum(numbers("004"))
    assert "Add them" in Path("out/004/worksheet.html").read_text()


def test_running_again_needs_no_seed_and_takes_new_rules():
    write("sums.yaml", ITEM), write("roster.csv", ROSTER)
    write("week.yaml", "title: Week\nitems: [sums.yaml]")
    run("generate", "week.yaml", "--roster", "roster.csv", "--out", "out")
    write("week.yaml", "title: Week\nitems: [sums.yaml]\ndue: 2027-03-01 17:00 Europe/London")
    said = run("generate", "week.yaml", "--roster", "roster.csv", "--out", "out").stdout
    assert "0 new students, 3 kept" in said
    assert "rules for handing in" in said
    assert "Changed since" not in said


def test_a_student_who_left_keeps_their_sheet():
    generate()
    assert "No longer listed, and kept: 003" in generate(roster=ROSTER.replace("003,Cy Specimen\n", "")).stdout
    assert sheet("003").owner.name == "Cy Specimen"


@pytest.mark.parametrize("row", ["1,A. Example", "ann@example.org,Ann Example"])
def test_a_changed_id_gets_no_second_sheet(row):
    generate()
    assert "looks like `001`" in generate(roster=ROSTER.replace("001,Ann Example", row), status=2).stderr


@pytest.mark.parametrize(
    ("spoil", "options", "message"),
    [
        (lambda: write("answers_keys/secret", "a" * 64), [], "came from another secret"),
        (lambda: Path("answers_keys/secret").unlink(), [], "a secret that is gone"),
        (lambda: write("answers_keys/secret", "abc"), [], "secret is damaged"),
        (lambda: None, ["--keys", "other"], "came from another secret"),
        (lambda: None, ["--name", "second"], "give --name 'sums'"),
        (lambda: None, ["--seed", 1], "was issued with seed 987654"),
        (lambda: None, ["--name", "../up"], "cannot be an assignment's name"),
        (lambda: None, ["--keys", "out/keys"], "would lie among the handouts"),
        (lambda: None, ["--versions", 2], "Choose one"),
    ],
)
def test_refusals_write_nothing(spoil, options, message):
    generate()
    spoil()
    before = snapshot("out", "answers_keys")
    assert message in generate(*options, roster=LATE, status=2).stderr
    assert snapshot("out", "answers_keys") == before


def test_another_quiz_cannot_take_an_issued_name():
    generate()
    assert "issued with other items" in bad_input("generate", "cost-cutoff", "--roster", "roster.csv", "--name", "sums")


def test_lost_handouts_and_keys_come_back_the_same():
    generate()
    before = snapshot("out", "answers_keys")
    shutil.rmtree("out")
    Path(f"answers_keys/assignments/sums/keys/{sheet('001').id}.json").unlink()
    write("sums.yaml", ITEM.replace("100, ", "200, "))
    generate()
    assert snapshot("out", "answers_keys") == before


def test_a_draw_that_fails_hands_nothing_out_and_keeps_its_seed_secret():
    generate(roster="id\nx\n")
    secret = read_secret(KeysFolder(Path("answers_keys")))
    parity = item(ITEM, "sums").variant(987654).params["a"] % 2
    write("sums.yaml", ITEM.replace("answer: a + b", f"answer: a + b + [0][int(a % 2 != {parity})]"))
    roster = "id\n" + "\n".join(f"s{number}" for number in range(40))
    said = generate("--name", "odd", "--out", "odd", roster=roster, status=2).stderr
    student = re.search(r"For (s\d+): With seed \(secret\)", said)[1]
    assert str(secret.seed("odd", 987654, student)) not in said
    assert not Path("odd").exists()


def test_keys_that_were_never_handed_out_take_the_edited_wording():
    generate()
    shutil.rmtree("out"), Path("answers_keys/assignments/sums/assignment.json").unlink()
    write("sums.yaml", ITEM.replace("Add them", "Sum them"))
    generate()
    assert "Sum them" in Path("out/001/worksheet.html").read_text()
    run("amend", "sums", "--void", "pick", "--yes")
    shutil.rmtree("out"), Path("answers_keys/assignments/sums/assignment.json").unlink()
    assert "`assignment.json` is missing" in generate(status=2).stderr


def test_awkward_ids_are_safe_folders():
    generate(roster='id,name\n../up,A\nCON,B\n"a#b",=C\n')
    assert sorted(path.name for path in Path("out").iterdir()) == ["%2E.%2Fup", "%43ON", "a%23b"]
    for folder in Path("out").iterdir():
        assert checked(folder / "answers.txt")["notices"] == []


def test_versions_for_a_paper_exam():
    write("sums.yaml", ITEM)
    run("generate", "sums.yaml", "--seed", 1, "--versions", 2, "--pdf", "--out", "exam")
    assert numbers("A") != numbers("B")
    assert "Version B" in pypdf.PdfReader("exam/B/worksheet.pdf").pages[0].extract_text()
    marking = pypdf.PdfReader("answers_keys/assignments/sums/keys/B-marking-key.pdf").pages[0].extract_text()
    assert str(sum(numbers("B"))) in marking
    assert "do not say who sat them" in bad_input("grade", "exam", "--out", "grades.csv")


def test_a_name_that_no_font_has_is_pointed_out():
    said = generate("--pdf", roster="id,name\n001,Ann Example\n002,\U00100abc\n").stdout
    assert "their PDFs show only the id: 002." in said


def test_one_command_at_a_time():
    with locked(KeysFolder(Path("answers_keys"))):
        assert "Another `quiz` command" in generate(status=2).stderr


def test_several_processes_write_what_one_does(monkeypatch):
    generate()
    alone = snapshot("out", "answers_keys")
    shutil.rmtree("out"), shutil.rmtree("answers_keys/assignments")
    monkeypatch.setattr(parallel, "_SECONDS_PER_WORKER", 1e-6)
    monkeypatch.setattr(parallel, "_cores", lambda: 2)
    generate()
    assert snapshot("out", "answers_keys") == alone
