"""Gives each input to the control or the scene that it is meant for."""

from game.ui.kit.actions import Action, Command
from game.ui.kit.input import FocusLost, Key, PointerDown, PointerMove, PointerUp, Scroll, Signal
from game.ui.shell.scene import Scene, Shell

_LINES_A_PAGE = 6


class Dispatcher:
    def __init__(self, shell: Shell) -> None:
        self._shell, self._controls = shell, shell.controls

    def give(self, signal: Signal, scene: Scene, now: float) -> bool:
        """Returns whether the screen must be redrawn."""
        controls = self._controls
        match signal:
            case PointerMove(point):
                return controls.move(point)
            case PointerDown(point, _):
                controls.press(point, now)
            case PointerUp(point):
                if controls.release(point, now):
                    scene.click()
            case Scroll(lines, begins):
                scene.scroll(lines)
                if begins:
                    scene.turn_page(-1 if lines > 0 else 1)
            case Key(command, _):
                controls.let_go()  # a key may change what the card under the pointer would do
                if not (controls.type(command) or scene.command(command) or controls.command(command)):
                    self._anywhere(command, scene)
            case FocusLost():
                controls.let_go()
        return True

    def _anywhere(self, command: Command, scene: Scene) -> None:
        match command.action:
            case Action.BACK:
                scene.back()
            case Action.CHOOSE:
                scene.click()
            case Action.PAGE_UP | Action.PAGE_DOWN:
                pages = 1 if command.action == Action.PAGE_DOWN else -1
                scene.scroll(-pages * _LINES_A_PAGE)
                scene.turn_page(pages)
            case Action.FULL_SCREEN:
                self._shell.set_full_screen(not self._shell.settings.full_screen)
            case Action.HELP:
                self._shell.go.help()
