"""The menu: a poster for each game."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.store.unfinished import Unfinished
from game.ui.games.registry import DECLARATIONS
from game.ui.kit.canvas import columns, part, row
from game.ui.kit.controls import Callback, Hotspot
from game.ui.kit.theme import BRASS, INK, PAPER, SEPIA, WHITE
from game.ui.kit.widgets import Ui
from game.ui.screens.captions import unfinished_caption
from game.ui.screens.past_games import PastGames
from game.ui.screens.records import Records
from game.ui.shell.dialog import Answer, Dialog
from game.ui.shell.disk_watch import assurance
from game.ui.shell.scene import Scene, Shell
from game.ui.table.declaration import Declaration

_LOGO = FRect(370, 0, 540, 145)
_TICKETS = 4
_LISTED = 8
_ICONS = {"ladder": "ladder", "daily": "calendar", "ride": "ride", "free": "dice", "file": "export"}


class Saloon(Scene):
    _has_saves = False

    def update(self, seconds: float) -> bool:
        had_saves, self._has_saves = self._has_saves, bool(self.shell.home.on_offer)
        # The saves are found just after the first frame, and Enter should then continue one.
        if self._has_saves and not (had_saves or self.shell.controls.keyboard):
            self.shell.controls.focus = None
        return had_saves != self._has_saves

    def draw(self, ui: Ui) -> None:
        shell, go = self.shell, self.shell.go
        ui.canvas.room("saloon", ("logo", _LOGO))
        ui.canvas.text(ui.say("title"), part(_LOGO, 100, 36, 340, 78), 46, BRASS, "display", "centre")
        count = len(DECLARATIONS)
        posters = row((640, 390), count, min(328, 1270 / count - 22), 480, 22)
        for game, box in zip(DECLARATIONS.values(), posters, strict=True):
            self._draw_poster(ui, game, box)
        daily = next(name for name, game in DECLARATIONS.items() if game.rules.daily)
        counter: list[tuple[str, str, Callback]] = [
            ("daily", "calendar", partial(go.offer_lesson, daily, partial(go.deal_of_the_day, daily))),
            ("rule-book", "book", go.rule_book),
            ("records", "records", partial(self._open, Records)),
            ("replays", "replay", partial(self._open, PastGames)),
            ("settings", "settings", go.settings),
            ("quit", "door", shell.quit),
        ]
        for (name, icon, act), box in zip(counter, row((640, 676), len(counter), 186, 48, 10), strict=True):
            ui.button(name, box, ui.say(f"button.{name}"), act, icon=icon)

    def back(self) -> None:
        answers = [Answer("stay", look="main"), Answer("quit", self.shell.quit)]
        self.shell.open(Dialog(self.shell, self.shell.say("quit.title"), assurance(self.shell), answers))

    def _open(self, screen: Callable[[Shell], Scene]) -> None:
        self.shell.open(screen(self.shell))

    def _draw_poster(self, ui: Ui, game: Declaration, box: FRect) -> None:
        say, name, inside = ui.say, game.name, part(box, 16, 0, box.w - 32, box.h)
        ui.paper(box)
        picture = part(box, 14, 14, box.w - 28, (box.w - 28) * 13 / 15)
        ui.canvas.sprite(f"posters/{name}", picture)
        ui.canvas.plate(picture.inflate(2, 2), None, INK, 3, 2)
        ui.canvas.text(say(f"game.{name}"), part(box, 12, picture.h + 18, box.w - 24, 36), 25, INK, "display", "centre")
        blurb = part(inside, 0, picture.h + 53, inside.w, 318 - picture.h)
        ui.canvas.text(say(f"blurb.{name}"), blurb, 15, SEPIA, align="centre")
        saves = [save for save in self.shell.home.on_offer if save.table.game == name]
        self._draw_tickets(ui, name, saves, picture)
        self._draw_ways_in(ui, name, saves, part(inside, 0, 374, inside.w, 46))
        self._draw_entrances(ui, game, part(inside, 0, 428, inside.w, 36))

    def _draw_ways_in(self, ui: Ui, game: str, saves: list[Unfinished], line: FRect) -> None:
        go, boxes = self.shell.go, columns(line, 1 + bool(saves))
        if saves:
            resume = partial(go.resume, saves[0])
            ui.button(f"continue:{game}", boxes[0], ui.say("button.continue"), resume, "main", lead=True, size=19)
        label = ui.say("button.new-game" if saves else "button.play")
        play = partial(go.offer_lesson, game, partial(go.set_up, game))
        ui.button(f"play:{game}", boxes[-1], label, play, "plain" if saves else "main", lead=True, size=19)

    def _draw_entrances(self, ui: Ui, game: Declaration, line: FRect) -> None:
        go = self.shell.go
        buttons: list[tuple[str, str, str, Callback]] = [
            (name, ui.say(f"button.{name}"), icon, partial(go.offer_lesson, game.name, partial(self._open, screen)))
            for name, icon, screen in game.entrances
        ]
        if game.lesson:
            buttons.insert(0, (f"lesson:{game.name}", ui.say("button.lesson"), "lesson", partial(go.lesson, game.name)))
        crowded = len(buttons) > 2  # then there is room only for the words, and each gets what it needs
        needs = [ui.canvas.text_width(label, 15, "display") + 24 if crowded else 1 for _, label, _, _ in buttons]
        left, gap = line.x, 8 - 3 * crowded
        for (name, label, icon, act), need in zip(buttons, needs, strict=True):
            box = FRect(left, line.y, (line.w - gap * (len(needs) - 1)) * need / sum(needs), line.h)
            ui.button(name, box, label, act, icon="" if crowded else icon, size=15)
            left = box.right + gap

    def _draw_tickets(self, ui: Ui, game: str, saves: list[Unfinished], picture: FRect) -> None:
        """A ticket for each unfinished game, pinned over the foot of the picture. Continue takes the top one."""
        tickets: list[tuple[str, str, Callback]] = [
            (_ICONS[save.way], unfinished_caption(ui.say, save), partial(self.shell.go.resume, save)) for save in saves
        ]
        if len(saves) > _TICKETS:
            rest = saves[_TICKETS - 1 :]
            more = ui.say("unfinished.more", count=len(rest))
            tickets[_TICKETS - 1 :] = [("menu", more, partial(self._list, rest))]
        for place, (icon, caption, act) in enumerate(tickets):
            box = part(picture, 6, picture.h - 2 - 40 * (len(tickets) - place), picture.w - 12, 36)
            hot = ui.controls.add(Hotspot(f"unfinished:{game}:{place}", box, act))
            ui.canvas.plate(box.move(2, 2), "#00000090", radius=5)
            ui.canvas.plate(box, WHITE if hot else PAPER, INK, 1.5, 5)
            ui.icon(icon, part(box, 8, 8, 20, 20), SEPIA)
            ui.canvas.text(caption, part(box, 34, 1, box.w - 58, box.h - 2), 15, INK, "bold")
            ui.icon("play", part(box, box.w - 22, 11, 14, 14), INK)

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
