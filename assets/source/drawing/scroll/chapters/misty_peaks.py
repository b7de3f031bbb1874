"""Crags above the clouds, where the immortals live."""

from functools import partial

from numpy.random import Generator

from ...backdrops.buildings import hall
from ..chapter import FIRST_STOP, STRIDE, Chapter
from ..footpath import footbridge
from ..kit.beasts import deer, goat, saddle
from ..kit.birds import wing
from ..kit.critters import monkey_face, rabbit
from ..kit.ink import (
    BLUE,
    BROWN,
    DARK,
    GOLD,
    INK,
    JADE,
    ORANGE,
    PINK,
    RED,
    SKIN,
    STONE,
    STRAW,
    TEAL,
    VIOLET,
    WHITE,
    around,
    at,
    ball,
    both,
    chance,
    dot,
    flat,
    group,
    haze,
    limbs,
    line,
    puffs,
    ring,
    rod,
    shape,
    spine,
    strewn,
    tint,
)
from ..kit.landmarks import PALACE, cloud, flying_crane, pavilion
from ..kit.legends import dragon, dragon_head
from ..kit.masonry import terrace
from ..kit.nature import billow, fire, flowers, fruit_tree, rock
from ..kit.people import child, person
from ..kit.trees import pine
from ..mountains import Mountain as M
from ..mountains import Stone

# fmt: off
CRAG = "#6c88b8"


def _ledge(half: float) -> str:
    """A floating rock, whose top is at the origin."""
    top = (
        shape("M-100 0Q-84 14-66 16L-52 30-20 26 4 36 34 26 58 28 72 14Q92 12 100 0z", CRAG) + line("M-66 16l6-10M-20 26l4-16M34 26 28 10", 0.8)
        + ball(0, 0, 100, "#9cc8a8", 9)
    )
    return at(0, 0, top, billow(-52, 18, 0.55), billow(64, 16, 0.45), size=half / 100)


def mountain_goats() -> str:
    return group(
        rock(-34, 0, 1.7, CRAG), rock(56, 4, 1.05, CRAG), at(-36, -50, goat(), size=1.25), at(58, -27, goat(STONE), size=0.8, way=-1),
        flowers(6, 4, PINK, 0.7), billow(-70, -2, 0.6),
    )


def tai_chi() -> str:
    return group(
        _ledge(100), pine(chance(7), -56, 0, 1.15), person(22, 0, WHITE, "sage", "leap", (-24, -58), (28, -48), size=1.25, trim=DARK),
        child(72, 2, ORANGE, "leap", (-24, -58), (28, -48), hat="monk"),
    )


def alchemist() -> str:
    furnace = (
        rod("M-18-16-24 0M18-16 24 0", 5, BROWN) + both(rod("M24-46q14-2 10-18", 3, GOLD)) + ball(0, -34, 28, "#c8903c", 22)
        + shape("M-20-52Q0-78 20-52z", "#c8903c") + ball(0, -68, 4, RED) + ball(0, -34, 11, WHITE)
        + flat("M0-45a11 11 0 0 1 0 22 5.5 5.5 0 0 1 0-11 5.5 5.5 0 0 0 0-11z", INK) + fire(0, 0, 0.6)
    )
    gourd = puffs(ORANGE, "22,-48,13 22,-58,9")
    return group(
        _ledge(100), furnace, limbs("#d8b8f0", "0,-74,2 -8,-84,8 6,-94,11 24,-92,3"), haze(34, -94, 16, 16, GOLD), ball(34, -94, 5, GOLD),
        person(-64, 0, VIOLET, "sage", far=(20, -44), holds=gourd, size=1.15),
        child(66, 2, JADE, "sit", (12, -14), (20, -22), ball(28, -30, 8, STRAW, 11), -1),
    )


def crane_rider() -> str:
    steed = (
        line("M-30 6-84 22M-30 8-80 28", 1.8) + at(-8, -4, wing(WHITE, DARK), size=1.35, turn=-40) + limbs(DARK, "-26,2,14 -50,6,3")
        + limbs(DARK, "26,0,11 48,-4,6 68,-18,6") + limbs(WHITE, "-28,2,12 0,2,28 28,0,12") + shape("M73-22l22 2-22 4z", GOLD, 0.6)
        + ball(70, -19, 6, WHITE) + flat(ring(70, -24, 4, 2), RED) + dot(72, -19)
    )
    return group(
        billow(48, 40, 0.7), steed, person(8, -10, BLUE, "sage", "sit", (12, -26), (24, -26), rod("M4-32 36-24", 1.6, JADE), 1.15),
        f'<g transform="matrix(1 0 0 -.9 12 4)">{at(0, 0, wing(WHITE, DARK), turn=-20)}</g>',
    )


def peach_of_long_life() -> str:
    peach = shape("M0-9Q11-2 7 5 4 9 0 7-4 9-7 5-11-2 0-9z", "#f8a0a0", 0.7) + flat("M0-8Q6-4 5 0 0-3-4-1z", RED, 0.6)
    staff = limbs(BROWN, "-18,0,2 -19,-60,3 -24,-76,6 -14,-80,4")
    return group(
        _ledge(104), at(50, 0, fruit_tree(JADE, at(0, 0, peach, size=1.25)), size=0.82),
        person(-22, 0, ORANGE, "sage", near=(-18, -40), far=(20, -38), holds=staff + at(22, -48, peach, size=1.4), size=1.2),
        at(-76, 0, deer(WHITE), size=0.55),
    )


def hanging_temple() -> str:
    gallery = rod("M-34 0-22 42M0 0 4 44M34 0 28 40", 1.8, RED) + hall(0, -2, 0.46, 66, 2, PALACE) + rod("M-44 0H44", 3.4, RED)
    return group(
        rod("M-20-54 20-92", 4, STRAW), at(-44, -52, gallery), at(42, -94, gallery), person(-2, -72, ORANGE, "monk", size=0.35), billow(-46, -8, 0.9),
        billow(62, -10, 0.8),
    )


def monkey_king() -> str:
    staff = rod("M-52-22 60-78", 3.4, RED) + rod("M-52-22l10-5M60-78l-10 5", 4, GOLD)
    face = at(1, -60, monkey_face("#b8742c", SKIN), rod("M-10-7Q0-12 10-7", 2, GOLD), line("M-2-11Q-10-40-36-34M3-11Q4-44-18-48", 1.5, RED))
    return group(
        billow(4, 0, 1.3), limbs(RED, "-4,-64,8 -34,-62,22 -66,-76,3"), limbs("#b8742c", "-10,-34,5 -38,-16,4 -58,-30,4 -50,-40,3"),
        person(0, 0, GOLD, "monk", "leap", (-12, -42), (20, -58), staff + face, 1.35, trim=RED), billow(84, -34, 0.45),
    )


def phoenix() -> str:
    plumes = (("-14,6,4 -46,10,7 -72,-10,5 -96,-4,8", JADE, -98, -4), ("-14,8,4 -42,26,7 -72,22,5 -92,36,8", GOLD, -94, 38), ("-12,10,4 -28,40,7 -52,50,5 -60,68,8", BLUE, -60, 70))
    tail = group(
        *(group(*(around(along, down, (-35, 35), shape("M4 0Q-8-6-17 0-8 6 4 0z", tint(colour, 0.3), 0.5)) for along, down, _ in spine(stroke)[3::2])) + limbs(colour, stroke) + at(x, y, shape("M10 0Q0-14-20 0 0 14 10 0z", RED), dot(0, 0, 4.5, GOLD), dot(0, 0, 2, BLUE), turn=-25) for stroke, colour, x, y in plumes),
    )
    return group(
        haze(0, -10, 100, 80, GOLD), tail, at(12, -4, wing(ORANGE, GOLD), size=1.3, turn=-8),
        limbs(RED, "-16,6,12 6,2,24 30,-6,13 42,-24,8 46,-38,12"), at(4, 2, wing(RED, GOLD), size=1.3, turn=-48),
        around(44, -43, (-50, -20, 10), limbs(GOLD, "0,0,2 -2,-12,5")), shape("M51-41q10 1 11 7l-11-1z", GOLD, 0.7), dot(47, -39, 2.4, WHITE),
        dot(47.5, -39, 1.3), line("M4 14l-4 14-6 3M12 13l-1 15-6 3", 1.6, BROWN), billow(52, 50, 0.7),
    )


def qilin() -> str:
    scales = group(*(line(f"M{x} {y + x % 2 * 3}q4 5 8 0", 0.9, GOLD) for x in range(-36, 28, 9) for y in (-56, -49, -42, -35)))
    return group(
        billow(-30, 0), billow(46, -6, 0.8),
        at(0, -2, around(-30, -50, (-20, 15, 50), limbs(ORANGE, "0,0,4 -16,-6,11 -34,-4,1")), deer(TEAL, "walk", False, scales), saddle(-54, RED, 0.8), at(33, -76, dragon_head(TEAL, ORANGE), size=0.85), size=1.2),
        fire(-34, -4, 0.5), fire(40, -6, 0.5),
    )


def moon_goddess() -> str:
    silk = limbs(PINK, "-70,-20,1 -50,-46,7 -30,-40,4 -22,-78,6 4,-100,4 30,-82,6 26,-50,3")
    return group(
        haze(0, -84, 110, 110, "#fff4c8"), ball(0, -84, 76, "#fbe6a0"), strewn("44,-116 -46,-108 54,-84", dot(0, 0, 8, "#eed088")),
        at(-14, -10, silk, person(0, 0, TEAL, "lady", near=(-20, -44), far=(24, -50), size=1.3, turn=6)), at(52, -12, rabbit(), way=-1, size=1.05),
        billow(-20, -10, 1.1), billow(58, -12, 0.7),
    )


def cloud_dragon() -> str:
    return group(
        billow(-66, -2, 0.8), billow(44, 0, 0.9),
        dragon("-98,-70,5 -80,-36,13 -46,-42,19 -30,-84,21 4,-78,22 14,-40,22 46,-44,20 54,-86,18", JADE, GOLD), haze(106, -64, 20, 20, GOLD),
        ball(106, -64, 8, RED), billow(-14, -12, 0.5),
    )


def celestial_palace() -> str:
    rainbow = group(
        *(line(f"M{-r}-70a{r} {r * 1.15} 0 0 1 {2 * r} 0", 6, colour) for r, colour in ((150, "#f09890"), (144, "#f8d888"), (138, "#a8d8b0"), (132, "#98c0e8"))),
    )
    return group(
        haze(0, -130, 170, 150, "#fff0b8"), rainbow, both(pavilion(108, -52, 0.55, PALACE)), hall(0, -62, 0.74, 88, 3, PALACE), terrace(-46, 84),
        terrace(-30, 140), shape("M-20-28H20L30 8H-30z", "#f0e8dc"), line("M-22-20h44M-24-12h48M-26-4h52", 0.6), billow(-88, -24, 1.1),
        at(90, -24, billow(0, 0, 1.1), way=-1), flying_crane(-104, -190, 0.9), at(108, -176, flying_crane(0, 0, 0.8), way=-1),
    )


def _summit(r: Generator) -> list[str]:
    return [
        *(cloud(r, x, y, s) for x, y, s in ((150, 340, 0.9), (530, 330, 0.7), (900, 340, 0.8), (1270, 320, 0.7), (1640, 325, 0.8), (336, 690, 0.8), (708, 670, 0.75), (1080, 695, 0.8), (1452, 665, 0.75), (1824, 690, 0.8), (2250, 640, 1.2), (2200, 705, 1))),
        flying_crane(1000, 105, 1), flying_crane(1090, 65, 0.8), pine(r, 522, 178, 0.35), pine(r, 1266, 130, 0.4), pavilion(1640, 112, 0.3, PALACE),
    ]


HEIGHTS: list[float] = [462, 520, 456, 504, 446, 500, 436, 484, 426, 470, 408, 452]
CHAPTER = Chapter(
    heights=HEIGHTS,
    subjects=[
        mountain_goats, tai_chi, alchemist, crane_rider, peach_of_long_life, hanging_temple, monkey_king, phoenix, qilin, moon_goddess, cloud_dragon,
        celestial_palace,
    ],
    sky="#a08cd4", ground="#c0b4e0", distance="#8478bc",
    stone=Stone(("#4a5aa4", "#5f90b8", "#86bca8", "#d0ccb4"), "#1f2a52", 3.2),
    mountains=[
        M(140, 180, 65, 390, 0.35), M(522, 174, 65, 390, 0.25), M(894, 140, 65, 390, 0.35), M(1080, 130, 125, 450), M(1266, 126, 70, 380, 0.2),
        M(1640, 110, 70, 380, 0.25), M(1985, 150, 55, 370, 0.45), M(2350, 200, 55, 420, 0.45),
    ],
    knolls=[M(FIRST_STOP + STRIDE * n, y - 12, 78, y + (215 if n % 2 else 95)) for n, y in enumerate(HEIGHTS)],
    scenery=_summit,
    orb=(2196, 150, 110, "#fbe2a0"),
    crossing=partial(footbridge, on_piles=False),
    hilly=False,
    aloft=True,
)
