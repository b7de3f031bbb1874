"""Chinese characters as brush strokes, in writing order, in a box 100 wide."""

from .brush import outline

STROKES = {
    "连": (
        "42,26,6.5 60,24,5 82,21,7",
        "61,8,8 56,24,6 45,45,6! 62,44,5 79,42,6.5",
        "38,63,6.5 62,60.5,5 87,59,7.5",
        "64,34,7 64,56,6.5 64,70,6.5 63.5,80,3",
        "18,14,2 23,18,7 27,24,9",
        "9,44,6 17,42,5 26,39,7! 22,50,4.5 26,62,6 24,71,5.5 15,78,4",
        "9,80,6 22,77,4.5 42,83,7 64,89,10 78,90.5,11! 88,90,6 98,88,0.6",
    ),
    "看": (
        "69,9,8 52,14,5.5 27,18,1.5",
        "29,30,6 50,27.5,4.6 72,25,6.5",
        "10,45,6.5 48,40.5,4.8 78,39,6 89,40,8",
        "51,16,6.5 44,37,6.5 30,60,6 17,73,3.8 5,81,0.6",
        "40,55,6 40,72,5.2 39,92,6.5",
        "41,55,4 58,53.5,4.4 71,52,7.5! 71.5,72,6.5 71,94,7.5! 63,90,1.5",
        "42,67,4 53,66,4 62,65,4.6",
        "42,78,4 53,77,4 62,76,4.6",
        "41,89,4 55,88,4 68,88,4.5",
    ),
}


def write(
    character: str,
    colour: str,
    box: tuple[float, float, float, float],
    weight: float = 1,
) -> str:
    """SVG for a character in the box (left, top, width, height)."""
    left, top, width, height = box
    data = "".join(outline(stroke, weight) for stroke in STROKES[character])
    place = f"translate({left} {top}) scale({width / 100} {height / 100})"
    return f'<path d="{data}" fill="{colour}" transform="{place}"/>'
