"""Describing a position to the value network, in the slots of inputs.py."""

from functools import lru_cache
from typing import NamedTuple

from game.bang.bots import terms
from game.bang.bots.inputs import DECK_GROUPS
from game.bang.bots.likeness import KNOWN, card_like, character_like
from game.bang.bots.lookahead import Lookahead
from game.bang.bots.purposes import Purpose, purpose
from game.bang.bots.terms import Terms
from game.bang.engine.modifiers import Modifier
from game.bang.engine.ruleset import RuleSet
from game.bang.engine.seat import LAW, RENEGADE, Seat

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
    terms: Terms  # none in the base game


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
    free_shots: list[int]  # how many steps each shot carries that is not the turn's one
    terms: Terms


def describe(game: Lookahead) -> Features:
    # A ghost is about to leave, so only what it does to the others counts.
    ring = [seat for seat in game.seats if seat.alive and not seat.ghost]
    size = len(ring)
    rules, player = game.rules, game.seats[game.turn - 1]
    playing, adjacent = game.playing and not player.ghost, player.traits.all_adjacent
    dry, truce = _bans(game, player) if player.traits.bans else (False, False)
    kits = [_kit_of(game, seat, dry, playing and seat is player) for seat in ring]
    has_shot = game.shots > player.traits.extra_shots
    if player.traits.anticlockwise:
        first = sum(seat.number < game.turn + playing for seat in ring) - 1
        waits = [(first - place) % size + (not playing) for place in range(size)]
    else:
        first = sum(seat.number <= game.turn - playing for seat in ring)
        waits = [(place - first) % size + (not playing) for place in range(size)]
    numbers = [seat.number for seat in ring]
    law = [numbers.index(number) for number in game.lawmen if number in numbers]
    sheriff, deputy = law[0], law[-1]
    up_next = sheriff if waits[sheriff] <= waits[deputy] else deputy
    shooter = kits[up_next]
    shots_left = 0 if has_shot and not waits[up_next] and not shooter.rapid else shooter.shots
    if truce and not (up_next == sheriff and waits[sheriff]):
        shots_left = 0

    gang, renegades = [], 0
    faced = [[0, 0, 0] for _ in law]  # the shots, the calls for a BANG! and the Duels that each lawman has coming
    for place, kit in enumerate(kits):
        if place in law:
            continue
        renegade = ring[place].role == RENEGADE
        renegades += renegade
        held = kit.held
        shots = 0 if truce or (has_shot and not waits[place] and not kit.rapid) else kit.shots
        duels, shots_coming, free_shots = held[_DUEL], 0, kit.free_shots
        stance = [renegade, waits[place] + 1]
        for at, threats in zip(law, faced, strict=True):
            lawman = kits[at]
            clockwise = (place - at) % size
            gap = 1 if adjacent else clockwise if 2 * clockwise < size else size - clockwise
            away, back = gap + kit.mustangs, gap + lawman.mustangs
            enemy = not renegade or at == deputy
            fired = shots if enemy and back <= kit.farthest else 0
            shots -= fired
            answers_needed = fired * kit.missed_needed
            if free_shots and enemy:
                left = [steps for steps in free_shots if steps < back]
                fired += len(free_shots) - len(left)
                answers_needed += len(free_shots) - len(left)
                free_shots = left
            sooner = waits[place] < (waits[at] or size)
            if sooner:
                threats[0] += answers_needed + held[_SHOOT_ALL]
                threats[1] += held[_DEMAND_ALL]
                threats[2] += duels * enemy
            if enemy:
                duels = 0
            if at == up_next:
                shots_coming = shots_left if away <= lawman.farthest else 0
                for steps in lawman.free_shots:
                    shots_coming += away <= steps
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
    unseen = _terms(game, kits, kits[sheriff], phase, len(gang)) if terms.apply_to(rules) else ()
    return Features(tuple(scene), _outlook(rules, game.deck, game.night), kits[sheriff].values, partner, gang, unseen)


def _bans(game: Lookahead, player: Seat) -> tuple[bool, bool]:
    """Whether no drink may save a life, and whether no seat may fire its turn's shot."""
    drink, shot = (_any_card(game.rules, wanted) for wanted in (Purpose.DRINK, Purpose.LIMITED_SHOT))
    return bool(game.ban(player, drink, "rescue")), bool(game.ban(player, shot, "play"))


@lru_cache(maxsize=32)
def _any_card(rules: RuleSet, wanted: Purpose) -> str:
    return next(card for card in rules.deck if purpose(rules.card[card]) is wanted)


def _terms(game: Lookahead, kits: list[Kit], sheriff: Kit, phase: int, gang: int) -> Terms:
    player = game.seats[game.turn - 1]
    haunting = game.owed[game.turn] if player.ghost and player.law and game.playing else 0
    answers = sheriff.held[_ANSWER]
    others = max(len(game.sheriff.hand) + game.owed[game.lawmen[0]] - answers, 0)
    state = (len(game.seats) - len(LAW) - gang, answers, others, game.sheriff.life)
    # The last event stays, so it is also the next.
    found = terms.of_event("now", game.event, *state) + terms.of_event("next", game.next_event or game.event, *state)
    found += terms.of_scene(game.rules, phase, gang, game.events_left, haunting)
    for kit in kits:
        found += kit.terms
    return found


def _wounds_dealt(shooter: Kit, shots: int, victim: Kit) -> int:
    """Roughly what a lawman's whole hand could do to one seat."""
    mine, his = shooter.held, victim.held
    shot = shots + mine[_SHOOT_ALL] - his[_ANSWER] // shooter.missed_needed
    called = mine[_DEMAND_ALL] - his[_SHOT]
    return (shot if shot > 0 else 0) + (called if called > 0 else 0) + (mine[_SHOT] >= his[_SHOT]) * mine[_DUEL]


def _kit_of(game: Lookahead, seat: Seat, dry: bool, playing: bool) -> Kit:
    rules = game.rules
    limit = game.hand_limit(seat) if seat.traits.hand_limit else seat.life
    unready = tuple([card for card in game.played if card in seat.table]) if playing and rules.uses else None
    who = (seat.role, seat.character, seat.copied, seat.traits, seat.life, seat.full_life, limit)
    return _kit(rules, who, seat.hand, seat.table, unready, game.owed[seat.number], dry)


# Most seats are the same from one position of a search to the next.
@lru_cache(maxsize=512)
def _kit(
    rules: RuleSet,
    who: tuple[str, str, str | None, Modifier, int, int, int],
    hand: tuple[str, ...],
    table: tuple[str, ...],
    unready: tuple[str, ...] | None,  # None unless the seat may play on, in a game with green cards
    owed: int,
    dry: bool,
) -> Kit:
    role, character, copied, traits, life, full_life, limit = who
    law, expanded = role in LAW, len(rules.sets) > 1
    by_name, held, free_shots = dict.fromkeys(KNOWN.kinds, 0), [0] * len(Purpose), []
    best_gun = reach = 1 + traits.extra_reach
    rapid, cards = traits.any_shots, len(hand) + owed
    # A green card on the table is as good as a brown one in the hand.
    for place, card in enumerate(hand + tuple([card for card in table if card in rules.uses])):
        kind, in_hand = rules.card[card], place < len(hand)
        if like := card_like(kind, law, dry):
            by_name[like] += 1
        cards += not in_hand
        if in_hand and traits.any_card_answers and not kind.stops_shots:
            by_name["missed"] += 1
            held[_ANSWER] += 1
        if kind.use and (in_hand or traits.mutes_table or (unready and card in unready and not kind.stops_shots)):
            continue
        wanted = purpose(kind)
        held[wanted] += 1
        if wanted is Purpose.SHOT:
            free_shots.append(kind.effect.reach(Seat(0, role, law, traits=traits)) + traits.sight)
        if kind.reach:
            best_gun, rapid = max(best_gun, kind.reach), rapid or kind.rapid
    laid = [rules.card[card] for card in table if card not in rules.uses]
    shots = held[_SHOT] if rapid else min(held[_SHOT], 1 + traits.extra_shots)
    # What an event or another seat has switched off will soon work again.
    own = rules.traits(character, copied, frozenset(map(rules.modifying.get, table)), None, "") if expanded else traits
    values = (
        *(character_like(character, copied), life, full_life - life, cards, max(len(hand) + owed - limit, 0), owed),
        *(own.extra_reach, any(kind.rapid for kind in laid), len(own.shields), own.cover, own.sight),
        *(bool(own.detentions), bool(own.hazards), len(laid), shots, *by_name.values()),
    )
    farthest, needed = best_gun + traits.sight + held[Purpose.SIGHT], 1 + traits.extra_answers
    lives = life if dry else life + held[Purpose.DRINK] * (1 + traits.extra_drink)
    unseen = terms.of_seat(rules, role, copied or character, life, hand, table, owed) if expanded else ()
    if law and unready is not None:
        unseen += terms.of_player(rules, hand, [card for card in table if card in rules.uses and card not in unready])
    cover, sight = traits.cover, traits.sight
    return Kit(values, held, lives, cover, sight, reach, farthest, shots, rapid, needed, free_shots, unseen)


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
