"""Sampled sound and the few operations that everything else is built from."""

import numpy as np
from numpy.typing import NDArray

RATE = 44_100

# One row a frame; a stereo wave has two columns.
Wave = NDArray[np.float64]
Random = np.random.Generator


def frames(seconds: float) -> int:
    return round(seconds * RATE)


def clock(seconds: float) -> Wave:
    """The time of each frame."""
    return np.arange(frames(seconds), dtype=np.float64) / RATE


def gain(decibels: float) -> float:
    return float(10 ** (decibels / 20))


def peak(wave: Wave) -> float:
    return float(np.abs(wave).max())


def rms(wave: Wave) -> float:
    return float(np.sqrt(np.mean(wave**2)))


def ease(progress: Wave) -> Wave:
    """Rises from 0 to 1 without a corner, and stays there."""
    return np.sin(np.clip(progress, 0, 1) * np.pi / 2) ** 2


def faded(wave: Wave, rise: float, fall: float) -> Wave:
    time = clock(len(wave) / RATE)
    return wave * ease(time / rise) * ease(time[::-1] / fall)


def phase(hertz: Wave) -> Wave:
    """The angle of an oscillator whose frequency changes from frame to frame."""
    return 2 * np.pi * np.cumsum(hertz) / RATE


def band(wave: Wave, low: float, high: float) -> Wave:
    """Keeps what lies between two frequencies. Circular, so a loop stays a loop."""
    hertz = np.fft.rfftfreq(len(wave), 1 / RATE)
    above = hertz**2 / np.sqrt(hertz**4 + low**4)
    below = 1 / np.sqrt(1 + (hertz / high) ** 4)
    return np.fft.irfft(np.fft.rfft(wave) * above * below, len(wave))


def resampled(wave: Wave, old_rate: int, new_rate: int) -> Wave:
    """Drops all that the lower rate cannot hold. Circular, so a loop stays a loop."""
    length = round(len(wave) * new_rate / old_rate)
    spectrum = np.fft.rfft(wave, axis=0)[: min(length, len(wave)) // 2]
    return np.fft.irfft(spectrum, length, axis=0) * (length / len(wave))


def noise(random: Random, seconds: float, low: float, high: float) -> Wave:
    """A band of noise with a mean power of 1."""
    wave = band(random.standard_normal(frames(seconds)), low, high)
    return wave / rms(wave)


def mix(*parts: tuple[float, Wave]) -> Wave:
    """Adds mono waves, each from its own starting time."""
    total = np.zeros(max(frames(start) + len(wave) for start, wave in parts))
    for start, wave in parts:
        total[frames(start) : frames(start) + len(wave)] += wave
    return total


def convolve(wave: Wave, response: Wave, length: int) -> Wave:
    """What rings on past `length` frames comes round to the start."""
    spectrum = np.fft.rfft(wave, length) * np.fft.rfft(response, length)
    return np.fft.irfft(spectrum, length)


def echoes(random: Random, seconds: float) -> Wave:
    """A room's response, of unit energy. Its highs die first, as in air."""
    time = clock(seconds)
    tail = np.zeros(len(time))
    for low, high, life, level in [
        (150, 900, 1.0, 1.0),
        (900, 3000, 0.7, 1.0),
        (3000, 7000, 0.35, 0.6),
    ]:
        decay = 10 ** (-3 * time / (seconds * life))
        tail += level * noise(random, seconds, low, high) * decay
    tail *= ease((time - 0.012) / 0.03)
    return tail / float(np.linalg.norm(tail))


def in_room(random: Random, wave: Wave, wet: float, seconds: float) -> Wave:
    response = wet * echoes(random, seconds)
    response[0] = 1
    return convolve(wave, response, len(wave) + len(response))
