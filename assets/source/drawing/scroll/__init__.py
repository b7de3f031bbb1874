"""The campaign's handscroll: one landscape, cut into a panel for each chapter."""

from ..raster import ASSETS
from .chapters import CHAPTERS
from .layout import Placed, arrange
from .packing import pack
from .painting import paint
from .silk import HEIGHT, WIDTH, Point

EVERY_PANEL = range(len(CHAPTERS))


def _fractions(point: Point) -> str:
    return f"({point[0] / WIDTH:.4f}, {point[1] / HEIGHT:.4f})"


def _stops_file(subjects: list[list[Placed]]) -> str:
    rows = ""
    for chapter, placed in zip(CHAPTERS, subjects, strict=True):
        rows += "    [\n"
        for stop, subject in zip(chapter.stops, placed, strict=True):
            rows += f"        (stop: {_fractions(stop)}, subject: {_fractions(subject.centre)}),\n"
        rows += "    ],\n"
    return f"[\n{rows}]\n"


def build(panels: range = EVERY_PANEL) -> None:
    subjects = [arrange(chapter) for chapter in CHAPTERS]
    folder = ASSETS / "map"
    folder.mkdir(exist_ok=True)
    # The neighbours are painted too, since they run into these panels' ends.
    silk = paint(EVERY_PANEL[max(0, panels.start - 1) : panels.stop + 1], subjects)
    for number in panels:
        (folder / f"{number}.jpg").write_bytes(
            pack(silk.panel(number), subjects[number])
        )
    (folder / "stops.ron").write_text(_stops_file(subjects), encoding="utf-8")
