"""The most memory that the window ever holds, for `python -m tools.bench.window memory`. It reads Linux's own count."""

import re
from collections.abc import Iterator
from pathlib import Path
from random import Random

from game.core.match import Match
from game.core.table import Player
from tools import tour
from tools.simulated_user import SimulatedUser

_GAMES = 150
_TABLES = ("bang", "showdown", "cash", "bang-sets", "showdown", "cash")


def measure(you: SimulatedUser) -> None:
    """After every fifth game the window goes to a random size, and what it holds there is not counted."""
    luck, size, readings = Random(0), you.app.window.size, list[tuple[float, float]]()
    you.app.sound.start()
    you.app.settings.speed = "fast"
    for game in range(1, _GAMES + 1):
        _play_with_hard_bots(you, tour.tables(game)[_TABLES[game % len(_TABLES)]], luck)
        _look(you)
        readings.append((_mib("VmRSS"), _mib("VmHWM")))
        if game % 5 == 0:
            for other in ((luck.randint(1024, 1920), luck.randint(640, 1080)), size):
                you.resize(other)
                _look(you)
            Path("/proc/self/clear_refs").write_text("5")  # the high-water mark starts again
        you.choose("poster")
        _look(you)
        if game % 10 == 0:
            _report(f"games {game - 9} to {game}", readings[-10:])
    _report("every screen", list(_walk(you)))


def _walk(you: SimulatedUser) -> Iterator[tuple[float, float]]:
    you.app.settings.speed = "instant"
    for _ in tour.everywhere(you, seed=0, turn=0):
        _look(you)
        yield _mib("VmRSS"), _mib("VmHWM")


def _look(you: SimulatedUser) -> None:
    """Stay until every picture is sharp, and a second more."""
    display = you.app.display
    while not display.sharp:
        display.workshop.finish()
        you.wait(0.02)
    you.idle(1)
    display.workshop.finish()


def _play_with_hard_bots(you: SimulatedUser, match: Match, luck: Random) -> None:
    match.table.players = [Player(player.name, player.bot and "hard") for player in match.table.players]
    you.sit(match)
    you.choose("hint")
    while not you.table.over:
        ask = you.table.ask()
        you.table.choose(ask.seat, luck.choice(ask.moves)) if ask.moves else you.take_turn(luck.choice)
        you.settle()


def _mib(count: str) -> float:
    [kib] = re.findall(rf"{count}:\s*(\d+)", Path("/proc/self/status").read_text())
    return int(kib) / 1024


def _report(what: str, readings: list[tuple[float, float]]) -> None:
    at_rest, peaks = zip(*readings, strict=True)
    print(f"{what}: {min(at_rest):.0f} to {max(at_rest):.0f} MiB at rest, {max(peaks):.1f} at the most", flush=True)
