"""What lies on a tile, on the tile's own canvas, and the bits that fly when it comes off."""

from PIL import Image

from ..hanzi import write
from ..raster import ASSETS, SOURCE, document, render, render_file, save, save_indexed
from . import ice, metal

FOLDER = ASSETS / "art" / "covers"
PARTICLES = ("shard", "splinter", "petal")


def _drawn(name: str) -> Image.Image:
    return render_file(SOURCE / "covers" / f"{name}.svg")


def _crate(variant: str, ink: str) -> Image.Image:
    """The chest, with the character for tea on its label."""
    tea = render(document(write("茶", ink, (95, 82, 66, 66), 1.25)))
    return Image.alpha_composite(_drawn(f"crate{variant}"), tea)


def build() -> None:
    opaque = {
        "crate": _crate("", "#fbe9b4"),
        "crate-contrast": _crate("-contrast", "#fff"),
        "face-down": _drawn("face-down"),
        "face-down-contrast": _drawn("face-down-contrast"),
    }
    for name, image in opaque.items():
        save_indexed(image, FOLDER / f"{name}.png")
    # These keep every level of alpha, since a symbol shows through them.
    clear = {
        "ice": ice.block(),
        "ice-contrast": ice.plain_block(),
        "lock": metal.lock(metal.POLISHED),
        "lock-contrast": metal.lock(metal.PLAIN),
        "key": metal.key(metal.POLISHED),
        "key-contrast": metal.key(metal.PLAIN),
        "flying-key": metal.flying_key(),
        "link": metal.loose_link(),
    }
    for name, svg in clear.items():
        save(render(svg), FOLDER / f"{name}.png")
    for name in PARTICLES:
        save(_drawn(name), FOLDER / f"{name}.png")
