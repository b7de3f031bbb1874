"""The first five chapters, from the town to the autumn hills."""

from numpy.random import Generator

from ..backdrops.buildings import hall
from ..backdrops.figures import boat, geese
from .chapter import Chapter
from .footpath import stepping_stones
from .landmarks import (
    TEMPLE,
    THATCH,
    TOWN,
    arched_bridge,
    cloud,
    crane,
    flakes,
    house,
    lantern,
    lantern_string,
    pagoda,
    pavilion,
    walker,
)  # fmt: skip
from .mountains import Mountain as M
from .mountains import Stone
from .trees import GOLD, GREEN, RED, bamboos, broadleaf, pine, plum, willow
from .waters import Water


def _town(r: Generator) -> list[str]:
    rising = ((690, 215, 0.9), (745, 130, 0.75), (665, 85, 0.6), (905, 70, 0.65), (585, 250, 0.8), (1110, 75, 0.6), (810, 50, 0.5), (500, 205, 0.65), (330, 225, 0.7))  # fmt: skip
    return [
        *(lantern(x, y, size * 1.3, "#f08a30") for x, y, size in rising),
        *(broadleaf(r, x, y, 0.62, GREEN) for x, y in ((70, 385), (215, 360), (440, 355), (985, 375), (770, 365))),
        *(house(x, y, 0.62, TOWN) for x, y in ((140, 365), (275, 352), (375, 360), (505, 362), (745, 378), (1040, 385))),
        hall(320, 425, 0.68, 70, 2, TOWN),
        pagoda(870, 440, 0.62, 4, TEMPLE),
        *(house(x, y, 0.9, TOWN) for x, y in ((95, 435), (195, 440), (455, 425), (770, 440), (975, 445))),
        lantern_string((45, 398), (245, 404), 458),
        lantern_string((245, 432), (415, 428), 490),
        lantern_string((540, 372), (715, 378), 440),
        lantern_string((815, 440), (1005, 436), 492),
        boat(640, 665, 0.62, "#4a3423"),
        arched_bridge(622, 545, 0.95),
        walker(395, 510, "#3f6f9c"), walker(845, 512, "#cf4528"),
        willow(r, 470, 735, 0.9, "#6ba370"), willow(r, 790, 730, 0.85, "#6ba370"),
        house(60, 735, 1.1, TOWN), house(190, 748, 1.1, TOWN), house(1075, 725, 1.05, TOWN),
        lantern(122, 692, 1.1), lantern(1018, 688, 1.1),
    ]  # fmt: skip


LANTERN_NIGHT = Chapter(
    stops=[(130, 555), (315, 595), (485, 545), (760, 545), (925, 595), (1088, 525)],
    sky="#5f74b4",
    ground="#aeb9b4",
    distance="#5a6fa8",
    stone=Stone(("#24437f", "#3a6ca0", "#6c9fa6", "#d3c49c"), "#1a2c4a"),
    mountains=[
        M(180, 195, 150, 360, 0.35), M(430, 215, 130, 350, 0.45),
        M(800, 150, 130, 360, 0.3), M(1060, 135, 160, 390),
    ],
    knolls=[M(300, 685, 80, 760), M(950, 690, 70, 760)],
    scenery=_town,
    orb=(935, 120, 44, "#fff6d2"),
    water=Water(
        [(560, 320), (700, 320), (680, 450), (672, 560), (740, 660), (760, 760), (500, 760), (525, 650), (572, 560), (560, 450)],
        ("#b4cbd6", "#6790bd"),
    ),
    crossing=lambda _random, _line: "",
)  # fmt: skip


def _groves(r: Generator) -> list[str]:
    return [
        *(bamboos(r, x, y, h, 8) for x, y, h in ((215, 385, 170), (300, 395, 200), (570, 385, 200), (690, 370, 170), (770, 365, 150))),
        bamboos(r, 375, 450, 275, 12), bamboos(r, 540, 440, 255, 8),
        house(460, 468, 0.95, THATCH), walker(405, 495, "#f8f0dc"),
        bamboos(r, 1100, 440, 330, 12),
        bamboos(r, 110, 735, 205, 12), bamboos(r, 680, 750, 170, 12), bamboos(r, 775, 735, 215, 10),
        geese(680, 90, "#48604f"),
    ]  # fmt: skip


BAMBOO_VALLEY = Chapter(
    stops=[(120, 450), (290, 560), (480, 600), (660, 495), (850, 450), (1075, 565)],
    sky="#b5d0a0",
    ground="#a5c47e",
    distance="#6fa58c",
    stone=Stone(("#1f6a62", "#3f9468", "#8dbb76", "#d9c488"), "#17402f", 2.1),
    mountains=[M(130, 200, 120, 370, 0.3), M(470, 185, 150, 370, 0.45), M(790, 130, 120, 370, 0.25), M(960, 50, 175, 395)],
    knolls=[M(205, 665, 85, 760), M(590, 675, 70, 760), M(1080, 672, 95, 770)],
    scenery=_groves,
    water=Water(
        [(915, 335), (1020, 335), (1025, 440), (1000, 530), (985, 620), (1000, 760), (840, 760), (880, 610), (925, 520), (935, 440)],
        ("#cfe3cc", "#7dbbb0"),
    ),
    crossing=stepping_stones,
    waterfalls=[(968, 190, 395)],
)  # fmt: skip


def _orchard(r: Generator) -> list[str]:
    return [
        cloud(r, 690, 215, 0.7), geese(900, 70, "#6a3f58"),
        *(plum(r, x, y, s) for x, y, s in ((270, 375, 0.6), (385, 370, 0.7), (640, 372, 0.65), (1040, 375, 0.6), (790, 395, 0.7))),
        pagoda(900, 400, 0.5, 6, TEMPLE._replace(tiles="#6a5578")),
        plum(r, 160, 470, 1.3), plum(r, 835, 480, 0.85), plum(r, 965, 475, 0.8),
        pavilion(515, 615, 0.58, TEMPLE._replace(tiles="#6a5578")),
        plum(r, 330, 745, 1), plum(r, 715, 750, 1), plum(r, 1090, 740, 1.15),
        flakes(r, 80, "#e87f9c", 260),
    ]  # fmt: skip


PLUM_DUSK = Chapter(
    stops=[(130, 595), (320, 515), (510, 415), (700, 505), (890, 595), (1080, 490)],
    sky="#e896a0",
    ground="#dbb4a4",
    distance="#a0709c",
    stone=Stone(("#57437f", "#8a639a", "#c495a6", "#e8c8a4"), "#47284a"),
    mountains=[M(120, 205, 140, 370, 0.35), M(360, 190, 150, 360, 0.25), M(640, 235, 130, 360, 0.4), M(1020, 125, 190, 400)],
    knolls=[M(895, 385, 105, 470), M(515, 600, 75, 660), M(240, 675, 80, 760), M(1010, 680, 80, 760)],
    scenery=_orchard,
    orb=(765, 180, 62, "#ee7a52"),
    water=Water([(400, 610), (450, 572), (580, 572), (630, 610), (660, 680), (630, 760), (380, 760), (370, 670)], ("#d5dfdc", "#9db4d0")),
)  # fmt: skip


def _river(r: Generator) -> list[str]:
    return [
        cloud(r, 850, 235, 0.75), crane(665, 135, 0.8), crane(735, 85, 0.65),
        boat(560, 415, 0.55, "#4a3423"), boat(420, 455, 0.75, "#4a3423"), boat(800, 665, 0.95, "#4a3423"),
        willow(r, 215, 425, 0.8, "#5c9c68"), house(1040, 405, 0.65, THATCH), willow(r, 1110, 410, 0.7, "#5c9c68"),
        willow(r, 105, 705, 1.25, "#5c9c68"), pine(r, 1050, 740, 0.8),
    ]  # fmt: skip


JADE_RIVER = Chapter(
    stops=[(120, 430), (285, 545), (505, 590), (715, 505), (925, 455), (1088, 545)],
    sky="#9fd0c4",
    ground="#a9c896",
    distance="#56a0a0",
    stone=Stone(("#17608c", "#23928e", "#68b88c", "#d6c48c"), "#123c42", 2.9),
    mountains=[
        M(220, 190, 65, 365, 0.35), M(470, 200, 60, 360, 0.5), M(590, 215, 50, 360, 0.4), M(345, 175, 75, 390, 0.1),
        M(905, 110, 70, 360, 0.4), M(1130, 150, 70, 370, 0.35), M(1015, 45, 90, 385), M(770, 125, 85, 400),
    ],
    knolls=[M(205, 660, 60, 760), M(1110, 665, 70, 770), M(625, 668, 40, 735)],
    scenery=_river,
    water=Water(
        [(230, 320), (980, 320), (900, 400), (865, 450), (890, 540), (990, 620), (980, 760), (270, 760), (290, 650), (350, 570), (330, 480), (260, 430)],
        ("#bfe2cc", "#4fb0a0"),
        islands=((505, 590), (715, 505)),
    ),
)  # fmt: skip


def _maples(r: Generator) -> list[str]:
    far = ((190, 385, 0.6), (270, 370, 0.55), (410, 365, 0.6), (490, 350, 0.5), (565, 365, 0.55), (800, 350, 0.55), (1040, 365, 0.65), (1110, 400, 0.7))  # fmt: skip
    return [
        geese(640, 70, "#5a3524"),
        *(broadleaf(r, x, y, s, (RED, GOLD)[n % 2]) for n, (x, y, s) in enumerate(far)),
        pagoda(1000, 350, 0.36, 4, TOWN._replace(wall="#ecd19b")), hall(905, 385, 0.66, 72, 2, TEMPLE._replace(tiles="#56657c")),
        broadleaf(r, 115, 480, 1, GOLD), broadleaf(r, 335, 470, 1, GOLD), broadleaf(r, 230, 500, 1.45, RED), broadleaf(r, 1010, 485, 1.05, RED),
        walker(790, 400, "#3f6f9c"),
        broadleaf(r, 745, 690, 1, GOLD), broadleaf(r, 640, 700, 1.5, RED), broadleaf(r, 520, 745, 1, GOLD), broadleaf(r, 900, 755, 1.05, RED),
        flakes(r, 70, "#d64e26", 300),
    ]  # fmt: skip


EMBER_AUTUMN = Chapter(
    stops=[(120, 595), (310, 590), (490, 485), (680, 415), (870, 515), (1080, 585)],
    sky="#f0b070",
    ground="#e0b45e",
    distance="#bd8058",
    stone=Stone(("#8f3f24", "#c46c30", "#dda24c", "#e6cc92"), "#8c2416", 1.9),
    mountains=[M(140, 200, 130, 380, 0.3), M(400, 180, 160, 370, 0.15), M(720, 190, 110, 350, 0.45), M(1090, 150, 110, 370, 0.35), M(920, 65, 185, 385)],
    knolls=[M(700, 655, 130, 770), M(210, 685, 70, 760), M(1010, 680, 80, 770)],
    scenery=_maples,
    orb=(735, 170, 46, "#de4a28"),
)  # fmt: skip
