"""Playing out the gang's replies by its script, with an imagined deck, until a lawman's turn is next."""

from collections.abc import Sequence

from game.bang.bots.foresight import Foresight, recast
from game.bang.bots.judge import worth
from game.bang.bots.thumb import rule_of_thumb
from game.bang.rules import Bang
from game.bang.steps import STEPS
from game.core.chance import Chance


class _Replies(Bang):
    """The real rules, with the law's answers made by rule of thumb."""

    __slots__ = ()

    def _run(self) -> None:
        steps = self.steps
        while self.winners is None:
            step = steps[-1]
            seat = self.seats[step[1] - 1]
            if step[0] == "next" and self.others(seat)[0].law:
                return
            steps.pop()
            if moves := STEPS[step[0]](self, seat, *step[2:]):
                self._answer(step, rule_of_thumb(self, step, moves) if len(moves) > 1 else moves[0])


def after_replies(position: Foresight, deck: Sequence[str], seed: int) -> float:
    """The law's chance once the gang has replied, if the unseen cards lie in this order."""
    game = recast(position, _Replies)
    game.deck, game.chance = list(deck), Chance(seed)
    for seat in game.living():
        game.draw(seat, position.owed[seat.number])
    game.begin()
    return worth(Foresight.of(game))
