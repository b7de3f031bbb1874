"""A writing brush: a drop-shaped nib, pressed and lifted along a curve.

A stroke is written as points `x,y,width`. The curve runs smoothly through them,
except at a point that ends in `!`, where the brush stops and turns a corner.
"""

import math
from collections.abc import Iterator
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

Points = NDArray[np.float64]
Point = tuple[float, float]

# The tip trails to the upper left, which gives strokes their slanted entry.
NIB = [(-0.56, -0.6)] + [
    (0.5 * math.cos(angle), 0.5 * math.sin(angle))
    for angle in np.radians(np.arange(-60, 161, 20))
]


def _runs(stroke: str) -> Iterator[Points]:
    run: list[list[float]] = []
    for word in stroke.split():
        run.append([float(number) for number in word.rstrip("!").split(",")])
        if word.endswith("!"):
            yield np.array(run)
            run = run[-1:]
    yield np.array(run)


def _spline(run: Points) -> Points:
    """A Hermite curve timed by distance, so that uneven spacing makes no loops."""
    times = np.append(0, np.cumsum(np.hypot(*np.diff(run[:, :2], axis=0).T)))
    slopes = np.gradient(run, times, axis=0)
    t = np.linspace(0, 1, 10)[:, None]
    return np.concatenate(
        [
            (1 + 2 * t) * (1 - t) ** 2 * run[i]
            + t * (1 - t) ** 2 * span * slopes[i]
            + t**2 * (3 - 2 * t) * run[i + 1]
            + t**2 * (t - 1) * span * slopes[i + 1]
            for i, span in enumerate(np.diff(times))
        ]
    )


def _half_hull(points: list[Point]) -> list[Point]:
    hull: list[Point] = []
    for x, y in points:
        while len(hull) > 1:
            (ax, ay), (bx, by) = hull[-2:]
            if (bx - ax) * (y - ay) > (by - ay) * (x - ax):
                break
            hull.pop()
        hull.append((x, y))
    return hull[:-1]


def outline(stroke: str, weight: float) -> str:
    """SVG path data for the area that the nib sweeps."""
    curve = np.concatenate([_spline(run) for run in _runs(stroke)])
    prints = [
        [(x + dx * width * weight, y + dy * width * weight) for dx, dy in NIB]
        for x, y, width in curve
    ]
    data = ""
    for before, after in pairwise(prints):
        points = sorted(before + after)
        hull = _half_hull(points) + _half_hull(points[::-1])
        data += "M" + " ".join(f"{x:.2f},{y:.2f}" for x, y in hull) + "z"
    return data
