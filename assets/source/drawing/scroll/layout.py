"""Fits each subject into the room beside its stop, and refuses what the game cannot show."""

import math
from itertools import pairwise
from typing import NamedTuple

from ..raster import ArtError, document, render
from .chapter import Chapter
from .kit.ink import at, with_pigments
from .silk import HEIGHT, WIDTH, Point

STOPS = 12
# The game draws a lantern over a stop's disc, and stars under it.
ROOM_ABOVE, ROOM_BELOW = 92, 70
# A subject above the path ends here, or its feet would show in the pieces below the path.
LOWEST_FOOT = 398
DISC, FINALE_DISC = 43, 56
TITLE = (60, 20, 620, 130)
LARGEST, LARGEST_FINALE, SMALLEST = (232, 205), (330, 290), 110
# Beyond this, people would be much larger than those of the next subject.
MOST_ZOOM = 1.5
# A subject is measured in a square of this size, with the origin at ORIGIN.
SQUARE, ORIGIN = 500, (250, 400)

Box = tuple[float, float, float, float]


class Placed(NamedTuple):
    name: str
    svg: str
    box: Box
    """Left, top, right and bottom."""

    @property
    def centre(self) -> Point:
        left, top, right, bottom = self.box
        return (left + right) / 2, (top + bottom) / 2


def _extents(drawings: list[str]) -> list[Box]:
    """What each drawing covers, without its glows and shadows."""
    x, y = ORIGIN
    row = "".join(at(x + n * SQUARE, y, it) for n, it in enumerate(drawings))
    image = render(document(with_pigments(row), SQUARE * len(drawings), SQUARE))
    solid = image.getchannel("A").point(lambda alpha: 255 * (alpha > 150))
    boxes: list[Box] = []
    for n in range(len(drawings)):
        box = solid.crop((n * SQUARE, 0, (n + 1) * SQUARE, SQUARE)).getbbox()
        left, top, right, bottom = box or (x, y, x + 1, y + 1)
        boxes.append((left - x, top - y, right - x, bottom - y))
    return boxes


def _fit(name: str, drawing: str, extent: Box, stop: Point, number: int) -> Placed:
    left, top, right, bottom = extent
    x, y = stop
    is_above = number % 2 == 1
    widest, tallest = LARGEST_FINALE if number == STOPS - 1 else LARGEST
    ledge = min(y - ROOM_ABOVE, LOWEST_FOOT)
    room = (ledge if is_above else HEIGHT - y - ROOM_BELOW) - 14
    zoom = min(MOST_ZOOM, widest / (right - left), min(tallest, room) / (bottom - top))
    half, height = zoom * (right - left) / 2, zoom * (bottom - top)
    foot = ledge if is_above else y + ROOM_BELOW + (room + height) / 2
    svg = at(x - zoom * (left + right) / 2, foot - zoom * bottom, drawing, size=zoom)
    return Placed(name, svg, (x - half, foot - height, x + half, foot))


def _check_stops(stops: list[Point]) -> None:
    for x, y in stops:
        if not (110 <= x <= WIDTH - 110 and 300 <= y <= 620):
            raise ArtError(f"the stop at {x}, {y} is too near an edge")
    for before, after in pairwise(stops):
        if after[0] <= before[0] or math.dist(before, after) < 150:
            raise ArtError(f"the stop at {after} must be farther right of {before}")


def _check_subject(subject: Placed, stops: list[Point]) -> None:
    name, _, (left, top, right, bottom) = subject
    if max(right - left, bottom - top) < SMALLEST:
        raise ArtError(f"{name} is under {SMALLEST} units large")
    if left < 0 or top < 0 or right > WIDTH or bottom > HEIGHT:
        raise ArtError(f"{name} leaves the panel")
    if left < TITLE[2] and right > TITLE[0] and top < TITLE[3] and bottom > TITLE[1]:
        raise ArtError(f"{name} is behind the chapter's title")
    for x, y in stops:
        nearest = min(max(x, left), right), min(max(y, top), bottom)
        if math.dist(nearest, (x, y)) < (FINALE_DISC if (x, y) == stops[-1] else DISC):
            raise ArtError(f"{name} is under the disc at {x}, {y}")


def arrange(chapter: Chapter) -> list[Placed]:
    stops = chapter.stops
    if len(stops) != STOPS or len(chapter.subjects) != STOPS:
        raise ArtError(f"a chapter needs {STOPS} stops and {STOPS} subjects")
    _check_stops(stops)
    drawings = [subject() for subject in chapter.subjects]
    placed = [
        _fit(chapter.subjects[n].__name__, drawings[n], extent, stops[n], n)
        for n, extent in enumerate(_extents(drawings))
    ]
    for subject in placed:
        _check_subject(subject, stops)
    return placed
