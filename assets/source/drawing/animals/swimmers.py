"""The animals of the sea and the river."""

from ..figures import (
    CRIMSON,
    LEMON,
    LILAC,
    PINE,
    ROSE,
    SKY,
    TAN,
    TEAL,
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
    BLUE,
    OUTLINE,
    RED,
    THROAT,
    Paint,
    both_sides,
    cord,
    eye,
    flat,
    line,
    moved,
    oval,
)


def dolphin() -> str:
    trunk = (
        "M16 112Q18 100 38 94C42 40 120 26 172 62C214 92 222 146 204 196L186 192"
        "C180 150 150 126 104 124C70 122 20 134 16 112z"
    )
    fins = (
        "M122 46Q150 16 186 22Q168 42 176 70z",
        "M194 180C226 186 240 208 238 230Q210 230 196 212Q176 232 148 226C152 202 168 186 194 180z",
    )
    belly = flat("M10 116C70 104 170 84 192 192L100 160z", "#e6f7ff")
    return (
        body(SKY, trunk, *fins, marks=belly + gleam("M66 66q18-14 42-13"))
        + body(
            Paint(SKY.shade, BLUE.lit),
            "M102 108Q98 146 128 164Q140 136 132 108z",
            edge=4.5,
        )
        + eye(72, 88, 8)
        + line("M20 114Q48 116 62 106", 4.5)
    )


def seahorse() -> str:
    trunk = "M122 30C164 30 172 70 160 102C184 140 168 176 150 196L124 184C74 168 82 120 112 96L96 86 52 96 46 68 86 56C90 40 104 30 122 30z"
    belly = flat(oval(96, 142, 32, 48), LEMON.lit) + line(
        "M88 124h34M86 144h38M96 164h28", 4.5, TAN.lit
    )
    return (
        body(
            LEMON,
            "M166 126 208 104Q224 140 204 172L164 158z",
            marks=line("M170 136 210 126M170 148l38 6", 4, TAN.lit),
            edge=5,
        )
        + body(
            LEMON,
            "M104 36 108 10 128 24 146 8 152 32 178 30 170 54 192 66 166 84z",
            edge=5,
        )
        + body(
            TEAL,
            trunk,
            Limb("M142 176C152 226 116 246 92 232C72 216 90 196 104 208", 20),
            marks=belly,
        )
        + body(TEAL, oval(46, 82, 8, 17), edge=5)
        + bright_eye(120, 62, 13)
    )


def starfish() -> str:
    arms = (
        "M128 18C144 18 148 60 162 86C194 90 236 84 240 102C244 118 204 138 184 158"
        "C188 190 210 224 196 234C182 244 154 212 128 198C102 212 74 244 60 234"
        "C46 224 68 190 72 158C52 138 12 118 16 102C20 84 62 90 94 86C108 60 112 18 128 18z"
    )
    spots = around(
        128,
        138,
        range(0, 360, 72),
        flat(oval(128, 48, 5) + oval(128, 72, 7.5), LEMON.lit),
    )
    face = both_sides(eye(108, 130, 8) + cheek(96, 150)) + line(
        "M117 150q11 12 22 0", 5
    )
    return moved(
        "rotate(-16 128 128)",
        body(Paint("#e84fc4", "#bd2c9e"), arms, marks=spots) + face,
    )


def jellyfish() -> str:
    bell = "M32 122C26 -12 230 -12 224 122Q208 144 186 128Q166 148 148 130Q128 148 108 130Q90 148 70 128Q48 144 32 122z"
    return (
        both_sides(
            cord("M66 126C40 160 80 180 48 218", 11, ROSE.lit)
            + cord("M108 130C88 170 122 194 100 236", 13, VIOLET.lit)
        )
        + body(
            LILAC,
            bell,
            marks=gleam("M56 78q8-28 36-38", 9)
            + flat(dots(8, (166, 46), (188, 68)), "#efe0ff"),
        )
        + both_sides(eye(100, 90, 9) + cheek(78, 108, ROSE.lit))
        + line("M116 106q12 12 24 0", 5)
    )


def lobster() -> str:
    claw = (
        cord("M108 122Q64 128 58 96", 14, CRIMSON.lit)
        + cord("M106 144 72 152 62 168M108 160 82 174 76 190", 6, CRIMSON.lit, 4.5)
        + line("M120 76Q120 36 102 12", 5)
        + body(
            CRIMSON,
            "M58 104C14 100 12 40 44 14L56 60 78 24C102 50 96 102 58 104z",
            marks=gleam("M34 70q-2-14 3-24", 6),
        )
    )
    fan = "M128 204C96 204 84 224 88 238Q106 244 114 234Q128 250 142 234Q150 244 168 238C172 224 160 204 128 204z"
    return (
        both_sides(claw)
        + body(RED, fan)
        + body(
            CRIMSON,
            Limb("M128 150V196", 42),
            marks=line("M104 176q24 10 48 0M104 194q24 10 48 0", 4.5),
        )
        + body(RED, oval(128, 118, 31, 46))
        + both_sides(bright_eye(115, 92, 11))
    )


def crocodile() -> str:
    """On all fours, with its tail curled over, since one that sits is taken for a dinosaur."""
    hide = Paint("#4cb233", "#2e8a26")
    upper = "M160 150C156 130 150 120 138 118C136 88 98 88 96 116L42 116C38 98 14 100 12 120Q8 142 28 144L126 162z"
    lower = "M130 158 28 176C10 180 14 198 32 198L150 206z"
    trunk = (
        "M120 150C150 124 196 140 198 104C200 70 160 58 116 58C150 22 238 36 238 120"
        "C238 196 190 210 120 204z"
    )
    teeth = "M26 142 32 162 44 146 54 166 66 150 76 168 90 154z"
    ridge = "M140 44 152 20 170 38 190 20 200 48 226 42 224 72 250 76 236 102 256 116 236 134 200 80z"
    marks = flat(box(0, 192, 200, 16), LEMON.lit) + flat(
        dots(6, (176, 156), (202, 142), (216, 116), (214, 88)), PINE.lit
    )
    return (
        body(PINE, ridge, edge=5)
        + flat("M50 146 132 160 50 176z", THROAT)
        + flat(teeth, "#fff", 3.5)
        + body(hide, Limb("M134 200V224H114M204 180 210 224H188", 19))
        + body(hide, upper, lower, trunk, marks=marks + line("M120 161q14 2 20-10", 5))
        + bright_eye(117, 118, 14)
        + flat(oval(27, 120, 4.5), OUTLINE)
    )
