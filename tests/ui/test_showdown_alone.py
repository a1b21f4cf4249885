"""Showdown against a bot: the tracker, the ladder of rivals, the bluffs at the end, and the records."""

from random import Random

import pytest

from game.core.table import Player, SeatChange
from game.games import open_match
from game.showdown.catalog import CARD_ORDER, RIVALS
from game.store.records import by_opponent
from game.store.summary import Summary
from game.ui.games.showdown import layout
from game.ui.kit.widgets import Ui
from game.ui.table.layout import PROMPT
from tests.ui.test_pass_and_play import on_show, with_other_secrets
from tests.ui.test_showdown_in_the_open import ALONE, TWO, duel
from tools.tour import last_round

THREE_EACH = [{"hand": ["hit", "blank", "battery"]}, {"hand": ["hit", "blank", "beartrap"]}]


def tracked(you, card):
    return you.app.controls.named(f"tracker:{card}").tooltip().rule


def test_the_tracker_counts_ones_own_losses_and_every_flip(visit):
    you = visit()
    you.sit(duel(ALONE, "stack blank", "stack blank", seats=THREE_EACH, river=["battery", "beartrap"]))
    assert "Neon has it, in hand or face down: 75%.\nOne lies face down in the river: 25%." in tracked(you, "hit")
    assert "river: 100%" in tracked(you, "beartrap") and you.words.split("\n").count("75%") == 4
    you.sit(
        duel(
            ALONE,
            *("stack blank", "stack blank", "bid 3", "fold", "flip river"),
            seats=THREE_EACH,
            river=["battery", "beartrap"],
        )
    )
    assert "face down: 100%.\nOne lies face down in the river: 0%." in tracked(you, "hit")


def test_the_tracker_never_crosses_out_a_card_that_lies_face_up(glance, monkeypatch):
    you, icons = glance(), {}
    monkeypatch.setattr(Ui, "icon", lambda _, name, box, *colour: icons.update({box.center: name}))
    moves = "stack blank", "stack beartrap", "stack battery", "stack blank", "bid 5", "fold", "flip opponent"
    you.sit(duel(ALONE, *moves, seats=THREE_EACH, river=["battery", "beartrap"]))
    marks = [icons.get(layout.tracker_cell(1, CARD_ORDER.index(card)).center) for card in ("blank", "hit")]
    assert marks == ["eye", None] and "Neon has it: it has just been flipped." in tracked(you, "blank")


def test_the_tracker_keeps_its_last_count_while_the_stacks_go_home(visit):
    you, counts = visit(), {}
    you.blinks = True
    you.sit(duel(ALONE, "stack blank", "stack blank", "stack battery", "bid 1"))
    you.app.settings.speed = "normal"
    you.choose("fold", settle=False)
    while beat := you.table.timeline.beat:
        you.app.draw(always=True)
        counts.setdefault(beat.event.key, [tracked(you, card) for card in CARD_ORDER])
        you.wait(0.4)
    assert counts["made"] == counts["gather"] == counts["sink"] != counts["round"]


def test_the_tracker_is_the_same_whatever_the_rival_has_lost(visit):
    you, luck = visit(), Random(0)
    you.sit(duel([Player(), Player(bot="widow")], "stack blank", "stack hit", seats=THREE_EACH))
    real = on_show(you)
    assert "tracker:hit" in [name for name, *_ in real[1]]
    assert all(real == with_other_secrets(you, 1, luck) for _ in range(4))


def test_two_people_see_a_tracker_only_behind_the_curtain(visit):
    you = visit()
    you.sit(duel(TWO, "stack blank", "stack blank", "bid 1", seats=THREE_EACH))
    assert not you.app.controls.named("tracker")
    you.choose("peek", "lift")
    assert tracked(you, "hit").startswith("Ann has it")


def test_no_hint_is_tall_enough_to_cover_the_lost_cards_or_the_tracker():
    column = PROMPT.union(PROMPT.move_to(top=0))
    assert column.collidelist([layout.LOST_LABEL, layout.TRACKER, *(layout.lost(n).box for n in range(3))]) == -1


@pytest.mark.parametrize("keys", [False, True])
def test_beating_a_rival_tells_its_habit_and_opens_the_next(visit, keys):
    you = visit(keys=keys)
    say, you.app.settings.lessons_offered = you.app.say, ["showdown"]
    you.choose("rivals", "rival:brisket")
    assert "Beat Pail first." in you.words and not you.sees("challenge")
    you.choose("rival:pail")
    assert say("rivals.pail.hint") in you.words and say("rivals.pail.habit") not in you.words
    you.choose("challenge")
    assert you.table.match.table.players == [Player(), Player(bot="pail")] and "Rival 1 of 5" in you.words
    you.blinks = True
    while not you.table.over:
        # It never raises, so the lowest bid on a safe card is enough.
        you.take_turn(lambda moves: next((move for move in ("bid 1", "stack blank") if move in moves), moves[0]))
    you.blinks = False
    you.wait(0)
    assert say("rivals.pail.habit") in you.words
    you.choose("next-rival")
    assert say("rivals.brisket.hint") in you.words
    you.choose("challenge")
    assert open_match(you.saved().folder / "saves" / "showdown.yaml").player(2).bot == "brisket"
    you.app.go.saloon()
    you.settle()
    assert "Brisket" in you.words
    you.choose("records", "game:showdown")
    assert "Against Pail" in you.words and "Against Brisket" not in you.words


def test_a_defeat_or_a_win_that_does_not_count_leads_no_higher(visit):
    you = visit()
    you.sit(last_round("widow", won=False))
    assert you.app.say("rivals.widow.hint") in you.words and not you.sees("next-rival")
    uncounted, taken_over = last_round("widow", won=True), last_round("widow", won=True)
    uncounted.table.record.counts = False
    taken_over.table.changes.append(SeatChange(2, 0, Player(bot="easy")))
    for match in (uncounted, taken_over):
        you.sit(match)
        assert you.sees("again") and not you.sees("next-rival")


def test_the_ending_shows_where_the_rival_bluffed(visit):
    you = visit()
    you.sit(last_round(RIVALS[1], won=True))
    assert {"Brisket bluffed in round 1.", "Bid 2: bluff", "Bid 1"} <= set(you.words.split("\n"))
    assert "Brisket, from the top: Hit." in you.app.controls.named("round:1").tooltip().rule
    you.sit(last_round(RIVALS[1], won=False))
    assert "Brisket never bluffed." in you.words


def test_records_are_kept_by_opponent_for_one_persons_duels():
    def game(*bots, won=False, **more):
        return Summary(game="showdown", players=[Player(bot=bot) for bot in bots], won=won, **more)

    games = [game(None, "hard", won=True), game("hard", None), game(None, "pail", won=True)]
    games += [game(None, None), game("easy", "hard"), game(), game(None, "easy", changes=(SeatChange(2, 4, Player()),))]
    tallies = by_opponent(games, "showdown")
    assert {bot: tally.results for bot, tally in tallies.items()} == {"hard": [False, True], "pail": [True]}
