"""Carved seals in a box of 160: one for each chapter, a daily, and a finished run or pack."""

import random
from typing import NamedTuple

from ..figures import box
from ..hanzi import write
from ..pen import clipped, flat, line, oval
from .motifs import roughened, starburst

PASTE = "#c9301c"
PAPER = "#fbf2dc"


class Stone(NamedTuple):
    """A seal's outline, and the box that its character fills."""

    outline: str
    room: tuple[float, float, float, float]


SQUARE = Stone(box(10, 10, 140, 140, 12), (28, 28, 104, 104))
ROUND = Stone(oval(80, 80, 75), (32, 31, 96, 96))
OVAL = Stone(oval(80, 80, 65, 76), (37, 31, 86, 98))
TABLET = Stone(box(19, 5, 122, 150, 24), (35, 27, 90, 106))
GOURD = Stone(
    "M80 4C116 4 126 34 110 54 160 72 156 156 80 156 4 156 0 72 50 54 34 34 44 4 80 4z",
    (41, 56, 78, 80),
)
BLOSSOM = Stone(
    "M49 26C58-3 102-3 111 26 142 14 170 52 143 86 168 116 132 160 98 146"
    "Q80 163 62 146C28 160-8 116 17 86-10 52 18 14 49 26z",
    (32, 35, 96, 96),
)
HEXAGON = Stone("M80 3 149 40V120L80 157 11 120V40z", (35, 35, 90, 90))
OCTAGON = Stone("M44 7H116L153 44V116L116 153H44L7 116V44z", (31, 30, 98, 98))
PEBBLE = Stone(
    "M40 12C70 2 128 4 142 28 156 60 154 118 138 140 112 158 42 158 22 140 2 110 4 28 40 12z",
    (30, 29, 100, 100),
)
ARCH = Stone("M13 152V62C13-13 147-13 147 62V152z", (36, 38, 88, 96))
SUN = Stone(starburst(80, 80, (77, 75, 69, 75), 16), (35, 34, 90, 92))

# The game finds a seal by its place in this list.
SEALS = (
    ("灯", ROUND),
    ("竹", TABLET),
    ("梅", BLOSSOM),
    ("江", OVAL),
    ("秋", SQUARE),
    ("雪", HEXAGON),
    ("冰", OCTAGON),
    ("帆", PEBBLE),
    ("门", ARCH),
    ("云", GOURD),
    ("日", SUN),
    ("通", SQUARE),
)


def _seal(character: str, stone: Stone, seed: int) -> str:
    chance = random.Random(seed)

    def dashes(mark: tuple[int, int], gap: tuple[int, int]) -> str:
        lengths = (f"{chance.uniform(*mark)} {chance.uniform(*gap)}" for _ in range(9))
        return f'stroke-dasharray="{" ".join(lengths)}"'

    # A broad pale stroke under a narrower red one leaves a line at an even distance from the edge.
    border = oval(80, 80, 72) if stone == SUN else stone.outline
    groove = line(border, 20, PAPER) + line(border, 15, PASTE)
    breaks = f"<g {dashes((2, 7), (30, 130))} stroke-linecap='butt'>{line(border, 22, PASTE)}</g>"
    pits = "".join(
        oval(chance.randint(8, 152), chance.randint(8, 152), chance.choice((0.6, 1)))
        for _ in range(22)
    )
    worn = (
        f'<mask id="worn">{flat(stone.outline, "#fff")}<g {dashes((0, 5), (18, 90))}>'
        f"{line(stone.outline, 5, '#000')}</g>{flat(pits, '#000')}</mask>"
    )
    face = flat(stone.outline, PASTE) + clipped(stone.outline, groove + breaks)
    carved = roughened(write(character, PAPER, stone.room, 1.3), seed + 50, 0.2, 1.6)
    return worn + roughened(f'<g mask="url(#worn)">{face}</g>', seed, 0.11, 4) + carved


def drawings() -> list[str]:
    return [_seal(*seal, seed) for seed, seal in enumerate(SEALS)]
