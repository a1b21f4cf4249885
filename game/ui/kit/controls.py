"""The pointer and the keyboard. Each frame lists its spots, and input goes to the spots of the last frame."""

from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass
from math import dist
from typing import NamedTuple

from pygame import FRect, Vector2

from game.ui.kit.actions import DIRECTIONS, Action, Command
from game.ui.kit.canvas import Point
from game.ui.kit.faces import Face, Tooltip

DOUBLE_CLICK = 0.45  # seconds
_SLACK = 8  # how far the pointer may wander before a press is a drag

Callback = Callable[[], object]


@dataclass
class Drag:
    face: Face
    drop: Callable[["Hotspot | None", Point], object]
    lift: Callback | None = None
    follows: bool = True  # if not, the card stays in the hand, and the table shows where it is aimed


@dataclass(slots=True)
class Hotspot:
    """A part of the screen that can be pointed at."""

    name: str
    box: FRect
    act: Callback | None = None
    tooltip: Callable[[], Tooltip] | None = None
    _: KW_ONLY
    refuses: bool = False  # acting only says why it cannot be chosen
    stands_in: bool = False  # acting makes another spot's move, so the keys pass it by
    lead: bool = False  # an answer to what is being asked; the focus starts on the first
    repeats: bool = False  # both clicks of a double click count
    drag: Drag | None = None
    slide: Callable[[float, float], object] | None = None  # given where the pointer is held, from 0 to 1 each way
    keys: Callable[[Command], bool] | None = None  # first refusal of keys and text while it has the focus
    about: FRect | None = None  # what its tooltip must not cover, if more than its box
    vital: bool = False  # a player plans with it, so other things' tooltips keep off it if they can
    shows_focus: bool = False  # it needs no ring drawn round it

    @property
    def choosable(self) -> bool:
        return bool(self.act or self.slide or self.keys) and not (self.refuses or self.stands_in)


class Refusal(NamedTuple):
    """Why a field did not take what was last typed in it."""

    field: str
    reason: str


class Controls:
    def __init__(self) -> None:
        self.spots: list[Hotspot] = []
        self.pointer: Point = (-1, -1)
        self.keyboard = False  # whether the keys were used last
        self.focus: str | None = None
        self.pointed: Hotspot | None = None
        self.chosen: str | None = None  # what was last clicked, until the pointer leaves it
        self.lying = False  # the pointer was left where it is, and is not asking about what it is on
        self.dragging: Drag | None = None
        self.refusal: Refusal | None = None
        self._pressed: Hotspot | None = None
        self._press_point: Point | None = None
        self._last_click: tuple[float, Point] = (-DOUBLE_CLICK, (0, 0))

    def add(self, spot: Hotspot) -> bool:
        """List a spot, above those before it. Returns whether it is being pointed at."""
        self.spots.append(spot)
        return self.pointed is not None and self.pointed.name == spot.name

    def named(self, name: str | None) -> Hotspot | None:
        return next((spot for spot in self.spots if spot.name == name), None)

    def under(self, point: Point) -> Hotspot | None:
        return next((spot for spot in reversed(self.spots) if spot.box.collidepoint(point)), None)

    def settle(self) -> bool:
        """Work out what is pointed at, once a frame's spots are listed. Returns whether that changed."""
        self._keep_hold()
        focused = self.named(self.focus) or next((spot for spot in self.spots if spot.lead), None)
        self.focus = focused.name if focused else None
        if self.refusal and self.refusal.field != self.focus:
            self.refusal = None
        before, self.pointed = self.pointed, focused if self.keyboard else self.under(self.pointer)
        return (before and before.name) != (self.pointed and self.pointed.name)

    def let_go(self) -> None:
        self._pressed = self._press_point = self.dragging = None

    def move(self, point: Point) -> bool:
        """Returns whether the screen must be redrawn."""
        self.pointer, was_keyboard, self.keyboard = point, self.keyboard, False
        if (under := self.under(point)) is None or under.name != self.chosen:
            self.chosen = None
        spot, start = self._pressed, self._press_point
        if spot and spot.slide:
            self._slide(spot)
        elif spot and spot.drag and start and not self.dragging and dist(point, start) > _SLACK:
            self.dragging = spot.drag
            if spot.drag.lift:
                spot.drag.lift()
        return self.settle() or was_keyboard or spot is not None

    def press(self, point: Point, now: float, hasty: bool = False) -> bool:
        """Returns whether the screen must be redrawn.

        A `hasty` press is on nothing, unless what it lands on may be pressed again and again.
        """
        dropped = self.dragging is not None
        self.let_go()
        changed = self.move(point) or dropped
        spot = self.under(point)
        then, there = self._last_click
        if not (spot and spot.repeats):
            if hasty:
                spot = None
            elif now - then < DOUBLE_CLICK and dist(point, there) <= _SLACK:
                return changed
        self._pressed, self._press_point = spot, point
        if spot and spot.keys:
            self.focus = spot.name
        if spot and spot.slide:
            self._slide(spot)
        return changed or bool(spot and (spot.keys or spot.slide))

    def release(self, point: Point, now: float) -> bool:
        """Returns whether this was a click on nothing that can be chosen."""
        pressed, start, drag, spot = self._pressed, self._press_point, self.dragging, self.under(point)
        self.let_go()
        if start is None:
            return False
        self._last_click = (now, point)
        if drag and dist(point, start) > 3 * _SLACK:
            self.chosen = spot.name if spot else None
            drag.drop(spot, point)
        elif drag and drag.lift:
            pass  # a shaky click: lifting the card has already chosen it
        elif spot and pressed and spot.name == pressed.name and spot.act and pressed.act:
            self.chosen = spot.name
            spot.act()
        elif pressed and pressed.refuses and pressed.act and dist(point, start) > 3 * _SLACK:
            pressed.act()  # it could not be dragged, and says why
        else:
            return not (pressed and pressed.choosable)
        return False

    def type(self, command: Command) -> bool:
        """Offer a command to the focused hotspot. Returns whether it was taken."""
        spot = self.named(self.focus)
        return bool(spot and spot.keys and spot.keys(command))

    def command(self, command: Command) -> bool:
        """Move the focus, or choose what has it. Returns whether the command was one of ours."""
        action = command.action
        if action not in (*DIRECTIONS, Action.CHOOSE, Action.NEXT, Action.PREVIOUS):
            return False
        spot = self.named(self.focus)
        # The first key only shows where the focus is, unless there is a single thing that it could mean.
        shown = self.keyboard or bool(spot and spot.keys)
        self.keyboard = True
        if action == Action.CHOOSE:
            if spot and spot.act and (shown or sum(other.lead for other in self.spots) == 1):
                spot.act()
            return bool(spot and spot.choosable)
        if shown or not spot:
            way = DIRECTIONS.get(action)
            goal = self._towards(spot, way) if spot and way else self._tab(backwards=action == Action.PREVIOUS)
            self.focus = goal.name if goal else self.focus
        return True

    def _keep_hold(self) -> None:
        """What is held must act as it would in this frame, since the move that it stood for may be gone."""
        if not (self._pressed and (self._pressed.drag or self._pressed.slide)):
            return
        spot = self._pressed = self.named(self._pressed.name)
        if not spot or (self.dragging and not spot.drag):
            self.let_go()
        elif self.dragging:
            self.dragging = spot.drag

    def _slide(self, spot: Hotspot) -> None:
        assert spot.slide
        x, y = (self.pointer[0] - spot.box.x) / spot.box.w, (self.pointer[1] - spot.box.y) / spot.box.h
        spot.slide(min(1, max(0, x)), min(1, max(0, y)))

    def _tab(self, backwards: bool) -> Hotspot | None:
        # Two spots of one name are one stop, or Tab would never get past the first.
        stops = {spot.name: spot for spot in self.spots if spot.choosable or spot.name == self.focus}
        ring = sorted(stops.values(), key=lambda spot: not spot.lead)
        names = [spot.name for spot in ring]
        if self.focus not in names:
            return ring[0] if ring else None
        return ring[(names.index(self.focus) + (-1 if backwards else 1)) % len(ring)]

    def _towards(self, start: Hotspot, direction: tuple[int, int]) -> Hotspot | None:
        """The nearest spot that way. Arrows reach what can only be looked at, too."""
        ahead, aside = Vector2(direction), Vector2(direction).rotate(90)

        def cost(spot: Hotspot) -> float:
            step = Vector2(spot.box.center) - start.box.center
            return step.dot(ahead) + 2.5 * abs(step.dot(aside))

        beyond = [spot for spot in self.spots if (Vector2(spot.box.center) - start.box.center).dot(ahead) > 4]
        return min((spot for spot in beyond if spot.name != start.name), key=cost, default=None)
