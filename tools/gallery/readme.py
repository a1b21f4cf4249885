"""The README's screenshots: a telling moment of each game and of a ride, and a turn in motion."""

from collections.abc import Callable, Iterator
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import pygame
from pygame import Surface

from game.core.table import Player, Table
from game.games import new_match
from tools.ride_tour import arrived_at, enter
from tools.simulated_user import SimulatedUser

_FILM_SIZE, _FRAME = (880, 495), 0.06


def _play_until(you: SimulatedUser, table: Table, reached: Callable[[], bool]) -> None:
    you.sit(match := new_match(table))
    while not reached():
        _, seat, moves = you.table.ask()
        if not moves:
            you.take_turn(Random(0).choice)
            continue
        you.table.choose(seat, match.rules.bot("easy")(match.game.view(seat), Random(len(table.moves))))
        you.settle()
    you.mouse(pygame.MOUSEMOTION, (0, 0))  # off whatever was last clicked, or its tooltip would show


def screenshots() -> Iterator[tuple[str, Surface]]:
    with TemporaryDirectory() as folder:
        you = SimulatedUser(Path(folder), (1280, 720))

        def offered(start: str) -> list[str]:
            return [move for move in you.table.ask().moves if move.startswith(start)]

        def after(moves: int, start: str) -> Callable[[], bool]:
            return lambda: len(you.table.match.table.moves) >= moves and bool(offered(start))

        _play_until(you, Table(game="bang", seed=11, options={"level": 4}), after(8, "play bang"))
        yield "bang", you.app.window.surface

        _play_until(you, Table(game="showdown", seed=3, players=[Player(), Player(bot="normal")]), after(12, "fold"))
        yield "showdown", you.app.window.surface

        players = [Player(), *[Player(bot="normal")] * 5]
        table = Table(game="cash", seed=4, options={"powers": True, "cop": True}, players=players)
        _play_until(you, table, after(45, "withdraw"))
        yield "cash", you.app.window.surface

        enter(you, arrived_at(5, number=7, lives="4 3"))
        you.choose("into-town", "posters")
        you.mouse(pygame.MOUSEMOTION, (0, 0))
        yield "ride", you.app.window.surface
        you.leave()


def film(path: Path) -> None:
    """An animated GIF: the Sheriff shoots and ends his turn, and the gang replies."""
    from PIL import Image

    frames: list[Image.Image] = []
    with TemporaryDirectory() as folder:
        you = SimulatedUser(Path(folder), (1280, 720))

        def roll(seconds: float) -> None:
            while seconds > 0 or you.table.timeline.busy:
                you.wait(_FRAME)
                small = pygame.transform.smoothscale(you.app.window.surface, _FILM_SIZE)
                frames.append(Image.frombytes("RGB", _FILM_SIZE, pygame.image.tobytes(small, "RGB")))
                seconds -= _FRAME

        def shots() -> list[str]:
            return [move for move in you.table.ask().moves if move.startswith("play bang")]

        table = Table(game="bang", seed=11, options={"level": 4})
        _play_until(you, table, lambda: len(table.moves) >= 8 and bool(shots()))
        you.app.settings.speed = "normal"
        roll(0.8)
        for move in (shots()[-1], "end"):
            for name in you.table.chooser.path(you.table.match.game.view(1), move):
                you.point(name)
                roll(0.4)
                you.choose(name, settle=False)
                roll(0.2)
        while (asked := you.table.ask()).moves[0].startswith("discard"):
            you.table.choose(asked.seat, asked.moves[-1])
            roll(0.2)
        roll(1.2)
        you.leave()
    # One palette for all, so that a frame holds only what has changed.
    sample = Image.new("RGB", (_FILM_SIZE[0], 4 * _FILM_SIZE[1]))
    for n in range(4):
        sample.paste(frames[n * len(frames) // 4], (0, n * _FILM_SIZE[1]))
    palette = sample.quantize(255, Image.Quantize.FASTOCTREE)
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
    first.save(path, save_all=True, append_images=rest, duration=1000 * _FRAME, loop=0)
