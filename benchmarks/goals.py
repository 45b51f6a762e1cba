"""Times exactquiz beside its peers, and measures an export's memory. Needs the `bench` extra."""

import random
import sys
from fractions import Fraction
from pathlib import Path

from timing import IMPORTS, QUIZ, Usage, best, in_process, lab_answers, scratch_folder, whole_process

HERE = Path(__file__).resolve().parent
VARIANTS = 2_000
ANSWERS = 10_000


def row(work: str, ours: Usage, peer: str, theirs: Usage, *, at_most: float = 0, as_fast: float = 0) -> None:
    """The goal is to take `at_most` so many times the peer's time, or to be so many times `as_fast`."""
    ratio = ours.seconds / theirs.seconds
    if as_fast:
        result, goal, is_met = f"{1 / ratio:.1f} times as fast", f"at least {as_fast}", 1 / ratio >= as_fast
    else:
        result, goal, is_met = f"{ratio:.2f} times its time", f"at most {at_most}", ratio <= at_most
    times = f"{ours.seconds:.3f} s | {peer} | {theirs.seconds:.3f} s"
    print(f"| {work} | {times} | {result} | {goal}: {'met' if is_met else '**missed**'} |", flush=True)


def export(target: str, variants: int) -> Usage:
    options = ["--to", target, "--variants", variants, "--seed", 1, "--out", "ours"]
    return whole_process(QUIZ, "export", HERE / "exercise.yaml", *options)


def export_beside(target: str, peer: str, runs: int) -> list[Usage]:
    script = (sys.executable, HERE / "export_peers.py", peer, VARIANTS, "theirs")
    return best(lambda: export(target, VARIANTS), lambda: whole_process(*script), runs=runs)


def typed_answers() -> list[Usage]:
    """Ours, a bare loop's and math-verify's. Each has its keys ready, and reads and judges what was typed."""
    import math_verify

    import exactquiz

    item, chance = exactquiz.load_item("threshold-decisions"), random.Random(1)
    variants = [item.variant(seed) for seed in range(100)]
    cases = []
    for index in range(ANSWERS):
        variant = chance.choice(variants)
        key = variant.answers["precision"]
        value = key + Fraction(chance.randint(1, 9), 17) if index % 4 == 0 else key
        cases.append((variant, key, chance.choice([str(value), f"{float(value):.3f}"])))
    parsed = {key: math_verify.parse(str(key)) for key in {key for _, key, _ in cases}}
    parsed_cases = [(parsed[key], typed) for _, key, typed in cases]

    def ours() -> list[object]:
        return [exactquiz.check(variant, {"precision": typed}) for variant, _, typed in cases]

    def bare() -> list[bool]:
        return [Fraction(typed) == key for _, key, typed in cases]

    def verified() -> list[bool]:
        return [math_verify.verify(key, math_verify.parse(typed), float_rounding=3) for key, typed in parsed_cases]

    return [*best(lambda: in_process(ours), lambda: in_process(bare)), *best(lambda: in_process(verified), runs=2)]


def main() -> None:
    # Whole processes come first: on Linux, a child's peak memory is never reported below its parent's size.
    large = {target: export(target, 10 * VARIANTS) for target in ("canvas", "moodle")}
    print("| Work | Time | Beside | Its time | Ratio | Goal |\n| --- | --- | --- | --- | --- | --- |")
    canvas, text2qti = export_beside("canvas", "text2qti", runs=3)
    row(f"{VARIANTS:,} variants to Canvas", canvas, "text2qti", text2qti, as_fast=4)
    moodle, moocloze = export_beside("moodle", "moocloze", runs=9)
    row(f"{VARIANTS:,} variants to Moodle", moodle, "moocloze", moocloze, at_most=5)
    ours, bare, verified = typed_answers()
    row(f"{ANSWERS:,} typed answers", ours, "a bare `Fraction` loop", bare, at_most=3.3)
    row("The same answers", ours, "math-verify", verified, as_fast=50)
    answers = lab_answers()
    check, imports = best(lambda: whole_process(QUIZ, "check", answers), lambda: whole_process(*IMPORTS), runs=9)
    row("Cold `quiz check`", check, "the imports alone", imports, at_most=2.5)
    print()
    for target, small in (("canvas", canvas), ("moodle", moodle)):
        more = f"{large[target].megabytes:.0f} MB at {10 * VARIANTS:,}"
        print(f"Peak memory for {target}: {small.megabytes:.0f} MB at {VARIANTS:,} variants, and {more}.")
    print()


if __name__ == "__main__":
    with scratch_folder():
        main()
