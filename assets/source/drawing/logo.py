"""The logo and the application icon."""

import io
import struct

from .hanzi import write
from .palette import GOLD, INK, RED
from .raster import ASSETS, SOURCE, document, quantised, render, save_indexed
from .wordmark import wordmark

WINDOWS_SIDES = (16, 24, 32, 48, 64, 256)
# The types of an ICNS file's entries, and their sides in pixels.
MAC_SIDES = {b"ic11": 32, b"ic12": 64, b"ic07": 128, b"ic08": 256, b"ic09": 512}

DEFINITIONS = f"""
<filter id="haze" filterUnits="userSpaceOnUse" x="0" y="0" width="1000" height="512">
  <feGaussianBlur stdDeviation="8"/></filter>
<linearGradient id="gilt" gradientUnits="userSpaceOnUse" x2="0" y2="60">
  <stop stop-color="#fff6dc"/><stop offset="1" stop-color="{GOLD}"/></linearGradient>
<linearGradient id="night" x2="0" y2="1">
  <stop stop-color="#27466b"/><stop offset="1" stop-color="{INK}"/></linearGradient>
"""


def _tile(character: str, colour: str, place: str) -> str:
    """A tile with an engraved character, placed by its centre."""
    blank = (SOURCE / "sprites" / "tile.svg").read_text(encoding="utf-8")
    return (
        f'<g transform="{place} translate(-128 -128)">'
        + blank.replace("<svg ", '<svg width="256" height="256" ', 1)
        + write(character, "#fffdf5", (33, 22, 190, 190), 1.2)
        + write(character, colour, (32, 20, 190, 190), 1.2)
        + "</g>"
    )


def link(data: str, width: float) -> str:
    return (
        f'<g fill="none" stroke-linecap="round" stroke-width="{width}">'
        f'<path d="{data}" stroke="#f5a623" stroke-width="{width * 1.7}"'
        ' filter="url(#haze)" opacity=".85"/>'
        f'<path d="{data}" stroke="#f3c556"/>'
        f'<path d="{data}" stroke="#fffae6" stroke-width="{width * 0.4}"/></g>'
    )


def glint(x: float, y: float, size: float) -> str:
    return (
        f'<path transform="translate({x} {y}) scale({size / 10})" fill="#fff0c0"'
        ' d="M0-10Q1-1 10 0 1 1 0 10-1 1-10 0-1-1 0-10z"/>'
    )


def logo() -> str:
    return document(
        DEFINITIONS
        + link("M236 110V54q0-26 26-26H474q26 0 26 26V110", 11)
        + _tile("连", RED, "translate(246 200) rotate(-6) scale(.92)")
        + _tile("看", INK, "translate(754 198) rotate(-4) scale(.92)")
        + _tile("连", RED, "translate(500 192) rotate(4) scale(.92)")
        + glint(494, 34, 27)
        + glint(548, 48, 10)
        + glint(196, 58, 13)
        + f'<g filter="url(#haze)" opacity=".6">{wordmark(500, 346, "#000")}</g>'
        + wordmark(500, 342, "url(#gilt)"),
        1000,
        420,
    )


def icon(corner: int, scale: float) -> str:
    return document(
        DEFINITIONS
        + f'<rect width="512" height="512" rx="{corner}" fill="url(#night)"/>'
        + f'<g transform="translate(256 256) scale({scale}) translate(-256 -256)">'
        + link("M58 330V112q0-54 54-54H400q54 0 54 54V190", 18)
        + _tile("连", RED, "translate(258 284) rotate(-5) scale(1.36)")
        + glint(440, 72, 46)
        + "</g>",
        512,
        512,
    )


def _save_windows_icon() -> None:
    """In full colour, which is what Windows expects of a PNG inside an icon."""
    drawing = icon(corner=104, scale=1)
    frames = [render(drawing, side) for side in WINDOWS_SIDES]
    frames[-1].save(
        SOURCE / "lianliankan.ico",
        sizes=[frame.size for frame in frames],
        append_images=frames[:-1],
    )


def _icns_block(kind: bytes, data: bytes) -> bytes:
    return struct.pack(">4sI", kind, 8 + len(data)) + data


def _save_mac_icon() -> None:
    """Pillow's writer always adds 1024 pixels, and stores 256 and 512 twice."""
    # On macOS an icon's body is 824 of 1024 wide.
    body = icon(corner=115, scale=1).replace(
        "<svg ", '<svg x="100" y="100" width="824" height="824" ', 1
    )
    entries = b""
    for kind, side in MAC_SIDES.items():
        png = io.BytesIO()
        frame = quantised(render(document(body, 1024, 1024), side), dither=0)
        frame.convert("RGBA").save(png, "PNG", optimize=True)
        entries += _icns_block(kind, png.getvalue())
    (SOURCE / "lianliankan.icns").write_bytes(_icns_block(b"icns", entries))


def build() -> None:
    save_indexed(render(logo()), ASSETS / "art" / "logo.png")
    save_indexed(render(icon(corner=104, scale=1), 256), ASSETS / "art" / "icon.png")
    # Phones cut an installed app's icon to their own shape, so this one has a margin.
    save_indexed(render(icon(corner=0, scale=0.74)), SOURCE / "icon-512.png")
    _save_windows_icon()
    _save_mac_icon()
