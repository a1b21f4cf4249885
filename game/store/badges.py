"""Who has earned each badge, from summaries that are newest first and from what their games gave when read."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.core.deeds import Badge, Played, Reading, deeds_of
from game.core.giving_way import giving_way
from game.core.match import Match
from game.core.table import Player
from game.games import GAMES
from game.store.home import Home
from game.store.people import credited, person_key
from game.store.readings import Readings
from game.store.summary import Summary, summarise

_Read = tuple[Summary, Reading]


class Award(NamedTuple):
    game: Summary  # that earned it
    seat: int  # 0 unless it was among friends
    player: Player


class Standing(NamedTuple):
    game: str
    badge: Badge
    awards: list[Award]  # oldest first: the very first, and then the first of each named person among friends
    progress: int  # towards the badge's goal
    clean: bool  # it has been earned with no undo, no hint and no deal seen before


class NewBadge(NamedTuple):
    key: str
    seats: tuple[int, ...]  # who earned it, among friends


def standings(games: Sequence[Summary], readings: Readings) -> list[Standing]:
    """Of every badge, from the games that have been read so far. It replays nothing."""
    return [standing for name in GAMES for standing in _standings(name, _counted(games, name, readings))]


def count(games: Sequence[Summary], readings: Readings) -> tuple[int, int]:
    """How many are earned, and how many there are. It replays nothing."""
    found = standings(games, readings)
    return sum(bool(standing.awards) for standing in found), len(found)


def newly_earned(home: Home, match: Match) -> list[NewBadge]:
    """By a game that has been given to `Home.finish`. It first reads any unread games, so it is for a worker."""
    ending = summarise(match, "")
    games = [game for game in home.finished() if game.game == ending.game]
    games = games[next((n for n, game in enumerate(games) if _is_same(game, ending)), 0) :]  # none that ended later
    home.readings.read(games)
    home.readings.note()
    new = []
    for standing in _standings(ending.game, _counted(games, ending.game, home.readings)):
        if awards := [award for award in standing.awards if _is_same(award.game, ending)]:
            new.append(NewBadge(standing.badge.key, tuple(award.seat for award in awards if award.seat)))
    return new


def _is_same(game: Summary, other: Summary) -> bool:
    return game.id == other.id and game.fingerprint == other.fingerprint


def _counted(games: Sequence[Summary], name: str, readings: Readings) -> list[_Read]:
    return [(game, readings.of(game)) for game in giving_way(games[::-1]) if game.game == name and game.counted]


def _standings(name: str, games: Sequence[_Read]) -> Iterator[Standing]:
    deeds = deeds_of(GAMES[name])
    helped_rides = {game.ride.id for game, _ in games if game.ride and (game.record.undone or game.record.hinted)}
    clean = [
        read for read in giving_way(games) if read[0].clean and not (read[0].ride and read[0].ride.id in helped_rides)
    ]
    for badge in giving_way(deeds.badges if deeds else ()):
        awards, progress = _earn(badge, games)
        yield Standing(name, badge, awards, progress, bool(awards and _earn(badge, clean)[0]))


def _earn(badge: Badge, games: Sequence[_Read]) -> tuple[list[Award], int]:
    if badge.steps:
        alone = [read for read in giving_way(games) if not read[0].among_friends]
        furthest = 0
        for (game, _), step in zip(alone, badge.steps([Played(*read) for read in giving_way(alone)]), strict=True):
            if step >= badge.goal:
                return [Award(game, 0, Player())], badge.goal
            furthest = max(furthest, step)
        return [], furthest
    awards: list[Award] = []
    holders: set[str] = set()
    for game, reading in games:
        for award in _doers(game, reading.dares[badge.key]) if badge.key in reading.dares else ():
            person = person_key(award.player)
            if not awards or awards[0].game is game or (award.seat and person and person not in holders):
                awards.append(award)
            holders.add(person)
    return awards, int(bool(awards))


def _doers(game: Summary, seats: Sequence[int]) -> list[Award]:
    """Bots earn nothing."""
    if GAMES[game.game].solo:
        return [Award(game, 0, Player())]
    players = dict(enumerate(credited(game), 1))
    doers = ((seat, players.get(seat, Player())) for seat in seats)
    return [Award(game, seat if game.among_friends else 0, player) for seat, player in doers if player.bot is None]
