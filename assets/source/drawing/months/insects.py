"""Insects, seen from above with their heads upwards."""

from ..pen import clipped, flat, line, moved, oval
from .strokes import Tint, painted, put, spot


def _paired(half: str) -> str:
    return half + moved("scale(-.86 1)", half)


def butterfly(tint: Tint) -> str:
    fore = "M2-6C14-46 50-74 88-72C92-46 76-22 68-2Q34 4 2 0z"
    hind = "M2 0Q40-4 64 6C72 24 62 34 60 44Q52 46 50 54C56 68 62 78 57 84 48 82 46 66 40 58 18 58 6 30 2 0z"
    veins = "M2-3Q40-50 82-66M2-3Q44-36 80-48M2-3Q40-22 74-28M2-3 68-10M2 2 62 20M2 2 54 42M2 2 34 54"
    spots = "".join(
        spot(at, 2.6, "#fdf4d8")
        for at in (
            (82, -62),
            (80, -49),
            (75, -35),
            (70, -22),
            (66, -9),
            (62, 15),
            (60, 29),
            (53, 41),
        )
    )
    wings = "".join(
        painted(wing, tint, "disc") + clipped(wing, line(veins, 1.3, tint.edge))
        for wing in (hind, fore)
    )
    borders = clipped(
        fore + hind,
        line(
            "M60-76 90-74C92-46 76-22 67 0 72 24 62 34 58 46L46 58 56 84", 21, tint.edge
        ),
    )
    feeler = line("M1-20Q6-44 20-54", 1.3, tint.edge) + spot((20, -54), 2.2, tint.edge)
    half = wings + borders + spots + spot((36, 47), 5, "#e04a2a") + feeler
    return _paired(half) + flat(oval(0, 8, 5, 26) + oval(0, -18, 5.5), "#30241e")


def dragonfly(colour: str) -> str:
    gauze = "".join(
        put(
            (2, y),
            angle,
            '<path d="M0 0C20-14 92-18 100-4 92 10 30 14 0 0z" fill="#ffffffa0" stroke="#54485c"/>'
            + line(
                "M0 0Q50-8 98-5M0 0Q50 2 92 2M30-9v16M50-11v19M70-11v18",
                0.7,
                "#54485c90",
            )
            + line("M80-10l9 2", 3.5, colour),
        )
        for y, angle in ((6, 14), (-4, -14))
    )
    rings = line("".join(f"M-3 {y}h6" for y in range(26, 104, 11)), 1.2, "#2c1c1c")
    eyes = spot((-5, -20), 6.5, "#4c2c28") + spot((5, -20), 6.5, "#4c2c28")
    return (
        _paired(gauze)
        + line("M0 10V110", 6.5, colour)
        + rings
        + flat(oval(0, 0, 8, 17), colour)
        + eyes
    )
