"""Animals that sit up, swim or flutter."""

from ..silk import Point
from .beasts import eye
from .ink import (
    DARK,
    INK,
    LEAF,
    ORANGE,
    PINK,
    RED,
    STONE,
    STRAW,
    WHITE,
    at,
    ball,
    both,
    dot,
    flat,
    group,
    limbs,
    line,
    ring,
    rod,
    shape,
    strewn,
    tint,
)


# fmt: off
def panda(holds: str = "", paws: float = -30) -> str:
    """Sits facing us, with its front paws at the height `paws`."""
    reach = 9 if paws > -45 else 34
    face = (
        both(ball(15, -15, 7, DARK)) + ball(0, 0, 21, WHITE, 18)
        + both(at(8.5, -1, flat(ring(0, 0, 4.8, 6.4), DARK), turn=-28), dot(8, -2, 1.9, WHITE), dot(8, -2, 1), line("M0 8q1 5 5 3", 0.9), flat(ring(15, 7, 3, 2), PINK, 0.6))
    )
    return group(
        ball(0, -24, 26, WHITE, 24),
        both(limbs(DARK, "14,-9,17 28,-7,15"), ball(30, -9, 8, DARK, 9.5), dot(30, -7, 3.4, STONE), strewn("26,-13 30,-15 34,-13", dot(0, 0, 1.3, STONE))),
        holds, both(limbs(DARK, f"14,-43,14 24,{paws / 2 - 21},13 {reach},{paws},11")), at(0, -57, face, flat(ring(0, 6, 3.2, 2.3), INK), turn=6),
    )


def monkey_face(coat: str, skin: str) -> str:
    return (
        both(ball(12, 0, 3.6, skin)) + ball(0, 0, 11.5, coat) + shape("M0-4Q5-9 8-3 9 1 6 3 7 9 0 9-7 9-6 3-9 1-8-3-5-9 0-4z", skin, 0.5)
        + both(eye(3.6, -1, 1.4), dot(0.9, 3, 0.5)) + line("M-3 5.500q3 2.4 6 0", 0.7)
    )


def monkey(coat: str, skin: str, hand: Point = (20, -26)) -> str:
    x, y = hand
    return group(
        limbs(coat, "-8,-5,4 -22,4,4 -24,22,3.5 -14,26,3 -13,19,2"),
        limbs(coat, "-2,-10,21 1,-26,16", "0,-7,11 13,-15,8 14,-2,5 19,-1,4", marks=dot(6, -19, 6, tint(coat, 0.6))),
        at(3, -40, monkey_face(coat, skin)), limbs(coat, f"0,-27,7 {x / 2 + 3},{y / 2 - 9},5.5 {x},{y},4.5"),
    )


def rabbit(coat: str = WHITE) -> str:
    return group(
        ball(-18, -9, 4.5, coat), limbs(coat, "13,-27,3 12,-38,7 12,-47,2"),
        limbs(coat, "-6,-12,23 6,-12,18", "12,-21,15 18,-19,9", "9,-27,3 3,-37,7 -1,-45,2", "-4,-2,5 4,-2,4", "10,-8,6 14,-2,4"),
        line("M7-31 1-41", 2, PINK), dot(15, -23, 1.5, RED), dot(22, -20, 1, PINK),
    )


def fish(coat: str = ORANGE) -> str:
    """About 70 long, around its middle."""
    scales = strewn("-12,-2 -5,-7 -5,1 2,-8 2,-1 2,6 9,-5 9,3", line("M2-3q-5 3 0 6", 0.7, tint(coat, -0.45)))
    fin = tint(coat, 0.3)
    return group(
        shape("M-20 2Q-30-14-42-12-34-2-36 3-36 8-40 18-26 16-20 4zM-8-8Q-6-22 12-11z", fin),
        limbs(coat, "-22,3,5 -8,-1,17 10,-1,22 25,2,11", marks=line("M-14 9Q8 14 30 7", 6, tint(coat, 0.65)) + scales),
        shape("M12 6Q6 18-2 16 2 9 12 6z", fin), line("M16-8q-4 8 0 14M30 3l-4 1", 0.8), dot(22, -2, 2.8, WHITE), dot(22.5, -2, 1.6),
    )


def butterfly(colour: str) -> str:
    return both(shape("M0 0Q4-12 11-9 13-2 4 0 11 3 7 8 2 8 0 0z", colour, 0.7), dot(7, -6, 1.4, WHITE), line("M0-3 3-10", 0.5)) + line("M0-3V5", 1.6)


def crab() -> str:
    return (
        both(rod("M8-6l9 0 4 6M8-4l6 1 2 4M9-10l8-6", 1.4, RED), shape("M17-15q-8-6-1-12l1 6 4-5q5 7-4 11z", RED), line("M3-12v-5"), ball(3, -18, 2, WHITE), dot(3, -18, 1))
        + ball(0, -8, 11, RED, 6.5)
    )


def turtle() -> str:
    return group(
        limbs(LEAF, "18,-9,9 30,-15,8 36,-17,11", "14,-6,8 20,0,7", "-15,-6,8 -20,0,7", "-22,-7,5 -32,-4,1"),
        shape("M-25-6Q-22-30 0-30T24-7Q0-1-25-6z", "#5c7a44"),
        line("M-8-22H7l5 8-5 8H-8l-5-8zM-8-22l-3-6M7-22l3-6M12-14h10M-13-14h-10", 0.9, STRAW), eye(37, -19, 1.4),
    )
