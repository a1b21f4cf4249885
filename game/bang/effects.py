"""What playing each card does."""

from collections.abc import Callable

from game.bang.facts import KIND, NAME
from game.bang.seat import Seat
from game.bang.state import State

# The game, the player, the target (the player again, for a card that has none), the card, and what it is to take.
Effect = Callable[[State, Seat, Seat, str, str | None], None]


def play_card(game: State, seat: Seat, card: str, target: Seat, what: str | None = None) -> None:
    kind = KIND[card]
    if kind.reach and (old := seat.gun()):
        game.scrap(seat, old, "scrap")
    seat.give_up(card)
    game.resolving = card
    game.played += 1
    game.steps.append(("finish", seat.number))
    (target.table if kind.blue else game.discards).append(card)
    if kind.aim:
        game.emit("play-at", seat=seat.number, card=card, target=target.number)
    else:
        game.emit("play", seat=seat.number, card=card)
    if not kind.blue:
        EFFECTS[NAME[card]](game, seat, target, card, what)


def rob(game: State, thief: Seat, victim: Seat, card: str, keeps: bool) -> None:
    """Hand on a card that has just left the victim."""
    (thief.hand if keeps else game.discards).append(card)
    game.emit("steal" if keeps else "burn", seat=thief.number, target=victim.number, card=card)


def _bang(game: State, seat: Seat, target: Seat, card: str, what: str | None) -> None:
    game.banged = True
    game.steps.append(("shot", target.number, seat.traits.missed_needed))


def _beer(game: State, seat: Seat, target: Seat, card: str, what: str | None) -> None:
    if game.beer_works():
        game.heal(seat)


def _saloon(game: State, seat: Seat, target: Seat, card: str, what: str | None) -> None:
    for guest in (seat, *game.others(seat)):
        game.heal(guest)


def _draw(game: State, seat: Seat, target: Seat, card: str, what: str | None) -> None:
    game.draw(seat, KIND[card].draws)


def _general_store(game: State, seat: Seat, target: Seat, card: str, what: str | None) -> None:
    shoppers = [seat, *game.others(seat)]
    game.store = game.take(len(shoppers))
    game.emit("store", cards=game.store[:])
    game.steps += [("store", shopper.number) for shopper in reversed(shoppers)]


def _robbery(game: State, seat: Seat, target: Seat, card: str, what: str | None) -> None:
    keeps = NAME[card] == "panic"
    if what is None:
        game.steps.append(("give", target.number, keeps))
    elif what == "hand":
        rob(game, seat, target, target.hand.pop(game.chance.below(len(target.hand))), keeps)
    else:
        target.table.remove(what)
        rob(game, seat, target, what, keeps)


def _duel(game: State, seat: Seat, target: Seat, card: str, what: str | None) -> None:
    game.steps.append(("duel", target.number, seat.number))


def _indians(game: State, seat: Seat, target: Seat, card: str, what: str | None) -> None:
    game.steps += [("indians", other.number) for other in reversed(game.others(seat))]


def _gatling(game: State, seat: Seat, target: Seat, card: str, what: str | None) -> None:
    game.steps += [("shot", other.number, 1) for other in reversed(game.others(seat))]


EFFECTS: dict[str, Effect] = {
    "bang": _bang,
    "beer": _beer,
    "saloon": _saloon,
    "stagecoach": _draw,
    "wells-fargo": _draw,
    "general-store": _general_store,
    "panic": _robbery,
    "cat-balou": _robbery,
    "duel": _duel,
    "indians": _indians,
    "gatling": _gatling,
}
