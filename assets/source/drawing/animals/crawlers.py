"""The insects, the snail and the chameleon."""

from ..figures import (
    LEMON,
    LIME,
    NAVY,
    SAND,
    TEAL,
    VIOLET,
    Limb,
    body,
    bright_eye,
    cheek,
    dots,
    gleam,
)
from ..pen import (
    BLACK,
    BLUE,
    BROWN,
    ORANGE,
    OUTLINE,
    RED,
    YELLOW,
    Paint,
    both_sides,
    cord,
    eye,
    flat,
    line,
    mirrored,
    moved,
    oval,
)


def ladybird() -> str:
    spots = both_sides(
        flat(dots(17, (88, 126), (94, 194)) + oval(62, 162, 13), BLACK.shade)
    )
    return (
        both_sides(
            line("M60 118 32 100M50 156H20M62 198 36 220M112 44Q106 22 88 18", 10)
            + flat(oval(86, 18, 9), OUTLINE)
        )
        + body(BLACK, oval(128, 74, 48, 38))
        + body(RED, oval(128, 156, 84, 78), marks=spots + line("M128 70V240", 6))
        + both_sides(bright_eye(108, 60, 11))
    )


def bee() -> str:
    glass = Paint("#e6f7ff", "#a8dcf7")
    stripes = line("M116 96Q140 160 112 226M170 96Q194 160 166 226", 26, BLACK.shade)
    return (
        body(glass, "M140 116C136 50 196 22 218 52C236 84 190 116 140 116z")
        + body(glass, "M132 116C80 84 90 18 128 20C168 24 164 80 132 116z")
        + line("M58 116Q54 88 36 80M78 108Q80 84 68 66M104 212l-6 22M146 214l4 22", 7)
        + flat(dots(9, (34, 79), (66, 64)) + "M210 146 248 166 208 182z", OUTLINE)
        + body(LEMON, oval(120, 160, 96, 58), marks=stripes)
        + eye(62, 150, 10)
        + cheek(82, 174, ORANGE.lit)
        + line("M40 176q10 12 22 6", 5)
    )


def snail() -> str:
    foot = "M50 92C82 92 80 136 90 170L210 186Q228 204 246 214Q220 226 80 224C24 222 26 170 22 126Q22 92 50 92z"
    coil = line(
        "M150 192C96 186 92 96 152 88C200 86 204 156 160 158C132 158 132 120 156 122", 7
    )
    return mirrored(
        cord("M40 98 28 58M62 98 70 56", 8, SAND.lit)
        + body(SAND, foot)
        + body(VIOLET, oval(156, 124, 76), marks=coil + gleam("M116 80q18-18 44-18"))
        + bright_eye(27, 52, 15)
        + bright_eye(71, 50, 15)
        + line("M36 126q14 14 28 0", 5)
    )


def dragonfly() -> str:
    glass = Paint("#c4f5ee", "#86dcd8")
    wings = body(
        glass,
        "M122 108C80 104 18 118 22 146C30 174 92 146 122 116z",
        marks=line("M112 114 44 142", 3.5, TEAL.lit),
        edge=5,
    ) + body(
        glass,
        "M122 94C84 56 4 44 2 76C4 106 80 108 122 102z",
        marks=line("M112 95 26 76", 3.5, TEAL.lit),
        edge=5,
    )
    rings = line("M112 150h32M112 174h32M112 198h32M112 222h32", 6, NAVY.shade)
    insect = (
        both_sides(wings)
        + body(BLUE, Limb("M128 120V248", 20), marks=rings)
        + body(BLUE, oval(128, 100, 20, 30), oval(128, 56, 22))
        + both_sides(bright_eye(111, 50, 15))
    )
    return moved("rotate(-42 128 128)", insect)


def chameleon() -> str:
    trunk = "M76 78C110 26 204 40 212 128L186 146C150 150 110 146 78 130z"
    head = "M14 116C18 84 44 66 62 62L92 34C108 70 108 110 88 134C60 146 28 138 14 116z"
    bands = line("M128 44q12 36 0 70M162 50q10 34-4 66M194 76q2 26-12 44", 12, TEAL.lit)
    return (
        cord("M16 180 150 172", 12, BROWN.lit)
        + body(
            LIME,
            trunk,
            Limb(
                "M198 116C232 170 214 228 172 226C138 222 142 184 168 186C184 190 180 206 170 205",
                19,
            ),
            Limb("M104 130 94 152 102 174M156 130 138 150 140 170", 15),
            marks=bands,
        )
        + body(LIME, head, marks=line("M16 118Q44 128 68 120", 5))
        + flat(oval(62, 94, 21), YELLOW.lit, 4.5)
        + eye(59, 94, 9)
    )
