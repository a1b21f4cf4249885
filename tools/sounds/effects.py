"""One recipe for each effect, and how loud it sits among the others."""

from collections.abc import Callable

import numpy as np

from .dsp import Rng, Wave, burst, clock, curve, fade, mix, modes, noise, phase, reverb
from .instruments import chime, metal, piano, pluck, rumble, thump, whoosh, wood


def card(rng: Rng) -> Wave:
    return mix(
        (0, 0.2, whoosh(rng, 0.05, 1500, 3000)),
        (0.03, 1, burst(rng, 0.016, 500, 4500)),
        (0.031, 0.4, wood(rng, 165, 0.022)),
    )


def deal(rng: Rng) -> Wave:
    return mix((0, 0.6, whoosh(rng, 0.11, 2000, 4800)), (0.065, 0.7, burst(rng, 0.007, 1200, 5500)))


def shuffle(rng: Rng) -> Wave:
    starts = 0.62 * np.linspace(0, 1, 34) ** 0.8 + rng.uniform(0, 0.006, 34)
    riffle = [(start, rng.uniform(0.4, 1), burst(rng, 0.005, 900, rng.uniform(3000, 6000))) for start in starts]
    squaring = [(start, 0.4, wood(rng, 260, 0.014)) for start in (1.02, 1.14)]
    return mix(*riffle, (0.62, 0.5, whoosh(rng, 0.38, 3500, 1400)), *squaring)


def flip(rng: Rng) -> Wave:
    landing = reverb(rng, mix((0, 1, card(rng)), (0.03, 0.6, thump(73, 0.16))), 0.35, 0.9)
    return mix((0, 0.25, deal(rng)), (0.02, 0.45, whoosh(rng, 0.55, 300, 2600)), (0.45, 1, landing))


def tap(rng: Rng) -> Wave:
    return wood(rng, 620, 0.013)


def refuse(rng: Rng) -> Wave:
    return mix((0, 1, wood(rng, 185, 0.026)), (0.11, 0.7, wood(rng, 150, 0.03)))


def _muzzle(rng: Rng) -> Wave:
    raw = mix(
        (0, 1.3, burst(rng, 0.009, 1000, 7000, 0.0003)),
        (0, 2, burst(rng, 0.045, 160, 2000)),
        (0, 0.7, thump(rng.uniform(72, 84), 0.06)),
    )
    return np.tanh(1.5 * raw)


def _street(rng: Rng, wave: Wave) -> Wave:
    """Outdoors: a slap off the far fronts, and a long tail."""
    return reverb(rng, mix((0, 1, wave), (0.13, 0.1, wave)), 0.35, 1.1)


def shot(rng: Rng) -> Wave:
    return _street(rng, _muzzle(rng))


def triple(rng: Rng) -> Wave:
    return _street(rng, mix(*[(0.19 * n, gain, _muzzle(rng)) for n, gain in enumerate((0.9, 0.85, 1))]))


def gatling(rng: Rng) -> Wave:
    rounds = [(0.09 * n, rng.uniform(0.75, 1), fade(_muzzle(rng)[:5000], 0, 0.08)) for n in range(12)]
    crank = [(0.09 * n + 0.05, 0.15, metal(rng, 900, 0.012)) for n in range(14)]
    return _street(rng, mix(*rounds, *crank))


def click(rng: Rng) -> Wave:
    return mix((0, 0.3, metal(rng, 2100, 0.005)), (0.02, 1, metal(rng, 1450, 0.014)), (0.02, 0.5, wood(rng, 480, 0.01)))


def cock(rng: Rng) -> Wave:
    return mix(
        (0, 0.5, metal(rng, 1700, 0.009)),
        (0.06, 0.4, metal(rng, 1950, 0.008)),
        (0.02, 0.12, whoosh(rng, 0.16, 2000, 4000)),
        (0.18, 1, metal(rng, 1100, 0.02)),
        (0.18, 0.5, wood(rng, 380, 0.014)),
    )


def ricochet(rng: Rng) -> Wave:
    time = clock(0.75)
    angle = phase((850 + 2300 * np.exp(-time / 0.24)) * (1 + 0.04 * noise(rng, 0.75, 40, 200)))
    tumble = 1 + 0.4 * np.sin(phase(95 - 70 * time))
    whine = fade((np.sin(angle) + 0.15 * np.sin(2 * angle)) * tumble * np.exp(-time / 0.22), 0.02, 0.2)
    return _street(rng, mix((0, 1, metal(rng, 1250, 0.03)), (0, 1, burst(rng, 0.015, 500, 5000)), (0.01, 0.3, whine)))


def arrows(rng: Rng) -> Wave:
    def arrow() -> Wave:
        quiver = wood(rng, rng.uniform(170, 230), 0.06)
        quiver *= 0.6 + 0.4 * np.cos(2 * np.pi * 34 * clock(0.42))
        return mix((0, 0.6, whoosh(rng, 0.26, 4200, 1500)), (0.22, 0.7, quiver), (0.22, 0.6, wood(rng, 700, 0.008)))

    return mix(*[(start, rng.uniform(0.7, 1), arrow()) for start in (0, 0.17, 0.28, 0.49)])


def wound(rng: Rng) -> Wave:
    return mix((0, 1, thump(92, 0.06)), (0, 1, burst(rng, 0.03, 180, 1000)))


def punch(rng: Rng) -> Wave:
    """A sleeve through the air, then knuckles on a jaw."""
    blow = mix((0, 1.4, burst(rng, 0.012, 700, 4200, 0.0005)), (0, 1.2, burst(rng, 0.035, 150, 900)))
    landing = np.tanh(1.6 * mix((0, 1, blow), (0.004, 0.9, thump(105, 0.05)), (0.012, 0.4, wood(rng, 240, 0.016))))
    return mix((0, 0.25, whoosh(rng, 0.13, 500, 1900)), (0.1, 1, landing))


def stamp(rng: Rng) -> Wave:
    """A rubber stamp on a desk."""
    return mix((0, 1, thump(92, 0.045)), (0, 0.7, wood(rng, 210, 0.02)), (0.002, 0.5, burst(rng, 0.008, 700, 3800)))


def gallop(rng: Rng) -> Wave:
    """One stride: three hooves on hard ground."""
    hooves = ((0, 0.6, 430), (0.075, 0.7, 520), (0.16, 1, 360))
    return mix(*((start, gain, wood(rng, pitch, 0.016)) for start, gain, pitch in hooves), (0.16, 0.4, thump(95, 0.03)))


def unlock(rng: Rng) -> Wave:
    return mix((0, 1, click(rng)), (0.05, 0.6, metal(rng, 880, 0.07)), (0.14, 0.4, chime(88, 0.7)))


def honour(rng: Rng) -> Wave:
    """A medal pinned on, and a rising chord."""
    notes = [(0.05 + 0.085 * n, 0.5, chime(pitch, 1.1)) for n, pitch in enumerate((72, 76, 79, 84))]
    return reverb(rng, mix((0, 0.8, stamp(rng)), *notes), 0.25, 0.7)


def death(rng: Rng) -> Wave:
    toll = modes(
        2.2,
        [
            (196 * ratio, gain, decay)
            for ratio, gain, decay in (
                (0.5, 0.4, 0.6),
                (1, 1, 0.55),
                (1.19, 0.7, 0.45),
                (1.5, 0.3, 0.35),
                (2, 0.8, 0.4),
                (3.01, 0.4, 0.22),
                (4.17, 0.2, 0.12),
            )
        ],
        0.003,
    )
    return mix((0, 0.7, wound(rng)), (0.17, 0.6, wood(rng, 110, 0.05)), (0.3, 0.2, fade(toll, 0, 0.8)))


def fuse(rng: Rng) -> Wave:
    hiss = fade(noise(rng, 1.2, 2800, 7000) * (1 + 0.6 * noise(rng, 1.2, 4, 35)), 0.05, 0.3)
    sparks = [(start, rng.uniform(0.1, 0.6), burst(rng, 0.002, 1200, 6000)) for start in rng.uniform(0, 1.05, 40)]
    return mix((0, 0.45, hiss), (0, 0.6, burst(rng, 0.04, 900, 4000, 0.01)), *sparks)


def blast(rng: Rng) -> Wave:
    boom = mix((0, 1.5, burst(rng, 0.11, 150, 2400)), (0, 1, thump(48, 0.25)), (0, 2, rumble(rng, 2.2, 380, 0.01)))
    debris = [
        (start, 0.08 / (start + 0.6), wood(rng, rng.uniform(400, 1500), 0.01)) for start in rng.uniform(0.4, 1.6, 18)
    ]
    return _street(rng, mix((0, 1, np.tanh(1.3 * boom)), *debris))


def _bubble(root: float, decay: float) -> Wave:
    """A bubble's note rises as it nears the surface."""
    time = clock(6 * decay)
    return fade(np.sin(phase(root * (1 + 0.12 * time / decay))) * np.exp(-time / decay), 0.002)


def glass(rng: Rng) -> Wave:
    clink = modes(0.8, [(1870, 1, 0.14), (1879, 0.5, 0.16), (2310, 0.6, 0.1), (4720, 0.4, 0.06), (7900, 0.15, 0.03)])
    glugs = [(0.28 + 0.105 * n, 0.45, _bubble(310 + 32 * n, 0.024)) for n in range(7)]
    froth = [(start, 0.1, _bubble(rng.uniform(800, 2200), 0.008)) for start in rng.uniform(0.28, 1.1, 45)]
    return mix((0, 0.4, clink), (0.25, 0.1, fade(noise(rng, 0.9, 900, 3800), 0.1, 0.3)), *glugs, *froth)


def jail(rng: Rng) -> Wave:
    rollers = [(0.045 * n, 0.08 + 0.02 * n, metal(rng, rng.uniform(500, 700), 0.02)) for n in range(6)]
    return mix(
        *rollers,
        (0.3, 1, metal(rng, 233, 0.28)),
        (0.31, 0.6, metal(rng, 347, 0.2)),
        (0.3, 0.5, thump(80, 0.06)),
        (0.55, 0.4, metal(rng, 820, 0.025)),
    )


def night(rng: Rng) -> Wave:
    def hoot(seconds: float, root: float) -> Wave:
        angle = phase(root * curve(seconds, (0, 0.88), (0.2, 1.02), (0.6, 1), (1, 0.9)))
        voice = np.sin(angle) + 0.1 * np.sin(2 * angle) + 0.03 * np.sin(3 * angle) + 0.1 * noise(rng, seconds, 300, 800)
        return fade(voice, 0.04, seconds * 0.55)

    chirp = fade(np.sin(2 * np.pi * 4300 * clock(0.12)) * np.sin(2 * np.pi * 16.7 * clock(0.12)) ** 2)
    owl = mix(
        (0, 0.8, hoot(0.3, 392)), (0.48, 0.7, hoot(0.13, 400)), (0.65, 1, hoot(0.38, 415)), (1.2, 0.8, hoot(0.55, 380))
    )
    return reverb(rng, mix((0, 1, owl), *[(0.2 + 0.42 * n, 0.04, chirp) for n in range(5)]), 0.4, 1.3)


def bell(rng: Rng) -> Wave:
    """A church bell swings there and back, well above the toll of a death. Each partial beats against a near twin."""
    hum = ((0.5, 0.4, 0.8), (1, 0.8, 0.6), (1.2, 0.6, 0.5), (1.5, 0.2, 0.3))
    clang = ((2, 1, 0.45), (3, 0.5, 0.25), (4.1, 0.3, 0.14), (5.4, 0.2, 0.08))
    bronze = [
        (392 * ratio + beat, gain * share, decay)
        for ratio, gain, decay in (*hum, *clang)
        for beat, share in ((0, 1), (rng.uniform(1, 3), 0.4))
    ]
    stroke = mix((0, 0.25, fade(modes(1.7, bronze, 0.002), 0, 0.8)), (0, 0.25, metal(rng, 1300, 0.012)))
    return reverb(rng, mix((0, 1, stroke), (0.6, 0.7, stroke)), 0.25, 0.9)


def trap(rng: Rng) -> Wave:
    time = clock(0.5)
    spring = fade(np.sin(phase(250 + 45 * np.sin(2 * np.pi * 23 * time))) * np.exp(-time / 0.1))
    return mix(
        (0, 0.3, metal(rng, 1800, 0.006)),
        (0.07, 1, metal(rng, 610, 0.06)),
        (0.07, 0.6, thump(120, 0.03)),
        (0.085, 0.7, metal(rng, 940, 0.04)),
        (0.09, 0.25, spring),
    )


def battery(rng: Rng) -> Wave:
    angle = phase(curve(0.45, (0, 165), (0.5, 300), (1, 660)))
    charge = fade(np.sin(angle + 1.2 * np.sin(2 * angle)) * (1 + 0.3 * np.sin(2 * np.pi * 26 * clock(0.45))), 0.2, 0.08)
    return mix((0, 0.5, click(rng)), (0.03, 0.3, charge), (0.43, 0.4, chime(81, 0.6)), (0.5, 0.3, chime(88, 0.6)))


def hit(rng: Rng) -> Wave:
    time = clock(0.6)
    angle = phase(70 + 420 * np.exp(-time / 0.05))
    arc = np.sin(angle + 6 * np.sin(2 * angle)) + noise(rng, 0.6, 1500, 6000) * np.sin(angle) ** 8 * 2
    return mix(
        (0, 0.9, thump(62, 0.11)),
        (0, 0.6, metal(rng, 310, 0.1)),
        (0, 1, burst(rng, 0.025, 300, 4000)),
        (0, 0.5, fade(arc * np.exp(-time / 0.13), 0.001, 0.15)),
    )


def bid(rng: Rng) -> Wave:
    teeth = [(0.036 * n, 0.5 + 0.25 * n, metal(rng, 1150 + 60 * n, 0.007)) for n in range(3)]
    return mix(*teeth, (0.072, 0.5, wood(rng, 430, 0.01)))


def splash(rng: Rng) -> Wave:
    drops = [
        (start, 0.3 * (0.7 - start), _bubble(rng.uniform(600, 2400), 0.012)) for start in rng.uniform(0.05, 0.6, 30)
    ]
    return mix((0, 0.8, burst(rng, 0.08, 700, 4800, 0.012)), (0.02, 0.6, _bubble(270, 0.04)), *drops)


def notes(rng: Rng) -> Wave:
    def leaf() -> Wave:
        crinkle = 1 + 0.9 * noise(rng, 0.12, 60, 300)
        return mix((0, 0.5, whoosh(rng, 0.12, 1600, 4200) * crinkle), (0.08, 0.6, burst(rng, 0.006, 600, 4000)))

    return mix(*[(0.095 * n + rng.uniform(0, 0.015), rng.uniform(0.6, 1), leaf()) for n in range(6)])


def telephone(rng: Rng) -> Wave:
    """A clapper rattles between two gongs, twice."""
    gongs = [modes(0.9, [(root, 1, 0.17), (root * 2.32, 0.5, 0.08), (root * 3.9, 0.25, 0.03)]) for root in (988, 1245)]
    return mix(*[(ring + n / 36, rng.uniform(0.7, 1), gongs[n % 2]) for ring in (0, 0.68) for n in range(15)])


def siren(rng: Rng) -> Wave:
    """A rotor winds up, wails twice and runs down."""
    pitch = curve(3, (0, 260), (0.16, 720), (0.3, 790), (0.44, 560), (0.6, 800), (0.72, 770), (1, 380))
    turning = phase(pitch)
    wail = np.sin(turning) + 0.5 * np.sin(1.2 * turning) + 0.3 * np.sin(2 * turning) + 0.14 * np.sin(3 * turning)
    return reverb(rng, fade(wail * curve(3, (0, 0.2), (0.15, 1), (0.7, 1), (1, 0)), 0.02, 0.1), 0.3)


def drum_roll(rng: Rng) -> Wave:
    return mix(*[(n / 22, (0.25 + n / 70) * rng.uniform(0.8, 1), burst(rng, 0.022, 180, 4200)) for n in range(52)])


def count(rng: Rng) -> Wave:
    return mix((0, 1, thump(110, 0.09)), (0, 0.5, burst(rng, 0.012, 400, 2800)))


def count_three(rng: Rng) -> Wave:
    return mix(
        (0, 0.8, thump(147, 0.1)),
        (0, 0.7, thump(73, 0.18)),
        (0, 1, burst(rng, 0.06, 900, 5500)),
        (0, 0.4, wood(rng, 520, 0.02)),
    )


def curtain(rng: Rng) -> Wave:
    rings = [(0.03 * n, 0.22, burst(rng, 0.004, 2500, 7000)) for n in range(7)]
    return mix((0, 1, whoosh(rng, 0.34, 1500, 400)), *rings, (0.3, 0.7, thump(82, 0.07)))


def duck(rng: Rng) -> Wave:
    return whoosh(rng, 0.42, 2000, 320)


def power(rng: Rng) -> Wave:
    chord = [(0.16 + 0.035 * n, 0.4, pluck(rng, pitch, 1.3, 0.4, 0.9)) for n, pitch in enumerate((50, 57, 65, 73, 76))]
    return mix((0, 0.35, whoosh(rng, 0.22, 600, 3500)), (0.16, 0.4, thump(73, 0.1)), *chord, (0.34, 0.2, chime(88, 1)))


def turn(rng: Rng) -> Wave:
    return reverb(rng, mix((0, 0.7, chime(74, 0.7)), (0.11, 1, chime(81, 0.9))), 0.15, 0.7)


def win(rng: Rng) -> Wave:
    run = [(0.12 * n, 0.8, piano(rng, pitch, 0.16)) for n, pitch in enumerate((67, 72, 75, 76, 79, 81))]
    chord = [(0.8 + 0.014 * n, 0.6, piano(rng, pitch, 1.6)) for n, pitch in enumerate((48, 55, 64, 72, 76, 79, 84))]
    return mix(*run, *chord)


def loss(rng: Rng) -> Wave:
    fall = [(0.3 * n, 0.8, piano(rng, pitch, 0.32)) for n, pitch in enumerate((64, 63, 62))]
    chord = [(0.98 + 0.04 * n, 0.5, fade(piano(rng, pitch, 1.7), 0, 0.7)) for n, pitch in enumerate((45, 52, 57, 60))]
    return mix(*fall, *chord)


# Loudness in dB below full scale: what is heard on every move stays well under what decides a game.
LEVELS: dict[float, tuple[Callable[[Rng], Wave], ...]] = {
    -29: (tap, deal, bid),
    -26: (card, shuffle, refuse, click, cock, fuse, notes, turn, curtain, gallop),
    -23: (glass, night, battery, splash, duck, telephone, drum_roll, bell, stamp, unlock, honour),
    -21: (flip, ricochet, arrows, wound, punch, death, jail, trap, count, siren, power, win, loss),
    -18: (shot, triple, gatling, hit, count_three),
    -16: (blast,),
}
