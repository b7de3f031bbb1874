"""The two materials that are made of chance: paper fibres and a dry brush stroke."""

import math
import random
from itertools import product

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from ..raster import document, render


def grain() -> Image.Image:
    chance = random.Random(15)
    fibres = ""
    for _ in range(420):
        x, y = chance.uniform(0, 256), chance.uniform(0, 256)
        angle, length = chance.uniform(0, math.tau), 2 + 34 * chance.random() ** 2.5
        dx, dy = length * math.cos(angle), length * math.sin(angle)
        bend = chance.uniform(-0.4, 0.4)
        fibres += (
            f'<path d="M{x} {y}q{dx / 2 - dy * bend} {dy / 2 + dx * bend} {dx} {dy}"'
            f' stroke-width="{chance.uniform(0.6, 1.4)}"'
            f' stroke-opacity="{chance.uniform(0.05, 0.17)}"/>'
        )
    # A fibre that leaves by one edge comes back by the other.
    copies = "".join(
        f'<use href="#fibres" x="{x}" y="{y}"/>'
        for x, y in product((-256, 0, 256), repeat=2)
    )
    sheet = (
        f'<defs><g id="fibres" fill="none" stroke="#000">{fibres}</g></defs>{copies}'
    )
    image = Image.new("RGBA", (256, 256), "#96733c")
    image.putalpha(render(document(sheet)).getchannel("A"))
    return image


def dry_brush() -> Image.Image:
    """Solid where the words go, and splitting into bristles as the ink runs out."""
    chance = np.random.default_rng(8)
    x, y = np.meshgrid(np.linspace(0, 1, 1024), np.linspace(-1, 1, 192))

    def noise(columns: int, rows: int) -> NDArray[np.float64]:
        coarse = Image.fromarray(chance.random((rows, columns), dtype=np.float32))
        smooth = coarse.resize((1024, 192), Image.Resampling.BICUBIC)
        return np.asarray(smooth, dtype=np.float64) - 0.5

    across = np.abs(y - 0.05 + 0.13 * np.sin(x * 2.4) - 0.04) / (0.86 - 0.2 * x**3)
    bristles = noise(5, 64) + 0.5 * noise(14, 120) + 0.3 * noise(200, 90)
    flank = (1 - across) * 4 + 0.6 * bristles + 0.3 * noise(24, 4)
    entry = (x - 0.025 - 0.035 * y**2 + 0.014 * y) * 34 + 0.7 * bristles
    tail = (0.895 - x - 0.13 * across**2) * 8 + 1.15 * bristles
    margin = np.minimum((0.995 - x) * 8, (0.98 - np.abs(y)) * 8)
    ink = (np.minimum.reduce([flank, entry, tail, margin]) * 6).clip(0, 1)
    return Image.fromarray(np.round(ink * 255).astype(np.uint8)).reduce(2)
