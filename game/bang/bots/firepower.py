"""Which moves could help to kill the whole gang this turn, and whether the cards within the law's grasp are enough."""

from collections import Counter

from game.bang.bots.purposes import Purpose, purpose, purpose_of, purpose_of_move
from game.bang.bots.worst_case import WorstCase
from game.bang.engine.moves import HAND, Move
from game.bang.engine.pieces import Card

_AT_ALL = (Purpose.SHOOT_ALL, Purpose.DEMAND_ALL)
_AT_ONE = (Purpose.SHOT, Purpose.LIMITED_SHOT, Purpose.DUEL)
_HEALING = (Purpose.DRINK, Purpose.HEAL, Purpose.HEAL_ALL)
_IN_THE_WAY = (Purpose.SHIELD, Purpose.COVER, Purpose.ANSWER)
# The order in which moves are tried. It finds a win sooner, and changes no answer.
_ORDER = (Purpose.BURN, Purpose.STEAL, *_AT_ALL, Purpose.DUEL, Purpose.SHOT, Purpose.LIMITED_SHOT)


class Firepower:
    """An upper bound, for a lawman at his play step: it ignores reach, prices and every defence."""

    def __init__(self, game: WorstCase) -> None:
        self._game, self._seat = game, game.seats[game.turn - 1]
        seat, kinds = self._seat, game.rules.card
        # A green card that comes into the hand cannot be used until the next turn.
        own = [kinds[card] for card in (*seat.hand, *game.foreseen) if not kinds[card].use]
        own += [kinds[card] for card in seat.table if game.ready(seat, card)]
        loot = [kinds[card] for other in game.others(seat) for card in other.hand + other.table if not kinds[card].use]
        if seat.traits.inherits:
            own, loot = own + loot, []
        self._own = Counter(map(purpose, own))
        self._thefts = self._own[Purpose.STEAL]
        self._loot = Counter(map(purpose, loot)) if self._thefts else Counter()
        self._grasp: list[Card] = own + loot if self._thefts else own
        self._at_all = sum(self._own[each] for each in _AT_ALL)
        self._at_all += min(self._thefts, sum(self._loot[each] for each in _AT_ALL))

    @property
    def enough(self) -> bool:
        game, seat = self._game, self._seat
        needed = sum(max(0, other.life - self._at_all) for other in game.seats if other.alive and not other.law)
        limited = self._own[Purpose.LIMITED_SHOT]
        acts = [act for act in seat.traits.acts if purpose_of(act.effect) is Purpose.SHOT]
        if not (seat.traits.any_shots or any(kind.rapid for kind in self._grasp) or any(not a.times for a in acts)):
            limited = min(limited, max(0, 1 + seat.traits.extra_shots - game.shots))
        at_one = limited + self._own[Purpose.SHOT] + self._own[Purpose.DUEL]
        at_one += min(self._thefts, sum(self._loot[each] for each in _AT_ONE))
        return needed <= at_one + sum(max(0, act.times - game.acts.count(act.verb)) for act in acts)

    def worth_trying(self, moves: list[Move]) -> list[Move]:
        ranked = []
        for move in moves:
            if move.verb != "end" and self._may_help(move, wanted := purpose_of_move(self._game, self._seat, move)):
                ranked.append((_ORDER.index(wanted) if wanted in _ORDER else -1, move))
        return [move for _, move in sorted(ranked, key=lambda pair: pair[0])]

    @property
    def _needs_cards(self) -> bool:
        """Whether any card at all is of use, to pay a price."""
        acts = [*self._seat.traits.acts, *(kind.play for kind in self._grasp)]
        return any(act.price.count for act in acts)

    def _may_help(self, move: Move, wanted: Purpose) -> bool:
        game, seat = self._game, self._seat
        kind = game.rules.card.get(move.card)
        if game.foreseen and (seat.traits.on_empty_hand or wanted in (Purpose.DRAW, Purpose.STORE)):
            return True
        if kind and kind.use and move.verb == "play":
            return False
        if move.what:
            return self._worth_taking(move, wanted)
        if wanted in _AT_ONE:
            # The Deputy must not kill the Sheriff, and a Sheriff who kills the Deputy loses every card.
            return not game.seats[move.target - 1].law
        if wanted in _HEALING:
            harm = self._at_all + self._own[Purpose.DUEL] + self._thefts
            spends_life = any(act.effect.parts[0].does == "spend-life" for act in seat.traits.acts)
            return any(each.wounded and (spends_life or each.life <= harm) for each in (game.sheriff, game.deputy))
        if wanted in (Purpose.DRAW, Purpose.STORE):
            return self._needs_cards
        if kind and wanted is Purpose.GUN:
            return kind.reach > seat.reach or (kind.rapid and not seat.traits.any_shots)
        return wanted in (*_AT_ALL, Purpose.BURN, Purpose.SIGHT)

    def _worth_taking(self, move: Move, wanted: Purpose) -> bool:
        game = self._game
        target, keeps = game.seats[move.target - 1], wanted is Purpose.STEAL
        if move.what == HAND:
            return keeps or not target.law
        taken = purpose(game.rules.card[move.what])
        if not target.law and taken in _IN_THE_WAY:
            return True
        return keeps and (taken in (Purpose.GUN, Purpose.SIGHT) or self._needs_cards)
