"""The sounds of a race and its props."""

import numpy as np
from instruments import brush, chime, iron, pitch, pop, snap, woodblock, zither
from waves import Random, Wave, clock, ease, faded, in_room, mix, noise


def count(random: Random) -> Wave:
    """A drum and the dominant, which `go` resolves."""
    beat = mix(
        (0, 0.6 * woodblock(pitch(-7), 0.22)),
        (0, 0.25 * snap(random, 0.02, 500, 2500)),
        (0, chime(pitch(3), 0.4)),
    )
    return in_room(random, beat, 0.14, 0.3)


def go(random: Random) -> Wave:
    """The starting gong, under the tonic's chord."""
    chord = [
        (0.014 * string, 0.45 * zither(random, pitch(degree), 0.9, tone=0.75))
        for string, degree in enumerate((0, 3, 5))
    ]
    gong = (0.0, 0.45 * iron(pitch(-5), 1.2))
    return in_room(random, mix((0, chime(pitch(5), 0.9)), gong, *chord), 0.2, 0.7)


def overtake(random: Random) -> Wave:
    """A rush of air, and two notes that pull ahead."""
    passing = mix(
        (0, 0.5 * pop(pitch(0), pitch(8), 0.2)),
        (0, 0.5 * brush(random, 0.22, 1200, 4500)),
        (0.09, 0.7 * zither(random, pitch(8), 0.3, tone=0.8)),
        (0.18, 0.8 * zither(random, pitch(10), 0.5, tone=0.8)),
    )
    return in_room(random, passing, 0.15, 0.35)


def prop(random: Random) -> Wave:
    """Bubbles rather than a run of bells, since the same match may also be cheered."""
    bubbles = [
        (0.07 * step, 0.8 * pop(pitch(degree - 3), pitch(degree), 0.1))
        for step, degree in enumerate((6, 8, 10))
    ]
    landing = (0.21, 0.7 * chime(pitch(13), 0.4))
    return in_room(random, mix(*bubbles, landing), 0.16, 0.35)


def firecracker(random: Random) -> Wave:
    """The bang comes first, as the pair goes at once, and the rest of the string follows."""
    bang = mix(
        (0, 1.4 * snap(random, 0.2, 250, 4500)),
        (0, 1.2 * pop(pitch(-3), pitch(-11), 0.22)),
    )
    # Saturating it makes it loud without a peak that would clip the mix.
    parts = [(0.0, np.tanh(2 * bang))]
    for crack in range(9):
        start = 0.13 + 0.042 * crack + random.uniform(-0.014, 0.014)
        level = random.uniform(0.6, 0.9) * (1 - crack / 12)
        parts.append((start, level * snap(random, 0.035, 900, 5500)))
    return in_room(random, mix(*parts), 0.16, 0.5)


def mist(random: Random) -> Wave:
    """A gust that sinks, with wavering bells: something has been done to the board."""
    seconds = 0.8
    sinking = ease(clock(seconds) / 0.45)
    high, low = noise(random, seconds, 2000, 5000), noise(random, seconds, 350, 1100)
    gust = faded((1 - sinking) * high + sinking * low, 0.03, 0.6)
    bells = [
        (0.1 * step, 0.4 * chime(detune * pitch(degree), 0.6))
        for step, degree in enumerate((9, 7, 6, 4))
        for detune in (0.994, 1.006)
    ]
    return in_room(random, mix((0, 0.16 * gust), *bells), 0.3, 0.8)


def shield(random: Random) -> Wave:
    """A blow on bronze, which glances off."""
    clang = mix(
        (0, iron(pitch(3), 0.55)),
        (0, 0.4 * woodblock(pitch(-5), 0.12)),
        (0, 0.3 * snap(random, 0.02, 1500, 5000)),
        (0.05, 0.3 * pop(pitch(8), pitch(15), 0.2)),
        (0.05, 0.3 * chime(pitch(10), 0.6)),
    )
    return in_room(random, clang, 0.18, 0.5)
