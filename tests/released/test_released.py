"""Files that past releases wrote, which every later release must open. Add a folder for each release; edit none."""

import json
import shutil
from datetime import date
from pathlib import Path

import pytest

from game.bang.ladder import DAILY
from game.bang.puzzles import key_of
from game.bang.ride.posse import Posse
from game.core.resources import DATA
from game.core.table import Player, Series
from game.games import open_match
from game.store import badges, results
from game.store.daily import Calendar
from game.store.evening import series_to_go_on, tonight
from game.store.home import Home
from game.store.identity import instant
from game.store.ladder import standings
from game.store.records import by_game, by_player
from game.store.rides import highest_open_grade, last_fights
from game.store.settings import Settings

HERE = Path(__file__).parent
TABLES = [
    pytest.param(reports.parent / name, report, id=f"{reports.parent.name}/{name}")
    for reports in sorted(HERE.glob("*/reports.json"))
    for name, report in json.loads(reports.read_bytes()).items()
]


@pytest.mark.parametrize(("path", "report"), TABLES)
def test_a_table_file_gives_the_game_that_it_gave_then(path, report):
    now = open_match(path).game.report()
    assert {key: now[key] for key in report} == report


def test_the_data_folder_of_1_0_0(tmp_path):
    home = Home(shutil.copytree(HERE / "1.0.0" / "home", tmp_path / "home"))
    settings = home.settings
    assert (settings.language, settings.speed, settings.text_size, settings.window) == (
        "cs",
        "instant",
        130,
        (1920, 1080),
    )
    assert settings.lineups["showdown"] == [Player("no"), Player(bot="hard")]
    assert settings.options["bang"] == {"level": 1, "night": True, "pick": False}

    assert home.resume("bang").table.record.daily == "2026-12-25"
    assert home.resume("showdown").people == [1]
    cash = home.resume("cash").table
    assert (cash.heard, list(cash.promised)) == (1, [3])

    games = home.finished()
    assert [game.game for game in games] == ["cash", "showdown", "bang", "bang"]
    ladder = [(standing.open, standing.tries, standing.wins, standing.clean) for standing in standings(games, "bang")]
    assert ladder[:3] == [(True, 1, 1, False), (True, 1, 0, False), (False, 0, 0, False)]
    assert list(by_player(games, "cash")) == ["Ada", "Пётр", "no"]
    assert home.notices == []


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


@pytest.mark.parametrize("index_kept", [True, False])
def test_the_records_of_1_0_0(tmp_path, index_kept):
    home = Home(shutil.copytree(HERE / "1.0.0" / "home", tmp_path / "home"))
    then = [game for _, game in json.loads((home.folder / "index.json").read_bytes())["games"].values()]
    if not index_kept:
        (home.folder / "index.json").unlink()
    games = home.finished()
    assert {game.file: (list(game.winners), game.moves, game.rounds) for game in games} == {
        game["file"]: (game.get("winners", []), game["moves"], game["rounds"]) for game in then
    }
    assert {game: tally.results for game, tally in by_game(games).items()} == {
        "bang": [True, False],
        "showdown": [True],
    }
    assert {name: tally.won for name, tally in by_player(games, "cash").items()} == {"Ada": 0, "Пётр": 0, "no": 1}


@pytest.mark.parametrize("release", ["1.0.0", "1.1.0", "format-3"])
def test_opening_a_data_folder_rewrites_none_of_its_games_or_settings(tmp_path, release):
    then = HERE / release / "home"
    home = Home(shutil.copytree(then, tmp_path / "home"))
    for game in home.finished():
        assert home.replay(game).table.moves == open_match(then / "games" / game.file).table.moves
    saves = {f"{save.table.game}.yaml": home.resume_saved(save).table.moves for save in home.unfinished()}
    assert saves == {path.name: open_match(path).table.moves for path in (then / "saves").iterdir()}
    home.close()
    assert [contents(home.folder / name) for name in ("games", "saves")] == [
        contents(then / name) for name in ("games", "saves")
    ]
    assert ((home.folder / "settings.yaml").read_bytes(), home.notices) == ((then / "settings.yaml").read_bytes(), [])


def test_the_data_folder_of_1_1_0(tmp_path, monkeypatch):
    monkeypatch.delattr(results, "new_match")  # the one game of format 1 has its result in results.json
    home = Home(shutil.copytree(HERE / "1.1.0" / "home", tmp_path / "home"))
    assert home.settings == Settings(
        language="it", window=(1600, 900), window_place=(-1900, 40), maximised=True, options={"bang": {"level": 2}}
    )
    assert [(save.way, len(save.table.moves)) for save in home.unfinished()] == [("daily", 6)]

    games = home.finished()
    assert {game.id: (game.winners, game.won, game.rounds, game.moves, game.record.given_up) for game in games} == {
        "8ffec719724e0078": ((2,), False, 7, 31, False),
        "9b6ba96c2299364b": ((), False, 1, 3, True),
        "f6d00ab1af650de4": ((1, 2), True, 8, 72, False),
        "37c2f26db89da628": ((1, 2), True, 8, 72, False),
    }
    ladder = [(standing.open, standing.tries, standing.wins, standing.clean) for standing in standings(games, "bang")]
    assert ladder[:3] == [(True, 2, 2, True), (True, 1, 0, False), (False, 0, 0, False)]
    assert {name: tally.won for name, tally in by_player(games, "showdown").items()} == {"Žofie": 0, "Ada": 1}
    assert home.notices == []


def test_a_data_folder_of_format_3(tmp_path):
    home = Home(shutil.copytree(HERE / "format-3" / "home", tmp_path / "home"))
    zofie, pyotr = Player("Žofie", portrait="owl"), Player("Пётр", portrait="fox")
    assert (home.settings.regulars, home.settings.lineups["showdown"][0].portrait) == ([zofie, pyotr], "viper")
    match = home.resume("cash")
    assert ([change.was for change in match.table.changes], match.people) == ([Player("no")], [1, 3])
    assert [match.cast.face(seat) for seat in (1, 2, 3, 4)] == ["owl", "bull", "fox", "viper"]

    games = home.finished()
    now = instant(games[0].record.finished)
    assert [tonight(games, last, now).games for last in ("", home.settings.evening_ended_with)] == [2, 1]
    assert list(by_player(games, "cash")) == ["Žofie", "Пётр"]
    assert series_to_go_on(games, "showdown").series == Series(2, 2, games[0].winners)
    assert home.notices == []


def test_the_data_folder_of_1_2_0(tmp_path):
    home = Home(shutil.copytree(HERE / "1.2.0" / "home", tmp_path / "home"))
    games = home.finished()
    [ridden] = last_fights(games)
    assert (ridden.ride.fight, ridden.won, highest_open_grade([ridden], length=7, top=5)) == (7, True, 2)
    posse = Posse(home.resume("bang").table.ride)
    assert [lawman.character for lawman in posse.lawmen.values()] == ["paul-regret", "black-jack"]
    assert (posse.ride.number, posse.ride.grade, posse.purse, posse.jobs[0].key) == (77, 2, 950, "jailbirds")

    calendar, today = Calendar(DAILY, games, home.unfinished()), date(2026, 12, 31)
    assert [calendar.day(today.replace(day=day), today).state for day in (29, 30, 31)] == ["unplayed", "lost", "won"]
    assert calendar.streak(today) == 2

    home.readings.read(games)
    earned = {standing.badge.key for standing in badges.standings(games, home.readings) if standing.awards}
    assert earned >= {"full-jail", "long-rider"}
    assert home.puzzles.read(key_of) == ["451df898eca0f46a"]
    assert home.puzzles.is_unaided(key_of(open_match(DATA / "puzzles" / "easy-01.yaml").table))
    assert home.notices == []
