"""The Festival tile set: one SVG file a kind, in the order of their names."""

from .raster import CELL, SOURCE, render_file, save_sheet


def build() -> None:
    files = sorted((SOURCE / "festival").glob("*.svg"))
    save_sheet([render_file(file, CELL) for file in files], "festival")
