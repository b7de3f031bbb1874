"""September to December."""

from ..pen import line
from . import birds, creatures, flowers, fruit, leaves, tints
from .rocks import rock
from .silk import Silk, places
from .spring import bamboo
from .strokes import Tint, curve, painted, stalk


def chrysanthemum() -> Silk:
    silk = Silk(9, ("#4a2434", "#6c3440", "#40222c"), "#f0dca0", (60, 44))
    chance = silk.chance
    silk.mist("#c8785860", "400,150 820,280")

    def leaf() -> str:
        return leaves.palmate(
            chance,
            chance.uniform(66, 92),
            chance.choice((*tints.GREENS, tints.SAGE)),
            5,
            0.62,
        )

    def far() -> None:
        for at in places("230,110 560,60 1060,90 60,330 800,110 1090,420"):
            silk.put(
                at,
                chance.uniform(-30, 30),
                flowers.chrysanthemum(chance, 90, tints.AMBER),
            )

    silk.distance(0.2, far)
    for path in (
        "500,830 490,250",
        "760,830 750,240",
        "1050,830 1070,215",
        "300,830 290,440",
        "400,304 1140,262",
        "-20,690 1140,620",
    ):
        pole = places(path)
        silk.add(stalk(pole, 16, tints.BAMBOO))
        for at in curve(pole, 6)[1:-1]:
            silk.put(
                at,
                90 if abs(pole[0][0] - pole[1][0]) > 99 else 0,
                line("M-9 0H9", 3, tints.BAMBOO.edge),
            )
    blooms = (
        ((220, 310), 116, tints.WHITE),
        ((960, 450), 112, tints.ROSE),
        ((100, 590), 98, tints.AMBER),
        ((690, 520), 118, tints.WHITE),
        ((400, 530), 156, tints.YELLOW),
        ((860, 700), 104, tints.YELLOW),
    )
    for (x, y), radius, _ in blooms:
        stem = ((x + 30, 860), (x + 24, (y + 860) / 2), (x, y))
        silk.add(stalk(stem, 5, tints.SAP))
        for at in curve(stem, 2)[1:-1]:
            silk.wreath(at, 22, (-100, 100), leaf)
        silk.wreath((x, y), radius * 0.72, (80, 140, 220, 280), leaf)
    for at, radius, tint in blooms:
        silk.put(
            at, chance.uniform(-22, 22), flowers.chrysanthemum(chance, radius, tint)
        )
    silk.put((610, 284), 0, birds.perched(birds.SPARROW), 1.1, -1)
    silk.put((880, 268), -8, birds.perched(birds.SPARROW), 1.05)
    return silk


def hibiscus() -> Silk:
    silk = Silk(10, ("#f0c8a4", "#f2dcc0", "#6c9ca8"), "#40281c", (1058, 44))
    chance = silk.chance
    silk.moon((850, 300), 92, Tint("#f8a878", "#f29468", "#ec8460", "#fff"))
    silk.mist("#fdf0dc90", "760,400 300,470")

    def reeds() -> None:
        for x in (60, 240, 700, 960, 1090):
            silk.put((x, 580), 0, leaves.grass(chance, 480, 11, 6, (tints.RUSSET,)))

    silk.distance(0.28, reeds)
    silk.add(
        painted(
            "M-9 500H1129V640H-9z",
            Tint("#b4c0b400", "#b0c0b4", "#98b4b000", ""),
            "down",
            0,
        )
    )
    silk.ripples(510, "#fffaf090")
    nodes = silk.bough("-30,520 110,400 270,350 430,370", 18, 3, 100)
    nodes += silk.bough("-30,240 160,150 400,130 620,170 800,80", 26, 6, 100)
    silk.grow(
        nodes[::2],
        0.85,
        80,
        lambda: leaves.palmate(
            chance,
            chance.uniform(92, 128),
            chance.choice((*tints.GREENS, tints.SAGE)),
            5,
            0.72,
        ),
        18,
    )
    for at, radius, tint in (
        ((130, 150), 92, tints.BLUSH),
        ((610, 180), 96, tints.BLUSH),
        ((360, 200), 122, tints.ROSE),
        ((170, 400), 104, tints.ROSE),
        ((410, 392), 66, tints.WHITE),
        ((810, 84), 56, tints.ROSE),
    ):
        silk.put(at, chance.uniform(-40, 40), flowers.hibiscus(chance, radius, tint))
    silk.add(rock("-60,860 -30,680 70,630 190,690 270,860"))
    for x in (200, 1070):
        silk.put(
            (x, 830),
            0,
            leaves.grass(
                chance, 380, 12, 9, (tints.SAP, tints.RUSSET, tints.MALACHITE)
            ),
        )
    for (x, y), is_drake, scale, way in (
        ((470, 660), False, 1.05, -1),
        ((800, 706), True, 1.36, 1),
    ):
        silk.put(
            (x, y),
            0,
            line(
                "M-130-4C-170 22 150 30 140-2M-160 6C-190 44 190 48 170 4",
                2,
                "#fffaf0b0",
            )
            + creatures.mandarin_duck(is_drake),
            scale,
            way,
        )
    return silk


def maple() -> Silk:
    silk = Silk(11, ("#c4d0d4", "#e4e4d8", "#c8c8b8"), "#302c2c", (60, 44))
    chance = silk.chance
    silk.keep_clear("560,290 610,330 850,470 800,500", 92)
    reds = (tints.SCARLET, tints.SCARLET, tints.CARMINE, tints.AMBER, tints.YELLOW)

    def leaf() -> str:
        return leaves.palmate(
            chance, chance.uniform(52, 76), chance.choice(reds), 7, 0.42
        )

    def far() -> None:
        for path in (
            "-20,420 180,330 330,200",
            "1140,760 900,700 620,720",
            "300,520 480,480 660,540",
        ):
            silk.grow(silk.bough(path, 14, 6), 0.7, 70, leaf)

    silk.distance(0.24, far)
    nodes = silk.bough("1080,190 880,90 660,100 440,70 240,130", 28, 8, 120)
    nodes += silk.bough("1056,190 1040,420 960,560 820,578 680,640", 30, 6, 130)
    nodes += silk.bough("1160,120 980,260 780,330 590,396 420,370 280,300", 58, 8, 130)
    silk.grow(nodes, 0.72, 70, leaf, 8)
    silk.scatter(9, lambda: leaves.palmate(chance, 36, chance.choice(reds), 7, 0.42))
    silk.bough("-20,830 100,660 240,600 430,700", 22, 0)
    blooms = (((90, 560), 66), ((270, 620), 86), ((460, 710), 64), ((110, 750), 56))
    for at, radius in blooms:
        silk.wreath(
            at,
            radius * 0.55,
            range(20, 380, 62),
            lambda: leaves.leaf(
                chance,
                chance.uniform(80, 106),
                leaves.OVAL,
                chance.choice(tints.GREENS[:3]),
            ),
        )
    for (at, radius), tint in zip(
        blooms, (tints.BLUSH, tints.WHITE, tints.ROSE, tints.WHITE)
    ):
        silk.put(at, chance.uniform(-40, 40), flowers.camellia(chance, radius, tint))
    silk.put((580, 388), 0, birds.perched(birds.TIT), 1.15, -1)
    silk.put((840, 572), -6, birds.perched(birds.TIT), 1.05)
    return silk


def narcissus() -> Silk:
    silk = Silk(12, ("#48607c", "#7890a4", "#b0c0c8"), "#fbf4e0", (1058, 44))
    chance = silk.chance
    silk.keep_clear("700,220 620,220", 70)

    def grove() -> None:
        for path in (
            "930,700 950,380 900,40",
            "1090,700 1080,480 1110,280",
            "470,700 450,380 490,40",
            "170,700 150,480 190,260",
        ):
            bamboo(silk, path, (tints.AZURITE,))

    silk.moon((690, 230), 150, Tint("#c0ccd4", "#a8b8c8", "#94a8bc", "#fff"))
    silk.distance(0.36, grove)
    drift = Tint("#ffffff", "#e8eef2", "#bccad8", "#90a4b8")
    silk.add(
        painted("M-10 660Q200 590 420 660T820 660 1130 620V810H-10z", drift, "down")
    )
    nodes = silk.bough("-20,190 130,100 300,90 460,50", 14, 6, 105)
    silk.grow(
        nodes,
        1,
        50,
        lambda: leaves.leaf(
            chance,
            chance.uniform(62, 88),
            leaves.LANCE,
            chance.choice((tints.MALACHITE, tints.RUSSET, tints.SAGE)),
        ),
    )
    for at in places("90,130 240,104 390,84"):
        silk.put(at, chance.uniform(-12, 12), fruit.berries(chance, 125))
    silk.put((770, 740), 0, creatures.crane(), 1.2)
    clumps = ((90, 810, 460), (300, 810, 470), (490, 830, 340), (1030, 830, 380))
    for x, y, height in clumps:
        silk.put(
            (x, y),
            0,
            leaves.grass(
                chance, height, 21, 10, (tints.MALACHITE, tints.AZURITE, tints.SAGE)
            ),
        )
    for x, y, height in clumps:
        for lean, share in ((-42, 0.82), (48, 0.56)):
            top = (x + lean, y - height * share)
            silk.add(
                stalk(
                    ((x, y), (x + lean * 0.3, y - height * share / 2), top),
                    5,
                    tints.SAP,
                )
            )
            silk.wreath(
                top,
                38,
                (-110, 10, 120),
                lambda: flowers.narcissus(chance, chance.uniform(37, 45)),
            )
    silk.snow(110)
    return silk
