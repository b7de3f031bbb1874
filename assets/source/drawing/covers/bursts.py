"""A carp's splash and a firecracker's burst, with the bits that each throws."""

import math

from ..pen import both_sides, flat, line, moved, oval

DROP = "M0-30C8-14 18-4 18 10A18 18 0 0 1-18 10C-18-4-8-14 0-30z"


def _water(path: str, is_plain: bool, edge: float) -> str:
    fill, rim = ("#fff", "#0050e6") if is_plain else ("#bfeeff", "#1e8bf5")
    return line(path, 2 * edge, rim) + flat(path, fill)


def splash(is_plain: bool) -> str:
    crown = (
        "M72 212C66 178 50 158 26 146C8 132 26 114 44 128Q68 146 82 166"
        "C86 136 80 116 70 98C62 76 88 70 94 92Q102 118 112 138C118 114 118 92 115 70"
        "C114 46 142 46 141 70C138 92 138 114 144 138Q154 118 162 92C168 70 194 76 186 98"
        "C176 116 170 136 174 166Q188 146 212 128C230 114 248 132 230 146"
        "C206 158 190 178 184 212Q128 232 72 212z"
    )
    deep = "M88 212Q92 196 88 184Q104 194 110 170Q120 186 128 160V221Q104 220 88 212z"
    drops = "".join(
        moved(f"translate({place}) scale(.6)", _water(DROP, is_plain, 7))
        for place in ("30 84) rotate(145", "76 36) rotate(162")
    )
    return (
        _water(oval(128, 214, 108, 28), is_plain, 5)
        + flat(oval(128, 212, 80, 17), "#0050e6" if is_plain else "#1e8bf5")
        + _water(crown, is_plain, 5)
        + both_sides(drops + ("" if is_plain else flat(deep, "#6cc8fa")))
    )


def drop(is_plain: bool) -> str:
    gleam = line("M-9 6q-2 8 4 13", 5, "#fff")
    return moved("translate(128 130) scale(3.4)", _water(DROP, is_plain, 4) + gleam)


def _star(reach: float, waist: float) -> str:
    """Its points are uneven, so that it looks like a bang and not like a sun."""
    lengths = (1, 0.74, 0.94, 0.7, 1, 0.8, 0.9, 0.68, 0.98, 0.76, 0.88)
    corners = []
    for index, length in enumerate(lengths):
        for turn, radius in ((index, reach * length), (index + 0.5, waist)):
            angle = math.tau * turn / len(lengths)
            x, y = 128 + radius * math.sin(angle), 128 - radius * math.cos(angle)
            corners.append(f"{x:.1f} {y:.1f}")
    return f"M{' '.join(corners)}z"


def flash(is_plain: bool) -> str:
    if is_plain:
        return flat(_star(120, 58), "#ffd400", 8) + flat(_star(70, 36), "#fff")
    layers = (
        (126, 62, "#f0401f"),
        (108, 52, "#ff9a24"),
        (86, 42, "#ffe14d"),
        (58, 30, "#fff"),
    )
    return "".join(flat(_star(reach, waist), paint) for reach, waist, paint in layers)


def red_paper(is_plain: bool) -> str:
    scrap = "M44 70 84 62 100 32 138 48 176 28Q176 120 222 176L178 186 160 222 122 202 82 226Q40 150 44 70z"
    if is_plain:
        return line(scrap, 26, "#fff") + flat(scrap, "#e60000")
    return (
        flat(scrap, "#e8362f")
        + flat("M64 190 200 142 222 176 178 186 160 222 122 202 82 226z", "#b91f2b")
        + flat("M47 110 179 70 186 102 54 142z", "#ffc42e")
    )
