"""Figures as data. Every one carries alt text, which is also what a terminal shows."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

Point: TypeAlias = tuple[float, float]
SeriesStyle: TypeAlias = Literal["line", "marked", "dashed", "dots"]
NodeShape: TypeAlias = Literal["decision", "chance", "split", "leaf"]


@dataclass(frozen=True)
class Figure:
    alt: str


@dataclass(frozen=True)
class Series:
    points: tuple[Point, ...]
    style: SeriesStyle
    label: str


@dataclass(frozen=True)
class Axis:
    label: str
    low: float
    high: float


@dataclass(frozen=True)
class Plot(Figure):
    x: Axis
    y: Axis
    series: tuple[Series, ...]


@dataclass(frozen=True)
class Node:
    shape: NodeShape
    label: str
    branches: tuple[tuple[str, "Node"], ...] = ()


@dataclass(frozen=True)
class Tree(Figure):
    root: Node


@dataclass(frozen=True)
class Dartboards(Figure):
    # Each board's title and darts. The bullseye is (0, 0) and the rim has radius 1.
    boards: tuple[tuple[str, tuple[Point, ...]], ...]
