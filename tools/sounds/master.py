"""The last stage: one room, matched levels and clean ends."""

import numpy as np

from .dsp import Rng, Wave, band, decibels, fade, reverb, samples

# Vorbis overshoots on sharp attacks, and effects are played on top of each other.
CEILING = decibels(-3)


def loudness(wave: Wave, window: int) -> float:
    """The RMS of the loudest window, discounting the deep bass that ears and small speakers miss."""
    energy = np.cumsum(np.pad(band(wave, 100, 14_000) ** 2, (1, window)))
    return float(np.sqrt((energy[window:] - energy[:-window]).max() / window))


def effect(rng: Rng, wave: Wave, level: float) -> Wave:
    # The filter rings ahead of an attack; without a lead-in, that would wrap round to the tail.
    wave = band(np.pad(reverb(rng, wave), (samples(0.1), 0)), 35, 13_000)[samples(0.097) :]
    wave *= decibels(level) / loudness(wave, samples(0.2))
    wave = CEILING * np.tanh(wave / CEILING)
    end = int(np.flatnonzero(np.abs(wave) > decibels(level - 42))[-1])
    return fade(wave[: end + samples(0.05)], 0.003, 0.05)


def loop(wave: Wave, level: float) -> Wave:
    wave = band(wave, 35, 10_000)
    wave *= decibels(level) / loudness(wave, len(wave))
    # Vorbis codes each end on its own, so cut at a calm zero crossing near the first downbeat, where they agree.
    reach = samples(0.02)
    near = np.roll(wave, reach)[: 2 * reach]
    calmest = int(np.argmin(np.convolve(np.abs(near), np.ones(4), "valid"))) + 2
    return np.roll(wave, reach - calmest)
