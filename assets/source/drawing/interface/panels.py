"""Nine-sliced grounds. Ornament keeps to the corners, and the edges have only lengthwise lines."""

from ..raster import document
from .shapes import Box, blur, clipped, filled, gradient, shadow, stroked

PAPER = "#f4ead2"


def _inner_shade(path: str, colour: str, width: float, drop: float = 0) -> str:
    line = stroked(path, colour, width)
    moved = f'<g filter="url(#shade)" transform="translate(0 {drop})">{line}</g>'
    return blur("shade", width / 3) + clipped("inside", path, moved)


def _corner_mount() -> str:
    """A gilt bracket with a cloud's head, drawn as one arm and mirrored on the diagonal."""
    plate = (
        "M0 0H56q3 0 4 3q1 3 6 6q-5 3-6 6q-1 3-4 3H41"
        "C47 25 42 35 34 33C37 36 38 38 39 39L0 0z"
    )
    edge = "M0 0H56q3 0 4 3q1 3 6 6q-5 3-6 6q-1 3-4 3H41C47 25 42 35 34 33L39 39"
    fret = "M20 13.5V4.5H31V13.5H25.5V9M36 4.5V13.5H47V4.5H41.5V9"
    curl = "M22 22C25 17 35 18 36 24C37 29 30 30 30 25"
    layers = (
        stroked(edge, "#5c3a0e", 2.4),
        filled(plate, "url(#gold)") + stroked("M1 1 37 37", "#e6b94f", 1.2),
        stroked("M1.2 1.2H56", "#fff3c2", 1.4)
        + stroked(fret, "#80521a", 1.8)
        + stroked(curl, "#80521a", 1.8)
        + '<circle cx="55" cy="9" r="2.2" fill="#80521a"/>',
    )
    both = "".join(f'{it}<g transform="matrix(0 1 1 0 0 0)">{it}</g>' for it in layers)
    return (
        both + '<circle cx="10" cy="10" r="5" fill="#c9301c" stroke="#6b3410"/>'
        '<circle cx="8.6" cy="8.6" r="1.5" fill="#ffb9a0"/>'
    )


def _sheet() -> str:
    silk = Box(4, 4, 252, 252)
    paper = silk.inset(18).rounded(1)
    threads = (
        (0.75, "#0b2a25", 1.5, 1),
        (3, "#d9b25a", 1.5, 0.9),
        (9, "#3d8a74", 7, 0.55),
        (9, "#8fd0b4", 1.5, 0.35),
        (15, "#d9b25a", 1.5, 0.9),
        (17.25, "#7c2317", 2, 1),
    )
    return (
        '<radialGradient id="gold" gradientUnits="userSpaceOnUse" cx="0" cy="0" r="68">'
        '<stop stop-color="#ffeba6"/><stop offset=".5" stop-color="#e8b84a"/>'
        '<stop offset="1" stop-color="#c58f2e"/></radialGradient>'
        + shadow(silk.lowered(1).rounded(3), 0.6, 1.3)
        + filled(silk.rounded(3), "#1a5145")
        + "".join(stroked(silk.inset(it[0]).rounded(1), *it[1:]) for it in threads)
        + filled(paper, PAPER)
        + _inner_shade(paper, "#c9a45e58", 27)
        + stroked(silk.inset(25).rounded(1), "#a9834a", 1.2, 0.5)
        + silk.at_corners(_corner_mount())
    )


def _plaque() -> str:
    wood = Box(3, 2, 125, 123)
    fret = stroked("M0 22V12H12V0H22M0 6V0H6V17H0M6 6H17V0M0 6H6", "#d9b25a", 1.5, 0.85)
    sides = "M33 10H95M33 115H95M11 32V93M117 32V93"
    return (
        gradient("rim", "#7a5538", "#3d281c", "#24160f")
        + gradient("wood", "#301c17", "#22130f", "#190e0c")
        + shadow(wood.lowered(2).rounded(10), 0.6, 1.2)
        + filled(wood.rounded(10), "url(#rim)")
        + filled(wood.inset(2.5).rounded(8), "url(#wood)")
        + stroked(sides, "#d9b25a", 1.5, 0.85)
        + wood.inset(8).at_corners(fret)
    )


def _inset(box: Box, reach: float, ground: str, shade: str) -> str:
    path = box.rounded(reach)
    return (
        filled(box.lowered(1.5).rounded(reach), "#fffaf0")
        + filled(path, ground)
        + _inner_shade(path, shade, 5, 2)
        + stroked(box.inset(0.6).rounded(reach - 0.6), "#94784a", 1.2)
    )


def _felt() -> str:
    cloth = Box(2, 2, 126, 126)
    path = cloth.rounded(18)
    return (
        filled(path, "#0f1f22", 0.985)
        + _inner_shade(path, "#02080a99", 14)
        + stroked(cloth.inset(1).rounded(17), "#b9995a", 2, 0.4)
        + stroked(cloth.inset(7).notched(12), "#8fd0b4", 1.2, 0.13)
    )


def drawings() -> dict[str, str]:
    well = _inset(Box(1, 1, 95, 85.5), 10, "#e9dcbc", "#7d5f2c55")
    groove = _inset(Box(0, 0, 64, 22.5), 10, "#cdb98c", "#5a401a88")
    return {
        "sheet": document(_sheet()),
        "plaque": document(_plaque(), 128, 128),
        "felt": document(_felt(), 128, 128),
        "well": document(well, 96, 88),
        "groove": document(groove, 64, 24),
        "fill": document(filled(Box(1, 1, 63, 22).rounded(10), "#fff"), 64, 24),
    }
