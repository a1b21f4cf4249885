"""What scenes draw with: the canvas, the words, and controls that draw themselves and list their spots."""

import unicodedata
from collections.abc import Callable, Hashable, Mapping
from functools import lru_cache, partial
from typing import Literal, TypeVar, cast

import pygame
from pygame import FRect

from game.ui.kit import cards
from game.ui.kit.actions import Action, Command
from game.ui.kit.canvas import Canvas, Passage, Point, around, columns, part, square
from game.ui.kit.controls import Callback, Controls, Hotspot, Refusal
from game.ui.kit.faces import Tooltip
from game.ui.kit.sound import Sound
from game.ui.kit.springs import Springs
from game.ui.kit.text_entry import clipboard_text
from game.ui.kit.theme import FADED, GOLD, INK, PAPER, RUST, SALOON, SEPIA, STAGE, WHITE, WOOD, Room
from game.ui.kit.typeset import Typeface
from game.ui.kit.words import Words

T = TypeVar("T")
Look = Literal["plain", "main", "danger"]
_MOST_PASSAGES = 96  # they hold on to surfaces that the cache may have dropped


class Ui:
    def __init__(
        self, canvas: Canvas, controls: Controls, springs: Springs, say: Words, sound: Sound, room: Room = SALOON
    ) -> None:
        self.canvas, self.controls, self.springs = canvas, controls, springs
        self.say, self.sound, self.room = say, sound, room
        self.hushed = False  # buttons make no sound, since those who look away can still hear
        self.instructions: list[FRect] = []  # words that say what to do now, which a tooltip keeps off if it can
        self.pointed_out: list[FRect] = []  # what the tooltip tells of besides its own thing, and so keeps well off

    def steady(self, name: Hashable, inputs: object, draw: Callable[[], T]) -> T:
        """Call `draw`, or list again what it drew the last time if `inputs` are equal and its springs are at rest.

        `inputs` must hold all that the drawing depends on. `draw` may list no hotspot, and cover nothing.
        """
        canvas, springs, lettering = self.canvas, self.springs, self.canvas.lettering
        inputs, first = (inputs, self.say, self.room, lettering is None), len(canvas.strokes)
        name = name, canvas.text_scale
        kept = canvas.passages.get(name)
        if kept and kept.inputs == inputs and (not kept.goals or springs.rest_at(kept.goals)):
            canvas.strokes += kept.strokes
            springs.follow_all(kept.goals)
            if lettering is not None:
                lettering += [text._replace(beneath=text.beneath + first) for text in kept.lettering]
            return cast(T, kept.result)
        texts, followed, put_off = len(lettering or ()), springs.count(), canvas.sprites.put_off
        with canvas.sprites.apart() as awaited:
            result = draw()
        goals = springs.followed_since(followed) if springs.count() > followed else {}
        if springs.rest_at(goals) and not awaited and canvas.sprites.put_off == put_off:
            if len(canvas.passages) >= _MOST_PASSAGES:
                canvas.passages.clear()
            written = [text._replace(beneath=text.beneath - first) for text in (lettering or [])[texts:]]
            canvas.passages[name] = Passage(inputs, canvas.strokes[first:], written, goals, result)
        return result

    def veil(self, box: FRect | None = None, light: float = 0.4) -> None:
        """Put what has been drawn in a box, or everywhere, in the shade and out of reach."""
        self.canvas.dim(self.canvas.pixels(box) if box else None, light)
        self.cover(box)

    def cover(self, box: FRect | None) -> None:
        """Forget what has been drawn where something else is about to lie."""
        self.controls.spots[:] = [spot for spot in self.controls.spots if box and not box.colliderect(spot.box)]
        self.cover_text(box)

    def cover_text(self, box: FRect | None) -> None:
        if drawn := self.canvas.lettering:
            drawn[:] = [text for text in drawn if box and not self.canvas.pixels(box).colliderect(text.rect)]

    def panel(self, box: FRect) -> None:
        rect = self.canvas.pixels(box)
        board = self.canvas.sprites.panel(rect.size, self.room.panel, self.room.edge, self.canvas.scale)
        self.canvas.blit(board, rect.x, rect.y)

    def paper(self, box: FRect) -> None:
        self.canvas.plate(box.move(3, 5), "#00000070", radius=10)
        self.canvas.plate(box, PAPER, INK, 3, 10)
        self.canvas.plate(box.inflate(-12, -12), None, "#b99d68", 1.5, 6)

    def tag(
        self, text: str, centre: Point, fill: str = INK, colour: str = PAPER, size: int = 14, covers: bool = False
    ) -> FRect:
        """A few words on a pill of their own, so that they can be read over anything."""
        width, height = self.canvas.text_width(text, size, "bold") + 16, size * 1.25 + 6
        box = around(centre, width, height).clamp(STAGE)
        if covers:
            self.cover_text(box)
        self.canvas.plate(box, fill, colour, 1.2, box.h / 2)
        self.canvas.text(text, box.inflate(-8, 0), size, colour, "bold", "centre")
        return box

    def glow(self, box: FRect, colour: str = GOLD) -> None:
        """The thick rim of something that can be chosen."""
        self.canvas.plate(box.inflate(12, 12), None, f"{colour}55", 4, 13)
        self.canvas.plate(box.inflate(6, 6), None, colour, 3, 10)

    def button(
        self,
        name: str,
        box: FRect,
        label: str,
        act: Callback | None,
        look: Look = "plain",
        icon: str = "",
        lead: bool = False,
        repeats: bool = False,
        tooltip: Tooltip | None = None,
        size: float = 17,
    ) -> None:
        """A button; greyed out if it has no action."""
        press = partial(self.press, act) if act else None
        hot = self.controls.add(
            Hotspot(name, box, press, (lambda: tooltip) if tooltip else None, lead=lead and bool(act), repeats=repeats)
        )
        inputs = tuple(box), label, look, icon, size, bool(act), hot
        self.steady(("button", name), inputs, lambda: self._draw_button(box, label, look, icon, size, bool(act), hot))

    def _draw_button(self, box: FRect, label: str, look: Look, icon: str, size: float, act: bool, hot: bool) -> None:
        canvas = self.canvas
        fill, ink = {"plain": (WOOD, PAPER), "main": (self.room.accent, INK), "danger": (RUST, WHITE)}[look]
        if look == "plain" and self.room.panel != SALOON.panel:
            fill = _blend(self.room.panel, self.room.edge, 0.55)
        if not act:
            fill, ink = self.room.panel, "#9a8f7c"
        elif hot:
            fill = _blend(fill, WHITE, 0.3 if look == "main" else 0.1)
        if act:
            canvas.plate(box.move(0, 3), "#00000080")
        canvas.plate(box, fill, GOLD if hot and act else INK if look == "main" and act else self.room.edge)
        if act:
            canvas.fill(part(box, 7, 3, box.w - 14, 1.5), _blend(fill, WHITE, 0.45 if look == "main" else 0.2))
        words = box.inflate(-14, -4)
        if icon:
            side = min(24, box.h - 12)
            centre = (box.x + 12 + side / 2, box.centery) if label else box.center
            self.icon(icon, square(centre, side), ink if act else "#6a6053")
            words = part(words, side + 8, 0, words.w - side - 8, words.h)
        canvas.text(label, words, size, ink, "display", "centre")

    def icon(self, name: str, box: FRect, colour: str = PAPER) -> None:
        size = self.canvas.pixels(box).size

        def tint() -> pygame.Surface:
            glyph = self.canvas.sprites.picture(f"icons/{name}", size).copy()
            glyph.fill((0, 0, 0, 255), special_flags=pygame.BLEND_RGBA_MIN)
            glyph.fill(colour, special_flags=pygame.BLEND_RGB_ADD)
            return glyph

        self.canvas.put(self.canvas.sprites.keep((name, colour, size), tint), box)

    def choice(self, name: str, box: FRect, labels: Mapping[T, str], chosen: T, choose: Callable[[T], object]) -> None:
        """A row of buttons, one of which is down. A notch marks it, besides its colour."""
        for (value, label), cell in zip(labels.items(), columns(box, len(labels), 4), strict=True):
            look: Look = "main" if value == chosen else "plain"
            self.button(f"{name}:{value}", cell, label, partial(choose, value), look, size=15)
            if value == chosen:
                x, y = cell.midbottom
                self.canvas.polygon([(x - 7, y - 1), (x + 7, y - 1), (x, y - 7)], INK)

    def switch(
        self, name: str, box: FRect, label: str, on: bool, turn: Callable[[bool], object], note: str = ""
    ) -> None:
        """A tick box on paper."""
        hot = self.controls.add(Hotspot(name, box, partial(self.press, partial(turn, not on))))
        if hot:
            self.canvas.plate(box, "#e6d2a6")
        tick = square((box.x + 20, box.y + min(box.h / 2, 20)), 26)
        self.canvas.plate(tick, WHITE, INK, radius=5)
        if on:
            self.canvas.sprite("tokens/check", tick.inflate(6, 6).move(2, -2))
        self.canvas.text(label, part(box, 44, 0, box.w - 48, 24 if note else box.h), 17, INK, "display")
        self.canvas.text(note, part(box, 44, 24, box.w - 48, box.h - 24), 16, SEPIA, at="top")

    def slider(self, name: str, box: FRect, share: float, slide: Callable[[float], object], step: float) -> None:
        def keys(command: Command) -> bool:
            way = {Action.LEFT: -1, Action.RIGHT: 1}.get(command.action, 0)
            if way:
                slide(min(1, max(0, share + way * step)))
            return bool(way)

        self.controls.add(Hotspot(name, box, slide=lambda x, _: slide(x), keys=keys, repeats=True))
        track = around(box.center, box.w, 10)
        self.canvas.plate(track, WOOD, INK, 1.5, 5)
        self.canvas.fill(part(track, 3, 3, (track.w - 6) * share, 4), self.room.accent)
        self.canvas.plate(square((box.x + box.w * share, box.centery), 22), self.room.accent, INK, 2, 11)

    def field(
        self,
        name: str,
        box: FRect,
        text: str,
        blank: str,
        change: Callable[[str], object],
        objection: Callable[[str], str],
        sift: Callable[[str], str] = str,
    ) -> None:
        """A line to type in. `blank` shows while it is empty, `objection` says why it may not hold a text,
        and `sift` takes what is wanted out of a paste."""

        def add(more: str) -> None:
            longer = unicodedata.normalize("NFC", text + more)
            if reason := objection(longer) if more else self.say("typing.nothing-to-paste"):
                self.sound.play("refuse")
            else:
                change(longer)
            self.controls.refusal = Refusal(name, reason) if reason else None

        def keys(command: Command) -> bool:
            if command.action == Action.TYPE:
                add(command.text)
            elif command.action == Action.PASTE:
                add(sift(clipboard_text()))
            elif command.action in (Action.ERASE, Action.ERASE_ALL):
                change(text[:-1] if command.action == Action.ERASE else "")
                self.controls.refusal = None
            else:
                return command.text == " "  # the space comes again, as text
            return True

        self.controls.add(Hotspot(name, box, keys=keys))
        typing, refusal = self.controls.focus == name, self.controls.refusal
        reason = refusal.reason if typing and refusal and refusal.field == name else ""
        self.canvas.plate(box, WHITE, RUST if reason else INK if typing else FADED, radius=6)
        face: Typeface = "bold" if text else "text"
        inside = box.inflate(-20, -4)
        self.canvas.text(text or blank, inside.move(0 if text else 4, 0), 17, INK if text else "#6f6250", face)
        if typing:
            x = min(inside.right, inside.x + self.canvas.text_width(text, 17, face))
            self.canvas.fill(FRect(x, box.y + 8, 2, box.h - 16), INK)
        if reason:
            self._reason_under(box, reason)

    def focus_and_drag(self) -> None:
        """These lie over everything else."""
        canvas, controls = self.canvas, self.controls
        if controls.keyboard and controls.pointed and not controls.pointed.shows_focus:
            canvas.plate(controls.pointed.box.inflate(12, 12), None, INK, 6, 12)
            canvas.plate(controls.pointed.box.inflate(9, 9), None, WHITE, 3, 11)
        if controls.dragging and controls.dragging.follows:
            # It trails the pointer a little, and leans the way that it is pulled.
            x, y = self.springs.follow("dragged", controls.pointer)
            lean = max(-18, min(18, (controls.pointer[0] - x) / 3))
            cards.draw(canvas, controls.dragging.face, cards.Pose(x, y, 96, lean), moving=True)

    def _reason_under(self, box: FRect, reason: str) -> None:
        width = min(self.canvas.text_width(reason, 15, "bold") + 24, STAGE.right - box.x - 8)
        note = part(box, 0, box.h + 5, width, 26)
        self.canvas.plate(note, RUST, radius=6)
        self.canvas.text(reason, note.inflate(-16, 0), 15, WHITE, "bold", "centre")

    def press(self, act: Callback) -> None:
        """Act, with a button's sound."""
        if not self.hushed:
            self.sound.play("tap")
        act()


@lru_cache(maxsize=64)
def _blend(colour: str, other: str, share: float) -> str:
    mixed = pygame.Color(colour).lerp(other, share)
    return f"#{mixed.r:02x}{mixed.g:02x}{mixed.b:02x}"
