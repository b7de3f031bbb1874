"""The two racers who are not the computer."""

from ..pen import (
    BLACK,
    BLUE,
    CREAM,
    GREEN,
    RED,
    Paint,
    both_sides,
    cord,
    eye,
    flat,
    line,
    moved,
    open_mouth,
    oval,
    solid,
)

SKIN = Paint("#ffd9b0", "#f2b588")
CHEEK = "#f9a08e"


def player() -> str:
    """A traveller in a straw hat, who could be anybody."""
    hat = "M128 38Q170 76 218 106C190 126 66 126 38 106Q86 76 128 38z"
    weave = line("M128 40 86 120M128 40V124M128 40 170 120", 4, "#c98f2e")
    hair = flat("M60 100H196V150L180 146 172 124H84L76 146 60 150z", BLACK.shade)
    return (
        solid(
            oval(128, 242, 72, 50), BLUE, cord("M102 196 128 226 154 196", 9, CREAM, 4)
        )
        + both_sides(solid(oval(70, 154, 9, 11), SKIN, outline=5))
        + solid(oval(128, 146, 57, 53), SKIN, hair)
        + solid(hat, Paint("#ffe08a", "#e8b84a"), weave)
        + eye(105, 149, 9.5)
        + eye(151, 149, 9.5)
        + both_sides(flat(oval(90, 169, 10, 6.5), CHEEK))
        + line("M113 173Q128 187 143 173", 6)
    )


def friend() -> str:
    """Holding up a sealed letter."""
    fringe = "M50 30H206V124Q172 112 160 80Q124 108 76 104L50 130z"
    letter = solid(
        "M74 164H182V226H74z",
        Paint("#fffdf5", "#eadfc4"),
        line("M74 164 128 202 182 164", 5),
        outline=5.5,
    ) + flat(oval(128, 199, 13), RED.lit, 4.5)
    bun = solid(oval(74, 58, 19), BLACK, outline=5) + line("M68 80 94 54", 13, RED.lit)
    return (
        solid(oval(128, 226, 88, 62), GREEN)
        + both_sides(bun)
        + solid(oval(128, 108, 60, 56), SKIN, flat(fringe, BLACK.lit, 4))
        + eye(105, 118, 9.5)
        + line("M141 120Q152 107 163 120", 6.5)
        + both_sides(flat(oval(89, 135, 10, 6.5), CHEEK))
        + open_mouth("M115 135H143C141 156 117 156 115 135z", oval(129, 152, 9, 6))
        + moved(
            "rotate(-6 128 196)",
            letter + both_sides(solid(oval(73, 194, 11, 13), SKIN, outline=5)),
        )
    )
