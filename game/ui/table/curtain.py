"""What the tray shows while several people share the screen: the curtain, a visit's end, the count and the pause."""

from collections.abc import Collection, Sequence
from functools import partial
from typing import Any

from pygame import FRect

from game.core.rules import View
from game.store.seat_keys import places_of
from game.ui.kit.canvas import around, part, row, square
from game.ui.kit.controls import Callback
from game.ui.kit.theme import FADED, GOLD, INK, MINT, PAPER
from game.ui.kit.widgets import Ui
from game.ui.shell.scene import Shell
from game.ui.table.hand_over import Ask, HandOver
from game.ui.table.hand_over_clock import HandOverClock
from game.ui.table.key_caps import draw_key
from game.ui.table.key_screen import KeyScreen
from game.ui.table.layout import WIDE_TRAY
from game.ui.table.narrator import Narrator
from game.ui.table.offer import Choice, Offer
from game.ui.table.pass_and_play import Person
from game.ui.table.prompt import Prompt

_PORTRAIT = part(WIDE_TRAY, 50, 12, 126, 126)
_SIGN = part(WIDE_TRAY, 190, 30, 400, 96)
_GO_ON = part(WIDE_TRAY, 616, 48, 280, 60)
# Neither lies where the next curtain has its button, so a late click lifts nothing.
_TAKE_BACK = part(WIDE_TRAY, 24, 32, 250, 60)
_CHOSEN = part(WIDE_TRAY, 296, 12, WIDE_TRAY.w - 320, 100)
_ALL_LOOK = part(WIDE_TRAY, 198, 8, 540, 54)
_WATCHING = part(WIDE_TRAY, 328, 68, 280, 46)  # it goes by itself, so it lies clear of the log and the buttons
_TIME_LEFT = part(WIDE_TRAY, 24, WIDE_TRAY.h - 26, WIDE_TRAY.w - 48, 10)
_PERSON = 149


class Curtain:
    def __init__(
        self, shell: Shell, hand_over: HandOver, clock: HandOverClock, narrator: Narrator[Any], carry_on: Callback
    ) -> None:
        self._shell, self._hand_over, self._clock = shell, hand_over, clock
        self._narrator, self._carry_on = narrator, carry_on

    def draw(self, ui: Ui, ask: Ask, view: View, offer: Offer | None) -> Prompt:
        """Returns the prompt that goes with it."""
        hand_over, say, everyone = self._hand_over, ui.say, ui.say("table.everyone")
        ui.cover_text(WIDE_TRAY)
        ui.panel(WIDE_TRAY)
        if ask.how == "curtain":
            person = self._person(view, ask.seat)
            _draw_curtain(ui, person, partial(setattr, hand_over, "behind_curtain", ask.seat))
            back = [Choice("no-peek", say("button.cancel"), hand_over.close, "plain")] * hand_over.peeking
            return Prompt(say("table.move-of", seat=person.name), say("curtain.prompt", seat=person.name), back)
        if offer:
            return self._draw_leaving(ui, view, offer)
        if ask.how == "gather":
            _draw_gathering(ui, partial(setattr, hand_over, "looking_away", False))
            self._draw_time_left(ui)
            return Prompt(everyone, say("curtain.gather"))
        if ask.how == "count":
            return self._draw_count(ui, view)
        if ask.how == "pause":
            return self._draw_pause(ui, view)
        ui.canvas.text(say("pause.nothing"), WIDE_TRAY.inflate(-40, -20), 20, PAPER, align="centre")
        return Prompt(everyone, say("pause.prompt"), [Choice("done", say("button.ok"), hand_over.leave)], asking=True)

    def open_keys(self, view: View) -> None:
        self._shell.open(KeyScreen(self._shell, [self._person(view, seat) for seat in self._hand_over.people(view)]))

    def _person(self, view: View, seat: int) -> Person:
        return Person(seat, self._narrator.name(view, seat), self._narrator.portrait(view, seat))

    def _draw_leaving(self, ui: Ui, view: View, offer: Offer) -> Prompt:
        say = ui.say
        chosen = self._hand_over.sharing.recite(self._narrator, view, offer.promised) or say("pause.nothing")
        ui.canvas.text(chosen, _CHOSEN, 24, GOLD, "display", "centre")
        ui.button("take-back", _TAKE_BACK, say("visit.take-back"), offer.take_back, icon="undo", size=20)
        self._draw_time_left(ui)
        title = say("table.move-of", seat=self._narrator.name(view, offer.seat))
        return Prompt(title, say("visit.ending"), [Choice("done", say("visit.done"), self._clock.end_visit)], True)

    def _draw_time_left(self, ui: Ui) -> None:
        if self._hand_over.sharing.lingers:
            ui.canvas.plate(_TIME_LEFT, INK, ui.room.edge, 1.5, 5)
            ui.canvas.fill(part(_TIME_LEFT, 3, 3, (_TIME_LEFT.w - 6) * max(0, self._clock.share_left), 4), GOLD)

    def _draw_count(self, ui: Ui, view: View) -> Prompt:
        say, count, counting = ui.say, self._hand_over.count(), self._clock.counting
        people = [self._person(view, seat) for seat in self._hand_over.people(view) if seat in count.seats]
        counted = self._hand_over.counted()
        late = counting.waits_for(counted)
        for person, box in zip(people, row(WIDE_TRAY.center, len(people), _PERSON, WIDE_TRAY.h - 14, 5), strict=True):
            tapped = person.seat in counting.taps or person.seat not in counted
            ui.canvas.plate(box, "#00000055", MINT if tapped else GOLD if person.seat in late else ui.room.edge, 2.5)
            _draw_name(ui, person, box, tapped)
            _draw_keys(ui, box, places_of(self._shell.settings.seat_keys, person.seat), count.moves)
        keys = Choice("seat-keys", say("seat-keys.button"), partial(self.open_keys, view), "plain")
        mouse = Choice("by-curtain", say("count.mouse"), self._clock.use_mouse, "plain")
        waiting = say("count.waiting", seats=say.listed(one.name for one in people if one.seat in late)) if late else ""
        return Prompt(say("table.everyone"), say(f"count.{count.moves[0]}"), [keys, mouse], True, waiting)

    def _draw_pause(self, ui: Ui, view: View) -> Prompt:
        say, hand_over = ui.say, self._hand_over
        people = [self._person(view, seat) for seat in hand_over.speakers(view)]
        heard = say.listed(person.name for person in people if person.seat in hand_over.heard)
        words = say("pause.heard", seats=heard) if heard else say("pause.who")
        ui.canvas.text(
            words, part(WIDE_TRAY, 16, 6, WIDE_TRAY.w - 32, 28), 16, MINT if heard else FADED, align="centre"
        )
        _draw_speakers(ui, people, hand_over)
        carry_on = Choice("carry-on", say("pause.carry-on"), self._carry_on)
        return Prompt(say("table.everyone"), say("pause.prompt"), [carry_on], asking=True)


def _draw_curtain(ui: Ui, person: Person, lift: Callback) -> None:
    ui.canvas.sprite("curtain", WIDE_TRAY)
    ui.canvas.sprite(person.portrait, _PORTRAIT)
    ui.canvas.plate(_SIGN, INK, GOLD, radius=12)
    ui.canvas.text(ui.say("curtain.pass-to"), part(_SIGN, 10, 6, _SIGN.w - 20, 28), 19, PAPER, "bold", "centre")
    ui.canvas.text(person.name, part(_SIGN, 10, 34, _SIGN.w - 20, 54), 40, GOLD, "display", "centre")
    ui.button("lift", _GO_ON, ui.say("curtain.lift"), lift, "main", "eye", lead=True, size=20)


def _draw_gathering(ui: Ui, go_on: Callback) -> None:
    ui.canvas.sprite("curtain", WIDE_TRAY)
    ui.canvas.plate(_ALL_LOOK, INK, GOLD, radius=12)
    ui.canvas.text(ui.say("curtain.all-look"), _ALL_LOOK.inflate(-20, -6), 36, GOLD, "display", "centre")
    ui.button("watching", _WATCHING, ui.say("curtain.watching"), go_on, "main", "play", lead=True, size=20)


def _draw_name(ui: Ui, person: Person, box: FRect, tapped: bool) -> None:
    face = part(box, 4, 5, 30, 38)
    ui.canvas.sprite("tokens/check" if tapped else person.portrait, square(face.center, 32) if tapped else face)
    ui.canvas.text(person.name, part(box, 37, 4, box.w - 41, 38), 17, MINT if tapped else ui.room.accent, "display")


def _draw_keys(ui: Ui, box: FRect, places: Sequence[int], moves: Collection[str]) -> None:
    """They stay on show after a tap, since the other may yet be wanted."""
    for line, (place, move) in enumerate(zip(places, moves, strict=True)):
        cap = part(box, 8, 47 + 42 * line, 36, 35)
        draw_key(ui, cap, place)
        ui.canvas.text(ui.say(f"move.{move}"), FRect(cap.right + 6, cap.y, box.w - 54, cap.h), 17, PAPER, "bold")


def _draw_speakers(ui: Ui, people: Sequence[Person], hand_over: HandOver) -> None:
    boxes = row((WIDE_TRAY.centerx, WIDE_TRAY.y + 118), len(people), _PERSON, 40, 5)
    for person, box in zip(people, boxes, strict=True):
        ui.canvas.sprite(person.portrait, around((box.centerx, box.y - 30), 58, 62))
        if person.seat in hand_over.heard:
            ui.canvas.sprite("tokens/check", square((box.centerx + 40, box.y - 24), 40))
            ui.canvas.text(person.name, box, 17, MINT, "display", "centre")
        else:
            ui.button(f"speak:{person.seat}", box, person.name, partial(setattr, hand_over, "speaker", person.seat))
