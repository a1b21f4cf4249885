"""The menu: a poster for each game."""

from functools import partial

from pygame import FRect

from game.games import GAMES
from game.store.unfinished import Unfinished
from game.ui.canvas import columns, part, row
from game.ui.controls import Action, Spot
from game.ui.scene import Scene
from game.ui.screens.captions import unfinished_caption
from game.ui.screens.dialog import Answer, Dialog
from game.ui.screens.past_games import PastGames
from game.ui.screens.records import Records
from game.ui.screens.rule_book import RuleBook
from game.ui.screens.settings import SettingsScreen
from game.ui.theme import BRASS, INK, PAPER, SEPIA, WHITE
from game.ui.widgets import Ui

_LOGO = FRect(370, 0, 540, 145)
_TICKETS = 4
_LISTED = 8
_ICONS = {"ladder": "ladder", "daily": "calendar", "free": "dice", "file": "export"}


class Saloon(Scene):
    _knows_saves = False

    def update(self, seconds: float) -> bool:
        if self._knows_saves or not self.app.disk_watch.has_looked:
            return False
        # The saves are found just after the first frame, and Enter should then continue one.
        self._knows_saves = True
        if not self.app.controls.keyboard:
            self.app.controls.focus = None
        return True

    def draw(self, ui: Ui) -> None:
        app, doors = self.app, self.app.doors
        ui.canvas.room("saloon", ("logo", _LOGO))
        ui.canvas.text(ui.say("title"), part(_LOGO, 100, 36, 340, 78), 46, BRASS, "display", "centre")
        for game, box in zip(GAMES, row((640, 390), len(GAMES), 328, 480, 22), strict=True):
            self._draw_poster(ui, game, box)
        counter: list[tuple[str, str, Action]] = [
            ("daily", "calendar", partial(doors.first_offer_lesson, "bang", doors.deal_of_the_day)),
            ("rule-book", "book", lambda: app.open(RuleBook(app, "bang"))),
            ("records", "records", lambda: app.open(Records(app))),
            ("replays", "replay", lambda: app.open(PastGames(app))),
            ("settings", "settings", lambda: app.open(SettingsScreen(app))),
            ("quit", "door", app.quit),
        ]
        for (name, icon, act), box in zip(counter, row((640, 676), len(counter), 186, 48, 10), strict=True):
            ui.button(name, box, ui.say(f"button.{name}"), act, icon=icon)

    def back(self) -> None:
        answers = [Answer("stay", look="main"), Answer("quit", self.app.quit)]
        self.app.open(Dialog(self.app, self.app.say("quit.title"), self.app.disk_watch.assurance(), answers))

    def _draw_poster(self, ui: Ui, game: str, box: FRect) -> None:
        doors, say = self.app.doors, ui.say
        ui.paper(box)
        picture = part(box, 14, 14, 300, 260)
        ui.canvas.sprite(f"posters/{game}", picture)
        ui.canvas.plate(picture.inflate(2, 2), None, INK, 3, 2)
        ui.canvas.text(say(f"game.{game}"), part(box, 12, 278, 304, 36), 25, INK, "display", "centre")
        ui.canvas.text(say(f"blurb.{game}"), part(box, 16, 313, 296, 58), 15, SEPIA, align="centre")
        saves = [save for save in self.app.home.on_offer if save.table.game == game]
        saved = bool(saves)
        self._draw_tickets(ui, game, saves, picture)
        first, second = (
            columns(part(box, 16, 374, 296, 46), 1 + saved),
            columns(part(box, 16, 428, 296, 36), 1 + (game == "bang")),
        )
        if saved:
            ui.button(
                f"continue:{game}",
                first[0],
                say("button.continue"),
                partial(doors.resume, saves[0]),
                "main",
                lead=True,
                size=19,
            )
        play = partial(doors.first_offer_lesson, game, partial(doors.set_up, game))
        ui.button(
            f"play:{game}",
            first[-1],
            say("button.new-game" if saved else "button.play"),
            play,
            "plain" if saved else "main",
            lead=True,
            size=19,
        )
        ui.button(
            f"lesson:{game}", second[0], say("button.lesson"), partial(doors.lesson, game), icon="lesson", size=15
        )
        if game == "bang":
            free_play = partial(doors.first_offer_lesson, game, doors.free_play)
            ui.button("free-play", second[1], say("button.free-play"), free_play, icon="dice", size=15)

    def _draw_tickets(self, ui: Ui, game: str, saves: list[Unfinished], picture: FRect) -> None:
        """A ticket for each unfinished game, pinned over the foot of the picture. Continue takes the top one."""
        tickets: list[tuple[str, str, Action]] = [
            (_ICONS[save.way], unfinished_caption(ui.say, save), partial(self.app.doors.resume, save)) for save in saves
        ]
        if len(saves) > _TICKETS:
            rest = saves[_TICKETS - 1 :]
            more = ui.say("unfinished.more", count=len(rest))
            tickets[_TICKETS - 1 :] = [("menu", more, partial(self._list, rest))]
        for place, (icon, caption, act) in enumerate(tickets):
            box = part(picture, 6, picture.h - 2 - 40 * (len(tickets) - place), picture.w - 12, 36)
            hot = ui.controls.add(Spot(f"unfinished:{game}:{place}", box, act))
            ui.canvas.plate(box.move(2, 2), "#00000090", radius=5)
            ui.canvas.plate(box, WHITE if hot else PAPER, INK, 1.5, 5)
            ui.icon(icon, part(box, 8, 8, 20, 20), SEPIA)
            ui.canvas.text(caption, part(box, 34, 1, box.w - 58, box.h - 2), 15, INK, "bold")
            ui.icon("play", part(box, box.w - 22, 11, 14, 14), INK)

    def _list(self, saves: list[Unfinished]) -> None:
        app = self.app
        answers = [
            Answer(f"unfinished:{place}", partial(app.doors.resume, save), label=unfinished_caption(app.say, save))
            for place, save in enumerate(saves[:_LISTED])
        ]
        if rest := saves[_LISTED:]:
            answers.append(Answer("more", partial(self._list, rest), label=app.say("unfinished.more", count=len(rest))))
        app.open(Dialog(app, app.say("button.continue"), "", [*answers, Answer("cancel")]))
