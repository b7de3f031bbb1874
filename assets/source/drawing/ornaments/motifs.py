"""What several ornaments have in common: tiles, clouds and rays."""

import math
import re

from ..figures import body, box
from ..pen import Paint, flat, line, moved, oval
from ..raster import SOURCE

VAPOUR = Paint("#fffaf0", "#d9dcef")


def placed(x: float, y: float, scale: float, drawing: str, turn: float = 0) -> str:
    """A drawing in a box of 256, placed by its centre."""
    return moved(
        f"translate({x} {y}) rotate({turn}) scale({scale}) translate(-128 -128)",
        drawing,
    )


def source(name: str) -> str:
    """One of the SVG files, as a drawing in a box of 256."""
    svg = (SOURCE / f"{name}.svg").read_text(encoding="utf-8")
    # The files use the same few ids, which would clash in one document.
    svg = re.sub(r'(id="|href="#|url\(#)', rf"\g<1>{name.replace('/', '-')}-", svg)
    return svg.replace("<svg ", '<svg width="256" height="256" ', 1)


def tile(symbol: str, edge: float = 8) -> str:
    """A tile with the pen's outline, to stand among drawings that have one."""
    return (
        flat(box(14, 30, 228, 220, 34), "#2f9273", edge)
        + flat(box(14, 8, 228, 222, 34), "#e6d3a8", edge)
        + flat(box(19, 13, 216, 202, 29), "#fffaea")
        + placed(128, 116, 0.78, symbol)
    )


def cloud(x: float, y: float, scale: float, paint: Paint = VAPOUR, way: int = 1) -> str:
    """A lucky cloud, whose tail trails to the right unless `way` is -1."""
    puffs = (
        oval(-52, 6, 27),
        oval(-12, -14, 36),
        oval(32, 4, 28),
        oval(-10, 16, 40, 20),
    )
    tail = "M20 32C60 40 92 30 118 6 92 16 70 12 48 0z"
    curls = line(
        "M-47-18C-36 0-44 18-56 15-64 12-61 2-54 3"
        "M23-20C26 6 0 14-13 5-25-4-18-22-5-19 3-16 1-7-5-7M22 24C38 26 46 12 37 6",
        5,
        paint.shade,
    )
    drawing = body(paint, *puffs, tail, marks=curls, edge=5)
    return moved(f"translate({x} {y}) scale({scale * way} {scale})", drawing)


def starburst(x: float, y: float, radii: tuple[float, ...], points: int) -> str:
    """Path data for a star whose corners take the radii in turn, `points` times over."""
    count = points * len(radii)
    corners = (
        (math.tau * index / count, radii[index % len(radii)]) for index in range(count)
    )
    places = (
        f"{x + r * math.sin(a):.1f} {y - r * math.cos(a):.1f}" for a, r in corners
    )
    return "M" + " ".join(places) + "z"


def roughened(drawing: str, seed: int, grain: float, depth: float) -> str:
    """With the uneven edge of ink on paper, or of a stone that has been used for years."""
    name = f"rough-{seed}"
    return (
        f'<filter id="{name}" x="-.1" y="-.1" width="1.2" height="1.2">'
        f'<feTurbulence type="fractalNoise" baseFrequency="{grain}" numOctaves="3"'
        f' seed="{seed}"/><feDisplacementMap in="SourceGraphic" scale="{depth}"'
        ' xChannelSelector="R" yChannelSelector="G"/><feGaussianBlur stdDeviation=".45"/>'
        f'</filter><g filter="url(#{name})">{drawing}</g>'
    )
