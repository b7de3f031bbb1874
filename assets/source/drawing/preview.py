"""The picture that chats show for a link to the game."""

from PIL import Image, ImageOps

from .logo import DEFINITIONS, glint, link, logo
from .raster import ASSETS, CELL, SHEET_COLUMNS, document, jpeg, render

SIZE = (1200, 630)
MOST_BYTES = 90_000
# Kinds of the Pictures set, from left to right. The second and the last but one are twins.
KINDS = (23, 2, 15, 21, 6, 2, 0)
PITCH = 138
TILE = 132
LEFT, TOP = 120, 462


def build() -> None:
    """Needs the backdrops and the Pictures set to have been rendered."""
    with Image.open(ASSETS / "backdrops" / "0.jpg") as backdrop:
        # The moon would lie behind the logo, so the view is taken from the left.
        picture = ImageOps.fit(backdrop.crop((0, 40, 1280, 860)), SIZE).convert("RGBA")
    picture.alpha_composite(render(logo(), 860), (170, 22))
    start, end = (LEFT + PITCH * index + TILE // 2 for index in (1, 5))
    line = (
        DEFINITIONS.replace('width="1000" height="512"', 'width="1200" height="630"')
        + link(f"M{start} {TOP}v-36q0-24 24-24H{end - 24}q24 0 24 24V{TOP}", 11)
        + glint(end - 6, TOP - 55, 30)
        + glint(end + 48, TOP - 44, 12)
        + glint(start - 40, TOP - 50, 14)
    )
    picture.alpha_composite(render(document(line, *SIZE)))
    with Image.open(ASSETS / "tiles" / "pictures.png") as sheet:
        faces = sheet.convert("RGBA")
    for index, kind in enumerate(KINDS):
        row, column = divmod(kind, SHEET_COLUMNS)
        face = faces.crop(
            (column * CELL, row * CELL, (column + 1) * CELL, (row + 1) * CELL)
        )
        lift = 16 if KINDS.count(kind) == 2 else 0
        picture.alpha_composite(
            face.resize((TILE, TILE), Image.Resampling.LANCZOS),
            (LEFT + PITCH * index, TOP - lift),
        )
    path = ASSETS.parent / "web" / "page" / "preview.jpg"
    path.write_bytes(jpeg(picture.convert("RGB"), MOST_BYTES))
