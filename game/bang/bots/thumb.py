"""`easy`: rules of thumb, with no looking ahead."""

from collections.abc import Collection
from random import Random

from game.bang.bots.moves import Move, must_end, read
from game.bang.facts import KIND, NAME, OUTLAW
from game.bang.rules import lay_out
from game.bang.seat import Seat
from game.bang.state import State, Step
from game.bang.view import BangView

# Both run from the least wanted to the most.
_CARDS = (
    *("dynamite", "schofield", "volcanic", "remington", "carabine", "winchester", "scope", "general-store", "saloon"),
    *("duel", "bang", "jail", "cat-balou", "panic", "indians", "gatling", "missed", "beer", "mustang", "barrel"),
    *("stagecoach", "wells-fargo"),
)
_LAWMEN = (
    *("vulture-sam", "rose-doolan", "suzy-lafayette", "lucky-duke", "paul-regret", "black-jack", "willy-the-kid"),
    *("bart-cassidy", "jourdonnais", "slab-the-killer"),
)
_NEVER = -1.0  # `end` and `pass` score 0


def easy(view: BangView, luck: Random) -> str:
    return rule_of_thumb(lay_out(view), view.steps[-1], view.legal)


def rule_of_thumb(game: State, step: Step, moves: Collection[str]) -> str:
    if must_end(game.played, moves):
        return "end"
    return max(moves, key=lambda move: _score(game, step, read(move)))


def liking(seat: Seat, character: str) -> int:
    """How glad the law is to see this character in this seat."""
    return _LAWMEN.index(character) * (1 if seat.law else -1)


def _score(game: State, step: Step, move: Move) -> float:
    seat = game.seats[step[1] - 1]
    match move.verb:
        case "pick":
            return liking(seat, move.card)
        case "take":
            return _CARDS.index(move.name)
        case "discard" | "give":
            return -_CARDS.index(move.name)
        case "answer":
            return 1 if step[0] != "dodge" or len(seat.held("missed")) >= step[2] else _NEVER
        case "play":
            return _aimed(game, seat, move) if move.target else _unaimed(game, seat, move)
    return 0


def _unaimed(game: State, seat: Seat, move: Move) -> float:
    kind = KIND[move.card]
    if kind.draws or move.name in ("barrel", "mustang", "scope"):
        return 90
    if move.name == "volcanic":
        near = any(not other.law and game.distance(seat, other) == 1 for other in game.others(seat))
        return 20 if near and game.banged and seat.held("bang") else _NEVER
    if kind.reach:
        return 80 if kind.reach > seat.reach() else _NEVER
    if move.name in ("beer", "saloon"):
        return 70 if seat.life < seat.full_life and (move.name == "saloon" or game.beer_works()) else _NEVER
    if move.name in ("indians", "gatling"):
        return 50 if seat is game.sheriff or game.sheriff.life > 2 else _NEVER
    return 85 if move.name == "general-store" else _NEVER


def _aimed(game: State, seat: Seat, move: Move) -> float:
    target = game.seats[move.target - 1]
    if target.law:
        return 65 if NAME.get(move.what) == "jail" else _NEVER
    urgency = 3 * (target.role == OUTLAW) - target.life
    if move.name == "bang":
        return 30 + urgency - 2 * bool(target.held("missed"))
    if move.name == "duel":
        return 40 + urgency if len(seat.held("bang")) >= len(target.held("bang")) else _NEVER
    if move.name == "jail":
        return 10 + 3 * (target.role == OUTLAW) + len(target.hand)
    if move.what == "hand":
        return 55 + urgency
    return _NEVER if NAME[move.what] in ("jail", "dynamite") else 60 + urgency
