"""Button icons: path data in a box of 96, all drawn with the same round pen."""

import math

from .raster import ASSETS, document, render, save_white


def _circle(x: float, y: float, r: float) -> str:
    return f"M{x - r} {y}a{r} {r} 0 1 0 {2 * r} 0a{r} {r} 0 1 0 {-2 * r} 0z"


def _dot(x: float, y: float) -> str:
    return f"M{x} {y - 2}v4"


def _box(x: float, y: float, width: float, height: float, r: float = 8) -> str:
    across, down, arc = width - 2 * r, height - 2 * r, f"a{r} {r} 0 0 1"
    return (
        f"M{x + r} {y}h{across}{arc} {r} {r}v{down}{arc} {-r} {r}"
        f"h{-across}{arc} {-r} {-r}v{-down}{arc} {r} {-r}z"
    )


def _gear() -> str:
    tooth = ((-19, 27), (-11, 37), (11, 37), (19, 27))
    corners = (
        (math.radians(turn + offset), radius)
        for turn in range(0, 360, 60)
        for offset, radius in tooth
    )
    points = (f"{48 + r * math.sin(a)} {48 - r * math.cos(a)}" for a, r in corners)
    return "M" + " ".join(points) + "z"


TRAY = "M15 58V74q0 9 9 9H72q9 0 9-9V58"

ICONS = {
    "play": "M29 17 79 48 29 79z",
    "pause": _box(27, 19, 8, 58, 2) + _box(61, 19, 8, 58, 2),
    "hint": "M37 68C37 56 23 53 23 36a25 25 0 0 1 50 0C73 53 59 56 59 68zM40 84h16",
    "undo": "M33 17 15 35 33 53M16 35H59a22 22 0 0 1 0 44H38",
    "redo": "M63 17 81 35 63 53M80 35H37a22 22 0 0 0 0 44H58",
    "shuffle": "M11 69h7C44 69 42 27 68 27H84M11 27h7q9 0 15 7M53 62q6 7 15 7H84"
    "M73 15 85 27 73 39M73 57 85 69 73 81",
    "restart": "M17 59A33 33 0 1 0 24 27L16 36M15 15V37H37",
    "new": _box(15, 15, 66, 66, 14) + "M48 34V62M34 48H62",
    "quit": "M40 15H25q-9 0-9 9V72q0 9 9 9H40M40 48H82M66 31 83 48 66 65",
    "back": "M80 48H17M42 22 16 48 42 74",
    "next": "M36 19 65 48 36 77",
    "previous": "M60 19 31 48 60 77",
    "up": "M19 60 48 31 77 60",
    "down": "M19 36 48 65 77 36",
    "picture": _box(13, 19, 70, 58) + "M16 68 36 47 54 66 64 56 80 70" + _dot(63, 37),
    "settings": _gear() + _circle(48, 48, 10),
    "help": _circle(48, 48, 37) + "M36 38C37 24 60 24 60 38 60 46 48 45 48 54M48 68v.5",
    "map": "M12 24 36 15 60 24 84 15V72L60 81 36 72 12 81zM36 15V72M60 24V81",
    "calendar": _box(14, 20, 68, 63, 10) + "M14 41H82M32 11V26M64 11V26" + "M54 64H64",
    "arcade": "M55 10 19 55H45L41 86 77 41H51z",
    "zen": "M48 76C28 62 30 36 48 18 66 36 68 62 48 76 24 78 11 62 10 40q13 0 23 7"
    "M48 76C72 78 85 62 86 40q-13 0-23 7",
    "grid": "".join(_box(x, y, 25, 25, 5) for x in (15, 56) for y in (15, 56)),
    "edit": "M15 81 19 61 63 17q5-5 10 0l6 6q5 5 0 10L35 77zM55 26 70 41",
    "trophy": "M28 14H68V39a20 20 0 0 1-40 0zM48 60V81M31 82H65"
    "M28 23H11C11 40 17 47 29 48M68 23H85C85 40 79 47 67 48",
    "copy": _box(34, 34, 49, 49, 9) + "M19 61q-6-2-6-9V22q0-9 9-9H52q7 0 9 6",
    "paste": "M34 20H27q-8 0-8 8V77q0 8 8 8H69q8 0 8-8V28q0-8-8-8H62M36 50H60M36 66H52"
    + _box(35, 11, 26, 18, 5),
    "folder": "M12 27q0-8 8-8H37l9 11H76q8 0 8 8V70q0 8-8 8H20q-8 0-8-8z",
    "file": "M54 12H28q-8 0-8 8V76q0 8 8 8H68q8 0 8-8V34zM52 13V36H75",
    "save": "M23 15H65L81 31V73q0 8-8 8H23q-8 0-8-8V23q0-8 8-8zM31 80V54H65V80"
    "M33 16V34H55",
    "plus": "M48 19V77M19 48H77",
    "minus": "M19 48H77",
    "check": "M16 51 38 73 80 25",
    "close": "M23 23 73 73M73 23 23 73",
    "ghost": "M18 83V42a30 30 0 0 1 60 0V83L63 73 48 83 33 73z"
    + _dot(38, 44)
    + _dot(58, 44),
    "school": "M48 17 87 36 48 55 9 36zM25 45V67C36 81 60 81 71 67V45M87 36V60",
    "eraser": "M31 80 15 64q-5-5 0-10L51 18q5-5 10 0L80 37q5 5 0 10L47 80zM31 38 59 66"
    "M47 80H83",
    "keep": "M24 21q0-8 8-8H64q8 0 8 8V83L48 65 24 83z",
    "warning": "M42 17q6-9 12 0L85 71q4 10-7 10H18q-11 0-7-10zM48 37V53M48 67v.5",
    "export": TRAY + "M48 60V14M30 31 48 13 66 31",
    "import": TRAY + "M48 13V59M30 42 48 60 66 42",
    "list": "".join(f"M14 {y}h2M35 {y}H82" for y in (23, 48, 73)),
    "trash": "M14 26H82M35 25V18q0-6 6-6H55q6 0 6 6V25"
    "M22 27 26 76q1 8 9 8H61q8 0 9-8L74 27M40 43V67M56 43V67",
    "gift": _box(13, 32, 70, 18, 4) + "M20 51V77q0 7 7 7H69q7 0 7-7V51M48 32V83"
    "M48 31C42 6 22 10 27 23q4 8 21 8C54 6 74 10 69 23q-4 8-21 8",
    "medal": _circle(48, 61, 24)
    + "M34 40 19 12H38L48 32 58 12H77L62 40"
    + _dot(48, 61),
    "flame": "M46 10C50 30 76 38 76 59a28 27 0 0 1-56 0q0-12 9-21 2 8 8 10C34 34 36 20 46 10z"
    "M48 84C36 78 41 68 49 62 56 69 60 78 48 84",
    "clock": _circle(48, 48, 37) + "M48 27V49L63 58",
    "lock": _box(19, 42, 58, 42, 9) + "M31 41V29a17 17 0 0 1 34 0V41M48 58V68",
    "chart": "M14 14V74q0 8 8 8H83M30 62 45 42 59 53 80 24",
    "race": "M16 86V12M16 15H82V61H16",
    "computer": _box(19, 32, 58, 50, 12)
    + "M48 31V16M8 51V63M88 51V63M40 68H56"
    + _dot(37, 51)
    + _dot(59, 51),
    "replay": _circle(48, 48, 37) + "M40 33 64 48 40 63z",
    "challenge": "M60 72 13 25V13H25L72 60M56 78 78 56M68 68 83 83"
    "M58 26 71 13H83V25L70 38M26 58 24 60M38 70 36 72M18 56 40 78M28 68 13 83",
    "fast-forward": "M12 25 44 48 12 71zM54 25 86 48 54 71z",
    "friends": _circle(36, 31, 15)
    + "M10 81C10 53 62 53 62 81M64 17a15 15 0 0 1 0 28M72 61Q86 66 86 81",
    "link": "M42 27 51 18a19 19 0 0 1 27 27L69 54M54 69 45 78a19 19 0 0 1-27-27L27 42"
    "M36 60 60 36",
    "menu": "M16 24H80M16 48H80M16 72H80",
    "more": "".join(_circle(x, 48, 4.5) for x in (19, 48, 77)),
    "share": _circle(23, 48, 11)
    + _circle(71, 22, 11)
    + _circle(71, 74, 11)
    + "M34 42 60 28M34 54 60 68",
    "language": _circle(48, 48, 37)
    + "M12 48H84M48 11C25 30 25 66 48 85 71 66 71 30 48 11",
    "tea": "M14 43H68V52C68 82 14 82 14 52zM69 47C92 42 90 68 63 66M14 86H70"
    "M31 30C23 22 38 18 31 9M51 30C43 22 58 18 51 9",
    "road": "M9 32H14L26 16 38 32H66L74 22 82 32H87",
}

# What a pen cannot draw is filled in.
FILLS = {
    "race": "".join(
        f"M{20 + 14.5 * column} {19 + 12.67 * row}h14.5v12.67h-14.5z"
        for column in range(4)
        for row in range(column % 2, 3, 2)
    ),
    "computer": _circle(48, 14, 7),
    "replay": "M40 33 64 48 40 63z",
    "more": "".join(_circle(x, 48, 4.5) for x in (19, 48, 77)),
    "road": "M51 29H57C42 41 82 42 82 59 82 72 62 74 66 89H12C16 66 58 66 58 58 58 50 26 44 51 29z",
}


def build() -> None:
    for name, data in ICONS.items():
        path = (
            f'<path d="{data}" fill="none" stroke="#fff" stroke-width="8"'
            ' stroke-linecap="round" stroke-linejoin="round"/>'
            f'<path d="{FILLS.get(name, "")}" fill="#fff"/>'
        )
        icon = render(document(path, 96, 96))
        save_white(icon.getchannel("A"), ASSETS / "icons" / f"{name}.png")
