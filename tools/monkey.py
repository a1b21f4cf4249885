"""Random clicks, keys and resizes across every screen: `python -m tools.monkey [--inputs N] [--seed N]`."""

import argparse
from collections import Counter
from collections.abc import Callable
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import pygame

from game.ui.kit.canvas import Point
from game.ui.shell.dialog import Dialog
from game.ui.table.play import PlayScene
from tools.simulated_user import SimulatedUser

_KEYS = [pygame.K_LEFT, pygame.K_RIGHT, pygame.K_UP, pygame.K_DOWN]
_KEYS += [pygame.K_RETURN, pygame.K_KP_ENTER, pygame.K_SPACE] * 3
_KEYS += [pygame.K_TAB, pygame.K_TAB, pygame.K_ESCAPE, pygame.K_F1, pygame.K_BACKSPACE]
_KEYS += [pygame.K_PAGEUP, pygame.K_PAGEDOWN, pygame.K_HOME, pygame.K_END, *b",.ehzy"]
_LETTERS = "aZ 09žЖ{}%:\"'\\\t\u0301😀"
# Chosen less often, so that games get played to their end.
_WAYS_OUT = {"menu", "help", "undo", "back", "saloon", "give-up", "settings", "rule-book", "cancel", "full-screen"}
_CHECK_EVERY = 40


class Monkey:
    def __init__(self, you: SimulatedUser, seed: int) -> None:
        self.you, self.luck = you, Random(seed)
        self.screens: Counter[str] = Counter()

    def run(self, inputs: int) -> None:
        acts: dict[Callable[[], None], float]
        acts = {self._answer: 50, self._choose: 14, self._click: 8, self._drag: 4, self._key: 14, self._tap: 4}
        acts |= {self._type: 2, self._wheel: 2, self._right_click: 1, self._drop_file: 0.1, self._resize: 0.4}
        for count, act in enumerate(self.luck.choices(list(acts), list(acts.values()), k=inputs)):
            act()
            self.you.app.running = True  # Quit is a button like any other
            self.you.think(self.luck.choice((0, 0.05, 0.25)))
            self.screens[self._screen()] += 1
            if count % _CHECK_EVERY == 0:
                self._check_for_a_dead_end()

    def _screen(self) -> str:
        scene = self.you.app.scene
        over = isinstance(scene, PlayScene) and scene.over
        return " ".join([type(scene).__name__, *[scene.room.name] * bool(scene.match), *["over"] * over])

    def _check_for_a_dead_end(self) -> None:
        """Once all is still there is something to choose, and at a table it moves the game on."""
        self.you.app.scene.click()
        self.you.app.display.stale = True  # as after a real click
        self.you.settle()
        scene, spots = self.you.app.scene, self.you.app.controls.spots
        assert any(spot.choosable for spot in spots), self._screen()
        if isinstance(scene, PlayScene | Dialog):
            counting = isinstance(scene, PlayScene) and scene.ask().how == "count"
            assert counting or any(spot.lead and spot.act for spot in spots), self._screen()

    def _anywhere(self) -> Point:
        return self.luck.uniform(-20, 1300), self.luck.uniform(-20, 740)

    def _on_a_spot(self, leading: bool = False) -> Point:
        spots = [spot for spot in self.you.app.controls.spots if spot.lead or (spot.choosable and not leading)]
        weights = [0.15 if spot.name in _WAYS_OUT else 1 for spot in spots]
        return self.luck.choices(spots, weights)[0].box.center if spots else self._anywhere()

    def _answer(self) -> None:
        at_table = isinstance(self.you.app.scene, PlayScene)
        if at_table and self.luck.random() < 0.5:
            self.you.app.scene.click()  # to hurry it
            self.you.settle()
        self.you.click(self._on_a_spot(leading=at_table))

    def _choose(self) -> None:
        self.you.click(self._on_a_spot(), self.luck.choice((0.1, 1)))

    def _click(self) -> None:
        self.you.click(self._anywhere(), self.luck.choice((0.1, 1)))

    def _right_click(self) -> None:
        self.you.mouse(pygame.MOUSEBUTTONDOWN, self._anywhere(), pygame.BUTTON_RIGHT)

    def _drag(self) -> None:
        """The button is not always let go, so that other input comes in mid-drag."""
        self.you.now += 1
        self.you.mouse(pygame.MOUSEBUTTONDOWN, self._on_a_spot())
        self.you.mouse(pygame.MOUSEMOTION, self._anywhere())
        if self.luck.random() < 0.5:
            self._key()
        self.you.mouse(pygame.MOUSEBUTTONUP, self._anywhere())

    def _key(self) -> None:
        self.you.press(self.luck.choice(_KEYS), self.luck.choice((0, 0, 0, pygame.KMOD_SHIFT, pygame.KMOD_CTRL)))

    def _tap(self) -> None:
        self.you.tap(self.luck.randint(1, 6), self.luck.randrange(2))

    def _type(self) -> None:
        self.you.type(self.luck.choice(_LETTERS))

    def _wheel(self) -> None:
        self.you.post(pygame.MOUSEWHEEL, y=self.luck.randint(-5, 5))

    def _drop_file(self) -> None:
        files = sorted(self.you.app.home.folder.rglob("*.yaml"))
        self.you.post(pygame.DROPFILE, file=str(self.luck.choice([*files, "nothing.yaml"])))

    def _resize(self) -> None:
        self.you.resize((self.luck.randint(1024, 1700), self.luck.randint(640, 1100)))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--inputs", type=int, default=100_000)
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    with TemporaryDirectory() as folder:
        monkey = Monkey(SimulatedUser(Path(folder), seed=arguments.seed), arguments.seed)
        monkey.run(arguments.inputs)
        print(f"{arguments.inputs:,} inputs, {len(monkey.you.app.home.finished())} games filed, and no fault.")
    for screen, count in monkey.screens.most_common():
        print(f"{count:8,} on {screen}")


if __name__ == "__main__":
    main()
