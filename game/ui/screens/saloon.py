"""The menu: a poster for each game."""

from functools import partial

from pygame import FRect

from game.games import GAMES
from game.ui.canvas import columns, part, row
from game.ui.controls import Action
from game.ui.scene import Scene
from game.ui.screens.dialog import Answer, Dialog
from game.ui.screens.past_games import PastGames
from game.ui.screens.records import Records
from game.ui.screens.rule_book import RuleBook
from game.ui.screens.settings import SettingsScreen
from game.ui.theme import BRASS, INK, SEPIA
from game.ui.widgets import Ui

_LOGO = FRect(370, 0, 540, 145)


class Saloon(Scene):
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
        self.app.open(Dialog(self.app, self.app.say("quit.title"), self.app.say("menu.saved"), answers))

    def _draw_poster(self, ui: Ui, game: str, box: FRect) -> None:
        doors, say = self.app.doors, ui.say
        ui.paper(box)
        picture = part(box, 14, 14, 300, 260)
        ui.canvas.sprite(f"posters/{game}", picture)
        ui.canvas.plate(picture.inflate(2, 2), None, INK, 3, 2)
        ui.canvas.text(say(f"game.{game}"), part(box, 12, 278, 304, 36), 25, INK, "display", "centre")
        ui.canvas.text(say(f"blurb.{game}"), part(box, 16, 313, 296, 58), 15, SEPIA, align="centre")
        saved = self.app.home.has_save(game)
        first, second = (
            columns(part(box, 16, 374, 296, 46), 1 + saved),
            columns(part(box, 16, 428, 296, 36), 1 + (game == "bang")),
        )
        if saved:
            ui.button(
                f"continue:{game}",
                first[0],
                say("button.continue"),
                partial(doors.resume, game),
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
