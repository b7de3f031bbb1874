"""Writes the game's sounds, then checks the files as a player would get them."""

import argparse
import sys
import zlib
from pathlib import Path

import checks
import loudness
import music
import numpy as np
import ogg
from effects import EFFECTS
from waves import RATE, Random, Wave, band, faded, frames, gain, peak, resampled

FOLDER = Path(__file__).resolve().parents[2] / "sounds"
MUSIC = FOLDER / "music.long.ogg"


def seeded(name: str) -> Random:
    """A stream for each sound, so that changing one leaves the others as they are."""
    return np.random.default_rng(zlib.crc32(name.encode()))


def tidied(wave: Wave) -> Wave:
    """Without rumble or a silent tail, and from silence to silence."""
    wave = band(np.pad(wave, (0, frames(0.1))), 70, 11_000)
    audible = np.flatnonzero(np.abs(wave[: -frames(0.05)]) > peak(wave) * gain(-50))
    wave = wave[: audible[-1] + frames(0.01)]
    # The encoder smears an attack backwards; this gives the smear room to rise from zero.
    return np.pad(faded(wave, 0.0005, len(wave) / RATE / 5), (frames(0.001), 0))


def write_effects() -> None:
    for effect in EFFECTS:
        wave = tidied(effect.play(seeded(effect.name)))
        wave *= gain(effect.loudness - loudness.loudest_moment(wave))
        ogg.write(FOLDER / f"{effect.name}.ogg", wave, quality=5)


def write_music() -> None:
    tune = music.music(seeded("music"))
    tune *= gain(music.LOUDNESS - loudness.overall(tune))
    tune = resampled(tune, RATE, music.FILE_RATE)
    # The encoder rounds the two ends apart, by an amount that depends on where they are.
    for turned in music.turns(tune):
        ogg.write(MUSIC, turned, quality=2, rate=music.FILE_RATE)
        if checks.seam(ogg.read(MUSIC, music.FILE_RATE)) <= 1:
            return


def check() -> list[str]:
    effects = {e.name: ogg.read(FOLDER / f"{e.name}.ogg") for e in EFFECTS}
    decoded = ogg.read(MUSIC, music.FILE_RATE)
    tune = resampled(decoded, music.FILE_RATE, RATE)
    print("sound    seconds  loudest dB  peak")
    for name, wave in {**effects, "music": tune}.items():
        loudest = loudness.loudest_moment(wave)
        print(f"{name:8} {len(wave) / RATE:7.2f} {loudest:11.1f} {peak(wave):5.2f}")
    print(f"worst overlap: {checks.worst_peak(effects, tune):.2f} of full scale")
    print(f"closest two stretches of music: {checks.likeness(tune):.2f} alike")
    faults = {e.name: checks.effect_faults(e, effects[e.name]) for e in EFFECTS}
    faults["music"] = checks.music_faults(tune)
    faults["music.long.ogg"] = checks.music_file_faults(decoded, MUSIC.stat().st_size)
    faults["the mix"] = checks.mix_faults(effects, tune)
    return [f"{name} {fault}" for name, found in faults.items() for fault in found]


def main() -> int:
    parser = argparse.ArgumentParser(prog="scripts/sounds", description=__doc__)
    parser.add_argument("--check", action="store_true", help="only check the files")
    if not parser.parse_args().check:
        FOLDER.mkdir(exist_ok=True)
        write_effects()
        write_music()
    faults = check()
    for fault in faults:
        print(f"error: {fault}", file=sys.stderr)
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
