"""Every finished game counts once, as what it was, whatever becomes of its file or of the rules."""

import json
import os
import shutil
from datetime import date
from pathlib import Path

import pytest

from game.bang.ladder import DAILY, RUNGS
from game.core.errors import TableError
from game.core.table import Player, Record, Table
from game.core.tablefile import dump_table
from game.games import load_match, new_match, open_match
from game.simulate import plan
from game.store import archive, results, saves
from game.store.home import Home
from game.store.ladder import seen_before, standings
from game.store.records import by_game, by_player, by_rung
from tests.core.plays import play_on, played
from tests.store.folders import WINNING_MOVE, ladder_game, names, put, sample, told

FIRST_HOME = Path(__file__).parents[1] / "released" / "1.0.0" / "home"
DAMAGE = {
    "cut short": lambda data: data[:-60],
    "an illegal move": lambda data: data.replace(b"play mustang-9H", b"play mustang-2C"),
    "not YAML": lambda data: data + b"  - [",
    "zeroed": lambda data: data[:-200] + b"\0" * 200,
    "no moves": lambda data: data.partition(b"moves:\n")[0],
}


def won_now():
    match = load_match(sample("one-move-from-win"))
    match.play(WINNING_MOVE)
    return match


@pytest.fixture(params=[1, 2], ids="format {}".format)
def win(request, home):
    """The file of a win of the first rung."""
    if request.param == 1:
        return put(home, "games/won.yaml", sample("won-rung1"))
    home.finish(won_now())
    return next((home.folder / "games").iterdir())


@pytest.fixture
def change_the_data(monkeypatch):
    def refuse(table):
        raise TableError("move 1: 'pick slab-the-killer' is not legal")

    return lambda: [monkeypatch.setattr(module, "new_match", refuse) for module in (archive, results)]


def with_no_index(home):
    (home.folder / "index.json").unlink(missing_ok=True)
    return Home(home.folder)


def wins(home):
    return [standing.wins for standing in standings(home.finished(), "bang")]


def test_a_win_outlasts_a_change_of_the_data(home, win, change_the_data):
    before, data = home.finished(), win.read_bytes()
    change_the_data()
    home = with_no_index(home)
    assert (home.finished(), home.notices, standings(before, "bang")[1].open) == (before, [], True)
    assert (home.replay(before[0]), told(home), win.read_bytes()) == (None, [("no-replay", win.name)], data)


@pytest.mark.parametrize("damage", DAMAGE)
@pytest.mark.parametrize("index_kept", [True, False])
def test_a_win_outlasts_its_moves(home, win, damage, index_kept):
    before = home.finished()
    win.write_bytes(DAMAGE[damage](win.read_bytes()))
    home = Home(home.folder) if index_kept else with_no_index(home)
    assert (home.finished(), wins(home)[0], home.notices) == (before, 1, [])


def test_the_index_of_1_0_0_gives_the_results_of_games_that_no_longer_play(home, tmp_path, change_the_data):
    def figures(home):
        return [(game.file, game.winners, game.won, game.rounds, game.moves, game.counted) for game in home.finished()]

    played_again = figures(with_no_index(Home(shutil.copytree(FIRST_HOME, tmp_path / "other"))))
    shutil.copytree(FIRST_HOME, home.folder)
    change_the_data()
    assert (figures(home), len(played_again), home.notices) == (played_again, 4, [])
    assert figures(with_no_index(home)) == played_again


def test_the_index_of_1_0_0_stays_until_its_results_are_safe(home, disk, change_the_data):
    shutil.copytree(FIRST_HOME, home.folder)
    change_the_data()
    disk.busy = {home.folder / "results.json"}
    assert wins(home)[0] == 1
    assert (home.folder / "index.json").read_bytes() == (FIRST_HOME / "index.json").read_bytes()


def test_a_torn_copy_of_a_game_in_the_index_of_1_0_0_does_not_count_again(home):
    shutil.copytree(FIRST_HOME, home.folder)
    whole = min((home.folder / "games").iterdir())
    data = whole.read_bytes()
    whole.write_bytes(data[:-60])
    assert wins(home)[0] == 1
    put(home, "games/whole.yaml", data)
    assert wins(home)[0] == 1


def test_busy_results_do_not_cost_a_win_for_good(home, disk, change_the_data):
    put(home, "games/won.yaml", sample("won-rung1"))
    home.finished()
    change_the_data()
    home = with_no_index(home)
    disk.busy = {home.folder / "results.json"}
    assert (wins(home)[0], told(home)) == (0, [("busy", "won.yaml")])
    disk.mend()
    assert wins(home)[0] == 1


def test_results_that_a_later_release_added_are_kept(home):
    path = put(home, "results.json", b'{"version": "9", "rows": [["a", {"hats": 3}]]}')
    put(home, "games/won.yaml", sample("won-rung1"))
    assert wins(home)[0] == 1
    assert ["a", {"hats": 3}] in json.loads(path.read_bytes())["rows"]


@pytest.mark.parametrize("name", ["a.yml", "A.YAML", "a.yaml.txt", "a.yaml (conflict)", "партия 1.yaml"])
def test_a_renamed_game_is_read(home, win, name):
    win.rename(win.with_name(name))
    assert (wins(home)[0], home.notices) == (1, [])
    assert home.replay(home.finished()[0]).game.winners


def test_each_file_that_cannot_count_is_named_with_its_cause(home):
    torn = put(home, "games/torn.yaml", sample("won-rung1-truncated"))
    put(home, "games/a.yaml", b"game: [")
    put(home, "games/b.yaml", b"game: poker")
    assert home.finished() == []
    causes = {name[0]: notice.args["cause"] for (_, name), notice in zip(told(home), home.notices, strict=True)}
    assert len(causes) == 3
    assert "not over" in causes["t"] and "not valid YAML" in causes["a"] and "poker" in causes["b"]
    again = Home(home.folder)
    assert (again.finished(), again.left_out) == ([], {torn: causes["t"]})


@pytest.mark.parametrize(
    "edit",
    [
        lambda data: data,
        lambda data: data.replace(b"\n", b"\r\n"),
        lambda data: b"# mine\n" + data,
        lambda data: data.decode().encode("utf-16"),
        lambda data: data.replace(b"rung: 1", b"rung: 9"),
        lambda data: data[:-60],
    ],
)
@pytest.mark.parametrize("name", ["0 (conflicted copy).yaml", "z.sync-conflict-1.yaml"])
def test_a_copy_counts_once(home, win, edit, name):
    win.with_name(name).write_bytes(edit(win.read_bytes()))
    assert (len(home.finished()), wins(home)) == (1, [1] + [0] * 8)


def test_one_game_finished_differently_on_two_machines_counts_once(home, tmp_path):
    home.save(played("cash", moves=3))
    home.leave("cash")
    laptop = Home(shutil.copytree(home.folder, tmp_path / "laptop"))
    for seed, machine in enumerate((home, laptop)):
        machine.finish(play_on(machine.resume("cash"), seed=seed))
    shutil.copytree(laptop.folder / "games", home.folder / "games", dirs_exist_ok=True)
    assert [game.counted for game in home.finished()] == [False, True]


def test_two_games_with_the_same_deal_and_moves_are_two(home):
    home.finish(won_now())
    home.finish(won_now())
    assert wins(home)[0] == 2


@pytest.mark.parametrize("rung", range(2, 10))
def test_a_win_does_not_count_for_another_rung(home, win, rung):
    win.write_bytes(win.read_bytes().replace(b"rung: 1", b"rung: %d" % rung))
    assert (wins(home), by_rung(home.finished(), "bang"), len(home.finished())) == ([0] * 9, {}, 1)


def test_a_rung_counts_only_from_a_fresh_deal(home):
    for position in ({}, open_match(FIRST_HOME / "exports" / "sixgun-bang-2026-12-25-0247.yaml").table.position):
        table = Table(game="bang", options=dict(RUNGS[1].options), position=position, record=Record(rung=2))
        home.finish(play_on(new_match(table)))
    assert [game.record.rung for game in home.finished()] == [None, 2]


@pytest.mark.parametrize("game", ["bang", "showdown", "cash"])
@pytest.mark.parametrize("as_1_0_0_wrote_it", [False, True])
def test_simulated_games_do_not_count(home, game, as_1_0_0_wrote_it):
    (folder := home.folder / "games").mkdir(parents=True)
    plan(game, [], "easy", folder).play(0)
    [path] = folder.iterdir()
    if as_1_0_0_wrote_it:
        path.write_bytes(path.read_bytes().replace(b"record: {counts: false}\n", b""))
        assert b"counts" not in path.read_bytes()
    assert [game.counted for game in home.finished()] == [False]


@pytest.mark.parametrize(
    ("won_at", "lost_at"),
    [
        ("2026-03-01T20:00:00+09:00", "2026-03-01T08:00:00-08:00"),
        ("2026-10-25T02:50:00+02:00", "2026-10-25T02:10:00+01:00"),  # the clocks go back
    ],
)
def test_a_streak_follows_real_time(home, monkeypatch, won_at, lost_at):
    monkeypatch.setattr(saves, "now", lambda: won_at)
    home.finish(won_now())
    monkeypatch.setattr(saves, "now", lambda: lost_at)
    home.give_up_match(ladder_game())
    tally = by_game(Home(home.folder).finished())["bang"]
    assert (tally.results, tally.streak) == ([True, False], 0)


@pytest.mark.parametrize("restarting", [False, True])
def test_an_ending_undone_and_redone_is_one_replay(home, restarting):
    home.finish(match := won_now())
    for _ in range(5):
        match.undo()
        home.save(match)
        if restarting:
            home.close()
            home = Home(home.folder)
            match = home.resume("bang")
            match.play(WINNING_MOVE)
        else:
            match.redo()
        home.finish(match)
    home = Home(home.folder)
    assert (len(home.finished()), home.unfinished(), standings(home.finished(), "bang")[0].clean) == (1, [], True)


def test_a_copy_of_the_save_between_undo_and_redo_is_not_offered(home):
    home.finish(match := won_now())
    match.undo()
    home.save(match)
    between = (home.folder / "saves" / "bang.yaml").read_bytes()
    match.redo()
    home.finish(match)
    put(home, "saves/bang (conflict).yaml", between)
    assert (home.unfinished(), len(names(home.folder / "games"))) == ([], 1)


def test_a_fresh_deal_counts_after_an_ending_was_played_on(home):
    for seed in range(2):
        table = Table(game="showdown", seed=seed, position={"turn": 2}, players=[Player(), Player(bot="easy")])
        home.finish(match := play_on(new_match(table)))
        match.undo()
        home.save(match)
        home.finish(play_on(match, seed=1))
    assert by_game(home.finished())["showdown"].played == 2


def test_a_deal_that_was_given_up_has_been_seen(home):
    day = date(2026, 1, 31)
    assert not seen_before(home.finished(), DAILY.table(day))
    home.give_up_match(new_match(DAILY.table(day)))
    assert seen_before(Home(home.folder).finished(), DAILY.table(day))


@pytest.mark.parametrize("game", ["showdown", "cash"])
def test_among_friends_only_the_people_have_records(home, game):
    match = played(game)
    match.table.players = [Player(f"P{seat}") for seat in range(1, match.game.seat_count + 1)]
    home.finish(match)
    games = Home(home.folder).finished()
    assert (games[0].won, games[0].among_friends, by_game(games)) == (False, True, {})
    winners = {name for name, tally in by_player(games, game).items() if tally.won}
    assert winners == {f"P{seat}" for seat in match.game.winners} != set()


def test_games_that_hold_their_results_are_never_played_or_fully_read(home, monkeypatch, change_the_data):
    for game in ("bang", "showdown", "cash"):
        home.finish(played(game))
    change_the_data()
    monkeypatch.delattr(archive, "load_table")
    assert len(with_no_index(home).finished()) == 3


def test_a_name_that_is_not_text_does_not_stop_the_index(home, win, monkeypatch):
    try:
        win = win.rename(win.with_name("caf\udce9.yaml"))
    except (OSError, UnicodeError):
        pytest.skip("this system has no such names")
    listed = home.finished()
    monkeypatch.delattr(archive, "_read_listed")
    assert Home(home.folder).finished() == listed
    assert [game.file for game in listed] == os.listdir(win.parent)


def test_a_file_with_no_record_at_all_counts_once(home):
    for name in ("a", "b"):
        put(home, f"games/{name}.yaml", dump_table(played("bang").table).encode())
    assert [game.counted for game in home.finished()] == [True]
