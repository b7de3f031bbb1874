"""The round things with a blank middle: the map's stops and the medals."""

import math

from ..raster import document
from .shapes import GILDING, filled, gradient, shadow, stroked


def _circle(x: float, y: float, r: float) -> str:
    return f"M{x - r} {y}a{r} {r} 0 1 0 {2 * r} 0a{r} {r} 0 1 0 {-2 * r} 0z"


def _blossom(x: float, y: float, r: float, petals: int, bulge: float) -> str:
    angles = (math.tau * (index + 0.5) / petals for index in range(petals + 1))
    points = (f"{x + r * math.sin(a):.2f} {y - r * math.cos(a):.2f}" for a in angles)
    return "M" + f"A{bulge} {bulge} 0 0 1 ".join(points) + "z"


def _stop(rim: tuple[str, ...], face: tuple[str, ...], side: str, line: str) -> str:
    return (
        gradient("rim", *rim)
        + gradient("face", *face)
        + shadow(_circle(56, 60, 48), 0.45, 1.5)
        + filled(_circle(56, 59, 48), side)
        + stroked(_circle(56, 59, 48), "#4d3a1c", 1.5)
        + filled(_circle(56, 52, 48), "url(#rim)")
        + stroked(_circle(56, 52, 48), "#3c2c14", 1.5, 0.8)
        + filled(_circle(56, 52, 43), "url(#face)")
        + stroked(_circle(56, 52, 38.5), line, 2, 0.85)
        + stroked("M20 29A43 43 0 0 1 47 10", "#fff", 2.5, 0.4)
    )


def _next_stop() -> str:
    top, base = (_blossom(56, y, 46, 8, 26) for y in (53, 58))
    return (
        gradient("gold", *GILDING)
        + gradient("face", "#e2512f", "#c4321a", "#981f11")
        + shadow(base, 0.45, 1.2)
        + filled(base, "#7d4c14")
        + filled(top, "url(#gold)")
        + stroked(top, "#5c3a0e", 1.5)
        + filled(_circle(56, 52.5, 41), "url(#face)")
        + stroked(_circle(56, 52.5, 41), "#6b160c", 2)
        + stroked(_circle(56, 52.5, 36), "#ffd77a", 1.3, 0.6)
        + stroked("M24 33A37 37 0 0 1 48 16", "#fff", 3, 0.35)
    )


def _medal() -> str:
    top, base = (_blossom(64, y, 54, 12, 19) for y in (62, 66))
    angles = [math.tau * index / 36 for index in range(36)]
    beads = "".join(
        _circle(64 + 47 * math.sin(a), 62 + 47 * math.cos(a), 1.7) for a in angles
    )
    return (
        gradient("gold", *GILDING)
        + gradient("dish", "#e2ab3c", "#f5d06a", "#ffe79b")
        + shadow(base, 0.4, 1.2)
        + filled(base, "#87551a")
        + filled(top, "url(#gold)")
        + stroked(top, "#7d4f13", 1.5)
        + filled(beads, "#94611c")
        + filled(_circle(64, 63.5, 42), "#fff3c2")
        + filled(_circle(64, 62, 41), "url(#dish)")
        + stroked(_circle(64, 62, 41), "#9a661c", 2)
    )


def _empty_medal() -> str:
    top = _blossom(64, 62, 54, 12, 19)
    return (
        filled(_blossom(64, 64, 54, 12, 19), "#fffaf0")
        + filled(top, "#dfd1b0")
        + stroked(top, "#a48c5e", 2)
        + filled(_circle(64, 62, 41), "#e8dcc0")
        + stroked(_circle(64, 62, 41), "#b8a377", 2)
    )


def drawings() -> dict[str, str]:
    jade = _stop(
        ("#86d8b8", "#2a8368", "#124a3d"), ("#237c62", "#145342"), "#d8c59a", "#e8c46a"
    )
    pale = _stop(
        ("#fffdf6", "#efe2c2", "#d6c296"), ("#fffaec", "#efe2c4"), "#b49c6a", "#b39a68"
    )
    return {
        "stop": document(jade, 112, 112),
        "stop-new": document(pale, 112, 112),
        "stop-next": document(_next_stop(), 112, 112),
        "medal": document(_medal(), 128, 128),
        "medal-empty": document(_empty_medal(), 128, 128),
    }
