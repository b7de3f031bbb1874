"""The portraits of those who race, the props that they use, and the stickers that they send."""

import math
from collections.abc import Sequence

from PIL import Image

from ..pen import OUTLINE, Paint, clipped, flat, line, oval, rounded
from ..raster import ASSETS, document, render, save_indexed
from . import emotes, guests, people, props, slow_rivals, swift_rivals

COLUMNS = 5
BONE = Paint("#f6edd8", "#cdbb94")
GILT = Paint("#ffd84a", "#e09a1a")

# The game finds a picture by its place in these lists.
PORTRAITS = (
    (slow_rivals.tortoise, Paint("#ffdcae", "#f5bd82"), BONE),
    (slow_rivals.panda, Paint("#7ccb58", "#55ab44"), BONE),
    (slow_rivals.rabbit, Paint("#f78fb3", "#e5679a"), BONE),
    (slow_rivals.carp, Paint("#4d9bf5", "#2f77dd"), BONE),
    (swift_rivals.monkey, Paint("#ffe566", "#fcc93a"), BONE),
    (swift_rivals.crane, Paint("#b39cf2", "#9377e0"), BONE),
    (swift_rivals.tiger, Paint("#17907c", "#0e6e62"), BONE),
    (swift_rivals.dragon, Paint("#3d3388", "#261f60"), BONE),
    (people.player, Paint("#e8503a", "#c42f22"), GILT),
    (people.friend, Paint("#b5eef2", "#82d6e4"), BONE),
)
PROPS = (props.compass, props.firecracker, props.mist, props.mirror, props.shield)
GUESTS = (
    (guests.scholar, Paint("#ffe566", "#fcc93a")),
    (guests.general, Paint("#3f8cf0", "#2766cf")),
    (guests.singer, Paint("#ffc2da", "#fa9cc2")),
    (guests.sage, Paint("#43b45c", "#2a9148")),
    (guests.dancer, Paint("#6a3fbf", "#4c2a98")),
    (guests.wanderer, Paint("#ff9a3c", "#f2771f")),
)
EMOTES = (
    emotes.hello,
    emotes.good_luck,
    emotes.wow,
    emotes.oops,
    emotes.well_played,
    emotes.again,
)


def _medallion(figure: str, ground: Paint, rim: Paint) -> str:
    # The player's rim is wider too, so that it stands out without its colour.
    radius = 104 if rim == GILT else 112
    disc = oval(128, 128, radius)
    scene = flat(disc, ground.shade) + flat(oval(128, 122, radius - 16), ground.lit)
    return (
        flat(oval(128, 128, 126), OUTLINE)
        + flat(oval(128, 128, 122), rim.shade)
        + flat(oval(127, 126, 119.5), rim.lit)
        + clipped(disc, scene + figure)
        + line(disc, 4)
    )


def _sticker(drawing: str) -> str:
    """With a white margin, since the brown outline is lost on a dark ground."""
    return (
        '<filter id="margin" filterUnits="userSpaceOnUse" x="0" y="0" width="256"'
        ' height="256"><feGaussianBlur stdDeviation="6"/><feColorMatrix'
        ' values="0 0 0 0 1 0 0 0 0 1 0 0 0 0 1 0 0 0 14 -1"/></filter>'
        f'<g filter="url(#margin)">{drawing}</g>{drawing}'
    )


def _save_atlas(drawings: Sequence[str], side: int, name: str) -> None:
    rows = math.ceil(len(drawings) / COLUMNS)
    atlas = Image.new("RGBA", (side * COLUMNS, side * rows))
    for index, drawing in enumerate(drawings):
        row, column = divmod(index, COLUMNS)
        picture = render(document(rounded(drawing)), side)
        atlas.paste(picture, (column * side, row * side))
    save_indexed(atlas, ASSETS / "art" / f"{name}.png", dither=0)


def build() -> None:
    portraits = [_medallion(draw(), ground, rim) for draw, ground, rim in PORTRAITS]
    _save_atlas(portraits, 192, "rivals")
    _save_atlas([draw() for draw in PROPS], 128, "props")
    seated = [_medallion(draw(), ground, BONE) for draw, ground in GUESTS]
    _save_atlas(seated, 192, "guests")
    _save_atlas([_sticker(draw()) for draw in EMOTES], 128, "emotes")
