"""The sounds of lanterns, carp and counted moves."""

from instruments import brush, chime, pitch, pop, snap, tile, woodblock, zither
from waves import Random, Wave, in_room, mix


def lantern(random: Random) -> Wave:
    """A flame catches, and slow bells climb away above the match's note."""
    bells = [
        (0.04 + 0.13 * step, (0.9 - 0.12 * step) * chime(pitch(degree), 0.7))
        for step, degree in enumerate((8, 10, 12, 15))
    ]
    flame = [
        (0.0, 0.5 * pop(pitch(-5), pitch(0), 0.25)),
        (0.0, 0.6 * brush(random, 0.45, 300, 1300)),
    ]
    return in_room(random, mix(*flame, *bells), 0.3, 0.8)


def leap(random: Random) -> Wave:
    """A flick of the tail, and a rising whoop."""
    jump = mix(
        (0, 0.4 * snap(random, 0.05, 900, 4000)),
        (0, pop(pitch(-2), pitch(8), 0.34)),
        (0.02, 0.5 * brush(random, 0.25, 1200, 4500)),
        (0.16, 0.4 * chime(pitch(8), 0.3)),
    )
    return in_room(random, jump, 0.14, 0.3)


def splash(random: Random) -> Wave:
    """A plunge, its spray, and drops that fall back."""
    parts = [
        (0.0, 0.8 * pop(pitch(-7), pitch(0), 0.16)),
        (0.0, 0.5 * snap(random, 0.12, 500, 4000)),
        (0.03, 0.8 * brush(random, 0.42, 1500, 6500)),
    ]
    for drop in range(9):
        start = 0.09 + 0.045 * drop + random.uniform(-0.015, 0.015)
        degree = int(random.integers(7, 14))
        parts.append(
            (start, 0.5 * (1 - drop / 12) * pop(pitch(degree - 3), pitch(degree), 0.06))
        )
    return in_room(random, mix(*parts), 0.16, 0.35)


def cascade(random: Random) -> Wave:
    """Short, dry and on the tonic, so that dozens can follow each other up the scale."""
    return mix((0, pop(pitch(0), pitch(5), 0.07)), (0, 0.3 * tile(random, 1570)))


def spent(random: Random) -> Wave:
    """The last moves knock, and a string stops short of the tonic: undo is still open."""
    parts = mix(
        (0, 0.7 * woodblock(pitch(3), 0.12)),
        (0.14, 0.7 * woodblock(pitch(1), 0.12)),
        (0.3, 0.5 * woodblock(pitch(-2), 0.16)),
        (0.3, 0.8 * zither(random, pitch(-2), 0.9, tone=0.35)),
    )
    return in_room(random, parts, 0.18, 0.6)
