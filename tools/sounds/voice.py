"""The godfather's voice: a low, rough buzz, shaped by the resonances of a mouth."""

from typing import NamedTuple

import numpy as np

from .dsp import RATE, Rng, Wave, clock, curve, fade, noise, phase, samples, unit


class Phone(NamedTuple):
    formants: tuple[float, float, float]
    voice: float = 1
    hiss: float = 0
    band: tuple[float, float] = (1000, 4000)  # of the hiss
    glide: float = 0.02  # seconds that the mouth takes to leave or reach it
    trill: float = 0  # how far each flap of the tongue stops the sound


PHONES = {
    "a": Phone((720, 1220, 2500)),
    "ʌ": Phone((630, 1150, 2450), glide=0.04),
    "e": Phone((480, 1850, 2500)),
    "i": Phone((280, 2200, 2950), 0.8, glide=0.05),
    "o": Phone((470, 820, 2450)),
    "u": Phone((310, 760, 2250), 0.8),
    "ʉ": Phone((320, 1450, 2200), 0.8, glide=0.05),
    "w": Phone((290, 600, 2200), 0.4, glide=0.04),
    "ɹ": Phone((330, 1100, 1450), 0.6, glide=0.03),
    "r": Phone((450, 1350, 2100), 0.7, trill=0.92),
    "ř": Phone((330, 1700, 2400), 0.05, 0.3, (1800, 4500), trill=0.6),
    "n": Phone((240, 1450, 2550), 0.3, glide=0.006),
    "v": Phone((270, 1000, 2250), 0.22, 0.02, (1200, 7000)),
    "θ": Phone((330, 1300, 2200), 0, 0.07, (1500, 9000)),
    "s": Phone((350, 1500, 2600), 0, 0.24, (4500, 9000)),
    "t": Phone((350, 1700, 2600), 0, 0.5, (2800, 6500), glide=0.004),
    "h": Phone((330, 1600, 2300), 0, 0.16, (1500, 3500)),
    "_": Phone((180, 1600, 2600), 0.12, glide=0.004),  # the hum before a d
    "d": Phone((280, 1650, 2600), 0.3, 0.3, (2500, 5000), glide=0.004),
}
# One, two and three, as phones and their lengths in milliseconds.
WORDS = {
    "en": ("w110 ʌ190 n170", "t25 h65 ʉ130 u200", "θ110 ɹ90 i300"),
    "cs": ("r100 a170 s170", "_60 d15 v85 a250", "t25 ř130 i240"),
    "it": ("u210 n80 o170", "_70 d15 u190 e200", "t20 r90 e290"),
    "ru": ("r100 a200 s160", "_60 d15 v85 a290", "t20 r90 i290"),
}
LEVEL = -19
_BANDWIDTHS = (75, 95, 130)
_HIGH_FORMANTS = ((3350, 220), (4300, 300), (5400, 500))
_PITCHES = ((92, 104, 98), (98, 112, 106), (120, 132, 84))  # he rises through one and two, and comes down on three
_FLAPS = 27


def word(rng: Rng, spelling: str, number: int) -> Wave:
    phones = [(PHONES[part[0]], int(part[1:]) / 1000) for part in spelling.split()]
    ends = np.cumsum([length for _, length in phones])
    seconds = float(ends[-1])
    time = clock(seconds)

    def track(values: list[float], sharp: bool = False) -> Wave:
        edges = [
            (end - length + glide, end - glide)
            for (phone, length), end in zip(phones, ends, strict=True)
            for glide in [min(0.008 if sharp else phone.glide, length * 0.45)]
        ]
        return np.asarray(np.interp(time, np.ravel(edges), np.repeat(values, 2)), dtype=np.float64)

    start, peak, end = _PITCHES[number - 1]
    pitch = curve(seconds, (0, start), (0.4, peak), (1, end)) * (1 + 0.025 * noise(rng, seconds, 8, 45))
    formants: list[tuple[Wave | float, float]] = [*_HIGH_FORMANTS]
    formants += [(track([phone.formants[n] for phone, _ in phones]), width) for n, width in enumerate(_BANDWIDTHS)]
    turns, buzz = phase(pitch), np.zeros(len(time))
    for harmonic in range(1, 52):
        hertz = harmonic * pitch
        gain = np.prod([_resonance(hertz, *formant) for formant in formants], axis=0)
        buzz += gain * np.sin(harmonic * turns) / harmonic
    # Each phone's loudness is given above, so that which its formants would lend it is taken out.
    window = np.hanning(samples(0.04))
    buzz /= np.sqrt(np.convolve(buzz**2, window / window.sum(), "same"))
    gravel = 1 + 0.12 * np.sin(turns / 2)
    wave = 0.35 * buzz * gravel * track([phone.voice for phone, _ in phones], sharp=True)
    for phone in dict.fromkeys(phone for phone, _ in phones if phone.hiss):
        heard = track([other.hiss * (other is phone) for other, _ in phones], sharp=True)
        wave += 1.5 * heard * noise(rng, seconds, *phone.band)
    flaps = np.sin(np.pi * _FLAPS * np.arange(len(time)) / RATE) ** 4
    return fade(unit(wave * (1 - flaps * track([phone.trill for phone, _ in phones], sharp=True))), 0.004, 0.09)


def _resonance(hertz: Wave, centre: Wave | float, width: float) -> Wave:
    gain: Wave = centre**2 / np.sqrt((centre**2 - hertz**2) ** 2 + (width * hertz) ** 2)
    return gain
