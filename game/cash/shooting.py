"""Steps 5 and 6: triples, bangs, clicks and the grenade."""

from collections import Counter

from msgspec.structs import replace

from game.cash.catalog import FATAL_WOUND
from game.cash.state import Gangster, State


def shoot(game: State) -> bool:
    """Whether the grenade went off."""
    for bullet in ("triple", "bang"):
        _volley(game, bullet)
        if holder := next((seat for seat in game.seats if seat.grenade and seat.shown.wounded), None):
            victims = game.standing()
            game.emit("blast", seat=holder.number)
            for victim in victims:
                _wound(game, victim, 1)
            return True
    return False


def _volley(game: State, bullet: str) -> None:
    shots, duds = [], []
    for seat in game.standing():
        for gun, (card, target) in enumerate(zip(seat.loaded, seat.aims, strict=True)):
            ducked = game.seats[target - 1].shown.withdrew
            if card == bullet and not ducked:
                shots.append((seat, gun))
            elif bullet == "bang" and seat.shown.cards[gun] is None and not (ducked and game.boxed):
                duds.append((seat, gun))
    # All are turned at once, so the clicks of those whom this volley wounds are shown too.
    for key, guns in (("clicks", duds), (f"{bullet}s", shots)):
        for seat, gun in guns:
            cards = seat.shown.cards
            seat.shown = replace(seat.shown, cards=(*cards[:gun], seat.loaded[gun], *cards[gun + 1 :]))
        if guns and game.watcher:
            game.emit(key, shots=[(seat.number, seat.aims[gun], seat.loaded[gun]) for seat, gun in guns])
    for target, hits in sorted(Counter(seat.aims[gun] for seat, gun in shots).items()):
        _wound(game, game.seats[target - 1], hits)


def _wound(game: State, seat: Gangster, hits: int) -> None:
    if not seat.alive:
        return
    allowed = min(hits, int(not seat.shown.wounded)) if seat.power == "dragon-skin" else hits
    taken = min(allowed, seat.fatal_wound - seat.wounds)
    seat.wounds += taken
    seat.shown = replace(seat.shown, wounded=True, wounds=seat.shown.wounds + taken)
    if taken:
        game.emit("wound", seat=seat.number, count=taken)
    if seat.wounds == seat.fatal_wound:
        seat.alive, seat.money = False, 0
        game.deaths += (seat.number,)
        game.emit("death", seat=seat.number)
    # A power shows only when anyone else would have fared differently.
    if seat.wounds >= FATAL_WOUND if seat.power == "unbreakable" else allowed < hits and seat.alive:
        game.show_power(seat)
