"""What lies on a tile, on the tile's own canvas, and the bits that fly when it comes off."""

from PIL import Image

from ..hanzi import write
from ..pen import rounded
from ..raster import ASSETS, SOURCE, document, render, render_file, save, save_indexed
from . import bursts, goals, ice, metal

FOLDER = ASSETS / "art" / "covers"
DRAWN = ("face-down", "face-down-contrast", "shard", "splinter", "petal")
# Each has a plain twin for high contrast, and is this many pixels wide.
TWINNED = {
    "lantern": (goals.lantern, 256),
    "carp": (goals.carp, 256),
    "flying-lantern": (goals.flying_lantern, 192),
    "leaping-carp": (goals.leaping_carp, 192),
    "moves": (goals.moves, 128),
    "splash": (bursts.splash, 192),
    "drop": (bursts.drop, 48),
    "flash": (bursts.flash, 192),
    "red-paper": (bursts.red_paper, 48),
}


def _drawn(name: str) -> Image.Image:
    return render_file(SOURCE / "covers" / f"{name}.svg")


def _crate(variant: str, ink: str) -> Image.Image:
    """The chest, with the character for tea on its label."""
    tea = render(document(write("茶", ink, (95, 82, 66, 66), 1.25)))
    return Image.alpha_composite(_drawn(f"crate{variant}"), tea)


def build() -> None:
    save_indexed(_crate("", "#fbe9b4"), FOLDER / "crate.png")
    save_indexed(_crate("-contrast", "#fff"), FOLDER / "crate-contrast.png")
    # A palette would round the alpha of these, and so how much of a symbol shows.
    generated = {
        "ice": ice.block(),
        "ice-contrast": ice.plain_block(),
        "lock": metal.lock(metal.POLISHED),
        "lock-contrast": metal.lock(metal.PLAIN),
        "key": metal.key(metal.POLISHED),
        "key-contrast": metal.key(metal.PLAIN),
        "flying-key": metal.flying_key(),
        "link": metal.loose_link(),
    }
    for name, svg in generated.items():
        save(render(svg), FOLDER / f"{name}.png")
    for name in DRAWN:
        save(_drawn(name), FOLDER / f"{name}.png")
    for name, (draw, width) in TWINNED.items():
        for variant, is_plain in (("", False), ("-contrast", True)):
            picture = render(document(rounded(draw(is_plain))), width)
            save_indexed(picture, FOLDER / f"{name}{variant}.png", dither=0)
