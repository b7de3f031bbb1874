"""Farms and red hills at harvest time."""

from numpy.random import Generator

from ...backdrops.buildings import hall
from ...backdrops.figures import geese
from ..chapter import Chapter
from ..kit.beasts import fox, horse, ox
from ..kit.birds import bird, fowl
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
    STONE,
    STRAW,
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
    limbs,
    line,
    puffs,
    ring,
    rod,
    shape,
    spine,
    strewn,
)
from ..kit.landmarks import TEMPLE, TOWN, banner, flakes, house
from ..kit.masonry import arch, battlement, shelter
from ..kit.nature import (
    bloom,
    flowers,
    fruit_tree,
    reeds,
    rock,
    shade,
    shrub,
    toadstools,
)
from ..kit.people import child, person
from ..kit.things import basket, fence, jar, teapot, wheel
from ..kit.trees import GINKGO, MAPLE, broadleaf
from ..mountains import Mountain as M
from ..mountains import Stone


# fmt: off
def _sheaf(x: float, y: float, size: float = 1) -> str:
    ears = around(0, -20, range(-36, 37, 12), line("M0 0V-30", 1, BROWN), strewn("-1.5,-19 1.5,-22 -1.5,-25 1.5,-28 0,-32", shape(ring(0, 0, 1.7, 2.6), "#fce070", 0.4)))
    return at(x, y, shape("M-12 0-4-22H4L12 0z", "#f8d850"), line("M-6 0-2-20M5 0 2-20", 0.5), ears, rod("M-5-20H5", 2, RED), size=size)


def _pumpkin(x: float, y: float, size: float = 1) -> str:
    return at(x, y, rod("M0-18q0-6 4-7", 2, JADE), ball(0, -10, 14, "#e86c20", 10), ball(0, -10, 8, ORANGE, 10), line("M0-20V0", 0.6), size=size)


def _haystack(x: float, y: float) -> str:
    return at(
        x, y, rod("M0-70v-16", 2), shape("M-34 0Q-40-24-32-40H32Q40-24 34 0 0 7-34 0z", "#e8bc48"),
        shape("M-44-34Q-20-52 0-76 20-52 44-34 0-24-44-34z", "#f4d060"),
        line("M0-70-22-34M0-70-6-32M0-70 12-33M0-70 28-36M-22-24v20M-6-22v22M14-22v20", 0.6), at(-16, -52, bird(WOOD, BROWN, BROWN, 10), size=0.55),
    )


def rice_harvest() -> str:
    load = rod("M-42-46Q0-52 42-46", 2, BROWN) + both(line("M36-46v8"), _sheaf(36, -2, 0.75))
    return group(
        shade(100), _sheaf(-92, -8, 1.2), _sheaf(-70, 0, 1.3),
        person(-32, 4, RED, "scarf", "step", (16, -30), (22, -46), rod("M22-44l4-12", 2) + shape("M26-56q-6-18 14-16-12 3-11 16z", GREY), 1.15, -1),
        person(48, 0, BLUE, "straw", "step", (12, -46), (18, -48), load, 1.25),
    )


def persimmons() -> str:
    fruit = ball(0, 0, 6.5, "#f0641c", 5.6) + line("M-3-5h6", 1.8, JADE)
    return group(
        shade(90), at(-14, 0, fruit_tree("#8c9c3c", fruit), size=1.3), rod("M36 0 22-84M54 0 38-84M33-14h18M31-30h18M28-46h18M25-62h18", 2.2),
        child(40, -46, BLUE, far=(16, -70), way=-1),
        person(-62, 4, JADE, "scarf", near=(16, -36), far=(30, -38), holds=basket(24, -30, "#f0641c", 0.8)), basket(80, 6, "#f0641c"),
    )


def chrysanthemum_poet() -> str:
    return group(
        shade(95), fence(46, -44, 50), flowers(20, -6, WHITE, 1.5, 12), flowers(78, -4, VIOLET, 1.5, 12), flowers(50, 12, "#f8d850", 1.3, 12),
        person(-34, 4, BLUE, "sage", near=(4, -30), far=(22, -50), holds=line("M22-48l3-12", 1.4, JADE) + at(26, -64, bloom("#f8d850", 12)), size=1.4),
        jar(-78, 6, 0.9, BROWN, RED),
    )


def weiqi_players() -> str:
    board = (
        rod("M-22-14V0M22-14V0", 4, BROWN) + shape("M-22-34H22L29-14H-29z", STRAW)
        + line("M-24-29H24M-26-24H26M-27-19H27M-13-34l-4 20M-4-34l-2 20M4-34l2 20M13-34l4 20", 0.5) + strewn("-14,-29 5,-24 -5,-19", dot(0, 0, 2.3))
        + strewn("-5,-24 14,-29 16,-19", ball(0, 0, 2.3, WHITE))
    )
    return group(
        shade(90), broadleaf(chance(3), 6, -22, 1.3, MAPLE), board, person(-52, 2, WHITE, "sage", "sit", (10, -12), (26, -30), size=1.25, trim=JADE),
        person(52, 2, BLUE, "scholar", "sit", (8, -28), (14, -12), size=1.25, way=-1), teapot(84, 6),
    )


def pumpkin_cart() -> str:
    return group(
        shade(110), at(46, 0, ox("#9c5c34"), size=0.85), _pumpkin(-84, -42), _pumpkin(-58, -42, 1.1), _pumpkin(-72, -60),
        child(-28, -44, JADE, "sit", (12, -14), (18, -26), line("M18-26 40-54q10 0 12 14", 1.1)), box(-100, -44, -14, -30, WOOD),
        rod("M-16-34 66-40", 2.6), wheel(-58, -22, 22),
    )


def farmhouse() -> str:
    chillies = strewn("0,0 0,8 0,16 0,24", around(0, 0, (-35, 0, 35), limbs(RED, "0,0,3 0,10,1")))
    maize = strewn("0,0 0,11 0,22", around(0, 0, (-28, 28), limbs("#f8d040", "0,2,5 0,12,4")))
    tray = ball(0, 0, 22, STRAW, 8)
    pig = (
        limbs(PINK, "-10,-14,22 8,-14,22 18,-15,14", "-12,-8,6 -12,-1,4", "9,-8,6 9,-1,4") + ball(26, -14, 3, "#e87890", 4.5)
        + shape("M10-24l4-8 5 9z", PINK) + dot(19, -18) + line("M-21-17q-7-2-4-6t-4-2")
    )
    return group(
        shade(105), house(0, -10, 1.75, TOWN._replace(wall="#f0dcb4")), strewn("-78,-66 -40,-66", chillies), strewn("2,-66 42,-66", maize),
        strewn("-72,8", tray, ball(0, -1, 17, RED, 5)), strewn("-22,12", tray, ball(0, -1, 17, "#f8d040", 5)), at(78, 18, pig, way=-1),
        person(24, 18, JADE, "scarf", near=(14, -34), far=(26, -36), holds=basket(22, -28, GOLD, 0.6), size=0.85),
    )


def rooster() -> str:
    chick = line("M-1-3V0M2-3V0", 0.8, BROWN) + puffs("#fce060", "0,-7,10 4,-13,7") + dot(5, -14, 0.7) + flat("M7-14l4 1-4 1z", RED)
    return group(
        shade(90), fence(-34, -6, 50, WOOD), basket(-30, 2, size=1.5), at(-32, -22, fowl("#c8501c", True), size=2.1),
        at(58, 2, fowl(WHITE), size=1.6, way=-1), strewn("10,10 32,14 86,12", chick, size=1.3),
    )


def mounted_archer() -> str:
    bow = rod("M24-60Q34-54 31-44 38-32 31-22 34-10 24-4", 1.8, BROWN) + line("M24-60 2-31 24-4", 0.6) + line("M2-31H50l-5-3m5 3-5 3", 1.2)
    return group(
        shade(85),
        at(0, -4, horse(WHITE, "run", BLUE), limbs(GOLD, "-8,-86,8 -26,-84,14 -46,-92,2"), person(-2, -60, RED, "helmet", "ride", (2, -31), (32, -32), bow, trim=DARK, turn=-12), size=1.3),
        flowers(-60, 4, WHITE, 0.6), rock(56, 4, 0.4, WOOD),
    )


def foxes() -> str:
    log = limbs(BROWN, "-70,-10,22 10,-10,22") + ball(16, -10, 8, STRAW, 11) + line(ring(16, -10, 3.5, 6) + "M-64-14h30M-44-6h40", 0.7)
    return group(
        shade(95), log, at(-26, -21, fox("#dc5420"), size=1.3), at(66, 4, fox("#dc5420", "stand"), size=0.72, way=-1), toadstools(-84, 8, 1.1),
        toadstools(18, 12, 0.7),
    )


def temple_bell() -> str:
    bell = (
        line("M0-92v12", 3) + shape("M-18-66Q-18-82 0-82T18-66Q18-42 25-28 12-32 0-28-12-32-25-28-18-42-18-66z", "#5c9078")
        + line("M-18-64H18M-20-42H20M0-64v22", 1.2, GOLD) + strewn("-11,-57 -11,-49 11,-57 11,-49", dot(0, 0, 1.6, GOLD))
    )
    beam = line("M-58-92v40M-36-92v40", 0.9) + rod("M-68-51H-27", 6) + line("M30-62q6 10 2 22M37-66q8 14 3 30", 1.1, WHITE)
    return group(
        shade(90), shelter(52, 98, TOWN._replace(ink="#3a2420"), bell), beam,
        person(-84, 8, "#c8401c", "monk", near=(16, -52), far=(22, -56), trim=GOLD),
    )


def millstone() -> str:
    mill = (
        shape("M-30 0-26-18H26L30 0z", GREY) + ball(0, -22, 46, STONE, 10) + ball(0, -23, 36, "#f8d850", 6) + shape("M-22-44v18q22 9 44 0v-18z", GREY)
        + ball(0, -44, 22, STONE, 6) + shape("M-9-45Q0-60 9-45z", "#f8d850")
    )
    return group(
        shade(100), at(48, -4, horse("#7c7078", "walk", RED, True), size=0.9), at(-32, 6, mill, rod("M16-38 92-50", 3)),
        person(-92, 4, JADE, "scarf", near=(16, -40), far=(26, -44), holds=basket(24, -36, "#f8d850", 0.6)),
    )


def _climbing_wall(stroke: str) -> str:
    """Along a spine whose width is the wall's height."""
    joints = spine(stroke)
    top = " ".join(f"{x},{y - height / 2}" for x, y, height in joints)
    foot = " ".join(f"{x},{y + height / 2}" for x, y, height in reversed(joints))
    merlons = group(*(box(x - 3, y - height / 2 - 7, x + 3, y - height / 2 + 4, "#e4d4b0") for x, y, height in joints[::2]))
    return merlons + shape(f"M{top} {foot}z", "#c0b094") + at(0, 9, line(f"M{top}", 0.6, BROWN))


def great_wall() -> str:
    tower = battlement(0, 0, 24, 50, "#e0cca8") + both(arch(11, -22, 4.5, 15))
    return group(
        _climbing_wall("136,-104,24 84,-128,24 40,-160,22 -10,-166,18 -56,-196,16"), at(-62, -186, tower, size=0.5),
        at(36, -146, tower, hall(0, -52, 0.36, 44, 1, TEMPLE), size=0.62),
        _climbing_wall("-140,-86,34 -104,-66,38 -76,-36,42 -44,-24,44"), _climbing_wall("20,-24,44 62,-36,42 100,-76,40 136,-96,34"),
        at(-138, -64, tower, size=0.9), at(136, -74, tower, hall(0, -52, 0.36, 44, 1, TEMPLE)),
        battlement(-12, 0, 48, 66, "#e0cca8"), hall(-12, -70, 0.54, 66, 2, TEMPLE), arch(-12, 0, 17, 44), banner(-60, -70, 40, RED),
        at(-12, 6, horse(WHITE), person(-2, -58, RED, "helmet", "ride", (12, -14), (18, -18)), size=0.42),
        broadleaf(chance(1), -110, 4, 0.6, MAPLE), broadleaf(chance(2), 116, 4, 0.7, GINKGO),
    )


def _maples(r: Generator) -> list[str]:
    far = ((90, 395, 1), (180, 375, 0.7), (522, 390, 0.95), (894, 385, 0.9), (1266, 385, 0.95), (1610, 365, 0.6), (1660, 390, 0.9), (1985, 380, 0.7))
    return [
        geese(1220, 80, "#5a3524"), *(broadleaf(r, x, y, s, (MAPLE, GINKGO)[n % 2]) for n, (x, y, s) in enumerate(far)),
        _haystack(336, 676), broadleaf(r, 708, 700, 1.1, MAPLE), _pumpkin(1064, 690, 1.2), _pumpkin(1098, 700), fence(1082, 660, 30, WOOD),
        broadleaf(r, 1452, 700, 1.1, GINKGO), broadleaf(r, 1824, 704, 1.1, MAPLE),
        broadleaf(r, 2210, 728, 1.1, MAPLE), broadleaf(r, 2310, 738, 0.9, GINKGO), flakes(r, 110, "#d64e26", 280),
    ]


CHAPTER = Chapter(
    heights=[458, 514, 450, 492, 436, 482, 432, 500, 458, 514, 450, 494],
    subjects=[
        rice_harvest, persimmons, chrysanthemum_poet, weiqi_players, pumpkin_cart, farmhouse, rooster, mounted_archer, foxes, temple_bell, millstone,
        great_wall,
    ],
    sky="#f0b070", ground="#dcb468", distance="#bd8058",
    stone=Stone(("#8f3f24", "#c46c30", "#dda24c", "#e6cc92"), "#8c2416", 1.9),
    mountains=[
        M(160, 170, 130, 335, 0.3), M(520, 160, 150, 325, 0.35), M(900, 100, 160, 330, 0.15), M(1250, 170, 120, 320, 0.45), M(1650, 70, 160, 335),
        M(2000, 130, 130, 325, 0.4), M(2290, 100, 110, 335, 0.5),
    ],
    knolls=[
        M(760, 680, 60, 760), M(1400, 690, 60, 760), M(2260, 675, 90, 770), M(2135, 200, 110, 380), M(2240, 225, 120, 390), M(2335, 290, 90, 425),
        M(2060, 310, 85, 425),
    ],
    scenery=_maples,
    undergrowth=[shrub("#c8502c"), shrub("#8c9444", RED), shrub(ORANGE), reeds(0, 0, 0.55, BROWN), rock(0, 0, 0.4, "#a88c6c")],
    orb=(1160, 150, 48, "#de4a28"),
)
