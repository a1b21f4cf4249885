"""The godfather and the telephone."""

from collections.abc import Callable
from functools import partial
from math import sin

from game.cash.catalog import ROUNDS
from game.cash.view import CashView
from game.ui.games.cash import layout, rhythm
from game.ui.kit.controls import Hotspot
from game.ui.kit.faces import Tooltip
from game.ui.kit.theme import GOLD, INK, PAPER
from game.ui.kit.widgets import Ui
from game.ui.table.motion import Moment, jolt


def draw_godfather(ui: Ui, view: CashView, moment: Moment) -> None:
    say = ui.say
    tooltip = partial(Tooltip, say("cash.godfather"), say("cash.godfather-rule"), "cash/godfather")
    ui.controls.add(Hotspot("godfather", layout.GODFATHER, tooltip=tooltip))
    ui.canvas.sprite("cash/godfather", layout.GODFATHER.move(0, 9 * jolt(rhythm.beat(moment))))
    ui.tag(say("cash.round", number=view.round, total=ROUNDS), layout.ROUND, INK, GOLD, 15)


def draw_telephone(ui: Ui, view: CashView, name: Callable[[int], str], moment: Moment) -> None:
    say = ui.say
    rule = say("cash.telephone-rule") + ("\n" + say("cash.telephone-boxed")) * view.boxed
    for number, past in enumerate(view.past if view.winners is None else (), view.round - len(view.past)):
        if past.called:
            rule += "\n" + say("cash.called", number=number, seats=say.listed(map(name, past.telephone)))
    tooltip = partial(Tooltip, say("cash.telephone"), rule, "tokens/telephone")
    ui.controls.add(Hotspot("telephone", layout.TELEPHONE, tooltip=tooltip))
    rattle = 4 * sin(60 * moment.time) if moment.key == "ring" and not moment.calm else 0
    ui.canvas.sprite("tokens/telephone", layout.TELEPHONE.move(rattle, -abs(rattle)))
    ui.tag(say("cash.calls", count=view.calls), layout.CALLS, INK, PAPER, 13)
    for number in view.choosing if view.stage == "telephone" else ():
        ui.canvas.sprite("tokens/telephone", layout.Seat(len(view.seats), number).held)
