"""The coach goes over a game. It is shown views only, so it judges each move by what the player could know."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from msgspec.structs import replace

from game.bang.bots.evaluation import worth
from game.bang.bots.finish import sure_win
from game.bang.bots.lookahead import Lookahead
from game.bang.bots.moves import without_face
from game.bang.coach import weigh, win_chance, with_edge
from game.bang.engine.turn import Play
from game.bang.engine.view import BangView
from game.bang.review.decisions import Decision, turning_points
from game.bang.review.luck import Swing, strokes
from game.bang.review.stretches import Stretch, had_chance, stretches
from game.bang.review.verdict import Analysis
from game.bang.rules import Bang
from game.core.events import PUBLIC
from game.core.match import Match, deal

_REMEMBERED = 512  # decisions, which is more than all but the longest games have


class _Stop(NamedTuple):
    stretch: Stretch
    chance: float
    weighed: dict[str, float]  # empty unless a move is asked for


def analyse(match: Match, breathe: Callable[[], object] = lambda: None) -> Analysis:
    """`breathe` is called between searches, and may wait, or raise to call the work off."""
    dealt, moves = deal(match.rules, match.table), match.table.moves
    assert isinstance(dealt, Bang)
    stops = []
    for stretch in stretches(dealt, moves):
        breathe()
        stops.append(_judged(stretch))
    decisions = list(_decisions(stops, moves))
    worths = {decision.place: decision.worth for decision in decisions}
    swings = []
    for stop, then in pairwise(stops):
        expected = worths[stop.stretch.place] if stop.weighed else stop.chance
        swings.append(Swing(stop.stretch.view, then.stretch, then.chance - expected, _luck_of_the_draw(then)))
    chances = [stop.chance for stop in stops if not stop.stretch.between_turns]
    won = None if match.game.winners is None else chances[-1] == 1
    luck = sum(swing.amount for swing in swings)
    return Analysis(chances, decisions, turning_points(decisions), luck, strokes(swings), won)


def prepare(view: BangView) -> None:
    """Do now the search that a later analysis will need for this decision."""
    _weighed(replace(view, viewer=PUBLIC))


@lru_cache(maxsize=_REMEMBERED)
def _weighed(view: BangView) -> dict[str, float]:
    return weigh(view)


def _judged(stretch: Stretch) -> _Stop:
    view = stretch.view
    if view.winners is not None:
        return _Stop(stretch, win_chance(view), {})
    if stretch.between_turns:
        return _Stop(stretch, with_edge(view, worth(Lookahead.of(Bang.from_view(view)))), {})
    weighed = _weighed(view)
    return _Stop(stretch, next(iter(weighed.values())), weighed)


def _luck_of_the_draw(stop: _Stop) -> float | None:
    """Where an event has just begun: how far the Sheriff's draw beat one of unknown cards."""
    view = stop.stretch.view
    if not any(event.key == "new-event" for event in stop.stretch.events):
        return None
    if not (view.legal and isinstance(view.stack[-1], Play) and Counter(view.drawn) <= Counter(view.sheriff.hand)):
        return 0.0
    undrawn = Lookahead.of(Bang.from_view(view))
    for card in view.drawn:
        undrawn.sheriff.give_up(card)
        undrawn.deck += (card,)
        undrawn.draw(undrawn.sheriff, 1)
    return stop.chance - with_edge(view, worth(undrawn))


def _decisions(stops: Sequence[_Stop], moves: Sequence[str]) -> Iterator[Decision]:
    last = stops[-1]
    for stop, then in pairwise(stops):
        if not stop.weighed:
            continue
        place, turn, number, _, view = stop.stretch
        move = moves[place]
        value = next(chance for other, chance in stop.weighed.items() if without_face(other) == without_face(move))
        won_anyway = last.stretch.turn == turn and last.stretch.view.winners is not None and last.chance == 1
        missed = value < stop.chance == 1 and not won_anyway and _can_win(view) and not _can_win(then.stretch.view)
        if then.weighed and not had_chance(view, then.stretch.events):
            # The next search looks deeper at this very move, which gets the benefit of the doubt.
            value = max(value, then.chance)
        best, forced = next(iter(stop.weighed)), len(stop.weighed) == 1
        yield Decision(place, turn, number, view, move, best, stop.chance, min(value, stop.chance), forced, missed)


def _can_win(view: BangView) -> bool:
    return sure_win(view) is not None
