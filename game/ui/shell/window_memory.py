"""Keeping the window's size and place in the settings."""

from game.store.home import Home
from game.store.settings import Settings
from game.ui.shell.window import Window

_STILL = 0.25  # seconds; a window that is being maximised gets its new size and its new state one after the other


def reopen_window(title: str, settings: Settings) -> Window:
    # Release 1.0.0 kept no place, and wrote the default size even if nobody had chosen it.
    chosen = settings.window_place is not None or settings.window != Settings().window
    window = Window.on_desktop(title, settings.window if chosen else None, settings.window_place)
    if settings.maximised:
        window.maximise()
    window.set_full_screen(settings.full_screen)
    return window


class WindowMemory:
    def __init__(self, home: Home, window: Window) -> None:
        self._home, self._window = home, window
        self._seen = window.state
        self._changed_at: float | None = None

    def update(self, now: float) -> None:
        if (state := self._window.state) != self._seen:
            self._seen, self._changed_at = state, now
        elif self._changed_at is not None and now - self._changed_at > _STILL:
            self.remember()

    def remember(self) -> None:
        self._changed_at = None
        settings, window = self._home.settings, self._window
        window.note_state()
        kept = (window.usual_area.size, window.usual_area.topleft, window.maximised)
        if kept != (settings.window, settings.window_place, settings.maximised):
            settings.window, settings.window_place, settings.maximised = kept
            self._home.save_settings()
