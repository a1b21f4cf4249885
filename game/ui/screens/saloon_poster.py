"""A game's poster in the saloon. Each button has a place of its own, so none moves when a save is found."""

from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.store.unfinished import Unfinished
from game.ui.kit.canvas import columns, part
from game.ui.kit.controls import Callback, Hotspot
from game.ui.kit.theme import GOLD, INK, PAPER, PARCHMENT, SEPIA, WHITE
from game.ui.kit.widgets import Look, Ui
from game.ui.screens.captions import unfinished_caption
from game.ui.shell.dialog import Answer, Dialog
from game.ui.shell.scene import Shell, open_screen
from game.ui.table.declaration import Declaration
from game.ui.table.news import Line

_TICKETS = 4
_LISTED = 8
_ICONS = {"ladder": "ladder", "daily": "calendar", "ride": "ride", "free": "dice", "file": "export"}


class GamePoster(NamedTuple):
    shell: Shell
    game: Declaration
    saves: list[Unfinished]
    next_up: Line | None
    lead: str  # the saloon's one loud button, which may be on another poster
    for_a_newcomer: bool

    def draw(self, ui: Ui, box: FRect) -> None:
        say, name, go = ui.say, self.game.name, self.shell.go
        play = partial(go.offer_lesson, name, partial(go.set_up, name))
        resume = partial(go.resume, self.saves[0]) if self.saves else None
        ui.paper(box)
        picture = part(box, 14, 14, box.w - 28, (box.w - 28) * 13 / 15)
        hot = ui.controls.add(Hotspot(f"poster:{name}", picture, partial(ui.press, resume or play), stands_in=True))
        ui.canvas.sprite(f"posters/{name}", picture)
        ui.canvas.plate(picture.inflate(2, 2), None, GOLD if hot else INK, 3, 2)
        self._draw_tickets(ui, picture)
        title = part(box, 12, picture.h + 22, box.w - 24, 38)
        ui.canvas.text(say(f"game.{name}"), title, 23, INK, "display", "centre")
        play_box = part(box, 16, box.h - 124, box.w - 32, 58)
        if resume:
            self._draw_button(ui, f"continue:{name}", play_box.move(0, -68), say("button.continue"), resume)
        else:
            blurb = FRect(play_box.x, title.bottom, play_box.w, play_box.y - title.bottom - 8)
            ui.canvas.text(say(f"blurb.{name}"), blurb, 15, SEPIA, align="centre")
        is_the_start = self.for_a_newcomer and self.lead == f"play:{name}"
        label = say("button.start-here" if is_the_start else "button.new-game" if resume else "button.play")
        self._draw_button(ui, f"play:{name}", play_box, label, play, self.next_up(say) if self.next_up else "")
        self._draw_entrances(ui, part(play_box, 0, 68, play_box.w, 38))

    def _draw_button(self, ui: Ui, name: str, box: FRect, label: str, act: Callback, note: str = "") -> None:
        leads = name == self.lead
        look: Look = "main" if leads else "plain"
        ui.button(name, box, "" if note else label, act, look, lead=leads, size=23 if leads else 19)
        if note:
            ink = INK if leads else PAPER
            ui.canvas.text(label, part(box, 7, 5, box.w - 14, 28), 21 if leads else 19, ink, "display", "centre")
            ui.canvas.text(note, part(box, 6, 33, box.w - 12, 20), 15, ink, "bold", "centre")

    def _draw_entrances(self, ui: Ui, line: FRect) -> None:
        go, game = self.shell.go, self.game
        buttons: list[tuple[str, str, str, Callback]] = [
            (name, name, icon, partial(go.offer_lesson, game.name, partial(open_screen, self.shell, screen)))
            for name, icon, screen in game.entrances
        ]
        if game.lesson:
            buttons.insert(0, (f"lesson:{game.name}", "lesson", "lesson", partial(go.lesson, game.name)))
        for (name, label, icon, act), box in zip(buttons, columns(line, len(buttons) or 1), strict=False):
            # Flat on the paper, so that they do not vie with Play.
            hot = ui.controls.add(Hotspot(name, box, partial(ui.press, act)))
            ui.canvas.plate(box, WHITE if hot else PARCHMENT, INK if hot else SEPIA, 1.5)
            words = ui.say(f"button.{label}")
            width = min(ui.canvas.text_width(words, 15, "display"), box.w - 36)
            left = (box.w - width - 26) / 2
            ui.icon(icon, part(box, left, 9, 20, 20), SEPIA)
            ui.canvas.text(words, part(box, left + 26, 2, width, box.h - 4), 15, INK, "display")

    def _draw_tickets(self, ui: Ui, picture: FRect) -> None:
        """A ticket for each unfinished game, pinned over the foot of the picture. Continue takes the top one."""
        saves, resume = self.saves, self.shell.go.resume
        tickets: list[tuple[str, str, Callback]] = [
            (_ICONS[save.way], unfinished_caption(ui.say, save), partial(resume, save)) for save in saves
        ]
        if len(saves) > _TICKETS:
            rest = saves[_TICKETS - 1 :]
            more = ui.say("unfinished.more", count=len(rest))
            tickets[_TICKETS - 1 :] = [("menu", more, partial(self._list, rest))]
        for place, (icon, caption, act) in enumerate(tickets):
            box = part(picture, 4, picture.h - 40 * (len(tickets) - place), picture.w - 8, 36)
            hot = ui.controls.add(Hotspot(f"unfinished:{self.game.name}:{place}", box, act))
            ui.canvas.plate(box.move(2, 2), "#00000090", radius=5)
            ui.canvas.plate(box, WHITE if hot else PAPER, INK, 1.5, 5)
            ui.icon(icon, part(box, 6, 8, 20, 20), SEPIA)
            ui.canvas.text(caption, part(box, 31, 1, box.w - 51, box.h - 2), 15, INK, "bold")
            ui.icon("play", part(box, box.w - 19, 11, 14, 14), INK)

    def _list(self, saves: list[Unfinished]) -> None:
        shell = self.shell
        answers = [
            Answer(f"unfinished:{place}", partial(shell.go.resume, save), label=unfinished_caption(shell.say, save))
            for place, save in enumerate(saves[:_LISTED])
        ]
        if rest := saves[_LISTED:]:
            answers.append(
                Answer("more", partial(self._list, rest), label=shell.say("unfinished.more", count=len(rest)))
            )
        shell.open(Dialog(shell, shell.say("button.continue"), "", [*answers, Answer("cancel")]))
