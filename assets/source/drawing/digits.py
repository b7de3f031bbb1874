"""The Digits tile set: kind i shows the number i on a badge."""

import math

from .palette import INK
from .raster import KINDS, SYMBOL, document, render, save_sheet

# Centre lines for a round pen, 56 wide and 100 tall. The 6 has a curled neck and the 9
# a straight tail, so that neither is the other upside down.
NUMERALS = (
    "M28 0C6 0 0 24 0 50S6 100 28 100 56 76 56 50 50 0 28 0z",
    "M0 19 25 0V100",
    "M2 19C8-6 54-7 54 27 54 52 18 72 2 100H56",
    "M4 12C16-6 52-4 52 23 52 39 38 47 23 47 42 47 56 56 56 73 56 104 14 107 1 86",
    "M28 0-2 72H60M45 42V100",
    "M51 0H10L5 45C26 32 56 40 56 68 56 104 14 107 1 87",
    "M49 5C18-10 0 18 0 60 0 88 12 100 29 100S56 88 56 70 44 41 30 41 2 50 1 68",
    "M0 0H56Q30 44 20 100",
    "M28 46C-4 42-4 0 28 0S60 42 28 46C-10 50-10 100 28 100S66 50 28 46z",
    "M56 29A28 29 0 0 0 0 29 28 29 0 0 0 54 40M56 29Q56 52 23 100",
)
WIDTHS = (56, 28, 56, 56, 58, 56, 56, 56, 56, 56)
PEN = 23
WHITE = "#fffaf0"

# A badge's fill and its numeral. Light and dark alternate, to differ without hue too.
# Eleven colours against seven shapes: no two of 36 kinds share both.
COLOURS = (
    ("#1d4796", WHITE),
    ("#f2c23e", INK),
    ("#cf3a20", WHITE),
    ("#9bd6ee", INK),
    ("#11714d", WHITE),
    ("#f7b1b8", INK),
    ("#62308a", WHITE),
    ("#f5923a", INK),
    ("#222e3a", WHITE),
    ("#b9d970", INK),
    ("#8f1f45", WHITE),
)


def _corners(count: int, radius: float, turn: float) -> list[str]:
    angles = (math.tau * (i + turn) / count for i in range(count))
    return [f"{radius * math.sin(a):.1f} {-radius * math.cos(a):.1f}" for a in angles]


def _scalloped(count: int, radius: float, lobe: float) -> str:
    first, *others = _corners(count, radius, 0.5)
    return f"M{first}" + "".join(f"A{lobe} {lobe} 0 0 1 {p}" for p in [*others, first])


def _sunburst() -> str:
    points = zip(_corners(12, 115, 0), _corners(12, 99, 0.5), strict=True)
    return "M" + " ".join(f"{tip} {notch}" for tip, notch in points)


BADGES = (
    "M0-110A110 110 0 0 0 0 110 110 110 0 0 0 0-110",
    "M-86-102H86q16 0 16 16V86q0 16-16 16H-86q-16 0-16-16V-86q0-16 16-16",
    _scalloped(8, 99, 46),
    "M0-112 104-62V62L0 112-104 62V-62",
    _sunburst(),
    "M-103-94Q-50-88 0-110 50-88 103-94V10Q103 84 0 112-103 84-103 10",
    "M0-112 102-60V104H-102V-60",
)


def _number(number: int) -> str:
    digits = [int(digit) for digit in str(number)]
    paths, x = "", 0
    for digit in digits:
        paths += f'<path transform="translate({x})" d="{NUMERALS[digit]}"/>'
        x += WIDTHS[digit] + PEN + 9
    width = x - PEN - 9
    scale = "1.25" if len(digits) == 1 else f"{min(1, 152 / (width + PEN))} 1"
    return (
        f'<g transform="scale({scale}) translate({-width / 2} -51)" fill="none"'
        f' stroke-width="{PEN}" stroke-linecap="round">{paths}</g>'
    )


def _symbol(number: int) -> str:
    fill, numeral = COLOURS[number % len(COLOURS)]
    badge = BADGES[number % len(BADGES)] + "z"
    return document(
        f'<clipPath id="badge"><path d="{badge}"/></clipPath>'
        '<g transform="translate(128 128)" stroke-linejoin="round">'
        f'<path d="{badge}" fill="{fill}"/><g clip-path="url(#badge)" fill="none">'
        f'<path d="{badge}" transform="translate(2 6)" stroke="#fff"'
        ' stroke-width="10" opacity=".3"/>'
        f'<path d="{badge}" transform="translate(-2 -7)" stroke="{INK}"'
        ' stroke-width="12" opacity=".16"/></g>'
        f'<path d="{badge}" fill="none" stroke="{INK}" stroke-width="7"/>'
        f'<g stroke="{numeral}">{_number(number)}</g></g>'
    )


def build() -> None:
    save_sheet([render(_symbol(number), SYMBOL) for number in range(KINDS)], "digits")
