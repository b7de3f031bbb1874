"""The upper half of the ladder, who mean to win."""

from ..pen import (
    BLACK,
    BROWN,
    CREAM,
    ORANGE,
    OUTLINE,
    RED,
    TONGUE,
    WHITE,
    YELLOW,
    Paint,
    both_sides,
    clipped,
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


def monkey() -> str:
    """A trickster, winking."""
    head = (
        "M128 204C82 204 60 176 60 136C60 96 82 68 112 62Q108 46 118 34Q122 48 132 52"
        "Q138 40 152 38Q148 52 150 63C178 72 196 98 196 136C196 176 174 204 128 204z"
    )
    face = (
        "M128 112C142 90 182 98 180 128Q180 142 173 148C188 180 160 198 128 198"
        "S68 180 83 148Q76 142 76 128C74 98 114 90 128 112z"
    )
    ear = solid(oval(52, 134, 21, 24), BROWN, flat(oval(52, 134, 12, 15), "#f7b596"))
    grin = "M96 160Q130 168 162 154C160 198 104 200 96 160z"
    portrait = (
        both_sides(ear)
        + solid(head, BROWN, flat(face, "#ffd9b0"))
        + both_sides(
            cord("M66 98Q86 86 108 88C126 90 125 68 112 70", 9, YELLOW.lit, 4.5)
        )
        + eye(104, 128, 12)
        + line("M166 120 144 129 166 135", 6.5)
        + line("M122 149v2M134 149v2", 6)
        + open_mouth(grin, oval(134, 188, 18, 11))
        + clipped(grin, flat("M90 150H170V162Q130 178 90 168z", "#fff"))
        + line(grin, 5)
    )
    return solid(oval(128, 238, 74, 50), RED) + moved("rotate(-8 128 140)", portrait)


def crane() -> str:
    """Composed, and looking down her beak."""
    neck = (
        "M98 96C98 58 126 40 156 42C190 44 204 74 200 106C196 140 172 160 180 196"
        "L196 260H112C104 200 128 176 132 152Q132 138 116 132Q98 122 98 96z"
    )
    marks = flat(
        "M90 116Q150 132 166 114Q184 110 210 122V196l-36-6-12 16-14-14-14 16-12-14-32 8z",
        BLACK.shade,
    ) + flat("M90 86Q120 62 150 66Q174 68 186 50L150 20 90 40z", RED.lit, 4.5)
    feathers = line("M176 218q14 10 30 2M60 214q16 14 36 8", 4.5)
    return (
        solid(oval(150, 240, 92, 44), WHITE, feathers)
        + solid(neck, WHITE, marks)
        + solid("M108 92Q118 108 112 124L28 134Q60 106 108 92z", YELLOW, outline=5.5)
        + line("M40 130Q90 116 122 114", 4)
        + lidded_eye(146, 95, 17, WHITE.shade, -4)
        + line("M160 92 174 85", 5.5)
    )


def _glare(x: float, y: float, iris: str) -> str:
    """The eye on the left, slanting down to the nose."""
    ball = "M-20-12 19 2C16 22-22 24-20-12z"
    pupil = eye(2, 4, 8.5)
    drawing = flat(ball, iris) + clipped(ball, pupil) + line(ball, 5)
    return moved(f"translate({x} {y})", drawing + line("M-24-14 21 2", 8))


def tiger() -> str:
    """Snarling."""
    head = (
        "M128 52C172 52 202 78 206 114L220 136 208 142 214 164 197 166"
        "C186 198 160 214 128 214S70 198 59 166L42 164 48 142 36 136 50 114"
        "C54 78 84 52 128 52z"
    )
    stripes = "M46 88 76 90 42 106zM36 122 66 132 34 142zM40 158 72 156 50 176z"
    marks = (
        flat(
            "M128 140C146 128 166 140 176 158L226 150V230H30V150L80 158C90 140 110 128 128 140z",
            CREAM,
        )
        + both_sides(flat(stripes, OUTLINE))
        + line("M110 67H146M114 81H142M110 95H146M128 67V95", 7.5)
    )
    ear = solid(oval(72, 68, 23), ORANGE, flat(oval(74, 71, 12), OUTLINE))
    snarl = "M96 168Q114 176 128 164Q142 176 160 168C162 214 94 214 96 168z"
    return (
        solid(oval(128, 246, 84, 54), ORANGE)
        + both_sides(ear)
        + solid(head, ORANGE, marks)
        + both_sides(_glare(95, 117, "#fff3b0"))
        + open_mouth(snarl, oval(128, 202, 18, 12))
        + both_sides(flat("M101 171 109 190 117 171z", "#fff", 3.5))
        + line("M128 154v10")
        + flat("M128 140C152 140 140 155 128 158C116 155 104 140 128 140z", TONGUE, 4.5)
    )


def dragon() -> str:
    """The last rival, and aware of it."""
    mane = (
        "M128 62 92 52 88 74 48 76 60 100 26 116 50 134 28 162 60 168 52 200 86 196"
        "L96 228 114 218 128 240 142 218 160 228 170 196 204 200 196 168 228 162"
        "L206 134 230 116 196 100 208 76 168 74 164 52z"
    )
    head = (
        "M128 64C166 64 188 88 186 122Q186 142 174 154C176 196 156 214 128 214"
        "S80 196 82 154Q70 142 70 122C68 88 90 64 128 64z"
    )
    snout = (
        "M128 132C142 132 146 126 158 130C182 138 180 170 154 170Q140 170 128 166"
        "Q116 170 102 170C76 170 74 138 98 130C110 126 114 132 128 132z"
    )
    jaws = "M94 164H162C162 212 94 212 94 164z"
    return (
        solid(mane, Paint("#ff6a45", RED.lit), outline=5.5)
        + both_sides(cord("M106 72Q102 46 84 36M101 54 112 32", 11, YELLOW.lit))
        + solid(
            head,
            Paint("#35d4bc", "#1aa596"),
            flat("M128 70 137 85 128 100 119 85z", YELLOW.lit, 4),
        )
        + open_mouth(jaws, oval(128, 200, 17, 12))
        + both_sides(flat("M100 170 109 191 118 170z", "#fff", 3.5))
        + both_sides(cord("M90 154C62 146 70 186 40 180", 5.5, YELLOW.lit, 4))
        + solid(snout, Paint("#b4f5e2", "#74dfc8"), outline=5)
        + both_sides(flat(oval(106, 146, 6.5, 5.5), OUTLINE))
        + both_sides(_glare(100, 106, "#fff"))
        + both_sides(flat("M122 106Q108 84 66 78Q74 98 122 106z", YELLOW.lit, 4.5))
    )
