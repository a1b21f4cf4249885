"""The running score of an evening, and the series in progress. Both are worked out from the finished games."""

from collections import Counter
from collections.abc import Iterator, Sequence

from msgspec import Struct, field

from game.core import series
from game.core.cast import PORTRAITS
from game.core.rules import BOT_NAMES
from game.core.table import Player, Table
from game.games import GAMES
from game.store.identity import instant
from game.store.people import credited, person_key
from game.store.summary import Summary

BREAK_HOURS = 6  # with no game finished for this long, the evening is over


class Standing(Struct):
    person: Player  # as last seated
    face: str = ""  # the last of the portraits that they wore
    wins: Counter[str] = field(default_factory=Counter)  # by game
    played: Counter[str] = field(default_factory=Counter)
    has_left: bool = False
    place: int = 1  # shared by those with as many wins


class Evening(Struct):
    people: list[Standing] = field(default_factory=list)  # the leader first
    bots: Counter[str] = field(default_factory=Counter)  # their wins, by game
    games: int = 0
    last_id: str = ""
    just_won: frozenset[str] = frozenset()  # in the last game, by the keys of their names

    def of(self, person: Player) -> Standing | None:
        return next((standing for standing in self.people if person_key(standing.person) == person_key(person)), None)


def shared_games() -> list[str]:
    """Those that an evening is made of."""
    return [name for name, rules in GAMES.items() if rules.faces]


def is_of_an_evening(game: str, players: Sequence[Player]) -> bool:
    """A game against one of its own bots is a step of a lone player's climb."""
    return bool(GAMES[game].faces) and all(player.bot in (None, *BOT_NAMES) for player in players)


def tonight(summaries: Sequence[Summary], ended_with: str, now: float) -> Evening:
    """`ended_with` is the identity of the last game of the evening before, if that was ended by hand."""
    evening = Evening()
    standings: dict[str, Standing] = {}
    for game in reversed(list(_games_of_tonight(summaries, ended_with, now))):
        holders, cast = credited(game), game.cast
        winners = {person_key(holders[seat - 1]) for seat in game.winners} - {""}
        for player in [*(change.was for change in game.changes), *game.players]:
            if key := person_key(player):
                standing = standings.setdefault(key, Standing(player))
                standing.person, standing.has_left = player, key not in map(person_key, game.players)
        for key, seat in {person_key(holder): seat for seat, holder in enumerate(holders, 1)}.items():
            if key:
                # One who joined in mid-game wore another's face.
                standing, faces = standings[key], (holders[seat - 1].portrait * bool(game.changes), cast.face(seat))
                standing.face = next((face for face in faces if face in PORTRAITS), standing.face)
                standing.played[game.game] += 1
                standing.wins[game.game] += key in winners
        evening.bots[game.game] += any(holders[seat - 1].bot for seat in game.winners)
        evening.games, evening.last_id, evening.just_won = evening.games + 1, game.id, frozenset(winners)
    evening.people = sorted(standings.values(), key=lambda standing: (-standing.wins.total(), standing.played.total()))
    for standing in evening.people:
        standing.place += sum(other.wins.total() > standing.wins.total() for other in evening.people)
    return evening


def company(evening: Evening, here: Sequence[Player], game: str) -> list[Player]:
    """Those at a table and the others of the evening, from whoever has played this game least."""
    keys = set(map(person_key, here))
    others = [one.person for one in evening.people if not (one.has_left or person_key(one.person) in keys)]

    def turn(person: Player) -> tuple[int, int]:
        standing = evening.of(person) or Standing(person)
        return standing.played[game], -standing.wins.total()

    return sorted([*here, *others], key=turn)


def series_to_go_on(summaries: Sequence[Summary], game: str) -> Table | None:
    """The next game of the series that was played last, unless that is decided or was given up."""
    last = next((one for one in summaries if one.game == game and one.series and one.record.counts), None)
    if not (last and last.series and last.winners):
        return None
    standing = series.after(last.series, last.winners)
    return None if series.champion(standing) else series.next_game(game, last.players, standing)


def _games_of_tonight(summaries: Sequence[Summary], ended_with: str, now: float) -> Iterator[Summary]:
    """Newest first."""
    later = now
    for game in summaries:
        if not game.record.counts or game.record.given_up or not is_of_an_evening(game.game, game.players):
            continue
        ended = instant(game.record.finished)
        if game.id == ended_with or later - ended > BREAK_HOURS * 3600:
            return
        # One from far in the future was played by a wrong clock.
        if ended - now < BREAK_HOURS * 3600 and any(map(person_key, credited(game))):
            later = ended
            yield game
