"""Showdown in words."""

from game.core.events import Event
from game.showdown.catalog import RIVALS
from game.showdown.view import RIVER, ShowdownView
from game.ui.games.showdown import pieces
from game.ui.table.narrator import Narrator


class ShowdownNarrator(Narrator[ShowdownView]):
    game = "showdown"
    news = ("hit", "made", "sink")

    def nickname(self, view: ShowdownView, seat: int) -> str:
        face = self.cast.face(seat)
        return self.say(f"bot.{face}") if face in RIVALS else pieces.nickname(self.say, seat)

    def rival(self, seat: int) -> str | None:
        """The ladder's rival that plays the seat, if one does."""
        return bot if (bot := self.bot(seat)) in RIVALS else None

    def who(self, view: ShowdownView, seat: int) -> str:
        if rival := self.rival(seat):
            return self.say("rivals.place", number=RIVALS.index(rival) + 1, total=len(RIVALS))
        return super().who(view, seat)

    def billing(self, seat: int) -> str:
        return self.say(f"rivals.{rival}.hint") if (rival := self.rival(seat)) else super().billing(seat)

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
