"""The console at the table's edge: a key for each bid, and Fold."""

from functools import partial

from game.showdown.view import ShowdownView
from game.ui.games.showdown import layout, pieces
from game.ui.games.showdown.reading import cards_down, forced_pile
from game.ui.kit.controls import Hotspot
from game.ui.kit.faces import Tooltip
from game.ui.kit.theme import PAPER
from game.ui.kit.widgets import Ui
from game.ui.kit.words import Words
from game.ui.table.offer import TURN, Offer


def draw_console(ui: Ui, view: ShowdownView, offer: Offer) -> None:
    say = ui.say
    ui.instructions.append(layout.CONSOLE)
    if not offer.allows("bid"):
        ui.canvas.text(say(_note(view, offer)), layout.CONSOLE_NOTE, 16, PAPER, align="centre")
        return
    label = say("showdown.raise" if view.bid else "showdown.bid")
    ui.canvas.text(label, layout.BID_LABEL, 20, ui.room.accent, "display", "centre")
    for count in range(1, layout.MOST_CARDS + 1):
        _draw_key(ui, view, offer, count)
    if fold := offer.action("fold"):
        tooltip = Tooltip(say("move.fold"), say("showdown.fold-rule"))
        ui.button("fold", layout.FOLD, say("move.fold"), fold, "danger", lead=True, tooltip=tooltip, size=20)
        ui.controls.spots[-1].about = layout.MIDDLE


def _note(view: ShowdownView, offer: Offer) -> str:
    if offer.allows(TURN):
        return "showdown.own-note" if forced_pile(view) == offer.seat else "showdown.only-note"
    return "showdown.flip-note" if offer.allows("flip") else "showdown.stack-note"


def _draw_key(ui: Ui, view: ShowdownView, offer: Offer, count: int) -> None:
    move, box, say = f"bid {count}", layout.bid_key(count), ui.say
    if act := offer.action(move):
        tooltip = Tooltip(say("showdown.bid-of", count=count), _outlook(say, view, offer.seat, count))
        ui.button(move, box, str(count), act, "main", lead=True, tooltip=tooltip, size=28)
        ui.controls.spots[-1].about = layout.MIDDLE
        return
    why = say("why.too-low", count=view.bid) if count <= view.bid else say("why.too-high", count=cards_down(view))
    ui.controls.add(Hotspot(move, box, partial(offer.refuse, why), refuses=True))
    ui.canvas.plate(box, pieces.NIGHT, "#22304e")
    ui.canvas.text(str(count), box, 16, "#7283a6", "display", "centre")


def _outlook(say: Words, view: ShowdownView, seat: int, count: int) -> str:
    """What the bid would have its maker flip."""
    own = view.seats[seat - 1].stack
    lines = [say("showdown.bid-beyond", count=count - len(own)) if count > len(own) else say("showdown.bid-own")]
    if "hit" in own[:count]:
        lines.append(say("showdown.bid-bluff"))
    if count == cards_down(view):
        lines.append(say("showdown.bid-all"))
    return "\n".join(lines)
