"""What the records need to know of one finished game."""

from typing import Any

from msgspec import Struct, field

from game.bang.rules import Bang
from game.core.match import Match
from game.core.table import Player, Record


class Summary(Struct, kw_only=True, omit_defaults=True):
    game: str
    seed: int = 0
    options: dict[str, Any] = field(default_factory=dict)
    players: list[Player] = field(default_factory=list)
    record: Record = field(default_factory=Record)
    winners: tuple[int, ...] = ()  # none in a game that was given up
    moves: int = 0
    won: bool = False  # by a person's seat; in BANG!, by the law
    rounds: int = 0  # in BANG!, the Sheriff's turns
    file: str = ""  # its name in games/

    @property
    def counted(self) -> bool:
        """Whether it is a win or a loss in the records. Giving up is a loss only on the ladder."""
        if self.players and all(player.bot for player in self.players):
            return False
        return self.record.counts and (not self.record.given_up or self.record.rung is not None)


def summarise(match: Match, file: str) -> Summary:
    game, table = match.game, match.table
    winners = game.winners or ()
    events = [event for batch in match.events for event in batch]
    if isinstance(game, Bang):
        ours = [game.sheriff.number]
        rounds = sum(event.key == "turn" and event.args["seat"] in ours for event in events)
    else:
        ours = match.people
        rounds = sum(event.key == "round" for event in events)
    return Summary(
        game=table.game,
        seed=table.seed,
        options=table.options,
        players=table.players,
        record=table.record,
        winners=winners,
        moves=len(table.moves),
        won=any(seat in winners for seat in ours),
        rounds=rounds,
        file=file,
    )
