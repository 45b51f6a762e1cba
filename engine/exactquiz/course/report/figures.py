"""The sections of the class report that give figures: scores, reliability, and each part's statistics."""

from collections.abc import Iterator
from html import escape

import numpy as np

from exactquiz.course.report import item_analysis
from exactquiz.course.report.cohort import At, Cohort
from exactquiz.render.html import to_inline_html
from exactquiz.render.marks import counted
from exactquiz.render.svg import with_minus_sign

_WEAK_DISCRIMINATION = 0.1
# Fewer students than this leave a correlation uncertain by more than about 0.35 either way.
ENOUGH_STUDENTS = 30
_NO_FIGURE = '<span aria-hidden="true">–</span><span class="unseen">not defined</span>'


def section(heading: str, body: str, anchor: str = "") -> str:
    identity = anchor and f' id="{anchor}"'
    return f'<section class="item"{identity}>\n<h2>{heading}</h2>\n{body}\n</section>\n'


def percent(share: float) -> str:
    """Nobody and everybody are never what rounding makes of a few.

    >>> [percent(share) for share in (0, 0.001, 0.5, 0.999, 1)]
    ['0%', '&lt;1%', '50%', '&gt;99%', '100%']
    """
    return "&lt;1%" if 0 < share < 0.01 else "&gt;99%" if 0.99 < share < 1 - item_analysis.NOISE else f"{share:.0%}"


def signed(value: float | None) -> str:
    return _NO_FIGURE if value is None else with_minus_sign(f"{value:z.2f}")


def part_name(at: At) -> str:
    return f"<code>{escape(at[0])}.<wbr>{escape(at[1])}</code>"


def _short(value: float) -> str:
    return f"{value:,.2f}".rstrip("0").rstrip(".")


def _bar(share: float) -> str:
    return f'<span class="bar"><span style="width:{100 * share:.1f}%"></span></span>'


def scores(cohort: Cohort) -> str:
    marks, out_of = cohort.scores, float(cohort.out_of)
    low, middle, high = np.quantile(marks, [0, 0.5, 1])
    figures = {"Mean": marks.mean(), "Median": middle, "Lowest": low, "Highest": high}
    if len(marks) > 1:
        figures["Standard deviation"] = marks.std(ddof=1)
    summary = "".join(f"<div><dt>{name}</dt><dd>{_short(value)}</dd></div>" for name, value in figures.items())
    bands = item_analysis.bands(marks, out_of)
    tallest = max(count for *_, count in bands)
    rows = "".join(
        f"<tr><td>{_short(start)} to {'under ' * (end < out_of)}{_short(end)}</td>"
        f'<td class="figure">{count:,}</td><td class="wide">{_bar(count / tallest)}</td></tr>'
        for start, end, count in reversed(bands)
    )
    return section(
        "Scores",
        f'<p class="aside">{counted(len(marks), "score")}, out of {_short(out_of)}.</p>'
        f'<dl class="figures">{summary}</dl><table class="histogram"><thead>'
        f'<tr><th>Score</th><th colspan="2">Students</th></tr></thead><tbody>{rows}</tbody></table>',
    )


def reliability(cohort: Cohort) -> str:
    return section("Reliability", f"<p>{' '.join(_reliability(cohort))}</p>")


def _reliability(cohort: Cohort) -> Iterator[str]:
    alpha, items = cohort.alpha, len(set(cohort.items))
    if alpha is None:
        yield "Cronbach’s alpha is not defined here:"
        if items < 2:
            yield "it compares whole items, and this quiz counts only one."
        elif len(cohort.rows) < item_analysis.FEWEST_STUDENTS:
            yield f"it takes at least {item_analysis.FEWEST_STUDENTS} students."
        else:
            yield "everyone has the same total."
        return
    yield f"<b>Cronbach’s alpha is {signed(alpha)}</b>, over {items} whole items."
    if len(cohort.rows) < ENOUGH_STUDENTS:
        yield "With so few students, another class could give a very different figure."
    elif alpha >= 0.8:
        yield "The items agree well on who is strong."
    elif alpha >= 0.6:
        yield "The items agree moderately on who is strong: enough for one assignment among several."
    else:
        yield "The items agree little on who is strong, as happens when a quiz is short, easy or on unrelated topics."
    if 0 < round(alpha, 2) < 1:
        error = cohort.table.sum(axis=1).std(ddof=1) * np.sqrt(1 - alpha)
        yield f"The standard error of one student’s total is about {error:.1f} marks."


def parts(cohort: Cohort) -> str:
    groups = "".join(
        f'<tbody><tr><th colspan="4" scope="rowgroup">{to_inline_html(variant.text("title"))}</th></tr>'
        f"{''.join(_part_row(cohort, (item, part)) for part in variant.questions)}</tbody>"
        for item, variant in cohort.pattern.variants.items()
    )
    rest = "the other items" if len(set(cohort.items)) > 1 else "the other parts, which share its numbers and slips"
    return section(
        "Difficulty and discrimination",
        '<p class="aside">Difficulty is the share of a part’s marks that the class earned, so a short bar is a hard '
        f"part. Discrimination is its correlation with the marks on {rest}. Under {_WEAK_DISCRIMINATION}, it hardly "
        "tells strong students from weak. A dash means too few students, or marks that do not vary.</p>"
        '<table class="statistics"><thead><tr><th scope="col">Part</th><th scope="col" colspan="2">Marks earned</th>'
        f'<th scope="col" class="figure">Discrimi&shy;nation</th></tr></thead>{groups}</table>',
    )


def _part_row(cohort: Cohort, at: At) -> str:
    name = f"<td><code>{escape(at[1])}</code></td>"
    if at not in cohort.parts:
        reason = "Still to be marked" if at in cohort.unmarked else "Does not count"
        return f'<tr>{name}<td colspan="3" class="aside">{reason}</td></tr>'
    part = cohort.parts[at]
    is_weak = part.discrimination is not None and round(part.discrimination, 2) < _WEAK_DISCRIMINATION
    flag = "check key" if part.has_doubtful_key else "low" * (is_weak and len(cohort.rows) >= ENOUGH_STUDENTS)
    flag = flag and f'<span class="flag">{flag}</span> '
    return (
        f'<tr>{name}<td class="figure">{percent(part.difficulty)}</td><td class="wide">{_bar(part.difficulty)}</td>'
        f'<td class="figure">{flag}{signed(part.discrimination)}</td></tr>'
    )
