"""The README's screenshots: a telling moment of each game."""

from collections.abc import Callable, Iterator
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from pygame import Surface

from game.core.table import Player, Table
from game.games import new_match
from tools.simulated_user import SimulatedUser


def _play_until(you: SimulatedUser, table: Table, reached: Callable[[], bool]) -> None:
    you.sit(match := new_match(table))
    while not reached():
        seat = you.table.ask().seat
        you.table.choose(seat, match.rules.bot("easy")(match.game.view(seat), Random(len(table.moves))))
        you.settle()


def screenshots() -> Iterator[tuple[str, Surface]]:
    with TemporaryDirectory() as folder:
        you = SimulatedUser(Path(folder), (1280, 720))

        def offered(start: str) -> list[str]:
            return [move for move in you.table.ask().moves if move.startswith(start)]

        def after(moves: int, start: str) -> Callable[[], bool]:
            return lambda: len(you.table.match.table.moves) >= moves and bool(offered(start))

        _play_until(you, Table(game="bang", seed=11, options={"level": 4}), after(8, "play bang"))
        _, card, _, target = offered("play bang")[-1].split()
        you.choose(f"card:{card}")
        you.point(f"seat:{target}")
        yield "bang", you.app.window.surface

        _play_until(you, Table(game="showdown", seed=3, players=[Player(), Player(bot="normal")]), after(12, "fold"))
        you.point("seat:2")
        yield "showdown", you.app.window.surface

        players = [Player(), *[Player(bot="normal")] * 5]
        table = Table(game="cash", seed=4, options={"powers": True, "cop": True}, players=players)
        _play_until(you, table, after(45, "withdraw"))
        you.point("held:0")
        yield "cash", you.app.window.surface
        you.leave()
