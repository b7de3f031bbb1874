"""The chain, the padlock and its key. The padlock and the key share their gold and their lobes."""

import math
from typing import NamedTuple

from ..raster import document


class Finish(NamedTuple):
    gold: str
    iron: str
    gilt: str
    """The frame of a tile with a key, deeper than the gold so that it shows beside ivory."""
    lacquer: str
    outline: str
    """Round the gold."""
    band: str
    """Under the chain."""
    shine: float


POLISHED = Finish(
    "url(#gold)", "#7f8e9e", "url(#gilt)", "#2e1503", "#4a2606", "#1d2731", 1
)
PLAIN = Finish("#ffd400", "#9a9a9a", "#ffd400", "#000", "#000", "#000", 0)

PAINTS = (
    '<linearGradient id="gold" x2=".25" y2="1"><stop stop-color="#fff0ae"/>'
    '<stop offset=".5" stop-color="#ffd54d"/><stop offset="1" stop-color="#e5a226"/></linearGradient>'
    '<linearGradient id="gilt" gradientUnits="userSpaceOnUse" x2="0" y2="256"><stop stop-color="#ffc800"/>'
    '<stop offset="1" stop-color="#ffb400"/></linearGradient>'
    '<filter id="shadow" x="-.3" y="-.3" width="1.6" height="1.6">'
    '<feGaussianBlur in="SourceAlpha" stdDeviation="2.2"/><feOffset dy="3"/>'
    '<feComposite in="SourceGraphic"/></filter>'
)
BODY = (
    "M0-27H24C42-29 50-12 42 1 47 17 32 29 18 24 13 30 5 30 0 33"
    "-5 30-13 30-18 24-32 29-47 17-42 1-50-12-42-29-24-27z"
)
KEY = (
    "M-26-9H66q7 0 7 8V28H58V18H50V28H35V9H-26"
    "C-22 33-56 39-60 15-83 17-83-17-60-15-56-39-22-33-26-9z"
    "M-57 0a10 10 0 1 0 20 0 10 10 0 1 0-20 0z"
)
# The chain runs round a rectangle with round corners, just inside the tile's rim.
LEFT, TOP, RIGHT, BOTTOM, BEND = 15, 14, 241, 227, 26
LINKS = 26


def _along_rim(share: float) -> tuple[float, float]:
    """The point that lies this share of the way round, clockwise from the top left."""
    corners = (
        (RIGHT - BEND, TOP + BEND, RIGHT - LEFT),
        (RIGHT - BEND, BOTTOM - BEND, BOTTOM - TOP),
        (LEFT + BEND, BOTTOM - BEND, RIGHT - LEFT),
        (LEFT + BEND, TOP + BEND, BOTTOM - TOP),
    )
    arc = BEND * math.pi / 2
    way = share % 1 * sum(side - 2 * BEND + arc for _, _, side in corners)
    for quarter, (x, y, side) in enumerate(corners):
        way -= side - 2 * BEND
        if way <= arc:
            angle, short = (quarter - 1) * math.pi / 2 + max(way, 0) / BEND, min(way, 0)
            cos, sin = math.cos(angle), math.sin(angle)
            return x + BEND * cos - short * sin, y + BEND * sin + short * cos
        way -= arc
    return LEFT + BEND, TOP


def _link(finish: Finish, is_flat: bool) -> str:
    """Seen flat it is a loop, and edge on it is a bar."""
    data = (
        "M-13-7.5H13a7.5 7.5 0 0 1 0 15H-13a7.5 7.5 0 0 1 0-15z"
        if is_flat
        else "M-17 0H17"
    )
    gleam = "M-19-5q2-4 7-4H11" if is_flat else "M-16-1H10"
    return (
        f'<g fill="none" stroke-linecap="round"><path d="{data}" stroke="#0b1118" stroke-width="11.5"/>'
        f'<path d="{data}" stroke="{finish.iron}" stroke-width="7"/>'
        f'<path d="{gleam}" stroke="#fff" stroke-width="2.2" opacity="{0.9 * finish.shine}"/></g>'
    )


def _chain(finish: Finish) -> str:
    body = ""
    for link in (*range(0, LINKS, 2), *range(1, LINKS, 2)):
        (ax, ay), (bx, by) = (_along_rim((link + end) / LINKS) for end in (0, 1))
        # Half a turn changes no link's shape, and keeps its gleam towards the light.
        turn = (math.degrees(math.atan2(by - ay, bx - ax)) + 134) % 180 - 134
        place = f"translate({(ax + bx) / 2:.1f} {(ay + by) / 2:.1f}) rotate({turn:.1f})"
        body += f'<g transform="{place}">{_link(finish, link % 2 == 0)}</g>'
    return body


def _padlock(finish: Finish) -> str:
    shackle = "M-21-24V-38a21 21 0 0 1 42 0V-24"
    return (
        f'<g fill="none"><path d="{shackle}" stroke="{finish.outline}" stroke-width="19"/>'
        f'<path d="{shackle}" stroke="{finish.gold}" stroke-width="10.5"/></g>'
        f'<path d="{BODY}" fill="{finish.gold}" stroke="{finish.outline}" stroke-width="9"'
        ' stroke-linejoin="round" paint-order="stroke"/>'
        f'<g fill="none" stroke-linecap="round" stroke-width="3" opacity="{finish.shine}">'
        '<path d="M-39-10q0-13 15-13H20" stroke="#fffbe6"/>'
        '<path d="M-17 14C-34 22-41-2-29-6c8-2 10 9 3 10M17 14C34 22 41-2 29-6c-8-2-10 9-3 10" stroke="#a8650f"/></g>'
        f'<path d="M-4 2a10 10 0 1 1 8 0l4 18H-8z" fill="{finish.outline}"/>'
    )


def _key(finish: Finish) -> str:
    return (
        f'<g fill="{finish.gold}" fill-rule="evenodd" stroke="{finish.outline}" stroke-width="6"'
        f' stroke-linejoin="round" paint-order="stroke"><path d="{KEY}"/>'
        '<rect x="-17" y="-13" width="9" height="26" rx="4.5" stroke-width="5"/></g>'
        '<path d="M0-4H64M-54-15q5-13 17-7M-72-2q1-7 8-8" fill="none" stroke="#fffbe6" stroke-width="3"'
        f' stroke-linecap="round" opacity="{finish.shine}"/>'
    )


def lock(finish: Finish) -> str:
    band = (
        f'<rect x="{LEFT}" y="{TOP}" width="{RIGHT - LEFT}" height="{BOTTOM - TOP}" rx="{BEND}"'
        f' fill="none" stroke="{finish.band}" stroke-width="22"/>'
        f'<path d="M8 200V216q0 30 30 30H218q30 0 30-30V200L230 230H26z" fill="{finish.band}"/>'
    )
    return document(
        f'{PAINTS}<g filter="url(#shadow)">{band}{_chain(finish)}</g>'
        f'<g filter="url(#shadow)"><g transform="translate(209 220) scale(.92)">{_padlock(finish)}</g></g>'
    )


def key(finish: Finish) -> str:
    """A broad gilt frame, which fills the gaps round the tile, and a key as long as its foot.

    The key is dark, since gold on ivory is lost without its colour.
    """
    window = "M62 16H194L229 51V178L206 208H50L27 178V51z"
    frame = f"M16 0H240q16 0 16 16V240q0 16-16 16H16Q0 256 0 240V16Q0 0 16 0z{window}"
    shape = (
        "M72 209H240q8 0 8 8V253H222V233H208V253H182V233H72A33 33 0 1 1 72 209z"
        "M28 221a13 13 0 1 0 26 0 13 13 0 1 0-26 0z"
    )
    return document(
        f'{PAINTS}<path d="{frame}" fill="{finish.gilt}" fill-rule="evenodd"/>'
        f'<g fill="none" stroke-width="3" opacity="{finish.shine}"><path d="{window}" stroke="#d98200"/>'
        '<path d="M10 44V10H44zM246 44V10H212z" stroke="#fff3b0" stroke-linejoin="round"/></g>'
        f'<circle cx="41" cy="221" r="20" fill="{finish.gilt}"/>'
        f'<path d="{shape}" fill="{finish.lacquer}" fill-rule="evenodd" stroke="{finish.gilt}"'
        ' stroke-width="6" stroke-linejoin="round" paint-order="stroke"/>'
        '<path d="M17 213a25 25 0 0 1 25-17M84 215H236" fill="none" stroke="#9a6428" stroke-width="3.5"'
        f' stroke-linecap="round" opacity="{finish.shine}"/>'
    )


def flying_key() -> str:
    place = "translate(48 47) rotate(-45) scale(.64) translate(1 -4)"
    body = f'<g filter="url(#shadow)"><g transform="{place}">{_key(POLISHED)}</g></g>'
    return document(PAINTS + body, 96, 96)


def loose_link() -> str:
    body = f'<g transform="translate(24 24) rotate(-40)">{_link(POLISHED, is_flat=True)}</g>'
    return document(body, 48, 48)
