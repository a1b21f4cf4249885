"""What the gangsters' table tells of a round and of a game: the recap, the alarm, the bullets and the ending."""

from random import Random

import pygame
import pytest

from game.cash import story
from game.core.events import PUBLIC
from game.core.match import Beat
from game.core.table import Player, Table
from game.games import new_match
from game.ui.games.cash import unmasking
from game.ui.games.cash.alarm import Beacon
from game.ui.games.cash.layout import Seat
from game.ui.kit.input import RUN_GAP
from tests.secrets import disguise
from tools.cash_story import EVENTFUL, beats, hold_still, hunted

NAMES = ("Ann", "Bo", "Cy", "Di", "Ed", "Flo")
RING = ["aim 2", "aim 3", "aim 4", "aim 1"]
CLICKS = [*["load click"] * 4, *RING, *["stay"] * 4]

pytestmark = pytest.mark.usefixtures("blank_pictures")


def gangsters(moves, count=4, people=6, boxed=False, seats=None, **position):
    players = [Player(name, None if n < people else "easy") for n, name in enumerate(NAMES[:count])]
    position["seats"] = [(seats or {}).get(number, {}) for number in range(1, count + 1)]
    return new_match(Table(game="cash", options={"boxed": boxed}, position=position, players=players, moves=moves[:]))


def watch(you, match, speed="instant"):
    """Sit down before the last move, and have it played."""
    last = match.table.moves[-1]
    match.rewind(len(match.table.moves) - 1)
    you.blinks, you.app.settings.speed = True, speed
    you.sit(match, settle=False)
    you.table.driver.stop()
    you.table.driver.play(last)


def reads(you):
    you.app.draw(always=True)
    return you.words


def at_recap(you, match):
    watch(you, match)
    you.settle()
    assert you.table.ask().how == "recap"
    return reads(you)


@pytest.mark.parametrize("people", [1, 4])
@pytest.mark.parametrize("keys", [False, True])
def test_a_round_ends_with_a_picture_that_waits_for_one_press(visit, people, keys):
    you = visit(keys=keys)
    moves = ["load bang", "load click", "load click", "load click", *RING, "stay", "stay", "stay", "withdraw"]
    words = at_recap(you, gangsters(moves, people=people, bank=[20, 10, 10, 5, 10]))
    told = ["Hits Bo", "An empty gun on Cy", "A bluff, and Di ducks", "No shot at Ann", "1 wound", "2 × $20,000"]
    assert [piece for piece in [*told, "$15,000 stays", "Each costs $5,000"] if piece not in words] == []
    assert words.count("+$20,000") == 2
    you.wait(600)
    assert reads(you) == words
    you.choose("seen")
    assert "Round 2 of 8" in reads(you) and you.table.ask().how != "recap"


@pytest.mark.parametrize("people", [1, 4])
@pytest.mark.parametrize("speed", ["normal", "instant"])
def test_a_run_of_clicks_on_its_button_does_not_pass_the_recap(visit, people, speed):
    you = visit()
    at_recap(you, gangsters(CLICKS, people=people))
    point = you.point("seen")
    watch(you, gangsters(CLICKS, people=people), speed)
    you.now += 2
    you.mouse(pygame.MOUSEBUTTONDOWN, point)
    you.mouse(pygame.MOUSEBUTTONUP, point)
    for _ in range(25):
        you.app.draw()
        you.click(point, RUN_GAP * 0.7)
    assert you.table.ask().how == "recap"
    you.click(point)
    assert you.table.ask().how != "recap"


def test_the_recap_comes_again_in_a_continued_game_until_somebody_has_chosen(visit):
    you = visit()
    words, log = at_recap(you, gangsters(CLICKS)), you.table.log.events[:]
    you = visit()
    you.choose("continue:cash")
    assert (reads(you), you.table.log.events) == (words, log)
    you.choose("seen")
    while not (you.table.match.table.promised or you.table.match.table.moves[len(CLICKS) :]):
        you.take_turn(Random(0).choice)
    you = visit()
    you.choose("continue:cash")
    assert you.table.ask().how == "curtain"


def test_the_recap_comes_again_before_the_round_in_which_the_last_card_is_loaded_unasked(visit):
    you, match = visit(), gangsters(CLICKS * 5)
    for card in ("bang", "triple"):
        for move in [*[f"load {card}"] * 4, *RING, *["withdraw"] * 4]:
            match.play(move)
    words = at_recap(you, match)
    you.wait(5)
    you = visit()
    you.choose("continue:cash")
    assert "Round 7 of 8" in words and reads(you) == words


def test_nobody_waits_for_a_round_in_which_no_person_played(visit):
    you = visit()
    moves = [*["load triple"] * 3, "aim 3", "aim 4", "aim 2", *["stay"] * 3]
    watch(you, gangsters(moves, people=1, seats={1: {"wounds": 3}}, round=8))
    you.settle()
    assert you.table.over


def test_the_recap_and_the_alarm_are_the_same_whatever_the_secrets(visit):
    you, match = visit(), hunted(EVENTFUL, NAMES, powers=True)
    you.sit(match)
    you.blinks, compared = True, set()
    for number, events in enumerate(match.events):
        if not any(event.key in ("split", "no-split", "call") for event in events) or number == len(match.actors):
            continue
        # Only a move that shows nothing by itself can be made in a game with other secrets.
        real = match.game_at(number - 1)
        twin = disguise(real, match.actors[number - 1], Random(number))
        for seat, same in zip(twin.seats, real.seats, strict=True):
            seat.calling = same.calling
        if real.stage != "telephone" or twin.steps != real.steps:
            continue
        shown = []
        for game in (real, twin):
            filmed = []
            game.watcher = lambda event, game=game, filmed=filmed: filmed.append(Beat(event, game.view(PUBLIC)))
            game.play(match.table.moves[number - 1])
            shown.append([frame(you, beat, 1) for beat in filmed if beat.event.key in ("recap", "call")])
            compared |= {(beat.event.key, beat.view.calls) for beat in filmed}
        same = shown[0] == shown[1]
        assert same, number
    assert {("call", 3), ("recap", 3), ("recap", 1)} <= compared


def frame(you, beat, seconds):
    hold_still(you, beat, seconds)
    return you.picture(), [spot.tooltip() for spot in you.app.controls.spots if spot.tooltip]


SIX = [*["load click"] * 6, *(f"aim {n % 6 + 1}" for n in range(1, 7)), *["stay"] * 6]
BLAST = ["load click", "load click", "load click", "load bang", "aim 2 grenade", *RING[1:], *["stay"] * 4]


@pytest.mark.parametrize(
    ("scene", "recap", "log"),
    [
        ({"moves": [*["load bang"] * 4, *CLICKS[4:]]}, "Nobody is left to share", "Nobody is left to share"),
        ({"moves": [*CLICKS[:8], *["withdraw"] * 4]}, "Nobody is left to share", "Nobody is left to share"),
        ({"moves": SIX, "count": 6, "bank": [20, 20, 20, 20, 10], "loot": [5]}, "do not divide", "do not divide"),
        ({"moves": BLAST, "seats": {1: {"power": "insane"}}, "people": 1}, "The grenade went off", "Nobody shares"),
        ({"moves": CLICKS, "bank": [5] * 5}, "no larger equal share, and nobody makes change. $5,000 stays", "each"),
        (
            {"moves": CLICKS, "bank": [5] * 5, "round": 8, "seats": {n: {"hand": ["click"]} for n in range(5)}},
            "$5,000 goes to nobody",
            "each",
        ),
    ],
    ids=["all wounded", "all withdrew", "95 among six", "grenade", "remainder", "last round"],
)
def test_loot_that_stays_on_the_table_is_explained(visit, scene, recap, log):
    you = visit()
    words, table = at_recap(you, gangsters(**scene)), you.table
    assert recap in words
    assert any(log in table.narrator.phrase(table.timeline.view, event) for event in table.log.events)


@pytest.mark.parametrize(("boxed", "calm"), [(False, False), (True, True)])
def test_the_third_call_is_an_alarm_and_the_remedy_stays_in_view(visit, boxed, calm):
    you, heard = visit(), []
    you.app.sound.play, you.app.settings.reduced_motion = heard.append, calm
    moves = [*CLICKS[:-1], "withdraw", "pass", "call", "pass"]
    watch(you, gangsters(moves, boxed=boxed, seats={2: {"cop": True}}, calls=2), "normal")
    remedy = you.app.say("alarm.kill-or-shame" if boxed else "alarm.kill")
    you.wait(0.1)
    you.table.click()
    you.wait(2)
    assert "The third call! The police" in reads(you) and remedy in you.words and heard == ["siren"]
    assert any(isinstance(motion, Beacon) for motion, _ in you.table.timeline._running(calm)) != calm
    you.settle()
    assert f"{remedy} Still under suspicion: Ann, Bo and Cy." in reads(you)
    you.choose("seen")
    assert remedy in reads(you) and "Ann, Bo and Cy" in you.app.controls.named("alarm").tooltip().rule


def test_the_bullets_that_were_shown_lie_by_each_seat(visit, monkeypatch):
    you, drawn = visit(), []
    moves = ["load triple", "load bang", "load bang", "load click", *CLICKS[4:], *CLICKS]
    at_recap(you, gangsters(moves))
    you.choose("seen")
    you.app.canvas.passages.clear()
    monkeypatch.setattr(you.app.canvas, "sprite", lambda name, box, opacity=1: drawn.append((name, box)))
    you.app.draw(always=True)
    lying = [[name.split("/")[-1] for name, box in drawn if Seat(4, n).shells.contains(box)] for n in range(1, 5)]
    # The triple wounded the second gangster, whose bang was never seen.
    assert lying == [["click", "triple"], ["click"], ["click", "bang"], ["click", "click"]]


def last_round(cop):
    seats = {n: {"hand": ["click"], "cop": n == cop} for n in range(1, 5)}
    return gangsters(CLICKS, round=8, calls=3, seats=seats)


def test_nothing_tells_who_the_cop_is_before_the_card_is_turned(visit):
    you = visit()

    def ending(cop):
        heard, seen = [], []
        at_recap(you, last_round(cop))
        timeline = you.table.timeline
        timeline._play, you.app.settings.speed = heard.append, "normal"
        you.table.recap.go_on()
        while "is the cop!" not in reads(you):
            tips = [spot.tooltip() for spot in you.app.controls.spots if spot.tooltip]
            seen.append((sorted(you.words.split("\n")), tips, heard[:], you.table.log.events[:]))
            you.wait(0.4)
        assert f"{NAMES[cop - 1]} is the cop!" in you.words and not {"win", "loss"} & set(heard)
        you.settle()
        assert f"{NAMES[cop - 1]} wins!" in reads(you)
        return seen

    first = ending(1)
    assert first == ending(3) and len(first) * 0.4 > 7


def test_the_line_up_is_the_same_picture_for_either_of_the_last_two(visit):
    you = visit()
    you.sit(last_round(1))
    beat = beats(you.table.match, "unmask")[0]
    pair = story.unmasking(beat.view, 1)[-1]
    # Whichever of them it is, these are the two whose cards are left.
    pair = story.unmasking(beat.view, pair[1])[-1]
    turned = unmasking.turning_times(beat.view, pair[0])[pair[0]]
    one, other = (beat._replace(event=beat.event._replace(args={"seat": seat})) for seat in pair)
    same = [frame(you, one, time) == frame(you, other, time) for time in (turned - 0.1, turned + 1)]
    assert same == [True, False]


def test_a_double_click_on_the_last_recap_does_not_hurry_the_ending(visit):
    you = visit()
    at_recap(you, last_round(2))
    you.app.settings.speed, point = "normal", you.point("seen")
    you.click(point)
    you.click(point, 0.2)
    for _ in range(20):
        you.wait(0.25)
    assert "Who is the cop?" in reads(you)


def test_the_final_table_has_every_power_the_titles_and_the_chart(visit):
    you = visit()
    say = you.app.say
    you.sit(match := hunted(EVENTFUL, NAMES, powers=True))
    assert not all(seat.power_shown for seat in match.game.seats)
    titles = [f"story.title.{title.key}" for title in story.awards(match.game.view(PUBLIC), 3)]
    keys = [*titles, *(f"cash.power.{seat.power}" for seat in match.game.seats)]
    assert len(keys) == 9 and all(say(key) in you.words for key in keys)
    you.choose("page:rounds")
    assert all(say.money(seat.money) in you.words for seat in match.game.seats) and say(titles[0]) not in you.words
    you.choose("poster")
    assert all(you.app.controls.named(f"badge:{seat.number}:0") for seat in match.game.seats)
