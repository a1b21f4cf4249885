"""Starting the window, or drawing one frame of it with no display."""

import os
import sys
import traceback
from pathlib import Path
from tempfile import TemporaryDirectory

import pygame

from game.core.match import Match
from game.store.home import Home
from game.ui.app import App
from game.ui.screens.dialog import tell
from game.ui.screens.saloon import Saloon
from game.ui.tables.play import PlayScene
from game.ui.window import NoDisplay, Window, start_video

TITLE = "Sixgun Saloon"


def play(file: Path | None, lang: str | None) -> int:
    try:
        start_video()
    except NoDisplay as error:
        print(f"sixgun: cannot open a window, since there is no display ({error}).", file=sys.stderr)
        return 1
    # A thinking bot then keeps the window waiting for a millisecond at a time, not five.
    sys.setswitchinterval(0.001)
    home = Home()
    app = App(home, Window.on_desktop(TITLE, home.settings.window), lang)
    app.window.set_full_screen(home.settings.full_screen)
    app.open(Saloon(app))
    if file:
        app.doors.open_file(file)
    status = run_guarded(app)
    app.remember_size()
    app.to_saloon()
    pygame.quit()
    return status


def run_guarded(app: App) -> int:
    """Run until the window is closed. After an unexpected error, say so in the saloon and carry on."""
    while app.running:
        try:
            # The first frame does not wait for the audio device.
            app.tick()
            app.sound.start()
            app.sound.enter(app.scene.room.name)
            app.run()
        except KeyboardInterrupt:
            break
        except Exception:
            if not recover(app, traceback.format_exc()):
                return 1
    return 0


def recover(app: App, report: str) -> bool:
    """Save the game and write a log. Returns whether the window could still show where."""
    table = next((scene for scene in reversed(app.scenes) if scene.match), None)
    if isinstance(table, PlayScene):
        table.save()
    log = app.home.log_crash(report, table.match if table else None)
    title, text = app.say("crash.title"), app.say("crash.logged", path=log) if log else app.say("crash.unlogged")
    try:
        app.to_saloon()
        tell(app, title, text)
        app.draw()
    except Exception:
        print(report, file=sys.stderr)
        pygame.display.message_box(title, text, "error")
        return False
    return True


def shoot(match: Match, size: tuple[int, int], out: Path, lang: str | None, curtain: bool) -> None:
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    start_video()
    # The user's own folder is left out of it, so that a picture depends on its file alone.
    with TemporaryDirectory() as folder:
        app = App(Home(Path(folder)), Window(TITLE, size), lang)
        scene = PlayScene(app, match)
        app.open(scene)
        if not curtain:
            scene.lift_for_seat_to_act()
        app.draw()
        with out.open("wb") as file:
            pygame.image.save(app.window.surface, file, "shot.png")
        app.window.close()
