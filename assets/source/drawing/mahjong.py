"""The Mahjong tile set, with the suits spread out to fill a square."""

from .hanzi import write
from .palette import BLUE, GREEN, INK, RED
from .raster import SOURCE, SYMBOL, document, render, save_sheet
from .suits import bamboo, dots

WHOLE_TILE = (16, 14, 226, 226)
# Small levels use only the first kinds, so those differ most.
ORDER = """
    red-dragon 1-dots 2-bamboo 1-bamboo white-dragon 3-dots east plum
    green-dragon 4-dots 1-characters 8-bamboo chrysanthemum 2-dots north
    3-bamboo 5-dots 8-characters 6-bamboo west 9-dots 4-characters 5-bamboo south
    7-dots 3-characters 4-bamboo 6-dots 7-characters 9-bamboo 5-characters
    8-dots 9-characters 7-bamboo 2-characters 6-characters
"""
HONOURS = {
    "east": ("東", BLUE, 1.45),
    "south": ("南", BLUE, 1.45),
    "west": ("西", BLUE, 1.45),
    "north": ("北", BLUE, 1.45),
    "red-dragon": ("中", RED, 1.55),
    "green-dragon": ("發", GREEN, 1.4),
}


def _characters(count: int) -> str:
    """The number is what tells these tiles apart, so it gets most of the room."""
    number = write("一二三四五六七八九"[count - 1], INK, (30, 14, 196, 140), 1.62)
    return number + write("万", RED, (68, 160, 120, 82), 1.7)


def _symbol(name: str) -> str:
    drawn = SOURCE / "mahjong" / f"{name}.svg"
    if drawn.exists():
        return drawn.read_text(encoding="utf-8")
    if name in HONOURS:
        character, colour, weight = HONOURS[name]
        return document(write(character, colour, WHOLE_TILE, weight))
    count, suit = name.split("-")
    draw = {"dots": dots, "bamboo": bamboo, "characters": _characters}[suit]
    return document(draw(int(count)))


def build() -> None:
    save_sheet([render(_symbol(name), SYMBOL) for name in ORDER.split()], "mahjong")
