"""The menu: a poster for each game, a blackboard with what is waiting, and one loud button."""

from functools import partial

from pygame import FRect

from game.ui.games.registry import DECLARATIONS
from game.ui.kit.actions import Action, Command
from game.ui.kit.canvas import columns, part
from game.ui.kit.controls import Callback, Hotspot
from game.ui.kit.theme import BRASS
from game.ui.kit.widgets import Ui
from game.ui.screens.past_games import PastGames
from game.ui.screens.records import Records
from game.ui.screens.saloon_board import draw_board
from game.ui.screens.saloon_news import NewsDesk
from game.ui.screens.saloon_poster import GamePoster
from game.ui.shell.dialog import Answer, Dialog
from game.ui.shell.disk_watch import assurance
from game.ui.shell.scene import Scene, Shell, open_screen

_LOGO = FRect(370, 0, 540, 145)
_POSTERS = FRect(20, 150, 906, 490)
_BOARD = FRect(938, 150, 322, 490)
_COUNTER = FRect(20, 656, 1240, 44)


class Saloon(Scene):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.news = NewsDesk(shell.home)

    def update(self, seconds: float) -> bool:
        changed, controls = self.news.update(), self.shell.controls
        # Enter presses the loud button, until the player has begun to choose with the keys.
        if not controls.keyboard:
            controls.focus = self._lead()
        return changed

    def command(self, command: Command) -> bool:
        """Left and right keep to a row. By nearness alone they would drop to the small buttons under a wide one."""
        controls = self.shell.controls
        start = controls.named(controls.focus)
        if command.action not in (Action.LEFT, Action.RIGHT) or not (controls.keyboard and start):
            return False
        here = start.box

        def gap(spot: Hotspot) -> float:
            return spot.box.left - here.right if command.action == Action.RIGHT else here.left - spot.box.right

        beyond = (spot for spot in controls.spots if spot.choosable and gap(spot) > 0)
        goal = min(beyond, key=lambda spot: gap(spot) + 3 * abs(spot.box.centery - here.centery), default=start)
        controls.focus = goal.name
        return True

    def cover(self) -> None:
        self.news.outdate()

    def draw(self, ui: Ui) -> None:
        shell, bulletin, saves = self.shell, self.news.bulletin, self.shell.home.on_offer
        ui.canvas.room("saloon", ("logo", _LOGO))
        ui.canvas.text(ui.say("title"), part(_LOGO, 100, 36, 340, 78), 46, BRASS, "display", "centre")
        lead, is_new = self._lead(), self.news.is_read and not (bulletin.last_played or saves)
        for (name, game), box in zip(DECLARATIONS.items(), columns(_POSTERS, len(DECLARATIONS), 12), strict=True):
            own = [save for save in saves if save.table.game == name]
            GamePoster(shell, game, own, bulletin.next_up.get(name), lead, is_new).draw(ui, box)
        draw_board(ui, shell, _BOARD, bulletin.features)
        self._draw_counter(ui)

    def back(self) -> None:
        answers = [Answer("stay", look="main"), Answer("quit", self.shell.quit)]
        self.shell.open(Dialog(self.shell, self.shell.say("quit.title"), assurance(self.shell), answers))

    def _lead(self) -> str:
        if saves := self.shell.home.on_offer:
            return f"continue:{saves[0].table.game}"
        return f"play:{self.news.bulletin.last_played or next(iter(DECLARATIONS))}"

    def _draw_counter(self, ui: Ui) -> None:
        go, count = self.shell.go, self.news.badges
        counter: list[tuple[str, str, Callback]] = [
            ("rule-book", "book", go.rule_book),
            ("badges", "badge", go.badges),
            ("records", "records", partial(open_screen, self.shell, Records)),
            ("replays", "replay", partial(open_screen, self.shell, PastGames)),
            ("settings", "settings", go.settings),
            ("quit", "door", self.shell.quit),
        ]
        for (name, icon, act), box in zip(counter, columns(_COUNTER, len(counter), 10), strict=True):
            earned = f"  {count[0]}/{count[1]}" if count and name == "badges" else ""
            ui.button(name, box, ui.say(f"button.{name}") + earned, act, icon=icon)
