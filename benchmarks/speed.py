"""Measures each command, a class's sheets, scaling and refusals. All times are CPU time, the best of several runs."""

import contextlib
import itertools
from collections.abc import Callable
from fractions import Fraction
from pathlib import Path

from timing import IMPORTS, QUIZ, best, in_process, lab_answers, scratch_folder, whole_process

import exactquiz
from exactquiz.items.bank import Bank
from exactquiz.sheets.pages import solutions_page, worksheet_page
from exactquiz.sheets.selection import select
from exactquiz.sheets.sheet import Sheet

STUDENTS = 200


def cpu(work: Callable[[], object]) -> float:
    return best(lambda: in_process(work))[0].seconds


def process(*command: object) -> float:
    return best(lambda: whole_process(*command))[0].seconds


def row(what: str, figure: str) -> None:
    print(f"| {what} | {figure} |", flush=True)


def one_part(fields: str) -> exactquiz.Variant:
    Path("one.yaml").write_text(f"title: T\nparts:\n  x: {{ask: Q, {fields}}}\n", encoding="utf-8")
    return exactquiz.load_item("one.yaml").variant(0)


def commands() -> None:
    floor, answers = process(*IMPORTS), lab_answers()
    for number in range(1000):
        path = Path(f"bank/topic-{number % 20}/item-{number}.yaml")
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text("title: T\nparts: {x: {ask: Q, answer: 1}}\n", encoding="utf-8")
    for arguments in (
        f"check {answers} --keys absent",
        "generate --seed 12",
        "generate midterm --seed 13",
        "solve cost-cutoff --seed 1",
        "solve cost-cutoff --seed 1 --bank bank",
        "eval 1/3",
        "list",
        "validate ranking-metrics",
    ):
        seconds = process(QUIZ, *arguments.split())
        row(f"`quiz {arguments}`", f"{seconds * 1000:.0f} ms, {seconds / floor:.1f} times the imports")


def class_sheets() -> None:
    """Each sheet is timed once, since a second time would find its own work remembered."""
    items = [entry.load() for entry in select(Bank(), ["decision-lab"], 0).entries.values()]
    sheets: list[Sheet] = []

    def draw() -> None:
        for seed in range(STUDENTS):
            sheets.append(Sheet("Lab", "", seed, {item.id: item.variant(seed) for item in items}, {}, Fraction(1, 2)))

    def each(what: str, work: Callable[[], object]) -> None:
        row(
            f"{what}, for each of {STUDENTS} decision-lab sheets",
            f"{in_process(work).seconds * 1000 / STUDENTS:.1f} ms",
        )

    each("Drawing", draw)
    each("The worksheet", lambda: list(map(worksheet_page, sheets)))
    each("The solutions", lambda: list(map(solutions_page, sheets)))
    keys = [{name: variant.key for name, variant in sheet.variants.items()} for sheet in sheets]
    turns = itertools.count()
    # Every fourth answer is copied from a neighbour.
    typed = [
        {item: {part: (own if next(turns) % 4 else other)[item][part] for part in own[item]} for item in own}
        for own, other in zip(keys, [*keys[1:], keys[0]], strict=True)
    ]
    each("Marking", lambda: list(map(Sheet.check, sheets, typed)))


def scaling() -> None:
    def vector(size: int) -> float:
        variant = one_part(f"type: vector, answer: '[n / 8 for n in range({size})]'")
        return cpu(lambda: exactquiz.check(variant, variant.key))

    def auc(size: int) -> float:
        return cpu(lambda: exactquiz.evaluate(f"roc_auc([n % 2 for n in range({size})], range({size}))"))

    row("A vector of 1,000 entries against one of 100", f"{vector(1000) / vector(100):.1f} times")
    row("`roc_auc` on 2,000 rows against 200", f"{auc(2000) / auc(200):.1f} times")


def refusals() -> None:
    def refuse(source: str) -> None:
        with contextlib.suppress(exactquiz.QuizError):
            exactquiz.evaluate(source)
            raise SystemExit(f"not refused: {source}")

    variant = one_part("answer: 1")
    typed = ("9^9^9^9", "1e999999999", "(" * 5000, "1+" * 10**6, "+".join(f"e^.{n}" for n in range(1, 1300)) + "+9^9^9")
    slowest = max(cpu(lambda text=text: exactquiz.check(variant, {"x": text})) for text in typed)
    row(f"Slowest refusal of {len(typed)} oversized answers", f"{slowest * 1000:.0f} ms")
    runaways = (
        "sum(1 for a in range(10**4) for b in range(10**4))",
        "[a * b / 7 for a in range(999) for b in range(999)]",
        "[ln(k) for k in range(2, 50000)]",
        "[sorted(k / 7919 % 1 for k in range(0, 900000, 4001)) for _ in range(999)]",
        "[0] * 10**9",
    )
    slowest = max(cpu(lambda source=source: refuse(source)) for source in runaways)
    row(f"Slowest refusal of {len(runaways)} runaway expressions", f"{slowest * 1000:.0f} ms")


if __name__ == "__main__":
    with scratch_folder():
        print("| Work | CPU time |\n| --- | --- |")
        for measure in (commands, class_sheets, scaling, refusals):
            measure()
