"""The coach's hint card."""

import pygame
import pytest

from game.core.table import Table
from game.games import new_match
from game.ui.kit.words import LANGUAGES, Words
from tests.bang.test_bots import set_decisions


@pytest.fixture
def hinted(visit, blank_pictures):
    you = visit()
    you.sit(new_match(Table(game="bang", seed=4, options={"level": 1})))
    you.choose("hint")
    return you


def test_a_hint_gives_the_move_the_facts_and_the_plan(hinted):
    for words in ("Duel at Rose Doolan", "Rose Doolan drops to 3 lives.", "Then: BANG! at Rose Doolan", "Wins 7"):
        assert words in hinted.words


def test_asking_again_lists_the_next_best_and_one_can_be_marked(hinted):
    hints = hinted.table.hints
    hinted.press(pygame.K_h)
    assert all(option.name in hinted.words for option in hints.options) and len(hints.options) == 4
    hinted.choose("option:3")
    assert hints.marked == hints.options[3].move and "Better: Duel at Rose Doolan" in hinted.words
    assert hinted.table.match.table.moves == []


def test_the_prompt_comes_back_while_a_card_is_held_and_the_hint_goes_with_the_move(hinted):
    card = hinted.table.hints.marked.split()[1]
    hinted.choose(f"card:{card}")
    assert not hinted.sees("other-moves") and hinted.sees("cancel")
    hinted.choose("cancel")
    assert hinted.sees("other-moves")
    hinted.move(hinted.table.hints.marked)
    assert not hinted.sees("other-moves") and "Wins" not in hinted.words


def test_the_longest_hints_fit_their_card(hinted):
    you = hinted
    scene, views = you.table, [game.view(1) for game in list(set_decisions(3))[::12]]
    for language in LANGUAGES:
        you.app.say = Words(language)
        options = [option for view in views for option in scene.adviser.hint(view, None).options]
        for option in sorted(options, key=lambda each: len(each.why + each.more))[-3:]:
            scene.hints.options = (option._replace(move="end"),) * 2
            scene.hints.show(scene.hints.options[0])
            you.wait(0.1)
            you.app.draw(always=True)
            lines = [each for each in you.app.canvas.lettering if each.text in (option.why, option.more, option.name)]
            assert lines and not any(each.cut for each in lines)
            assert min(each.rect.top for each in lines) > you.app.canvas.to_window((0, 475))[1]
