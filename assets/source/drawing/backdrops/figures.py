"""The small things that give the hills their scale, as SVG."""

from ..brush import outline


def _place(x: float, y: float, scale: float, ink: str, body: str) -> str:
    return f'<g transform="translate({x} {y}) scale({scale})" fill="{ink}">{body}</g>'


def _lamp(x: float, y: float, reach: float) -> str:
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
            f"{_lamp(0, -7, 15)}</g>"
        )
    roof = -storeys * (20 - storeys * 0.7)
    body += f'<path d="M-7 {roof}q6-4 7-26 1 22 7 26z"/>'
    return _place(x, y, scale, ink, body)


def boat(x: float, y: float, scale: float, ink: str) -> str:
    shapes = (
        '<path d="M-72-13Q-40-3 0-4T70-15Q58 3 30 4H-36Q-58 2-72-13z'
        "M-38-4Q-37-23-22-23H4Q16-22 17-4z"
        'M33-5 35-22 38-31h5l4 10-1 16zM28-30 40-39 52-30z"/>'
        f'<path d="M24-50 66 8M-56-8-62-36l-9 2v5" fill="none" stroke="{ink}"'
        ' stroke-width="1.5"/>' + _lamp(-71, -26, 38)
    )
    mirrored = f'<g transform="matrix(1 0 0 -.7 0 7)" opacity=".3">{shapes}</g>'
    return _place(x, y, scale, ink, mirrored + shapes)


def geese(x: float, y: float, ink: str) -> str:
    wings = (
        "-15,-7,.4 -7,-5,2.4 0,1,3! 6,-7,2.4 15,-11,.4",
        "-15,1,.4 -7,-3,2.4 0,1,3! 7,-4,2.4 16,-2,.4",
    )
    flock = ((0, 0), (42, 13), (76, 33), (118, 44), (36, -24), (84, -35), (160, 66))
    return "".join(
        _place(x + dx, y + dy, 1 - dx / 400, ink, f'<path d="{outline(wing, 1)}"/>')
        for (dx, dy), wing in zip(flock, wings * 4, strict=False)
    )
