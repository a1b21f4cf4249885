"""A try at a puzzle: the way on from where it stands, the move that lost the sure win, and whether a win was luck."""

from collections.abc import Sequence
from itertools import takewhile
from typing import NamedTuple

from game.bang.bots.finish import Finder, Line, keeps_sure_win, sure_win
from game.bang.bots.moves import without_face
from game.bang.bots.worst_case import WorstCase
from game.bang.engine.loop import Engine
from game.bang.engine.moves import HAND, parse
from game.bang.engine.turn import Play
from game.core.events import Event, Reason

_PATIENCE = 40_000  # positions; far more than a bot's, since to miss a win here would be to blame a good move
_BY_CHANCE = ("test", "draw", "store")


class WayOn(NamedTuple):
    made: int  # how many of the moves can stand
    line: Line  # what wins after them


class Mistake(NamedTuple):
    made: int  # how many moves came before it
    events: list[Event]  # what came of it
    why: Reason


class Attempt:
    """It works on copies, so any thread may ask it."""

    def __init__(self, start: Engine, solution: Sequence[str], moves: Sequence[str]) -> None:
        self._solution, self._moves = tuple(solution), tuple(moves)
        self._games = [start.copy()]
        self._events: list[list[Event]] = []
        self.turn_passed = False
        for move in moves:
            game, events = self._games[-1].copy(), list[Event]()
            game.watcher = events.append
            game.play(move)
            self._games.append(game)
            self._events.append(list(takewhile(lambda event: event.key != "turn", events)))
            self.turn_passed |= len(self._events[-1]) < len(events)

    @property
    def won(self) -> bool:
        end = self._games[-1]
        return not self.turn_passed and end.sheriff.number in (end.winners or ())

    def way_on(self) -> WayOn:
        """From the last point at which the win was sure."""
        made = len(self._moves) - self.turn_passed
        while not (line := self._line_after(made)):
            made -= 1
        return WayOn(made, line)

    def mistake(self) -> Mistake | None:
        """The move after which the sure win was gone, unless it is still there."""
        made, line = self.way_on()
        if made == len(self._moves):
            return None
        events = self._outcome(made)
        return Mistake(made, events, self._why(made, events, line))

    def needed_luck(self) -> bool:
        """Whether a move gave up a sure win, and chance had a say from there on."""
        for made, move in enumerate(self._moves):
            view = self._games[made].view(0)
            if not (self._follows_solution(made + 1) or keeps_sure_win(view, [move])):
                return self._chance_follows(made) and sure_win(view, _PATIENCE) is not None
        return False

    def _follows_solution(self, made: int) -> bool:
        return self._moves[:made] == self._solution[:made]

    def _line_after(self, made: int) -> Line | None:
        if self._follows_solution(made):
            return self._solution[made:]
        return sure_win(self._games[made].view(0), _PATIENCE)

    def _chance_follows(self, made: int) -> bool:
        turned = any(event.key in _BY_CHANCE for events in self._events[made:] for event in events)
        return turned or any(move.endswith(f"take {HAND}") for move in self._moves[made:])

    def _outcome(self, made: int) -> list[Event]:
        """The events of a move, and of the answers and payments that it called for."""
        events = list(self._events[made])
        for game, more in zip(self._games[made + 1 :], self._events[made + 1 :], strict=False):
            if isinstance(game.stack[-1], Play):
                break
            events += more
        return events

    def _why(self, made: int, events: list[Event], line: Line) -> Reason:
        before, move = self._games[made], self._moves[made]
        if self._could_have_worked(made):
            return Reason("luck", {})
        for event in events:
            if event.key == "death" and event.args["seat"] in (before.turn, before.sheriff.number):
                return Reason("fatal", {"seat": event.args["seat"]})
            if event.key == "burn" and any(parse(later).card == event.args["card"] for later in line):
                return Reason("thrown-away", {"card": event.args["card"]})
        return _against(line, move) or self._harm(made, events) or Reason("falls-short", {})

    def _could_have_worked(self, made: int) -> bool:
        outcomes = list(WorstCase.of(self._games[made].view(0)).outcomes(self._moves[made]))
        return len(outcomes) > 1 and any(
            after.sheriff.alive if after.winners is not None else Finder(_PATIENCE).shortest(after)
            for after in outcomes
        )

    def _harm(self, made: int, events: list[Event]) -> Reason | None:
        before, after = self._games[made : made + 2]
        for event in events:
            seat = before.seats[event.args.get("seat", before.turn) - 1]
            if event.key == "scrap":
                return Reason("lost-gun", {"card": event.args["card"]})
            if event.key == "penalty":
                return Reason("penalty", {})
            if event.key in ("heal", "draw", "inherit", "take") and not seat.law:
                return Reason("helped", {"seat": seat.number})
        player = before.turn - 1
        if before.may_shoot(before.seats[player]) and not after.may_shoot(after.seats[player]):
            return Reason("last-shot", {})
        return None


def _against(line: Line, move: str) -> Reason | None:
    """What the winning line does with the same card."""
    verb, name, target, _ = plain = without_face(move)
    uses = [other for other in map(without_face, line) if other[1] == name and (name or other[0] == verb)]
    card = parse(move).card
    if plain in uses and plain != without_face(line[0]):
        return Reason("too-early", {})
    if plain in uses or not uses or verb == "take":
        return None
    if any(other[0] == verb and other[2] == target for other in uses):
        return Reason("wrong-card", {})
    if not card:
        return Reason("wrong-seat", {})
    return Reason("wrong-target" if any(other[0] == verb for other in uses) else "other-use", {"card": card})
