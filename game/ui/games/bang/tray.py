"""The large cards under the table: the law's hand, or whatever it must choose from."""

from functools import partial

from game.bang.engine.moves import HAND, Move, parse
from game.bang.engine.view import BangView
from game.ui.games.bang import layout, pieces
from game.ui.games.bang.aiming import Aiming
from game.ui.kit import faces
from game.ui.kit.canvas import columns, part
from game.ui.kit.controls import Drag, Hotspot
from game.ui.kit.faces import Face, Tooltip
from game.ui.kit.theme import BRASS, FADED, INK, PAPER, WHITE
from game.ui.kit.widgets import Ui
from game.ui.table.hand import hand_card
from game.ui.table.layout import TRAY
from game.ui.table.motion import Moment
from game.ui.table.offer import Offer

_ROOM_FOR_BADGE = 6  # cards


def draw_tray(ui: Ui, view: BangView, offer: Offer | None, moment: Moment, aiming: Aiming) -> None:
    question = view.question if offer else None
    asked = question.kind if question else ""
    if offer and asked == "pick":
        _draw_picks(ui, offer)
        return
    if offer and aiming.card and aiming.target:
        _draw_takings(ui, offer, aiming.plays(offer, aiming.card, aiming.target))
        return
    seat = layout.tray_seat(view)
    cards = view.store if asked == "store" else seat.table + seat.hand if asked == "give" else seat.hand
    if not cards and seat.character and not moment.key:
        ui.canvas.text(ui.say("bang.no-cards"), TRAY, 18, FADED, align="centre")
    if len(cards) <= _ROOM_FOR_BADGE and seat.character and asked != "store":
        ui.canvas.sprite(f"bang/roles/{seat.role}", part(TRAY, 42, 24, 76, 76))
        ui.canvas.text(ui.say(f"bang.role.{seat.role}"), part(TRAY, 12, 102, 136, 30), 19, BRASS, "display", "centre")
    for place, (card, box) in enumerate(zip(cards, layout.tray_boxes(len(cards)), strict=True)):
        if card in moment.lifted:
            continue
        face, tooltip = pieces.card_face(ui.say, card), pieces.card_tooltip(ui.say, card)
        name = f"card:{card}" + "'" * cards[place + 1 :].count(card)
        if not (offer and question):
            hand_card(ui, name, face, box, tooltip)
        elif asked != "play":
            refusal = partial(offer.refuse, ui.say(f"why.{asked}")) if ui.say.has(f"why.{asked}") else None
            moves = question.matching(card)
            hand_card(ui, name, face, box, tooltip, offer.action(moves[0].text) if moves else None, refusal)
        elif not aiming.plays(offer, card):
            hand_card(ui, name, face, box, tooltip, refusal=partial(offer.refuse, aiming.why_not(view, card)))
        else:
            drag = Drag(face, partial(aiming.drop, view, offer, card), partial(aiming.hold, view, card))
            pick_up = partial(aiming.pick_up, view, offer, card)
            hand_card(ui, name, face, box, tooltip, pick_up, drag=drag, quiet=bool(aiming.card))
            if card == aiming.card:
                ui.glow(box.inflate(-3, -3), WHITE)
                ui.canvas.sprite("tokens/crosshair", part(box, box.w / 2 - 20, box.h / 2 - 20, 40, 40))


def _draw_picks(ui: Ui, offer: Offer) -> None:
    for move, box in zip(offer.moves, columns(TRAY.inflate(-24, -20), len(offer.moves), 20), strict=True):
        tooltip = pieces.character_tooltip(ui.say, parse(move).card)
        assert isinstance(tooltip.picture, Face)
        hot = ui.controls.add(Hotspot(move, box, offer.action(move), partial(Tooltip, *tooltip), lead=True))
        ui.glow(box)
        ui.canvas.plate(box, WHITE if hot else PAPER, INK)
        faces.tile(ui.canvas, tooltip.picture, part(box, 6, 6, box.h - 12, box.h - 12))
        words = part(box, box.h + 4, 6, box.w - box.h - 14, 30)
        ui.canvas.text(tooltip.title, words, 22, INK, "display")
        ui.canvas.text(f"{tooltip.picture.footer}. {tooltip.rule}", part(words, 0, 32, words.w, 90), 17, INK, at="top")


def _draw_takings(ui: Ui, offer: Offer, moves: list[Move]) -> None:
    for move, box in zip(moves, layout.tray_boxes(len(moves)), strict=True):
        what = move.what
        if what != HAND:
            hand_card(
                ui,
                f"what:{what}",
                pieces.card_face(ui.say, what),
                box,
                pieces.card_tooltip(ui.say, what),
                offer.action(move.text),
            )
            continue
        tooltip = Tooltip(ui.say("bang.from-hand"), ui.say("bang.from-hand-rule"), pieces.BACK)
        ui.controls.add(Hotspot("what:hand", box, offer.action(move.text), partial(Tooltip, *tooltip), lead=True))
        ui.glow(box.inflate(-3, -3))
        ui.canvas.sprite(pieces.BACK, box)
        label = part(box, 5, 44, box.w - 10, 58)
        ui.canvas.plate(label, INK, PAPER, 1.5)
        ui.canvas.text(tooltip.title, label.inflate(-6, -4), 15, PAPER, "bold", "centre")
