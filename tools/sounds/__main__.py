"""Rebuild the game's effects and music."""

import argparse
import zlib
from functools import partial
from pathlib import Path

import numpy as np

from . import effects, loops, master, ogg, voice
from .dsp import RATE


def main() -> None:
    one_shots = {
        recipe.__name__.replace("_", "-"): (recipe, level)
        for level, recipes in effects.LEVELS.items()
        for recipe in recipes
    }
    for language, words in voice.WORDS.items():
        for number, word in enumerate(words, 1):
            one_shots[f"voices/{language}-{number}"] = partial(voice.word, spelling=word, number=number), voice.LEVEL
    tunes = {f"loops/{recipe.__name__}": recipe for recipe in loops.LOOPS}
    known = [*one_shots, *tunes]
    parser = argparse.ArgumentParser(prog="python -m tools.sounds", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help="such as shot or loops/saloon (default: all)")
    parser.add_argument("--out", type=Path, default=Path(__file__).resolve().parents[2] / "assets" / "sounds")
    args = parser.parse_args()
    if unknown := [name for name in args.names if name not in known]:
        parser.error(f"no sound is named {', '.join(unknown)}; choose from {', '.join(known)}")

    for name in args.names or known:
        # A seed for each name: changing one recipe leaves the other sounds alone.
        rng = np.random.default_rng(zlib.crc32(name.encode()))
        if name in tunes:
            wave, compression = master.loop(tunes[name](rng), loops.LEVEL), 0.7
        else:
            recipe, level = one_shots[name]
            wave, compression = master.effect(rng, recipe(rng), level), 0.55
        path = args.out / f"{name}.ogg"
        ogg.write(path, wave, compression)
        print(f"{name:15} {len(wave) / RATE:5.2f} s {path.stat().st_size / 1024:6.1f} KiB")


if __name__ == "__main__":
    main()
