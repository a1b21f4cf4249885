"""A game as its start plus its moves: playing, promising, undoing and replaying."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from game.core.cast import Cast
from game.core.chance import SEEDS
from game.core.errors import BadMove, IllegalMove, TableError, quoted, within
from game.core.events import Announcement, Event
from game.core.giving_way import giving_way
from game.core.rules import Game, Rules, View
from game.core.spelling import spell
from game.core.table import Player, Puzzle, SeatChange, Table

__all__ = ["Beat", "Match", "deal", "spell"]

# A copy of the game is kept this often, so that going back never replays more.
_MARK_EVERY = 16


class Beat(NamedTuple):
    """An event, and the table as one viewer knew it just afterwards."""

    event: Event
    view: View


def deal(rules: Rules, table: Table) -> Game:
    """The table's game, not yet begun."""
    try:
        options = msgspec.convert(table.options, rules.options)
        position = msgspec.convert(table.position, rules.position)
    except msgspec.ValidationError as error:
        raise TableError(str(error)) from error
    return rules.start(within(table.seed, 0, SEEDS - 1, "seed"), options, position)


class Match:
    """Owns `table` and keeps it in step with the game. Raises TableError if the table cannot be played."""

    def __init__(self, rules: Rules, table: Table) -> None:
        self.rules = rules
        self.table = table
        self.game = deal(rules, table)
        self.events: list[list[Event]] = []  # those of the deal, then those of each move
        self.actors: list[int] = []
        self._undone: list[list[str]] = []
        self._watch(self.game.begin)
        self._marks = [self.game.copy()]
        if table.players and len(table.players) != self.game.seat_count:
            raise TableError(f"players: expected {self.game.seat_count}, one for each seat, not {len(table.players)}")
        if table.puzzle:
            table.puzzle = self._spelled(table.puzzle)
        moves, table.moves = table.moves, []
        for number, move in enumerate(giving_way(moves), 1):
            try:
                self._make(spell(move, self.game.legal, rules.name))
            except IllegalMove as error:
                table.moves = moves
                refusal = BadMove(f"move {number}: {error}")
                refusal.number = number
                raise refusal from error
        self._check_promises()
        for number, change in enumerate(table.changes, 1):
            within(change.after, 0, len(moves), f"change {number}, after")

    def player(self, seat: int) -> Player:
        return self.table.players[seat - 1] if self.table.players else Player()

    @property
    def cast(self) -> Cast:
        return Cast(self.rules.faces, self.table.players, self.table.changes)

    @property
    def people(self) -> list[int]:
        """The seats that people play."""
        return [seat for seat in range(1, self.game.seat_count + 1) if self.player(seat).bot is None]

    @property
    def alone(self) -> bool:
        """Whether there is nobody to keep a secret from."""
        return self.rules.solo or len(self.people) <= 1

    def play(self, move: str) -> None:
        self._make(move)
        self._undone.clear()
        # A move keeps its seat's next promise or breaks them all. One left over would make the save unplayable.
        promised = self.table.promised.pop(self.actors[-1], [])
        if promised[1:] and promised[0] == move:
            self.table.promised[self.actors[-1]] = promised[1:]

    def choices(self, seat: int) -> tuple[str, ...]:
        """What the seat can choose now, in turn or ahead of it."""
        return self.game.ahead(seat, self.table.promised.get(seat, ()))

    def promise(self, seat: int, move: str) -> None:
        """Note a choice, to be played when the seat's turn comes."""
        if move not in self.choices(seat):
            raise IllegalMove(move, self.choices(seat))
        self.table.promised.setdefault(seat, []).append(move)

    def take_back(self, seat: int) -> None:
        """Forget the seat's promises, which nobody else has seen."""
        self.table.promised.pop(seat, None)

    def change_seats(self, players: Sequence[Player]) -> None:
        """Seat these players from the start of this round, of which the caller knows that it has shown nothing.

        Bots and newcomers choose afresh. What a person who stays has chosen becomes a promise again.
        """
        table, before = self.table, [self.player(seat) for seat in range(1, len(players) + 1)]
        start = max(n for n, batch in enumerate(self.events) if n == 0 or any(one.key == "round" for one in batch))
        chosen = [*zip(self.actors[start:], table.moves[start:], strict=True)]
        chosen += [(seat, move) for seat, moves in table.promised.items() for move in moves]
        self.withdraw(len(self.actors) - start)
        changed = [seat for seat, player in enumerate(players, 1) if player != before[seat - 1]]
        # Those who get up come first, so that nobody is ever in two seats.
        changed.sort(key=lambda seat: bool(before[seat - 1].bot))
        table.changes += [SeatChange(seat, start, before[seat - 1]) for seat in changed]
        table.players = list(players)
        for seat, move in chosen:
            if seat in self.people and seat not in changed:
                self.promise(seat, move)

    def keep_promise(self) -> bool:
        """Play the move that the seat to act has promised, if there is one."""
        seat = self.game.to_act
        if seat is None or not self.table.promised.get(seat):
            return False
        self.play(self.table.promised[seat][0])
        return True

    @property
    def can_undo(self) -> bool:
        # The next game of a series is dealt from this one's result.
        is_settled = self.table.series is not None and self.game.winners is not None
        if self.table.ride and not self.table.ride.allows_undo(self.game.winners):
            return False
        return self.alone and not is_settled and self._last_choice() is not None

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    def undo(self) -> None:
        """Take back the person's last move, and the bots' moves since."""
        count = self._last_choice()
        if count is None or not self.can_undo:
            return
        self._undone.append(self.table.moves[count:])
        self.rewind(count)
        self.table.record.undone = True

    @property
    def can_retract(self) -> bool:
        """Whether nothing came of the last move, and the seat that made it is asked again."""
        return bool(self.actors) and not self.events[-1] and self.actors[-1] == self.game.to_act

    def retract(self) -> None:
        """Take back such a move. It has shown nothing, so this is not an undo."""
        if self.can_retract:
            self.withdraw(1)

    def withdraw(self, count: int) -> None:
        """Take back the last moves, of which the caller knows that they have shown nothing. Redo would not fit now."""
        self.rewind(len(self.actors) - count)
        self._undone.clear()

    def redo(self) -> None:
        if self._undone:
            self.table.promised.clear()
            for move in self._undone.pop():
                self._make(move)

    def game_at(self, count: int) -> Game:
        """A copy of the game as it stood after `count` moves."""
        mark = count // _MARK_EVERY
        game = self._marks[mark].copy()
        for move in self.table.moves[mark * _MARK_EVERY : count]:
            game.play(move)
        return game

    def opening(self, viewer: int) -> View:
        """The table before the deal."""
        return deal(self.rules, self.table).view(viewer)

    def beats(self, number: int, viewer: int) -> list[Beat]:
        """What the viewer saw of move `number`, step by step and with announcements. Move 0 is the deal."""
        game = self.game_at(number - 1) if number else deal(self.rules, self.table)
        beats: list[Beat] = []

        def film(event: Event) -> None:
            if event.seen_by(viewer):
                beats.append(Beat(event, game.view(viewer)))

        game.watcher = film
        if number:
            game.play(self.table.moves[number - 1])
        else:
            game.begin()
        return beats

    def rewind(self, count: int) -> None:
        """Keep the first `count` moves, whoever made the rest."""
        self.game = self.game_at(count)
        del self.table.moves[count:], self.actors[count:], self.events[count + 1 :]
        del self._marks[count // _MARK_EVERY + 1 :]
        self.table.promised.clear()
        self.table.changes[:] = [replace(change, after=min(change.after, count)) for change in self.table.changes]

    def _last_choice(self) -> int | None:
        """None from before a change of seat, where other people's moves and secrets lie."""
        people, first = self.people, self.table.changes[-1].after if self.table.changes else 0
        return next((n for n in reversed(range(first, len(self.actors))) if self.actors[n] in people), None)

    def _make(self, move: str) -> None:
        seat = self.game.to_act
        self._watch(lambda: self.game.play(move))
        assert seat is not None
        self.table.moves.append(move)
        self.actors.append(seat)
        if len(self.actors) % _MARK_EVERY == 0:
            self._marks.append(self.game.copy())

    def _watch(self, action: Callable[[], None]) -> None:
        events: list[Event] = []
        self.game.watcher = events.append
        try:
            action()
        finally:
            self.game.watcher = None
        self.events.append([event for event in events if not isinstance(event, Announcement)])

    def _spelled(self, puzzle: Puzzle) -> Puzzle:
        game, solution = self.game.copy(), []
        for number, move in enumerate(puzzle.solution, 1):
            solution.append(spell(move, game.legal, self.rules.name))
            try:
                game.play(solution[-1])
            except IllegalMove as error:
                raise TableError(f"puzzle, solution move {number}: {error}") from error
        return Puzzle(tuple(solution), puzzle.idea)

    def _check_promises(self) -> None:
        promised, self.table.promised = self.table.promised, {}
        for seat, moves in promised.items():
            for move in moves:
                try:
                    self.promise(seat, spell(move, self.choices(seat), self.rules.name))
                except IllegalMove as error:
                    raise TableError(f"promised, seat {seat}: {quoted(move)} cannot be chosen now") from error
