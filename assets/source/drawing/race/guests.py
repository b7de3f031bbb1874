"""The people in a live room. The outline of a hat or of hair tells them apart."""

from ..pen import (
    BLACK,
    BLUE,
    CREAM,
    GREEN,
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
    open_mouth,
    oval,
    solid,
    sparkle,
)
from .people import CHEEK, SKIN

FAIR = Paint("#ffe9d6", "#f7c7ab")
TAN = Paint("#f2bd88", "#dc9a62")
SILVER = Paint("#f4f7fd", "#b4bfd9")
JADE = Paint("#27bfae", "#148f88")
SHINE = "#726d88"

SHOULDERS = oval(128, 248, 78, 52)
PARTING = "M60 80H196V160C170 150 140 136 128 112C116 136 86 150 60 160z"
EYES = eye(105, 155, 9.5) + eye(151, 155, 9.5)
LASHES = both_sides(line("M99 149 90 145", 4.5))
WINK = eye(105, 155, 9.5) + line("M140 158Q151 145 162 158", 6.5)
BEAMING = both_sides(line("M94 158Q105 144 116 158", 6.5))
SMILE = line("M114 178Q128 192 142 178", 6)
LAUGH = open_mouth("M112 174H144C142 199 114 199 112 174z", oval(128, 194, 11, 8))


def _head(skin: Paint, hair: str = "", blush: str = CHEEK) -> str:
    cheeks = both_sides(flat(oval(90, 174, 10, 6.5), blush))
    return both_sides(solid(oval(70, 160, 9, 11), skin, outline=5)) + solid(
        oval(128, 152, 57, 53), skin, cheeks + hair
    )


def _robe(paint: Paint, collar: str) -> str:
    lapels = cord("M100 200 140 242", 9, collar, 4) + cord(
        "M156 200 116 242", 9, collar, 4
    )
    return solid(SHOULDERS, paint, lapels)


def scholar() -> str:
    """First in the examinations, in the winged cap."""
    wing = "M80 104C62 100 54 82 38 88C22 96 26 122 44 122C58 122 64 110 80 112z"
    cap = "M70 130C64 56 192 56 186 130Q128 112 70 130z"
    band = cord("M60 124Q128 102 196 124", 11, RED.lit, 3)
    sideburns = both_sides(flat("M60 110H88L77 152 60 156z", BLACK.shade))
    return (
        solid(SHOULDERS, RED, cord(oval(128, 194, 36, 26), 9, CREAM, 4))
        + both_sides(solid(wing, BLACK, flat(oval(44, 105, 6), YELLOW.lit), 5))
        + solid(
            "M94 90V60C94 30 162 30 162 60V90z",
            BLACK,
            line("M106 60Q107 51 119 48", 5, SHINE),
            5,
        )
        + _head(SKIN, sideburns)
        + solid(cap, BLACK, band + line("M88 98Q95 88 107 85", 5, SHINE), 5)
        + flat(oval(128, 108, 13), YELLOW.lit, 4)
        + flat(oval(128, 108, 6), JADE.shade)
        + EYES
        + LAUGH
    )


def general() -> str:
    """In a gilt helmet with a red plume."""
    plume = (
        "M126 60C110 22 158 18 178 42Q190 58 204 66Q190 76 178 70L184 84"
        "Q160 78 150 58Q140 46 126 60z"
    )
    dome = "M66 136C62 88 104 78 128 56C152 78 194 88 190 136Q150 118 128 134Q106 118 66 136z"
    brow = cord("M58 130Q106 108 128 126Q150 108 198 130", 9, "#fff0a8", 3.5)
    guard = "M72 120C60 140 62 170 54 186Q68 200 88 194z"
    scarf = "M82 196H174Q172 218 128 226Q84 218 82 196z"
    return (
        solid(SHOULDERS, YELLOW)
        + both_sides(
            solid(guard, YELLOW, line("M50 150H80M44 172H80", 4, "#b86a14"), 5.5)
        )
        + solid(scarf, RED, outline=5)
        + both_sides(solid("M128 224 106 242 100 226z", RED, outline=4))
        + flat(oval(128, 223, 9), RED.lit, 4.5)
        + solid(plume, RED, line("M142 38Q162 38 174 56", 4, RED.shade), 5.5)
        + solid(oval(128, 152, 55, 53), TAN)
        + both_sides(flat(oval(92, 174, 10, 6.5), "#ee8a70"))
        + solid(dome, YELLOW, brow + line("M88 100Q96 89 108 83", 5, CREAM))
        + flat(oval(128, 57, 8), YELLOW.lit, 5)
        + flat("M128 88 139 102 128 116 117 102z", RED.lit, 4)
        + EYES
        + open_mouth("M108 174H148C144 199 112 199 108 174z", oval(128, 196, 11, 7))
        + flat("M111 176H145L142 182H114z", "#fff")
    )


def singer() -> str:
    """In the opera's phoenix crown of kingfisher blue, with pompoms."""
    crown = "M58 146C30 30 226 30 198 146Q128 76 58 146z"
    pearls = "".join(
        flat(oval(x, y, 5.5), "#fff", 2.5)
        for x, y in ((69, 121), (82, 110), (97, 102), (112, 98))
    )
    pompoms = "".join(
        solid(oval(x, y, 13), RED, flat(oval(x - 4, y - 4, 3.5), "#ffb3a0"), 4.5)
        for x, y in ((48, 104), (63, 70), (93, 48))
    )
    tassel = line("M52 130V170", 4) + flat("M48 162H56L62 196H42z", RED.lit, 4.5)
    curls = both_sides(
        flat(oval(74, 142, 11, 22) + oval(88, 124, 12), BLACK.shade)
        + flat(oval(107, 117, 12) + oval(128, 116, 12), BLACK.shade)
    )
    feathers = line("M100 90 90 64M78 102 60 86", 5, "#8fdcff")
    return (
        _robe(Paint("#f25c9a", "#d23a7c"), CREAM)
        + both_sides(tassel + flat(oval(52, 158, 6.5), YELLOW.lit, 4))
        + _head(FAIR, curls, "#ff9db4")
        + solid(crown, BLUE, both_sides(feathers), 5.5)
        + both_sides(pearls + pompoms)
        + solid(oval(128, 42, 15), RED, flat(oval(124, 37, 4), "#ffb3a0"), 4.5)
        + flat("M128 68C152 88 144 108 128 108S104 88 128 68z", YELLOW.lit, 4)
        + flat(oval(128, 94, 6), RED.lit)
        + EYES
        + LASHES
        + line("M115 179Q128 192 141 179", 7, RED.shade)
    )


def sage() -> str:
    """With a topknot and a white beard."""
    hair = "M50 80H206V156H180C174 100 82 100 76 156H50z"
    beard = "M74 166Q90 184 128 170Q166 184 182 166C184 206 150 218 128 246C106 218 72 206 74 166z"
    whisker = "M128 164C110 154 102 176 84 178C98 192 122 186 128 174z"
    brow = "M117 126C104 112 84 120 72 144Q94 132 113 135z"
    return (
        solid(oval(128, 240, 88, 56), Paint("#9a5ad8", "#7038b0"))
        + cord("M84 62 170 48", 6, YELLOW.lit, 4)
        + flat(oval(174, 47, 8), RED.lit, 4)
        + solid(
            oval(128, 56, 23, 22),
            WHITE,
            line("M120 38Q112 54 120 72M136 38Q144 54 136 72", 3.5, WHITE.shade),
            5.5,
        )
        + moved("translate(0 -12)", _head(SKIN, flat(hair, WHITE.lit, 4)))
        + cord("M112 81H144", 9, RED.lit, 4.5)
        + solid(beard, WHITE, line("M112 204 120 220M144 204 136 220", 4, "#b9b8cf"), 5)
        + open_mouth("M114 178H142C140 202 116 202 114 178z", oval(128, 197, 9, 6))
        + both_sides(flat(whisker, WHITE.lit, 4) + flat(brow, WHITE.lit, 3.5))
        + moved("translate(0 -5)", BEAMING)
        + flat(oval(128, 161, 9, 7), SKIN.shade, 3.5)
    )


def dancer() -> str:
    """In the silver horns and neck ring of a Miao festival."""
    horns = "M128 108C66 108 44 74 74 36C74 66 98 76 128 76S182 66 182 36C212 74 190 108 128 108z"
    rays = cord("M128 80V34M122 80 106 42M134 80 150 42", 6, SILVER.lit, 3.5)
    chasing = both_sides(line("M68 66Q78 90 108 92", 3.5, SILVER.shade))
    band = "M68 130 72 104Q128 88 184 104L188 130Q128 112 68 130z"
    studs = both_sides(flat(oval(86, 113, 4.5) + oval(104, 109, 4.5), JADE.lit))
    earring = line(oval(66, 182, 10), 11) + line(oval(66, 182, 10), 4.5, SILVER.lit)
    return (
        solid(SHOULDERS, RED, cord(oval(128, 192, 44, 30), 10, SILVER.lit, 4))
        + rays
        + solid(horns, SILVER, chasing, 5)
        + both_sides(earring)
        + _head(TAN, flat(PARTING, BLACK.shade), "#ee8a70")
        + solid(band, SILVER, studs, 5)
        + flat(oval(128, 102, 14), SILVER.lit, 4.5)
        + flat(oval(128, 102, 7), RED.lit)
        + BEAMING
        + LAUGH
        + sparkle(211, 122, 13, "#fff")
        + sparkle(43, 128, 9, "#fff")
    )


def wanderer() -> str:
    """A swordswoman with a high ponytail and a blossom behind her ear."""
    tail = "M130 74C128 22 206 22 212 88C214 120 210 140 226 160Q208 166 198 154Q200 176 208 188C170 176 176 120 168 88z"
    fringe = "M70 154C50 58 206 58 186 154Q162 140 152 116Q124 140 80 138z"
    petals = "".join(
        moved(f"rotate({turn})", flat(oval(0, -13, 10.5), "#fff", 4))
        for turn in range(0, 360, 72)
    )
    blossom = petals + flat(oval(0, 0, 13), "#fff") + flat(oval(0, 0, 7), "#f0508a")
    hilt = (
        cord("M68 214 44 160", 10, GREEN.shade, 4.5)
        + cord("M44 200 72 187", 7, YELLOW.lit, 4.5)
        + flat(oval(42, 156, 8), YELLOW.lit, 4.5)
    )
    return (
        hilt
        + solid(tail, BLACK, line("M156 52Q188 44 196 92", 5, SHINE), 5)
        + _robe(JADE, CREAM)
        + solid(oval(128, 134, 62, 56), BLACK, outline=5)
        + _head(FAIR)
        + flat(fringe, BLACK.lit, 4)
        + line("M104 102Q118 92 136 94", 5, SHINE)
        + cord("M134 73Q152 72 164 86", 10, JADE.lit, 4)
        + moved("translate(76 104)", blossom)
        + WINK
        + line("M99 149 90 145", 4.5)
        + SMILE
    )
