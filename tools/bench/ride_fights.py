"""A bot plays one fight of The Long Ride, and what the benchmarks keep of it."""

from random import Random

from msgspec import Struct

from game.bang.engine.state import State
from game.bang.ride.jobs import Job
from game.bang.ride.posse import Lawman, Posse
from game.core.events import Event
from game.core.limits import MOST_MOVES
from game.core.match import deal
from game.core.table import Table
from game.games import GAMES

RULES = GAMES["bang"]


class Fought(Struct, frozen=True):
    bot: str
    number: int  # the ride's
    fight: int
    job: Job
    lawmen: dict[str, Lawman]  # as they began
    won: bool
    rounds: int


def play_fight(posse: Posse, job: Job, table: Table, bot: str, luck: Random) -> tuple[Fought, State]:
    """The moves go into the table."""
    game, player, events = deal(RULES, table), RULES.bot(bot), list[Event]()
    assert isinstance(game, State)
    game.watcher = events.append
    game.begin()
    while (seat := game.to_act) is not None:
        if len(table.moves) == MOST_MOVES:
            raise RuntimeError(f"number {posse.ride.number}: {job.key} has not ended after {MOST_MOVES:,} moves")
        table.moves.append(player(game.view(seat), luck))
        game.play(table.moves[-1])
    sheriffs = [event.key for event in events if event.args == {"seat": game.sheriff.number}]
    rounds = sheriffs.count("turn") - sheriffs.count("extra-turn")
    return Fought(bot, posse.ride.number, posse.ride.fight, job, posse.lawmen, game.sheriff.alive, rounds), game
