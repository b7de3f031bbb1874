"""Paints a run of panels layer by layer, so that neighbours overlap."""

from itertools import groupby

import numpy as np

from ..backdrops.wash import Field, ramp
from . import footpath, mountains, waters, wayside
from .chapter import Chapter
from .chapters import CHAPTERS
from .kit.ink import INK, haze
from .kit.landmarks import cloud, orb
from .kit.trees import tufts
from .layout import Placed
from .silk import HEIGHT, HORIZON, MIST, WIDTH, Silk, Stretch, X, Y, curve, window


def _route() -> Field:
    stops = [
        (x + number * WIDTH, y)
        for number, chapter in enumerate(CHAPTERS)
        for x, y in chapter.stops
    ]
    return curve([(-40, 480), *stops])


def _washes(stretch: Stretch, chapter: Chapter) -> None:
    ends = ramp(-200, 100, X) * ramp(WIDTH + 200, WIDTH - 100, X)
    clouded = 1 + 0.22 * stretch.noise(220, 34)
    # The sky is palest at the top left, behind the title.
    sky = ramp(HORIZON + 70, 110, Y) * (0.3 + 0.5 * ramp(480, 950, X + Y * 0.8))
    stretch.wash(chapter.sky, sky * clouded * ends)
    if chapter.orb:
        stretch.draw(orb(*chapter.orb))
    ground = ramp(HORIZON - 50, HORIZON + 90, Y) * (0.8 + 0.2 * stretch.noise(220, 34))
    stretch.wash(chapter.ground, ground * ends)
    if chapter.aloft:
        return
    # Low swells of earth, each a broken line with a wash below it.
    for y in range(HORIZON + 60, HEIGHT, 44):
        at = window(-100, y - 50, WIDTH + 100, y + 90)
        below = Y[at[0]] - y - 24 * stretch.noise(260, 260, at)[:1]
        there = ramp(-0.15, 0.3, stretch.noise(150, 150, at)[:1])
        there *= ramp(90, -40, np.abs(X[:, at[1]] - WIDTH / 2) - WIDTH / 2)
        slope = ramp(-1, 1, below) * ramp(36, 0, below + 7 * stretch.noise(26, 26, at))
        stretch.wash(chapter.stone.colours[2], 0.5 * slope * there, at)
        stretch.wash(INK, 0.3 * ramp(1.2, 0.2, np.abs(below)) * there, at)


def _land(stretch: Stretch, chapter: Chapter) -> None:
    mountains.horizon(stretch, chapter.distance, HORIZON)
    if not chapter.aloft:
        stretch.draw(tufts(stretch.random, 70, chapter.stone.moss))
    if chapter.hilly:
        wayside.hillocks(stretch, chapter)
    if chapter.water:
        waters.paint(stretch, chapter.water, chapter.stops, chapter.bank)
    for mountain in chapter.mountains:
        mountains.paint(stretch, chapter.stone, mountain)
    for waterfall in chapter.waterfalls:
        mountains.waterfall(stretch, *waterfall)
    for knoll in chapter.knolls:
        mountains.paint(stretch, chapter.stone, knoll)


def _mist_before(stretch: Stretch) -> None:
    stretch.mist(0, HORIZON, 110, 45)
    between = stretch.random.uniform
    stretch.draw(
        cloud(stretch.random, between(-25, 25), between(110, 170), 0.85)
        + cloud(stretch.random, between(-15, 15), between(320, 345), 0.55)
    )


def _path(stretch: Stretch, chapter: Chapter, route: Field) -> str:
    """From the last panel's last stop to this one's."""
    crags = [x for x, _ in chapter.stops]
    line = route[(route[:, 0] >= crags[-1] - WIDTH - 3) & (route[:, 0] <= crags[-1])]
    if chapter.aloft:
        bridged = [
            crags[0] < x and min(abs(x - crag) for crag in crags) > 34
            for x in line[:, 0]
        ]
    elif chapter.water:
        bridged = waters.is_wet(chapter.water, chapter.stops, line)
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
    return earth + crossings


def _veil(subject: Placed) -> str:
    """Thin mist, which parts a subject from the hills and trees behind it."""
    left, top, right, bottom = subject.box
    return haze(*subject.centre, (right - left) * 0.68, (bottom - top) * 0.68, MIST)


def paint(panels: range, subjects: list[list[Placed]]) -> Silk:
    """`subjects` has a list for every chapter of the scroll."""
    silk, route = Silk(panels), _route()
    for number in panels:
        _washes(Stretch(silk, number, "washes"), CHAPTERS[number])
    for number in panels:
        _land(Stretch(silk, number, "land"), CHAPTERS[number])
    for number in panels[1:]:
        _mist_before(Stretch(silk, number, "mist"))
    for number in panels:
        stretch, chapter = Stretch(silk, number, "scenery"), CHAPTERS[number]
        line, placed = route - (number * WIDTH, 0), subjects[number]
        stretch.draw(
            _path(stretch, chapter, line)
            + wayside.undergrowth(stretch.random, chapter, line, placed)
            + "".join(chapter.scenery(stretch.random))
            + f'<g opacity=".7">{"".join(map(_veil, placed[:-1]))}</g>'
            + "".join(subject.svg for subject in placed)
        )
    return silk
