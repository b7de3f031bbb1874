"""The countdown's cord: a braid that repeats every 32 pixels, and its ash."""

from ..raster import document
from .shapes import gradient

PITCH = 32 / 3


def _braid(
    plain: tuple[str, ...], bright: tuple[str, ...], edge: str, girth: float
) -> str:
    strands = ""
    for index in range(-4, 16):
        side = 1 if index % 2 else -1
        paint = "bright" if index % 3 == 0 else "plain"
        place = f"translate({index * PITCH / 2} {side * 4.2}) rotate({side * -36})"
        strands += (
            f'<g transform="{place}"><ellipse rx="10" ry="4.3" fill="url(#{paint})"'
            f' stroke="{edge}"/><path d="M-7-.5H7" stroke="{edge}" opacity=".2"/></g>'
        )
    cord = f'<g transform="translate(0 12) scale(1 {girth})">{strands}</g>'
    paints = gradient("plain", *plain) + gradient("bright", *bright)
    return document(paints + cord, 64, 24)


def drawings() -> dict[str, str]:
    red, gold = ("#ff8a5c", "#e03f22", "#a32010"), ("#fff1b8", "#edc257", "#b57a22")
    soot, ash = ("#575050", "#332e2f"), ("#79716c", "#484241")
    return {
        "fuse": _braid(red, gold, "#4e1008", 1),
        "fuse-burnt": _braid(soot, ash, "#171314", 0.55),
    }
