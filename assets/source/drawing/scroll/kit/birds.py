"""Birds that perch, wade or swim."""

from .ink import (
    BLUE,
    BROWN,
    DARK,
    GOLD,
    JADE,
    ORANGE,
    RED,
    STONE,
    WHITE,
    at,
    ball,
    both,
    dot,
    flat,
    group,
    limbs,
    line,
    puffs,
    ring,
    shape,
    tint,
)
from .nature import ripples


# fmt: off
def bird(body: str, wing: str, cap: str, tail: float = 20, crest: str = "") -> str:
    """Perched, with a tail of that length."""
    return group(
        line("M-1-8V0h4M4-8 5 0h4", 1.1, BROWN), limbs(wing, f"-8,-13,6 {-8 - tail / 2},{-12 + tail / 14},6 {-8 - tail},{-12 + tail / 4},1.5"), crest,
        shape("M15-29 23-26 15-24z", GOLD, 0.7),
        limbs(body, "-7,-14,9 2,-16,17 10,-26,12", marks=dot(11, -28, 8.5, cap)), shape("M6-20Q-4-24-14-11 2-8 6-20z", wing, 0.8),
        dot(12, -27, 1.9, WHITE), dot(12.3, -27, 1.1),
    )


def fowl(coat: str, is_cock: bool = False) -> str:
    comb = puffs(RED, "7,-34,5 11,-35,5 14,-33,4 15,-21,4")
    plumes = limbs(JADE, "-6,-16,6 -16,-34,6 -28,-30,1") + limbs(DARK, "-6,-15,6 -19,-26,6 -29,-18,1") + limbs(BLUE, "-6,-14,5 -17,-18,5 -24,-8,1")
    return (plumes if is_cock else limbs(coat, "-6,-15,11 -14,-25,4")) + bird(coat, tint(coat, -0.25), GOLD if is_cock else coat, 2, comb)


def wing(coat: str, tips: str) -> str:
    """Raised from the origin, up and back."""
    feathers = group(
        *(at(-4 - n, -26 + 4.5 * n, limbs(tips if n > 1 else coat, f"0,0,7 0,{-20 + n},6 0,{-30 + 2 * n},1"), turn=-18 - 15 * n) for n in range(6)),
    )
    return feathers + shape("M5 2Q10-22-6-38-20-22-17 2z", coat) + line("M-3-26q-6 2-7-3M-2-17q-7 3-10-3M-2-8q-8 3-11-3", 0.6)


def wader(is_crane: bool = True, is_dancing: bool = False) -> str:
    """A crane, or else an egret."""
    dark = DARK if is_crane else WHITE
    legs = "M-2-36-4-18-2 0h6M3-36 16-26 6-16" if is_dancing else "M-2-36-4-18-3 0h6M3-36 5-18 7 0h6"
    return group(
        line(legs, 1.5), at(2, -50, wing(STONE, dark), turn=-14, size=0.95) * is_dancing, limbs(dark, "-12,-44,13 -26,-36,7 -30,-30,1"),
        limbs(dark, "12,-48,8 21,-58,5 16,-72,4 19,-82,5"),
        limbs(WHITE, "-14,-43,10 0,-45,20 12,-48,10"),
        at(-2, -46, wing(WHITE, dark), turn=-58, size=0.9) if is_dancing else line("M7-48Q0-36-16-42", 0.7),
        shape("M23-86 39-84 23-81z", GOLD, 0.6), ball(20, -83, 4.4, WHITE),
        flat(ring(20, -87, 3, 1.6), RED) if is_crane else line("M17-86q-8-1-13 5", 0.8), dot(21.5, -83.5, 0.9),
    )


def cormorant(is_drying: bool = False) -> str:
    return group(
        at(0, -16, both(at(-3, 0, wing(DARK, DARK), size=0.42, turn=-40))) * is_drying, limbs(DARK, "-7,-1,3 -1,-12,13 4,-24,5 2,-31,5 6,-34,6"),
        shape("M8-36h10v3l-10 1z", GOLD, 0.5), dot(6, -33, 2, WHITE), dot(6.4, -34, 0.8), line("M1-4V0h4", 1.4, GOLD),
    )


def duck(body: str = WHITE, cap: str = WHITE, neck: float = 0, marks: str = "") -> str:
    """Afloat. A long neck makes it a swan."""
    top = -20 - neck
    return group(
        ripples(0, 0, 24), shape(f"M15 {top - 2}l10 4-10 2z", ORANGE, 0.7),
        limbs(body, f"9,-7,10 {12 + neck / 5},{-11 - neck / 3},7 {11 - neck / 7},{top + neck / 6},6 12,{top},8"),
        shape("M-21-15Q-12-10-2-13 16-16 16-5 14 1 8 1H-8Q-18-1-21-15z", body), ball(12, top, 5.6 - neck / 20, cap), line("M7-8Q0 0-11-8", 0.7),
        marks, dot(14, top - 1, 1),
    )
