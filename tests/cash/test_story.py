"""The recap, the raid and the ending's story, each held against the events that the game itself told."""

from collections import Counter
from functools import cache
from random import Random
from types import SimpleNamespace

import pytest

from game.cash import story
from game.cash.raid import coming_raid
from game.cash.recap import how_split, shots
from game.cash.setup import RULES
from game.core.events import PUBLIC
from game.core.match import deal
from game.core.table import Table
from tests.cash.scenes import play_round, scene


@cache
def games():
    """Each game, with what its events told of each round, and the view at each recap."""
    played = []
    for seed in range(150):
        luck, told = Random(seed), {}
        options = {"gangsters": 4 + seed % 3, "powers": seed % 2 == 0, "cop": seed % 5 > 0, "boxed": seed % 7 < 2}
        game = deal(RULES, Table(game="cash", seed=seed, options=options))
        game.watcher = lambda event, game=game, told=told: note(told, game, event)
        game.begin()
        bold = luck.random()
        while legal := game.legal:
            game.play(next((m for m in ("call", "stay") if m in legal and luck.random() < bold), luck.choice(legal)))
        played.append((game, told))
    return played


def note(told, game, event):
    key, args = event.key, event.args
    blank = SimpleNamespace(aims=[], fired=[], duds=[], cowards=[], wounds=Counter(), paid={}, keys=set())
    this = told.setdefault(game.round, blank)
    this.keys.add(key)
    this.aims += args["aims"] if key == "aims" else []
    this.fired += args["shots"] if key in ("bangs", "triples") else []
    this.duds += args["shots"] if key == "clicks" else []
    this.cowards += args["seats"] if key == "withdraw" else []
    if key == "wound":
        this.wounds[args["seat"]] += args["count"]
    elif key == "loot":
        this.loot = args["money"]
    elif key in ("split", "no-split"):
        this.paid = dict.fromkeys(args["seats"], args["money"])
    elif key == "recap":
        this.past, this.view = args["past"], game.view(PUBLIC)


def all_rounds():
    return [this for _, told in games() for this in told.values()]


def test_a_recap_tells_each_shot_as_it_went_and_names_no_card_that_was_not_shown():
    verdicts = set()
    for this in all_rounds():
        fired = shots(this.past)
        assert sorted(shot[:2] for shot in fired) == sorted(this.aims)
        assert sorted(shot[:3] for shot in fired if shot.card) == sorted(this.fired + this.duds)
        assert sorted(shot[:3] for shot in fired if shot.verdict == "hit") == sorted(this.fired)
        for seat, target, card, verdict in fired:
            assert {
                "hit": target not in this.cowards,
                "click": card == "click" and target not in this.cowards,
                "bluff": card == "click" and target in this.cowards,
                "ducked": card != "click" and target in this.cowards,
                "dropped": seat in this.cowards,
                "stopped": seat in this.wounds and not card,
            }[verdict]
            verdicts.add(verdict)
        assert {n: seat.wounds for n, seat in enumerate(this.past.seats, 1) if seat.wounded} == this.wounds
        assert dict.fromkeys(this.past.sharers, this.past.share) == this.paid
    assert len(verdicts) == 6


def test_a_recap_gives_the_true_reason_for_the_split():
    reasons = set()
    for this in all_rounds():
        alive, paid = sum(seat.alive for seat in this.view.seats), sum(this.paid.values())
        reasons.add(how := how_split(this.past, alive))
        assert {
            "over": alive < 2 and not this.paid,
            "blast": "blast" in this.keys,
            "nobody": "no-split" in this.keys and not this.paid,
            "indivisible": this.paid and not paid,
            "remainder": 0 < paid < this.loot,
            "even": paid == this.loot,
        }[how]
    assert len(reasons) == 6


def test_the_alarm_names_the_cop_among_the_suspects_exactly_while_the_cop_would_win():
    remedies = set()
    for game, told in games():
        for this in told.values():
            if raid := coming_raid(this.view):
                remedies.add(raid.remedy)
                assert (raid.remedy == "too-late") == (this.view.round == 8 and bool(raid.at_large))
                assert raid.remedy not in (("kill",) if game.boxed else ("kill-or-shame",))
        raid, cops = coming_raid(told[game.round].view), [seat.number for seat in game.seats if seat.cop]
        assert bool(raid and set(cops) <= set(raid.at_large)) == (game.ending == "cop")
    assert remedies == {"kill", "kill-or-shame", "too-late", "stopped"}


def test_the_chart_follows_the_money():
    for game, told in games():
        for seat, amounts in story.fortunes(game.view(PUBLIC)).items():
            gains = [this.paid.get(seat, 0) for this in told.values() if any(aim[0] == seat for aim in this.aims)]
            expected = [sum(gains[:count]) for count in range(len(gains) + 1)]
            assert amounts == [*expected[:-1], expected[-1] * game.seats[seat - 1].alive]
        assert list(story.rounds(game.view(PUBLIC))) == list(told)


def test_the_chart_of_a_position_begins_with_its_round_and_its_money():
    game = scene(
        {n: {"hand": ["click", "triple"], "money": 40} for n in range(1, 5)},
        round=7,
        bank=[5, 5, 5, 5, 20, 10, 10, 10, 10, 5],
    )
    play_round(game)
    play_round(game)
    view = game.view(PUBLIC)
    assert list(story.rounds(view)) == [7, 8]
    assert story.fortunes(view)[1] == [40, 45, 45]


def guns_on(this, seat):
    return sum(target == seat for _, target in this.aims)


def test_every_title_is_true_of_its_game():
    given = set()
    for game, told in games():
        rounds, seats = told.values(), range(1, game.seat_count + 1)
        tallies = {
            "coward": Counter(seat for this in rounds for seat in this.cowards),
            "deadeye": Counter(shot[0] for this in rounds for shot in this.fired),
            "wanted": Counter(target for this in rounds for _, target in this.aims),
        }
        bluffs = [(r, s[0], s[1]) for r in rounds for s in r.duds if s[2] == "click" and s[1] in r.cowards]
        stands = [(r, n) for r in rounds for n in seats if n not in r.cowards and n not in r.wounds]
        titles = story.titles(game.view(PUBLIC))
        assert ("bluff" in [title.key for title in titles]) == bool(bluffs)
        for key, holders, facts in titles:
            given.add(key)
            this = told.get(facts.get("number"))
            if key in tallies:
                assert {n: c for n, c in tallies[key].items() if c >= facts["count"]} == dict.fromkeys(
                    holders, facts["count"]
                )
            elif key == "bluff":
                assert (this, *holders, facts["target"]) in bluffs
                assert guns_on(this, facts["target"]) == min(guns_on(r, target) for r, _, target in bluffs)
            elif key == "nerve":
                assert (this, *holders) in stands
                assert facts["count"] == guns_on(this, *holders) == max(guns_on(*stand) for stand in stands)
            else:
                assert this.paid == dict.fromkeys(holders, facts["money"])
                assert facts["money"] == max(share for r in rounds for share in r.paid.values())
        awarded = story.awards(game.view(PUBLIC), 3)
        assert len({title.key for title in awarded}) == min(3, len(titles)) and all(t in titles for t in awarded)
        assert all(title in awarded for title in titles if title.key in ("bluff", "coward"))
        assert all(1 not in title.seats for title in story.awards(game.view(PUBLIC), 3, changed_hands=[1]))
    assert len(given) == 6


def test_every_card_is_turned_once_and_the_cops_comes_last_with_another():
    for game, _ in games():
        view = game.view(PUBLIC)
        if view.cop:
            *first, last = story.unmasking(view, view.cop)
            assert sorted(seat for turn in (*first, last) for seat in turn) == [seat.number for seat in view.seats]
            assert len(last) == 2 and view.cop in last
            assert set(last) <= set(view.suspects) or len(view.suspects) == 1


@pytest.mark.parametrize("viewer", [PUBLIC, 1])
def test_the_end_shows_every_power_and_nothing_before_it_does(viewer):
    kept = 0
    for game, told in games():
        assert [seat.power for seat in game.view(viewer).seats] == [seat.power for seat in game.seats]
        for seen, seat in zip(told[game.round].view.seats, game.seats, strict=True):
            assert seat.power_shown or seen.power is None
            kept += bool(seat.power and not seat.power_shown)
    assert kept > 50
