"""Showdown in words."""

from game.core.events import Event
from game.showdown.view import RIVER, ShowdownView
from game.ui.games.showdown import pieces
from game.ui.table.narrator import Narrator


class ShowdownNarrator(Narrator[ShowdownView]):
    game = "showdown"
    news = ("hit", "made", "sink")

    def nickname(self, view: ShowdownView, seat: int) -> str:
        return pieces.nickname(self.say, seat)

    def portrait(self, view: ShowdownView, seat: int) -> str:
        return pieces.robot(seat, self.cast.face(seat))

    def card_name(self, card: str) -> str:
        return self.say(f"showdown.card.{card}")

    def phrase(self, view: ShowdownView, event: Event) -> str:
        if event.key == "flip":
            pile = event.args["pile"]
            whose = "river" if pile == RIVER else "own" if pile == event.args["seat"] else "other"
            event = Event(f"flip-{whose}", event.args)
        return super().phrase(view, event)
