"""The review's sum, in whole points of the chance of winning, so that a reader can add it up."""

from typing import NamedTuple

from game.bang.review.decisions import Decision
from game.bang.review.verdict import Analysis
from game.ui.kit.words import Words
from game.ui.table.reviewer import Bar


class Ledger(NamedTuple):
    start: int
    listed: int  # what the turning points cost, as their rows say it
    others: int  # and the other moves
    last: int

    @property
    def cost(self) -> int:
        return self.listed + self.others

    @property
    def luck(self) -> int:
        return self.last - self.start + self.cost

    @property
    def is_plain(self) -> bool:
        """A chance can be lost, won back and lost again, but a sum of over 100 points only baffles."""
        return max(self.cost, self.luck) <= 100


def ledger(analysis: Analysis) -> Ledger:
    listed = {decision.place for decision in analysis.turning_points}
    costs = [decision.cost for decision in analysis.decisions if decision.place not in listed]
    start, last = points(analysis.chances[0]), points(analysis.chances[-1])
    return Ledger(start, sum(map(cost_in_points, analysis.turning_points)), points(sum(costs)), last)


def bars(say: Words, sums: Ledger, finished: bool) -> list[Bar]:
    others = say("review.bang.other-moves" if sums.listed else "review.bang.small-slips")
    costs = [(say("review.turning.title"), sums.listed), (others, sums.others)]
    moves = [Bar(label, -cost / 100, signed(-cost), good=False) for label, cost in costs if cost]
    return [
        Bar(say("review.bang.deal"), sums.start / 100, say.percent(sums.start / 100)),
        *(moves or [Bar(say("review.bang.moves"), 0, signed(0), good=True)]),
        Bar(say("review.bang.luck"), sums.luck / 100, signed(sums.luck), good=sums.luck >= 0),
        Bar(say("review.bang.end" if finished else "review.bang.left"), sums.last / 100, say.percent(sums.last / 100)),
    ]


def in_words(say: Words, sums: Ledger) -> str:
    """In place of the bars, when they would not be plain. The luck was then good on the whole."""
    key = "review.bang.won-back" if sums.last >= sums.start else "review.bang.partly-won-back"
    story = say(key, start=say.percent(sums.start / 100), last=say.percent(sums.last / 100))
    return f"{story}\n{say('review.bang.more-slips')}" if sums.listed and sums.others else story


def cost_in_points(decision: Decision) -> int:
    return max(1, points(decision.chance) - points(decision.worth))


def points(chance: float) -> int:
    return round(100 * chance)


def signed(amount: int) -> str:
    return f"{amount:+}".replace("-", "−") if amount else "0"
