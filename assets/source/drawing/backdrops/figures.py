"""The small things that give the hills their scale, as SVG."""

from itertools import pairwise

from numpy.random import Generator

from ..brush import outline


def place(x: float, y: float, scale: float, ink: str, body: str) -> str:
    return f'<g transform="translate({x} {y}) scale({scale})" fill="{ink}">{body}</g>'


def lamp(x: float, y: float, reach: float) -> str:
    return (
        '<radialGradient id="lamp"><stop stop-color="#f0a040" stop-opacity=".5"/>'
        '<stop offset=".35" stop-color="#e07a2a" stop-opacity=".16"/>'
        '<stop offset="1" stop-color="#e07a2a" stop-opacity="0"/></radialGradient>'
        f'<circle cx="{x}" cy="{y}" r="{reach}" fill="url(#lamp)"/>'
        f'<rect x="{x - 2}" y="{y - 3}" width="4" height="6" rx="2" fill="#e2a049"/>'
    )


def pagoda(x: float, y: float, scale: float, ink: str, storeys: int = 5) -> str:
    body = '<path d="M-24 18-18-2H18L24 18z"/>'
    for storey in range(storeys):
        body += (
            f'<g transform="translate(0 {-storey * (20 - storey * 0.7)})'
            f' scale({1 - storey * 0.09})"><path d="M-13 0v-13Q-26-12-31-21'
            '-18-16-8-26H8Q18-16 31-21 26-12 13-13V0z"/>'
            f"{lamp(0, -7, 15)}</g>"
        )
    roof = -storeys * (20 - storeys * 0.7)
    body += f'<path d="M-7 {roof}q6-4 7-26 1 22 7 26z"/>'
    return place(x, y, scale, ink, body)


def boat(x: float, y: float, scale: float, ink: str) -> str:
    shapes = (
        '<path d="M-72-13Q-40-3 0-4T70-15Q58 3 30 4H-36Q-58 2-72-13z'
        "M-38-4Q-37-23-22-23H4Q16-22 17-4z"
        'M33-5 35-22 38-31h5l4 10-1 16zM28-30 40-39 52-30z"/>'
        f'<path d="M24-50 66 8M-56-8-62-36l-9 2v5" fill="none" stroke="{ink}"'
        ' stroke-width="1.5"/>' + lamp(-71, -26, 38)
    )
    mirrored = f'<g transform="matrix(1 0 0 -.7 0 7)" opacity=".3">{shapes}</g>'
    return place(x, y, scale, ink, mirrored + shapes)


def geese(x: float, y: float, ink: str) -> str:
    wings = (
        "-15,-7,.4 -7,-5,2.4 0,1,3! 6,-7,2.4 15,-11,.4",
        "-15,1,.4 -7,-3,2.4 0,1,3! 7,-4,2.4 16,-2,.4",
    )
    flock = ((0, 0), (42, 13), (76, 33), (118, 44), (36, -24), (84, -35), (160, 66))
    return "".join(
        place(x + dx, y + dy, 1 - dx / 400, ink, f'<path d="{outline(wing, 1)}"/>')
        for (dx, dy), wing in zip(flock, wings * 4, strict=False)
    )


def _sail(x: float, height: float, ink: str, cloth: str) -> str:
    """A lugsail on a mast at x, whose battens fan out towards the stern."""
    battens = [
        ((-17 - 2 * step, -12 - 10.5 * step), (aft, -11 - 12.5 * step - 0.7 * step**2))
        for step, aft in enumerate((42, 47, 49, 47, 41, 31, 15))
    ]
    panels = "".join(
        f'<path d="M{ax} {ay}Q10 {(ay + by) / 2 + 2} {bx} {by}Q{(bx + cx) / 2 - 4} {(by + cy) / 2 + 1}'
        f' {cx} {cy}Q10 {(cy + dy) / 2 + 2} {dx} {dy}z"/>'
        for ((ax, ay), (bx, by)), ((dx, dy), (cx, cy)) in pairwise(battens)
    )
    sheets = "".join(f"M{bx} {by}L58 2" for _, (bx, by) in battens[:4])
    return (
        f'<g transform="translate({x} -18) scale({height / 120})" stroke="{ink}">'
        '<linearGradient id="cloth" x2="0" y2="1"><stop stop-opacity="0"/><stop offset="1" stop-opacity=".3"/></linearGradient>'
        f'<g fill="{cloth}" stroke-width="1">{panels}</g><g fill="url(#cloth)" stroke="none">{panels}</g>'
        f'<path d="{sheets}M0-112-50 0" fill="none" stroke-width=".3"/><path d="M0 8V-124" stroke-width="1.7"/>'
        f'<path d="M0-124q8-3 13 0t12 0q-6 5-13 3t-12 2z" fill="{cloth}" stroke="none"/></g>'
    )


def junk(x: float, y: float, scale: float, ink: str, cloth: str) -> str:
    hull = (
        '<path d="M-128-36Q-84-18-10-19H50V-30H70V-39L128-48Q122-12 96 4H-84Q-112-8-128-36z'
        "M76-38V-52H68Q82-55 86-62H110Q114-56 128-55L118-52V-42z"
        'M-62-18V-32h17v14zM-43-18V-29h14v11zM-126.6-34V-42h1.2v8z"/>'
        f'<path d="M-116-25Q-70-9 0-11T121-32M-102-11Q0 4 112-15" fill="none" stroke="{cloth}" stroke-opacity=".45"/>'
    )
    sails = (
        _sail(-82, 125, ink, cloth)
        + _sail(88, 112, ink, cloth)
        + _sail(-8, 200, ink, cloth)
    )
    shapes = sails + hull + lamp(96, -48, 30) + lamp(-126, -42, 26)
    mirrored = f'<g transform="matrix(1 0 0 -.4 0 5)" opacity=".22">{shapes}</g>'
    return place(x, y, scale, ink, mirrored + shapes)


def angler(x: float, y: float, scale: float, ink: str) -> str:
    """In a straw cape, at a hole in the ice."""
    shapes = (
        '<path d="M-20 1Q-21-22-4-28L-2-35H8V-28Q9-21 17-19L16-15 8-16 18-12 20-2 25 1z'
        'M-15-36Q-2-39 6-46 10-37 22-32 2-31-15-36zM-42 1-44-13h15L-31 1z"/>'
        f'<path d="M12-14Q44-48 82-46" fill="none" stroke="{ink}" stroke-width="1.6"/>'
        f'<path d="M82-46V3M-58 0V-14" stroke="{ink}" stroke-width=".7"/>'
        + lamp(-58, -12, 46)
    )
    mirrored = f'<g transform="matrix(1 0 0 -.8 0 2)" opacity=".25">{shapes}</g>'
    return place(
        x, y, scale, ink, f'{mirrored}{shapes}<ellipse cx="82" cy="4" rx="19" ry="4"/>'
    )


def red_lantern(x: float, y: float, scale: float, ink: str) -> str:
    """Hangs from the top of the picture."""
    return place(
        x, y, scale, ink,
        '<radialGradient id="halo"><stop stop-color="#e0602a" stop-opacity=".36"/><stop offset=".45" stop-color="#c8402a" stop-opacity=".1"/>'
        '<stop offset="1" stop-color="#c8402a" stop-opacity="0"/></radialGradient>'
        '<radialGradient id="silk" cy=".58"><stop stop-color="#e29a48"/><stop offset=".5" stop-color="#bd4a24"/>'
        '<stop offset="1" stop-color="#7a1c16"/></radialGradient>'
        f'<circle r="120" fill="url(#halo)"/><path d="M-1 48V{-y / scale}h2V48z"/>'
        '<ellipse rx="36" ry="29" fill="url(#silk)"/><g fill="none" stroke="#5e130f" stroke-opacity=".55">'
        '<ellipse rx="27" ry="29"/><ellipse rx="16" ry="29"/><ellipse rx="5" ry="29"/></g>'
        '<path d="M-14-33h28v8h-28zM-13 25h26v7h-26z"/><path d="M-3 44h6l4 36h-14z" fill="#7a1c16"/>',
    )  # fmt: skip


def fireflies(random: Generator, x: float, y: float, spread: float, count: int) -> str:
    """A swarm, of which a few are near and out of focus."""
    body = (
        '<radialGradient id="firefly"><stop stop-color="#e4f08a"/><stop offset=".1" stop-color="#d2e670" stop-opacity=".9"/>'
        '<stop offset=".22" stop-color="#a5cf4e" stop-opacity=".3"/><stop offset=".55" stop-color="#7fb548" stop-opacity=".07"/>'
        '<stop offset="1" stop-color="#7fb548" stop-opacity="0"/></radialGradient>'
    )
    for _ in range(count):
        near = random.uniform() ** 3
        body += (
            f'<circle cx="{random.normal(x, spread)}" cy="{random.normal(y, spread * 0.6)}"'
            f' r="{9 + 27 * near}" fill="url(#firefly)" opacity="{random.uniform(0.4, 0.95)}"/>'
        )
    return body


def specks(
    random: Generator, count: int, lowest: float, largest: float, colour: str
) -> str:
    """Stars or snowflakes, from the top of the picture down to `lowest`."""
    return "".join(
        f'<circle cx="{x}" cy="{y}" r="{r}" fill="{colour}" opacity="{opacity}"/>'
        for x, y, r, opacity in random.uniform(
            (0, 0, 0.7, 0.1), (1920, lowest, largest, 0.5), (count, 4)
        )
    )
