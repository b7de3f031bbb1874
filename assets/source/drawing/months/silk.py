"""A painting in progress, with the ground and the boughs that every month builds on."""

import math
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from itertools import pairwise
from random import Random

from ..hanzi import write
from ..pen import clipped, flat, line, oval, rounded
from ..raster import document
from . import tints
from .strokes import (
    Point,
    Tint,
    blurred,
    curve,
    faint,
    gradients,
    heading,
    painted,
    put,
    ribbon,
    spot,
    towards,
)

WIDTH, HEIGHT = 1120, 800
NUMERALS = ("一", "二", "三", "四", "五", "六", "七", "八", "九", "十", "十一", "十二")
# A true weave would not survive compression, so the silk shows by its uneven dye.
AGE = (
    '<filter id="age" x="0" y="0" width="1" height="1"><feTurbulence type="fractalNoise"'
    ' baseFrequency=".006 .02" numOctaves="3"/><feColorMatrix'
    ' values="0 0 0 0 .3 0 0 0 0 .18 0 0 0 0 .06 .3 0 0 0 -.1"/></filter>'
    f'<rect width="{WIDTH}" height="{HEIGHT}" filter="url(#age)"/>'
)
# A place on a twig, and the angle at which the twig grows there.
Node = tuple[Point, float]


def places(text: str) -> list[Point]:
    """Reads points that are written `x,y x,y`."""
    pairs = (word.split(",") for word in text.split())
    return [(float(x), float(y)) for x, y in pairs]


class Silk:
    """What is added later lies in front."""

    def __init__(
        self, month: int, ground: tuple[str, str, str], ink: str, title_at: Point
    ) -> None:
        self.chance = Random(month)
        self._drawing = (
            flat(f"M0 0H{WIDTH}V{HEIGHT}H0z", Tint(*ground, "").wash("down")) + AGE
        )
        title = NUMERALS[month - 1] + "月"
        x, y = title_at
        self._title = "".join(
            write(character, ink, (x - 23, y + 50 * row, 46, 46), 1.1)
            for row, character in enumerate(title)
        )
        y += 50 * len(title) + 10
        self._title += flat(f"M{x - 16} {y}h32v32h-32z", "#c4301e") + write(
            "连", "#fbf0d8", (x - 13, y + 3, 26, 26), 1.3
        )
        self._clearings = [((x, y - 30 * row), 58.0) for row in range(2 * len(title))]

    def add(self, drawing: str) -> None:
        self._drawing += drawing

    def put(
        self, at: Point, angle: float, drawing: str, scale: float = 1, way: int = 1
    ) -> None:
        self.add(put(at, angle, drawing, scale, way))

    def keep_clear(self, centres: str, radius: float) -> None:
        """No twig, leaf or scattered thing will grow here, where a creature is to be."""
        self._clearings += [(centre, radius) for centre in places(centres)]

    def is_free(self, at: Point) -> bool:
        return all(math.dist(at, centre) > radius for centre, radius in self._clearings)

    def distance(self, opacity: float, paint: Callable[[], None]) -> None:
        """Paints in mist, which fills the ground and costs few bytes."""
        near, self._drawing = self._drawing, ""
        paint()
        self._drawing = near + faint(opacity, blurred(1.6, self._drawing))

    def _glow(self, shape: str, colour: str) -> None:
        opaque = colour[:7]
        self.add(
            flat(shape, Tint(colour, opaque + "48", opaque + "00", "").wash("glow"))
        )

    def mist(self, colour: str, centres: str) -> None:
        for x, y in places(centres):
            self._glow(oval(x, y, 400, 100), colour)
            self._glow(oval(x + 150, y + 60, 320, 60), colour)

    def moon(self, at: Point, radius: float, tint: Tint) -> None:
        self._glow(oval(*at, radius * 1.6), tint.middle)
        self.add(painted(oval(*at, radius), tint, "ball", 0))

    def scatter(self, count: int, draw: Callable[[], str]) -> None:
        """Evenly but not in rows, so that no cell of the calendar is bare."""
        for index in range(count):
            at = (
                (index * 0.7549 + self.chance.uniform(0, 0.05)) % 1 * WIDTH,
                (index * 0.5698 + self.chance.uniform(0, 0.05)) % 1 * HEIGHT,
            )
            if self.is_free(at):
                self.put(at, self.chance.uniform(0, 360), draw())

    def snow(self, count: int) -> None:
        self.scatter(
            count, lambda: spot((0, 0), self.chance.uniform(2, 5), tints.SNOW + "d0")
        )

    def _furrows(self, spine: Sequence[Point], widths: Sequence[float]) -> str:
        """Dry strokes along the bark, from a pattern that does not disturb `chance`."""
        chance, drawing = Random(len(spine)), ""
        for (start, end), width in zip(pairwise(spine), widths):
            along = heading(start, end)
            for _ in range(round(width / 9)):
                at = towards(start, along + 90, chance.uniform(-0.5, 0.5) * width)
                length = chance.uniform(14, 20 + width * 0.7)
                stroke = f"M0 0q{chance.uniform(3, 9):.1f} {-length / 2:.1f} 0 {-length:.1f}z"
                colour = chance.choice(("#20161290", "#20161290", "#b09c7870"))
                drawing += put(
                    at, along + chance.uniform(-16, 16), flat(stroke, colour)
                )
        return drawing

    def _wood(self, points: Sequence[Point], thick: float, thin: float) -> list[Point]:
        knots = [points[0]]
        for (ax, ay), (bx, by) in pairwise(points):
            kink = math.dist((ax, ay), (bx, by)) * 0.05
            knots += [
                (
                    (ax + bx) / 2 + self.chance.uniform(-kink, kink),
                    (ay + by) / 2 + self.chance.uniform(-kink, kink),
                ),
                (bx, by),
            ]
        spine = curve(knots, 3)
        widths = [
            (thin + (thick - thin) * (1 - index / len(spine)) ** 1.2)
            * self.chance.uniform(0.8, 1.2)
            for index in range(len(spine))
        ]
        outline = ribbon(spine, widths)
        self.add(flat(outline, tints.BARK.middle))
        if thick > 12:
            lit = ribbon(
                [(x - w * 0.14, y - w * 0.2) for (x, y), w in zip(spine, widths)],
                [w * self.chance.uniform(0.15, 0.6) for w in widths],
            )
            self.add(
                clipped(
                    outline,
                    blurred(
                        2,
                        flat(lit, tints.BARK.tip)
                        + line(outline, thick / 6, tints.BARK.base),
                    ),
                )
            )
            self.add(clipped(outline, self._furrows(spine, widths)))
            for at, width in zip(spine, widths):
                if width > 14 and self.chance.random() < 0.45:
                    moss = towards(at, self.chance.uniform(0, 360), width * 0.42)
                    self.add(
                        spot(moss, 5.2, tints.BARK.edge) + spot(moss, 3.2, "#8cc0a0")
                    )
        self.add(line(outline, 1.2, tints.BARK.edge))
        return spine

    def bough(
        self, path: str, thick: float, twigs: int, reach: float = 130
    ) -> list[Node]:
        """Paints a bough with twigs, and returns the places where things may grow."""
        points = places(path)
        course, stems = curve(points), []
        for twig in range(twigs):
            index = int((len(course) - 2) * (0.15 + 0.8 * (twig + 0.5) / twigs))
            side = 1 if twig % 2 else -1
            angle = heading(
                course[index], course[index + 1]
            ) + side * self.chance.uniform(35, 70)
            length = reach * self.chance.uniform(0.6, 1.2)
            elbow = towards(course[index], angle, length / 2)
            tip = towards(elbow, angle - side * self.chance.uniform(5, 35), length / 2)
            if self.is_free(elbow) and self.is_free(tip):
                stems.append(self._wood((course[index], elbow, tip), 7, 2.2))
        behind, self._drawing = self._drawing, ""
        spine = self._wood(points, thick, 3)
        # The bough's kinks take it away from the roots of its twigs, so they are joined up.
        for root, *_ in stems:
            x, y = min(spine, key=partial(math.dist, root))
            behind += line(f"M{root[0]} {root[1]} {x} {y}", 7, "#3c2c22")
        self._drawing = behind + self._drawing
        nodes: list[Node] = []
        for stem in (*(it[3:] for it in stems), spine[len(spine) // 2 :]):
            for before, at in reversed(list(pairwise(stem))):
                if self.is_free(at) and all(math.dist(at, it) > 30 for it, _ in nodes):
                    nodes.append((at, heading(before, at)))
        return nodes

    def grow(
        self,
        nodes: Iterable[Node],
        share: float,
        spread: float,
        draw: Callable[[], str],
        offset: float = 0,
    ) -> None:
        """Draws on a share of the nodes, to left and right in turn."""
        for index, (at, angle) in enumerate(nodes):
            if self.chance.random() < share:
                turn = angle + spread * (1 if index % 2 else -1) * self.chance.uniform(
                    0.4, 1.2
                )
                self.put(towards(at, turn, offset), turn, draw())

    def wreath(
        self, at: Point, reach: float, angles: Iterable[float], draw: Callable[[], str]
    ) -> None:
        """Leaves that spread from behind a flower."""
        for angle in angles:
            if self.is_free(towards(at, angle, reach * 2)):
                self.put(
                    towards(at, angle, reach),
                    angle + self.chance.uniform(-18, 18),
                    draw(),
                )

    def ripples(self, top: float, colour: str) -> None:
        for row, y in enumerate(range(round(top), HEIGHT, 30)):
            for x in range(-60 + row % 2 * 130, WIDTH, 270):
                self.add(
                    line(
                        f"M{x + self.chance.randint(-40, 40)} {y}q25-9 50 0t50 0 50 0",
                        1.8,
                        colour,
                    )
                )

    def finished(self) -> str:
        drawing = rounded(self._drawing + self._title)
        return document(gradients(drawing) + drawing, WIDTH, HEIGHT)
