"""The scale, and the instruments that both the music and the effects play."""

from typing import NamedTuple

import numpy as np
from waves import Random, Wave, clock, ease, faded, mix, noise, peak, phase

TONIC_HERTZ = 392.0  # G4
PENTATONIC = (0, 2, 4, 7, 9)
HIGHEST_PARTIAL_HERTZ = 7000


def pitch(degree: int) -> float:
    """Steps of the major pentatonic scale from the tonic; five make an octave."""
    octave, step = divmod(degree, len(PENTATONIC))
    return float(TONIC_HERTZ * 2 ** (octave + PENTATONIC[step] / 12))


def zither(
    random: Random, hertz: float, seconds: float, tone: float = 0.5, bend: float = 0
) -> Wave:
    """A guzheng string. `tone` runs from the finger's flesh (0) to its nail (1).

    The note is pressed up to its pitch from `bend` semitones below.
    """
    time = clock(seconds)
    press = -bend * (1 - ease((time - 0.09) / 0.14))
    vibrato = 0.09 * np.sin(2 * np.pi * 5.2 * time) * ease((time - 0.35) / 0.5)
    angle = phase(hertz * 2 ** ((press + vibrato) / 12))
    plucked_at = random.uniform(0.15, 0.19)
    wave = np.zeros(len(time))
    for partial in range(1, min(20, int(HIGHEST_PARTIAL_HERTZ / hertz)) + 1):
        level = np.sin(np.pi * partial * plucked_at) / partial ** (2.1 - tone)
        damping = (3.6 + 1.1 * (partial - 1) ** 1.25) / seconds
        # A string swings in two planes: one dies quickly, the other sings on.
        decay = 0.6 * np.exp(-time * damping) + 0.4 * np.exp(-time * damping * 5)
        stiffness = np.sqrt(1 + 6e-5 * partial**2)
        wave += level * decay * np.sin(partial * stiffness * angle)
    nail = noise(random, 0.03, 1500, 4500) * np.exp(-clock(0.03) / 0.003)
    wave = mix((0, wave / peak(wave)), (0, 0.08 * tone * nail))
    return faded(wave, 0.0015, seconds / 4)


def struck(hertz: float, seconds: float, modes: list[tuple[float, float]]) -> Wave:
    """A solid body ringing in modes of (frequency ratio, level); high ones fade first."""
    time = clock(seconds)
    wave = np.zeros(len(time))
    for ratio, level in modes:
        decay = np.exp(-6 * time * ratio**0.8 / seconds)
        wave += level * decay * np.sin(2 * np.pi * hertz * ratio * time)
    return faded(wave / peak(wave), 0.0006, seconds / 4)


def chime(hertz: float, seconds: float) -> Wave:
    return struck(hertz, seconds, [(1, 1), (1.003, 0.3), (2, 0.2), (4.07, 0.09)])


def woodblock(hertz: float, seconds: float) -> Wave:
    return struck(hertz, seconds, [(1, 1), (1.58, 0.4), (2.63, 0.3), (4.2, 0.12)])


def tile(random: Random, hertz: float) -> Wave:
    """One bone tile touching another."""
    ring = struck(hertz, 0.06, [(0.31, 0.3), (1, 1), (1.72, 0.55), (2.81, 0.25)])
    touch = noise(random, 0.02, 1200, 5000) * np.exp(-clock(0.02) / 0.002)
    return mix((0, ring), (0, 0.14 * faded(touch, 0.0005, 0.005)))


def glass(hertz: float, seconds: float) -> Wave:
    return struck(hertz, seconds, [(1, 1), (1.47, 0.45), (2.09, 0.25)])


def iron(hertz: float, seconds: float) -> Wave:
    """A small piece of metal, whose close modes beat against each other."""
    modes = [(1, 1), (1.09, 0.6), (1.51, 0.7), (2.27, 0.5), (2.36, 0.35)]
    return struck(hertz, seconds, modes)


def snap(random: Random, seconds: float, low: float, high: float) -> Wave:
    """Something brittle giving way."""
    burst = noise(random, seconds, low, high) * np.exp(-5 * clock(seconds) / seconds)
    return faded(np.tanh(burst), 0.0005, seconds / 4)


def pop(start_hertz: float, end_hertz: float, seconds: float) -> Wave:
    """A bubble."""
    progress = clock(seconds) / seconds
    hertz = start_hertz * (end_hertz / start_hertz) ** ease(progress * 2)
    return faded(np.sin(phase(hertz)) * np.exp(-4 * progress), 0.001, seconds / 3)


def brush(random: Random, seconds: float, low: float, high: float) -> Wave:
    """Something drawn over cloth."""
    return faded(noise(random, seconds, low, high), 0.012, seconds * 0.9) / 3


class Blown(NamedTuple):
    hertz: float
    seconds: float


def flute(random: Random, notes: list[Blown]) -> Wave:
    """One breath on a bamboo flute, slurred from note to note."""
    seconds = sum(note.seconds for note in notes)
    time = clock(seconds)
    octaves = np.zeros(len(time))
    breath = np.ones(len(time))
    held = np.zeros(len(time))
    start, before = 0.0, notes[0].hertz * 0.97
    for note in notes:
        since = time - start
        octaves += np.log2(note.hertz / before) * ease(since / 0.06)
        breath *= 1 - 0.4 * np.exp(-(((since - 0.02) / 0.05) ** 2))
        held += ease((since - 0.25) / 0.6) * ease((note.seconds - since) / 0.08)
        start, before = start + note.seconds, note.hertz
    vibrato = held * np.sin(2 * np.pi * 4.8 * time)
    drift = 0.0012 * noise(random, seconds, 0.5, 4)
    angle = phase(notes[0].hertz * 0.97 * 2 ** (octaves + 0.011 * vibrato + drift))
    wave = np.zeros(len(time))
    for partial, level in enumerate((1, 0.24, 0.15, 0.04, 0.02), start=1):
        # Air roughens each partial, so the hiss follows the tune.
        rough = 1 + 0.035 * partial * noise(random, seconds, 20, 160)
        wave += level * rough * np.sin(partial * angle)
    wave += 0.028 * noise(random, seconds, 1100, 3800)
    swell = 0.75 + 0.25 * np.sin(np.pi * time / seconds) + 0.09 * vibrato
    return faded(wave * breath * swell, 0.16, 0.9)


def pad(random: Random, hertz: float, seconds: float) -> Wave:
    """A soft reed chorus that swells and recedes."""
    time = clock(seconds)
    wave = np.zeros(len(time))
    for detune, weight in ((0.998, 0.3), (1.0, 1.0), (1.0026, 0.3)):
        angle = 2 * np.pi * (hertz * detune * time + random.random())
        for partial, level in enumerate((1, 0.35, 0.14, 0.05), start=1):
            wave += weight * level * np.sin(partial * angle)
    return faded(wave, 1.6, 1.6)
