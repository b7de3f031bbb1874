"""The Festival tile set: one SVG file a kind, in the order of their names."""

from .raster import SOURCE, SYMBOL, render_file, save_sheet


def build() -> None:
    files = sorted((SOURCE / "festival").glob("*.svg"))
    save_sheet([render_file(file, SYMBOL) for file in files], "festival")
