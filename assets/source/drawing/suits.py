"""Mahjong's coins and bamboo sticks, in their traditional arrangements."""

from .palette import BLUE, GOLD, GREEN, IVORY, RED

B, G, R = BLUE, GREEN, RED

# The radius, and each coin's centre and colour.
COINS = {
    2: (55, [(128, 70, G), (128, 186, B)]),
    3: (45, [(61, 61, B), (128, 128, R), (195, 195, G)]),
    4: (50, [(70, 70, B), (186, 70, G), (70, 186, G), (186, 186, B)]),
    5: (43, [(60, 60, B), (196, 60, G), (128, 128, R), (60, 196, G), (196, 196, B)]),
    6: (35, [(x, y, c) for x in (86, 170) for y, c in ((49, G), (135, R), (207, R))]),
    7: (
        30,
        [(52, 44, G), (128, 62, G), (204, 80, G)]
        + [(x, y, R) for x in (90, 166) for y in (149, 212)],
    ),
    8: (28, [(x, y, B) for x in (90, 166) for y in (41, 99, 157, 215)]),
    9: (
        35,
        [(x, y, c) for x in (51, 128, 205) for y, c in ((51, B), (128, R), (205, G))],
    ),
}

# The length and girth, and each stick's centre, lean in degrees and colour.
STICKS = {
    2: (108, 62, [(128, 69, 0, G), (128, 187, 0, B)]),
    3: (108, 52, [(128, 69, 0, B), (66, 187, 0, G), (190, 187, 0, G)]),
    4: (106, 52, [(72, 69, 0, B), (184, 69, 0, G), (72, 187, 0, G), (184, 187, 0, B)]),
    5: (
        104,
        46,
        [(x, y, 0, G) for x in (48, 208) for y in (68, 188)] + [(128, 128, 0, R)],
    ),
    6: (
        104,
        42,
        [(x, y, 0, c) for x in (52, 128, 204) for y, c in ((68, G), (188, B))],
    ),
    7: (
        70,
        42,
        [(128, 49, 0, R)] + [(x, y, 0, G) for x in (52, 128, 204) for y in (128, 207)],
    ),
    8: (
        104,
        29,
        [(x, y, 0, G) for x in (35, 221) for y in (68, 188)]
        + [(92, 68, 38, G), (164, 68, -38, G), (92, 188, -38, G), (164, 188, 38, G)],
    ),
    9: (
        70,
        42,
        [
            (x, y, 0, c)
            for x, c in ((52, G), (128, R), (204, G))
            for y in (49, 128, 207)
        ],
    ),
}


def _around(shape: str, count: int) -> str:
    return "".join(
        f'<g transform="rotate({360 * i / count})">{shape}</g>' for i in range(count)
    )


def _great_coin() -> str:
    petal = f'<path d="M0-44C-19-56-15-76 0-88 15-76 19-56 0-44z" fill="{IVORY}"/>'
    return (
        f'<g transform="translate(128 128)"><circle r="113" fill="{GREEN}"/>'
        + f'<circle r="98" fill="{BLUE}" stroke="{GOLD}" stroke-width="6"/>'
        + _around(petal, 10)
        + f'<circle r="44" fill="{RED}" stroke="{GOLD}" stroke-width="7"/>'
        + f'<rect x="-14" y="-14" width="28" height="28" rx="4" fill="{IVORY}"/></g>'
    )


def dots(count: int) -> str:
    if count == 1:
        return _great_coin()
    radius, coins = COINS[count]
    # Little ivory inside a coin, or it turns pale when drawn small.
    petals = _around('<ellipse cy="-13" rx="6.5" ry="8.5"/>', 5)
    ring = f'<circle r="35" fill="none" stroke="{IVORY}" stroke-width="3"/>'
    engraving = petals + (ring if radius > 40 else "")
    return "".join(
        f'<g transform="translate({x} {y}) scale({radius / 50})" fill="{IVORY}">'
        f'<circle r="50" fill="{colour}"/>{engraving}</g>'
        for x, y, colour in coins
    )


def _stick(length: float, girth: float, colour: str) -> str:
    half, end, knot = girth / 2, length / 2, length * 0.14
    shaft = (
        f'<path d="M{-half} {knot / 2 - end}Q{-half * 0.55} {-end / 2} {-half} 0H{half}'
        f'Q{half * 0.55} {-end / 2} {half} {knot / 2 - end}z"/>'
        f'<rect x="{-half - 2}" y="{-end}" width="{girth + 4}" height="{knot}"'
        f' rx="{knot / 2}"/><path d="M0 {knot + 4 - end}V{-knot}" stroke="{IVORY}"'
        f' stroke-width="{girth * 0.1}" stroke-linecap="round"/>'
    )
    return (
        f'<g fill="{colour}">{_around(shaft, 2)}<rect x="{-half - 2}" y="{-knot / 2}"'
        f' width="{girth + 4}" height="{knot}" rx="{knot / 2}"/></g>'
    )


def bamboo(count: int) -> str:
    """Two sticks or more; the one of bamboo is a bird."""
    length, girth, sticks = STICKS[count]
    return "".join(
        f'<g transform="translate({x} {y}) rotate({lean})">'
        f"{_stick(length, girth, colour)}</g>"
        for x, y, lean, colour in sticks
    )
