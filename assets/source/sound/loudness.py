"""How loud a sound is to the ear, in decibels below full scale."""

import numpy as np
from waves import RATE, Wave, frames

MOMENT = 0.1


def power(wave: Wave) -> Wave:
    """Of each frame, over all channels, with bass discounted and treble raised 4 dB."""
    channels = wave.reshape(len(wave), -1)
    hertz = np.fft.rfftfreq(len(wave), 1 / RATE)
    weight = hertz / np.hypot(hertz, 100) * (1 + 0.58 * hertz**2 / (hertz**2 + 1500**2))
    spectrum = np.fft.rfft(channels, axis=0) * weight[:, None]
    heard: Wave = np.mean(np.fft.irfft(spectrum, len(wave), axis=0) ** 2, axis=1)
    return heard


def decibels(mean_power: float) -> float:
    return float(10 * np.log10(max(mean_power, 1e-12)))


def overall(wave: Wave) -> float:
    return decibels(float(power(wave).mean()))


def extremes(wave: Wave, seconds: float) -> tuple[float, float]:
    """The quietest and the loudest stretch of this length."""
    window = frames(seconds)
    energy = np.cumsum(np.pad(power(wave), (1, max(0, window - len(wave)))))
    means = (energy[window:] - energy[:-window]) / window
    return decibels(float(means.min())), decibels(float(means.max()))


def loudest_moment(wave: Wave) -> float:
    return extremes(wave, MOMENT)[1]
