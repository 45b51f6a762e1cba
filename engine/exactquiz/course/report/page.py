"""The class report: one offline page that says what to reteach. It names no student."""

from collections.abc import Iterator, Sequence
from html import escape
from importlib.resources import files

from exactquiz.course.assignment import Assignment
from exactquiz.course.marked import Row, Standing
from exactquiz.course.parallel import Progress, silent
from exactquiz.course.report import figures
from exactquiz.course.report.advice import Advice
from exactquiz.course.report.cohort import Cohort
from exactquiz.course.report.mistakes import losses
from exactquiz.course.work import Work
from exactquiz.render.marks import counted
from exactquiz.render.page import page


def report_page(assignment: Assignment, rows: Sequence[Row], works: Sequence[Work], progress: Progress = silent) -> str:
    """`rows` are `works`, marked against the assignment's newest keys."""
    cohort = Cohort(assignment.pattern(), rows)
    title = f"Class report: {cohort.pattern.title}"
    facts = f"{escape(assignment.name)} · {len(cohort.scored):,} of {counted(len(rows), 'student')} with a score"
    body = [f"<h1>{escape(title)}</h1>", f'<p class="facts">{" ".join([f"{facts}.", *_left_out(cohort)])}</p>']
    has_parts = bool(cohort.rows and cohort.columns)
    scores = figures.scores(cohort) if len(cohort.scores) and cohort.out_of else ""
    if has_parts:
        by_student = {work.student: work for work in works}
        advice = Advice(assignment, cohort, losses(assignment, cohort, by_student, progress), by_student)
        body += [_small_class(len(cohort.rows)), advice.key_notice(), advice.reteach(), scores]
        body += [figures.reliability(cohort), figures.parts(cohort)]
        body += [advice.common_mistakes(), advice.unreadable(), advice.doubtful_keys()]
    else:
        body += ["<p>There are no marked parts to report on yet.</p>", scores]
    style = (files("exactquiz.course") / "assets" / "report.css").read_text(encoding="utf-8")
    return page(title, "\n".join(filter(None, body)), style=style)


def _small_class(size: int) -> str:
    caution = (
        f"With only {counted(size, 'student')}, the counts are exact but difficulty, discrimination and reliability "
        "are mostly chance. Students may also recognise each other’s scores and answers."
    )
    return f'<p class="caution">{caution}</p>' * (size < figures.ENOUGH_STUDENTS)


def _left_out(cohort: Cohort) -> Iterator[str]:
    absent = {"missing": cohort.standings[Standing.MISSING], "for review": cohort.standings[Standing.REVIEW]}
    if any(absent.values()):
        yield f"Left out of every figure: {', '.join(f'{count:,} {why}' for why, count in absent.items() if count)}."
    if cohort.all_blank:
        yield f"Counted, though wholly blank: {counted(cohort.all_blank, 'sheet')}."
    if cohort.pattern.voided:
        yield f"Voided: {counted(len(cohort.pattern.voided), 'part')}."
    if cohort.unmarked:
        pending = counted(cohort.standings[Standing.PENDING], "student")
        yield f"Left out for everyone, until marked for {pending}: {counted(len(cohort.unmarked), 'prose part')}."
    if cohort.teachers_totals:
        use = "in no figure while prose is unmarked" if cohort.unmarked else "in the scores, but in no other figure"
        yield f"Set by the teacher: {counted(cohort.teachers_totals, 'total')}, used {use}."
