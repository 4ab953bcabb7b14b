"""The small synthesiser that the recipes are written for. Times are in seconds, pitches in hertz."""

from collections.abc import Callable, Sequence

import numpy as np
from numpy.typing import NDArray

Signal = NDArray[np.float64]
RATE = 48_000


def clock(seconds: float) -> Signal:
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def path(seconds: float, *points: float) -> Signal:
    """Straight lines through evenly spaced points."""
    return np.interp(clock(seconds), np.linspace(0, seconds, len(points)), points)


def glide(seconds: float, *pitches: float) -> Signal:
    return np.exp(path(seconds, *np.log(pitches)))


def wobble(signal: Signal, rate: float, depth: float) -> Signal:
    """Vibrato when given pitches, and tremolo when given sound."""
    return signal * (1 + depth * np.sin(2 * np.pi * rate * clock(len(signal) / RATE)))


def tone(pitch: Signal, harmonics: Sequence[float] = (1,)) -> Signal:
    phase = 2 * np.pi * np.cumsum(pitch) / RATE
    partials = [level * np.sin(n * phase) * (n * pitch < RATE / 2) for n, level in enumerate(harmonics, 1)]
    return np.array(partials).sum(axis=0, dtype=np.float64)


SAW = [1 / n for n in range(1, 17)]
SQUARE = [n % 2 / n for n in range(1, 10)]
TRIANGLE = [1, 0, -1 / 9, 0, 1 / 25]


def shaped(signal: Signal, response: Callable[[Signal], Signal]) -> Signal:
    """Filters by a gain for each frequency. The ends wrap round, so a loop stays seamless."""
    return np.fft.irfft(np.fft.rfft(signal) * response(np.fft.rfftfreq(len(signal), 1 / RATE)), len(signal))


def noise(seconds: float, centre: float, octaves: float = 1) -> Signal:
    """A band of noise, about as loud as a tone, and the same on every run."""
    white = np.random.RandomState(round(centre)).standard_normal(round(seconds * RATE))
    band = shaped(white, lambda hertz: np.exp(-((np.log2((hertz + 1) / centre) / octaves) ** 2)))
    return band * 0.5 / float(band.std())


def sweep(seconds: float, *centres: float) -> Signal:
    """Noise that moves through some bands."""
    weights = np.eye(len(centres))
    return mix(*(noise(seconds, centre) * path(seconds, *row) for centre, row in zip(centres, weights)))


def struck(signal: Signal, attack: float = 0.002, fall: float = 4) -> Signal:
    """Rises at once and dies away. A higher `fall` is more abrupt."""
    seconds = len(signal) / RATE
    time = clock(seconds)
    return signal * np.minimum(1, time / attack) * np.exp(-fall * time / seconds) * (1 - time / seconds)


def held(signal: Signal, attack: float = 0.01, release: float = 0.05) -> Signal:
    time = clock(len(signal) / RATE)
    return signal * np.minimum(1, np.minimum(time / attack, time[::-1] / release))


def bell(seconds: float, pitch: float) -> Signal:
    return struck(tone(glide(seconds, pitch), [1, 0.3, 0, 0.12]))


def after(seconds: float, signal: Signal) -> Signal:
    return np.pad(signal, (round(seconds * RATE), 0))


def mix(*signals: Signal) -> Signal:
    total = np.zeros(max(map(len, signals)))
    for signal in signals:
        total[: len(signal)] += signal
    return total


def run(step: float, *signals: Signal) -> Signal:
    """Starts one signal every `step`."""
    return mix(*(after(n * step, signal) for n, signal in enumerate(signals)))


def driven(signal: Signal, amount: float) -> Signal:
    return np.tanh(signal * amount)
