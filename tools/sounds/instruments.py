"""Things that are struck, plucked or blown. Pitches are MIDI note numbers."""

import numpy as np

from .dsp import Rng, Wave, burst, clock, curve, fade, mix, modes, noise, phase, unit


def hertz(pitch: float) -> float:
    return float(440 * 2 ** ((pitch - 69) / 12))


def piano(rng: Rng, pitch: int, seconds: float) -> Wave:
    """Stiff strings, three to a key and out of tune with each other: that is the honky-tonk."""
    ring = 1.1 * 2 ** ((60 - pitch) / 24)
    strings = [(hertz(pitch + off + rng.normal(0, 0.015)), gain) for off, gain in ((-0.11, 0.5), (0, 1), (0.1, 0.6))]
    partials = [
        (root * n * (1 + 0.0003 * n * n) ** 0.5, gain * abs(np.sin(n * 0.4)) / n**1.6, ring / (1 + 0.3 * n))
        for root, gain in strings
        for n in range(1, 12)
    ]
    return mix((0, 1, unit(modes(seconds + 0.09, partials, 0.002))), (0, 0.1, burst(rng, 0.008, 200, 2200)))


def pluck(rng: Rng, pitch: int, seconds: float, ring: float, brightness: float) -> Wave:
    """A string pulled aside near its bridge. Brightness, from 0 to 1, runs from thumb to pick."""
    place = rng.uniform(0.14, 0.2)
    partials = [
        (hertz(pitch) * n, np.sin(np.pi * n * place) / n ** (2.2 - brightness), ring / (1 + 0.12 * n**1.5))
        for n in range(1, 8 + round(16 * brightness))
    ]
    body = modes(0.15, [(102, 1, 0.025), (204, 0.7, 0.02), (390, 0.4, 0.012)], 0.002)
    return mix((0, 1, unit(modes(seconds, partials, 0.002))), (0, 0.1, body), (0, 0.06, burst(rng, 0.004, 700, 3500)))


def pad(rng: Rng, pitch: int, seconds: float) -> Wave:
    """Two detuned saws whose upper harmonics bloom in the middle of the note."""
    time = clock(seconds)
    bloom = 0.3 + 0.4 * np.sin(np.pi * time / seconds)
    out = np.zeros(len(time))
    for off, gain in ((-0.05, 1), (0.06, 0.6)):
        angle = 2 * np.pi * hertz(pitch + off) * time + rng.uniform(0, 2 * np.pi)
        for n in range(1, 7):
            out += gain * np.sin(n * angle) * bloom ** (n - 1) / n
    return fade(unit(out), seconds * 0.3, seconds * 0.35)


def chime(pitch: int, seconds: float) -> Wave:
    root = hertz(pitch)
    return modes(seconds, [(root, 1, seconds / 5), (root * 2, 0.2, seconds / 8), (root * 4, 0.1, seconds / 18)], 0.004)


def metal(rng: Rng, root: float, decay: float) -> Wave:
    """A free bar, each mode split in two as in any imperfect casting."""
    partials = [
        (root * ratio * split, rng.uniform(0.6, 1) / ratio**0.6, decay / ratio**0.5)
        for ratio in (1, 1.52, 2.756, 3.9, 5.404, 8.933)
        for split in (1, rng.uniform(1.003, 1.012))
    ]
    return mix((0, 1, unit(modes(6 * decay, partials, 0.0004))), (0, 0.6, burst(rng, 0.003, 1200, 7000, 0.0003)))


def wood(rng: Rng, root: float, decay: float) -> Wave:
    body = modes(7 * decay, [(root, 1, decay), (root * 1.83, 0.6, decay / 1.5), (root * 3.1, 0.3, decay / 2.5)])
    return mix((0, 1, unit(body)), (0, 0.35, burst(rng, decay / 4, root, root * 6)))


def thump(root: float, decay: float) -> Wave:
    """A slack skin drops in pitch as it settles; the overtones carry it on small speakers."""
    time = clock(7 * decay)
    angle = phase(root * (1 + 0.8 * np.exp(-time / 0.02)))
    out = np.zeros(len(time))
    for ratio, gain in ((1, 1), (1.59, 0.5), (2.14, 0.4), (2.92, 0.25)):
        out += gain * np.sin(ratio * angle) * np.exp(-time * ratio / decay)
    return fade(unit(out))


def whoosh(rng: Rng, seconds: float, start: float, end: float) -> Wave:
    """Air past an edge: overlapping bands of noise that swell in turn."""
    out = np.zeros(len(clock(seconds)))
    for centre, peak in zip(np.geomspace(start, end, 5), np.linspace(0.3, 0.7, 5), strict=True):
        swell = curve(seconds, (peak - 0.3, 0), (peak, 1), (peak + 0.3, 0))
        out += noise(rng, seconds, centre * 0.8, centre * 1.2) * swell**2
    return unit(out)


def rumble(rng: Rng, seconds: float, high: float, attack: float) -> Wave:
    roll = 1 + 0.8 * noise(rng, seconds, 1, 9)
    return fade(noise(rng, seconds, 45, high) * roll * np.exp(-4 * clock(seconds) / seconds), attack, seconds / 3)
