"""A game of Showdown in hindsight: how the rounds were lost, the flips against their odds, and the doubtful choices."""

from collections import Counter
from collections.abc import Callable, Iterator
from itertools import pairwise

from game.core.events import PUBLIC, Reason
from game.core.hindsight import Doubt, Gamble
from game.core.match import Match
from game.showdown.bots.strategy import hard
from game.showdown.catalog import CARDS
from game.showdown.odds import CardCount
from game.showdown.view import RIVER, ShowdownView

SELDOM, USUALLY = 0.03, 0.6
_ALIKE = {"stack blank", "stack battery"}  # both are safe to flip, so a liking for one teaches nothing


def losses(view: ShowdownView, seat: int) -> Counter[str]:
    """The rounds that the seat lost: to a bid that the rival `made`, to its `own` Hit, or to one flipped `blind`."""
    lost = (past for past in view.past if past.loser == seat)
    return Counter("made" if past.flipper != seat else "own" if past.flips[-1][0] == seat else "blind" for past in lost)


def gambles(match: Match, breathe: Callable[[], object]) -> Iterator[Gamble]:
    """Each flip beyond the flipper's own stack, with the chance of a Hit as the flipper could count it."""
    for place in range(len(match.table.moves)):
        seat = next((event.args["seat"] for event in match.events[place + 1] if event.key == "flip"), None)
        if seat is None:
            continue
        # Until the game is over, a bot's count would tell which cards it has lost.
        viewer = seat if seat in match.people or match.game.winners is not None else PUBLIC
        beats = match.beats(place + 1, viewer)
        views = [match.game_at(place).view(viewer), *(beat.view for beat in beats)]
        for (before, _), (event, _) in zip(pairwise(views), beats, strict=True):
            if event.key == "flip" and (pile := event.args["pile"]) != seat:
                breathe()
                assert isinstance(before, ShowdownView)
                risk, bad = float(CardCount(before).chance_on_top(pile, "hit")), CARDS[event.args["card"]].stops
                key = ("hit-" if bad else "safe-") + ("river" if pile == RIVER else "rival")
                yield Gamble(place, len(before.past) + 1, seat, risk, bad, Reason(key, {"seat": seat}))


def doubts(match: Match, breathe: Callable[[], object]) -> Iterator[Doubt]:
    """A choice weighs more if its round was then lost."""
    end = match.game.view(PUBLIC)
    assert isinstance(end, ShowdownView)
    for place, (seat, move) in enumerate(zip(match.actors, match.table.moves, strict=True)):
        if seat not in match.people:
            continue
        breathe()
        view = match.game_at(place).view(seat)
        assert isinstance(view, ShowdownView)
        odds = hard(view)
        shares = {choice: weight / sum(odds.values()) for choice, weight in odds.items()}
        better, played = max(shares, key=shares.__getitem__), shares.get(move, 0)
        if played <= SELDOM and shares[better] >= USUALLY and {move, better} != _ALIKE:
            number = len(view.past) + 1
            lost = end.past[number - 1].loser == seat if number <= len(end.past) else end.winners == (3 - seat,)
            yield Doubt(place, number, seat, move, better, played, shares[better], lost + shares[better] - played)
