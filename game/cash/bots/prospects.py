"""The viewer's chance of winning the game, for each way in which this round may end."""

from math import exp

from game.cash.bots.cop import cop_chance, exposure, rings, suspicion
from game.cash.bots.forecast import MOST_HITS, UNHURT, WITHDRAWS, Fates
from game.cash.bots.judgement import weigh, winning_signs
from game.cash.bots.observations import bullet_odds, lives, marker, one_more, own, power, worth
from game.cash.catalog import CALLS_TO_WIN, FATAL_WOUND, ROUNDS, UNDERTAKER_FEE
from game.cash.split import split
from game.cash.view import CashView, GangsterView

_FINAL_POINT = 1.2  # after the last round the score is all but decisive
_MOST = 150.0  # log-odds are kept within this, so that their products stay finite
_NEGLIGIBLE = 0.01


class Prospects:
    """A gangster's might is their odds of ending richest: the chance is their part of all the might at the table."""

    def __init__(self, view: CashView) -> None:
        self.view = view
        self._me, self._secrets = own(view)
        self._left = ROUNDS - view.round
        # In the last round the Tough has no reason left to save the power.
        self._joins = self._secrets.power == "tough" and not (self._me.power_used or self._left)
        living = [seat for seat in view.seats if seat.alive]
        self._might = {seat.number: [self._might_after(seat, fate) for fate in range(WITHDRAWS + 1)] for seat in living}
        point = self._strength(1, FATAL_WOUND, 0) - self._strength(0, FATAL_WOUND, 0) if self._left else _FINAL_POINT
        # How many times mightier a share makes a gangster, by the number of sharers.
        self._boost = [exp(min(_MOST, point * split(view.loot, count)[0])) for count in range(len(living) + 1)]
        self._burial = exp(point * UNDERTAKER_FEE)  # and a rival's death, the Undertaker
        self._cop_wins: dict[int, list[float]] = {}
        if view.has_cop:
            exposed, suspects = exposure(view), suspicion(view)
            for seat in living:
                if suspect := suspects[seat.number - 1]:
                    chances = (self._as_cop(seat, fate, exposed[seat.number - 1]) for fate in range(WITHDRAWS + 1))
                    self._cop_wins[seat.number] = [suspect * chance for chance in chances]
                    # In the box's rules the cop is no rival for the money.
                    self._might[seat.number] = [m * (1 - suspect * view.boxed) for m in self._might[seat.number]]

    def chance(self, fate: int, rivals: dict[int, Fates]) -> float:
        """If the viewer meets that fate."""
        holder = next((seat.number for seat in self.view.seats if seat.shown.grenade), None)
        if holder is None:
            return self._settled(fate, rivals)
        blast = float(UNHURT < fate <= MOST_HITS) if holder == self._me.number else sum(rivals[holder][1:WITHDRAWS])
        # The blast wounds whoever would have shared.
        blasted = {number: [0.0, unhurt + hit, *rest] for number, (unhurt, hit, *rest) in rivals.items()}
        return (1 - blast) * self._settled(fate, rivals) + blast * self._settled(fate or 1, blasted)

    def kept(self, card: str) -> float:
        """What the card adds to the log-odds of winning by staying in the hand."""
        return (
            self._strength(0, FATAL_WOUND, card != "click") - self._strength(0, FATAL_WOUND, 0) if self._left else 0.0
        )

    def _settled(self, fate: int, rivals: dict[int, Fates]) -> float:
        richest = self._richest(fate, rivals)
        if self._secrets.cop:
            return richest + (1 - richest) * self._cop_wins[self._me.number][fate]
        lost = sum(odd * win for n, wins in self._cop_wins.items() for odd, win in zip(rivals[n], wins, strict=True))
        return richest * (1 - lost)

    def _richest(self, fate: int, rivals: dict[int, Fates]) -> float:
        might = self._might[self._me.number][fate]
        if not might:
            return 0.0
        if self._secrets.power == "undertaker":
            for number, fates in rivals.items():
                dies = sum(fates[lives(self.view.seats[number - 1]) : WITHDRAWS])
                might *= 1 + dies * (self._burial - 1)
        sharers = [1.0]  # the chance of each number of rivals who share
        for fates in rivals.values():
            sharers = one_more(sharers, fates[UNHURT])
        total = weight = 0.0
        shares = fate == UNHURT or self._joins
        for count, chance in enumerate(sharers, shares):
            if chance < _NEGLIGIBLE:
                continue
            boost = self._boost[count]
            mine = might * boost if shares else might
            against = 0.0  # the odds of losing to each rival alone, added up
            for number, (unhurt, once, twice, more, withdraws) in rivals.items():
                theirs = self._might[number]
                beats = unhurt / (mine + theirs[UNHURT] * boost) + withdraws / (mine + theirs[WITHDRAWS])
                beats += once / (mine + theirs[1]) + twice / (mine + theirs[2]) + more / (mine + theirs[MOST_HITS])
                against += 1 / (beats * mine) - 1
            total += chance / (1 + against)
            weight += chance
        return total / weight

    def _might_after(self, seat: GangsterView, fate: int) -> float:
        lives_left, withdrew = _lives_after(seat, fate), fate == WITHDRAWS
        if lives_left <= 0:
            return 0.0
        lead = worth(self.view, seat) + withdrew * marker(seat) - worth(self.view, self._me)
        if not self._left:
            # Ties go to less shame, and then to more wounds.
            wounds = seat.wounds + lives(seat) - lives_left
            strength = _FINAL_POINT * lead - 2.5 * (seat.shame + withdrew) + wounds
        elif seat is self._me:
            strength = self._strength(lead, lives_left, sum(card != "click" for card in self._secrets.hand))
        else:
            strength = self._strength(lead, lives_left, sum(bullet_odds(self.view, seat)) * self._left)
        return exp(max(-_MOST, min(_MOST, strength)))

    def _strength(self, score: float, lives_left: int, live_cards: float) -> float:
        return weigh("winning", winning_signs(self._left, score, lives_left, live_cards))

    def _as_cop(self, seat: GangsterView, fate: int, exposed: float) -> float:
        view = self.view
        calls = view.calls + (fate == UNHURT and rings(view.boxed, view.round, view.calls))
        late_shame = seat.late_shame + (fate == WITHDRAWS and view.calls == CALLS_TO_WIN)
        return cop_chance(view, calls, _lives_after(seat, fate), late_shame, exposed)


def _lives_after(seat: GangsterView, fate: int) -> int:
    hits = 0 if fate == WITHDRAWS else fate
    return lives(seat) - (min(hits, 1) if power(seat) == "dragon-skin" else hits)
