"""With the whole deck in one hand, a Stagecoach draws itself again."""

from random import Random

import pytest

from game.bang.coach import advise
from game.bang.script import MOST_CARDS_A_TURN
from game.bang.sets import rule_set
from game.bang.setup import RULES
from game.core.rules import BOT_NAMES
from tests.bang.scenes import holding, scene

LOOPS = ["stagecoach-9S", "wells-fargo-3H", "general-store-QS"]


def hoarding(card):
    """The Sheriff holds one card, and the Deputy all the others."""
    rest = list(rule_set().deck)
    rest.remove(card)
    return scene({1: holding(card), 4: holding(*rest)}, deck=[])


@pytest.mark.parametrize("name", BOT_NAMES)
@pytest.mark.parametrize("card", LOOPS)
def test_every_bot_ends_its_turn(name, card):
    game, bot, luck = hoarding(card), RULES.bot(name), Random(0)
    for _ in range(MOST_CARDS_A_TURN + 1):
        move = bot(game.view(1), luck)
        if move == "end":
            return
        game.play(move)
    pytest.fail("the turn goes on")


def test_a_person_may_play_on_though_the_hint_is_to_end():
    game = hoarding(LOOPS[0])
    for _ in range(MOST_CARDS_A_TURN + 1):
        game.play(f"play {LOOPS[0]}")
    assert advise(game.view(1)).move == "end"
