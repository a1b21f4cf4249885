"""What each thing in The Long Ride is worth, by logistic regression on fights that are drawn by lot."""

import argparse
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from random import Random
from typing import NamedTuple

import numpy as np

from game.bang.engine.seat import SHERIFF
from game.bang.ride.catalog import GANG, catalog
from game.bang.ride.fights import table_for
from game.bang.ride.jobs import gang_cards, job_of
from game.bang.ride.posse import LAWMEN, MOST_GOODS, Lawman, Posse
from game.bang.sets import CATALOG
from game.core.table import Ride
from tools.bench.ride_fights import Fought, play_fight
from tools.bench.stats import Z

_POINTS = 10  # to one unit of log odds
# How far things of a kind are expected to differ, in points. It holds those that are seldom seen near the average.
_SPREADS = {"good": 2.5, "poster": 8.0, "gang": 2.0, "sheriff": 4.0, "deputy": 3.0}
_FREE = 100.0
_NEWTON_STEPS = 8
_SIZES = 2, 3, 3, 4, 4  # a small gang is nearly always beaten, which tells little
_WOUNDS = 0, 0, 0, 1, 2

Term = tuple[str, str]  # a kind of thing, and which


class Fit(NamedTuple):
    """In points for the law."""

    terms: list[Term]
    weights: np.ndarray
    covariance: np.ndarray

    def sum_of(self, *terms: Term) -> tuple[float, float]:
        """With the reach of its 95% interval."""
        chosen = np.array([term in terms for term in self.terms], float)
        return float(chosen @ self.weights), Z * float(chosen @ self.covariance @ chosen) ** 0.5


def fit(rows: Sequence[Counter[Term]], wins: Sequence[bool]) -> Fit:
    terms = sorted({term for row in rows for term in row})
    counts = np.array([[row[term] for term in terms] for row in rows]) / _POINTS
    stiffness = np.diag([_SPREADS.get(kind, _FREE) ** -2 for kind, _ in terms])
    weights = np.zeros(len(terms))
    for _ in range(_NEWTON_STEPS):
        chances = 1 / (1 + np.exp(-counts @ weights))
        covariance = np.linalg.inv(counts.T * (chances * (1 - chances)) @ counts + stiffness)
        weights += covariance @ (counts.T @ (np.array(wins) - chances) - stiffness @ weights)
    return Fit(terms, weights, covariance)


def posse_terms(fought: Fought) -> Counter[Term]:
    terms = Counter({("bot", fought.bot): 1, ("set", "dodge-city"): int(catalog().stops[fought.fight - 1].dodge_city)})
    for role, lawman in fought.lawmen.items():
        terms[role, lawman.character] = 1
        terms["wound", role] = lawman.full_life - lawman.life
        terms["each", "good"] += len(lawman.goods)
        terms.update(("good", name) for name in lawman.goods)
    return terms


def gang_terms(fought: Fought) -> Counter[Term]:
    """A boss's own ability is part of his poster's points."""
    job = fought.job
    terms = Counter(("gang", name) for name in job.gang if name != job.poster.leader)
    terms["poster", job.key] = 1
    terms["each", "member"] = len(job.gang)
    terms["each", "card"] = gang_cards(job.poster, job.gang, job.level)
    return terms


def worth_of_goods(fights: Sequence[Fought]) -> Iterator[str]:
    """It takes the posters' danger as stated, and tells what a point of that costs too."""
    rows = [posse_terms(fought) for fought in fights]
    for row, fought in zip(rows, fights, strict=True):
        row["each", "danger"] = round(fought.job.danger)
    found = fit(rows, [fought.won for fought in fights])
    yield "a point of stated danger: {:+.2f} ± {:.2f} points".format(*found.sum_of(("each", "danger")))
    for name in (name for kind, name in found.terms if kind == "good"):
        (points, reach), price = found.sum_of(("each", "good"), ("good", name)), catalog().goods[name].price
        for_100 = f"{100 * points / price:.2f} ± {100 * reach / price:.2f}"
        yield f"{name}: {points:.1f} ± {reach:.1f} points for ${price}, or {for_100} for $100"


def points(fights: Sequence[Fought]) -> Iterator[str]:
    """All but the goods."""
    rows = [Counter({**posse_terms(fought), **gang_terms(fought)}) for fought in fights]
    found = fit(rows, [fought.won for fought in fights])
    for term in found.terms:
        if term[0] != "good":
            yield "{} {}: {:+.1f} ± {:.1f}".format(*term, *found.sum_of(term))


def play_trial(bot: str, number: int) -> Fought:
    """Nothing in it depends on anything else, as it would on a ride, so each thing's effect can be told apart."""
    data, luck, posse = catalog(), Random(number), Posse(Ride(number, grade=1))
    key = luck.choice([key for key, poster in data.posters.items() for _ in range(2 if poster.leader else 1)])
    poster = data.posters[key]
    fight = luck.choice(poster.fights)
    posse.ride, posse.stop = Ride(number, grade=1, fight=fight), data.stops[fight - 1]
    rules = posse.stop.rules
    goods = _shuffled((name for name, good in data.goods.items() if good.card in rules.card), luck)
    taken = [*poster.without]
    for role, known in zip(LAWMEN, (data.stops[0].rules, rules), strict=True):
        willing = [name for name in data.lawmen if name in known.characters]
        name = luck.choice([name for name in willing if all(name != one.character for one in posse.lawmen.values())])
        life = CATALOG.characters[name].life + (role == SHERIFF)
        owned = [goods.pop() for _ in range(luck.randint(0, min(MOST_GOODS, fight + 1)))]
        spare_guns = [good for good in owned if data.goods[good].is_gun][1:]
        kept = tuple(good for good in owned if good not in spare_guns)
        posse.lawmen[role] = Lawman(name, life - luck.choice(_WOUNDS), life, kept)
        taken.append(name)
    others = _shuffled((name for name in rules.characters if name not in (*taken, poster.leader)), luck)
    members = ([poster.leader] * bool(poster.leader) + others)[:GANG]
    size = max(poster.fewest, luck.choice(_SIZES))
    job = job_of(key, members, size, luck.randrange(5), posse.stop, posse.grade)
    return play_fight(posse, job, table_for(posse, job), bot, luck)[0]


def _shuffled(names: Iterable[str], luck: Random) -> list[str]:
    order = list(names)
    luck.shuffle(order)
    return order


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--easy", type=int, default=10_000, metavar="N", help="fights that this bot plays")
    parser.add_argument("--normal", type=int, default=1000, metavar="N", help="and this one")
    parser.add_argument("--seed", type=int, default=0, help="the first fight's number")
    args = parser.parse_args()
    if min(args.easy, args.normal, args.seed) < 0 or not args.easy + args.normal:
        parser.error("no number may be below 0, and at least one fight must be played")
    bots = ["easy"] * args.easy + ["normal"] * args.normal
    fights = [play_trial(bot, number) for number, bot in enumerate(bots, args.seed)]
    print("In points for the law, with 95% intervals:", *points(fights), *worth_of_goods(fights), sep="\n")


if __name__ == "__main__":
    main()
