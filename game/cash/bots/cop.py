"""Who the cop may be, how likely the cop is to win, and when to call."""

from functools import cache

from game.cash.bots.observations import lives, own
from game.cash.catalog import BOXED_LAST_CALL, CALLS_TO_WIN, ROUNDS
from game.cash.view import CashView

_KEEPS_QUIET = 0.25  # how often a cop is taken to hold the telephone and pass
_SHADES = 10  # exposure is rounded to this many steps, so that the odds can be cached


def exposure(view: CashView, quiet: float = _KEEPS_QUIET, quiet_at_last: float = _KEEPS_QUIET) -> list[float]:
    """For each seat, the chance of its being the cop, to someone who has only watched the telephone.

    The cop is taken to pass as often as `quiet`, and as `quiet_at_last` when only one call is lacking.
    """
    odds = [1.0] * len(view.seats)
    calls = view.calls - sum(past.called for past in view.past)  # a position may begin with some
    for past in view.past:
        if past.telephone:
            passes = quiet_at_last if calls == CALLS_TO_WIN - 1 else quiet
            held, missed = (1.0, 0.0) if past.called else (passes, 1.0)
            odds = [odd * (held if number in past.telephone else missed) for number, odd in enumerate(odds, 1)]
            calls += past.called
    return _shares(odds)


def suspicion(view: CashView) -> list[float]:
    """The same to the viewer, who knows their own secret card."""
    if not view.has_cop or own(view)[1].cop:
        return [float(view.has_cop and seat.number == view.viewer) for seat in view.seats]
    odds = exposure(view)
    odds[view.viewer - 1] = 0.0
    return _shares(odds)


def _shares(odds: list[float]) -> list[float]:
    total = sum(odds) or 1.0
    return [odd / total for odd in odds]


def rings(boxed: bool, round_number: int, calls: int) -> bool:
    """Whether the telephone goes round in that round."""
    return calls < CALLS_TO_WIN and round_number <= (BOXED_LAST_CALL if boxed else ROUNDS)


def cop_chance(view: CashView, calls: int, lives_left: int, late_shame: int, exposed: float) -> float:
    """The chance that a cop who ends this round so will win as the cop."""
    return _chance(view.boxed, view.round + 1, calls, lives_left, late_shame * view.boxed, round(exposed * _SHADES))


@cache
def _chance(boxed: bool, round_number: int, calls: int, lives_left: int, late_shame: int, shade: int) -> float:
    """The cop's game alone: the more exposed, the more often aimed at, and by more guns."""
    if lives_left <= 0 or late_shame > 1:
        return 0.0
    if round_number > ROUNDS:
        return float(calls == CALLS_TO_WIN)

    def then(called: bool = False, wounded: bool = False, shamed: bool = False) -> float:
        # Each call halves the doubt that is left, more or less.
        exposed = (shade + _SHADES) // 2 if called else shade
        return _chance(boxed, round_number + 1, calls + called, lives_left - wounded, late_shame + shamed, exposed)

    left_alone, hit = 0.3 - 0.2 * shade / _SHADES, 0.38 + 0.17 * shade / _SHADES
    sharing = max(then(), then(called=rings(boxed, round_number, calls)))
    staying = hit * then(wounded=True) + (1 - hit) * sharing
    withdrawing = then(shamed=boxed and calls == CALLS_TO_WIN)
    return left_alone * sharing + (1 - left_alone) * max(staying, withdrawing)


def call_gain(view: CashView) -> float:
    """What a call now adds to the cop's chance. It narrows the suspects down to those who hold the telephone."""
    me, _ = own(view)
    odds = exposure(view)
    mine, holders = odds[view.viewer - 1], sum(odds[number - 1] for number in view.choosing)
    if_called = mine / holders
    if_quiet = mine * _KEEPS_QUIET / (1 - holders + holders * _KEEPS_QUIET)
    calling = cop_chance(view, view.calls + 1, lives(me), me.late_shame, if_called)
    return calling - cop_chance(view, view.calls, lives(me), me.late_shame, if_quiet)
