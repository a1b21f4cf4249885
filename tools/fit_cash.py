"""Fit data/cash/judgement.yaml, from which the hard bot of Ca$h 'n Gun$ judges, to games between the other bots."""

import argparse
from math import prod
from random import Random

import numpy as np
import yaml

from game.cash.bots.cop import exposure
from game.cash.bots.forecast import blast_danger
from game.cash.bots.judgement import Signs, aiming_signs, winning_signs, withdrawing_signs
from game.cash.bots.observations import bullet_odds, guns_on, lives, own, worth
from game.cash.catalog import MOST_SEATS, ROUNDS
from game.cash.setup import Options
from game.cash.view import CashView
from game.core.resources import DATA
from game.core.rules import Bot
from tools.bench.cash import bot_named, play

# The signs of each thing that could have happened, and the index of the one that did.
Case = tuple[list[Signs], int]

# Mostly sensible company, with enough oddities for a gangster's habits to be worth watching.
COMPANY = {"normal": 16, "easy": 2, "random": 1, "stay": 0.5, "withdraw": 0.5}
_SHRINK = 1.0  # holds the weight of a rare sign near 0


def watch(seed: int, cases: dict[str, list[Case]]) -> None:
    """Play one game and add what it shows."""
    luck = Random(seed)
    options = Options(gangsters=luck.choice((4, 5, 6, 6, 6, 6)), powers=luck.random() < 0.4, cop=luck.random() < 0.2)
    standings: dict[int, dict[int, Signs]] = {}  # by round and seat

    def watched(bot: Bot) -> Bot:
        def act(view: CashView, luck: Random) -> str:
            move = bot(view, luck)
            me, secrets = own(view)
            verb, *words = move.split()
            exposed = exposure(view) if view.has_cop else [0.0] * MOST_SEATS
            if verb == "aim":
                targets = aiming_signs(view, me, exposed)
                cases["aiming"].append((list(targets.values()), list(targets).index(int(words[0]))))
                live = sum(card != "click" for card in secrets.hand + secrets.loaded)
                signs = winning_signs(ROUNDS + 1 - view.round, worth(view, me), lives(me), live)
                standings.setdefault(view.round, {})[me.number] = signs
            elif verb in ("stay", "withdraw"):
                safe = prod(1 - sum(bullet_odds(view, seat)) for seat in guns_on(view, me.number))
                signs = withdrawing_signs(view, me, 1 - safe * (1 - blast_danger(view)), exposed[me.number - 1])
                cases["withdrawing"].append(([dict.fromkeys(signs, 0.0), signs], verb == "withdraw"))
            return move

        return act

    names = luck.choices(list(COMPANY), list(COMPANY.values()), k=options.gangsters)
    game = play(seed, options, [watched(bot_named(name)) for name in names])
    if game.winners and not options.cop:
        winner = luck.choice(game.winners)
        cases["winning"] += [(list(seats.values()), list(seats).index(winner)) for seats in standings.values()]


def fit(cases: list[Case]) -> Signs:
    """The weights of a conditional logit, by Newton's method."""
    names = list(cases[0][0][0])
    signs = np.zeros((len(cases), max(len(choices) for choices, _ in cases), len(names)))
    possible = np.zeros(signs.shape[:2])
    for row, (choices, _) in enumerate(cases):
        signs[row, : len(choices)] = [list(choice.values()) for choice in choices]
        possible[row, : len(choices)] = 1
    seen = signs[np.arange(len(cases)), [int(index) for _, index in cases]].sum(axis=0)
    weights = np.zeros(len(names))
    for _ in range(10):
        odds = np.exp(signs @ weights) * possible
        chances = odds / odds.sum(axis=1, keepdims=True)
        expected = np.einsum("cp,cps->cs", chances, signs)
        spread = ((signs - expected[:, None]) * np.sqrt(chances)[..., None]).reshape(-1, len(names))
        slope = seen - expected.sum(axis=0) - _SHRINK * weights
        weights += np.linalg.solve(spread.T @ spread + _SHRINK * np.eye(len(names)), slope)
    return {name: round(float(weight), 3) for name, weight in zip(names, weights, strict=True)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=4000)
    games = parser.parse_args().games
    cases: dict[str, list[Case]] = {"winning": [], "withdrawing": [], "aiming": []}
    for seed in range(games):
        watch(seed, cases)
    fitted = yaml.safe_dump({name: fit(seen) for name, seen in cases.items()}, sort_keys=False)
    header = f"# Made by `python -m tools.fit_cash --games {games}`. The signs are in game/cash/bots/judgement.py.\n"
    (DATA / "cash" / "judgement.yaml").write_text(header + fitted, encoding="utf-8")


if __name__ == "__main__":
    main()
