"""The benchmark of The Long Ride: its command line, its files and its choices."""

import json
from collections import Counter
from math import log
from random import Random
from statistics import median

import pytest
from msgspec.structs import replace

from game.bang.ride.catalog import catalog
from game.bang.ride.jobs import jobs_for
from game.bang.ride.posse import Posse
from game.core.match import deal
from game.core.table import Ride
from game.core.tablefile import load_table
from game.games import GAMES
from tools.bench import ride
from tools.bench.ride_choices import sensible_choice
from tools.bench.ride_fights import RULES


@pytest.fixture
def bench(monkeypatch, capsys):
    def run(*args):
        monkeypatch.setattr("sys.argv", ["ride", "--bot", "easy", *map(str, args)])
        ride.main()
        *lines, last = capsys.readouterr().out.splitlines()
        return lines, json.loads(last)

    return run


def test_the_files_replay_to_the_figures(bench, tmp_path):
    lines, figures = bench("--rides", 8, "--grade", 0, "--out", tmp_path / "fights")
    finished, lost_at = 0, [0] * 7
    for path in (tmp_path / "fights").iterdir():
        table = load_table(path.read_bytes(), GAMES)
        game = deal(RULES, table)
        game.begin()
        for move in table.moves:
            game.play(move)
        assert game.winners is not None
        assert path.name == f"ride-{table.ride.number}-fight-{table.ride.fight}.yaml"
        finished += game.sheriff.alive and table.ride.fight == 7
        lost_at[table.ride.fight - 1] += not game.sheriff.alive
    assert 0 < finished < 8
    assert (figures["rides"], figures["finished"], figures["lost_at"]) == (8, finished, lost_at)
    assert lines[0].startswith(f"finished: {finished / 8:.1%} (")
    assert any(line.startswith("hardest poster") for line in lines)


def test_two_processes_find_what_one_does(bench):
    assert bench("--rides", 3, "--seed", 50, "--jobs", 2)[0] == bench("--rides", 3, "--seed", 50)[0]


def test_details_cover_characters_and_goods(bench):
    pytest.importorskip("numpy")
    lines, _ = bench("--rides", 3, "--details")
    for role in "sheriff", "deputy":
        counts = [int(line.split("n=")[1][:-1]) for line in lines if line.startswith(f"first {role}")]
        assert sum(counts) == 3
    assert any(line.split(":")[0] in catalog().goods and line.endswith("for $100") for line in lines)


@pytest.mark.parametrize("args", [("--rides", 0), ("--jobs", 0), ("--seed", -1), ("--grade", 6), ("--out", __file__)])
def test_a_bad_option_is_named(bench, capsys, args):
    with pytest.raises(SystemExit):
        bench(*args)
    assert args[0] in capsys.readouterr().err.splitlines()[-1]


@pytest.mark.parametrize(("deputy", "hires"), [("paul-regret", True), ("black-jack", False)])
def test_the_sensible_player_hires_only_a_much_better_deputy(deputy, hires):
    posse = Posse(Ride(0, 1))
    while posse.ride.fight == 1:
        posse.choose(posse.legal()[-1])
    posse.lawmen["deputy"] = replace(posse.lawmen["deputy"], character=deputy)
    posse.purse, posse.recruits = 1000, {"bart-cassidy": catalog().lawmen["bart-cassidy"].fee}
    assert (sensible_choice(posse, "sensible", Random(0)) == "deputy bart-cassidy") == hires


def test_no_gang_holds_one_whom_its_rule_makes_bulletproof():
    jobs = [
        job
        for number in range(60)
        for fight in (3, 5, 6)
        for job in jobs_for(number, fight, catalog().grades[5], (), ())
    ]
    for event, name in ("blessing", "jourdonnais"), ("lasso", "paul-regret"), ("judge", "paul-regret"):
        gangs = [job.gang for job in jobs if job.poster.event == event]
        assert len(gangs) > 20
        assert not any(name in gang for gang in gangs)


@pytest.mark.parametrize("grade", range(6))
def test_the_usual_last_boss_does_not_look_mild(grade):
    jobs = [job for number in range(20) for job in jobs_for(number, 7, catalog().grades[grade], (), ())]
    assert median(job.skulls for job in jobs) >= 3


def test_the_fit_gives_ten_points_for_a_unit_of_log_odds():
    pytest.importorskip("numpy")
    from tools.bench.ride_points import fit

    plain, armed = Counter({("bot", "easy"): 1}), Counter({("bot", "easy"): 1, ("each", "good"): 1})
    found = fit([plain] * 400 + [armed] * 400, [True, False] * 200 + [True, True, True, False] * 100)
    error = (2 / 200 + 1 / 300 + 1 / 100) ** 0.5  # of the log of an odds ratio
    assert found.sum_of(("each", "good")) == pytest.approx((10 * log(3), 19.6 * error), rel=0.01)
