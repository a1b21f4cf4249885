"""High Noon: what its events do. data/bang/high-noon.yaml has their order."""

from typing import Any

from game.bang.engine.building import build_set
from game.bang.engine.modifiers import Modifier
from game.bang.engine.moves import Move, move
from game.bang.engine.public import Public
from game.bang.engine.requests import Forfeit
from game.bang.engine.seat import Seat
from game.bang.engine.state import State
from game.bang.engine.steps import Request
from game.bang.engine.wounds import leave, rise, wound
from game.core.events import Reason
from game.core.resources import load_data

_GHOST_DRAW = 3


class Tribute(Request, frozen=True):
    """The Daltons take a blue card from the seat's table."""

    @property
    def kind(self) -> str:
        return "daltons"

    def due(self, game: Public, seat: Seat) -> bool:
        return bool(self.moves(game, seat))

    def moves(self, game: Public, seat: Seat) -> list[Move]:
        """A Jail comes first, since it is the gang's choice."""
        kinds = game.rules.card
        blue = [card for card in seat.table if kinds[card].border == "blue"]
        return [move("give", card) for card in sorted(blue, key=lambda card: not kinds[card].detains)]

    def answer(self, game: State, seat: Seat, move: Move) -> None:
        game.announce(seat, "daltons")
        Forfeit(seat.number, move.card, "daltons").run(game, seat)

    def details(self, game: Public, seat: Seat) -> dict[str, Any]:
        return {"source": "daltons"}


def _haunt(game: State, seat: Seat) -> None:
    rise(game, seat, life=0)


def _stop_haunting(game: State, seat: Seat) -> None:
    if seat.ghost:
        leave(game, seat)


def _daltons(game: State, sheriff: Seat) -> None:
    game.stack += [Tribute(seat.number) for seat in reversed([sheriff, *game.others(sheriff)])]


def _doctor(game: State, sheriff: Seat) -> None:
    least = min(seat.life for seat in game.living())
    for seat in [seat for seat in game.living() if seat.life == least and seat.wounded]:
        game.announce(seat, "doctor")
        game.heal(seat)


def _reverend(game: Public, seat: Seat, card: str, use: str) -> Reason | None:
    if use in ("play", "rescue") and game.rules.card[card].saves_life:
        return Reason("no-beer", {"source": "reverend"})
    return None


def _sermon(game: Public, seat: Seat, card: str, use: str) -> Reason | None:
    if use in ("play", "duel") and seat.number == game.turn and game.rules.card[card].name == "bang":
        return Reason("no-bang", {"source": "sermon"})
    return None


def _high_noon(game: State, seat: Seat) -> None:
    game.announce(seat, "high-noon")
    wound(game, seat, 1, None)


HIGH_NOON = build_set(
    "high-noon",
    load_data("bang/high-noon"),
    events={
        "blessing": Modifier(suit="H"),
        "curse": Modifier(suit="S"),
        "ghost-town": Modifier(
            rises=(lambda game, seat: True,),
            on_rise=(_haunt,),
            draw_count=(lambda game, seat, count: _GHOST_DRAW if seat.ghost else count,),
            hand_limit=(lambda game, seat, limit: len(seat.hand) if seat.ghost else limit,),
            on_turn_end=(_stop_haunting,),
        ),
        "gold-rush": Modifier(anticlockwise=True),
        "hangover": Modifier(mutes_characters=True),
        "shootout": Modifier(extra_shots=1),
        "daltons": Modifier(on_arrival=(_daltons,)),
        "doctor": Modifier(on_arrival=(_doctor,)),
        "reverend": Modifier(bans=(_reverend,)),
        "sermon": Modifier(bans=(_sermon,)),
        "thirst": Modifier(draw_count=(lambda game, seat, count: max(1, count - 1),)),
        "train-arrival": Modifier(draw_count=(lambda game, seat, count: count + 1,)),
        "high-noon": Modifier(on_turn=(_high_noon,)),
    },
)
