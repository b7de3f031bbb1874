"""A canal town on the night of the Lantern Festival."""

from numpy.random import Generator

from ...backdrops.buildings import hall
from ..chapter import Chapter
from ..kit.beasts import cat
from ..kit.critters import fish, rabbit
from ..kit.ink import (
    BLUE,
    BROWN,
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
    around,
    at,
    ball,
    both,
    box,
    flat,
    group,
    haze,
    inside,
    limbs,
    line,
    puffs,
    rod,
    shape,
    strewn,
)
from ..kit.landmarks import (
    TEMPLE,
    TOWN,
    arched_bridge,
    house,
    lantern,
    lantern_string,
    pagoda,
)
from ..kit.legends import dragon, lion_head
from ..kit.masonry import eaves, garden_wall, stone_lantern, terrace
from ..kit.nature import (
    bloom,
    burst,
    fire,
    lily_pad,
    lotus,
    ripples,
    rock,
    shade,
    shrub,
    steam,
)
from ..kit.people import child, person
from ..kit.things import awning, bowl, canopy, drum, hull, parasol, table
from ..kit.trees import SUMMER, broadleaf, plum, willow
from ..mountains import Mountain as M
from ..mountains import Stone
from ..waters import Water


# fmt: off
def lantern_children() -> str:
    toy = (
        at(0, -6, haze(0, -18, 38, 34, GOLD), rabbit("#fff0c4"), at(-5, -13, bloom(RED), size=0.8)) + rod("M-16-6H18", 2, RED)
        + both(ball(11, -3, 4.5, RED))
    )
    carp = line("M20-56 22-146q-10-10-30 6", 1.6, BROWN) + haze(-12, -120, 56, 42, GOLD) + at(-12, -120, fish(RED), way=-1)
    return group(
        shade(80), child(46, 0, JADE, "leap", holds=carp), at(-52, 4, toy, size=1.15), line("M-30-4Q-20-10-14-27", 0.8),
        child(-2, 4, RED, holds=line("M20-56 22-66", 1.4, BROWN) + lantern(24, -52, 1.1)),
    )


def lion_dance() -> str:
    cloth = "M-76-44Q-84-82-48-78-20-72 4-100L34-66Q20-44-4-48-40-34-76-44z"
    legs = (
        limbs(GOLD, "-62,-46,15 -72,-24,14 -70,-5,10", "-46,-46,15 -38,-24,14 -44,-5,10", "0,-52,15 -4,-26,14 0,-5,10", "12,-56,15 34,-44,14 34,-28,10")
        + strewn("-68,-4 -42,-4 3,-4 38,-25", ball(0, 0, 9, WHITE, 5))
    )
    frills = line("M-60-82q-10 20 0 44M-38-80q-8 20 2 42M-16-86q-4 20 8 40", 5, GOLD)
    return group(
        shade(95), legs, puffs(GOLD, "-82,-72,14 -88,-82,14 -80,-90,11"), shape(cloth, RED), inside(cloth, frills),
        strewn("-74,-44 -62,-41 -50,-40 -38,-40 -26,-42 -14,-45 -2,-47 10,-49", ball(0, 0, 6, WHITE)),
        at(28, -94, lion_head(GOLD, RED), size=1.4, turn=12),
        child(88, 0, BLUE, "leap", holds=line("M20-56 18-104", 1.6, BROWN) + ball(18, -112, 11, JADE) + at(18, -112, bloom(GOLD)), way=-1),
    )


def dumpling_stall() -> str:
    steamers = (
        strewn("-28,0 -28,-9 -28,-18", box(-15, -9, 15, 0, STRAW)) + strewn("-36,-30 -20,-30 -28,-31", ball(0, 0, 5, WHITE)) + steam(-30, -36, 0.8)
        + bowl(24, 0, TEAL) + bowl(38, 0)
    )
    return group(
        shade(90), canopy(60, RED), person(4, -8, WHITE, "scarf", near=(18, -34), far=(24, -44)), table(0, 4, 50, steamers), lantern(-62, -84, 1.3),
        lantern(62, -84, 1.3), child(78, 6, GOLD, near=(16, -42), far=(22, -46), holds=bowl(22, -48), way=-1), at(-78, 6, cat(ORANGE), size=0.42),
    )


def opera_stage() -> str:
    flags = around(-2, -44, (-62, -32, 32, 62), line("M0 0V-40"), shape("M0-40 13-32 0-24z", GOLD, 0.6))
    return group(
        shade(90), box(-72, -112, 72, -22, "#f7cf7c"), both(shape("M72-112H34Q46-74 66-62L60-22H72z", JADE), rod("M74-22V-112", 5, RED)),
        box(-86, -22, 86, 0, "#9c3424"), strewn("-66,-11 -33,-11 0,-11 33,-11 66,-11", bloom(GOLD), size=0.8),
        at(-30, -22, flags, person(0, 0, RED, "helmet", "leap", (-20, -52), (22, -50), rod("M8-18 32-76", 1.4, GOLD)), size=0.9),
        person(28, -22, PINK, "lady", far=(20, -56), holds=limbs(WHITE, "20,-56,5 28,-46,7 24,-30,3"), size=0.9, way=-1), eaves(0, -112, 104, TEMPLE),
        both(lantern(90, -110, 1.4)),
    )


def firecrackers() -> str:
    crackers = group(*(around(52, y, (-55, 55), box(-2.4, 0, 2.4, 13, RED), line("M-2 10h4", 1.4, GOLD)) for y in range(-98, -40, 8)))
    return group(
        shade(90), person(-46, 0, BLUE, pose="step", near=(8, -40), far=(20, -52), holds=rod("M-6-30Q50-100 98-112", 2, STRAW)), line("M52-112V-36"),
        crackers, burst(52, -26, ORANGE, 0.95), strewn("24,-8 34,2 70,0 80,-14 60,6 84,-42 22,-44", flat("M0 0l5-2 1 4-4 2z", RED)),
        child(-82, 4, RED, near=(-10, -58), far=(13, -58)), child(104, 4, GOLD, "leap", (-10, -58), (13, -58)),
    )


def lovers_bridge() -> str:
    return group(
        ripples(0, 44, 50), person(-13, -26, TEAL, "scholar", near=(12, -36), size=0.9),
        person(20, -26, PINK, "lady", holds=parasol(12, -40, RED, 8), size=0.9, way=-1), arched_bridge(0, 0, 1.25),
        both(rod("M92 4V-52h-10", 2, BROWN), lantern(82, -52, 1.3)),
    )


def floating_lanterns() -> str:
    light = haze(0, -8, 26, 20, GOLD) + ripples(0, 0, 13) + lotus(0, 0, 0.8) + fire(0, -7, 0.45)
    return group(
        at(-26, -14, awning(-22, -8), person(34, -8, VIOLET, "lady", "sit", (26, -14), (30, -18), at(32, -16, light, size=0.8), turn=8), person(-62, -12, BLUE, "straw", "step", holds=rod("M24-64-22 22", 1.6)), hull(78)),
        strewn("70,-26 94,-6 56,6 10,20 84,24 -44,20", light),
    )


def stilt_walkers() -> str:
    fan = shape("M22-58 10-78Q28-90 42-70z", PINK) + line("M22-58 20-82M22-58 32-80", 0.5)
    stilts = rod("M-9-14-14 52M10-14 15 52", 2.4, RED)
    return group(
        shade(85), at(-56, -52, stilts, person(0, 0, JADE, "lady", "step", (-22, -50), (22, -58), fan)),
        at(4, -62, at(0, 10, stilts), person(0, 0, RED, "official", "step", (-24, -58), (24, -56), lantern(28, -56, 1.2))),
        at(62, -52, stilts, person(0, 0, GOLD, "sage", "step", (-20, -40), (22, -58), fan), way=-1), child(-94, 4, BLUE),
    )


def drummers() -> str:
    sticks = rod("M-18-66-8-86M22-62 40-74", 1.8, STRAW) + limbs(RED, "-18,-66,3 -30,-68,6 -40,-58,1")
    gong = rod("M22-52v8", 1, RED) + ball(24, -30, 14, GOLD) + ball(24, -30, 5, ORANGE)
    return group(
        shade(95), person(-52, 0, RED, "scarf", "step", (-18, -66), (22, -62), sticks, 1.15), drum(0, 4, 1.35),
        person(82, 0, JADE, "knot", "step", (4, -34), (22, -52), gong + rod("M4-34 16-30", 1.6), 1.1, -1),
        child(-94, 6, GOLD, near=(14, -50), holds=ball(15, -52, 3, GOLD, 9) + ball(22, -56, 3, GOLD, 9)),
    )


def sky_lanterns() -> str:
    lamp = (
        haze(0, -18, 38, 40, GOLD) + shape("M-10 0Q-24-34-12-40 0-45 12-40 24-34 10 0z", "#f8a03c")
        + flat("M-6-1Q-14-24 0-28 14-24 6-1z", "#ffe9a0", 0.8) + ball(0, 0, 10, RED, 2.6) + fire(0, 0, 0.4)
    )
    return group(
        shade(70), person(-30, 0, VIOLET, "lady", near=(18, -54), far=(22, -60)),
        person(30, 0, JADE, "scholar", near=(18, -54), far=(22, -60), way=-1), at(0, -62, lamp, size=1.1), child(-64, 4, RED, far=(18, -70)),
        at(52, -106, lamp, size=0.75, turn=8), at(-48, -112, lamp, size=0.6, turn=-6), at(8, -134, lamp, size=0.45), at(84, -70, lamp, size=0.45),
    )


def dragon_dance() -> str:
    bearers = group(
        *(person(x, 0, RED, "scarf", "leap" if x % 4 else "step", (12, -42), (14, -56), rod(f"M12-30 15 {top / 0.8}", 1.8), 0.8, trim=GOLD) for x, top in ((-92, -76), (-46, -96), (0, -70), (46, -96))),
    )
    return group(
        shade(105), bearers, haze(0, -90, 120, 50, GOLD), dragon("-104,-88,6 -80,-74,16 -42,-104,20 0,-74,21 36,-88,21 58,-108,20", GOLD, RED, False),
        child(100, 2, BLUE, holds=line("M20-56 8-90", 1.6, BROWN) + lantern(6, -116, 2), way=-1),
    )


def lantern_tower() -> str:
    tiers = group(*(hall(0, -16 - 52 * n, 0.8, 100 - 22 * n, 1, TEMPLE) for n in range(4)))
    lamps = group(*(lantern(106 - 17.5 * n, -58 - 52 * n, 1.25) + lantern(106 - 17.5 * n, -38 - 52 * n, 0.95) for n in range(4)))
    return group(
        shade(140), burst(-112, -204, PINK, 1.4), burst(116, -216, GOLD, 1.6), burst(148, -146, TEAL), haze(0, -110, 150, 140, GOLD), tiers,
        ball(0, -252, 6, GOLD), terrace(0, 122), both(lamps),
        person(-142, 4, BLUE, "scholar", far=(18, -60), size=0.7), person(144, 4, PINK, "lady", size=0.7, way=-1),
    )


def _town(r: Generator) -> list[str]:
    return [
        *(lantern(x, y, size, "#f08a30") for x, y, size in r.uniform((660, 30, 0.6), (2000, 200, 1.2), (16, 3))),
        *(broadleaf(r, x, 335, 0.62, SUMMER) for x in (70, 210, 465, 585, 835, 950, 1215, 1580, 1700, 1950)),
        *(house(x, 332 + x % 13, 0.6, TOWN) for x in (130, 530, 900, 1310, 1640, 2000)),
        house(110, 400, 0.9, TOWN), hall(520, 385, 0.55, 60, 2, TOWN), house(890, 392, 0.85, TOWN), pagoda(1290, 385, 0.48, 4, TEMPLE),
        house(1636, 388, 0.9, TOWN), willow(r, 1975, 395, 0.85, "#6ba370"),
        lantern_string((40, 362), (205, 366), 415), lantern_string((830, 358), (955, 362), 408), lantern_string((1570, 356), (1715, 360), 406),
        garden_wall(1638, 625, 110, TOWN), plum(r, 50, 625, 0.75), lantern_string((400, 535), (650, 520), 620), stone_lantern(800, 570),
        stone_lantern(1010, 570), stone_lantern(1850, 590), stone_lantern(2170, 590),
        house(336, 672, 1.05, TOWN), lantern(282, 634, 1.1), plum(r, 712, 690, 0.8), willow(r, 1066, 690, 1.1, "#6ba370"),
        willow(r, 1474, 690, 1.1, "#6ba370"), house(1826, 706, 0.95, TOWN),
        house(2215, 715, 1.15, TOWN), lantern(2152, 674, 1.2), broadleaf(r, 2320, 722, 0.95, SUMMER),
    ]


CHAPTER = Chapter(
    heights=[450, 505, 452, 490, 432, 506, 430, 486, 452, 512, 450, 492],
    subjects=[
        lantern_children, lion_dance, dumpling_stall, opera_stage, firecrackers, lovers_bridge, floating_lanterns, stilt_walkers, drummers,
        sky_lanterns, dragon_dance, lantern_tower,
    ],
    sky="#4c62ac", ground="#90a6c0", distance="#5a6fa8",
    stone=Stone(("#24437f", "#3a6ca0", "#6c9fa6", "#d3c49c"), "#1a2c4a"),
    mountains=[
        M(180, 170, 150, 325, 0.35), M(470, 180, 130, 320, 0.45), M(850, 110, 140, 325, 0.25), M(1330, 130, 130, 325, 0.35), M(1600, 80, 170, 335),
        M(1960, 150, 130, 325, 0.35), M(2330, 160, 110, 330, 0.4),
    ],
    knolls=[M(720, 660, 70, 750)],
    scenery=_town,
    undergrowth=[shrub("#4f8478", PINK), shrub("#4f8478", GOLD), shrub("#3f7470"), rock(0, 0, 0.4, GREY)], afloat=[lily_pad(0, 0, 0.7)], hilly=False,
    orb=(1110, 110, 50, "#fff6d2"),
    water=Water([[(1010, 270), (1160, 270), (1150, 374), (1205, 454), (1280, 494), (1420, 534), (1440, 760), (1090, 760), (1110, 574), (1150, 504), (1110, 454), (1010, 420)]], ("#a4c0d6", "#4f78b0")),
)
