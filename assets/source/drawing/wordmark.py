"""LIANLIANKAN in flared capitals, 60 units tall."""

from .palette import VERMILION


def _stem(top: float, bottom: float, width: float, flare: float = 2.6) -> str:
    """A stroke from cap line to base line that widens towards both ends."""
    end, waist = width / 2 + flare, width / 2 - flare * 0.35
    upper, lower = top * 0.8 + bottom * 0.2, top * 0.2 + bottom * 0.8
    return (
        f'<path d="M{top - end} 0H{top + end}'
        f"C{upper + waist} 12 {lower + waist} 48 {bottom + end} 60H{bottom - end}"
        f'C{lower - waist} 48 {upper - waist} 12 {top - end} 0z"/>'
    )


# Each letter's width and shapes.
LETTERS = {
    "L": (42, _stem(8, 8, 11) + '<path d="M8 53Q32 54 43 49L41 60H8z"/>'),
    "I": (22, _stem(9, 9, 11)),
    "A": (
        62,
        '<path d="M27-1h8Q47 32 63 60H46Q39 40 28 16 17 40 11 60H-1Q15 32 27-1z"/>'
        + f'<path d="M28.5 38l7 8-7 8-7-8z" fill="{VERMILION}"/>',
    ),
    "N": (
        59,
        _stem(7, 7, 6.5)
        + '<path d="M1 0h14Q30 21 47 41 48 14 44.5 0h12Q53 20 54 61H48Q26 31 1 0z"/>',
    ),
    "K": (
        54,
        _stem(8, 8, 11)
        + '<path d="M39 0h14Q37 12 25 26 39 44 57 60H39Q27 43 14 30 30 13 39 0z"/>',
    ),
}
TRACKING = 19


def wordmark(centre: float, top: float, fill: str) -> str:
    shapes, x = "", 0
    for letter in "LIANLIANKAN":
        width, shape = LETTERS[letter]
        shapes += f'<g transform="translate({x})">{shape}</g>'
        x += width + TRACKING
    left = centre - (x - TRACKING) / 2
    return f'<g transform="translate({left} {top})" fill="{fill}">{shapes}</g>'
