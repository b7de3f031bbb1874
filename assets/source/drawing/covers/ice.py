"""A block of ice: a rim of facets round a clear window, under snow and over icicles.

The game blends in linear light, where even a thin pale film turns ink grey. So the
window is all but empty, and the rim alone has to say that this is ice.
"""

import math

from ..raster import document

Point = tuple[float, float]

# Clockwise from the top left. Each corner of the block faces the same corner of the window.
EDGE: list[Point] = [
    (20, 3), (84, 2), (168, 2), (236, 3), (254, 22), (254, 84), (254, 158), (254, 214),
    (238, 229), (172, 229), (92, 229), (18, 229), (2, 214), (2, 150), (2, 78), (2, 22),
]  # fmt: skip
WINDOW: list[Point] = [
    (50, 19), (108, 16), (150, 16), (208, 19), (227, 44), (231, 106), (230, 136), (227, 188),
    (206, 210), (148, 213), (112, 213), (50, 210), (29, 188), (25, 124), (25, 100), (29, 44),
]  # fmt: skip
SHADES = ("#1670c4", "#238ada", "#38a5ea", "#5cc2f5", "#8edbfb", "#c4f0ff")
# The middle, half the width and the length of each.
ICICLES = (
    (22, 11, 22), (47, 13, 33), (72, 10, 20), (98, 13, 31), (126, 12, 23),
    (153, 14, 34), (181, 11, 21), (207, 13, 32), (233, 11, 23),
)  # fmt: skip
SNOW = (
    "M1 26Q0 1 26 1H230Q256 1 255 26C255 38 250 40 248 48L244 72 238 44Q235 35 229 37"
    "L224 46 219 28Q214 20 202 22T178 19 150 17 122 17 96 18 74 20Q58 19 52 23"
    "L46 36 41 27Q36 27 34 37L28 62 21 42Q17 38 15 46L10 84 5 48Q1 38 1 26z"
)
SIDE = "M2 200H254V232L238 249H18L2 232z"


def _path(points: list[Point]) -> str:
    return "M" + " ".join(f"{x},{y}" for x, y in points) + "z"


def _facets() -> str:
    """Two triangles a side, paler where they face the light at the upper left."""
    body = ""
    for i in range(len(EDGE)):
        (x, y), b, c, d = EDGE[i - 1], EDGE[i], WINDOW[i], WINDOW[i - 1]
        facing = math.cos(math.atan2(y - 116, x - 128) + 2.3)
        for corners, tilt in (([(x, y), b, d], -1.1), ([b, c, d], 0.9)):
            shade = SHADES[round(2.2 + 0.7 * facing + tilt + 0.7 * math.sin(i * 2.4))]
            body += f'<path d="{_path(corners)}" fill="{shade}"/>'
    return body


def _icicles() -> str:
    teeth = "".join(
        f"L{x - half} 226Q{x - 3} 232 {x} {221 + length}Q{x + 3} 232 {x + half} 226"
        for x, half, length in ICICLES
    )
    return f"M2 210L4 222{teeth}L252 222 254 210Q246 221 232 219T180 220 128 219 76 220 24 219Q10 221 2 210z"


def _glint(x: float, y: float, size: float) -> str:
    return (
        f'<path transform="translate({x} {y}) scale({size / 10})" fill="#fff"'
        ' d="M0-10Q1-1 10 0 1 1 0 10-1 1-10 0-1-1 0-10z"/>'
    )


def block() -> str:
    window, rim = _path(WINDOW), _path(EDGE) + _path(WINDOW)
    shadows = "".join(
        f"M{x} {221 + length}Q{x + 3} 232 {x + half} 226L{x + 1} 224z"
        for x, half, length in ICICLES
    )
    return document(
        '<filter id="frost"><feGaussianBlur stdDeviation="4"/></filter>'
        '<filter id="soft"><feGaussianBlur stdDeviation="1.5"/></filter>'
        f'<clipPath id="window"><path d="{window}"/></clipPath>'
        '<clipPath id="side"><path d="M0 214H2L18 229H238L254 214H256V256H0z"/></clipPath>'
        '<linearGradient id="deep" x2="0" y2="1"><stop offset=".4" stop-color="#3b9be0"/>'
        '<stop offset="1" stop-color="#14549c"/></linearGradient>'
        '<linearGradient id="snow" x2="0" y2="1"><stop offset=".2" stop-color="#fff"/>'
        '<stop offset="1" stop-color="#d3f1ff"/></linearGradient>'
        '<g clip-path="url(#window)">'
        f'<path d="{window}" fill="none" stroke="#1a98f0" stroke-width="11"'
        ' stroke-opacity=".95" filter="url(#frost)"/>'
        '<path d="M20 58 62 16h14L20 72zM20 80 84 16h5L20 85zM186 216l50-50v9l-41 41z"'
        ' fill="#7fd4ff" opacity=".3"/></g>'
        f'<path d="{SIDE}" fill="url(#deep)" clip-path="url(#side)"/>'
        f'<path d="{rim}" fill="#67c1f0" fill-rule="evenodd" opacity=".7"/>'
        '<g stroke="#eafaff" stroke-opacity=".4" stroke-width="1.2" stroke-linejoin="round"'
        f' opacity=".97">{_facets()}</g>'
        f'<path d="{window}" fill="none" stroke="#fff" stroke-width="2.5" stroke-linejoin="round"/>'
        '<path d="M3 40V214M253 40V214" stroke="#2379c2" stroke-width="3"/>'
        '<path d="M252 150l-14 9-5 14-13 5m18-19-9-8M4 170l13-8 7-15 10-4m-17 19 10 9"'
        ' fill="none" stroke="#fff" stroke-width="2.5" stroke-linecap="round"/>'
        f'<path d="{_icicles()}" fill="#effbff"/><path d="{shadows}" fill="#9bdcf8"/>'
        f'<path d="{SNOW}" transform="translate(0 4)" fill="#1f7cc9" opacity=".85" filter="url(#soft)"/>'
        f'<path d="{SNOW}" fill="url(#snow)" stroke="#3b9be0" stroke-width="2" stroke-linejoin="round"/>'
        + _glint(230, 198, 23)
        + _glint(241, 104, 13)
        + _glint(24, 196, 14)
    )


def plain_block() -> str:
    """For high contrast: flat, outlined, and with nothing at all in the window."""
    outlined = 'stroke="#00245c" stroke-width="5" stroke-linejoin="round"'
    return document(
        f'<path d="{_path(EDGE)}{_path(WINDOW)}" fill="#005ce6" fill-rule="evenodd"/>'
        '<path d="M2 213 18 228H238L254 213V232L238 249H18L2 232z" fill="#003a9e"/>'
        f'<path d="{_path(WINDOW)}" fill="none" {outlined}/>'
        '<path d="M5 128l15-16M5 150l16-17M236 128l15-16M235 150l16-17" stroke="#fff" stroke-width="6"/>'
        f'<g fill="#fff" {outlined} paint-order="stroke"><path d="{_icicles()}"/><path d="{SNOW}"/></g>'
        + _glint(238, 198, 13)
        + _glint(18, 198, 13)
    )
