"""The question before a move that looks like a slip."""

from game.ui.kit.controls import Callback
from game.ui.shell.dialog import Answer, Dialog
from game.ui.shell.scene import Shell


def ask_about_slip(shell: Shell, warning: str, play_anyway: Callback) -> None:
    answers = [Answer("keep-it", look="main"), Answer("play-anyway", play_anyway, "danger")]
    shell.open(Dialog(shell, shell.say("slip.title"), warning, answers))
