"""A table is also drawn between two events of one move, when the rules themselves would never stop there."""

from random import Random

import pytest

from game.core.events import ALL_SEEING
from game.core.table import Table
from game.games import new_match
from game.ui.kit.widgets import Ui
from game.ui.table.motion import Moment
from game.ui.table.review.study import Study
from tools import tour


def random_game(name, seed):
    match = tour.tables(seed)[name]
    if name == "bang" and seed % 2:
        match = new_match(Table(game="bang", seed=seed, options={"level": 4, "wanted": True, "night": True}))
    luck = Random(seed)
    while match.game.winners is None:
        match.play(luck.choice(match.game.legal))
    return match


def point_at_everything(you, name, seed):
    app = you.app
    you.sit(match := random_game(name, seed))
    board, viewer, moments = you.table.board, (you.table.viewer, ALL_SEEING)[seed % 2], 0
    ui = Ui(app.canvas, app.controls, app.springs, app.say, app.sound, app.scene.room)
    for number in range(len(match.table.moves) + 1):
        for beat in match.beats(number, viewer):
            app.controls.spots.clear()
            app.canvas.strokes, app.canvas.lettering = [], None
            board.draw(ui, beat.view, None, Moment())
            board.draw_tray(ui, beat.view, None, Moment())
            assert all(spot.tooltip().title for spot in app.controls.spots if spot.tooltip), beat.event
            assert board.prompt(beat.view, None), beat.event
            moments += 1
            app.controls.pointed = app.controls.named(f"seat:{moments % 6 + 1}")
    return moments


@pytest.mark.parametrize("name", ["bang", "bang-sets", "showdown", "cash", "cash-six"])
def test_anything_can_be_pointed_at_between_any_two_events(visit, blank_pictures, monkeypatch, name):
    monkeypatch.setattr(Study, "update", lambda _: False)  # the review of a finished game, which is never opened here
    you = visit()
    assert sum(point_at_everything(you, name, seed) for seed in range(6)) > 200
