"""Buttons: a face on a thick side. A face's corner must fit in 18 pixels, or it is stretched."""

from collections.abc import Callable

from ..raster import document
from .shapes import GILDING, Box, clipped, filled, gradient, shadow, stroked

FACE = Box(2, 1, 126, 78)
BASE = FACE.lowered(8)
TRAVEL = 6


def _lit_edge(name: str, path: str, colour: str, opacity: float) -> str:
    """A line of light just inside the top of a shape."""
    line = stroked(path, colour, 3, opacity)
    return clipped(name, path, f'<g transform="translate(0 1.5)">{line}</g>')


def _lacquer(face: Box) -> str:
    inner = face.inset(5).lobed(13)
    gloss = Box(0, 0, 128, face.top + 20).rounded(1)
    return (
        gradient("gold", *GILDING)
        + gradient("face", "#d24226", "#bd2f19", "#b02815", "#9c2012")
        + gradient("gloss", "#ffd9b080", "#ffd9b000")
        + shadow(BASE.lobed(16), 0.55)
        + filled(BASE.lobed(16), "#56120b")
        + filled(face.lowered(2.5).lobed(16), "#84531a")
        + filled(face.lobed(16), "url(#gold)")
        + stroked(face.lobed(16), "#7d4f13", 1)
        + filled(inner, "url(#face)")
        + clipped("inner", inner, filled(gloss, "url(#gloss)"))
        + stroked(inner, "#6b160c", 1.5, 0.85)
        + stroked(face.inset(10).notched(8), "#ffd77a", 1.2, 0.55)
    )


def _jade(face: Box) -> str:
    side = Box(face.left, face.top, face.right, min(face.bottom + 4, BASE.bottom - 1))
    return (
        gradient("bevel", "#7bd0b0", "#2f8d70", "#1d6b56", "#15533f")
        + gradient("face", "#21785f", "#1b6953", "#145342")
        + shadow(BASE.rounded(16), 0.55)
        + filled(BASE.rounded(16), "#d8c59a")
        + clipped("base", BASE.rounded(16), stroked(BASE.rounded(16), "#8d7648", 2))
        + filled(side.rounded(16), "#0b352c")
        + filled(face.rounded(16), "url(#bevel)")
        + filled(face.inset(3.5).rounded(13), "url(#face)")
        + stroked(face.inset(8.5).notched(7), "#e8c46a", 1.5, 0.65)
    )


def _ebony(face: Box) -> str:
    return (
        gradient("rim", "#9a7748", "#5d442b", "#4a3421")
        + gradient("face", "#3b2a23", "#2a1c18", "#201512")
        + shadow(BASE.lobed(14), 0.5)
        + filled(BASE.lobed(14), "#0f0907")
        + stroked(BASE.inset(0.5).lobed(14), "#3a291b", 1)
        + filled(face.lobed(14), "url(#rim)")
        + filled(face.inset(2).lobed(13), "url(#face)")
        + _lit_edge("lit", face.inset(2).lobed(13), "#c9a47c", 0.12)
    )


def _slip(face: Box) -> str:
    fret = stroked("M0 11V0H11M4 8V4H8", "#a98a55", 1.4, 0.75)
    return (
        gradient("face", "#fffbf0", "#faf1dc", "#f5e9cd")
        + shadow(BASE.rounded(8), 0.2)
        + filled(BASE.rounded(8), "#d3bb88")
        + stroked(BASE.inset(0.75).rounded(8), "#9c804e", 1.5)
        + filled(face.rounded(8), "url(#face)")
        + stroked(face.inset(0.75).rounded(8), "#9c804e", 1.5)
        + face.inset(6.5).at_corners(fret)
    )


def _gilt(face: Box) -> str:
    inner = face.inset(6).lobed(12)
    return (
        gradient("gold", "#fbe08a", *GILDING[1:])
        + gradient("face", "#fff7d9", "#fdecb9", "#f9e0a0")
        + shadow(BASE.lobed(16), 0.3)
        + filled(BASE.lobed(16), "#96621b")
        + stroked(BASE.inset(0.75).lobed(16), "#6e4410", 1.5)
        + filled(face.lobed(16), "url(#gold)")
        + stroked(face.inset(0.75).lobed(16), "#7d4f13", 1.5)
        + filled(inner, "url(#face)")
        + stroked(inner, "#9a661c", 1.2)
    )


MATERIALS: dict[str, Callable[[Box], str]] = {
    "lacquer": _lacquer,
    "jade": _jade,
    "ebony": _ebony,
    "slip": _slip,
    "gilt": _gilt,
}


def drawings() -> dict[str, str]:
    return {
        name + suffix: document(draw(face), 128, 88)
        for name, draw in MATERIALS.items()
        for suffix, face in (("", FACE), ("-down", FACE.lowered(TRAVEL)))
    }
