"""The six wild animals of the zodiac."""

from ..figures import (
    GREY,
    LEMON,
    LIME,
    PINE,
    PINK,
    ROSE,
    SAND,
    TAN,
    TEAL,
    Limb,
    body,
    bright_eye,
    cheek,
    dots,
)
from ..pen import (
    BROWN,
    GREEN,
    ORANGE,
    OUTLINE,
    RED,
    THROAT,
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


def rat() -> str:
    fur = Paint("#8f8aa8", "#6e6889")
    head = "M16 112C40 84 64 64 100 66C136 68 146 100 136 122C120 152 50 146 16 112z"
    cheese = body(
        LEMON,
        "M22 170 84 150V204H22z",
        marks=flat(dots(6, (42, 184), (66, 172), (64, 198)), TAN.lit),
        edge=5,
    )
    return mirrored(
        cord("M170 222C240 226 238 176 220 146C204 118 206 92 230 84", 9, PINK.lit)
        + body(fur, oval(66, 48, 28), marks=flat(oval(68, 52, 16), PINK.shade))
        + body(
            fur,
            head,
            oval(132, 178, 54, 54),
            marks=flat(oval(98, 186, 26, 36), GREY.lit) + cheek(84, 122),
        )
        + body(fur, oval(138, 56, 39), marks=flat(oval(136, 58, 25), PINK.lit))
        + body(PINK, oval(92, 232, 20, 8), oval(150, 232, 22, 8), edge=5)
        + cheese
        + cord("M126 164 90 180", 14, fur.lit, 4.5)
        + line("M44 116 24 140M56 120 48 144", 3.5)
        + flat(oval(18, 110, 10), ROSE.lit, 5)
        + eye(68, 98, 9)
    )


def tiger() -> str:
    def stripes(path: str) -> str:
        return both_sides(flat(path, OUTLINE, 2))

    face = (
        both_sides(flat("M128 104C100 88 84 116 50 108V160H128z", "#fff"))
        + stripes("M54 72 86 82 52 88zM52 100 82 106 56 116z")
        + line("M110 42H146M114 55H142M128 34V66", 7)
    )
    chest = flat(oval(128, 176, 24, 46), "#fff") + stripes(
        "M70 156 100 168 66 172zM62 188 98 194 60 204z"
    )
    tail = "M176 216C232 220 236 180 228 138"
    rings = line("M206 200l14 22M218 180l26 6M216 154l26-4", 9)
    return (
        body(ORANGE, Limb(tail, 20), marks=rings)
        + body(
            ORANGE,
            "M94 130H162C186 160 196 196 184 228H72C60 196 70 160 94 130z",
            marks=chest,
        )
        + both_sides(
            body(WHITE, oval(100, 224, 22, 13)) + line("M94 226v9M106 226v9", 3.5)
        )
        + both_sides(
            body(ORANGE, oval(76, 38, 21), marks=flat(oval(78, 42, 11), OUTLINE))
        )
        + body(ORANGE, oval(128, 88, 72, 58), marks=face)
        + both_sides(eye(101, 86, 9) + line("M128 114q-6 16-20 8", 5))
        + flat("M117 102H139L128 115z", ROSE.lit, 4)
    )


def rabbit() -> str:
    ear = "M84 100C70 56 90 14 116 12C132 40 122 80 104 104z"
    inner = flat("M96 90C90 62 98 38 111 30C118 50 112 72 96 90z", PINK.lit)
    return mirrored(
        body(LIME, "M20 242 12 206 34 218 44 200H200L216 214 240 202 234 242z", edge=5)
        + body(WHITE, oval(218, 180, 20))
        + moved("rotate(-22 90 104)", body(WHITE, ear, marks=inner))
        + moved("rotate(24 90 104)", body(WHITE, ear, marks=inner))
        + body(
            WHITE,
            oval(146, 178, 66, 52),
            "M84 88C118 88 134 116 128 146C120 180 28 186 26 146C28 116 52 88 84 88z",
            Limb("M96 180V222M180 222H132", 22),
            marks=line("M134 208C122 176 150 158 172 168M120 211H146", 5),
        )
        + body(GREEN, Limb("M104 196l22-14M104 198l24 4", 9), edge=4)
        + body(
            ORANGE,
            "M8 226Q50 186 96 180Q116 196 102 216Q56 232 8 226z",
            marks=line("M48 204l4 12M74 190l5 14", 4),
            edge=5,
        )
        + eye(68, 130, 9)
        + cheek(84, 153)
        + flat(oval(30, 142, 8, 7), ROSE.lit, 3)
        + line("M34 158q10 6 18-2", 4)
    )


def dragon() -> str:
    spine = (
        "M150 84C226 84 226 160 164 164C124 166 70 152 66 196C68 240 140 230 190 214"
    )
    crest = "M176 66 208 54 208 84 238 88 224 114 246 136 218 148 222 178 186 160z"
    mane = "M128 34 172 30 160 52 188 62 166 80 182 106 152 106 150 134 112 116z"
    head = (
        "M152 72C150 34 102 26 80 52L48 58C40 38 10 44 12 72Q12 94 34 96L84 98"
        "L38 116Q42 138 76 134C122 136 156 114 152 72z"
    )
    tuft = "M180 210Q190 176 226 176Q216 192 240 200Q222 208 230 230Q200 240 180 210z"
    return (
        body(YELLOW, crest, tuft, edge=5)
        + body(RED, Limb("M66 186 36 170M36 170l-14 6M36 170l-4-14", 12), edge=5)
        + body(
            RED,
            Limb(spine, 36),
            marks=moved("translate(-3 11)", line(spine, 10, LEMON.lit)),
        )
        + body(
            LEMON, Limb("M96 44 104 6M100 24 84 12M124 42 142 6M134 22l20 0", 9), edge=5
        )
        + body(TEAL, mane, edge=5)
        + flat("M34 94H92L44 120z", THROAT)
        + flat("M36 96 44 112 54 96 62 108 70 96z", "#fff", 3)
        + body(RED, head)
        + bright_eye(104, 70, 16)
        + line("M86 52Q104 42 124 52", 6, LEMON.lit)
        + flat(oval(30, 66, 5), OUTLINE)
    )


def snake() -> str:
    hood = "M122 20C186 20 198 88 154 138L148 196H100L92 138C46 88 58 20 122 20z"
    belly = flat(
        "M104 84H142C148 130 138 160 138 200H110C110 160 98 130 104 84z", LEMON.lit
    )
    bands = line("M104 122H142M108 144H138M110 166H138", 4, TAN.lit)
    scales = flat(
        dots(7, (58, 216), (94, 226), (132, 228), (170, 224), (200, 212)), PINE.lit
    )
    return (
        body(GREEN, Limb("M196 206C232 196 214 166 232 146", 15))
        + body(GREEN, oval(126, 212, 92, 26), marks=scales)
        + body(GREEN, oval(124, 186, 66, 21))
        + body(PINE, hood, marks=belly + bands)
        + line("M122 94v18l-8 9m8-9 8 9", 5.5, RED.lit)
        + body(LIME, "M122 28C160 28 168 58 154 80Q122 112 90 80C76 58 84 28 122 28z")
        + eye(105, 58, 8)
        + eye(139, 58, 8)
        + line("M110 80q12 8 24 0", 4.5)
    )


def monkey() -> str:
    mask = flat(dots(25, (108, 108), (148, 108)) + oval(128, 132, 38, 24), SAND.lit)
    head = (
        both_sides(
            body(BROWN, oval(68, 112, 18), marks=flat(oval(68, 112, 10), SAND.lit))
        )
        + body(BROWN, oval(128, 108, 56, 52), marks=mask)
        + both_sides(eye(109, 107, 8) + flat(oval(123, 123, 2.5), OUTLINE))
        + line("M110 134q18 16 36 0", 5)
    )
    return (
        cord("M24 30Q120 10 232 26", 11, GREEN.lit)
        + body(
            BROWN,
            oval(134, 178, 36, 40),
            Limb(
                "M152 160C190 140 196 90 186 28M112 166 70 184M120 206 96 232M150 208 166 234",
                18,
            ),
            Limb("M160 194C214 216 244 184 230 158C218 142 198 156 208 170", 11),
            marks=flat(oval(132, 186, 20, 23), SAND.lit),
        )
        + body(
            SAND,
            oval(186, 24, 14),
            oval(62, 186, 13),
            oval(88, 234, 16, 10),
            oval(172, 236, 16, 10),
            edge=5,
        )
        + moved("translate(-30 -6) rotate(-10 128 110)", head)
    )
