"""How far each ride went, and which grades are open, worked out from the finished games."""

from collections.abc import Sequence

from game.core.table import Ride
from game.store.summary import Summary


def last_fights(summaries: Sequence[Summary]) -> list[Summary]:
    """The furthest fight of each ride, newest first. A learner's loss that was undone and won is a win."""
    furthest: dict[str, tuple[tuple[int, bool], Summary]] = {}
    for game in summaries:
        if (ride := game.ride) and (game.record.counts or (ride.id and ride.allows_undo(None))):
            standing = ride.fight, game.won
            if ride.id not in furthest or standing > furthest[ride.id][0]:
                furthest[ride.id] = standing, game
    return [game for _, game in furthest.values()]


def finished_rides(fights: Sequence[Summary], length: int) -> list[Ride]:
    """`length` is how many fights a whole ride has."""
    return [game.ride for game in fights if game.ride and game.won and game.ride.fight == length]


def highest_open_grade(fights: Sequence[Summary], length: int, top: int) -> int:
    return min(top, max((ride.grade for ride in finished_rides(fights, length)), default=0) + 1)
