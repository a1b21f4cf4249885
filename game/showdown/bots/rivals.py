"""The first four rivals of the ladder. Each plays like another bot, but for one habit that it never breaks."""

from collections.abc import Callable

from game.showdown.bots import habits, strategy
from game.showdown.bots.habits import Odds, is_low
from game.showdown.bots.info_set import HIT, InfoSet, info_set_of
from game.showdown.view import ShowdownView

_STACK_HIT = f"stack {HIT}"


def pail(view: ShowdownView) -> Odds:
    """Never stacks its Hit while it has another move. It is also too timid to raise, or to bid before it must."""
    if "fold" in view.legal:
        return {"fold": 1}
    harmless = {move: 1.0 for move in view.legal if move.startswith("stack") and move != _STACK_HIT}
    return harmless or _without_hit(view, _by(habits.easy, view))


def brisket(view: ShowdownView) -> Odds:
    """Raises every opening bid by one, whatever it has stacked. So it seldom lays its Hit."""
    info_set = info_set_of(view)
    if info_set.bid and not (info_set.contested or info_set.flipping):
        return {f"bid {info_set.bid + 1}": 1}
    odds = _by(habits.normal, view)
    return odds | {_STACK_HIT: odds[_STACK_HIT] / 6} if _STACK_HIT in odds else odds


def widow(view: ShowdownView) -> Odds:
    """Begins every stack with its Hit, for as long as it has one. It leaves the raising to others."""
    if _may_begin_with_hit(view):
        return {_STACK_HIT: 1}
    return {"fold": 1} if "fold" in view.legal else _by(habits.normal, view)


def grudge(view: ShowdownView) -> Odds:
    """Begins its stack with its Hit just after it has lost a round, and at no other time if it can help it."""
    odds = strategy.hard(view) if view.bid else _by(habits.normal, view)
    if not _may_begin_with_hit(view):
        return odds
    return {_STACK_HIT: 1} if view.past and view.past[-1].loser == view.viewer else _without_hit(view, odds)


def _by(level: Callable[[InfoSet, bool], Odds], view: ShowdownView) -> Odds:
    return level(info_set_of(view), is_low(view))


def _may_begin_with_hit(view: ShowdownView) -> bool:
    return _STACK_HIT in view.legal and not view.seats[view.viewer - 1].stack


def _without_hit(view: ShowdownView, odds: Odds) -> Odds:
    """If the Hit was all that it had in mind, the first other move is made: the lowest bid, or a card."""
    rest = {move: weight for move, weight in odds.items() if move != _STACK_HIT and weight}
    return rest or {next((move for move in view.legal if move != _STACK_HIT), _STACK_HIT): 1}
