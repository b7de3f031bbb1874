"""The last five chapters, from the snows to the summit."""

from functools import partial

from numpy.random import Generator

from ..backdrops.buildings import (
    bridge,
    crates,
    derrick,
    hall,
    pier,
    rampart,
    shut_door,
    warehouse,
)  # fmt: skip
from ..backdrops.figures import angler, boat, geese, junk
from .chapter import Chapter
from .footpath import VERMILION, footbridge
from .landmarks import (
    PALACE,
    SNOWED,
    TEMPLE,
    TIMBER,
    banner,
    cloud,
    crane,
    flakes,
    house,
    lantern,
    pagoda,
    pavilion,
    walker,
)  # fmt: skip
from .mountains import Mountain as M
from .mountains import Stone
from .silk import Point
from .trees import GREEN, broadleaf, pine, plum, willow
from .waters import Water

# Where the path ends, in the last panel.
SUMMIT: Point = (1075, 205)


def _hamlet(r: Generator) -> list[str]:
    return [
        *(pine(r, x, y, s, snow=True) for x, y, s in ((130, 385, 0.6), (440, 380, 0.55), (560, 400, 0.7), (850, 400, 0.7), (960, 395, 0.55))),
        house(770, 420, 0.75, SNOWED), hall(660, 445, 0.6, 58, 2, SNOWED), house(755, 482, 0.9, SNOWED), lantern(700, 452, 0.9),
        walker(600, 490, VERMILION),
        pine(r, 215, 700, 1.05, snow=True), pine(r, 330, 725, 1.35, snow=True), pine(r, 1060, 735, 1.15, snow=True),
        flakes(r, 420, "#ffffff", 0),
    ]  # fmt: skip


QUIET_SNOW = Chapter(
    stops=[(120, 500), (300, 420), (490, 515), (680, 600), (880, 555), (1080, 455)],
    sky="#8c9bb0",
    ground="#f8fafa",
    distance="#ffffff",
    stone=Stone(("#ffffff", "#f7f9fa", "#b6c4d2", "#74879f"), "#33474f", 1.3),
    mountains=[M(170, 200, 170, 370, 0.2), M(480, 175, 190, 380, 0.1), M(1060, 130, 170, 380, 0.2), M(820, 45, 250, 400)],
    knolls=[M(110, 640, 110, 750), M(470, 665, 110, 760), M(920, 672, 120, 765)],
    scenery=_hamlet,
)  # fmt: skip


def _lake(r: Generator) -> list[str]:
    return [
        pagoda(1005, 345, 0.36, 5, SNOWED),
        bridge(610, 405, 1.1, "#71819a", "#ffffff"),
        willow(r, 270, 410, 0.95, "#ffffff"), willow(r, 935, 415, 0.85, "#ffffff"),
        angler(560, 490, 0.85, "#4a3d38"), walker(790, 470, VERMILION), walker(400, 475, "#3f6f9c"),
        crane(690, 150, 0.9), crane(775, 105, 0.7),
        willow(r, 110, 725, 1.2, "#9cc4e0"), willow(r, 1075, 725, 1.3, "#9cc4e0"),
        flakes(r, 90, "#ffffff", 160),
    ]  # fmt: skip


FROZEN_LAKE = Chapter(
    stops=[(115, 470), (290, 575), (490, 608), (700, 605), (900, 570), (1085, 470)],
    sky="#8fbce0",
    ground="#eef5f8",
    distance="#86a9d2",
    stone=Stone(("#ffffff", "#cde2f2", "#79a9d4", "#5480b8"), "#2f4f74", 1.45),
    mountains=[M(420, 225, 140, 350, 0.4), M(190, 185, 170, 385), M(820, 190, 130, 350, 0.35), M(1020, 95, 190, 385)],
    knolls=[M(220, 680, 80, 760), M(800, 690, 80, 760), M(985, 675, 70, 760)],
    scenery=_lake,
    orb=(860, 130, 34, "#fde6da"),
    water=Water(
        [(330, 315), (900, 315), (900, 410), (1000, 440), (950, 495), (820, 535), (680, 560), (480, 562), (330, 520), (215, 460), (320, 410)],
        ("#cfe8f2", "#7ab9de"),
        frozen=True,
    ),
    bank="#b4c8dc",
)  # fmt: skip


def _harbour(r: Generator) -> list[str]:
    hull = "#4a3020"
    return [
        geese(680, 95, "#6a5238"),
        pagoda(1075, 262, 0.32, 4, TEMPLE),
        junk(520, 335, 0.3, hull, "#d9a050"), junk(665, 345, 0.3, hull, "#e9d4a0"),
        pier(r, 330, 480, 415, 0.55, hull), derrick(410, 415, 0.6, TIMBER), crates(365, 415, 0.6, 2, TIMBER._replace(tiles="#d9a860")),
        house(165, 335, 0.6, TIMBER), warehouse(275, 392, 0.62, TIMBER), banner(200, 400, 95, VERMILION),
        junk(575, 468, 0.6, hull, "#e2a840"), junk(825, 470, 1.2, hull, "#cf4f2c"),
        boat(1000, 480, 0.5, hull), boat(690, 690, 0.8, hull),
        warehouse(130, 715, 0.72, TIMBER), crates(265, 700, 0.85, 3, TIMBER._replace(tiles="#d9a860")), walker(330, 690, "#3f6f9c"),
    ]  # fmt: skip


PORT_OF_SAILS = Chapter(
    stops=[(115, 430), (300, 510), (485, 590), (700, 575), (910, 600), (1088, 565)],
    sky="#f2cc70",
    ground="#d8c088",
    distance="#a89868",
    stone=Stone(("#3f7478", "#74996c", "#c0b066", "#dfc48c"), "#33452e"),
    mountains=[M(180, 190, 160, 345, 0.15), M(700, 245, 90, 315, 0.5), M(1080, 240, 120, 400)],
    knolls=[M(1110, 675, 80, 765), M(410, 690, 55, 760)],
    scenery=_harbour,
    orb=(985, 150, 42, "#f0a030"),
    water=Water(
        [(330, 270), (1060, 270), (1050, 400), (1110, 440), (1060, 500), (970, 535), (850, 560), (835, 640), (900, 760), (500, 760), (560, 640), (545, 555), (420, 500), (345, 440)],
        ("#c4dcd0", "#5c9fb8"),
        islands=((700, 575),),
    ),
)  # fmt: skip


def _palace(r: Generator) -> list[str]:
    steps = "".join(f"M{566 - n * 3} {462 + n * 7}H{644 + n * 3}" for n in range(8))
    return [
        hall(385, 372, 0.55, 95, 2, PALACE), hall(825, 372, 0.55, 95, 2, PALACE),
        *(broadleaf(r, x, 385, 0.7, GREEN) for x in (290, 470, 745, 915)),
        cloud(r, 860, 215, 0.7),
        *(banner(x, 372, 58, "#e9b23c") for x in (245, 935)),
        hall(180, 350, 0.56, 56, 2, PALACE), hall(1025, 350, 0.56, 56, 2, PALACE), hall(605, 322, 0.86, 112, 2, PALACE),
        rampart(200, 1000, 372, 440, PALACE), rampart(135, 227, 352, 448, PALACE), rampart(980, 1072, 352, 448, PALACE),
        rampart(485, 727, 325, 460, PALACE),
        shut_door(605, 460, 1, PALACE._replace(wall="#9c2a1a")), shut_door(522, 460, 0.5, PALACE), shut_door(688, 460, 0.5, PALACE),
        f'<path d="M566 461H644L684 590H526z" fill="#f3e8cc" stroke="#54402a" stroke-width="1.3" stroke-dasharray="207 158 140"/><path d="{steps}" stroke="#9c7846"/>',
        lantern(552, 362, 1.5), lantern(658, 362, 1.5),
        walker(540, 490, "#3f6f9c"), walker(668, 490, "#3f6f9c"),
        plum(r, 210, 745, 0.8), pine(r, 385, 760, 0.75), pine(r, 830, 760, 0.75), plum(r, 990, 748, 0.8),
    ]  # fmt: skip


VERMILION_GATE = Chapter(
    stops=[(120, 585), (300, 540), (480, 600), (730, 600), (910, 540), (1085, 595)],
    sky="#ea9478",
    ground="#d9b88c",
    distance="#b87868",
    stone=Stone(("#2c5f88", "#3f8c84", "#98b080", "#e0b888"), "#1f3c3c"),
    mountains=[M(300, 190, 170, 380, 0.4), M(760, 130, 150, 370, 0.4), M(1000, 80, 180, 390, 0.15)],
    knolls=[M(300, 685, 70, 760), M(905, 685, 70, 760)],
    scenery=_palace,
)  # fmt: skip


def _summit(r: Generator) -> list[str]:
    x, y = SUMMIT
    return [
        cloud(r, 250, 365, 0.9), cloud(r, 560, 330, 0.8),
        crane(700, 105, 1), crane(790, 65, 0.8), crane(815, 140, 0.7),
        pine(r, x + 66, y + 62, 0.7), pavilion(x, y - 2, 0.92, PALACE),
        pine(r, 385, 300, 0.45), pine(r, 935, 600, 0.8),
        *(cloud(r, x, y, s) for x, y, s in ((1110, 470, 1), (760, 620, 1.1), (1040, 670, 1.4), (590, 700, 1.1), (220, 705, 1.1))),
    ]  # fmt: skip


MISTY_PEAKS = Chapter(
    stops=[(115, 590), (295, 515), (480, 560), (650, 455), (810, 375), (965, 295)],
    sky="#ab9ad6",
    ground="#d6cde6",
    distance="#8478bc",
    stone=Stone(("#4a5aa4", "#5f90b8", "#86bca8", "#d0ccb4"), "#1f2a52", 3.2),
    mountains=[M(160, 215, 60, 430, 0.5), M(500, 185, 55, 400, 0.55), M(720, 170, 60, 400, 0.5), M(860, 190, 50, 400, 0.6), M(385, 280, 65, 470, 0.25)],
    knolls=[
        M(1080, 195, 150, 600), M(960, 285, 110, 620), M(810, 368, 105, 660), M(650, 448, 100, 700),
        M(295, 508, 100, 740), M(480, 552, 95, 760), M(115, 585, 100, 770), M(945, 585, 80, 760),
    ],
    scenery=_summit,
    orb=(960, 130, 70, "#fbe2a0"),
    crossing=partial(footbridge, on_piles=False),
    aloft=True,
)  # fmt: skip
