"""The foot of the table: the acting lawman's fan, or the two characters to pick from."""

from functools import partial

from game.bang import explain
from game.bang.engine.steps import Question
from game.bang.engine.view import BangView
from game.core.events import Reason
from game.ui.games.bang import holdings, layout, pieces
from game.ui.games.bang.aiming import GAP, Aiming
from game.ui.kit import faces
from game.ui.kit.canvas import columns, part
from game.ui.kit.controls import Hotspot
from game.ui.kit.faces import Face
from game.ui.kit.theme import FADED, INK, LAW_BLUE, PAPER, RUST, WHITE
from game.ui.kit.widgets import Ui
from game.ui.table.hand import HandCard, Purpose, draw_hand
from game.ui.table.layout import TRAY
from game.ui.table.motion import Moment
from game.ui.table.narrator import Narrator
from game.ui.table.offer import Offer

PURPOSES: dict[str, Purpose] = {"answer": "answer", "discard": "discard", "give": "give", "pay": "pay"}

_ELSEWHERE = ("store", "plunder", "copy", "draw", "guess", "brothers")  # answered with the hand only as a guide


def draw_tray(
    ui: Ui, view: BangView, offer: Offer | None, moment: Moment, aiming: Aiming, narrator: Narrator[BangView]
) -> None:
    question, seat = view.question if offer else None, layout.fan_seat(view)
    if offer and question and question.kind == "pick":
        _draw_picks(ui, view, offer, question)
        return
    if not seat.hand and seat.character and not moment.key:
        ui.tag(ui.say("bang.no-cards"), TRAY.center, colour=FADED, size=16)
    hand = []
    for place, card in enumerate(seat.hand):
        shown = HandCard(
            f"card:{card}" + "'" * seat.hand[place + 1 :].count(card),
            pieces.card_face(ui.say, card),
            pieces.card_tooltip(ui.say, card),
            hidden=holdings.is_in_the_air(seat, place, moment),
            key=holdings.card_key(seat.hand, seat.number, place),
        )
        hand.append(_offered(shown, card, view, offer, question, aiming, narrator) if offer and question else shown)
    gaps = [place for place, card in enumerate(aiming.with_gaps(view, seat.hand)) if card == GAP]
    draw_hand(ui, hand, gaps=gaps)
    if hand and seat.number != view.sheriff.number:
        ui.tag(ui.say("bang.deputys-hand"), layout.UNDER_FAN, LAW_BLUE, WHITE, 13, covers=True)


def _offered(
    shown: HandCard,
    card: str,
    view: BangView,
    offer: Offer,
    question: Question,
    aiming: Aiming,
    narrator: Narrator[BangView],
) -> HandCard:
    if aiming.unpaid and (bill := aiming.bill(view)):
        if card in bill.means:
            return shown._replace(act=offer.action(aiming.unpaid.text), purpose="pay")
        if card == bill.what:
            return shown._replace(act=aiming.back, quiet=True, held=True)
        return shown._replace(refusal=partial(offer.refuse, narrator.say("why.pay")), shaded=True)
    moves = [move for move in question.matching(card) if move.verb not in ("take", "use")]
    if not moves:

        def refuse() -> None:
            if question.kind == "play":
                offer.refuse(narrator.reason("why", view, explain.why_not(view, card)))
            else:
                offer.refuse(
                    narrator.reason("why", view, explain.answer_objection(view, card) or Reason(question.kind, {}))
                )

        return shown._replace(refusal=refuse, shaded=question.kind not in _ELSEWHERE)
    move = moves[0]
    return shown._replace(
        act=partial(aiming.pick_up, offer, move),
        purpose=PURPOSES.get(move.verb, "play"),
        drag=aiming.drag(offer, move, shown.face),
        quiet=aiming.card is not None,
        held=card == aiming.card and not shown.name.endswith("'"),
    )


def _draw_picks(ui: Ui, view: BangView, offer: Offer, question: Question) -> None:
    extra_life = question.seat == view.sheriff.number
    for move, box in zip(question.moves, columns(TRAY.inflate(-8, -8), len(question.moves), 16), strict=True):
        tooltip = pieces.character_tooltip(ui.say, move.card, extra_life)
        assert isinstance(tooltip.picture, Face)
        hot = ui.controls.add(Hotspot(move.text, box, offer.action(move.text), lead=True))
        ui.glow(box)
        ui.canvas.plate(box, WHITE if hot else PAPER, INK)
        faces.tile(ui.canvas, tooltip.picture, part(box, 6, 6, 96, 104))
        ui.canvas.text(tooltip.picture.footer, part(box, 6, 112, 96, 22), 15, RUST, "bold", "centre")
        words = part(box, 110, 5, box.w - 116, 26)
        ui.canvas.text(tooltip.title, words, 19, INK, "display")
        ui.canvas.text(tooltip.rule, part(words, 0, 27, words.w, box.h - 36), 15, INK, at="top")
