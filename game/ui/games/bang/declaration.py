"""The Lone Gunslinger, as the window knows it."""

from datetime import date
from functools import partial

from game.core.match import Match
from game.core.resources import DATA
from game.core.table import Table
from game.games import GAMES
from game.ui.games.bang import news, origins, pieces
from game.ui.games.bang.free_play import FreePlay
from game.ui.games.bang.ladder import Ladder
from game.ui.shell.scene import Scene, Shell
from game.ui.table.declaration import Declaration, Diagram, Entrance, Puzzles, RideScreens, TableParts, Topic
from game.ui.table.news import Feature
from game.ui.table.offer import Choice


def _table() -> TableParts:
    from game.bang.bots.network import trained
    from game.ui.games.bang.adviser import BangCoach
    from game.ui.games.bang.board import BangBoard
    from game.ui.games.bang.narrator import BangNarrator
    from game.ui.games.bang.result import BangPoster
    from game.ui.games.bang.reviewer import BangReviewer

    trained()  # unpacking it beside a table's first frames would hold one of them up
    return TableParts(BangNarrator, BangBoard, adviser=BangCoach, reviewer=BangReviewer, poster=BangPoster)


def _diagrams() -> list[Diagram]:
    from game.ui.games.bang.diagrams import draw_distance, draw_script

    return [Diagram("distance", "distance", draw_distance), Diagram("script", "script", draw_script)]


def _puzzle_wall(shell: Shell, key: str = "") -> Scene:
    from game.ui.games.bang.puzzles.wall import PuzzleWall

    return PuzzleWall(shell, BANG, at=key)


def _characters(shell: Shell) -> Scene:
    from game.ui.games.bang.characters.gallery import CharacterGallery

    return CharacterGallery(shell)


def _open_puzzle(shell: Shell, table: Table) -> None:
    from game.ui.games.bang.puzzles.wall import open_puzzle

    open_puzzle(shell, BANG, table)


def _trailhead(shell: Shell) -> Scene:
    from game.ui.games.bang.ride.trailhead import Trailhead

    return Trailhead(shell)


def _rides() -> RideScreens:
    from game.ui.games.bang.ride import ways

    return RideScreens(ways.town_of, ways.setting_of, ways.step_after, ways.given_up)


def _daily(shell: Shell, day: date | None) -> Scene:
    from game.ui.games.bang.daily.screen import DailyScreen

    return DailyScreen(shell, BANG, day)


def _back_to_its_day(shell: Shell, match: Match) -> Choice | None:
    if not (day := match.table.record.daily):
        return None
    go_back = partial(shell.go.deal_of_the_day, "bang", date.fromisoformat(day))
    return Choice("daily", shell.say("daily.to-calendar"), go_back)


def _missed_wins(table: Table) -> dict[str, Table]:
    from game.bang.missed_wins import missed_wins
    from game.bang.puzzles import key_of

    return {key_of(puzzle): puzzle for puzzle in missed_wins(table)}


BANG = Declaration(
    GAMES["bang"],
    pieces.ROOM,
    _table,
    set_up=Ladder,
    next_up=news.next_rung,
    features=(
        Feature("daily", partial(_daily, day=None), news.of_today),
        Feature("ride", _trailhead, news.of_the_ride),
        Feature("puzzles", _puzzle_wall, partial(news.of_puzzles, _puzzle_wall)),
    ),
    entrances=(Entrance("free-play", "dice", FreePlay),),
    records=(Entrance("characters", "person", _characters),),
    climbed=Ladder,
    chapters={
        "cards": pieces.all_cards,
        "characters": pieces.all_characters,
        "events": pieces.all_events,
        "roles": pieces.all_roles,
    },
    origins={"cards": origins.of_cards, "characters": origins.of_characters, "events": origins.of_events},
    diagrams=_diagrams,
    lesson=DATA / "lessons" / "bang.yaml",
    topics={name: Topic(DATA / "lessons" / f"bang-{name}.yaml", FreePlay) for name in ("dodge-city", "events")},
    rides=_rides,
    puzzles=Puzzles(_open_puzzle, _missed_wins),
    daily=_daily,
    next_step=_back_to_its_day,
)
