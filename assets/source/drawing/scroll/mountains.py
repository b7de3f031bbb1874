"""Blue-green mountains: folds of rock, outlined in ink and coloured from the crest down."""

from typing import NamedTuple

import numpy as np

from ..backdrops.wash import Field, mix, ramp, rgb
from .kit.ink import INK
from .silk import SCALE, WIDTH, Stretch, X, Y, blend, window


class Stone(NamedTuple):
    colours: tuple[str, ...]
    """From the crest of a fold to its foot."""
    moss: str
    bluntness: float = 1.7
    """Near 1 a fold is a pyramid, near 3 a tower."""


class Mountain(NamedTuple):
    x: float
    top: float
    half: float
    """Half of its width at the foot."""
    foot: float
    haze: float = 0
    """From 0 for near and sharp to 1 for lost in the air."""


def _dab(stretch: Stretch, x: float, y: float, size: float, colour: str) -> None:
    at = window(x - size - 2, y - size - 1, x + size + 3, y + size + 2)
    away = np.hypot(X[:, at[1]] - x, (Y[at[0]] - y) * 1.7)
    stretch.wash(colour, 0.8 * ramp(size + 0.8, size - 0.8, away), at)


def _moss(stretch: Stretch, colour: str, x: Field, crest: Field, lowest: float) -> None:
    """Dots along a crest, some of them piled into distant firs."""
    between = stretch.random.uniform
    for _ in range(len(x) // 80):
        middle = stretch.random.normal(len(x) / 2, len(x) / 7)
        firs = between() < 0.4
        for column in stretch.random.normal(middle, 8 * SCALE, 4).astype(int):
            if not 0 <= column < len(x) or not 30 < crest[column] < min(lowest, 710):
                continue
            left, y = float(x[column]), float(crest[column]) + between(0, 5)
            for tier in range(4 if firs else 1):
                size = 4.6 - tier if firs else between(2, 3.8)
                _dab(stretch, left, y - 3.8 * tier, size, colour)


def _fold(stretch: Stretch, stone: Stone, fold: Mountain, fade: float) -> None:
    """`fade` is the height above the foot over which it is lost in mist."""
    centre, top, half, foot, haze = fold
    at = window(centre - 1.4 * half, top - 25, centre + 1.4 * half, foot + 10)
    x, y, height = X[:, at[1]], Y[at[0]], foot - top
    if x.size < 4 or y.size < 4:
        return
    u = (x - centre) / half
    u = np.abs(u) * (1 + stretch.random.uniform(-0.18, 0.18) * np.sign(u))
    drop = 1.12 * (1 - np.exp(-((1.45 * u) ** stone.bluntness)))
    knolls = stretch.noise(48, 48, at)[:1] * min(13, height / 11) * ramp(0, 0.3, u)
    crest = top + height * drop + knolls
    steepness = np.hypot(1, SCALE * np.gradient(height * drop, axis=1))
    depth = (y - crest) / steepness + 3.2 * stretch.noise(26, 26, at)

    fall = (y - top) / min(height, 60 + height * 0.55)
    inward = (y - crest) / (30 + height * 0.55)
    streaks = stretch.noise(9, 60, at)
    tone = 0.42 * fall + 0.5 * inward + 0.09 * stretch.noise(48, 48, at)
    colour = blend(stone.colours, tone + 0.045 * streaks)
    shade = ramp(-0.2, 0.7, (x - centre) / half + 0.35 * stretch.noise(26, 90, at))
    colour *= (1.03 - 0.13 * shade)[..., None]

    # Broken strokes echo the outline inwards, like hemp fibres.
    echoes = (depth + 7 * stretch.noise(26, 90, at)) / 11
    fibres = ramp(0.13, 0.02, np.abs(echoes % 1 - 0.5)) * ramp(75, 10, depth)
    fibres *= ramp(-0.15, 0.45, stretch.noise(26, 26, at))
    pressure = 1.7 + 1.0 * stretch.noise(48, 48, at)
    outline = ramp(0.8, -0.8, depth - pressure)
    colour = mix(colour, rgb(INK), np.maximum(0.82 * outline, 0.4 * fibres))
    colour = mix(colour, rgb("#ece6d2"), np.full_like(depth, haze))

    drift = y + fade * 0.22 * stretch.noise(220, 34, at)
    present = ramp(foot - 4, foot - fade, drift) * ramp(foot + 8, foot - 12, y)
    present *= ramp(1.4, 1.1, np.abs(x - centre) / half)
    crevice = 0.16 * (1 - haze) * ramp(-12, 0, depth) * ramp(0.1, 0.5, fall)
    stretch.wash(stone.moss, crevice * present * (depth < 1), at)
    stretch.wash(colour, ramp(-0.8, 0.6, depth) * present, at)
    if haze < 0.35:
        _moss(stretch, stone.moss, x[0], crest[0], foot - fade * 0.8)


def paint(stretch: Stretch, stone: Stone, mountain: Mountain) -> None:
    """The summit first, then ever lower folds that lean against it on either side."""
    centre, top, half, foot, haze = mountain
    height, between = foot - top, stretch.random.uniform
    fade = min(85, height * 0.45)
    _fold(stretch, stone, mountain, fade)
    count, side = int(height / 36), stretch.random.choice((-1, 1))
    for step in range(count):
        drop, side = 0.14 + 0.6 * (step + between(0, 0.6)) / count, -side
        reach = between(0.22, 0.4) + drop * between(-0.3, 0.8)
        fold = Mountain(
            centre + side * half * reach,
            top + height * drop,
            half * between(0.4, 0.62),
            foot + 14 * drop,
            haze,
        )
        _fold(stretch, stone, fold, fade * (1 - drop * 0.6))


def horizon(stretch: Stretch, colour: str, foot: float) -> None:
    """Far ranges in a bare wash, low on the left to leave room for the title."""
    at = window(-200, 60, WIDTH + 200, foot + 30)
    x, y = X[:, at[1]], Y[at[0]]
    ends = ramp(-200, 20, x) * ramp(WIDTH + 200, WIDTH - 20, x)
    for lower in (0, 34):
        swell = stretch.noise(150, 150, at)[0]
        rounded = np.convolve(swell, np.hanning(61) / 30, "same")[None, :]
        ridges = 0.55 + 0.45 * np.tanh(1.3 * rounded)
        tall = (foot - 160 - lower) * (1 + 0.4 * ramp(560, 800, x))
        crest = foot - tall * (0.3 + 0.7 * ridges) * ends
        thinning = ramp(115, -10, y - crest) * ramp(foot + 20, foot - 50, y)
        stretch.wash(colour, 0.42 * ramp(-1, 1, y - crest) * thinning * ends, at)


def waterfall(stretch: Stretch, x: float, top: float, foot: float) -> None:
    at = window(x - 50, top, x + 50, foot)
    y = Y[at[0]]
    fall = (y - top) / (foot - top)
    away = np.abs(X[:, at[1]] - x - 4 * np.sin(fall * 7)) - 5 - 13 * fall
    away = away + 1.5 * stretch.noise(26, 26, at)
    ends = ramp(0, 0.04, fall) * ramp(1, 0.8, fall)
    stretch.wash(INK, 0.55 * ramp(13, 0, away) * ends, at)
    threads = blend(("#fffcf0", "#f4f6ea", "#8fb6bd"), stretch.noise(3, 90, at) + 0.3)
    stretch.wash(threads, ramp(1, -1, away) * ends, at)
    stretch.mist(x, foot - 8, 60, 20)
