"""The base game: what its cards and characters do. data/bang/base.yaml has their faces and lives."""

from collections.abc import Sequence

from game.bang.engine.acts import Aim
from game.bang.engine.building import build_set
from game.bang.engine.effects import NOT_YOURSELF, Answer, Demand, Draw, Duel, Everyone, Heal, Lay, Rob, Shoot, Store
from game.bang.engine.modifiers import CardTest, Modifier
from game.bang.engine.pieces import RED
from game.bang.engine.public import Public
from game.bang.engine.seat import Seat
from game.bang.engine.state import State
from game.bang.engine.turn import skip_turn
from game.bang.engine.wounds import wound
from game.core.events import Reason
from game.core.resources import load_data

BARREL = CardTest("barrel", "H")
JAIL = CardTest("jail", "H")
DYNAMITE = CardTest("dynamite", "S", tuple("23456789"), unless=True)
_RED = CardTest("red", RED)


class Imprison(Lay, frozen=True):
    """Lay the card on another seat's table, but not the Sheriff's."""

    @property
    def aim(self) -> Aim:
        return "seat"

    def objection(self, game: Public, seat: Seat, card: str) -> Reason | None:
        return None

    def target_objection(self, game: Public, seat: Seat, target: Seat, card: str) -> Reason | None:
        if target is seat:
            return NOT_YOURSELF
        if target is game.sheriff:
            return Reason("not-the-sheriff", {})
        return Reason("already-jailed", {}) if game.laid(target, "jail") else None


def _jail(game: State, seat: Seat) -> None:
    jail = game.laid(seat, "jail")
    assert jail
    free = game.test(seat, JAIL)
    game.scrap(seat, jail, "freed" if free else "jailed")
    if not free:
        skip_turn(game)


def _dynamite(game: State, seat: Seat) -> None:
    dynamite = game.laid(seat, "dynamite")
    assert dynamite
    if game.test(seat, DYNAMITE) is False:
        game.scrap(seat, dynamite, "explode")
        wound(game, seat, 3, None)
    elif neighbour := next((other for other in game.others(seat) if not game.laid(other, "dynamite")), None):
        game.lift(seat, dynamite)
        game.lay(neighbour, dynamite)
        game.emit("pass-dynamite", seat=seat.number, target=neighbour.number, card=dynamite)


def _bart(game: State, seat: Seat, lost: int) -> None:
    game.announce(seat, "bart-cassidy")
    game.draw(seat, lost)


def _black_jack(game: State, seat: Seat, drawn: Sequence[str]) -> None:
    if len(drawn) > 1 and game.any_good(drawn[1:2], _RED):
        game.announce(seat, "black-jack")
        game.draw_for_turn(seat, 1)


def _suzy(game: State, seat: Seat) -> None:
    if not (game.resolving and (seat.number == game.turn or game.duelling)):
        game.announce(seat, "suzy-lafayette")
        game.draw(seat, 1)


BASE = build_set(
    "base",
    load_data("bang/base"),
    cards={
        "bang": Shoot(limit="one-bang"),
        "missed": Answer(),
        "beer": Heal(drink=True),
        "saloon": Everyone(Heal(), player_first=True),
        "stagecoach": Draw(2),
        "wells-fargo": Draw(3),
        "general-store": Store(),
        "panic": Rob(keeps=True, within=1, refusal="panic-too-far"),
        "cat-balou": Rob(keeps=False),
        "duel": Duel("bang"),
        "indians": Everyone(Demand("bang", question="indians")),
        "gatling": Everyone(Shoot()),
        "barrel": Lay(Modifier(shields=(BARREL,))),
        "scope": Lay(Modifier(sight=1)),
        "mustang": Lay(Modifier(cover=1)),
        "jail": Imprison(Modifier(detentions=(_jail,))),
        "dynamite": Lay(Modifier(hazards=(_dynamite,))),
        "volcanic": Lay(Modifier(any_shots=True)),
        "schofield": Lay(),
        "remington": Lay(),
        "carabine": Lay(),
        "winchester": Lay(),
    },
    characters={
        "bart-cassidy": Modifier(on_wound=(_bart,)),
        "black-jack": Modifier(on_draw=(_black_jack,)),
        "jourdonnais": Modifier(shields=(BARREL,)),
        "lucky-duke": Modifier(extra_test_cards=1),
        "paul-regret": Modifier(cover=1),
        "rose-doolan": Modifier(sight=1),
        "slab-the-killer": Modifier(extra_answers=1),
        "suzy-lafayette": Modifier(on_empty_hand=(_suzy,)),
        "vulture-sam": Modifier(inherits=True),
        "willy-the-kid": Modifier(any_shots=True),
    },
    tests=(BARREL, JAIL, DYNAMITE),
)
