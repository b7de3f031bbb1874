"""The gold frame behind the last stop of a chapter."""

from ..figures import around
from ..interface.shapes import GILDING, gradient
from ..pen import flat, line, oval

BRONZE = "#5c3a0e"


def frame() -> str:
    """The hole is smaller than the stop's disc, so that no gap shows between them."""
    petal = "M108 56C92 30 116 20 128 3 140 20 164 30 148 56z"
    heart = "M120 50C113 36 123 30 128 21 133 30 143 36 136 50z"
    flame = "M114 50C108 30 122 24 128 9 134 24 148 30 142 50z"
    gilt = (
        flat(petal, "url(#gold)")
        + line(petal, 2.5, BRONZE)
        + flat(heart, "#c98a24")
        + line("M109 37Q112 26 124 14", 2.2, "#fffbe0")
    )
    red = flat(flame, "#d9381f") + line(flame, 2.5, BRONZE)
    pearl = flat(oval(128, 44, 3), "#fffbe0")
    return (
        gradient("gold", *GILDING)
        + around(128, 128, range(15, 360, 30), red)
        + around(128, 128, range(0, 360, 30), gilt)
        + line(oval(128, 128, 79), 24, BRONZE)
        + line(oval(128, 128, 79), 19, "#e0a838")
        + around(128, 128, range(0, 360, 10), pearl)
    )
