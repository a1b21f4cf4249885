"""Where people try their keys for the count of three, and choose others."""

from collections.abc import Sequence
from functools import partial

import pygame
from pygame import FRect

from game.store.seat_keys import NAMES, USUAL_KEYS, owner_of, places_of, with_key
from game.ui.kit.actions import Action, Command
from game.ui.kit.canvas import around, part, row, square
from game.ui.kit.controls import Hotspot
from game.ui.kit.keyboard import MODIFIER_PLACES, key_label
from game.ui.kit.sheet import BODY, draw_sheet
from game.ui.kit.theme import FADED, GOLD, INK, MINT, PAPER, RUST, SEPIA, WHITE
from game.ui.kit.widgets import Ui
from game.ui.shell.scene import Scene, Shell
from game.ui.table.key_caps import draw_key
from game.ui.table.pass_and_play import Person

_INTRODUCTION = part(BODY, 60, 0, BODY.w - 120, 62)
_CARD_W, _CARD_H, _CARDS_AT = 164, 366, (BODY.centerx, BODY.y + 254)
_NOTE = part(BODY, 0, 446, BODY.w, 52)
_USUAL = part(BODY, 0, BODY.h - 52, 300, 52)
_DONE = part(BODY, BODY.w - 300, BODY.h - 52, 300, 52)
_DOWN = 0.25  # seconds for which a tapped key is shown down
_USES = ("first", "second")
_TAKEN = {pygame.KSCAN_RETURN, pygame.KSCAN_KP_ENTER, pygame.KSCAN_SPACE, pygame.KSCAN_TAB, pygame.KSCAN_F1}
_TAKEN |= {pygame.KSCAN_LEFT, pygame.KSCAN_RIGHT, pygame.KSCAN_UP, pygame.KSCAN_DOWN, pygame.KSCAN_F11}
_TAKEN |= {pygame.KSCAN_PAGEUP, pygame.KSCAN_PAGEDOWN}


class KeyScreen(Scene):
    def __init__(self, shell: Shell, people: Sequence[Person]) -> None:
        super().__init__(shell)
        self.room, self._people = shell.room, {person.seat: person for person in people}
        self.changing: tuple[int, int] | None = None  # the seat, and which of its keys
        self.tried: set[int] = set()
        self._down: dict[int, float] = {}
        self._refusal = ""

    def takes_key(self, place: int) -> bool:
        return place != pygame.KSCAN_ESCAPE if self.changing else place in NAMES

    def command(self, command: Command) -> bool:
        if command.action != Action.TAP:
            return False
        self._change(*self.changing, command.place) if self.changing else self._try(command.place)
        return True

    def update(self, seconds: float) -> bool:
        before = len(self._down)
        self._down = {place: left - seconds for place, left in self._down.items() if left > seconds}
        return len(self._down) != before

    def click(self) -> None:
        self._begin(None)

    def back(self) -> None:
        self._begin(None) if self.changing else super().back()

    def draw(self, ui: Ui) -> None:
        say, keys, close = ui.say, self.shell.settings.seat_keys, self.shell.close_scene
        draw_sheet(ui, close, say("seat-keys.title"))
        ui.canvas.text(say("seat-keys.how"), _INTRODUCTION, 18, INK, align="centre")
        cards = row(_CARDS_AT, len(self._people), _CARD_W, _CARD_H, 10)
        for person, card in zip(self._people.values(), cards, strict=True):
            self._draw_person(ui, person, card)
        ui.canvas.text(self._refusal or self._status(), _NOTE, 19, RUST if self._refusal else SEPIA, "bold", "centre")
        usual = partial(self._keep, list(USUAL_KEYS)) if tuple(keys) != USUAL_KEYS else None
        ui.button("usual-keys", _USUAL, say("seat-keys.usual"), usual, icon="restart")
        ui.button("done", _DONE, say("seat-keys.done"), close, "main", lead=True, size=22)

    def _draw_person(self, ui: Ui, person: Person, card: FRect) -> None:
        canvas, places = ui.canvas, places_of(self.shell.settings.seat_keys, person.seat)
        canvas.plate(card, self.room.panel, MINT if self.tried.issuperset(places) else INK, 3, 12)
        face = around((card.centerx, card.y + 56), 88, 96)
        canvas.sprite(person.portrait, face) if person.portrait else ui.icon("person", square(face.center, 64), FADED)
        canvas.text(person.name, part(card, 6, 104, card.w - 12, 32), 20, GOLD, "display", "centre")
        for which, place in enumerate(places):
            cap, changing = square((card.centerx, card.y + 174 + 110 * which), 60), (person.seat, which)
            hot = ui.controls.add(Hotspot(f"key:{person.seat}:{which}", cap, partial(self._begin, changing)))
            if self.changing == changing:
                ui.glow(cap)
                draw_key(ui, cap, None, GOLD)
            else:
                down = place in self._down
                draw_key(ui, cap, place, MINT if down else WHITE if hot else PAPER, down)
            if place in self.tried:
                canvas.sprite("tokens/check", square((cap.right + 24, cap.centery), 34))
            use = part(card, 6, cap.bottom - card.y + 6, card.w - 12, 40)
            canvas.text(ui.say(f"seat-keys.{_USES[which]}"), use, 15, FADED, align="centre", at="top")

    def _status(self) -> str:
        say, keys = self.shell.say, self.shell.settings.seat_keys
        if self.changing:
            return say("seat-keys.press", seat=self._people[self.changing[0]].name)
        untried = [one.name for one in self._people.values() if not self.tried.issuperset(places_of(keys, one.seat))]
        return say("seat-keys.untried", seats=say.listed(untried)) if untried else say("seat-keys.all-work")

    def _begin(self, changing: tuple[int, int] | None) -> None:
        self.changing, self._refusal = changing, ""

    def _owner(self, place: int) -> Person | None:
        owner = owner_of(self.shell.settings.seat_keys, place)
        return self._people.get(owner[0]) if owner else None

    def _try(self, place: int) -> None:
        if not self._owner(place):
            self._refuse(self.shell.say("seat-keys.nobodys", key=key_label(place)))
            return
        self.tried.add(place)
        self._down[place], self._refusal = _DOWN, ""
        self.shell.sound.play("tap")

    def _change(self, seat: int, which: int, place: int) -> None:
        """A seat's own other key changes places with this one, and so does the key of a seat that nobody has."""
        say, owner = self.shell.say, self._owner(place)
        if place not in NAMES:
            cause = "modifier" if place in MODIFIER_PLACES else "taken" if place in _TAKEN else "unusable"
            self._refuse(say(f"seat-keys.{cause}"))
        elif owner and owner.seat != seat:
            self._refuse(say("seat-keys.clash", key=key_label(place), seat=owner.name))
        else:
            self._keep(with_key(self.shell.settings.seat_keys, seat, which, place))
            self._try(place)

    def _keep(self, keys: list[str]) -> None:
        self.shell.settings.seat_keys = keys
        self.shell.home.save_settings()
        self._begin(None)

    def _refuse(self, reason: str) -> None:
        self._refusal = reason
        self.shell.sound.play("refuse")
