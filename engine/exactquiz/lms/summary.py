"""What an export holds and what it loses, for the teacher."""

import textwrap
from collections.abc import Iterator, Sequence

from exactquiz.lms.differences import Difference
from exactquiz.lms.pools import PoolReport
from exactquiz.render.marks import marks
from exactquiz.render.plain import aligned

_PARTS_NAMED = 4
# Every part that these touch is named, however many there are.
_OMISSIONS = (Difference.ESSAY_LEFT_OUT, Difference.NO_ROOM, Difference.FIGURE_AS_WORDS)


def _touched(reports: Sequence[PoolReport]) -> dict[Difference, list[str]]:
    touched: dict[Difference, list[str]] = {difference: [] for difference in Difference}
    for report in reports:
        for difference, part in report.differences:
            touched[difference].append(f"{report.item}.{part}")
    return {difference: parts for difference, parts in touched.items() if parts}


def as_data(reports: Sequence[PoolReport]) -> dict[str, object]:
    return {
        "pools": [
            {"item": one.item, "points": float(one.points), "seeds": one.seeds, "passed_over": one.passed_over}
            for one in reports
        ],
        "differences": [
            {"id": difference.name.lower(), "text": difference.value, "parts": parts}
            for difference, parts in _touched(reports).items()
        ],
    }


def summary_lines(reports: Sequence[PoolReport], wanted: int, width: int) -> Iterator[str]:
    def wrapped(text: str, first: str, rest: str) -> list[str]:
        return textwrap.wrap(text, width, initial_indent=first, subsequent_indent=rest, break_on_hyphens=False)

    pools = [(one.item, str(len(one.seeds)), marks(one.points)) for one in reports if one.seeds]
    yield from aligned([("Pool", "Variants", "Marks"), *pools]).split("\n")
    if remarks := [remark for report in reports for remark in _remarks(report, wanted)]:
        yield ""
        yield from (line for remark in remarks for line in wrapped(remark, "  • ", "    "))
    touched = _touched(reports)
    yield from ("", "  Parts   Differs from `quiz check`" if touched else "  Every part is marked as by `quiz check`.")
    for difference, parts in touched.items():
        named = parts if difference in _OMISSIONS else parts[:_PARTS_NAMED]
        more = f" and {len(parts) - len(named)} more" if len(named) < len(parts) else ""
        yield from wrapped(difference.value, f"  {len(parts):>5}   ", " " * 10)
        yield from wrapped(", ".join(named) + more, " " * 12, " " * 12)


def _remarks(report: PoolReport, wanted: int) -> Iterator[str]:
    found = len(report.seeds)
    if not found:
        yield f"{report.item} is left out: {'; '.join(report.passed_over)}."
        return
    if found < wanted:
        yield f"{report.item}: only {found} distinct variant{' was' if found == 1 else 's were'} found, not {wanted}."
    for reason, count in report.passed_over.items():
        yield f"{report.item}: passed over {count} variant{'s' * (count > 1)} in which {reason}."
