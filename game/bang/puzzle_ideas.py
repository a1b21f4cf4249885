"""The idea of a puzzle, read from what its solution does. Each has a nudge and a title in puzzle-ideas.yaml."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple

from game.bang.engine.acts import Effect
from game.bang.engine.effects import GUN, Shoot
from game.bang.engine.loop import Engine
from game.bang.engine.moves import HAND, Move, parse
from game.bang.engine.pieces import Card, name_of
from game.bang.engine.plays import act_of
from game.bang.engine.requests import Pay
from game.bang.engine.seat import Seat
from game.bang.engine.turn import Play
from game.bang.puzzles import begun
from game.core.events import Event
from game.core.table import Table

PLAIN = "plain"


class _Deed(NamedTuple):
    """One move of the play step, with all that came of it."""

    move: Move
    effect: Effect
    before: Engine
    events: list[Event]
    prices: list[tuple[str, ...]]  # the ways of paying that were on offer

    def told(self, *keys: str, seat: int | None = None) -> list[dict[str, Any]]:
        return [dict(e.args) for e in self.events if e.key in keys and seat in (None, e.args.get("seat"))]


class _Line:
    """A solution, played out for as long as it is legal."""

    def __init__(self, start: Engine, moves: Sequence[str]) -> None:
        self.start, self.moves = start, moves
        self.player = start.turn
        self.partner = sum(start.lawmen) - start.turn
        self.gang = [seat for seat in start.living() if not seat.law]
        self.deeds: list[_Deed] = []
        self.end = game = start.copy()
        for text in moves:
            if text not in game.legal or text == "end":
                break
            if isinstance(game.stack[-1], Play):
                effect = act_of(game, game.seats[self.player - 1], parse(text)).effect.parts[-1]
                self.deeds.append(_Deed(parse(text), effect, game.copy(), [], []))
                game.watcher = self.deeds[-1].events.append
            elif isinstance(game.stack[-1], Pay):
                self.deeds[-1].prices.append(game.legal)
            game.play(text)

    def kind(self, card: str) -> Card:
        return self.start.rules.card[card]

    def with_sequels(self) -> Iterator[tuple[_Deed, list[_Deed]]]:
        return ((deed, self.deeds[place + 1 :]) for place, deed in enumerate(self.deeds))

    def spends(self, card: str, deeds: Sequence[_Deed]) -> bool:
        spent = [told["card"] for deed in deeds for told in deed.told("answer", "pay", seat=self.player)]
        return card in spent or any(deed.move.card == card for deed in deeds)

    def loot(self) -> Iterator[tuple[Seat, str, bool]]:
        """The stolen cards that are put to use: whose each was, the card, and whether it is played."""
        for deed, later in self.with_sequels():
            for theft in deed.told("steal"):
                if self.spends(card := theft["card"], later):
                    yield deed.before.seats[theft["target"] - 1], card, any(d.move.card == card for d in later)

    def cleared(self) -> Iterator[Card]:
        """The cards taken off the gang's tables."""
        for deed in self.deeds:
            for told in deed.told("steal", "burn", "forfeit"):
                owner = deed.before.seats[told.get("target", told["seat"]) - 1]
                if not owner.law and told["card"] in owner.table:
                    yield self.kind(told["card"])

    def died_with(self, deed: _Deed) -> list[Card]:
        """What those of the gang who died of this deed still held."""
        left = [(told.get("target", told["seat"]), told["cards"]) for told in deed.told("strip", "inherit")]
        seats = deed.before.seats
        return [self.kind(c) for n, cards in left for c in cards if not seats[n - 1].law and c in seats[n - 1].hand]


def _take_back(line: _Line) -> bool:
    return any(owner.number == line.player for owner, _, _ in line.loot())


def _sacrifice(line: _Line) -> bool:
    """The partner's death is what leaves too few for a Beer to work."""
    return _last_two(line) and any(deed.told("death", seat=line.partner) for deed in line.deeds)


def _lost_duel(line: _Line) -> bool:
    return any(deed.effect.does == "duel" and deed.told("wound", seat=line.player) for deed in line.deeds)


def _last_two(line: _Line) -> bool:
    alone = line.start.drinks_work and line.end.ring.size == 1
    return alone and any(kind.saves_life for deed in line.deeds[-1:] for kind in line.died_with(deed))


def _inherit(line: _Line) -> bool:
    return any(
        line.spends(card, later)
        for deed, later in line.with_sequels()
        for told in deed.told("inherit", seat=line.player)
        for card in told["cards"]
    )


def _patch_up(line: _Line) -> bool:
    return any(
        deed.told("heal", seat=lawman) and any(d.told("wound", seat=lawman) for d in later)
        for deed, later in line.with_sequels()
        for lawman in line.start.lawmen
        if deed.effect.does == "heal"
    )


def _gun_swap(line: _Line) -> bool:
    """The old gun makes a shot that the new one could not, and the new one is fired too."""
    shots = [deed for deed in line.deeds if isinstance(deed.effect, Shoot) and deed.effect.within == GUN]
    for deed, later in line.with_sequels():
        if deed.told("scrap") and any(d in shots for d in later):
            armed = later[0].before.seats[line.player - 1]
            for shot in (each for each in shots if each not in later):
                game = shot.before
                if game.distance(game.seats[line.player - 1], game.seats[shot.move.target - 1]) > armed.reach:
                    return True
            if deed.before.shots > 1 + armed.traits.extra_shots and not armed.traits.any_shots:
                return True
    return False


def _event_move(line: _Line) -> bool:
    return any(not deed.move.card and deed.move.verb != "ability" for deed in line.deeds)


def _event(line: _Line) -> bool:
    """The line needs the event, either to be legal or to be sure."""
    if line.start.event is None or line.end.winners is None:
        return False
    calm = line.start.copy()
    calm.event = None
    calm.refresh_all()
    calm.run()
    return _Line(calm, line.moves).end.winners is None


def _ability(line: _Line) -> bool:
    return any(deed.move.verb == "ability" for deed in line.deeds)


def _chain(line: _Line) -> bool:
    return any(played and line.kind(card).effect.does in ("steal", "burn") for _, card, played in line.loot())


def _borrow(line: _Line) -> bool:
    return any(owner.number == line.partner for owner, _, _ in line.loot())


def _sure_pick(line: _Line) -> bool:
    """A hand is made to spend cards before it is robbed, until only one kind is left."""
    spent = set()
    for deed in line.deeds:
        if deed.move.what == HAND and (target := deed.move.target) in spent:
            then, now = ({name_of(card) for card in game.seats[target - 1].hand} for game in (line.start, deed.before))
            if len(now) == 1 and now < then:
                return True
        spent |= {told["seat"] for told in deed.told("answer", "drink")}
    return False


def _closing_in(line: _Line) -> bool:
    for deed in line.deeds:
        if deed.move.target and not line.start.sheriff.traits.all_adjacent:
            full = deed.before.copy()
            full.ring = line.start.ring
            player = full.seats[line.player - 1]
            if full.distance(player, full.seats[deed.move.target - 1]) > deed.effect.reach(player):
                return True
    return False


def _scavenger(line: _Line) -> bool:
    profiteers = [seat.number for seat in line.gang if seat.traits.inherits or seat.traits.on_death]
    first = next((deed for deed in line.deeds[:-1] if deed.told("death")), None)
    return first is not None and first.told("death")[0]["seat"] in profiteers


def _immune(line: _Line) -> bool:
    hand = line.start.seats[line.player - 1].hand
    attacks = [card for card in hand if line.kind(card).effect.does in ("shoot", "demand", "duel")]
    return any(line.start.immune(seat, card) for seat in line.gang for card in attacks)


def _stolen_gear(line: _Line) -> bool:
    return any(played and not owner.law and card in owner.table for owner, card, played in line.loot())


def _stolen_attack(line: _Line) -> bool:
    return any(played and not owner.law and card in owner.hand for owner, card, played in line.loot())


def _drain(line: _Line) -> bool:
    fights = ("duel", "demand")
    return any(
        deed.told("answer", seat=seat.number) and other.told("wound", seat=seat.number)
        for deed, later in line.with_sequels()
        for other in later
        if deed.effect.does in fights and other.effect.does in fights
        for seat in line.gang
    )


def _price(line: _Line) -> bool:
    return any(len({name_of(parse(way).card) for way in ways}) > 1 for deed in line.deeds for ways in deed.prices)


def _unhorse(line: _Line) -> bool:
    return any(kind.modifier and kind.modifier.cover for kind in line.cleared())


def _barrel(line: _Line) -> bool:
    return any(kind.modifier and kind.modifier.shields for kind in line.cleared())


def _duel_ammo(line: _Line) -> bool:
    return any(deed.effect.does == "duel" and deed.told("answer", seat=line.player) for deed in line.deeds)


def _sidestep(line: _Line) -> bool:
    return any(kind.stops_shots and not kind.use for deed in line.deeds for kind in line.died_with(deed))


# The most surprising first, since a line that has several ideas is known by the first.
_SIGNS: dict[str, Callable[[_Line], bool]] = {
    "take-back": _take_back,
    "sacrifice": _sacrifice,
    "patch-up": _patch_up,
    "lost-duel": _lost_duel,
    "last-two": _last_two,
    "event-move": _event_move,
    "gun-swap": _gun_swap,
    "inherit": _inherit,
    "event": _event,
    "chain": _chain,
    "sure-pick": _sure_pick,
    "ability": _ability,
    "borrow": _borrow,
    "closing-in": _closing_in,
    "stolen-gear": _stolen_gear,
    "stolen-attack": _stolen_attack,
    "drain": _drain,
    "price": _price,
    "scavenger": _scavenger,
    "immune": _immune,
    "unhorse": _unhorse,
    "barrel": _barrel,
    "duel-ammo": _duel_ammo,
    "sidestep": _sidestep,
}
IDEAS = (*_SIGNS, PLAIN)


def ideas_in(game: Engine, solution: Sequence[str]) -> list[str]:
    """All that a line from a lawman's play step shows, the most surprising first."""
    line = _Line(game, solution)
    return [idea for idea, sign in _SIGNS.items() if sign(line)]


def idea_of(table: Table) -> str:
    """For a table that has a puzzle."""
    assert table.puzzle
    return next(iter(ideas_in(begun(table), table.puzzle.solution)), PLAIN)
