"""Emblems, words of praise, seals, and the pictures on the cards of a choice."""

from collections.abc import Sequence

from PIL import Image

from ..pen import rounded
from ..raster import ASSETS, document, render, save_indexed
from . import emblems, finale, paces, praise, runs, seals


def _save_atlas(
    name: str,
    drawings: Sequence[str],
    grid: tuple[int, int],
    cell: tuple[int, int],
    box: tuple[int, int] = (256, 256),
) -> None:
    """Each drawing fills a box of its own units, which is scaled to the cell's pixels."""
    (columns, rows), (width, height) = grid, cell
    atlas = Image.new("RGBA", (width * columns, height * rows))
    for index, drawing in enumerate(drawings):
        row, column = divmod(index, columns)
        picture = render(document(rounded(drawing), *box), width)
        atlas.paste(picture, (column * width, row * height))
    save_indexed(atlas, ASSETS / "art" / f"{name}.png", dither=0.2)


def build() -> None:
    _save_atlas("emblems", emblems.drawings(), (6, 2), (128, 128))
    _save_atlas("praise", praise.drawings(), (3, 1), (256, 256))
    _save_atlas("seals", seals.drawings(), (6, 2), (160, 160), (160, 160))
    _save_atlas("paces", paces.drawings(), (2, 1), (480, 320), (720, 480))
    _save_atlas("runs", runs.drawings(), (4, 1), (320, 240), (640, 480))
    frame = render(document(rounded(finale.frame())))
    save_indexed(frame, ASSETS / "ui" / "stop-finale.png")
