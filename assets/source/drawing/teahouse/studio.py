"""The things in a scholar's studio."""

from ..figures import (
    COCOA,
    GREY,
    JADE,
    LEMON,
    LIME,
    NAVY,
    PAPER,
    PINE,
    SAND,
    SKY,
    TAN,
    TEAL,
    Limb,
    body,
    box,
    dots,
    gleam,
)
from ..pen import (
    BLACK,
    BLUE,
    BROWN,
    CREAM,
    GREEN,
    ORANGE,
    RED,
    WHITE,
    YELLOW,
    both_sides,
    cord,
    flat,
    line,
    moved,
    oval,
)


def brush() -> str:
    tip = "M104 168H152C182 206 152 248 120 278C120 244 74 212 104 168z"
    ink = flat("M70 214 106 204 116 216 128 200 140 214 180 202V290H70z", BLACK.shade)
    pen = (
        cord(oval(128, -18, 10, 14), 5, RED.lit, 4)
        + body(WHITE, tip, marks=ink)
        + body(
            BLUE,
            box(109, -8, 38, 164, 8),
            marks=line("M104 14h48M104 122h48", 9, YELLOW.lit) + gleam("M122 52v32", 5),
        )
        + body(YELLOW, "M107 146H149L156 174H100z")
    )
    stroke = flat(
        "M34 222C80 242 130 196 226 196L206 208 232 212 204 222 220 232C140 226 80 264 34 222z",
        BLACK.shade,
    )
    return stroke + moved("translate(6 -12) rotate(42 128 128)", pen)


def scroll() -> str:
    painting = (
        flat(box(50, 78, 156, 100), CREAM)
        + flat(oval(168, 104, 14), RED.lit)
        + flat("M50 178 96 96 126 146 146 126 190 178z", PINE.lit, 4)
    )
    roller = body(COCOA, Limb("M34 36V220", 15)) + body(
        BLUE, box(17, 54, 34, 148, 7), marks=gleam("M27 68V150", 5)
    )
    return body(SKY, box(40, 64, 176, 128), marks=painting) + both_sides(roller)


def seal() -> str:
    """Its print is the character for luck."""
    mark = line("M152 168H212M182 154V186M162 186H202M162 200H202V220H162z", 7, CREAM)
    return body(RED, box(128, 140, 106, 96, 10), marks=mark) + moved(
        "rotate(-14 80 130)",
        body(
            JADE,
            oval(82, 44, 29),
            "M68 60H96L104 104H60z",
            marks=gleam("M66 40q4-12 16-13", 6),
        )
        + body(
            JADE,
            box(32, 100, 100, 76, 10),
            marks=flat(box(20, 160, 130, 30), RED.lit, 4) + gleam("M46 114v30", 6),
        ),
    )


def book() -> str:
    """Its title is Mountains and Rivers."""
    stitches = line("M68 20V212M44 52H68M44 96H68M44 140H68M44 184H68", 5, CREAM)
    title = flat(box(140, 40, 42, 108, 3), CREAM, 4) + line(
        "M161 54V82M150 64V82H172V64M151 100q2 20-3 32M161 102v26M172 100v33", 4.5
    )
    return moved(
        "rotate(-8 128 128)",
        body(
            PAPER,
            "M44 200 200 24 216 40V232H60z",
            marks=line("M58 221H206V40", 3, SAND.shade),
        )
        + body(NAVY, box(44, 22, 154, 188, 5), marks=stitches + title),
    )


def abacus() -> str:
    rods = (
        (62, (76, 134, 156)),
        (106, (92, 134, 186)),
        (150, (76, 164, 186)),
        (194, (92, 134, 156)),
    )
    beads = "".join(
        line(f"M{x} 56V204", 6)
        + "".join(
            flat(oval(x, y, 18, 11), RED.lit if y < 110 else TEAL.lit, 4)
            for y in heights
        )
        for x, heights in rods
    )
    frame = box(24, 52, 208, 156, 8)
    corners = both_sides(line("M24 72V52H44M24 188v20H44", 14, YELLOW.lit))
    return (
        flat(frame, CREAM)
        + beads
        + body(BROWN, Limb(frame, 15), Limb("M24 113H232", 9), marks=corners, edge=4.5)
    )


def go_board() -> str:
    grid = line(
        "".join(f"M{at} 44V196M52 {at - 8}H204" for at in (52, 103, 153, 204)),
        4,
        BROWN.shade,
    )
    black = "".join(
        body(
            BLACK, oval(x, y, 21), marks=gleam(f"M{x - 11} {y - 3}q2-7 9-8", 4), edge=3
        )
        for x, y in ((103, 95), (153, 145), (56, 145))
    )
    white = "".join(
        body(WHITE, oval(x, y, 20), edge=4)
        for x, y in ((153, 95), (103, 145), (200, 50))
    )
    return (
        body(TAN, box(24, 40, 208, 198, 10))
        + body(SAND, box(24, 18, 208, 202, 10), marks=grid, edge=5)
        + black
        + white
    )


def bonsai() -> str:
    def foliage(x: float, y: float) -> str:
        puffs = (
            oval(x - 26, y + 6, 20, 16),
            oval(x, y - 4, 27, 22),
            oval(x + 26, y + 6, 20, 16),
            oval(x, y + 10, 30, 13),
        )
        return body(
            GREEN, *puffs, marks=line(f"M{x - 14} {y - 6}q8-10 20-8", 5, LIME.lit)
        )

    return (
        body(
            BROWN,
            Limb("M124 196C84 160 164 146 140 104", 25),
            Limb("M140 104 122 56M116 160 66 128M144 120 194 112", 13),
        )
        + foliage(122, 42)
        + foliage(60, 108)
        + foliage(196, 96)
        + body(NAVY, box(76, 224, 22, 14, 3), box(158, 224, 22, 14, 3))
        + body(BLUE, "M58 196H198L186 226H70z")
        + body(BLUE, box(48, 188, 160, 13, 5), edge=5)
    )


def incense() -> str:
    pattern = line("M66 168h18v-14h18v14h18v-14h16v14h18v-14h18v14h18", 5, PINE.lit)
    sticks = "M128 128V54M108 128 94 62M148 128l14-66"
    return (
        cord(
            "M128 44C112 36 142 30 130 20M92 52C76 44 96 36 82 28M164 52C180 44 160 36 174 28",
            6,
            GREY.lit,
            3.5,
        )
        + cord(sticks, 7, RED.lit, 4)
        + flat(dots(6, (128, 54), (94, 62), (162, 62)), LEMON.lit, 3)
        + both_sides(
            body(JADE, Limb("M56 160C16 156 30 122 16 104", 13))
            + body(JADE, "M72 190H104Q92 214 88 238H62Q76 216 72 190z")
        )
        + body(JADE, "M56 132H200C238 232 18 232 56 132z", marks=pattern)
        + body(YELLOW, box(46, 118, 164, 18, 7), edge=5)
    )


def candle() -> str:
    wax = flat(
        "M80 90H176V112q-12 16-24 0v22q-10 14-20 0V114q-12 12-24 0t-28 6z", "#ff8f7a"
    )
    return (
        cord(oval(208, 190, 20), 8, YELLOW.lit)
        + body(RED, box(84, 96, 86, 112, 8), marks=wax + gleam("M98 140v44", 6))
        + body(YELLOW, "M30 202H216Q204 236 124 236T30 202z")
        + body(
            ORANGE,
            "M132 6C136 32 158 42 156 62C152 94 102 94 100 62C100 40 124 32 132 6z",
            marks=flat("M129 40C150 66 142 82 128 82S108 66 129 40z", LEMON.lit),
            edge=5,
        )
        + line("M128 76V96", 6)
    )


def spectacles() -> str:
    lens = oval(68, 156, 46)
    side = (
        cord("M24 146 58 66Q68 46 88 62", 8, BLACK.lit, 4)
        + flat(lens, "#bfeaff")
        + cord(lens, 10, BLACK.lit, 4)
    )
    glints = line(
        "M46 156 68 132M62 172 86 146M166 156 188 132M182 172 206 146", 7, "#fff"
    )
    return moved(
        "rotate(-10 128 128)",
        cord("M110 142Q128 122 146 142", 9, YELLOW.lit, 4.5)
        + both_sides(side)
        + glints,
    )


def scissors() -> str:
    half = cord(
        "M128 132C128 156 54 150 52 198C52 242 118 242 116 196Q116 160 128 132",
        19,
        RED.lit,
    ) + body(
        GREY,
        "M106 144C120 90 168 42 216 20C210 68 170 122 128 156z",
        marks=gleam("M138 104q24-38 56-60", 6),
    )
    return both_sides(half) + flat(oval(128, 128, 10), YELLOW.lit, 4.5)


def paper_crane() -> str:
    folds = (
        ("M104 176 70 30 166 110 160 170z", BLUE.shade),
        ("M160 176 244 112 190 214z", BLUE.shade),
        ("M84 216 34 100 54 86 120 172z", BLUE.lit),
        ("M54 86 28 90 6 130 42 114z", SKY.lit),
        ("M76 200 126 146 194 204 138 232z", BLUE.lit),
        ("M110 190 130 104 222 28 190 170 138 218z", SKY.lit),
        ("M222 28 190 170 138 218z", "#d4f0fa"),
    )
    return "".join(flat(path, colour, 6) for path, colour in folds)
