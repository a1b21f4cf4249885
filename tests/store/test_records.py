"""The list of finished games, and the ladder and records that follow from it."""

from concurrent.futures import ThreadPoolExecutor
from datetime import date

import pytest

from game.bang.ladder import DAILY, RUNGS
from game.core.table import Player, Record, Table
from game.core.tablefile import dump_table
from game.games import load_match, new_match
from game.store import archive
from game.store.home import Home
from game.store.ladder import seen_before, standings
from game.store.records import Tally, by_game, by_player, by_rung
from game.store.summary import Summary, summarise
from tests.core.plays import played
from tests.store.folders import WINNING_MOVE, sample, told

# The law's last enemy falls on the Sheriff's second turn.
LAST_STAND = b"""
game: bang
turn: 2
deck: [missed-2S, missed-3S, missed-4S, missed-5S, missed-6S, missed-7S, beer-6H, beer-7H, missed-8S, missed-10C]
seats:
  - {role: outlaw, character: willy-the-kid, life: 0}
  - {role: sheriff, character: slab-the-killer, hand: [duel-JS]}
  - {role: renegade, character: black-jack, life: 1}
  - {role: deputy, character: lucky-duke, life: 0}
  - {role: outlaw, character: rose-doolan, life: 0}
  - {role: outlaw, character: bart-cassidy, life: 0}
moves: [end, play duel-JS at 3]
"""


def climb(rung, won, rounds=5, **record):
    return Summary(game="bang", won=won, rounds=rounds, record=Record(rung=rung, **record))


def test_a_summary_of_bang_follows_the_sheriff():
    summary = summarise(load_match(LAST_STAND), "a.yaml")
    assert (summary.won, summary.winners, summary.rounds, summary.moves) == (True, (2, 4), 2, 2)


def test_a_summary_of_the_other_games_follows_the_people():
    match = played("showdown")
    for person in (1, 2):
        match.table.players = [Player(bot=None if seat == person else "easy") for seat in (1, 2)]
        assert summarise(match, "").won == (match.game.winners == (person,))
    match = played("cash")
    assert summarise(match, "").rounds == match.game.round


def test_the_index_notices_files_that_come_change_and_go(home, monkeypatch):
    for name in ("cash", "bang", "showdown"):
        home.finish(played(name))
    listed = home.finished()
    assert [game.game for game in listed] == ["showdown", "bang", "cash"]

    replayed = []
    monkeypatch.setattr(archive, "_read_listed", lambda path, stamp: replayed.append(path) or path.read_bytes())
    home = Home(home.folder)
    assert (home.finished(), replayed) == (listed, [])

    games = home.folder / "games"
    (games / listed[0].file).unlink()
    with (games / listed[1].file).open("a") as file:
        file.write("players: [{name: Ada}, {}, {}, {}, {}, {}]\n")
    (games / "added.yaml").write_bytes(LAST_STAND)
    (games / "unfinished.yaml").write_text("game: cash")
    (games / "notes.txt").write_text("[")
    now = home.finished()
    assert [game.file for game in now] == [listed[1].file, listed[2].file, "added.yaml"]
    assert (now[0].players[0].name, len(replayed), told(home)) == ("Ada", 3, [("unreadable", "unfinished.yaml")])
    assert home.replay(listed[0]) is None


@pytest.mark.parametrize("junk", [b"", b"\xff{", b'{"version": 1}', b'{"version": "0", "games": {}}', b"[" * 100_000])
def test_the_index_is_disposable(home, junk):
    home.finish(played("bang"))
    listed = home.finished()
    (home.folder / "index.json").write_bytes(junk)
    again = Home(home.folder)
    assert (again.finished(), again.notices) == (listed, [])


def test_a_worker_thread_may_list_games_while_they_are_filed(home):
    with ThreadPoolExecutor(2) as workers:
        listings = []
        for seed in range(20):
            home.finish(played("showdown", seed))
            listings.append(workers.submit(home.finished))
    assert all(filed <= len(listing.result()) <= 20 for filed, listing in enumerate(listings, 1))
    assert home.notices == []


def test_the_ladder_has_nine_rungs_that_can_be_dealt():
    keys = ["beginner", *(f"level-{level}" for level in range(5)), "night", "wanted", "ultimate"]
    assert [(rung.number, rung.key) for rung in RUNGS] == list(enumerate(keys, 1))
    assert len(RUNGS) == 9
    games = [new_match(Table(game="bang", options=rung.options)).game for rung in RUNGS]
    assert [game.level for game in games] == [0, 0, 1, 2, 3, 4, 4, 4, 4]
    assert [game.night for game in games] == [False] * 6 + [True, False, True]
    assert [game.legal[0].startswith("pick") for game in games] == [True] + [False] * 8
    assert [rung.options.get("wanted", False) for rung in RUNGS] == [False] * 7 + [True, True]


def test_a_win_opens_the_next_rung_after_a_restart(home):
    match = load_match(sample("one-move-from-win"))
    match.play(WINNING_MOVE)
    assert [standing.open for standing in standings(home.finished(), "bang")] == [True] + [False] * 8
    home.finish(match)
    assert [standing.open for standing in standings(Home(home.folder).finished(), "bang")] == [True, True] + [False] * 7


def test_a_standing_counts_tries_wins_and_the_best_win():
    best = climb(1, True, rounds=3, hinted=True)
    games = [climb(1, True), best, climb(1, False, rounds=1), climb(1, False, given_up=True), climb(2, False)]
    first, second, third, *_ = standings([*games, climb(2, True, counts=False), climb(None, True)], "bang")
    assert (first.tries, first.wins, first.best, first.clean) == (4, 2, best, True)
    assert (second.open, second.tries, second.wins, second.best, third.open) == (True, 1, 0, None, False)


@pytest.mark.parametrize("help_taken", ["undone", "hinted", "seen"])
def test_a_win_with_help_is_not_clean(help_taken):
    first = standings([climb(1, True, **{help_taken: True}), climb(1, False)], "bang")[0]
    assert (first.wins, first.clean) == (1, False)


def test_the_deal_of_the_day_follows_from_the_date():
    table, options = DAILY.table(date(2026, 1, 31)), {"level": 1, "fistful": True}
    assert table == Table(game="bang", seed=20260131, options=options, record=Record(daily="2026-01-31"))
    assert load_match(dump_table(table).encode()).table == table


def test_a_deal_is_seen_at_any_level_and_even_if_it_did_not_count():
    games = [Summary(game="bang", seed=7, record=Record(counts=False)), Summary(game="cash", seed=8)]
    assert seen_before(games, Table(game="bang", seed=7, options={"level": 3}))
    assert not seen_before(games, Table(game="bang", seed=8))


def test_streaks_run_from_the_oldest_game():
    results = [True, True, True, False, True]
    games = [climb(2, won) for won in reversed(results)]
    left_out = [climb(None, False, given_up=True), climb(2, False, counts=False)]
    left_out.append(Summary(game="showdown", players=[Player(bot="easy")] * 2))
    tally = Tally(played=5, won=4, streak=1, best_streak=3, results=results)
    assert by_game(left_out + games) == {"bang": tally}
    assert by_rung([*left_out, climb(None, True), *games], "bang") == {2: tally}


def test_each_named_person_has_a_record():
    table = [Player("Ada"), Player("Bo"), Player(), Player("Cy", "hard")]
    games = [Summary(game="cash", players=table, winners=winners) for winners in [(1, 2), (4,), (1,)]]
    games.append(Summary(game="bang", players=[Player("Ada")] * 6, won=True, winners=(1, 4)))
    results = {name: tally.results for name, tally in by_player(games, "cash").items()}
    assert results == {"Ada": [True, False, True], "Bo": [False, False, True]}
    assert by_player(games, "bang")["Ada"].results == [True]
