"""What the people in a live room can say to each other, without words."""

from ..pen import (
    BLUE,
    BLUSH,
    CREAM,
    RED,
    YELLOW,
    Paint,
    both_sides,
    cord,
    flat,
    line,
    moved,
    open_mouth,
    oval,
    solid,
    sparkle,
)
from .people import SKIN
from .props import EDGE

HAND = Paint("#ffd24d", "#f2a226")
WATER = Paint("#5cc4ff", "#2f8fe8")


def hello() -> str:
    """A waving hand."""
    palm = "M92 124H180C186 170 176 196 160 204H108Q84 184 92 124z"
    digits = (
        "M108 184 58 142M108 136 88 62M130 128 128 46M150 132 168 56M168 148 202 90"
    )
    outline = line(palm, 18) + line(digits, 45)
    shade = flat(palm, SKIN.shade) + line(digits, 27, SKIN.shade)
    lit = flat(
        "M94 120H176C178 166 170 186 156 194H108Q88 180 94 120z", SKIN.lit
    ) + moved("translate(-3 -2)", line(digits, 21, SKIN.lit))
    crease = line("M108 152Q130 156 134 178", 6, "#dc9a62")
    cuff = solid("M100 202H168L172 226H96z", RED, outline=EDGE - 1)
    waves = line("M226 96Q234 130 212 158M36 70Q20 96 30 124", 11, BLUE.lit)
    return (
        moved(
            "translate(0 -2) rotate(-14 128 140)", outline + shade + lit + crease + cuff
        )
        + waves
    )


def good_luck() -> str:
    """A four-leaf clover, with a coin at its heart."""
    heart = (
        "M0 0C-10-28-42-48-41-76C-40-106-8-106 0-84C8-106 40-106 41-76C42-48 10-28 0 0z"
    )
    green = Paint("#5fd05a", "#2fa044")
    leaves = "".join(
        moved(f"rotate({turn})", line(heart, 2 * EDGE)) for turn in range(45, 360, 90)
    ) + "".join(
        moved(
            f"rotate({turn})",
            solid(heart, green, line("M0-38V-64", 7, "#c4f59a"), 3.5),
        )
        for turn in range(45, 360, 90)
    )
    coin = flat(oval(0, 0, 23), YELLOW.lit, 7) + flat("M-6-6H6V6H-6z", RED.shade, 3)
    return cord("M126 140Q110 200 134 230", 10, green.shade, 9) + moved(
        "translate(128 122) rotate(6)", leaves + coin
    )


def wow() -> str:
    """Starry-eyed and open-mouthed."""
    star = "M0-34 10-13 33-10 16 6 20 29 0 18-20 29-16 6-33-10-10-13z"
    gaze = moved("translate(83 108) rotate(-10) scale(1.2)", flat(star, "#fffbc2", 7))
    mouth = oval(128, 180, 25, 30)
    return (
        solid(oval(128, 128, 102), Paint("#ff9a5c", "#f0683c"), outline=EDGE)
        + both_sides(gaze + line("M90 51Q99 44 111 45", 7))
        + both_sides(flat(oval(70, 172, 16, 10), "#f2554a"))
        + open_mouth(mouth, oval(128, 206, 20, 16))
        + line(mouth, 8)
    )


def oops() -> str:
    """A dumpling that winces and sweats."""
    bun = (
        "M102 58C90 34 112 28 122 42C132 26 156 36 142 58C190 74 220 112 220 160"
        "C220 242 24 242 24 160C24 112 54 74 102 58z"
    )
    pleats = line("M104 66Q88 78 80 94M122 64V92M140 66Q156 78 162 94", 7, "#d2a872")
    face = (
        line("M68 120 100 138 68 154M176 120 144 138 176 154", 11)
        + flat(oval(56, 176, 16, 10) + oval(188, 176, 16, 10), BLUSH)
        + line("M88 190q8.5-16 17-3t17 0 17 0 17 3", 9)
    )
    drop = "M202 26C214 50 232 66 232 86a30 30 0 0 1-60 0C172 66 190 50 202 26z"
    return solid(bun, Paint(CREAM, "#ecd2a4"), pleats + face, EDGE) + solid(
        drop, WATER, line("M188 88q-1-10 6-19", 7, "#fff"), 8
    )


def well_played() -> str:
    """A thumb up."""
    hand = (
        "M72 126C98 112 112 84 114 44C116 20 154 22 156 56Q157 80 148 104H202"
        "C226 104 226 134 206 135C226 138 222 165 202 165C218 170 214 194 194 194"
        "C208 200 202 222 184 222H122Q98 222 72 208z"
    )
    creases = line("M206 135H166M202 165H164M194 194H162", 7)
    sleeve = flat("M58 100H90V240H58z", CREAM, 6)
    return (
        solid(hand, HAND, creases, EDGE - 1)
        + solid("M26 116H76V224H26z", BLUE, sleeve, EDGE - 1)
        + sparkle(204, 52, 28, "#ff6a4a", 6)
        + sparkle(62, 64, 20, "#ff6a4a", 6)
    )


def again() -> str:
    """Two arrows that chase each other round."""
    upper = (
        "M30 110A100 100 0 0 1 192 52L216 28 224 112 140 104 163 81A59 59 0 0 0 72 110z"
    )
    lower = "M226 146A100 100 0 0 1 64 204L40 228 32 144 116 152 93 175A59 59 0 0 0 184 146z"
    paint = Paint("#b673f5", "#8646d2")
    gleam = line("M56 84Q74 54 108 45", 7, "#ecd6ff")
    return solid(upper, paint, gleam, EDGE - 1) + solid(lower, paint, "", EDGE - 1)
