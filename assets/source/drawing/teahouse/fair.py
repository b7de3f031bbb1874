"""The toys, instruments and finery of a festival."""

from ..figures import (
    COCOA,
    CRIMSON,
    LEMON,
    LIME,
    PAPER,
    PINK,
    ROSE,
    SKY,
    TAN,
    TEAL,
    VIOLET,
    Limb,
    around,
    body,
    box,
    dots,
    gleam,
)
from ..pen import (
    BLUE,
    BROWN,
    CREAM,
    ORANGE,
    RED,
    YELLOW,
    both_sides,
    cord,
    flat,
    line,
    moved,
    oval,
    sparkle,
)


def gong() -> str:
    rings = line(oval(128, 140, 44), 4.5, TAN.shade) + gleam("M76 126q8-28 34-38")
    return (
        both_sides(
            body(COCOA, Limb("M36 40V228M20 232H56", 14)) + line("M100 42 106 84", 6)
        )
        + body(CRIMSON, Limb("M16 22Q28 38 60 36H196Q228 38 240 22", 16))
        + body(YELLOW, oval(128, 140, 68), marks=rings)
        + body(LEMON, oval(128, 140, 19), edge=4)
    )


def rattle_drum() -> str:
    studs = around(128, 84, range(0, 360, 36), flat(oval(128, 31, 4), LEMON.lit))
    drum = (
        body(TAN, Limb("M128 140V222", 20))
        + line("M68 86Q44 92 36 110M188 86Q212 80 216 56", 6)
        + body(YELLOW, oval(34, 118, 15), oval(218, 48, 15), edge=5)
        + body(RED, oval(128, 84, 64), marks=studs)
        + body(
            PAPER,
            oval(128, 84, 41),
            marks=around(
                128, 84, range(0, 360, 90), flat(oval(128, 68, 9, 13), TEAL.lit)
            ),
            edge=4,
        )
    )
    return moved("rotate(36 128 128)", drum)


def pinwheel() -> str:
    sails = "".join(
        moved(
            f"rotate({90 * turn + 32} 128 110)",
            flat("M128 110V-4Q190 14 188 62z", paint.lit, 6)
            + flat("M128 110 188 62Q196 88 184 110z", paint.shade, 6),
        )
        for turn, paint in enumerate((RED, LEMON, BLUE, LIME))
    )
    return (
        cord("M128 110 138 244", 12, TAN.lit)
        + sails
        + flat(oval(128, 110, 13), "#fff", 5)
    )


def fireworks() -> str:
    """With the trail that it rose on, since a burst alone is taken for a flower."""
    ray = flat("M128 112 116 62H140z", VIOLET.lit, 5) + sparkle(
        128, 40, 26, LEMON.lit, 5
    )
    spark = flat(oval(128, 54, 9), ROSE.lit, 4)
    burst = (
        around(128, 128, range(-90, 180, 52), ray)
        + around(128, 128, range(-64, 160, 52), spark)
        + sparkle(128, 128, 28, LEMON.lit, 5)
    )
    trail = flat("M116 136Q48 180 26 240L62 244Q70 186 116 136z", ORANGE.lit, 5)
    return trail + burst


def lucky_sign() -> str:
    """The character for good fortune, on red paper."""
    strokes = (
        "M92 80l9 9M78 106H108L78 142M96 124V178M102 130l10 9"
        "M126 84H172M132 100H166V118H132zM124 134H174V174H124zM149 134V174M124 154H174"
    )
    paper = "M108 16Q128-4 148 16L240 108Q260 128 240 148L148 240Q128 260 108 240L16 148Q-4 128 16 108z"
    border = line(paper, 18, YELLOW.lit)
    character = moved("translate(-4 -10) scale(1.05)", line(strokes, 10, LEMON.lit))
    return body(CRIMSON, paper, marks=border + character)


def shuttlecock() -> str:
    vane = "M128 196C92 130 92 56 128 16C164 56 164 130 128 196z"
    barbs = line("M128 190V52M128 100l-14-16M128 126l14-16", 4, "#fff")
    feathers = "".join(
        moved(f"rotate({angle} 128 204)", body(paint, vane, marks=barbs, edge=5))
        for angle, paint in ((-32, SKY), (32, ROSE), (0, LEMON))
    )
    return (
        feathers
        + body(TEAL, box(88, 214, 80, 22, 11))
        + body(RED, box(98, 194, 60, 20, 9), edge=5)
    )


def gown() -> str:
    cut = (
        "M108 16H148L152 34 186 44 212 84 182 100 168 82C166 104 156 112 158 126C182 160 180 200 178 240"
        "H78C76 200 74 160 98 126C100 112 90 104 88 82L74 100 44 84 70 44 104 34z"
    )
    trim = line(
        "M104 36Q128 48 152 36M128 18V44Q132 64 166 74M46 80 78 96M210 80 178 96M76 236H180M160 236V186",
        6,
        YELLOW.lit,
    )
    blooms = "".join(
        around(x, y, range(0, 360, 72), flat(oval(x, y - 9, 6.5), PINK.lit))
        + flat(oval(x, y, 4), LEMON.lit)
        for x, y in ((116, 88), (138, 146), (108, 196))
    )
    return body(VIOLET, cut, marks=trim + blooms)


def gift() -> str:
    ribbon = flat(box(112, 70, 32, 180), YELLOW.lit, 4.5)
    bow = body(
        YELLOW,
        "M128 78C104 14 52 20 62 56Q72 82 128 78z",
        marks=line("M116 72 88 54", 5, TAN.shade),
    )
    return (
        both_sides(bow)
        + body(
            SKY,
            box(44, 112, 168, 122, 8),
            marks=flat(
                dots(
                    8,
                    (70, 152),
                    (90, 184),
                    (68, 212),
                    (186, 152),
                    (166, 184),
                    (188, 212),
                ),
                "#fff",
            )
            + ribbon,
        )
        + body(BLUE, box(30, 80, 196, 42, 8), marks=ribbon)
        + body(YELLOW, oval(128, 72, 15), edge=5)
    )


def spinning_top() -> str:
    cone = "M28 112C28 52 228 52 228 112C222 156 158 184 128 228C98 184 34 156 28 112z"
    bands = (
        line("M20 108Q128 164 236 108", 20, "#fff")
        + line("M50 156Q128 196 206 156", 15, ROSE.lit)
        + flat(box(100, 204, 56, 30), YELLOW.lit, 4)
        + flat(oval(128, 86, 48, 16), LEMON.lit)
    )
    return moved(
        "rotate(18 128 128)",
        body(TEAL, cone, marks=bands) + body(BROWN, Limb("M128 80V22", 20)),
    )


def junk() -> str:
    main = "M122 36 186 14Q228 80 222 156H122z"
    fore = "M98 70 56 60Q26 108 34 160H98z"
    return (
        line("M124 18V190M98 52V190", 8)
        + body(
            ORANGE,
            main,
            marks=line("M122 66 208 48M122 96 222 84M122 126 228 120", 5),
            edge=5,
        )
        + body(ORANGE, fore, marks=line("M98 100 36 92M98 130 28 126", 5), edge=5)
        + body(
            COCOA,
            "M12 168Q100 196 186 178V168H242Q234 214 200 226H66Q26 208 12 168z",
            marks=line("M30 192Q120 214 232 190", 5, YELLOW.lit),
        )
        + body(
            SKY,
            "M26 226q17-16 34 0t34 0 34 0 34 0 34 0 34 0Q226 242 206 242H50Q30 242 26 226z",
            edge=4.5,
        )
    )


def horn() -> str:
    holes = flat(dots(5, (128, 64), (128, 88), (128, 112), (128, 136)), CREAM)
    pipe = (
        body(
            YELLOW,
            Limb("M128 -10V40", 8),
            oval(128, 14, 19, 6),
            oval(128, 34, 11),
            edge=5,
        )
        + body(
            RED, "M146 150Q190 140 214 160L196 168 204 188Q176 166 146 162z", edge=4.5
        )
        + body(COCOA, "M117 44H139L147 164H109z", marks=holes)
        + body(
            YELLOW,
            "M108 158H148C150 196 170 214 196 228H60C86 214 106 196 108 158z",
            marks=gleam("M116 176q-4 22-20 36", 6),
        )
        + body(
            YELLOW,
            oval(128, 232, 68, 18),
            marks=flat(oval(128, 233, 48, 9), BROWN.shade),
            edge=5,
        )
    )
    return moved("rotate(-48 128 128)", pipe)
