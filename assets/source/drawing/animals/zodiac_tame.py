"""The six farm animals of the zodiac."""

from ..figures import (
    COCOA,
    CRIMSON,
    NAVY,
    PAPER,
    PINE,
    PINK,
    ROSE,
    RUST,
    SAND,
    SLATE,
    TEAL,
    Limb,
    body,
    box,
    bright_eye,
    cheek,
    dots,
    gleam,
)
from ..pen import (
    BLACK,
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


def ox() -> str:
    hooves = flat(box(60, 222, 190, 30), SAND.shade)
    horn = body(PAPER, "M108 82C66 88 44 62 60 22C70 50 86 56 112 56z")
    ear = body(SLATE, "M98 92Q68 84 56 104Q78 122 100 112z")
    head = (
        both_sides(ear + horn)
        + body(SLATE, "M128 56C172 56 174 100 164 144H92C82 100 84 56 128 56z")
        + body(PINK, oval(128, 148, 42, 26))
        + both_sides(bright_eye(108, 104, 12) + flat(oval(113, 146, 5, 7), OUTLINE))
    )
    return (
        cord("M216 112Q244 124 240 166", 7, SLATE.lit)
        + flat(oval(240, 174, 9, 15), BLACK.lit, 4)
        + body(BLACK, Limb("M134 170V222M174 170V222", 16))
        + body(
            SLATE,
            box(76, 92, 148, 98, 42),
            Limb("M96 160V226M211 150V226", 24),
            marks=hooves,
        )
        + moved("translate(-46 6)", head)
    )


def horse() -> str:
    head = "M132 124C124 84 112 50 84 40C56 40 40 66 20 92C12 112 36 124 50 112L76 98 78 150z"
    marks = flat(oval(22, 106, 22), SAND.lit) + flat(
        oval(44, 196, 17) + box(170, 214, 70, 30), BLACK.shade
    )
    return (
        body(BLACK, "M196 116C226 88 252 120 242 186C222 174 226 142 204 138z")
        + body(COCOA, Limb("M112 164 104 224M172 164 160 194 168 224", 17))
        + body(
            BLACK, "M72 36C112 14 128 50 142 62Q136 70 152 88Q144 96 158 118L110 124z"
        )
        + body(
            RUST,
            head,
            box(76, 110, 134, 68, 34),
            "M72 46 72 14 94 42z",
            Limb("M96 152 52 158 44 192M190 150 204 190 204 224", 20),
            marks=marks,
        )
        + flat("M126 108H168V134q0 12-21 12t-21-12z", TEAL.lit, 5)
        + bright_eye(66, 70, 10)
        + flat(oval(27, 99, 4), OUTLINE)
    )


def sheep() -> str:
    tufts = (
        (104, 96),
        (144, 80),
        (184, 90),
        (210, 122),
        (204, 160),
        (170, 176),
        (128, 178),
        (92, 162),
    )
    curls = line(
        "M158 118q14-10 20 6M176 148q14 6 20-8M132 150q6 14 20 6", 5, SAND.shade
    )
    horn = cord("M104 88C78 62 54 96 74 112C86 118 94 104 84 98", 15, YELLOW.lit)
    head = (
        both_sides(horn)
        + body(
            BLACK, "M128 80C170 80 164 124 152 150Q128 176 104 150C92 124 86 80 128 80z"
        )
        + body(PAPER, oval(110, 80, 15), oval(128, 72, 17), oval(146, 80, 15), edge=5)
        + both_sides(bright_eye(113, 117, 10))
        + flat("M119 140H137L128 151z", PINK.lit)
    )
    return mirrored(
        body(BLACK, Limb("M104 190V226M134 190V226M172 190V226M198 180V226", 13))
        + body(
            PAPER, oval(150, 130, 60), *(oval(x, y, 29) for x, y in tufts), marks=curls
        )
        + moved("translate(-46 -14)", head)
    )


def rooster() -> str:
    plumes = (
        body(PINE, "M160 150C186 104 244 110 240 176C224 150 206 150 180 172z")
        + body(NAVY, "M154 140C160 60 236 50 244 118C220 96 196 112 180 156z")
        + body(TEAL, "M146 138C124 50 190 8 226 50C186 52 178 90 172 146z")
    )
    trunk = "M46 72C46 36 100 36 102 76C106 116 146 124 186 120C190 214 36 222 42 128z"
    cape = flat(
        "M20 20H130V108L108 134 96 118 80 144 66 122 48 142 20 116z", YELLOW.lit, 4.5
    )
    return (
        plumes
        + cord(
            "M98 190V228H76M98 228l12 8M132 190V228H118M132 228l16 6",
            7,
            YELLOW.lit,
            4.5,
        )
        + body(
            RED, oval(54, 34, 13), oval(74, 24, 15), oval(94, 36, 14), oval(74, 42, 18)
        )
        + body(CRIMSON, trunk, marks=cape)
        + body(COCOA, "M96 150Q130 136 164 144C156 182 104 190 96 150z", edge=4.5)
        + body(RED, oval(42, 98, 10, 16), edge=4.5)
        + flat("M48 62 16 76 48 86z", ORANGE.lit, 5)
        + eye(69, 68, 8)
    )


def dog() -> str:
    spots = flat(
        dots(10, (150, 150), (178, 192), (112, 176), (152, 200))
        + dots(6, (172, 166), (86, 204), (132, 166)),
        BLACK.lit,
    )
    head = "M104 22C144 22 156 56 148 84C140 118 96 120 60 114C24 110 14 80 28 66L62 58C68 36 82 22 104 22z"
    return (
        body(
            WHITE,
            Limb("M190 212C230 206 234 176 226 146", 14),
            marks=flat(oval(226, 146, 18), BLACK.lit),
        )
        + body(
            WHITE,
            "M78 110H136C168 136 206 176 198 232H90C84 190 68 160 78 110z",
            Limb("M88 160V226H72M180 226H140", 22),
            marks=spots + line("M106 196V238M130 238q-6-26 14-24", 5),
        )
        + cord("M76 122Q110 136 142 112", 13, RED.lit)
        + flat(oval(98, 142, 11), YELLOW.lit, 4.5)
        + body(ROSE, Limb("M54 104 52 124", 17), edge=4.5)
        + body(WHITE, head, marks=line("M36 98Q66 108 84 90", 5))
        + body(BLACK, "M118 26C156 14 180 60 168 102C140 116 116 80 118 26z")
        + flat(oval(27, 73, 14, 12), OUTLINE)
        + eye(88, 62, 9)
    )


def pig() -> str:
    ear = body(ROSE, "M108 78Q90 44 62 46Q60 80 80 100z")
    face = (
        both_sides(ear + eye(100, 114, 9) + cheek(82, 140, ROSE.lit))
        + body(Paint(PINK.shade, ROSE.lit), oval(128, 142, 29, 21), edge=5)
        + both_sides(flat(oval(118, 142, 4.5, 8), OUTLINE))
    )
    return (
        cord("M212 104C250 104 250 58 226 62C212 66 218 80 226 80", 7, PINK.lit, 4)
        + body(Paint(PINK.shade, PINK.shade), Limb("M104 180V220M160 180V220", 22))
        + body(
            PINK,
            oval(124, 124, 100, 80),
            Limb("M72 170V222M192 160V222", 26),
            marks=flat(box(40, 220, 180, 20), COCOA.lit) + gleam("M164 74q24 8 34 26"),
        )
        + moved("translate(-42 -4)", face)
    )
