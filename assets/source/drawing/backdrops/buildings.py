"""Halls, walls, warehouses and bridges, as SVG. Each stands on the middle of its base."""

from typing import NamedTuple

from numpy.random import Generator

from .figures import lamp, place


class Materials(NamedTuple):
    ink: str
    wall: str
    tiles: str
    window: str


def roof(
    half: float, eaves: float, height: float, ridge: float, made: Materials
) -> str:
    """A hipped roof with upturned corners. `half` and `ridge` are half widths."""
    top, tip = eaves - height, eaves - height * 0.36
    shape = (
        f"M{-half} {tip}Q{-half * 0.9} {eaves} {-half * 0.62} {eaves}H{half * 0.62}Q{half * 0.9} {eaves} {half} {tip}"
        f"Q{(half + ridge * 2) / 3} {tip + height * 0.06} {ridge} {top}H{-ridge}Q{-(half + ridge * 2) / 3} {tip + height * 0.06} {-half} {tip}z"
    )
    count = int(half / 7)
    gutters = "".join(
        f"M{ridge * share} {top}Q{(ridge * 0.75 + half * 0.2) * share} {eaves - height * 0.4}"
        f" {half * 0.86 * share} {eaves - height * 0.1 * share**6}"
        for share in (step / count for step in range(-count, count + 1))
    )
    return (
        f'<path d="M{-half * 0.86} {eaves - 2}l{half * 0.13} 10H{half * 0.73}l{half * 0.13} -10z"/>'
        f'<g stroke="{made.ink}"><path d="{shape}" fill="{made.tiles}" stroke-width="3" stroke-linejoin="round"/>'
        f'<path d="{gutters}" fill="none" stroke-width="1.8" opacity=".6"/>'
        f'<path d="M{-ridge - 3} {top - 8}q0 8 9 8H{ridge - 6}q9 0 9-8" fill="none" stroke-width="4.5" stroke-linecap="round"/></g>'
    )


def _storey(half: float, floor: float, height: float, made: Materials) -> str:
    """Pillars, with a lattice window between each two."""
    bays = int(half / 26) * 2 + 1
    width, top = 2 * half / bays, floor - height
    body = f'<path d="M{-half} {floor}V{top}H{half}V{floor}z" fill="{made.wall}"/>'
    for bay in range(bays):
        left = -half + bay * width
        bars = "".join(
            f"M{left + width * share} {top}V{floor - 8}" for share in (0.39, 0.61)
        )
        body += (
            f'<rect x="{left + width * 0.18}" y="{top + 10}" width="{width * 0.64}" height="{height - 20}"'
            f' fill="{made.window}" opacity="{(1, 0.45, 0.8, 0.3)[abs(bay - bays // 2) % 4]}"/>'
            f'<path d="{bars}M{left} {top + height * 0.45}h{width}" stroke="{made.ink}" stroke-width="1.2"/>'
        )
    pillars = "".join(
        f"M{-half + bay * width} {top}V{floor}" for bay in range(bays + 1)
    )
    return (
        body
        + f'<path d="{pillars}M{-half - 9} {floor - 7}H{half + 9}" stroke="{made.ink}" stroke-width="3"/>'
    )


def hall(
    x: float, y: float, scale: float, half: float, storeys: int, made: Materials
) -> str:
    body = ""
    for storey in reversed(range(storeys)):
        width, floor = half - 17 * storey, -62 * storey
        is_top = storey == storeys - 1
        ridge = max(6, width - 26) if is_top else width - 14
        body += _storey(width, floor, 42, made)
        body += roof(width + 36, floor - 42, 46 if is_top else 24, ridge, made)
    return place(x, y, scale, made.ink, body)


def warehouse(x: float, y: float, scale: float, made: Materials) -> str:
    """A boarded store with an open door, under a loft."""
    boards = "".join(f"M{across} 0V-84" for across in range(-110, 111, 10))
    store = (
        f'<path d="M-110 0V-84H110V0z" fill="{made.wall}"/>'
        f'<g stroke="{made.ink}" fill="none"><path d="{boards}" opacity=".55"/>'
        '<path d="M-110-84V0M110-84V0M-110-62H110M-30 0V-84M-110-62-30 0M-30-62-110 0" stroke-width="3.5"/>'
        f'<path d="M10 0V-54H68V0" stroke-width="4" fill="{made.window}" fill-opacity=".7"/></g>'
        '<path d="M13 0V-17H22V-33H38V-17H47V0z" opacity=".85"/>'
    )
    loft = _storey(84, -104, 42, made) + roof(122, -146, 50, 70, made)
    return place(
        x,
        y,
        scale,
        made.ink,
        loft + store + roof(142, -84, 26, 88, made) + lamp(88, -50, 36),
    )


def rampart(left: float, right: float, top: float, foot: float, made: Materials) -> str:
    """A battered wall of brick, with battlements."""
    merlons = "".join(
        f"M{x} {top + 1}v-12h17v12z" for x in range(int(left), int(right) - 15, 25)
    )
    shape = f"M{left} {top}H{right}L{right + (foot - top) / 9} {foot}H{left - (foot - top) / 9}z"
    courses = "".join(
        f"M{left} {y}H{right}" for y in range(int(top) + 18, int(foot), 11)
    )
    return (
        '<linearGradient id="damp" x2="0" y2="1"><stop stop-opacity=".3"/><stop offset=".2" stop-opacity="0"/>'
        '<stop offset="1" stop-opacity=".35"/></linearGradient>'
        f'<path d="{shape}" fill="{made.wall}" stroke="{made.ink}" stroke-width="2"/><path d="{shape}" fill="url(#damp)"/>'
        f'<g stroke="{made.ink}"><path d="{courses}" opacity=".25" stroke-dasharray="43 6 90 14 21 4"/>'
        f'<path d="M{left - 3} {top + 2}H{right + 3}" stroke-width="5"/></g><path d="{merlons}" fill="{made.ink}"/>'
    )


def shut_door(x: float, y: float, scale: float, made: Materials) -> str:
    """Two studded leaves under an arch, between two lamps."""
    studs = "".join(
        f'<circle cx="{side * across}" cy="{-up}" r="1.5"/>'
        for side in (-1, 1)
        for across in (8, 16, 24)
        for up in range(10, 70, 11)
    )
    return place(
        x, y, scale, made.ink,
        '<path d="M-41 0V-62a41 41 0 0 1 82 0V0z"/>'
        f'<path d="M-32 0V-61a32 32 0 0 1 31-32V0zM32 0V-61a32 32 0 0 0-31-32V0z" fill="{made.wall}"/>'
        f'<g fill="{made.window}">{studs}<rect x="-9" y="-43" width="18" height="10" rx="3"/></g>'
        + lamp(-58, -66, 50) + lamp(58, -66, 50),
    )  # fmt: skip


def crates(x: float, y: float, scale: float, rows: int, made: Materials) -> str:
    """A pyramid of tea chests."""
    body = "".join(
        f'<path transform="translate({(column - (rows - row) / 2) * 25 + row % 2 * 3} {-22 * row})"'
        ' d="M0 0V-22H24V0zM4-4V-18H20V-4zL20-18"/>'
        for row in range(rows)
        for column in range(rows - row)
    )
    return place(
        x, y, scale, made.tiles, f'<g stroke="{made.ink}" stroke-width="1.5">{body}</g>'
    )


def pier(
    random: Generator, left: float, right: float, y: float, scale: float, ink: str
) -> str:
    """A deck at height y, on piles."""
    body = f"M{left} {y + 3 * scale}H{right}"
    braces, step = "", int(34 * scale)
    for x in range(int(right - 6), int(left), -step):
        body += f"M{x} {y - random.uniform(0, 9) * scale}l{random.normal(0, 1.5)} {random.uniform(44, 50) * scale}"
        braces += f"M{x} {y + 6 * scale}l{-step} {24 * scale}"
    return (
        f'<g stroke="{ink}"><path d="{body}" stroke-width="{5.5 * scale}"/>'
        f'<path d="{braces}" stroke-width="{2 * scale}"/></g>'
    )


def derrick(x: float, y: float, scale: float, made: Materials) -> str:
    """With a chest in its sling."""
    rig = (
        f'<g stroke="{made.ink}" fill="none"><path d="M0 0V-128M0-22 82-132" stroke-width="4"/>'
        '<path d="M-38 0 0-124 80-129V-84M69-70 80-84 91-70"/></g>'
    )
    return place(
        x, y, scale, made.ink, rig + crates(80.5, -48, 1, 1, made) + lamp(7, -84, 34)
    )


def bridge(x: float, y: float, scale: float, ink: str, snow: str) -> str:
    """A humped bridge of five arches, with snow on its rail."""
    arches = "".join(
        f"H{centre + radius}a{radius} {radius * 1.1} 0 0 0 {-2 * radius} 0"
        for centre, radius in ((152, 17), (86, 27), (0, 38), (-86, 27), (-152, 17))
    )
    deck = "M-270 0C-140-14-90-56 0-56S140-14 270 0"
    return place(
        x, y, scale, ink,
        f'<path d="{deck}{arches}z"/><g fill="none" stroke="{ink}">'
        f'<path d="{deck}" transform="translate(0 -6)" stroke-width="15" stroke-dasharray="3 15"/>'
        f'<path d="{deck}" transform="translate(0 -9)" stroke-width="2.5"/>'
        f'<path d="{deck}" transform="translate(0 -11)" stroke="{snow}" stroke-width="2"/>'
        f'<path d="{deck}" stroke="{snow}" stroke-width="4"/></g>',
    )  # fmt: skip
