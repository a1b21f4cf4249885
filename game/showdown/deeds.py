"""The badges of Showdown."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial

from game.core.deeds import Badge, Deeds, Played, Reading, dares_done
from game.core.events import Event
from game.core.match import Match
from game.showdown.bluffs import Play
from game.showdown.catalog import CARD_ORDER, RIVALS
from game.showdown.rules import Showdown

_DEEP_BID = 4
_LOW_ENERGY = 3
_BLUFFS = 2


def read(match: Match) -> Reading:
    game, events = match.game, [event for batch in match.events for event in batch]
    assert isinstance(game, Showdown)
    winners = () if match.table.position.get("seats") else game.winners or ()  # those need not start level
    return Reading(dares_done(winners, partial(_dares, game, events)))


def _dares(game: Showdown, events: Sequence[Event], seat: int) -> dict[str, bool]:
    """Of the winner."""
    robot, losers = game.seats[seat - 1], [past.loser for past in game.past]
    made = [len(past.flips) for past in game.past if past.flipper == seat != past.loser]
    lost_early = Counter(losers[: len(CARD_ORDER)])
    return {
        "barefaced": _bluffs_that_worked(events, seat) >= _BLUFFS,
        "clean-sweep": not robot.lost,
        "deep-water": max(made, default=0) >= _DEEP_BID,
        # Down to its last card before the rival had lost a second.
        "comeback": lost_early[seat] == len(CARD_ORDER) - 1,
        "running-on-fumes": robot.energy <= _LOW_ENERGY,
    }


def _bluffs_that_worked(events: Sequence[Event], seat: int) -> int:
    """The rounds in which the seat bid into its own Hit, and the rival bid higher and was stopped."""
    count, play = 0, Play((), 0)
    for key, args, _ in events:
        own = args.get("seat") == seat
        if key == "round":
            play = Play((), 0)
        elif key == "stacked" and own:
            play = play._replace(stack=(args["card"], *play.stack))
        elif key == "bid" and own:
            play = play._replace(bid=args["count"])
        elif key == "hit" and not own:
            count += play.is_bluff
    return count


def _rivals(games: Sequence[Played]) -> Iterator[int]:
    for game, _ in games:
        beaten = [player.bot for player in game.players if game.won and player.bot in RIVALS]
        yield RIVALS.index(beaten[0]) + 1 if beaten else 0


DEEDS = Deeds(
    (
        Badge("barefaced"),
        Badge("clean-sweep"),
        Badge("deep-water"),
        Badge("running-on-fumes"),
        Badge("comeback"),
        Badge("last-rival", len(RIVALS), _rivals),
    ),
    read,
)
