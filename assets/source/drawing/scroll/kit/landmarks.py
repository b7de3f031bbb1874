"""What people have built along the way, and what is in the air, as SVG."""

from numpy.random import Generator

from ...backdrops.buildings import Materials, hall, roof
from ...backdrops.figures import place
from ..silk import Point
from .ink import INK, RED

TOWN = Materials(INK, "#f8f0dc", "#56657c", "#f5b03e")
TEMPLE = Materials("#3a2420", RED, "#3f8474", "#f7d078")
PALACE = Materials("#4a1f18", "#cc4229", "#e9b23c", "#f9dc8c")
THATCH = Materials("#463626", "#f3e6c4", "#c9a358", "#7a5a36")
SNOWED = Materials("#39414f", "#b9573a", "#ffffff", "#f9c458")
TIMBER = Materials("#3c2c20", "#c4935a", "#66727a", "#f5c468")


def lantern(x: float, y: float, scale: float, colour: str = "#dc4226") -> str:
    return place(
        x, y, scale, colour,
        '<radialGradient id="glow"><stop stop-color="#ffc452" stop-opacity=".8"/><stop offset="1" stop-color="#ffc452" stop-opacity="0"/></radialGradient>'
        '<circle cy="9" r="21" fill="url(#glow)"/><ellipse cy="9" rx="8" ry="7" stroke="#7a1c16" stroke-width=".8"/>'
        '<ellipse cy="9" rx="3.4" ry="6.4" fill="#fbab48"/><path d="M-3.5 2h7M-3.5 16h7M0 16v7" stroke="#7a3a16" stroke-width="1.7"/>',
    )  # fmt: skip


def lantern_string(start: Point, end: Point, ground: float) -> str:
    """Sags between two poles."""
    (left, top), across, down = start, end[0] - start[0], end[1] - start[1]
    count = int(across / 23)
    lanterns = "".join(
        lantern(left + across * t, top + down * t + 72 * t * (1 - t), 0.95)
        for t in ((step + 0.5) / count for step in range(count))
    )
    return (
        f'<g fill="none" stroke="{INK}"><path d="M{left} {top}q{across / 2} {down / 2 + 36} {across} {down}"/>'
        f'<path d="M{left} {top - 4}V{ground}M{end[0]} {end[1] - 4}V{ground}" stroke-width="2.2"/></g>{lanterns}'
    )


def house(x: float, y: float, scale: float, made: Materials) -> str:
    """Seen from a corner, so that its gable shows."""
    gutters = "".join(f"M{-38 + step * 7} -64q-3 18-13 30" for step in range(11))
    return place(
        x, y, scale, made.wall,
        f'<g stroke="{made.ink}" stroke-width="1.6" stroke-linejoin="round"><path d="M-46 0V-38H26V0z"/>'
        '<path d="M26 0V-38L38-62 54-44V-9z"/><path d="M26 0V-38L38-62 54-44V-9z" fill="#39414f" opacity=".18"/>'
        f'<path d="M-18 0V-25H-3V0zM-39-14V-27h13v13zM6-14V-27h13v13z" fill="{made.window}"/>'
        '<path d="M-32.5-14V-27M12.5-14V-27M-39-20h13M6-20h13" stroke-width=".8"/>'
        f'<path d="M-58-34Q-46-46-43-65H38Q48-48 61-44l-2 4Q46-44 38-56 34-42 25-32z" fill="{made.tiles}"/>'
        f'<path d="{gutters}" fill="none" stroke-width=".8" opacity=".45"/>'
        '<path d="M-48-70q2 5 8 5H35q6 0 8-5" fill="none" stroke-width="3" stroke-linecap="round"/></g>',
    )  # fmt: skip


def _plinth(half: float) -> str:
    return f'<path d="M{-half} 0H{half}l6 13H{-half - 6}z" fill="#e4dac2" stroke="{INK}" stroke-width="2"/>'


def _finial(y: float) -> str:
    return f'<path d="M0 {y - 26}l3 12a6 6 0 0 1 1 10l5 7H-9l5-7a6 6 0 0 1 1-10z" fill="#e8b84a" stroke="{INK}" stroke-width="1.5"/>'


def pagoda(x: float, y: float, scale: float, storeys: int, made: Materials) -> str:
    floors = "".join(
        hall(0, -64 * storey, 1, 32 + 5 * (storeys - 1 - storey), 1, made)
        for storey in range(storeys)
    )
    base = _plinth(42 + 5 * storeys)
    return place(x, y, scale, INK, base + floors + _finial(-64 * storeys - 26))


def pavilion(x: float, y: float, scale: float, made: Materials) -> str:
    """Open on all sides, under two roofs."""
    pillars = "M-44 0V-62M-17 0V-62M17 0V-62M44 0V-62M-44-15H-17M17-15H44M-44-50H44"
    return place(
        x, y, scale, made.ink,
        f'{_plinth(58)}<path d="{pillars}" stroke="{made.ink}" stroke-width="7.5"/><path d="{pillars}" stroke="{RED}" stroke-width="4.5"/>'
        f'<path d="M-28-80v-26h56v26z" fill="{RED}"/>'
        + roof(84, -62, 26, 30, made) + roof(62, -104, 42, 6, made) + _finial(-148),
    )  # fmt: skip


def arched_bridge(x: float, y: float, scale: float) -> str:
    """Of white stone. The path crosses it at the height of y."""
    deck = "M-84 0C-50-4-40-26 0-26S50-4 84 0"
    return place(
        x, y, scale, "#e9e0cb",
        f'<g stroke="{INK}" stroke-width="1.5" stroke-linejoin="round"><path d="{deck}" fill="none" stroke="#f9ecc8" stroke-width="24"/>'
        '<path d="M-84 12C-50 8-40-14 0-14S50 8 84 12L70 34H32a32 34 0 0 0-64 0H-70z"/>'
        '<path d="M-39 34a39 41 0 0 1 78 0" fill="none" stroke-width="12" stroke-dasharray="1 9" opacity=".6"/>'
        + "".join(
            f'<g transform="translate(0 {shift})" fill="none"><path d="{deck}" stroke-width="12" stroke-dasharray="4 12"/>'
            f'<path d="{deck}" transform="translate(0 -3)" stroke-width="5"/><path d="{deck}" transform="translate(0 -3)" stroke="#fbf5e4" stroke-width="2.6"/></g>'
            for shift in (-16, 6)
        )
        + "</g>",
    )  # fmt: skip


def banner(x: float, y: float, height: float, colour: str) -> str:
    return (
        f'<g transform="translate({x} {y - height})" stroke="{INK}"><path d="M0-4V{height}" stroke-width="2"/>'
        f'<path d="M1 0q12-3 20 3t18 3q-8 10-19 10T1 24z" fill="{colour}"/></g>'
    )


def flying_crane(x: float, y: float, scale: float) -> str:
    return place(
        x, y, scale, "#fffdf6",
        f'<g stroke="{INK}" stroke-width=".9" stroke-linejoin="round"><path d="M-12 3-40 11M-12 4-38 15"/>'
        '<path d="M6-2Q14-18 4-33L-6-14z"/><path d="M-18 3Q-2-8 13-2 2 10-18 3z"/>'
        f'<path d="M7-1Q2-20-26-29L-21-23-25-21-18-16-21-13-13-8-8 2z"/><path d="M-21-13-13-8-8 2-14 0-22 4-19-4z" fill="{INK}"/>'
        f'<path d="M12-2Q22-2 30-8" fill="none" stroke-width="2.6"/><path d="M30-8l10-2"/></g><circle cx="30" cy="-9" r="2" fill="{RED}"/>',
    )  # fmt: skip


def orb(x: float, y: float, radius: float, colour: str) -> str:
    """The sun or the moon."""
    return (
        f'<radialGradient id="orb"><stop offset=".35" stop-color="{colour}" stop-opacity=".5"/><stop offset="1" stop-color="{colour}" stop-opacity="0"/></radialGradient>'
        f'<circle cx="{x}" cy="{y}" r="{radius * 2.2}" fill="url(#orb)"/><circle cx="{x}" cy="{y}" r="{radius}" fill="{colour}"/>'
    )


def cloud(random: Generator, x: float, y: float, scale: float) -> str:
    """Curled billows with a trailing ribbon, as on old silk."""
    way = random.choice((-1, 1))
    body = '<path d="M-118 12Q-80 12-60 0H60Q84 12 150 6 110 20 70 17 40 27 0 21T-60 19Q-90 20-118 12z"/>'
    for left, top, size in ((-8, -16, 22), (26, -9, 18), (-40, -4, 18), (54, 3, 13), (-66, 7, 10), (-12, 6, 15), (22, 10, 13)):  # fmt: skip
        r = size * random.uniform(0.9, 1.15)
        body += (
            f'<g transform="translate({left + random.normal(0, 2)} {top})"><ellipse rx="{r * 1.3}" ry="{r}" stroke="none"/>'
            f'<path fill="none" d="M{-r * 1.3} {r * 0.1}a{r * 1.3} {r} 0 0 1 {r * 2.6} {-r * 0.1}a{r * 0.85} {r * 0.62} 0 0 1 {-r * 1.7} 0'
            f'a{r * 0.45} {r * 0.36} 0 0 1 {r * 0.9} 0"/></g>'
        )
    return (
        f'<g transform="translate({x} {y}) scale({way * scale} {scale * 0.85})" fill="#fdf8ea" stroke="#a08f74"'
        f' stroke-width="{1.2 / scale}" stroke-linecap="round">{body}</g>'
    )


def flakes(random: Generator, count: int, colour: str, top: float) -> str:
    """Snow, petals or leaves on the wind."""
    return "".join(
        f'<ellipse rx="{size * 1.3}" ry="{size}" transform="translate({x} {y}) rotate({turn})" fill="{colour}" opacity=".85"/>'
        for x, y, size, turn in random.uniform(
            (40, top, 1, 0), (2360, 720, 2.6, 180), (count, 4)
        )
    )
