"""The birds, but for the zodiac's rooster."""

from ..figures import (
    GREY,
    LEMON,
    NAVY,
    PAPER,
    PINK,
    ROSE,
    SKY,
    SLATE,
    Limb,
    around,
    body,
    bright_eye,
    gleam,
)
from ..pen import (
    BLACK,
    BLUE,
    BROWN,
    GREEN,
    ORANGE,
    OUTLINE,
    RED,
    WHITE,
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


def peacock() -> str:
    feather = body(
        GREEN,
        "M128 160 102 70C96 22 160 22 154 70z",
        marks=flat(oval(128, 62, 15, 18), LEMON.lit)
        + flat(oval(128, 64, 8, 10), NAVY.lit),
        edge=4.5,
    )
    return (
        around(128, 152, (-104, 104, -70, 70, -35, 35, 0), feather)
        + cord("M116 214v24h-10M140 214v24h10", 5, YELLOW.lit, 4)
        + body(
            BLUE, oval(128, 186, 34, 36), Limb("M128 170V124", 28), oval(128, 118, 24)
        )
        + both_sides(bright_eye(117, 115, 8))
        + flat("M120 127H136L128 143z", YELLOW.lit, 3.5)
    )


def flamingo() -> str:
    trunk = "M82 132C84 92 150 84 184 108Q206 122 232 116C216 168 90 190 82 132z"
    return mirrored(
        cord("M140 160V238H118M160 160 196 196 128 204", 7, ROSE.shade, 4.5)
        + body(
            ROSE,
            trunk,
            Limb("M100 140C50 124 112 76 106 42C100 14 70 18 64 34", 22),
            oval(68, 36, 22, 20),
        )
        + body(
            Paint("#ffe0ea", PINK.lit),
            "M122 122C142 104 170 116 200 128C176 156 126 156 122 122z",
            edge=4.5,
        )
        + body(
            PAPER,
            "M50 28C24 36 18 60 28 82C36 64 46 58 60 52z",
            marks=flat(oval(24, 76, 20), OUTLINE),
            edge=5,
        )
        + eye(72, 33, 7)
    )


def swan() -> str:
    wing = "M100 176C96 122 150 100 226 76Q230 104 210 118Q226 118 234 114Q230 144 204 154Q214 160 222 158C200 204 108 216 100 176z"
    waves = (
        "M14 212q19-18 38 0t38 0 38 0 38 0 38 0 38 0Q236 238 210 238H46Q20 238 14 212z"
    )
    return (
        body(
            WHITE,
            oval(130, 184, 88, 44),
            Limb("M62 180C40 136 106 104 100 54C94 22 62 24 56 46", 27),
            oval(60, 46, 23, 21),
        )
        + body(
            WHITE,
            wing,
            marks=line("M210 118 164 136M204 154 156 166", 4.5, GREY.shade),
            edge=5,
        )
        + body(BLUE, waves, marks=line("M60 226H96M140 226H190", 5, SKY.lit))
        + flat("M42 44Q28 62 14 78Q40 76 58 64z", ORANGE.lit, 5)
        + flat("M40 42 62 44 58 65z", OUTLINE, 2)
        + eye(68, 42, 6.5)
    )


def toucan() -> str:
    bill = "M122 34C176 14 240 36 242 102C210 82 170 92 124 90z"
    bands = (
        flat(oval(244, 84, 34, 60), RED.lit)
        + line("M124 68Q196 54 240 98", 4.5)
        + gleam("M146 42q22-5 42 2")
    )
    trunk = "M92 24C126 24 138 56 136 96C150 160 112 198 76 198L52 242 22 230 38 172C22 120 36 24 92 24z"
    return (
        cord("M20 206 176 196", 13, BROWN.lit)
        + body(GREEN, "M160 196Q176 160 216 168Q204 204 160 196z", edge=5)
        + body(
            BLACK,
            trunk,
            marks=flat("M140 40C70 20 66 96 92 128Q116 146 146 128z", "#fff")
            + line("M56 112C88 130 80 164 46 178", 5, SLATE.lit),
        )
        + body(YELLOW, bill, marks=bands)
        + flat(oval(102, 62, 15), SKY.shade)
        + eye(102, 62, 8)
        + cord("M88 192v14M106 190v15", 7, SKY.lit, 4)
    )


def swallow() -> str:
    wing = body(
        NAVY,
        "M118 78C70 50 22 84 -4 152C36 124 74 128 116 134z",
        marks=line("M96 100Q56 96 30 122", 6, SKY.shade),
    )
    trunk = "M128 26C160 26 158 70 154 100C154 140 146 160 146 172Q152 214 172 258Q140 226 128 196Q116 226 84 258Q104 214 110 172C110 160 102 140 102 100C98 70 96 26 128 26z"
    front = flat(oval(128, 122, 18, 48), "#fff") + flat(oval(128, 70, 20, 15), RED.lit)
    bird = (
        both_sides(wing)
        + flat("M118 30 128 4 138 30z", YELLOW.lit, 5)
        + body(NAVY, trunk, marks=front)
        + both_sides(bright_eye(115, 46, 8))
    )
    return moved("rotate(42 128 128)", bird)
