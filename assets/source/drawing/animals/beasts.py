"""The furred and hoofed animals that are not in the zodiac."""

from ..figures import (
    COCOA,
    CRIMSON,
    GREY,
    LEMON,
    LILAC,
    LIME,
    PINK,
    RUST,
    SAND,
    TAN,
    VIOLET,
    Limb,
    around,
    body,
    box,
    bright_eye,
    cheek,
    dots,
    gleam,
)
from ..pen import (
    BLACK,
    BROWN,
    CREAM,
    GREEN,
    ORANGE,
    OUTLINE,
    WHITE,
    YELLOW,
    both_sides,
    cord,
    eye,
    flat,
    line,
    mirrored,
    moved,
    open_mouth,
    oval,
)


def lion() -> str:
    tufts = around(
        128,
        128,
        range(0, 360, 30),
        flat("M100 48Q104 22 134 10Q134 30 158 48z", RUST.shade, 7),
    )
    muzzle = both_sides(flat(oval(111, 158, 22, 18), CREAM))
    return (
        tufts
        + body(RUST, oval(128, 128, 92), edge=0)
        + both_sides(
            body(YELLOW, oval(80, 76, 18), marks=flat(oval(82, 79, 9), TAN.shade))
        )
        + body(YELLOW, oval(128, 130, 64, 62), marks=muzzle)
        + both_sides(eye(102, 117, 9) + line("M128 150C128 172 108 174 102 164", 5))
        + flat("M113 136H143L128 153z", OUTLINE, 5)
    )


def koala() -> str:
    ear = body(GREY, oval(58, 84, 33), marks=flat(oval(62, 90, 20), "#fff"))
    head = (
        both_sides(ear)
        + body(GREY, oval(128, 124, 66, 56))
        + body(
            BLACK,
            "M128 104C148 104 154 154 128 154S108 104 128 104z",
            marks=gleam("M121 116l-2 11", 5),
            edge=3,
        )
        + both_sides(eye(94, 118, 8) + cheek(86, 143))
    )
    return (
        body(
            GREEN,
            "M44 170Q0 164 -4 116Q40 120 44 170z",
            "M176 226Q180 172 230 164Q236 220 176 226z",
            edge=5,
        )
        + body(BROWN, Limb("M52 14 44 240", 28))
        + body(GREY, oval(140, 184, 54, 52), marks=flat(oval(108, 188, 24, 30), "#fff"))
        + body(GREY, Limb("M140 160 52 168", 24), edge=5)
        + body(GREY, Limb("M146 214 56 220", 26), edge=5)
        + moved("translate(16 -42) rotate(10 128 124)", head)
    )


def hippo() -> str:
    ear = body(VIOLET, oval(74, 34, 17), marks=flat(oval(75, 36, 8), PINK.lit))
    jaw = "M128 104C170 92 220 100 220 146C220 170 204 176 196 178C200 250 56 250 60 178C52 176 36 170 36 146C36 100 86 92 128 104z"
    mouth = "M72 166Q128 180 184 166C186 232 70 232 72 166z"
    return (
        both_sides(ear)
        + body(VIOLET, oval(128, 92, 66, 62))
        + body(LILAC, jaw, marks=gleam("M52 136q4-14 18-18"))
        + open_mouth(mouth, oval(128, 216, 32, 20))
        + both_sides(
            bright_eye(102, 72, 14)
            + flat(oval(94, 130, 8, 10), OUTLINE)
            + flat(box(88, 170, 20, 22, 5), "#fff", 4)
        )
    )


def giraffe() -> str:
    patches = flat(
        "M128 118l26-8 10 26-24 12zM172 146l28-6 6 30-26 4zM136 168l26-6 8 30-28 8z"
        "M182 192l30-4 6 32-30 2zM142 216l28-6 6 30H140zM146 76l18 2 6 20-20 2z",
        RUST.lit,
    )
    head = "M122 44C156 44 166 70 172 92L214 238H136L122 126C96 132 74 142 50 138C18 130 20 94 46 84C72 72 84 44 122 44z"
    return (
        cord("M106 50 98 18M134 48 138 16", 9, YELLOW.lit)
        + flat(dots(11, (97, 16), (139, 14)), BROWN.lit, 5)
        + body(BROWN, Limb("M168 84 214 230", 20))
        + body(LEMON, head, marks=patches + flat(oval(36, 114, 32, 38), SAND.shade))
        + body(
            LEMON,
            "M150 66Q170 34 204 44Q194 76 150 74z",
            marks=line("M162 66 188 53", 6, PINK.shade),
            edge=5,
        )
        + eye(108, 82, 10)
        + flat(oval(42, 102, 4.5), OUTLINE)
        + line("M48 124q20 4 32-8", 5)
    )


def zebra() -> str:
    head = "M128 46C168 50 170 92 190 116Q210 142 228 164C244 196 206 220 180 202L128 164Q120 200 130 236H30C30 140 60 50 128 46z"
    stripes = flat(
        "M20 206 108 222 20 226zM26 164 104 192 22 184zM38 122 104 160 30 142zM60 82 108 128 48 100z"
        "M96 48 116 98 78 64zM176 84 150 90 166 66zM192 112 138 146 180 96zM206 132 158 164 196 118z",
        BLACK.shade,
        5,
    )
    bars = line(
        "M6 176l40 10M16 128l40 16M38 82l36 26M72 44l26 34M116 22l6 40", 12, "#fff"
    )
    return (
        body(BLACK, "M148 30C60 10 12 100 10 216H60L140 70z", marks=bars)
        + body(WHITE, head, marks=stripes + flat(oval(212, 188, 38), BLACK.lit))
        + body(
            WHITE,
            "M108 66Q96 28 116 8Q140 30 132 64z",
            marks=line("M119 54V32", 7, PINK.shade),
            edge=5,
        )
        + bright_eye(146, 108, 12)
        + flat(oval(214, 176, 5), GREY.lit)
    )


def camel() -> str:
    humps = "M84 140C88 56 126 56 144 108C160 56 206 52 218 136C218 172 190 176 150 176S84 172 84 140z"
    return (
        cord("M214 130Q236 140 234 172", 7, TAN.lit)
        + body(TAN, Limb("M124 170 130 228M180 170 174 228", 15))
        + body(
            SAND,
            humps,
            Limb("M100 148C54 152 62 100 60 56", 32),
            "M66 30C86 36 84 68 60 72L24 72C6 68 8 44 26 42Q42 26 66 30z",
            "M68 34 86 18 84 48z",
            Limb("M104 160 98 228H88M202 150 208 228H198", 18),
            marks=flat(oval(114, 70, 28, 20) + oval(182, 68, 30, 20), TAN.shade),
        )
        + body(
            CRIMSON,
            "M128 100Q144 114 162 98L172 152H120z",
            marks=line("M116 141H176", 7, YELLOW.lit),
            edge=4.5,
        )
        + eye(52, 48, 7)
        + line("M16 61H32", 4)
    )


def squirrel() -> str:
    tail = "M140 226C226 232 232 160 214 112C244 116 252 76 234 46C208 6 132 14 132 80C132 120 170 140 140 180z"
    return (
        body(
            RUST,
            tail,
            marks=line("M214 112C184 104 186 66 208 68", 5)
            + line("M156 70Q164 40 196 40", 9, ORANGE.lit),
        )
        + body(
            ORANGE,
            oval(112, 180, 48, 50),
            "M82 72C118 72 126 104 118 126C106 152 30 150 22 116C34 96 50 72 82 72z",
            "M82 76Q80 44 100 30Q118 56 108 88z",
            Limb("M120 224H72", 18),
            marks=flat(oval(70, 184, 26, 36), CREAM)
            + line("M102 214C98 188 120 176 138 186", 5),
        )
        + body(SAND, "M24 168H64C64 196 50 202 44 206C38 202 24 196 24 168z", edge=4.5)
        + body(COCOA, "M20 172C20 146 68 146 68 172z", edge=4.5)
        + cord("M98 162 68 178", 14, ORANGE.lit, 4.5)
        + eye(68, 104, 9)
        + flat(oval(23, 115, 7), OUTLINE)
    )


def hedgehog() -> str:
    spines = (
        "M70 130 52 92 84 94 82 54 114 72 130 36 150 68 184 44 188 82 226 76 214 112"
        " 248 124 222 148 244 178 212 184 214 206H100z"
    )
    quills = line(
        "M118 106l0-16M150 108l10-18M178 126l20-12M152 146l16-12M190 160l20-2M158 180l22-2",
        8,
        SAND.lit,
    )
    face = "M14 156C40 152 50 122 84 122C122 124 136 170 126 206C80 214 40 196 14 156z"
    return mirrored(
        body(TAN, oval(92, 212, 17, 11), oval(180, 212, 17, 11))
        + body(BLACK, spines, marks=quills)
        + body(
            SAND, face, oval(108, 128, 14), marks=flat(oval(108, 128, 7), PINK.shade)
        )
        + flat(oval(17, 155, 11), OUTLINE)
        + eye(70, 156, 9)
        + cheek(90, 178, PINK.shade)
        + line("M46 178q10 8 20 4", 4.5)
        + cord("M168 22l6-16", 4, BROWN.lit, 3)
        + body(
            LIME,
            oval(154, 48, 22, 27),
            oval(178, 50, 22, 27),
            marks=gleam("M142 44q2-10 10-13", 5),
            edge=5,
        )
    )
