"""What a chapter's panel is made of."""

from collections.abc import Callable
from dataclasses import dataclass, field

from numpy.random import Generator

from ..backdrops.wash import Field
from .footpath import footbridge
from .mountains import Mountain, Stone
from .silk import Point
from .waters import Water

# Pieces of SVG, from far to near.
Scenery = Callable[[Generator], list[str]]
# A vignette in SVG, which stands about the origin.
Subject = Callable[[], str]
FIRST_STOP, STRIDE = 150, 186


@dataclass(frozen=True)
class Chapter:
    heights: list[float]
    """The y of each stop."""
    subjects: list[Subject]
    """The first goes below its stop, the second above, and so on."""
    sky: str
    ground: str
    distance: str
    """The colour of the farthest hills."""
    stone: Stone
    mountains: list[Mountain]
    knolls: list[Mountain]
    """Rocks in front of the water."""
    scenery: Scenery
    undergrowth: list[str] = field(default_factory=list)
    """Small drawings that are strewn over the free ground."""
    afloat: list[str] = field(default_factory=list)
    """The same for the water."""
    hilly: bool = True
    """Low hills rise behind the nearer subjects."""
    orb: tuple[float, float, float, str] | None = None
    water: Water | None = None
    crossing: Callable[[Generator, Field], str] = footbridge
    waterfalls: list[tuple[float, float, float]] = field(default_factory=list)
    bank: str = "#c49a5c"
    aloft: bool = False
    """The ground is a sea of cloud, and the path is bridged from crag to crag."""

    @property
    def stops(self) -> list[Point]:
        return [(FIRST_STOP + STRIDE * n, y) for n, y in enumerate(self.heights)]
