"""Four-legged animals. Each stands on the origin and faces right."""

import math
from typing import Literal

from .ink import (
    BROWN,
    DARK,
    GOLD,
    INK,
    PINK,
    RED,
    STONE,
    STRAW,
    WHITE,
    WOOD,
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
Gait = Literal["stand", "walk", "run"]
# In degrees forward, for the far hind and fore legs and then the near ones.
_SWINGS: dict[Gait, tuple[int, ...]] = {"stand": (9, -9, -3, 3), "walk": (18, -15, -12, 18), "run": (-35, 40, -55, 66)}
# Forward and down as shares of the leg's length, and width as a share of its girth.
_HIND = ((0, 0, 2.5), (0.04, 0.3, 1.8), (-0.1, 0.6, 0.95), (-0.06, 0.94, 0.85))
_FORE = ((0, 0, 2), (0, 0.3, 1.4), (0.04, 0.6, 0.95), (0, 0.94, 0.85))


def _beast(coat: str, body: tuple[str, ...], reach: float, height: float, girth: float, gait: Gait, marks: str = "", feet: str = DARK) -> str:
    """The legs hang from `height`, at `reach` behind and before the middle."""
    legs, hooves = [], []
    for n, swing in enumerate(_SWINGS[gait]):
        sin, cos = math.sin(math.radians(swing)), math.cos(math.radians(swing))
        hip = reach if n % 2 else -reach
        joints = [(hip + height * (dx * cos + dy * sin), height * (dy * cos - dx * sin - 1), girth * width) for dx, dy, width in (_FORE if n % 2 else _HIND)]
        legs.append(" ".join(f"{x},{y},{width}" for x, y, width in joints))
        hooves.append(ball(joints[-1][0] + 1, joints[-1][1] + girth / 5, girth * 0.62, feet, girth * 0.4))
    return group(limbs(tint(coat, -0.22), *legs[:2]), *hooves[:2], limbs(coat, *body, *legs[2:], marks=marks), *hooves[2:])


def eye(x: float, y: float, radius: float = 1.7) -> str:
    return dot(x, y, radius) + dot(x - radius / 3, y - radius / 3, radius / 2.8, WHITE)


def saddle(y: float, colour: str, size: float = 1) -> str:
    return at(0, y, shape("M-14 0Q0 3 13 0L14 19Q0 24-15 19z", colour), line("M-12 16Q0 20 11 16", 2, GOLD), ball(0, 9, 3, GOLD), size=size)


def horse(coat: str, gait: Gait = "walk", cloth: str = RED, is_donkey: bool = False) -> str:
    """Its back is 58 high."""
    ear = "38,-83,4 34,-94,6 32,-103,1" if is_donkey else "39,-83,5 37,-92,1"
    tail = "-36,-52,4 -52,-56,10 -70,-50,1" if gait == "run" else "-36,-52,4 -45,-42,8 -45,-18,2"
    return group(
        limbs(DARK, tail), limbs(DARK, "38,-84,7 27,-74,11 16,-58,6"), at(5, 0, limbs(tint(coat, -0.2), ear)),
        _beast(coat, ("-24,-44,28 0,-43,28 21,-45,28", "24,-48,23 33,-66,16 39,-77,13", "41,-77,15 50,-69,12 55,-63,10", ear), 22, 44, 5.6, gait, dot(57, -61, 8, tint(coat, 0.6))),
        eye(45, -76), dot(57, -63, 0.9), line("M53-72 47-63M38-82 42-69 50-66M20-57Q28-44 35-48", 1.4, RED), saddle(-58, cloth),
    )


def deer(coat: str = "#cf8a48", gait: Gait = "stand", antlers: bool = True, marks: str = "") -> str:
    spots = strewn("-26,-48 -18,-43 -12,-50 -4,-44 3,-50 10,-44 -24,-39 16,-50", dot(0, 0, 1.6, WHITE))
    horn = rod("M2 0Q16-10 15-30M8-5l10 0M13-14l10-6M14-18l-7-8", 1.8, STRAW)
    return group(
        at(32, -81, both(horn), turn=-10) * antlers, limbs(WHITE, "-30,-49,6 -37,-54,3"),
        _beast(coat, ("-20,-43,23 0,-42,22 17,-44,22", "20,-47,17 28,-63,11 32,-75,11", "33,-76,13 41,-73,9 47,-71,5"), 18, 43, 4, gait, (marks or spots) + line("M-12-31H16M31-48 36-66", 6, tint(coat, 0.75))),
        limbs(coat, "29,-79,3 23,-83,7 16,-85,1"), eye(37, -77), dot(49, -71, 1.6),
    )


def ox(coat: str = "#6f7482", gait: Gait = "walk", is_shaggy: bool = False) -> str:
    """A water buffalo or a yak, whose back is 58 high."""
    skirt = "".join(f"l-3 {-7 - n % 3}l-4 {7 + n % 3}" for n in range(12))
    return group(
        limbs(coat, "-44,-48,4 -52,-34,3 -51,-20,6"), _beast(coat, ("-27,-38,38 0,-37,42 24,-40,40", "30,-42,32 48,-44,23"), 27, 34, 8.5, gait),
        (shape(f"M-44-44Q-20-60 6-58 24-72 38-50L40-14{skirt}z", coat) + line("M-30-40v14M-18-44v18M-4-40v16M10-46v20M24-44v18", 0.7)) * is_shaggy,
        at(56, -46, both(limbs(coat, "8,-3,4 16,0,7 22,2,2"), limbs(STONE, "5,-9,7 18,-12,7 25,-21,5 19,-32,1")), limbs(coat, "0,-2,22 1,12,16"), ball(1, 15, 8.5, tint(coat, 0.5), 6), both(eye(5.5, 1, 1.9), dot(3, 15, 1)), turn=-10),
    )


def camel(load: str) -> str:
    coat = "#cf9c58"
    return group(
        limbs(BROWN, "-38,-60,3 -44,-42,5"), limbs(BROWN, "40,-50,16 48,-62,16"),
        _beast(coat, ("-24,-56,28 20,-56,30", "-19,-62,22 -18,-80,11", "15,-62,22 15,-81,11", "24,-56,22 42,-56,15 50,-72,12 51,-86,12", "52,-88,14 66,-85,9", "48,-93,4 45,-98,2"), 22, 54, 5.4, "walk", feet=BROWN),
        eye(56, -90), line("M63-83h7M61-90v9", 1, RED), at(-2, 0, saddle(-71, load, 1.25)), limbs(STRAW, "-13,-62,15 9,-62,15"),
        line("M-7-70v16M4-70v16", 1.2, BROWN), ball(50, -47, 3.4, GOLD),
    )


def elephant() -> str:
    """Its back is 88 high."""
    coat = "#d8d4dc"
    return group(
        limbs(coat, "-54,-66,4 -62,-40,3"),
        _beast(coat, ("-26,-56,60 18,-57,62", "50,-70,44", "62,-66,22 76,-50,14 90,-52,10 94,-70,8 90,-82,7"), 27, 48, 16, "stand", feet=STONE),
        limbs(WHITE, "60,-52,6 68,-41,5 80,-38,1"), saddle(-88, RED, 2.1), shape("M44-86Q20-96 20-68 24-42 42-54 48-68 44-86z", tint(coat, -0.06)),
        flat("M40-80Q26-86 26-68 28-52 39-59z", PINK, 0.5), eye(58, -73, 2.2), shape("M46-92Q62-94 70-78L58-81z", GOLD),
    )


def giraffe() -> str:
    spots = strewn("-22,-58 -12,-66 -10,-54 0,-62 2,-51 11,-69 13,-57 21,-63 21,-77 26,-89 28,-101 33,-112 -20,-45 17,-45", shape("M-4-2 0-4 4-2 3 3-3 3z", "#b4602a", 0))
    return group(
        limbs(BROWN, "-27,-60,2 -33,-36,4"), rod("M34-128l-2-10M39-129v-10", 1.8, BROWN), limbs(BROWN, "30,-122,5 10,-76,6"),
        _beast(GOLD, ("-16,-56,23 12,-62,28", "16,-68,19 27,-98,11 35,-123,9", "37,-125,12 52,-119,7", "32,-127,4 24,-131,2"), 15, 56, 4.6, "walk", spots),
        eye(41, -126), line("M22-96l10 4", 3, RED),
    )


def cat_face(coat: str, marks: str = "", ears: float = 17) -> str:
    return group(
        both(shape(f"M3-10Q10 {-ears - 3} 13 {-ears}L13-4z", coat), flat(f"M7-10 11.5 {2 - ears}V-7z", PINK)),
        limbs(coat, "-2,0,23 2,0,23", marks=marks + flat(ring(0, 7, 8, 6), WHITE)),
        both(eye(5.5, -1, 1.9), line("M0 4q1 5 5 3M9 4l9-1M9 6l8 3", 0.6)), flat("M-2.2 2.500h4.400L0 5.500z", "#9c3a3a"),
    )


def cat(coat: str, marks: Literal["plain", "stripes", "spots"] = "plain", gait: Gait = "walk", ears: float = 17) -> str:
    """From a kitten to a tiger, by size and coat."""
    pattern, brow = "", ""
    if marks == "stripes":
        pattern = (
            strewn("-32,-42 -23,-44 -14,-42 -5,-43 4,-43 13,-44", flat("M-2 0h5Q5 10 0 20 2 9-2 0z", INK))
            + line("M-30-16h7M-31-10h6M20-18h8M23-11h7M-48-38l3-7M-56-47l8-1M-55-57l8 2", 2)
        )
        brow = line("M-4-9h8M-3-6.500h6M-4-4h8M0-9v5M-14-2l4 1M14-2l-4 1M-13 3h3M13 3h-3", 1.2)
    if marks == "spots":
        pattern = strewn("-28,-34 -20,-27 -16,-37 -8,-29 -3,-37 4,-28 10,-36 18,-28 -26,-18 22,-17 -44,-38 -52,-48 -50,-60", line("M-2 1a2.3 2.3 0 1 1 3 1", 1.4, DARK))
        brow = strewn("-5,-7 0,-8 5,-7 -10,0 10,0", dot(0, 0, 1, DARK))
    body = ("-22,-30,23 0,-29,22 20,-31,25 30,-38,18", "-30,-34,7 -46,-39,7 -53,-52,7 -46,-64,6")
    return _beast(coat, body, 21, 29, 7, gait, line("M-12-17H16", 6, WHITE) + pattern, WHITE) + at(36, -42, cat_face(coat, brow, ears), size=1.15)


def fox(coat: str = "#e2702c", gait: Gait = "walk") -> str:
    """In another coat it is a dog."""
    return group(
        limbs(coat, "-22,-28,5 -38,-32,16 -52,-42,13 -58,-53,1", marks=dot(-58, -51, 11, WHITE)), shape("M27-45 32-61 37-45z", DARK),
        _beast(coat, ("-16,-25,17 14,-26,19", "17,-28,16 27,-39,15", "29,-40,17 38,-37,9 46,-35,3"), 15, 25, 4, gait, line("M24-22 31-32 46-32", 7, WHITE)),
        shape("M20-44 22-61 31-47z", coat), eye(34, -41, 1.5), dot(47, -36, 1.8),
    )


def goat(coat: str = WHITE) -> str:
    return group(
        _beast(coat, ("-15,-30,23 13,-31,24", "16,-34,16 24,-48,12", "26,-51,13 37,-45,7", "-25,-37,5 -30,-44,2", "34,-41,4 33,-32,1"), 14, 29, 4.4, "stand"),
        limbs(WOOD, "26,-57,6 19,-69,6 8,-68,4 4,-59,1"), limbs(coat, "22,-52,3 15,-50,5 11,-48,1"), eye(30, -51, 1.4),
    )
