"""The capital, along the palace wall."""

from numpy.random import Generator

from ...backdrops.buildings import hall, rampart, shut_door
from ..chapter import Chapter
from ..kit.beasts import cat, elephant, horse
from ..kit.critters import fish
from ..kit.ink import (
    BLUE,
    BROWN,
    GOLD,
    GREY,
    JADE,
    ORANGE,
    PINK,
    RED,
    STONE,
    STRAW,
    TEAL,
    VIOLET,
    WHITE,
    around,
    at,
    ball,
    both,
    box,
    dot,
    group,
    inside,
    limbs,
    line,
    ring,
    rod,
    shape,
    strewn,
)
from ..kit.landmarks import PALACE, banner, cloud, flying_crane, lantern
from ..kit.legends import dragon, seated_lion
from ..kit.masonry import balustrade, eaves, garden_wall, stone_lantern, terrace
from ..kit.nature import bloom, flowers, lily_pad, lotus, rock, shade, shrub
from ..kit.people import child, person
from ..kit.things import jar, table
from ..kit.trees import SUMMER, broadleaf, pine, plum
from ..mountains import Mountain as M
from ..mountains import Stone
from ..silk import Point

# fmt: off
BRONZE = "#5c9078"


def stone_lions() -> str:
    guardian = (
        box(-32, -22, 34, 0, GREY) + shape("M-20-22H22L1-4z", RED) + box(-36, -27, 38, -22, STONE)
        + at(0, -27, seated_lion("#b4b8b4", "#848c94"), size=1.1)
    )
    return group(shade(105), at(-62, 0, guardian), at(62, 0, guardian, way=-1), child(0, 8, RED, far=(22, -62)))


def memorial_arch() -> str:
    side = (
        rod("M88 0V-84M36 0V-118", 7, RED) + box(36, -82, 92, -66, JADE) + strewn("52,-74 74,-74", bloom(GOLD), size=0.6) + eaves(68, -86, 44, PALACE)
        + strewn("36,0 88,0", shape("M-8 2v-16q8-8 16 0V2z", STONE))
    )
    return group(
        shade(100), both(side), box(-40, -118, 40, -92, BLUE), strewn("-22,-105 0,-105 22,-105", bloom(GOLD)), eaves(0, -122, 64, PALACE),
        both(lantern(20, -92, 1.1)), person(0, 4, TEAL, "official", size=0.8), child(62, 6, PINK, way=-1),
    )


def acrobats() -> str:
    plates = line("M-22-56-30-92M22-56 30-92M22-56 46-82", 1) + strewn("-30,-93 30,-93 47,-83", ball(0, 0, 10, WHITE, 2.8), line("M-5 0H5", 1, BLUE))
    return group(
        shade(95), ball(-60, -18, 18, RED), at(-60, -18, bloom(GOLD), size=1.4),
        person(-64, -36, JADE, "lady", "leap", (-22, -56), (22, -56), plates, 0.9), table(16, 0, 24),
        person(17, -92, GOLD, "monk", "step", (-13, -72), (15, -72), size=0.9, turn=180, trim=RED), jar(18, -94, 0.75),
        person(80, 2, BLUE, "child", "step", (-18, -50), (20, -52), strewn("-20,-72 -4,-92 18,-84 26,-64", ball(0, 0, 4.5, RED)), 0.9, -1),
    )


def chime_bells() -> str:
    bell = line("M0 0v8", 2.4) + shape("M-8 8H8L12 36Q0 28-12 36z", BRONZE) + strewn("-5,14 5,14 -5,20 5,20", dot(0, 0, 1.3, GOLD))
    beam = rod("M-84 0H84", 6, "#7c2420") + line("M-76 0H76", 1, GOLD)
    return group(
        shade(100), strewn("-60,-118 -36,-118 -12,-118 12,-118 36,-118 60,-118", bell, size=0.8),
        strewn("-54,-72 -18,-72 18,-72 54,-72", bell, size=1.3),
        both(rod("M78 0V-122", 6, "#7c2420"), ball(78, -2, 13, GOLD, 5), limbs(GOLD, "84,-120,7 94,-126,6 92,-138,2")), at(0, -120, beam),
        at(0, -74, beam), person(-44, 16, PINK, "lady", far=(22, -46), holds=rod("M22-46l12-12", 1.6) + ball(36, -60, 3.6, RED)),
    )


def tribute_elephant() -> str:
    return group(
        shade(100), at(-14, 0, elephant(), lotus(0, -84, 0.9, GOLD), jar(0, -90, 1.05, TEAL, GOLD), lotus(90, -84, 0.8)),
        person(-96, 4, BLUE, "official", "step", holds=banner(14, -10, 84, GOLD), size=0.85),
    )


def temple_of_heaven() -> str:
    def tier(y: float, half: float) -> str:
        ribs = group(*(f"M{n * half / 12}-22Q{n * half / 9}-8 {n * half / 5} {4 - abs(n)}" for n in range(-4, 5)))
        return at(
            0, y, box(-half * 0.7, 0, half * 0.7, 24, RED), box(-half * 0.7, 2, half * 0.7, 11, JADE),
            line(group(*(f"M{n * half / 5} 12v12" for n in range(-3, 4))), 1.6, GOLD),
            shape(f"M{-half}-2Q{-half * 0.5}-10 {-half * 0.36}-23H{half * 0.36}Q{half * 0.5}-10 {half}-2 0 12 {-half}-2z", "#34549c"),
            line(ribs, 0.6),
        )

    return group(
        shade(105), tier(-54, 74), tier(-90, 60), tier(-126, 46), shape("M-18-147Q-5-154 0-164 5-154 18-147z", "#34549c"), ball(0, -167, 5, GOLD, 6),
        terrace(-16, 80), terrace(0, 104),
    )


def polo_players() -> str:
    def rider(coat: str, robe: str, hand: Point, mallet: str) -> str:
        return horse(coat, "run", JADE) + person(-2, -58, robe, "lady", "ride", hand, (18, -16), rod(mallet, 1.8, STRAW))

    return group(
        shade(110), at(-62, 0, rider("#a85c30", GOLD, (-16, -44), "M-16-44-40-74q-4-6-11-1"), size=0.95),
        at(72, -2, rider(WHITE, RED, (14, -8), "M14-8 52 48q4 6 12 3"), size=0.95, way=-1), ball(2, 0, 5, RED),
    )


def astronomer() -> str:
    rings = (
        rod(ring(0, 0, 42), 4, GOLD) + around(0, 0, (-28, 32, 90), rod(ring(0, 0, 41, 14), 2.4, "#d89c34")) + rod("M-30 40 32-44", 2, BRONZE)
        + ball(0, 0, 7, RED)
    )
    return group(
        shade(90),
        at(28, 0, both(limbs(BRONZE, "40,-12,9 22,-26,10 36,-46,8 38,-74,6")), rod("M0-10V-56", 6, BRONZE), box(-52, -12, 52, 0, STONE), at(0, -98, rings)),
        person(-56, 2, BLUE, "official", near=(10, -34), far=(20, -64), holds=rod("M4-34h18", 5, STRAW), size=1.05),
    )


def imperial_procession() -> str:
    shelter_of_silk = (
        line("M14-30 26-104 54-112", 1.8, BROWN)
        + at(54, -112, shape("M-24 10Q0-8 24 10V24q-6 6-12 0-6 6-12 0-6 6-12 0-6 6-12 0z", GOLD), line("M-24 12H24", 3, RED))
    )
    fan = line("M14-20V-84", 1.8, BROWN) + around(14, -80, range(-50, 51, 20), shape("M0 0Q-8-20 0-28 8-20 0 0z", JADE, 0.6), dot(0, -20, 2.2, GOLD))
    return group(
        shade(105), shape("M-106 8-96-6H106L100 8z", RED), person(-80, 0, PINK, "lady", holds=fan),
        person(-38, 0, BLUE, "official", holds=shelter_of_silk),
        person(16, 2, GOLD, "crown", near=(8, -34), far=(11, -36), holds=at(0, -16, bloom(RED), size=0.7), size=1.15, trim=RED),
        person(80, 2, VIOLET, "official", "sit", (16, -24), (18, -26), way=-1, turn=16),
    )


def dragon_wall() -> str:
    return group(
        shade(105), box(-104, -112, 104, -14, "#2c6ca0"),
        strewn("-84,-14 -42,-14 0,-14 42,-14 84,-14", shape("M-20 0Q-16-20 2-18-6-10 20 0z", TEAL, 0.7)),
        at(-8, -22, dragon("-82,-52,5 -60,-30,14 -30,-62,18 2,-28,19 30,-40,18 40,-62,17", GOLD, RED), size=0.92), ball(84, -58, 7, WHITE),
        rod("M-104-112H104V-14H-104z", 3, JADE), box(-110, -14, 110, 0, STONE), eaves(0, -116, 122, PALACE, 0.85),
    )


def goldfish_bowl() -> str:
    vat = "M-46-62Q-58-20-26 0H26Q58-20 46-62z"
    return group(
        shade(95), shape(vat, WHITE), inside(vat, line("M-50-6H50", 5, BLUE), strewn("-30,-30 0,-26 30,-30", bloom(BLUE), size=1.3)),
        ball(0, -62, 48, BLUE, 13), ball(0, -62, 43, TEAL, 10), at(-18, -62, fish(RED), size=0.42), lily_pad(26, -62, 0.7),
        at(6, -88, fish(ORANGE), size=0.62, turn=-30),
        person(-74, 2, JADE, "lady", near=(10, -36), far=(24, -60), size=1.3), rock(76, 2, 0.6, GREY),
        at(76, -18, cat(WHITE, gait="stand"), size=0.62, way=-1, turn=-24),
    )


def palace_gate() -> str:
    guard = person(0, 0, BLUE, "helmet", holds=rod("M14 0V-88", 1.6) + limbs(RED, "14,-84,6 14,-98,1"), size=0.6)
    return group(
        shade(150), both(hall(122, -84, 0.46, 46, 2, PALACE)), hall(0, -112, 0.86, 104, 2, PALACE), both(rampart(90, 154, -84, -8, PALACE)),
        rampart(-96, 96, -110, 0, PALACE), shut_door(0, 0, 0.8, PALACE._replace(wall="#9c2a1a")),
        both(shut_door(66, 0, 0.45, PALACE), lantern(46, -92, 1.5), at(-42, 12, guard), banner(150, -84, 60, GOLD)),
        shape("M-30 0H30L36 14H-36z", STONE),
    )


def _palace(r: Generator) -> list[str]:
    return [
        cloud(r, 1250, 150, 0.8), flying_crane(1700, 100, 0.8), flying_crane(1780, 66, 0.65),
        *(hall(x, 305, 0.46, half, 2, PALACE) for x, half in ((150, 60), (522, 90), (894, 70), (1266, 100), (1638, 70), (1985, 56))),
        rampart(60, 2200, 305, 342, PALACE._replace(wall="#ec9c80", ink="#a86850")), *(broadleaf(r, x, 392, 0.62, SUMMER) for x in (110, 894, 1638)),
        plum(r, 522, 392, 0.55), plum(r, 1266, 390, 0.55), banner(1985, 390, 80, GOLD),
        *(balustrade(x, 612, 144) for x in (180, 1638)), banner(392, 610, 84, RED), banner(640, 600, 84, GOLD),
        *(garden_wall(x, 630, 125, PALACE._replace(wall="#f4a488")) for x in (894, 2010)),
        *(banner(x, 600, 74, colour) for x, colour in ((1150, BLUE), (1230, GOLD), (1310, RED), (1385, JADE))), stone_lantern(708, 660, 1.3),
        pine(r, 336, 712, 0.95), flowers(690, 700, RED, 1.2, 8), flowers(730, 708, PINK, 1.1, 8), plum(r, 1080, 708, 0.8),
        jar(1452, 708, 1.3, BRONZE, GOLD), flowers(1452, 664, WHITE), pine(r, 1824, 712, 0.95), plum(r, 2250, 742, 1),
        flowers(2170, 700, GOLD, 1.1, 8),
    ]


CHAPTER = Chapter(
    heights=[456, 504, 428, 488, 434, 508, 460, 510, 448, 490, 444, 492],
    subjects=[
        stone_lions, memorial_arch, acrobats, chime_bells, tribute_elephant, temple_of_heaven, polo_players, astronomer, imperial_procession,
        dragon_wall, goldfish_bowl, palace_gate,
    ],
    sky="#ea9478", ground="#d9b88c", distance="#b87868",
    stone=Stone(("#2c5f88", "#3f8c84", "#98b080", "#e0b888"), "#1f3c3c"),
    mountains=[
        M(330, 170, 160, 330, 0.45), M(760, 120, 150, 330, 0.4), M(1100, 150, 130, 330, 0.55), M(1480, 80, 180, 335, 0.25),
        M(1880, 130, 150, 330, 0.4),
    ],
    knolls=[M(390, 685, 60, 760), M(1880, 688, 60, 760)],
    scenery=_palace,
    undergrowth=[shrub(JADE, PINK), shrub(JADE), flowers(0, 0, RED, 0.55, 8), flowers(0, 0, WHITE, 0.5, 8)], hilly=False,
)
