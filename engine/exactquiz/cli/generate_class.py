"""`quiz generate` with `--roster` or `--versions`."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from exactquiz.cli import options
from exactquiz.cli.output import as_argument, progress
from exactquiz.course.assignment import issued_name, open_assignment
from exactquiz.course.enrolment import versions
from exactquiz.course.handing_out import HandedOut, Request, hand_out
from exactquiz.course.tables.roster import listed, read_roster
from exactquiz.files import system_text
from exactquiz.items.bank import Bank, is_path
from exactquiz.render.marks import counted
from exactquiz.sheets.issuing import PRINT_COPY, Extras
from exactquiz.sheets.keys_folder import KeysFolder
from exactquiz.sheets.selection import select


class ClassOptions(NamedTuple):
    roster: Path | None
    id_column: str | None
    versions: int | None
    name: str | None


def class_lines(
    bank: Bank,
    selection: Sequence[str],
    seed: int | None,
    out: Path | None,
    extras: Extras,
    keys: KeysFolder,
    wanted: ClassOptions,
) -> Iterator[str]:
    name = system_text(wanted.name or "+".join(Path(one).stem if is_path(one) else one for one in selection))
    if seed is None:
        seed = open_assignment(keys, name).seed if issued_name(keys, name) else options.seed_or_new(None)
    roster = read_roster(wanted.roster, wanted.id_column) if wanted.roster else None
    students = roster.students if roster else versions(wanted.versions or 0)
    request = Request(
        name, seed, select(bank, selection, seed), students, not roster, out or Path(f"quiz-{seed}"), extras
    )
    done = hand_out(request, keys, progress)
    assignment, whose = done.assignment, "student" if roster else "version"

    kept = len(assignment.students) - done.added
    tally = counted(done.added, f"new {whose}" if kept else whose) + f", {kept:,} kept as issued" * bool(kept)
    yield f"{done.title}: assignment {assignment.name}, seed {seed}: {tally}"
    if roster:
        yield f"  Roster     {wanted.roster}, with ids from the column “{roster.id_column}”"
    yield f"  Handouts   {request.out / f'<{whose}>'}: {', '.join(extras.file_names)}"
    beside = "solutions and marking keys" if extras.paper else "solutions"
    yield f"  Keys       {assignment.keys.revisions()[-1].path}, with {beside}"
    if roster and roster.skipped:
        yield f"Left out of the roster: {listed(roster.skipped)}."
    yield from _notes(done)
    yield f"Back up {keys.path}, and keep it private: nothing else can mark these sheets."
    if roster:
        again = f"--assignment {as_argument(assignment.name)}{options.keys_again(keys.path)}"
        yield "Next: send each student their folder. Then, with the folder or zip that comes back as SUBMISSIONS:"
        yield f"  quiz grade SUBMISSIONS --out {as_argument(f'{assignment.name}-grades.csv')} {again}"
    elif extras.paper:
        yield f"Next: print each version's {PRINT_COPY}, and mark the scripts from its marking key."
    else:
        yield "Next: for print copies and marking keys, run this again with --pdf."


def _notes(done: HandedOut) -> Iterator[str]:
    if done.unlisted:
        yield f"No longer listed, and kept: {listed(done.unlisted)}."
    if done.changed:
        yield f"Changed since hand-out: {listed(done.changed)}."
        yield "New sheets too have the items as issued or last amended. To correct an answer, use `quiz amend`."
    if done.nameless:
        yield f"No font here has these students' names, so their PDFs show only the id: {listed(done.nameless)}."
        yield "To print the names, install the Noto fonts, delete those PDFs, and run this again."
    if done.has_new_policy:
        yield "The rules for handing in (attempts, due, feedback, solutions) are now as the quiz has them."
