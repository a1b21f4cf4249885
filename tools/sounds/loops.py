"""A tune for each room. Every tail folds back onto the start, so the join is like any other bar line."""

from collections.abc import Iterator

import numpy as np

from .dsp import Rng, Wave, burst, clock, fade, mix, noise, reverb, wrap
from .instruments import chime, hertz, pad, piano, pluck, rumble

LEVEL = -33.0  # Under even the softest effect.
Part = tuple[float, float, Wave]


def _pitch(name: str) -> int:
    return "C.D.EF.G.A.B".index(name[0]) + name.count("#") - name.count("b") + 12 * (int(name[-1]) + 1)


def _pitches(names: str) -> list[int]:
    return [_pitch(name) for name in names.split()]


def _read(score: str, beat: float, swing: float = 0.5) -> Iterator[tuple[float, float, int]]:
    """Yield (start, length, pitch) from a score of eighths, in which `-` holds, `.` rests and `|` ends a bar."""

    def when(eighth: int) -> float:
        return (eighth // 2 + swing * (eighth % 2)) * beat

    tokens = score.replace("|", " ").split()
    for index, token in enumerate(tokens):
        if token not in "-.":
            end = index + 1
            while tokens[end : end + 1] == ["-"]:
                end += 1
            yield when(index), when(end) - when(index), _pitch(token)


def _played(rng: Rng, parts: list[Part]) -> Wave:
    """No player is dead on the beat or even in touch."""
    return mix(*[(start + rng.uniform(0.02, 0.034), gain * rng.uniform(0.8, 1), wave) for start, gain, wave in parts])


def _swell(seconds: float, cycles: int, offset: float = 0) -> Wave:
    """Rise and fall between 0 and 1 a whole number of times, so that the ends meet."""
    return 0.5 + 0.5 * np.sin(2 * np.pi * (cycles * clock(seconds) / seconds + offset))


def saloon(rng: Rng) -> Wave:
    beat = 0.7
    tune = """
        D#5 E5 G5 E5 - C5 A4 G4 | G#4 B4 - E5 D5 - - . | C#5 E5 A5 G5 - E5 C#5 A4 | F5 - E5 D5 - - . . |
        A4 C5 F5 A5 - G5 F5 - | D#5 - C5 A4 - C5 D#5 - | E5 G5 - E5 C5 - G4 - | A4 C#5 E5 G5 - - . . |
        F#5 - D5 A4 - C5 E5 D5 | B4 D5 F5 E5 - D5 A4 B4 | C5 - - G4 E4 G4 C5 - | B4 - G4 - . G4 B4 D5 |"""
    stride = {
        "C": "C3 G2 G3 C4 E4",
        "E7": "E2 B2 G#3 D4 E4",
        "A7": "A2 E2 G3 C#4 E4",
        "Dm": "D3 A2 A3 D4 F4",
        "F": "F2 C3 A3 C4 F4",
        "F#o": "F#2 A2 A3 C4 D#4",
        "D7": "D3 A2 F#3 C4 D4",
        "G7": "G2 D3 F3 B3 D4",
    }
    parts = [(start, 0.8, piano(rng, pitch, length)) for start, length, pitch in _read(tune, beat, 0.64)]
    for bar, name in enumerate(("C", "E7", "A7", "Dm", "F", "F#o", "C", "A7", "D7", "G7", "C", "G7")):
        root, other, *chord = _pitches(stride[name])
        for half, bass in enumerate((root, other)):
            start = (4 * bar + 2 * half) * beat
            parts.append((start, 0.7, piano(rng, bass, beat * 0.95)))
            parts += [(start + beat, 0.28, piano(rng, pitch, beat * 0.5)) for pitch in chord]
    return wrap(reverb(rng, _played(rng, parts), 0.35, 0.9), 48 * beat)


def bang(rng: Rng) -> Wave:
    beat = 0.75
    seconds = 48 * beat
    tune = """
        E4 - - - B4 - A4 G4 | F#4 G4 E4 - - - - - | D4 - F#4 - A4 - - B4 | G4 - - F#4 E4 - - - |
        G4 - - - C5 - E5 - | D5 - B4 - - - G4 - | A4 - C5 B4 A4 - E4 - | F#4 - - - - - . . |
        E5 - - D5 C5 - G4 - | A4 - - E4 C5 - B4 A4 | B4 - - A4 F#4 - D#4 - | E4 - - - - - . . |"""
    shapes = {
        "Em": "E2 B2 G3 B3",
        "D": "D3 A2 F#3 A3",
        "C": "C3 G2 E3 C4",
        "G": "G2 D3 G3 B3",
        "Am": "A2 E3 A3 C4",
        "B7": "B2 F#2 D#3 A3",
    }
    parts = [(start, 0.8, pluck(rng, pitch, length + 0.2, 1.1, 0.95)) for start, length, pitch in _read(tune, beat)]
    for bar, name in enumerate(("Em", "Em", "D", "Em", "C", "G", "Am", "B7", "C", "Am", "B7", "Em")):
        shape = _pitches(shapes[name])
        for eighth, string in enumerate((0, 2, 3, 2, 1, 2, 3, 2)):
            length = min(4, 8.4 - eighth) * beat / 2
            note = pluck(rng, shape[string], length, 0.8, 0.6)
            parts.append(((4 * bar + eighth / 2) * beat, 0.55 if string < 2 else 0.26, note))
    wind = 0.16 * noise(rng, seconds, 180, 520) * (0.3 + _swell(seconds, 3) * _swell(seconds, 5, 0.3))
    wind += 0.09 * noise(rng, seconds, 650, 950) * _swell(seconds, 4, 0.6) ** 3
    return wrap(reverb(rng, _played(rng, parts), 0.4, 1.6), seconds) + wind


def showdown(rng: Rng) -> Wave:
    bar, seconds = 4.5, 36
    chords = (
        "A2 E3 C4 B4",
        "F2 C3 A3 E4",
        "D3 A3 F4 C5",
        "E2 B2 A3 E4",
        "A2 E3 C4 G4",
        "F2 C3 A3 G4",
        "D3 A3 B3 F4",
        "E2 B2 G#3 D4",
    )
    tune = """
        . . E5 - - B4 C5 - | A4 - - - - - . . | . . F5 - E5 - D5 A4 | B4 - - - - - . . |
        . . E5 - - G5 A5 - | E5 - - - C5 - . . | D5 - - F5 - - B4 - | G#4 - - - B4 - . . |"""
    parts = [(n * bar, 0.22, pad(rng, pitch, bar * 1.4)) for n, chord in enumerate(chords) for pitch in _pitches(chord)]
    for start, _, pitch in _read(tune, bar / 4):
        # The pads take a beat to bloom, so the tune waits for them.
        parts += [(start + bar / 4 + echo * bar * 3 / 16, 0.3 * 0.3**echo, chime(pitch, 2.5)) for echo in range(3)]
    parts += [(7, 0.9, rumble(rng, 7, 190, 0.6)), (24.5, 0.7, rumble(rng, 8, 150, 1))]
    # A whole number of cycles, tuned to the key so that the hum does not fight the chords.
    angle = 2 * np.pi * round(hertz(45) * seconds) / seconds * clock(seconds)
    hum: Wave = (
        0.025 * np.sin(angle + 1.5 * np.sin(2 * angle)) + 0.02 * noise(rng, seconds, 2000, 4500) * np.sin(angle) ** 8
    )
    flicker: Wave = 0.6 + 0.3 * _swell(seconds, 7) + 0.3 * noise(rng, seconds, 2, 12)
    return wrap(reverb(rng, mix(*parts), 0.5, 2.6), seconds) + hum * flicker


def cash(rng: Rng) -> Wave:
    beat = 0.625
    walk = """
        D2 F2 A2 C#3 D3 C3 A2 F2 D2 E2 F2 A2 D3 A2 F#2 Ab2 G2 Bb2 D3 E3 F3 D3 Bb2 G2
        D2 A2 D3 C3 A2 F2 G2 A2 Bb2 D3 F3 Ab2 A2 C#3 E3 C#3 D3 A2 F2 D2 E2 A2 G2 Eb2"""
    tune = """
        . . . A4 D5 - F5 E5 | - - - - . . . . | . . . A4 C5 D5 Ab4 G4 | F4 - - - . . . . |
        . . . D5 G5 - Bb4 A4 | - - - - . . . . | . . F5 E5 D5 - A4 - | . . . . . . . . |
        . F5 - D5 Ab4 - - - | . E5 - C#5 G4 - - - | F4 A4 - D5 - - - - | . . . . C#5 - . . |"""
    parts: list[Part] = []
    for n, pitch in enumerate(_pitches(walk)):
        parts.append((n * beat, 1, pluck(rng, pitch, beat * 1.05, 0.55, 0.45)))
        parts.append((n * beat, 0.05, fade(noise(rng, beat, 1800, 5000), beat * 0.5, beat * 0.5)))
        parts.append((n * beat, 0.26 if n % 2 else 0.12, burst(rng, 0.05, 1500, 6500, 0.005)))
        if n % 2:
            parts.append(((n + 0.66) * beat, 0.12, burst(rng, 0.03, 2200, 6500, 0.004)))
    parts += [(start, 0.2, chime(pitch, 1.2 + length)) for start, length, pitch in _read(tune, beat, 0.66)]
    return wrap(reverb(rng, _played(rng, parts), 0.25, 1.3), 48 * beat)


LOOPS = (saloon, bang, showdown, cash)
