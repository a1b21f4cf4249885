"""Draw contact sheets of the sprites, and every screen at several sizes."""

import argparse
import os
import re
from collections.abc import Iterable
from pathlib import Path

import pygame

from game.core.resources import DATA
from game.ui.kit.sprites import Size
from game.ui.kit.theme import SMALLEST_WINDOW
from game.ui.shell.window import Window, start_video

from .readme import film, screenshots
from .screens import SIZES, screens
from .sheets import sheets

_ROOT = Path(__file__).resolve().parents[2]


def _size(text: str) -> Size:
    found = re.fullmatch(r"(\d{4})x(\d{3,4})", text)
    if not found or int(found[1]) < SMALLEST_WINDOW[0] or int(found[2]) < SMALLEST_WINDOW[1]:
        raise argparse.ArgumentTypeError("give WIDTHxHEIGHT, at least {}x{}".format(*SMALLEST_WINDOW))
    return int(found[1]), int(found[2])


def _save(pictures: Iterable[tuple[str, pygame.Surface]], folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    count = 0
    for name, picture in pictures:
        pygame.image.save(picture, folder / f"{name}.png")
        count += 1
    print(f"{count:4} in {folder}")


def main() -> None:
    languages = sorted(path.name for path in (DATA / "lang").iterdir() if path.is_dir())
    parser = argparse.ArgumentParser(prog="python -m tools.gallery", description=__doc__)
    parser.add_argument("what", nargs="?", choices=("sheets", "screens", "readme"), help="default: the first two")
    parser.add_argument("--only", default="", metavar="TEXT", help="the sheets or screens with this in their name")
    parser.add_argument("--blind", action="store_true", help="shuffle the sheets, with numbers for captions")
    parser.add_argument("--size", type=_size, action="append", metavar="WxH", help="of the screens; may be repeated")
    parser.add_argument("--lang", choices=languages, default="en")
    parser.add_argument("--out", type=Path, default=_ROOT / "gallery")
    args = parser.parse_args()

    os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    if args.what == "readme":
        _save(screenshots(), _ROOT / "docs" / "screenshots")
        film(_ROOT / "docs" / "screenshots" / "turn.gif")
        return
    if args.what != "screens":
        start_video()
        # A sprite is converted to the format of a window, so there must be one.
        window = Window("", SMALLEST_WINDOW)
        _save(sheets(args.only, captions=not args.blind), args.out / "sheets")
        window.close()
    if args.what != "sheets":
        for width, height in args.size or SIZES:
            _save(screens(args.only, (width, height), args.lang), args.out / f"{args.lang}-{width}x{height}")


if __name__ == "__main__":
    main()
