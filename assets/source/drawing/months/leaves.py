"""Leaves. Each grows upwards from the origin, except that a lotus leaf lies around it."""

import math
from collections.abc import Sequence
from random import Random

from ..pen import clipped, flat, line, moved
from .strokes import (
    Form,
    Point,
    Tint,
    blade,
    half_width,
    painted,
    put,
    smooth,
    spot,
    streamer,
    towards,
)

OVAL = Form(0.5, 0.45, 0.9)
LANCE = Form(0.3, 0.42, 0.95)
NARROW = Form(0.16, 0.35, 0.9)
ORIGIN = (0.0, 0.0)
VEIN = "#e6f0b466"


def leaf(chance: Random, length: float, form: Form, tint: Tint) -> str:
    bend = chance.uniform(-0.22, 0.22)
    outline = blade(chance, length, form, bend)
    rib = f"M0 0Q0 {-length / 2:.1f} {bend * length:.1f} {-length:.1f}"
    veins = ""
    if form.width * length > 24:
        for along in (0.15, 0.33, 0.51, 0.68):
            end = along + 0.18
            for side in (-1, 1):
                x = (side * 0.85 * half_width(form, end) + bend * end**2) * length
                veins += (
                    f"M{bend * along**2 * length:.1f} {-along * length:.1f}"
                    f"Q{x * 0.75:.1f} {-(along + 0.06) * length:.1f} {x:.1f} {-end * length:.1f}"
                )
    shaded_half = flat(f"{rib}H{length}V0z", tint.edge + "38")
    return (
        painted(outline, tint)
        + clipped(outline, shaded_half)
        + line(veins, 1, VEIN)
        + line(rib, 1.4, VEIN)
    )


def sprig(chance: Random, length: float, tint: Tint) -> str:
    """The three leaflets of a peony, each with a lobe on either side."""
    form = Form(0.44, 0.52, 0.95)
    drawing = line(f"M0 0V{-length * 0.4}", 3, tint.base)
    for angle, rise, size in ((-52, 0.2, 0.62), (52, 0.2, 0.62), (0, 0.36, 0.74)):
        lobes = "".join(
            put(ORIGIN, side, painted(blade(chance, length * size * 0.76, LANCE), tint))
            for side in (-21, 21)
        )
        leaflet = lobes + leaf(chance, length * size, form, tint)
        drawing += put((0, -length * rise), angle + chance.uniform(-9, 9), leaflet)
    return drawing


def palmate(chance: Random, length: float, tint: Tint, lobes: int, cut: float) -> str:
    """With lobes like the fingers of a hand, parted down to `cut` of their length."""
    gap = 250 / lobes
    points: list[Point] = [(0, 0), (0, 0)]
    veins = ""
    for lobe in range(lobes):
        angle = (lobe - (lobes - 1) / 2) * gap
        reach = length * (1 - (abs(angle) / 170) ** 1.6) * chance.uniform(0.92, 1.05)
        tip = towards(ORIGIN, angle + chance.uniform(-4, 4), reach)
        shoulder = reach * (cut + (1 - cut) * 0.42)
        points += [
            towards(ORIGIN, angle - gap / 2, reach * cut * 0.85),
            towards(ORIGIN, angle - gap * 0.38, shoulder),
            *([tip] if cut > 0.8 else [tip, tip]),
            towards(ORIGIN, angle + gap * 0.38, shoulder),
        ]
        veins += f"M0 0L{tip[0] * 0.88:.1f} {tip[1] * 0.88:.1f}"
    points.append(towards(ORIGIN, 128, length * cut * 0.5))
    drawing = painted(smooth(points), tint) + line(veins, 1.4, VEIN)
    return moved(f"scale({chance.uniform(0.8, 1):.2f} 1)", drawing)


def lotus_leaf(chance: Random, radius: float, tilt: float, tint: Tint) -> str:
    """`tilt` is its height for a width of 1."""
    phase = chance.uniform(0, math.tau)

    def rim(angle: float, share: float = 1) -> Point:
        turn = math.radians(angle)
        x, y = towards(
            ORIGIN, angle, radius * share * (1 + 0.03 * math.sin(9 * turn + phase))
        )
        return x, y * tilt + share**2 * radius * 0.04 * math.sin(5 * turn + phase)

    outline = smooth([rim(angle) for angle in range(0, 360, 8)])
    furrows = veins = ""
    for angle in range(0, 360, 20):
        (bx, by), (x, y) = rim(angle, 0.35), rim(angle, 0.7)
        veins += f"M0 0Q{bx:.1f} {by - radius * 0.08:.1f} {x:.1f} {y:.1f}"
        for fork in (-5, 5):
            veins += "M{:.1f} {:.1f}L{:.1f} {:.1f}".format(
                x, y, *rim(angle + fork, 0.97)
            )
        wedge = [ORIGIN, rim(angle + 4, 0.8), rim(angle + 10, 1), rim(angle + 16, 0.8)]
        furrows += smooth(wedge)
    curl = smooth(
        [rim(angle, 1.01) for angle in range(120, 241, 8)]
        + [
            rim(angle, 1 - 0.22 * math.sin(math.radians((angle - 120) * 1.5)))
            for angle in range(240, 119, -8)
        ]
    )
    return (
        painted(outline, tint, "disc", 1.6)
        + flat(furrows, tint.edge + "24")
        + line(veins, 1.6, VEIN)
        + spot(ORIGIN, radius * 0.045, "#c4d68c")
        + f'<path d="{curl}" fill="#a4c898" stroke="{tint.edge}" stroke-width="1.3"/>'
    )


def grass(
    chance: Random, length: float, width: float, count: int, tints: Sequence[Tint]
) -> str:
    drawing = ""
    for _ in range(count):
        lean, size = chance.uniform(-30, 30), length * chance.uniform(0.6, 1)
        root = (lean * 0.7, 0.0)
        middle = towards(root, lean * 0.45, size * 0.5)
        shoulder = towards(middle, lean * 1.1, size * 0.32)
        tip = towards(shoulder, lean * 2.6, size * 0.22)
        drawing += painted(
            streamer((root, middle, shoulder, tip), width), chance.choice(tints)
        )
    return drawing
