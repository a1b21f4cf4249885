"""Fists: one seat hides a coin, and the other guesses where. A whole game in one folder, as a test of the design."""

from copy import copy
from pathlib import Path

from msgspec import Struct

from game.core.rules import Game, Rules, View, random_bot
from game.ui.kit.canvas import row
from game.ui.kit.theme import GOLD, Room
from game.ui.table.board import Board
from game.ui.table.declaration import Declaration, TableParts
from game.ui.table.layout import FELT, TRAY
from game.ui.table.line_up import LineUp
from game.ui.table.narrator import Narrator

BOTS = dict.fromkeys(("easy", "normal", "hard"), random_bot)
ROUNDS = 3


class Nothing(Struct, forbid_unknown_fields=True):
    pass


class FistsView(View, frozen=True):
    coin: str | None
    found: int


class Fists(Game):
    __slots__ = ("coin", "found", "round")
    seat_count = 2

    def __init__(self):
        super().__init__()
        self.coin, self.found, self.round = None, 0, 0

    def begin(self):
        self.coin, self.round = None, self.round + 1
        self.emit("round", count=self.round)
        self.ask(1, ["hide left", "hide right"])

    def apply(self, seat, move):
        if seat == 1:
            self.coin = move.split()[1]
            self.ask(2, ["guess left", "guess right"])
            return
        self.found += move.split()[1] == self.coin
        if self.round < ROUNDS:
            self.begin()
        else:
            self.finish([2 if self.found > ROUNDS / 2 else 1], "counted")

    def copy(self):
        twin = copy(self)
        twin.watcher = None
        return twin

    def view(self, viewer):
        legal = self.legal if viewer == self.to_act else ()
        return FistsView(viewer, legal, self.winners, self.coin if viewer == 1 else None, self.found)

    def details(self):
        return {"coin": self.coin, "found": self.found}


def nickname(say, seat):
    return say(f"fists.seat-{seat}")


class FistsNarrator(Narrator):
    game = "fists"

    def nickname(self, view, seat):
        return nickname(self.say, seat)

    def portrait(self, view, seat):
        return "posters/fists"

    def card_name(self, card):
        return card


class FistsBoard(Board):
    def draw(self, ui, view, offer, moment):
        ui.canvas.room("fists")
        ui.tag(ui.say("fists.found", count=view.found), FELT.center)

    def draw_tray(self, ui, view, offer, moment):
        for move, box in zip(offer.moves if offer else (), row(TRAY.center, 2, 200, 60, 20), strict=False):
            ui.button(move, box, move, offer.action(move), lead=True)

    def draw_result(self, ui, view, box):
        ui.tag(ui.say("fists.found", count=view.found), box.center)

    def prompt(self, view, offer):
        return self.say("goal.fists")


FISTS = Declaration(
    Rules("fists", Nothing, Nothing, lambda seed, options, position: Fists(), bots=__name__),
    Room("fists", "#202020", "#606060", GOLD),
    table=lambda: TableParts(FistsNarrator, FistsBoard),
    set_up=lambda shell: LineUp(shell, "fists", 2, nickname),
    nickname=nickname,
    folder=Path(__file__).parent,
)
