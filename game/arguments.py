"""What may be typed after `sixgun`."""

import re
from argparse import ArgumentParser, ArgumentTypeError, Namespace, RawDescriptionHelpFormatter
from collections.abc import Callable
from pathlib import Path
from typing import NoReturn

from game import __version__
from game.core.chance import SEEDS
from game.core.errors import nearest, quoted
from game.core.rules import BOT_NAMES
from game.store.settings import LANGUAGES

SMALLEST_SHOT, LARGEST_SHOT = (320, 200), (8192, 8192)
_MOST_GAMES = 10**9
_MOST_JOBS = 256
_LONGEST_COMPLAINT = 300


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        """One short line, however much was typed."""
        cut = "..." if len(message) > _LONGEST_COMPLAINT else ""
        self.exit(2, f"{self.prog}: error: {message[:_LONGEST_COMPLAINT]}{cut} (see '{self.prog} --help')\n")


def parse(words: list[str]) -> Namespace:
    """The arguments, with `command` naming what to do. Exits with status 2 if they make no sense."""
    # Not argparse's subcommands, which cannot share the first place with an optional FILE.
    if words and words[0] in _COMMANDS:
        summary, describe = _COMMANDS[words[0]]
        parser = _Parser(f"sixgun {words[0]}", description=summary)
        describe(parser)
        return parser.parse_intermixed_args(words[1:], Namespace(command=words[0]))
    parser = _window()
    args, extra = parser.parse_known_args(words, Namespace(command="play"))
    if extra:
        near = nearest(str(args.file), _COMMANDS) if args.file else None
        advice = f"; did you mean 'sixgun {near} ...'?" if near else ""
        parser.error(f"unrecognized arguments: {' '.join(extra)}{advice}")
    return args


def _window() -> _Parser:
    commands = "\n".join(f"  sixgun {name:10}{summary}" for name, (summary, _) in _COMMANDS.items())
    parser = _Parser(
        "sixgun",
        description="Sixgun Saloon, a card table for three gunfight games. With no command it opens the window.",
        epilog=f"commands, each with its own --help:\n{commands}",
        formatter_class=RawDescriptionHelpFormatter,
    )
    parser.add_argument("file", nargs="?", type=Path, metavar="FILE", help="a table file to play on from")
    _language(parser)
    parser.add_argument("--version", action="version", version=f"sixgun {__version__}")
    return parser


def _table(parser: ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", type=Path, metavar="FILE", help="a table file")
    parser.add_argument("--view", type=int, metavar="SEAT", help="print only what this seat may know")
    parser.add_argument("--hint", action="store_true", help="add the strongest bot's move")


def _simulate(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("game", metavar="GAME", help="bang, showdown or cash")
    add("--games", type=_number(1, _MOST_GAMES), required=True, metavar="N", help="how many games to play")
    add("--seed", type=_number(0, SEEDS - 1), default=0, metavar="S", help="the first game's seed (default: 0)")
    add("--option", action="append", default=[], metavar="KEY=VALUE", help="an option of the game; may be repeated")
    bots = f"one for each seat, or one for all: {', '.join(BOT_NAMES)} (default: random)"
    add("--bots", default="random", metavar="NAME,...", help=bots)
    add("--out", type=Path, metavar="DIR", help="write each game there as a table file")
    add("--jobs", type=_number(1, _MOST_JOBS), default=1, metavar="J", help="how many processes play (default: 1)")


def _shot(parser: ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="a table file")
    parser.add_argument("--size", type=_size, default=(1280, 720), metavar="WxH", help="in pixels (default: 1280x720)")
    parser.add_argument("--out", type=Path, required=True, metavar="PNG", help="the picture to write")
    _language(parser)
    parser.add_argument("--curtain", action="store_true", help="draw the curtain that hides the table")


def _language(parser: ArgumentParser) -> None:
    parser.add_argument("--lang", type=str.lower, choices=LANGUAGES, help="the language, in place of the usual one")


def _number(low: int, high: int) -> Callable[[str], int]:
    def number(text: str) -> int:
        if not re.fullmatch(r"\s*\d{1,100}\s*", text) or not low <= int(text) <= high:
            raise ArgumentTypeError(f"expected a whole number from {low} to {high}, not {quoted(text)}")
        return int(text)

    return number


def _size(text: str) -> tuple[int, int]:
    if sides := re.fullmatch(r"\s*(\d{1,100})\s*[xX×]\s*(\d{1,100})\s*", text):
        size = int(sides[1]), int(sides[2])
        if all(low <= side <= high for low, side, high in zip(SMALLEST_SHOT, size, LARGEST_SHOT, strict=True)):
            return size
    limits = "from {}x{} to {}x{}".format(*SMALLEST_SHOT, *LARGEST_SHOT)
    raise ArgumentTypeError(f"expected a size such as 1280x720, {limits}, not {quoted(text)}")


_COMMANDS = {
    "table": ("Play table files and print a line of JSON for each.", _table),
    "simulate": ("Have bots play many games and count the wins.", _simulate),
    "shot": ("Draw a table file's table as a picture, with no display.", _shot),
}
