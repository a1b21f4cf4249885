"""The event in force and the next one, and the light that an event casts over the room."""

from functools import partial

from game.bang.engine.view import BangView
from game.ui.games.bang import layout, pieces
from game.ui.kit import faces
from game.ui.kit.canvas import part
from game.ui.kit.controls import Hotspot
from game.ui.kit.painter import tint
from game.ui.kit.theme import BRASS, FADED, GOLD, INK, PAPER
from game.ui.kit.widgets import Ui
from game.ui.table.motion import Moment

_PICTURE = part(layout.EVENT, 5, 5, 56, 56)
_NAME, _GIST = part(layout.EVENT, 67, 4, 217, 22), part(layout.EVENT, 67, 26, 217, 36)
_IN_FORCE, _NEXT = part(layout.EVENT, 0, 0, 304, 63), part(layout.EVENT, 0, 63, 304, 21)
_LIGHT = {
    "blessing": "#ffe6ee",
    "curse": "#9c8cc8",
    "ghost-town": "#9cc8c8",
    "gold-rush": "#ffe496",
    "hangover": "#c8d8a0",
    "thirst": "#ffd0a0",
    "high-noon": "#fff0b4",
    "abandoned-mine": "#9a8f84",
    "ambush": "#b4a0a0",
    "dead-man": "#a8b4c8",
    "peyote": "#e6aaff",
    "russian-roulette": "#dc9696",
    "vendetta": "#ffb4a0",
    "fistful-of-cards": "#ffa896",
}


def light_room(ui: Ui, view: BangView) -> None:
    if colour := _LIGHT.get(view.event or ""):
        ui.canvas.strokes.append(tint(ui.canvas.size, colour))


def draw_events(ui: Ui, view: BangView, moment: Moment) -> None:
    if not (view.event or view.next_event):
        return
    canvas, say, small = ui.canvas, ui.say, 13 / ui.canvas.text_scale
    canvas.plate(layout.EVENT.move(2, 3), "#00000070", radius=10)
    canvas.plate(layout.EVENT, "#2b1a38", BRASS, 2, 10)
    if view.event:
        if view.event not in moment.lifted:
            faces.tile(canvas, pieces.event_face(say, view.event), _PICTURE)
        canvas.text(say(f"bang.event.{view.event}"), _NAME, 17, GOLD, "display")
        canvas.text(say(f"bang.event-gist.{view.event}"), _GIST, 14, PAPER)
        tooltip = partial(pieces.event_tooltip, say, view.event)
        ui.controls.add(Hotspot("event", _IN_FORCE, tooltip=tooltip, about=layout.EVENT))
    else:
        canvas.text(say("bang.no-event"), _IN_FORCE.inflate(-20, -6), 15, PAPER, align="centre")
    canvas.plate(_NEXT.inflate(-6, -3).move(0, -1), INK, radius=7)
    if not view.next_event:
        canvas.text(say("bang.last-event"), _NEXT.move(0, -1), small, FADED, "bold", "centre")
        return
    words = say("bang.next-event", event=say(f"bang.event.{view.next_event}"), count=view.events_left)
    canvas.text(words, _NEXT.inflate(-16, 0).move(0, -1), small, FADED, "bold", "centre")
    tooltip = partial(pieces.event_tooltip, say, view.next_event, say("bang.next-event-rule"))
    ui.controls.add(Hotspot("next-event", _NEXT, tooltip=tooltip, about=layout.EVENT))
