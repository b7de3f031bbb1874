"""A green valley of bamboo, in spring."""

from numpy.random import Generator

from ...backdrops.buildings import hall
from ...backdrops.figures import geese
from ..chapter import Chapter
from ..footpath import stepping_stones
from ..kit.beasts import cat, deer, ox
from ..kit.birds import bird, duck, wader
from ..kit.critters import monkey, monkey_face, panda
from ..kit.ink import (
    BLUE,
    BROWN,
    GOLD,
    JADE,
    LEAF,
    ORANGE,
    PINK,
    RED,
    STONE,
    STRAW,
    TEAL,
    VIOLET,
    WHITE,
    WOOD,
    around,
    at,
    ball,
    both,
    box,
    chance,
    group,
    limbs,
    line,
    puffs,
    ring,
    rod,
    shape,
    strewn,
)
from ..kit.landmarks import TEMPLE, THATCH, cloud, house, lantern, pavilion
from ..kit.masonry import shelter
from ..kit.nature import (
    cane,
    fire,
    flowers,
    reeds,
    rock,
    shade,
    shrub,
    splash,
    steam,
    toadstools,
)
from ..kit.people import child, person
from ..kit.things import basket, bowl, fence, jar, table, teapot, wheel
from ..kit.trees import SUMMER, bamboos, broadleaf, pine
from ..mountains import Mountain as M
from ..mountains import Stone
from ..waters import Water


# fmt: off
def pandas() -> str:
    return group(
        shade(85), cane(-76, 0, 110, -5), cane(84, -2, 88, 6), at(-20, 0, panda(cane(-10, -12, 44, 38)), size=1.3),
        at(52, 4, panda(paws=-56), size=0.7, turn=12),
    )


def qin_player() -> str:
    qin = at(8, -11, shape("M-30-4H38L40 4-32 3z", "#5c2c24"), line("M-29-2H38M-29 1H38", 0.5, GOLD), line("M-30 3v12M-27 3v10", 1.2, RED), turn=-4)
    return group(
        shade(85), cane(-72, -10, 110, -6), cane(-56, -14, 132, 2), rock(-16, 0, 1.35),
        person(-20, -40, WHITE, "sage", "sit", (6, -15), (26, -16), qin, 1.25, trim=BLUE),
        at(76, 2, wader(), way=-1), jar(40, 6, 0.45, JADE, GOLD), steam(38, -12, 0.8),
    )


def tea_pickers() -> str:
    bush = (
        puffs("#3f8c50", "-18,-12,24 0,-18,30 18,-12,24")
        + strewn("-18,-16 -6,-24 8,-24 18,-14 0,-12", both(shape("M0 0Q0-7 6-7 6-1 0 0z", "#b8dc78", 0.4)))
    )
    return group(
        shade(95), strewn("-72,-26 0,-32 72,-26", bush), basket(-58, -34, LEAF),
        person(-38, -6, PINK, "straw", near=(18, -34), far=(24, -42), size=1.2), basket(58, -34, LEAF),
        person(38, -6, BLUE, "scarf", near=(18, -34), far=(22, -50), size=1.2, way=-1),
        strewn("-70,10 0,8 70,10", bush),
    )


def golden_monkeys() -> str:
    coat, skin = "#eda030", "#bfe0ee"
    dangling = (
        limbs(coat, "0,0,4 -2,18,6 2,30,8", "4,32,14 5,48,16", "2,52,8 -8,60,6 -4,70,4", "8,52,8 18,58,6 15,68,4", "8,34,6 22,38,5 30,30,4", "0,52,4 -18,50,3 -22,38,3 -15,35,2")
        + at(11, 20, monkey_face(coat, skin), size=0.9, turn=14)
    )
    leaves = strewn("-72,-150 -44,-160 84,-122 -88,-110", around(0, 0, range(0, 360, 51), shape("M0 0Q-7-9 0-20 7-9 0 0z", JADE, 0.5)))
    return group(
        shade(60, -50),
        limbs(BROWN, "-62,0,20 -70,-50,14 -58,-100,12 -68,-146,5", "-64,-76,11 -20,-88,9 34,-92,7 84,-118,3", "-62,-120,6 -44,-156,3"), leaves,
        at(-22, -92, monkey(coat, skin, (24, -30)), ball(28, -34, 5.5, PINK), size=1.15), at(42, -96, dangling, size=1.15),
        at(-24, 0, monkey(coat, skin, (18, -48)), size=0.75),
    )


def buffalo_boy() -> str:
    return group(
        shade(80), ox(), child(-4, -58, RED, "ride", (14, -28), (26, -27), rod("M2-32 42-26", 1.8, STRAW)),
        at(-34, -56, bird(WHITE, WHITE, WHITE, 6), size=0.6, way=-1), flowers(-68, 4, GOLD, 0.7), flowers(80, 4, WHITE, 0.6),
    )


def tea_pavilion() -> str:
    guests = (
        person(-36, 0, BLUE, "scholar", "sit", (18, -24), holds=bowl(20, -25), far=(14, -16))
        + person(36, 0, ORANGE, "sage", "sit", (16, -14), (20, -24), way=-1) + at(0, 0, table(0, 0, 20, teapot(0, 0), steam(10, -12, 0.6)), size=0.75)
    )
    return group(shade(90), shelter(62, 78, THATCH, guests), fire(88, 8, 0.6), teapot(88, -2), steam(94, -14, 0.7), flowers(-86, 10, PINK, 0.8))


def duck_herder() -> str:
    flock = (
        at(-4, -26, duck()) + at(50, -16, duck("#b08858", JADE)) + at(10, 12, duck(), size=1.15)
        + strewn("54,16 76,6 96,16", duck(GOLD, GOLD), size=0.5)
    )
    return group(
        rock(-66, 8, 0.95),
        person(-68, -20, BLUE, "straw", "step", (8, -36), (18, -46), rod("M-4-28 78-84", 1.4, STRAW) + limbs(RED, "78,-84,2 86,-76,6 84,-62,1"), 1.1),
        flock, reeds(96, -22, 0.8),
    )


def watermill() -> str:
    paddles = around(0, 0, range(0, 360, 24), box(-5, -60, 5, -46, WOOD))
    return group(
        rod("M-78 0v-26M-44 0v-26M-14 0v-26", 4, BROWN), box(-94, -30, 14, -24, WOOD), house(-42, -30, 1.05, THATCH),
        at(44, -54, paddles, rod(ring(0, 0, 34), 2.4), wheel(0, 0, 50)),
        rod("M106-128 54-120", 6, LEAF), line("M52-118q-8 2-8 12M84-92q16 26 8 76M96-70q6 22 4 50", 2.4, "#e6f6f8"), rod("M100-126V0", 3, BROWN),
        splash(46, 4, 1.2),
    )


def tiger() -> str:
    return group(
        shade(90), cane(-54, -8, 88, -8), cane(20, -10, 110, 4), at(-8, 0, cat(ORANGE, "stripes", ears=14), size=1.45),
        at(84, 6, cat(ORANGE, "stripes", "stand", 14), size=0.55, way=-1),
    )


def monks() -> str:
    posts = rod("M-56 0v-34M-78 0v-18", 11, WOOD)
    return group(
        shade(90), posts, person(-62, -38, ORANGE, "monk", "leap", (-26, -58), (28, -56), size=1.1, trim=STONE),
        person(62, 0, ORANGE, "monk", "step", (-6, -42), (18, -52), rod("M-36-30 56-68", 2.2, RED), 1.2, -1, trim=STONE),
        child(0, 6, GOLD, "sit", (8, -20), (11, -21), hat="monk"),
    )


def golden_pheasants() -> str:
    tail = limbs(STRAW, "-8,-14,5 -36,-20,7 -70,-8,1", marks=line("M-20-26v16M-28-26v16M-36-26v16M-44-26v16M-52-22v16M-60-18v12", 1.6, BROWN))
    cock = tail + bird(RED, BLUE, GOLD, 14, limbs(GOLD, "12,-32,4 4,-34,5 -3,-29,1") + limbs(ORANGE, "7,-25,12 2,-21,11"))
    shoot = shape("M-7 0Q-6-16 0-28 6-16 7 0z", WOOD) + line("M-7-2 5-13M6-4-4-16M-3-15l5-6", 0.7)
    return group(
        shade(90), cane(-72, -4, 88, -4), rock(8, 0, 1.2), at(14, -35, cock, size=1.8), at(76, 6, bird(STRAW, WOOD, STRAW, 22), size=1.2, way=-1),
        strewn("-50,6 -34,10", shoot),
    )


def waterfall_temple() -> str:
    fall = (
        shape("M-26-150H26Q32-70 42 0H-42Q-32-70-26-150z", "#d8f0f0")
        + line("M-16-140Q-20-70-27-14M-4-130V-30M8-144Q12-80 16-10M20-110l9 80", 1.4, TEAL)
    )
    return group(
        shape("M-66-4Q-30-16 0-14T66-4Q84 12 40 17T-40 17Q-84 12-66-4z", "#84c8c0"), fall, pine(chance(2), -112, -76, 0.75),
        pine(chance(6), 116, -84, 0.6), shape("M-78-168H78V-140H44Q0-176-44-140H-78z", STONE), hall(0, -168, 0.72, 80, 2, TEMPLE),
        both(lantern(70, -198, 1.1)),
        rock(-100, 18, 0.9), at(-100, -12, pavilion(0, 0, 0.5, TEMPLE)), splash(0, 2, 1.7), rock(98, 18, 0.7), at(96, -2, deer(), size=0.55, way=-1),
    )


def _groves(r: Generator) -> list[str]:
    return [
        *(bamboos(r, x, y, h, 7) for x, y, h in ((90, 390, 200), (185, 380, 190), (520, 385, 210), (895, 385, 240), (1255, 380, 220), (1640, 385, 250), (1975, 380, 220))),
        house(150, 402, 0.7, THATCH), fence(890, 392, 30), geese(1160, 90, "#48604f"), cloud(r, 1760, 190, 0.8),
        *(bamboos(r, x, 728, h, 7) for x, h in ((336, 190), (1070, 185), (1830, 200), (2290, 200))),
        broadleaf(r, 708, 690, 1.05, SUMMER), toadstools(735, 700), reeds(1440, 690), rock(1480, 705, 0.6), toadstools(2170, 690, 1.2),
        rock(2210, 672, 0.7), flowers(2150, 640, WHITE, 0.7),
    ]


CHAPTER = Chapter(
    heights=[430, 488, 452, 514, 456, 492, 432, 504, 440, 484, 446, 490],
    subjects=[
        pandas, qin_player, tea_pickers, golden_monkeys, buffalo_boy, tea_pavilion, duck_herder, watermill, tiger, monks, golden_pheasants,
        waterfall_temple,
    ],
    sky="#b5d0a0", ground="#a5c47e", distance="#6fa58c",
    stone=Stone(("#1f6a62", "#3f9468", "#8dbb76", "#d9c488"), "#17402f", 2.1),
    mountains=[
        M(330, 175, 140, 330, 0.45), M(730, 130, 130, 330, 0.5), M(1060, 100, 150, 325, 0.3), M(1490, 60, 150, 335, 0.1), M(1850, 140, 140, 330, 0.4),
        M(2290, 70, 130, 340, 0.5),
    ],
    knolls=[
        M(400, 675, 60, 750), M(1110, 685, 60, 750), M(2210, 680, 70, 760), M(2196, 205, 120, 400), M(2135, 232, 85, 420), M(2260, 232, 85, 420),
        M(2085, 300, 50, 415), M(2305, 285, 55, 415),
    ],
    scenery=_groves,
    undergrowth=[shrub(JADE), shrub(LEAF, WHITE), shrub(JADE, GOLD), rock(0, 0, 0.42), flowers(0, 0, VIOLET, 0.55)],
    water=Water([[(1480, 290), (1560, 290), (1570, 404), (1500, 444), (1410, 464), (1385, 514), (1440, 594), (1400, 760), (1170, 760), (1200, 544), (1310, 509), (1340, 444), (1400, 394)]], ("#cfe3cc", "#6cb4ac")),
    crossing=stepping_stones,
    waterfalls=[(1530, 150, 320)],
)
