"""What the player is told about the disk: notices as they come, and what is still unwritten at Quit."""

from typing import TYPE_CHECKING

from game.ui.screens.dialog import tell

if TYPE_CHECKING:
    from game.ui.app import App


class DiskWatch:
    def __init__(self, app: "App") -> None:
        self._app = app

    def update(self) -> bool:
        """Returns whether the screen must be redrawn."""
        app = self._app
        if app.home.notices and not app.scene.overlay:
            notice = app.home.notices.pop(0)
            tell(app, app.say("notice.title"), app.say(f"notice.{notice.key}", **notice.args))
        return False

    def quit(self) -> None:
        self._app.running = False
