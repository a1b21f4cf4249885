"""The event loop and the stack of scenes."""

import time
from collections.abc import Callable
from pathlib import Path
from random import Random, SystemRandom

import pygame
from pygame.event import Event

from game.store.home import Home
from game.ui import faces
from game.ui.canvas import Canvas, Point, around
from game.ui.controls import CHOOSE_KEYS, Controls, in_latin
from game.ui.disk_watch import DiskWatch
from game.ui.doors import Doors
from game.ui.painter import Painter
from game.ui.scene import Scene
from game.ui.screens.rule_book import RuleBook
from game.ui.sound import Sound
from game.ui.text_entry import is_paste
from game.ui.theme import INK, WHITE
from game.ui.widgets import Ui
from game.ui.window import Window
from game.ui.window_memory import WindowMemory
from game.ui.words import Words, system_language

FRAME = 1 / 60
_IDLE_FRAME = 1 / 40
_LONGEST_STEP = 0.25  # a stall must not swallow an animation
_PAGE = 6
_NEVER_REPEAT = (*CHOOSE_KEYS, pygame.K_ESCAPE, pygame.K_F1, pygame.K_F11, pygame.K_e)
_REDRAWS = (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED, pygame.WINDOWRESTORED)


class App:
    def __init__(
        self, home: Home, window: Window, language: str | None = None, clock: Callable[[], float] = time.perf_counter
    ) -> None:
        self.home, self.window, self.clock = home, window, clock
        self.settings = home.settings
        self.say = Words(language or self.settings.language or system_language())
        self.sound = Sound(self.settings)
        self.luck: Random = SystemRandom()  # for fresh deals and bots; a test puts a seeded one here
        self.controls = Controls()
        self.canvas = Canvas(window.surface.size)
        self._painter = Painter()
        self.scenes: list[Scene] = []
        self.doors = Doors(self)
        self.disk_watch = DiskWatch(self)
        self.window_memory = WindowMemory(home, window)
        self.running = True
        self._stale = True
        self._then = clock()
        self._held: set[int] = set()
        self._focuses: list[str | None] = []
        self._pasting = False

    @property
    def scene(self) -> Scene:
        return self.scenes[-1]

    def open(self, scene: Scene) -> None:
        self._focuses.append(self.controls.focus)
        self.scenes.append(scene)
        self._changed_scene(None)

    def close_scene(self) -> None:
        self.scenes.pop().leave()
        self._changed_scene(self._focuses.pop())

    def to_saloon(self) -> None:
        while len(self.scenes) > 1:
            self.close_scene()

    def quit(self) -> None:
        self.disk_watch.quit()

    def set_full_screen(self, on: bool) -> None:
        self.window.note_state()
        self.settings.full_screen = on
        self.window.set_full_screen(on)
        self.home.save_settings()

    def move_pointer(self, point: Point) -> None:
        if not self.controls.keyboard:
            density = self.window.to_pixels((1, 1))[0]
            pygame.mouse.set_pos([part / density for part in self.canvas.to_window(point)])
        self.controls.pointer = point

    def run(self) -> None:
        pygame.key.set_repeat(350, 60)
        while self.running:
            began = time.perf_counter()
            frame = FRAME if self.tick() else _IDLE_FRAME
            time.sleep(max(0.001, frame - (time.perf_counter() - began)))

    def tick(self) -> bool:
        """One turn of the loop. Returns whether anything was drawn."""
        drawn = False
        for event in pygame.event.get():
            # Input is meant for what is on the screen after the input before it.
            if event.type in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.KEYDOWN, pygame.TEXTINPUT):
                drawn |= self.draw()
            self._handle(event)
        now = self.clock()
        self._stale |= self.scene.update(min(now - self._then, _LONGEST_STEP))
        self._then = now
        self._stale |= self.disk_watch.update()
        self.window_memory.update(now)
        if drawn := self.draw() or drawn:
            self.window.show()
            self.sound.enter(self.scene.room.name)
        return drawn

    def draw(self, always: bool = False) -> bool:
        """Paint what has changed; with `always`, paint everything."""
        surface = self.window.surface
        if surface.size != self.canvas.size:
            lettering = self.canvas.lettering
            self.canvas, self._stale = Canvas(surface.size), True
            self.canvas.lettering = lettering
        if not (self._stale or always):
            return False
        self._stale = False
        self.canvas.text_scale = self.settings.text_size / 100
        self._compose()
        if self.controls.settle():
            self._compose()
            self.controls.settle()
        if always:
            self._painter.forget()
        self._painter.paint(surface, self.canvas.strokes)
        return True

    def _changed_scene(self, focus: str | None) -> None:
        self.controls.let_go()
        self.controls.focus, self.controls.refusal, self._stale = focus, None, True

    def _compose(self) -> None:
        canvas, controls = self.canvas, self.controls
        canvas.strokes = []
        first = max(place for place, scene in enumerate(self.scenes) if not scene.overlay)
        for scene in self.scenes[first:]:
            ui = Ui(canvas, controls, self.say, self.sound, scene.room)
            ui.veil(light=scene.light) if scene.overlay and scene.light < 1 else ui.cover(None)
            scene.draw(ui)
        self.disk_watch.draw(ui)
        if controls.keyboard and controls.pointed:
            canvas.plate(controls.pointed.box.inflate(12, 12), None, INK, 6, 12)
            canvas.plate(controls.pointed.box.inflate(9, 9), None, WHITE, 3, 11)
        if controls.dragging:
            faces.tile(canvas, controls.dragging.face, around(controls.pointer, 72, 72))

    def _point(self, event: Event) -> Point:
        return self.canvas.to_stage(self.window.to_pixels(event.pos))

    def _handle(self, event: Event) -> None:
        controls = self.controls
        if event.type == pygame.MOUSEMOTION:
            self._stale |= controls.move(self._point(event))
            return
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self.quit()
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            controls.press(self._point(event), self.clock())
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_RIGHT:
            controls.let_go()
            self.scene.back()
        elif event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT:
            if controls.release(self._point(event), self.clock()):
                self.scene.click()
        elif event.type == pygame.MOUSEWHEEL:
            self.scene.scroll(event.y)
        elif event.type == pygame.KEYDOWN:
            self._key(event)
        elif event.type == pygame.KEYUP:
            self._held.discard(event.key)
            self._pasting = False
        elif event.type == pygame.WINDOWFOCUSLOST:
            self._held.clear()
            self._pasting = False
        elif event.type == pygame.TEXTINPUT and not self._pasting:
            controls.type(event)
        elif event.type == pygame.DROPFILE:
            self.doors.open_file(Path(event.file))
        elif event.type in _REDRAWS:
            self._painter.forget()
        else:
            return
        self._stale = True

    def _key(self, event: Event) -> None:
        event = in_latin(event)
        self._pasting = is_paste(event)  # X11 may send the V as text too
        if event.key in _NEVER_REPEAT:
            if event.key in self._held:
                return
            self._held.add(event.key)
        self.controls.let_go()  # a key may change what the card under the pointer would do
        if self.controls.type(event) or self.scene.key(event) or self.controls.key(event):
            return
        if event.key == pygame.K_ESCAPE:
            self.scene.back()
        elif event.key in CHOOSE_KEYS:
            self.scene.click()
        elif event.key in (pygame.K_PAGEUP, pygame.K_PAGEDOWN):
            self.scene.scroll(_PAGE if event.key == pygame.K_PAGEUP else -_PAGE)
        elif event.key == pygame.K_F11:
            self.set_full_screen(not self.window.full_screen)
        elif event.key == pygame.K_F1 and isinstance(self.scene, RuleBook):
            self.close_scene()
        elif event.key == pygame.K_F1:
            self.open(RuleBook(self, self.scene.room.name, keys_first=True))
