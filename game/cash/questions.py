"""What a gangster can be asked, and what each answer does. Nothing here is shown unless it uses a power."""

from game.cash.catalog import in_order
from game.cash.state import Gangster, State


def moves_for(game: State, question: str, seat: Gangster) -> list[str]:
    if question == "load":
        return [f"load {card}" for card in set(seat.hand)]
    if question == "aim":
        aims = [f"aim {other.number}" for other in game.seats if other.alive and other is not seat]
        return aims + [f"{aim} grenade" for aim in aims] if seat.can_use("insane") else aims
    if question == "nerve":
        return ["stay", "withdraw"]
    if question == "swap":
        return ["pass", *(f"swap {card}" for card in seat.hand)]
    if question == "share":
        return ["pass", "share"]
    return ["pass", "call"] if seat.cop else ["pass"]


def answer(game: State, seat: Gangster, move: str) -> None:
    verb, *words = move.split()
    if verb == "load":
        seat.give_up(words[0])
        seat.loaded += (words[0],)
        game.whisper(seat.number, "load", card=words[0])
    elif verb == "aim":
        seat.aims += (int(words[0]),)
        seat.grenade = len(words) > 1
    elif verb in ("stay", "withdraw"):
        seat.nerve = verb
    elif verb == "call":
        seat.calling = True
    elif verb == "swap":
        game.use_power(seat)
        seat.give_up(words[0])
        # The triple comes back, and the discard is spent in its place.
        seat.hand, seat.loaded = in_order((*seat.hand, "triple")), (words[0],)
        game.emit("swap", seat=seat.number)
    elif verb == "share":
        game.use_power(seat)
        seat.joining = True
        game.emit("join", seat=seat.number)
