"""A message or a question over the screen."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from game.ui.kit.canvas import around, part
from game.ui.kit.controls import Callback
from game.ui.kit.theme import INK, STAGE
from game.ui.kit.widgets import Look, Ui
from game.ui.shell.scene import Scene, Shell

_TEXTS_A_PAGE = 3


class Answer(NamedTuple):
    name: str  # its label is the phrase `button.NAME`
    act: Callback | None = None
    look: Look = "plain"
    label: str = ""  # in place of that phrase


class Dialog(Scene):
    """Any answer closes it first. Esc just closes it."""

    overlay = True

    def __init__(self, shell: Shell, title: str, text: str, answers: Sequence[Answer]) -> None:
        super().__init__(shell)
        self.room = shell.room
        self.title, self.text, self.answers = title, text, answers

    def draw(self, ui: Ui) -> None:
        width = 480 if len(self.text) < 160 else 820
        buttons = 52 * len(self.answers)
        words = min(ui.canvas.text_height(self.text, width - 64, 18), 590 - buttons) + 12 if self.text else 0
        box = around(STAGE.center, width, 100 + words + buttons)
        ui.paper(box)
        ui.canvas.text(self.title, part(box, 32, 20, width - 64, 48), 27, INK, "display", "centre")
        ui.canvas.text(self.text, part(box, 32, 74, width - 64, words), 18, INK, align="centre", at="top")
        for place, answer in enumerate(self.answers):
            cell = part(box, width / 2 - 190, 80 + words + 52 * place, 380, 44)
            label = answer.label or ui.say(f"button.{answer.name}")
            ui.button(answer.name, cell, label, partial(self._answer, answer), answer.look, lead=place == 0)

    def _answer(self, answer: Answer) -> None:
        self.shell.close_scene()
        if answer.act:
            answer.act()


def tell(shell: Shell, title: str, text: str, answer: Answer | None = None) -> None:
    shell.open(Dialog(shell, title, text, [(answer or Answer("ok"))._replace(look="main")]))


def tell_in_pages(shell: Shell, title: str, texts: Sequence[str]) -> None:
    """However many there are, one press is enough to be rid of them."""
    page, rest = texts[:_TEXTS_A_PAGE], texts[_TEXTS_A_PAGE:]
    more = Answer("more", partial(tell_in_pages, shell, title, rest), label=shell.say("notice.more", count=len(rest)))
    shell.open(Dialog(shell, title, "\n\n".join(page), [Answer("ok", look="main"), *[more] * bool(rest)]))
