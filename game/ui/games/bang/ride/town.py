"""A ride between two fights. Every choice is saved at once, and can be taken back until the posse rides in."""

from functools import partial
from typing import Literal

from game.bang.ride.fights import table_of
from game.bang.ride.jobs import Job
from game.bang.ride.posse import Posse
from game.core.match import Match
from game.games import new_match
from game.ui.games.bang import pieces
from game.ui.games.bang.ride import arrival, layout, parts, trail
from game.ui.games.bang.ride.dossier import draw_dossier
from game.ui.games.bang.ride.lawmen import draw_posse, draw_recruits
from game.ui.games.bang.ride.store import draw_store
from game.ui.games.bang.ride.wanted import draw_board
from game.ui.kit.actions import Action, Command
from game.ui.kit.canvas import part
from game.ui.kit.faces import Tooltip
from game.ui.kit.theme import FADED, GOLD
from game.ui.kit.widgets import Ui
from game.ui.shell.scene import Scene, Shell
from game.ui.table.pause_menu import open_menu
from game.ui.table.slip_dialog import ask_about_slip
from game.ui.table.tooltip import Pointing

Page = Literal["map", "recruits", "store", "board", "dossier"]
_SOUNDS = {"buy": "notes", "doctor": "glass", "sheriff": "cock", "deputy": "cock"}


class Town(Scene):
    room = pieces.ROOM
    match: Match

    def __init__(self, shell: Shell, match: Match, posse: Posse) -> None:
        super().__init__(shell)
        self.match, self.posse = match, posse
        self.reading: Job | None = None  # the poster that has been taken down
        self._page: Page = "map" if posse.done and not posse.can_take_back else "store"
        self._travelled = 0.0
        self._pointing = Pointing(shell.controls)

    @property
    def page(self) -> Page:
        if self._page != "map" and self.posse.vacant:
            return "recruits"
        return "dossier" if self.reading else "board" if self._page == "store" and not self.posse.stock else self._page

    @property
    def moving(self) -> bool:
        return self.page == "map" and self._travelled < 1

    @property
    def occasion(self) -> object:
        return id(self), self.page, self.posse.vacant

    def update(self, seconds: float) -> bool:
        settings = self.shell.settings
        if not self.moving:
            return self._pointing.update(seconds, at_once=settings.speed == "instant")
        if not self._travelled and settings.speed != "instant":
            self.shell.sound.play("gallop")
        at_once = settings.reduced_motion or settings.speed == "instant"
        self._travelled = 1 if at_once else min(1, self._travelled + max(seconds, 0.001) / arrival.SECONDS)
        if not self.moving:
            self.shell.sound.play("notes")
        return True

    def click(self) -> None:
        self._travelled = 1

    def hasty(self, on_a_choice: bool) -> None:
        self.click()

    def command(self, command: Command) -> bool:
        if command.action == Action.UNDO and self.posse.can_take_back:
            self._take_back()
        return command.action == Action.UNDO

    def back(self) -> None:
        if self.page == "dossier":
            self._look_at(None)
        elif self.page == "board" and self.posse.stock:
            self._turn_to("store")
        else:
            self._open_menu()

    def save(self) -> None:
        self.shell.home.save(self.match)

    def leave(self) -> None:
        self.shell.home.leave(self.match.rules.name)

    def draw(self, ui: Ui) -> None:
        posse, say = self.posse, ui.say
        if self.page == "map":
            arrival.draw_arrival(ui, posse, self._travelled, partial(self._turn_to, "store"))
        else:
            ui.canvas.room("ride-town")
            self._draw_header(ui)
            draw_posse(ui, posse)
            self._draw_page(ui)
        tooltip = Tooltip(say("tool.menu"), say("ride.menu-rule"))
        ui.button("menu", layout.MENU, "", self._open_menu, icon="menu", tooltip=tooltip)
        self._pointing.draw(ui)

    def _draw_header(self, ui: Ui) -> None:
        canvas, say, ride, name = ui.canvas, ui.say, self.posse.ride, layout.RIDE_NAME
        ui.panel(layout.HEADER)
        canvas.text(say(f"ride.stop.{ride.fight}"), name.move_to(height=25), 19, GOLD, "display")
        which = f"{say('ride.number', number=ride.number)}  ·  {parts.grade_name(say, ride.grade)}"
        canvas.text(which, part(name, 0, 24, name.w, 20), 14, FADED, "bold")
        trail.draw_strip(ui, ride.fight)
        (purse,) = ui.springs.follow("purse", (self.posse.purse / 10,))
        canvas.sprite("ride/purse", part(layout.PURSE, layout.PURSE.w - 40, 4, 40, 40))
        dollars = parts.money(say, max(0, 10 * round(purse)))
        canvas.text(dollars, layout.PURSE.move_to(width=layout.PURSE.w - 48), 28, GOLD, "display", "right")

    def _draw_page(self, ui: Ui) -> None:
        posse, say = self.posse, ui.say
        if posse.vacant:
            draw_recruits(ui, posse, posse.vacant, self._choose)
        elif job := self.reading:
            draw_dossier(ui, posse, job)
            ui.button("back", layout.BACK_STEP, say("ride.other-posters"), self.back, icon="back")
            ui.button("ride-in", layout.NEXT_STEP, say("ride.ride-in"), self._ride_in, "main", lead=True, size=22)
            return
        elif self.page == "store":
            draw_store(ui, posse, self._consider)
            onwards = partial(self._turn_to, "board")
            ui.button("posters", layout.NEXT_STEP, say("ride.to-posters"), onwards, "main", lead=True, size=20)
        else:
            draw_board(ui, posse, self._look_at)
            if posse.stock:
                ui.button("back", layout.BACK_STEP, say("ride.to-store"), self.back, icon="back")
                return
        if posse.can_take_back:
            ui.button("take-back", layout.BACK_STEP, self._last_choice(), self._take_back, icon="undo")

    def _last_choice(self) -> str:
        say, (verb, name, *_) = self.shell.say, self.posse.ride.choices[-1].split()
        what = say("ride.doctor" if verb == "doctor" else f"bang.{'card' if verb == 'buy' else 'character'}.{name}")
        return say("ride.take-back", what=what)

    def _turn_to(self, page: Page) -> None:
        self._page, self.shell.controls.focus = page, None

    def _look_at(self, job: Job | None) -> None:
        self.reading, self.shell.controls.focus = job, None
        self.shell.sound.play("card")

    def _open_menu(self) -> None:
        open_menu(self.shell, self.match, is_kept=True)

    def _consider(self, choice: str) -> None:
        """A purchase that throws a gun away asks once."""
        match choice.split():
            case ["buy", good, "for", role] if old := self.posse.replaced_by(good, role):
                warning = self.shell.say("ride.replaces", card=self.shell.say(f"bang.card.{old}"))
                ask_about_slip(self.shell, warning, partial(self._choose, choice))
            case _:
                self._choose(choice)

    def _choose(self, choice: str) -> None:
        self.posse.choose(choice)
        self.shell.sound.play(_SOUNDS[choice.split()[0]])
        self._keep()

    def _take_back(self) -> None:
        self.posse, self.reading, self._page = self.posse.taken_back(), None, "store"
        self._keep()

    def _ride_in(self) -> None:
        assert self.reading
        self.posse.choose(f"poster {self.reading.key}")
        self._keep()
        self.shell.go.sit(self.match)

    def _keep(self) -> None:
        table = table_of(self.posse)
        table.record = self.match.table.record
        self.match = new_match(table)
        self.save()
