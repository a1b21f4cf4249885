"""The pause for powers: it comes whenever the table cannot rule a power out, and answers whoever speaks."""

from random import Random

import pytest

from game.core.events import PUBLIC
from game.core.table import Player, Table
from game.games import new_match
from game.ui.games.cash.pass_and_play import CashPassAndPlay
from tests.ui.gangsters import RING, aimed, on_screen, sit
from tests.ui.test_pass_and_play import on_show

pytestmark = pytest.mark.usefixtures("blank_pictures")
TOUGH, OTHER = {"power": "tough"}, {"power": "undertaker"}


def count(you, *withdrawing):
    for seat in you.table.hand_over.counted():
        you.tap(seat, seat in withdrawing, pause=1)
    you.settle()


def test_whoever_the_rules_ask_is_offered_the_word():
    asked, offered, pauses = 0, 0, 0
    for seed in range(40):
        match, luck = new_match(Table(game="cash", seed=seed, options={"powers": True, "cop": True})), Random(seed)
        could = []
        while match.game.to_act:
            if CashPassAndPlay().speaks_up(match.game.legal):
                assert match.game.to_act in could
                asked += 1
            match.play(luck.choice(match.game.legal))
            if any(event.key == "any-powers" for event in match.events[-1]):
                beats = match.beats(len(match.table.moves), PUBLIC)
                could = CashPassAndPlay().could_speak(next(b.view for b in beats if b.event.key == "any-powers"))
                offered, pauses = offered + bool(could), pauses + 1
    assert asked > 30 and offered < 0.8 * pauses


@pytest.mark.parametrize(
    ("cards", "withdrawing", "shown", "speakers"),
    [
        ("click click click click", (), {}, []),
        ("click click click click", (2,), {}, [2]),
        ("bang click click click", (), {}, [2]),
        ("triple click click click", (), {}, [1, 2]),
        ("triple click click click", (2,), {}, [2]),
        ("bang click click click", (), {2: "dragon-skin"}, []),
        ("triple click click click", (), {3: "tough"}, [1]),
        ("triple click click click", (), {3: "tough", 4: "specialist"}, []),
    ],
)
def test_the_table_pauses_only_for_those_who_might_speak(visit, cards, withdrawing, shown, speakers):
    match = aimed({"power": "undertaker"}, *({"power": shown.get(seat)} for seat in (2, 3, 4)), cards=cards.split())
    for game in (match.game, *match._marks):
        for seat in shown:
            game.seats[seat - 1].power_shown = game.seats[seat - 1].power_used = True
    you, _ = sit(visit, match)
    count(you, *withdrawing)
    assert you.table.ask().how == ("pause" if speakers else "recap")
    assert [seat for seat in match.people if you.sees(f"speak:{seat}")] == speakers


def test_it_does_not_pause_for_a_bot_nor_on_continuing_after_a_pause_that_never_was(visit):
    match = aimed(OTHER, cards=["bang", "click", "click", "click"])
    match.table.players[1], match.table.heard = Player(bot="easy"), 0
    you, _ = sit(visit, match)
    count(you)
    assert you.table.ask().how == "recap"
    you.sit(match)
    assert you.table.ask().how == "recap"


def test_powers_that_nobody_can_have_take_no_time_and_no_line_of_the_log(visit):
    you, _ = sit(visit, match := aimed(OTHER, nerves=["stay"] * 4))
    beat = next(beat for beat in match.beats(12, PUBLIC) if beat.event.key == "any-powers")
    assert you.table.cue(beat, beat.view).seconds == 0
    you.choose("log")
    assert "Nobody withdraws." in on_screen(you) and "Any powers?" not in you.words


@pytest.mark.parametrize("cop", [False, True])
def test_the_tough_is_answered_and_the_table_goes_on(visit, cop):
    you, _ = sit(visit, match := aimed(TOUGH, {"cop": cop}, bank=[10] * 5))
    count(you, 1)
    you.choose("speak:1", "lift")
    assert "Take a share anyway?" in on_screen(you)
    you.choose("share", settle=False)
    assert "You are in on the split." in on_screen(you)
    you.settle()
    if cop:
        count(you)
    assert you.table.ask().how == "recap" and match.game.seats[0].money == 10


def test_the_specialist_is_answered_and_may_think_again(visit):
    you, _ = sit(visit, match := aimed({"power": "specialist"}, cards=["triple", "click", "click", "click"]))
    count(you)
    you.choose("speak:1", "lift")
    you.choose("swap bang", "take-back", "swap click", settle=False)
    assert "comes back. Discarded: Click." in on_screen(you)
    you.settle()
    assert "Heard: Ann. Anyone else?" in on_screen(you) and match.table.moves[12:] == ["swap click"]
    assert [you.sees("speak:1"), you.sees("speak:2")] == [False, True]


def test_the_others_cannot_tell_what_a_speaker_had_to_say(visit):
    def speak(seat, button):
        you, heard = sit(visit, aimed(seat, {"cop": True}))
        count(you, 1, 3)
        you.choose("speak:1", "lift", button)
        assert you.table.ask().how == "pause"
        return on_show(you), heard, you.now

    first, *others = speak(TOUGH, "share"), speak(TOUGH, "pass"), speak(OTHER, "done")
    assert [other == first for other in others] == [True, True]


def test_the_telephone_is_not_counted_among_those_whom_a_call_has_cleared(visit):
    first = ["stay", "stay", "withdraw", "withdraw", "call", "pass"]
    you, _ = sit(visit, match := aimed({"cop": True}, nerves=[*first, *["load click"] * 4, *RING]))
    count(you, 1, 2)
    assert you.table.ask().how == "recap" and match.table.moves[-2:] == ["pass", "pass"]


@pytest.mark.parametrize(("people", "asked"), [((1, 3), "curtain"), ((2, 3), "recap"), ((1, 2), "count")])
def test_nor_is_it_brought_to_a_cleared_person_who_holds_it_with_bots_alone(visit, people, asked):
    first = ["stay", "withdraw", "withdraw", "stay", "call", "pass"]
    second = [*["load click"] * 4, *RING, "stay", "stay", "withdraw", "stay"]
    match = aimed({"cop": True}, nerves=[*first, *second])
    for seat in {1, 2, 3, 4} - set(people):
        match.table.players[seat - 1] = Player(bot="easy")
    you, _ = sit(visit, match)
    assert you.table.ask().how == asked


@pytest.mark.parametrize("seat", [TOUGH, OTHER])
def test_a_game_that_is_left_in_its_first_pause_comes_back_to_it_whoever_has_the_power(visit, seat):
    you, _ = sit(visit, aimed(seat, {"power": "unbreakable"}))
    count(you, 1)
    assert you.table.ask().how == "pause"
    you.app.go.saloon()
    you.settle()
    you.choose("continue:cash")
    assert you.table.ask().how == "pause"
