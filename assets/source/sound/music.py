"""Twelve slow bars for guzheng, flute and pad: a call, an answer and a duet.

Pitches are scale degrees: 0 is G4, then A, B, D and E; 5 is the next G.
"""

from collections.abc import Iterator

import numpy as np
from instruments import Blown, chime, flute, pad, pitch, zither
from waves import Random, Wave, band, convolve, echoes, frames

BEAT = 60 / 72
BAR = 4 * BEAT
LOUDNESS = -35.0  # of the whole loop, in decibels below full scale

MAJOR = (-10, -7, -5, -3)  # G
MINOR = (-11, -8, -6, -5)  # E minor
SECOND = (-9, -6, -4, -2)  # A, suspended
FIFTH = (-12, -7, -4, -2)  # D, suspended
CHORDS = [
    *(MAJOR, MINOR, SECOND, FIFTH),
    *(MINOR, MAJOR, SECOND, FIFTH),
    *(MINOR, SECOND, FIFTH, MAJOR),
]
FRAMES = frames(len(CHORDS) * BAR)

# (beat of the bar, string of the chord); the two figures take turns.
FIGURES = [
    [(0, 0), (0.5, 1), (1, 2), (2.5, 3)],
    [(0, 0), (1, 1), (1.5, 2), (3, 3), (3.5, 2)],
]

# (beat, degree); those on PRESSED beats are bent up from the degree below.
TUNE = [
    *[(0, 2), (1.5, 3), (2, 4), (3, 3), (3.5, 2)],
    *[(4, 1), (4.5, 2), (5, 0), (6, -1)],
    *[(8, 1), (9.5, 2), (10, 3), (11, 2), (11.5, 0)],
    *[(12, 1), (13.5, -1), (14, -2)],
    *[(22.5, 3), (23, 2), (23.5, 0)],
    *[(30.5, 0), (30.75, 1), (31, 2), (31.25, 3), (31.5, 4)],
    *[(32, 5), (33.5, 4), (34, 3), (35, 2), (35.5, 3)],
    *[(36, 4), (37.5, 3), (38, 1)],
    *[(41, -2), (42, -1), (43, 1)],
    *[(44, 0), (47, 0), (47.5, 1)],
]
PRESSED = {2, 8, 12, 36}

# A first beat, then (degree, beats) for each note of one breath.
BREATHS: list[tuple[float, list[tuple[int, float]]]] = [
    (15, [(2, 0.5), (3, 0.5), (4, 2), (5, 1), (4, 0.5), (3, 0.5), (2, 3)]),
    (23.5, [(3, 0.5), (4, 1.5), (6, 0.5), (5, 1), (4, 1), (3, 3)]),
    (37, [(4, 1), (5, 1), (4, 1), (3, 1.5), (2, 0.5), (1, 1.5), (2, 0.5), (0, 3)]),
]

CHIMES = [(7, 9), (14.5, 8), (29, 11), (45.5, 10), (46, 8)]

# The file starts a little before the first beat, where the piece is quietest.
LEAD_IN = 0.06


class Loop:
    """A stereo track whose end runs on into its start."""

    def __init__(self) -> None:
        self.wave: Wave = np.zeros((FRAMES, 2))

    def add(self, beat: float, wave: Wave, pan: float) -> None:
        """`pan` runs from left (-1) to right (1)."""
        angle = (pan + 1) * np.pi / 4
        places = (frames(LEAD_IN + beat * BEAT) + np.arange(len(wave))) % FRAMES
        self.wave[places] += np.outer(wave, [np.cos(angle), np.sin(angle)])


def accompany(random: Random, loop: Loop) -> None:
    for bar, chord in enumerate(CHORDS):
        for beat, string in FIGURES[bar % 2]:
            level = random.uniform(0.32, 0.42)
            note = zither(random, pitch(chord[string]), 3.4, tone=0.35)
            late = random.uniform(0.01, 0.03)
            loop.add(4 * bar + beat + late, level * note, -0.5 + 0.15 * string)
        for degree, pan in zip(chord[1:], (0, -0.7, 0.7), strict=True):
            loop.add(4 * bar - 0.9, 0.035 * pad(random, pitch(degree), BAR + 1.6), pan)


def sing(random: Random, loop: Loop) -> None:
    for beat, degree in TUNE:
        level = (
            random.uniform(0.62, 0.72) if beat % 1 == 0 else random.uniform(0.42, 0.52)
        )
        bend = 2 if beat in PRESSED else 0
        note = zither(random, pitch(degree), 2.8, tone=0.65, bend=bend)
        loop.add(beat, level * note, 0.05 * degree)
    for beat, breath in BREATHS:
        notes = [Blown(pitch(degree), beats * BEAT) for degree, beats in breath]
        loop.add(beat, 0.19 * flute(random, notes), 0.3)
    for beat, degree in CHIMES:
        loop.add(beat, 0.1 * chime(pitch(degree), 3), random.uniform(-0.7, 0.7))


def music(random: Random) -> Wave:
    loop = Loop()
    accompany(random, loop)
    sing(random, loop)
    centre = loop.wave.mean(axis=1)
    sides = [
        band(dry + 0.45 * convolve(centre, echoes(random, 3.2), FRAMES), 60, 7000)
        for dry in loop.wave.T
    ]
    return np.column_stack(sides)


def turns(wave: Wave) -> Iterator[Wave]:
    """The same loop from starts that are near zero, so the first play has no click."""
    distance = np.abs(wave[: frames(LEAD_IN * 0.8)]).max(axis=1)
    for start in np.argsort(distance)[:20]:
        yield np.roll(wave, -start, axis=0)
