"""The question before a move that looks like a slip."""

from collections.abc import Sequence

from game.ui.kit.controls import Callback
from game.ui.kit.words import Words
from game.ui.shell.dialog import Answer, Dialog
from game.ui.shell.scene import Shell
from game.ui.table.offer import Choice


def ask_about_slip(shell: Shell, warning: str, play_anyway: Callback) -> None:
    answers = [Answer("keep-it", look="main"), Answer("play-anyway", play_anyway, "danger")]
    shell.open(Dialog(shell, shell.say("slip.title"), warning, answers))


def about_drumming(say: Words, buttons: Sequence[Choice], move: str) -> str:
    """The warning for a click that was probably meant to hurry the table."""
    label = next((button.label for button in buttons if button.name == move), "")
    return say("slip.drumming-on", button=label) if label else say("slip.drumming")
