"""Won games, and the tour's stops at what a win brings: its records, and the ride up the ladder."""

from collections.abc import Iterator
from random import Random

from game.bang.ladder import RUNGS
from game.core.match import Match
from game.core.table import Record, Table
from game.games import new_match
from tools.simulated_user import SimulatedUser

# For each rung, a deal that the rule-of-thumb bot wins. On the last, a Beer saves the Sheriff.
WINNING_DEALS = dict(enumerate((3, 4, 13, 28, 18, 28, 75, 137, 97), 1))


def climbed(rung: int, seed: int | None = None) -> Match:
    """A game on this rung, played to its end off the screen."""
    seed = WINNING_DEALS[rung] if seed is None else seed
    match = new_match(Table(game="bang", seed=seed, options=dict(RUNGS[rung - 1].options), record=Record(rung=rung)))
    while match.game.to_act:
        match.play(match.rules.bot("easy")(match.game.view(match.game.to_act), Random(0)))
    return match


def finish(you: SimulatedUser, match: Match, settle: bool = True) -> None:
    you.app.home.finish(match)
    you.sit(match, settle)


def stops(you: SimulatedUser) -> Iterator[str]:
    for match in climbed(3, 14), climbed(1):
        you.app.home.finish(match)
    for rung in (3, 9):
        finish(you, last := climbed(rung))
        yield f"ending-rung-{rung}"
        you.choose("next-rung")
        yield f"trail-after-{rung}"
    yield from _badge_held_up(you, last)


def _badge_held_up(you: SimulatedUser, match: Match) -> Iterator[str]:
    settings, speed = you.app.settings, you.app.settings.speed
    settings.speed = "fast"
    you.sit(match, settle=False)
    honours = you.table.ending.honours
    assert honours
    while honours.reading:
        you.think(0.25)
    you.idle(0.25 * len(honours.bests) + 0.5)
    you.wait(0)
    yield "ending-new-badge"
    settings.speed = speed
    you.settle()
