"""The brush words for combos of 5, 10 and 20, each grander than the last."""

import random
from itertools import cycle

from ..figures import around, dots
from ..hanzi import write
from ..pen import Paint, flat, line, moved, oval, sparkle
from .motifs import cloud, roughened, starburst


def _word(
    character: str, side: float, ink: tuple[str, str], rims: dict[str, float]
) -> str:
    """Shaded from top to bottom, inside rims of the given colours and widths."""
    box = (128 - side / 2, 126 - side / 2, side, side)
    shape = write(character, "inherit", box, 1.42)
    layers = "".join(
        f'<g fill="{colour}" stroke="{colour}" stroke-width="{width}">{shape}</g>'
        for colour, width in rims.items()
    )
    return moved(
        "rotate(-5 128 128)",
        '<linearGradient id="ink" gradientUnits="userSpaceOnUse" x2="0" y1="10" y2="95">'
        f'<stop stop-color="{ink[0]}"/><stop offset="1" stop-color="{ink[1]}"/>'
        f'</linearGradient>{layers}<g fill="url(#ink)">{shape}</g>',
    )


def _radial(name: str, *stops: tuple[float, str]) -> str:
    colours = "".join(f'<stop offset="{at}" stop-color="{it}"/>' for at, it in stops)
    return (
        f'<radialGradient id="{name}" gradientUnits="userSpaceOnUse" cx="128" cy="128"'
        f' r="126">{colours}</radialGradient>'
    )


def _good() -> str:
    """On one round sweep of a wet brush, which flings a few drops."""
    chance = random.Random(8)
    # The hairs leave jade streaks, since black ink alone is lost on a dark board.
    hairs = "".join(
        moved(
            f"rotate({chance.uniform(120, 190)} 128 128)",
            f'<g stroke-dasharray="{radius * chance.uniform(3.2, 5.4)} 999">'
            + line(oval(128, 128, radius), chance.uniform(2, 5), colour)
            + "</g>",
        )
        for radius, colour in zip(
            range(78, 101, 2), cycle(("#17705a", "#1f8a6c", "#3cb489"))
        )
    )
    drops = (
        dots(6, (216, 58))
        + dots(3.5, (230, 80), (222, 38), (36, 196))
        + dots(2, (238, 56), (46, 214))
    )
    ink = flat(oval(128, 128, 90), "#0a2a26") + hairs + flat(drops, "#2fa07c")
    return roughened(ink, 3, 0.045, 9) + _word(
        "好", 130, ("#d2ffe8", "#4fdca4"), {"#0a2a26": 5}
    )


def _wonderful() -> str:
    return (
        _radial("rays", (0.3, "#fffbe0"), (0.62, "#ffd75e"), (1, "#e8961e"))
        + moved(
            "rotate(15 128 128)", flat(starburst(128, 128, (110, 66), 12), "#c47c18")
        )
        + flat(starburst(128, 128, (123, 74), 12), "url(#rays)")
        + _word("妙", 152, ("#ee4524", "#bd1a14"), {"#fffbe8": 6})
        + sparkle(214, 42, 17, "#fff6d0")
        + sparkle(38, 208, 12, "#fff6d0")
    )


def _sublime() -> str:
    gilt = Paint("#fff6dc", "#e8a93a")
    flame = "M112 36C106 20 124 18 128 2 144 16 148 24 144 36z"
    return (
        _radial("sun", (0, "#f0502a"), (0.5, "#d02a1a"), (0.8, "#9c1414"))
        + _radial("fire", (0.72, "#e8362f"), (1, "#ff9a2e"))
        + flat(starburst(128, 128, (100, 92, 127, 92), 16), "#ffd75e")
        + around(128, 128, (22.5 * n for n in range(16)), flat(flame, "url(#fire)"))
        + flat(oval(128, 128, 99), "url(#sun)")
        + f'<g opacity=".22">{flat(starburst(128, 128, (98, 30), 16), "#ffb02e")}</g>'
        + line(oval(128, 128, 99), 5, "#ffd75e")
        + cloud(50, 218, 0.56, gilt)
        + cloud(206, 224, 0.54, gilt, -1)
        + cloud(214, 42, 0.4, gilt, -1)
        + _word("绝", 164, ("#fffbd8", "#ffc02e"), {"#5c0a0c": 7})
        + sparkle(36, 42, 25, "#fffbe8")
        + sparkle(236, 150, 15, "#fffbe8")
    )


def drawings() -> list[str]:
    return [_good(), _wonderful(), _sublime()]
