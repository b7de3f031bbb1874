"""Trees in ink and colour, as SVG. Each stands on its root."""

import math

from numpy.random import Generator

from ...backdrops.figures import place
from ...backdrops.plants import bough
from ...brush import outline
from .ink import INK

# From the shaded leaves to the lit ones.
Leaves = tuple[str, str, str]
SUMMER = ("#2f6652", "#4f8f68", "#8ab97e")
MAPLE = ("#a82e1c", "#d64e26", "#ee8438")
GINKGO = ("#bd7420", "#e2a232", "#f3cb5a")
BLOSSOM = ("#c4436c", "#ea88a2", "#fde3e4")
BARK = "#4a3528"


def _trunk(stroke: str) -> str:
    return (
        f'<path d="{outline(stroke, 1)}" fill="{INK}"/>'
        f'<path d="{outline(stroke, 0.6)}" fill="#8a6240"/>'
    )


def _shadow(half: float) -> str:
    return f'<ellipse cy="1" rx="{half}" ry="{half / 5}" fill="#3a4a3a" opacity=".16"/>'


def broadleaf(
    random: Generator, x: float, y: float, scale: float, leaves: Leaves
) -> str:
    lean = random.normal(0, 8)
    wood = _trunk(f"0,0,10 {-lean / 2},-22,6.5 {lean},-50,5 {lean},-85,2")
    crown = ""
    for dx, dy in ((0, -96), (-22, -80), (23, -82), (-36, -57), (35, -59), (1, -68)):
        cx, cy = dx + lean + random.normal(0, 4), dy + random.normal(0, 4)
        wood += f'<path d="M{lean / 3} -30Q{cx * 0.7} -42 {cx} {cy}" fill="none" stroke="{BARK}" stroke-width="2.2"/>'
        crown += f'<ellipse cx="{cx}" cy="{cy}" rx="19" ry="12" fill="{leaves[0]}" opacity=".75"/>'
        for _ in range(34):
            turn, reach = random.uniform(0, math.tau), math.sqrt(random.uniform())
            up = reach * math.sin(turn)
            colour = leaves[min(2, max(0, round(1.15 + up + random.normal(0, 0.35))))]
            crown += (
                f'<path d="M-4.5 2.5Q-4-3 0-4.5 4-3 4.5 2.5 0 4.5-4.5 2.5z" fill="{colour}" transform="translate('
                f'{cx + 22 * reach * math.cos(turn):.1f} {cy - 14 * up:.1f}) rotate({random.integers(120)})"/>'
            )
    leafy = f'<g stroke="{INK}" stroke-opacity=".4" stroke-width=".6">{crown}</g>'
    return place(x, y, scale, INK, _shadow(30) + wood + leafy)


def pine(
    random: Generator, x: float, y: float, scale: float, snow: bool = False
) -> str:
    """A crooked trunk with flat pads of needles."""
    lean = random.choice((-1, 1)) * random.uniform(7, 17)
    wood = _trunk(f"0,0,11 {lean},-32,8 {lean * 0.1},-66,6.5 {lean},-96,4.5 {lean * 0.7},-122,2")  # fmt: skip
    pads = ""
    for dx, dy in (
        (0, -124),
        (-20, -106),
        (24, -98),
        (-36, -80),
        (40, -70),
        (-24, -56),
    ):
        cx, cy = dx + lean * 0.6 + random.normal(0, 3), dy + random.normal(0, 2)
        wood += f'<path d="M{lean * 0.5} {cy + 2}Q{cx / 2} {cy + 12} {cx} {cy + 2}" fill="none" stroke="{BARK}" stroke-width="2.6"/>'
        for shift in (-13, 13, 0):
            left, top = cx + shift, cy + abs(shift) / 4 + random.normal(0, 1)
            rays = "".join(
                f"M0 2l{15 * math.cos(step * 0.26):.1f} {-12 * math.sin(step * 0.26):.1f}"
                for step in range(13)
            )
            cap = '<path d="M-14-2Q-10-13 0-12T14-2Q8-5 4-3T-5-4-14-2z" fill="#fff" stroke="#7d90a3" stroke-width=".7"/>'
            pads += (
                f'<g transform="translate({left:.1f} {top:.1f})"><path d="M-14 3a14 11 0 0 1 28 0q-14 3-28 0z" fill="#3d7c66" opacity=".9"/>'
                f'<path d="{rays}" stroke="#17382f" stroke-width=".9"/>{cap if snow else ""}</g>'
            )
    return place(x, y, scale, INK, _shadow(26) + wood + pads)


def willow(random: Generator, x: float, y: float, scale: float, colour: str) -> str:
    wood = _trunk("0,0,13 -5,-28,9 4,-58,7 -2,-92,2.5") + _trunk("1,-48,6 18,-70,4 26,-88,2")  # fmt: skip
    strands = ""
    for _ in range(46):
        reach, top = random.uniform(-52, 52), random.uniform(-104, -76)
        strands += f"M{reach / 4:.1f} {top:.1f}c{reach * 0.6:.1f} -24 {reach * 0.75:.1f} 6 {reach * 0.8 + 3:.1f} {random.uniform(45, 74):.1f}"
    return place(
        x, y, scale, INK,
        f'{_shadow(34)}{wood}<g fill="none" stroke-linecap="round"><path d="{strands}" stroke="{INK}" stroke-width=".7" opacity=".55"/>'
        f'<path d="{strands}" stroke="{colour}" stroke-width="2.6" stroke-dasharray="4 5" opacity=".85"/></g>',
    )  # fmt: skip


def _blossoms(random: Generator, x: float, y: float) -> str:
    flowers = f'<circle cx="{x}" cy="{y}" r="27" fill="{BLOSSOM[1]}" opacity=".13"/>'
    for _ in range(4):
        petals = "".join(
            f'<circle cy="4.6" r="3.7" transform="rotate({turn})"/>'
            for turn in range(0, 360, 72)
        )
        flowers += (
            f'<g fill="{BLOSSOM[random.integers(3)]}" stroke="#a3345a" stroke-width=".6" transform="translate({random.normal(x, 14)} {random.normal(y, 12)})'
            f' rotate({random.integers(72)}) scale({random.uniform(0.7, 1.15)})">{petals}<circle r="2.2" fill="#f3cb5a"/></g>'
        )
    return flowers


def plum(random: Generator, x: float, y: float, scale: float) -> str:
    limbs = "".join(
        bough(random, (0, -62), heading, length, "#3a2a28", _blossoms)
        for heading, length in ((-148, 165), (-98, 205), (-42, 200))
    )
    trunk = _trunk("-6,0,24 6,-24,17! -5,-46,15 0,-66,13")
    return place(x, y, scale * 0.55, INK, _shadow(60) + trunk + limbs)


def bamboos(random: Generator, x: float, y: float, height: float, count: int) -> str:
    """A clump, with its palest canes at the back."""
    body = ""
    for cane in range(count):
        colour = ("#78ac78", "#589864", "#3f8054", "#22553c")[4 * cane // count]
        aside, tall = random.uniform(-3.6, 3.6) * count, height * random.uniform(0.7, 1)
        lean, girth = aside * 0.7 + random.normal(6, 10), 1.6 + height / 70
        stem = f"M0 0Q0 {-tall * 0.6} {lean} {-tall}"
        leaves = ""
        for _ in range(int(tall / 19)):
            up = random.uniform(0.45, 1.02)
            side = random.choice((-1, 1))
            left, top = lean * up**2 + side * random.uniform(2, 16), -tall * up
            for spread in (-8, 28, 64):
                turn = 90 - side * (90 - spread + random.uniform(-14, 14))
                leaves += (
                    f'<path transform="translate({left:.1f} {top:.1f}) rotate({turn:.0f}) scale({random.uniform(0.8, 1.2) * (0.13 + height / 2000):.2f})"'
                    ' d="M0 0C18-12 52-11 100 4 56 7 22 12 0 0z"/>'
                )
        body += (
            f'<g transform="translate({aside} {cane * 1.4})" fill="{colour}">'
            f'<path d="{stem}" fill="none" stroke="{colour}" stroke-width="{girth}" stroke-dasharray="{random.uniform(22, 30)} 1.6"/>{leaves}</g>'
        )
    return place(x, y - count, 1, INK, body)


def tufts(random: Generator, count: int, colour: str) -> str:
    """Grass and pebbles of ink, strewn over the near ground."""
    blades = ""
    for x, y in random.uniform((0, 370), (2400, 720), (count, 2)):
        for blade in range(-2, 3):
            blades += f"M{x + blade * 2.5:.1f} {y:.1f}q{blade / 2} -4 {blade * 2} {-random.uniform(4, y / 60):.1f}"
    return f'<path d="{blades}" fill="none" stroke="{colour}" stroke-width="1.1" stroke-linecap="round" opacity=".55"/>'
