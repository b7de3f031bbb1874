"""Karst peaks: inked at the crest, streaked down the flanks, lost in mist below."""

from dataclasses import dataclass

import numpy as np

from .wash import HEIGHT, WIDTH, Field, Painting, X, Y, mix, ramp, rgb

# The summit's x and y, and half the width of the peak.
Peak = tuple[float, float, float]


@dataclass(frozen=True)
class Rock:
    ink: str
    lit: str
    light_x: float
    """Flanks that face this x are lit."""
    bluntness: float = 2.6
    """Near 1 a peak is a pyramid, near 3 a tower."""
    trees: float = 1
    snow: float = 0


@dataclass(frozen=True)
class Ridge:
    foot: float
    haze: float
    """From 0 for near and sharp to 1 for lost in the air."""
    peaks: list[Peak]


def _crest(painting: Painting, rock: Rock, peak: Peak, foot: float, x: Field) -> Field:
    centre, top, half = peak
    u = (x - centre) / half
    u = u * (1 + painting.random.uniform(-0.25, 0.25) * np.sign(u))
    tower = 1 / (1 + np.abs(u * 0.88) ** rock.bluntness) ** 1.3
    shape = (0.75 * tower + 0.25 * np.exp(-u * u / 3.5)) * ramp(3.3, 1.6, np.abs(u))
    knolls = painting.noise(u * 2.2, Y[:1], 3) * 0.055 * ramp(0, 0.5, np.abs(u))
    return np.asarray(foot - (foot - top) * shape * (1 + knolls), np.float32)


def _peak(painting: Painting, rock: Rock, ridge: Ridge, peak: Peak) -> None:
    centre, top, half = peak
    height, near = ridge.foot - top, 1 - ridge.haze
    columns = slice(max(0, int(centre - 3 * half)), min(WIDTH, int(centre + 3 * half)))
    rows = slice(max(0, int(top - 40)), min(HEIGHT, int(ridge.foot)))
    x, y = X[:, columns], Y[rows]
    if x.size < 2 or y.size < 2:
        return
    crest = _crest(painting, rock, peak, ridge.foot, x)
    steepness = np.hypot(1, np.gradient(crest, axis=1))
    crags = painting.noise(x / 34, y / 26, 4, 0.52)
    depth = (y - crest) / steepness + crags * (2.5 + 3.5 * near)

    # Strokes fan out from the summit, as water would run.
    fall = (y - top) / height
    fan = (x - centre) / (half * (0.55 + 1.05 * fall.clip(0)))
    fan = fan + 0.12 * painting.noise(x / 70, y / 60, 4, 0.55)
    folds = painting.noise(fan * 2.4, y / 190, 3, 0.55)
    fibres = painting.noise(fan * half / 9, y / 60, 3, 0.7)
    dabs = painting.noise(x / 8, y / 5.5, 2, 0.7)
    groves = painting.noise(x / 55, y / 38, 2)

    facing = np.tanh(fan * 1.6) * (1 if rock.light_x > centre else -1)
    light = 0.42 * facing + 0.62 * folds + 0.2 * fibres
    tone = 0.6 * ramp(-0.6, 1, light) + 0.25 * ramp(0.12, 0.24, light)
    drifts = ramp(-0.12, 0.02, light + 0.12 * dabs + 0.55 - 1.3 * fall)
    tone += (0.75 * drifts + 0.25 * tone - tone) * rock.snow
    creases = ramp(0.1, 0, np.abs(folds + 0.07 * fibres)) * ramp(-0.4, 0.5, groves)
    moss = ramp(
        0.45, 0.8, dabs * 0.7 + groves * 0.6 + 0.6 * np.exp(-depth.clip(0) / 16)
    )
    outline = np.exp(-depth.clip(0) / 5) * (1 - rock.snow)
    tone *= (1 - 0.55 * creases) * (1 - 0.7 * moss * rock.trees) * (1 - 0.6 * outline)

    colour = mix(rgb(rock.ink), rgb(rock.lit), tone)
    drift = 0.13 * painting.noise(x / 260, y / 70, 4)
    fog = ramp(0.18, 1.05, fall + drift)
    colour = mix(colour, painting.air[rows, columns], 1 - near * (1 - 0.9 * fog))
    canopy = (dabs + 0.4).clip(0) * ramp(-0.4, 0.5, groves) * 3.2 * near * rock.trees
    cover = ramp(-1, 1 + 2 * ridge.haze, depth + canopy)
    cover *= ramp(1, 0.68, fall) * ramp(3, 2.2, np.abs(x - centre) / half)
    painting.pixels[rows, columns] = mix(painting.pixels[rows, columns], colour, cover)


def paint(painting: Painting, rock: Rock, ridge: Ridge) -> None:
    """Paints each peak, and the lesser ones that lean against it."""
    between = painting.random.uniform
    for centre, top, half in ridge.peaks:
        _peak(painting, rock, ridge, (centre, top, half))
        side = 1 if between() < 0.5 else -1
        for drop in (0.24, 0.42) if ridge.haze < 0.7 else (0.35,):
            side = -side
            shoulder = (
                centre + side * half * between(0.7, 1.15),
                top + (ridge.foot - top) * drop * between(0.85, 1.25),
                half * between(0.5, 0.7),
            )
            _peak(painting, rock, ridge, shoulder)


def distant(painting: Painting, foot: float, haze: float, height: float) -> Ridge:
    """A ridge of random peaks from edge to edge."""
    between = painting.random.uniform
    peaks = [
        (x + between(-60, 60), foot - height * between(0.5, 1), between(50, 95))
        for x in range(30, WIDTH, 170)
    ]
    return Ridge(foot, haze, peaks)
