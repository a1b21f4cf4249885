"""Finding a win in this turn that needs no luck."""

from collections.abc import Hashable, Iterable, Iterator
from contextlib import contextmanager, suppress
from functools import lru_cache
from operator import attrgetter

from game.bang.bots.firepower import Firepower, worth_paying, worth_plundering
from game.bang.bots.moves import without_face
from game.bang.bots.worst_case import WorstCase
from game.bang.engine.moves import DRAW, Move, parse
from game.bang.engine.opening import Pick
from game.bang.engine.requests import Pay, Plunder
from game.bang.engine.steps import Request
from game.bang.engine.turn import Discard, Play
from game.bang.engine.view import BangView

POSITIONS = 3000  # the most that are tried for one answer
_SHORT, _LONGEST = 4, 40  # moves
_SHORT_SHARE, _LONG_SHARE, _GREEDY_SHARE = 0.1, 0.15, 0.5  # of the work that is left, for each early attempt

Line = tuple[str, ...]


class _OutOfWorkError(Exception):
    pass


class Finder:
    """A depth-first search, in which the law needs one good move and chance needs one bad outcome."""

    def __init__(self, budget: int) -> None:
        self.left = budget
        self._spare = 0  # of the work left, what the present attempt may not touch
        self._greedy = False
        self._cut_short = 0  # how often a line was given up only for its length
        self._wins: dict[Hashable, Line] = {}
        self._no_win_within: dict[Hashable, int] = {}

    def shortest(self, game: WorstCase) -> Line | None:
        """If the work runs out, it is the shortest found so far."""
        best = None
        with suppress(_OutOfWorkError):
            best = self._any_win(game)
            while best and (line := self._win(game, len(best) - 1)):
                best = line
        return best

    def moves(self, game: WorstCase) -> tuple[list[str], int]:
        """Those that are worth trying, and the fewest that a win could take."""
        request = game.stack[-1]
        assert isinstance(request, Request)
        if request.kind == "ranch" and not game.foreseen:
            return [DRAW.text], 1  # a card that is given up comes back as a blank
        if isinstance(request, Plunder):
            return worth_plundering(game, _distinct(game, map(parse, game.legal))), 1
        if isinstance(request, Pay):
            return worth_paying(game, _distinct(game, map(parse, game.legal))), 1
        if not isinstance(request, Play):
            return [move.text for move in _distinct(game, map(parse, game.legal))], 1
        firepower = Firepower(game)
        if (fewest := firepower.fewest_moves()) is None:
            return [], 1
        moves = _distinct(game, request.moves(game, game.seats[game.turn - 1]))
        return [move.text for move in firepower.worth_trying(moves, self._greedy)], fewest

    def _any_win(self, game: WorstCase) -> Line | None:
        """A win that one order of search hides behind a forest of failures may be plain to another."""
        with self._spending(_SHORT_SHARE):
            if line := self._win(game, _SHORT):
                return line
        with self._spending(_LONG_SHARE):
            return self._win(game, _LONGEST)
        with self._spending(_GREEDY_SHARE), self._taking_no_detour():
            moves, _ = self.moves(game)
            for tried, move in enumerate(moves):
                with self._spending(1 / (len(moves) - tried)):
                    if (line := self.win_after(game, move, _LONGEST - 1)) is not None:
                        return move, *line
        return self._win(game, _LONGEST)

    @contextmanager
    def _spending(self, share: float) -> Iterator[None]:
        """Break off once this share of the work is gone. What was proved by then is kept."""
        spare = self._spare
        self._spare = int(self.left - share * (self.left - spare))
        try:
            with suppress(_OutOfWorkError):
                yield
        finally:
            self._spare = spare

    @contextmanager
    def _taking_no_detour(self) -> Iterator[None]:
        """What cannot be won like this may still be won, so its failures are forgotten."""
        proved, self._no_win_within, self._greedy = self._no_win_within, dict(self._no_win_within), True
        try:
            yield
        finally:
            self._no_win_within, self._greedy = proved, False

    def _win(self, game: WorstCase, most: int) -> Line | None:
        """The moves of its longest branch, which has no more than `most`."""
        if game.winners is not None:
            return () if game.sheriff.alive else None
        if not game.in_turn:
            return None
        key = _key(game)
        if (known := self._wins.get(key)) and len(known) <= most:
            return known
        if (tried := self._no_win_within.get(key, 0)) >= most:
            self._cut_short += tried < _LONGEST
            return None
        cut_short = self._cut_short
        moves, fewest = self.moves(game)
        self._cut_short += fewest > most
        for move in moves if fewest <= most else ():
            if (line := self.win_after(game, move, most - 1)) is not None:
                self._wins[key] = (move, *line)
                return self._wins[key]
        self._no_win_within[key] = max(most, fewest - 1) if self._cut_short > cut_short else _LONGEST
        return None

    def win_after(self, game: WorstCase, move: str, most: int) -> Line | None:
        lines = []
        for after in game.outcomes(move):
            self.left -= 1
            if self.left < self._spare:
                raise _OutOfWorkError
            if (line := self._win(after, most)) is None:
                return None
            lines.append(line)
        return max(lines, key=len)


def sure_win(view: BangView, budget: int = POSITIONS) -> Line | None:
    """A shortest line that wins this turn, whatever is drawn, turned or picked blind.

    Where chance has a say, the moves after it are those for its worst outcome, and may name a blank for a drawn card.
    """
    return Finder(budget).shortest(WorstCase.of(view)) if may_be_won(view) else None


def may_be_won(view: BangView) -> bool:
    """Whether the law is asked in a turn of its own, with the play step still open or to come."""
    return bool(view.legal) and view.seats[view.turn - 1].law and not isinstance(view.stack[-1], (Pick, Discard))


def keeps_sure_win(view: BangView, moves: Iterable[str]) -> list[str]:
    """Those of these legal moves after which the turn is still won with no luck."""
    finder, game, kept = Finder(POSITIONS), WorstCase.of(view), []
    with suppress(_OutOfWorkError):
        for move in moves:
            if finder.win_after(game, move, _LONGEST) is not None:
                kept.append(move)
    return kept


def _distinct(game: WorstCase, moves: Iterable[Move]) -> list[Move]:
    """Cards of one name are alike, unless a seat is immune to the suit of one."""
    suits = "".join(seat.traits.immune_to for seat in game.seats)
    return list({_alike(move.text, suits): move for move in sorted(moves, key=attrgetter("text"))}.values())


@lru_cache(maxsize=8192)
def _alike(text: str, suits: str) -> Hashable:
    card = parse(text).card
    return without_face(text), bool(card) and card[-1] in suits


def _key(game: WorstCase) -> Hashable:
    """Equal for positions that the same cards reach in another order."""
    seats = [(s.life, tuple(sorted(s.hand)) if s.law else s.hand, frozenset(s.table), s.copied) for s in game.seats]
    shots = min(game.shots, 1 + game.seats[game.turn - 1].traits.extra_shots)
    return shots, tuple(sorted(game.acts)), game.foreseen, len(game.deck), game.store, *game.stack, *seats
