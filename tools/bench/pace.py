"""How long The Lone Gunslinger's animations take at normal speed: `python -m tools.bench.pace [--games N]`."""

import argparse
from random import Random
from statistics import median

from game.core.events import PUBLIC
from game.core.table import Table
from game.games import new_match
from game.ui.games.registry import DECLARATIONS
from game.ui.kit.words import Words
from game.ui.table.timeline import Timeline

_FRAME = 1 / 60
_LEVELS = 5


def waits(seed: int) -> list[float]:
    """The seconds from each of `normal`'s moves to the next question, with the deal first."""
    match, say = new_match(Table(game="bang", seed=seed, options={"level": seed % _LEVELS})), Words("en")
    while match.game.to_act:
        match.play(match.rules.bot("normal")(match.game.view(match.game.to_act), Random(seed)))
    parts = DECLARATIONS["bang"].table()
    board = parts.board(parts.narrator(lambda: say, ()))
    view = match.opening(PUBLIC)
    timeline = Timeline(view, lambda beat, before: board.cue(beat.event, before, beat.view), id, id, lambda _: False)
    found = []
    for number in range(len(match.table.moves) + 1):
        timeline.show(view, match.beats(number, PUBLIC))
        frames = 0
        while timeline.busy:
            frames += timeline.update(_FRAME, "normal")
        found.append(frames * _FRAME)
        view = match.game_at(number).view(PUBLIC)
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100)
    games = [waits(seed) for seed in range(parser.parse_args().games)]
    print(f"the median game's animation: {median(map(sum, games)):.0f} s")
    print(f"the median game's longest wait: {median(map(max, games)):.1f} s")
    print(f"the longest wait of all: {max(map(max, games)):.1f} s")


if __name__ == "__main__":
    main()
