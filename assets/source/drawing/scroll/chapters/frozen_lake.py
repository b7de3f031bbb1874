"""A lake of blue ice, and what people do on it."""

from numpy.random import Generator

from ...backdrops.buildings import Materials, bridge, hall
from ..chapter import Chapter
from ..kit.beasts import cat, deer, fox
from ..kit.birds import duck, wader, wing
from ..kit.critters import fish
from ..kit.ink import (
    BLUE,
    BROWN,
    DARK,
    GOLD,
    GREY,
    ICE,
    JADE,
    ORANGE,
    PINK,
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
    haze,
    inside,
    limbs,
    line,
    rod,
    shape,
    strewn,
)
from ..kit.landmarks import SNOWED, flakes, flying_crane, lantern, pagoda, pavilion
from ..kit.masonry import arch, battlement
from ..kit.nature import burst, reeds, ripples, rock, shade, shrub, snowdrift
from ..kit.people import Hat, child, person
from ..kit.things import awning, basket, hull, parasol, sledge
from ..kit.trees import pine, willow
from ..mountains import Mountain as M
from ..mountains import Stone
from ..waters import Water


# fmt: off
def _skater(x: float, y: float, robe: str, hat: Hat, size: float, turn: float) -> str:
    blades = line("M-2 2H16q4 0 4-4M-33-15h16", 1.6, "#50607c")
    return at(
        x, y, line("M0 3Q-30 10-56 0", 1.4, WHITE),
        at(0, 0, limbs(GOLD, "0,-50,4 -18,-56,6 -36,-50,2"), person(0, 0, robe, hat, "leap", (-24, -42), (26, -50), trim=DARK), blades, turn=turn),
        size=size,
    )


def _hole(x: float, y: float, half: float) -> str:
    return at(x, y, ball(0, 0, half + 5, WHITE, half / 3.4 + 3), ball(0, 1, half, "#2c5c8c", half / 3.4))


def ice_angler() -> str:
    cape = shape("M-4-30Q-24-20-24 0l6-4 3 5 5-5 4 4Q4-14 6-28z", WOOD) + line("M-6-24-16-6M-2-22-8-6", 0.6)
    return group(
        shade(50, -40), _hole(56, 2, 22), box(-54, -12, -22, 0, BROWN),
        person(-38, -12, BLUE, "straw", "sit", (14, -16), (20, -20), cape + line("M8-12Q36-62 66-60", 1.6, BROWN), 1.45), line("M58-99V-52", 0.7),
        at(58, -32, fish(RED), size=0.65, turn=-85), at(-84, -16, fish(GREY), size=0.45, turn=70), basket(-84, 4),
        at(8, 12, cat(GREY, "stripes", "stand"), size=0.42),
    )


def dancing_cranes() -> str:
    return group(
        shade(90), reeds(0, -4, 0.7, WOOD), at(-58, 0, wader(is_dancing=True), size=1.45),
        at(62, 2, wader(is_dancing=True), size=1.3, way=-1, turn=-8),
    )


def skaters() -> str:
    return group(_skater(-52, -8, VIOLET, "lady", 1.1, 12), _skater(26, 0, RED, "fur", 1.3, 16), _skater(96, 12, JADE, "child", 0.8, -10))


def ice_yacht() -> str:
    sail = shape("M-36-44-44-112 16-146Q44-100 40-44z", ORANGE) + line("M-38-62H41M-40-80 39-84M-42-96 33-108M-43-106 25-128", 1, BROWN)
    return group(
        shade(80), line("M-70 3h-40M-64 8h-30", 1.6, WHITE), sail, rod("M8-14V-154", 2.6, BROWN), shape("M8-154l-26 4 26 7z", RED),
        person(-48, -15, BLUE, "fur", "sit", (14, -14), (18, -28), size=0.9), child(42, -15, RED, "sit", (10, -14), (20, -40)), sledge(70, WOOD),
    )


def ice_chair() -> str:
    return group(
        shade(85), line("M-60 6h-36M20 6h-60", 1.5, WHITE), person(-56, 0, JADE, "fur", "leap", (24, -40), (28, -44), size=1.2, turn=14, trim=DARK),
        rod("M-10-12-16-58M-14-34H30V-14", 3.4, RED), person(8, -34, PINK, "lady", "sit", (10, -14), (16, -26), parasol(16, -28, GOLD, 14), 1.15),
        limbs(BLUE, "14,-38,14 34,-34,16 40,-20,14"), at(18, 0, sledge(40)), at(100, 6, fox(WHITE, "run"), size=0.5),
    )


def jade_belt_bridge() -> str:
    span = "M-112 0Q-60-14-40-50 0-98 40-50 60-14 112 0H34a34 48 0 0 0-68 0z"
    rail = "M-112-12Q-60-26-40-62 0-110 40-62 60-26 112-12"
    posts = strewn("-110,0 -88,-8 -66,-21 -48,-38 -32,-58 -12,-72 12,-72 32,-58 48,-38 66,-21 88,-8 110,0", rod("M0 0v-16", 2.4, STONE), ball(0, -18, 2.8, WHITE))
    icicles = strewn("-20,-39 -10,-46 0,-48 10,-46 20,-39", shape("M-3 0 0 13 3 0z", WHITE, 0.5))
    return group(
        shade(100), person(-2, -72, RED, "lady", holds=parasol(12, -38, GOLD, 10), size=0.85), child(-64, -22, BLUE, hat="fur"),
        shape(span, "#9ca8b8"), line("M-42 0a42 56 0 0 1 84 0M-80-2h28M52-2h28M-66-14h20M46-14h20", 0.8), icicles, rod(rail, 3, WHITE), posts,
    )


def spinning_tops() -> str:
    def spinning(x: float, y: float, colour: str) -> str:
        return at(
            x, y, ripples(0, 0, 14), shape("M-13-22Q-13-8 0 0 13-8 13-22z", colour), line("M-11-14q11 4 22 0", 2, WHITE), ball(0, -22, 13, GOLD, 4),
            dot(0, -22, 2, RED), both(line("M18-24q6 5 0 10", 0.9)), turn=8,
        )

    whip = line("M20-56 32-78", 1.8, BROWN) + line("M32-78Q66-78 52-52T56-26", 0.8)
    return group(
        person(-72, 0, RED, "child", "step", (-18, -38), (20, -56), whip, 1.1, trim=BLUE),
        person(76, -2, GOLD, "fur", "leap", (-18, -44), (20, -56), whip, 1.05, -1, trim=JADE), spinning(-16, 10, JADE), spinning(22, 2, RED),
    )


def ice_sculptor() -> str:
    glint = flat("M0-8 2-2 8 0 2 2 0 8-2 2-8 0-2-2z", "#ffffff")
    return group(
        shade(90), haze(26, -76, 76, 76, "#ffffff"), shape("M-16 0-10-30 8-42 46-40 64-28 70 0z", ICE),
        line("M-10-30 10-20 46-22 64-28M10-20 8 0M46-22l4 22", 0.8, BLUE), at(30, -90, fish("#84cdee"), size=1.8, turn=-62),
        strewn("70,-120 -6,-104 66,-62", glint),
        person(-50, 2, RED, "fur", "step", (-4, -66), (24, -46), rod("M24-46l16-4", 1.6, GREY) + rod("M-4-66l6-14", 2) + rod("M-4-84l12 5", 6, BROWN), 1.25, trim=DARK),
        strewn("-18,8 80,4", shape("M-6 0-2-8 7-3 4 2z", ICE, 0.7)),
    )


def swans() -> str:
    swan = duck(neck=24, marks=at(0, -8, wing(WHITE, WHITE), size=0.42, turn=-35))
    return group(
        _hole(0, -4, 100), at(-38, 0, swan, size=1.75), at(46, -2, swan, size=1.65, way=-1), strewn("-16,20 14,20", duck(STONE, STONE), size=0.6),
    )


def reindeer_sleigh() -> str:
    return group(
        shade(110), at(56, -2, deer("#8c7460", "run", marks=dot(24, -52, 12, WHITE)), line("M16-56q4 12 14 12", 3, RED), size=1.05),
        person(-52, -24, BLUE, "fur", "sit", (16, -16), (22, -22), size=1.1), child(-84, -26, GOLD, "sit", (8, -14), (14, -44), hat="fur"),
        at(-62, 0, sledge(40), shape("M-42-14Q-54-40-44-46-34-28 0-28 28-26 36-40 46-30 38-14z", JADE), line("M-34-20H30", 1.6, GOLD)),
        line("M-28-48Q20-40 78-56M-24-16 66-42", 1.1, BROWN),
    )


def winter_catch() -> str:
    net = "M-100 4Q-96-44-56-48-20-44-4-26-10 0-30 8z"
    mesh = group(*(f"M{x}-50l60 60m0-60-60 60" for x in range(-150, 0, 10)))
    return group(
        _hole(-58, 6, 44), flat(net, BLUE, 0.3), at(-66, -8, fish(GREY), size=0.8, turn=10), at(-42, -20, fish(ORANGE), size=0.75, turn=-20),
        at(-66, -30, fish(TEAL), size=0.65, turn=-15), inside(net, line(mesh, 0.6, BROWN)), line(net, 1.2, BROWN),
        at(-44, -72, fish(RED), size=0.75, turn=-35),
        rod("M-4-26 50-42 104-36", 1.6, STRAW), person(36, 4, RED, "fur", "step", (12, -34), (22, -32), size=1.15, way=-1, turn=-16, trim=DARK),
        person(84, 4, JADE, "fur", "step", (12, -36), (22, -36), size=1.15, way=-1, turn=-16, trim=DARK),
    )


def ice_palace() -> str:
    blue, rose, green = (Materials("#2f5c9c", wall, tiles, "#fff0a8") for wall, tiles in (("#8cd0f4", "#e0f4ff"), ("#e8a0d8", "#fbe4f6"), ("#84e0c8", "#e0fff4")))
    return group(
        haze(0, -110, 175, 160, "#fff4c8"), burst(-70, -226, PINK), burst(76, -232, GOLD), pagoda(-118, -46, 0.42, 4, rose),
        pagoda(118, -46, 0.42, 4, green), hall(0, -70, 0.78, 86, 3, blue), battlement(0, 0, 144, 44, "#9cd8f4"), battlement(0, 0, 60, 70, ICE),
        arch(0, 0, 22, 52, GOLD), both(arch(100, 0, 10, 28, PINK), lantern(40, -52, 1.3)),
        person(-4, 4, RED, "fur", size=0.5),
    )


def _lake(r: Generator) -> list[str]:
    return [
        flying_crane(1380, 130, 0.9), flying_crane(1465, 90, 0.7), willow(r, 110, 385, 1, "#ffffff"), pavilion(528, 352, 0.45, SNOWED),
        willow(r, 890, 345, 0.75, "#ffffff"), bridge(1290, 322, 0.45, "#71819a", "#ffffff"), pagoda(1640, 335, 0.34, 5, SNOWED),
        willow(r, 1975, 360, 0.8, "#ffffff"),
        reeds(330, 700, 1.1, WOOD), snowdrift(345, 708), at(708, 680, awning(0, -8, WHITE), hull(62), size=0.8), snowdrift(680, 696, 0.7),
        pine(r, 1080, 700, 0.8, snow=True), snowdrift(1080, 708), snowdrift(1452, 706), reeds(1470, 700, 1, WOOD), rock(1824, 700, 0.8, "#8ca4c4"),
        at(1824, 677, fox(WHITE, "stand"), size=0.6), willow(r, 2270, 725, 1.2, "#9cc4e0"),
        flakes(r, 130, "#ffffff", 140),
    ]


CHAPTER = Chapter(
    heights=[444, 498, 450, 508, 440, 496, 448, 506, 442, 494, 448, 492],
    subjects=[
        ice_angler, dancing_cranes, skaters, ice_yacht, ice_chair, jade_belt_bridge, spinning_tops, ice_sculptor, swans, reindeer_sleigh,
        winter_catch, ice_palace,
    ],
    sky="#84b4e0", ground="#eef5f8", distance="#86a9d2",
    stone=Stone(("#ffffff", "#cde2f2", "#79a9d4", "#5480b8"), "#2f4f74", 1.45),
    mountains=[
        M(180, 165, 160, 325, 0.1), M(540, 180, 140, 320, 0.3), M(900, 90, 190, 325), M(1300, 180, 130, 305, 0.4), M(1680, 80, 190, 325),
        M(2010, 150, 130, 320, 0.3), M(2340, 170, 110, 330, 0.3),
    ],
    knolls=[M(2210, 675, 80, 760)],
    scenery=_lake,
    undergrowth=[reeds(0, 0, 0.5, WOOD), snowdrift(0, 0, 0.45), rock(0, 0, 0.35, "#8ca4c4"), shrub("#6c94a0", RED)], hilly=False,
    orb=(1130, 150, 38, "#fde6da"),
    water=Water(
        [
            [
                (200, 394), (260, 330), (440, 320), (480, 375), (590, 375), (640, 300), (830, 320), (890, 372), (980, 290), (1560, 290), (1640, 365),
                (1750, 310), (1930, 340), (1960, 394), (1830, 444), (1640, 394), (1450, 452), (1266, 399), (1080, 444), (894, 392), (708, 452),
                (522, 402), (336, 444),
            ],
            [
                (20, 760), (30, 574), (150, 514), (336, 559), (522, 514), (708, 564), (894, 509), (1080, 559), (1266, 514), (1452, 564), (1638, 509),
                (1824, 554), (2010, 514), (2150, 564), (2180, 760),
            ],
        ],
        ("#c4e2f2", "#70b0dc"), frozen=True,
    ),
    bank="#b4c8dc",
)
