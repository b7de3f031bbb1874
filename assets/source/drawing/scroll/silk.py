"""The whole length of the scroll, and the stretch of it around one panel."""

import zlib

import numpy as np
from PIL import Image

from ..backdrops.wash import Field, mix, ramp, rgb
from ..raster import document, render
from .kit.ink import with_pigments

# Everything is drawn in units, and rendered at SCALE pixels to the unit.
WIDTH, HEIGHT, SCALE = 2400, 720, 1.5
HORIZON = 305
# A chapter's painting may run this far into its neighbours.
OVERLAP = 260
PAPER, MIST = "#f1e4c6", "#faf3e0"
X = np.arange((WIDTH + 2 * OVERLAP) * SCALE, dtype="f4")[None, :] / SCALE - OVERLAP
Y = np.arange(HEIGHT * SCALE, dtype="f4")[:, None] / SCALE
Point = tuple[float, float]
Window = tuple[slice, slice]
EVERYWHERE = (slice(0, Y.size), slice(0, X.size))


def pixels(units: float) -> int:
    return int(units * SCALE)


def blend(colours: tuple[str, ...], amount: Field) -> Field:
    """Runs through the colours as the amount goes from 0 to 1."""
    stops = np.array([rgb(colour) for colour in colours])
    steps = np.linspace(0, len(colours) - 1, 256)
    table = [np.interp(steps, range(len(colours)), channel) for channel in stops.T]
    rows = (amount.clip(0, 1) * 255).astype(np.uint8)
    return np.asarray(np.stack(table, axis=1).astype(np.float32)[rows])


def window(left: float, top: float, right: float, bottom: float) -> Window:
    return (
        slice(max(0, pixels(top)), min(Y.size, pixels(bottom))),
        slice(max(0, pixels(left + OVERLAP)), min(X.size, pixels(right + OVERLAP))),
    )


def _texture(across: int, down: int) -> Field:
    """Fractal noise of about -1 to 1, whose largest features have this size."""
    random = np.random.default_rng((across, down))
    width, height = X.size + 500, Y.size + 500
    across, down = pixels(across), pixels(down)
    total = np.zeros((height, width), np.float32)
    for octave in range(4):
        grid = (height * 2**octave // down + 2, width * 2**octave // across + 2)
        if grid[1] < width / 3:
            coarse = Image.fromarray(random.uniform(-1, 1, grid).astype(np.float32))
            smooth = coarse.resize((width, height), Image.Resampling.BICUBIC)
            total += np.asarray(smooth) * 0.5**octave
    return total


class Silk:
    def __init__(self, panels: range) -> None:
        self.first = panels.start
        length = pixels(len(panels) * WIDTH + 2 * OVERLAP)
        self.pixels = np.empty((Y.size, length, 3), np.float32)
        self.pixels[:] = rgb(PAPER)
        self.textures: dict[tuple[int, int], Field] = {}

    def panel(self, number: int) -> Image.Image:
        left = pixels(OVERLAP + (number - self.first) * WIDTH)
        panel = self.pixels[:, left : left + pixels(WIDTH)]
        return Image.fromarray(panel.clip(0, 255).astype(np.uint8))


class Stretch:
    """Paints in one panel's coordinates. Each layer has random numbers of its own."""

    def __init__(self, silk: Silk, number: int, layer: str) -> None:
        self.random = np.random.default_rng((number, zlib.crc32(layer.encode())))
        left = pixels((number - silk.first) * WIDTH)
        self.pixels = silk.pixels[:, left : left + X.size]
        self._textures = silk.textures

    def noise(self, across: int, down: int, at: Window = EVERYWHERE) -> Field:
        """Different at each call."""
        if (across, down) not in self._textures:
            self._textures[across, down] = _texture(across, down)
        row, column = self.random.integers(500, size=2)
        return self._textures[across, down][row:, column:][at]

    def wash(self, colour: str | Field, amount: Field, at: Window = EVERYWHERE) -> None:
        over = rgb(colour) if isinstance(colour, str) else colour
        under = self.pixels[at]
        under += (over - under) * amount.clip(0, 1)[..., None]

    def mist(self, x: float, y: float, reach: float, depth: float) -> None:
        at = window(x - 2 * reach, y - 2.5 * depth, x + 2 * reach, y + 2.5 * depth)
        away = np.hypot((X[:, at[1]] - x) / reach, (Y[at[0]] - y) / depth)
        wisps = away * (1 + 0.42 * self.noise(220, 34, at).clip(-0.7, 1))
        self.wash(MIST, 0.88 * ramp(1.4, 0.1, wisps), at)

    def draw(self, svg: str) -> None:
        """With uneven pigment, so that flat shapes suit the hills."""
        moved = f'<g transform="scale({SCALE}) translate({OVERLAP})">{svg}</g>'
        layer = np.asarray(render(document(with_pigments(moved), X.size, Y.size)))
        covered = layer[..., 3] > 0
        paint = layer[covered].astype(np.float32)
        stains = 0.045 * self.noise(26, 26)[covered] + 0.04
        colour = mix(paint[:, :3], rgb(PAPER), stains)
        self.pixels[covered] = mix(self.pixels[covered], colour, paint[:, 3] / 255)


def curve(points: list[Point]) -> Field:
    """A Catmull-Rom spline through the points, with a point every two units."""
    knots = np.array([points[0], *points, points[-1]], dtype=float)
    t = np.linspace(0, 1, 40, endpoint=False)[:, None]
    spans = [
        b + t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a))) / 2
        for a, b, c, d in zip(knots, knots[1:], knots[2:], knots[3:], strict=False)
    ]  # fmt: skip
    line = np.concatenate([*spans, knots[-1:]])
    along = np.append(0, np.cumsum(np.hypot(*np.diff(line, axis=0).T)))
    steps = np.arange(0, along[-1], 2)
    return np.column_stack([np.interp(steps, along, axis) for axis in line.T])


def polyline(line: Field) -> str:
    return "M" + " ".join(f"{x:.1f},{y:.1f}" for x, y in line)
