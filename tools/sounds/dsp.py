"""Signal building blocks. Times are in seconds and frequencies in hertz."""

from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

RATE = 44_100
Wave = NDArray[np.float64]
Rng = np.random.Generator


def samples(seconds: float) -> int:
    return round(seconds * RATE)


def clock(seconds: float) -> Wave:
    return np.arange(samples(seconds), dtype=np.float64) / RATE


def decibels(level: float) -> float:
    """The gain that a level stands for."""
    return float(10 ** (level / 20))


def unit(wave: Wave) -> Wave:
    return wave / float(np.abs(wave).max())


def curve(seconds: float, *points: tuple[float, float]) -> Wave:
    """Straight lines through (fraction of the length, value) points."""
    return np.interp(clock(seconds) / seconds, [x for x, _ in points], [y for _, y in points])


def phase(frequency: Wave) -> Wave:
    return np.cumsum(frequency) * (2 * np.pi / RATE)


def fade(wave: Wave, attack: float = 0.001, release: float = 0.02) -> Wave:
    """Bring both ends to zero, since a step clicks."""
    out = wave.copy()
    head, tail = (min(samples(seconds), len(wave)) for seconds in (attack, release))
    out[:head] *= np.sin(np.linspace(0, np.pi / 2, head)) ** 2
    out[len(out) - tail :] *= np.cos(np.linspace(0, np.pi / 2, tail)) ** 2
    return out


def band(wave: Wave, low: float, high: float) -> Wave:
    """Band-pass around a circle, so that a loop stays seamless. Filter a one-shot before shaping it."""
    hertz = np.fft.rfftfreq(len(wave), 1 / RATE)
    gain = hertz**2 / np.sqrt((hertz**4 + low**4) * (1 + (hertz / high) ** 6))
    return np.fft.irfft(np.fft.rfft(wave) * gain, len(wave))


def noise(rng: Rng, seconds: float, low: float, high: float) -> Wave:
    return unit(band(rng.standard_normal(samples(seconds)), low, high))


def burst(rng: Rng, decay: float, low: float, high: float, attack: float = 0.001) -> Wave:
    return fade(noise(rng, 7 * decay, low, high) * np.exp(-clock(7 * decay) / decay), attack, decay)


def modes(seconds: float, partials: Iterable[tuple[float, float, float]], attack: float = 0.001) -> Wave:
    """A struck body: a sum of damped (frequency, gain, decay time) resonances."""
    time = clock(seconds)
    out = np.zeros(len(time))
    for hertz, gain, decay in partials:
        if hertz < 14_000:
            alive = time[: samples(10 * decay)]
            out[: len(alive)] += gain * np.sin(2 * np.pi * hertz * alive) * np.exp(-alive / decay)
    return fade(out, attack, min(0.09, seconds / 3))


def mix(*parts: tuple[float, float, Wave]) -> Wave:
    """Sum (start, gain, wave) parts."""
    out = np.zeros(max(samples(start) + len(wave) for start, _, wave in parts))
    for start, gain, wave in parts:
        out[samples(start) : samples(start) + len(wave)] += gain * wave
    return out


def wrap(wave: Wave, seconds: float) -> Wave:
    """Fold whatever rings past the end of a loop back onto its start."""
    length = samples(seconds)
    folded: Wave = np.pad(wave, (0, -len(wave) % length)).reshape(-1, length).sum(axis=0)
    return folded


def reverb(rng: Rng, wave: Wave, wet: float = 0.2, seconds: float = 0.45) -> Wave:
    """Put a sound in a room whose treble dies first, as it does among planks."""
    time = clock(seconds)
    tail = noise(rng, seconds, 150, 1800) * np.exp(-7 * time / seconds)
    tail += 0.5 * noise(rng, seconds, 1800, 6000) * np.exp(-13 * time / seconds)
    tail = fade(tail, 0.02)
    impulse = tail * (wet / float(np.linalg.norm(tail)))
    impulse[0] = 1
    length = len(wave) + len(impulse)
    size = 1 << length.bit_length()
    return np.fft.irfft(np.fft.rfft(wave, size) * np.fft.rfft(impulse, size), size)[:length]
