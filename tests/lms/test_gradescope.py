import json
import os
import shlex
import shutil
import subprocess
import sys
import time
import zipfile
from importlib.metadata import requires
from pathlib import Path

import pytest

from class_kit import ITEM, answers, generate, grade, sheet, zipped
from exactquiz.lms.gradescope.run import results_for
from kit import bad_input, run, write

ROSTER = "Student ID,Name,Email\n001,Ann Example,ann@example.org\n002,Bo Sample,bo@example.org\n"
ANN = {"email": "Ann@Example.org", "id": 71, "name": "Ann Example"}
BO = {"email": "bo@example.org", "id": 72, "name": "Bo Sample"}


class Gradescope:
    """The documented folders, and the metadata that each upload leaves for the next."""

    def __init__(self):
        self.root, self.history = Path("auto grader").absolute(), []
        self.update()

    def update(self):
        self.said = run("export", "--to", "gradescope", "--out", "autograder.zip").stdout
        shutil.rmtree(self.root, ignore_errors=True)
        with zipfile.ZipFile("autograder.zip") as archive:
            archive.extractall(self.root / "source")
        shutil.copy(self.root / "source/run_autograder", self.root)
        # In place of setup.sh, which needs the network.
        python = write(self.root / "venv/bin/python", f'#!/bin/sh\nexec {shlex.quote(sys.executable)} "$@"\n')
        for script in (python, self.root / "run_autograder"):
            script.chmod(0o755)

    def upload(self, files, users=(ANN,), by_script=False):
        shutil.rmtree(self.root / "submission", ignore_errors=True)
        (self.root / "submission").mkdir()
        for name, content in ({"answers.txt": files} if isinstance(files, str) else files).items():
            (self.root / "submission" / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        earlier = [one if one is self.history[-1] else one | {"results": {}} for one in self.history]
        write(self.root / "submission_metadata.json", json.dumps({"users": users, "previous_submissions": earlier}))
        results = self._run() if by_script else json.loads(json.dumps(results_for(self.root)))
        moment = f"2027-03-01T10:{len(self.history):02}:00.087023-07:00"
        self.history.append({"submission_time": moment, "score": results["score"], "results": results})
        return results

    def _run(self):
        environment = {"AUTOGRADER_ROOT": str(self.root), "PATH": os.environ["PATH"]}
        done = subprocess.run(["./run_autograder"], cwd=self.root, env=environment, capture_output=True, check=True)
        self.printed = (done.stdout + done.stderr).decode()
        return json.loads((self.root / "results/results.json").read_bytes())


@pytest.fixture
def site(here):
    generate(roster=ROSTER)
    return Gradescope()


def with_policy(settings, roster=ROSTER):
    write("sums.yaml", ITEM)
    write("week.yaml", f"title: Week\nitems: [sums]\n{settings}\n")
    write("roster.csv", roster)
    run("generate", "week.yaml", "--name", "sums", "--bank", ".", "--seed", 1, "--roster", "roster.csv", "--out", "out")
    return Gradescope()


def part(results, name):
    return next(test for test in results["tests"] if test["name"] == f"Sums: {name}")


def variant(student="001"):
    return sheet(student).variants["sums"]


def wrong_letter():
    return next(letter for letter in "ABC" if letter != variant().key["pick"])


def subtracted():
    return variant().params["a"] - variant().params["b"]


def test_the_zip_holds_scripts_keys_and_the_package_but_no_secret(site, monkeypatch):
    with zipfile.ZipFile("autograder.zip") as archive:
        contents = {name: archive.read(name) for name in archive.namelist()}
        for script in ("setup.sh", "run_autograder"):
            assert archive.getinfo(script).external_attr >> 16 == 0o100755
            assert contents[script].startswith(b"#!/usr/bin/env bash\n")
            subprocess.run(["bash", "-n", site.root / "source" / script], check=True)
    keys = {f"keys/assignments/sums/keys/{sheet(student).id}.json" for student in ("001", "002")}
    assert {name for name in contents if name.startswith("keys/")} == {*keys, "keys/assignments/sums/assignment.json"}
    secret = Path("answers_keys/secret").read_bytes().split()[-1]
    assert not any(secret in content for content in contents.values())
    needed = contents["requirements.txt"].decode().splitlines()
    assert any(one.startswith("pydantic") for one in needed) and set(needed) <= set(requires("exactquiz"))
    assert not any(one.startswith(("exactquiz", "pytest", "fastapi")) for one in needed)
    assert Path("autograder.zip").stat().st_mode & 0o077 == 0
    assert "3 autograder points" in site.said and "Prose is yours to mark: 2 marks" in site.said

    monkeypatch.setattr(time, "time", lambda: 2e9)
    run("export", "sums", "--to", "Gradescope", "--out", "again.zip")
    with zipfile.ZipFile("again.zip") as archive:
        assert {entry.date_time for entry in archive.infolist()} == {(1980, 1, 1, 0, 0, 0)}
    assert Path("again.zip").read_bytes() == Path("autograder.zip").read_bytes()


def test_the_script_marks_as_grade_does_and_a_fault_loses_nothing(site):
    typed = answers("001", total=subtracted(), share=f"{subtracted()}/7", why="<b>Because</b>")
    first = site.upload(typed, by_script=True)
    assert first["score"] == float(grade(write("in/001/answers.txt", typed))["001"]["score"]) == 1.5
    assert "You subtracted." in part(first, "total")["output"]
    assert part(first, "why") == {
        "name": "Sums: why",
        "number": "1.4",
        "output": "Kept for your teacher to mark:\n<b>Because</b>",
    }
    assert {first[f"{one}_format"] for one in ("output", "test_output", "test_name")} == {"text"}
    for hidden in (variant().key["total"], variant().key["share"], "Carry the tens", "more digits"):
        assert hidden not in json.dumps(first)

    # Only the zip's copy is broken, so this also shows that it is the one that runs.
    write(site.root / "source/exactquiz/marking/check.py", "raise RuntimeError('broken copy')")
    second = site.upload(answers("001"), by_script=True)
    assert "broken copy" in site.printed and "broken copy" not in json.dumps(second)
    assert (second["score"], second["tests"]) == (1.5, [])
    assert "not your fault" in second["output"] and "score of your last upload is kept" in second["output"]
    site.update()
    assert "Attempts left: 1 of 3." in part(site.upload(answers("001", total=5)), "total")["output"]


def test_a_missing_key_is_our_fault_and_fails_the_export(site):
    next(site.root.rglob(f"{sheet('001').id}.json")).unlink()
    results = site.upload(answers("001"), by_script=True)
    assert "not your fault" in results["output"] and "0 is not a mark of your work" in results["output"]
    before = Path("autograder.zip").read_bytes()
    next(Path("answers_keys").rglob(f"{sheet('002').id}.json")).unlink()
    assert "The key of 002 is missing" in bad_input("export", "--to", "gradescope", "--out", "autograder.zip")
    assert Path("autograder.zip").read_bytes() == before


def test_a_choice_cannot_be_found_by_trial(site):
    assert site.upload(answers("001", pick=wrong_letter()))["score"] == 2
    site.upload({})
    site.upload(answers("001"), users=[ANN, BO])
    results = site.upload(answers("001"))
    assert results["score"] == 2
    assert "1.3 Sums: pick has no attempts left, so your earlier answer counts." in results["output"]
    assert f"Your earlier answer: {wrong_letter()}" in part(results, "pick")["output"]


def test_blank_unchanged_and_unreadable_parts_cost_no_attempt(site):
    for total in ("5", "", "5.0", "5 +"):
        results = site.upload(answers("001", total=total, pick=""))
        assert "Attempts left: 2 of 3." in part(results, "total")["output"]
    assert "1.1 Sums: total was unreadable, and cost no attempt." in results["output"]
    assert site.upload(answers("001"))["score"] == 3


def test_losing_the_record_buys_no_feedback_and_costs_no_marks(site):
    site.upload(answers("001", pick=wrong_letter()))
    site.history[-1]["results"] = None
    for _ in range(2):
        results = site.upload(answers("001"))
        assert results["score"] == 3 and "did not pass on the record" in results["output"]
        assert [part(results, name)["visibility"] for name in ("total", "pick")] == ["visible", "after_published"]


def test_a_failure_of_gradescopes_own_is_no_attempt(site):
    site.history.append({"submission_time": "2027-03-01T09:00:00-07:00", "score": 0.0, "autograder_error": True})
    assert part(site.upload(answers("001")), "pick")["visibility"] == "visible"


def test_feedback_marks_gives_no_explanation(here):
    results = with_policy("feedback: marks").upload(answers("001", total=subtracted()))
    assert part(results, "total")["output"] == f"Incorrect.\nYour answer: {subtracted()}\nAttempts left: 2 of 3."


def test_feedback_none_hides_every_mark_even_after_a_refusal(here):
    site = with_policy("feedback: none")
    results = site.upload(answers("001"))
    assert results["score"] == 3 and "when your teacher publishes" in results["output"]
    assert {test["visibility"] for test in results["tests"] if "score" in test} == {"after_published"}
    for _ in range(2):
        refused = site.upload(answers("001"), users=[{"email": "new@example.org"}])
        assert refused["score"] == 3 and [test["visibility"] for test in refused["tests"]] == ["after_published"]


def test_bad_uploads_are_explained_and_keep_the_score(site):
    good = answers("001", total=5)
    cases = [
        ({}, "No file was uploaded."),
        (answers("002"), "another student's sheet"),
        (answers("002").replace("student = 002", "student = 001"), "another student's sheet"),
        ({"answers.txt": good, "answers (1).txt": answers("001")}, "The files differ"),
        ({"answers.txt": good.encode("utf-16")}, "not UTF-8"),
        ({"scan.pdf": b"%PDF-1.4"}, "No answer file was handed in."),
        (Path("out/001/answers.txt").read_text(encoding="utf-8"), "No answer is typed"),
    ]
    for score in (0, 2):
        for files, message in cases:
            results = site.upload(files)
            assert message in results["output"] and "cost no attempt" in results["output"]
            assert results["score"] == score and "002" not in results["output"]
            assert ("0 is not a mark" in results["output"]) == (not score)
        site.upload(good)


def test_names_companions_and_a_zip_do_not_matter(site):
    bundle = zipped(Path("work.zip"), {"002/002.txt": answers("001"), "002/working.pdf": b"%PDF-1.4"}).read_bytes()
    assert site.upload({"work.zip": bundle, ".DS_Store": b"\0"})["score"] == 3
    assert site.upload({"002.txt": answers("001", total=5), "worksheet.html": "<p>"})["score"] == 2


@pytest.mark.parametrize(
    ("users", "message"),
    [
        ([], "names no student"),
        ([ANN, BO], "group's upload"),
        ([{"email": "cy@example.org", "sid": None, "name": "Ann Example"}], "(cy@example.org, no id) is not on"),
        ([BO | {"sid": "001"}], "another student's sheet"),
    ],
)
def test_nobody_else_gets_a_students_feedback(site, users, message):
    results = site.upload(answers("001"), users=users)
    assert message in results["output"] and (results["score"], results["tests"]) == (0, [])


def test_anothers_earlier_results_are_not_inherited(site):
    site.upload(answers("001"))
    results = site.upload({}, users=[BO])
    assert (results["score"], results["tests"]) == (0, []) and "held" not in results["extra_data"]["exactquiz"]


def test_a_roster_without_emails_needs_the_sid(here):
    generate()
    site = Gradescope()
    assert "The roster has no emails" in site.said
    assert "the roster has no emails" in site.upload(answers("001"))["output"]
    assert site.upload(answers("001"), users=[ANN | {"sid": "001"}])["score"] == 3


def test_a_new_export_has_the_amendment_and_keeps_the_attempts(site):
    typed = answers("001", total=subtracted(), share="", pick=wrong_letter())
    assert site.upload(typed)["score"] == 0
    write("sums.yaml", ITEM.replace("a - b", "a * b").replace("a + b", "a - b"))
    run("amend", "sums.yaml", "--yes")
    run("amend", "sums", "--void", "share", "--yes")
    site.update()
    results = site.upload(typed)
    assert results["score"] == 1 and "2 autograder points" in site.said
    assert part(results, "share") == {"name": "Sums: share", "number": "1.2", "output": "This part does not count."}
    assert "Attempts left: 0 of 1." in part(results, "pick")["output"]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("--to gradescope --variants 20", "--variants means nothing with --to gradescope."),
        ("--to gradescope --seed 1", "--seed means nothing"),
        ("--to gradescope --json", "--json means nothing"),
        ("--to gradescope --bank .", "--bank means nothing"),
        ("--to moodle --assignment sums", "--assignment means nothing with --to moodle."),
        ("--to canvas --keys answers_keys", "--keys means nothing"),
        ("sum --to gradescope", "Did you mean `sums`?"),
        ("sums --assignment other --to gradescope", "marks one assignment"),
        ("--to gradescope --keys nowhere", "No assignment has been issued"),
        ("--to gradescope --out roster.csv", "ends in .zip"),
    ],
)
def test_refusals(here, arguments, message):
    generate()
    assert message in bad_input("export", "--out", "a.zip", *arguments.split())
    assert not Path("a.zip").exists()


def test_lettered_versions_are_refused(here):
    run("generate", write("sums.yaml", ITEM), "--seed", 1, "--versions", 2)
    assert "lettered versions" in bad_input("export", "--to", "gradescope", "--out", "a.zip")


def test_the_check_at_set_up_passes_only_if_it_can_mark(site):
    def check():
        command = [sys.executable, "-P", "-m", "exactquiz.lms.gradescope.run", site.root, "--check"]
        return subprocess.run(command, env={"PYTHONPATH": str(site.root / "source")}, capture_output=True, text=True)

    assert check().stdout == "Ready to mark sums.\n"
    for key in site.root.glob("source/keys/assignments/sums/keys/*.json"):
        key.write_bytes(key.read_bytes().replace(b"a - b", b"from_a_plugin(a)"))
    failed = check()
    assert failed.returncode and "from_a_plugin" in failed.stderr
