"""The event loop and the stack of scenes."""

import time
from collections.abc import Callable
from pathlib import Path
from random import Random, SystemRandom

import pygame
from pygame.event import Event

from game.core.giving_way import making_a_frame
from game.store.home import Home
from game.ui.kit.canvas import Canvas, Point
from game.ui.kit.controls import Controls
from game.ui.kit.idle_life import RATE
from game.ui.kit.input import Input, PointerMove
from game.ui.kit.sound import Sound
from game.ui.kit.springs import Springs
from game.ui.kit.theme import Room
from game.ui.kit.widgets import Ui
from game.ui.kit.words import Words, system_language
from game.ui.shell.desktop import wait_for_event
from game.ui.shell.disk_watch import DiskWatch
from game.ui.shell.dispatch import Dispatcher
from game.ui.shell.display import Display
from game.ui.shell.garbage import collected_at_rest
from game.ui.shell.navigation import Navigation
from game.ui.shell.scene import Scene
from game.ui.shell.window import Window
from game.ui.shell.window_memory import WindowMemory

FRAME = 1 / 60
_IDLE_FRAME = 1 / RATE
_AWAY_FRAME = 0.5
_LONGEST_STEP = 0.25  # a stall must not swallow an animation
_REDRAWS = (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED, pygame.WINDOWRESTORED)


class App:
    def __init__(
        self,
        home: Home,
        window: Window,
        navigation: Callable[["App"], Navigation],
        language: str | None = None,
        clock: Callable[[], float] = time.perf_counter,
    ) -> None:
        self.home, self.window, self.clock = home, window, clock
        self.settings = home.settings
        self.say = Words(language or self.settings.language or system_language())
        self.sound = Sound(self.settings)
        self.luck: Random = SystemRandom()  # for fresh deals and bots; a test puts a seeded one here
        self.controls = Controls()
        self.springs = Springs()
        self.scenes: list[Scene] = []
        self.go = navigation(self)
        self.display = Display(window, self.settings, self._compose)
        self.input = Input(self.display.to_stage, lambda place: self.scene.takes_key(place))
        self.disk_watch = DiskWatch(self, self.scenes, self.stop)
        self.window_memory = WindowMemory(home, window)
        self.running = True
        self._dispatcher = Dispatcher(self)
        self._then = clock()
        self._stirred = False
        self._focuses: list[str | None] = []

    @property
    def scene(self) -> Scene:
        return self.scenes[-1]

    @property
    def room(self) -> Room:
        return self.scene.room

    @property
    def canvas(self) -> Canvas:
        return self.display.canvas

    @property
    def shows_drafts(self) -> bool:
        return not self.display.exact

    @property
    def away(self) -> bool:
        """Whether the window is minimised or out of focus."""
        return self.input.away or self.window.minimised

    def open(self, scene: Scene) -> None:
        if self.scenes:
            self.scene.cover()
        self._focuses.append(self.controls.focus)
        self.scenes.append(scene)
        self._changed_scene(scene, None)

    def close_scene(self) -> None:
        scene = self.scenes.pop()
        scene.leave()
        self._changed_scene(scene, self._focuses.pop())

    def quit(self) -> None:
        """It asks first if something is not saved."""
        self.disk_watch.quit()

    def stop(self) -> None:
        self.running = False

    def set_full_screen(self, on: bool) -> None:
        self.window.note_state()
        self.settings.full_screen = on
        self.window.set_full_screen(on)
        self.home.save_settings()

    def move_pointer(self, point: Point) -> None:
        if not self.controls.keyboard:
            pygame.mouse.set_pos(self.display.from_stage(point))
        self.controls.pointer = point

    def run(self) -> None:
        pygame.key.set_repeat(350, 60)
        with collected_at_rest() as collect_garbage:
            while self.running:
                began = time.perf_counter()
                busy = self.tick() or not self.display.sharp
                # After input a whole frame passes, or a moving mouse would turn the loop a thousand times a second.
                if self._stirred or (busy and not self.window.minimised):
                    time.sleep(max(0.001, began + FRAME - time.perf_counter()))
                else:
                    collect_garbage()
                    rest = began + _AWAY_FRAME - time.perf_counter() if self.away else -self.clock() % _IDLE_FRAME
                    wait_for_event(rest + 0.001)

    @making_a_frame()
    def tick(self) -> bool:
        """One turn of the loop. Returns whether anything but the idle life was drawn."""
        drawn = self.advance()
        alive = not self.away and self.display.step_life()
        if drawn := self.display.draw() or drawn:
            self.display.show()
            self.sound.enter(self.room.name)
        elif alive:
            self.display.draw_life()
            self.display.show()
        return drawn

    def advance(self) -> bool:
        """Take the input and let the time pass. Returns whether a frame was drawn on the way."""
        drawn = False
        events = pygame.event.get()
        self._stirred = bool(events)
        for event in events:
            drawn |= self._handle(event)
        now = self.clock()
        self._update(min(now - self._then, _LONGEST_STEP))
        self._then = now
        if self.disk_watch.update(now):
            self.display.stale = True
        self.window_memory.update(now)
        self.sound.pause_music(self.away)
        self.display.update(now)
        return drawn

    def draw(self, always: bool = False) -> bool:
        """Paint what has changed; with `always`, paint everything."""
        if always:
            self.display.forget()
        return self.display.draw()

    def _update(self, seconds: float) -> None:
        """A scene that has just come to the top is brought up to date too, before it is drawn."""
        self.springs.rigid = self.settings.reduced_motion or self.settings.speed == "instant"
        if self.springs.update(seconds):
            self.display.stale = True
        scene = None
        while scene is not self.scene:
            scene = self.scene
            changed = scene.update(seconds)
            self.display.stale |= changed
            seconds = 0

    def _changed_scene(self, scene: Scene, focus: str | None) -> None:
        if not scene.overlay:
            self.display.begin_screen()
        self.controls.let_go()
        self.controls.focus, self.controls.refusal, self.display.stale = focus, None, True

    def _compose(self, canvas: Canvas) -> None:
        self._draw_scenes(canvas)
        # What is pointed at is known only once a frame has listed its hotspots.
        if self.controls.settle():
            self._draw_scenes(canvas)
            self.controls.settle()

    def _draw_scenes(self, canvas: Canvas) -> None:
        canvas.strokes = []
        self.springs.begin_frame()
        first = max(place for place, scene in enumerate(self.scenes) if not scene.overlay)
        for scene in self.scenes[first:]:
            ui = Ui(canvas, self.controls, self.springs, self.say, self.sound, scene.room)
            ui.veil(light=scene.light) if scene.overlay and scene.light < 1 else ui.cover(None)
            scene.draw(ui)
        self.disk_watch.draw(ui)
        ui.focus_and_drag()

    def _handle(self, event: Event) -> bool:
        """Returns whether a frame was drawn on the way."""
        drawn = False
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self.quit()
        elif event.type == pygame.DROPFILE:
            self.go.open_file(Path(event.file))
        elif event.type in _REDRAWS:
            self.display.forget()
        elif (signal := self.input.read(event, self.clock())) is not None:
            if not isinstance(signal, PointerMove):
                # Input is meant for what is on the screen after the input before it.
                self._update(0)
                drawn = self.display.draw()
            changed = self._dispatcher.give(signal, self.scene, self.clock())
            self.display.stale |= changed
        return drawn
