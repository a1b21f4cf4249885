"""No kind of question in any game is answered by a hurrying run, a double click, a held key or a modifier."""

from copy import deepcopy
from functools import cache
from random import Random

import pygame
import pytest

from game.bang.engine.steps import Request
from game.core.table import Player, Table
from game.games import new_match
from tests.ui.test_haste import MODIFIERS, watch

pytestmark = pytest.mark.usefixtures("blank_pictures")
BOT = Player(bot="easy")
TABLES = {
    "bang": lambda seed: Table(
        game="bang", seed=seed, options={"pick": True, "dodge-city": True, "high-noon": True, "fistful": True}
    ),
    "showdown": lambda seed: Table(game="showdown", seed=seed, players=[Player(), BOT]),
    "cash": lambda seed: Table(
        game="cash", seed=seed, options={"gangsters": 4, "powers": True, "cop": True}, players=[Player(), *[BOT] * 3]
    ),
}


def requests(kind=Request):
    """Those that are built on by no other."""
    own = [each for each in kind.__subclasses__() if each.__module__.startswith("game.")]
    return [name for each in own for name in requests(each) or [each.__name__]]


# BANG!'s are the engine's own list. The others go by the first word of the move.
KINDS = [
    *(("bang", name) for name in sorted(requests())),
    *(("showdown", verb) for verb in ("stack", "bid", "fold", "flip")),
    *(("cash", verb) for verb in ("load", "aim", "stay", "withdraw", "pass", "call", "share", "swap")),
]


@cache
def _game(game, seed):
    """For each kind of question that a person meets in it, the table then and a move."""
    match, luck, met = new_match(TABLES[game](seed)), Random(seed), {}
    while seat := match.game.to_act:
        view = match.game.view(seat)
        move = match.rules.bot("easy")(view, luck)
        if seat in match.people:
            kind = type(view.stack[-1]).__name__ if game == "bang" else move.split()[0]
            if kind not in met and len(view.legal) > 1:
                met[kind] = deepcopy(match.table), move
        match.play(move)
    return met


def ask(you, game, kind):
    """Returns the hotspot that would answer, and a function that tells how many answers have been given."""
    table, move = next(met[kind] for seed in range(300) if kind in (met := _game(game, seed)))
    you.blinks = True
    you.sit(match := new_match(deepcopy(table)))
    while not you.table.ask().moves:
        you.take_turn(lambda buttons: buttons[0])
    view = match.game.view(match.game.to_act)
    while len(path := you.table.chooser.path(view, move)) > 1:
        you.choose(path[0])

    def given():
        return sum(seat in match.people for seat in match.actors) + sum(map(len, match.table.promised.values()))

    before = given()
    return path[0], lambda: given() - before


def presser(you, how, name):
    point = you.point(name)

    def press(pause, kind=None, mod=0, key=pygame.K_RETURN):
        you.finish_thinking()
        if how == "click":
            you.click(point, pause)
        elif kind:
            you.wait(pause)
            you.post(kind, key=key, mod=mod)
        else:
            you.press(key, mod, pause)

    if how == "key":
        you.app.controls.keyboard, you.app.controls.focus = True, name
    return press


@pytest.mark.parametrize(("game", "kind"), KINDS)
def test_only_a_press_that_was_meant_answers_it(visit, game, kind):
    you = visit()
    for how in ("click", "key"):
        name, answers = ask(you, game, kind)
        you.wait(1)
        press = presser(you, how, name)
        watch(you, 0.3)
        for pause in (0, 0.5, 0.75, 0.1):
            press(pause)
        assert answers() == 0, f"a hurrying run, by {how}"
        press = presser(you, how, name)
        if how == "click":
            press(1)
            press(0.2)
        else:
            for mod in MODIFIERS:
                press(1, mod=mod)
                press(1, mod=mod, key=pygame.K_SPACE)
            assert answers() == 0, "a key with a modifier"
            for _ in range(3):
                press(1, pygame.KEYDOWN)
                you.settle()
            press(0, pygame.KEYUP)
        assert answers() == 1, "a double click" if how == "click" else "a held key"
