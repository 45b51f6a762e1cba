"""Argument checks that several subjects share."""

from collections.abc import Sequence, Sized

from exactquiz.exact.real import Number

_BINARY = frozenset({0, 1})


def same_length(**lists: Sized) -> None:
    if len(set(map(len, lists.values()))) > 1:
        lengths = " and ".join(f"{name} has {len(values)}" for name, values in lists.items())
        raise ValueError(f"the lists must be equally long, but {lengths}")


def binary(**lists: Sequence[Number]) -> None:
    for name, values in lists.items():
        if not _BINARY.issuperset(values):
            raise ValueError(f"{name} must hold only 0 and 1")


def scored_rows(labels: Sequence[Number], scores: Sequence[Number]) -> None:
    if len(labels) != len(scores) or not _BINARY.issuperset(labels):
        same_length(labels=labels, scores=scores)
        binary(labels=labels)


def cells(cm: Sequence[Sequence[Number]]) -> tuple[Number, Number, Number, Number]:
    """TN, FP, FN and TP."""
    if len(cm) != 2 or len(cm[0]) != 2 or len(cm[1]) != 2:
        raise ValueError("cm must be [[TN, FP], [FN, TP]]")
    (tn, fp), (fn, tp) = cm
    if min(tn, fp, fn, tp) < 0:
        raise ValueError("cm cannot hold a negative count")
    return tn, fp, fn, tp
