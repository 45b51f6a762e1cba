"""The sections of the class report that say what to do: what to reteach, and which keys to check."""

import functools
from collections import Counter
from collections.abc import Iterator, Mapping
from html import escape

from exactquiz.course.assignment import Assignment
from exactquiz.course.report.cohort import At, Cohort, PartFigures
from exactquiz.course.report.figures import part_name, percent, section, signed
from exactquiz.course.report.mistakes import Cause, Losses, Toll, identifying_words, unreadable_examples
from exactquiz.course.work import Work
from exactquiz.items.variant import Question
from exactquiz.marking.result import Status
from exactquiz.render.html import to_html, to_inline_html
from exactquiz.render.marks import counted
from exactquiz.render.questions import with_spoken_headers
from exactquiz.render.safety import printable

_MISTAKES_TO_RETEACH = 3
_PARTS_TO_RETEACH = 2
_COMMON_MISTAKES = 10
_UNREADABLE_PARTS = 8
_OFTEN = 0.05
_OWN_NUMBERS = "Each student had their own numbers. Those shown here are from the sheet of one who went wrong."


class Advice:
    def __init__(self, assignment: Assignment, cohort: Cohort, losses: Losses, works: Mapping[str, Work]) -> None:
        self._assignment, self._cohort, self._losses, self._works = assignment, cohort, losses, works
        self._sheet = functools.cache(assignment.sheet)
        self._size = len(cohort.rows)
        self._doubtful = [one for one in cohort.parts.values() if one.has_doubtful_key]

    def reteach(self) -> str:
        tolls = sorted(self._losses.by_cause.items(), key=lambda pair: -pair[1].marks)
        chosen = [(cause, toll) for cause, toll in tolls if toll.marks][:_MISTAKES_TO_RETEACH]
        # A part earns a place of its own only by what the chosen mistakes leave unexplained.
        left = dict(self._losses.by_part)
        for cause, toll in chosen:
            for part, lost in toll.lost.items():
                left[cause.item, part] -= lost
        parts = sorted((at for at in left if left[at] > 1e-6), key=lambda at: -left[at])[:_PARTS_TO_RETEACH]
        cards = [(toll.marks, self._mistake_card(cause, toll)) for cause, toll in chosen]
        cards += [(self._losses.by_part[at], self._part_card(at)) for at in parts]
        if not cards:
            return section("Reteach tomorrow", "<p>Nothing: no marks were lost to a wrong or blank answer.</p>")
        entries = "".join(card for _, card in sorted(cards, key=lambda pair: -pair[0]))
        lead = f'<p class="aside">What cost this class the most marks. {_OWN_NUMBERS}</p>'
        return section("Reteach tomorrow", f'{lead}<ol class="lessons">{entries}</ol>')

    def _question(self, student: str, at: At) -> Question:
        return self._sheet(student).variants[at[0]].questions[at[1]]

    def _example(self, cause: Cause, toll: Toll) -> tuple[str, Question]:
        """A student who made it, and the question to show: the one that names it, if it was seen there."""
        parts = self._cohort.pattern.variants[cause.item].item.parts
        part = max(toll.seen, key=lambda name: (cause.id in parts[name].spec.mistakes, len(toll.seen[name])))
        return toll.seen[part][0], self._question(toll.seen[part][0], (cause.item, part))

    def _words(self, cause: Cause, question: Question) -> str:
        """The mistake as the item's author put it."""
        working = question.working
        if cause.option_of:
            feedback = question.options[cause.id].feedback
            chosen = f'<p class="chosen"><b>Chose</b> {to_inline_html(question.option_texts[cause.id])}</p>'
            return chosen + (to_html(feedback.fill(working)) if feedback else "")
        earlier = [part for name, part in working.item.parts.items() if name in question.follows]
        part, mistake = next((p, one) for p in (question.part, *earlier) for one in p.mistakes if one.id == cause.id)
        return to_html(part.feedback_for(mistake).fill(working)) if mistake.spec.feedback else ""

    def _mistake_card(self, cause: Cause, toll: Toll) -> str:
        student, question = self._example(cause, toll)
        verb = "chose this wrong option" if cause.option_of else "made this mistake"
        tally = f"<b>{self._share(len(toll.students))}</b> {verb}. {self._cost(toll.marks)}"
        at = (cause.item, question.name)
        return self._card(student, at, _label(cause), tally, self._words(cause, question))

    def _part_card(self, at: At) -> str:
        statuses = self._cohort.parts[at].statuses
        wrong, blank = statuses[Status.INCORRECT] + statuses[Status.PARTIAL], statuses[Status.BLANK]
        tally = (
            f"<b>{self._share(wrong + blank)}</b> lost marks on this part: {wrong:,} wrong or partly right, "
            f"{blank:,} blank. {self._cost(self._losses.by_part[at])}"
        )
        marks = [(row.student.id, mark.status) for row, mark in self._cohort.marks_at(at)]
        student, words = next(student for student, status in marks if status is not Status.CORRECT), ""
        if commonest := self._commonest_at(at):
            cause, students = commonest
            student = students[0]
            words = f'<p class="aside">Most often {_label(cause)}, by {counted(len(students), "student")}:</p>'
            words += self._words(cause, self._question(student, at))
        return self._card(student, at, f"part <code>{escape(at[1])}</code>", tally, words)

    def _commonest_at(self, at: At) -> tuple[Cause, list[str]] | None:
        tolls = self._losses.by_cause.items()
        here = [(cause, toll.seen[at[1]]) for cause, toll in tolls if cause.item == at[0] and at[1] in toll.seen]
        return max(here, key=lambda pair: len(pair[1]), default=None)

    def _card(self, student: str, at: At, label: str, tally: str, words: str) -> str:
        variant = self._sheet(student).variants[at[0]]
        question = variant.questions[at[1]]
        # A part that is worked from others may make no sense without them.
        earlier = "".join(
            f'<div class="ask earlier">{to_html(one.text("ask"))}</div>'
            for name, one in variant.questions.items()
            if name in question.follows
        )
        options = "".join(f"<li>{to_inline_html(text)}</li>" for text in question.option_texts.values())
        doubt = '<p class="caution">Check the key first: <a href="#keys">the figures cast doubt on it</a>.</p>'
        return with_spoken_headers(f"""<li class="lesson">
<h3>{to_inline_html(variant.text("title"))} <span>{label}</span></h3>
<p class="tally">{tally}</p>
{doubt * self._cohort.parts[at].has_doubtful_key}{words and f'<div class="words">{words}</div>'}
<div class="asked"><p class="aside">The question, on one student’s sheet: {part_name(at)}</p>
<div class="prompt">{to_html(variant.text("prompt"))}</div>{earlier}
<div class="ask">{to_html(question.text("ask"))}{options and f'<ol type="A">{options}</ol>'}</div></div>
</li>
""")

    def _share(self, students: int) -> str:
        return f"{students:,} of {counted(self._size, 'student')} ({percent(students / self._size)})"

    def _cost(self, marks: float) -> str:
        rounded = round(marks, 1)
        return f"It cost the class {f'{rounded:,.1f}'.removesuffix('.0')} mark{'s' * (rounded != 1)}."

    def common_mistakes(self) -> str:
        tolls = sorted(self._losses.by_cause.items(), key=lambda pair: (-len(pair[1].students), -pair[1].marks))
        lead = f'<p class="aside">A student counts once, in however many parts a mistake shows. {_OWN_NUMBERS}</p>'
        lists = []
        for heading, is_option in (("Named mistakes", False), ("Wrong options", True)):
            found = [pair for pair in tolls if bool(pair[0].option_of) == is_option]
            entries = "".join(self._entry(cause, toll) for cause, toll in found[:_COMMON_MISTAKES])
            more = len(found) - _COMMON_MISTAKES
            rest = f'<p class="aside">And {more:,} more, none of them more common.</p>' * (more > 0)
            lists += [f'<h3>{heading}</h3><ol class="counts">{entries}</ol>{rest}'] * bool(found)
        nothing = "<p>No answer matched a named mistake or a wrong option.</p>"
        return section("Common mistakes", lead + "".join(lists) if lists else nothing)

    def _entry(self, cause: Cause, toll: Toll) -> str:
        _, question = self._example(cause, toll)
        where = f"<code>{escape(cause.id)}</code> in {part_name((cause.item, question.name))}"
        where += f" and {counted(len(toll.seen) - 1, 'other part')}" * (len(toll.seen) > 1)
        return self._counted(len(toll.students), where, self._words(cause, question))

    def _counted(self, students: int, where: str, words: str) -> str:
        count = f'<b>{students:,}<span class="unseen"> of the class,</span></b> {percent(students / self._size)}'
        return f'<li><p class="count">{count}</p><div><p class="aside">{where}</p>{words}</div></li>'

    def unreadable(self) -> str:
        counts = Counter({at: one.statuses[Status.UNREADABLE] for at, one in self._cohort.parts.items()})
        often = [(at, count) for at, count in counts.most_common() if count >= max(2, _OFTEN * self._size)]
        if not often:
            few = f"No part was often unreadable: {counted(counts.total(), 'answer')} in all."
            return section("Often unreadable", f"<p>{few if counts.total() else 'Every answer could be read.'}</p>")
        private, entries = identifying_words(self._assignment), []
        for at, count in often[:_UNREADABLE_PARTS]:
            typed = " ".join(
                f"<span><samp>{escape(printable(text))}</samp>{f' ×{times:,}' * (times > 1)}</span>"
                for text, times in unreadable_examples(self._cohort, at, self._works, private)
            )
            entries.append(self._counted(count, part_name(at), typed and f'<p class="examples">{typed}</p>'))
        more = len(often) - _UNREADABLE_PARTS
        return section(
            "Often unreadable",
            '<p class="aside">These answers earned nothing, though some may be right. Show the class how to type '
            "them, or mark them yourself with <code>quiz grade --marks</code>.</p>"
            f'<ol class="counts">{"".join(entries)}</ol>'
            + f'<p class="aside">And {counted(more, "more part")}.</p>'
            * (more > 0),
        )

    def doubtful_keys(self) -> str:
        if not self._doubtful:
            return ""
        entries = "".join(
            f"<li>{part_name(one.at)}: {escape(' '.join(self._grounds(one)))}</li>" for one in self._doubtful
        )
        item, part = map(escape, self._doubtful[0].at)
        remedy = (
            f"<p>A hard or misleading question looks the same, so work it yourself. If the key is wrong, mend the "
            f"item and run <code>quiz amend {item}</code>, or drop the part with "
            f"<code>quiz amend {item} --void {part}</code>.</p>"
        )
        return section("Keys to check", f"<ul>{entries}</ul>{remedy}", anchor="keys")

    def key_notice(self) -> str:
        parts = counted(len(self._doubtful), "part")
        return f'<p class="caution">The figures suggest a wrong key for <a href="#keys">{parts}</a>.</p>' * bool(
            self._doubtful
        )

    def _grounds(self, part: PartFigures) -> Iterator[str]:
        if part.defeats_the_strong:
            yield f"Of the {part.strong_answered:,} strongest who answered, {part.strong_right:,} got it right."
        if part.favours_the_weak:
            yield f"Stronger students did worse on it than weaker ones (discrimination {signed(part.discrimination)})."
        if commonest := self._commonest_at(part.at):
            yield f"The commonest wrong answer was “{commonest[0].id}”, from {counted(len(commonest[1]), 'student')}."


def _label(cause: Cause) -> str:
    return f"{'option' if cause.option_of else 'mistake'} <code>{escape(cause.id)}</code>"
