"""Who wants to leave or take a seat, whether they may, and making it so between rounds.

Every answer here follows from what the whole table has seen, so a refusal tells nothing.
"""

from typing import Any, NamedTuple

from game.core.events import PUBLIC
from game.core.match import Match
from game.core.rules import View
from game.core.table import Player
from game.store.evening import is_of_an_evening
from game.store.people import person_key
from game.ui.table.pass_and_play import PassAndPlay


class Request(NamedTuple):
    player: Player  # a bot, for the seat of one who leaves
    source: int | None = None  # the seat in which this person died


class Seating:
    def __init__(self, match: Match, sharing: PassAndPlay[Any]) -> None:
        self._match, self._sharing = match, sharing
        self.requests: dict[int, Request] = {}  # by the seat that is to change hands

    def is_on_offer(self, view: View) -> bool:
        match = self._match
        goes_on = view.winners is None and not all(self.is_out(view, seat) for seat in match.people)
        return (
            goes_on and self._sharing.seats_may_change(view) and is_of_an_evening(match.table.game, match.table.players)
        )

    @property
    def is_due(self) -> bool:
        """Whether the game has come to a break. The table may not have shown that yet."""
        game = self._match.game
        return bool(self.requests) and game.winners is None and self._sharing.between_rounds(game.view(PUBLIC))

    def is_out(self, view: View, seat: int) -> bool:
        return self._sharing.is_out(view, seat)

    def moving_to(self, seat: int) -> int | None:
        return next((goal for goal, request in self.requests.items() if request.source == seat), None)

    def line_up(self, requests: dict[int, Request]) -> list[Player]:
        players = [self._match.player(seat) for seat in range(1, self._match.game.seat_count + 1)]
        for seat, (player, source) in requests.items():
            if source:
                players[source - 1] = Player(bot=players[seat - 1].bot)
            players[seat - 1] = player
        return players

    def objection(self, view: View, seat: int, request: Request) -> str:
        """The last part of the phrase that says why not, or nothing."""
        match, key = self._match, person_key(request.player)
        if request.player.bot:
            return "" if self._leaves_someone(view, self.requests | {seat: request}) else "last"
        if self.is_out(view, seat):
            return "dead"
        others = [match.player(other) for other in match.people if other != request.source]
        others += [other.player for goal, other in self.requests.items() if goal != seat]
        if key and key in map(person_key, others):
            return "seated"
        # They have seen that gangster's cards, power and role.
        known = {change.seat for change in match.table.changes if key and person_key(change.was) == key}
        return "knows" if any(other != seat and not self.is_out(view, other) for other in known) else ""

    def call_off(self, view: View, seat: int) -> None:
        """With it go the departures that counted on this newcomer."""
        del self.requests[seat]
        while not self._leaves_someone(view, self.requests) and self.requests:
            self.requests.popitem()

    def settle(self) -> dict[int, str]:
        """Make the changes that can still be made. Returns the objections to the others, by seat."""
        view, wanted, refused = self._match.game.view(PUBLIC), self.requests, {}
        self.requests = {}
        for seat, request in sorted(wanted.items(), key=lambda item: bool(item[1].player.bot)):
            if objection := self.objection(view, seat, request):
                refused[seat] = objection
            else:
                self.requests[seat] = request
        if self.requests:
            self._match.change_seats(self.line_up(self.requests))
        self.requests = {}
        return refused

    def _leaves_someone(self, view: View, requests: dict[int, Request]) -> bool:
        line_up = enumerate(self.line_up(requests), 1)
        return any(player.bot is None and not self.is_out(view, seat) for seat, player in line_up)
