"""Gives each input to the control or the scene that it is meant for, and keeps an impatient run from answering."""

from game.ui.kit.actions import Action, Command
from game.ui.kit.input import FocusLost, Key, PointerDown, PointerMove, PointerUp, Scroll, Signal
from game.ui.shell.scene import Scene, Shell

_LINES_A_PAGE = 6
_ANSWERS = (Action.CHOOSE, Action.TAP, Action.END_TURN)
_SPOILED = object()
_MOST_RUNS = 32  # six people tap at once, with two keys each


class Dispatcher:
    def __init__(self, shell: Shell) -> None:
        self._shell, self._controls = shell, shell.controls
        self._runs: dict[int, object] = {}  # the occasion on which each began
        self._spoiled_press = False

    def give(self, signal: Signal, scene: Scene, now: float) -> bool:
        """Returns whether the screen must be redrawn."""
        controls = self._controls
        match signal:
            case PointerMove(point):
                return controls.move(point)
            case PointerDown(point, run):
                self._spoiled_press = self._is_spoiled(run, scene.occasion, scene)
                return controls.press(point, now, self._spoiled_press)
            case PointerUp(point):
                if controls.release(point, now):
                    under = controls.under(point)
                    scene.hasty(bool(under and under.choosable)) if self._spoiled_press else scene.click()
            case Scroll(lines, begins):
                scene.scroll(lines)
                if begins:
                    scene.turn_page(-1 if lines > 0 else 1)
            case Key(command, run):
                controls.let_go()  # a key may change what the card under the pointer would do
                self._key(command, run, scene)
            case FocusLost():
                controls.let_go()
                scene.cover()
        return True

    def _is_spoiled(self, run: int, occasion: object, scene: Scene) -> bool:
        """A run that has hurried the table, or has outlasted what it began on, can only hurry."""
        began = self._runs.setdefault(run, occasion)
        spoiled = began != occasion or scene.just_asked
        if spoiled or scene.moving:
            self._runs[run] = _SPOILED
        if len(self._runs) > _MOST_RUNS:
            del self._runs[next(iter(self._runs))]
        return spoiled

    def _key(self, command: Command, run: int, scene: Scene) -> None:
        controls = self._controls
        if controls.type(command):
            return
        if command.action in _ANSWERS:
            # E names its move, so it may end one turn after another.
            spoiled = self._is_spoiled(run, None if command.action == Action.END_TURN else scene.occasion, scene)
            focused = controls.named(controls.focus)
            if spoiled and not (command.action == Action.CHOOSE and focused and focused.repeats):
                if command.action != Action.TAP:
                    scene.hasty(on_a_choice=True)
                return
        if not (scene.command(command) or controls.command(command)):
            self._anywhere(command, scene)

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
