"""The lower half of the ladder, who look as if they would not mind losing."""

from ..pen import (
    BLACK,
    BLUE,
    BLUSH,
    CREAM,
    ORANGE,
    OUTLINE,
    RED,
    TONGUE,
    WHITE,
    YELLOW,
    Paint,
    both_sides,
    cord,
    eye,
    flat,
    lidded_eye,
    line,
    moved,
    open_mouth,
    oval,
    solid,
)


def tortoise() -> str:
    """Old, drowsy and in no hurry."""
    skin = Paint("#a8dc52", "#72b63a")
    plates = "M170 122 198 112 222 134 214 166 182 172 162 150z"
    seams = "M170 122 152 96M198 112 206 80M222 134 250 124M214 166 232 196M182 172 172 204M162 150 120 160"
    shell = solid(
        "M92 204C88 130 124 84 180 84S266 140 266 204z",
        Paint("#23844a", "#16623c"),
        flat(plates, "#4cb556") + line(plates + seams, 5),
    )
    head = (
        "M30 118C30 84 54 58 92 58S150 84 150 118Q150 144 130 160Q124 182 144 200"
        "L120 250H84C62 220 66 190 68 166C44 158 30 142 30 118z"
    )
    return (
        solid(oval(170, 226, 70, 36), skin)
        + shell
        + cord("M130 200Q190 208 256 190", 14, YELLOW.lit, 6)
        + solid(head, skin, line("M78 186q16 8 34 0M82 204q16 8 32 0", 4.5, "#4f9430"))
        + lidded_eye(62, 106, 16, skin.shade, 1)
        + lidded_eye(114, 106, 18, skin.shade, -1)
        + flat("M74 82C62 66 36 72 30 100Q48 84 74 82z", "#fff", 4.5)
        + flat("M100 80C116 60 148 68 156 102Q132 80 100 80z", "#fff", 4.5)
        + flat(oval(130, 134, 10, 7), "#f7a08e")
        + line("M78 126v1M90 126v1", 5)
        + line("M54 138Q84 160 114 140", 6)
    )


def panda() -> str:
    """More interested in lunch."""
    patch = moved("rotate(28 92 122)", flat(oval(92, 122, 22, 29), BLACK.shade))
    leaves = (
        "M192 168Q190 136 214 120Q220 152 192 168z"
        "M194 170Q218 154 240 168Q218 188 194 170z"
    )
    head = "M128 54C182 54 214 98 214 140S174 202 128 202 42 182 42 140 74 54 128 54z"
    return (
        solid(oval(128, 246, 92, 62), BLACK, flat(oval(128, 258, 42, 40), "#fff"))
        + both_sides(solid(oval(72, 72, 25), BLACK))
        + solid(head, WHITE)
        + both_sides(patch + flat(oval(68, 162, 12, 8), BLUSH))
        + both_sides(flat(oval(96, 119, 11.5), "#fff"))
        + eye(99, 120, 7.5)
        + eye(163, 120, 7.5)
        + flat("M128 142C148 142 138 156 128 158C118 156 108 142 128 142z", OUTLINE)
        + cord("M132 178 196 168", 8, "#b5e35a", 4.5)
        + solid(leaves, Paint("#d4f272", "#a8dc52"), outline=4.5)
        + line("M128 154v10C126 178 110 176 106 166M128 164C130 178 146 176 150 166")
    )


def rabbit() -> str:
    """Keen, with one ear that will not stay up."""
    inner = "#f07fa0"
    head = "M128 98C174 98 202 132 202 166S164 212 128 212 54 200 54 166 82 98 128 98z"
    return (
        solid(oval(128, 244, 62, 44), BLUE)
        + moved(
            "rotate(-12 98 76)",
            solid(oval(98, 76, 21, 49), WHITE, flat(oval(98, 78, 9, 33), inner)),
        )
        + solid(
            "M136 112C130 74 138 38 160 36C184 38 182 80 170 116z",
            WHITE,
            flat(oval(156, 82, 9, 28), inner),
        )
        + solid("M152 38C178 28 208 60 206 90C180 90 158 66 152 38z", WHITE)
        + solid(head, WHITE)
        + eye(98, 148, 12.5)
        + eye(158, 148, 12.5)
        + line("M84 126q10-9 22-6M172 126q-10-9-22-6", 5)
        + both_sides(flat(oval(78, 174, 12, 8), BLUSH))
        + open_mouth(
            "M104 176Q128 182 152 176C150 212 106 212 104 176z", oval(128, 204, 14, 7)
        )
        + flat("M117 179h22v15h-22z", "#fff", 4)
        + line("M128 168v25", 3.5)
        + flat("M128 159C145 159 137 171 128 172C119 171 111 159 128 159z", TONGUE, 4)
    )


def carp() -> str:
    """Leaping, as in the tale, for the dragon's gate."""
    body = (
        "M40 92C56 52 120 42 162 76C196 104 200 146 176 186L154 178"
        "C152 160 132 156 108 154C70 150 44 128 40 92z"
    )
    scales = "M146 88q16 6 8 22q18 6 6 24M168 108q16 8 6 22q12 10-2 22"
    marks = (
        flat("M20 104Q90 136 130 138T166 190L60 190z", CREAM)
        + flat("M84 40Q92 74 124 72L140 40z", RED.lit)
        + line(scales, 4.5, "#ffe14d")
        + line("M124 76Q142 108 116 140", 5)
    )
    tail = "M166 170C190 174 214 178 216 196Q188 206 168 198Q156 220 128 222C124 198 144 184 166 170z"
    swell = "M0 196q20 14 40-6q22 26 46 4q14 22 44 18t60 8t70-10V260H0z"
    return (
        solid(swell, Paint("#c8eeff", "#8ed4fa"), outline=4.5)
        + solid("M122 60Q150 32 184 48Q182 66 208 80Q200 100 204 120L170 110z", RED)
        + solid(tail, RED, line("M172 186 196 192M158 192 144 208", 4, "#ff9a7a"))
        + solid(body, ORANGE, marks)
        + solid("M112 142Q132 160 116 186Q90 172 96 148z", RED, outline=5)
        + cord("M58 112C58 134 36 132 40 154", 4.5, YELLOW.lit, 4)
        + flat(oval(43, 94, 12, 16), "#ffb36b", 5.5)
        + flat(oval(41, 94, 4.5, 8), OUTLINE)
        + flat(oval(88, 94, 21), "#fff", 5)
        + eye(84, 93, 12)
        + flat(oval(68, 170, 7) + oval(78, 42, 6), "#e6f8ff", 3.5)
    )
