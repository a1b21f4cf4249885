"""What a gangster knows. It leaves out who is being asked and who has answered, since both can betray a power."""

from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from game.cash.scoring import Score, score
from game.cash.stages import must_choose
from game.cash.state import Gangster, Round, Showing, State
from game.core.events import ALL_SEEING
from game.core.rules import View


class Secrets(Struct, frozen=True, gc=False):
    hand: tuple[str, ...]
    spent: tuple[str, ...]
    power: str | None
    cop: bool
    loaded: tuple[str, ...]
    aims: tuple[int, ...]
    grenade: bool
    nerve: str | None


class GangsterView(Struct, frozen=True, gc=False):
    number: int
    alive: bool
    wounds: int
    shame: int
    late_shame: int  # taken after the third call
    money: int
    guns: int
    power: str | None  # once it has shown, or the game is over
    power_used: bool
    shown: Showing
    secrets: Secrets | None  # the viewer's own


class CashView(View, frozen=True):
    round: int
    stage: str  # load (and aim), kid, cunning, nerve, shoot, powers, telephone or over
    seats: tuple[GangsterView, ...]
    loot: tuple[int, ...]
    boxed: bool
    has_cop: bool
    calls: int
    suspects: tuple[int, ...]  # who held the telephone at every call
    choosing: tuple[int, ...]  # who must stay or withdraw, or holds the telephone
    past: tuple[Round, ...]
    # Once the game is over:
    ending: str | None
    cop: int | None
    scores: tuple[Score | None, ...]  # None for the dead
    face: str = ""  # the gangster whose temperament a bot has, if it has been told

    def wearing(self, face: str) -> Self:
        return replace(self, face=face)


def view_of(game: State, viewer: int) -> CashView:
    over = game.winners is not None
    stage = game.stage
    return CashView(
        viewer,
        game.legal if viewer == game.to_act else (),
        game.winners,
        game.round,
        stage,
        tuple([_gangster(seat, viewer, over) for seat in game.seats]),
        game.loot,
        game.boxed,
        game.has_cop,
        game.calls,
        game.suspects,
        tuple(must_choose(game)) if stage == "nerve" else game.telephone if stage == "telephone" else (),
        game.past,
        game.ending,
        next((seat.number for seat in game.seats if seat.cop), None) if over else None,
        tuple(score(game, seat) if seat.alive else None for seat in game.seats) if over else (),
    )


def _gangster(s: Gangster, viewer: int, over: bool) -> GangsterView:
    own = viewer == s.number or viewer == ALL_SEEING
    secrets = Secrets(s.hand, s.spent, s.power, s.cop, s.loaded, s.aims, s.grenade, s.nerve) if own else None
    power = s.power if s.power_shown or over else None
    return GangsterView(
        s.number, s.alive, s.wounds, s.shame, s.late_shame, s.money, s.guns, power, s.power_used, s.shown, secrets
    )
