"""Marks and feedback as HTML."""

from collections import Counter
from collections.abc import Iterable
from fractions import Fraction
from html import escape

from exactquiz.marking.result import Note, PartResult, Result, Status
from exactquiz.render.html import to_inline_html
from exactquiz.render.marks import marks

_WORDS = {
    Status.CORRECT: "correct",
    Status.CARRIED: "carried forward",
    Status.PARTIAL: "partly right",
    Status.INCORRECT: "incorrect",
    Status.UNREADABLE: "unreadable",
    Status.UNGRADED: "for a teacher to mark",
    Status.BLANK: "blank",
}
_MARKED_PROSE = "marked by a teacher"


def status_words(part: PartResult) -> str:
    return _MARKED_PROSE if part.status is Status.UNGRADED and part.max_score else _WORDS[part.status]


def _note(note: Note) -> str:
    return f'<span class="plain">{escape(note)}</span>' if isinstance(note, str) else to_inline_html(note)


def verdict(part: PartResult) -> str:
    """A part's status, marks and feedback."""
    score = f' <span class="score">{marks(part.score)} / {marks(part.max_score)}</span>' if part.max_score else ""
    feedback = " ".join(_note(note) for note in part.notes() if note)
    return (
        f'<div class="verdict {part.status}"><p class="status"><b>{status_words(part).capitalize()}</b>{score}</p>'
        + (feedback and f'<div class="notes">{feedback}</div>')
        + "</div>"
    )


def total(results: Iterable[Result]) -> str:
    """The marks for all of these, and how many parts have each status."""
    parts = [part for result in results for part in result.parts.values()]
    score = sum((part.score for part in parts), Fraction(0))
    most = sum((part.max_score for part in parts), Fraction(0))
    counts = Counter(map(status_words, parts))
    tally = ", ".join(f"{counts[words]} {words}" for words in (*_WORDS.values(), _MARKED_PROSE) if counts[words])
    return f'<p class="total"><b>Total: {marks(score)} / {marks(most)}</b> <span>{tally}</span></p>'
