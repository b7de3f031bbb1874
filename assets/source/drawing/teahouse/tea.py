"""What is served in a tea house, and what stands there."""

import math

from ..figures import (
    COCOA,
    CRIMSON,
    LEMON,
    LIME,
    NAVY,
    PINE,
    PINK,
    ROSE,
    RUST,
    SAND,
    SLATE,
    TAN,
    Limb,
    around,
    body,
    box,
    dots,
    gleam,
)
from ..hanzi import write
from ..pen import (
    BLACK,
    BLUE,
    BROWN,
    CREAM,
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
    moved,
    oval,
)


def teapot() -> str:
    band = line("M50 150Q130 176 214 150", 27, SAND.lit) + flat(
        dots(5, (80, 158), (106, 162), (132, 163), (158, 162), (184, 158)), RUST.shade
    )
    return (
        cord("M76 108C56 4 208 4 188 108", 13, SAND.lit)
        + body(
            RUST,
            oval(134, 162, 88, 68),
            "M60 196C26 182 32 146 8 120L30 108C44 122 44 138 64 140z",
            box(88, 212, 92, 22, 6),
            marks=moved("translate(2 10)", band) + gleam("M70 144q6-16 20-24"),
        )
        + body(RUST, oval(132, 74, 12))
        + body(RUST, "M90 110C94 74 170 74 174 110Q132 122 90 110z")
    )


def teacup() -> str:
    cup = "M34 112H202C202 176 164 208 118 208S34 176 34 112z"
    bloom = around(118, 168, range(0, 360, 72), flat(oval(118, 156, 8, 10), BLUE.lit))
    steam = "M82 76C62 56 98 44 82 22M120 72C100 50 138 36 120 12M158 76C138 56 174 44 158 22"
    return (
        cord(steam, 8, "#fff", 4.5)
        + body(BLUE, "M14 200H222Q200 234 118 234T14 200z")
        + cord("M194 130C246 116 242 180 176 180", 11, "#fff")
        + body(WHITE, cup, marks=bloom + flat(oval(118, 168, 5), YELLOW.lit))
        + body(
            WHITE,
            oval(118, 112, 84, 22),
            marks=flat(oval(118, 115, 72, 15), LIME.shade),
            edge=5,
        )
    )


def tea_leaves() -> str:
    blade = "M0 0C-52-34-40-100 0-140C40-100 52-34 0 0z"
    veins = "M0-4V-108M0-34l-19-19M0-34l19-19M0-66l-15-17M0-66l15-17"

    def leaf(paint: Paint, vein: str, place: str) -> str:
        return moved(place, body(paint, blade, marks=line(veins, 5, vein)))

    return (
        cord("M26 232Q80 190 128 126", 10, LIME.shade)
        + leaf(GREEN, PINE.shade, "translate(72 186) rotate(-12) scale(1.08)")
        + leaf(GREEN, PINE.shade, "translate(78 186) rotate(96) scale(1.08)")
        + leaf(LIME, PINE.lit, "translate(120 136) rotate(42) scale(1.1)")
    )


def bubble_tea() -> str:
    pearls = dots(
        13,
        (90, 217),
        (118, 220),
        (146, 220),
        (172, 212),
        (104, 193),
        (133, 194),
        (160, 187),
        (84, 172),
    )
    drink = flat("M50 80H206V116q-20 12-39 0t-39 0-39 0-39 0z", "#fff") + flat(
        pearls, OUTLINE
    )
    return (
        cord("M140 76 166 22", 21, ROSE.lit)
        + body(
            SAND,
            "M54 84H202L186 224q-2 12-14 12H84q-12 0-14-12z",
            marks=drink + gleam("M72 126l3 22"),
        )
        + body(ROSE, box(44, 66, 168, 22, 8))
    )


def egg_tart() -> str:
    flutes = line(
        "M54 150 68 224M90 160l6 74M128 164v72M166 160l-6 74M202 150l-14 74",
        5,
        PINK.shade,
    )
    crimps = (
        oval(128 + 92 * math.cos(turn), 112 + 50 * math.sin(turn), 18)
        for turn in (math.tau * step / 16 for step in range(16))
    )
    browned = flat(
        oval(148, 102, 17, 9) + oval(112, 124, 13, 7) + oval(164, 124, 8, 5), TAN.shade
    )
    return (
        body(CRIMSON, "M26 130H230L206 218Q128 246 50 218z", marks=flutes)
        + body(TAN, oval(128, 112, 92, 50), *crimps)
        + body(
            LEMON,
            oval(128, 111, 78, 41),
            marks=browned + gleam("M72 106q10-18 38-22"),
            edge=4,
        )
    )


def birdcage() -> str:
    dome = "M48 212V126C48 22 208 22 208 126V212z"
    bird = (
        body(
            LEMON,
            oval(130, 160, 32, 26),
            oval(112, 132, 21),
            "M150 150 184 138 160 176z",
            edge=4.5,
        )
        + flat("M93 126 78 134 93 141z", ORANGE.lit, 3.5)
        + eye(109, 129, 5.5)
    )
    bars = line(
        "M128 48C86 60 76 90 76 130V212M128 48C170 60 180 90 180 130V212M128 48V212M50 104H206",
        6,
        BROWN.shade,
    )
    return (
        cord(oval(128, 28, 15), 7, YELLOW.lit, 4.5)
        + flat(dome, "#d4f0fa")
        + bars
        + line("M76 192H180", 7)
        + bird
        + cord(dome, 7, BROWN.lit, 4)
        + body(
            CRIMSON, box(36, 208, 184, 26, 8), marks=line("M52 220H204", 4, YELLOW.lit)
        )
    )


def mandarin() -> str:
    pores = flat(dots(3.5, (178, 170), (160, 190), (188, 146), (184, 190)), RUST.lit)
    return (
        body(
            ORANGE,
            oval(128, 150, 102, 84),
            marks=pores
            + gleam("M50 140q4-28 32-42", 9)
            + line("M108 86q20 14 42 0", 5, RUST.lit),
        )
        + cord("M128 82 122 42", 9, BROWN.lit)
        + body(
            PINE,
            "M128 62C140 18 196 16 222 42C202 82 154 88 128 62z",
            marks=line("M138 60 198 45", 4.5, LIME.lit),
        )
    )


def chilli() -> str:
    pod = "M160 58C196 46 226 76 216 116C196 200 96 244 18 212C96 196 132 138 142 86z"
    return (
        cord("M188 58C192 34 204 20 228 20", 12, GREEN.lit)
        + body(RED, pod, marks=gleam("M160 108q-10 42-44 72", 9))
        + body(GREEN, "M138 84C142 38 214 36 222 92L198 82 182 98 166 78z")
    )


def hot_pot() -> str:
    broth = (
        flat(oval(128, 112, 86, 44), RED.lit, 4)
        + flat("M128 68A86 44 0 0 1 128 156C88 130 168 94 128 68z", CREAM, 5)
        + body(GREEN, oval(82, 102, 14, 9), oval(96, 96, 12, 8), edge=3)
        + flat(oval(84, 128, 12, 8), LEMON.lit, 3.5)
        + flat(box(158, 104, 28, 22, 4), SAND.lit, 3.5)
    )
    fire = "M70 236Q52 214 72 192L90 206 104 186 128 202 152 186 166 206 184 192Q204 214 186 236z"
    return (
        both_sides(cord("M34 122C2 116 4 158 36 152", 8, BLACK.lit, 4))
        + body(
            BLACK,
            "M28 112H228V150C222 216 34 216 28 150z",
            marks=gleam("M48 160q12 16 34 22"),
        )
        + body(SLATE, oval(128, 112, 100, 56), marks=broth, edge=5)
        + body(
            ORANGE,
            fire,
            marks=flat(
                "M88 240 100 214 114 226 128 212 142 226 156 214 168 240z", LEMON.lit
            ),
            edge=5,
        )
        + cord("M172 98 206 18M186 102 232 32", 7, TAN.lit, 4)
    )


def wine_jar() -> str:
    """Its label has the character for wine."""
    jar = "M92 66H164C236 88 226 176 178 236H78C30 176 20 88 92 66z"
    label = flat("M128 98 190 160 128 222 66 160z", RED.lit, 4) + line(
        "M102 140l6 5M99 155l6 5M101 180l8-11M118 140H156M120 152H154V182H120z"
        "M131 140v14q0 8-5 10M143 140v22h8M120 172H154",
        4.5,
        CREAM,
    )
    return (
        body(COCOA, jar, marks=label + gleam("M58 134q0-26 20-40"))
        + body(RED, "M92 56C70 8 186 8 164 56L186 90 152 82 128 96 104 82 70 90z")
        + cord("M90 58Q128 68 166 58", 7, YELLOW.lit, 4)
    )


def chair() -> str:
    return (
        body(Paint(CRIMSON.shade, CRIMSON.shade), Limb("M90 160V214M166 160V214", 12))
        + body(
            RED, box(110, 30, 36, 112), marks=flat(oval(128, 76, 10, 15), YELLOW.lit)
        )
        + body(
            RED,
            Limb("M74 32V146M182 32V146", 15),
            Limb("M50 20Q64 34 92 28T164 28T206 20", 15),
        )
        + both_sides(body(RED, Limb("M74 98 40 110M48 110V160", 14)))
        + body(RED, Limb("M54 166V232M202 166V232", 20), box(40, 158, 176, 26, 5))
        + body(YELLOW, "M78 132H178Q200 142 204 160H52Q56 142 78 132z", edge=5)
    )


def straw_hat() -> str:
    weave = line(
        "M128 28 62 168M128 28 106 182M128 28l22 154M128 28l66 140", 4, TAN.shade
    ) + line("M76 100Q128 124 180 100", 15, NAVY.lit)
    hat = cord(
        "M60 164Q72 226 128 228Q184 226 196 164M128 228l-22 18M128 228l22 18",
        9,
        BLUE.lit,
        4.5,
    ) + body(
        LEMON,
        "M128 36Q180 100 244 146C216 194 40 194 12 146Q76 100 128 36z",
        marks=weave + line("M12 146C40 194 216 194 244 146", 16, TAN.lit),
    )
    return moved("rotate(-16 128 128)", hat)


def tea_tin() -> str:
    label = flat(oval(128, 152, 56), CREAM, 4.5) + write(
        "茶", PINE.shade, (88, 112, 80, 80), 1.3
    )
    return body(
        GREEN,
        "M84 58H172Q212 62 212 92V222Q212 236 198 236H58Q44 236 44 222V92Q44 62 84 58z",
        marks=label + gleam("M58 96v24") + line("M40 226H216", 9, YELLOW.lit),
    ) + body(YELLOW, box(78, 20, 100, 40, 9), marks=gleam("M92 32v14", 6))
