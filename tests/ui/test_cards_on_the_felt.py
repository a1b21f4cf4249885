"""What the cards in play and the discards tell, and how they are used."""

import pytest

from game.ui.games.bang import intents, layout
from game.ui.kit.cards import NAMED
from tests.bang.scenes import expanded, holding
from tests.ui.scenes import table


def test_a_theft_in_place_of_the_draw_is_announced_and_every_play_has_its_number(visit):
    you, pat = visit(), holding("bang-2D", character="pat-brennan", table=["knife-8H"])
    you.sit(expanded({1: {"table": ["barrel-QS"]}, 2: pat}))
    plan = intents.forecast(you.table.match.game.view(1))[2]
    assert [each.card or each.source for each in plan] == ["pat-brennan", "knife-8H", "barrel-QS", "bang-2D"]
    assert "At the Sheriff: Theft" in you.words
    assert {"1", "2", "4"} <= set(you.words.splitlines())  # the Barrel is not his yet


def test_a_green_card_is_dragged_onto_its_target(visit):
    you = visit()
    you.sit(match := expanded({1: {"table": ["knife-8H"]}}))
    you.drag("laid:1:knife-8H", layout.face(match.game.view(1), 2))
    assert match.table.moves == ["use knife-8H at 2"]


def test_the_top_discard_shows_its_rank(visit):
    you = visit()
    you.sit(table({1: holding("gatling-10H", "stagecoach-9S")}))
    you.move("play stagecoach-9S")
    assert "9" in you.words.splitlines()


def test_the_log_does_not_tell_a_test_while_its_card_is_face_down(visit):
    you = visit()
    you.app.settings.speed = "normal"
    you.sit(table({1: holding("bang-2D"), 2: {"table": ["barrel-QS"]}}))
    you.move("play bang-2D at 2", settle=False)
    told = {}
    while you.table.timeline.busy:
        you.wait(0.05)
        if (beat := you.table.timeline.beat) and "passed" in beat.event.args:
            told.setdefault(you.table.timeline.in_suspense, set()).add(beat.event in you.table.log.events)
    assert told == {True: {False}, False: {True}}


@pytest.mark.parametrize("count", range(1, 7))
def test_every_card_of_a_general_store_has_its_name(count):
    assert [pose.width >= NAMED for pose in layout.store_poses(count)] == [True] * count
