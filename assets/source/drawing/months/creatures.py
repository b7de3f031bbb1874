"""The larger creatures, and goldfish. Those that stand face left, on the origin."""

from ..pen import clipped, flat, line, oval
from .birds import INK, SNOWY, bird_eye, feather
from .strokes import Tint, painted, patch, put, spot, streamer

FUR = Tint("#ffffff", "#faf6ec", "#c8c4cc", "#8c8490")


def rabbit() -> str:
    """It looks up."""
    ear = painted("M0 0C-22-30-20-84 0-112 22-84 20-30 0 0z", FUR, "ball") + patch(
        "M0-14C-10-36-9-74 0-94 10-74 9-36 0-14z", "#f0b0b4", 2.5
    )
    body = (
        "M-96-184C-86-210-44-216-24-192-14-180-14-166-8-156 50-166 108-120 108-58 108-22 92 0 60 0"
        "H-14C-26 0-26-14-12-18L-32-22-36-6Q-38 1-48 1H-66C-76 0-74-12-62-15"
        "C-62-50-84-78-72-136-90-142-112-164-96-184z"
    )
    shading = patch(
        "M-74-138Q-44-130-26-152-30-116-72-118zM-34-20Q-20-60-26-90 0-50 10-18z",
        "#b0a8b868",
        5,
    )
    return (
        painted(oval(110, -26, 20), FUR, "ball")
        + put((-42, -196), 26, ear)
        + painted(body, FUR, "ball", 1.4)
        + clipped(body, shading)
        + put((-32, -186), 54, ear)
        + line(
            "M52-98C10-98-4-50 22-20H-12M-60 0v-7M-52 0v-7M-6 0v-7M3 0v-7",
            1.4,
            FUR.edge,
        )
        + flat(oval(-66, -182, 8, 7), "#b8303c")
        + spot((-66, -182), 4, "#48101c")
        + spot((-69, -185), 2.2, "#fff")
        + spot((-99, -176), 4, "#e8949c")
        + line(
            "M-98-172q2 10 12 10M-88-168l-40 8M-86-166l-32 22M-90-171l-40-6",
            1,
            "#a8a0ac",
        )
    )


def mandarin_duck(is_drake: bool) -> str:
    """Afloat."""
    hull = "M-70 2C-116-14-106-62-70-78-30-70-10-92 40-84Q80-78 104-62L146-76C134-36 104-4 60 4Q0 12-70 2z"
    head = "M-104-112C-102-146-60-156-36-134-20-120-4-100 8-80-14-78-30-80-38-66-56-56-84-60-86-76-86-90-102-96-104-112z"
    brown = Tint("#5c4c3c", "#84705a", "#b8a488", "#443628")
    if is_drake:
        flank = (
            painted(hull, Tint("#f4d898", "#e4b870", "#a87440", "#44342c"), "down")
            + patch("M-40-100H160V-56Q50-26-40-52z", "#2c4440")
            + patch("M-120-90H-50Q-40-40-56 14H-120z", "#5c2450")
            + line("M-50-70Q-38-34-50 6M-36-68Q-24-34-36 8", 9, "#1c1820")
            + line("M-50-70Q-38-34-50 6M-36-68Q-24-34-36 8", 4, "#fff")
            + patch("M96-44 150-56 110 10 76 10z", "#fdfaf0")
        )
        face = (
            flat(head, "#fdf8e8")
            + patch("M-110-122Q-74-142-48-126T2-80L30-90-30-170H-110z", "#1c5c58", 1.2)
            + patch("M-56-150Q-20-130 10-82L20-120z", "#a04428")
            + patch("M-108-110Q-80-104-62-106L-30-86-40-50H-100z", "#e8922c")
        )
        ruff = "".join(
            feather(
                (-76 + 4 * n, -101),
                186 - 10 * n,
                46,
                9,
                Tint("#f0a840", "#d86c20", "#a8441c", "#f8d08c"),
            )
            for n in range(6)
        )
        sail = painted(
            "M24-52C22-84 40-112 66-122 82-100 84-72 76-48z",
            Tint("#a8441c", "#e8802c", "#f8b458", "#7c3414"),
        ) + line("M34-54 50-104M48-52 62-110M62-50 71-100", 1, "#a8501c")
    else:
        dapples = "".join(
            oval(x + y % 32 / 2, y, 6, 4)
            for x in range(-90, 90, 22)
            for y in range(-48, 0, 16)
        )
        flank = flat(hull, "#94806a") + flat(dapples, "#e4d8c0")
        face = (
            flat(head, "#8c8c8c")
            + patch("M-110-100-70-92-70-50H-110z", "#f0ece0", 4)
            + line("M-76-119q24-2 44 18", 3, "#fff")
        )
        ruff = sail = ""
    wing = "".join(
        feather(
            (-24 + 6 * n, -54 - 7 * n),
            90 + 2 * n,
            140 - 20 * n,
            22,
            INK._replace(middle="#24506c") if is_drake else brown,
        )
        for n in range(4)
    )
    return (
        clipped(hull, flank)
        + line(hull, 1.2, "#44342c")
        + wing
        + sail
        + flat(
            "M-101-118Q-114-106-134-101Q-120-94-97-101z",
            "#dc3c34" if is_drake else "#6c5c58",
        )
        + clipped(head, face)
        + line(head, 1.1, "#44342c")
        + ruff
        + bird_eye((-80, -119), 5)
    )


def crane() -> str:
    legs = "M6-190 18-104 8 0M-22 4 8 0 34 6M-16-190-70-140-18-112-4-88M-18-112 4-104"
    body = "M-92-290C-60-330 10-322 60-286 100-258 124-226 134-196 80-176 20-170-30-192-80-210-112-254-92-290z"
    neck = (
        "M-98-256C-132-310-92-360-76-404-68-428-72-446-90-450L-112-456-110-470"
        "C-94-488-62-486-50-458-34-416-72-366-62-334Q-56-316-30-312L-50-260z"
    )
    dark = patch(
        "M-130-470-96-470-84-458Q-62-456-58-436L-30-420-50-346-130-372z", "#1a1c24", 1.5
    ) + patch(oval(-92, -480, 17, 9), "#dc2c24", 0.8)
    bustle = "".join(
        painted(
            streamer(
                (
                    (50, -262 + 7 * n),
                    (112 - 3 * n, -250 + 9 * n),
                    (152 - 9 * n, -208 + 9 * n),
                    (166 - 15 * n, -156 + 5 * n),
                ),
                22,
            ),
            INK,
        )
        for n in range(6)
    )
    wing = "".join(
        feather((x - 7 * n, y + 17 * n), 122 - 4 * n, length, 26, SNOWY)
        for x, y, length in (
            (34, -290, 104),
            (4, -302, 78),
            (-22, -308, 58),
            (-46, -308, 44),
        )
        for n in range(4, -1, -1)
    )
    return (
        line(legs, 6, "#34343c")
        + painted(body, FUR, "ball")
        + bustle
        + flat(neck, "#fefdf8")
        + clipped(neck, dark)
        + wing
        + flat("M-109-470-178-450-110-455z", "#b8ac6c")
        + bird_eye((-93, -466), 3)
    )


def goldfish(tint: Tint) -> str:
    """From above, swimming upwards."""
    fins = "".join(
        feather(
            at,
            angle,
            length,
            width,
            tint._replace(base=tint.middle, middle=tint.tip, tip="#fde8d0"),
        )
        for at, angle, length, width in (
            ((-12, -14), 236, 36, 18),
            ((12, -14), 124, 36, 18),
            ((6, 40), 150, 64, 28),
            ((6, 40), 196, 60, 28),
        )
    )
    body = "M0-54C24-50 24 0 10 46H3C-18 10-26-48 0-54z"
    return (
        fins
        + painted(body, tint, "disc")
        + line("M0-18Q4 6 5 24", 2, tint.tip)
        + spot((-10, -40), 3, "#201414")
        + spot((11, -40), 3, "#201414")
    )
