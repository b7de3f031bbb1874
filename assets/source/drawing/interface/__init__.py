"""The materials that screens are made of, at two pixels to the interface unit."""

from ..raster import ASSETS, SOURCE, render, render_file, save, save_indexed, save_white
from . import buttons, discs, fuse, panels, textures

TINTED = ("fill", "scrap")
DRAWN_WHOLE = (
    "arrow",
    "ember",
    "firecrackers",
    "hand",
    "knob",
    "marker",
    "medal",
    "medal-empty",
    "seal",
    "stop",
    "stop-new",
    "stop-next",
)


def build() -> None:
    folder = ASSETS / "ui"
    drawn = buttons.drawings() | panels.drawings() | discs.drawings() | fuse.drawings()
    images = {name: render(svg) for name, svg in drawn.items()}
    for path in sorted((SOURCE / "interface").glob("*.svg")):
        images[path.stem] = render_file(path)
    for name in TINTED:
        save_white(images.pop(name).getchannel("A"), folder / f"{name}.png")
    for name in DRAWN_WHOLE:
        save_indexed(images.pop(name), folder / f"{name}.png")
    # The rest keep every colour, since a stretched slice turns dither into streaks.
    for name, image in images.items():
        save(image, folder / f"{name}.png")
    save_indexed(textures.grain(), folder / "grain.png", dither=0)
    save_white(textures.dry_brush(), folder / "brush.png")
