"""Rivers, lakes and ice, sunk between inked banks."""

from typing import NamedTuple

import numpy as np
from PIL import Image, ImageDraw, ImageFilter

from ..backdrops.wash import Field, ramp
from .silk import HEIGHT, INK, OVERLAP, Point, Stretch, X, Y, blend


class Water(NamedTuple):
    shore: list[Point]
    """Corners of its outline, which are rounded off."""
    colours: tuple[str, str]
    """At the bank, and in the deep."""
    islands: tuple[Point, ...] = ()
    frozen: bool = False


def _blurred(water: Water, radius: float) -> Field:
    """From 0 on land to 1 in open water."""
    mask = Image.new("L", (X.size, HEIGHT))
    pen = ImageDraw.Draw(mask)
    pen.polygon([(x + OVERLAP, y) for x, y in water.shore], 255)
    for x, y in water.islands:
        pen.ellipse((x + OVERLAP - 70, y - 32, x + OVERLAP + 70, y + 52), 0)
    return np.asarray(mask.filter(ImageFilter.GaussianBlur(radius)), np.float32) / 255


def is_wet(water: Water, line: Field) -> list[bool]:
    """Whether each point of a line is over the water, or at its very edge."""
    columns = (line[:, 0] + OVERLAP).astype(int).clip(0, X.size - 1)
    return list(_blurred(water, 12)[line[:, 1].astype(int), columns] > 0.2)


def _waves(stretch: Stretch) -> Field:
    """A net of fish scales, in patches."""
    rows = (Y + 4 * stretch.noise(150, 150)) / 8
    arcs = np.abs(np.sin(X / 11 + np.floor(rows) * np.pi / 2))
    lines = ramp(0.15, 0.03, np.abs(rows % 1 - 0.8 + 0.62 * arcs))
    return lines * ramp(-0.3, 0.5, stretch.noise(220, 34))


def _cracks(stretch: Stretch) -> Field:
    """The edges of Voronoi cells, flattened by distance."""
    x, y = X + 5 * stretch.noise(26, 26), Y + 2 * stretch.noise(26, 26)
    nearest = second = np.full_like(x, 1e9)
    for left, top in stretch.random.uniform((60, 330), (1140, 600), (46, 2)):
        away = np.hypot(x - float(left), (y - float(top)) * 3)
        second = np.minimum(second, np.maximum(nearest, away))
        nearest = np.minimum(nearest, away)
    return ramp(5, 1, second - nearest) + 0.35 * ramp(30, 0, second - nearest)


def paint(stretch: Stretch, water: Water, bank: str) -> None:
    level = _blurred(water, 12) + 0.24 * stretch.noise(90, 22).clip(-1.4, 1.4) - 0.5
    slope = np.hypot(*np.gradient(level)) + 0.004
    inside = level / slope
    # Water that reaches the horizon is lost in mist there.
    source = min(340, *(y for _, y in water.shore))
    near = ramp(source + 5, source + 60, Y + 8 * stretch.noise(220, 34))
    wet = ramp(-0.7, 0.7, inside) * near
    deep = _blurred(water, 34) * 1.3 - 0.45 + 0.22 * stretch.noise(220, 34)
    stretch.wash(blend(water.colours, deep), wet * 0.92)
    if water.frozen:
        stretch.wash("#ffffff", wet * 0.8 * _cracks(stretch).clip(0, 1))
    else:
        stretch.wash("#22505e", wet * 0.42 * _waves(stretch))
    # Seen from above and in front, only the far bank shows its face.
    below = np.pad(inside, ((9, 0), (0, 0)), "edge")[:-9]
    face = wet * ramp(0.7, -0.7, below)
    stretch.wash(bank, face)
    stretch.wash(INK, face * 0.35 * ramp(-0.1, 0.7, stretch.noise(3, 90)))
    stretch.wash(INK, wet * 0.45 * ramp(1.3, 0.3, np.abs(below)))
    pressure = 1.2 + 0.6 * stretch.noise(48, 48)
    stretch.wash(INK, near * 0.75 * ramp(0.6, -0.6, np.abs(inside) - pressure))
