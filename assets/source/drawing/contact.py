"""Contact sheets for judging each tile set as different eyes see it."""

import numpy as np
from PIL import Image

from .palette import INK
from .raster import ASSETS, CELL, KINDS, SHEET_COLUMNS, save

LARGE, SMALL, GAP = 96, 32, 16
# Matrices on linear RGB; the deficiencies are Machado, Oliveira and Fernandes's (2009).
VISIONS = {
    "colour": ((1, 0, 0), (0, 1, 0), (0, 0, 1)),
    "greyscale": ((0.213, 0.715, 0.072),) * 3,
    "protanopia": (
        (0.152, 1.053, -0.205),
        (0.115, 0.786, 0.099),
        (-0.004, -0.048, 1.052),
    ),
    "deuteranopia": (
        (0.367, 0.861, -0.228),
        (0.28, 0.673, 0.047),
        (-0.012, 0.043, 0.969),
    ),
    "tritanopia": (
        (1.256, -0.077, -0.179),
        (-0.078, 0.931, 0.148),
        (0.005, 0.691, 0.304),
    ),
}


def _panel(sheet: Image.Image) -> Image.Image:
    """Every tile large, and below them every tile at 32 pixels."""
    blank = Image.open(ASSETS / "art" / "tile.png").convert("RGBA")
    width = LARGE * SHEET_COLUMNS
    panel = Image.new("RGBA", (width + 2 * GAP, width + 2 * SMALL + 3 * GAP), INK)
    for kind in range(KINDS):
        top, left = (CELL * index for index in divmod(kind, SHEET_COLUMNS))
        symbol = sheet.crop((left, top, left + CELL, top + CELL))
        tile = blank.copy()
        tile.alpha_composite(symbol.resize((212, 212)), (22, 10))
        for size, y in ((LARGE, GAP), (SMALL, width + 2 * GAP)):
            row, column = divmod(kind, width // size)
            place = (GAP + column * size, y + row * size)
            panel.alpha_composite(tile.resize((size, size)), place)
    return panel.convert("RGB")


def build() -> None:
    for file in sorted((ASSETS / "tiles").glob("*.png")):
        linear = (np.asarray(_panel(Image.open(file).convert("RGBA"))) / 255) ** 2.2
        for vision, matrix in VISIONS.items():
            seen = (linear @ np.array(matrix).T).clip(0, 1) ** (1 / 2.2)
            image = Image.fromarray(np.round(seen * 255).astype(np.uint8))
            save(
                image, ASSETS.parent / "screenshots" / f"tiles-{file.stem}-{vision}.png"
            )
