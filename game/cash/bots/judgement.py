"""Three things that `hard` has learned from watching games: who wins, who withdraws, and who is aimed at.

Each is a few named signs, whose weights in data/cash/judgement.yaml add up to a log-odds. `tools.fit_cash` fits them.
"""

from functools import cache
from math import sqrt

from game.cash.bots.observations import grudge, lives, marker, worth
from game.cash.catalog import CALLS_TO_WIN, ROUNDS
from game.cash.view import CashView, GangsterView
from game.core.resources import load_data

Signs = dict[str, float]


@cache
def weights() -> dict[str, Signs]:
    fitted: dict[str, Signs] = load_data("cash/judgement")
    return fitted


def weigh(judgement: str, signs: Signs) -> float:
    fitted = weights()[judgement]
    return sum([fitted[name] * sign for name, sign in signs.items()])


def winning_signs(rounds_left: int, score: float, lives_left: int, live_cards: float) -> Signs:
    """Of a living gangster between two rounds."""
    early = rounds_left / ROUNDS
    return {
        "score": score / 10 / sqrt(rounds_left),
        "score, late": score / 10 / rounds_left,
        "one life": lives_left == 1,
        "one life, early": (lives_left == 1) * early,
        "two lives": lives_left == 2,
        "two lives, early": (lives_left == 2) * early,
        "live cards": live_cards,
        "live cards, early": live_cards * early,
    }


def withdrawing_signs(view: CashView, seat: GangsterView, danger: float, exposed: float) -> Signs:
    """Of a gangster who must choose. `danger` is the chance that a card aimed at them is live."""
    others = [other for other in view.seats if other.alive and other is not seat]
    lead = max(-1.0, min(1.0, (worth(view, seat) - max(worth(view, other) for other in others)) / 30))
    last_life, last_round = lives(seat) == 1, view.round == ROUNDS
    flinched, faced = _habit(view, seat.number)
    return {
        "anyone": 1.0,
        "danger": danger,
        "danger, one life": danger * last_life,
        "danger, two lives": danger * (lives(seat) == 2),
        "one life": last_life,
        "loot a head": sum(view.loot) / (10 * len(others) + 10),
        "lead, late": lead * view.round / ROUNDS,
        "last round": last_round,
        "last round, safe lead": last_round and lead > 0.15,
        "has withdrawn": flinched / (flinched + faced + 1),
        "has stayed": faced / (flinched + faced + 1),
        "super coward": marker(seat) > 0,
        "cop with three calls": exposed * (view.calls == CALLS_TO_WIN),
    }


def _habit(view: CashView, number: int) -> tuple[int, int]:
    """How often the seat has withdrawn, and how often it has stayed at gunpoint."""
    flinched = faced = 0
    for past in view.past:
        if past.seats[number - 1].withdrew:
            flinched += 1
        elif any(number in shown.aims for shown in past.seats):
            faced += 1
    return flinched, faced


def aiming_signs(view: CashView, seat: GangsterView, exposed: list[float]) -> dict[int, Signs]:
    """Of everyone at whom the seat may aim."""
    scores = {other.number: worth(view, other) for other in view.seats if other.alive and other is not seat}
    best = max(scores.values())
    return {
        number: {
            "behind": min(best - score, 40) / 10,
            "leads": score == best,
            "one life": lives(view.seats[number - 1]) == 1,
            "grudge": grudge(view, seat.number, number),
            "suspect": exposed[number - 1],
        }
        for number, score in scores.items()
    }
