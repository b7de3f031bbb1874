"""Songbirds, which differ in plumage, beak and tail. They face left, with their feet at the origin."""

from random import Random
from typing import NamedTuple

from ..pen import clipped, flat, line, oval
from .strokes import Form, Point, Tint, blade, painted, patch, put, spot, streamer

BODY = (
    "M-78-120C-72-143-40-147-26-127C-16-113 2-107 22-91C48-70 66-48 86-24L72-10"
    "C50-18 30-12 4-18C-42-26-72-54-73-88C-73-98-78-104-80-108z"
)
BACK = "M-40-112-20-140 110-40 84-8 20-60z"
CAP = "M-90-116Q-56-126-36-108L-14-112-20-160H-90z"
HOOD = "M-100-160H0L-6-100Q-34-92-40-62L-90-56z"
BIB = "M-90-108-66-106Q-52-92-58-72L-90-70z"
CHEEK = "M-64-108Q-46-116-30-104Q-38-88-56-94z"
MASK = "M-84-121Q-56-130-24-116L-22-106Q-52-112-84-109z"
BREAST = "M-90-100Q-50-100-34-76T30-30L0 0-90-30z"
STRIPE = "M-78-92-62-92Q-50-40 20-24L10-8-70-30z"
QUILL = Form(0.2, 0.62, 0.42)


class Plumage(NamedTuple):
    belly: str
    marks: tuple[tuple[str, str], ...]
    flight: Tint
    coverts: Tint
    tail: float = 90
    beak: str = "#2c2624"
    beak_length: float = 22
    plumes: float = 0
    shoulder: Tint | None = None


INK = Tint("#14161e", "#1e2432", "#34425c", "#66748c")
SHEEN = Tint("#141a2a", "#1c4068", "#2c7c84", "#0e1420")
SNOWY = Tint("#cfd4d8", "#f4f4ee", "#ffffff", "#8c949c")
GOLDEN = Tint("#e09c14", "#f7c62c", "#ffe26a", "#b07c14")
TURQUOISE = Tint("#0e4c7c", "#1488b0", "#4cd0d8", "#0c3c5c")
CHESTNUT = Tint("#3c2618", "#6a4226", "#b88850", "#e0c898")
SLATE = Tint("#2c3440", "#4c6078", "#7c94ac", "#dce4e8")

MAGPIE = Plumage(
    "#fbfaf2",
    ((BACK, "#1a1e2a"), (HOOD, "#1a1e2a")),
    SHEEN,
    SHEEN,
    190,
    beak_length=31,
    shoulder=SNOWY,
)
SWALLOW = Plumage(
    "#fdf6e8",
    ((BACK, "#1c2848"), (CAP, "#1c2848"), (MASK, "#1c2848"), (BIB, "#c4482c")),
    INK,
    INK._replace(tip="#38548c"),
    50,
    beak_length=18,
    plumes=150,
)
ORIOLE = Plumage(
    "#f9cf34",
    ((BACK, "#e8b020"), (MASK, "#1c1a1c")),
    INK._replace(edge="#d8b440"),
    GOLDEN,
    96,
    "#e0766a",
    27,
)
FLYCATCHER = Plumage(
    "#fdfcf6",
    ((BACK, "#e4e8e8"), (HOOD, "#16264a")),
    SNOWY._replace(base="#2c3444"),
    SNOWY,
    90,
    "#8cbcec",
    25,
    400,
)
KINGFISHER = Plumage(
    "#fbf2dc",
    ((BREAST, "#ec7c28"), (BACK, "#28b8d4"), (CAP, "#14709c"), (MASK, "#e8782c")),
    TURQUOISE,
    TURQUOISE,
    44,
    beak_length=58,
)
SPARROW = Plumage(
    "#efe2c8",
    (
        (BACK, "#9a6a3c"),
        (CAP, "#8a4624"),
        (CHEEK, "#fffdf4"),
        (BIB, "#2c2220"),
        (oval(-45, -102, 6), "#2c2220"),
    ),
    CHESTNUT,
    CHESTNUT,
    76,
    beak_length=20,
)
TIT = Plumage(
    "#f2dc6c",
    (
        (BACK, "#7c9450"),
        (CAP, "#161a24"),
        (MASK, "#161a24"),
        (BIB, "#161a24"),
        (STRIPE, "#161a24"),
        (CHEEK, "#fffffa"),
    ),
    SLATE,
    SLATE,
    92,
    beak_length=19,
)


def feather(at: Point, angle: float, length: float, width: float, tint: Tint) -> str:
    shape = blade(Random(0), length, QUILL._replace(width=width / length), -0.04)
    return put(at, angle, painted(shape, tint, edge=0.9))


def bird_eye(at: Point, radius: float) -> str:
    glint = (at[0] - radius * 0.3, at[1] - radius * 0.35)
    return (
        spot(at, radius + 1.3, "#e8dcc0")
        + spot(at, radius, "#120e0e")
        + spot(glint, radius * 0.3, "#fff")
    )


def _body(plumage: Plumage) -> str:
    chance = Random(1)
    down = "".join(
        f"M{chance.randint(-72, 40)} {chance.randint(-100, -24)}q2 7 9 12"
        for _ in range(60)
    )
    shadow = patch("M-80-70Q-30-10 90-26L60 20-80 0z", "#5a483844", 7)
    marks = "".join(patch(path, colour, 1.4) for path, colour in plumage.marks)
    tip = -76 - plumage.beak_length
    return (
        flat(f"M-74-121Q-86-119 {tip}-112Q-86-109-76-108z", plumage.beak)
        + flat(BODY, plumage.belly)
        + clipped(BODY, shadow + marks + line(down, 0.9, "#80706050"))
        + line(BODY, 1.1, "#40342ca0")
        + bird_eye((-59, -119), 4.6)
    )


def _tail(plumage: Plumage, spread: float, is_flying: bool) -> str:
    tint, reach = plumage.flight, plumage.plumes
    drawing = ""
    for side in (-1, 1) if reach else ():
        sway = 0.16 * side if is_flying and reach < 200 else 0.05 * side
        spine = (
            (0.0, 0.0),
            (sway * reach * 0.6, -reach * 0.4),
            ((sway + 0.03) * reach, -reach * 0.72),
            ((sway * 1.4 + 0.1) * reach, -reach),
        )
        plume = painted(streamer(spine, 7 + reach / 50), plumage.coverts, edge=0.9)
        drawing += put((66, -26), 130, plume)
    for fan in (-2, 2, -1, 1, 0):
        length = plumage.tail * (1 - abs(fan) * (0.16 if plumage.tail > 120 else 0.03))
        drawing += feather((62, -30), 130 + fan * spread, length + 14, 17, tint)
    return drawing


def perched(plumage: Plumage) -> str:
    legs = line("M-6-26-14-2M-24 3-14-2-5 4M16-22 10-1M0 4 10-1 19 5", 3, "#4a3830")
    wing = "".join(
        feather(
            (-8 + 2 * n, -66 - 3.4 * n), 112 + 2.2 * n, 108 - 6 * n, 15, plumage.flight
        )
        for n in range(7)
    )
    for x, y, length, count, tint in (
        (-20, -68, 50, 5, plumage.coverts),
        (-30, -75, 32, 4, plumage.shoulder or plumage.coverts),
    ):
        wing += "".join(
            feather((x + 4.5 * n, y - 6 * n), 118 + 2 * n, length, 15, tint)
            for n in range(count)
        )
    return legs + _tail(plumage, 3, False) + _body(plumage) + wing


def _spread_wing(plumage: Plumage) -> str:
    inner = [((-3.4 * n, -10.0 * n), 100 - 4.5 * n, 66.0) for n in range(7)]
    outer = [((-22.0, -62.0 - n), 68 - 8 * n, 70 + 7.5 * n) for n in range(8)]
    drawing = ""
    for share, tint in (
        (1, plumage.flight),
        (0.52, plumage.coverts),
        (0.27, plumage.coverts),
    ):
        drawing += "".join(
            feather(at, angle, length * share, 17, tint)
            for at, angle, length in inner + outer
        )
    return drawing + flat("M-8 10Q-32-40-24-78Q-8-50 12 6z", plumage.coverts.middle)


def flying(plumage: Plumage) -> str:
    """Level, with the middle of its body at the origin."""
    far = put((-8, -84), -4, _spread_wing(plumage), 0.86)
    near = put((-10, -76), 48, _spread_wing(plumage))
    bird = far + _tail(plumage, 8, True) + _body(plumage) + near
    return put((0, 0), -34, put((0, 66), 0, bird))
