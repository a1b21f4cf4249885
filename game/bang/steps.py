"""The steps of a game. Each does its work, pushes what follows, or returns the moves that the law must choose from.

A step that returned moves stays on the stack, and its entry in ANSWERS is then given the words of the chosen move.
The attacker is always the seat whose turn it is.
"""

from collections.abc import Callable

from game.bang import legal, script
from game.bang.effects import play_card, rob
from game.bang.facts import HEARTS, NO_SPARK, RED
from game.bang.seat import Seat
from game.bang.state import State
from game.bang.wounds import check_win, wound

Moves = list[str] | None


def _pick(game: State, seat: Seat) -> Moves:
    return [f"pick {character}" for character in game.pile[:2]]


def _picked(game: State, seat: Seat, words: list[str]) -> None:
    game.pile = (*game.pile[2:], *(other for other in game.pile[:2] if other != words[1]))
    seat.become(words[1])
    game.emit("pick", seat=seat.number, character=words[1])


def _deal(game: State, _: Seat) -> None:
    for seat in game.seats:
        game.draw(seat, seat.life if seat.law else min(game.level, seat.life))


def _open(game: State, _: Seat) -> None:
    game.look_at_suzy()


def _turn(game: State, seat: Seat) -> None:
    game.turn, game.banged, game.played, game.grudge = seat.number, False, 0, False
    game.emit("turn", seat=seat.number)
    game.steps.append(("next", seat.number))
    if dynamite := seat.laid("dynamite"):
        _test_dynamite(game, seat, dynamite)
    if game.winners or not seat.alive:
        return
    if jail := seat.laid("jail"):
        free = game.test(seat, "jail", HEARTS)
        game.scrap(seat, jail, "freed" if free else "jailed")
        if not free:
            return
    cards = game.draw(seat, 2)
    if seat.traits.draws_on_red and len(cards) == 2 and cards[1] in RED:
        game.draw(seat, 1)
    game.steps.append(("play", seat.number))


def _test_dynamite(game: State, seat: Seat, dynamite: str) -> None:
    if game.test(seat, "dynamite", NO_SPARK) is False:
        game.scrap(seat, dynamite, "explode")
        wound(game, seat, 3, None)
        if not game.winners:
            check_win(game)
    else:
        neighbour = game.others(seat)[0]
        seat.table.remove(dynamite)
        neighbour.table.append(dynamite)
        game.emit("pass-dynamite", seat=seat.number, target=neighbour.number, card=dynamite)


def _next(game: State, seat: Seat) -> None:
    game.steps.append(("turn", game.others(seat)[0].number))


def _play(game: State, seat: Seat) -> Moves:
    if not seat.alive:
        return None
    if seat.law:
        return legal.plays(game, seat)
    if choice := script.next_play(game, seat):
        game.steps.append(("play", seat.number))
        script.note_grudge(game, seat, *choice)
        play_card(game, seat, *choice)
    else:
        while len(seat.hand) > seat.life:
            card = seat.hand.pop(0)
            game.discards.append(card)
            game.emit("discard", seat=seat.number, card=card)
            game.look_at_suzy()
    return None


def _played(game: State, seat: Seat, words: list[str]) -> None:
    if words[0] == "end":
        game.steps.append(("discard", seat.number))
        return
    game.steps.append(("play", seat.number))
    target = game.seats[int(words[3]) - 1] if len(words) > 2 else seat
    play_card(game, seat, words[1], target, words[5] if len(words) > 4 else None)


def _finish(game: State, _: Seat) -> None:
    game.resolving = None
    if not check_win(game):
        game.look_at_suzy()


def _discard(game: State, seat: Seat) -> Moves:
    return [f"discard {card}" for card in seat.hand] if len(seat.hand) > seat.life else None


def _discarded(game: State, seat: Seat, words: list[str]) -> None:
    game.discard(seat, words[1], "discard")
    game.steps.append(("discard", seat.number))


def _shot(game: State, seat: Seat, needed: int) -> None:
    game.emit("shot", seat=game.turn, target=seat.number)
    for _ in range(seat.traits.barrels + (seat.laid("barrel") is not None)):
        if needed and game.test(seat, "barrel", HEARTS):
            needed -= 1
    game.steps.append(("dodge", seat.number, needed))


def _answers(seat: Seat, name: str, needed: int = 1) -> list[str]:
    """The law has a choice. The gang has one move, which is then made for it."""
    cards = seat.held(name)
    if seat.law:
        return ["pass", *(f"answer {card}" for card in cards)]
    return [f"answer {cards[-1]}" if len(cards) >= needed else "pass"]


def _answered(game: State, seat: Seat, words: list[str]) -> bool:
    if words[0] == "pass":
        wound(game, seat, 1, game.seats[game.turn - 1])
        return False
    game.discard(seat, words[1], "answer")
    return True


def _dodge(game: State, seat: Seat, needed: int) -> Moves:
    if needed:
        return _answers(seat, "missed", needed)
    game.emit("dodge", seat=seat.number)
    return None


def _dodged(game: State, seat: Seat, words: list[str], needed: int) -> None:
    if _answered(game, seat, words):
        game.steps.append(("dodge", seat.number, needed - 1))


def _fight(game: State, seat: Seat, *_: int) -> Moves:
    return _answers(seat, "bang")


def _duelled(game: State, seat: Seat, words: list[str], rival: int) -> None:
    if _answered(game, seat, words):
        game.steps.append(("duel", rival, seat.number))


def _store(game: State, seat: Seat) -> Moves:
    return [f"take {card}" for card in (game.store if seat.law else game.store[:1])]


def _shopped(game: State, seat: Seat, words: list[str]) -> None:
    game.store.remove(words[1])
    seat.hand.append(words[1])
    game.emit("take", seat=seat.number, card=words[1])


def _give(game: State, seat: Seat, keeps: bool) -> Moves:
    return [f"give {card}" for card in seat.robbable()]


def _gave(game: State, seat: Seat, words: list[str], keeps: bool) -> None:
    if words[1] in seat.table:
        seat.table.remove(words[1])
    else:
        seat.give_up(words[1])
    rob(game, game.seats[game.turn - 1], seat, words[1], keeps)


STEPS: dict[str, Callable[..., Moves]] = {
    "pick": _pick,
    "deal": _deal,
    "open": _open,
    "turn": _turn,
    "next": _next,
    "play": _play,
    "finish": _finish,
    "discard": _discard,
    "shot": _shot,
    "dodge": _dodge,
    "indians": _fight,
    "duel": _fight,
    "store": _store,
    "give": _give,
}
ANSWERS: dict[str, Callable[..., object]] = {
    "pick": _picked,
    "play": _played,
    "discard": _discarded,
    "dodge": _dodged,
    "indians": _answered,
    "duel": _duelled,
    "store": _shopped,
    "give": _gave,
}
