"""Ink-wash landscapes, one for each chapter."""

from ..raster import ASSETS, jpeg
from . import cover_scenes, scenes

SCENES = (*scenes.SCENES, *cover_scenes.SCENES)
MOST_BYTES = 128_000


def build() -> None:
    folder = ASSETS / "backdrops"
    folder.mkdir(exist_ok=True)
    for number, scene in enumerate(SCENES):
        (folder / f"{number}.jpg").write_bytes(jpeg(scene().finish(), MOST_BYTES))
