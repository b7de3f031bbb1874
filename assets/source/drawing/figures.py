"""What the tile sets that are drawn with the pen share: paints, bodies, and fitting a tile."""

import zlib
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from PIL import Image

from .pen import BLUSH, OUTLINE, Paint, eye, flat, haloed, line, moved, oval, rounded
from .raster import CELL, SYMBOL, ArtError, document, render, save_sheet

PINK = Paint("#ffa6bf", "#f27fa3")
ROSE = Paint("#ff5c93", "#dc3573")
CRIMSON = Paint("#c81e2e", "#951426")
LEMON = Paint("#ffe14d", "#f7b92a")
SAND = Paint("#f5cf8a", "#dfa95c")
TAN = Paint("#d98c3f", "#b5672a")
RUST = Paint("#c9541f", "#9c3a17")
COCOA = Paint("#6b4029", "#4f2c1e")
LIME = Paint("#9bdc3c", "#6cb52c")
PINE = Paint("#1f8048", "#135c38")
JADE = Paint("#6fdcae", "#3cb489")
TEAL = Paint("#17b0ae", "#0e8590")
SKY = Paint("#6cc8fa", "#3f9fe6")
NAVY = Paint("#27409c", "#1a2a70")
LILAC = Paint("#cba4f7", "#a578e0")
VIOLET = Paint("#8a46d6", "#6630ac")
GREY = Paint("#b3b9cc", "#8a91ab")
SLATE = Paint("#565c78", "#3e425a")
PAPER = Paint("#fff6e6", "#ecd6b0")

# The longer side of a symbol, before its silhouette gets a heavier outline.
EXTENT = 228


class Limb(NamedTuple):
    path: str
    width: float


def _painted(parts: Iterable[str | Limb], colour: str, grown: float = 0) -> str:
    return "".join(
        line(part.path, part.width + 2 * grown, colour)
        if isinstance(part, Limb)
        else flat(part, colour) + line(part, 2 * grown, colour)
        for part in parts
    )


def body(paint: Paint, *parts: str | Limb, marks: str = "", edge: float = 5.5) -> str:
    """Shapes and limbs that have grown together, under one outline and one light."""
    name = f"on-{zlib.crc32(repr(parts).encode())}"
    lit = moved("translate(-5 -7)", _painted(parts, paint.lit))
    return (
        _painted(parts, OUTLINE, edge)
        + f'<mask id="{name}" maskUnits="userSpaceOnUse" x="-256" y="-256" width="768"'
        + f' height="768">{_painted(parts, "#fff")}</mask>'
        + f'<g mask="url(#{name})">{_painted(parts, paint.shade, 2)}{lit}{marks}</g>'
    )


def box(x: float, y: float, across: float, down: float, bend: float = 0) -> str:
    wide, high, b = across - 2 * bend, down - 2 * bend, bend
    return (
        f"M{x + b} {y}h{wide}q{b} 0 {b} {b}v{high}q0 {b} {-b} {b}"
        f"h{-wide}q{-b} 0 {-b} {-b}v{-high}q0 {-b} {b} {-b}z"
    )


def dots(radius: float, *places: tuple[float, float]) -> str:
    return "".join(oval(x, y, radius) for x, y in places)


def gleam(path: str, width: float = 7) -> str:
    return f'<g opacity=".55">{line(path, width, "#fff")}</g>'


def cheek(x: float, y: float, colour: str = BLUSH) -> str:
    return flat(oval(x, y, 10, 7), colour)


def bright_eye(x: float, y: float, radius: float) -> str:
    """With a white, so that it shows in a dark face."""
    return flat(oval(x, y, radius, 1.1 * radius), "#fff", 2.5) + eye(
        x, y, 0.68 * radius
    )


def around(x: float, y: float, angles: Iterable[float], drawing: str) -> str:
    return "".join(moved(f"rotate({angle} {x} {y})", drawing) for angle in angles)


def _fitted(draw: Callable[[], str]) -> Image.Image:
    """Centred, and as large as a tile allows."""
    drawing, spare = rounded(draw()), CELL // 4
    side = CELL + 2 * spare
    trial = render(document(moved(f"translate({spare} {spare})", drawing), side, side))
    bounds = trial.getchannel("A").getbbox()
    if bounds is None:
        raise ArtError(f"{draw.__name__} draws nothing")
    left, top, right, bottom = (edge - spare for edge in bounds)
    place = (
        f"translate(128 128) scale({EXTENT / max(right - left, bottom - top)})"
        f" translate({-(left + right) / 2} {-(top + bottom) / 2})"
    )
    return render(document(haloed(moved(place, drawing), OUTLINE, 2.4)), SYMBOL)


def save_set(kinds: Sequence[Callable[[], str]], name: str) -> None:
    save_sheet([_fitted(draw) for draw in kinds], name)
