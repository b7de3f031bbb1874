"""The fine-line manner: a thin outline round a wash that pales from base to tip.

Angles are in degrees, clockwise from straight up.
"""

import math
import re
import zlib
from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from ..pen import flat, line, moved

Point = tuple[float, float]


class Tint(NamedTuple):
    base: str
    middle: str
    tip: str
    edge: str

    def wash(self, kind: str = "fan") -> str:
        """A fill that names its own gradient, which `gradients` then defines."""
        return f"url(#{kind}-{self.base[1:]}-{self.middle[1:]}-{self.tip[1:]})"


class Form(NamedTuple):
    """A petal, leaf or feather: its width for a length of 1, and the cut of its outline."""

    width: float
    widest_at: float = 0.6
    pointedness: float = 0.5
    ruffle: float = 0


GRADIENTS = {
    "fan": ("radialGradient", 'cx=".5" cy="1" r="1.02"', (0.2, 0.6, 0.96)),
    "disc": ("radialGradient", 'r=".55"', (0.05, 0.55, 1)),
    "glow": ("radialGradient", "", (0, 0.55, 1)),
    "ball": ("radialGradient", 'cx=".35" cy=".3" r=".8"', (0.05, 0.5, 1)),
    "down": ("linearGradient", 'x2="0" y2="1"', (0, 0.5, 1)),
}


def gradients(drawing: str) -> str:
    """The definitions of every wash in a drawing."""
    found = set(re.findall(r"url\(#(\w+)-(\w+)-(\w+)-(\w+)\)", drawing))
    definitions = ""
    for kind, *colours in sorted(found):
        element, geometry, offsets = GRADIENTS[kind]
        stops = "".join(
            f'<stop offset="{offset}" stop-color="#{colour}"/>'
            for offset, colour in zip(offsets, colours)
        )
        name = "-".join((kind, *colours))
        definitions += f'<{element} id="{name}" {geometry}>{stops}</{element}>'
    return definitions


def towards(start: Point, angle: float, reach: float) -> Point:
    turn = math.radians(angle)
    return start[0] + reach * math.sin(turn), start[1] - reach * math.cos(turn)


def heading(start: Point, end: Point) -> float:
    return math.degrees(math.atan2(end[0] - start[0], start[1] - end[1]))


def smooth(points: Sequence[Point]) -> str:
    """Path data for a closed curve that rounds each corner of a polygon."""
    following = (*points[1:], points[0])
    (ax, ay), (bx, by) = points[-1], points[0]
    curves = "".join(
        f"Q{x:.1f} {y:.1f} {(x + u) / 2:.1f} {(y + v) / 2:.1f}"
        for (x, y), (u, v) in zip(points, following)
    )
    return f"M{(ax + bx) / 2:.1f} {(ay + by) / 2:.1f}{curves}z"


def painted(path: str, tint: Tint, kind: str = "fan", edge: float = 1.2) -> str:
    return (
        f'<path d="{path}" fill="{tint.wash(kind)}" stroke="{tint.edge}"'
        f' stroke-width="{edge}"/>'
    )


def put(at: Point, angle: float, drawing: str, scale: float = 1, way: int = 1) -> str:
    """Moves a drawing's origin to a place. A `way` of -1 mirrors it."""
    place = f"translate({at[0]:.1f} {at[1]:.1f}) rotate({angle:.1f})"
    return moved(f"{place} scale({scale * way} {scale})", drawing)


def faint(opacity: float, drawing: str) -> str:
    return f'<g opacity="{opacity}">{drawing}</g>'


def blurred(radius: float, drawing: str) -> str:
    name = f"blur{zlib.crc32(drawing.encode())}"
    return (
        f'<filter id="{name}" x="-.3" y="-.3" width="1.6" height="1.6"'
        f' color-interpolation-filters="sRGB"><feGaussianBlur stdDeviation="{radius}"/>'
        f'</filter><g filter="url(#{name})">{drawing}</g>'
    )


def half_width(form: Form, along: float) -> float:
    skewed = math.pow(along, math.log(0.5) / math.log(form.widest_at))
    return form.width / 2 * math.pow(abs(math.sin(math.pi * skewed)), form.pointedness)


def blade(chance: Random, length: float, form: Form, bend: float = 0) -> str:
    """Path data for a form that stands on the origin, with its tip bent to one side."""
    steps = 30 if form.ruffle else 20
    points = []
    for step in range(steps):
        along = (1 - math.cos(math.tau * step / steps)) / 2
        side = 1 if step < steps / 2 else -1
        size = length * (1 + form.ruffle * along * chance.uniform(-1, 1))
        point = (
            (side * half_width(form, along) + bend * along**2) * size,
            -along * size,
        )
        is_sharp_tip = step == steps / 2 and form.pointedness > 0.6
        points += [point, point] if is_sharp_tip else [point]
    return smooth(points)


def petal(chance: Random, length: float, form: Form, tint: Tint, veins: int = 0) -> str:
    bend = chance.uniform(-0.08, 0.08)
    drawing = painted(blade(chance, length, form, bend), tint)
    for vein in range(veins):
        x = (2 * (vein + 0.5) / veins - 1) * form.width * length * 0.42
        end = x * (0.5 if form.pointedness > 0.6 else 0.9) + bend * length * 0.6
        drawing += line(
            f"M0 0Q{x * 1.1:.1f} {-length * 0.45:.1f} {end:.1f} {-length * 0.82:.1f}",
            1,
            tint.edge + "48",
        )
    return drawing


def curve(points: Sequence[Point], steps: int = 8) -> list[Point]:
    """Points along a Catmull-Rom curve."""
    padded = [complex(*it) for it in (points[0], *points, points[-1])]
    result = []
    for a, b, c, d in zip(padded, padded[1:], padded[2:], padded[3:]):
        for t in (step / steps for step in range(steps)):
            cubic = 2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)
            z = b + t * (c - a + t * cubic) / 2
            result.append((z.real, z.imag))
    return [*result, points[-1]]


def ribbon(spine: Sequence[Point], widths: Sequence[float]) -> str:
    """Path data for a band that has the given width at each point of its spine."""
    left, right = [], []
    for index, (point, width) in enumerate(zip(spine, widths)):
        angle = heading(spine[max(index - 1, 0)], spine[min(index + 1, len(spine) - 1)])
        left.append(towards(point, angle - 90, width / 2))
        right.append(towards(point, angle + 90, width / 2))
    return smooth(left + right[::-1])


def streamer(points: Sequence[Point], width: float) -> str:
    """Path data for a long leaf or plume, which swells and then comes to a point."""
    spine = curve(points)
    shares = (index / (len(spine) - 1) for index in range(len(spine)))
    return ribbon(
        spine, [width * math.sqrt(1 - t) * (0.55 + 1.3 * t * (1.3 - t)) for t in shares]
    )


def spot(at: Point, radius: float, colour: str) -> str:
    return (
        f'<circle cx="{at[0]:.1f}" cy="{at[1]:.1f}" r="{radius:.1f}" fill="{colour}"/>'
    )


def stalk(points: Sequence[Point], width: float, tint: Tint) -> str:
    path = "M" + " ".join(f"{x:.1f} {y:.1f}" for x, y in curve(points))
    return line(path, width + 2, tint.edge) + line(path, width, tint.middle)


def patch(path: str, colour: str, softness: float = 2) -> str:
    """A marking whose edge fades, as wet colour does."""
    return blurred(softness, flat(path, colour))
