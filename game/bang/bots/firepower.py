"""Which moves could help to kill the whole gang this turn, and whether the cards within the law's grasp are enough."""

from collections import Counter

from game.bang.bots.purposes import Purpose, holds, purpose, purpose_of, purpose_of_move
from game.bang.bots.worst_case import WorstCase
from game.bang.engine.moves import HAND, Move
from game.bang.engine.pieces import Card
from game.bang.engine.requests import shot_answers
from game.bang.engine.seat import Seat

_AT_ALL = (Purpose.SHOOT_ALL, Purpose.DEMAND_ALL)
_AT_ONE = (Purpose.SHOT, Purpose.LIMITED_SHOT, Purpose.DUEL)
_HEALING = (Purpose.DRINK, Purpose.HEAL, Purpose.HEAL_ALL)
_IN_THE_WAY = (Purpose.SHIELD, Purpose.COVER, Purpose.ANSWER)
_IDLE = (*_IN_THE_WAY, Purpose.HAZARD, Purpose.DETAIN)  # in the player's hand
# The order in which moves are tried. It finds a win sooner, and changes no answer.
_ORDER = (Purpose.BURN, Purpose.STEAL, *_AT_ALL, Purpose.DUEL, Purpose.SHOT, Purpose.LIMITED_SHOT)


class Firepower:
    """What a lawman at his play step could do at the very best. It ignores reach and prices."""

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
        self._at_all = self._most(*_AT_ALL)

    def fewest_moves(self) -> int | None:
        """No sure win is shorter. None if there can be none."""
        gang = [seat for seat in self._game.seats if seat.alive and not seat.law]
        aimed = self._aimed_attacks()
        if sum(max(0, seat.life - self._at_all) for seat in gang) > aimed:
            return None
        # Each defence takes one more card as well, to draw it out or to take it away.
        drinks = list(map(self._game.saving_drinks, gang))
        needed = sum(map(self._cards_to_kill, gang, drinks))
        if self._game.deputy.life <= self._most(Purpose.DUEL) + (self._at_all and self._at_all + aimed):
            needed -= max(map(len, drinks))  # with the Deputy dead, a drink fails the last of the gang
        cards = aimed + self._most(Purpose.BURN) + self._thefts + self._loot[Purpose.STEAL]
        return max(1, needed) if needed <= cards else None

    def _most(self, *purposes: Purpose) -> int:
        """Of such cards that it could play."""
        stolen = min(self._thefts, sum(self._loot[each] for each in purposes))
        return sum(self._own[each] for each in purposes) + stolen

    def _aimed_attacks(self) -> int:
        game, traits = self._game, self._seat.traits
        acts = [act for act in traits.acts if purpose_of(act.effect) is Purpose.SHOT]
        attacks = self._most(*_AT_ONE)
        if not (traits.any_shots or any(kind.rapid for kind in self._grasp) or any(not act.times for act in acts)):
            attacks = min(attacks, self._most(Purpose.SHOT, Purpose.DUEL) + max(0, 1 + traits.extra_shots - game.shots))
        return attacks + sum(max(0, act.times - game.acts.count(act.verb)) for act in acts)

    def _cards_to_kill(self, seat: Seat, drinks: list[str]) -> int:
        """The fewest that must be aimed at this seat, beside those that strike everyone."""
        game, duels = self._game, self._most(Purpose.DUEL)
        demands = self._most(Purpose.DEMAND_ALL)
        needs_no_shot = seat.life <= demands + duels
        if not duels:
            demands = max(0, demands - holds(game, seat, Purpose.LIMITED_SHOT))
        sweeps = any(purpose(kind) is Purpose.BURN and kind.effect.aim is None for kind in self._grasp)
        helps = demands + (self._most(Purpose.BURN) if sweeps else 0)
        unshot = seat.life + len(drinks) - helps
        if needs_no_shot:
            return max(0, unshot - self._most(Purpose.SHOOT_ALL))
        defences = 0
        if not (self._seat.traits.extra_answers or self._seat.traits.acts):
            # A shot that serves as an answer may go to a duel or a demand, at no further cost.
            kinds = [game.rules.card[card] for card in shot_answers(game, seat) if card not in drinks]
            defences = sum(purpose(kind) is not Purpose.LIMITED_SHOT for kind in kinds)
            defences += not game.foreseen and any(map(game.may_pass, seat.traits.shields))
        return max(0, unshot + defences - self._most(Purpose.SHOOT_ALL))

    def worth_trying(self, moves: list[Move], greedy: bool) -> list[Move]:
        """The detours come last, and a greedy search takes none."""
        ranked = []
        for move in moves:
            if move.verb != "end" and self._may_help(move, wanted := purpose_of_move(self._game, self._seat, move)):
                ranked.append((self._is_detour(move, wanted), _rank(wanted), move))
        return [move for detour, _, move in sorted(ranked, key=lambda rank: rank[:2]) if not (greedy and detour)]

    def _is_detour(self, move: Move, wanted: Purpose) -> bool:
        """Whether it is of a kind that seldom helps."""
        if wanted in (*_HEALING, Purpose.DRAW, Purpose.STORE):
            return True
        if not move.target:
            return False
        target = self._game.seats[move.target - 1]
        if move.what in ("", HAND):
            return target.law
        taken = purpose(self._game.rules.card[move.what])
        if taken in _IN_THE_WAY:
            return target.law
        return target is self._seat or taken not in (Purpose.GUN, Purpose.SIGHT)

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
            return not (target := game.seats[move.target - 1]).law or self._worth_attacking(target)
        if wanted in _HEALING:
            harm = self._at_all + self._own[Purpose.DUEL] + self._thefts
            spends_life = any(act.effect.parts[0].does == "spend-life" for act in seat.traits.acts)
            return any(each.wounded and (spends_life or each.life <= harm) for each in (game.sheriff, game.deputy))
        if wanted in (Purpose.DRAW, Purpose.STORE):
            return self._needs_cards
        if kind and wanted is Purpose.GUN:
            return kind.reach > seat.reach or (kind.rapid and not seat.traits.any_shots)
        return wanted in (*_AT_ALL, Purpose.BURN, Purpose.SIGHT)

    def _worth_attacking(self, partner: Seat) -> bool:
        """To thin his hand for a blind theft, or so that he falls with the last of the gang, whose drink then fails."""
        if self._thefts and len(partner.hand) > 1:
            return True
        gang = (seat for seat in self._game.seats if not seat.law)
        return partner is self._game.deputy and self._at_all > 0 and any(map(self._game.saving_drinks, gang))

    def _worth_taking(self, move: Move, wanted: Purpose) -> bool:
        game = self._game
        target, keeps = game.seats[move.target - 1], wanted is Purpose.STEAL
        if move.what == HAND:
            return keeps or not target.law
        taken = purpose(game.rules.card[move.what])
        # A partner's horse may be all that keeps his cards out of a thief's reach.
        if taken in _IN_THE_WAY and (not target.law or (taken is Purpose.COVER and self._thefts)):
            return True
        return keeps and (taken in (Purpose.GUN, Purpose.SIGHT) or self._needs_cards)


def worth_plundering(game: WorstCase, moves: list[Move]) -> list[str]:
    """When a seat must lose a card. Of those on its table that can play no part in this turn, any one will do."""
    purposes = {move: purpose(kind) if (kind := game.rules.card.get(move.card)) else None for move in moves}
    chosen = [move for move in moves if purposes[move] in (*_IN_THE_WAY, None)]
    others = [move for move in moves if move not in chosen]
    player = game.seats[game.turn - 1]
    # With a theft or an inheritance to come, it matters which card is left.
    thief = any(purpose(game.rules.card[card]) is Purpose.STEAL for card in player.hand + player.table)
    return [move.text for move in chosen + (others if thief or player.traits.inherits else others[:1])]


def worth_paying(game: WorstCase, moves: list[Move]) -> list[str]:
    """The least useful card first. Of those that can play no part in this turn, any one of a border will do."""
    kinds, refills = game.rules.card, game.seats[game.turn - 1].traits.on_empty_hand
    # To one who draws for an empty hand, it matters which cards can be got rid of.
    idle = [move for move in moves if not refills and (kinds[move.card].use or purpose(kinds[move.card]) in _IDLE)]
    others = sorted((move for move in moves if move not in idle), key=lambda move: _rank(purpose(kinds[move.card])))
    return [move.text for move in (*{kinds[move.card].border: move for move in idle}.values(), *others)]


def _rank(wanted: Purpose) -> int:
    return _ORDER.index(wanted) if wanted in _ORDER else -1
