"""Two robots, two stacks, the river and the dial."""

from functools import partial

from pygame import FRect, Vector2

from game.core.events import Event
from game.showdown.catalog import FULL_ENERGY
from game.showdown.view import RIVER, ShowdownView
from game.ui.games.showdown import cues, pieces
from game.ui.kit import faces
from game.ui.kit.canvas import around, part, row, square
from game.ui.kit.controls import Hotspot
from game.ui.kit.faces import CARD_H, CARD_W, Tooltip
from game.ui.kit.theme import FADED, INK, PAPER, SEPIA, TEAL, WHITE
from game.ui.kit.widgets import Ui
from game.ui.table.board import Board
from game.ui.table.hand import hand_card
from game.ui.table.layout import TRAY
from game.ui.table.motion import Cue, Moment, ease
from game.ui.table.offer import Offer

_MOST_CARDS = 8
_CALLS = part(TRAY, 476, 10, 528, TRAY.h - 20)


class ShowdownBoard(Board[ShowdownView]):
    def draw(self, ui: Ui, view: ShowdownView, offer: Offer | None, moment: Moment) -> None:
        ui.canvas.room("showdown", ("tables/showdown", pieces.TABLE), ("tables/river", pieces.CHANNEL))
        for seat in (1, 2):
            self._draw_robot(ui, view, seat, moment)
            self._draw_hand(ui, view, seat, moment)
        for pile in (1, RIVER, 2):
            self._draw_pile(ui, view, pile, offer, moment)
        self._draw_dial(ui, view, moment)
        if view.flipping:
            for place, box in enumerate(pieces.flip_boxes(view.bid)):
                ui.canvas.plate(box.inflate(4, 4), "#0d1220e0", ui.room.edge)
                if place < len(view.flips):
                    card = view.flips[place][1]
                    faces.tile(ui.canvas, pieces.card_face(ui.say, card), box)
                    ui.controls.add(
                        Hotspot(f"flipped:{place}", box, tooltip=partial(pieces.card_tooltip, ui.say, card))
                    )
                else:
                    ui.icon("help", box.inflate(-box.w / 2, -box.h / 2), "#6f86ad")

    def draw_tray(self, ui: Ui, view: ShowdownView, offer: Offer | None, moment: Moment) -> None:
        say = ui.say
        if view.viewer < 1:
            ui.canvas.text(say("table.hidden"), TRAY, 18, FADED, align="centre")
            return
        robot = view.seats[view.viewer - 1]
        cards = [card for card in robot.hand + robot.lost if card]
        for place, card in enumerate(cards):
            box = part(TRAY, 12 + place * (CARD_W + 9), 4, CARD_W, CARD_H)
            face, tooltip, lost = pieces.card_face(say, card), pieces.card_tooltip(say, card), card in robot.lost
            why = say("why.in-the-river" if lost else "why.bidding-open")
            refusal = partial(offer.refuse, why) if offer else None
            face = face._replace(footer=say("showdown.lost")) if lost else face
            stack = offer.action(f"stack {card}") if offer else None
            hand_card(ui, f"stack {card}", face, box, tooltip, stack, refusal, shaded=False)
            if lost:
                ui.canvas.plate(part(box, 7, 31, box.w - 14, 90), "#0d1220b0", radius=2)
                ui.icon("close", square(box.center, 50), PAPER)
        if offer:
            self._draw_calls(ui, view, offer)

    def draw_result(self, ui: Ui, view: ShowdownView, box: FRect) -> None:
        for seat, cell in enumerate(row(box.center, 2, 340, box.h, 60), 1):
            won, robot = seat in (view.winners or ()), view.seats[seat - 1]
            ui.canvas.plate(part(cell, 30, 0, 280, 276), "#141b2d", INK, radius=14)
            ui.canvas.sprite(self.narrator.portrait(view, seat) + ("" if won else "-hurt"), part(cell, 30, 6, 280, 264))
            if won:
                ui.canvas.sprite("tokens/crown", part(cell, 2, -8, 72, 72))
            ui.canvas.text(self.narrator.name(view, seat), part(cell, 0, 280, cell.w, 32), 24, INK, "display", "centre")
            left = ui.say("showdown.standing", energy=robot.energy, cards=len(robot.hand) + len(robot.stack))
            ui.canvas.text(left, part(cell, 0, 312, cell.w, 24), 16, SEPIA, align="centre")

    def prompt(self, view: ShowdownView, offer: Offer | None) -> str:
        seat = self.narrator.name(view, view.to_act or view.turn)
        if not offer:
            return self.say("prompt.showdown.watching", seat=seat)
        asked = "-or-".join(verb for verb in ("stack", "bid", "fold", "flip") if offer.allows(verb))
        return self.say(f"prompt.showdown.{asked}", seat=seat, bid=view.bid, count=view.bid - len(view.flips))

    def cue(self, event: Event, before: ShowdownView, after: ShowdownView) -> Cue:
        return cues.cue(self.say, event, before, after)

    def _draw_robot(self, ui: Ui, view: ShowdownView, seat: int, moment: Moment) -> None:
        robot, colour, say = view.seats[seat - 1], pieces.COLOURS[seat - 1], ui.say
        struck = moment.concerns(seat, "hit", "drain")
        hurt = struck or moment.concerns(seat, "sink") or (view.winners is not None and seat not in view.winners)
        box, plate = pieces.robot_box(seat), pieces.plate_box(seat)
        ui.canvas.sprite(self.narrator.portrait(view, seat) + "-hurt" * hurt, box.move(moment.shake() * struck, 0))
        standing = say("showdown.standing", energy=robot.energy, cards=len(robot.hand) + len(robot.stack))
        rule = "\n".join([self.narrator.billing(seat), standing, say("showdown.energy-rule")])
        ui.controls.add(
            Hotspot(
                f"seat:{seat}",
                plate.union(box),
                tooltip=partial(Tooltip, self.narrator.name(view, seat), rule, self.narrator.portrait(view, seat)),
            )
        )
        acting = view.to_act == seat
        ui.canvas.plate(plate, ui.room.panel, colour if acting else ui.room.edge, 4 if acting else 2, 10)
        if acting:
            ui.icon("play", part(plate, 10, 12, 16, 16), colour)
        ui.canvas.text(self.narrator.name(view, seat), part(plate, 30, 4, 170, 30), 20, colour, "display")
        ui.canvas.text(self.narrator.who(view, seat), part(plate, 196, 4, 70, 30), 14, FADED, "bold", "right")
        for n in range(FULL_ENERGY):
            ui.canvas.sprite(
                "tokens/cell" if n < robot.energy else "tokens/cell-empty", part(plate, 12 + 21 * n, 34, 18, 33)
            )
        ui.canvas.text(str(robot.energy), part(plate, 226, 34, 40, 32), 24, PAPER, "display", "right")

    def _draw_hand(self, ui: Ui, view: ShowdownView, seat: int, moment: Moment) -> None:
        hand = view.seats[seat - 1].hand
        for place, card in enumerate(hand[: len(hand) - (("hand", seat) in moment.lifted)]):
            self._draw_face_down(ui, card, pieces.hand_box(seat, place))
        label = ui.say("showdown.in-hand", count=len(hand))
        ui.tag(label, (pieces.plate_box(seat).centerx, 496), ui.room.panel, FADED, 13)

    def _draw_face_down(self, ui: Ui, card: str | None, box: FRect) -> None:
        """Its owner sees its picture, with a lock to say that the rival does not."""
        if not card:
            ui.canvas.sprite(pieces.BACK, box)
            return
        faces.laid(ui.canvas, pieces.card_face(ui.say, card), box)
        ui.canvas.sprite("tokens/lock", square((box.right - 9, box.bottom - 11), box.w / 3.4))

    def _draw_pile(self, ui: Ui, view: ShowdownView, pile: int, offer: Offer | None, moment: Moment) -> None:
        say = ui.say
        cards = (view.river if pile == RIVER else view.seats[pile - 1].stack)[::-1][: cues.face_down(view, pile)]
        shown = 0 if pile != RIVER and "stacks" in moment.lifted else len(cards) - (("pile", pile) in moment.lifted)
        box = (
            pieces.CHANNEL
            if pile == RIVER
            else pieces.pile_box(pile, 0).union(pieces.pile_box(pile, max(0, len(cards) - 1)))
        )
        if pile != RIVER:
            ui.canvas.plate(pieces.pile_box(pile, 0), "#00000050", f"{pieces.COLOURS[pile - 1]}88")
        for height, card in enumerate(cards[:shown]):
            self._draw_face_down(ui, card, pieces.pile_box(pile, height))
        title = say("showdown.river" if pile == RIVER else "showdown.stack")
        rule = say("showdown.river-rule" if pile == RIVER else "showdown.stack-rule")
        if known := [self.narrator.card_name(card) for card in reversed(cards) if card]:
            rule += "\n" + say("showdown.top-first", cards=", ".join(known))
        move = "flip river" if pile == RIVER else "flip opponent" if offer and pile != offer.seat else f"pile:{pile}"
        flip = offer.action(move) if offer else None
        ui.controls.add(
            Hotspot(
                move if flip else f"pile:{pile}", box, flip, partial(Tooltip, title, rule, pieces.BACK), lead=bool(flip)
            )
        )
        if flip:
            ui.glow(box, WHITE)
        ui.tag(f"{title}: {len(cards)}", (box.centerx, 496), ui.room.panel, PAPER, 13)

    def _draw_dial(self, ui: Ui, view: ShowdownView, moment: Moment) -> None:
        dial, say, canvas = pieces.DIAL, ui.say, ui.canvas
        canvas.sprite("showdown/dial", dial)
        ui.controls.add(
            Hotspot(
                "dial", dial, tooltip=partial(Tooltip, say("showdown.bid"), say("showdown.bid-rule"), "showdown/dial")
            )
        )
        down = len(view.river) + sum(len(robot.stack) for robot in view.seats)
        centre, bid = Vector2(dial.center), float(view.bid)
        if moment.key == "bid" and not moment.landed:
            bid += (moment.args["count"] - bid) * ease(moment.time / cues.BID_SWING)
        colour = pieces.COLOURS[view.bidder - 1] if view.bidder else FADED

        def towards(value: float) -> Vector2:
            return Vector2(0, -1).rotate(-135 + 270 * value / _MOST_CARDS)

        for tick in range(1, _MOST_CARDS + 1):
            lit = colour if tick <= view.bid else PAPER if tick <= down else "#33405e"
            canvas.line(centre + towards(tick) * 56, centre + towards(tick) * 70, lit, 6 if tick <= down else 3)
        way = towards(bid)
        canvas.polygon(
            [centre + way * 76, centre + way * 44 + way.rotate(90) * 7, centre + way * 44 - way.rotate(90) * 7],
            WHITE,
            INK,
        )
        canvas.text(say("showdown.bid"), around((centre.x, centre.y - 26), 70, 18), 13, FADED, "bold", "centre")
        canvas.text(str(view.bid or "–"), around((centre.x, centre.y + 10), 70, 54), 44, colour, "display", "centre")
        if view.bidder:
            ui.tag(self.narrator.name(view, view.bidder), (centre.x, dial.bottom - 12), ui.room.panel, colour)

    def _draw_calls(self, ui: Ui, view: ShowdownView, offer: Offer) -> None:
        say, bids = ui.say, [move for move in offer.moves if move.startswith("bid")]
        note = "showdown.bid-note" if bids else "showdown.flip-note" if offer.allows("flip") else "showdown.stack-note"
        ui.canvas.text(say(note), part(_CALLS, 0, 0, _CALLS.w, 62 if bids else _CALLS.h), 16, TEAL if bids else FADED)
        for n, move in enumerate(bids):
            ui.button(
                move, part(_CALLS, 58 * n, 70, 52, 56), move.split()[1], offer.action(move), "main", lead=True, size=28
            )
        if fold := offer.action("fold"):
            ui.button(
                "fold", part(_CALLS, _CALLS.w - 116, 70, 116, 56), say("move.fold"), fold, "danger", lead=True, size=20
            )
