"""Parts from which the chapters put their larger buildings together."""

from ...backdrops.buildings import Materials, roof
from .ink import (
    DARK,
    GOLD,
    GREY,
    RED,
    STONE,
    WHITE,
    around,
    at,
    ball,
    both,
    box,
    group,
    haze,
    line,
    rod,
    shape,
    tint,
)


# fmt: off
def eaves(x: float, y: float, half: float, made: Materials, ridge: float = 0.6) -> str:
    """A roof whose lower edge is at y. `ridge` is the share of its width that is level."""
    return at(x, y, f'<g fill="{made.ink}">{roof(half * 2, 0, min(60, 18 + half * 0.6), max(6, half * 2 * ridge), made)}</g>', size=0.5)


def terrace(y: float, half: int, colour: str = STONE, rail: str = WHITE) -> str:
    """A platform 16 high that stands at y, with a balustrade and a flight of steps."""
    posts = group(*(f"M{x}-16v-10" for x in range(half - 2, 16, -13)))
    return at(
        0, y, box(-half, -16, half, 0, colour), both(rod(f"{posts}M18-22H{half - 2}", 1.6, rail)), shape("M-15-16H15L20 2H-20z", tint(colour, 0.4)),
        line("M-16-12h32M-17-7h34M-18-2h36", 0.6),
    )


def arch(x: float, y: float, half: float, height: float, colour: str = DARK) -> str:
    return shape(f"M{x - half} {y}v{half - height}a{half} {half} 0 0 1 {2 * half} 0V{y}z", colour)


def battlement(x: float, y: float, half: int, height: float, colour: str) -> str:
    teeth = "h7v5h5v-5" * (half // 6)
    courses = group(*(f"M{-half + n % 2 * 9} {-n * 9}h{half}m6 0h{half - 16}" for n in range(1, int(height / 9))))
    return at(x, y, shape(f"M{-half - 6} 0 {-half - 3} {-height - 5}{teeth}h6L{half + 6} 0z", colour), line(courses, 0.6, tint(colour, -0.35)))


def shelter(half: float, height: float, made: Materials, *within: str) -> str:
    """An open pavilion, large enough to show who is in it."""
    post = rod(f"M{half} 0V{-height}M{half} {20 - height}q-3-12-16-13", 4, RED)
    return group(
        box(-half - 12, 0, half + 12, 8, STONE), both(post), rod(f"M{-half} {7 - height}H{half}", 3, RED), *within,
        eaves(0, -height, half + 26, made, 0.08), ball(0, -height - 35, 4.5, GOLD),
    )


def garden_wall(x: float, y: float, half: int, made: Materials) -> str:
    window = ball(half - 26, -36, 11, made.window) + around(half - 26, -36, (0, 60, 120), line("M0-11V11", 0.9))
    return at(x, y, box(-half, -62, half, 0, tint(made.wall, -0.1)), box(-half, -9, half, 0, GREY), both(window), eaves(0, -62, half + 12, made, 0.9))


def balustrade(x: float, y: float, half: int) -> str:
    posts = group(*(rod(f"M{n} 0v-22", 3, STONE) + ball(n, -25, 3, WHITE) for n in range(-half, half + 1, 24)))
    return at(x, y, rod(f"M{-half}-15H{half}M{-half}-4H{half}", 2.6, STONE), posts)


def stone_lantern(x: float, y: float, size: float = 1) -> str:
    return at(
        x, y, haze(0, -38, 24, 22, GOLD), shape("M-11 0-4-7V-24L-12-30H12L4-24V-7L11 0z", GREY), box(-8, -44, 8, -30, GREY),
        arch(0, -32, 4, 10, GOLD), shape("M-18-46Q-6-47 0-57 6-47 18-46 0-39-18-46z", GREY), ball(0, -58, 2.6, GREY), size=size,
    )
