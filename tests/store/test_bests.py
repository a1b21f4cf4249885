import pytest

from game.core.table import Player, Record
from game.store.bests import Best, broken
from game.store.summary import Summary


def game(won=True, rounds=9, level=0, name="bang", players=(), **record):
    options = {"level": level} if name == "bang" else {}
    return Summary(game=name, options=options, players=list(players), record=Record(**record), won=won, rounds=rounds)


def against(name, *bots, **more):
    return game(name=name, players=[Player(), *(Player(bot=bot) for bot in bots)], **more)


LOSS = game(won=False)
FRIENDS = game(name="showdown", players=[Player("Ann"), Player("Bo")])
# What happened, this game, the earlier ones from the newest, and what it broke.
CASES = [
    ("a first game", game(rung=1), [], []),
    ("a first game of its kind", game(level=3), [against("showdown", "easy")], []),
    ("only games that did not count came before", game(level=3), [game(counts=False)], []),
    ("a loss", game(won=False, rung=1, rounds=1, level=4), [game(rung=1)], []),
    ("it does not count", game(rung=1, rounds=1, counts=False), [game(rung=1)], []),
    ("among friends", FRIENDS, [against("showdown", "easy", won=False)], []),
    ("a first win", game(), [LOSS], [Best("first-win")]),
    ("on a rung", game(rung=2, hinted=True), [game(rung=1)], [Best("first-win", rung=2)]),
    ("and clean", game(rung=2), [game(rung=1)], [Best("first-win", rung=2), Best("clean", rung=2)]),
    ("clean at last", game(rung=1), [game(rung=1, undone=True)], [Best("clean", rung=1)]),
    ("clean off the ladder", game(), [game(seen=True)], [Best("clean")]),
    ("quicker", game(rung=1, rounds=8), [game(rung=1), LOSS, game(rung=2, rounds=3)], [Best("quickest", 8, 9, 1)]),
    ("only as quick", game(rung=1), [game(rung=1)], []),
    ("quicker than a loss", game(rung=1), [game(won=False, rung=1, rounds=20), game(rung=1, rounds=5)], []),
    ("harder", game(level=2), [game(won=False, level=4), game(level=1)], [Best("hardest", 2, 1)]),
    ("only as hard", game(level=1), [game(level=1)], []),
    ("three in a row", game(), [game(), game()], [Best("streak", 3, 2)]),
    ("a streak only equalled", game(), [game(), game(), LOSS, game(), game(), game()], []),
    (
        "a new opponent",
        against("showdown", "hard"),
        [against("showdown", "easy")],
        [Best("first-win", bot="hard")],
    ),
    (
        "a quicker duel",
        against("showdown", "easy", rounds=2),
        [against("showdown", "easy")],
        [Best("quickest", 2, 9, bot="easy")],
    ),
    ("a mixed table", against("cash", "easy", "hard", "hard"), [against("cash", "easy", "easy", "easy")], []),
    ("a short night", against("cash", *["easy"] * 3, rounds=5), [against("cash", *["easy"] * 3)], []),
]


@pytest.mark.parametrize(("this", "earlier", "bests"), [case[1:] for case in CASES], ids=[case[0] for case in CASES])
def test_what_a_game_breaks(this, earlier, bests):
    assert broken(this, earlier, lambda _: {}) == bests


@pytest.mark.parametrize(
    ("kills", "bests"),
    [((3, 1, 2), [Best("kills", 3, 2)]), ((2, 0), [Best("kills", 2)]), ((2, 1, 2), []), ((1, 0), []), ((4,), [])],
)
def test_most_kills_in_a_turn_is_a_record_in_a_lost_game_too(kills, bests):
    this, *earlier = (game(won=False, rounds=count) for count in kills)
    assert broken(this, earlier, lambda one: {"most_kills": one.rounds}) == bests
