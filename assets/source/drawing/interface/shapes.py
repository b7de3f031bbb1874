"""Outlines and paints that the materials share."""

from dataclasses import dataclass

GILDING = ("#fff1b8", "#edc257", "#d9a23a", "#b57a22")


@dataclass(frozen=True)
class Box:
    left: float
    top: float
    right: float
    bottom: float

    def inset(self, by: float) -> "Box":
        return Box(self.left + by, self.top + by, self.right - by, self.bottom - by)

    def lowered(self, by: float) -> "Box":
        return Box(self.left, self.top + by, self.right, self.bottom + by)

    def _outline(self, reach: float, arcs: int, sweep: int) -> str:
        r = reach / arcs
        turns = [
            f"a{r} {r} 0 0 {sweep} {r * x} {r * y}" * arcs
            for x, y in ((1, 1), (-1, 1), (-1, -1), (1, -1))
        ]
        return (
            f"M{self.right - reach} {self.top}{turns[0]}"
            f"V{self.bottom - reach}{turns[1]}H{self.left + reach}{turns[2]}"
            f"V{self.top + reach}{turns[3]}z"
        )

    def rounded(self, reach: float) -> str:
        return self._outline(reach, 1, 1)

    def notched(self, reach: float) -> str:
        """With a quarter circle cut from each corner."""
        return self._outline(reach, 1, 0)

    def lobed(self, reach: float) -> str:
        """With two petals at each corner, like a lacquer tray."""
        return self._outline(reach, 2, 1)

    def at_corners(self, drawing: str) -> str:
        """Mirrors a drawing of the top left corner, whose origin is that corner."""
        return "".join(
            f'<g transform="matrix({across} 0 0 {down} {x} {y})">{drawing}</g>'
            for x, across in ((self.left, 1), (self.right, -1))
            for y, down in ((self.top, 1), (self.bottom, -1))
        )


def gradient(name: str, *colours: str) -> str:
    """From top to bottom only, so that it survives being stretched."""
    stops = "".join(
        f'<stop offset="{index / (len(colours) - 1)}" stop-color="{colour}"/>'
        for index, colour in enumerate(colours)
    )
    return f'<linearGradient id="{name}" x2="0" y2="1">{stops}</linearGradient>'


def blur(name: str, radius: float) -> str:
    return f'<filter id="{name}"><feGaussianBlur stdDeviation="{radius}"/></filter>'


def filled(path: str, paint: str, opacity: float = 1) -> str:
    return f'<path d="{path}" fill="{paint}" opacity="{opacity}"/>'


def stroked(path: str, paint: str, width: float, opacity: float = 1) -> str:
    return (
        f'<path d="{path}" fill="none" stroke="{paint}" stroke-width="{width}"'
        f' opacity="{opacity}" stroke-linejoin="round"/>'
    )


def shadow(path: str, opacity: float, radius: float = 1) -> str:
    shape = filled(path, "#140b05", opacity)
    return f'{blur("shadow", radius)}<g filter="url(#shadow)">{shape}</g>'


def clipped(name: str, path: str, drawing: str) -> str:
    return (
        f'<clipPath id="{name}"><path d="{path}"/></clipPath>'
        f'<g clip-path="url(#{name})">{drawing}</g>'
    )
