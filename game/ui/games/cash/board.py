"""Gangsters round a heap of notes."""

from collections import Counter
from functools import partial

from pygame import FRect

from game.cash.catalog import BULLETS, ROUNDS
from game.cash.view import CashView, GangsterView, Secrets
from game.core.events import ALL_SEEING, Event
from game.ui.games.cash import notes, pieces, seats
from game.ui.games.cash.cues import Cues
from game.ui.games.cash.reckoning import draw_reckoning
from game.ui.kit.canvas import part, row
from game.ui.kit.controls import Hotspot
from game.ui.kit.faces import CARD_H, CARD_W, Face, Tooltip
from game.ui.kit.theme import FADED, GOLD, INK, MINT, PAPER, WHITE
from game.ui.kit.widgets import Look, Ui
from game.ui.table.board import Board
from game.ui.table.hand import hand_card
from game.ui.table.layout import TRAY
from game.ui.table.motion import Cue, Moment
from game.ui.table.narrator import Narrator
from game.ui.table.offer import Choice, Chooser, Offer

_MIDDLE = part(TRAY, 366, 10, 400, TRAY.h - 20)
_BUTTONS: dict[str, Look] = {"stay": "main", "withdraw": "danger", "call": "main", "share": "main", "pass": "plain"}


class GrenadeChooser(Chooser[CashView]):
    is_out = False  # the Insane has pulled it, and has yet to aim

    def path(self, view: CashView, move: str) -> list[str]:
        if not move.startswith("aim"):
            return [move]
        return ["grenade"] * (move.endswith("grenade") != self.is_out) + [f"seat:{move.split()[1]}"]

    def back(self) -> bool:
        out, self.is_out = self.is_out, False
        return out


class CashBoard(Board[CashView]):
    def __init__(self, narrator: Narrator[CashView]) -> None:
        super().__init__(narrator)
        self.chooser = self.grenade = GrenadeChooser()

    def draw(self, ui: Ui, view: CashView, offer: Offer | None, moment: Moment) -> None:
        ui.canvas.room("cash", ("tables/cash", pieces.TABLE))
        self._draw_godfather(ui, view)
        for seat in view.seats:
            seats.draw_figure(ui, view, seat, moment)
        self._draw_notes(ui, view, moment)
        # Lines of fire pass under the names, and over everything else.
        for seat in view.seats:
            seats.draw_lines(ui, view, seat, moment)
        for seat in view.seats:
            self._draw_seat(ui, view, seat, offer)
        for seat in view.seats:
            seats.draw_guns(ui, view, seat, moment)
        loot = ui.say("cash.loot-total", money=ui.say.money(sum(view.loot)))
        ui.tag(loot, (pieces.CENTRE[0], pieces.CENTRE[1] + 48), INK, MINT, 18)
        if view.has_cop:
            seats.draw_telephone(ui, view, partial(self.narrator.name, view))

    def draw_tray(self, ui: Ui, view: CashView, offer: Offer | None, moment: Moment) -> None:
        secrets = view.seats[view.viewer - 1].secrets if view.viewer > 0 else None
        if secrets or (offer and offer.allows("swap")):
            self._draw_bullets(ui, secrets, offer)
        if secrets:
            for n, tooltip in enumerate(pieces.held_tooltips(ui.say, view, secrets)):
                assert isinstance(tooltip.picture, Face)
                hand_card(
                    ui, f"held:{n}", tooltip.picture, part(TRAY, TRAY.w - 116 * (n + 1), 4, CARD_W, CARD_H), tooltip
                )
        if offer:
            self._draw_question(ui, view, offer)
        elif not secrets:
            ui.canvas.text(ui.say("table.hidden"), TRAY, 18, FADED, align="centre")

    def draw_result(self, ui: Ui, view: CashView, box: FRect) -> None:
        draw_reckoning(ui, view, [self.narrator.name(view, seat.number) for seat in view.seats], box)

    def prompt(self, view: CashView, offer: Offer | None) -> str:
        if not offer:
            return self.say(f"prompt.cash.watching-{view.stage}")
        return self.say(f"prompt.cash.{_asked(offer)}", seat=self.narrator.name(view, offer.seat))

    def choices(self, view: CashView, offer: Offer) -> list[Choice]:
        return [Choice("unload", self.say("cash.unload"), offer.take_back, "plain")] if offer.take_back else []

    def cue(self, event: Event, before: CashView, after: CashView) -> Cue:
        return Cues(self.say, event, before, after).cue()

    def briefing(self, view: CashView) -> Tooltip | None:
        """In the first round, who you are."""
        secrets = view.seats[view.viewer - 1].secrets if view.viewer > 0 and not view.past else None
        held = pieces.held_tooltips(self.say, view, secrets) if secrets else []
        rules = "\n".join(f"{tooltip.title}. {tooltip.rule}" for tooltip in held)
        return Tooltip(self.narrator.name(view, view.viewer), rules, pieces.figure(view.viewer)) if held else None

    def _draw_godfather(self, ui: Ui, view: CashView) -> None:
        box, say = pieces.GODFATHER, ui.say
        ui.controls.add(
            Hotspot(
                "godfather",
                box,
                tooltip=partial(Tooltip, say("cash.godfather"), say("cash.godfather-rule"), "cash/godfather"),
            )
        )
        ui.canvas.sprite("cash/godfather", part(box, 0, 0, box.w, 116))
        ui.tag(say("cash.round", number=view.round, total=ROUNDS), (box.centerx, box.y + 120), INK, GOLD, 14)

    def _draw_seat(self, ui: Ui, view: CashView, seat: GangsterView, offer: Offer | None) -> None:
        number, box = seat.number, pieces.seat_box(len(view.seats), seat.number)
        name, bot = self.narrator.name(view, number), bool(self.narrator.bot(number))
        spot = Hotspot(
            f"seat:{number}",
            box,
            tooltip=partial(seats.gangster_tooltip, ui.say, view, seat, name, self.narrator.billing(number), bot),
        )
        if offer and offer.allows("aim"):
            aim = offer.action(f"aim {number}{' grenade' * self.grenade.is_out}")
            spot.act = aim or partial(offer.refuse, ui.say("why.not-yourself" if seat.alive else "why.dead"))
            spot.lead, spot.refuses = bool(aim), not aim
        hot = ui.controls.add(spot)
        if spot.lead:
            ui.glow(box, WHITE if hot else GOLD)
        seats.draw_plate(ui, view, seat, name)
        seats.draw_badges(ui, view, seat, unmask=view.viewer == ALL_SEEING)
        if spot.lead:
            ui.canvas.sprite("tokens/crosshair", part(box, box.w - 40, 4, 36, 36))
        elif view.stage in ("kid", "cunning", "nerve"):
            seats.draw_threat(ui, view, seat)
        if number == view.viewer:
            ui.tag(ui.say("table.you"), (box.centerx, box.y + 111), GOLD, INK)

    def _draw_notes(self, ui: Ui, view: CashView, moment: Moment) -> None:
        # While notes are in the air, those that stay behind are what is lifted.
        counts = Counter(next((loot for loot in moment.lifted if isinstance(loot, tuple)), view.loot))
        tooltip = partial(Tooltip, ui.say("cash.loot"), ui.say("cash.loot-rule"), "cash/notes/20")
        ui.controls.add(
            Hotspot("loot", pieces.note_box(20, 7).union(pieces.note_box(5)).inflate(8, 8), tooltip=tooltip)
        )
        for note, count in counts.items():
            for height in range(min(count, 8)):
                ui.canvas.put(notes.printed(ui.canvas, note), pieces.note_box(note, height))
            top = pieces.note_box(note, min(count, 8) - 1)
            if count > 1:
                ui.tag(f"×{count}", (top.x + 16, top.y - 8), size=14)

    def _draw_bullets(self, ui: Ui, secrets: Secrets | None, offer: Offer | None) -> None:
        hand = Counter(secrets.hand if secrets else ())
        hand.subtract(_promised_cards(offer) if offer else ())
        verb = "swap" if offer and offer.allows("swap") else "load"
        loading = bool(offer and offer.allows(verb))
        why = ui.say("why.none-left" if loading else "why.unload" if offer and offer.take_back else "why.loaded")
        for n, card in enumerate(BULLETS):
            face = pieces.bullet_face(ui.say, card, f"× {hand[card]}" if secrets else "")
            act, refusal = (offer.action(f"{verb} {card}"), partial(offer.refuse, why)) if offer else (None, None)
            box = part(TRAY, 12 + n * (CARD_W + 9), 4, CARD_W, CARD_H)
            shaded = loading or not hand[card]
            hand_card(ui, f"{verb} {card}", face, box, pieces.bullet_tooltip(ui.say, card), act, refusal, shaded=shaded)

    def _draw_question(self, ui: Ui, view: CashView, offer: Offer) -> None:
        say, asked = ui.say, _asked(offer)
        buttons = [move for move in _BUTTONS if move in offer.moves]
        grenade = any(move.endswith("grenade") for move in offer.moves)
        threats = [seat.number for seat in view.seats for target in seat.shown.aims if target == offer.seat]
        note = say(f"cash.note.{asked}")
        if asked == "nerve":
            names = say.listed(self.narrator.name(view, seat) for seat in threats)
            note = f"{say('cash.note.aimed-at', seats=names) if threats else say('cash.note.unaimed')} {note}"
        if cards := _promised_cards(offer):
            note = f"{say('cash.note.loaded', cards=say.listed(map(self.narrator.card_name, cards)))}\n{note}"
        ui.canvas.text(
            note, part(_MIDDLE, 0, 0, _MIDDLE.w, 78 if buttons or grenade else _MIDDLE.h), 16, PAPER, align="centre"
        )
        centre = (_MIDDLE.centerx, _MIDDLE.bottom - 26)
        for move, box in zip(buttons, row(centre, len(buttons), 180, 48, 14), strict=True):
            ui.button(move, box, say(f"move.{move}"), offer.action(move), _BUTTONS[move], lead=True, size=20)
        if grenade:
            label, box = (
                say("cash.pocket-grenade" if self.grenade.is_out else "cash.pull-grenade"),
                row(centre, 1, 320, 48, 0)[0],
            )
            ui.button(
                "grenade",
                box,
                label,
                partial(setattr, self.grenade, "is_out", not self.grenade.is_out),
                "danger" if self.grenade.is_out else "plain",
            )


def _promised_cards(offer: Offer) -> list[str]:
    return [move.split()[1] for move in offer.promised if move.startswith("load")]


def _asked(offer: Offer) -> str:
    verbs = {"load": "load", "aim": "aim", "stay": "nerve", "swap": "swap", "share": "share", "call": "call"}
    return next((asked for verb, asked in verbs.items() if offer.allows(verb)), "telephone")
