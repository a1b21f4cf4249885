"""How this round's shooting may end for each gangster, given what the viewer loads, aims at and dares."""

from math import exp, prod
from typing import NamedTuple

from game.cash.bots.cop import exposure
from game.cash.bots.judgement import aiming_signs, weigh, withdrawing_signs
from game.cash.bots.observations import bullet_odds, guns_on, own, rivals
from game.cash.view import CashView

Shots = list[tuple[str, int]]  # each of the viewer's cards, and where it points
# The chances of one gangster's fates: staying and taking 0, 1, 2, or more hits; and withdrawing.
Fates = list[float]
UNHURT, MOST_HITS, WITHDRAWS = 0, 3, 4

_BLAST = 0.3  # how much danger people see in each gun that points at a grenade


class Gun(NamedTuple):
    seat: int
    aimed: float  # the chance that it points this way; 1 once the aims are shown
    looks_live: float  # to the table
    bang: float  # to the viewer, as is the next
    triple: float


class Peril(NamedTuple):
    """A number of guns that a gangster may have to face."""

    chance: float
    guns: int
    flees: float  # the chance of withdrawing from them
    hits: list[float]  # the chances of 0, 1, 2, or more hits on staying


class Forecast:
    """It takes the gangsters' fates to be independent, which keeps it to sums and products."""

    def __init__(self, view: CashView) -> None:
        self.view = view
        exposed = exposure(view) if view.has_cop else [0.0] * len(view.seats)
        self._guns: dict[int, list[Gun]] = {seat.number: [] for seat in view.seats if seat.alive}
        self._fear: dict[int, tuple[float, float]] = {}  # the log-odds of withdrawing from no danger and from certain
        for seat in rivals(view):
            calm, doomed = (withdrawing_signs(view, seat, danger, exposed[seat.number - 1]) for danger in (0, 1))
            self._fear[seat.number] = weigh("withdrawing", calm), weigh("withdrawing", doomed)
            aims = [(target, 1.0) for target in seat.shown.aims]
            if not aims:
                odds = {n: exp(weigh("aiming", signs)) for n, signs in aiming_signs(view, seat, exposed).items()}
                aims = [(target, odd / sum(odds.values())) for target, odd in odds.items()] * seat.guns
            bang, triple = bullet_odds(view, seat)
            for target, chance in aims:
                self._guns[target].append(Gun(seat.number, chance, bang + triple, bang, triple))
        self._looks_live = sum(bullet_odds(view, own(view)[0]))
        self._blast = blast_danger(view)

    def of(self, shots: Shots, stay: bool) -> tuple[dict[int, Fates], list[Peril]]:
        """The rivals' fates if the viewer does so, and the perils that the viewer may face."""
        me = self.view.viewer
        guns = dict(self._guns)
        for card, target in shots:
            guns[target] = [*guns[target], Gun(me, 1.0, self._looks_live, card == "bang", card == "triple")]
        cases = {number: self._cases(number, guns[number]) for number in guns}
        stays = {number: sum([chance * (1 - flees) for chance, _, flees in cases[number]]) for number in guns}
        stays[me] = float(stay)
        # A bang is fired only by someone whom no triple has stopped.
        unstopped = {n: prod([1 - gun.aimed * gun.triple * stays[gun.seat] for gun in guns[n]]) for n in guns}
        perils: dict[int, list[Peril]] = {}
        for number, facing in guns.items():
            hitting = [stays[gun.seat] * (gun.triple + gun.bang * unstopped[gun.seat]) for gun in facing]
            hits, stray = [1.0, 0.0, 0.0, 0.0], _mean_of_unsure(facing, hitting)
            for gun, chance in zip(facing, hitting, strict=True):
                if gun.aimed == 1:
                    hits = _one_more_of_few(hits, chance)
            perils[number] = []
            for chance, count, flees in cases[number]:
                perils[number].append(Peril(chance, count, flees, hits))
                hits = _one_more_of_few(hits, stray)
        return {number: _fates(perils[number]) for number in guns if number != me}, perils[me]

    def _cases(self, number: int, facing: list[Gun]) -> list[tuple[float, int, float]]:
        """For 0, 1, 2... guns beside the sure ones: its chance, the number in all, and the chance of withdrawing."""
        sure = [gun for gun in facing if gun.aimed == 1]
        extra = [1.0] if len(sure) == len(facing) else [1.0, 0.0, 0.0, 0.0]
        for gun in facing:
            if gun.aimed < 1:
                extra = _one_more_of_few(extra, gun.aimed)
        safe = (1 - self._blast) * prod([1 - gun.looks_live for gun in sure])
        stray = _mean_of_unsure(facing, [gun.looks_live for gun in facing])
        cases = []
        for count, chance in enumerate(extra, len(sure)):
            flees = 0.0
            if number in self._fear and (count or self._blast):
                calm, doomed = self._fear[number]
                flees = 1 / (1 + exp(-calm * safe - doomed * (1 - safe)))
            cases.append((chance, count, flees))
            safe *= 1 - stray
        return cases


def blast_danger(view: CashView) -> float:
    """The rough chance that a grenade on the table goes off."""
    return 1 - (1 - _BLAST) ** sum(len(guns_on(view, seat.number)) for seat in view.seats if seat.shown.grenade)


def _fates(perils: list[Peril]) -> Fates:
    fates = [0.0] * (WITHDRAWS + 1)
    for peril in perils:
        for taken, chance in enumerate(peril.hits):
            fates[taken] += peril.chance * (1 - peril.flees) * chance
        fates[WITHDRAWS] += peril.chance * peril.flees
    return fates


def _one_more_of_few(counts: list[float], chance: float) -> list[float]:
    """The chances of 0, 1, 2, or more successes, after one more try."""
    none, one, two, more = counts
    fails = 1 - chance
    return [none * fails, one * fails + none * chance, two * fails + one * chance, more + two * chance]


def _mean_of_unsure(guns: list[Gun], values: list[float]) -> float:
    weight = total = 0.0
    for gun, value in zip(guns, values, strict=True):
        if gun.aimed < 1:
            weight += gun.aimed
            total += gun.aimed * value
    return total / weight if weight else 0.0
