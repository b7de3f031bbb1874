"""Ogg Vorbis files, through the reference encoder and decoder."""

import io
import subprocess
import wave as wav
from pathlib import Path

import numpy as np
from waves import RATE, Wave

FULL_SCALE = 32768


def write(path: Path, wave: Wave, quality: float, rate: int = RATE) -> None:
    channels = 1 if wave.ndim == 1 else wave.shape[1]
    samples = np.clip(np.round(wave * FULL_SCALE), -FULL_SCALE, FULL_SCALE - 1)
    # The stream's serial number is random unless given, and would change every file.
    command = ["oggenc", "--quiet", "--serial=1", f"--quality={quality}"]
    command += ["--raw", f"--raw-chan={channels}", f"--raw-rate={rate}"]
    command += [f"--output={path}", "-"]
    subprocess.run(command, input=samples.astype("<i2").tobytes(), check=True)


def read(path: Path, rate: int = RATE) -> Wave:
    command = ["oggdec", "--quiet", "--output=-", str(path)]
    decoded = subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout
    with wav.open(io.BytesIO(decoded)) as file:
        if file.getframerate() != rate:
            raise SystemExit(f"{path.name}: {file.getframerate()} Hz, not {rate}")
        channels = file.getnchannels()
        samples = np.frombuffer(file.readframes(file.getnframes()), "<i2")
    wave = samples.astype(np.float64) / FULL_SCALE
    return wave if channels == 1 else wave.reshape(-1, channels)
