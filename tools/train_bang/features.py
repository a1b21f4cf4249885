"""game/bang/bots/features.py again, for the flat record. `python -m tools.train_bang.check` compares the two."""

import numpy as np

from game.bang.bots import inputs
from game.bang.bots.purposes import purpose
from tools.train_bang import state as s
from tools.train_bang.state import SEATS, SHERIFF, Array, Game, compiled

# A position is one row of bytes: the shared parts, then a kit and a stance for each of the four gang seats.
_KIT_SLOTS = list(inputs.parts(s.BASE)["gang"])
_KIT = len(_KIT_SLOTS)
_OUTLOOK_AT = len(inputs.SCENE)
_LAW_AT = _OUTLOOK_AT + len(inputs.OUTLOOK)
SHARED = _LAW_AT + 2 * _KIT
PER_SEAT = _KIT + len(inputs.STANCE)
GANG = 4
WIDTH = SHARED + GANG * PER_SEAT

_MUSTANGS, _SCOPES, _SHOTS = map(_KIT_SLOTS.index, ("mustangs", "scopes", "shots"))
_HELD = _KIT - s.NAMES
_PURPOSES = [purpose(kind) for kind in s.BASE.kinds.values()]
_GROUPS = np.array([[each in group for each in _PURPOSES] for group in inputs.DECK_GROUPS], np.int8)


@compiled
def _put(row: Array, at: int, values: tuple[int, ...]) -> None:
    for index in range(len(values)):
        row[at + index] = values[index]


@compiled
def _rapid(game: Game, seat: int) -> bool:
    return bool(s.traits(game, seat).any_number_of_bangs + game.laid[seat, s.VOLCANIC] + game.held[seat, s.VOLCANIC])


@compiled
def _kit(game: Game, seat: int, row: Array, at: int) -> int:
    """Fill in the seat's kit, and return how many steps it could shoot."""
    traits, laid, held = s.traits(game, seat), game.laid[seat], game.held[seat]
    life, cards = game.life[seat], game.cards[seat] + game.owed[seat]
    count, gun = 0, int(game.reach[seat])
    for name in range(s.NAMES):
        row[at + _HELD + name] = held[name]
        count += laid[name] > 0
        gun = max(gun, s.REACH[name] if held[name] else 0)
    scopes = traits.scopes + (laid[s.SCOPE] > 0)
    shots = held[s.BANG] if _rapid(game, seat) else min(held[s.BANG], 1)
    _put(row, at, (game.character[seat] + 1, life + 0, game.full_life[seat] - life, cards, max(cards - life, 0)))
    row[at + 5], row[at + 6], row[at + 7] = game.owed[seat], game.reach[seat] - 1, laid[s.VOLCANIC] > 0
    _put(row, at + 8, (traits.barrels + (laid[s.BARREL] > 0), traits.mustangs + (laid[s.MUSTANG] > 0), scopes))
    row[at + 11], row[at + 12], row[at + 13], row[at + 14] = laid[s.JAIL] > 0, laid[s.DYNAMITE] > 0, count, shots
    return int(gun + scopes + held[s.SCOPE])


@compiled
def _place(game: Game, seat: int) -> int:
    """How many living seats come before this one."""
    place = 0
    for other in range(seat):
        place += game.life[other] > 0
    return place


@compiled
def _wait(game: Game, seat: int) -> int:
    first = _place(game, game.turn + (not game.playing))
    return int((_place(game, seat) - first) % game.living + (not game.playing))


@compiled
def _shots_left(game: Game, seat: int, shots: int) -> int:
    return 0 if game.banged and game.playing and game.turn == seat and not _rapid(game, seat) else shots


@compiled
def _wounds_dealt(game: Game, shooter: int, shots: int, victim: int) -> int:
    mine, his = game.held[shooter], game.held[victim]
    shot = shots + mine[s.GATLING] - his[s.MISSED] // s.traits(game, shooter).missed_needed
    return int(max(shot, 0) + max(mine[s.INDIANS] - his[s.BANG], 0) + (mine[s.BANG] >= his[s.BANG]) * mine[s.DUEL])


@compiled
def describe(game: Game, row: Array) -> None:
    row[:] = 0
    size = game.living
    lawmen = 2 if game.life[game.deputy] > 0 else 1
    law = (SHERIFF, game.deputy + 0 if lawmen == 2 else SHERIFF)
    farthest = (_kit(game, SHERIFF, row, _LAW_AT), _kit(game, law[1], row, _LAW_AT + _KIT) if lawmen == 2 else 0)
    waits, places = (_wait(game, SHERIFF), _wait(game, law[1])), (0, _place(game, law[1]))
    up_next = 0 if waits[0] <= waits[1] else 1
    shots_left = _shots_left(game, law[up_next], row[_LAW_AT + up_next * _KIT + _SHOTS])

    at = SHARED
    for seat in range(SEATS):
        if game.life[seat] <= 0 or s.is_law(game, seat):
            continue
        own_farthest, held = _kit(game, seat, row, at), game.held[seat]
        renegade, wait, place = seat == game.renegade, _wait(game, seat), _place(game, seat)
        shots, duels, shots_coming = _shots_left(game, seat, row[at + _SHOTS]), held[s.DUEL] + 0, 0
        row[at + _KIT], row[at + _KIT + 1] = renegade, wait + 1
        for n in range(lawmen):
            kit_at, out = _LAW_AT + n * _KIT, at + _KIT + 2 + 9 * n
            clockwise = (place - places[n]) % size
            gap = min(clockwise, size - clockwise)
            away, back = gap + row[at + _MUSTANGS], gap + row[kit_at + _MUSTANGS]
            enemy = not renegade or n == lawmen - 1
            fired = shots if enemy and back <= own_farthest else 0
            shots -= fired
            sooner = wait < (waits[n] if waits[n] else size)
            if sooner:
                # The calls for a BANG! gather in the slot that then takes the wounds.
                row[7 + 4 * n] += fired * s.traits(game, seat).missed_needed + held[s.GATLING]
                row[8 + 4 * n] += held[s.INDIANS] + duels * enemy
            if enemy:
                duels = 0
            if n == up_next and away <= farthest[n]:
                shots_coming = shots_left
            distance = away - row[kit_at + _SCOPES]
            row[out], row[out + 1], row[out + 2] = clockwise, sooner, max(distance, 1)
            row[out + 3], row[out + 4] = distance <= game.reach[law[n]], away <= farthest[n]
            row[out + 5], row[out + 6] = max(back - own_farthest, 0), back - row[at + _SCOPES] <= 1
            row[out + 7], row[out + 8] = fired, game.held[law[n], s.BANG] >= held[s.BANG]
        wounds = _wounds_dealt(game, law[up_next], shots_coming, seat)
        at += PER_SEAT
        row[at - 3], row[at - 2], row[at - 1] = shots_coming, wounds, wounds >= game.life[seat] + held[s.BEER]

    whose = 0 if game.turn == SHERIFF else 1 if game.turn == game.deputy else 2
    renegades = game.life[game.renegade] > 0
    row[0], row[1] = 1 + 3 * whose + (game.banged + 0 if game.playing else 2), game.shopping
    row[2], row[3], row[4], row[5] = size - lawmen - renegades, renegades, places[1], up_next == 0
    for n in range(lawmen):
        held, out = game.held[law[n]], 6 + 4 * n
        wounds = max(row[out + 1] - held[s.MISSED], 0) + max(row[out + 2] - held[s.BANG], 0)
        row[out], row[out + 2] = waits[n] + 1, wounds
        row[out + 3] = max(wounds - game.life[law[n]] - held[s.BEER] + 6, 0)
    _outlook(game, row)


@compiled
def _outlook(game: Game, row: Array) -> None:
    _put(row, _OUTLOOK_AT, (game.deck_size // 5, game.night * (game.deck_size // 5 + 1)))
    for group in range(len(_GROUPS)):
        count = 0
        for name in range(s.NAMES):
            count += _GROUPS[group, name] * game.left[name]
        row[_OUTLOOK_AT + 2 + group] = 24 * count // (game.deck_size + 6)
