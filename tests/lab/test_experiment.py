import statistics
from fractions import Fraction

import numpy as np
import pytest
from sklearn import metrics

from exactquiz.lab.data import DATASETS, Row, draw_split
from exactquiz.lab.experiment import Settings, run_lab
from exactquiz.lab.training import EPOCHS, Weights, arrays, initial_weights, loss, loss_gradient
from exactquiz.solvers.network import network_gradient, network_output
from exactquiz.solvers.rates import accuracy


@pytest.mark.parametrize("dataset", DATASETS)
def test_each_class_is_split_60_20_20(dataset):
    split = draw_split(dataset, 0)
    assert [[sum(row.label == label for row in rows) for rows in split] for label in (0, 1)] == [[300, 100, 100]] * 2
    assert split == draw_split(dataset, 0) != draw_split(dataset, 1)


def test_a_seed_means_the_same_rows_everywhere():
    assert [str(value) for dataset in DATASETS for value in draw_split(dataset, 7).test[-1].point] == [
        "1303/1000",
        "-393/1000",
        "-81/200",
        "-329/1000",
    ]


def test_the_standardiser_is_fitted_on_the_training_rows(lab_run):
    points, _ = arrays(lab_run.split.training)
    assert lab_run.model.net["mean"] == pytest.approx(list(points.mean(axis=0)), abs=5e-5)
    assert lab_run.model.net["scale"] == pytest.approx(list(points.std(axis=0)), abs=5e-5)


def test_the_training_gradient_matches_finite_differences(lab_run):
    weights, rows, step = initial_weights(1), arrays(lab_run.split.training), 1e-6
    for array, slopes in zip(weights, loss_gradient(weights, *rows), strict=True):
        for index in np.ndindex(array.shape):
            array[index] += step
            above = loss(weights, *rows)
            array[index] -= 2 * step
            assert slopes[index] == pytest.approx((above - loss(weights, *rows)) / (2 * step), abs=1e-8)
            array[index] += step


def test_the_input_gradient_matches_finite_differences(lab_run):
    net, step = lab_run.model.net, Fraction(1, 10**10)
    for (x1, x2), _ in lab_run.split.validation[:10]:
        ends = [([x1 + step, x2], [x1 - step, x2]), ([x1, x2 + step], [x1, x2 - step])]
        slopes = [float((network_output(net, high) - network_output(net, low)) / (2 * step)) for high, low in ends]
        assert [*map(float, network_gradient(net, [x1, x2]))] == pytest.approx(slopes, rel=1e-9, abs=0)


def test_the_best_validation_epoch_is_kept(lab_run):
    model = lab_run.model
    points, labels = arrays(lab_run.split.validation)
    mean, scale, *kept = (np.array(model.net[name], dtype=float) for name in ("mean", "scale", *Weights._fields))
    best = min(model.validation_losses)
    assert (model.validation_losses[model.epoch - 1], model.epoch < EPOCHS) == (best, True)
    assert loss(Weights(*kept), (points - mean) / scale, labels) == pytest.approx(best, abs=1e-5)
    assert model.validation_losses[-1] > best + 1e-4


def test_the_threshold_is_the_cheapest_on_the_validation_rows(lab_run):
    labels, scores = lab_run.validation

    def cost(threshold):
        (_, fp), (fn, _) = metrics.confusion_matrix(labels, [int(score >= threshold) for score in scores])
        return fp + 3 * fn

    assert cost(lab_run.threshold) == min(map(cost, {*scores, 2}))


def test_the_test_rows_change_neither_the_model_nor_the_threshold(lab_run):
    flipped = [Row([2 * value for value in point], 1 - label) for point, label in lab_run.split.test]
    other = run_lab(lab_run.settings, lab_run.split._replace(test=flipped))
    assert (other.model, other.validation, other.threshold) == (lab_run.model, lab_run.validation, lab_run.threshold)
    assert other.test.labels == [1 - label for label in lab_run.test.labels]


def test_the_median_seed_gets_95_percent_on_moons():
    runs = [run_lab(Settings(seed, "moons", 1, 3)) for seed in range(5)]
    assert statistics.median(accuracy(run.test.matrix(run.threshold)) for run in runs) >= Fraction(95, 100)
