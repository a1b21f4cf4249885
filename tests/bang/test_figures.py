"""A game's figures, against what the engine itself did while the game was played."""

from collections import Counter
from random import Random

import msgspec
import pytest

from game.bang.bots.heuristics import easy
from game.bang.engine import requests, wounds
from game.bang.figures import Blow, Figures, figures_of
from game.bang.ladder import score
from game.core.match import deal
from game.core.table import Table
from game.games import new_match
from tests.bang.scenes import DEAD, expanded, holding, position
from tests.core.plays import MIXES, random_table


def worn_table(seed):
    """A position with every set, in which seats start dead or wounded and the drinkers are always there."""
    luck = Random(seed)
    cast = ["tequila-joe", "vera-custer", "chuck-wengam", "doc-holyday", "greg-digger", "molly-stark"]
    luck.shuffle(cast)
    lives = [luck.randint(1, 3), luck.randint(1, 3), *(luck.randint(0, 3) for _ in range(4))]
    seats = {n: {"character": cast[n - 1], "life": lives[n - 1]} for n in range(1, 7)}
    events = ["ghost-town", "dead-man", "hangover", "high-noon", "russian-roulette", "blood-brothers", "ricochet"]
    luck.shuffle(events)
    laid = position(seats, luck.choice((1, 2)), luck.choice(("start", "play")), (), event=events[0], events=events[1:])
    return Table(game="bang", seed=seed, options={"dodge-city": True}, position=laid)


def finished(table):
    match, luck = new_match(table), Random(table.seed)
    while legal := match.game.legal:
        match.play(luck.choice(legal) if luck.random() < 0.2 else easy(match.game.view(1), luck))
    return match


def check(match, monkeypatch):
    """Play it again, and look into the engine at each step."""
    game, seen, lows, killers, wounded = deal(match.rules, match.table), Counter(), [], [], Counter()
    sheriff, die, answer = game.sheriff, wounds.die, requests.Dodge.answer

    def dying(game, seat, killer):
        killers.append((seat.number, killer.number if killer else 0))
        die(game, seat, killer)

    def dodging(request, game, seat, move):
        lands = not seat.ghost or isinstance(request.shot.hit, requests.Forfeit)
        seen["hits"] += move.verb == "pass" and request.shot.attacker in game.lawmen and not seat.law and lands
        answer(request, game, seat, move)

    def watch(event):
        if event.key in ("wound", "spend-life") and event.args["seat"] == sheriff.number:
            lows.append(max(0, sheriff.life))
        if event.key == "wound":
            wounded[event.args["seat"]] += event.args["count"]

    first = sheriff.life
    with monkeypatch.context() as patch:
        patch.setattr(wounds, "die", dying)
        patch.setattr(requests.Dodge, "answer", dodging)
        game.watcher = watch
        game.begin()
        for move in match.table.moves:
            game.play(move)

    figures = figures_of(match)
    assert figures.rounds == score(game, [event for events in match.events for event in events], [1]).rounds
    assert figures.hits == seen["hits"] <= figures.shots
    assert [death.seat for death in figures.deaths] == [seat for seat, _ in killers]
    for death, (seat, killer) in zip(figures.deaths, killers, strict=True):
        assert death.life == 0
        assert death.cause
        # The engine names whoever played a duel, even when he loses it.
        assert death.by not in (0, seat) if killer == seat else death.by == killer
    gang_deaths = sum(seat not in game.lawmen for seat, _ in killers)
    assert figures.kills + figures.gang_kills + figures.other_kills == gang_deaths
    assert bool(figures.kills) <= figures.most_kills <= figures.kills == figures.sheriff.kills + figures.deputy.kills
    for lawman, seat in ((figures.sheriff, game.sheriff), (figures.deputy, game.deputy)):
        assert (lawman.character, lawman.last_life, lawman.wounds) == (seat.character, seat.life, wounded[seat.number])
    lowest = min((low for low in lows if low <= (first or sheriff.full_life)), default=None)
    assert (figures.closest and figures.closest.life) == lowest
    assert bool(figures.closest and figures.closest.saved) == (lowest == 0 and sheriff.alive)
    assert msgspec.json.decode(msgspec.json.encode(figures), type=Figures) == figures


@pytest.mark.parametrize("mix", [(), *(mix for _, mix in MIXES)], ids="+".join)
def test_the_figures_of_dealt_games_are_what_happened(mix, monkeypatch):
    for seed in range(6):
        check(finished(random_table("bang", seed, mix)), monkeypatch)


def test_so_are_those_of_positions_with_the_dead_the_wounded_and_ghosts(monkeypatch):
    keys = set()
    for seed in range(60):
        match = finished(worn_table(seed))
        check(match, monkeypatch)
        keys |= {event.key for events in match.events for event in events}
    assert keys >= {"ghost-leaves", "rise", "drink", "copy", "spend-life", "event-shot", "give-life"}


def test_a_shot_at_the_partner_is_not_counted():
    seats = {1: holding("gatling-10H"), 2: {"life": 1}, 3: {"life": 1}, 5: {"life": 1}, 6: DEAD}
    figures = figures_of(expanded(seats, ["play gatling-10H"]))
    assert (figures.shots, figures.hits, figures.deputy.wounds) == (3, 3, 1)


def test_a_gatling_is_a_shot_at_each_seat_and_its_kills_come_in_one_turn():
    seats = {1: holding("gatling-10H"), 2: {"life": 1}, 3: {"life": 1}, 4: DEAD, 5: holding("missed-2S"), 6: DEAD}
    figures = figures_of(expanded(seats, ["play gatling-10H"]))
    assert (figures.shots, figures.hits, figures.kills, figures.most_kills) == (3, 2, 2, 2)
    assert (figures.closest, figures.deputy.first_life) == (None, 0)


def test_a_beer_that_saves_the_sheriff_is_his_closest_call():
    figures = figures_of(expanded({1: holding("beer-6H", life=1), 2: holding("bang-AS")}, turn=2))
    assert figures.closest == Blow(1, 0, 1, 2, "bang", saved=True)


@pytest.mark.parametrize(("more", "lowest"), [({}, 1), ({"event": "hangover"}, 0)])
def test_a_saving_beer_heals_what_the_drinker_s_ability_says(more, lowest):
    seats = {1: holding("beer-6H", "duel-QD", "duel-JS", life=1, character="tequila-joe")}
    seats[2] = holding("bang-AS", "bang-2D")
    match = expanded(seats, ["play duel-QD at 2", "play duel-JS at 2"], **more)
    figures = figures_of(match)
    assert (figures.sheriff.last_life, figures.closest.saved) == (lowest, bool(lowest))
    assert (figures.closest.by, figures.closest.cause) == (2, "duel")
