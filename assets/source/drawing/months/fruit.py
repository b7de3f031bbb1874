"""Fruit, which hangs from the origin."""

from random import Random

from ..pen import clipped, flat, line, oval
from . import tints
from .leaves import ORIGIN
from .strokes import Tint, painted, put


def pomegranate(chance: Random, radius: float, is_split: bool) -> str:
    rind = Tint("#f8d878", "#e8702e", "#a81c1c", "#7c1c14")
    crown = painted("M-9 94-19 118-7 111 0 123 7 111 19 118 9 94z", tints.SCARLET)
    fruit = painted(
        "M0 2C34-8 56 18 54 50 52 82 26 98 0 101-26 98-52 82-54 50-56 18-34-8 0 2z",
        rind,
        "ball",
    )
    if is_split:
        gap = "M-14 62Q-12 46 2 42 6 26 24 26 38 18 49 28C62 60 44 88 20 96Q4 94 0 82-14 78-14 62z"
        ruby = Tint("#ffb0b0", "#d81e3c", "#8e0f24", "#6e0c1c")
        seeds = "".join(
            painted(
                oval(x + y % 20 / 2 + chance.randint(-1, 1), y, 5.4, 6),
                ruby,
                "ball",
                0.7,
            )
            for y in range(20, 101, 10)
            for x in range(-22, 60, 11)
        )
        fruit += (
            flat(gap, "#7c1420")
            + clipped(gap, seeds)
            + line(gap + "M14 62 2 42M14 62 52 56M14 62 8 90", 2.6, "#fbe8b4")
        )
    return put(ORIGIN, 0, crown + fruit, radius / 54)


def berries(chance: Random, length: float) -> str:
    """A hanging bunch of nandina."""
    red = Tint("#ff9a80", "#dc2a22", "#961414", "#7c1414")
    drawing = ""
    for index in range(34):
        down = 1 - index / 34
        x = chance.uniform(-1, 1) * length * 0.32 * (1.1 - down)
        drawing += painted(oval(round(x), round(down * length), 8), red, "ball", 0.8)
    return drawing
