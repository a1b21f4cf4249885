"""Each round of a game with its cards face up, and where a robot bluffed."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from game.showdown.catalog import CARDS
from game.showdown.view import ShowdownView


class Play(NamedTuple):
    """What one robot did in a round."""

    stack: tuple[str, ...]  # top first
    bid: int  # its highest, or 0

    @property
    def is_bluff(self) -> bool:
        """Whether the bid would have taken the robot into its own Hit."""
        return any(CARDS[card].stops for card in self.stack[: self.bid])


class OpenRound(NamedTuple):
    plays: tuple[Play, ...]  # by seat
    flipper: int
    loser: int

    def outcome(self, seat: int) -> Literal["called", "worked", "failed"]:
        """Of a bluff by that seat."""
        return "called" if self.flipper == seat else "failed" if self.loser == seat else "worked"


def open_rounds(views: Iterable[ShowdownView]) -> list[OpenRound]:
    """`views` show everything, after each event of a finished game."""
    flipping: dict[int, ShowdownView] = {}
    for view in views:
        if view.flipping:
            flipping[len(view.past)] = view
    # A robot that is drained ends the game in mid-round.
    losers = [past.loser for past in view.past] + [3 - winner for winner in view.winners or ()]
    return [
        OpenRound((_play(seen, 1), _play(seen, 2)), seen.bidder or 0, losers[number])
        for number, seen in flipping.items()
    ]


def _play(view: ShowdownView, seat: int) -> Play:
    bids = [int(call.split()[1]) for call in view.calls[seat != view.turn :: 2] if call.startswith("bid")]
    return Play(tuple(filter(None, view.seats[seat - 1].stack)), max(bids, default=0))
