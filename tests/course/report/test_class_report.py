import html
import random
import re
from pathlib import Path

import numpy as np
import pytest
from scipy import stats

from class_kit import ITEM, answers, generate, grade, sheet
from exactquiz.course.assignment import open_assignment
from exactquiz.course.marking_run import mark_class
from exactquiz.course.report import item_analysis
from exactquiz.course.report.page import report_page
from exactquiz.course.work import Work
from exactquiz.sheets.keys_folder import KeysFolder
from kit import bad_input, run, write

DOUBLING = """\
title: Doubling
params: {a: 'randint(100, 999)'}
prompt: |
  Take {{ a }}.

  | | $x$ |
  | - | - |
  | Row | {{ a }} |
parts:
  twice:
    ask: Double it.
    answer: 2 * a
    mistakes:
      squared: {answer: a * a, feedback: 'You squared {{ a }}.'}
  more: {ask: Add one., answer: twice + 1}
  even:
    ask: Tick the even ones.
    type: select
    options:
      two: {text: Two, correct: true}
      three: {text: Three, feedback: Three is odd.}
      five: Five
"""
PLAIN = "title: Plain {0}\nparams: {{a: 'randint(100, 999)'}}\nparts:\n  x: {{ask: 'Repeat {{{{ a }}}}.', answer: a}}\n"
PLAINS = ("p1", "p2", "p3", "p4")
SIZE = 36


@pytest.fixture(scope="module")
def assignment(tmp_path_factory):
    folder = tmp_path_factory.mktemp("class")
    items = [
        write(folder / "doubling.yaml", DOUBLING),
        *(write(folder / f"{one}.yaml", PLAIN.format(one)) for one in PLAINS),
    ]
    people = "".join(f"zq{number:02},Given{number} Surname\n" for number in range(SIZE))
    roster = write(folder / "roster.csv", f"Student ID,Name\n{people}")
    options = ("--name", "week", "--seed", 1, "--roster", roster, "--out", folder / "out", "--keys", folder / "keys")
    run("generate", *items, *options)
    return open_assignment(KeysFolder(folder / "keys"), None)


def marked(assignment, changes, size=SIZE):
    """`changes` takes a student's number and their `doubling`, and gives what they do not get right."""
    works = []
    for number, student in enumerate(list(assignment.students)[:size]):
        variants = assignment.sheet(student).variants
        typed = {item: variant.key for item, variant in variants.items()}
        for name, answer in changes(number, variants["doubling"]).items():
            item, part = (name, "x") if name in PLAINS else ("doubling", name)
            typed[item][part] = str(answer)
        works.append(Work(student, typed))
    return mark_class(assignment, works, {}).rows, works


def words(page):
    text = " ".join(html.unescape(re.sub(r"</?(?:code|wbr|b)>", "", page.split("<main>")[1])).split())
    text = " ".join(re.sub(r"<(?!1%)[^>]*>", " ", text).split())
    assert not re.search(r"\b(nan|inf|None)\b", text)
    return text


def reported(assignment, changes, size=SIZE):
    return words(report_page(assignment, *marked(assignment, changes, size)))


def ticks(variant, *options):
    return variant.questions["even"].kind.letters(options)


def mixed(number, variant):
    chance, square = random.Random(number), variant.params["a"] ** 2
    slips = {"twice": square, "more": square + 1, "even": ticks(variant, "two", "five"), "p1": "no <i>idea"}
    slips |= dict.fromkeys(PLAINS[1:], 7)
    return {name: slip for name, slip in slips.items() if chance.random() < number / SIZE}


def test_the_statistics_agree_with_scipy(assignment):
    rows, works = marked(assignment, mixed)
    text = words(report_page(assignment, rows, works))
    table = np.array([[float(part.score) for part in row.parts] for row in rows])
    items = np.column_stack([table[:, :3].sum(axis=1), table[:, 3:]])
    for name, column, others in (
        ("twice", 0, items[:, 1:]),
        ("even", 2, items[:, 1:]),
        ("Plain p4 x", 6, items[:, :4]),
    ):
        r = stats.pearsonr(table[:, column], others.sum(axis=1)).statistic
        assert f"{name} {stats.tmean(table[:, column]):.0%} {r:.2f}" in text
    # Hoyt's form of alpha, from a two-way analysis of variance.
    residuals = items - items.mean(axis=0) - items.mean(axis=1, keepdims=True) + items.mean()
    alpha = 1 - ((residuals**2).sum() / ((SIZE - 1) * 4)) / (5 * stats.tvar(items.mean(axis=1)))
    assert item_analysis.cronbach_alpha(table, ["doubling"] * 3 + [*PLAINS]) == pytest.approx(alpha)
    assert f"alpha is {alpha:.2f}, over 5 whole items" in text
    totals = table.sum(axis=1)
    assert f"Mean {round(stats.tmean(totals), 2):g} " in text and f"deviation {round(stats.tstd(totals), 2):g} " in text
    assert f"about {stats.tstd(totals) * (1 - alpha) ** 0.5:.1f} marks" in text
    assert "wrong key" not in text and "With only" not in text


def test_parts_that_move_together_do_not_inflate_the_figures():
    first, second = np.array([0.0, 0, 1, 1]), np.array([0.0, 1, 0, 1])
    table, items = np.column_stack([first] * 3 + [second] * 3), "aaabbb"
    assert item_analysis.cronbach_alpha(table, items) == pytest.approx(0)
    assert item_analysis.correlation(first, item_analysis.rest_scores(table, items)[:, 0]) == pytest.approx(0)


def test_rounding_noise_is_not_variance():
    assert item_analysis.correlation(np.array([0.1 + 0.2, 0.3, 0.3]), np.array([1.0, 2, 3])) is None


@pytest.mark.parametrize("out_of", [0.5, 1, 3, 12.5, 61, 100, 1234])
def test_bands_agree_with_numpy(out_of):
    scores = np.array([0, out_of, *np.random.default_rng(1).uniform(0, out_of, 200)])
    starts, ends, counts = zip(*item_analysis.bands(scores, out_of), strict=True)
    assert list(counts) == list(np.histogram(scores, [*starts, ends[-1]])[0]) and sum(counts) == 202


def test_a_mistake_that_runs_on_is_one_students_one_mistake(assignment):
    def changes(number, variant):
        square = variant.params["a"] ** 2
        return [{"twice": square, "more": square + 1}, {"twice": "", "more": square + 1}, {}][number % 3]

    text = reported(assignment, changes)
    # Twelve lose 1 and carry it on for another half. Twelve show it only in `more`.
    assert "Doubling mistake squared 24 of 36 students (67%) made this mistake. It cost the class 30 marks." in text
    own = assignment.sheet("zq00").variants["doubling"].params["a"]
    assert f"You squared {own}. The question, on one student’s sheet: doubling.twice Take {own}." in text
    assert text.index("Reteach tomorrow") < text.index("You squared") < text.index("Scores")


def test_every_wrong_tick_is_counted_by_its_option_and_not_its_letter(assignment):
    text = reported(assignment, lambda n, one: {"even": ticks(one, "three", *["five"] * (n < 4))} if n < 9 else {})
    assert "9 of the class, 25% three in doubling.even Chose Three Three is odd." in text
    assert "4 of the class, 11% five in doubling.even Chose Five" in text


def test_a_part_is_retaught_though_no_mistake_explains_it(assignment):
    text = reported(assignment, lambda number, _: {"p2": "" if number < 3 else 7} if number < 9 else {})
    assert "Plain p2 part x 9 of 36 students (25%) lost marks on this part: 6 wrong or partly right, 3 blank." in text


def test_unreadable_examples_stay_text_and_name_nobody(assignment):
    typed = ["<script>x</script>", "<script>x</script>", "ask SURNAME", "zq03 says 4", "given7?"]
    page = report_page(assignment, *marked(assignment, lambda n, _: {"p1": typed[n]} if n < 5 else {}))
    assert "<samp>&lt;script&gt;x&lt;/script&gt;</samp> ×2" in page and "<script" not in page
    assert "5 of the class, 14% p1.x" in words(page)
    assert not re.search(r"surname|zq\d\d|given\d", page.split("<main>")[1], re.I)
    assert not any(sheet_id in page for sheet_id in assignment.sheet_ids.values())


def test_a_key_that_only_the_weak_match_is_doubted(assignment):
    text = reported(assignment, lambda n, one: {"twice": one.params["a"] ** 2} if n < 20 else dict.fromkeys(PLAINS, 7))
    assert "The figures suggest a wrong key" in text and "Check the key first" in text
    assert "doubling.twice: Of the 20 strongest who answered, 0 got it right. Stronger students did worse" in text
    assert "quiz amend doubling --void twice" in text


def test_a_key_that_nobody_matches_is_doubted_but_a_skipped_part_is_not(assignment):
    text = reported(assignment, lambda *_: {"p1": 7, "p2": ""})
    assert "wrong key for 1 part" in text and "quiz amend p1" in text
    assert "everyone has the same total" in text


@pytest.mark.parametrize(
    ("size", "message"),
    [(0, "no marked parts to report on"), (1, "With only 1 student,"), (2, "it takes at least 3 students")],
)
def test_tiny_classes(assignment, size, message):
    assert message in reported(assignment, lambda number, _: {"p1": 7} if number else {}, size)


def test_a_perfect_class(assignment):
    text = reported(assignment, lambda *_: {})
    assert "Nothing: no marks were lost" in text and "twice 100% – not defined" in text


def test_the_page_is_accessible_and_fits_a_phone(assignment, page, axe):
    page.set_viewport_size({"width": 320, "height": 700})
    page.set_content(report_page(assignment, *marked(assignment, lambda *one: mixed(*one) | {"p4": 7})))
    assert page.locator("h2").count() == 7
    assert axe(page) == []
    assert page.evaluate("document.documentElement.scrollWidth") == 320


def command_words(*arguments):
    run("report", *arguments)
    return words(Path("report.html").read_text(encoding="utf-8"))


def test_the_command_follows_grading_the_teachers_marks_and_amendments(here):
    generate(roster="Student ID\n001\n002\n003\n004\n005\n")
    assert "`sums` has not been graded. Run `quiz grade` first" in bad_input("report")
    write("in/001/answers.txt", answers("001", why="Digits."))
    write(
        "in/002/answers.txt", answers("002", pick=sheet("002").variants["sums"].questions["pick"].kind.show("second"))
    )
    write("in/003/answers.txt", answers("001"))
    assert "2 of 5 students with a score" in command_words("in")
    assert "has not been graded" in bad_input("report")

    grade("in")
    text = command_words()
    assert "Left out of every figure: 2 missing, 1 for review." in text
    assert "until marked for 1 student: 1 prose part." in text and "why Still to be marked" in text
    assert "2 scores, out of 3. Mean 2.5" in text and "Chose The second" in text
    assert "this quiz counts only one" in text

    write("marks.csv", "student,item,part,score\n001,sums,why,2\n003,,,1\n")
    grade("in", "--marks", "marks.csv")
    text = command_words()
    assert "Set by the teacher: 1 total, used in the scores, but in no other figure." in text
    assert "3 scores, out of 5. Mean 2.67" in text and "why 50%" in text

    run("amend", "sums", "--void", "pick", "--yes")
    text = command_words()
    assert "Voided: 1 part." in text and "pick Does not count" in text and "The second" not in text
    run("amend", "sums", "--void", "total", "--void", "share", "--void", "why", "--yes")
    assert "no marked parts to report on" in command_words()


def test_the_command_refuses_to_replace_a_gradebook_or_report_on_versions(here):
    run("generate", write("sums.yaml", ITEM), "--seed", 1, "--versions", 2)
    assert "ends in .html" in bad_input("report", "--out", "grades.csv")
    assert "lettered versions" in bad_input("report")
