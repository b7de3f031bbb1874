"""The sound of each moment of play, and how loud it is in the mix."""

from collections.abc import Callable
from typing import NamedTuple

import goals
from instruments import (
    brush,
    chime,
    glass,
    iron,
    pitch,
    pop,
    snap,
    tile,
    woodblock,
    zither,
)
from waves import Random, Wave, in_room, mix

import race


def hover(random: Random) -> Wave:
    return mix(
        (0, woodblock(pitch(8), 0.035)), (0, 0.3 * brush(random, 0.03, 900, 2500))
    )


def select(random: Random) -> Wave:
    click = mix((0, tile(random, 1480)), (0, 0.5 * woodblock(pitch(3), 0.11)))
    return in_room(random, click, 0.1, 0.15)


def release(random: Random) -> Wave:
    click = mix((0, 0.7 * tile(random, 1050)), (0, 0.6 * woodblock(pitch(0), 0.09)))
    return in_room(random, click, 0.1, 0.15)


def match(random: Random) -> Wave:
    """Only the tonic and its octave, so that it is in key at every step of a combo."""
    note = mix(
        (0, zither(random, pitch(0), 0.9, tone=0.55)),
        (0, 0.35 * pop(pitch(-5), pitch(5), 0.06)),
        (0.04, 0.35 * chime(pitch(5), 0.8)),
    )
    return in_room(random, note, 0.14, 0.6)


def refuse(random: Random) -> Wave:
    knocks = mix((0, woodblock(pitch(-1), 0.13)), (0.11, woodblock(pitch(-3), 0.17)))
    return in_room(random, knocks, 0.12, 0.2)


def slide(random: Random) -> Wave:
    return mix(
        (0, brush(random, 0.2, 350, 1500)),
        (0.15, 0.35 * tile(random, 900)),
        (0.185, 0.2 * tile(random, 1020)),
    )


def shuffle(random: Random) -> Wave:
    clatter = [
        (0.0, 0.6 * tile(random, 1300)),
        (0.0, 0.4 * brush(random, 0.7, 400, 2200)),
    ]
    for step in range(1, 26):
        level = random.uniform(0.4, 1) * (1 - abs(step - 9) / 22)
        start = step * 0.024 + random.uniform(-0.011, 0.011)
        clatter.append((start, level * tile(random, random.uniform(950, 1900))))
    return in_room(random, mix(*clatter), 0.15, 0.25)


def deal(random: Random) -> Wave:
    taps = [
        (0.06 * step**0.9, (1 - step / 20) * tile(random, 950 + 55 * step))
        for step in range(14)
    ]
    return in_room(random, mix(*taps, *sweep(random, -5, 0, 0.1, 0.3)), 0.15, 0.4)


def hint(random: Random) -> Wave:
    chimes = mix((0, 0.8 * chime(pitch(6), 0.6)), (0.1, chime(pitch(8), 0.9)))
    return in_room(random, chimes, 0.2, 0.7)


def undo(random: Random) -> Wave:
    back = mix(
        (0, pop(pitch(4), pitch(0), 0.14)),
        (0, 0.25 * brush(random, 0.15, 600, 2400)),
        (0.09, 0.7 * zither(random, pitch(-2), 0.3, tone=0.3)),
    )
    return in_room(random, back, 0.1, 0.25)


def tick(random: Random) -> Wave:
    return in_room(random, woodblock(pitch(6), 0.1), 0.12, 0.15)


def stuck(random: Random) -> Wave:
    """Ends off the tonic, like a question: the round is not over."""
    question = mix(
        (0, zither(random, pitch(-1), 0.6, tone=0.35)),
        (0.2, zither(random, pitch(1), 1.0, tone=0.35, bend=2)),
    )
    return in_room(random, question, 0.18, 0.7)


def win(random: Random) -> Wave:
    chord = [
        (0.62 + 0.025 * string, 0.6 * zither(random, pitch(degree), 2.2, tone=0.6))
        for string, degree in enumerate((-5, -2, 2, 5))
    ]
    bell = (0.7, 0.25 * chime(pitch(10), 1.8))
    flourish = mix(*sweep(random, -2, 8, 0.05, 0.55), *chord, bell)
    return in_room(random, flourish, 0.25, 1.4)


def lose(random: Random) -> Wave:
    """Falls to the relative minor."""
    falling = [
        (0.24 * step, 0.8 * zither(random, pitch(degree), 1.0, tone=0.35))
        for step, degree in enumerate((2, 1, 0))
    ]
    last = [(0.8, 0.6 * zither(random, pitch(d), 1.9, tone=0.35)) for d in (-1, -6)]
    return in_room(random, mix(*falling, *last), 0.22, 1.2)


def star(random: Random) -> Wave:
    sparkle = mix(
        (0, chime(pitch(5), 0.8)),
        (0, 0.35 * pop(pitch(0), pitch(8), 0.05)),
        (0.05, 0.45 * chime(pitch(10), 0.7)),
    )
    return in_room(random, sparkle, 0.2, 0.7)


def record(random: Random) -> Wave:
    fanfare = [(0.0, 0.6 * zither(random, pitch(0), 1.4))]
    for start, degree, seconds in [
        (0, 5, 0.5),
        (0.1, 7, 0.5),
        (0.2, 8, 0.5),
        (0.36, 9, 0.4),
        (0.46, 8, 0.4),
        (0.6, 10, 1.5),
    ]:
        fanfare.append((start, 0.7 * chime(pitch(degree), seconds)))
    fanfare.append((0.6, 0.6 * zither(random, pitch(5), 1.4)))
    return in_room(random, mix(*fanfare), 0.25, 1.1)


def button(random: Random) -> Wave:
    press = mix((0, pop(pitch(1), pitch(3), 0.08)), (0, 0.35 * tile(random, 1250)))
    return in_room(random, press, 0.08, 0.15)


def ice(random: Random) -> Wave:
    """A crack, and then shards that fall ever more thinly, far above the match's note."""
    parts = [
        (0.0, snap(random, 0.035, 1500, 6000)),
        (0.022, 0.45 * snap(random, 0.16, 2500, 7500)),
    ]
    for shard in range(18):
        start = 0.02 + 0.3 * (shard / 18) ** 1.6 + random.uniform(0, 0.012)
        ring = glass(pitch(int(random.integers(12, 19))), random.uniform(0.07, 0.17))
        parts.append((start, 0.55 * (1 - shard / 22) * ring))
    return in_room(random, mix(*parts), 0.16, 0.35)


def crate(random: Random) -> Wave:
    """A hollow thump below the match's note, fibres tearing, and slats landing."""
    parts = [
        (0.0, 0.7 * woodblock(pitch(-6), 0.2)),
        (0.0, 0.7 * snap(random, 0.05, 600, 3200)),
    ]
    for fibre in range(9):
        start = 0.018 + 0.012 * fibre + random.uniform(-0.004, 0.004)
        parts.append((start, (1 - fibre / 14) * snap(random, 0.022, 900, 3800)))
    for start, hertz, level in [
        (0.15, 610, 0.5),
        (0.2, 930, 0.4),
        (0.235, 530, 0.3),
        (0.3, 740, 0.2),
    ]:
        parts += [
            (start, level * woodblock(hertz, 0.06)),
            (start, 0.6 * level * snap(random, 0.015, 900, 3000)),
        ]
    return in_room(random, mix(*parts), 0.12, 0.2)


def key(random: Random) -> Wave:
    jingle = [
        (0.028 * shake, 0.3 * iron(random.uniform(3000, 4000), 0.09))
        for shake in range(5)
    ]
    rising = [
        (0.055 * step, (0.6 + 0.13 * step) * chime(pitch(degree), 0.22 + 0.07 * step))
        for step, degree in enumerate((10, 12, 13, 15))
    ]
    return in_room(random, mix(*jingle, *rising), 0.18, 0.4)


def unlock(random: Random) -> Wave:
    """The key turns, the shackle springs, and the chain runs off."""
    parts = [
        (0.0, 0.55 * iron(1750, 0.04)),
        (0.0, 0.3 * snap(random, 0.015, 1500, 5000)),
        (0.075, 0.8 * iron(1180, 0.11)),
        (0.075, 0.4 * woodblock(pitch(-4), 0.1)),
        (0.085, 0.3 * pop(pitch(3), pitch(8), 0.1)),
        (0.13, 0.35 * chime(pitch(8), 0.4)),
        (0.19, 0.35 * chime(pitch(13), 0.4)),
    ]
    for link in range(9):
        start = 0.15 + 0.027 * link + random.uniform(-0.008, 0.008)
        parts.append(
            (start, 0.35 * (1 - link / 12) * iron(random.uniform(2200, 3300), 0.06))
        )
    return in_room(random, mix(*parts), 0.15, 0.3)


def flip(random: Random) -> Wave:
    turn = mix(
        (0, 0.35 * tile(random, 1700)),
        (0, 0.7 * brush(random, 0.1, 1800, 5000)),
        (0.02, 0.4 * pop(pitch(6), pitch(11), 0.08)),
        (0.09, 0.6 * tile(random, 2100)),
    )
    return in_room(random, turn, 0.12, 0.2)


def rattle(random: Random) -> Wave:
    """Knocks to and fro without a note, so that it suits ice, wood and iron alike."""
    parts = []
    for knock in range(5):
        start, level = 0.053 * knock, 1 - knock / 6.5
        hertz = (760, 660)[knock % 2]
        parts += [
            (start, level * tile(random, hertz)),
            (start + 0.004, 0.5 * level * woodblock(hertz / 2.6, 0.06)),
            (start + 0.014, 0.3 * level * iron(random.uniform(1800, 2200), 0.035)),
        ]
    return in_room(random, mix(*parts), 0.1, 0.15)


def stamp(random: Random) -> Wave:
    """Stone meets paper on a table, and peels away."""
    press = mix(
        (0, woodblock(pitch(-5), 0.2)),
        (0, 0.7 * pop(pitch(-3), pitch(-9), 0.13)),
        (0, 0.5 * snap(random, 0.035, 400, 2200)),
        (0.004, 0.4 * tile(random, 720)),
        (0.17, 0.16 * brush(random, 0.12, 1200, 4000)),
    )
    return in_room(random, press, 0.14, 0.3)


def fanfare(random: Random) -> Wave:
    """A call over a drum, rising to a full chord and a gong."""
    parts = sweep(random, -5, -1, 0.04, 0.4)
    for start, degree in [(0.22, 0), (0.4, 2), (0.52, 3), (0.7, 4), (0.82, 3)]:
        parts += [
            (start, 0.7 * zither(random, pitch(degree), 0.7, tone=0.75)),
            (start, 0.3 * chime(pitch(degree + 5), 0.5)),
        ]
    parts += [(start, 0.5 * woodblock(pitch(-7), 0.25)) for start in (0, 0.52, 0.82)]
    for string, degree in enumerate((-5, -2, 0, 2, 5)):
        note = zither(random, pitch(degree), 1.8, tone=0.7)
        parts.append((1.04 + 0.022 * string, 0.55 * note))
    parts.append((1.04, 0.35 * iron(pitch(-5), 1.8)))
    for step, degree in enumerate((10, 12, 13, 15)):
        parts.append((1.15 + 0.11 * step, 0.25 * chime(pitch(degree), 1.2)))
    return in_room(random, mix(*parts), 0.25, 1.2)


def cheer(random: Random) -> Wave:
    """A run of bells, well above the match's note."""
    run = [
        (0.045 * step, (0.55 + 0.1 * step) * chime(pitch(degree), 0.2 + 0.06 * step))
        for step, degree in enumerate((7, 8, 10, 12, 13))
    ]
    top = (0.24, 0.6 * chime(pitch(15), 0.35))
    whoop = (0.0, 0.4 * pop(pitch(5), pitch(10), 0.12))
    return in_room(random, mix(*run, top, whoop), 0.18, 0.4)


def sweep(
    random: Random, first: int, last: int, gap: float, level: float
) -> list[tuple[float, Wave]]:
    """A finger drawn across neighbouring strings."""
    return [
        (gap * string, level * zither(random, pitch(degree), 0.8))
        for string, degree in enumerate(range(first, last + 1))
    ]


class Effect(NamedTuple):
    play: Callable[[Random], Wave]
    # Of its loudest tenth of a second, in decibels below full scale.
    loudness: float

    @property
    def name(self) -> str:
        return self.play.__name__


EFFECTS = [
    Effect(hover, -44),
    Effect(select, -28),
    Effect(release, -30),
    Effect(match, -21),
    Effect(refuse, -25),
    Effect(slide, -32),
    Effect(shuffle, -26),
    Effect(deal, -26),
    Effect(hint, -23),
    Effect(undo, -25),
    Effect(tick, -28),
    Effect(stuck, -22),
    Effect(win, -21),
    Effect(lose, -22),
    Effect(star, -22),
    Effect(record, -21),
    Effect(button, -28),
    Effect(ice, -24),
    Effect(crate, -25),
    Effect(key, -24),
    Effect(unlock, -24),
    Effect(flip, -29),
    Effect(rattle, -27),
    Effect(stamp, -26),
    Effect(fanfare, -21),
    Effect(cheer, -24),
    Effect(goals.lantern, -24),
    Effect(goals.leap, -25),
    Effect(goals.splash, -25),
    Effect(goals.cascade, -31),
    Effect(goals.spent, -23),
    Effect(race.count, -24),
    Effect(race.go, -21),
    Effect(race.overtake, -25),
    Effect(race.prop, -25),
    Effect(race.firecracker, -24),
    Effect(race.mist, -24),
    Effect(race.shield, -24),
]
