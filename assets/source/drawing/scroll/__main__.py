"""Renders one panel of the handscroll."""

import argparse
import sys

from ..raster import ArtError
from . import EVERY_PANEL, build


def main() -> None:
    parser = argparse.ArgumentParser(prog="drawing.scroll", description=__doc__)
    parser.add_argument("panel", type=int, choices=EVERY_PANEL)
    panel = parser.parse_args().panel
    try:
        build(range(panel, panel + 1))
    except ArtError as error:
        sys.exit(f"drawing.scroll: {error}")


main()
