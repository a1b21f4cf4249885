"""Simple players that each know one rival's habit. Where the habit says nothing, they play as `normal` does."""

from collections.abc import Iterable
from itertools import pairwise
from random import Random

from game.core.rules import Bot
from game.showdown.bots import BOTS
from game.showdown.bots.info_set import HIT
from game.showdown.view import Round, ShowdownView

_SAFE_CARDS = ("stack battery", "stack blank")


def _first_legal(view: ShowdownView, luck: Random, *wishes: str) -> str:
    return next((move for move in wishes if move in view.legal), None) or BOTS["normal"](view, luck)


def _bid_through(view: ShowdownView, luck: Random, safe: int) -> str:
    """Stack a safe card, and bid for it and for so many of the rival's."""
    own = view.seats[view.viewer - 1].stack
    if view.flipping:
        return "flip opponent" if view.seats[2 - view.viewer].flipped < safe else "flip river"
    if HIT in own:
        return _first_legal(view, luck)
    return _first_legal(view, luck, f"bid {len(own) + safe}", "fold", *_SAFE_CARDS)


def _against_pail(view: ShowdownView, luck: Random) -> str:
    """Its whole stack is safe."""
    return _bid_through(view, luck, len(view.seats[2 - view.viewer].stack))


def _against_brisket(view: ShowdownView, luck: Random) -> str:
    """Lay the Hit and bid as many as it has stacked, so that its raise takes it past its own cards."""
    own, rival = view.seats[view.viewer - 1], view.seats[2 - view.viewer]
    if own.stack[:1] == (HIT,):
        return _first_legal(view, luck, "fold", f"bid {len(rival.stack) + len(view.river)}")
    return _first_legal(view, luck, f"stack {HIT}")


def _showed_no_hit(past: Round, seat: int) -> bool:
    """Whether the seat's whole stack was flipped, and was harmless."""
    flipped = [card for pile, card in past.flips if pile == seat]
    return HIT not in flipped and len(flipped) == past.calls[seat != past.starter :: 2].count("stack")


def _above_the_hit(view: ShowdownView, luck: Random, due: Iterable[Round]) -> str:
    """All of its stack is safe but the bottom card, until a round in which the Hit was due shows that it is gone."""
    if any(_showed_no_hit(past, 3 - view.viewer) for past in due):
        return _first_legal(view, luck)
    return _bid_through(view, luck, len(view.seats[2 - view.viewer].stack) - 1)


def _against_widow(view: ShowdownView, luck: Random) -> str:
    return _above_the_hit(view, luck, view.past)


def _against_grudge(view: ShowdownView, luck: Random) -> str:
    """After it has lost a round it is the Widow. At other times its first card is safe, so open the bidding on that."""
    if view.past and view.past[-1].loser != view.viewer:
        return _above_the_hit(view, luck, (past for last, past in pairwise(view.past) if last.loser != view.viewer))
    sure = view.turn == view.viewer and len(view.seats[2 - view.viewer].stack) <= 1 and not view.bid
    return _against_pail(view, luck) if sure else _first_legal(view, luck)


READERS: dict[str, Bot] = {
    "pail": _against_pail,
    "brisket": _against_brisket,
    "widow": _against_widow,
    "grudge": _against_grudge,
}
