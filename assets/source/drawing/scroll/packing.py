"""Fits a panel into its download budget, and spends the bytes on the subjects first."""

import io

import numpy as np
from PIL import Image

from ..backdrops.wash import Field
from ..raster import ArtError
from .layout import Placed
from .silk import pixels

MOST_BYTES = 290_000
_ORDER = np.arange(8, dtype=np.float32)
_COSINES = np.cos((2 * _ORDER + 1) * _ORDER[:, None] * np.pi / 16) / 2
_COSINES[0] /= np.sqrt(2)
# A frequency is dropped below this share of its step. JPEG's own rounding is 0.5.
FAINT_IN_SUBJECTS, FAINT_ELSEWHERE = 0.56, 0.85


def _steps(coarseness: float) -> Field:
    """Fine for the lowest frequencies, or skies would break into blocks."""
    frequency = np.hypot(_ORDER, _ORDER[:, None])
    return np.asarray(np.round(4 + coarseness * frequency**0.75).clip(1, 255), "f4")


def _encoded(planes: list[Image.Image], faint: Field, coarseness: float) -> bytes:
    luma, steps = np.asarray(planes[0], np.float32), _steps(coarseness)
    blocks = luma.reshape(len(luma) // 8, 8, -1, 8).swapaxes(1, 2)
    waves = _COSINES @ blocks @ _COSINES.T
    waves[np.abs(waves) < steps * faint[..., None, None]] = 0
    calmed = (_COSINES.T @ waves @ _COSINES).swapaxes(1, 2).reshape(luma.shape)
    plane = Image.fromarray(calmed.round().clip(0, 255).astype(np.uint8))
    tables = [it.astype(int).ravel().tolist() for it in (steps, _steps(coarseness * 0.75))]  # fmt: skip
    file = io.BytesIO()
    Image.merge("YCbCr", [plane, *planes[1:]]).save(
        file, "JPEG", qtables=tables, subsampling=2, optimize=True
    )
    return file.getvalue()


def pack(panel: Image.Image, subjects: list[Placed]) -> bytes:
    """The finest JPEG that fits."""
    faint = np.full((panel.height // 8, panel.width // 8), FAINT_ELSEWHERE, np.float32)
    for subject in subjects:
        left, top, right, bottom = (pixels(it) // 8 for it in subject.box)
        faint[top : bottom + 1, left : right + 1] = FAINT_IN_SUBJECTS
    planes = list(panel.convert("YCbCr").split())
    best, too_fine, coarse = b"", 2.0, 34.0
    for _ in range(7):
        coarseness = (too_fine + coarse) / 2
        file = _encoded(planes, faint, coarseness)
        if len(file) <= MOST_BYTES:
            best, coarse = file, coarseness
        else:
            too_fine = coarseness
    if not best:
        raise ArtError(f"a panel has too much detail for {MOST_BYTES} bytes")
    return best
