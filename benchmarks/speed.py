"""Measures checking, start-up, each command, scaling and refusals. All times are CPU time, the best of several runs."""

import compileall
import contextlib
import os
import random
import resource
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from fractions import Fraction
from pathlib import Path

import exactquiz

QUIZ = str(Path(sys.executable).parent / "quiz")
RUNS = 5


def cpu(work: Callable[[], object]) -> float:
    def now() -> float:
        children = resource.getrusage(resource.RUSAGE_CHILDREN)
        return time.process_time() + children.ru_utime + children.ru_stime

    def once() -> float:
        start = now()
        work()
        return now() - start

    return min(once() for _ in range(RUNS))


def process(*command: str) -> float:
    return cpu(lambda: subprocess.run(command, check=True, stdout=subprocess.DEVNULL))


def row(what: str, figure: str) -> None:
    print(f"| {what} | {figure} |", flush=True)


def one_part(fields: str) -> exactquiz.Variant:
    Path("one.yaml").write_text(f"title: T\nparts:\n  x: {{ask: Q, {fields}}}\n", encoding="utf-8")
    return exactquiz.load_item("one.yaml").variant(0)


def typed_answers() -> None:
    item, chance = exactquiz.load_item("threshold-decisions"), random.Random(1)
    variants = [item.variant(seed) for seed in range(100)]
    cases = []
    for index in range(10_000):
        variant = chance.choice(variants)
        key = variant.answers["precision"]
        value = key + Fraction(chance.randint(1, 9), 17) if index % 4 == 0 else key
        cases.append((variant, key, chance.choice([str(value), f"{float(value):.3f}"])))
    bare = cpu(lambda: [Fraction(typed) == key for _, key, typed in cases])
    ours = cpu(lambda: [exactquiz.check(variant, {"precision": typed}) for variant, _, typed in cases])
    row(
        "10,000 typed answers, a quarter wrong", f"{ours * 1000:.0f} ms, {ours / bare:.1f} times a bare `Fraction` loop"
    )


def commands() -> None:
    floor = process(sys.executable, "-c", "import click, yaml; from pydantic import BaseModel")
    subprocess.run([QUIZ, "generate", "--seed", "11", "--out", "lab"], check=True, stdout=subprocess.DEVNULL)
    answers = Path("lab/answers.txt")
    answers.write_text(answers.read_text(encoding="utf-8").replace("= \n", "= 0.3\n"), encoding="utf-8")
    for number in range(1000):
        path = Path(f"bank/topic-{number % 20}/item-{number}.yaml")
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text("title: T\nparts: {x: {ask: Q, answer: 1}}\n", encoding="utf-8")
    for arguments in (
        "check lab/answers.txt",
        "check lab/answers.txt --keys absent",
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
    compileall.compile_dir(Path(exactquiz.__file__).parent, quiet=1)  # As installing a wheel does.
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        print("| Work | CPU time |\n| --- | --- |")
        for measure in (typed_answers, commands, scaling, refusals):
            measure()
