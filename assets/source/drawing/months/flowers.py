"""Flowers, each drawn round the origin and nodding upwards."""

import math
from random import Random

from ..pen import flat, line, moved, oval
from . import tints
from .leaves import ORIGIN
from .strokes import (
    Form,
    Tint,
    blade,
    blurred,
    heading,
    painted,
    petal,
    put,
    ribbon,
    spot,
    towards,
)

ROUND = Form(1.0, 0.62)
POINTED = Form(0.72, 0.55, 0.68)
BROAD = Form(1.15, 0.7, 0.55, 0.04)
RUFFLED = Form(0.95, 0.7, 0.5, 0.11)


def _ring(
    chance: Random, count: int, length: float, form: Form, tint: Tint, veins: int = 0
) -> str:
    start = chance.uniform(0, 360)
    return "".join(
        put(
            ORIGIN,
            start + index * 360 / count + chance.uniform(-5, 5),
            petal(chance, length * chance.uniform(0.93, 1.05), form, tint, veins),
        )
        for index in range(count)
    )


def _stamens(chance: Random, reach: float, count: int, thread: str, size: float) -> str:
    ends = [
        towards(ORIGIN, index * 360 / count, reach * chance.uniform(0.6, 1))
        for index in range(count)
    ]
    threads = "".join(f"M0 0L{x:.1f} {y:.1f}" for x, y in ends)
    return line(threads, size / 2, thread) + "".join(
        spot(end, size, tints.POLLEN) for end in ends
    )


def _tilted(chance: Random, least: float, drawing: str) -> str:
    return moved(f"scale(1 {chance.uniform(least, 1):.2f})", drawing)


def blossom(chance: Random, radius: float, tint: Tint, form: Form = ROUND) -> str:
    """The five petals of a plum, an apricot or a peach."""
    heart = _stamens(chance, radius * 0.52, 9, "#fff0d0", radius / 15)
    return _tilted(
        chance,
        0.66,
        _ring(chance, 5, radius, form, tint)
        + heart
        + spot(ORIGIN, radius / 8, "#c9b84a"),
    )


def bud(radius: float, tint: Tint) -> str:
    sepals = f"M{-radius} {radius * 0.2}Q0 {radius * 2.2} {radius} {radius * 0.2}Q0 {radius} {-radius} {radius * 0.2}z"
    return painted(oval(0, 0, radius, radius * 1.1), tint) + flat(sepals, "#6a3428")


def double(
    chance: Random, radius: float, tint: Tint, rings: int, veins: int = 3
) -> str:
    """A peony or a pomegranate flower: rings of ruffled petals that rise to a cup."""
    drawing = ""
    for ring in range(rings):
        share = ring / rings
        length = radius * (1 - 0.8 * share)
        count = 9 - ring // 2 if rings > 3 else 6
        form = RUFFLED._replace(width=0.76 if rings > 3 else 1.0)
        start = chance.uniform(0, 360)
        tips = [
            towards(
                ORIGIN,
                start + n * 360 / count + chance.uniform(-9, 9),
                length * chance.uniform(0.8, 1.12),
            )
            for n in range(count)
        ]
        if ring:
            # The colour deepens where a ring of petals lies under the next.
            depth = flat(
                oval(0, -radius * 0.22 * share, length * 0.98, length * 0.78),
                tint.base + "b0",
            )
            drawing += blurred(radius / 24, depth)
        # Petals on the near side are foreshortened, and lie over the far ones.
        for x, y in sorted(tips, key=lambda tip: tip[1]):
            tip = (x, y * (0.86 - (0.42 * share if y > 0 else -0.2 * share)))
            seen = math.hypot(*tip)
            wide = form._replace(width=form.width * length / seen)
            shape = petal(chance, seen, wide, tint, veins if ring < 2 else 0)
            drawing += put((0, -radius * 0.2 * share), heading(ORIGIN, tip), shape)
    heart = _stamens(chance, radius * 0.17, 18, "#e0a030", radius / 42 + 0.6)
    return drawing + put((0, -radius * 0.19), 0, heart)


def lotus(chance: Random, size: float, opening: float = 1) -> str:
    """An `opening` near 0 makes a bud."""

    def petals(*placings: tuple[float, float, float]) -> str:
        return "".join(
            put(
                ORIGIN,
                angle * opening,
                petal(chance, size * length, Form(width, 0.52, 0.72), tints.LOTUS, 5),
            )
            for angle, length, width in placings
        )

    back = petals(
        (-14, 1, 0.5),
        (18, 1, 0.5),
        (-44, 1, 0.48),
        (48, 0.98, 0.48),
        (-74, 1, 0.42),
        (78, 1, 0.42),
    )
    if opening < 0.5:
        return back + petals((0, 0.92, 0.46))
    seeds = "".join(
        spot((x * size, y * size), size / 55, "#5c8434")
        for x, y in (
            (0, 0),
            (-0.08, -0.01),
            (0.08, -0.01),
            (-0.04, 0.04),
            (0.04, 0.04),
            (0, -0.045),
        )
    )
    pod = (
        _stamens(chance, size * 0.28, 34, "#f0c040", size / 55)
        + painted(oval(0, 0, size * 0.15, size * 0.1), tints.SAP)
        + seeds
    )
    low = petals((-108, 0.92, 0.42), (112, 0.9, 0.44), (158, 0.6, 0.7))
    front = petals((-56, 0.76, 0.52), (58, 0.76, 0.52), (-6, 0.42, 1.15))
    return low + back + put((0, -size * 0.48), 0, pod) + front


def hollyhock(chance: Random, radius: float, tint: Tint) -> str:
    eye = put(ORIGIN, 0, _stamens(chance, radius * 0.17, 10, "#f4ecb0", radius / 22))
    return _tilted(
        chance,
        0.78,
        _ring(chance, 5, radius, BROAD, tint, 5)
        + eye
        + spot(ORIGIN, radius / 10, "#f8f0b8"),
    )


def hibiscus(chance: Random, radius: float, tint: Tint) -> str:
    form = RUFFLED._replace(width=0.98, ruffle=0.06)
    petals = _ring(chance, 5, radius, form, tint, 9) + _ring(
        chance, 5, radius * 0.5, form, tint, 3
    )
    style = line(
        f"M0 0Q2 {-radius * 0.2} {radius * 0.14} {-radius * 0.34}",
        radius / 16,
        "#fbeeb8",
    )
    pollen = put(
        (radius * 0.14, -radius * 0.34),
        0,
        _stamens(chance, radius * 0.13, 10, "#e0a030", radius / 30),
    )
    return _tilted(
        chance, 0.82, petals + spot(ORIGIN, radius * 0.1, "#8e1440") + style + pollen
    )


def camellia(chance: Random, radius: float, tint: Tint) -> str:
    petals = _ring(chance, 6, radius, BROAD._replace(width=1), tint) + _ring(
        chance, 5, radius * 0.7, BROAD, tint
    )
    return _tilted(
        chance,
        0.82,
        petals + _stamens(chance, radius * 0.3, 22, "#fff4d4", radius / 20),
    )


def chrysanthemum(chance: Random, radius: float, tint: Tint) -> str:
    """Long petals that curl in towards the top."""
    drawing = ""
    for share, count in (
        (1, 24),
        (0.84, 24),
        (0.66, 20),
        (0.48, 16),
        (0.3, 12),
        (0.16, 8),
    ):
        for index in range(count):
            angle = (index + chance.uniform(0, 0.7)) * 360 / count
            across = math.sin(math.radians(angle))
            length = (
                radius * share * chance.uniform(0.85, 1.1) * (0.82 + 0.18 * abs(across))
            )
            spine = [ORIGIN]
            for step in range(8):
                spine.append(
                    towards(spine[-1], -across * (step / 7) ** 2.5 * 75, length / 7.6)
                )
            width = radius * 0.135
            shape = ribbon(
                spine,
                [width * it for it in (0.2, 0.3, 0.45, 0.6, 0.75, 0.9, 1, 1, 0.6)],
            )
            drawing += put(
                (0, -radius * 0.22 * (1 - share)), angle, painted(shape, tint, edge=1)
            )
    return drawing


def narcissus(chance: Random, radius: float) -> str:
    cup = painted(oval(0, -2, radius * 0.33, radius * 0.3), tints.YELLOW, "disc", 1.5)
    return _tilted(
        chance, 0.72, _ring(chance, 6, radius, POINTED, tints.WHITE, 1) + cup
    )


def osmanthus(chance: Random, radius: float) -> str:
    """A cluster of tiny flowers with four petals each."""
    drawing = ""
    for index in range(11):
        at = towards(ORIGIN, index * 137.5, radius * math.sqrt(index / 11))
        colour = chance.choice(("#f7c23c", "#ffdc6a", "#f0a22c"))
        petals = "".join(
            spot(towards(ORIGIN, angle, 4.6), 3.7, colour)
            for angle in (0, 90, 180, 270)
        )
        drawing += put(at, chance.uniform(0, 90), petals + spot(ORIGIN, 1.7, "#b8600e"))
    return drawing


def fallen_petal(chance: Random, length: float, tint: Tint) -> str:
    return painted(blade(chance, length, POINTED, 0.2), tint, edge=0.6)
