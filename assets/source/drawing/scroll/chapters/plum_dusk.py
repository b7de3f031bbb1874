"""A garden of plum trees in flower, at sunset."""

from numpy.random import Generator

from ...backdrops.buildings import hall
from ...backdrops.figures import geese
from ..chapter import Chapter
from ..kit.beasts import cat, deer, fox
from ..kit.birds import bird, duck
from ..kit.critters import butterfly
from ..kit.ink import (
    BLUE,
    BROWN,
    DARK,
    GOLD,
    GREY,
    JADE,
    ORANGE,
    PINK,
    RED,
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
from ..kit.landmarks import PALACE, TEMPLE, cloud, flakes, lantern, pagoda, pavilion
from ..kit.masonry import eaves, stone_lantern, terrace
from ..kit.nature import (
    bloom,
    cane,
    flowers,
    lily_pad,
    lotus,
    lotuses,
    reeds,
    rock,
    shade,
    shrub,
)
from ..kit.people import child, head, person
from ..kit.things import bowl, fence, jar, table
from ..kit.trees import plum, willow
from ..mountains import Mountain as M
from ..mountains import Stone
from ..waters import Water, pond

# fmt: off
SLATE = TEMPLE._replace(tiles="#6a5578")


def sika_deer() -> str:
    return group(
        shade(90), at(-36, 0, deer(), size=1.15), at(62, 4, deer("#dc9c58", "walk", False), size=0.7, way=-1), flowers(-88, 6, WHITE, 0.7),
        flowers(14, 8, PINK, 0.6), at(40, -88, butterfly(GOLD), turn=20),
    )


def moon_gate() -> str:
    opening = ring(0, -50, 46)
    view = flat(opening, "#f8cfa8") + dot(20, -68, 13, "#ee7a52") + rock(22, -4, 0.7, "#9c84ac") + cane(34, -6, 44)
    lattice = ball(78, -58, 13, JADE) + around(78, -58, (0, 60, 120), line("M0-13V13", 1.4, WHITE))
    return group(
        shade(100), plum(chance(4), -54, -66, 0.72), box(-104, -104, 104, 0, "#f0e4dc"), box(-104, -12, 104, 0, GREY), inside(opening, view),
        rod(opening, 5, GREY), both(lattice), eaves(0, -104, 118, SLATE, 0.9),
        person(-8, 0, RED, "lady", far=(18, -44), holds=line("M18-44l3-8") + ball(23, -58, 7, GOLD), size=1.05), flowers(84, 6, PINK, 0.8),
        flowers(-80, 6, VIOLET, 0.8),
    )


def painter() -> str:
    picture = (
        box(-22, -92, 22, -22, "#e8d8b0") + line("M-14-28Q-10-52 6-60L14-80M-4-52-12-72", 2.2)
        + strewn("-12,-72 14,-80 8,-64 -7,-58 14,-54", bloom(RED), size=0.5) + rod("M-26-93H26M-26-21H26", 3, BROWN)
    )
    return group(
        shade(85), at(40, 0, rod("M-22 0-8-100M22 0 8-100", 2.4), picture),
        person(-18, 0, TEAL, "scholar", near=(6, -32), far=(26, -54), holds=line("M20-50 38-60", 1.8), size=1.2),
        table(-68, 4, 22, jar(-8, 0, 0.5), bowl(10, 0, DARK), line("M-10-18l-3-12M-6-18l2-13", 1.4)), child(86, 4, GOLD, "stand", way=-1),
    )


def swing() -> str:
    girl = (
        line("M-12-104-13 0M12-104 13 0", 1.4, BROWN) + limbs(GOLD, "-6,-34,3 -30,-26,6 -44,-36,5 -62,-28,1") + rod("M-17 1H17", 4, RED)
        + person(0, -1, JADE, "lady", near=(-12, -52), far=(13, -54))
    )
    return group(
        shade(85), both(rod("M72 0 60-140M88 0 62-110", 4.5, RED)), rod("M-74-138H74", 5, RED), eaves(0, -142, 84, SLATE, 0.75),
        at(0, -136, at(0, 104, girl), turn=-16), child(-40, 2, BLUE, near=(18, -50), far=(22, -58)), flowers(76, 6, PINK, 0.8),
    )


def mandarin_ducks() -> str:
    finery = (
        shape("M-12-11Q-14-26-4-24L-1-11z", ORANGE, 0.7) + flat("M8-11Q17-11 16-4L9 0z", VIOLET) + line("M7-11V-1", 1.4, WHITE)
        + limbs(JADE, "14,-25,3 8,-24,4 2,-18,1") + line("M15-22q-5-1-8 3", 1.8, WHITE)
    )
    return group(
        lotuses(-70, -44, 1.2), reeds(70, -34), at(-46, 0, duck("#d8a868", ORANGE, marks=finery), size=2.1),
        at(58, 6, duck("#a8907c", "#9c9490", marks=strewn("4,-4 10,-6 -3,-3 10,-2", dot(0, 0, 1, WHITE))), size=1.8, way=-1), lily_pad(4, 24),
        lotus(-70, 24, 0.8, WHITE),
    )


def kite_flyers() -> str:
    swallow = (
        both(shape("M4-8Q26-26 48-6 28-4 6 8z", BLUE), at(24, -10, bloom(RED), size=0.7), shape("M0 10 16 44 8 8z", DARK), limbs(RED, "14,42,2 20,54,3 14,66,1"))
        + ball(0, 0, 8, WHITE, 15) + ball(0, -15, 7.5, RED) + both(dot(3, -16, 2.2, WHITE), dot(3, -16, 1))
    )
    return group(
        shade(75), line("M-25-43Q20-64 50-132M-69-40Q-70-90-52-134", 0.7), at(52, -136, swallow, turn=22),
        at(-50, -140, butterfly(GOLD), size=2.4, turn=-10),
        child(-40, 0, RED, "leap"), child(-84, 4, JADE), at(20, 4, fox(STRAW, "run"), size=0.6),
    )


def peacock() -> str:
    plume = shape("M0 0Q-16-70 0-84 16-70 0 0z", JADE, 0.6) + ball(0, -70, 5.5, GOLD, 7) + dot(0, -69, 3.2, BLUE)
    body = (
        line("M-4-12V0h-5M4-12V0h5", 1.6, BROWN) + limbs(BLUE, "0,-22,22 2,-40,11 0,-54,7 3,-61,10") + shape("M7-63l8 3-8 2z", GOLD, 0.6)
        + dot(4, -62, 2, WHITE) + dot(4.4, -62, 1) + around(2, -65, (-25, 0, 25), line("M0 0V-8", 0.7), dot(0, -9, 1.8, BLUE))
    )
    return group(
        shade(85), around(0, -14, range(-90, 91, 15), plume), at(0, -14, around(0, 0, range(-82, 83, 23), plume), size=0.68),
        ball(0, -28, 19, "#b8cc58"), body, flowers(-74, 12, PINK, 0.7), flowers(74, 12, RED, 0.7),
    )


def ribbon_dancer() -> str:
    silks = limbs(RED, "-22,-60,2 -44,-84,7 -30,-108,4 4,-100,8 34,-116,5 56,-104,1") + limbs(GOLD, "24,-56,2 46,-66,7 56,-44,4 40,-26,7 58,-10,1")
    pipa = at(8, -12, limbs(WOOD, "0,0,17 0,-12,9 0,-32,3"), line("M0 4V-32M-4-30h8M-4-26h8M-4 3h8", 0.9), turn=24)
    return group(
        shade(90), ball(0, 0, 96, "#a03c50", 12), line(ring(0, 0, 88, 9), 1.4, GOLD),
        at(18, 0, silks, person(0, 0, WHITE, "lady", near=(-22, -60), far=(24, -56), trim=PINK, turn=-5), size=1.25),
        person(-62, 2, VIOLET, "lady", "sit", (7, -13), (18, -34), pipa, 1.2),
    )


def wedding_sedan() -> str:
    bearer = person(0, 0, BLUE, "straw", "step", (10, -44), (16, -46))
    chair = (
        box(-26, -84, 26, -22, RED) + box(-16, -76, 16, -48, GOLD) + at(0, -60, head("lady")) + box(-26, -48, 26, -22, RED) + at(0, -33, bloom(GOLD))
        + eaves(0, -84, 40, PALACE, 0.1) + ball(0, -107, 4, RED) + both(lantern(36, -84, 0.8))
    )
    return group(
        shade(105), strewn("-72,0 52,0", bearer), chair, rod("M-88-45H-26M26-45H76", 3, RED),
        child(96, 4, RED, near=(14, -50), far=(22, -54), holds=shape("M8-54 32-64l5-7 5 19-8-6z", GOLD)),
    )


def magpies() -> str:
    magpie = bird(WHITE, "#2c4c84", DARK, 34)
    wood = limbs("#4a3430", "-62,0,24 -74,-36,17 -50,-70,14 0,-78,10 50,-70,7 96,-92,2", "-58,-62,9 -78,-104,6 -60,-150,2", "-72,-112,4 -100,-128,2", "30,-72,5 52,-44,3 78,-36,1")
    return group(
        shade(60, -56), wood,
        strewn("-62,-148 -72,-126 -98,-128 -86,-104 -56,-100 94,-94 76,-78 50,-48 76,-36 60,-30 -34,-60 8,-66 -88,-54", bloom("#e8507c"), size=1.15),
        at(-18, -81, magpie, size=1.35), at(46, -74, magpie, size=1.35, way=-1, turn=-14), rock(-28, 4, 0.55, "#9c84ac"),
    )


def cats_and_butterflies() -> str:
    return group(
        shade(95), flowers(-4, 2, RED, 1, 8), at(-56, -6, cat(GREY, "stripes", "run"), size=0.85, turn=-22),
        at(62, 4, cat(WHITE, gait="stand"), size=0.85, way=-1),
        at(-2, -92, butterfly(BLUE), size=1.4, turn=20), at(42, -84, butterfly(GOLD), size=1.1, turn=-25), ball(4, 4, 7, TEAL),
        line("M0 0q8 2 8 9M4 11q-20 5-34-3", 1, WHITE),
    )


def plum_pagoda() -> str:
    return group(
        shade(140), both(hall(88, -18, 0.5, 56, 1, SLATE)), pagoda(0, -38, 0.56, 6, SLATE), terrace(-16, 62), terrace(0, 128),
        plum(chance(3), -112, 4, 0.85), plum(chance(8), 108, 4, 0.8), person(-34, 10, ORANGE, "monk", size=0.6),
        person(36, 10, TEAL, "lady", size=0.6, way=-1),
    )


def _orchard(r: Generator) -> list[str]:
    return [
        cloud(r, 1330, 160, 0.8), geese(1640, 80, "#6a3f58"),
        *(plum(r, x, y, s) for x, y, s in ((130, 400, 0.95), (525, 385, 0.8), (895, 385, 0.85), (1270, 380, 0.8), (1630, 385, 0.75), (1985, 370, 0.6))),
        pavilion(862, 116, 0.3, SLATE), plum(r, 336, 705, 0.85), willow(r, 1090, 700, 1.15, "#8cac70"), plum(r, 1825, 705, 0.85),
        plum(r, 2250, 740, 1),
        stone_lantern(700, 660, 1.3), flowers(682, 672, GOLD, 0.9), fence(1452, 690, 40, RED), flowers(1430, 706, WHITE), flowers(1476, 708, RED),
        flakes(r, 130, "#e87f9c", 240),
    ]


CHAPTER = Chapter(
    heights=[436, 510, 456, 512, 434, 486, 428, 490, 456, 512, 452, 494],
    subjects=[
        sika_deer, moon_gate, painter, swing, mandarin_ducks, kite_flyers, peacock, ribbon_dancer, wedding_sedan, magpies, cats_and_butterflies,
        plum_pagoda,
    ],
    sky="#e896a0", ground="#dbb4a4", distance="#a0709c",
    stone=Stone(("#57437f", "#8a639a", "#c495a6", "#e8c8a4"), "#47284a"),
    mountains=[
        M(150, 175, 140, 330, 0.35), M(540, 165, 140, 325, 0.25), M(860, 110, 130, 330, 0.2), M(1290, 170, 130, 325, 0.4),
        M(1620, 130, 150, 335, 0.15), M(2030, 90, 140, 330, 0.3), M(2330, 150, 110, 335, 0.35),
    ],
    knolls=[M(390, 680, 70, 760), M(1130, 685, 60, 760), M(2180, 675, 80, 760)],
    scenery=_orchard,
    undergrowth=[shrub("#7c9470", PINK), shrub("#7c9470", WHITE), rock(0, 0, 0.42, "#9c84ac"), flowers(0, 0, GOLD, 0.5)],
    orb=(1400, 120, 64, "#ee7a52"),
    water=Water([pond(894, 619, 165, 92)], ("#d5dfdc", "#8fa8cc")),
)
