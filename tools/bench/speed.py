"""Decisions a second of `sixgun simulate --bots random --jobs 1`, beside RLCard's `uno`, taking turns in one run."""

import argparse
import json
from collections.abc import Callable
from contextlib import redirect_stdout
from functools import partial
from io import StringIO
from math import comb
from random import Random
from statistics import median
from time import process_time

import rlcard

from game import cli

# The games in one lap, which make it some tenths of a second for each.
LAP = {"uno": 200, "bang": 300, "showdown": 1000, "cash": 200}
TARGETS = {"bang": 0.7, "showdown": 1.0, "cash": 1.0}  # times uno's rate


def sixgun(game: str, seed: int, games: int) -> int:
    """The number of decisions made. The command runs in this process, so that its CPU time can be read."""
    with redirect_stdout(StringIO()) as printed:
        status = cli.main(f"simulate {game} --games {games} --seed {seed} --bots random --jobs 1".split())
    if status:
        raise SystemExit(status)
    return int(json.loads(printed.getvalue().splitlines()[-1])["decisions"])


def uno(seed: int, games: int) -> int:
    """The same. It steps the environment directly, which is quicker than RLCard's own agents and `run`."""
    table, luck, decisions = rlcard.make("uno", config={"seed": seed}), Random(seed), 0
    for _ in range(games):
        state, _ = table.reset()
        while not table.is_over():
            state, _ = table.step(luck.choice(list(state["legal_actions"])))
            decisions += 1
        table.action_recorder.clear()
    return decisions


def middle(values: list[float], style: str) -> str:
    """The median, with the narrowest pair of ranks that holds it at least 95% of the time."""
    ranked, count = sorted(values), len(values)
    outside = max(k for k in range(count) if sum(comb(count, i) for i in range(k + 1)) <= 0.025 * 2**count)
    return f"{median(ranked):{style}} ({ranked[outside]:{style}} to {ranked[-1 - outside]:{style}})"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--laps", type=int, default=15)
    laps = parser.parse_args().laps
    if laps < 6:
        parser.error("a 95% interval needs at least 6 laps")
    runs: dict[str, Callable[[int, int], int]] = {"uno": uno, **{game: partial(sixgun, game) for game in TARGETS}}
    rates: dict[str, list[float]] = {name: [] for name in runs}
    decisions = dict.fromkeys(runs, 0)
    for run in runs.values():
        run(0, 10)  # imports and first loads are not what is measured
    for lap in range(laps):
        for name, run in runs.items():
            began = process_time()
            made = run(lap * LAP[name], LAP[name])
            rates[name].append(made / (process_time() - began))
            decisions[name] += made
    for name in runs:
        line = f"{name}: {decisions[name]:,} decisions in {laps * LAP[name]:,} games; "
        line += f"{middle(rates[name], ',.0f')} a second"
        if name in TARGETS:
            ratios = [ours / theirs for ours, theirs in zip(rates[name], rates["uno"], strict=True)]
            verdict = "met" if median(ratios) >= TARGETS[name] else "missed"
            line += f"; {middle(ratios, '.2f')} times uno, target {TARGETS[name]} {verdict}"
        print(line)


if __name__ == "__main__":
    main()
