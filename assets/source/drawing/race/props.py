"""What a combo earns in a race. Each has a silhouette and a main colour of its own."""

from ..pen import (
    BLUE,
    CREAM,
    GREEN,
    RED,
    YELLOW,
    Paint,
    cord,
    flat,
    line,
    moved,
    oval,
    solid,
)

# Props are shown small, so their outline is heavier than a portrait's.
EDGE = 10


def compass() -> str:
    ticks = line("M128 70v12M128 198v12M58 140h12M186 140h12", 7)
    needle = flat("M128 72 151 140H105z", RED.lit, 6) + flat(
        "M128 208 151 140H105z", BLUE.lit, 6
    )
    return (
        cord(oval(128, 32, 15), 8, YELLOW.lit, 8)
        + solid(oval(128, 142, 98), YELLOW, outline=EDGE)
        + moved(
            "translate(0 2)",
            flat(oval(128, 140, 76), CREAM, 7)
            + ticks
            + moved("rotate(42 128 140)", needle)
            + flat(oval(128, 140, 10), YELLOW.lit, 5),
        )
    )


def firecracker() -> str:
    tube = "M88 84Q128 72 168 84V238Q128 254 88 238z"
    bands = "M80 98Q128 114 176 98v20Q128 134 80 118zM80 204Q128 220 176 204v20Q128 240 80 224z"
    marks = flat(bands, YELLOW.lit) + flat(
        "M128 142 148 169 128 196 108 169z", "#ffe14d"
    )
    burst = (
        "M0-42 9-21 30-30 21-9 42 0 21 9 30 30 9 21 0 42-9 21-30 30-21 9-42 0"
        "L-21-9-30-30-9-21z"
    )
    body = (
        solid(tube, RED, marks, EDGE)
        + flat(oval(128, 84, 42, 13), "#ff9a7a", 6)
        + cord("M128 82C124 56 132 40 150 32", 7, CREAM, 7)
    )
    spark = solid(burst, Paint("#ffe14d", "#ffb02e"), flat(oval(0, 0, 11), "#fff"), 7)
    return moved("translate(-14 -6) rotate(34 128 150)", body) + moved(
        "translate(197 58)", spark
    )


def mist() -> str:
    vapour = Paint("#e9ecfa", "#aab2dc")
    cloud = (
        "M60 152C10 152 8 88 56 84C56 32 124 16 150 60C184 42 214 68 206 94"
        "C250 96 250 152 200 152z"
    )
    curls = line(
        "M56 84C84 82 92 116 68 118M150 60C164 90 138 108 122 92", 7, "#7880bc"
    )
    return solid(cloud, vapour, curls, EDGE) + cord(
        "M30 188H150M194 188H226M62 226H76M120 226H198", 14, "#c3c9ec", 9
    )


def mirror() -> str:
    """On a stand, since one with a handle is taken for a magnifying glass."""
    frame = Paint("#a45ce6", "#7436b8")
    gleam = line("M90 116 150 48", 22, "#fff") + line("M108 140 170 70", 9, "#fff")
    return (
        solid("M72 238Q76 216 114 212V190H142V212Q180 216 184 238z", YELLOW, "", EDGE)
        + cord("M38 104C38 226 218 226 218 104", 12, YELLOW.lit, 9)
        + solid(oval(128, 98, 68, 82), frame, outline=EDGE)
        + solid(oval(128, 98, 49, 63), Paint("#a8e6ff", "#6cc4f2"), gleam, 5)
        + flat(oval(41, 102, 17) + oval(215, 102, 17), YELLOW.lit, 8)
    )


def shield() -> str:
    plate = (
        "M128 18Q170 46 222 44C228 140 202 204 128 240C54 204 28 140 34 44"
        "Q86 46 128 18z"
    )
    half = flat("M128 0H256V256H128z", GREEN.shade)
    field = solid(plate, GREEN._replace(shade=GREEN.lit), half, 7)
    return (
        solid(plate, Paint("#eef1f7", "#aab4cc"), outline=EDGE)
        + moved("translate(128 126) scale(.76) translate(-128 -126)", field)
        + solid(oval(128, 120, 28), YELLOW, outline=6)
        + line("M114 118q1-11 12-13", 6, CREAM)
    )
