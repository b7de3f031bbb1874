"""People, about 72 units tall, from a pose, a headdress and where their hands are."""

import math
from typing import Literal

from ..silk import Point
from .ink import (
    BLUE,
    DARK,
    GOLD,
    INK,
    PINK,
    RED,
    SKIN,
    STRAW,
    TEAL,
    WHITE,
    at,
    ball,
    dot,
    flat,
    inside,
    limbs,
    line,
    puffs,
    ring,
    rod,
    shape,
    spine,
    strewn,
    tint,
)

# fmt: off
Pose = Literal["stand", "step", "leap", "sit", "ride"]
Hat = Literal["knot", "lady", "child", "straw", "scholar", "official", "crown", "fur", "monk", "sage", "scarf", "helmet"]

_FRINGE = "M-9 5Q-14-10 0-11 9-11 10-3 3-4 0-7-2-2-5-1L-6 5z"
_HAIR = flat(_FRINGE, INK)
_HATS: dict[Hat, str] = {
    "knot": _HAIR + dot(-2, -13, 4.2) + line("M-6-10h8M-6-10l-7 5", 1.5, RED),
    "lady": _HAIR + dot(-5, -14, 5.5) + dot(3, -14, 4) + dot(-10, 3, 4) + line("M-14-17 8-11M-14-17v7", 1.2, GOLD) + ball(-6, -8, 2.8, PINK),
    "child": _HAIR + dot(-8, -10, 4.2) + dot(6, -12, 4) + line("M-9-6l5-4M3-10l5 2", 1.6, RED),
    "straw": _HAIR + shape("M-19-3Q-7-9 0-18 7-9 19-5 0 0-19-3z", STRAW) + line("M0-17-7-3M0-17 7-3", 0.5),
    "scholar": _HAIR + shape("M-10-5-9-19H4L9-6z", DARK) + line("M-10-8q-8 4-7 16M-10-8q-4 6-3 14", 1.6),
    "official": _HAIR + shape("M-10-5V-18Q-3-22 1-13 9-12 10-5z", DARK) + ball(-17, -9, 7, DARK, 2.2) + ball(16, -10, 6, DARK, 2.2),
    "crown": _HAIR + shape("M-7-8V-17H6V-8z", GOLD) + rod("M-14-17 15-19", 2, DARK) + line("M-13-16v9M-10-16v8M11-18v9M14-18v10", 1, RED),
    "fur": shape("M-10-6Q-9-19 1-18T10-6z", BLUE) + puffs("#c8ac84", "9,-7,6 4,-9,7 -2,-9,7 -8,-6,7 -10,0,7 -9,6,6") + ball(0, -18, 2, RED),
    "monk": "",
    "sage": shape("M-9 5Q-13-6-6-8-6-2-5 5z", WHITE, 0.7) + ball(-4, -12, 4, WHITE) + shape("M-2 6Q4 3 9 5 10 16 4 24 0 14-2 6z", WHITE, 0.7),
    "scarf": _HAIR + shape("M-11-1Q-13-14 0-14 10-13 10-5-1-8-11-1l-7 5 1-9z", BLUE) + strewn("-6,-8 0,-11 5,-9", dot(0, 0, 0.9, WHITE)),
    "helmet": shape("M-13 8Q-14-14 0-14 10-13 11-4H-3L-5 8z", GOLD) + limbs(RED, "0,-15,2 -2,-22,6 -10,-21,2"),
}
_LEGS: dict[Pose, tuple[str, str]] = {
    "step": ("-2,-26,10 -6,-14,9 -11,-4,5", "2,-26,10 8,-15,9 8,-4,5"),
    "leap": ("-2,-26,10 -14,-18,9 -27,-21,5", "2,-26,10 11,-16,9 6,-4,5"),
    "ride": ("0,-6,10 8,-3,9 7,2,5", "0,-6,11 11,0,9 8,15,5"),
}


def head(hat: Hat) -> str:
    face = (
        flat(ring(-1.5, 4, 2.4, 1.7) + ring(7.6, 3.6, 1.5, 1.6), "#f08878", 0.65) + dot(0.8, 0.2, 1.05) + dot(6.4, 0, 1.05)
        + line("M2.4 4.8q1.6 1.4 3.2-.2", 0.8, "#9c2a1a")
    )
    return shape(ring(0, 0, 9.6, 9.8), SKIN, 0.9) + face + _HATS[hat]


def _arm(shoulder: Point, hand: Point, robe: str, is_wide: bool) -> str:
    (sx, sy), (x, y) = shoulder, hand
    slack = max(0.0, 26 - math.dist(shoulder, hand)) / 3 + 1
    ex, ey = (sx + x) / 2 - slack / 2, (sy + y) / 2 + slack
    wx, wy = x + (ex - x) * 0.35, y + (ey - y) * 0.35
    drape = shape(f"M{sx} {sy}Q{ex - 5} {ey + 12} {wx - 1} {wy + 15}Q{wx + 4} {wy + 8} {wx + 1} {wy}z", robe) if is_wide else ""
    return drape + limbs(robe, f"{sx},{sy},7 {ex},{ey},7.5 {wx},{wy},6") + ball(x, y, 2.7, SKIN)


def _lower_half(pose: Pose, robe: str, trim: str) -> str:
    if pose == "stand":
        skirt = "M-7-34Q-10-14-16-2-2 2 14-1 9-16 8-34z"
        return (
            ball(8, -0.5, 5, DARK, 2) + shape(skirt, robe) + inside(skirt, line("M-17-3Q-2 1 15-2", 5, trim)) + line("M-3-28Q-4-14-7-5M4-26 6-6", 0.6)
        )
    if pose == "sit":
        return shape("M-8-14Q-19-4-16 0H18Q24-7 8-14z", robe) + line("M-6-3Q6-9 17-4", 0.7)
    legs = ""
    for leg in _LEGS[pose]:
        x, y, _ = spine(leg)[-1]
        legs += limbs(tint(trim, -0.15), leg) + ball(x + 2, y + 2, 4.6, DARK, 2.4)
    return legs + at(0, 22 * (pose == "ride"), shape("M-8-34-12-21Q0-17 12-22L8-34z", robe))


def person(
    x: float, y: float, robe: str, hat: Hat = "knot", pose: Pose = "stand", near: Point = (9, -32), far: Point = (14, -35),
    holds: str = "", size: float = 1, way: int = 1, turn: float = 0, trim: str = WHITE,
) -> str:
    """`near` and `far` are the hands. They and what is held are measured from the feet, or from the seat."""
    drop = 22 if pose in ("sit", "ride") else 0
    is_wide = pose in ("stand", "sit") and hat not in ("child", "straw", "fur", "scarf")
    chest = (
        shape("M-8-32Q-10-48-3-51H4Q10-48 8-32z", robe) + line("M-3-50 4-40M5-50-1-37", 1.8, trim)
        + rod("M-7-33H7", 2.4, GOLD if robe == RED else RED)
    )
    return at(
        x, y, _arm((5, drop - 46), far, tint(robe, -0.12), is_wide), _lower_half(pose, robe, trim), at(0, drop, chest),
        at(1, drop - 59, head(hat), size=1.18 if hat == "child" else 1), holds, _arm((-4, drop - 46), near, robe, is_wide), size=size, way=way,
        turn=turn,
    )


def child(x: float, y: float, robe: str, pose: Pose = "step", near: Point = (-16, -38), far: Point = (20, -56), holds: str = "", way: int = 1, hat: Hat = "child", turn: float = 0) -> str:
    return person(x, y, robe, hat, pose, near, far, holds, 0.76, way, turn, trim=TEAL if robe == RED else GOLD)
