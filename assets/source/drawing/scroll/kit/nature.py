"""Rocks, flowers, ripples and other small things of the countryside."""

from .ink import (
    BROWN,
    GOLD,
    INK,
    JADE,
    LEAF,
    ORANGE,
    PINK,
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
    haze,
    limbs,
    line,
    ring,
    shape,
    strewn,
    swept,
)


# fmt: off
def shade(half: float, x: float = 0, y: float = 0) -> str:
    """Sets a subject on the ground."""
    return f'<g opacity=".5">{haze(x, y, half * 1.2, 9 + half / 12, "#3a4048")}</g>'


def ripples(x: float, y: float, half: float) -> str:
    return at(x, y, both(line(f"M{half * 0.8} -2q{half * 0.5} 4 {-half * 0.4} 6M{half * 1.15} 1q4 5 {-half * 0.4} 7", 1.1, "#f2faf4")))


def splash(x: float, y: float, size: float = 1) -> str:
    curl = shape("M0 2Q4-20 18-21 27-19 24-11 20-16 16-12 14-6 26 2z", "#e4f4f4", 0.8)
    return at(x, y, ripples(0, 1, 36), both(at(10, 0, curl, size=0.8), curl, ball(14, -29, 2, WHITE), ball(30, -24, 1.6, WHITE)), size=size)


def rock(x: float, y: float, size: float = 1, colour: str = "#8fa39c") -> str:
    """Its top is flat enough to stand on, at 30 times its size."""
    return at(
        x, y, shape("M-40 0-37-13-29-18-24-29Q0-33 22-29L30-19 38-14 42 0Q0 5-40 0z", colour, 1.2 / size**0.5),
        flat("M22-29 30-19 38-14 42 0 14 2 20-12z", INK, 0.16),
        line("M-29-18l9 3-3 12M22-29l-5 9 3 8-6 12M-8-24l4 8-3 8", 0.7 / size**0.5),
        strewn("-26,-25 -31,-17 27,-21 33,-16", dot(0, 0, 1.6, "#2f5a44")), size=size,
    )


def bloom(colour: str, petals: int = 5) -> str:
    width = 17 / petals + 0.4
    return (
        around(0, 0, (n * 360 / petals for n in range(petals)), shape(ring(0, -4.6, width, 4), colour, 0.45))
        + dot(0, 0, 2.1, ORANGE if colour == GOLD else GOLD)
    )


def flowers(x: float, y: float, colour: str, size: float = 1, petals: int = 5) -> str:
    leaves = around(0, 0, (-72, -42, -12, 18, 46, 74), shape("M0 0Q-8-14 0-27 8-14 0 0z", "#4f8f58", 0.6))
    return at(x, y, leaves, strewn("-15,-19 14,-22 -2,-30 2,-13", bloom(colour, petals)), size=size)


def reeds(x: float, y: float, size: float = 1, colour: str = "#4f8050") -> str:
    stalks = group(
        *(at(n * 3, 0, line(f"M0 0Q0-25 5 {-44 - n % 2 * 9}M1-18q6-10 14-9", 1.2, colour), limbs(STRAW, f"5,{-44 - n % 2 * 9},3.5 10,{-55 - n % 2 * 9},1"), turn=n * 9) for n in range(-2, 3)),
    )
    return at(x, y, stalks, size=size)


def lotus(x: float, y: float, size: float = 1, colour: str = PINK) -> str:
    petal = shape("M0 0Q-9-10 0-20 9-10 0 0z", colour, 0.7)
    return at(x, y, around(0, 0, (-72, 72, -38, 38, 0), petal), size=size)


def lily_pad(x: float, y: float, size: float = 1) -> str:
    return at(x, y, shape("M0 0 12 5Q-4 10-16 3-22-4-4-7 20-8 18 2z", "#4f9c5c", 0.8), line("M0 0-12 2M0 0-7-5M0 0 9-4M0 0-2 6", 0.5), size=size)


def lotuses(x: float, y: float, size: float = 1) -> str:
    return at(
        x, y, line("M0 0V-24M16 2 20-12", 1.5, JADE), lily_pad(-16, 0), lily_pad(14, 5, 1.1), lotus(0, -22, 0.9), lotus(20, -10, 0.6), size=size,
    )


def fruit_tree(leaves: str, fruit: str) -> str:
    """About 130 tall, with `fruit` hanging in it."""
    wood = limbs(BROWN, "0,0,14 -4,-30,10 4,-60,8 -4,-100,4", "2,-52,7 26,-74,5 50,-84,2", "0,-60,6 -24,-76,4 -44,-82,2")
    crown = strewn("-4,-116 -30,-102 24,-108 -46,-84 50,-90 0,-92 26,-82", around(0, 0, range(10, 360, 50), shape("M0 0Q-7-9 0-19 7-9 0 0z", leaves, 0.5)))
    return wood + crown + strewn("-40,-72 -22,-88 -12,-108 12,-98 36,-96 54,-76 22,-70 10,-122 -44,-98", fruit)


def steam(x: float, y: float, size: float = 1) -> str:
    return at(x, y, flat(swept("0,0,2 -4,-9,6 3,-19,7 -2,-30,1", "9,-2,1 12,-11,5 8,-22,1"), "#ffffff", 0.85), size=size)


def fire(x: float, y: float, size: float = 1) -> str:
    return at(
        x, y, haze(0, -8, 26, 22, GOLD), shape("M-9 0Q-14-9-7-16L-4-10Q-4-20 2-25 3-15 7-12L10-16Q14-6 8 0z", ORANGE, 0.6),
        flat("M-4 0Q-6-7 0-13 6-6 4 0z", "#ffe680"), size=size,
    )


def burst(x: float, y: float, colour: str, size: float = 1) -> str:
    """A firework."""
    return at(
        x, y, haze(0, 0, 34, 34, colour), around(0, 0, range(0, 360, 24), line("M0-7V-20", 1.5, colour), dot(0, -25, 1.6, WHITE)),
        around(0, 0, range(12, 360, 24), line("M0-5V-13", 1, WHITE)), size=size,
    )


def billow(x: float, y: float, size: float = 1) -> str:
    """A cloud to stand on."""
    curls = strewn("-30,7 0,9 28,8", line("M-9 2a9 7 0 1 1 14 3 4 4 0 1 1-4-7", 0.8, "#8c7ca8"))
    return at(x, y, limbs(WHITE, "-30,8,22", "-8,5,22", "12,6,24", "32,9,18", "0,16,16", "30,14,10 -36,15,12 -58,12,6 -74,16,1"), curls, size=size)


def cane(x: float, y: float, height: int, turn: float = 0) -> str:
    """One stout bamboo."""
    joints = group(*(shape(f"M-3 {-n}h6q-1-11 0-22h-6q1 11 0 22z", LEAF, 0.8) for n in range(0, height, 22)))
    spray = around(0, 0, (-20, 20, 58), shape("M0 0Q12-7 30 0 14 5 0 0z", JADE, 0.6))
    return at(x, y, joints, at(2, -height - 6, spray, turn=-25), at(-2, 14 - height, spray, way=-1), at(2, 38 - height, spray, size=0.85), turn=turn)


def snowdrift(x: float, y: float, size: float = 1) -> str:
    return at(
        x, y, shape("M-44 0Q-34-14-18-12-6-26 12-16 32-18 44 0z", "#f6fafe", 0), line("M-44 0Q-34-14-18-12-6-26 12-16 32-18 44 0", 1, "#70849c"),
        size=size,
    )


def toadstools(x: float, y: float, size: float = 1) -> str:
    one = limbs(WHITE, "0,-2,6 0,-12,4") + shape("M-11-11Q-9-23 0-23T11-11z", RED) + strewn("-5,-15 1,-19 5,-14", dot(0, 0, 1.5, WHITE))
    return at(x, y, one, at(14, 2, one, size=0.65, turn=14), size=size)


def shrub(leaves: str, buds: str = "") -> str:
    """Small enough to be strewn about, with `buds` as the colour of its flowers or berries."""
    spray = around(0, 0, range(-80, 81, 32), shape("M0 0Q-5-8 0-15 5-8 0 0z", leaves, 0.5))
    return group(at(0, -7, spray), strewn("-9,0 9,0", spray, size=0.9), buds and strewn("-12,-11 0,-18 11,-10 -1,-7", ball(0, 0, 2.8, buds)))
