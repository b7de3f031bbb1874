"""Makes the README's pictures: showcase.py FOLDER, where FOLDER holds the tour `en-wide`."""

import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from PIL import Image, ImageGrab
from stage import ROOT, Game, Stage, deal

IMAGES = ROOT / "docs" / "images"
SCREENS = ("title-later", "map-later", "42-ice-palace", "won")
LEVEL, SEED = "03-goldfish", 7
WIDTH, HEIGHT = 880, 496
FRAME_MS = 60


def play(game: Game) -> None:
    board, solution = deal(LEVEL, SEED)
    time.sleep(0.5)
    for step in solution[:12]:
        game.click(board, *step[:2])
        time.sleep(0.25)
        game.click(board, *step[2:])
        time.sleep(0.45)
    time.sleep(0.8)


def film(path: Path) -> None:
    with Stage(WIDTH, HEIGHT) as stage, ThreadPoolExecutor() as player:
        game = Game(stage, "film", "--lang", "en", LEVEL, "--seed", str(SEED))
        game.wait("frame at rest")
        game.resize(WIDTH, HEIGHT)
        playing = player.submit(play, game)
        frames = []
        while not playing.done():
            frames.append(ImageGrab.grab(xdisplay=stage.env["DISPLAY"]))
            time.sleep(FRAME_MS / 1000 - time.monotonic() % (FRAME_MS / 1000))
        playing.result()
    # With one palette for all, what stands still is stored once.
    palette = frames[len(frames) // 2].quantize(method=Image.Quantize.FASTOCTREE)
    first, *rest = (
        frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames
    )
    first.save(path, save_all=True, append_images=rest, duration=FRAME_MS, loop=0)
    subprocess.run(["gifsicle", "--batch", "-O3", str(path)], check=True)


def collage(tour: Path, path: Path) -> None:
    pictures = [str(tour / f"{screen}.png") for screen in SCREENS]
    layout = ["-tile", "2x2", "-geometry", "880x495+4+4", "-background", "#080d14"]
    subprocess.run(
        ["montage", *pictures, *layout, "-quality", "85", str(path)], check=True
    )


if __name__ == "__main__":
    collage(Path(sys.argv[1]) / "en-wide", IMAGES / "screens.jpg")
    film(IMAGES / "play.gif")
