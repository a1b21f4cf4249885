"""What the records need to know of one finished game."""

from collections.abc import Iterable
from typing import Any

from msgspec import Struct, field
from msgspec.structs import replace

from game.core.cast import Cast
from game.core.giving_way import give_way
from game.core.match import Match
from game.core.table import Player, Record, Result, Ride, SeatChange, Series, Table
from game.games import GAMES
from game.store.identity import fingerprint, id_of, instant


# Ten thousand of these would make every collection of garbage a dropped frame.
class Summary(Struct, kw_only=True, omit_defaults=True, gc=False):
    game: str
    seed: int = 0
    options: dict[str, Any] = field(default_factory=dict)
    players: list[Player] = field(default_factory=list)
    record: Record = field(default_factory=Record)
    winners: tuple[int, ...] = ()  # none in a game that was given up
    moves: int = 0
    won: bool = False  # by the one person at the screen
    rounds: int = 0
    file: str = ""  # its name in games/
    id: str = ""
    fingerprint: str = ""
    changes: tuple[SeatChange, ...] = ()
    series: Series | None = None
    ride: Ride | None = None

    @property
    def cast(self) -> Cast:
        return Cast(GAMES[self.game].faces, self.players, self.changes)

    @property
    def counted(self) -> bool:
        """Whether it is a win or a loss in the records. Giving up is a loss only on the ladder."""
        if self.players and all(player.bot for player in self.players):
            return False
        return self.record.counts and (not self.record.given_up or self.record.rung is not None)

    @property
    def clean(self) -> bool:
        """Whether it had no undo, no hint and a deal not seen before."""
        return not (self.record.undone or self.record.hinted or self.record.seen)

    @property
    def among_friends(self) -> bool:
        """Whether several people played, so that a win is one person's and not the household's."""
        people = sum(player.bot is None for player in self.players)
        return not GAMES[self.game].solo and (people > 1 or not self.players or bool(self.changes))


def result_of(match: Match) -> Result:
    moves = match.table.moves
    won, rounds = match.rules.score(match.game, [event for batch in match.events for event in batch], match.people)
    return Result(match.game.winners or (), won, rounds, len(moves), fingerprint(moves))


def summarise(match: Match, file: str) -> Summary:
    return summary_of(match.table, result_of(match), file)


def summary_of(table: Table, result: Result, file: str) -> Summary:
    return Summary(
        game=table.game,
        seed=table.seed,
        options=table.options,
        players=table.players,
        record=replace(table.record, rung=GAMES[table.game].rung_of(table), result=None),
        winners=result.winners,
        moves=result.moves,
        won=result.won,
        rounds=result.rounds,
        file=file,
        id=id_of(table),
        fingerprint=result.fingerprint,
        changes=tuple(table.changes),
        series=table.series,
        ride=table.ride,
    )


def each_once(found: Iterable[Summary]) -> list[Summary]:
    """Newest first, with one copy of each ending. Of a game's endings, only the first counts."""
    # Within one second, the time in the file's name decides.
    dated = [(instant(game.record.finished), game.file.removeprefix(game.game), game) for game in found]
    dated.sort(key=lambda item: item[:2])
    endings: dict[tuple[str, str], Summary] = {}
    prints: dict[tuple[object, ...], str] = {}
    for *_, game in dated:
        give_way()
        key = game.id, game.fingerprint
        if game.record.finished and not game.record.id:
            # A result from the index of release 1.0.0 has no fingerprint of its own.
            key = game.id, prints.setdefault((game.id, game.record.finished, game.moves, game.winners), key[1])
        if _standing(game) > _standing(endings.setdefault(key, game)):
            endings[key] = game
    counted: set[str] = set()
    games = []
    for game in endings.values():
        # Format 1 marks a second ending itself, and its identity is only a guess.
        if game.id in counted and game.record.id:
            game = replace(game, record=replace(game.record, counts=False))
        elif game.counted:
            counted.add(game.id)
        games.append(game)
    return games[::-1]


def _standing(game: Summary) -> tuple[bool, bool]:
    """Of two copies, an edited one must not displace the one that earned something."""
    return game.counted, game.record.rung is not None
