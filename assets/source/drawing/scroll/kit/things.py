"""Furniture, tools and vehicles."""

import math

from .ink import (
    BLUE,
    BROWN,
    GOLD,
    JADE,
    RED,
    STRAW,
    WHITE,
    WOOD,
    around,
    at,
    ball,
    both,
    box,
    dot,
    group,
    inside,
    line,
    ring,
    rod,
    shape,
    strewn,
)
from .nature import ripples


# fmt: off
def table(x: float, y: float, half: float, *on_top: str) -> str:
    """What is on top stands on the origin."""
    return at(x, y, both(rod(f"M{half - 5}-22q3 12 0 22", 2.6, BROWN)), box(-half, -26, half, -21, "#9c4428"), at(0, -26, *on_top))


def basket(x: float, y: float, heap: str = "", size: float = 1) -> str:
    return at(
        x, y, heap and strewn("-8,-17 8,-17 0,-18 -4,-24 5,-24", ball(0, 0, 4.8, heap)), shape("M-14-16H14Q14-2 8 0H-8Q-14-2-14-16z", STRAW),
        line("M-13-11h26M-12-5h24M-6-16v16M0-16v16M6-16v16", 0.5, BROWN), size=size,
    )


def jar(x: float, y: float, size: float = 1, glaze: str = WHITE, pattern: str = BLUE) -> str:
    body = "M-6-36H6Q3-30 7-27 20-20 8 0H-8Q-20-20-7-27-3-30-6-36z"
    return at(
        x, y, shape(body, glaze),
        inside(body, line("M-14-26h28M-14-3h28M-9-34h18", 2, pattern), around(0, -15, range(0, 360, 60), dot(0, -4.4, 2.2, pattern)), both(line("M9-20q5 4 0 10", 1.4, pattern))),
        size=size,
    )


def bowl(x: float, y: float, colour: str = WHITE) -> str:
    return at(x, y, shape("M-6-6H6Q5 0 2 0H-2Q-5 0-6-6z", colour, 0.7))


def teapot(x: float, y: float) -> str:
    return at(x, y, rod("M-6-9q-8 0-1 6M6-5l6-5", 1.4, BROWN), ball(0, -6, 7, "#a85a38", 6), ball(0, -13, 1.8, BROWN))


def parasol(x: float, y: float, colour: str, turn: float = 0) -> str:
    """Held at x and y."""
    return at(
        x, y, line("M0 4V-52", 1.4, BROWN), shape("M-28-38Q0-62 28-38 0-33-28-38z", colour), line("M0-50-16-36M0-50-6-35M0-50 6-35M0-50 16-36", 0.5),
        turn=turn,
    )


def drum(x: float, y: float, size: float = 1) -> str:
    return at(
        x, y, rod("M-16 0 12-18M16 0-12-18", 3, BROWN), shape("M-20-42Q-27-28-19-13 0-7 19-13 27-28 20-42z", RED), ball(0, -42, 20, "#f3dcae", 6),
        strewn("-17,-34 -9,-32 0,-31 9,-32 17,-34 -15,-16 -7,-14 7,-14 15,-16", dot(0, 0, 1.2, GOLD)), size=size,
    )


def wheel(x: float, y: float, radius: float, colour: str = WOOD) -> str:
    return around(x, y, range(0, 180, 30), rod(f"M0 {-radius}V{radius}", 1.2, colour)) + rod(ring(x, y, radius), 3.2, colour) + ball(x, y, 3.6, GOLD)


def fence(x: float, y: float, half: int, colour: str = STRAW) -> str:
    return at(
        x, y, rod(group(*(f"M{n} 0v{-26 - n % 3 * 2}" for n in range(-half, half + 1, 10))), 1.8, colour),
        rod(f"M{-half - 4}-9H{half + 4}M{-half - 4}-19H{half + 4}", 1.4, colour),
    )


def hull(half: float, colour: str = WOOD) -> str:
    """Its deck is 10 above the water. Draw the crew first."""
    return (
        ripples(0, 3, half * 0.8)
        + shape(f"M{-half}-21Q{-half * 0.7}-10 0-10T{half}-23Q{half * 0.85} 4 {half * 0.5} 4H{-half * 0.5}Q{-half * 0.85} 4 {-half}-21z", colour)
        + line(f"M{-half * 0.9}-12Q{-half * 0.6}-3 0-3T{half * 0.9}-13", 0.7)
    )


def awning(x: float, y: float, colour: str = STRAW) -> str:
    """The round mat roof of a sampan."""
    return at(
        x, y, shape("M-30 0Q-32-32-16-32H16Q30-32 30 0z", colour), shape("M6 0Q5-30 17-30 28-30 28 0z", BROWN),
        line("M-18 0Q-20-28-8-32M-6 0Q-8-28 4-32M-29-12H5M-27-22H7", 0.6),
    )


def canopy(half: int, colour: str) -> str:
    """Over a market stall."""
    stripes = group(*(shape(f"M{n * 0.85}-104h{17}L{n + 20}-86q-10 10-20 0z", WHITE if n // 20 % 2 else colour) for n in range(-half, half, 20)))
    return both(rod(f"M{half - 8} 0V-90")) + stripes


def sledge(half: float, colour: str = RED) -> str:
    return rod(f"M{-half} 0H{half}q12 0 10-14M{-half * 0.6} 0v-9M{half * 0.6} 0v-9", 2.2, BROWN) + box(-half, -15, half, -9, colour)


def bunting(x: float, y: float, across: float, down: float) -> str:
    colours, count = (BLUE, WHITE, RED, JADE, GOLD), int(math.hypot(across, down) / 11)
    flags = (at(across * t, down * t + 32 * t * (1 - t), shape("M-4 0h8L0 11z", colours[n % 5], 0.5)) for n in range(count) for t in [(n + 0.5) / count])
    return at(x, y, line(f"M0 0q{across / 2} {down / 2 + 16} {across} {down}", 0.7), *flags)
