"""The four runs of the arcade, as small landscapes in boxes of 640 by 480."""

from ..covers import goals
from ..figures import (
    CRIMSON,
    GREY,
    JADE,
    PAPER,
    PINE,
    PINK,
    SAND,
    SKY,
    TEAL,
    body,
    box,
    dots,
)
from ..pen import (
    BROWN,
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
    sparkle,
)
from .motifs import cloud, placed, source, starburst

HILL = Paint("#9fdc9a", "#6fbf80")
PEAK = Paint("#5aa6c8", "#3a78a8")
FAR = Paint("#b4d4ea", "#8fb4d8")
STONE = Paint("#ece2cc", "#c4b494")


def _both_sides(drawing: str) -> str:
    return drawing + moved("matrix(-1 0 0 1 640 0)", drawing)


def _peak(x: float, foot: float, width: float, height: float, paint: Paint) -> str:
    def at(*points: tuple[float, float]) -> str:
        return " ".join(
            f"{x + a * width:.0f} {foot - b * height:.0f}" for a, b in points
        )

    outline = (
        f"M{at((-0.5, 0))}C{at((-0.4, 0.2), (-0.42, 0.6), (-0.24, 0.62))}"
        f"C{at((-0.2, 1.1), (0.16, 1.14), (0.22, 0.5))}C{at((0.4, 0.5), (0.4, 0.2), (0.5, 0))}z"
    )
    folds = (
        f"M{at((-0.24, 0.62))}Q{at((-0.14, 0.5), (-0.16, 0.3))}"
        f"M{at((0.22, 0.5))}Q{at((0.12, 0.4), (0.12, 0.2))}M{at((0, 0.84))}Q{at((0.06, 0.7), (0.02, 0.56))}"
    )
    return solid(outline, paint, line(folds, 7, paint.shade), 5)


def _roof(y: float, half: float, paint: Paint, x: float = 320) -> str:
    """With upturned eaves at the height `y`."""
    ridge = half * 0.58
    shape = (
        f"M{-half} -22Q{-ridge - 8} -12 {-ridge} -50H{ridge}Q{ridge + 8} -12 {half} -22"
        f"Q{half - 10} 6 {half - 40} 6H{40 - half}Q{10 - half} 6 {-half} -22z"
    )
    ribs = "".join(f"M{n * 16} -50L{n * 20} 8" for n in range(-9, 10))
    crest = cord(
        f"M{-ridge - 10} -62q2 11 14 11H{ridge - 4}q12 0 14-11", 7, YELLOW.lit, 4.5
    )
    return moved(
        f"translate({x} {y})",
        solid(shape, paint, line(ribs, 4, paint.shade), 5) + crest,
    )


def _pine(x: float, y: float, scale: float) -> str:
    tree = cord("M0 0C-14-30 12-50 0-90M0-40 30-54", 10, BROWN.lit) + "".join(
        body(PINE, f"M{a - 36} {b}q2-20 20-18 16-20 32 0 18-2 20 18z", edge=5)
        for a, b in ((-22, -52), (36, -50), (2, -86))
    )
    return moved(f"translate({x} {y}) scale({scale})", tree)


def _footbridge() -> str:
    posts = ((150, 326), (214, 280), (284, 258), (356, 258), (426, 280), (490, 326))
    arch = "M120 356Q320 166 520 356V376H420C400 280 240 280 220 376H120z"
    joints = line(
        "M320 262v40M268 270l14 40M372 270l-14 40M216 294l30 36M424 294l-30 36M170 326l54 30M470 326l-54 30",
        4,
        STONE.shade,
    )
    crown = dots(44, (96, 170), (150, 132), (196, 172), (140, 190))
    flowers = flat(
        dots(7, (84, 164), (140, 116), (168, 150), (202, 176), (124, 190), (120, 150)),
        "#fff",
    )
    return (
        flat(oval(320, 236, 212), "#9bdc3c33")
        + solid(oval(440, 120, 50), YELLOW, outline=5)
        + _peak(330, 340, 270, 190, HILL)
        + _peak(480, 350, 220, 160, JADE)
        + solid(
            oval(320, 390, 274, 68),
            SKY,
            line("M250 404h90M372 420h70M210 432h70M290 380h60", 7, "#e6f8ff"),
        )
        + _both_sides(solid("M28 384C30 320 130 316 190 384Q110 410 28 384z", GREEN))
        + cord("M92 352C84 290 130 260 134 200M112 274 84 226", 16, BROWN.lit)
        + body(PINK, crown, marks=flowers)
        + "".join(cord(f"M{x} {y + 8}v-56", 11, RED.lit) for x, y in posts)
        + cord("M150 292Q320 146 490 292", 11, RED.lit)
        + "".join(flat(oval(x, y - 52, 10), YELLOW.lit, 5) for x, y in posts)
        + solid(arch, STONE, joints)
        + placed(470, 412, 0.36, source("pictures/21-lotus"))
        + cloud(520, 164, 0.6)
    )


def _pass_gate() -> str:
    teeth = "".join(box(x, 240, 28, 34) for x in range(180, 440, 42))
    bricks = "".join(
        f"M150 {y}H490"
        + "".join(f"M{x + y % 20 * 3} {y}v28" for x in range(140, 490, 56))
        for y in range(290, 420, 28)
    )
    flag = line("M192 240V130", 6) + solid(
        "M190 132 126 150 190 180z", YELLOW, outline=5
    )
    return (
        flat(oval(320, 236, 212), "#6cc8fa38")
        + _peak(140, 410, 240, 350, PEAK)
        + _peak(505, 410, 230, 320, PEAK)
        + _both_sides(flag)
        + solid(
            box(246, 176, 148, 90),
            RED,
            flat(
                box(270, 204, 24, 50) + box(308, 204, 24, 50) + box(346, 204, 24, 50),
                "#ffd98a",
                4,
            ),
        )
        + solid(box(272, 104, 96, 40), RED)
        + _roof(184, 122, TEAL)
        + _roof(104, 92, TEAL)
        + body(
            STONE,
            "M164 420 180 264H460L476 420z",
            teeth,
            marks=line(bricks, 3.5, STONE.shade),
        )
        + flat("M274 420V356C274 296 366 296 366 356V420z", "#fff0b8", 9)
        + solid(
            "M50 426C90 392 200 414 320 416 440 414 550 392 590 426 540 470 100 470 50 426z",
            HILL,
        )
        + flat("M296 400H344L392 456Q320 462 248 456z", SAND.lit, 5)
        + _pine(104, 424, 1.05)
        + _pine(530, 426, 0.85)
        + cloud(520, 236, 0.62)
    )


def _dragon_gate() -> str:
    side = (
        solid(box(112, 230, 26, 170), CRIMSON)
        + solid(box(104, 212, 110, 28), TEAL)
        + _roof(208, 84, YELLOW, 150)
        + solid(
            box(196, 130, 36, 270),
            RED,
            line("M190 300l50-26M190 344l50-26M190 256l50-26", 9, YELLOW.lit),
        )
    )
    wave = "M30 420C20 350 90 316 132 346 104 350 102 384 134 388 150 344 212 340 236 372 210 372 210 404 244 404Q290 380 322 400V464C200 468 60 462 30 420z"
    foam = line(
        "M42 400C42 356 90 330 122 344M146 384C166 352 204 350 226 368M250 410Q290 390 322 408",
        11,
        "#fff",
    ) + line("M90 426q30 16 60 0t60 6 60 4", 6, "#8fd0ff")
    sea = Paint("#2f7fe8", "#1c54b8")
    return (
        flat(starburst(320, 238, (226, 188), 16), "#ff6a3a44")
        + flat(box(226, 160, 188, 260), "#bfe8ff")
        + line("M250 170V300M282 170v50M360 170v30M392 200V380M366 330v60", 9, "#fff")
        + _both_sides(side)
        + solid(box(184, 126, 272, 40), TEAL, line("M190 146H450", 5, YELLOW.lit))
        + _roof(122, 176, YELLOW)
        + solid(oval(320, 46, 22), RED, flat(oval(314, 40, 7), "#fff"), 5)
        + body(sea, wave, marks=foam)
        + moved("matrix(-1 0 0 1 640 0)", body(sea, wave, marks=foam))
        + flat(box(306, 420, 28, 38), sea.lit)
        + placed(314, 296, 0.94, goals.fish(is_plain=False), -8)
        + flat(dots(9, (66, 310), (574, 306), (386, 362), (410, 336)), SKY.lit, 4)
        + sparkle(92, 96, 24, YELLOW.lit, 4)
        + sparkle(552, 84, 18, YELLOW.lit, 4)
    )


def _endless_road() -> str:
    land = "M40 420C70 300 200 290 250 220 290 150 370 140 410 210 450 290 570 300 600 420 540 476 100 476 40 420z"
    road = (
        "M150 470C170 380 400 384 396 340 392 310 250 316 254 268 258 232 362 232 356 208"
        " 350 190 300 186 326 140H340C326 180 384 180 384 210 384 250 300 250 300 270"
        " 300 292 470 280 474 344 476 410 330 410 340 470z"
    )
    fields = flat("M0 300Q200 250 320 262T640 300V480H0z", HILL.lit, 4) + flat(
        "M0 400Q160 330 320 352T640 350V480H0z", "#5cbf62", 4
    )
    paving = line(
        "M226 440h60M280 408h56M370 382h40M410 340h36M330 306h30M268 266h18",
        6,
        SAND.shade,
    )
    lamp = line("M0 0V-92h26", 7) + placed(
        26, -62, 0.25, goals.paper_lantern(is_plain=False)
    )
    return (
        flat(oval(320, 236, 212), "#cba4f744")
        + solid(oval(330, 96, 66), Paint("#ffd75e", "#ffb02e"), outline=5)
        + _peak(160, 370, 220, 250, FAR)
        + _peak(488, 370, 210, 220, FAR)
        + solid(land, JADE, fields + flat(road, PAPER.lit, 5) + paving)
        + cloud(268, 150, 0.86, way=-1)
        + cloud(412, 146, 0.76)
        + cloud(520, 280, 0.7)
        + _pine(122, 404, 1.1)
        + moved("translate(486 424)", lamp)
        + moved("translate(214 312) scale(.66)", lamp)
        + solid("M392 446q4-26 26-22t20 22z", GREY, outline=5)
    )


def drawings() -> list[str]:
    return [_footbridge(), _pass_gate(), _dragon_gate(), _endless_road()]
