"""Searching one turn: for the fixed lines that always win, and for a short win with every piece of luck."""

from collections.abc import Hashable, Iterator
from functools import cache
from math import inf
from random import Random
from typing import NamedTuple

from game.bang.bots.moves import without_face
from game.bang.bots.purposes import Purpose, purpose
from game.bang.engine.moves import parse
from game.bang.engine.pieces import Card
from game.bang.engine.turn import Play
from game.bang.rules import Bang
from tools.puzzles.forecast import MOST_OUTCOMES, Forecast, TooWide

_VOLLEYS = (Purpose.SHOOT_ALL, Purpose.DEMAND_ALL)
_SINGLES = (Purpose.SHOT, Purpose.DUEL)
_IDLE = (Purpose.HAZARD, Purpose.DETAIN, Purpose.SHIELD, Purpose.COVER)


class Node(NamedTuple):
    length: float  # of the shortest line that always wins from here
    ease: float  # the chance of keeping to such a line to the end, picking among the moves that do something
    wins: dict[str, "Node"]


_WON, _LOST = Node(0, 1.0, {}), Node(inf, 0.0, {})


class Search:
    """A node is all the games that the moves so far may have led to. The budget counts games made."""

    def __init__(self, budget: int, first_win: bool = False) -> None:
        self.budget, self.first_win = budget, first_win
        self.known: dict[Hashable, Node] = {}

    def solve(self, game: Bang) -> Node:
        return self._node([Forecast.of(game)])

    def _node(self, games: list[Forecast]) -> Node:
        if all(game.won for game in games):
            return _WON
        if any(not game.legal or _too_weak(game) for game in games):
            return _LOST
        distinct = {game.key: game for game in games}
        key = frozenset(distinct)
        if key not in self.known:
            self.known[key] = self._expand(list(distinct.values()))
        return self.known[key]

    def _expand(self, games: list[Forecast]) -> Node:
        moves = _worth_trying(games[0], [move for move in games[0].legal if all(move in g.legal for g in games)])
        wins = {}
        for move in moves:
            after = [outcome for game in games for outcome in game.outcomes(move)]
            self.budget -= len(after)
            if self.budget < 0 or len(after) > MOST_OUTCOMES:
                raise TooWide
            if (node := self._node(after)) is not _LOST:
                wins[move] = node
                if self.first_win:
                    break
        if not wins:
            return _LOST
        nodes = wins.values()
        return Node(1 + min(node.length for node in nodes), sum(node.ease for node in nodes) / len(moves), wins)


def shortest(node: Node) -> Iterator[str]:
    while node.wins:
        move, node = min(node.wins.items(), key=lambda win: win[1].length)
        yield move


def any_line(node: Node, luck: Random) -> Iterator[str]:
    while node.wins:
        move, node = luck.choice(list(node.wins.items()))
        yield move


def luck_wins_within(game: Bang, plays: int) -> bool:
    """Whether the best of luck wins with so many plays, not counting answers and payments.

    A card drawn by the player might be anything, so any chance of drawing one counts as a win.
    """
    failed: dict[Hashable, int] = {}
    unseen = set(game.deck) - {card for seat in game.seats for card in seat.hand + seat.table}

    def wins(now: Forecast, left: int) -> bool:
        if now.won or (left and now.legal and not unseen.isdisjoint(now.seats[now.turn - 1].hand)):
            return True
        if not now.legal or _too_weak(now) or failed.get(key := now.key, -1) >= left:
            return False
        failed[key] = left
        if isinstance(now.stack[-1], Play):
            if left < max(seat.life for seat in now.seats if not seat.law):  # no play takes two lives from one seat
                return False
            left -= 1
        return any(wins(after, left) for move in _worth_trying(now, list(now.legal)) for after in now.outcomes(move))

    return wins(Forecast.of(game), plays)


def _worth_trying(game: Forecast, legal: list[str]) -> list[str]:
    """One of each group of like moves, and none that only lays a card for later turns."""
    suits = {seat.traits.immune_to for seat in game.seats}
    moves: dict[Hashable, str] = {}
    for text in legal:
        move = parse(text)
        if move.verb != "end" and not (move.verb == "play" and _for_later(game.rules.card[move.card])):
            moves.setdefault((without_face(text), move.card[-1:] in suits), text)
    return list(moves.values())


@cache
def _for_later(kind: Card) -> bool:
    return kind.use is not None or purpose(kind) in _IDLE


def _too_weak(game: Forecast) -> bool:
    """Whether the gang would live even if every attack that the player could lay hands on struck home."""
    if not isinstance(game.stack[-1], Play):
        return False
    player, kinds = game.seats[game.turn - 1], game.rules.card
    traits = player.traits
    own = [kinds[card] for card in player.hand if not kinds[card].use]
    own += [kinds[card] for card in player.table if kinds[card].use]
    theirs = [kinds[c] for seat in game.seats if seat is not player for c in seat.hand + seat.table if not kinds[c].use]
    if traits.inherits:
        own += theirs
    aims = list(map(purpose, own))
    volleys, singles = sum(map(aims.count, _VOLLEYS)), sum(map(aims.count, _SINGLES))
    thefts, limited = aims.count(Purpose.STEAL), aims.count(Purpose.LIMITED_SHOT)
    if not (traits.any_shots or traits.acts or any(kind.rapid for kind in own + theirs * bool(thefts))):
        limited = min(limited, max(1 + traits.extra_shots - game.shots, 0))
    stolen_volleys = thefts and min(thefts, sum(purpose(kind) in _VOLLEYS for kind in theirs))
    lives = sum(max(seat.life - volleys - stolen_volleys, 0) for seat in game.seats if not seat.law)
    return lives > singles + limited + thefts - stolen_volleys + len(traits.acts)
