"""Starting the window, and keeping it open after an unexpected error."""

import gc
import signal
import sys
import traceback
from contextlib import ExitStack, suppress
from functools import partial
from math import inf
from pathlib import Path

import pygame

from game.store.home import Home
from game.ui.games.registry import DECLARATIONS
from game.ui.kit.glyphs import can_draw
from game.ui.kit.typeset import settable
from game.ui.screens.navigation import Navigator
from game.ui.screens.saloon import Saloon
from game.ui.shell.app import App
from game.ui.shell.dialog import tell
from game.ui.shell.window import NoDisplay, start_video
from game.ui.shell.window_memory import reopen_window

TITLE = "Sixgun Saloon"
# From a shutdown, a closed terminal, and a closed console on Windows.
REQUESTS_TO_END = [getattr(signal, name) for name in ("SIGTERM", "SIGHUP", "SIGBREAK") if hasattr(signal, name)]


def play(file: Path | None, lang: str | None) -> int:
    try:
        start_video()
    except NoDisplay as error:
        print(f"sixgun: cannot open a window, since there is no display ({error}).", file=sys.stderr)
        return 1
    # A thinking bot then keeps the window waiting for a millisecond at a time, not five.
    sys.setswitchinterval(0.001)
    home = Home()
    # Each of these runs, last first, even if the loop or the one before it has failed.
    with ExitStack() as ending:
        ending.callback(home.close)
        app = App(home, reopen_window(TITLE, home.settings), Navigator, lang)
        ending.pop_all()  # from here on the disk's watch closes it
        ending.callback(app.disk_watch.close)
        ending.callback(pygame.quit)
        ending.callback(app.window.close)
        ending.callback(app.display.workshop.close)
        _end_on_request(app)
        ending.callback(app.go.saloon)
        ending.callback(app.window_memory.remember)
        app.open(Saloon(app))
        return run_guarded(app, file)


def _end_on_request(app: App) -> None:
    """SDL would take SIGTERM for a click on Close, which may ask a question that nobody is there to answer."""

    def end(*_: object) -> None:
        app.stop()

    for number in REQUESTS_TO_END:
        if signal.getsignal(number) != signal.SIG_IGN:  # as under nohup
            signal.signal(number, end)


def run_guarded(app: App, file: Path | None = None) -> int:
    """Run until the window is closed. After an unexpected error, say so in the saloon and carry on."""
    apology = None
    while app.running:
        try:
            opening, file = file, None
            if opening:
                app.go.open_file(opening)
            # The first frame does not wait for the audio device.
            app.tick()
            app.sound.start()
            app.sound.enter(app.scene.room.name)
            warm_up(app)
            app.run()
        except KeyboardInterrupt:
            break
        except Exception:
            # An error that comes back before the last one has been read would come back for ever, with a log each time.
            if not recover(app, traceback.format_exc(), hopeless=apology in app.scenes):
                return 1
            apology = app.scene
    return 0


def warm_up(app: App) -> None:
    """Get the tables' pictures and code ready while the player is still choosing one."""
    prose = "".join(app.say(key) for game in DECLARATIONS for key in app.say.sections(f"rules.{game}"))
    app.display.warm("".join(filter(str.isprintable, set(prose))))
    app.display.workshop.order(partial(can_draw, "é"), inf)  # the first name that is not ASCII reads the fonts
    for game in DECLARATIONS.values():
        app.display.workshop.order(game.table, inf)
    # Searching all the code and data for garbage would take a whole frame, every time.
    app.display.workshop.order(gc.freeze, inf)


def recover(app: App, report: str, hopeless: bool = False) -> bool:
    """Save the game and write a log. Returns whether the window could still show where."""
    table = next((scene for scene in reversed(app.scenes) if scene.match), None)
    if table:
        table.save()
    log = app.home.log_crash(report, table.match if table else None)
    title, text = app.say("crash.title"), app.say("crash.logged", path=log) if log else app.say("crash.unlogged")
    if not hopeless:
        with suppress(Exception):
            app.go.saloon()
            tell(app, title, text)
            app.draw()
            return True
    print(report, file=sys.stderr)
    with suppress(pygame.error):
        pygame.display.message_box(title, settable(text), "error")
    return False
