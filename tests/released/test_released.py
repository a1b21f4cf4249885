"""Files that past releases wrote, which every later release must open. Add a folder for each release; edit none."""

import json
import shutil
from pathlib import Path

import pytest

from game.core.table import Player
from game.games import open_match
from game.store.home import Home
from game.store.ladder import standings
from game.store.records import by_player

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
    ladder = [(standing.open, standing.tries, standing.wins, standing.clean) for standing in standings(games)]
    assert ladder[:3] == [(True, 1, 1, False), (True, 1, 0, False), (False, 0, 0, False)]
    assert list(by_player(games, "cash")) == ["Ada", "Пётр", "no"]
    assert home.notices == []
