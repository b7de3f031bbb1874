"""Turns SVG into pixels, and pixels into small files."""

import io
import subprocess
from collections.abc import Sequence
from pathlib import Path

from PIL import Image

SOURCE = Path(__file__).resolve().parent.parent
ASSETS = SOURCE.parent
CELL = 256
# Symbols are rendered at this size, since resampling leaves ripples that compress badly.
SYMBOL = 212
SHEET_COLUMNS = 6
KINDS = SHEET_COLUMNS**2


class ArtError(Exception):
    """A source that cannot be rendered, with the reason."""


def document(body: str, width: int = CELL, height: int = CELL) -> str:
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}">'
        f"{body}</svg>"
    )


def _through(command: list[str], data: bytes) -> Image.Image:
    done = subprocess.run(command, input=data, capture_output=True, check=False)
    if done.returncode != 0:
        raise ArtError(done.stderr.decode().strip())
    return Image.open(io.BytesIO(done.stdout))


def render(svg: str, width: int | None = None) -> Image.Image:
    """Renders at the size of the view box, unless given a width."""
    size = [] if width is None else ["--width", str(width)]
    return _through(["rsvg-convert", *size], svg.encode()).convert("RGBA")


def render_file(path: Path, width: int | None = None) -> Image.Image:
    try:
        return render(path.read_text(encoding="utf-8"), width)
    except ArtError as error:
        raise ArtError(f"{path}: {error}") from error


def save(image: Image.Image, path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    image.save(path, optimize=True)


def save_white(alpha: Image.Image, path: Path) -> None:
    """White even where clear, so that texture filtering leaves no dark fringe.

    It has a palette, since the game takes several times as long to load grey with alpha.
    """
    image = Image.frombytes("P", alpha.size, alpha.tobytes())
    palette = [it for step in range(256) for it in (255, 255, 255, step)]
    image.putpalette(palette, "RGBA")
    save(image, path)


def quantised(image: Image.Image, dither: float = 0.4) -> Image.Image:
    """Reduced to 256 colours."""
    png = io.BytesIO()
    image.save(png, "PNG", compress_level=1)
    command = ["pngquant", "--speed=2", f"--floyd={dither}", "-"]
    indexed = _through(command, png.getvalue())
    # pngquant leaves clear pixels green, which texture filtering bleeds into edges.
    indexed.apply_transparency()
    palette = indexed.getpalette("RGBA") or []
    for start in range(0, len(palette), 4):
        if palette[start + 3] == 0:
            palette[start : start + 3] = (60, 56, 50)
    indexed.putpalette(palette, "RGBA")
    return indexed


def save_indexed(image: Image.Image, path: Path, dither: float = 0.4) -> None:
    save(quantised(image, dither), path)


def jpeg(image: Image.Image, most_bytes: int) -> bytes:
    """The finest JPEG that fits.

    The usual tables round the lowest frequencies so much that dark skies break into
    blocks. These keep them nearly exact, and give up fine detail instead.
    """
    for coarseness in range(2, 40):
        luma = [
            min(255, 2 + round(coarseness / 10 * (u + v) ** 1.4))
            for u in range(8)
            for v in range(8)
        ]
        file = io.BytesIO()
        image.save(file, "JPEG", qtables=[luma, luma], subsampling=2, optimize=True)
        if file.tell() <= most_bytes:
            return file.getvalue()
    raise ArtError(f"a painting has too much detail for {most_bytes} bytes")


def save_sheet(symbols: Sequence[Image.Image], name: str) -> None:
    """Lays a tile set out row by row, on the usual tile and on the high-contrast one."""
    if len(symbols) != KINDS:
        raise ArtError(f"the {name} set has {len(symbols)} symbols, not {KINDS}")
    blanks = {"": "sprites/tile.svg", "-contrast": "contrast-tile.svg"}
    for variant, source in blanks.items():
        blank = render_file(SOURCE / source)
        sheet = Image.new("RGBA", (CELL * SHEET_COLUMNS,) * 2)
        for kind, symbol in enumerate(symbols):
            row, column = divmod(kind, SHEET_COLUMNS)
            sheet.paste(blank, (column * CELL, row * CELL))
            sheet.alpha_composite(symbol, (column * CELL + 22, row * CELL + 10))
        save_indexed(sheet, ASSETS / "tiles" / f"{name}{variant}.png")
