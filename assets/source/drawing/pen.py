"""The manner of the picture tiles, in a box of 256: a brown outline, and colours with one shade."""

import zlib
from typing import NamedTuple

OUTLINE = "#3b2018"
BLUSH = "#ffadc0"
TONGUE = "#f0607a"
THROAT = "#8f1a30"
CREAM = "#fff6e6"


class Paint(NamedTuple):
    lit: str
    shade: str


WHITE = Paint("#ffffff", "#d9d8e6")
BLACK = Paint("#3d3a48", "#2a2632")
RED = Paint("#e8362f", "#b91f2b")
ORANGE = Paint("#ff8c24", "#e2611a")
YELLOW = Paint("#ffc42e", "#e8901a")
GREEN = Paint("#3fae4e", "#24823c")
BLUE = Paint("#2f6fe0", "#1c48ac")
BROWN = Paint("#8f552f", "#6b3a22")


def oval(x: float, y: float, across: float, down: float | None = None) -> str:
    arc = f"a{across} {down or across} 0 1 0"
    return f"M{x - across} {y}{arc} {2 * across} 0{arc} {-2 * across} 0z"


def flat(path: str, colour: str, outline: float = 0) -> str:
    return (
        f'<path d="{path}" fill="{colour}" stroke="{OUTLINE}"'
        f' stroke-width="{outline}"/>'
    )


def line(path: str, width: float = 5.5, colour: str = OUTLINE) -> str:
    return f'<path d="{path}" fill="none" stroke="{colour}" stroke-width="{width}"/>'


def cord(path: str, width: float, colour: str, outline: float = 5) -> str:
    return line(path, width + 2 * outline) + line(path, width, colour)


def moved(transform: str, drawing: str) -> str:
    return f'<g transform="{transform}">{drawing}</g>'


def mirrored(drawing: str) -> str:
    return moved("matrix(-1 0 0 1 256 0)", drawing)


def both_sides(drawing: str) -> str:
    return drawing + mirrored(drawing)


def clipped(path: str, drawing: str) -> str:
    name = f"in-{zlib.crc32(path.encode())}"
    return (
        f'<clipPath id="{name}"><path d="{path}"/></clipPath>'
        f'<g clip-path="url(#{name})">{drawing}</g>'
    )


def solid(path: str, paint: Paint, marks: str = "", outline: float = 6.5) -> str:
    """A shape lit from the upper left, with marks that stop at its edge."""
    lit = moved("translate(-6 -8)", flat(path, paint.lit))
    return (
        line(path, 2 * outline)
        + flat(path, paint.shade)
        + clipped(path, lit + marks)
        + line(path, 1.5)
    )


def eye(x: float, y: float, radius: float) -> str:
    glint = oval(x - 0.3 * radius, y - 0.42 * radius, 0.38 * radius)
    return flat(oval(x, y, radius, 1.15 * radius), OUTLINE) + flat(glint, "#fff")


def lidded_eye(x: float, y: float, radius: float, lid: str, glance: float) -> str:
    """Half shut, under a lid of the given colour."""
    ball = oval(x, y, radius)
    cover = f"M{x - 2 * radius} {y - 3}h{4 * radius}v{-2 * radius}h{-4 * radius}z"
    inside = eye(x + glance, y + 2, 0.6 * radius) + flat(cover, lid, 5.5)
    return flat(ball, "#fff") + clipped(ball, inside) + line(ball, 4.5)


def open_mouth(path: str, tongue: str) -> str:
    return flat(path, THROAT) + clipped(path, flat(tongue, TONGUE)) + line(path, 5)


def sparkle(x: float, y: float, size: float, colour: str, outline: float = 0) -> str:
    waist = size / 5
    return flat(
        f"M{x} {y - size}Q{x + waist} {y - waist} {x + size} {y}"
        f"Q{x + waist} {y + waist} {x} {y + size}Q{x - waist} {y + waist} {x - size} {y}"
        f"Q{x - waist} {y - waist} {x} {y - size}z",
        colour,
        outline,
    )


def rounded(drawing: str) -> str:
    """With the round ends and joins that every drawing here expects."""
    return f'<g stroke-linecap="round" stroke-linejoin="round">{drawing}</g>'


def haloed(drawing: str, colour: str, blur: float = 4) -> str:
    """With a margin round its silhouette, a little wider than `blur`."""
    return (
        '<filter id="halo" filterUnits="userSpaceOnUse" x="0" y="0" width="256" height="256">'
        f'<feGaussianBlur stdDeviation="{blur}"/><feComponentTransfer result="spread">'
        '<feFuncA type="linear" slope="12" intercept="-1"/></feComponentTransfer>'
        f'<feFlood flood-color="{colour}"/><feComposite in2="spread" operator="in"/></filter>'
        f'<g filter="url(#halo)">{drawing}</g>{drawing}'
    )
