"""The Lone Gunslinger in words."""

from collections.abc import Callable, Sequence

from game.bang.engine.view import BangView
from game.bang.sets import CATALOG
from game.core.events import Event
from game.core.table import Player
from game.ui.games.bang import pieces
from game.ui.kit.words import Words
from game.ui.table.narrator import Narrator

_BLOWS = ("play", "play-at", "explode")


class BangNarrator(Narrator[BangView]):
    game = "bang"
    news = ("wound", "steal", "burn", "jailed", "explode")
    headings = ("turn",)

    def __init__(self, words: Callable[[], Words], players: Sequence[Player]) -> None:
        super().__init__(words, ())  # every seat goes by its character

    def nickname(self, view: BangView, seat: int) -> str:
        return pieces.seat_name(self.say, view.seats[seat - 1])

    def portrait(self, view: BangView, seat: int) -> str:
        return pieces.seat_picture(view.seats[seat - 1])

    def card_name(self, card: str) -> str:
        return self.say(f"bang.card.{CATALOG.kind_of(card).name}")

    def phrase(self, view: BangView, event: Event) -> str:
        args = event.args
        if event.key == "test":
            event = Event(f"test-{args['what']}-{'passed' if args['passed'] else 'failed'}", args)
        elif event.key == "pick":
            event = Event("pick", args | {"role": self.say(f"bang.role.{view.seats[args['seat'] - 1].role}")})
        return super().phrase(view, event)

    def repeats(self, earlier: Event, event: Event) -> bool:
        return (earlier.key, event.key) == ("play-at", "shot")

    def is_news(self, view: BangView, event: Event) -> bool:
        victim = event.args.get("target", event.args.get("seat"))
        return event.key == "death" or (event.key in self.news and bool(victim and view.seats[victim - 1].law))

    def why_it_ended(self, view: BangView, events: Sequence[Event]) -> str:
        """The last blow, and what came of it."""
        blow = next((event for event in reversed(events) if event.key in _BLOWS), None)
        return " ".join(self.phrase(view, event) for event in (blow, events[-1]) if event)

    def headline(self, view: BangView) -> str:
        return self.say("bang.law-wins" if self.cheers(view, ()) else "bang.gang-wins")

    def cheers(self, view: BangView, people: Sequence[int]) -> bool:
        return any(view.seats[number - 1].law for number in view.winners or ())
