"""The bullet count and the hints' facts, against the real table and the worst that its guns could hold."""

from functools import cache
from random import Random

from game.cash.bullets import most_wounds, shown, unseen
from game.cash.catalog import ROUNDS
from game.core.events import PUBLIC
from game.games import new_match
from game.ui.games.cash.adviser import facts_for
from game.ui.kit.words import Words
from tests.cash.scenes import play_round, scene
from tests.core.plays import random_table


def staged():
    """Decisions that random play seldom reaches."""
    crowd = scene(count=6)
    play_round(crowd, dict.fromkeys(range(2, 7), "aim 1"), until=(1, "stay"))
    spent = scene()
    for bullet in ("triple", "bang", "bang"):
        play_round(spent, {1: "withdraw"} | dict.fromkeys((2, 3, 4), f"load {bullet}, aim 1"))
    return [crowd, spent]


@cache
def decisions():
    """Of random games. Most gangsters stay, so that cards are shown and some die."""
    found = staged()
    for seed in range(45):
        game, luck = new_match(random_table("cash", seed)).game, Random(seed)
        while game.to_act:
            found.append(game.copy())
            game.play("stay" if "stay" in game.legal and luck.random() < 0.6 else luck.choice(game.legal))
    return found


def live(cards):
    return cards.count("bang") + cards.count("triple")


def hidden(game, seat):
    """The cards of a seat that has not yet fired this round, less those that the table saw."""
    cards = [*seat.hand, *seat.loaded, *seat.spent]
    seen = [card for past in game.past for card in past.seats[seat.number - 1].cards if card]
    if seat.power == "specialist" and seat.power_used:
        seen.remove("triple")  # it came back
    for card in seen:
        cards.remove(card)
    return cards


def finish_round(game, move, luck):
    """A copy after the move and the rest of its round, in which the others stay."""
    twin = game.copy()
    twin.play(move)
    while twin.to_act and twin.round == game.round:
        twin.play("stay" if "stay" in twin.legal else "pass" if "pass" in twin.legal else luck.choice(twin.legal))
    return twin


def wounds_on_staying(game, luck):
    """The most at the real table, and at those where each rival has loaded bangs, or triples, as far as they can."""
    seat, tables = game.to_act, [game]
    for bullet in ("bang", "triple"):
        tables.append(game.copy())
        for rival in tables[-1].living():
            if rival.number != seat:
                cards = sorted(hidden(game, rival), key=lambda card: (card != bullet, card == "click"))
                rival.loaded = tuple(cards[: rival.guns])
    wounds = [finish_round(table, "stay", luck).seats[seat - 1].wounds for table in tables]
    return max(wounds) - game.seats[seat - 1].wounds


def check(game, move, key, args, luck):
    me, (verb, *words) = game.seats[game.to_act - 1], move.split()
    rivals, loot, count = [seat for seat in game.living() if seat is not me], sum(game.loot), args.get("count")
    target = game.seats[int(words[0]) - 1] if verb == "aim" else None
    gunmen = [seat for seat in rivals if me.number in seat.aims]
    calls = [past.telephone for past in game.past if past.called]
    suspects = [s.number for s in game.seats if s is not me and all(s.number in held for held in calls)]
    cop = next((seat.number for seat in game.seats if seat.cop), None)
    view = game.view(PUBLIC)

    def hand_after():
        twin = game.copy()
        twin.play(move)
        return twin.seats[me.number - 1].hand

    def counted(seats):
        cards = [card for seat in seats for card in unseen(view, seat.number)]
        return {"live": live(cards), "total": len(cards)}

    match key:
        case "bluff" | "only-clicks":
            return words == ["click"] and live(hand_after()) == (count or 0)
        case "fire" | "fire-last":
            return (
                live(words) and (args["money"], count) == (loot, live(hand_after())) and bool(count) == (key == "fire")
            )
        case "rounds" | "last-round":
            return game.round + (count or 0) == ROUNDS
        case "rivals" | "rivals-empty":
            return sum(live(seat.hand + seat.loaded) for seat in rivals) <= (count or 0) == counted(rivals)["live"]
        case "armed" | "unarmed":
            return live(target.hand + target.loaded) <= (count or 0) == counted([target])["live"]
        case "target" | "richest":
            richer = [seat for seat in rivals if seat.money >= target.money]
            true = {"seat": target.number, "money": target.money, "count": target.wounds}
            return args == true and (key == "target" or richer == [target])
        case "grenade":
            after = finish_round(game, move, luck)
            wounded = after.seats[me.number - 1].wounds > me.wounds
            paid = any(now.money > was.money for now, was in zip(after.seats, game.seats, strict=True))
            return args["money"] == loot and not (wounded and paid)
        case "suspect":
            return {target.number, cop} <= set(suspects) and count == len(suspects)
        case "hunt" | "hunt-fire" | "hunt-save" | "hunt-stay":
            hunted = (
                cop and not me.cop and 0 < game.calls < 3 and game.round + 2 - game.calls <= (6 if game.boxed else 8)
            )
            if key == "hunt":
                return hunted and args["seat"] == target.number in suspects
            if key == "hunt-stay":
                return hunted and verb == "stay" and live(me.loaded[:1]) and me.aims[0] in suspects
            return hunted and (live(words) if key == "hunt-fire" else words == ["click"] and live(hand_after()))
        case "cop":
            return target.cop
        case "aims-back":
            return target in gunmen
        case "scare" | "wound":
            return me.loaded[len(me.aims)] == args.get("card", "click")
        case "stay" | "withdraw":
            return (verb, args["money"]) == (key, loot)
        case "coward":
            return (verb, me.power, args["money"]) == ("withdraw", "super-coward", 5)
        case "lie-low":
            after = game.copy()
            while after.to_act:
                after.play("withdraw" if "withdraw" in after.legal else luck.choice(after.legal))
            return after.winners == (me.number,)
        case "guns":
            return [gunman.args for gunman in args["gunmen"]] == [{"seat": s.number, **counted([s])} for s in gunmen]
        case "crowd":
            return args == counted(gunmen)
        case "no-guns":
            return not gunmen
        case "blast":
            return game.seats[args["seat"] - 1].grenade
        case "deadly":
            return me.wounds + count == me.fatal_wound
        case "survivable":
            return wounds_on_staying(game, luck) <= count < me.fatal_wound - me.wounds
        case "harmless" | "outdrawn":
            return wounds_on_staying(game, luck) == 0 and (key == "harmless" or "triple" in me.loaded)
        case "share" | "no-share":
            return finish_round(game, "share", luck).seats[me.number - 1].money == me.money + args["money"]
        case "swap" | "no-swap":
            return live(hand_after()) == count and args.get("card") == next(iter(words), None)
        case "calls" | "wait" | "call":
            return count == game.calls + (verb == "call")
        case "suspects" | "unmasked":
            return cop in suspects == args.get("seats", [args.get("seat")])
        case "cover" | "no-cover":
            return len(set(suspects) & set(game.telephone)) == (count or 0)
        case "chances" | "last-chance":
            return game.round + (count or 0) == (6 if game.boxed else ROUNDS)


def test_every_fact_in_a_hint_is_true():
    given, luck = {"gunman"}, Random(0)
    for game in decisions():
        move = luck.choice(game.legal)
        for key, args in facts_for(game.view(game.to_act), move):
            assert check(game, move, key, args, luck), (game.details(), move, key, args)
            given.add(key)
    assert {f"hint.cash.{key}" for key in given} == set(Words("en").sections("hint.cash"))


def test_the_unseen_cards_are_exactly_those_held_loaded_or_discarded_face_down():
    met = set()
    for game in decisions():
        if game.stage not in ("nerve", "kid"):
            continue
        view = game.view(PUBLIC)
        for seat in game.living():
            # What the dead gangster discarded face down stays among the Second Gun's unseen cards.
            giver = [other for other in game.seats if seat.guns > 1 and not unseen(view, other.number)]
            assert sorted(unseen(view, seat.number)) == sorted(c for s in (seat, *giver) for c in hidden(game, s))
            met |= {seat.power} if seat.power_used else set()
    assert {"second-gun", "specialist"} <= met


def test_a_card_that_was_discarded_face_down_stays_unseen():
    game = scene()
    play_round(game, {1: "load bang, aim 2", 3: "load bang, aim 1, withdraw"})
    view = game.view(4)
    assert (shown(view, 1), unseen(view, 1).count("bang")) == (("bang",), 1)
    assert (shown(view, 3), unseen(view, 3).count("bang")) == ((), 2)


def test_ones_own_triple_stops_a_bang_but_not_a_triple():
    for first, wounds in (("triple", 0), ("bang", 1)):
        game = scene()
        play_round(game, {4: f"load {first}, aim 2"})
        play_round(game, {1: "load triple, aim 4"}, until=(1, "stay"))
        assert most_wounds(game.view(1)) == wounds


def test_the_second_gun_can_show_more_bangs_than_one_gangster_is_dealt():
    game = scene({1: {"power": "second-gun"}, 2: {"wounds": 2}})
    play_round(game, {1: "load bang, aim 2"})
    play_round(game, {1: "load bang, load bang, aim 3, aim 4"})
    view = game.view(3)
    assert (unseen(view, 1).count("bang"), unseen(view, 1).count("triple"), unseen(view, 2)) == (1, 2, ())
