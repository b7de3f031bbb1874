"""January to April."""

from itertools import pairwise

from ..pen import line
from . import birds, flowers, insects, leaves, tints
from .rocks import rock
from .silk import Node, Silk, places
from .strokes import Form, Tint, curve, heading, stalk


def _in_bloom(
    silk: Silk,
    nodes: list[Node],
    tones: tuple[Tint, ...],
    radius: float,
    form: Form = flowers.ROUND,
) -> None:
    chance = silk.chance
    silk.grow(nodes, 0.55, -60, lambda: flowers.bud(chance.uniform(5, 8), tones[0]), 13)
    silk.grow(
        nodes,
        0.7,
        80,
        lambda: flowers.blossom(
            chance, radius * chance.uniform(0.78, 1.15), chance.choice(tones), form
        ),
        8,
    )


def bamboo(silk: Silk, path: str, tones: tuple[Tint, ...]) -> None:
    points = places(path)
    silk.add(stalk(points, 5, tints.SAP))
    for index, at in enumerate(curve(points, 2)[1:]):
        middle = 125 if index % 2 else 235
        silk.wreath(
            at,
            4,
            range(middle - 45, middle + 46, 30),
            lambda: leaves.leaf(
                silk.chance,
                silk.chance.uniform(85, 125),
                leaves.NARROW,
                silk.chance.choice(tones),
            ),
        )


def plum() -> Silk:
    silk = Silk(1, ("#e2c080", "#efd9a4", "#dcb878"), "#3c2a1c", (1058, 44))
    silk.keep_clear("430,330 490,380 530,300 790,500 730,470 690,470 800,570", 72)
    silk.moon((610, 290), 210, Tint("#fff8e0", "#fbeec8", "#f6e2b0", "#fff"))

    def far() -> None:
        for path in (
            "1140,420 980,330 860,170 700,60",
            "-20,260 110,170 200,20",
            "520,830 680,720 900,730",
            "400,-20 500,90 580,210",
            "180,830 260,750 400,740",
        ):
            _in_bloom(silk, silk.bough(path, 20, 6), (tints.BLUSH,), 23)

    silk.distance(0.36, far)
    bamboo(silk, "1060,830 1050,690 1090,540", tints.GREENS)
    bamboo(silk, "900,840 930,760 920,680", tints.GREENS)
    nodes = silk.bough("130,600 110,420 210,260 250,130 380,40", 34, 8, 150)
    nodes += silk.bough("230,560 390,660 540,680 680,770", 24, 6)
    nodes += silk.bough("590,470 640,350 780,240 930,90", 17, 6)
    nodes += silk.bough(
        "-30,830 90,640 250,530 450,452 620,476 790,592 950,520 1090,380", 78, 11, 150
    )
    _in_bloom(
        silk, nodes, (tints.CARMINE, tints.CARMINE, tints.CARMINE, tints.ROSE), 27
    )
    silk.snow(60)
    silk.put((450, 440), 4, birds.perched(birds.MAGPIE), 1.25, -1)
    silk.put((800, 580), 7, birds.perched(birds.MAGPIE), 1.15)
    return silk


def _willow(silk: Silk, roots: range, longest: float) -> None:
    chance = silk.chance
    for x in roots:
        drop = longest * chance.uniform(0.5, 1)
        strand = curve(
            ((x, -20), (x - 30, drop * 0.3), (x - 50, drop * 0.65), (x - 100, drop)),
            round(drop / 75),
        )
        silk.add(
            line(
                "M" + " ".join(f"{x:.0f} {y:.0f}" for x, y in strand),
                1.8,
                tints.SAP.edge,
            )
        )
        nodes = [
            (at, heading(before, at))
            for before, at in pairwise(strand)
            if silk.is_free(at)
        ]
        silk.grow(
            nodes,
            1,
            32,
            lambda: leaves.leaf(
                chance, chance.uniform(44, 62), leaves.NARROW, tints.SAP
            ),
        )


def apricot() -> Silk:
    silk = Silk(2, ("#86b4bc", "#aed0c8", "#d0e0c4"), "#22383c", (60, 44))
    silk.keep_clear("430,250 480,190 300,200 720,400 780,340", 95)
    silk.mist("#f4f8e880", "300,330 760,560")
    silk.distance(0.3, lambda: _willow(silk, range(240, 1200, 110), 720))
    silk.distance(
        0.4,
        lambda: _in_bloom(
            silk, silk.bough("1140,800 980,700 860,560", 20, 6), (tints.BLUSH,), 24
        ),
    )
    _willow(silk, range(800, 1240, 78), 520)
    nodes = silk.bough("100,722 130,520 100,390 200,240 230,90", 30, 8)
    nodes += silk.bough("300,640 330,520 430,440 540,430", 18, 5, 110)
    nodes += silk.bough(
        "-30,790 150,690 330,640 540,690 740,640 920,690 1090,610", 56, 12, 135
    )
    _in_bloom(
        silk,
        nodes,
        (tints.ROSE, tints.BLUSH, tints.BLUSH, tints.BLUSH, tints.BLUSH),
        30,
    )
    silk.scatter(30, lambda: flowers.fallen_petal(silk.chance, 17, tints.BLUSH))
    silk.put((450, 250), 14, birds.flying(birds.SWALLOW), 1.05, -1)
    silk.put((740, 410), 8, birds.flying(birds.SWALLOW))
    return silk


def peach() -> Silk:
    silk = Silk(3, ("#f6e8cc", "#eee6c8", "#a8d0bc"), "#40302a", (60, 44))
    chance = silk.chance
    silk.keep_clear("640,280 690,320 560,240 310,500 270,530 410,470", 78)
    silk.ripples(620, "#4c948470")

    def far() -> None:
        for path in (
            "-20,420 140,330 260,170 420,50",
            "1140,720 960,640 760,690",
            "300,830 480,720 680,640",
            "-20,740 100,720 220,770",
        ):
            _in_bloom(silk, silk.bough(path, 18, 7), (tints.ROSE,), 25)

    silk.distance(0.3, far)
    nodes = silk.bough("1000,200 820,110 620,120 420,70 240,130", 26, 9, 115)
    nodes += silk.bough("960,240 990,420 900,560 930,700", 26, 7, 140)
    nodes += silk.bough(
        "1150,110 980,230 820,350 650,392 500,470 320,604 100,620", 60, 12, 150
    )
    silk.grow(
        nodes,
        0.55,
        -50,
        lambda: leaves.leaf(
            chance,
            chance.uniform(52, 80),
            leaves.LANCE,
            chance.choice((tints.SAP, tints.SAP, tints.RUSSET)),
        ),
    )
    _in_bloom(silk, nodes, (tints.ROSE, tints.ROSE, tints.BLUSH), 34, flowers.POINTED)
    silk.scatter(36, lambda: flowers.fallen_petal(chance, 20, tints.ROSE))
    silk.put((660, 382), 0, birds.perched(birds.ORIOLE), 1.25)
    silk.put((312, 600), -6, birds.perched(birds.ORIOLE), 1.12, -1)
    return silk


def peony() -> Silk:
    silk = Silk(4, ("#c0964e", "#dcb66c", "#b88c48"), "#30200f", (1058, 44))
    chance = silk.chance
    silk.keep_clear("640,130 900,250 120,110", 85)
    silk.mist("#f8e4a090", "620,120 900,330")

    def far() -> None:
        for at in places("50,330 290,20 530,250 860,70 1060,370"):
            silk.put(
                at,
                chance.uniform(-30, 30),
                flowers.double(chance, 100, tints.YELLOW, 4, 0),
            )

    silk.distance(0.34, far)
    silk.add(rock("700,860 720,640 830,520 960,440 1080,480 1160,620 1160,860"))
    blooms = (
        ((330, 250), 128, tints.BLUSH, -14),
        ((150, 560), 134, tints.PURPLE, -22),
        ((890, 620), 136, tints.WHITE, 18),
        ((690, 380), 104, tints.CARMINE, 22),
        ((490, 550), 188, tints.ROSE, 2),
    )
    for (x, y), *_ in blooms:
        silk.add(stalk(((450, 860), ((x + 450) / 2, y + 190), (x, y)), 7, tints.RUSSET))
    for at, radius, *_ in blooms:
        silk.wreath(
            at,
            radius * 0.56,
            range(60, 320, 46),
            lambda: leaves.sprig(
                chance, chance.uniform(135, 170), chance.choice(tints.GREENS)
            ),
        )
    for at, radius, tint, angle in blooms:
        silk.put(at, angle, flowers.double(chance, radius, tint, 6))
    silk.put(
        (640, 130),
        -36,
        insects.butterfly(Tint("#9ce8e0", "#30a0c8", "#1c4c94", "#161c30")),
        1.05,
    )
    silk.put(
        (900, 260),
        -62,
        insects.butterfly(Tint("#fffbe8", "#fdf0c0", "#f0d070", "#30241c")),
        0.9,
    )
    silk.put(
        (116, 112),
        50,
        insects.butterfly(Tint("#ffd878", "#f08c2c", "#d04c1c", "#301c14")),
        0.7,
    )
    return silk
