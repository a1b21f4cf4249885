"""Learn the terms of games with expansions by self-play, and write them to data/bang/network-terms.yaml."""

import argparse
from collections.abc import Mapping
from pathlib import Path
from statistics import fmean
from time import process_time

from msgspec import msgpack

from game.bang.bots.network import TERMS, trained
from game.bang.bots.terms import WHOLE
from game.bang.sets import CATALOG
from tools.train_bang.fitting import fit
from tools.train_bang.priors import first_guesses
from tools.train_bang.selfplay import Trail, play

DEALS_A_SEED = 1_000_000
_HEADING = "# Each term of game/bang/bots/terms.py, in thousandths of log odds. Written by tools/train_bang."


def train(rounds: int, games: int, seed: int, out: Path, keep: Path | None) -> None:
    weights = guesses = first_guesses(CATALOG)
    trails: list[Trail] = []
    for done in range(rounds):
        trained().set_terms(_whole(weights))
        first = seed * DEALS_A_SEED + done * games
        latest = _round(range(first, first + games), keep)
        trails += latest
        weights = fit(trails, guesses, weights)
        lines = [f"{name}: {weight}" for name, weight in _whole(weights).items()]
        out.write_text("\n".join([_HEADING, *lines, ""]), encoding="utf-8")
        won = fmean(trail.won for trail in latest)
        print(f"{len(trails)} games, {process_time():.0f} s of CPU, lately {won:.1%} won", flush=True)


def _round(deals: range, keep: Path | None) -> list[Trail]:
    checkpoint = keep / f"{deals.start}-{deals.stop}.msgpack" if keep else None
    if checkpoint and checkpoint.exists():
        return msgpack.decode(checkpoint.read_bytes(), type=list[Trail])
    trails = [play(deal) for deal in deals]
    if checkpoint:
        checkpoint.parent.mkdir(parents=True, exist_ok=True)
        checkpoint.write_bytes(msgpack.encode(trails))
    return trails


def _whole(weights: Mapping[str, float]) -> dict[str, int]:
    return {name: round(weight * WHOLE) for name, weight in weights.items()}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--games", type=int, default=800, help="in each round")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--out", type=Path, default=TERMS, help="written after each round")
    parser.add_argument("--keep", type=Path, help="a folder for each round's games, from which a later run goes on")
    args = parser.parse_args()
    if min(args.rounds, args.games) < 1:
        parser.error("--rounds and --games must be at least 1")
    train(args.rounds, args.games, args.seed, args.out, args.keep)


if __name__ == "__main__":
    main()
