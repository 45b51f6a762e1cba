"""`quiz export`."""

from fractions import Fraction
from pathlib import Path

import click
from click.core import ParameterSource

from exactquiz.cli import options
from exactquiz.cli.output import print_json, print_lines, progress, width
from exactquiz.errors import Place, QuizError
from exactquiz.items.bank import Bank
from exactquiz.lms.export import export
from exactquiz.lms.summary import as_data, summary_lines
from exactquiz.lms.targets import NAMES, target_named
from exactquiz.render.marks import counted, marks, with_unit
from exactquiz.render.safety import printable
from exactquiz.sheets.keys_folder import KeysFolder
from exactquiz.sheets.selection import DEFAULT_QUIZ, select

_GRADESCOPE = "gradescope"


@click.command("export")
@options.selection
@click.option(
    "--to",
    "to",
    type=click.Choice([*NAMES, _GRADESCOPE], case_sensitive=False),
    required=True,
    help="The LMS or format.",
)
@click.option(
    "--variants",
    type=click.IntRange(1, 100_000),
    default=20,
    show_default=True,
    metavar="N",
    help="Questions in each pool.",
)
@options.seed
@click.option("--out", type=click.Path(path_type=Path), required=True, metavar="FILE", help="The file to write.")
@options.as_json
@options.banks
@click.option("--assignment", "name", metavar="NAME", help="For Gradescope: the same as naming it in SELECTION.")
@options.keys
def command(
    selection: tuple[str, ...],
    to: str,
    variants: int,
    seed: int | None,
    out: Path,
    as_json: bool,
    banks: tuple[Path, ...],
    name: str | None,
    keys: Path,
) -> None:
    """Write question pools for an LMS, or a Gradescope autograder.

    SELECTION is as for `quiz generate`. Each item becomes a pool, and each variant one question with all its
    parts. Afterwards a table lists what the LMS will mark differently from `quiz check`; --json names every part
    concerned, and each question's seed.

    For Gradescope, SELECTION is the name of an assignment that was issued with `quiz generate --roster`. The zip
    marks each student's own sheet, so it holds their keys.

    \b
    Example:
      quiz export decision-lab --to moodle --variants 20 --seed 7 --out lab.xml
      quiz export trees my-item.yaml --to canvas --seed 7 --out trees.zip
      quiz export decision-lab --to gradescope --out autograder.zip
    """
    if to == _GRADESCOPE:
        _refuse(("variants", "seed", "as_json", "banks"), "Gradescope marks the sheets that were issued.")
        _export_autograder(selection, name, KeysFolder(keys), out)
        return
    _refuse(("name", "keys"), f"Pools are drawn afresh; only --to {_GRADESCOPE} exports an issued assignment.")
    seed = options.seed_or_new(seed)
    target = target_named(to)
    if out.suffix.lower() == ".txt" and _is_answer_file(out):
        raise QuizError("This is an answer file, so it is not replaced.", "Give --out another name.", Place(str(out)))
    chosen = select(Bank(banks), selection or [DEFAULT_QUIZ], seed)
    has_instructions = any(quiz.instructions for quiz, _ in chosen.quizzes)
    with progress("Exporting", variants * len(chosen.entries)) as advance:
        reports = export(chosen, target, variants, seed, out, advance)
    if as_json:
        print_json({"target": to, "seed": seed, "file": str(out), **as_data(reports)})
        return
    count = sum(len(report.seeds) for report in reports)
    lines = [
        f"Wrote {out} for {target.title}: {counted(count, 'question')}, seed {seed}",
        "",
        *summary_lines(reports, variants, width()),
        "",
        *["The quiz's instructions are not in the file. Copy them into the LMS."] * has_instructions,
        f"Next: {target.next_step}",
    ]
    print_lines(map(printable, lines))


def _is_answer_file(path: Path) -> bool:
    from exactquiz.sheets.answer_file import read_answer_file

    try:
        read_answer_file(path)
    except QuizError:
        return False
    return True


def _refuse(meaningless: tuple[str, ...], reason: str) -> None:
    context = click.get_current_context()
    for option in context.command.params:
        if option.name in meaningless and context.get_parameter_source(option.name) is ParameterSource.COMMANDLINE:
            raise QuizError(f"{option.opts[0]} means nothing with --to {context.params['to']}.", reason)


def _export_autograder(selection: tuple[str, ...], name: str | None, keys: KeysFolder, out: Path) -> None:
    from exactquiz.course.assignment import open_assignment
    from exactquiz.lms.gradescope.archive import write_autograder
    from exactquiz.lms.gradescope.run import has_emails

    names = {*selection, *filter(None, [name])}
    if len(names) > 1:
        raise QuizError("An autograder marks one assignment.", f"Name only one of: {', '.join(sorted(names))}.")
    assignment = open_assignment(keys, next(iter(names), None))
    write_autograder(assignment, out, progress)
    sheet, automatic, prose = assignment.pattern(), Fraction(0), Fraction(0)
    for (item, part), worth in sheet.worth.items():
        if sheet.variants[item].questions[part].kind.autograded:
            automatic += worth
        else:
            prose += worth
    policy = assignment.policy
    attempts = f"{policy.attempts or 'unlimited'} a part, {policy.choice_attempts or 'unlimited'} a choice"
    lines = [
        f"Wrote {out} for Gradescope: {assignment.name}, {counted(len(assignment.students), 'student')}",
        f"  Attempts: {attempts}. Feedback: {policy.feedback}.",
        "  It holds every key, so keep it from students. Export again after an amendment or a late enrolment.",
        *["  The roster has no emails, so each student's id must be set in Gradescope."] * (not has_emails(assignment)),
        *[f"  Prose is yours to mark: {with_unit(prose)}, as a manually graded question."] * bool(prose),
        *["  The due time is not in the file. Set it in Gradescope."] * bool(policy.due),
        f"Next: upload it to a Programming Assignment with {marks(automatic)} autograder points and no groups.",
    ]
    print_lines(map(printable, lines))
