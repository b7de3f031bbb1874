"""A harbour where the caravans meet the ships."""

from numpy.random import Generator

from ...backdrops.buildings import crates, hall, pier, warehouse
from ...backdrops.figures import geese, junk
from ..chapter import Chapter
from ..kit.beasts import camel, cat, eye, giraffe
from ..kit.birds import bird, duck
from ..kit.critters import crab, fish, turtle
from ..kit.ink import (
    BLUE,
    BROWN,
    DARK,
    GOLD,
    GREY,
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
    dot,
    group,
    haze,
    inside,
    limbs,
    line,
    ring,
    rod,
    shape,
    strewn,
    tint,
)
from ..kit.landmarks import PALACE, TEMPLE, TIMBER, banner, cloud, house, lantern
from ..kit.masonry import arch, eaves
from ..kit.nature import (
    bloom,
    fire,
    lotus,
    reeds,
    ripples,
    rock,
    shade,
    shrub,
    splash,
    steam,
)
from ..kit.people import child, person
from ..kit.things import awning, basket, bowl, hull, jar, table
from ..kit.trees import SUMMER, broadleaf, willow
from ..mountains import Mountain as M
from ..mountains import Stone
from ..waters import Water

# fmt: off
TEAK = "#5c3822"


def _chest(x: float, y: float, colour: str = "#b8452c") -> str:
    return at(x, y, shape("M-15 0V-16Q-15-25 0-25T15-16V0z", colour), line("M-15-15H15M-9-23V0M9-23V0", 1.6, GOLD), ball(0, -14, 2.6, GOLD))


def camel_caravan() -> str:
    return group(
        shade(110), at(-70, -14, camel(BLUE), size=0.78), at(8, 2, camel(RED), size=1.05), line("M76-86Q80-50 88-36", 0.9),
        person(102, 4, JADE, "scarf", "step", (-14, -38), (16, -36)),
    )


def warehouse_crane() -> str:
    sack = limbs(STRAW, "-18,-58,16 -4,-74,17")
    return group(
        shade(105), warehouse(-36, -4, 0.56, TIMBER), rod("M62 0V-140M62-30 108-128", 3.6, BROWN), line("M34 0 62-136 108-128V-92M96-78l12-14 12 14"),
        _chest(108, -58), _chest(84, 4, BLUE), at(8, 12, sack, person(0, 0, RED, "straw", "step", (-10, -56), (14, -36)), size=0.8, turn=8),
        jar(-86, 10, 0.7, BROWN, GOLD), jar(-66, 12, 0.6, BROWN, GOLD),
    )


def fish_market() -> str:
    hung = group(*(line(f"M{x}-98v10") + at(x, -70, fish(colour), size=0.55, turn=-90) for x, colour in ((-62, GREY), (-38, RED), (-14, TEAL))))
    return group(
        shade(95), rod("M-80 0V-102M6 0V-102M-84-98H10"), hung, table(-38, 4, 42, at(0, -9, fish(BLUE), size=0.95)),
        person(38, 2, ORANGE, "scarf", near=(14, -32), far=(24, -58), holds=at(27, -40, fish(GREY), size=0.45, turn=90), size=1.25),
        at(88, 8, cat(DARK, gait="stand"), size=0.45, way=-1), at(10, 16, crab(), size=0.75),
    )


def shipwrights() -> str:
    ribs = group(*(rod(f"M{x} -22Q{x - 12} -56 {x - 4} {-84 - abs(x) / 5}", 3.4, STRAW) for x in range(-64, 80, 18)))
    return group(
        shade(110), rod("M-58 0l12-22 12 22M34 0l12-22 12 22", 3.4, BROWN), ribs,
        person(-14, -52, BLUE, "knot", "step", (14, -34), (20, -62), rod("M20-62l6-14", 2) + rod("M20-80l12 5", 6, BROWN)),
        shape("M-104-92Q-80-58-30-56H16v10H50v10H88L96-100h6Q100-20 60-20H-56Q-92-34-104-92z", WOOD), line("M-90-56Q-66-44 16-46M-76-36H50", 0.7),
        ball(-78, -58, 6, WHITE), dot(-79, -58, 3),
        person(78, 12, RED, "straw", "step", (8, -44), (16, -46), rod("M-34-44 40-48", 5, STRAW), 0.9, -1),
    )


def porcelain_seller() -> str:
    plate = ball(0, -12, 12, WHITE) + line(ring(0, -12, 9), 1.2, BLUE) + at(0, -12, bloom(BLUE), size=0.7)
    return group(
        shade(100), ball(0, 4, 104, "#a83c34", 13), jar(-68, 4, 2.3), table(62, 0, 36, at(-18, 0, plate), jar(14, 0, 0.9, "#9cd0b4", JADE)),
        person(-10, 0, VIOLET, "scholar", near=(16, -36), far=(24, -44), holds=jar(22, -40, 0.6), size=1.3), jar(38, 14, 0.7, GOLD, RED),
        jar(78, 14, 0.6), bowl(-34, 13),
    )


def whale() -> str:
    coat = "#44608c"
    spout = (
        limbs("#e4f4f4", "0,0,2 -2,-26,6 -14,-40,8 -26,-32,2", "0,0,2 3,-28,6 16,-42,8 28,-32,2")
        + strewn("-32,-24 34,-24 0,-48", ball(0, 0, 2.4, WHITE))
    )
    body = "M-72 0Q-92-16-84-48-104-52-108-72-88-72-78-58-68-72-50-70-54-52-70-46-66-26-44-30-10-76 40-66 80-56 76 0z"
    throat = shape("M14 4Q26-22 80-26V4z", "#dce4e4") + line("M34 0q12-14 42-17M50 0q8-7 26-9", 0.7)
    return group(
        at(28, -66, spout), shape(body, coat), inside(body, throat), line(body, 1.1), eye(30, -32, 3.2),
        limbs(tint(coat, -0.2), "4,-18,12 -14,-4,9 -26,0,3"), ripples(0, 2, 70), splash(-66, 4, 0.8),
        at(108, 12, person(0, -8, RED, "straw", far=(20, -62), way=-1), hull(46), size=0.6),
    )


def giraffe_ashore() -> str:
    return group(
        shade(85), giraffe(), line("M30-92Q50-50 62-42", 0.9, RED), person(76, 2, WHITE, "scarf", near=(8, -32), far=(16, -44), way=-1, trim=JADE),
        person(-64, 2, RED, "official", near=(14, -52), far=(20, -64), turn=-8), child(-98, 4, TEAL),
    )


def lighthouse() -> str:
    return group(
        haze(0, -142, 100, 44, "#fff4c0"), ripples(0, 2, 76), rock(-46, 2, 0.9, GREY), rock(8, 0, 1.5, GREY),
        shape("M-24-42-17-122H17L24-42z", "#f0e4cc"), line("M-22-66H22M-19-96H19", 6, RED), arch(0, -42, 7, 18), arch(0, -74, 3.5, 13),
        box(-15, -150, 15, -124, "#ffe070"), fire(0, -126, 0.8), both(rod("M16-124v-28", 2, RED)),
        rod("M-26-123H26M-26-131H26M-26-123v-8M26-123v-8", 1.8, RED), eaves(0, -152, 36, TEMPLE, 0.1),
        splash(62, 4, 0.8), at(-52, -25, bird(WHITE, GREY, WHITE, 8), size=0.7), at(30, -90, geese(0, 0, DARK), size=0.3),
    )


def dolphins() -> str:
    def dolphin(coat: str) -> str:
        return (
            shape("M-6-20Q-10-34-18-36-2-38 10-20zM-42 8Q-56 4-62 12-52 14-48 16-50 24-46 30-38 22-40 10z", coat)
            + limbs(coat, "-43,12,5 -26,-6,16 2,-12,25 28,-4,20 36,2,11 48,8,5", marks=line("M-30 6Q4-6 44 12", 8, WHITE))
            + shape("M12-2Q8 12-2 14 2 4 4-3z", coat) + eye(30, -4) + line("M46 8Q36 6 33 2", 0.7)
        )

    return group(
        splash(-78, 6), splash(20, 14, 0.8), at(-26, -62, dolphin("#f4b0bc"), size=1.3, turn=-14), at(60, -22, dolphin("#7c9cbc"), size=0.9, turn=8),
    )


def sea_goddess() -> str:
    halo = haze(0, -128, 52, 52, GOLD) + ball(0, -128, 27, "#fbe6a0")
    return group(
        shade(85), halo, box(-34, -16, 34, 0, STONE), limbs(TEAL, "-40,-50,2 -34,-84,6 -22,-112,5 0,-104,5 26,-110,5 38,-82,6 46,-54,2"),
        person(0, -30, RED, "crown", near=(8, -36), far=(20, -46), holds=lantern(22, -46, 0.8), size=1.65, trim=GOLD),
        strewn("-20,-14 20,-14 0,-12", lotus(0, 0, 1.2)), person(-68, 8, BLUE, "straw", "sit", (14, -24), (16, -26)),
        jar(64, 8, 0.8, "#5c9078", GOLD), steam(62, -22),
    )


def fruit_sampan() -> str:
    return group(
        awning(-52, -10, JADE), person(-2, -10, PINK, "straw", "sit", (14, -16), (24, -34), ball(26, -40, 6, ORANGE), 1.35),
        basket(40, -8, ORANGE, 1.2), basket(72, -12, RED), ball(-14, -14, 8, LEAF), hull(98), rod("M-86-20V-84h16", 1.8),
        around(-70, -84, (-30, -10, 10, 30), limbs(GOLD, "0,2,2 2,12,6 0,22,2")), at(78, 20, duck(), size=0.7),
    )


def treasure_ship() -> str:
    side = "M-140-52Q-100-30-40-30H70V-44L146-60Q138-14 108 8H-92Q-124-10-140-52z"
    return group(
        inside("M-200-300H200V8H-200z", junk(0, -8, 1.12, TEAK, "#cf4028")), hall(108, -50, 0.36, 62, 2, PALACE),
        person(-52, -28, BLUE, "official", size=0.5, way=-1), person(44, -28, GOLD, "helmet", size=0.5, way=-1), shape(side, "#8c4a28"),
        inside(side, line("M-140-48Q-100-26-40-26H70L146-44", 6, RED), line("M-130-20Q0-2 140-20M-120-6Q0 6 130-6", 0.8)),
        strewn("-60,-16 -30,-14 0,-14 30,-14 60,-15 90,-18", ball(0, 0, 4.5, GOLD)), ball(-104, -24, 8, WHITE), dot(-106, -24, 4),
        banner(142, -60, 56, GOLD), ripples(0, 8, 118), splash(-104, 10, 0.9),
    )


def _harbour(r: Generator) -> list[str]:
    return [
        geese(1240, 100, "#6a5238"), cloud(r, 930, 170, 0.7), house(100, 372, 0.7, TIMBER), broadleaf(r, 185, 385, 0.8, SUMMER),
        house(525, 375, 0.8, TIMBER), banner(470, 385, 90, RED),
        pier(r, 835, 950, 350, 0.55, TEAK), crates(900, 350, 0.6, 2, TIMBER._replace(tiles="#c4783c")), junk(1272, 338, 0.42, TEAK, "#e2a840"),
        junk(1630, 345, 0.36, TEAK, "#cf6f3c"), junk(1980, 318, 0.22, TEAK, "#e9d4a0"),
        broadleaf(r, 336, 700, 1.05, SUMMER), _chest(690, 690), jar(728, 698, 0.9, BROWN, GOLD), banner(708, 668, 60, BLUE),
        willow(r, 1080, 700, 1.1, "#7c9c58"), rock(1440, 700, 0.8, GREY), at(1440, 676, crab()), at(1824, 690, ripples(0, 0, 30), turtle(), size=0.8),
        rock(2240, 700, 1.1, GREY), at(2240, 668, bird(WHITE, GREY, WHITE, 8)), reeds(2310, 706),
    ]


CHAPTER = Chapter(
    heights=[452, 506, 446, 486, 440, 506, 426, 502, 440, 510, 448, 492],
    subjects=[
        camel_caravan, warehouse_crane, fish_market, shipwrights, porcelain_seller, whale, giraffe_ashore, lighthouse, dolphins, sea_goddess,
        fruit_sampan, treasure_ship,
    ],
    sky="#f2cc70", ground="#e0c080", distance="#a89868",
    stone=Stone(("#3f7478", "#74996c", "#c0b066", "#dfc48c"), "#33452e"),
    mountains=[
        M(170, 165, 160, 325, 0.15), M(540, 170, 150, 320, 0.3), M(820, 190, 100, 305, 0.45), M(1330, 215, 90, 290, 0.5),
        M(1760, 170, 110, 300, 0.35),
    ],
    knolls=[M(390, 685, 55, 760), M(2300, 680, 70, 765)],
    scenery=_harbour,
    undergrowth=[shrub("#7c9450"), shrub("#5c8c60", ORANGE), rock(0, 0, 0.4, "#a89c88"), reeds(0, 0, 0.5)], afloat=[ripples(0, 0, 16)],
    orb=(1610, 110, 46, "#f0a030"),
    water=Water(
        [
            [
                (860, 250), (2380, 250), (2370, 429), (2160, 444), (1950, 414), (1920, 380), (1730, 380), (1700, 474), (1780, 564), (1900, 564),
                (2010, 514), (2160, 564), (2180, 760), (1460, 760), (1500, 564), (1530, 454), (1380, 444), (1266, 374), (1170, 449), (980, 449),
                (850, 374),
            ],
        ],
        ("#c4dcd0", "#5c9fb8"),
    ),
)
