"""A run as a sheet: ordinary items, given the run's values."""

from fractions import Fraction
from pathlib import Path

from exactquiz.exact.arithmetic import Value
from exactquiz.exact.rounding import round_to
from exactquiz.exact.streams import Stream
from exactquiz.items.bank import load_item
from exactquiz.lab.data import DATASETS
from exactquiz.lab.experiment import Run
from exactquiz.marking.check import CARRY_CREDIT
from exactquiz.sheets.sheet import Sheet
from exactquiz.solvers.network import network_output
from exactquiz.solvers.thresholds import select_threshold

ITEMS = Path(__file__).with_name("items")
SENSITIVITY = "lab-sensitivity"

_INSTRUCTIONS = """\
These questions are about your own run, so keep `report.html` open beside them.
**Predict** first, then **calculate**, then **inspect** whatever surprised you.

Only its key can mark this sheet, so run `quiz check` in the folder where you ran `quiz lab`."""
_STEPS = [[Fraction(across, 1000), Fraction(up, 1000)] for across in (-5, -3, 3, 5) for up in (-8, -6, 6, 8)]
_LARGE_STEP = 100
_FACTORS = (4, 5, 6, 8, 10, 12, 15, 20)
_HALF = Fraction(1, 2)
# How far from one half the worked solution's saturated point must score, with room to spare.
_SATURATED = Fraction(495, 1000)


def lab_sheet(run: Run) -> Sheet:
    settings = run.settings
    stream = Stream("lab", "sheet", settings.seed)
    costs = {"fp_cost": settings.fp_cost, "fn_cost": settings.fn_cost, "factor": _factor(run, stream)}
    givens = {
        "lab-threshold": {**run.validation._asdict(), **costs},
        SENSITIVITY: _probes(run, stream),
        "lab-test": {**run.test._asdict(), **costs, "threshold": run.threshold},
    }
    variants = {name: load_item(ITEMS / f"{name}.yaml").variant(settings.seed, given) for name, given in givens.items()}
    return Sheet(f"The {settings.dataset} lab", _INSTRUCTIONS, settings.seed, variants, {}, CARRY_CREDIT)


def _factor(run: Run, stream: Stream) -> int:
    """How many times dearer the questions make an error: where possible, enough to move the threshold both ways."""
    fp_cost, fn_cost = run.settings.fp_cost, run.settings.fn_cost

    def moves(factor: int) -> int:
        pairs = ((factor * fp_cost, fn_cost), (fp_cost, factor * fn_cost))
        return sum(select_threshold(*run.validation, *costs) != run.threshold for costs in pairs)

    return max(stream.shuffled(_FACTORS), key=moves)


def _probes(run: Run, stream: Stream) -> dict[str, Value]:
    """The steps to take, and the points that the worked solution takes them from."""
    net, window = run.model.net, DATASETS[run.settings.dataset].window
    small = _STEPS[stream.below(len(_STEPS))]
    large = [_LARGE_STEP * step for step in small]
    rows = sorted(
        (score, row.point)
        for score, row in zip(run.validation.scores, run.split.validation, strict=True)
        if all(low <= value <= high for value, (low, high) in zip(row.point, window, strict=True))
    )

    def surprise(row: tuple[Value, list[Value]]) -> Value:
        score, point = row
        return abs(network_output(net, [a + b for a, b in zip(point, large, strict=True)]) - score)

    saturated = [row for row in rows if abs(row[0] - _HALF) >= _SATURATED]
    _, far = max(stream.shuffled(saturated)[:20], key=surprise)
    near = _crossing(net, rows[0][1], rows[-1][1])
    return {"net": net, "window": window, "small": small, "large": large, "example_near": near, "example_far": far}


def _crossing(net: Value, low: list[Value], high: list[Value]) -> list[Value]:
    """A point of three decimal places where p is about one half, by bisection between points on either side."""
    for _ in range(14):
        middle = [round_to(Fraction(a + b, 2), 3) for a, b in zip(low, high, strict=True)]
        low, high = (middle, high) if network_output(net, middle) < _HALF else (low, middle)
    return high
