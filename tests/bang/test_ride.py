"""The Long Ride's offers and choices, and the positions that they make."""

from collections import Counter
from random import Random

import pytest

from game.bang.ride.catalog import catalog
from game.bang.ride.fights import next_fight, table_of
from game.bang.ride.posse import MOST_GOODS, Posse
from game.bang.sets import rule_set
from game.core.errors import TableError
from game.core.table import Ride
from game.core.tablefile import dump_table
from game.games import load_match, new_match
from tools.ride_tour import arrived_at, in_fight


def wanderings(count):
    """The posse after each choice of rides whose every choice, and every ending, is left to chance."""
    for number in range(count):
        posse, luck = Posse(Ride(number, number % 6)), Random(number)
        while legal := posse.legal():
            posse.choose(luck.choice(legal))
            yield posse


def test_every_fight_is_a_position_that_shows_what_its_poster_said():
    met = Counter()
    for posse in wanderings(40):
        if not (job := posse.job):
            continue
        met[job.key] += 1
        match = load_match(dump_table(table_of(posse)).encode())
        assert match.table.ride == posse.ride
        seats = match.opening(1).seats
        gang = {seat.character: seat for seat in seats if seat.alive and not seat.law}
        assert gang.keys() == set(job.gang) and job.poster.leader in ("", job.gang[0])
        for place, name in enumerate(job.gang):
            seat = gang[name]
            assert seat.life == seat.full_life - job.poster.wounds and len(seat.hand) == min(job.level, seat.life)
            assert seat.table == (job.poster.arms[place] if place < len(job.poster.arms) else ())
        for seat in (seat for seat in seats if seat.law):
            lawman = posse.lawmen[seat.role]
            goods = [catalog().goods[name] for name in lawman.goods]
            assert (seat.character, seat.life) == (lawman.character, lawman.life)
            assert list(seat.table) == [good.card for good in goods if good.on_table]
            assert list(seat.hand[seat.life :]) == [good.card for good in goods if not good.on_table]
        assert match.game.report().get("event") == (job.poster.event or None)
        assert match.table.options.get("night", False) == job.poster.night
        assert bool(job.poster.setting) == (posse.ride.fight in (4, 7))
    assert met.keys() == catalog().posters.keys()


def test_a_town_always_has_a_way_on_and_keeps_its_limits():
    for posse in wanderings(60):
        assert posse.purse >= 0 and (posse.legal() or (posse.job and posse.is_last_fight))
        for lawman in posse.lawmen.values():
            assert len(lawman.goods) <= MOST_GOODS and sum(catalog().goods[name].is_gun for name in lawman.goods) <= 1
        if posse.jobs:
            assert len(posse.jobs) in (2, 3)
            dangers, bounties = zip(*((job.danger, job.bounty) for job in posse.jobs), strict=True)
            assert list(dangers) == sorted(dangers) and list(bounties) == sorted(bounties)
            assert not {job.key for job in posse.jobs} & {job.key for job in posse.done}
            assert not {*posse.recruits, *posse.fallen} & {name for job in posse.jobs for name in job.gang}


def test_dodge_city_comes_in_after_the_first_boss():
    base = rule_set()
    for posse in wanderings(30):
        if posse.jobs and posse.ride.fight <= 4:
            assert {*posse.recruits, *(name for job in posse.jobs for name in job.gang)} <= base.characters.keys()
            assert set(posse.stock) <= base.kinds.keys()
            assert posse.ride.fight > 1 or not any(job.poster.event for job in posse.jobs)
    assert table_of(in_fight(5, 0)).options["dodge-city"]


def test_no_gang_starts_with_a_card_that_the_posse_can_own():
    arms = {card for poster in catalog().posters.values() for cards in poster.arms for card in cards}
    assert arms and not arms & {good.card for good in catalog().goods.values()}


def test_a_number_gives_the_same_offers_at_every_grade_and_whatever_was_bought():
    learner, master = arrived_at(2, 77, grade=0, lives="1 1"), arrived_at(2, 77, grade=5, lives="4 3")
    assert learner.stock == master.stock != arrived_at(2, 78).stock
    assert Posse(Ride(77, 0)).recruits == Posse(Ride(77, 5)).recruits != Posse(Ride(78, 5)).recruits
    assert table_of(in_fight(3, 77)) == table_of(in_fight(3, 77))


def test_wounds_carry_over_but_for_a_night_of_rest_and_the_doctor_heals_one_at_a_time():
    posse = arrived_at(2, 1, lives="1 3")
    purse, rest = posse.purse, catalog().grades[1].rest
    assert posse.lawmen["sheriff"].life == 1 + rest < posse.lawmen["sheriff"].full_life
    posse.choose("doctor sheriff")
    assert (posse.lawmen["sheriff"].life, posse.purse) == (2 + rest, purse - catalog().doctor)
    assert posse.taken_back().purse == purse and not posse.taken_back().can_take_back


def test_a_dead_deputy_takes_his_goods_with_him_and_must_be_replaced():
    posse = arrived_at(2, 1)
    posse.choose(f"buy {posse.stock[0]} for deputy")
    posse.choose(posse.legal()[0])
    dead = posse.lawmen["deputy"].character
    posse.choose("won 3 0")
    assert all(choice.startswith("deputy") for choice in posse.legal()) and dead not in posse.recruits
    assert min(posse.recruits.values()) == 0
    posse.choose(posse.legal()[0])
    deputy = posse.lawmen["deputy"]
    assert (deputy.life, deputy.goods) == (deputy.full_life, ())
    assert not any(choice.startswith("deputy") for choice in posse.legal())


def test_a_living_deputy_hands_on_his_goods():
    posse = arrived_at(2, 1)
    posse.purse = 2000
    posse.choose(f"buy {posse.stock[0]} for deputy")
    posse.choose(f"deputy {next(iter(posse.recruits))}")
    assert posse.lawmen["deputy"].goods == (posse.stock[0],)


@pytest.mark.parametrize("fight", [1, 7])
def test_only_a_win_before_the_last_fight_leads_on(fight):
    endings = set()
    for number in range(100):
        match, luck = new_match(table_of(in_fight(fight, number, grade=0))), Random(number)
        assert next_fight(match.table.ride, match.game) is None
        while seat := match.game.to_act:
            match.play(match.rules.bot(("easy", "random")[number % 2])(match.game.view(seat), luck))
        won, following = 1 in match.game.winners, next_fight(match.table.ride, match.game)
        assert bool(following) == (won and fight < 7)
        assert match.can_undo == (bool(match.table.moves) and not won)
        if following:
            life = {seat["role"]: seat["life"] for seat in match.game.report()["seats"]}
            assert following.ride.choices[-1] == f"won {life['sheriff']} {life['deputy']}"
        endings.add(won)
        if len(endings) == 2:
            return
    raise AssertionError("the fights all ended alike")


def test_only_a_learner_may_undo():
    for grade in range(6):
        match = new_match(table_of(in_fight(1, 3, grade)))
        match.play("end")
        assert match.can_undo == (grade == 0)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("game: cash\nride: {number: 1}", "ride: the game cash has no rides"),
        ("game: bang\nride: {number: 1, grade: 6}", "ride, grade"),
        ("game: bang\nride: {number: -1}", "ride, number"),
        ("game: bang\nride: {number: 1, id: ../x}", "ride, id"),
        ("game: bang\nride: {number: 1, fight: 3}", "lead to fight 1, not 3"),
        ("game: bang\nride: {number: 1, choices: [won 1 1]}", "choice 1: .won 1 1. cannot be chosen now; .* sheriff "),
    ],
)
def test_a_bad_ride_is_refused_with_its_cause(text, cause):
    with pytest.raises(TableError, match=cause):
        load_match(text.encode())


def test_the_save_of_a_town_never_plays_by_itself():
    towns = [table_of(posse) for posse in wanderings(4) if not posse.job]
    assert len(towns) > 40
    for table in towns:
        match = new_match(table)
        assert (match.game.to_act, match.game.report()["discard"]) == (1, 0) and "end" in match.game.legal
        assert [len(seat.hand) for seat in match.game.view(1).seats[:1]] == [len(table.position["seats"][0]["hand"])]


def test_each_poster_shows_a_face_of_its_own_and_a_dead_boss_stays_dead():
    boards = 0
    for posse in wanderings(30):
        if posse.jobs and not posse.job:
            boards += 1
            assert len({job.gang[0] for job in posse.jobs}) == len(posse.jobs)
            assert not {job.poster.leader for job in posse.done} & {name for job in posse.jobs for name in job.gang}
    assert boards > 200
