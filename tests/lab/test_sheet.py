from fractions import Fraction

import pytest

from exactquiz import check, load_item
from exactquiz.authoring.examples import failed_examples
from exactquiz.items.bank import Bank
from exactquiz.lab.experiment import Scored, Settings, run_lab
from exactquiz.lab.report import report_page
from exactquiz.lab.sheet import ITEMS, lab_sheet
from exactquiz.sheets.answer_form import answer_form
from exactquiz.sheets.pages import solutions_page, worksheet_page
from exactquiz.solvers.network import network_gradient, network_output
from exactquiz.solvers.thresholds import select_threshold

MILLION = 10**6


def with_costs(run, *costs):
    return run._replace(
        settings=Settings(*run.settings[:2], *costs), threshold=select_threshold(*run.validation, *costs)
    )


def assert_sound(run):
    sheet = lab_sheet(run)
    results = sheet.check({name: variant.key for name, variant in sheet.variants.items()})
    assert {part.status for result in results for part in result.parts.values()} == {"correct", "ungraded"}
    variant = sheet.variants["lab-threshold"]
    factor, (*_, fp_cost, fn_cost) = variant.params["factor"], run.settings
    lower, higher = variant.answers["miss_threshold"], variant.answers["alarm_threshold"]
    assert lower == select_threshold(*run.validation, fp_cost, factor * fn_cost) <= run.threshold
    assert higher == select_threshold(*run.validation, factor * fp_cost, fn_cost) >= run.threshold
    assert all(sheet.id in page for page in (worksheet_page(sheet), solutions_page(sheet), report_page(run, sheet)))


@pytest.mark.parametrize(
    "costs",
    [(1, 1), (Fraction(1, 3), Fraction(1, 2)), (MILLION, Fraction(1, MILLION)), (Fraction(1, MILLION), MILLION)],
)
def test_the_key_scores_full_marks_at_any_costs(lab_run, costs):
    assert_sound(with_costs(lab_run, *costs))


def test_circles():
    assert_sound(run_lab(Settings(0, "circles", 2, 1)))


def test_a_threshold_that_predicts_nothing_positive(lab_run):
    labels, scores = lab_run.validation
    sure_but_wrong = Scored(
        [int(label and score < max(scores)) for label, score in zip(labels, scores, strict=True)], scores
    )
    run = with_costs(lab_run._replace(validation=sure_but_wrong), 1000, 1)
    assert run.threshold == float("inf")
    assert_sound(run)


@pytest.mark.parametrize("path", sorted(ITEMS.glob("*.yaml")), ids=lambda path: path.stem)
def test_items_pass_their_examples_and_stay_out_of_the_bank(path):
    item = load_item(path)
    assert (list(failed_examples(item)), bool(item.spec.examples), Bank().has_name(item.id)) == ([], True, False)


def test_every_named_mistake_that_bites_is_diagnosed(sheet):
    diagnosed = set()
    for variant in sheet.variants.values():
        for name, question in variant.questions.items():
            for mistake in question.part.mistakes:
                slip = variant.working.mistaken(mistake)
                result = check(variant, {name: slip}).parts[name]
                assert result.mistake or (result.status == "correct" and mistake.spec.sometimes), (name, mistake.id)
                diagnosed.add(result.mistake)
    assert diagnosed >= {"costs-swapped", "total-for-mean", "old-costs", "scale-omitted", "gradient-as-constant"}


def probed(variant, prefix, point):
    """What a student reports at a point, to three figures."""
    net, steps = variant.params["net"], [variant.params["small"], variant.params["large"]]
    gradient = [float(f"{float(slope):.3g}") for slope in network_gradient(net, point)]
    ends = [[a + b for a, b in zip(point, step, strict=True)] for step in steps]
    return {
        f"{prefix}_point": point,
        f"{prefix}_gradient": gradient,
        f"{prefix}_first_order": [gradient[0] * step[0] + gradient[1] * step[1] for step in steps],
        f"{prefix}_true": [f"{float(network_output(net, end) - network_output(net, point)):.3g}" for end in ends],
    }


def statuses(variant, answers):
    parts = check(variant, answers).parts
    return [parts[name].status for name in answers]


def test_changes_are_marked_at_the_students_own_points(lab_run, sheet):
    variant = sheet.variants["lab-sensitivity"]
    rows = list(zip(lab_run.validation.scores, lab_run.split.validation, strict=True))
    near = next(row.point for score, row in rows if 0.31 < score < 0.69)
    far = next(row.point for score, row in rows if score > 0.999 and row.point != variant.answers["saturated_point"])
    assert statuses(variant, probed(variant, "near", near) | probed(variant, "saturated", far)) == ["correct"] * 8
    swapped = probed(variant, "near", far) | probed(variant, "saturated", near)
    assert statuses(variant, swapped) == ["incorrect", "carried", "carried", "carried"] * 2
    assert statuses(variant, {"near_point": near, "near_true": variant.key["near_true"]}) == ["correct", "incorrect"]


@pytest.mark.parametrize("point", ["[50, 50]", "[1e300, 1]", "[inf, 0]", "[2]", "[2, 0, 0]", "[undefined, 0]"])
def test_a_point_that_is_not_in_the_plot_earns_nothing(sheet, point):
    answers = {"saturated_point": point, "saturated_gradient": "[0, 0]", "saturated_true": "[0, 0]"}
    assert statuses(sheet.variants["lab-sensitivity"], answers) == ["incorrect"] * 3


def test_the_questions_say_what_goes_in_each_box(sheet):
    form = " ".join(answer_form(sheet).replace("#", "").split())
    assert (form.count("Give its threshold."), "Compare it" in form) == (2, False)
    assert "cannot be marked without it" in worksheet_page(sheet)
