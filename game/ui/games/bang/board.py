"""Six seats on the rim of one round table."""

from functools import partial

from msgspec.structs import replace

from game.bang import explain
from game.bang.bots.heuristics import worth_of
from game.bang.engine.moves import END, PASS, Move, parse
from game.bang.engine.seat import Seat
from game.bang.engine.view import BangView
from game.bang.prices import open_bill
from game.bang.slips import answers_held, slip
from game.core.events import Event, Reason
from game.store.settings import Settings
from game.ui.games.bang import (
    acts,
    copies,
    events,
    holdings,
    intents,
    layout,
    middle,
    nightfall,
    pieces,
    prompts,
    seats,
    tray,
)
from game.ui.games.bang.aiming import Aiming, source_of
from game.ui.games.bang.cues import NIGHTFALL, Cues
from game.ui.games.bang.first_met import FirstMet
from game.ui.games.bang.sight_lines import line_to, sight_line
from game.ui.games.bang.whereabouts import is_lifted
from game.ui.kit import shapes
from game.ui.kit.canvas import part
from game.ui.kit.controls import Hotspot
from game.ui.kit.routing import SLIM
from game.ui.kit.theme import GOLD, INK, WHITE
from game.ui.kit.widgets import Ui
from game.ui.table.board import Board
from game.ui.table.layout import FELT
from game.ui.table.motion import Cue, Moment
from game.ui.table.narrator import Narrator
from game.ui.table.offer import Choice, Offer

_DUSK = 25  # with fewer cards in the deck, night may fall before the law moves again
_FURNITURE = [("tables/bang", layout.TABLE)]
_ATTACK = "#ff6a4a"


def _is_copying(view: BangView) -> bool:
    return view.question is not None and view.question.kind == "copy"


class BangBoard(Board[BangView]):
    end_turn = END.text
    shows_intents = True  # not in a puzzle, where the gang never gets a turn

    def __init__(self, narrator: Narrator[BangView]) -> None:
        super().__init__(narrator)
        self.chooser = self.aiming = Aiming(partial(narrator.reason, "why"))
        self._first_met = FirstMet()

    @property
    def _has_intents(self) -> bool:
        return self.shows_intents and not self.is_opening

    def prepare(self, view: BangView) -> None:
        if self.shows_intents:
            intents.forecast(view)

    def draw(self, ui: Ui, view: BangView, offer: Offer | None, moment: Moment) -> None:
        self._draw_room(ui, view, offer, moment)
        events.light_room(ui, view)
        events.draw_events(ui, view, moment)
        seats.draw_direction(ui, view)
        for seat in view.seats:
            holdings.draw_mat(ui, view, seat)
        targets = self.aiming.targets(view) if offer else {}
        self._draw_arrows(ui, view, offer, moment, targets)
        copying = view.question if offer and _is_copying(view) else None
        if not (view.store or copying):
            middle.draw_piles(ui, view, moment, None if targets or moment.key else partial(setattr, self, "sheet"))
        for seat in view.seats:
            self._draw_seat(ui, view, seat, offer, moment, targets)
            self._draw_tokens(ui, view, seat, offer, moment, targets)
        if view.store:
            middle.draw_store(ui, view, offer, moment)
        for seat in view.seats:
            if not (fanned := self.has_tray and seat.number == layout.fan_seat(view).number):
                self._draw_pile(ui, view, seat, offer, moment, targets)
            if self._has_intents:
                intents.draw_banner(ui, view, seat, fanned)
                if not view.store:
                    intents.draw_other_numbers(ui, view, seat)
        if offer and copying:
            copies.draw_copies(ui, view, offer, copying)

    def draw_tray(self, ui: Ui, view: BangView, offer: Offer | None, moment: Moment) -> None:
        tray.draw_tray(ui, view, offer, moment, self.aiming, self.narrator)
        if offer:
            acts.draw_acts(ui, view, offer, self.aiming, self.narrator)

    def draw_sheet(self, ui: Ui, view: BangView) -> None:
        middle.draw_sheet(ui, view, self.sheet, partial(setattr, self, "sheet", ""))

    def whose_move(self, view: BangView, offer: Offer | None) -> str:
        return prompts.whose_move(self.narrator, view, asking=offer is not None)

    def prompt(self, view: BangView, offer: Offer | None) -> str:
        if offer:
            return prompts.what_is_wanted(self.narrator, view, self.aiming.card, self.aiming.bill(view))
        return self.say("prompt.bang.watching", seat=self.narrator.name(view, view.to_act or view.turn))

    def look_for_news(self, view: BangView, question: int) -> None:
        self._first_met.look(view, question)

    def news(self) -> str:
        return self._first_met.words(self.say)

    def choices(self, view: BangView, offer: Offer) -> list[Choice]:
        if self.aiming.card or self.aiming.unpaid:
            return [Choice("cancel", self.say("button.cancel"), self.aiming.back, "plain")]
        return acts.choices(view, offer, view.question, self.narrator) if view.question else []

    def cue(self, event: Event, before: BangView, after: BangView) -> Cue:
        if event.key == "pay" and self.has_tray:
            # The card sets off from where it was drawn.
            seats = [replace(seat, hand=tuple(self.aiming.with_gaps(before, seat.hand))) for seat in before.seats]
            before = replace(before, seats=tuple(seats))
        return Cues(self.say, event, before, after, self.has_tray).cue()

    def occasion(self, view: BangView) -> object:
        return view.turn

    def warning(self, view: BangView, move: str) -> str:
        reason = slip(view, parse(move))
        return self.narrator.reason("slip", view, reason) if reason else ""

    def unheeded(self, view: BangView, move: str) -> str:
        others = (other for other in (view.question.moves if view.question else ()) if other.text != move)
        if move == END.text and any(not slip(view, other) for other in others):
            return self.say("slip.unplayed")
        could_answer = any(other.verb == "answer" and not slip(view, other) for other in others)
        return self.say("slip.unanswered") if move == PASS.text and could_answer else ""

    def interrupts(self, view: BangView) -> bool:
        return not view.seats[view.turn - 1].law

    def unfinished(self, view: BangView) -> int:
        """Nothing takes effect until its whole price is paid."""
        bill = open_bill(view)
        return 1 + bill.price - bill.due if bill else 0

    def automatic(self, view: BangView, settings: Settings) -> str | None:
        question = view.question
        if question is None:
            return None
        if settings.auto_end and question.moves == (END,):
            return END.text
        answers = [move for move in question.moves if move.verb == "answer"]
        can_stop_it = answers_held(view.seats[question.seat - 1], answers) >= question.needed > 0
        if not (settings.auto_answer and question.kind == "dodge" and can_stop_it):
            return None
        # Where an ability lets other cards answer, the one that is least missed goes, and only after the real answers.
        kinds = view.rules.card
        return min(answers, key=lambda move: 0 if kinds[move.card].stops_shots else worth_of(kinds[move.card])).text

    def _draw_room(self, ui: Ui, view: BangView, offer: Offer | None, moment: Moment) -> None:
        if self.setting:
            ui.canvas.room(self.setting, *_FURNITURE)
            return
        ui.canvas.room("bang-night" if view.nights else "bang", *_FURNITURE)
        if offer and not view.nights and view.deck < _DUSK and not ui.canvas.sprites.awaited:
            ui.canvas.prepare_room("bang-night", *_FURNITURE)
        if moment.key in ("night", "shuffle") and not moment.calm:
            if view.nights:
                nightfall.pass_shadow(ui.canvas, moment.time / NIGHTFALL)
            else:
                nightfall.darken(ui.canvas, ui.canvas.room_picture("bang-night", *_FURNITURE), moment.time / NIGHTFALL)

    def _draw_arrows(
        self, ui: Ui, view: BangView, offer: Offer | None, moment: Moment, targets: dict[str, Move]
    ) -> None:
        moment.draw_under(ui)
        pointed, question = ui.controls.pointed, view.question if offer else None
        kind, number, *_ = f"{pointed.name if pointed else ''}:".split(":")
        at_seat = view.seats[int(number) - 1] if kind in ("seat", "intent", "pile", "hand", "laid") else None
        if question and (bill := self.aiming.bill(view)):
            if bill.target != question.seat:
                shapes.arrow(ui.canvas, sight_line(view, question.seat, bill.target), GOLD)
        elif question and targets and question.kind != "plunder":
            if (
                at_seat
                and at_seat.number != question.seat
                and any(m.target == at_seat.number for m in targets.values())
            ):
                shapes.arrow(ui.canvas, sight_line(view, question.seat, at_seat.number), GOLD)
            elif self.aiming.card and FELT.collidepoint(ui.controls.pointer) and not ui.controls.keyboard:
                shapes.arrow(ui.canvas, line_to(view, question.seat, ui.controls.pointer), "#f1e3c4", SLIM)
        elif question and question.attacker and question.attacker != question.seat:
            shapes.arrow(ui.canvas, sight_line(view, question.attacker, question.seat), _ATTACK)
        elif at_seat and kind in ("seat", "intent") and self._has_intents and not (moment.key or ui.controls.lying):
            intents.draw_arrows(ui, view, at_seat)

    def _draw_seat(
        self, ui: Ui, view: BangView, seat: Seat, offer: Offer | None, moment: Moment, targets: dict[str, Move]
    ) -> None:
        spot = seats.hotspot(ui.say, view, seat)
        self._aim(spot, view, seat, offer, targets)
        hot = ui.controls.add(spot)
        acting = next((other.number for other in view.seats if not other.character), view.turn)
        halo = GOLD if seat.number == acting and seat.alive and view.winners is None else ""
        ring = (WHITE if hot else "" if seat.law and self._spares_law(view) else GOLD) if spot.name in targets else ""
        aimed_at = any(name.split(":")[1] == str(seat.number) for name in targets)
        seats.draw_seat(ui, view, seat, moment, ring or halo, bool(targets) and seat.number != acting and not aimed_at)
        if ring and not (_is_copying(view) or self._heals(view)):
            ui.canvas.sprite("tokens/crosshair", part(spot.box, spot.box.w - 44, -2, 38, 38))
        if view.winners is None and not (offer and _is_copying(view)):
            seats.draw_distance(ui, view, seat, aimed_at if targets else None)

    def _draw_tokens(
        self, ui: Ui, view: BangView, seat: Seat, offer: Offer | None, moment: Moment, targets: dict[str, Move]
    ) -> None:
        question = view.question if offer else None
        for card, box in zip(seat.table, layout.token_boxes(view, seat), strict=True):
            if is_lifted(moment, card, ("table", seat.number)):
                continue
            spot = holdings.token_hotspot(ui, view, seat, card, box)
            moves = question.matching(card) if question else ()
            move = next((move for move in moves if source_of(view, move) == spot.name), None)
            if offer and move and move.target and not self.aiming.unpaid:
                spot.drag = self.aiming.drag(offer, move, pieces.card_face(ui.say, card))
            if offer and not targets:
                if self.aiming.unpaid:
                    spot.act, spot.refuses = partial(offer.refuse, ui.say("why.pay")), True
                elif move:
                    spot.act, spot.lead = partial(self.aiming.pick_up, offer, move), True
                else:
                    spot.act, spot.refuses = partial(offer.refuse, self._why_not_this(view, seat, card)), True
            self._aim(spot, view, seat, offer, targets)
            hot = ui.controls.add(spot)
            holdings.draw_token(ui, view, seat, card, box, (WHITE if hot else GOLD) if spot.choosable else "")

    def _draw_pile(
        self, ui: Ui, view: BangView, seat: Seat, offer: Offer | None, moment: Moment, targets: dict[str, Move]
    ) -> None:
        whole = Hotspot(f"pile:{seat.number}", layout.pile_box(view, seat).inflate(4, 4))
        spots = holdings.draw_pile(ui, view, seat, moment, self._has_intents and not seat.law)
        if targets and seat.hand:
            # The hand is one target, since chance picks the card.
            self._aim(whole, view, seat, offer, targets)
            hot = ui.controls.add(whole)
            if whole.name in targets:
                ui.glow(whole.box.inflate(-4, -4), WHITE if hot else GOLD)
                where = whole.box.centerx, whole.box.y + min(32, whole.box.h / 3)
                if len(seat.hand) > 1:
                    ui.tag(ui.say("bang.from-hand"), where, WHITE if hot else GOLD, INK, covers=True)
            return
        for spot in spots:
            if offer:
                spot.act = partial(offer.refuse, ui.say("why.partners" if seat.law else "why.not-yours"))
                spot.refuses = True
            ui.controls.add(spot)

    def _aim(self, spot: Hotspot, view: BangView, seat: Seat, offer: Offer | None, targets: dict[str, Move]) -> None:
        """While a card is held, every part of a seat makes its own move, or else stands for the seat."""
        if offer and spot.name in targets:
            spot.act, spot.lead = offer.action(targets[spot.name].text), not (seat.law and self._spares_law(view))
        elif offer and targets:
            spot.act = partial(self.aiming.aim_at_seat, view, offer, seat.number)
            spot.stands_in = len(self.aiming.moves_at(view, seat.number)) == 1
            spot.refuses = not spot.stands_in

    def _spares_law(self, view: BangView) -> bool:
        """Whether a lawman, though he can be chosen, is not what the held card is for."""
        return self.aiming.card is not None and not self._heals(view)

    def _heals(self, view: BangView) -> bool:
        kind = view.rules.card.get(self.aiming.card or "")
        return kind is not None and kind.effect.does == "heal"

    def _why_not_this(self, view: BangView, seat: Seat, card: str) -> str:
        question = view.question
        if question and question.kind == "give" and question.seat == seat.number:
            return self.say("why.jail-stays" if view.rules.card[card].detains else "why.give")
        if question and question.seat == seat.number and question.kind != "play":
            return self.narrator.reason("why", view, explain.answer_objection(view, card) or Reason(question.kind, {}))
        if seat.number == view.turn and seat.law and view.rules.card[card].use:
            return self.narrator.reason("why", view, explain.why_not(view, card))
        return self.say("why.in-play" if seat.law else "why.not-yours")
