"""Ink-wash landscapes, one for each chapter."""

import io

from PIL import Image

from ..raster import ASSETS, ArtError
from . import cover_scenes, scenes

SCENES = (*scenes.SCENES, *cover_scenes.SCENES)
MOST_BYTES = 128_000


def _jpeg(image: Image.Image) -> bytes:
    """The finest JPEG that fits.

    The usual tables round the lowest frequencies so much that dark skies break into
    blocks. These keep them nearly exact, and give up fine detail instead.
    """
    for coarseness in range(2, 40):
        luma = [
            min(255, 2 + round(coarseness / 10 * (u + v) ** 1.4))
            for u in range(8)
            for v in range(8)
        ]
        file = io.BytesIO()
        image.save(file, "JPEG", qtables=[luma, luma], subsampling=2, optimize=True)
        if file.tell() <= MOST_BYTES:
            return file.getvalue()
    raise ArtError(f"a backdrop has too much detail for {MOST_BYTES} bytes")


def build() -> None:
    folder = ASSETS / "backdrops"
    folder.mkdir(exist_ok=True)
    for number, scene in enumerate(SCENES):
        (folder / f"{number}.jpg").write_bytes(_jpeg(scene().finish()))
