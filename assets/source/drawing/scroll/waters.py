"""Rivers, lakes and ice, sunk between inked banks."""

import math
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageDraw, ImageFilter

from ..backdrops.wash import Field, ramp
from .kit.ink import INK
from .silk import HORIZON, OVERLAP, SCALE, WIDTH, Point, Stretch, X, Y, blend


class Water(NamedTuple):
    shores: list[list[Point]]
    """Corners of each outline, which are rounded off."""
    colours: tuple[str, str]
    """At the bank, and in the deep."""
    frozen: bool = False


def pond(x: float, y: float, across: float, down: float) -> list[Point]:
    turns = (step * math.tau / 14 for step in range(14))
    return [(x + across * math.cos(it), y + down * math.sin(it)) for it in turns]


def _blurred(water: Water, stops: list[Point], radius: float) -> Field:
    """From 0 on land to 1 in open water. A stop in the water gets an island."""
    mask = Image.new("L", (X.size, Y.size))
    pen = ImageDraw.Draw(mask)
    islands = [pond(x, y + 6, 60, 34) for x, y in stops]
    for outlines, level in ((water.shores, 255), (islands, 0)):
        for outline in outlines:
            pen.polygon([((x + OVERLAP) * SCALE, y * SCALE) for x, y in outline], level)
    blurred = mask.filter(ImageFilter.GaussianBlur(radius * SCALE))
    return np.asarray(blurred, np.float32) / 255


def is_wet(water: Water, stops: list[Point], line: Field) -> list[bool]:
    """Whether each point of a line is over the water, or at its very edge."""
    columns, rows = ((line + (OVERLAP, 0)) * SCALE).astype(int).T
    return list(_blurred(water, stops, 12)[rows, columns.clip(0, X.size - 1)] > 0.25)


def _waves(stretch: Stretch) -> Field:
    """A net of fish scales, in patches."""
    rows = (Y + 4 * stretch.noise(150, 150)) / 8
    arcs = np.abs(np.sin(X / 11 + np.floor(rows) * np.pi / 2))
    lines = ramp(0.15, 0.03, np.abs(rows % 1 - 0.8 + 0.62 * arcs))
    return lines * ramp(-0.1, 0.5, stretch.noise(220, 34))


def _cracks(stretch: Stretch) -> Field:
    """The edges of Voronoi cells, flattened by distance."""
    x, y = X + 5 * stretch.noise(26, 26), 3 * Y + 6 * stretch.noise(26, 26)
    nearest = second = np.full_like(x, 1e9)
    for left, top in stretch.random.uniform((0, 290), (WIDTH, 740), (90, 2)):
        away = (x - float(left)) ** 2 + (y - 3 * float(top)) ** 2
        second = np.minimum(second, np.maximum(nearest, away))
        nearest = np.minimum(nearest, away)
    gap = np.sqrt(second) - np.sqrt(nearest)
    return 0.7 * ramp(4, 1, gap) + 0.3 * ramp(30, 0, gap)


def paint(stretch: Stretch, water: Water, stops: list[Point], bank: str) -> None:
    level = (
        _blurred(water, stops, 12) + 0.24 * stretch.noise(90, 22).clip(-1.4, 1.4) - 0.5
    )
    slope = SCALE * np.hypot(*np.gradient(level)) + 0.004
    inside = level / slope
    # Water that reaches the horizon is lost in mist there.
    near = ramp(HORIZON - 35, HORIZON + 15, Y + 8 * stretch.noise(220, 34))
    wet = ramp(-0.7, 0.7, inside) * near
    deep = _blurred(water, stops, 34) * 1.3 - 0.45 + 0.22 * stretch.noise(220, 34)
    stretch.wash(blend(water.colours, deep), wet * 0.92)
    if water.frozen:
        stretch.wash("#ffffff", wet * 0.8 * _cracks(stretch).clip(0, 1))
    else:
        stretch.wash("#22505e", wet * 0.32 * _waves(stretch))
    # Seen from above and in front, only the far bank shows its face.
    below = np.pad(inside, ((12, 0), (0, 0)), "edge")[:-12]
    face = wet * ramp(0.7, -0.7, below)
    stretch.wash(bank, face)
    stretch.wash(INK, face * 0.35 * ramp(-0.1, 0.7, stretch.noise(3, 90)))
    stretch.wash(INK, wet * 0.45 * ramp(1.3, 0.3, np.abs(below)))
    pressure = 1.2 + 0.6 * stretch.noise(48, 48)
    stretch.wash(INK, near * 0.75 * ramp(0.6, -0.6, np.abs(inside) - pressure))
