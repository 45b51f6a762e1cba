"""The bank as a whole."""

import json
from collections import Counter

import pytest

from exactquiz.exact.storage import encode
from exactquiz.items.bank import Bank
from exactquiz.sheets.selection import select
from kit import run

BANK = Bank()
CALCULATIONS = [name for name, entry in BANK.items.items() if "calculation" in entry.spec().tags]


def test_size():
    assert len(BANK.items) >= 70
    assert len(CALCULATIONS) >= 45


@pytest.mark.parametrize("name", CALCULATIONS)
def test_calculation_has_many_variants(name):
    """Among 100 draws from 1,000 equally likely variants, about 5 pairs coincide, and from 400 about 12."""
    item = BANK.items[name].load()
    drawn = Counter(json.dumps(encode(item.variant(seed).params)) for seed in range(100))
    assert sum(count * (count - 1) // 2 for count in drawn.values()) <= 5


def test_midterm_picks_from_every_topic_of_its_course(here):
    sheets = [select(BANK, ["midterm"], seed).entries for seed in range(5)]
    assert all({entry.topic for entry in sheet.values()} == BANK.topics.keys() - {"classifiers"} for sheet in sheets)
    assert len({tuple(sheet) for sheet in sheets}) == 5
    run("generate", "midterm", "--seed", 1)
    assert "Total: 0/" in run("check", "quiz-1/answers.txt").stdout


@pytest.mark.parametrize(
    ("name", "part"),
    [
        ("threshold-decisions", "precision_2"),
        ("ranking-metrics", "one_class_metrics"),
        ("calibration-error", "one_bin"),
    ],
)
def test_some_draws_reach_the_undefined_case(name, part):
    item = BANK.items[name].load()
    keys = [item.variant(seed).key[part] for seed in range(40)]
    assert any("undefined" in key for key in keys)
    assert len(set(keys)) > 1
