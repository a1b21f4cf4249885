"""Describing a position to the value network, in the slots of inputs.py."""

from functools import lru_cache
from typing import NamedTuple

from game.bang.bots.inputs import DECK_GROUPS
from game.bang.bots.lookahead import Lookahead
from game.bang.bots.purposes import Purpose, purpose
from game.bang.engine.modifiers import Modifier
from game.bang.engine.ruleset import RuleSet
from game.bang.engine.seat import RENEGADE

Values = tuple[int, ...]
# Plain numbers index a list faster.
_SHOT, _ANSWER, _DUEL = int(Purpose.LIMITED_SHOT), int(Purpose.ANSWER), int(Purpose.DUEL)
_SHOOT_ALL, _DEMAND_ALL = int(Purpose.SHOOT_ALL), int(Purpose.DEMAND_ALL)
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
    held: list[int]  # by purpose
    lives: int  # Beers included
    mustangs: int
    scopes: int
    reach: int
    farthest: int  # in steps, once it has laid the best gun and the Scope that it holds
    shots: int
    rapid: bool
    missed_needed: int


def describe(game: Lookahead) -> Features:
    ring = [seat for seat in game.seats if seat.alive]
    size = len(ring)
    rules, owed, playing = game.rules, game.owed, game.playing
    kits = [_kit(rules, s.character, s.traits, s.life, s.full_life, s.hand, s.table, owed[s.number]) for s in ring]
    has_shot = game.shots > game.seats[game.turn - 1].traits.extra_shots
    first = sum(seat.number <= game.turn - playing for seat in ring)
    waits = [(place - first) % size + (not playing) for place in range(size)]
    numbers = [seat.number for seat in ring]
    law = [numbers.index(number) for number in game.lawmen if number in numbers]
    sheriff, deputy = law[0], law[-1]
    up_next = sheriff if waits[sheriff] <= waits[deputy] else deputy
    shooter = kits[up_next]
    shots_left = 0 if has_shot and not waits[up_next] and not shooter.rapid else shooter.shots

    gang, renegades = [], 0
    faced = [[0, 0, 0] for _ in law]  # the shots, the calls for a BANG! and the Duels that each lawman has coming
    for place, kit in enumerate(kits):
        if place in law:
            continue
        renegade = ring[place].role == RENEGADE
        renegades += renegade
        held = kit.held
        shots = 0 if has_shot and not waits[place] and not kit.rapid else kit.shots
        duels, shots_coming = held[_DUEL], 0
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
                threats[0] += fired * kit.missed_needed + held[_SHOOT_ALL]
                threats[1] += held[_DEMAND_ALL]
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
                lawman.held[_SHOT] >= held[_SHOT],
            )
        if sheriff == deputy:
            stance += _NO_STANCE
        wounds = _wounds_dealt(shooter, shots_coming, kit)
        gang.append((kit.values, (*stance, shots_coming, wounds, wounds >= kit.lives)))

    whose = game.lawmen.index(game.turn) if game.turn in game.lawmen else 2
    phase = 1 + 3 * whose + (has_shot if playing else 2)
    scene = [phase, game.shopping, len(gang) - renegades, renegades, (deputy - sheriff) % size, up_next == sheriff]
    for at, (shots, calls, duels) in zip(law, faced, strict=True):
        held = kits[at].held
        wounds = max(shots - held[_ANSWER], 0) + max(calls + duels - held[_SHOT], 0)
        scene += (waits[at] + 1, shots, wounds, max(wounds - kits[at].lives + 6, 0))
    if sheriff == deputy:
        scene += (0, 0, 0, 0)
    partner = kits[deputy].values if sheriff != deputy else (0,) * len(kits[sheriff].values)
    return Features(tuple(scene), _outlook(rules, game.deck, game.night), kits[sheriff].values, partner, gang)


def _wounds_dealt(shooter: Kit, shots: int, victim: Kit) -> int:
    """Roughly what a lawman's whole hand could do to one seat."""
    mine, his = shooter.held, victim.held
    shot = shots + mine[_SHOOT_ALL] - his[_ANSWER] // shooter.missed_needed
    called = mine[_DEMAND_ALL] - his[_SHOT]
    return (shot if shot > 0 else 0) + (called if called > 0 else 0) + (mine[_SHOT] >= his[_SHOT]) * mine[_DUEL]


# Most seats are the same from one position of a search to the next.
@lru_cache(maxsize=512)
def _kit(
    rules: RuleSet,
    character: str,
    traits: Modifier,
    life: int,
    full_life: int,
    hand: tuple[str, ...],
    table: tuple[str, ...],
    owed: int,
) -> Kit:
    by_name, held = dict.fromkeys(rules.kinds, 0), [0] * len(Purpose)
    best_gun = reach = 1 + traits.extra_reach
    rapid = traits.any_shots
    for card in hand:
        kind = rules.card[card]
        by_name[kind.name] += 1
        held[purpose(kind)] += 1
        if kind.reach:
            best_gun, rapid = max(best_gun, kind.reach), rapid or kind.rapid
    laid = [rules.card[card] for card in table]
    shots = held[_SHOT] if rapid else min(held[_SHOT], 1 + traits.extra_shots)
    cards = len(hand) + owed
    values = (
        *(list(rules.characters).index(character) + 1, life, full_life - life, cards, max(cards - life, 0), owed),
        *(reach - 1, any(kind.rapid for kind in laid), len(traits.shields), traits.cover, traits.sight),
        *(bool(traits.detentions), bool(traits.hazards), len(laid), shots, *by_name.values()),
    )
    farthest, needed = best_gun + traits.sight + held[Purpose.SIGHT], 1 + traits.extra_answers
    lives = life + held[Purpose.DRINK]
    return Kit(values, held, lives, traits.cover, traits.sight, reach, farthest, shots, rapid, needed)


@lru_cache(maxsize=64)
def _outlook(rules: RuleSet, deck: tuple[str, ...], night: bool) -> Values:
    groups = list(map(_deck_groups(rules).__getitem__, deck))
    # The 6 keeps the last few cards of a deck from standing for the whole of the next.
    shares = [24 * groups.count(group) // (len(deck) + 6) for group in range(len(DECK_GROUPS))]
    return (len(deck) // 5, night * (len(deck) // 5 + 1), *shares)


@lru_cache(maxsize=16)
def _deck_groups(rules: RuleSet) -> dict[str, int | None]:
    numbers = {member: number for number, group in enumerate(DECK_GROUPS) for member in group}
    return {card: numbers.get(purpose(rules.card[card])) for card in rules.deck}
