"""The scroll's manner: a fine ink outline, filled with pigment that pools towards the foot.

Drawings stand on the origin and face right, so what is above the ground has a negative y.
"""

import math
import re
import zlib
from collections.abc import Iterable
from itertools import pairwise

import numpy as np
from numpy.random import Generator

INK, DARK, WHITE, SKIN = "#2b2a2c", "#3b3842", "#fffaf0", "#f8d6b0"
RED, ORANGE, GOLD, STRAW = "#d2402a", "#ee8a30", "#f0bb3c", "#dfbb6c"
LEAF, JADE, TEAL, BLUE = "#6aa84f", "#2f9474", "#48b0b4", "#3668b0"
PINK, VIOLET, WOOD, BROWN = "#f08fa8", "#8558a8", "#b07a44", "#74492c"
GREY, STONE, ICE = "#8b8f9a", "#cfc9b8", "#b4e2f4"
ROUND = 'stroke-linecap="round" stroke-linejoin="round"'

# The x, y and width of a point along a limb.
Joint = tuple[float, float, float]


def chance(seed: int) -> Generator:
    return np.random.default_rng(seed)


def tint(colour: str, amount: float) -> str:
    """Towards warm white for an amount up to 1, and towards ink down to -1."""
    goal = (255, 250, 235) if amount > 0 else (40, 28, 52)
    pairs = zip(bytes.fromhex(colour[1:]), goal, strict=True)
    return "#" + bytes(round(a + (b - a) * abs(amount)) for a, b in pairs).hex()


def with_pigments(svg: str) -> str:
    """Defines the gradients that the drawing refers to."""
    pigments = "".join(
        f'<linearGradient id="pigment-{it}" x2=".3" y2="1"><stop stop-color="{tint("#" + it, 0.2)}"/>'
        f'<stop offset=".5" stop-color="#{it}"/><stop offset="1" stop-color="{tint("#" + it, -0.17)}"/></linearGradient>'
        for it in sorted(set(re.findall(r"#pigment-(\w{6})", svg)))
    )
    hazes = "".join(
        f'<radialGradient id="haze-{it}"><stop offset=".3" stop-color="#{it}" stop-opacity=".55"/>'
        f'<stop offset="1" stop-color="#{it}" stop-opacity="0"/></radialGradient>'
        for it in sorted(set(re.findall(r"#haze-(\w{6})", svg)))
    )
    return pigments + hazes + svg


def at(
    x: float, y: float, *parts: str, size: float = 1, turn: float = 0, way: int = 1
) -> str:
    """A `way` of -1 makes the parts face left."""
    moved = f"translate({x:.1f} {y:.1f}) scale({way * size:.3f} {size:.3f}) rotate({turn:.0f})"
    return f'<g transform="{moved}">{"".join(parts)}</g>'


def group(*parts: str) -> str:
    return "".join(parts)


def both(*parts: str) -> str:
    """With their mirror image."""
    return group(*parts) + at(0, 0, *parts, way=-1)


def shape(path: str, colour: str, outline: float = 1.1) -> str:
    return f'<path d="{path}" fill="url(#pigment-{colour[1:]})" stroke="{INK}" stroke-width="{outline}" {ROUND}/>'


def flat(path: str, colour: str, opacity: float = 1) -> str:
    return f'<path d="{path}" fill="{colour}" fill-opacity="{opacity}"/>'


def line(path: str, width: float = 1, colour: str = INK) -> str:
    return f'<path d="{path}" fill="none" stroke="{colour}" stroke-width="{width}" {ROUND}/>'


def rod(path: str, width: float = 2.5, colour: str = WOOD) -> str:
    return line(path, width + 1.8) + line(path, width, colour)


def ring(x: float, y: float, across: float, down: float = 0) -> str:
    """Path data for an ellipse, or without `down` for a circle."""
    arc = f"a{across:.1f} {down or across:.1f} 0 1 0"
    return f"M{x - across:.1f} {y:.1f}{arc} {2 * round(across, 1)} 0{arc} {-2 * round(across, 1)} 0z"


def ball(x: float, y: float, radius: float, colour: str, down: float = 0) -> str:
    return shape(ring(x, y, radius, down), colour, min(1.1, radius / 4))


def dot(x: float, y: float, radius: float = 1.2, colour: str = INK) -> str:
    return flat(ring(x, y, radius), colour)


def box(left: float, top: float, right: float, foot: float, colour: str) -> str:
    return shape(f"M{left} {top}H{right}V{foot}H{left}z", colour)


def haze(x: float, y: float, across: float, down: float, colour: str) -> str:
    return f'<path d="{ring(x, y, across, down)}" fill="url(#haze-{colour[1:]})"/>'


def inside(path: str, *parts: str) -> str:
    name = f"inside-{zlib.crc32(path.encode())}"
    return f'<clipPath id="{name}"><path d="{path}"/></clipPath><g clip-path="url(#{name})">{group(*parts)}</g>'


def around(x: float, y: float, turns: Iterable[float], *parts: str) -> str:
    return group(*(at(x, y, *parts, turn=turn) for turn in turns))


def strewn(points: str, *parts: str, size: float = 1) -> str:
    """The parts at each of the points, which are written `x,y x,y`."""
    pairs = (word.split(",") for word in points.split())
    return group(*(at(float(x), float(y), *parts, size=size) for x, y in pairs))


def spine(stroke: str) -> list[Joint]:
    """Points along a smooth curve through `x,y,width x,y,width`."""
    given = [[float(it) for it in word.split(",")] for word in stroke.split()]
    knots = np.array([given[0], *given, given[-1]])
    t = np.linspace(0, 1, 6, endpoint=False)[:, None]
    spans = [
        b + t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a))) / 2
        for a, b, c, d in zip(knots, knots[1:], knots[2:], knots[3:], strict=False)
    ]  # fmt: skip
    return [(x, y, width) for x, y, width in np.concatenate([*spans, knots[-1:]])]


def swept(*strokes: str) -> str:
    """Path data for what a swelling round brush covers along each spine."""
    path = ""
    for stroke in strokes:
        joints = spine(stroke)
        path += group(*(ring(x, y, max(0.2, width / 2)) for x, y, width in joints))
        for (ax, ay, aw), (bx, by, bw) in pairwise(joints):
            heading = math.atan2(by - ay, bx - ax)
            dx, dy = -math.sin(heading) / 2, math.cos(heading) / 2
            corners = ((ax, ay, aw), (bx, by, bw), (bx, by, -bw), (ax, ay, -aw))
            points = (f"{x + dx * w:.1f},{y + dy * w:.1f}" for x, y, w in corners)
            path += f"M{' '.join(points)}z"
    return path


def limbs(colour: str, *strokes: str, marks: str = "") -> str:
    """Spines that merge under one outline, with marks that stop at its edge."""
    path = swept(*strokes)
    return line(path, 2.1) + shape(path, colour, 0) + (marks and inside(path, marks))


def puffs(colour: str, balls: str) -> str:
    """Balls, written `x,y,diameter`, that merge under one outline."""
    return limbs(colour, *balls.split())
