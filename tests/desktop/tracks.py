"""Tells which piece of music a recording holds, by comparing it with the files."""

import functools
import subprocess
from pathlib import Path
from typing import NamedTuple

import numpy as np
from desktop import SAMPLE_RATE

FOLDER = Path(__file__).resolve().parents[2] / "ui/sound/music"
THINNING = 8  # samples that are averaged into one


class Match(NamedTuple):
    likeness: float  # 1 for the very same waveform, under 0.7 for another track
    gain: float  # the recording's amplitude over the file's
    seconds: float  # where in the track the recording begins


def thinned(samples, count):
    return samples[:len(samples) // count * count].reshape(-1, count).mean(axis=1)


@functools.cache
def waveform(track):
    stereo = subprocess.check_output(["oggdec", "--quiet", "--raw", "--output", "-", FOLDER / f"{track}.ogg"])
    return thinned(np.frombuffer(stereo, np.int16), 2 * THINNING)


def match(recording, track):
    """The place in the looped track that is most like a mono recording."""
    heard = thinned(np.array(recording), THINNING)
    looped = np.concatenate([waveform(track), waveform(track)[:len(heard)]])
    size = 1 << len(looped).bit_length()
    places = len(looped) - len(heard)
    products = np.fft.irfft(np.fft.rfft(looped, size) * np.fft.rfft(heard, size).conj())[:places]
    summed = np.concatenate([[0], np.cumsum(looped ** 2)])
    energies = summed[len(heard):][:places] - summed[:places] + 1
    likeness = products / np.sqrt(energies * (heard @ heard + 1))
    best = likeness.argmax()
    return Match(likeness[best], products[best] / energies[best], best * THINNING / SAMPLE_RATE)
