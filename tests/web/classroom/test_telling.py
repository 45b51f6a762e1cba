"""Rules that hold for any run of submissions, on real items with follow-through."""

import random

import pytest

from exactquiz.items.bank import Bank
from exactquiz.marking.slips import slips_at
from exactquiz.sheets.policy import Policy
from exactquiz.sheets.selection import draw_sheet, select
from exactquiz.web.classroom.judging import Terms, judge
from exactquiz.web.classroom.ledger import Fate, Ledger
from exactquiz.web.classroom.marker import Marker
from exactquiz.web.classroom.telling import tell

TERMS = Terms(attempts=2, choice_attempts=1, is_late=False, seen=None)


def candidates(question):
    slips = slips_at(question, question.working) if question.kind.autograded else []
    written = [question.kind.write(slip.expected) for slip in slips if not question.kind.is_vacuous(slip.expected)]
    return [question.key, *written[:3], "A", "B", "0.37", "((", "", ""]


@pytest.mark.parametrize("seed", [1, 2])
def test_what_is_shown_is_never_more_than_is_graded_and_rises_only_by_an_attempt(seed):
    sheet, chance = draw_sheet(select(Bank(), ["decision-lab"], seed), seed), random.Random(seed)
    pool = {(item, name): candidates(sheet.variants[item].questions[name]) for item, name in sheet.worth}
    ledger, marker, best = Ledger(), Marker(sheet), dict.fromkeys(pool, 0)
    for _ in range(12):
        sent = {
            item: {name: chance.choice(pool[item, name]) for name in one.questions}
            for item, one in sheet.variants.items()
        }
        entries = judge(marker, ledger, sent, TERMS)
        ledger.add(entries)
        paid = {(entry.item, entry.part) for entry in entries if entry.fate is Fate.ATTEMPT}
        telling = tell(marker, ledger, Policy(), False, {})
        for result in sheet.check(ledger.answers):
            for name, graded in result.parts.items():
                place, shown = (result.item, name), telling[result.item][name].result.score
                assert shown <= graded.score, place
                assert shown == graded.score if place in paid else shown <= best[place], place
                assert len(ledger.record(*place).attempts) <= TERMS.attempts
                best[place] = max(best[place], shown)
    assert any(best.values())
