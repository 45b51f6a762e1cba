"""`quiz amend`."""

from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

import click

from exactquiz.cli import options
from exactquiz.cli.output import print_lines, progress
from exactquiz.course.amending import Effect, Issue, issues_of, preview, write_revision
from exactquiz.course.amendment import Amendment
from exactquiz.course.grading import collect_for, read_works
from exactquiz.course.last_graded import load_works
from exactquiz.course.marked import Row
from exactquiz.course.records import locked
from exactquiz.course.work import Work
from exactquiz.errors import Place, QuizError
from exactquiz.files import system_text
from exactquiz.items.bank import Bank, Entry, is_path
from exactquiz.render.marks import counted, marks
from exactquiz.render.safety import printable
from exactquiz.sheets.keys_folder import KeysFolder

_MOVES = _UP, _DOWN, _LEVEL, _UNSCORED = "up", "down", "only in the maximum", "left with no score"


@click.command("amend")
@click.argument("item")
@click.option("--void", multiple=True, metavar="PART", help="Take a part out of the score and the total. Repeatable.")
@click.option("--restore", multiple=True, metavar="PART", help="Make a voided part count again. Repeatable.")
@click.option(
    "--assignment", "names", multiple=True, metavar="NAME", help="Only this one.  [default: every issued key]"
)
@click.option(
    "--submissions",
    type=options.PATH,
    multiple=True,
    metavar="PATH",
    help="The work to show the effect on.  [default: what was last graded]",
)
@click.option("--yes", is_flag=True, help="Write without asking.")
@options.banks
@options.keys
def command(
    item: str,
    void: tuple[str, ...],
    restore: tuple[str, ...],
    names: tuple[str, ...],
    submissions: tuple[Path, ...],
    yes: bool,
    banks: tuple[Path, ...],
    keys: Path,
) -> None:
    """Correct issued keys from an edited item, or void a part.

    ITEM is the edited item's id or file. Everyone keeps the numbers that they were given. It shows whose marks
    would change, asks, and writes a new revision beside the old keys. With --void or --restore, give the id to
    leave the answers as they are, or the file to apply its edits as well.

    \b
    Example:
      quiz amend my-item.yaml
      quiz amend threshold-decisions --void recall
    """
    store = KeysFolder(keys)
    item_id = Entry.at(Path(item)).id if is_path(item) else system_text(item)
    absent = QuizError(
        f"No issued key holds an item `{item_id}`{' in that assignment' * bool(names)}.",
        "Check its id, and name the right folder with --keys.",
        Place(str(keys)),
    )
    if not keys.is_dir():  # Taking the lock would make the folder.
        raise absent
    with locked(store):
        issues = issues_of(item_id, store, names)
        if not issues:
            raise absent
        only_voids = (void or restore) and not is_path(item)
        amendment = Amendment(item_id, None if only_voids else Bank(banks).entry(item), void, restore)
        given = _given_works(submissions, store, names)
        planned = []
        for issue in issues:
            works = given.get(issue.assignment.name) or load_works(issue.assignment) if issue.assignment else None
            try:
                effects = preview(issue, amendment, works, progress)
            except QuizError as error:
                error.remedy += " --assignment NAME amends only one assignment." * (len(issues) > 1)
                raise
            print_lines(map(printable, _preview_lines(issue, effects)))
            planned += [(issue, effects)] * bool(effects)
        if not planned:
            return
        if not (yes or _is_confirmed()):
            print_lines(["Nothing was written. To write without being asked, add --yes."])
            return
        for issue, effects in planned:
            revision = write_revision(issue, amendment, effects, progress)
            print_lines([printable(f"Wrote {counted(len(effects), 'key')}, with their pages, to {revision.path}")])
    if any(_is_gradable(issue) for issue, _ in planned):
        print_lines(["Next: run `quiz grade` again. A running server uses the new keys at once."])


def _is_gradable(issue: Issue) -> bool:
    return issue.assignment is not None and not issue.assignment.is_versions


def _given_works(submissions: Sequence[Path], keys: KeysFolder, names: Sequence[str]) -> dict[str, list[Work]]:
    if not submissions:
        return {}
    collected = collect_for(submissions, keys, names[0] if len(names) == 1 else None)
    return {collected.assignment.name: read_works(collected, progress).works}


def _is_confirmed() -> bool:
    try:
        return click.confirm("Write the new keys?")
    except click.Abort:
        click.echo()
        return False


def _mark(row: Row) -> str:
    return str(row.status) if row.score is None else f"{marks(row.score)}/{marks(row.max_score)}"


def _move(old: Row, new: Row) -> str:
    if new.score is None:
        return _UNSCORED
    if new.score == old.score:
        return _LEVEL
    return _UP if new.score > (old.score or 0) else _DOWN


def _preview_lines(issue: Issue, effects: Sequence[Effect]) -> Iterator[str]:
    title = issue.assignment.name if issue.assignment else "Seeded sheets"
    if not effects:
        yield f"{title}: the keys already agree, so there is nothing to amend."
        return
    yield f"{title}: {counted(len(effects), 'key')} would be revised."
    for part, count in Counter(part for effect in effects for part in effect.answers).items():
        yield f"  The answer to `{part}` changes on {counted(count, 'sheet')}."
    if reworded := sum(effect.rewords for effect in effects):
        yield f"  The wording differs from the handout on {counted(reworded, 'sheet')}. Handouts stay as they are."
    pairs = [effect.rows for effect in effects if effect.rows]
    if not pairs:
        yield from ["  No work has been graded. To see whose marks change, add --submissions."] * _is_gradable(issue)
        return
    changed = [(old, new) for old, new in pairs if _mark(old) != _mark(new)]
    if not changed:
        yield "  Nobody's mark changes."
        return
    moves = Counter(_move(old, new) for old, new in changed)
    tally = ", ".join(f"{count:,} {move}" for move in _MOVES if (count := moves[move]))
    yield f"  Marks change for {counted(len(changed), 'student')}: {tally}."
    column = max(len(old.student.id) for old, _ in changed)
    for old, new in changed:
        yield f"    {old.student.id:{column}}  {_mark(old):>9} -> {_mark(new):9}  {old.student.name}".rstrip()
    if _UNSCORED in moves:
        yield "  A total that you gave is set aside when its maximum changes. Give it again on the review sheet."
