"""The campaign's handscroll: one landscape, cut into a panel for each chapter."""

import math
from itertools import groupby, pairwise

import numpy as np

from ..backdrops.wash import Field, ramp
from ..raster import ASSETS, ArtError, jpeg
from . import footpath, highlands, lowlands, mountains, waters
from .chapter import Chapter
from .landmarks import cloud, orb
from .silk import HEIGHT, INK, WIDTH, Silk, Stretch, X, Y, curve, window
from .trees import tufts

CHAPTERS = (
    lowlands.LANTERN_NIGHT,
    lowlands.BAMBOO_VALLEY,
    lowlands.PLUM_DUSK,
    lowlands.JADE_RIVER,
    lowlands.EMBER_AUTUMN,
    highlands.QUIET_SNOW,
    highlands.FROZEN_LAKE,
    highlands.PORT_OF_SAILS,
    highlands.VERMILION_GATE,
    highlands.MISTY_PEAKS,
)
MOST_BYTES = 112_000
HORIZON = 340


def _check_stops(number: int, chapter: Chapter) -> None:
    """The game needs room at each stop for a disc, its stars and a lantern."""
    if len(chapter.stops) != 6:
        raise ArtError(f"panel {number} has {len(chapter.stops)} stops, not 6")
    for x, y in chapter.stops:
        if not (110 <= x <= 1090 and 270 <= y <= 610):
            raise ArtError(f"panel {number} has a stop too near its edge: {x}, {y}")
    for before, after in pairwise(chapter.stops):
        if after[0] <= before[0] or math.dist(before, after) < 165:
            raise ArtError(f"panel {number} needs {after} farther right of {before}")


def _route() -> Field:
    stops = [
        (x + number * WIDTH, y)
        for number, chapter in enumerate(CHAPTERS)
        for x, y in chapter.stops
    ]
    x, y = highlands.SUMMIT
    return curve([(-40, 590), *stops, (x - 25 + (len(CHAPTERS) - 1) * WIDTH, y + 12)])


def _washes(stretch: Stretch, chapter: Chapter) -> None:
    ends = ramp(-200, 160, X) * ramp(WIDTH + 200, WIDTH - 160, X)
    clouded = 1 + 0.22 * stretch.noise(220, 34) + 0.05 * stretch.noise(14, 14)
    # The sky is palest at the top left, behind the title.
    sky = ramp(HORIZON + 70, 90, Y) * (0.3 + 0.45 * ramp(420, 900, X + Y * 0.8))
    stretch.wash(chapter.sky, sky * clouded * ends)
    if chapter.orb:
        stretch.draw(orb(*chapter.orb))
    ground = ramp(HORIZON - 40, HORIZON + 150, Y) * (
        0.72 + 0.2 * stretch.noise(220, 34)
    )
    stretch.wash(chapter.ground, ground * ends)
    if chapter.aloft:
        return
    # Low swells of earth, each a broken line with a wash below it.
    for y in range(HORIZON + 60, HEIGHT, 38):
        at = window(-100, y - 50, WIDTH + 100, y + 90)
        below = Y[at[0]] - y - 24 * stretch.noise(260, 260, at)[:1]
        there = ramp(-0.15, 0.3, stretch.noise(150, 150, at)[:1]) * ramp(690, 560, np.abs(X[:, at[1]] - 600))  # fmt: skip
        slope = ramp(-1, 1, below) * ramp(34, 0, below + 9 * stretch.noise(14, 14, at))
        stretch.wash(chapter.stone.colours[2], 0.5 * slope * there, at)
        stretch.wash(INK, 0.35 * ramp(1.4, 0.2, np.abs(below)) * there, at)


def _land(stretch: Stretch, chapter: Chapter) -> None:
    mountains.horizon(stretch, chapter.distance, HORIZON)
    if not chapter.aloft:
        stretch.draw(tufts(stretch.random, 60, chapter.stone.moss))
    if chapter.water:
        waters.paint(stretch, chapter.water, chapter.bank)
    for mountain in chapter.mountains:
        mountains.paint(stretch, chapter.stone, mountain)
    for waterfall in chapter.waterfalls:
        mountains.waterfall(stretch, *waterfall)
    for knoll in chapter.knolls:
        mountains.paint(stretch, chapter.stone, knoll)


def _mist_before(stretch: Stretch) -> None:
    for y in range(250, HEIGHT + 40, 80):
        stretch.mist(stretch.random.normal(0, 22), y, 105, 46)
    between = stretch.random.uniform
    stretch.draw(
        cloud(stretch.random, between(-25, 25), between(235, 310), 0.85)
        + cloud(stretch.random, between(-25, 25), between(675, 700), 0.7)
    )


def _path(stretch: Stretch, chapter: Chapter, route: Field) -> None:
    """From the last panel's last stop to this one's, so that its ends are hidden."""
    end = WIDTH if chapter.aloft else 1092
    line = route[(route[:, 0] >= -114) & (route[:, 0] <= end)]
    if chapter.aloft:
        crags = [x for x, _ in chapter.stops]
        bridged = [
            crags[0] < x < crags[-1] and min(abs(x - crag) for crag in crags) > 34
            for x in line[:, 0]
        ]
    elif chapter.water:
        bridged = waters.is_wet(chapter.water, line)
    else:
        bridged = [False] * len(line)
    earth, crossings, first = "", "", 0
    for is_bridged, run in groupby(bridged):
        last = first + len(list(run))
        part = line[max(0, first - 2) : last + 2]
        if is_bridged:
            crossings += chapter.crossing(stretch.random, part)
        else:
            earth += footpath.trodden(stretch.random, part)
        first = last
    stretch.draw(earth + crossings)


def paint() -> Silk:
    """Layer by layer along the whole length, so that neighbours overlap."""
    silk, route = Silk(len(CHAPTERS)), _route()
    for number, chapter in enumerate(CHAPTERS):
        _washes(Stretch(silk, number, "washes"), chapter)
    for number, chapter in enumerate(CHAPTERS):
        _land(Stretch(silk, number, "land"), chapter)
    for number in range(1, len(CHAPTERS)):
        _mist_before(Stretch(silk, number, "mist"))
    for number, chapter in enumerate(CHAPTERS):
        _path(Stretch(silk, number, "path"), chapter, route - (number * WIDTH, 0))
    for number, chapter in enumerate(CHAPTERS):
        stretch = Stretch(silk, number, "scenery")
        stretch.draw("".join(chapter.scenery(stretch.random)))
    return silk


def build() -> None:
    for number, chapter in enumerate(CHAPTERS):
        _check_stops(number, chapter)
    folder = ASSETS / "map"
    folder.mkdir(exist_ok=True)
    silk = paint()
    rows = ""
    for number, chapter in enumerate(CHAPTERS):
        (folder / f"{number}.jpg").write_bytes(jpeg(silk.panel(number), MOST_BYTES))
        pairs = (f"({x / WIDTH:.4f}, {y / HEIGHT:.4f})" for x, y in chapter.stops)
        rows += f"    [{', '.join(pairs)}],\n"
    (folder / "stops.ron").write_text(f"[\n{rows}]\n", encoding="utf-8")
