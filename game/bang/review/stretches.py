"""A game played again, stopping at each decision and between turns, so that luck can be laid at the right turn."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.bang.engine.steps import Step
from game.bang.engine.turn import PassTurn
from game.bang.engine.view import BangView
from game.bang.rules import Bang
from game.core.events import PUBLIC, Announcement, Event

_CHANCE = ("draw", "test", "guess", "store", "new-event", "pick", "shuffle", "night")
_THEFTS = ("steal", "burn")


class Stretch(NamedTuple):
    """From one stop to the next. It never runs over the end of a turn."""

    place: int  # how many moves had been made when it ended
    turn: int  # how many turns had begun
    round: int  # and how many of those were the Sheriff's
    events: tuple[Event, ...]
    view: BangView  # at its end

    @property
    def between_turns(self) -> bool:
        return self.view.winners is None and not self.view.legal


class _TurnByTurn(Bang):
    __slots__ = ()
    forecast = True

    def stops_at(self, step: Step) -> bool:
        return isinstance(step, PassTurn)

    def next_turn(self) -> None:
        step = self.stack.pop()
        step.run(self, self.seats[step.seat - 1])
        self.run()


def stretches(dealt: Bang, moves: Sequence[str]) -> Iterator[Stretch]:
    """`dealt` has not begun. The first stretch is the deal, up to the first decision."""
    events: list[Event] = []
    turns = rounds = 0

    def stretch(place: int) -> Stretch:
        nonlocal turns, rounds
        happened = tuple(event for event in events if not isinstance(event, Announcement))
        events.clear()
        began = [event.args["seat"] for event in happened if event.key == "turn"]
        turns, rounds = turns + len(began), rounds + began.count(game.sheriff.number)
        return Stretch(place, turns, max(1, rounds), happened, game.view(PUBLIC))

    start = dealt.copy()
    start.watcher = events.append
    start.begin()
    game = start.copy_as(_TurnByTurn)
    game.watcher = events.append
    yield stretch(0)
    for place, move in enumerate(moves, 1):
        game.play(move)
        while (last := stretch(place)).between_turns:
            yield last
            game.next_turn()
        yield last


def had_chance(before: BangView, events: Sequence[Event]) -> bool:
    """Whether a card was turned or picked blind."""
    return any(event.key in _CHANCE or is_blind_theft(before, event) for event in events)


def is_blind_theft(before: BangView, event: Event) -> bool:
    if event.key not in _THEFTS or not before.seats[event.args["seat"] - 1].law:
        return False
    hand = before.seats[event.args["target"] - 1].hand
    return event.args["card"] in hand and len(hand) > 1
