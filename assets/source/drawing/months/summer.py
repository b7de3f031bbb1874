"""May to August."""

from . import birds, creatures, flowers, fruit, insects, leaves, tints
from .rocks import rock
from .silk import Silk, places
from .strokes import Tint, curve, stalk, towards


def pomegranate() -> Silk:
    silk = Silk(5, ("#1c4a4c", "#2c6660", "#1c4848"), "#f0dca0", (60, 44))
    chance = silk.chance
    silk.keep_clear("470,290 420,250 530,340 640,440 720,520 790,620", 74)
    silk.mist("#7cb49860", "420,300 700,560")

    def leaf() -> str:
        return leaves.leaf(
            chance,
            chance.uniform(58, 84),
            leaves.LANCE._replace(width=0.36),
            chance.choice((tints.SAP, tints.SAP, tints.SAGE, tints.RUSSET)),
        )

    def far() -> None:
        for path in (
            "-20,380 160,260 300,60",
            "400,830 600,700 860,720",
            "1140,640 900,480 700,250",
        ):
            silk.grow(silk.bough(path, 12, 7), 1, 50, leaf)

    silk.distance(0.24, far)
    nodes = silk.bough("1150,250 980,150 780,130 580,70 340,110", 38, 9, 125)
    nodes += silk.bough("1180,250 1020,370 990,520 1040,700", 28, 6, 125)
    nodes += silk.bough("106,604 270,660 400,640 540,730", 20, 5, 110)
    nodes += silk.bough(
        "-30,760 110,600 220,470 380,412 520,396 680,320 830,330", 50, 9, 135
    )
    silk.grow(nodes, 0.85, 55, leaf)
    silk.grow(nodes, 0.4, -55, leaf)
    silk.grow(nodes, 0.1, 60, lambda: flowers.bud(11, tints.SCARLET), 26)
    silk.grow(
        nodes[::5],
        0.85,
        60,
        lambda: flowers.double(chance, chance.uniform(38, 50), tints.SCARLET, 3, 0),
        8,
    )
    for at, radius, is_split in (
        ((830, 138), 62, True),
        ((985, 500), 56, False),
        ((300, 440), 60, True),
        ((200, 640), 48, False),
    ):
        silk.put(
            at, chance.uniform(-14, 14), fruit.pomegranate(chance, radius, is_split)
        )
    silk.put((500, 392), 4, birds.perched(birds.FLYCATCHER), 1.2)
    return silk


def lotus() -> Silk:
    silk = Silk(6, ("#eeeacc", "#d4e4c8", "#7cb8ac"), "#28403a", (1058, 44))
    chance = silk.chance
    silk.ripples(560, "#f4fcf090")

    def standing(at: tuple[float, float], angle: float, drawing: str) -> None:
        x, y = at
        silk.add(
            stalk(
                (at, (x - angle * 1.2, (y + 800) / 2), (x - angle * 1.4, 830)),
                8,
                tints.SAP,
            )
        )
        silk.put(at, angle, drawing)

    def far() -> None:
        for at in places("90,90 520,110 950,330 700,470"):
            standing(
                at,
                chance.uniform(-16, 16),
                leaves.lotus_leaf(chance, 160, 0.5, tints.AZURITE),
            )
        for x in (330, 860, 1090):
            silk.put((x, 700), 0, leaves.grass(chance, 720, 12, 5, (tints.SAP,)))

    silk.distance(0.24, far)
    silk.put((490, 650), 70, creatures.goldfish(tints.SCARLET), 0.95)
    silk.put((750, 700), -66, creatures.goldfish(tints.AMBER), 0.95)
    silk.add(stalk(places("900,830 880,520 820,340 700,268 610,280"), 5, tints.RUSSET))
    standing((110, 210), -10, flowers.lotus(chance, 115, 0.16))
    standing((220, 390), -14, leaves.lotus_leaf(chance, 245, 0.6, tints.MALACHITE))
    standing((400, 280), 8, flowers.lotus(chance, 190))
    standing((960, 300), 9, flowers.lotus(chance, 104, 0.2))
    standing((980, 520), 12, leaves.lotus_leaf(chance, 205, 0.52, tints.AZURITE))
    standing((640, 570), 6, flowers.lotus(chance, 150, 0.9))
    for at, radius, tint in (
        ((130, 720), 190, tints.AZURITE),
        ((1020, 750), 150, tints.MALACHITE),
        ((560, 780), 110, tints.SAP),
    ):
        silk.put(at, 0, leaves.lotus_leaf(chance, radius, 0.42, tint))
    silk.put((880, 86), -58, insects.dragonfly("#d0341f"), 0.58)
    silk.put((712, 268), -6, birds.perched(birds.KINGFISHER), 1.15)
    return silk


def hollyhock() -> Silk:
    silk = Silk(7, ("#b4aad0", "#d8cce0", "#f0dcd0"), "#342c48", (1058, 44))
    chance = silk.chance
    silk.mist("#fff4e880", "300,160 800,380")

    def spire(path: str, tint: Tint, size: float) -> None:
        points = places(path)
        silk.add(stalk(points, 8, tints.SAP))
        nodes = curve(points, 5)
        for index, at in enumerate(nodes[:7]):
            side = 1 if index % 2 else -1
            length = size * (1.75 - index * 0.13)
            tone = chance.choice(tints.GREENS)
            angle = side * chance.uniform(60, 130)
            leaf = leaves.palmate(chance, length, tone, 5, 0.84)
            silk.put(towards(at, angle, size * 0.62), angle, leaf)
        for index, (x, y) in enumerate(curve(nodes[8:], 3)):
            side = 1 if index % 2 else -1
            silk.put(
                (x + side * 13, y),
                side * 40,
                flowers.bud(17 - index * 1.4, tint if index < 3 else tints.SAP),
            )
        for index in range(7, 2, -1):
            (x, y), side = nodes[index], 1 if index % 2 else -1
            silk.put(
                (x + side * size * 0.46, y),
                side * 30,
                flowers.hollyhock(chance, size * (1.3 - index * 0.085), tint),
            )

    def far() -> None:
        for path in (
            "40,840 30,420 60,30",
            "440,840 470,440 500,90",
            "760,840 790,470 760,160",
            "1090,860 1100,560 1080,270",
        ):
            spire(path, tints.ROSE, 58)

    silk.distance(0.24, far)
    spire("170,830 150,420 190,30", tints.CARMINE, 78)
    spire("900,840 930,470 900,80", tints.ROSE, 82)
    spire(
        "660,900 650,600 690,300",
        tints.YELLOW._replace(base="#a82c30", middle="#fbe498", tip="#fffbe0"),
        68,
    )
    spire("370,880 400,520 370,150", tints.BLUSH._replace(base="#b01e50"), 76)
    silk.put((560, 160), -48, insects.dragonfly("#d0341f"), 1.15)
    silk.put((790, 96), 52, insects.dragonfly("#1c7c9c"), 0.66)
    return silk


def osmanthus() -> Silk:
    silk = Silk(8, ("#16244c", "#24407a", "#2c4c78"), "#f0dca0", (60, 44))
    chance = silk.chance
    silk.keep_clear("520,520 540,620 480,430 560,400", 100)
    silk.moon((440, 330), 215, Tint("#fffbe4", "#fbecb8", "#eed08c", "#fff"))
    silk.mist("#8ca4d870", "120,470 760,560")

    def leaf() -> str:
        return leaves.leaf(
            chance,
            chance.uniform(70, 100),
            leaves.OVAL._replace(width=0.4),
            chance.choice((tints.AZURITE, tints.MALACHITE, tints.SAGE)),
        )

    def far() -> None:
        for path in ("1140,700 960,600 780,440", "-20,560 90,420 130,260"):
            silk.grow(silk.bough(path, 12, 6), 1, 50, leaf)

    silk.distance(0.3, far)
    nodes = silk.bough("1060,200 1000,370 1030,520 940,640", 24, 6, 120)
    nodes += silk.bough("940,150 850,270 740,330", 18, 4, 100)
    nodes += silk.bough("1150,250 960,140 760,110 560,130 380,80 200,130", 50, 11, 115)
    silk.grow(nodes, 0.95, 55, leaf)
    silk.grow(nodes, 0.62, 90, lambda: flowers.osmanthus(chance, 25), 6)
    silk.add(rock("-60,860 -20,660 110,600 240,660 330,860"))
    silk.add(rock("240,880 330,740 480,700 700,706 860,770 900,880"))
    for x in (40, 270, 800, 940, 1080):
        silk.put(
            (x, 820), 0, leaves.grass(chance, 230, 9, 8, (tints.SAGE, tints.AZURITE))
        )
    silk.scatter(56, lambda: flowers.fallen_petal(chance, 9, tints.YELLOW))
    silk.put((570, 716), 0, creatures.rabbit(), 1.2)
    return silk
