"""What the decoded files must be like. Each check yields its complaints."""

from collections.abc import Iterator

import loudness
import music
import numpy as np
from effects import Effect
from waves import RATE, Wave, frames, gain, mix, peak, rms

MUSIC_BYTES = 1_100_000
MUSIC_SECONDS = 180
DECODED_BYTES = 30_000_000
DECODED_BYTES_A_FRAME = 8
STRETCH_SECONDS = 10
MOST_LIKENESS = 0.8
OVERLAPPING_EFFECTS = 3
# One match can take off every kind of cover at once.
WITH_A_MATCH = ("ice", "crate", "key", "unlock", "flip")
WITH_A_MATCH_SECONDS = 0.6


def effect_faults(effect: Effect, wave: Wave) -> Iterator[str]:
    if wave.ndim != 1:
        yield "is not mono"
        return
    if len(wave) > frames(3):
        yield "lasts over 3 s"
    if onset(wave) > 0.006:
        yield f"starts {onset(wave) * 1000:.1f} ms late"
    if abs(wave[0]) > 0.05 * peak(wave):
        yield "clicks as it starts"
    if peak(wave[-frames(0.001) :]) > gain(-66):
        yield "clicks as it ends"
    yield from level_faults(wave, loudness.loudest_moment(wave), effect.loudness)


def music_file_faults(wave: Wave, size: int) -> Iterator[str]:
    """Takes the wave at the file's own sample rate."""
    expected = round(music.SECONDS * music.FILE_RATE)
    if wave.shape != (expected, 2):
        yield f"has the shape {wave.shape}, not {expected} stereo frames"
        return
    if len(wave) < MUSIC_SECONDS * music.FILE_RATE:
        yield f"lasts under {MUSIC_SECONDS} s"
    if len(wave) * DECODED_BYTES_A_FRAME > DECODED_BYTES:
        yield f"takes over {DECODED_BYTES} bytes decoded"
    if size > MUSIC_BYTES:
        yield f"takes {size} bytes, over {MUSIC_BYTES}"
    if peak(wave[:1]) > gain(-54):
        yield "clicks as it starts"
    if seam(wave) > 1:
        yield f"clicks at the seam, {seam(wave):.1f} times the roughness around it"


def music_faults(wave: Wave) -> Iterator[str]:
    if likeness(wave) > MOST_LIKENESS:
        yield f"repeats a stretch of {STRETCH_SECONDS} s"
    near = frames(0.01)
    if abs(loudness.overall(wave[:near]) - loudness.overall(wave[-near:])) > 4:
        yield "changes level at the seam"
    quietest, loudest = loudness.extremes(wave, 3)
    if loudest - quietest > 7:
        yield f"is uneven by {loudest - quietest:.1f} dB"
    yield from level_faults(wave, loudness.overall(wave), music.LOUDNESS)


def mix_faults(effects: dict[str, Wave], tune: Wave) -> Iterator[str]:
    if worst_peak(effects, tune) >= 1:
        yield f"can clip, at {worst_peak(effects, tune):.2f} of full scale"
    if loudness.loudest_moment(tune) > loudness.loudest_moment(effects["match"]) - 6:
        yield "has music within 6 dB of a match"
    match = effects["match"]
    for name in WITH_A_MATCH:
        if len(effects[name]) > frames(WITH_A_MATCH_SECONDS):
            yield f"has {name} lasting over {WITH_A_MATCH_SECONDS} s"
        if loudness.loudest_moment(effects[name]) > loudness.loudest_moment(match) - 2:
            yield f"has {name} within 2 dB of a match"
    if peak(mix((0, match), (0, effects["cheer"]))) + peak(tune) >= 1:
        yield "clips when a match is cheered"
    together = mix((0, match), *((0, effects[name]) for name in WITH_A_MATCH))
    if peak(together) + peak(tune) >= 1:
        yield "clips when a match takes off every cover"


def level_faults(wave: Wave, measured: float, wanted: float) -> Iterator[str]:
    if abs(measured - wanted) > 1:
        yield f"is at {measured:.1f} dB, not {wanted:.1f}"
    if peak(np.atleast_1d(wave.mean(axis=0))) > 0.01 * rms(wave):
        yield "has a DC offset"


def onset(wave: Wave) -> float:
    """Seconds until a tenth of the peak."""
    return int(np.argmax(np.abs(wave) >= peak(wave) / 10)) / RATE


def seam(wave: Wave) -> float:
    """The sharpest kink across the seam, over four times the usual one near it."""
    near = frames(0.02)
    kinks = np.diff(np.concatenate([wave[-near:], wave[:near]]), n=2, axis=0)
    return peak(kinks[near - 2 : near]) / (4 * rms(kinks))


def likeness(wave: Wave) -> float:
    """How alike the notes of the closest two stretches of a loop are, from 0 to 1."""
    # Steps that divide the beat line a repeat up exactly with its original.
    hop, size = frames(music.BEAT / 6), 8192
    mono = np.pad(wave.mean(axis=1), (0, size - 1), "wrap")
    slices = np.lib.stride_tricks.sliding_window_view(mono, size)[::hop]
    spectra = np.abs(np.fft.rfft(slices * np.hanning(size))[:, 15:400])
    onsets = (spectra - np.roll(spectra, 1, axis=0)).clip(0)
    products = onsets @ onsets.T
    span = frames(STRETCH_SECONDS) // hop
    sums = np.zeros_like(products)
    for step in range(span):
        sums += np.roll(products, (-step, -step), axis=(0, 1))
    lengths = np.sqrt(np.diag(sums))
    cosines = sums / np.outer(lengths, lengths)
    return float(np.tril(np.triu(cosines, span), len(cosines) - span).max())


def worst_peak(effects: dict[str, Wave], tune: Wave) -> float:
    """Were the highest peaks of all to fall on the same frame."""
    return OVERLAPPING_EFFECTS * max(map(peak, effects.values())) + peak(tune)
