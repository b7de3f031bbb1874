"""A high country under snow."""

from numpy.random import Generator

from ...backdrops.buildings import hall
from ..chapter import Chapter
from ..kit.beasts import cat, fox, goat, horse, ox, saddle
from ..kit.birds import bird
from ..kit.critters import monkey, monkey_face, panda, rabbit
from ..kit.ink import (
    BLUE,
    BROWN,
    DARK,
    GOLD,
    GREY,
    JADE,
    LEAF,
    ORANGE,
    RED,
    STONE,
    STRAW,
    TEAL,
    VIOLET,
    WHITE,
    WOOD,
    at,
    ball,
    both,
    box,
    dot,
    flat,
    group,
    limbs,
    line,
    ring,
    rod,
    shape,
    strewn,
)
from ..kit.landmarks import PALACE, SNOWED, flakes, house, lantern
from ..kit.masonry import arch, eaves
from ..kit.nature import (
    bloom,
    fire,
    reeds,
    ripples,
    rock,
    shade,
    shrub,
    snowdrift,
    steam,
)
from ..kit.people import child, person
from ..kit.things import bowl, bunting, fence, jar, sledge, table
from ..kit.trees import pine, plum
from ..mountains import Mountain as M
from ..mountains import Stone

# fmt: off
SNOW = "#f4f9ff"


def snowman() -> str:
    figure = (
        rod("M-22-52-48-70m8 6-1-10M22-52 46-64", 1.8, BROWN) + ball(0, -28, 32, SNOW, 29) + ball(0, -70, 20, SNOW)
        + limbs(RED, "-16,-54,7 0,-51,8 16,-54,7", "10,-52,7 16,-32,8") + both(dot(7, -74, 2.2)) + shape("M0-70l14 3-14 2z", ORANGE, 0.6)
        + line("M-7-62q7 5 13 0", 1.2) + strewn("-2,-38 -2,-26", dot(0, 0, 2.4)) + shape("M-30-83Q-10-92 0-106 10-92 30-85 0-79-30-83z", STRAW)
    )
    return group(
        shade(90), figure, lantern(46, -64, 1.1), child(-62, 4, RED, near=(16, -38), far=(24, -46), hat="fur"), ball(62, -8, 15, SNOW),
        child(92, 6, JADE, near=(20, -28), far=(24, -32), way=-1, turn=10, hat="fur"),
    )


def mountain_inn() -> str:
    flag = rod("M0 0V-136h32", 2.4, BROWN) + shape("M6-134h24v48l-6-6-6 6-6-6-6 6z", BLUE) + jar(18, -101, 0.62, WHITE, RED)
    return group(
        shade(100), hall(-12, 0, 0.9, 64, 2, SNOWED), arch(-12, 0, 11, 30, GOLD), strewn("-84,-40 58,-40", lantern(0, 0, 1.3)), at(84, 2, flag),
        jar(-88, 8, 0.7, BROWN, RED), jar(-68, 12, 0.6, BROWN, RED),
        person(44, 14, TEAL, "straw", "step", holds=rod("M16-56 14 0", 1.6), size=0.75, way=-1),
    )


def seeking_plum() -> str:
    sprig = line("M14-34 26-72M20-54l14-8", 1.8, BROWN) + strewn("26,-74 34,-62 19,-62 28,-48", bloom(RED), size=0.65)
    return group(
        shade(90), at(20, 0, horse("#7c7078", cloth=GOLD, is_donkey=True), person(-2, -58, TEAL, "sage", "ride", (12, -14), (20, -18), trim=DARK)),
        child(-56, 2, BLUE, near=(8, -34), far=(14, -36), holds=sprig, hat="fur"), strewn("-96,4 -84,8 -74,3", flat(ring(0, 0, 3.5, 1.6), "#8ca0b8")),
    )


def yurt() -> str:
    wall = "M-68 0V-48H68V0Q0 10-68 0z"
    return group(
        shade(105),
        at(-14, 0, steam(0, -94, 1.1), shape(wall, "#ecdcbc"), line("M-68-14Q0-6 68-14M-68-32Q0-24 68-32", 1, BROWN), shape("M-74-46Q-40-80-12-88H12Q40-80 74-46 0-36-74-46z", SNOW), line("M-70-47Q0-37 70-47", 5, BLUE), strewn("-38,-58 0,-58 38,-58", bloom(BLUE), size=0.8), box(-13, -95, 13, -87, RED), box(-15, -36, 15, 5, RED), line("M0-34V4M-10-28h20M-10-4h20", 1.2, GOLD)),
        person(76, 10, VIOLET, "fur", far=(18, -44), holds=bowl(20, -46), way=-1), at(-76, 16, goat(STONE), size=0.7),
    )


def sledging_panda() -> str:
    scarf = limbs(RED, "12,-40,7 -10,-40,7 -34,-50,8 -52,-44,5")
    slope = shape("M-116 4Q-104-44-74-42-20-36 96 8 0 14-116 4z", SNOW, 0) + line("M-116 4Q-104-44-74-42-20-36 96 8", 1.2, "#70849c")
    return group(
        shade(90, 0, 8), slope, at(10, -22, sledge(44), at(0, -14, panda(scarf, -58)), turn=15), at(-74, -42, panda(paws=-56), size=0.55, turn=-8),
        strewn("-44,-44 -52,-52 72,-16 82,-24 86,-10", ball(0, 0, 3, SNOW)),
    )


def yaks() -> str:
    packs = saddle(-62, RED, 1.3) + box(-20, -80, 14, -60, TEAL) + line("M-12-80v20M6-80v20", 1.6, GOLD)
    return group(
        shade(105), at(-52, -22, ox("#e4dcd0", "stand", True), saddle(-60, BLUE), size=0.75),
        at(-8, 4, ox("#54443f", "walk", True), packs, size=1.05), person(96, 6, RED, "fur", "step", (-16, -32), (16, -40), rod("M17-66 15 0", 1.6)),
    )


def hot_spring() -> str:
    coat, skin = "#b8a48c", "#f08878"
    bather = (
        ripples(0, 1, 16) + shape("M-15 0Q-14-16 0-16T15 0z", coat) + at(0, -22, monkey_face(coat, skin)) + limbs(SNOW, "-5,-33,4 0,-35,6 5,-33,4")
    )
    return group(
        shade(100, 0, 14), rock(-50, -18, 0.8, GREY), rock(10, -22, 0.6, GREY), rock(62, -12, 0.9, GREY), ball(0, -2, 90, "#62bcc0", 25),
        at(62, -38, monkey(coat, skin), way=-1), at(-40, 2, bather, size=1.45), at(16, 8, bather, size=1.2), at(-8, 14, bather, size=0.8),
        steam(-72, -10, 1.3), steam(44, 4, 1.1), rock(-74, 26, 0.5, GREY), rock(66, 28, 0.55, GREY), snowdrift(-6, 30, 0.55),
    )


def stupa() -> str:
    spire = (
        shape("M-10-96-4-142H4L10-96z", GOLD) + line("M-9-104H9M-8-112H8M-7-120H7M-6-128H6", 0.7) + ball(0, -143, 13, RED, 3.4)
        + ball(0, -151, 4, GOLD)
    )
    return group(
        shade(95), bunting(-104, -40, 102, -100), bunting(2, -140, 102, 100), both(rod("M104 0V-44", 2)), box(-48, -16, 48, 0, "#b9573a"),
        box(-38, -28, 38, -16, STONE), box(-29, -38, 29, -28, GOLD), shape("M-22-38Q-46-88 0-90 46-88 22-38z", "#f0e8dc"), arch(0, -46, 9, 26, RED),
        dot(0, -59, 4, GOLD), box(-13, -97, 13, -88, RED), spire,
        person(-70, 8, "#a02c30", "monk", near=(10, -42), far=(12, -44), size=0.85, trim=GOLD), snowdrift(66, 8, 0.6),
    )


def snowball_fight() -> str:
    missile = ball(0, 0, 5.5, SNOW) + line("M-10-1l-12 2M-9 4l-9 3", 0.8, "#70849c")
    return group(
        shade(95), person(-70, 0, RED, "fur", "leap", (-20, -62), (22, -44), ball(-22, -68, 6, SNOW), trim=BLUE),
        person(66, -6, JADE, "child", "step", (-14, -66), (18, -54), ball(-16, -72, 6, SNOW), way=-1, trim=GOLD), snowdrift(60, 6, 1.1),
        at(-14, -78, missile, turn=-10), at(22, -58, missile, way=-1), at(2, 4, fox(WOOD, "run"), size=0.62, turn=-18),
        strewn("-46,6 -36,7 -41,-1", ball(0, 0, 5, SNOW)),
    )


def snow_leopard() -> str:
    return group(
        shade(90), rock(10, 0, 2, "#74879f"), limbs(SNOW, "-34,-57,7 10,-61,9 52,-57,6"), at(14, -62, cat("#d8c8a0", "spots", ears=14), size=1.3),
        at(80, 6, cat("#d8c8a0", "spots", "stand", 14), size=0.55, way=-1),
    )


def hotpot() -> str:
    pot = (
        fire(0, 0, 0.5) + shape("M-22-20H22Q20-6 0-6T-22-20z", "#d88c40") + ball(0, -20, 22, RED, 5)
        + strewn("-14,-20 13,-20 -8,-17", dot(0, 0, 2.2, LEAF)) + shape("M-7-20-4-40H4L7-20z", "#d88c40") + steam(-2, -42)
    )
    sticks = line("M20-40 40-46M20-38 40-42", 1.1, BROWN)
    return group(
        shade(95), ball(0, 2, 96, "#48709c", 13), person(-58, 2, RED, "fur", "sit", (14, -14), (22, -39), sticks, 1.35),
        person(58, 2, GOLD, "sage", "sit", (14, -20), (22, -39), sticks + bowl(16, -20, TEAL), 1.35, -1),
        at(0, 8, table(0, 0, 38, pot, bowl(-30, 0), bowl(30, 0)), size=0.95),
    )


def _block(x: float, y: float, half: int, height: int, colour: str) -> str:
    """A part of the monastery, with walls that lean in."""
    window = flat("M-2.5 0h5l1 9h-7z", DARK) + line("M-4 0h8", 1.6, GOLD)
    windows = group(*(at(across, -up, window) for across in range(14 - half, half - 8, 15) for up in range(height - 18, 16, -19)))
    return at(
        x, y, shape(f"M{-half - 5} 0 {-half} {-height}H{half}L{half + 5} 0z", colour), box(-half - 1, -height, half + 1, 8 - height, "#7c2c28"),
        limbs(SNOW, f"{-half},{-height - 1},4 {half},{-height - 1},4"), windows,
    )


def monastery() -> str:
    return group(
        shade(150), rock(0, 0, 3.7, "#74879f"), hall(0, -181, 0.56, 66, 2, PALACE), _block(-80, -84, 42, 56, "#f0e8dc"),
        _block(82, -84, 42, 70, "#f0e8dc"), hall(-84, -141, 0.42, 50, 1, PALACE), hall(86, -155, 0.42, 50, 1, PALACE),
        _block(0, -100, 52, 80, "#b8402c"),
        _block(-112, -44, 27, 48, GOLD), eaves(-112, -94, 36, PALACE), _block(114, -44, 27, 48, GOLD), eaves(114, -94, 36, PALACE),
        _block(0, -58, 72, 54, "#f0e8dc"), arch(0, -58, 13, 36, RED), shape("M-16-58H16L34 4H-34z", STONE),
        line(group(*(f"M{-18 - 2 * n} {7 * n - 51}H{18 + 2 * n}" for n in range(8))), 0.7), bunting(-140, -26, 116, -28), bunting(24, -54, 116, 28),
        snowdrift(-126, 6, 0.8),
        person(-46, 8, "#a02c30", "monk", size=0.55), person(-70, 8, ORANGE, "monk", size=0.5), snowdrift(104, 6),
    )


def _hamlet(r: Generator) -> list[str]:
    return [
        *(pine(r, x, y, s, snow=True) for x, y, s in ((100, 390, 0.9), (522, 385, 0.75), (925, 375, 0.7), (1266, 385, 0.9), (1670, 380, 0.7), (1975, 380, 0.7))),
        house(178, 385, 0.6, SNOWED), house(868, 388, 0.65, SNOWED), house(1615, 385, 0.6, SNOWED),
        pine(r, 336, 700, 1, snow=True), plum(r, 704, 700, 0.75), pine(r, 1080, 700, 1, snow=True), fence(1452, 680, 40, WOOD),
        at(1456, 654, bird(RED, DARK, RED, 12), size=0.7), snowdrift(1440, 700), pine(r, 1824, 705, 1, snow=True), pine(r, 2270, 730, 1.1, snow=True),
        at(2176, 660, rabbit(STONE), size=0.8),
        flakes(r, 420, "#ffffff", 0),
    ]


CHAPTER = Chapter(
    heights=[440, 488, 426, 480, 440, 508, 458, 514, 456, 496, 444, 490],
    subjects=[snowman, mountain_inn, seeking_plum, yurt, sledging_panda, yaks, hot_spring, stupa, snowball_fight, snow_leopard, hotpot, monastery],
    sky="#8496b4", ground="#e2eaf4", distance="#ffffff",
    stone=Stone(("#ffffff", "#f7f9fa", "#a8b9ce", "#74879f"), "#33474f", 1.3),
    mountains=[
        M(170, 170, 170, 330, 0.2), M(560, 155, 180, 330, 0.2), M(930, 60, 220, 340), M(1290, 140, 170, 330, 0.25), M(1650, 45, 230, 340),
        M(2020, 110, 170, 330, 0.25), M(2320, 130, 130, 335, 0.35),
    ],
    knolls=[M(400, 675, 80, 760), M(1130, 685, 70, 760), M(2200, 670, 110, 765)],
    scenery=_hamlet,
    undergrowth=[shrub("#4f7870", RED), snowdrift(0, 0, 0.5), rock(0, 0, 0.4, "#8c9cb4"), reeds(0, 0, 0.45, BROWN)],
)
