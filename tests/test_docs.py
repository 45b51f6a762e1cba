"""The examples in the README and in docs/ run, and give what they say."""

import doctest
import re
import shlex
from pathlib import Path

import pytest

from exactquiz import check, limits
from exactquiz.authoring.examples import failed_examples
from kit import ROOT, checked, fill, item, mark, run, statuses, write

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def text(name):
    return (ROOT / name).read_text(encoding="utf-8")


def blocks(page, language):
    return re.findall(rf"(?ms)^```{language}\n(.*?)^```", text(page))


def table(page, first_heading):
    rows = text(page).partition(f"\n| {first_heading} |")[2].partition("\n\n")[0].splitlines()[2:]
    assert rows
    return [[cell.strip() for cell in row.strip("|").split(" | ")] for row in rows]


@pytest.mark.parametrize("page", ["docs/students.md", "docs/tutorial.md", "docs/lab.md"])
def test_commands_run_in_order(here, page):
    outputs = []
    for language, body in re.findall(r"(?ms)^```(console|yaml)\n(.*?)^```", text(page)):
        if language == "yaml":
            write(next(Path().rglob("*.yaml")), body)
        outputs += [run(*shlex.split(command)).stdout for command in re.findall(r"(?m)^\$ quiz (.*)", body)]
    assert "Total: 0/" in outputs[-1]
    assert not any("Warning:" in output for output in outputs)


def test_instructors_guide(here):
    roster, marks = blocks("docs/instructors.md", "csv")
    write("roster.csv", roster), write("marks.csv", marks)
    generate, *others = re.findall(r"(?m)^\$ quiz (.*)", text("docs/instructors.md"))
    run(*shlex.split(generate))
    typed = Path("hw1/00123/answers.txt")
    write(typed, fill(typed.read_text(encoding="utf-8"), precision="7"))
    for command in others:
        run(*shlex.split(command))
    assert re.findall(r"graded,([\d.]+)", Path("grades.csv").read_text(encoding="utf-8")) == ["0.5", "40"]
    assert all(Path(name).exists() for name in ("marked/00123.html", "grades-files.csv", "report.html"))


def test_item_and_quiz_examples(here):
    *items, quiz = blocks("docs/items.md", "yaml")
    for source in items:
        loaded = item(source)
        variant = loaded.variant(1)
        assert list(failed_examples(loaded)) == []
        assert check(variant, variant.key).score == check(variant, {}).max_score
    assert "Week 3: sheet" in run("generate", write("week.yaml", quiz)).stdout


def test_python_example():
    (session,) = blocks("docs/marking.md", "pycon")
    outcome = doctest.DocTestRunner().run(doctest.DocTestParser().get_doctest(session, {}, "marking", None, 0))
    assert (outcome.failed, outcome.attempted > 5) == (0, True)


def test_answer_file_example(here):
    run("generate", "threshold-decisions", "--seed", 1)
    header = Path("quiz-1/answers.txt").read_text(encoding="utf-8").partition("\n[threshold")[0]
    report = checked(write("mine.txt", header + blocks("docs/students.md", "ini")[0]))
    assert report["notices"] == []
    assert "unreadable" not in statuses(report).values()
    assert sum(status != "blank" for status in statuses(report).values()) == 4


def test_what_students_can_type():
    for kind, answer, spellings in table("docs/students.md", "Type"):
        for typed in re.findall("`([^`]+)`", spellings):
            assert mark(typed, answer.strip("`"), type=kind).status == "correct", typed
    for typed, _ in table("docs/students.md", "Typed"):
        assert mark(typed.strip("`"), "1").status == "unreadable", typed


def test_tolerance_table():
    for *cells, status in table("docs/marking.md", "True value"):
        answer, tolerance, typed = (cell.strip("`") for cell in cells)
        assert mark(typed, answer, tolerance=tolerance).status == status, cells


def test_limits_are_all_stated():
    stated = {name.strip("`"): int(size.replace(",", "")) for _, size, name in table("docs/limits.md", "What")}
    assert stated == {name: size for name, size in vars(limits).items() if name.isupper()}


def test_demo_shows_what_the_readme_says(here):
    attempt = ROOT / "docs" / "sample-attempt.txt"
    assert {"correct", "incorrect", "carried"} <= set(statuses(checked(attempt)).values())
    (shown,) = blocks("README.md", "text")
    assert " ".join(shown.split()) in " ".join(run("check", attempt).stdout.split())


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    prose = re.sub(r"(?s)```.*?```|`[^`\n]*`", "", page.read_text(encoding="utf-8"))
    for target, _, anchor in (link.partition("#") for link in re.findall(r"\]\((?!http)([^)]+)\)", prose)):
        linked = page.parent / target if target else page
        assert linked.exists(), target
        headings = re.findall(r"(?m)^#+ (.*)", linked.read_text(encoding="utf-8")) if anchor else []
        assert not anchor or anchor in [re.sub(r"[^\w-]", "", one.lower().replace(" ", "-")) for one in headings], (
            anchor
        )
