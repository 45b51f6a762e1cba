"""Exports a selection to one file, a question at a time."""

from collections.abc import Callable, Iterator
from pathlib import Path

from exactquiz.errors import Place, QuizError
from exactquiz.files import replacing
from exactquiz.items.drawing import check_seed
from exactquiz.lms.pools import PoolDrawer, PoolReport, ident_of
from exactquiz.lms.target import Heading, Pool, Target, Written
from exactquiz.sheets.selection import Selection

# Files that an item, a quiz or a key may be, and that a slip in `--out` must not replace.
_SOURCES = (".yaml", ".yml", ".json", ".csv")


def export(
    selection: Selection,
    kind: type[Target],
    variants: int,
    seed: int,
    out: Path,
    advance: Callable[[int], None] = lambda _: None,
) -> list[PoolReport]:
    """Write a pool of up to so many variants for each item. `advance` is told how many more are done."""
    check_seed(seed)
    _check_request(selection, kind, variants, out)
    title = ", ".join(quiz.title for quiz, _ in selection.quizzes) or "Exercises"
    target = kind(Heading(title, seed, ident_of(seed, *selection.entries), tuple(selection.entries)))
    reports: list[PoolReport] = []

    def counted(questions: Iterator[Written]) -> Iterator[Written]:
        for question in questions:
            yield question
            advance(1)

    def pools() -> Iterator[tuple[Pool, Iterator[Written]]]:
        for name, entry in selection.entries.items():
            drawer = PoolDrawer(entry.load(), selection.points.get(name), target, variants)
            reports.append(drawer.report)
            if drawn := drawer.draw():
                yield drawn[0], counted(drawn[1])
            advance(variants - len(drawer.report.seeds))

    with replacing(out) as file:
        target.write(file, pools())
        if not any(report.seeds for report in reports):
            reason = reports[0].passed_over.most_common(1)[0][0]
            problem = f"Nothing can be exported to {kind.title}. In `{reports[0].item}`, {reason}."
            raise QuizError(problem, "Choose other items or another target.")
    return reports


def _check_request(selection: Selection, kind: type[Target], variants: int, out: Path) -> None:
    if out.is_file() and out.suffix.lower() not in _SOURCES:
        from exactquiz.lms.package import check_replaceable

        check_replaceable(out, "imsmanifest.xml")
    if out.suffix.lower() in {".zip", ".xml"} - {kind.suffix}:
        raise QuizError(f"{kind.title} takes a {kind.suffix} file.", f"End --out in {kind.suffix}.", Place(str(out)))
    if not selection.entries:
        raise QuizError("The selection holds no items.", "Name a quiz, a topic or an item.")
    if variants < 1:
        raise QuizError("A pool needs at least one variant.", "Try --variants 20.")
    if out.is_dir():
        raise QuizError("This is a folder.", f"Name a file, such as pools{kind.suffix}.", Place(str(out)))
    if out.suffix.lower() in _SOURCES:
        problem = f"An export for {kind.title} is not a {out.suffix} file."
        raise QuizError(problem, f"End the name in {kind.suffix}.", Place(str(out)))
    asked = variants * len(selection.entries)
    if kind.most_questions and asked > kind.most_questions:
        problem = f"{kind.title} takes {kind.most_questions} questions in one file, and this asks for {asked:,}."
        raise QuizError(problem, "Export fewer items or variants at a time.")
