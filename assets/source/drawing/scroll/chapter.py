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


@dataclass(frozen=True)
class Chapter:
    stops: list[Point]
    sky: str
    ground: str
    distance: str
    """The colour of the farthest hills."""
    stone: Stone
    mountains: list[Mountain]
    knolls: list[Mountain]
    """Rocks in front of the water."""
    scenery: Scenery
    orb: tuple[float, float, float, str] | None = None
    water: Water | None = None
    crossing: Callable[[Generator, Field], str] = footbridge
    waterfalls: list[tuple[float, float, float]] = field(default_factory=list)
    bank: str = "#c49a5c"
    aloft: bool = False
    """The ground is a sea of cloud, and the path is bridged from crag to crag."""
