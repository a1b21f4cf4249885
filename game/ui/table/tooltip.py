"""What is pointed at, shown large beside itself with its rule."""

from math import dist

from pygame import FRect

from game.ui.kit import cards
from game.ui.kit.canvas import Point, part
from game.ui.kit.cards import Pose
from game.ui.kit.controls import Controls
from game.ui.kit.faces import Face, Tooltip
from game.ui.kit.theme import PAPER, STAGE
from game.ui.kit.widgets import Ui
from game.ui.table.layout import BUTTONS, HEART, LOG, PROMPT, TRAY

_DELAY = 0.45  # a pointer that is only passing over must not cover the table with tooltips
_NUDGE = 6  # a hand that lies on the mouse moves it this much
_PAD, _GAP, _TEXT = 14, 10, 16
_CARD = 132
_ABOVE_A_BANNER = 40
_KEPT_CLEAR = ((PROMPT, 3), (BUTTONS, 3), (TRAY, 1), (HEART, 0.5), (LOG, 0.3))  # each with what covering it costs


class Pointing:
    """How long the pointer or the focus has rested on one thing."""

    def __init__(self, controls: Controls) -> None:
        self._controls = controls
        self._name: str | None = None
        self._rested = 0.0
        self._answers: list[str] = []
        self._pointer = controls.pointer
        self._left_at: Point | None = None  # where the pointer has lain since before the question came
        self._was_covered = False

    def update(self, seconds: float, at_once: bool) -> bool:
        controls, pointed = self._controls, self._controls.pointed
        was = self._rested >= _DELAY, controls.lying
        just_chosen = pointed is not None and pointed.name == controls.chosen
        # A tooltip would cover what a click has set off, or the words of a new question.
        controls.lying = (self._is_left_lying() or just_chosen) and not controls.keyboard
        name = pointed.name if pointed and pointed.tooltip and not controls.lying else None
        if name != self._name:
            self._name, self._rested = name, 0
        elif name:
            self._rested += seconds
        if name and at_once:
            self._rested = _DELAY
        return was != (self._rested >= _DELAY, controls.lying)

    def cover(self) -> None:
        """The pointer will be left on whatever lay under the button that brings the table back."""
        self._was_covered = True

    def draw(self, ui: Ui) -> None:
        # By name, so that it is this frame's rule: the last frame may have been drawn for other eyes.
        pointed, spot = ui.controls.pointed, ui.controls.named(self._name)
        if spot and spot.tooltip and pointed and pointed.name == spot.name and self._rested >= _DELAY:
            draw_tooltip(ui, spot.tooltip(), spot.about or spot.box)

    def _is_left_lying(self) -> bool:
        """Whether the pointer has not moved since the answers on offer last changed."""
        answers, pointer = [spot.name for spot in self._controls.spots if spot.lead], self._controls.pointer
        if answers and answers != self._answers:
            self._left_at = self._pointer
        if self._was_covered:
            self._left_at, self._was_covered = pointer, False
        if self._left_at and dist(pointer, self._left_at) > _NUDGE:
            self._left_at = None
        self._answers, self._pointer = answers, pointer
        return self._left_at is not None


def draw_tooltip(ui: Ui, tooltip: Tooltip, about: FRect) -> FRect:
    canvas, picture = ui.canvas, tooltip.picture
    paragraphs = list(filter(None, tooltip.rule.split("\n")))
    width = (250 if len(tooltip.rule) < 170 else 340) * canvas.text_scale
    titled = not isinstance(picture, Face)
    side = 44 if titled and picture else 0
    heading = max(side, canvas.text_height(tooltip.title, width - side - 8, 19, "display")) + 6 if titled else 0
    heights = [canvas.text_height(text, width, _TEXT) + 6 for text in paragraphs]
    left = 0 if titled else _CARD + _PAD
    height = max(heading + sum(heights) - 6, 0 if titled else Pose(0, 0, _CARD).box.h)
    box = beside(ui, about, left + width + 2 * _PAD, height + 2 * _PAD)
    ui.cover_text(box)
    canvas.plate(box.move(3, 5), "#00000080", radius=12)
    ui.panel(box)
    page = part(box, _PAD + left, _PAD, width, height)
    if isinstance(picture, Face):
        cards.draw(canvas, picture, Pose(box.x + _PAD + _CARD / 2, box.centery, _CARD))
        page.y += (height - sum(heights) + 6) / 2
    else:
        if picture:
            canvas.sprite(picture, part(page, 0, 0, side, side))
        words = part(page, side and side + 8, 0, width - side - 8, heading - 6)
        canvas.text(tooltip.title, words, 19, ui.room.accent, "display")
    y = heading
    for text, tall in zip(paragraphs, heights, strict=True):
        canvas.text(text, part(page, 0, y, width, tall - 5), _TEXT, PAPER, at="top")
        y += tall
    return box


def beside(ui: Ui, about: FRect, width: float, height: float) -> FRect:
    """The side of `about` that has room, and where least is covered of what the player needs to see."""
    box, spots = FRect(0, 0, width, height), ui.controls.spots
    places = [
        box.move_to(midbottom=(about.centerx, about.top - _GAP)),
        box.move_to(midleft=(about.right + _GAP, about.centery)),
        box.move_to(midright=(about.left - _GAP, about.centery)),
        box.move_to(midtop=(about.centerx, about.bottom + _GAP)),
        box.move_to(topleft=(about.left, about.bottom + _GAP)),
        box.move_to(topright=(about.right, about.bottom + _GAP)),
        box.move_to(topleft=(about.right + _GAP, about.centery)),
    ]
    if hand := [spot.box.right for spot in spots if TRAY.collidepoint(spot.box.center) and TRAY.colliderect(about)]:
        places.append(box.move_to(bottomleft=(max(hand) + 2 * _GAP, LOG.bottom)))
    if ui.pointed_out:  # which may lie on every side, so it may go out to the nearer edge
        edge = STAGE.w * (about.centerx >= STAGE.centerx)
        places += [box.move_to(midtop=(edge, y)) for y in (about.bottom + _GAP, about.top - height - _ABOVE_A_BANNER)]
    weighted = [(about, 1000), *_KEPT_CLEAR, *((spot.box, 4) for spot in spots if spot.vital)]
    weighted += [*((said, 3) for said in ui.instructions), *((shown, 60) for shown in ui.pointed_out)]

    def cost(place: FRect) -> float:
        return sum(weight * (over := place.clip(other)).w * over.h for other, weight in weighted)

    return min((place.clamp(STAGE.inflate(-12, -12)) for place in places), key=cost)
