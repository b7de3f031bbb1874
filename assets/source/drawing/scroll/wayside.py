"""Fills the ground between the subjects, so that no level's piece of the painting is bare."""

import math

import numpy as np
from numpy.random import Generator

from ..backdrops.wash import Field
from . import mountains, waters
from .chapter import Chapter
from .kit.ink import at
from .layout import Placed
from .silk import HEIGHT, WIDTH, Point, Stretch

TRIES, SPACING = 900, 68


def _are_wet(chapter: Chapter, points: Field) -> list[bool]:
    if chapter.water is None:
        return [False] * len(points)
    return waters.is_wet(chapter.water, chapter.stops, points)


def hillocks(stretch: Stretch, chapter: Chapter) -> None:
    """Low hills behind the subjects that stand on land below the path."""
    stone = chapter.stone._replace(colours=chapter.stone.colours[1:], bluntness=2.2)
    places = np.array([(x, y + 150) for x, y in chapter.stops[::2]])
    between = stretch.random.uniform
    for (x, y), is_wet in zip(places, _are_wet(chapter, places), strict=True):
        if is_wet:
            continue
        side = stretch.random.choice((-1, 1))
        for aside, rise, half in ((55, 98, 125), (-80, 62, 100)):
            hill = mountains.Mountain(
                x + side * aside, y - rise * between(0.85, 1.1), half, y + 15, 0.36
            )
            mountains.paint(stretch, stone, hill)


def _is_free(point: Point, route: Field, subjects: list[Placed]) -> bool:
    x, y = point
    if np.hypot(*(route - (x, y - 9)).T).min() < 25:
        return False
    return not any(
        left - 18 < x < right + 18 and top < y < bottom + 26
        for left, top, right, bottom in (subject.box for subject in subjects)
    )


def undergrowth(
    random: Generator, chapter: Chapter, route: Field, subjects: list[Placed]
) -> str:
    """Small things in clumps, which are larger the nearer they are."""
    points = random.uniform((20, 412), (WIDTH - 20, HEIGHT - 4), (TRIES, 2))
    taken: list[Point] = []
    clumps: list[tuple[float, str]] = []
    for (x, y), is_wet in zip(points, _are_wet(chapter, points), strict=True):
        choices = chapter.afloat if is_wet else chapter.undergrowth
        room = SPACING * random.uniform(1, 1.6)
        if not choices or any(math.dist((x, y), it) < room for it in taken):
            continue
        if not _is_free((x, y), route, subjects):
            continue
        taken.append((x, y))
        size, way = y / 560 * random.uniform(0.8, 1.15), int(random.choice((-1, 1)))
        large, small = (choices[n] for n in random.integers(len(choices), size=2))
        clump = large + at(17, 4, small, size=0.65) * (random.uniform() < 0.5)
        clumps.append((y, at(x, y, clump, size=size, way=way)))
    return "".join(svg for _, svg in sorted(clumps))
