"""Garden rocks, which rise from the bottom edge."""

from random import Random

from ..pen import clipped, flat, oval
from .silk import places
from .strokes import Tint, curve, painted, smooth

STONE = Tint("#6cb4a4", "#2f7484", "#26485c", "#1c3440")


def rock(path: str) -> str:
    """In the blue-and-green manner: crags in front of one another, each pale at its top."""
    chance, corners = Random(path), places(path)
    middle = sum(x for x, _ in corners) / len(corners)
    drawing = ""
    for size, shift in ((1, 0), (0.72, -70), (0.5, 80)):
        points = [
            (
                middle + shift + (x - middle) * size + chance.uniform(-12, 12),
                880 + (y - 880) * size + chance.uniform(-12, 12),
            )
            for x, y in curve(corners, 3)
        ]
        outline = smooth(
            [it for point in points for it in [point] * chance.choice((1, 2))]
        )
        cracks = "".join(
            flat(
                f"M{x:.0f} {y:.0f}l{chance.randint(-16, 16)} 26 9 12-5 {chance.randint(20, 60)} 16-60z",
                STONE.edge + "48",
            )
            for x, y in points[1:-1:2]
        )
        moss = "".join(
            flat(
                oval(
                    round(x) + chance.randint(-22, 22),
                    round(y) + chance.randint(8, 26),
                    chance.randint(4, 8),
                    3,
                ),
                STONE.edge + "b0",
            )
            for x, y in points[2:-2:2] * 3
        )
        drawing += painted(outline, STONE, "down", 2.2) + clipped(
            outline, cracks + moss
        )
    return drawing
