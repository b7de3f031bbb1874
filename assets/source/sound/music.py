"""Plays the score on guzheng, flute, chimes and pad, as one loop."""

from collections.abc import Iterator
from functools import cache
from itertools import cycle, groupby
from typing import NamedTuple

import loudness
import numpy as np
from instruments import Blown, chime, flute, pad, pitch, zither
from score import CHORDS, SECTIONS, Section
from waves import Random, Wave, band, convolve, echoes, frames

BEAT = 60 / 72
BAR = 4 * BEAT
LOUDNESS = -35.5  # of the whole loop, in decibels below full scale
SECONDS = BAR * sum(len(section.chords) for section in SECTIONS)
FRAMES = frames(SECONDS)
# The game holds the whole loop decoded, so the file has a low sample rate.
FILE_RATE = 20_000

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


class Note(NamedTuple):
    beat: float
    degree: int | None
    beats: float
    pressed: bool


def notes(line: str, beat: float) -> Iterator[Note]:
    """The notes and rests of a line that starts on this beat."""
    for word in line.replace("|", " ").split():
        name, _, length = word.partition(":")
        degree = None if name == "-" else int(name.rstrip("^"))
        note = Note(beat, degree, float(length or 1), name.endswith("^"))
        yield note
        beat += note.beats


@cache
def plucked(degree: int, seconds: float, tone: float, bend: float = 0) -> Wave:
    """Strings are slow to synthesise, so each is made once."""
    random = np.random.default_rng(degree + 100)
    return zither(random, pitch(degree), seconds, tone, bend)


@cache
def held(degree: int) -> Wave:
    return pad(np.random.default_rng(degree + 100), pitch(degree), BAR + 1.6)


def accompany(random: Random, loop: Loop, section: Section, start: int) -> None:
    for bar, (name, figure) in enumerate(zip(section.chords, cycle(section.figures))):
        chord, first = CHORDS[name], start + 4 * bar
        for beat, string in figure:
            note = random.uniform(0.32, 0.42) * plucked(chord[string], 3.4, 0.35)
            late = random.uniform(0.01, 0.03)
            loop.add(first + beat + late, note, -0.5 + 0.15 * string)
        for degree, pan in zip(chord[1:], (0, -0.7, 0.7), strict=True):
            loop.add(first - 0.9, 0.035 * held(degree), pan)


def sing(random: Random, loop: Loop, section: Section, start: int) -> None:
    for beat, degree, _, pressed in notes(section.zither, start):
        if degree is not None:
            level = random.uniform(0.6, 0.7) - (0.2 if beat % 1 else 0)
            note = plucked(degree, 2.8, 0.65, 2 if pressed else 0)
            loop.add(beat, level * note, 0.05 * degree)
    # The flute takes a breath at each rest.
    for _, run in groupby(notes(section.flute, start), lambda it: it.degree is None):
        phrase = list(run)
        breath = [
            Blown(pitch(it.degree), it.beats * BEAT)
            for it in phrase
            if it.degree is not None
        ]
        if breath:
            loop.add(phrase[0].beat, 0.17 * flute(random, breath), 0.3)
    for beat, degree, _, _ in notes(section.chimes, start):
        if degree is not None:
            loop.add(beat, 0.2 * chime(pitch(degree), 3), random.uniform(-0.6, 0.6))


def music(random: Random) -> Wave:
    loop, start = Loop(), 0
    for section in SECTIONS:
        accompany(random, loop, section, start)
        sing(random, loop, section, start)
        start += 4 * len(section.chords)
    centre = loop.wave.mean(axis=1)
    sides = [
        band(dry + 0.45 * convolve(centre, echoes(random, 3.2), FRAMES), 60, 7000)
        for dry in loop.wave.T
    ]
    return levelled(np.column_stack(sides))


def levelled(wave: Wave) -> Wave:
    """Halves, in decibels, the slow swings in level, so that no section draws the ear."""
    window = np.hanning(frames(6))
    smooth = convolve(loudness.power(wave), window / window.sum(), len(wave))
    even: Wave = wave * np.roll(smooth, -len(window) // 2)[:, None] ** -0.25
    return even


def turns(wave: Wave) -> Iterator[Wave]:
    """The same loop from starts that are near zero, so the first play has no click."""
    distance = np.abs(wave[: round(LEAD_IN * 0.8 * FILE_RATE)]).max(axis=1)
    for start in np.argsort(distance)[:20]:
        yield np.roll(wave, -start, axis=0)
