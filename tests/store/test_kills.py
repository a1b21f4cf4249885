"""A kill at any moment loses at most the move in progress, and no game is counted twice."""

import json
import os
import subprocess
import sys
from pathlib import Path
from random import Random

from game.store.home import Home
from tests.core.plays import played
from tests.store import victim

KILLS = 100


def check_what_is_left(folder, whole):
    done = {step: int(number) for step, number in map(str.split, (folder / "done.txt").read_text().splitlines())}
    assert "given-up" not in done, "the kill came too late"
    home = Home(folder)
    saves = {game: home.resume(game) for game in ("showdown", "bang")}
    filed = {game: [one for one in home.finished() if one.game == game] for game in saves}
    assert home.notices == []

    if filed["showdown"]:
        assert [(game.moves, game.counted) for game in filed["showdown"]] == [(len(whole), True)]
        assert not home.has_save("showdown")
    elif "showdown" in done:
        moves = saves["showdown"].table.moves
        assert moves in (whole[: done["showdown"]], whole[: done["showdown"] + 1])
        assert done["showdown"] < len(whole)
    assert home.settings.music_volume in {None: (50, 1), 1: (1, 2), 2: (2,)}[done.get("volume")]
    if "bang" in done:
        assert len(filed["bang"]) + home.has_save("bang") == 1
        assert all(game.record.given_up and game.counted for game in filed["bang"])
        assert saves["bang"] is None or not saves["bang"].table.record.given_up
    return len(done)


def test_a_hundred_kills_while_saving(tmp_path):
    lines = victim.run(tmp_path / "spared")
    kills = [(str(tmp_path / str(line)), line) for line in Random(0).sample(range(1, lines + 1), KILLS)]
    for batch in [kills] if hasattr(os, "fork") else [[kill] for kill in kills]:
        subprocess.run([sys.executable, "-m", "tests.store.victim", json.dumps(batch)], cwd=Path(__file__).parents[2])
    whole = played("showdown").table.moves
    steps_reached = {check_what_is_left(Path(folder), whole) for folder, _ in kills}
    assert steps_reached == {0, 1, 2, 3, 4}
