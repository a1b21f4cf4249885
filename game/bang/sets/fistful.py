"""A Fistful of Cards: what its events do. data/bang/fistful.yaml has their order.

Where the gang has no use for a choice, the move that declines it is listed first.
"""

from collections.abc import Sequence
from typing import Any

from game.bang.engine.acts import Act, Price
from game.bang.engine.building import build_set
from game.bang.engine.effects import Heal, Rob, Shoot
from game.bang.engine.modifiers import CardTest, Modifier
from game.bang.engine.moves import DRAW, PASS, Move, move, parse
from game.bang.engine.pieces import RED
from game.bang.engine.public import Public
from game.bang.engine.requests import Forfeit, Shot
from game.bang.engine.seat import Seat
from game.bang.engine.state import State
from game.bang.engine.steps import Request, Step
from game.bang.engine.turn import take_extra_turn
from game.bang.engine.wounds import Wound, rise, wound
from game.core.events import Reason
from game.core.resources import load_data

VENDETTA = CardTest("vendetta", "H")
MOST_ROULETTE_SHOTS = 100
_COLOURS = {"red": CardTest("red", RED), "black": CardTest("black", "SC")}
_RISEN = "dead-man-risen"  # a note


class Brothers(Request, frozen=True):
    """A law seat may give a life to its partner."""

    @property
    def kind(self) -> str:
        return "brothers"

    def due(self, game: Public, seat: Seat) -> bool:
        return seat.law and seat.life > 1 and _partner(game, seat).wounded

    def moves(self, game: Public, seat: Seat) -> list[Move]:
        return [PASS, parse(f"heal {_partner(game, seat).number}")]

    def answer(self, game: State, seat: Seat, move: Move) -> None:
        if move.target:
            game.announce(seat, "blood-brothers")
            game.emit("give-life", seat=seat.number, target=move.target)
            wound(game, seat, 1, None)
            game.heal(_partner(game, seat))

    def details(self, game: Public, seat: Seat) -> dict[str, Any]:
        return {"source": "blood-brothers"}


class Guess(Request, frozen=True):
    """Peyote: the colour of the deck's top card."""

    @property
    def kind(self) -> str:
        return "guess"

    def moves(self, game: Public, seat: Seat) -> list[Move]:
        return [move("guess", colour) for colour in _COLOURS]

    def answer(self, game: State, seat: Seat, move: Move) -> None:
        if game.gamble(seat, _COLOURS[move.card]):
            game.stack.append(self)

    def details(self, game: Public, seat: Seat) -> dict[str, Any]:
        return {"source": "peyote"}


class Ranch(Request, frozen=True):
    """Discard one more card, or draw as many as have gone."""

    discarded: int = 0

    @property
    def kind(self) -> str:
        return "ranch"

    def moves(self, game: Public, seat: Seat) -> list[Move]:
        return [DRAW, *(move("discard", card) for card in seat.hand)]

    def answer(self, game: State, seat: Seat, move: Move) -> None:
        if not move.card:
            game.draw(seat, self.discarded)
            return
        if not self.discarded:
            game.announce(seat, "ranch")
        game.discard(seat, move.card, "discard")
        game.stack.append(Ranch(self.seat, self.discarded + 1))

    def details(self, game: Public, seat: Seat) -> dict[str, Any]:
        return {"source": "ranch", "needed": self.discarded}


class Roulette(Step, frozen=True):
    """The revolver comes to this seat."""

    stopped: int = 0  # shots so far

    def run(self, game: State, seat: Seat) -> None:
        if self.stopped < MOST_ROULETTE_SHOTS:
            onward = Roulette(game.others(seat)[0].number, self.stopped + 1)
            game.stack.append(Shot(seat.number, None, 1, Wound(seat.number, 2), onward))


class Liquor(Heal, frozen=True):
    """Unlike a card that heals, it cannot be wasted."""

    def objection(self, game: Public, seat: Seat, card: str) -> Reason | None:
        return None if seat.wounded else Reason("not-wounded", {})


class Ricochet(Rob, frozen=True):
    """A shot that costs its target a card from its table."""

    def needed(self, seat: Seat) -> int:
        return 1

    def apply(self, game: State, seat: Seat, target: Seat, card: str, what: str) -> None:
        hit = Forfeit(target.number, what, "ricochet")
        game.stack.append(hit if game.rules.card[what].burden else Shot(target.number, seat.number, 1, hit))


def _partner(game: Public, seat: Seat) -> Seat:
    return game.deputy if seat is game.sheriff else game.sheriff


def _blood_brothers(game: State, seat: Seat) -> None:
    game.stack.append(Brothers(seat.number))


def _is_dead_man(game: Public, seat: Seat) -> bool:
    return seat.number == game.deaths[0] and _RISEN not in game.notes


def _dead_man(game: State, seat: Seat) -> None:
    game.notes += (_RISEN,)
    rise(game, seat, life=2)
    game.draw(seat, 2)


def _show_second_card(game: State, seat: Seat, drawn: Sequence[str]) -> None:
    if seat.law and len(drawn) > 1:
        game.announce(seat, "law-of-the-west")
        game.emit("duty", seat=seat.number, card=drawn[1])


def _law_of_the_west(game: Public, seat: Seat, moves: Sequence[Move]) -> Reason | None:
    if not seat.law or len(game.drawn) < 2 or (card := game.drawn[1]) in game.played:
        return None
    for each in moves:
        if each.verb == "play" and each.card == card and not (each.what and each.target == seat.number):
            return Reason("must-play", {"source": "law-of-the-west", "card": card})
    return None


def _peyote(game: State, seat: Seat) -> None:
    game.announce(seat, "peyote")
    game.stack.append(Guess(seat.number))


def _ranch(game: State, seat: Seat) -> None:
    game.stack.append(Ranch(seat.number))


def _russian_roulette(game: State, sheriff: Seat) -> None:
    game.announce(sheriff, "russian-roulette")
    game.stack.append(Roulette(sheriff.number))


def _judge(game: Public, seat: Seat, card: str, use: str) -> Reason | None:
    if use == "play" and game.rules.card[card].border != "brown":
        return Reason("no-laying", {"source": "judge"})
    return None


def _vendetta(game: State, seat: Seat) -> None:
    if not game.extra_turn:
        game.announce(seat, "vendetta")
        if game.test(seat, VENDETTA):
            take_extra_turn(game, seat)


def _fistful_of_cards(game: State, seat: Seat) -> None:
    if seat.hand:
        game.announce(seat, "fistful-of-cards")
        game.stack += [Shot(seat.number, None, 1, Wound(seat.number))] * len(seat.hand)


FISTFUL = build_set(
    "fistful",
    load_data("bang/fistful"),
    events={
        "abandoned-mine": Modifier(draws_discards=True, discards_on_deck=True),
        "ambush": Modifier(all_adjacent=True),
        "blood-brothers": Modifier(on_turn=(_blood_brothers,)),
        "dead-man": Modifier(rises=(_is_dead_man,), on_rise=(_dead_man,)),
        "hard-liquor": Modifier(draw_acts=(Act("drink", Liquor()),)),
        "lasso": Modifier(mutes_table=True),
        "law-of-the-west": Modifier(on_draw=(_show_second_card,), duties=(_law_of_the_west,)),
        "peyote": Modifier(instead_of_draw=(_peyote,)),
        "ranch": Modifier(after_draw=(_ranch,)),
        "ricochet": Modifier(acts=(Act("ricochet", Ricochet(keeps=False, tables_only=True), Price(1, "bang")),)),
        "russian-roulette": Modifier(on_arrival=(_russian_roulette,)),
        "sniper": Modifier(acts=(Act("snipe", Shoot(answers=2), Price(2, "bang")),)),
        "judge": Modifier(bans=(_judge,)),
        "vendetta": Modifier(on_turn_end=(_vendetta,)),
        "fistful-of-cards": Modifier(on_turn=(_fistful_of_cards,)),
    },
    tests=(VENDETTA,),
)
