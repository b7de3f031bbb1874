"""A bird-and-flower painting for each month, which daily wins uncover."""

import io

from PIL import Image

from ..raster import ASSETS, ArtError, render
from . import autumn, spring, summer

MOST_BYTES = 70_000
MONTHS = (
    spring.plum,
    spring.apricot,
    spring.peach,
    spring.peony,
    summer.pomegranate,
    summer.lotus,
    summer.hollyhock,
    summer.osmanthus,
    autumn.chrysanthemum,
    autumn.hibiscus,
    autumn.maple,
    autumn.narcissus,
)


def _compressed(painting: Image.Image) -> bytes:
    """The finest JPEG that fits.

    Thin outlines need flatter tables than the backdrops' skies do. Only each block's mean
    is kept finely, so that the ground does not break into bands.
    """
    for step in range(10, 44):
        luma, chroma = (
            [mean]
            + [round(step * (1 + slope * (n // 8 + n % 8 - 1))) for n in range(1, 64)]
            for mean, slope in ((9, 0.22), (7, 0.3))
        )
        file = io.BytesIO()
        painting.save(
            file, "JPEG", qtables=[luma, chroma], subsampling=2, optimize=True
        )
        if file.tell() <= MOST_BYTES:
            return file.getvalue()
    raise ArtError(f"a month has too much detail for {MOST_BYTES} bytes")


def build() -> None:
    folder = ASSETS / "months"
    folder.mkdir(exist_ok=True)
    for number, paint in enumerate(MONTHS, 1):
        painting = render(paint().finished()).convert("RGB")
        (folder / f"{number}.jpg").write_bytes(_compressed(painting))
