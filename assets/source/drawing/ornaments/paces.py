"""The two ways to play, in boxes of 720 by 480: against the clock, and relaxed."""

from ..figures import LEMON, PAPER, PINK, Limb, body, cheek, gleam
from ..pen import (
    ORANGE,
    RED,
    YELLOW,
    Paint,
    cord,
    flat,
    line,
    moved,
    oval,
    solid,
    sparkle,
)
from .motifs import placed, source, starburst, tile

GINGER = Paint("#ffab4a", "#ec852c")
STRIPE = "#c9621c"


def _tile(name: str, x: float, y: float, turn: float, scale: float = 0.66) -> str:
    return placed(x, y, scale, tile(source(f"pictures/{name}"), 10), turn)


def _cracker(x: float, y: float, turn: float) -> str:
    """Hung from its wick."""
    marks = line("M-24 36H24M-24 104H24", 11, YELLOW.lit) + flat(
        "M0 55 11 70 0 85-11 70z", LEMON.lit
    )
    tube = solid("M-20 20Q0 14 20 20V120Q0 128-20 120z", RED, marks, 6)
    return moved(f"translate({x} {y}) rotate({turn})", line("M0 0V20", 6) + tube)


def _against_the_clock() -> str:
    fuse = (
        "M574 250C560 150 590 56 500 54 410 52 400 132 318 122 250 114 236 84 150 104"
    )
    twist = f'<g stroke-dasharray="5 17">{line(fuse, 11, "#ffd98a")}</g>'
    crackers = "".join(
        _cracker(570 + index, 160 + 54 * index, side * (62 - 11 * index))
        for index in (3, 2, 1, 0)
        for side in (-1, 1)
    )
    sparks = ((50, 46, 18), (220, 36, 15), (42, 168, 13), (226, 164, 11))
    return (
        flat(starburst(360, 240, (222, 184), 16), "#ffb43a44")
        + flat(oval(350, 444, 310, 20), "#3b201822")
        + cord(fuse + "M574 250V330", 14, "#e2512f", 6)
        + twist
        + crackers
        + solid(starburst(132, 104, (74, 38, 58, 38), 6), ORANGE, outline=5)
        + flat(starburst(132, 104, (54, 24, 40, 24), 6), LEMON.lit)
        + flat(oval(132, 104, 17), "#fff")
        + "".join(sparkle(x, y, size, YELLOW.lit, 4) for x, y, size in sparks)
        + _tile("02-panda", 256, 262, 4, 0.6)
        + _tile("00-apple", 140, 360, -11)
        + _tile("00-apple", 362, 362, 9)
        + line("M22 300l18 10M16 346H36M372 224l14-16M398 254l20-8", 7, "#c9541f")
    )


def _cat() -> str:
    back = line(
        "M150 10q16 26 4 52M200 6q18 28 4 60M250 20q14 26-2 54M296 56q0 22-20 38",
        15,
        STRIPE,
    )
    head = "M-4 100C-8 70 0 52 2 8Q34 14 54 38 78 32 100 38 124 16 154 14C152 56 164 76 158 106 150 168 2 166-4 100z"
    face = (
        flat(oval(76, 134, 46, 30), PAPER.lit)
        + flat("M14 28 40 46 14 60zM142 33 116 47 141 64z", PINK.lit)
        + line("M77 40V64M58 44l3 14M96 44l-3 14", 8, STRIPE)
        + cheek(24, 118)
        + cheek(130, 120)
    )
    tail = Limb("M300 122C330 186 230 180 178 172", 36)
    rings = line("M300 150l30 14M274 150l8 44M236 154v44", 13, STRIPE)
    return (
        body(GINGER, "M80 160C50 60 130 4 210 10 330 20 350 160 270 164z", marks=back)
        + line("M268 92C224 78 198 112 212 146", 5.5)
        + body(GINGER, tail, marks=rings + flat(oval(174, 172, 26), PAPER.lit))
        + body(PAPER, oval(24, 164, 32, 17))
        + body(PAPER, oval(112, 168, 32, 17))
        + body(GINGER, head, marks=face)
        + line("M26 96q15 16 32 1M96 98q17 15 32 0", 6)
        + flat("M69 112H85L77 121z", "#f0607a", 3)
        + line("M62 128q9 8 15-5 6 13 15 5", 4)
        + line("M8 116-20 110M8 128-16 134M148 118l28-4M146 130l26 8", 3.5)
    )


def _teacup() -> str:
    china = Paint("#fff", "#cfdcee")
    pattern = line("M-80 30Q0 58 80 30", 6, "#2f6fe0") + "".join(
        flat(oval(x, y, 7), "#2f6fe0")
        for x, y in ((0, 60), (-11, 71), (11, 71), (0, 82))
    )
    steam = (
        "M-30-40C-58-76-6-92-30-130M10-44C-22-92 44-118 8-176M44-38C26-66 64-80 48-108"
    )
    return (
        line(steam, 11, "#8fb8b0")
        + solid(oval(0, 106, 94, 20), Paint("#3f8cf0", "#2766cf"))
        + solid(
            "M-74 0C-74 60-50 88-30 96v10Q0 116 30 106V96C50 88 74 60 74 0z",
            china,
            pattern,
        )
        + flat(oval(0, 0, 76, 21), "#fff", 6.5)
        + flat(oval(0, 3, 61, 13), "#8cc63c")
        + gleam("M-36 2q14-6 32-5", 4)
    )


def _relaxed() -> str:
    cushion = Paint("#2fae8c", "#1b8068")
    return (
        flat(oval(360, 246, 216), "#6fdcae44")
        + flat(oval(360, 444, 330, 20), "#3b201822")
        + _tile("21-lotus", 292, 222, -7, 0.6)
        + _tile("21-lotus", 446, 186, 7, 0.6)
        + solid(
            oval(480, 404, 208, 42),
            cushion,
            line("M280 404Q480 466 680 404", 5, YELLOW.lit),
        )
        + moved("translate(300 222) scale(1.08)", _cat())
        + moved("translate(136 318) scale(1.04)", _teacup())
        + line("M566 176h24l-24 28h26M614 108h34l-34 40h36", 8, "#17604c")
    )


def drawings() -> list[str]:
    return [_against_the_clock(), _relaxed()]
