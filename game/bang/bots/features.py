"""Describing a position to the value network, in the slots of slots.py."""

from functools import lru_cache
from typing import NamedTuple

from game.bang.bots.foresight import Foresight
from game.bang.bots.slots import DECK_GROUPS, KIT
from game.bang.facts import CHARACTERS, KIND, KINDS, NAME, RENEGADE

Values = tuple[int, ...]
_CHARACTER_NUMBER = {name: number for number, name in enumerate(CHARACTERS, 1)}
_NO_STANCE = (0,) * 9


class Features(NamedTuple):
    scene: Values
    outlook: Values
    sheriff: Values
    deputy: Values
    gang: list[tuple[Values, Values]]  # each living seat's kit and stance


class Kit(NamedTuple):
    """One seat's slots, and what the slots between seats are worked out from."""

    values: Values
    held: dict[str, int]
    lives: int  # Beers included
    mustangs: int
    scopes: int
    reach: int
    farthest: int  # in steps, once it has laid the best gun and the Scope that it holds
    shots: int
    rapid: bool
    missed_needed: int


def describe(game: Foresight) -> Features:
    ring = [seat for seat in game.seats if seat.alive]
    size = len(ring)
    kits = [_kit(s.character, s.life, s.full_life, tuple(s.hand), tuple(s.table), game.owed[s.number]) for s in ring]
    playing = game.steps[-1][0] == "play" and game.seats[game.turn - 1].alive
    first = sum(seat.number <= game.turn - playing for seat in ring)
    waits = [(place - first) % size + (not playing) for place in range(size)]
    law = [ring.index(seat) for seat in (game.sheriff, game.deputy) if seat.alive]
    sheriff, deputy = law[0], law[-1]
    up_next = sheriff if waits[sheriff] <= waits[deputy] else deputy
    shooter = kits[up_next]
    shots_left = 0 if game.banged and not waits[up_next] and not shooter.rapid else shooter.shots

    gang, renegades = [], 0
    faced = [[0, 0, 0] for _ in law]  # the shots, the calls for a BANG! and the Duels that each lawman has coming
    for place, kit in enumerate(kits):
        if place in law:
            continue
        renegade = ring[place].role == RENEGADE
        renegades += renegade
        held = kit.held
        shots = 0 if game.banged and not waits[place] and not kit.rapid else kit.shots
        duels, shots_coming = held["duel"], 0
        stance = [renegade, waits[place] + 1]
        for at, threats in zip(law, faced, strict=True):
            lawman = kits[at]
            clockwise = (place - at) % size
            gap = clockwise if 2 * clockwise < size else size - clockwise
            away, back = gap + kit.mustangs, gap + lawman.mustangs
            enemy = not renegade or at == deputy
            fired = shots if enemy and back <= kit.farthest else 0
            shots -= fired
            sooner = waits[place] < (waits[at] or size)
            if sooner:
                threats[0] += fired * kit.missed_needed + held["gatling"]
                threats[1] += held["indians"]
                threats[2] += duels * enemy
            if enemy:
                duels = 0
            if at == up_next and away <= lawman.farthest:
                shots_coming = shots_left
            distance = away - lawman.scopes
            stance += (
                clockwise,
                sooner,
                distance if distance > 1 else 1,
                distance <= lawman.reach,
                away <= lawman.farthest,
                back - kit.farthest if back > kit.farthest else 0,
                back - kit.scopes <= 1,
                fired,
                lawman.held["bang"] >= held["bang"],
            )
        if sheriff == deputy:
            stance += _NO_STANCE
        wounds = _wounds_dealt(shooter, shots_coming, kit)
        gang.append((kit.values, (*stance, shots_coming, wounds, wounds >= kit.lives)))

    whose = 0 if game.turn == game.sheriff.number else 1 if game.turn == game.deputy.number else 2
    phase = 1 + 3 * whose + (game.banged if playing else 2)
    scene = [phase, game.shopping, len(gang) - renegades, renegades, (deputy - sheriff) % size, up_next == sheriff]
    for at, (shots, calls, duels) in zip(law, faced, strict=True):
        held = kits[at].held
        wounds = max(shots - held["missed"], 0) + max(calls + duels - held["bang"], 0)
        scene += (waits[at] + 1, shots, wounds, max(wounds - kits[at].lives + 6, 0))
    if sheriff == deputy:
        scene += (0, 0, 0, 0)
    partner = kits[deputy].values if sheriff != deputy else (0,) * len(KIT)
    return Features(tuple(scene), _outlook(tuple(game.deck), game.night), kits[sheriff].values, partner, gang)


def _wounds_dealt(shooter: Kit, shots: int, victim: Kit) -> int:
    """Roughly what a lawman's whole hand could do to one seat."""
    mine, his = shooter.held, victim.held
    shot = shots + mine["gatling"] - his["missed"] // shooter.missed_needed
    called = mine["indians"] - his["bang"]
    return (shot if shot > 0 else 0) + (called if called > 0 else 0) + (mine["bang"] >= his["bang"]) * mine["duel"]


# Most seats are the same from one position of a search to the next.
@lru_cache(maxsize=512)
def _kit(character: str, life: int, full_life: int, hand: tuple[str, ...], table: tuple[str, ...], owed: int) -> Kit:
    traits = CHARACTERS[character]
    held = dict.fromkeys(KINDS, 0)
    best_gun = reach = 1
    for card in hand:
        held[NAME[card]] += 1
        best_gun = max(best_gun, KIND[card].reach)
    for card in table:
        reach = KIND[card].reach or reach
    laid = [NAME[card] for card in table]
    volcanic = "volcanic" in laid
    rapid = traits.any_number_of_bangs or volcanic or held["volcanic"] > 0
    shots = held["bang"] if rapid else min(held["bang"], 1)
    mustangs, scopes = traits.mustangs + ("mustang" in laid), traits.scopes + ("scope" in laid)
    cards = len(hand) + owed
    values = (
        *(_CHARACTER_NUMBER[character], life, full_life - life, cards, max(cards - life, 0), owed),
        *(reach - 1, volcanic, traits.barrels + ("barrel" in laid), mustangs, scopes),
        *("jail" in laid, "dynamite" in laid, len(laid), shots, *held.values()),
    )
    farthest = max(reach, best_gun) + scopes + held["scope"]
    return Kit(values, held, life + held["beer"], mustangs, scopes, reach, farthest, shots, rapid, traits.missed_needed)


@lru_cache(maxsize=64)
def _outlook(deck: tuple[str, ...], night: bool) -> Values:
    names = [NAME[card] for card in deck]
    # The 6 keeps the last few cards of a deck from standing for the whole of the next.
    shares = [24 * sum(map(names.count, group)) // (len(deck) + 6) for group in DECK_GROUPS]
    return (len(deck) // 5, night * (len(deck) // 5 + 1), *shares)
