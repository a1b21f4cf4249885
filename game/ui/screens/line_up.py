"""Setting up Showdown or Ca$h 'n Gun$: who sits where, and the options."""

from functools import partial
from typing import TYPE_CHECKING

from msgspec.structs import replace
from pygame import FRect

from game.cash.facts import FEWEST_SEATS, GANGSTERS, MOST_SEATS
from game.core.table import Player, Table
from game.ui.canvas import columns, part
from game.ui.glyphs import can_draw
from game.ui.screens.set_up import FOOT, SetUp
from game.ui.screens.sheet import BODY, draw_sheet
from game.ui.tables.board import LONGEST_NAME, short_name
from game.ui.tables.cash.pieces import figure
from game.ui.tables.showdown.pieces import ROBOTS
from game.ui.theme import INK, ROOMS, RUST, SEPIA
from game.ui.widgets import Ui

if TYPE_CHECKING:
    from game.ui.app import App

_BOTS = ("easy", "normal", "hard")


class LineUp(SetUp):
    def __init__(self, app: "App", game: str) -> None:
        super().__init__(app, game)
        self.room = ROOMS[game]
        seats = MOST_SEATS if game == "cash" else len(ROBOTS)
        usual = [Player(), *[Player(bot="normal")] * (seats - 1)]
        last = [replace(player, name=short_name(player.name)) for player in app.settings.lineups.get(game, [])]
        self.players = (last + usual[len(last) :])[:seats]
        self.starter = 1

    @property
    def seated(self) -> list[Player]:
        return self.players[: int(self.options.get("gangsters", len(self.players)))]

    def table(self) -> Table:
        table = super().table()
        # A bot goes by its nickname, whatever was typed for the seat before.
        table.players = [Player("" if player.bot else player.name.strip(), player.bot) for player in self.seated]
        if self.starter != 1:
            table.position = {"turn": self.starter or self.app.luck.choice((1, 2))}
        return table

    def remember(self) -> None:
        super().remember()
        self.app.settings.lineups[self.game] = self.players[:]

    def draw(self, ui: Ui) -> None:
        draw_sheet(ui, self, ui.say(f"game.{self.game}"))
        (self._draw_cash if self.game == "cash" else self._draw_showdown)(ui)
        names = [(not player.bot and player.name.strip()) or self._nickname(n) for n, player in enumerate(self.seated)]
        twins = len({name.casefold() for name in names}) < len(names)
        if twins:
            ui.canvas.text(ui.say("line-up.same-name"), part(FOOT, 516, 0, 210, FOOT.h), 15, RUST, "bold", "right")
        self.draw_foot(ui, ready=not twins)

    def _draw_showdown(self, ui: Ui) -> None:
        for place, box in enumerate(columns(part(BODY, 40, 4, BODY.w - 80, 400), 2, 60)):
            ui.canvas.plate(part(box, 0, 0, box.w, 280), self.room.panel, INK, radius=12)
            ui.canvas.sprite(f"showdown/robots/{ROBOTS[place]}", part(box, 0, 6, box.w, 268))
            self._draw_who(ui, place, part(box, 0, 290, box.w, 42))
            self._draw_name(ui, place, part(box, 0, 342, box.w, 44))
        ui.canvas.text(ui.say("line-up.starter"), part(BODY, 0, 424, 170, 44), 17, INK, "display")
        starters = {n + 1: self.players[n].name.strip() if self._is_named(n) else self._nickname(n) for n in range(2)}
        choose = partial(setattr, self, "starter")
        ui.choice(
            "starter", part(BODY, 176, 424, 560, 44), starters | {0: ui.say("line-up.toss")}, self.starter, choose
        )

    def _draw_cash(self, ui: Ui) -> None:
        for place in range(len(self.seated)):
            line = part(BODY, 0, 4 + 80 * place, 690, 72)
            ui.canvas.plate(part(line, 0, 0, 72, 72), self.room.panel, INK)
            ui.canvas.sprite(figure(place + 1), part(line, 3, 3, 66, 66))
            self._draw_name(ui, place, part(line, 82, 14, 216, 44))
            self._draw_who(ui, place, part(line, 308, 15, 382, 42))
        column = part(BODY, 720, 4, BODY.w - 720, 0)
        ui.canvas.text(ui.say("option.gangsters"), part(column, 0, 0, column.w, 30), 19, INK, "display")
        counts = {n: str(n) for n in range(FEWEST_SEATS, MOST_SEATS + 1)}
        choose = partial(self.options.__setitem__, "gangsters")
        ui.choice("gangsters", part(column, 0, 34, column.w, 42), counts, len(self.seated), choose)
        for n, option in enumerate(("powers", "cop", "boxed")):
            self.draw_switch(ui, option, part(column, 0, 98 + 128 * n, column.w, 120))

    def _draw_who(self, ui: Ui, place: int, box: FRect) -> None:
        kinds = {"person": ui.say("line-up.person")} | {bot: ui.say(f"bot.{bot}") for bot in _BOTS}

        def choose(kind: str) -> None:
            self.players[place] = replace(self.players[place], bot=None if kind == "person" else kind)

        ui.choice(f"who:{place + 1}", box, kinds, self.players[place].bot or "person", choose)

    def _draw_name(self, ui: Ui, place: int, box: FRect) -> None:
        player = self.players[place]
        if player.bot:
            ui.icon("bot", part(box, 4, 10, 24, 24), SEPIA)
            ui.canvas.text(self._nickname(place), part(box, 36, 0, box.w - 36, box.h), 19, INK, "display")
            return

        def rename(name: str) -> None:
            self.players[place] = replace(player, name=name)

        def objection(name: str) -> str:
            if not can_draw(name):
                return ui.say("typing.cannot-draw")
            return ui.say("typing.too-long", most=LONGEST_NAME) if len(name) > LONGEST_NAME else ""

        ui.field(f"name:{place + 1}", box, player.name, ui.say("line-up.name"), rename, objection)

    def _is_named(self, place: int) -> bool:
        return not self.players[place].bot and bool(self.players[place].name.strip())

    def _nickname(self, place: int) -> str:
        key = f"cash.gangster.{GANGSTERS[place]}" if self.game == "cash" else f"showdown.robot.{ROBOTS[place]}"
        return self.app.say(key)
