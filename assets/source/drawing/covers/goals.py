"""Lanterns and carp, on the board and set free, and the emblem of counted moves."""

from ..pen import (
    RED,
    YELLOW,
    Paint,
    both_sides,
    clipped,
    cord,
    eye,
    flat,
    haloed,
    line,
    moved,
    oval,
    solid,
    sparkle,
)

PLAIN_RED = Paint("#e60000", "#e60000")
PLAIN_YELLOW = Paint("#ffd400", "#ffd400")
FLAME = (
    '<radialGradient id="flame"><stop stop-color="#fff6b8"/>'
    '<stop offset=".35" stop-color="#ffb43a"/>'
    '<stop offset="1" stop-color="#f0401f" stop-opacity="0"/></radialGradient>'
)


def paper_lantern(is_plain: bool, is_lit: bool = False) -> str:
    """One that is lit right through is yellow, and so shows against red."""
    red, gold = (PLAIN_RED, PLAIN_YELLOW) if is_plain else (RED, YELLOW)
    light = flat(oval(128, 112, 24, 70), gold.lit)
    if not is_plain:
        light = FLAME + flat(oval(128, 112, 84, 76), "url(#flame)")
    ribs = line(oval(128, 112, 26, 72) + oval(128, 112, 62, 72), 5, "#8f1410")
    if is_lit:
        red = gold if is_plain else Paint("#ffe14d", "#ffb02e")
        light = flat(oval(128, 112, 48, 56), "#fffbe0")
        ribs = line(oval(128, 112, 42, 72), 8, "#e8502a")
    return (
        line("M110 34C108 8 148 8 146 34", 8)
        + solid(
            "M119 196H137L146 238H110z",
            red,
            line("M122 216 120 240M134 216 136 240", 3.5),
        )
        + solid("M94 170H162V198H94z", gold)
        + solid("M94 32H162V56H94z", gold)
        + solid(oval(128, 114, 92, 66), red, light + ribs, 7)
    )


def lantern(is_plain: bool) -> str:
    """The tile becomes a lantern's round window, a shape that shows without its colour."""
    red, gold = ("#d00000", PLAIN_YELLOW) if is_plain else ("#cf0a14", YELLOW)
    window = "M128 12C197 12 230 49 230 115S197 217 128 217 26 181 26 115 59 12 128 12z"
    body = "M26 0H230q26 0 26 26V230q0 26-26 26H26Q0 256 0 230V26Q0 0 26 0z"
    ribs = both_sides(line("M52 0Q8 34 2 96M2 140Q8 216 62 256", 4, "#8f0610"))
    foot = flat("M98 221H158V234H98z", gold.lit) + line(
        "M104 234v16M120 234v16M136 234v16M152 234v16", 6, gold.lit
    )
    badge = moved("translate(-13 153) scale(.42)", paper_lantern(is_plain, is_lit=True))
    return (
        f'<path d="{body}{window}" fill="{red}" fill-rule="evenodd"/>'
        + ("" if is_plain else clipped(body, ribs))
        + flat("M98 0H158V11H98z", gold.lit)
        + foot
        + badge
    )


def flying_lantern(is_plain: bool) -> str:
    drawing = moved("translate(8 8) scale(.94)", paper_lantern(is_plain))
    if is_plain:
        return haloed(drawing, "#fff")
    glow = (
        '<radialGradient id="glow"><stop offset=".5" stop-color="#ffb43a" stop-opacity=".8"/>'
        '<stop offset="1" stop-color="#ff8c24" stop-opacity="0"/></radialGradient>'
    )
    return glow + flat(oval(128, 116, 127, 115), "url(#glow)") + drawing


def fish(is_plain: bool) -> str:
    skin = Paint("#ff9500", "#ff9500") if is_plain else Paint("#ff9426", "#f2641a")
    fin = PLAIN_YELLOW if is_plain else Paint("#ffe566", "#ffb830")
    body = (
        "M228 62C216 26 150 14 108 42C58 76 50 142 84 192L108 182"
        "C108 154 130 136 166 128C204 120 230 96 228 62z"
    )
    tail = "M90 172C58 180 42 206 48 236Q84 234 104 212Q136 234 172 214C160 186 132 172 104 170z"
    scales = "".join(
        f"M{x + 4} {y - 13}q-19 6-11 20t22 2"
        for x, y in ((132, 56), (136, 86), (104, 76), (110, 106), (86, 106), (90, 136))
    )
    marks = (
        flat("M240 84C190 122 110 96 94 190L150 190z", "#fff3dc")
        + ("" if is_plain else line(scales, 5, "#fff0c0"))
        + line("M168 34C148 58 152 92 176 110", 5)
    )
    return (
        solid(tail, fin, line("M92 190 70 218M110 188 142 208", 4.5, skin.shade))
        + solid("M134 34C110 8 68 14 44 36Q54 44 50 56Q32 78 34 112L76 110z", fin)
        + solid(body, skin, marks, 7)
        + solid("M152 112C138 134 144 158 164 168C182 154 182 128 168 112z", fin, "", 5)
        + cord("M216 82Q204 90 210 104", 3, fin.lit, 3)
        + flat(oval(227, 70, 9, 12), "#ffb48a", 5)
        + flat(oval(192, 62, 17), "#fff", 4.5)
        + eye(194, 62, 9)
    )


def carp(is_plain: bool) -> str:
    """In a round pool, since everything else on a board is square."""
    pool = oval(128, 128, 122)
    water = flat(pool, "#001f99")
    if not is_plain:
        water = (
            flat(pool, "#062a85")
            + flat(oval(124, 122, 102), "#0a3fb5")
            + line("M186 176q10-12 20 0t20-6M176 202q9-10 18 0", 6, "#5cc4ff")
        )
    rim = line(pool, 9, "#fff" if is_plain else "#2fb4ff")
    return water + rim + moved("translate(14 17) scale(.87)", fish(is_plain))


def leaping_carp(is_plain: bool) -> str:
    drawing = moved("translate(-1 6) scale(.96)", fish(is_plain))
    return haloed(drawing, "#fff" if is_plain else "#c9f0ff")


def moves(is_plain: bool) -> str:
    """One match: two tiles and the line between them."""
    red, gold = (PLAIN_RED, PLAIN_YELLOW) if is_plain else (RED, YELLOW)
    face, side = ("#fff", "#777") if is_plain else ("#fdf6e2", "#2f9273")
    top = "M32 128H98q18 0 18 18v66q0 18-18 18H32q-18 0-18-18V146q0-18 18-18z"
    tile = (
        moved("translate(0 15)", flat(top, side, 8))
        + flat(top, face, 8)
        + flat("M65 148 94 179 65 210 36 179z", red.lit)
    )
    link = cord("M65 130V62H140", 22, gold.lit, 7)
    spark = sparkle(65, 62, 50, "#fff", 6)
    return link + spark + tile + moved("translate(126 -117)", tile)
