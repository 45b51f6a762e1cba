"""A run as one offline page. Its script draws, and runs the network, but every metric comes from a solver."""

import json
from html import escape
from pathlib import Path
from string import Template
from typing import Any

from exactquiz.exact.arithmetic import INFINITY, Value
from exactquiz.exact.notation import fixed, plain, significant
from exactquiz.lab.experiment import SCORE_PLACES, Run, Scored
from exactquiz.lab.sheet import SENSITIVITY
from exactquiz.lab.training import EPOCHS, HIDDEN_UNITS
from exactquiz.render.html import to_html
from exactquiz.render.page import page
from exactquiz.sheets.sheet import Sheet
from exactquiz.solvers import calibration, ranking, rates, thresholds
from exactquiz.text.content import Maths

MOST_BINS = 30
_USUAL_BINS = 10
_ASSETS = Path(__file__).with_name("assets")
_SCRIPTS = ("page.js", "chart.js", "network.js", "map.js", "inspector.js", "threshold.js", "calibration.js", "test.js")
_NETWORK = r"p = \sigma\left(W_2 \cdot \tanh\left(W_1^\top (x - \mu)/s + b_1\right) + b_2\right)"


def report_page(run: Run, sheet: Sheet) -> str:
    def asset(name: str) -> str:
        return (_ASSETS / name).read_text(encoding="utf-8")

    settings, split, validation = run.settings, run.split, run.validation
    words = {
        "title": sheet.title,
        "sheet": sheet.id,
        "seed": settings.seed,
        "fp_cost": plain(settings.fp_cost),
        "fn_cost": plain(settings.fn_cost),
        **{f"{name}_rows": len(rows) for name, rows in split._asdict().items()},
        "hidden_units": HIDDEN_UNITS,
        "epoch": run.model.epoch,
        "epochs": EPOCHS,
        "threshold": _threshold(run.threshold),
        "auc": _rate(ranking.roc_auc(*validation)),
        "ap": _rate(ranking.average_precision(*validation)),
        "brier": _rate(calibration.brier(*validation)),
        "bins": _USUAL_BINS,
        "most_bins": MOST_BINS,
    }
    markup = {
        "network": to_html(Maths(_NETWORK, display=True)),
        "data": json.dumps(_data(run, sheet), default=float, allow_nan=False, separators=(",", ":")),
        **_test_summary(run),
    }
    body = Template(asset("report.html")).substitute({name: escape(str(word)) for name, word in words.items()} | markup)
    script = '"use strict";\n' + "\n".join(map(asset, _SCRIPTS))
    return page(f"{sheet.title}, seed {settings.seed}: report", body, style=asset("report.css"), script=script)


def _rate(value: Value) -> str:
    return "undefined" if value is None else fixed(value, 4)


def _threshold(value: Value) -> str:
    return "∞" if value == INFINITY else fixed(value, SCORE_PLACES)


def _cost(run: Run, matrix: list[list[int]]) -> Value:
    return thresholds.mean_cost(matrix, run.settings.fp_cost, run.settings.fn_cost)


def _data(run: Run, sheet: Sheet) -> dict[str, Any]:
    """What the script is given. No test row is among it."""
    probes, validation = sheet.variants[SENSITIVITY].params, run.validation
    candidates = thresholds.candidate_thresholds(validation.scores)
    losses = {"training": run.model.training_losses, "validation": run.model.validation_losses}
    return {
        "id": sheet.id,
        **{name: probes[name] for name in ("net", "window", "small", "large")},
        "rows": {"training": run.split.training, "validation": run.split.validation},
        "losses": {name: [round(loss, 4) for loss in values] for name, values in losses.items()},
        "epoch": run.model.epoch,
        "candidates": [_candidate(run, threshold) for threshold in candidates],
        "chosen": candidates.index(run.threshold),
        "roc": ranking.roc_points(*validation),
        "pr": ranking.pr_points(*validation),
        "binnings": [_binning(validation, bins) for bins in range(1, MOST_BINS + 1)],
    }


def _candidate(run: Run, threshold: Value) -> dict[str, Any]:
    matrix = run.validation.matrix(threshold)
    cost, precision, recall = _cost(run, matrix), rates.precision(matrix), rates.recall(matrix)
    return {
        "threshold": None if threshold == INFINITY else threshold,
        "matrix": matrix,
        "cost": cost,
        "roc": [1 - rates.specificity(matrix), recall],
        "pr": [recall, precision],
        "shown": {"cost": significant(cost, 4), "precision": _rate(precision), "recall": _rate(recall)},
    }


def _binning(rows: Scored, bins: int) -> dict[str, Any]:
    table = calibration.reliability(*rows, bins)
    return {
        "ece": _rate(calibration.ece(*rows, bins)),
        "bins": [{"count": count, "means": means, "shown": [*map(_rate, means)]} for count, *means in table],
    }


def _test_summary(run: Run) -> dict[str, str]:
    def column(rows: Scored) -> dict[str, str]:
        matrix = rows.matrix(run.threshold)
        return {
            "Mean cost": significant(_cost(run, matrix), 4),
            "Accuracy": _rate(rates.accuracy(matrix)),
            "Precision": _rate(rates.precision(matrix)),
            "Recall": _rate(rates.recall(matrix)),
            "ROC AUC": _rate(ranking.roc_auc(*rows)),
            "Average precision": _rate(ranking.average_precision(*rows)),
            "Brier score": _rate(calibration.brier(*rows)),
            f"ECE, {_USUAL_BINS} bins": _rate(calibration.ece(*rows, _USUAL_BINS)),
        }

    validation, test = column(run.validation), column(run.test)
    lines = (f'<tr><th scope="row">{name}</th><td>{validation[name]}</td><td>{test[name]}</td></tr>' for name in test)
    (tn, fp), (fn, tp) = run.test.matrix(run.threshold)
    return {"test_metrics": "\n".join(lines), "tn": str(tn), "fp": str(fp), "fn": str(fn), "tp": str(tp)}
