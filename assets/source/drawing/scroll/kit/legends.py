"""The dragon and the guardian lion, which come as dancers, carvings and living beasts."""

import math
from itertools import pairwise

from .beasts import eye
from .ink import (
    GOLD,
    ORANGE,
    RED,
    STRAW,
    WHITE,
    around,
    at,
    ball,
    both,
    dot,
    flat,
    group,
    limbs,
    line,
    puffs,
    rod,
    shape,
    spine,
    tint,
)


# fmt: off
def dragon_head(coat: str, mane: str) -> str:
    return group(
        around(-4, 0, range(-50, 60, 22), limbs(mane, "0,0,10 -16,1,9 -29,-5,1")), rod("M0-10Q-8-24-22-29M-9-21l0-10M6-11Q2-26-8-35", 2.4, STRAW),
        flat("M6 0 30-1 26 13 4 10z", "#8f1a30"), limbs(mane, "12,15,6 8,25,1"), limbs(coat, "0,6,13 13,13,7 26,15,4"),
        shape("M14 3l2 6 3-6 2 5 3-5 3 6 2-7z", WHITE, 0.5),
        limbs(coat, "0,-2,23 14,-2,12 26,-3,10 30,-7,9"), ball(8, -7, 4.8, WHITE), dot(9.5, -7, 2.3), limbs(mane, "14,-12,3 7,-14,4 -1,-15,1"),
        dot(31, -8, 1.2), line("M28-1Q44 4 44-8T54-16M24-6Q22-22 34-24", 1.1, ORANGE),
    )


def dragon(stroke: str, coat: str, mane: str, has_legs: bool = True) -> str:
    """Along a spine that runs from the tail to the head."""
    joints = spine(stroke)
    fins, scales, belly, legs = "", "", "M", ""
    for n, ((x, y, width), (ahead_x, ahead_y, _)) in enumerate(pairwise(joints)):
        heading = math.atan2(ahead_y - y, ahead_x - x)
        turn = math.degrees(heading)
        fins += at(x, y, shape(f"M-5 0-6 {-width / 2 - 7}L7 {-width / 2 + 2}z", mane, 0.7), turn=turn)
        scales += at(x, y, line("M2-8q-5 3 0 5-5 3 0 5", 0.7, tint(coat, -0.5)), turn=turn)
        belly += f"{x - math.sin(heading) * width / 2},{y + math.cos(heading) * width / 2} "
        if has_legs and n in (len(joints) // 3, len(joints) * 4 // 5):
            legs += at(x, y, around(9, 25, (-50, 5, 60), limbs(WHITE, "0,0,4 9,2,1")), limbs(coat, "0,0,11 -6,16,7 9,25,5"))
    (tail_x, tail_y, _), (x, y, _) = joints[0], joints[-1]
    tuft = around(tail_x, tail_y, (-25, 10, 45), limbs(mane, "0,0,3 -10,-1,7 -21,-5,1"))
    return group(tuft, fins, legs, limbs(coat, stroke, marks=scales + line(belly, 9, "#fbe6b0")), at(x + 3, y, dragon_head(coat, mane)))


def lion_head(coat: str, mane: str, eyes: str = WHITE) -> str:
    """Faces us, in a ring of curls."""
    return group(
        around(0, 0, range(0, 360, 30), ball(0, -21, 7, mane), line("M-3-22a3 3 0 1 1 3 3", 0.7)), both(ball(17, -19, 6, coat, 7)),
        ball(0, 0, 21, coat, 19),
        shape("M-14 5Q0 9 14 5 12 18 0 18T-14 5z", tint(mane, -0.5)), shape("M-11 6Q0 10 11 6L9 11Q0 13-9 11z", eyes, 0.6),
        both(ball(9, -6, 5.8, eyes), eye(8, -5.5, 3), limbs(mane, "3,-12,3 10,-15,5 17,-10,2"), ball(6, 3.5, 6.5, tint(coat, 0.4), 4)),
        ball(0, 0, 4, mane, 3), ball(0, -16, 3, eyes),
    )


def seated_lion(coat: str, mane: str, collar: str = RED) -> str:
    return group(
        puffs(mane, "-26,-22,14 -30,-33,14 -24,-42,12"), limbs(coat, "-12,-14,27 2,-36,30", "-10,-5,10 2,-4,8"),
        limbs(coat, "2,-32,12 3,-5,10 7,-4,8"), ball(24, -8, 8.5, mane), line("M17-12q8 0 11 10M18-3q2-10 12-9", 0.6),
        limbs(coat, "12,-36,12 21,-28,10 24,-18,9"), rod("M-8-40Q6-26 19-40", 3, collar), ball(7, -30, 3.6, GOLD),
        at(6, -58, lion_head(coat, mane, tint(coat, 0.5)), size=0.8),
    )
