"""Renders the named parts of the art, or all of them."""

import argparse
import sys

from . import (
    animals,
    backdrops,
    covers,
    digits,
    festival,
    icons,
    interface,
    logo,
    mahjong,
    months,
    ornaments,
    pictures,
    preview,
    race,
    samples,
    scroll,
    sprites,
    teahouse,
)
from .raster import ArtError

PARTS = {
    "sprites": sprites.build,
    "covers": covers.build,
    "logo": logo.build,
    "icons": icons.build,
    "interface": interface.build,
    "backdrops": backdrops.build,
    "map": scroll.build,
    "digits": digits.build,
    "mahjong": mahjong.build,
    "pictures": pictures.build,
    "festival": festival.build,
    "animals": animals.build,
    "teahouse": teahouse.build,
    "samples": samples.build,
    "race": race.build,
    "ornaments": ornaments.build,
    "months": months.build,
    "preview": preview.build,
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/art", description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(PARTS))
    parts = parser.parse_args().parts or list(PARTS)
    for part in parts:
        if part not in PARTS:
            parser.error(f"no part is named {part}; choose from {', '.join(PARTS)}")
    for part in parts:
        print(f"Rendering {part}", flush=True)
        try:
            PARTS[part]()
        except ArtError as error:
            sys.exit(f"scripts/art: {error}")


main()
