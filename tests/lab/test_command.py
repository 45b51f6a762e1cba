import json
from fractions import Fraction
from pathlib import Path

import pytest

from exactquiz.lab import experiment
from exactquiz.sheets.key import read_key
from kit import bad_input, checked, fill, run, statuses

ANSWERS = Path("lab-3/answers.txt")


def files():
    return {path: path.read_bytes() for path in Path().rglob("*") if path.is_file()}


def test_a_run_is_marked_from_its_key_and_never_overwritten(here, sheet, monkeypatch):
    assert f"sheet {sheet.id}, seed 3" in run("lab", "--seed", 3).stdout
    assert sorted(path.name for path in ANSWERS.parent.iterdir()) == ["answers.txt", "report.html", "worksheet.html"]
    keys = {name: " ".join(key.split()) for variant in sheet.variants.values() for name, key in variant.key.items()}
    ANSWERS.write_text(fill(ANSWERS.read_text(encoding="utf-8"), **keys), encoding="utf-8")

    before = files()
    assert "answers.txt  (already there, and kept)" in run("lab", "--seed", 3).stdout
    assert "may hold typed answers, so nothing was written" in bad_input("lab", "--seed", 3, "--fn-cost", 5)
    assert files() == before

    monkeypatch.delattr(experiment, "train")
    report = checked(ANSWERS)
    assert (set(statuses(report).values()), report["score"], report["notices"]) == ({"correct", "ungraded"}, 19, [])
    assert "--keys" in bad_input("check", ANSWERS, "--keys", "elsewhere")


def test_options_reach_the_key_exactly(here):
    options = "--dataset circles --fp-cost 0.1 --fn-cost 1/3 --out mine --keys kept --notebook"
    assert "quiz check mine/answers.txt --keys kept" in run("lab", *options.split()).stdout.replace("\\", "/")
    (key,) = Path("kept").glob("*.json")
    params = {name: value for variant in read_key(key).variants.values() for name, value in variant.params.items()}
    assert (params["fp_cost"], params["fn_cost"]) == (Fraction(1, 10), Fraction(1, 3))
    assert all((value * 10**4).denominator == 1 for value in (*params["scores"], *params["net"]["w2"]))
    assert (
        json.loads(Path("mine/worksheet.ipynb").read_text(encoding="utf-8"))["cells"][0]["source"][0]
        == "# The circles lab\n"
    )


@pytest.mark.parametrize(
    ("cost", "message"),
    [
        ("0", "must be above 0"),
        ("-1", "must be above 0"),
        ("dear", "“dear” is not a cost"),
        ("", "is not a cost"),
        ("1/0", "is not a cost"),
        ("inf", "is not a cost"),
        ("nan", "is not a cost"),
        ("sqrt(2)", "is not a cost"),
        ("1,000", "could mean"),
        ("1e7", "no number over 1,000,000"),
        ("9^9^9", "too large"),
    ],
)
def test_bad_costs(here, cost, message):
    said = bad_input("lab", "--fn-cost", cost)
    assert (said.startswith("Error: --fn-cost: "), message in said, files()) == (True, True, {})
