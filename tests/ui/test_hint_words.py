"""The hints of Showdown and Ca$h 'n Gun$ as they are read: free of secrets, and whole in the prompt panel."""

from random import Random

import pytest

from game.core.table import Player
from game.games import new_match
from game.ui.games.registry import DECLARATIONS
from game.ui.kit.canvas import SMALLEST_TEXT
from game.ui.kit.names import LONGEST_NAME
from game.ui.kit.widgets import Ui
from game.ui.kit.words import LANGUAGES, Words
from game.ui.table.offer import Offer
from game.ui.table.prompt import Prompt, draw_prompt
from tests.cash import test_bullets
from tests.core.plays import random_table
from tests.secrets import disguise
from tests.showdown import test_odds

each_game = pytest.mark.parametrize("name", ["showdown", "cash"])


def decisions(name):
    return test_bullets.decisions() if name == "cash" else [game for game, _ in test_odds.decisions()]


@each_game
def test_no_secret_changes_a_word(name):
    parts, say, luck = DECLARATIONS[name].table(), Words("en"), Random(0)
    adviser, strongest = parts.adviser(parts.narrator(lambda: say, ())), new_match(random_table(name, 0)).rules.hint
    for game in luck.sample(decisions(name), 120):
        seat = game.to_act
        move, words = adviser.advise(game.view(seat), strongest)
        assert move == strongest(game.view(seat)) and words
        assert adviser.advise(disguise(game, seat, luck).view(seat), strongest) == (move, words)


@each_game
@pytest.mark.parametrize("language", LANGUAGES)
def test_the_longest_hints_fit_the_panel_beside_their_prompts(visit, blank_pictures, name, language):
    you, luck = visit(size=(1024, 640), language=language), Random(0)
    you.sit(new_match(random_table(name, 0)))
    app, table = you.app, you.table
    table.narrator.players = [Player(name="Maximilianus"[:LONGEST_NAME])] * 6
    ui = Ui(app.canvas, app.controls, app.springs, app.say, app.sound, table.room)
    prompts, games = set(), decisions(name)
    for game in games[:2] + games[2 :: len(games) // 500]:
        view, move = game.view(game.to_act), luck.choice(game.legal)
        text = table.board.prompt(view, Offer(game.to_act, game.legal, print, print))
        prompts.add(Prompt("", text, asking=True, note=table.adviser.advise(view, lambda _, move=move: move)[1]))
    for prompt in sorted(prompts, key=lambda prompt: (len(prompt.text + prompt.note), prompt))[-25:]:
        app.canvas.lettering.clear()
        draw_prompt(ui, prompt)
        for piece in app.canvas.lettering:
            assert not piece.cut and piece.size >= round(SMALLEST_TEXT * app.canvas.scale), prompt
