"""Effects, and a loop for each room. With no audio device all of it is silence."""

from contextlib import suppress

import pygame

from game.core.resources import ASSETS
from game.store.settings import Settings


class Sound:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._effects: dict[str, pygame.mixer.Sound] = {}
        self._room: str | None = None
        self._loop: str | None = None
        self._paused = False

    def start(self) -> None:
        with suppress(pygame.error):
            pygame.mixer.init(44100, channels=1, buffer=2048)

    def play(self, name: str) -> None:
        if pygame.mixer.get_init() and self._settings.effects_volume:
            with suppress(pygame.error):
                if name not in self._effects:
                    self._effects[name] = pygame.mixer.Sound(ASSETS / "sounds" / f"{name}.ogg")
                self._effects[name].set_volume(self._settings.effects_volume / 100)
                self._effects[name].play()

    def enter(self, room: str) -> None:
        """Play the room's loop at the volume set. It is cheap to call when nothing has changed."""
        if not pygame.mixer.get_init():
            return
        if room != self._room:
            self._room, self._effects = room, {}  # each game has its own, and one that is playing plays on
        wanted = room if self._settings.music_volume else None
        with suppress(pygame.error, FileNotFoundError):  # a game need not have a loop
            pygame.mixer.music.set_volume(self._settings.music_volume / 100)
            if wanted != self._loop:
                self._loop = wanted
                pygame.mixer.music.stop()
                if wanted:
                    pygame.mixer.music.load(ASSETS / "sounds" / "loops" / f"{room}.ogg")
                    pygame.mixer.music.play(-1, fade_ms=900)
                    if self._paused:
                        pygame.mixer.music.pause()

    def pause_music(self, paused: bool) -> None:
        """It is cheap to call when nothing has changed."""
        if paused != self._paused:
            self._paused = paused
            if pygame.mixer.get_init():
                pygame.mixer.music.pause() if paused else pygame.mixer.music.unpause()

    def hush(self) -> None:
        if pygame.mixer.get_init():
            pygame.mixer.stop()
