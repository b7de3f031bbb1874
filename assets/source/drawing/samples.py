"""One small sheet with a sample of each backdrop and tile set, for choosing among them."""

from PIL import Image, ImageDraw, ImageOps

from .raster import ASSETS, CELL, save_indexed

SIDE = 128
BACKDROPS = 10
SETS = ("pictures", "mahjong", "digits", "festival")


def build() -> None:
    """Needs the backdrops and the tile sets to have been rendered."""
    sheet = Image.new("RGBA", (SIDE * BACKDROPS, SIDE * 2))
    size = (SIDE, SIDE)
    rounded = Image.new("L", (SIDE * 4, SIDE * 4))
    ImageDraw.Draw(rounded).rounded_rectangle((8, 8, 503, 503), 52, fill=255)
    rounded = rounded.resize(size, Image.Resampling.LANCZOS)
    for index in range(BACKDROPS):
        with Image.open(ASSETS / "backdrops" / f"{index}.jpg") as backdrop:
            # Their landmarks are at the sides, and at this size they need more light.
            sample = ImageOps.fit(backdrop, size, centering=(0.0, 0.5))
        sample = sample.point(lambda level: round(255 * (level / 255) ** 0.7))
        sample.putalpha(rounded)
        sheet.paste(sample, (index * SIDE, 0))
    for index, name in enumerate(SETS):
        with Image.open(ASSETS / "tiles" / f"{name}.png") as tiles:
            first = tiles.convert("RGBA").crop((0, 0, CELL, CELL))
        sheet.paste(first.resize(size, Image.Resampling.LANCZOS), (index * SIDE, SIDE))
    save_indexed(sheet, ASSETS / "art" / "samples.png")
