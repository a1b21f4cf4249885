"""Every event and every ability at the table."""

from itertools import cycle
from random import Random

import pytest

from game.bang.engine.moves import parse
from game.bang.sets import CATALOG, EXPANSIONS
from game.bang.slips import slip
from game.core.events import Event
from game.ui.games.registry import DECLARATIONS
from game.ui.kit.words import Words
from tests.ui.test_layout import spot_faults, text_faults
from tools import tour

NEW_CHARACTERS = [character.name for character in EXPANSIONS["dodge-city"].characters]
KINDS = {"pay", "plunder", "daltons", "draw", "guess", "ranch", "brothers", "copy", "dodge", "play", "discard"}


def play_by_hand(you, match, moves, seed):
    """The rarest kinds of move first. Everything that cannot be chosen is tried too, and must say why."""
    luck, asked = Random(seed), set()
    you.sit(match)
    while not you.table.over and len(match.table.moves) < moves:
        question = match.game.view(0).question
        if question.kind not in asked:
            you.app.draw()
            assert [*text_faults(you.app.canvas), *spot_faults(you)] == []
            for spot in [spot for spot in you.app.controls.spots if spot.refuses and spot.act]:
                you.table.hints.note = ""
                spot.act()
                assert you.table.hints.note, spot.name
        asked.add(question.kind)
        made = {move.split()[0] for move in match.table.moves}
        offered = [move for move in question.moves if move.verb not in (*made, "end", "pass")] or question.moves
        move, count = luck.choice(offered).text, len(match.table.moves)
        you.move(move)
        assert match.table.moves[count] == move
    return asked


@pytest.mark.parametrize("keys", [False, True], ids=["mouse", "keys"])
def test_every_event_and_ability_can_be_played(visit, blank_pictures, keys):
    you, asked = visit(keys=keys, language="ru" if keys else "en"), set()
    you.app.window.surface.set_clip((0, 0, 1, 1))
    you.blinks = not keys
    characters = cycle(NEW_CHARACTERS[::-1] if keys else NEW_CHARACTERS)
    for seed, (event, character) in enumerate(zip(CATALOG.events, characters, strict=False)):
        asked |= play_by_hand(you, tour.with_event(event, character, seed), 5 if keys else 9, seed)
    assert asked >= KINDS


def test_every_warning_and_hint_can_be_put_in_words():
    say, warned = Words("en"), set()
    narrator = DECLARATIONS["bang"].table().narrator(lambda: say, ())
    coach = DECLARATIONS["bang"].table().adviser(narrator)
    for seed, (event, character) in enumerate(zip(CATALOG.events, cycle(NEW_CHARACTERS))):
        match, luck = tour.with_event(event, character, seed), Random(seed)
        while (seat := match.game.to_act) is not None and len(match.table.moves) < 15:
            view = match.game.view(seat)
            for move in match.game.legal:
                assert coach.why(view, move) and coach.name_move(view, move)
                if reason := slip(view, parse(move)):
                    warned.add(narrator.reason("slip", view, reason))
            match.play(luck.choice(match.game.legal))
    assert "Bart Cassidy is on your side. Shoot all the same?" in warned


def test_a_refusal_names_the_event_behind_it(visit):
    you = visit()
    you.sit(tour.with_event("reverend", "chuck-wengam", 0))
    you.choose("card:beer-6S")
    assert "The Reverend: no Beer just now." in you.words


def test_the_prompt_does_not_offer_to_end_a_turn_that_cannot_end(visit):
    you = visit()
    you.sit(tour.with_event("law-of-the-west", "doc-holyday", 19))
    assert "end" not in you.table.match.game.legal
    assert you.app.say("prompt.bang.play") not in you.words and "Law of the West: " in you.words


def test_a_second_click_on_cancel_does_not_end_the_turn(visit):
    you = visit()
    you.sit(tour.with_event("thirst", "chuck-wengam", 0))
    you.choose("card:bang-8S")
    cancel = you.app.controls.named("cancel").box
    you.choose("cancel")
    assert not you.app.controls.named("end").box.colliderect(cancel)


def test_the_recap_adds_up_a_seats_wounds():
    narrator = DECLARATIONS["bang"].table().narrator(lambda: Words("en"), ())
    hits = [Event("wound", {"seat": seat, "count": count}) for seat, count in ((1, 1), (4, 1), (1, 3), (4, 1))]
    death = Event("death", {"seat": 4})
    assert narrator.sum_up([*hits, death]) == [Event("wound", {"seat": 1, "count": 4}), death]


def test_a_green_card_says_whether_it_is_ready(visit):
    you = visit()
    you.sit(tour.with_event("thirst", "chuck-wengam", 0))
    you.move("play knife-8H")
    tooltips = {card: you.app.controls.named(f"laid:1:{card}").tooltip().rule for card in ("knife-8H", "canteen-7H")}
    assert you.app.say("bang.lies.waiting") in tooltips["knife-8H"]
    assert you.app.say("bang.lies.ready") in tooltips["canteen-7H"]
    you.choose("laid:1:knife-8H")
    assert you.app.say("why.not-ready") in you.words


def test_the_table_shows_the_next_event_and_none_after_it(visit):
    you, pictures = visit(), []
    for later in (["judge", "lasso"], ["ambush", "curse"]):
        you.sit(tour.with_event("thirst", "chuck-wengam", 0, ["doctor", *later]))
        pictures.append((you.picture(), [spot.tooltip() for spot in you.app.controls.spots if spot.tooltip]))
    same = pictures[0] == pictures[1]
    assert same and "Next: The Doctor · 3 to come" in you.words
