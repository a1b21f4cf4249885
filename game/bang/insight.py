"""What a table may explain to the player, worked out by the rules from a view."""

from functools import lru_cache

from game.bang import legal, script
from game.bang.facts import KIND, NAME
from game.bang.rules import Bang, imagine
from game.bang.view import BangView
from game.core.events import Reason


@lru_cache(maxsize=4)
def _game(view: BangView) -> Bang:
    return imagine(view)


def distance(view: BangView, seat: int, target: int) -> int:
    game = _game(view)
    return game.distance(game.seats[seat - 1], game.seats[target - 1])


def reach(view: BangView, seat: int) -> int:
    return _game(view).seats[seat - 1].reach()


def objection(view: BangView, card: str, target: int | None = None) -> Reason | None:
    """Why the seat whose turn it is cannot play this card, at all or at this target."""
    game = _game(view)
    seat, name = game.seats[view.turn - 1], NAME[card]
    reason = legal.card_objection(game, seat, name)
    if reason or target is None:
        return reason
    return legal.target_objection(game, seat, name, game.seats[target - 1])


@lru_cache(maxsize=8)
def preview(view: BangView, number: int) -> tuple[tuple[str, int | None], ...]:
    """The cards that a gang seat would play from what it holds now, and at whom, before any draw or answer."""
    game = imagine(view)
    seat = game.seats[number - 1]
    if not game.sheriff.alive:  # the death is shown a moment before the game is over
        return ()
    if view.turn != number:
        game.banged, game.played, game.grudge = False, 0, False
    plays = []
    while choice := script.next_play(game, seat):
        card, target = choice
        plays.append((card, target.number if KIND[card].aim else None))
        script.note_grudge(game, seat, card, target)
        seat.give_up(card)
        if KIND[card].reach and (old := seat.gun()):
            seat.table.remove(old)
        if KIND[card].blue:
            target.table.append(card)
        elif NAME[card] in ("beer", "saloon"):
            game.heal(seat)
        game.banged |= NAME[card] == "bang"
    return tuple(plays)
