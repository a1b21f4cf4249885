"""The badges of The Lone Gunslinger."""

from collections.abc import Iterator, Sequence
from datetime import date

from game.bang.engine.pieces import name_of
from game.bang.engine.seat import SHERIFF
from game.bang.engine.state import State
from game.bang.figures import Figures, figures_of
from game.bang.ladder import RUNGS
from game.bang.ride.catalog import catalog
from game.bang.sets import CATALOG
from game.core.deeds import Badge, Deeds, Part, Played, Reading, dares_done
from game.core.events import Event
from game.core.match import Match, deal

_DRINKS = ("beer", "saloon", "tequila", "whisky", "canteen", "hard-liquor")
_PLAYS = ("play", "play-at", "use", "use-at")
_HARD_LEVEL = 2
_MANY_KILLS = 2
_DAYS = 7
_FIGHTS, _TOP_GRADE = len(catalog().stops), len(catalog().grades) - 1


def read(match: Match) -> Reading:
    first, figures = deal(match.rules, match.table), figures_of(match)
    assert isinstance(first, State)
    sheriff, deputy = figures.sheriff, figures.deputy
    # A fight of a ride may begin with seats wounded or dead, which would make most dares cheap.
    whole = all(seat.alive and seat.life == seat.full_life for seat in first.seats)
    winners = [sheriff.seat] if whole and sheriff.seat in (match.game.winners or ()) else []
    cast = zip(first.seats, figures.characters, strict=True)
    return Reading(
        dares_done(winners, lambda _: _dares(match, first, figures)),
        {
            "rounds": figures.rounds,
            "shots": figures.shots,
            "hits": figures.hits,
            "kills": figures.kills,
            "most_kills": figures.most_kills,
            "wounds": sheriff.wounds + deputy.wounds,
            "whole": int(whole),
        },
        tuple(Part(seat.role, character) for seat, character in cast if seat.alive and character),
    )


def _dares(match: Match, first: State, figures: Figures) -> dict[str, bool]:
    """Of a game that the law has won."""
    events, law = [event for batch in match.events for event in batch], first.lawmen
    by_law = [event for event in events if event.args.get("seat") in law]
    played = [event.args["card"] for event in by_law if event.key in _PLAYS]
    laid_out = [card for seat in first.seats if seat.law for card in seat.table]
    armed = any(first.rules.card[card].reach for card in played + laid_out)
    last = figures.deaths[-1]
    return {
        "last-bullet": figures.sheriff.last_life == 1,
        "two-birds": figures.most_kills >= _MANY_KILLS,
        "high-noon-duel": last.cause == "duel" and last.by in law and last.seat not in law,
        "teetotal": not any(map(_is_drink, by_law)),
        "full-jail": _most_prisoners(events, law) >= 2,
        "not-a-scratch": figures.deputy.wounds == 0 and figures.deputy.last_life > 0,
        "plain-colt": not armed and _level(first) >= _HARD_LEVEL,
    }


def _is_drink(event: Event) -> bool:
    if event.key in _PLAYS:
        return name_of(event.args["card"]) in _DRINKS
    return event.key == "drink" or (event.key == "act" and event.args["source"] in _DRINKS)


def _level(first: State) -> int:
    """A position has none, but its gang holds the cards that a level would deal."""
    return min(len(seat.hand) for seat in first.seats if not seat.law) if first.under_way else first.level


def _most_prisoners(events: Sequence[Event], law: Sequence[int]) -> int:
    """Of the gang, at one time, and put there by the law."""
    cells: dict[str, int] = {}  # the prisoner, by the card
    most = 0
    for key, args, _ in events:
        # Whatever else happens to a Jail that lies on a table takes it off.
        for card in (args.get("card", ""), *args.get("cards", ())):
            cells.pop(card, None)
        if key == "play-at" and name_of(args["card"]) == "jail" and args["seat"] in law and args["target"] not in law:
            cells[args["card"]] = args["target"]
            most = max(most, len(cells))
    return most


def _sheriffs(games: Sequence[Played]) -> Iterator[int]:
    winners: set[str] = set()
    for game, reading in games:
        if game.won:
            winners.update(part.character for part in reading.parts if part.role == SHERIFF)
        yield len(winners)


def _days_running(games: Sequence[Played]) -> Iterator[int]:
    """A day's deal may be finished after a later one's, and so join two runs."""
    days: set[int] = set()
    for game, _ in games:
        day = _own_day(game.record.daily, game.record.started)
        run = 0
        if day and day not in days:
            days.add(day)
            run = 1
            for way in (-1, 1):
                other = day + way
                while other in days:
                    run, other = run + 1, other + way
        yield run


def _own_day(daily: str, started: str) -> int:
    """As an ordinal. 0 unless it is a deal of the day that was begun on that day, and so was no practice."""
    try:
        return date.fromisoformat(daily).toordinal() if daily and started[:10] <= daily else 0
    except ValueError:
        return 0


def _rungs(games: Sequence[Played]) -> Iterator[int]:
    return (game.record.rung or 0 if game.won else 0 for game, _ in games)


def _fights(games: Sequence[Played]) -> Iterator[int]:
    return (game.ride.fight if game.won and game.ride and game.ride.grade else 0 for game, _ in games)


def _grades(games: Sequence[Played]) -> Iterator[int]:
    return (game.ride.grade if game.won and game.ride and game.ride.fight == _FIGHTS else 0 for game, _ in games)


DEEDS = Deeds(
    (
        Badge("full-jail"),
        Badge("high-noon-duel"),
        Badge("two-birds"),
        Badge("last-bullet"),
        Badge("teetotal"),
        Badge("plain-colt"),
        Badge("not-a-scratch"),
        Badge("seven-suns", _DAYS, _days_running),
        Badge("long-rider", _FIGHTS, _fights),
        Badge("top-rung", len(RUNGS), _rungs),
        Badge("full-posse", len(CATALOG.characters), _sheriffs),
        Badge("living-legend", _TOP_GRADE, _grades),
    ),
    read,
)
