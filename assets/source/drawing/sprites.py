"""Tiles, stars and the white shapes that the game tints for its effects."""

import numpy as np
from PIL import Image

from .raster import ASSETS, SOURCE, render_file, save_indexed, save_white

COLOURED = ("tile", "tile-back", "wall", "star", "star-empty")
EARNED = ("tile-back-porcelain", "tile-back-cinnabar", "tile-back-gold")
TINTED = ("frame", "spark", "disc")


def glow() -> Image.Image:
    axis = np.linspace(-1, 1, 128)
    radius = np.hypot(axis[:, None], axis[None, :]).clip(0, 1)
    alpha = np.exp(-3 * radius**2) * (1 - radius**2) ** 2
    return Image.fromarray(np.round(alpha * 255).astype(np.uint8))


def ring() -> Image.Image:
    axis = np.arange(128) - 63.5
    off_line = np.abs(np.hypot(axis[:, None], axis[None, :]) - 53)
    fade = ((10 - off_line) / 7).clip(0, 1)
    alpha = fade**2 * (3 - 2 * fade)
    return Image.fromarray(np.round(alpha * 255).astype(np.uint8))


def build() -> None:
    art = ASSETS / "art"
    for name in COLOURED + EARNED:
        sprite = render_file(SOURCE / "sprites" / f"{name}.svg")
        save_indexed(sprite, art / f"{name}.png")
    for name in TINTED:
        shape = render_file(SOURCE / "sprites" / f"{name}.svg")
        save_white(shape.getchannel("A"), art / f"{name}.png")
    save_white(glow(), art / "glow.png")
    save_white(ring(), art / "ring.png")
