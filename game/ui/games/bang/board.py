"""Six seats round the deck and the discards."""

from functools import partial

from pygame import FRect

from game.bang import explain
from game.bang.engine.moves import HAND, move
from game.bang.engine.view import BangView, SeatView
from game.core.events import Event
from game.ui.games.bang import layout, nightfall, pieces, seats, tray
from game.ui.games.bang.aiming import Aiming
from game.ui.games.bang.cues import NIGHTFALL, Cues
from game.ui.kit import faces
from game.ui.kit.canvas import part, row
from game.ui.kit.controls import Hotspot
from game.ui.kit.faces import Face, Tooltip
from game.ui.kit.theme import FADED, GOLD, INK, SALMON, SEPIA
from game.ui.kit.widgets import Ui
from game.ui.table.board import Board
from game.ui.table.motion import Cue, Moment
from game.ui.table.narrator import Narrator
from game.ui.table.offer import Choice, Offer

_DUSK = 25  # with fewer cards in the deck, night may fall before the law moves again
_FURNITURE = [("tables/bang", layout.TABLE), *(("tables/mat", layout.mat_box(seat)) for seat in range(1, 7))]


class BangBoard(Board[BangView]):
    end_turn = "end"

    def __init__(self, narrator: Narrator[BangView]) -> None:
        super().__init__(narrator)
        self.chooser = self.aiming = Aiming(partial(narrator.reason, "why"))

    def draw(self, ui: Ui, view: BangView, offer: Offer | None, moment: Moment) -> None:
        ui.canvas.room("bang-night" if view.nights else "bang", *_FURNITURE)
        if offer and not view.nights and view.deck < _DUSK:
            ui.canvas.prepare_room("bang-night", *_FURNITURE)
        if moment.key in ("night", "shuffle") and not moment.calm:
            if view.nights:
                nightfall.pass_shadow(ui.canvas, moment.time / NIGHTFALL)
            else:
                nightfall.darken(ui.canvas, ui.canvas.prepare_room("bang-night", *_FURNITURE), moment.time / NIGHTFALL)
        self._draw_middle(ui, view, offer, moment)
        for seat in view.seats:
            seats.draw_seat(ui, view, seat, moment, partial(self._list_spot, ui, view, offer, seat))
        if offer and self.aiming.card:
            self._draw_aim(ui, view, offer, self.aiming.card)
        elif offer and (question := view.question) and question.attacker:
            ui.canvas.arrow(*layout.sight_line(question.attacker, question.seat), "#ff6a4a", 8)
        elif (pointed := ui.controls.pointed) and not moment.key and pointed.name.startswith("seat:"):
            seat = view.seats[int(pointed.name[5:]) - 1]
            if not seat.law and seat.alive and seat.character and view.winners is None:
                seats.draw_preview(ui, view, seat)

    def draw_tray(self, ui: Ui, view: BangView, offer: Offer | None, moment: Moment) -> None:
        tray.draw_tray(ui, view, offer, moment, self.aiming)

    def draw_result(self, ui: Ui, view: BangView, box: FRect) -> None:
        winners = [seat for seat in view.seats if seat.number in (view.winners or ())]
        losers = [seat for seat in view.seats if seat not in winners]
        for side, y, width in ((winners, 104, 140), (losers, 266, 72)):
            height = width * 1.4 if side is winners else width
            for seat, cell in zip(
                side,
                row((box.centerx, box.y + y), len(side), width, height, 30 if side is winners else 80),
                strict=True,
            ):
                name, role = seats.seat_name(ui.say, seat), ui.say(f"bang.role.{seat.role}")
                faces.best_fit(ui.canvas, Face(seats.seat_picture(seat), pieces.WANTED, name, role), cell)
                if not seat.alive:
                    ui.canvas.sprite("tokens/tombstone", FRect(cell.right - 34, cell.y + height * 0.5, 44, 44))
                if side is losers:
                    ui.canvas.text(
                        name, FRect(cell.centerx - 74, cell.bottom + 8, 148, 24), 15, SEPIA, "bold", "centre"
                    )

    def prompt(self, view: BangView, offer: Offer | None) -> str:
        question = view.question
        if question is None:
            return self.say("event.bang.turn", seat=self.narrator.name(view, view.turn))
        key, number = question.kind, question.seat
        seat, aiming = view.seats[number - 1], self.aiming
        args = {"seat": number, "target": question.attacker or view.turn, "card": question.card or "bang"}
        if not offer:
            key = "watching"
        elif aiming.card:
            key = "take" if aiming.target else "aim"
            args |= {"card": aiming.card, "target": aiming.target or number}
        elif key == "pick" and not seat.law:
            key = "pick-enemy"
        elif key == "play" and offer.moves == ("end",):
            key = "only-end"
        elif key == "dodge" and question.needed > 1:
            key = "dodge-twice"
        blanks = self.narrator.blanks(view, args) | {"role": self.say(f"bang.role.{seat.role}")}
        return self.say(f"prompt.bang.{key}", count=question.needed, **blanks)

    def choices(self, view: BangView, offer: Offer) -> list[Choice]:
        if self.aiming.card:
            return [Choice("cancel", self.say("button.cancel"), self.aiming.back, "plain")]
        labels = {"end": "move.end", "pass": "move.take-wound"}
        return [Choice(key, self.say(labels[key]), partial(offer.choose, key)) for key in labels if key in offer.moves]

    def cue(self, event: Event, before: BangView, after: BangView) -> Cue:
        return Cues(self.say, event, before, after, self.has_tray).cue()

    def _list_spot(
        self, ui: Ui, view: BangView, offer: Offer | None, seat: SeatView, spot: Hotspot, card: str | None
    ) -> None:
        """While a card is being aimed, every part of a seat stands for that seat, or for the card to take from it."""
        if offer and (held := self.aiming.card):
            moves = self.aiming.plays(offer, held, seat.number)
            spot.act, spot.refuses = partial(self.aiming.aim, view, offer, seat.number), not moves or card is not None
            # A living seat that is too far is still worth an arrow key, to learn why; its own side comes last.
            spot.lead = bool(moves) and card is None and not self.aiming.target and not seat.law
            if card and view.rules.card[held].aim == "card":
                what = card if card in seat.table else HAND
                spot.act = offer.action(move("play", held, seat.number, what).text) or spot.act
        elif offer and card and (give := offer.action(move("give", card).text)) and seat.number == offer.seat:
            spot.act, spot.refuses = give, True
        elif offer and card and not seat.law:
            spot.act, spot.refuses = partial(offer.refuse, ui.say("why.not-yours")), True
        elif offer and card:
            spot.act, spot.refuses = partial(offer.refuse, ui.say("why.use-the-tray")), True
        ui.controls.add(spot)

    def _draw_aim(self, ui: Ui, view: BangView, offer: Offer, card: str) -> None:
        for seat in view.seats:
            box, face = layout.seat_box(seat.number), layout.portrait_box(seat.number)
            open_to_it = bool(self.aiming.plays(offer, card, seat.number)) and self.aiming.target in (None, seat.number)
            if open_to_it:
                ui.glow(box)
                ui.canvas.sprite("tokens/crosshair", part(face, face.w - 38, 2, 36, 36))
            elif seat.number != offer.seat:
                ui.canvas.plate(face, "#1a120b80")
            if seat.alive and seat.number != offer.seat:
                steps = ui.say("bang.distance", count=explain.distance(view, offer.seat, seat.number))
                ui.tag(steps, (face.centerx, face.bottom - 13), INK, GOLD if open_to_it else FADED, 13)
            pointed = ui.controls.pointed
            if open_to_it and pointed and box.contains(pointed.box) and seat.number != offer.seat:
                ui.canvas.arrow(*layout.sight_line(offer.seat, seat.number), GOLD, 8)

    def _draw_middle(self, ui: Ui, view: BangView, offer: Offer | None, moment: Moment) -> None:
        canvas, say = ui.canvas, ui.say
        if view.store:
            canvas.plate(layout.STORE.inflate(-92, 6), "#00000066", radius=12)
            for place, (card, box) in enumerate(zip(view.store, layout.store_boxes(len(view.store)), strict=True)):
                if card not in moment.lifted:
                    faces.laid(canvas, pieces.card_face(say, card), box)
                    take = offer.action(move("take", card).text) if offer else None
                    ui.controls.add(Hotspot(f"store:{place}", box, take, partial(pieces.card_tooltip, say, card)))
            return
        for box in (layout.DECK, layout.DISCARDS):
            canvas.plate(box, "#00000040", "#f1e3c455")
        for layer in reversed(range(min(4, -(-view.deck // 12)))):
            canvas.sprite(pieces.BACK, layout.DECK.move(-2 * layer, 1.5 * layer))
        rule = say("bang.deck-rule-night" if view.night else "bang.deck-rule", count=view.deck)
        ui.controls.add(Hotspot("deck", layout.DECK, tooltip=partial(Tooltip, say("bang.deck"), rule, pieces.BACK)))
        ui.tag(
            str(view.deck),
            (layout.DECK.centerx, layout.DECK.bottom - 18),
            colour=SALMON if view.deck < 8 else FADED,
            size=16,
        )
        if view.night:
            canvas.sprite("tokens/moon", part(layout.DECK, -46, 52, 38, 38))
        if view.discards:
            top = view.discards[-1]
            faces.card(canvas, pieces.card_face(say, top), layout.DISCARDS)
            more = say("bang.discards", count=len(view.discards))
            ui.controls.add(Hotspot("discards", layout.DISCARDS, tooltip=partial(pieces.card_tooltip, say, top, more)))
