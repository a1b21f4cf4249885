"""A stand-in for a person at the window, for tests, benchmarks and the gallery. It acts only by posting events."""

import os
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, wait
from pathlib import Path
from random import Random
from typing import Any

import pygame
from pygame.event import Event

from game.core.match import Match
from game.store.home import Home
from game.store.seat_keys import places_of
from game.ui.games.registry import DECLARATIONS
from game.ui.kit.canvas import Point
from game.ui.kit.input import RUN_GAP
from game.ui.screens.navigation import Navigator
from game.ui.screens.saloon import Saloon
from game.ui.shell.app import App
from game.ui.shell.dialog import Dialog
from game.ui.shell.window import Window, start_video
from game.ui.table.play import PlayScene
from game.ui.table.replay import ReplayScene
from game.ui.table.review.scene import ReviewScene

UNHURRIED = RUN_GAP + 0.01
Picker = Callable[[Sequence[str]], str]


class SimulatedUser:
    """Time passes only when the user waits, so a run is quick and does not depend on the machine."""

    def __init__(
        self,
        folder: Path,
        size: tuple[int, int] = (1024, 640),
        language: str | None = "en",
        keys: bool = False,
        seed: int = 0,
    ) -> None:
        os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
        start_video()
        self.now, self.keys = 0.0, keys
        self.blinks = False  # frames are drawn only when they are looked at or acted on, which is much quicker
        self.app = App(Home(folder), Window("", size), Navigator, language, lambda: self.now)
        self.app.display.exact = True
        self.app.luck = Random(seed)
        self.app.settings.speed = "instant"
        self.app.canvas.lettering = []
        self.app.open(Saloon(self.app))
        pygame.event.clear()
        self.settle()

    def leave(self) -> None:
        self.app.go.saloon()
        self.finish_thinking()
        self.app.disk_watch.close()
        self.app.window.close()

    @property
    def table(self) -> PlayScene:
        assert isinstance(self.app.scene, PlayScene), self.app.scene
        return self.app.scene

    @property
    def words(self) -> str:
        """All that can be read on the screen."""
        return "\n".join(piece.text for piece in self.app.canvas.lettering or ())

    def sees(self, name: str) -> bool:
        self._look()
        spot = self.app.controls.named(name)
        return bool(spot and spot.choosable)

    def picture(self) -> bytes:
        self.app.draw(always=True)
        return pygame.image.tobytes(self.app.window.surface, "RGB")

    def wait(self, seconds: float) -> None:
        self.now += seconds
        self._tick()

    def idle(self, seconds: float) -> None:
        """Let time pass in small steps, without looking."""
        for _ in range(round(seconds / 0.25)):
            self.now += 0.25
            self.app.advance()

    def finish_thinking(self) -> None:
        """Wait for the work in the background, with the clock stopped."""
        wait(list(self._work()))

    def saved(self) -> Home:
        """The data folder, once the writer has caught up."""
        self.app.home.flush()
        return self.app.home

    def think(self, seconds: float = 0) -> None:
        self.finish_thinking()
        self.wait(seconds)

    def resize(self, size: tuple[int, int]) -> None:
        self.app.window.resize(size)
        self.wait(0)

    def settle(self) -> None:
        """Wait until the screen waits for a person."""
        self.wait(0)
        while self.app.running:
            scene = self.app.scene
            work = list(self._work())
            reveals = scene.ending.reveals if isinstance(scene, PlayScene) else []
            moving = scene.moving or any(reveal.running for reveal in reveals)
            if isinstance(scene, PlayScene) and scene.clock.running and not moving:
                self.finish_thinking()
                self.idle(0.25)
            elif work or moving:
                self.think(0.25)
            else:
                if self.app.display.stale:
                    self.wait(0)
                return

    def sit(self, match: Match, settle: bool = True) -> None:
        self.app.go.saloon()
        self.app.open(PlayScene(self.app, DECLARATIONS[match.table.game], match))
        self.settle() if settle else self.wait(0)

    def reach(self, name: str) -> Point | None:
        """A point of the stage where the pointer is on this spot and no other."""
        self._look()
        controls = self.app.controls
        spot = controls.named(name)
        assert spot, f"no {name} among {[spot.name for spot in controls.spots]}"
        shares = (0.5, 0.2, 0.8, 0.05, 0.95)
        points = [(spot.box.x + spot.box.w * x, spot.box.y + spot.box.h * y) for x in shares for y in shares]
        return next((point for point in points if controls.under(point) is spot), None)

    def point(self, name: str) -> Point:
        point = self.reach(name)
        assert point, f"{name} is out of the pointer's reach"
        self.mouse(pygame.MOUSEMOTION, point)
        self.wait(0)
        return point

    def mouse(self, kind: int, point: Point, button: int = pygame.BUTTON_LEFT) -> None:
        self.post(kind, pos=self.app.canvas.to_window(point), button=button)

    def click(self, point: Point, pause: float = UNHURRIED) -> None:
        self.wait(pause)
        self.mouse(pygame.MOUSEBUTTONDOWN, point)
        self.mouse(pygame.MOUSEBUTTONUP, point)

    def drag(self, name: str, goal: Point, settle: bool = True) -> None:
        self.now += 1
        self.mouse(pygame.MOUSEBUTTONDOWN, self.point(name))
        self.mouse(pygame.MOUSEMOTION, goal)
        self.mouse(pygame.MOUSEBUTTONUP, goal)
        if settle:
            self.settle()

    def press(self, key: int, mod: int = 0, pause: float = UNHURRIED, **more: Any) -> None:
        self.wait(pause)
        pygame.event.post(Event(pygame.KEYDOWN, key=key, mod=mod, **more))
        self.post(pygame.KEYUP, key=key, mod=mod, **more)

    def tap(self, seat: int, which: int, pause: float = UNHURRIED) -> None:
        """One of a seat's two keys."""
        self.press(pygame.K_UNKNOWN, pause=pause, scancode=places_of(self.app.settings.seat_keys, seat)[which])

    def type(self, text: str) -> None:
        for letter in text:
            self.post(pygame.TEXTINPUT, text=letter)

    def post(self, kind: int, **details: Any) -> None:
        pygame.event.post(Event(kind, details))
        self._tick()

    def choose(self, *names: str, settle: bool = True) -> None:
        """Each in turn, with the mouse or by keys alone."""
        for name in names:
            self._tab_to(name) if self.keys else self.click(self.point(name))
            if settle:
                self.settle()

    def move(self, move: str, settle: bool = True) -> None:
        """Make a move, and stand by it if the table takes it for a slip."""
        table = self.table
        _, seat, offered = table.ask()
        assert move in offered, f"{move} is not among {offered}"
        while True:
            path = table.chooser.path(table.match.game.view(seat), move)
            made = len(table.match.table.moves), dict(table.match.table.promised)
            last = len(path) == 1 and path != ["cancel"]
            self.choose(path[0], settle=settle or not last)
            if isinstance(self.app.scene, Dialog) and self.sees("play-anyway"):
                self.choose("play-anyway", settle=settle)
                return
            # A target with a single card to take needs no third choice.
            if last or made != (len(table.match.table.moves), table.match.table.promised):
                return

    def take_turn(self, pick: Picker) -> None:
        """Answer whatever the table asks next."""
        table = self.table
        ask = table.ask()
        if ask.moves:
            self.move(pick(ask.moves))
        elif ask.how == "count":
            moves = table.hand_over.count().moves
            for seat in table.hand_over.counted():
                self.tap(seat, moves.index(pick(moves)))
            self.settle()
        else:
            speakers = [f"speak:{seat}" for seat in table.match.people if table.hand_over.may_say(seat)]
            buttons = {
                "curtain": ["lift"],
                "gather": ["watching"],
                "recap": ["seen"],
                "turn": ["turn"],
                "speaker": ["done"],
                "leaving": ["done"],
                "pause": ["carry-on", *speakers],
            }
            self.choose(pick(buttons[ask.how]))

    def play_out(self, seed: int = 0) -> Match:
        luck = Random(seed)
        while not self.table.over:
            self.take_turn(luck.choice)
        return self.table.match

    def _tick(self) -> None:
        self.app.advance() if self.blinks else self.app.tick()

    def _look(self) -> None:
        if self.blinks:
            self.app.draw()

    def _tab_to(self, name: str) -> None:
        controls = self.app.controls
        for _ in range(len(controls.spots) + 2):
            if controls.keyboard and controls.focus == name:
                self.press(pygame.K_RETURN)
                return
            self.press(pygame.K_TAB)
        raise AssertionError(f"Tab never reaches {name}")

    def _work(self) -> Iterator[Future[Any]]:
        scene = self.app.scene
        owners: list[object] = [scene, getattr(scene, "scoreboard", scene), getattr(scene, "coach", scene)]
        owners.append(getattr(scene, "catch_up", None) or scene)
        if isinstance(scene, Saloon):
            owners += scene.news, scene.news.catch_up or scene
        if isinstance(scene, PlayScene):
            owners += scene.ending.evening.scoreboard, scene.ending.honours or scene
            owners += scene.driver, scene.hints, scene.meter or scene, scene.missed_wins, getattr(scene, "clues", scene)
        if isinstance(scene, ReplayScene | ReviewScene):
            owners.append(scene.hints)
            yield from filter(None, [scene.study.work])
        yield from (value for owner in owners for value in vars(owner).values() if isinstance(value, Future))
        yield from filter(None, [self.app.disk_watch.looking, *(answer for _, answer in self.app.disk_watch.recalling)])
