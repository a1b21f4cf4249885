"""Putting one game's seats, cards and events into words."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from copy import copy
from functools import partial
from typing import Any, Generic, Self, TypeVar

from game.core.cast import Cast
from game.core.events import Event, Reason
from game.core.rules import View
from game.core.table import Player, SeatChange
from game.games import GAMES
from game.ui.kit.names import short_name
from game.ui.kit.words import Words

V = TypeVar("V", bound=View)


class Narrator(ABC, Generic[V]):
    game: str
    headings: tuple[str, ...] = ("round",)  # the events that stand out in the log
    news: tuple[str, ...] = ()  # and those that nobody should miss
    unlogged: tuple[str, ...] = ()  # questions, which are no news once they are over

    def __init__(
        self, words: Callable[[], Words], players: Sequence[Player], changes: Sequence[SeatChange] = ()
    ) -> None:
        """`words` is asked each time, since the language may change in mid-game."""
        self._words, self.players = words, players
        self.changes, self.cast = changes, Cast(GAMES[self.game].faces, players, changes)

    @property
    def say(self) -> Words:
        return self._words()

    @abstractmethod
    def nickname(self, view: V, seat: int) -> str: ...

    @abstractmethod
    def portrait(self, view: V, seat: int) -> str: ...

    @abstractmethod
    def card_name(self, card: str) -> str: ...

    def name(self, view: V, seat: int) -> str:
        given = self.players[seat - 1].name if self.players else ""
        return short_name(given) or self.nickname(view, seat)

    def bot(self, seat: int) -> str | None:
        return self.players[seat - 1].bot if self.players else None

    def who(self, view: V, seat: int) -> str:
        """A word for who plays the seat."""
        bot = self.bot(seat)
        return self.say(f"bot.{bot}") if bot else self.say("table.you") if seat == view.viewer else ""

    def billing(self, seat: int) -> str:
        bot = self.bot(seat)
        return self.say("table.a-bot", level=self.say(f"bot.{bot}")) if bot else self.say("table.a-person")

    def headline(self, view: V) -> str:
        winners = [self.name(view, seat) for seat in view.winners or ()]
        if not winners:
            return self.say("end.nobody")
        return self.say("end.winners", seats=self.say.listed(winners), count=len(winners))

    def cheers(self, view: V, people: Sequence[int]) -> bool:
        """Whether the end is a win for someone at the screen."""
        return any(seat in people for seat in view.winners or ())

    def phrase(self, view: V, event: Event) -> str:
        """The event in words, or nothing for one that is only seen."""
        key = f"event.{self.game}.{event.key}"
        if self.say.has(f"{key}-{event.args.get('why')}"):
            key += f"-{event.args['why']}"
        return self.say(key, **self.blanks(view, event.args))

    def before(self, change: Event) -> Self:
        """For what happened before a change of seat."""
        earlier, seat = copy(self), change.args["seat"]
        earlier.players = [change.args["was"] if n == seat else player for n, player in enumerate(self.players, 1)]
        return earlier

    def seat_change(self, view: V, change: Event) -> str:
        """Nothing for one who only gets up to take another seat."""
        seat = change.args["seat"]
        if change.args["stays"] and self.bot(seat):
            return ""
        was, now = self.before(change).name(view, seat), self.name(view, seat)
        return self.say("seats.left", seat=was) if self.bot(seat) else self.say("seats.took", seat=now, was=was)

    def is_news(self, view: V, event: Event) -> bool:
        """Whether it is told again to a player who hurried past it."""
        return event.key in self.news

    def sum_up(self, news: Sequence[Event]) -> Sequence[Event]:
        """The same news in fewer events, of which the last are told."""
        return news

    def why_it_ended(self, view: V, events: Sequence[Event]) -> str:
        return self.phrase(view, events[-1])

    def repeats(self, earlier: Event, event: Event) -> bool:
        """Whether the log would only say again what its last line said."""
        return False

    def joined(self, earlier: Event, event: Event) -> Event | None:
        """One event for the log to tell in place of these two, if they are better told as one."""
        return None

    def reason(self, section: str, view: V, reason: Reason) -> str:
        return self.say(f"{section}.{reason.key}", **self.blanks(view, reason.args))

    def blanks(self, view: V, args: dict[str, Any]) -> dict[str, Any]:
        """An event's or a reason's arguments as words."""
        wording: dict[str, Callable[[Any], str]] = {
            "seat": partial(self.name, view),
            "target": partial(self.name, view),
            "seats": lambda seats: self.say.listed(self.name(view, seat) for seat in seats),
            "card": self.card_name,
            "cards": lambda cards: self.say.listed(map(self.card_name, cards)),
            "money": self.say.money,
        }
        blanks = {key: wording[key](value) if key in wording else value for key, value in args.items()}
        if several := args.get("seats") or args.get("cards"):
            blanks.setdefault("count", len(several))
        return blanks
