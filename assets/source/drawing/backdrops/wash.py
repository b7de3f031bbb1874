"""A sheet of paper, and the washes of sky, mist and water laid on it."""

from itertools import product
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from ..raster import document, render

Field = NDArray[np.floating[Any]]
WIDTH, HEIGHT = 1920, 1080
X = np.arange(WIDTH, dtype=np.float32)[None, :]
Y = np.arange(HEIGHT, dtype=np.float32)[:, None]
LATTICE = 256


def rgb(colour: str) -> Field:
    return np.array(list(bytes.fromhex(colour[1:])), dtype=np.float32)


def ramp(start: float, end: float, value: Field) -> Field:
    """Rises smoothly from 0 at `start` to 1 at `end`."""
    t = ((value - start) / (end - start)).clip(0, 1)
    return np.asarray(t * t * (3 - 2 * t), np.float32)


def mix(under: Field, over: Field, amount: Field) -> Field:
    return np.asarray(under + (over - under) * amount[..., None], np.float32)


class Painting:
    def __init__(self, seed: int, sky: dict[int, str]) -> None:
        """Starts with a sky, given as the colours at some heights."""
        self.random = np.random.default_rng(seed)
        self._lattice = self.random.uniform(-1, 1, (LATTICE + 1,) * 2).astype("f4")
        self._lattice[-1, :] = self._lattice[0, :]
        self._lattice[:, -1] = self._lattice[:, 0]
        stops = np.array([rgb(colour) for colour in sky.values()])
        channels = [np.interp(Y[:, 0], list(sky), stop) for stop in stops.T]
        padded = np.pad(np.stack(channels), ((0, 0), (60, 60)), "edge")
        window = np.hanning(121) / np.hanning(121).sum()
        column = np.stack([np.convolve(c, window, "valid") for c in padded], axis=1)
        self.pixels: Field = np.repeat(column[:, None].astype("f4"), WIDTH, axis=1)
        self.air = self.pixels.copy()

    def noise(self, x: Field, y: Field, octaves: int = 4, gain: float = 0.5) -> Field:
        """Fractal value noise of about -1 to 1, different at each call."""
        total = np.zeros(np.broadcast_shapes(x.shape, y.shape), np.float32)
        for octave in range(octaves):
            u = x * 2.03**octave + self.random.uniform(0, LATTICE)
            v = y * 2.03**octave + self.random.uniform(0, LATTICE)
            i, j = np.floor(u), np.floor(v)
            across, down = ramp(0, 1, u - i), ramp(0, 1, v - j)
            column, row = i.astype(np.int32) % LATTICE, j.astype(np.int32) % LATTICE
            a, b = self._lattice[row, column], self._lattice[row, column + 1]
            c, d = self._lattice[row + 1, column], self._lattice[row + 1, column + 1]
            upper, lower = a + (b - a) * across, c + (d - c) * across
            total += (upper + (lower - upper) * down) * gain**octave
        return total

    def wash(self, colour: str, amount: Field) -> None:
        self.pixels = mix(self.pixels, rgb(colour), amount)

    def glow(self, x: float, y: float, reach: float, colour: str, power: float) -> None:
        """Light in the air, which distant hills take on too."""
        amount = power * np.exp(-((np.hypot(X - x, (Y - y) * 1.25) / reach) ** 1.5))
        self.wash(colour, amount)
        self.air = mix(self.air, rgb(colour), amount * 0.8)

    def moon(self, x: float, y: float, radius: float, colour: str) -> None:
        distance = np.hypot(X - x, Y - y)
        self.wash(colour, 0.3 * np.exp(-(distance - radius).clip(0) / (radius * 0.8)))
        seas = ramp(-0.2, 0.9, self.noise(X / radius * 1.7, Y / radius * 1.7))
        self.wash(colour, ramp(radius + 1, radius - 1, distance) * (1 - 0.24 * seas))

    def mist(self, y: float, depth: float, colour: str, power: float) -> None:
        """A drifting band of cloud."""
        rows = slice(max(0, int(y - 3.5 * depth)), int(y + 3.5 * depth))
        heights = Y[rows] + depth * 0.45 * self.noise(X / 420, Y[rows] / 130, 5)
        wisps = ramp(-1, 1, self.noise(X / 520, heights / (depth * 0.6), 4))
        amount = power * wisps * np.exp(-(((heights - y) / depth) ** 2))
        self.pixels[rows] = mix(self.pixels[rows], rgb(colour), amount)

    def water(self, shore: int, colour: str, glint: str) -> None:
        """Mirrors what is above the shore, broken up by ripples."""
        below = Y[shore:] - shore
        distance = 900 / (below + 60)
        ripples = self.noise((X - WIDTH / 2) * distance / 700, distance * 9, 3)
        rows = (shore - below * 1.5 + ripples * (2 + below / 14)).clip(0, shore - 1)
        columns = (X + ripples * below / 22).clip(0, WIDTH - 1)
        mirrored = self.pixels[rows.astype(int), columns.astype(int)]
        water = mix(mirrored, rgb(colour), 0.12 + 0.6 * ramp(0, HEIGHT - shore, below))
        calm = ramp(-0.2, 0.9, self.noise(X / 500, below / 50, 2))
        water = mix(water, rgb(glint), ramp(0.35, 1.1, ripples) * calm * 0.3)
        self.pixels[shore:] = mix(self.pixels[shore:], water, ramp(0, 8, below))

    def draw(self, svg: str) -> None:
        layer = np.asarray(render(document(svg, WIDTH, HEIGHT)), np.float32)
        self.pixels = mix(self.pixels, layer[..., :3], layer[..., 3] / 255)

    def draw_weathered(self, svg: str, haze: float) -> None:
        """Draws with uneven ink, so that flat shapes suit the hills."""
        layer = np.asarray(render(document(svg, WIDTH, HEIGHT)), np.float32)
        stains = 0.13 * self.noise(X / 46, Y / 90, 4, 0.7)
        colour = layer[..., :3] * (1 + stains)[..., None]
        colour += (self.air - colour) * haze
        self.pixels = mix(self.pixels, colour, layer[..., 3] / 255)

    def ice(self, shore: int, colour: str, snow: str) -> None:
        """Freezes the lake: a dull mirror, with cracks and drifts that shrink with distance."""
        below = Y[shore:] - shore
        distance = 900 / (below + 70)
        across, away = (X - WIDTH / 2) * distance / 620, distance * 1.5
        streaks = self.noise(X / 14, below / 160, 2)
        rows = (shore - 1 - below * 1.15 + streaks * below / 20).clip(0, shore - 1)
        mirrored = self.pixels[rows.astype(int), X.astype(int)]
        sheet = mix(mirrored, rgb(colour), 0.3 + 0.5 * ramp(0, HEIGHT - shore, below))

        u = across + 0.09 * self.noise(across * 3, away * 3, 4, 0.55)
        v = away + 0.09 * self.noise(across * 3, away * 3, 4, 0.55)
        gap, floe = self._floes(u, v)
        sheet *= (1 + 0.11 * floe)[..., None]
        cracks = 0.6 * ramp(0.028, 0.004, gap) + 0.2 * np.exp(-gap / 0.07)
        open_cracks = ramp(-0.7, 0.4, self.noise(across, away, 2)) * ramp(0, 150, below)
        sheet = mix(sheet, rgb(snow), cracks * open_cracks)
        banks = ramp(70, 0, below) + ramp(450, 1050, np.abs(X - WIDTH / 2)) * 0.75
        drifts = self.noise(across * 0.7, away * 1.6, 5, 0.55) + banks
        sheet = mix(sheet, rgb(snow), 0.55 * ramp(0.45, 0.85, drifts))
        self.pixels[shore:] = mix(self.pixels[shore:], sheet, ramp(0, 10, below))

    def _floes(self, u: Field, v: Field) -> tuple[Field, Field]:
        """Voronoi cells: how far each point is from an edge, and its cell's shade."""
        distances, shades = [], []
        for du, dv in product((-1, 0, 1), repeat=2):
            i, j = np.floor(u) + du, np.floor(v) + dv
            column, row = i.astype(np.int32) % LATTICE, j.astype(np.int32) % LATTICE
            a, b = self._lattice[row, column], self._lattice[column, row - 9]
            distances.append(np.hypot(i + 0.5 + 0.45 * a - u, j + 0.5 + 0.45 * b - v))
            shades.append(a)
        nearest, second = np.sort(distances, axis=0)[:2]
        return second - nearest, np.choose(np.argmin(distances, axis=0), shades)

    def finish(self) -> Image.Image:
        """Darkens the corners and adds the paper's grain, which also hides banding."""
        corners = ramp(0.45, 1.5, np.hypot(X / 960 - 1, Y / 540 - 1))
        grain = self.noise(X / 40, Y / 32, 4, 0.85)
        pixels = self.pixels * (1 - 0.24 * corners)[..., None] + 0.8 * grain[..., None]
        pixels += self.random.uniform(0, 1, pixels.shape)
        return Image.fromarray(pixels.clip(0, 255).astype(np.uint8))
