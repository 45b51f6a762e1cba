import json
from fractions import Fraction

import pytest
from sklearn import metrics

from exactquiz import check
from exactquiz.lab.report import report_page
from exactquiz.solvers.calibration import ece, reliability
from exactquiz.solvers.network import network_gradient, network_output, standardise
from exactquiz.solvers.thresholds import candidate_thresholds, mean_cost

POINTS = [("0.5", "0.25"), ("-0.4", "0.55"), ("2", "0.3"), ("-1", "0.5"), ("-2", "2"), ("3", "-1.5"), ("3", "2")]


@pytest.fixture(scope="module")
def report_file(lab_run, sheet, tmp_path_factory):
    path = tmp_path_factory.mktemp("lab") / "report.html"
    path.write_text(report_page(lab_run, sheet), encoding="utf-8")
    return path


@pytest.fixture
def report(page, report_file):
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    page.goto(report_file.as_uri())
    yield page
    assert {url for url in requests if not url.startswith("data:")} == {report_file.as_uri()}


def shown(tab, *ids):
    return tab.evaluate("ids => ids.map(id => document.getElementById(id).textContent)", ids)


def numbers(tab, *ids):
    return [json.loads(text) for text in shown(tab, *ids)]


def type_into(tab, **texts):
    for name, text in texts.items():
        tab.fill(f"#{name}", text)


def predict(tab):
    tab.fill("#prediction", "Higher.")
    tab.click("#open")


def test_the_inspector_agrees_with_the_solver(report, lab_run):
    net, step = lab_run.model.net, [Fraction(-3, 100), Fraction(1, 20)]
    type_into(report, d1="−0.03", d2="1/20")
    for x1, x2 in POINTS:
        type_into(report, x1=x1, x2=x2)
        point = [Fraction(x1), Fraction(x2)]
        p, slopes = network_output(net, point), [*map(float, network_gradient(net, point))]
        change = network_output(net, [a + b for a, b in zip(point, step, strict=True)]) - p
        inputs, probability, gradient, *changes = numbers(
            report, "standardised", "probability", "gradient", "first-order", "true-change"
        )
        assert inputs == pytest.approx([*map(float, standardise(point, net["mean"], net["scale"]))], abs=5.1e-5)
        assert probability == pytest.approx(float(p), abs=5.1e-7)
        assert gradient == pytest.approx(slopes, rel=5.1e-5, abs=0)
        assert changes == pytest.approx([slopes[0] * step[0] + slopes[1] * step[1], float(change)], rel=5.1e-5, abs=0)


def test_what_a_student_reads_off_the_inspector_is_marked_right(report, sheet):
    answers = {}
    on_boundary = """() => { const line = document.querySelector('#map .half'), svg = line.ownerSVGElement.ownerSVGElement;
        const {x, y} = line.getPointAtLength(line.getTotalLength() / 2).matrixTransform(svg.getScreenCTM()); return [x, y] }"""
    report.locator("#map").scroll_into_view_if_needed()
    report.mouse.click(*report.evaluate(on_boundary))
    for prefix in ("near", "saturated"):
        changes = []
        for size in ("small", "large"):
            report.click(f"#{size}")
            changes.append(shown(report, "first-order", "true-change"))
        texts = [*shown(report, "point", "gradient"), *map(", ".join, zip(*changes, strict=True))]
        answers |= {
            f"{prefix}_{name}": text
            for name, text in zip(("point", "gradient", "first_order", "true"), texts, strict=True)
        }
        type_into(report, x1="-1,5", x2="1.5")
    parts = check(sheet.variants["lab-sensitivity"], answers).parts
    assert [parts[name].status for name in answers] == ["correct"] * 8


def test_the_inspector_by_mouse_by_keyboard_and_with_bad_input(report):
    assert shown(report, "probability", "inspector-note") == ["–", "Choose a point to begin."]
    report.press("#map", "Shift+ArrowRight")
    report.press("#map", "ArrowDown")
    report.press("#x1", "ArrowUp")
    assert numbers(report, "point") == [[0.61, 0.24]]

    box = report.locator("#map .frame").bounding_box()
    report.mouse.move(box["x"] + 0.4 * box["width"], box["y"] + box["height"] / 2)
    report.mouse.down()
    report.mouse.move(box["x"] + 0.6 * box["width"], box["y"] + box["height"] / 2)
    report.mouse.up()
    values = [float(report.input_value(f"#{name}")) for name in ("x1", "x2", "d1", "d2")]
    assert values == pytest.approx([0, 0.25, 1, 0], abs=0.021)

    type_into(report, x1="9")
    assert "outside the plot" in report.text_content("#inspector-note")
    type_into(report, x2="one")
    assert shown(report, "probability", "true-change") == ["–", "–"]
    assert report.text_content("#inspector-note").startswith("Point x₂ needs a number")


def test_a_tap_places_the_point(browser, report_file):
    with browser.new_context(has_touch=True, viewport={"width": 360, "height": 700}) as context:
        tab = context.new_page()
        tab.goto(report_file.as_uri())
        tab.locator("#map .frame").tap(force=True)
        assert numbers(tab, "point")[0] == pytest.approx([0.5, 0.25], abs=0.03)


def test_the_slider_shows_the_solvers_validation_costs(report, lab_run):
    def assert_at(threshold):
        matrix = lab_run.validation.matrix(threshold)
        assert report.locator("#slider-matrix b").all_text_contents() == [str(n) for row in matrix for n in row]
        assert float(report.text_content("#slider-cost")) == pytest.approx(float(mean_cost(matrix, 1, 3)), rel=5e-4)

    candidates = candidate_thresholds(lab_run.validation.scores)
    assert_at(lab_run.threshold)
    report.press("#slider", "ArrowRight")
    assert_at(candidates[candidates.index(lab_run.threshold) + 1])
    for threshold in ("0", "0.123", "0.5", "1"):
        report.fill("#slider", threshold)
        assert_at(Fraction(threshold))
    report.press("#slider", "End")
    assert shown(report, "slider-threshold", "slider-precision") == ["∞", "undefined"]
    report.click("#reset")
    assert Fraction(report.text_content("#slider-threshold")) == lab_run.threshold


def test_bins_can_be_changed_and_empty_ones_are_shown_as_empty(report, lab_run):
    for bins in (1, 10, 30):
        report.fill("#bins", str(bins))
        counts = [count for count, _, _ in reliability(*lab_run.validation, bins)]
        assert report.locator("#bin-rows td:nth-child(2)").all_text_contents() == [*map(str, counts)]
        assert float(report.text_content("#ece")) == pytest.approx(float(ece(*lab_run.validation, bins)), abs=5.1e-5)
        marks = [report.locator(f"#reliability-chart .{kind}").count() for kind in ("empty", "bin")]
        assert marks == [counts.count(0), bins - counts.count(0)]
    assert set(report.locator("tr.empty td").all_text_contents()) == {"0", "undefined"}


def test_the_test_summary_waits_for_a_prediction_and_ignores_the_slider(report, lab_run):
    report.fill("#prediction", " \n. ")
    assert (report.is_disabled("#open"), report.text_content("#summary")) == (True, "")
    assert "Accuracy" not in report.inner_text("body")
    report.fill("#slider", "0.99")
    predict(report)
    labels, scores = lab_run.test
    matrix = metrics.confusion_matrix(labels, [int(score >= lab_run.threshold) for score in scores])
    assert report.locator("#summary .matrix b").all_text_contents() == [*map(str, matrix.flat)]
    auc = report.locator("#summary tr", has_text="ROC AUC").locator("td").last.text_content()
    assert float(auc) == pytest.approx(metrics.roc_auc_score(labels, [*map(float, scores)]), abs=5.1e-5)

    summary = report.inner_html("#summary")
    report.fill("#slider", "0")
    assert report.inner_html("#summary") == summary
    report.reload()
    assert (report.inner_html("#summary"), report.input_value("#prediction")) == (summary, "Higher.")
    assert not report.is_editable("#prediction")


@pytest.mark.parametrize("width", [340, 1200])
def test_it_is_accessible_and_fits_the_screen(page, report_file, axe, width):
    page.set_viewport_size({"width": width, "height": 800})
    page.goto(report_file.as_uri())
    assert axe(page) == []
    type_into(page, x1="-2", x2="2")
    for control in ("#large", "summary", "#zoom"):
        page.click(control)
    predict(page)
    page.wait_for_selector("#loss-chart svg")
    assert (axe(page), page.evaluate("document.documentElement.scrollWidth")) == ([], width)
