"""One small sheet with a sample of each backdrop and tile set, for choosing among them."""

from PIL import Image, ImageOps

from .raster import ASSETS, CELL, save_indexed

SIDE = 128
WIDE = 224
BACKDROPS = 10
SETS = ("pictures", "mahjong", "digits", "festival", "animals", "teahouse")


def build() -> None:
    """Needs the backdrops and the tile sets to have been rendered."""
    sheet = Image.new("RGBA", (WIDE * BACKDROPS, SIDE * 2))
    size = (SIDE, SIDE)
    for index in range(BACKDROPS):
        with Image.open(ASSETS / "backdrops" / f"{index}.jpg") as backdrop:
            # At this size they need more light.
            sample = ImageOps.fit(backdrop, (WIDE, SIDE))
        sample = sample.point(lambda level: round(255 * (level / 255) ** 0.7))
        sheet.paste(sample, (index * WIDE, 0))
    for index, name in enumerate(SETS):
        with Image.open(ASSETS / "tiles" / f"{name}.png") as tiles:
            first = tiles.convert("RGBA").crop((0, 0, CELL, CELL))
        sheet.paste(first.resize(size, Image.Resampling.LANCZOS), (index * SIDE, SIDE))
    save_indexed(sheet, ASSETS / "art" / "samples.png")
