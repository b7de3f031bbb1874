"""A broad green river among limestone towers, in summer."""

from numpy.random import Generator

from ...backdrops.buildings import hall
from ...backdrops.figures import boat, junk
from ..chapter import Chapter
from ..kit.beasts import horse
from ..kit.birds import cormorant, duck, wader, wing
from ..kit.critters import fish, turtle
from ..kit.ink import (
    BLUE,
    BROWN,
    GOLD,
    GREY,
    ICE,
    JADE,
    LEAF,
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
    dot,
    flat,
    group,
    inside,
    limbs,
    line,
    ring,
    rod,
    shape,
    strewn,
)
from ..kit.landmarks import PALACE, TIMBER, TOWN, banner, cloud, flying_crane, lantern
from ..kit.legends import dragon
from ..kit.masonry import arch, battlement, eaves, terrace
from ..kit.nature import (
    bloom,
    lily_pad,
    lotus,
    lotuses,
    reeds,
    ripples,
    rock,
    shade,
    shrub,
    splash,
)
from ..kit.people import child, person
from ..kit.things import basket, drum, hull, parasol
from ..kit.trees import willow
from ..mountains import Mountain as M
from ..mountains import Stone
from ..waters import Water


# fmt: off
def washing_silk() -> str:
    cloths = (
        shape("M-84-92h22q5 30 0 62h-22q5-30 0-62z", BLUE) + strewn("-72,-78 -71,-60 -72,-42", bloom(WHITE), size=0.7)
        + shape("M-54-92h22q5 24 0 50h-22q5-26 0-50z", GOLD)
    )
    return group(
        shade(60, -40), rod("M-92 0V-98M-22 0V-98M-96-92H-18"), cloths, rock(16, 14, 0.9), ripples(74, 10, 30),
        limbs(PINK, "38,-26,5 54,-6,11 76,8,12 96,4,8 110,10,2"), person(10, -12, RED, "lady", "sit", (22, -12), (26, -16), size=1.2, turn=8),
        ball(-34, -5, 11, VIOLET, 6), basket(-34, 12),
    )


def stilt_houses() -> str:
    home = (
        rod("M-40 0v-44M-14 0v-44M14 0v-44M40 0v-44M-40-6-14-40M40-6 14-40", 2.6, BROWN) + hall(0, -42, 0.62, 62, 2, TIMBER)
        + rod("M-48-42H48", 3, BROWN) + both(lantern(50, -68, 0.9))
    )
    return group(
        ripples(0, 2, 80), at(48, -12, home, size=0.85), at(-42, 0, home),
        at(44, 14, person(0, -8, RED, "straw", "sit", holds=rod("M2-44 26 14", 1.6), far=(12, -22), near=(8, -28)), hull(52), size=0.7),
    )


def cormorant_fisher() -> str:
    raft = (
        ripples(0, 4, 84) + rod("M-96-8Q-84-2-70-2H70Q90-2 100-14M-94-2Q-84 3-70 3H70Q90 3 102-8", 4, STRAW)
        + line("M-56-5V6M0-5V6M56-5V6", 1.6, BROWN)
    )
    return group(
        raft,
        person(-8, -4, "#8c6c48", "straw", "step", (8, -46), (18, -48), rod("M-48-44 56-50", 1.8, STRAW) + at(-40, -45, cormorant(), size=0.8) + at(48, -50, cormorant(), size=0.8), 1.3),
        at(68, -4, cormorant(True), size=1.1), at(-54, -24, fish(GREY), size=0.45, turn=70), basket(-54, -4), line("M-86-6V-50h10", 1.6, BROWN),
        lantern(-78, -50, 1.1),
    )


def net_caster() -> str:
    net = "M-30-66Q10-150 84-128 122-100 100-44 50-34-30-66z"
    mesh = around(-30, -66, range(-62, 20, 7), line("M0 0Q70-14 170 0", 0.6)) + group(*(line(ring(-30, -66, n), 0.6) for n in range(24, 150, 13)))
    return group(
        flat(net, WHITE, 0.5), inside(net, mesh), line(net, 1.1),
        at(-46, 0, person(-6, -8, RED, "straw", "step", (16, -46), (20, -52), size=1.15), basket(-34, -10), hull(58)), splash(68, 2, 0.7),
        at(64, -18, fish(GREY), size=0.5, turn=-40),
    )


def lotus_picker() -> str:
    leaf = (
        line("M0 0V-54", 2, JADE) + shape("M-26-60Q-14-72 0-66 16-74 28-60 12-46 0-50-14-46-26-60z", "#4f9c5c")
        + line("M0-52-16-62M0-52V-64M0-52 17-63", 0.6)
    )
    tub = ripples(0, 2, 34) + shape("M-34-20H34L28 3H-28z", WOOD) + line("M-32-13H32M-30-4H30", 1.6, BROWN)
    return group(
        at(-72, -8, leaf, size=1.25), at(80, -10, leaf), lotuses(52, -14, 1.6), person(-6, -16, GOLD, "lady", "sit", (12, -14), (26, -34), size=1.3),
        tub, lotuses(-62, 14, 1.3), lily_pad(56, 18, 1.3), at(90, 14, lotus(0, 0, 1, WHITE)),
    )


def covered_bridge() -> str:
    piers = strewn("-76,0 0,0 76,0", ripples(0, 1, 18), shape("M-14 0-11-26H11L14 0z", STONE), box(-18, -31, 18, -26, WOOD), box(-26, -36, 26, -31, WOOD))
    posts = rod(group(*(f"M{x}-40v-30" for x in range(-105, 106, 15))), 2, RED)
    tower = (
        group(*(box(-16 + 3 * n, -14 - 19 * n, 16 - 3 * n, 4 - 19 * n, "#e8c888") + eaves(0, -12 - 19 * n, 34 - 7 * n, TOWN, 0.15) for n in range(3)))
        + ball(0, -68, 3, GOLD)
    )
    return group(
        piers, person(-38, -40, BLUE, "straw", size=0.4), person(38, -40, PINK, "lady", size=0.4), posts, rod("M-112-39H112M-108-49H108", 3, RED),
        eaves(0, -70, 120, TOWN, 0.85), both(at(76, -88, tower, size=0.8)), at(0, -90, tower, size=1.1),
    )


def dragon_boat() -> str:
    crew = group(*(person(x, -12, GOLD, "scarf", "sit", (12, -14), (14, -26), size=0.8, turn=10) for x in range(-66, 20, 27)))
    oars = strewn("-66,0 -39,0 -12,0 15,0", rod("M16-32 4 2", 1.6), limbs(WOOD, "5,0,4 1,12,6"))
    return group(
        ripples(0, 8, 92), banner(-84, -16, 74, GOLD), crew, drum(42, -10, 0.5),
        dragon("-104,-36,6 -86,-10,15 -40,-3,19 30,-3,19 68,-12,17 78,-44,15", RED, JADE, False), oars, splash(86, 10, 0.5),
    )


def ferry() -> str:
    return group(
        at(-6, -9, horse(GREY, "stand", BLUE, True), size=0.75), person(56, -10, PINK, "lady", holds=parasol(12, -38, GOLD, 10)),
        child(-44, -9, RED, "stand"), person(-76, -13, JADE, "straw", "step", (10, -38), (16, -52), rod("M26-84-12 30", 1.8, STRAW)), hull(104),
    )


def leaping_carp() -> str:
    gate = both(rod("M30 0V-92", 5, RED)) + box(-38, -88, 38, -76, BLUE) + at(0, -82, bloom(GOLD), size=0.6) + eaves(0, -92, 54, PALACE)
    return group(
        at(48, -2, gate), splash(46, 2, 1.3), splash(-56, 8, 1.2), at(-44, -58, fish(RED), size=1.5, turn=-42),
        at(44, -46, fish(GOLD), size=0.8, turn=20),
    )


def egrets() -> str:
    flying = (
        at(0, 0, wing(WHITE, WHITE), turn=25, size=0.8) + line("M-16 4-44 12", 1.2) + limbs(WHITE, "-18,3,5 0,2,14 14,-2,6 22,-8,6")
        + at(-2, 0, wing(WHITE, WHITE), turn=-20, size=0.8) + shape("M24-10l15 3-15 1z", GOLD, 0.6) + dot(23, -9, 0.9)
    )
    return group(
        reeds(-82, 0, 1.5), reeds(84, -2, 1.2), ripples(-36, 0, 20), ripples(44, 4, 20),
        at(-38, 0, wader(False), at(37, -78, fish(TEAL), size=0.3, turn=80), size=1.2), at(46, 4, wader(False), way=-1), at(36, -126, flying),
    )


def turtles() -> str:
    dragonfly = both(shape("M0 0Q14-9 20-3 12 2 0 0 14 2 16 7 6 8 0 0z", ICE, 0.5)) + limbs(RED, "0,-4,4 0,18,1.5")
    return group(
        reeds(-84, -4, 1.2), ripples(0, 4, 66), rock(-6, 4, 1.3), at(-8, -34, turtle(), size=1.5), at(-10, -78, turtle(), size=0.7),
        at(72, 14, ripples(0, 0, 30), turtle(), size=0.8, way=-1), at(68, -76, dragonfly, turn=-50), lotuses(-66, 20, 0.8),
    )


def river_tower() -> str:
    made = PALACE._replace(wall="#b8452c")
    tiers = group(*(hall(0, -62 - 39 * n, 0.6, 96 - 12 * n, 1, made) for n in range(4)))
    return group(
        ripples(0, 2, 130), rock(-104, 2, 1.2), rock(106, 2, 1.1), both(hall(88, -48, 0.45, 44, 1, made)), tiers, ball(0, -236, 5, GOLD),
        battlement(0, 0, 108, 46, "#b4b8a4"), terrace(-46, 70), arch(0, 0, 17, 34, "#2c5c60"), both(arch(62, 0, 11, 24, "#2c5c60")),
        flying_crane(-112, -190, 1.1), flying_crane(112, -160, 0.9),
    )


def _river(r: Generator) -> list[str]:
    return [
        cloud(r, 980, 190, 0.8), cloud(r, 1760, 170, 0.7), flying_crane(1160, 120, 0.8), flying_crane(1230, 80, 0.65),
        willow(r, 120, 400, 1, "#5c9c68"), boat(900, 350, 0.5, "#4a3423"), junk(1640, 352, 0.34, "#4a3423", "#e9d4a0"),
        boat(530, 362, 0.4, "#4a3423"),
        reeds(340, 700, 1.1), lotuses(708, 670), lily_pad(680, 700), rock(1080, 690, 0.8), reeds(1110, 694, 0.9), at(1452, 660, duck(), size=0.8),
        lily_pad(1470, 695), lotuses(1824, 690), willow(r, 2260, 722, 1.2, "#5c9c68"),
    ]


CHAPTER = Chapter(
    heights=[436, 500, 440, 492, 446, 506, 448, 498, 436, 502, 446, 491],
    subjects=[
        washing_silk, stilt_houses, cormorant_fisher, net_caster, lotus_picker, covered_bridge, dragon_boat, ferry, leaping_carp, egrets, turtles,
        river_tower,
    ],
    sky="#9fd0c4", ground="#a9c896", distance="#56a0a0",
    stone=Stone(("#17608c", "#23928e", "#68b88c", "#d6c48c"), "#123c42", 2.9),
    mountains=[
        M(220, 170, 65, 325, 0.35), M(400, 180, 60, 320, 0.55), M(520, 160, 70, 335, 0.1), M(760, 150, 55, 315, 0.55), M(900, 70, 80, 330),
        M(1120, 170, 55, 315, 0.5), M(1270, 110, 80, 370),
        M(1450, 160, 55, 315, 0.45), M(1660, 50, 85, 320, 0.15), M(1850, 150, 55, 315, 0.55), M(1985, 120, 65, 350, 0.1), M(2340, 140, 65, 335, 0.3),
    ],
    knolls=[M(2190, 665, 55, 760)],
    scenery=_river,
    undergrowth=[shrub(JADE), shrub(LEAF, GOLD), reeds(0, 0, 0.5), rock(0, 0, 0.4)],
    afloat=[lily_pad(0, 0, 0.7), ripples(0, 0, 14), ripples(0, 0, 18)], hilly=False,
    water=Water(
        [
            [
                (220, 260), (2330, 260), (2350, 429), (2100, 436), (2010, 384), (1900, 440), (1740, 440), (1640, 454), (1540, 444), (1380, 444),
                (1270, 464), (1000, 454), (900, 394), (780, 439), (620, 434), (520, 384), (420, 439), (220, 434),
            ],
            [
                (170, 760), (190, 584), (420, 554), (520, 509), (700, 559), (890, 519), (1000, 544), (1100, 444), (1750, 434), (1760, 544),
                (1880, 554), (2010, 519), (2150, 564), (2170, 760),
            ],
        ],
        ("#bfe2cc", "#4fb0a0"),
    ),
)
