"""One run of the lab. From the rounded weights on, every number is exact and comes from a solver."""

from collections.abc import Sequence
from typing import NamedTuple

from exactquiz.exact.arithmetic import Value
from exactquiz.exact.real import Rational
from exactquiz.exact.rounding import round_to
from exactquiz.lab.data import Row, Split, draw_split
from exactquiz.lab.training import Model, train
from exactquiz.solvers.network import network_output
from exactquiz.solvers.thresholds import confusion, predict, select_threshold

SCORE_PLACES = 4


class Settings(NamedTuple):
    seed: int
    dataset: str
    fp_cost: Rational
    fn_cost: Rational


class Scored(NamedTuple):
    labels: list[int]
    scores: list[Rational]

    def matrix(self, threshold: Value) -> list[list[int]]:
        return confusion(self.labels, predict(self.scores, threshold))


class Run(NamedTuple):
    settings: Settings
    split: Split
    model: Model
    validation: Scored
    threshold: Value
    test: Scored


def run_lab(settings: Settings, split: Split | None = None) -> Run:
    split = split or draw_split(settings.dataset, settings.seed)
    model = train(split.training, split.validation, settings.seed)
    validation = _scored(model, split.validation)
    threshold = select_threshold(*validation, settings.fp_cost, settings.fn_cost)
    return Run(settings, split, model, validation, threshold, _scored(model, split.test))


def _scored(model: Model, rows: Sequence[Row]) -> Scored:
    scores = [round_to(network_output(model.net, row.point), SCORE_PLACES) for row in rows]
    return Scored([row.label for row in rows], scores)
