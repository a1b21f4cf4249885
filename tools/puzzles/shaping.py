"""From a moment of a game to a tight position. Lives change and cards go, but no card is added or moved."""

from collections.abc import Iterator
from random import Random

from msgspec import Struct
from msgspec.structs import replace

from game.bang.bots.purposes import Purpose, purpose
from game.bang.engine.seat import LAW, Seat
from game.bang.rules import Bang
from game.bang.sets import EXPANSIONS
from game.bang.setup import Options, Position, SeatPosition, start
from tools.puzzles.forecast import TooWide
from tools.puzzles.search import Search

_BUDGET = 1200
_GAMBLES = (Purpose.DRAW, Purpose.STORE)  # in the player's hand they would let luck solve the puzzle
_CLUTTER = (Purpose.HAZARD, Purpose.DETAIN)
_MOST_HELD = 3  # by any seat but the player's
_MOST_TO_PLAY = 9
_KEPT = 0.7
_LOST_PARTNER = 0.25


class Scene(Struct, frozen=True):
    dodge_city: bool
    position: Position

    def game(self, seed: int = 0) -> Bang:
        game = start(seed, Options(dodge_city=self.dodge_city), self.position)
        game.begin()
        return game

    @property
    def seats(self) -> tuple[SeatPosition, ...]:
        return self.position.seats or ()

    def with_life(self, index: int, life: int) -> "Scene":
        seats = (*self.seats[:index], replace(self.seats[index], life=life), *self.seats[index + 1 :])
        return replace(self, position=replace(self.position, seats=seats))


def trimmed(game: Bang, luck: Random) -> Scene:
    """Some of the gang at one life each, and a random part of everyone else's cards."""
    gang = [seat.number for seat in game.living() if not seat.law]
    living = {*luck.sample(gang, min(len(gang), luck.choice((1, 2, 2, 2, 3, 3, 4)))), game.sheriff.number, game.turn}
    if game.deputy.alive and luck.random() > _LOST_PARTNER:
        living.add(game.deputy.number)
    seats = tuple(
        _trimmed_seat(game, seat, luck) if seat.number in living else SeatPosition(seat.role, seat.character or "", 0)
        for seat in game.seats
    )
    event = game.event if game.event and _works_in_play(game) else None
    dodge_city = EXPANSIONS["dodge-city"] in game.rules.sets
    return Scene(dodge_city, Position(seats, game.turn, "play", event=event))


def _works_in_play(game: Bang) -> bool:
    event = game.rules.events[game.event or ""].modifier
    switches = event.all_adjacent, event.mutes_table, event.mutes_characters
    return bool(any(switches) or event.acts or event.bans or event.suit or event.extra_shots)


def _trimmed_seat(game: Bang, seat: Seat, luck: Random) -> SeatPosition:
    def without(cards: tuple[str, ...], aims: tuple[Purpose, ...]) -> list[str]:
        return [card for card in cards if purpose(game.rules.card[card]) not in aims]

    table = without(seat.table, _CLUTTER + _GAMBLES)
    if seat.number == game.turn:
        hand = without(seat.hand, _GAMBLES)[-_MOST_TO_PLAY:]
    else:
        hand = [card for card in without(seat.hand, _GAMBLES) if luck.random() < _KEPT][-luck.randint(1, _MOST_HELD) :]
        table = [card for card in table if luck.random() < _KEPT][-_MOST_HELD:]
    life = luck.choice((1, seat.life, seat.life)) if seat.law else 1
    return SeatPosition(seat.role, seat.character or "", life, tuple(hand), tuple(table))


def tightened(scene: Scene, luck: Random) -> Iterator[Scene]:
    """The scene with the gang's lives raised until one more would spoil the win; nothing if it has no win."""
    if not _winnable(scene):
        return
    full = [seat.full_life for seat in scene.game().seats]
    rising = [index for index, seat in enumerate(scene.seats) if seat.life and seat.role not in LAW]
    while rising:
        index = luck.choice(rising)
        life = (scene.seats[index].life or 0) + 1
        if life <= full[index] and _winnable(tougher := scene.with_life(index, life)):
            scene = tougher
        else:
            rising.remove(index)
    yield scene


def _winnable(scene: Scene) -> bool:
    try:
        return bool(Search(_BUDGET, first_win=True).solve(scene.game()).wins)
    except TooWide:
        return False
