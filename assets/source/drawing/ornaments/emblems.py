"""The emblems of the seven tasks, and of a life. Each has a silhouette and colour of its own."""

from ..covers import goals
from ..figures import LEMON, SKY, VIOLET, gleam
from ..pen import (
    RED,
    YELLOW,
    Paint,
    clipped,
    cord,
    flat,
    haloed,
    line,
    moved,
    oval,
    solid,
)
from ..race.props import EDGE, firecracker
from .motifs import placed, tile

MARGIN = "#fff8e6"
HEART = (
    "M128 232C84 198 16 152 16 90 16 26 100 8 128 68 156 8 240 26 240 90"
    " 240 152 172 198 128 232z"
)


def _clearing() -> str:
    diamond = flat("M128 30 218 128 128 226 38 128z", RED.lit)
    clock = (
        solid(oval(170, 170, 72), Paint("#3f8cf0", "#2766cf"), outline=EDGE)
        + flat(oval(170, 170, 52), "#fff", 5)
        + line("M170 134V172L197 188", 14)
    )
    return placed(94, 96, 0.73, tile(diamond, 14)) + clock


def _puzzle() -> str:
    piece = (
        "M30 72H82C56 6 154 6 128 72H184V126C252 100 252 198 184 172V230H128"
        "C152 170 58 170 82 230H30V172C88 194 88 104 30 126z"
    )
    paint = Paint("#a868ee", VIOLET.shade)
    return solid(piece, paint, gleam("M46 106V88H76", 9), EDGE)


def _sprint() -> str:
    bolt = "M112 14H196L150 96H222L76 244 108 142H48z"
    return cord("M24 50H62M14 96H34M178 204H224", 12, SKY.lit, 8) + solid(
        bolt, LEMON, gleam("M120 32 78 122", 9), EDGE
    )


def _life() -> str:
    loops = "".join(oval(x, y, 13) for x in (-35, 35) for y in (-35, 35))
    weave = "M-25-25H25V25H-25zM0-25V25M-25 0H25"
    knot = line(loops + weave, 15, "#a3141f") + line(loops + weave, 8, YELLOW.lit)
    marks = gleam("M38 92Q38 56 70 50", 12) + moved(
        "translate(128 138) rotate(45) scale(.8)", knot
    )
    return solid(HEART, RED, marks, EDGE)


def _lost_life() -> str:
    return clipped(HEART, line(HEART, 26, "#8d7a68")) + line(HEART, 14, "#5c4638")


def drawings() -> list[str]:
    """In the order in which the game looks them up."""
    emblems = (
        _clearing(),
        placed(128, 128, 1.06, goals.paper_lantern(is_plain=False)),
        placed(122, 130, 1.04, goals.fish(is_plain=False)),
        goals.moves(is_plain=False),
        _puzzle(),
        _sprint(),
        firecracker(),
        _life(),
    )
    # A lost life has a thinner margin, so that it is dimmer than those that are left.
    return [haloed(placed(128, 128, 0.89, it), MARGIN, 7) for it in emblems] + [
        haloed(placed(128, 128, 0.89, _lost_life()), "#d9ccb2", 3.5)
    ]
