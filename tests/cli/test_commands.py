import json
import os
import re
import shlex
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path

import pytest
from click.testing import CliRunner

import exactquiz
from class_kit import zipped
from exactquiz.cli.main import COMMANDS, quiz
from exactquiz.web import server
from kit import bad_input, checked, fill, run, write

QUIZ = str(Path(sys.executable).parent / "quiz")


def test_main_job(here):
    assert "Anyone can compute" in run("generate", "--seed", 7).stdout
    text = Path("quiz-7/answers.txt").read_text(encoding="utf-8")
    listed = json.loads(run("list", "decision-lab", "--json").stdout)
    assert len(listed) == 8
    assert listed[0].keys() == {"id", "topic", "title", "tags"}
    for entry in listed:
        text = fill(text, **exactquiz.load_item(entry["id"]).variant(7).key)
    report = checked(write("quiz-7/answers.txt", text))
    assert report["score"] == report["max_score"] > 0
    assert f"Total: {report['score']:g}/{report['score']:g}" in run("check", "quiz-7/answers.txt").stdout


def test_same_seed_gives_the_same_bytes(here):
    for name in "ab":
        run("generate", "--seed", 5, "--out", f"{name}/sheet", "--keys", f"{name}/keys")
    first, second = ({path.name: path.read_bytes() for path in Path(name).glob("*/*")} for name in "ab")
    assert first == second
    assert len(first) == 5


def test_seed_is_picked_and_printed(here):
    seed = re.search(r"seed (\d+)", run("generate", "cost-cutoff").stdout)[1]
    assert f"seed = {seed}\n" in Path(f"quiz-{seed}/answers.txt").read_text(encoding="utf-8")
    solved = run("solve", "cost-cutoff").stdout
    assert run("solve", "cost-cutoff", "--seed", solved.split()[-1]).stdout == solved


def test_answers_are_shown_only_on_request_and_colour_only_on_a_terminal(here):
    run("generate", "cost-cutoff", "--seed", 7)
    plain = run("check", "quiz-7/answers.txt").stdout
    assert "Answer:" not in plain
    assert "\x1b[" not in plain
    assert "answer" not in checked("quiz-7/answers.txt")["parts"][0]
    assert "Answer:" in run("check", "quiz-7/answers.txt", "--solutions").stdout
    assert "\x1b[" in CliRunner().invoke(quiz, ["check", "quiz-7/answers.txt"], color=True).stdout


def test_solve_with_given_values():
    solved = json.loads(run("solve", "cost-cutoff", "--given", "fp_cost=2", "--given", "fn_cost=8", "--json").stdout)
    assert (solved["params"]["fp_cost"], solved["answers"]["cutoff"], solved["key"]["cost_if_0"]) == (2, "1/5", "8*p")


@pytest.mark.parametrize(
    ("expression", "printed"),
    [("0.1 + 0.2", "3/10"), ("-1/2", "-1/2"), ("1/0", "undefined"), ("[1/2, inf]", "[1/2, inf]")],
)
def test_eval(expression, printed):
    assert run("eval", expression).stdout == f"{printed}\n"


def test_version():
    assert run("--version").stdout == f"exactquiz {version('exactquiz')}\n" == f"exactquiz {exactquiz.__version__}\n"


def test_every_help_has_examples_that_run(here, monkeypatch):
    # `quiz serve` would take a fixed port, and never return.
    monkeypatch.setattr(server, "listen", lambda host, port, listen=server.listen: listen(host, 0))
    monkeypatch.setattr(server, "run", lambda app, listener: None)
    write("my-item.yaml", "title: T\nparts: {a: {ask: Q, answer: 1}}")
    run("generate", "--seed", 1, "--roster", write("roster.csv", "id\n001\n"), "--out", "handouts")
    typed = fill(Path("handouts/001/answers.txt").read_text(encoding="utf-8"), precision="0.5", recall="unsure")
    run("grade", zipped("submissions.zip", {"001.txt": typed}), "--out", "grades.csv")
    for command in [None, *COMMANDS]:
        examples = re.findall(
            r"(?m)^ +quiz (.*)", run(*filter(None, [command]), "--help").stdout.partition("Example:")[2]
        )
        assert examples, command
        for example in examples if command != "submit" else ():  # It needs a server, so tests/web runs it.
            run(*shlex.split(example.replace("1000", "10")))


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("generate decison-lab", "Did you mean `decision-lab`?"),
        ("generate --seed -1", "--seed"),
        ("generate gone.yaml", "gone.yaml: Cannot read this file"),
        ("generate --bank gone", "not a folder"),
        ("generate cost-cutoff --out file", "Cannot write"),
        ("generate cost-cutoff --keys file", "--keys"),
        ("check .", "This is a folder"),
        ("check gone.txt", "No such file"),
        ("solve cost-cutoff --given fp_cost", "NAME=VALUE"),
        ("solve cost-cutoff --given fp_cots=1", "Did you mean `fp_cost`?"),
        ("solve cost-cutoff --given fp_cost=[", "given fp_cost"),
        ("eval 9**9**9**9", "limit"),
    ],
)
def test_bad_input(here, arguments, message):
    write("file", "")
    assert message in bad_input(*arguments.split())


def test_ascii_locale_and_other_scripts(tmp_path):
    folder = tmp_path / "мои 課題 é"
    write(folder / "банк/тема/größe.yaml", "title: Größe ≥ ½\nparts: {π: {ask: '$\\sigma$', answer: -1/2}}")
    environment = os.environ | {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}

    def quiz_says(*arguments):
        done = subprocess.run([QUIZ, *arguments], cwd=folder, env=environment, capture_output=True, encoding="utf-8")
        assert done.returncode == 0, done.stderr
        return done.stdout

    assert "лист один/answers.txt" in quiz_says(
        "generate", "größe", "--bank", "банк", "--seed", "1", "--out", "лист один"
    )
    answers = folder / "лист один/answers.txt"
    write(answers, fill(answers.read_text(encoding="utf-8"), π="−½"))
    assert "Größe ≥ ½  [größe]  1/1" in quiz_says("check", "лист один/answers.txt")
    assert "1/1" in quiz_says("check", "лист один/answers.txt", "--keys", "нет", "--bank", "банк")
    assert json.loads(quiz_says("list", "тема", "--bank", "банк", "--json"))[0]["topic"] == "тема"
    assert quiz_says("eval", "1 − 3") == "-2\n"


def test_check_imports_nothing_heavy(here):
    run("generate", "--seed", 7)
    done = subprocess.run(
        [sys.executable, "-X", "importtime", QUIZ, "check", "quiz-7/answers.txt"],
        capture_output=True,
        text=True,
        check=True,
    )
    assert not re.search(r"\| +(numpy|jsonschema|mpmath)$", done.stderr, re.M)


def test_check_finds_the_key_from_inside_the_sheets_folder(here, monkeypatch):
    run("generate", write("own.yaml", "title: T\nparts: {a: {ask: Q, answer: 1}}"), "--seed", 1)
    monkeypatch.chdir("quiz-1")
    assert checked("answers.txt")["max_score"] == 1


@pytest.mark.parametrize("extra", ["--pdf", "--notebook"])
def test_another_sheets_print_copy_or_notebook_is_never_left_beside_a_new_one(here, extra):
    run("generate", "cost-cutoff", "--seed", 1, "--out", "mine", extra)
    run("generate", "cost-cutoff", "--seed", 1, "--out", "mine", extra)
    Path("mine/answers.txt").unlink()
    assert "belongs to another sheet" in bad_input("generate", "cost-cutoff", "--seed", 2, "--out", "mine")
