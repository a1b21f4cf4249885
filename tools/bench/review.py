"""How soon a review is ready, what it does to frames, and how far it can be trusted: `python -m tools.bench.review`."""

import argparse
import sys
import time
from collections.abc import Callable
from itertools import product
from pathlib import Path
from random import Random
from statistics import mean, stdev
from tempfile import TemporaryDirectory
from unittest.mock import patch

from game.bang.review.analysis import analyse
from game.bang.review.stretches import had_chance
from game.bang.review.verdict import Analysis
from game.core.match import Match
from game.core.table import Player, Record, Table, afresh
from game.games import new_match
from game.ui.launch import warm_up
from game.ui.shell.app import FRAME
from game.ui.shell.garbage import collected_at_rest
from tools.bench.stats import percentile
from tools.simulated_user import SimulatedUser

_FIRST_DEAL = 2_000_000_000
_FOLLOWED, _COLD, _NONE = "gone over during play", "all left to the end", "with no review"
_WARMING = 20  # frames
_SETS = {"dodge-city": True, "high-noon": True, "fistful": True}
_TABLES = {
    "bang": Table(game="bang", options={"level": 1}),
    "bang with expansions": Table(game="bang", options={"level": 1, **_SETS}),
    "showdown": Table(game="showdown", players=[Player(), Player(bot="normal")]),
    "cash, six people": Table(game="cash", options={"powers": True, "cop": True}),
}


def played(table: Table, number: int, person: str) -> Match:
    """A whole game, in which the bot `person` makes the people's moves."""
    match = new_match(Table(game=table.game, seed=_FIRST_DEAL + number, options=table.options, players=table.players))
    luck = Random(number)
    while seat := match.game.to_act:
        match.play(match.rules.bot(match.player(seat).bot or person)(match.game.view(seat), luck))
    return match


def _frames(you: SimulatedUser, until: Callable[[list[float]], object]) -> list[float]:
    """The loop on the wall clock. Each frame's time is in milliseconds, and includes waiting for the worker."""
    times: list[float] = []
    while not until(times):
        began = time.perf_counter()
        you.wait(FRAME)
        times.append(1000 * (time.perf_counter() - began))
        time.sleep(max(0.001, began + FRAME - time.perf_counter()))
    return times


def _ending(you: SimulatedUser, match: Match, way: str, frames: int = 0) -> tuple[float, list[float]]:
    """Make the last move at the table. Returns the seconds until the review is ready, and the frames meanwhile."""
    table = afresh(match.table, Record())
    *table.moves, last = match.table.moves
    you.sit(new_match(table), settle=False)
    scene = you.table
    you.finish_thinking()
    scene.driver.stop()  # or a bot might make another move than the recorded one
    study = scene.ending.study
    for place, move in enumerate(table.moves if way == _FOLLOWED else ()):
        if match.actors[place] in match.people:
            study.reviewer.prepare(match.game_at(place).view(match.actors[place]), move)
    you.app.display.workshop.finish()
    began = time.perf_counter()
    if scene.match.game.winners is None:  # a move that all can foresee has been made by the table
        scene.driver.play(last)
    if way == _NONE:
        with patch.object(study, "update"):
            return 0, _frames(you, lambda times: len(times) >= frames)
    times = _frames(you, lambda _: study.review)
    return time.perf_counter() - began, times


def speed(games: int) -> None:
    """The two ways have deals of their own, so that neither finds the other's work. Each ending is then shown again."""
    with TemporaryDirectory() as folder, collected_at_rest() as rest:
        you = SimulatedUser(Path(folder), (1920, 1080))
        sys.setswitchinterval(0.001)  # as the program does
        you.app.canvas.lettering, you.app.display.exact, you.app.settings.speed = None, False, "normal"
        warm_up(you.app)
        for (name, table), (first, way) in product(_TABLES.items(), ((0, _FOLLOWED), (games, _COLD))):
            waits, frames = [], {way: list[float](), _NONE: list[float]()}
            for number in range(first, first + games):
                match = played(table, number, ("easy", "normal")[number % 2])
                rest()
                _ending(you, match, _NONE, _WARMING)  # so that neither showing is the first to make the pictures
                wait, times = _ending(you, match, way)
                waits.append(wait)
                frames[way] += times
                frames[_NONE] += _ending(you, match, _NONE, len(times))[1]
            ready = ", ".join(f"p{p} {percentile(waits, p):.2f} s" for p in (50, 90, 100))
            print(f"{name}, {way}: ready after the last move in {ready} (n={games})")
            for what, times in frames.items():
                spread = ", ".join(f"p{p} {percentile(times, p):.1f} ms" for p in (50, 99, 100))
                print(f"  frames, {what}: {spread} (n={len(times):,})", flush=True)
        you.leave()


def _drift(match: Match, analysis: Analysis) -> list[float]:
    """How far the chance moves, in points, over each of the coach's own moves at which no card is turned."""
    return [
        100 * abs(analysis.chances[each.place + 1] - each.chance)
        for each in analysis.decisions
        if each.move == each.best and not had_chance(each.view, match.events[each.place + 1])
    ]


def honesty(games: int) -> None:
    """Luck that is rightly measured comes to nothing on average, however well or badly the game is played."""
    for name in ("bang", "bang with expansions"):
        for person in ("easy", "normal"):
            matches = [played(_TABLES[name], number, person) for number in range(games)]
            found = list(map(analyse, matches))
            drift = [gap for match, analysis in zip(matches, found, strict=True) for gap in _drift(match, analysis)]
            luck = [100 * analysis.luck for analysis in found]
            print(
                f"{name}, {person}: luck {mean(luck):+.0f} ± {1.96 * stdev(luck) / games**0.5:.0f} points,",
                f"moves {-100 * mean(analysis.cost for analysis in found):+.0f},",
                f"{mean(len(analysis.turning_points) for analysis in found):.1f} turning points",
                f"(n={games}); second opinion within {percentile(drift, 95):.1f} points at p95 (n={len(drift):,})",
                flush=True,
            )


def main() -> None:
    parts = {part.__name__: part for part in (speed, honesty)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", nargs="?", choices=parts, default="speed")
    parser.add_argument("--games", type=int, default=20)
    arguments = parser.parse_args()
    parts[arguments.part](arguments.games)


if __name__ == "__main__":
    main()
