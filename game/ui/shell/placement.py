"""Where the window should open. Every length is in the desktop's own units, which are pixels except on a Mac."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import Rect

from game.ui.kit.theme import SMALLEST_WINDOW, STAGE

_USUAL_SHARE, _LARGEST_SHARE = 0.8, 0.95  # of the room that a screen has
_GRIP = (160, 80)  # this much of a window must be on a screen for its place to count


class Monitor(NamedTuple):
    work_area: Rect  # what the task bar, dock or panels leave
    scaling: float = 1  # how much the user has asked for things to be enlarged


class Frame(NamedTuple):
    """The title bar and borders around a window."""

    top: int = 0
    left: int = 0
    bottom: int = 0
    right: int = 0

    def inside(self, area: Rect) -> Rect:
        width, height = area.w - self.left - self.right, area.h - self.top - self.bottom
        return Rect(area.x + self.left, area.y + self.top, width, height)


def place_window(
    monitors: Sequence[Monitor], frame: Frame, size: tuple[int, int] | None, corner: tuple[int, int] | None
) -> Rect:
    """As it was left, as far as the monitors allow. The first monitor takes one that has no place."""
    # A number in a settings file may be too large for a Rect.
    left = Rect(corner, size) if corner and size and max(map(abs, corner)) < 2**24 else None
    homes = [monitor for monitor in monitors if left and _has_grip(monitor.work_area.clip(left))]
    if left and homes:
        home = max(homes, key=lambda monitor: _surface(monitor.work_area.clip(left)))
        room = frame.inside(home.work_area)
        area = Rect(left.topleft, _limited(left.size, room))
        return left if _straddles(left, homes, frame) else area.clamp(room)
    room = frame.inside(monitors[0].work_area)
    area = Rect((0, 0), _limited(size or _first_size(room, monitors[0].scaling), room))
    area.center = room.center
    return area.clamp(room)


def _first_size(room: Rect, scaling: float) -> tuple[int, int]:
    most = min(room.w / STAGE.w, room.h / STAGE.h)
    scale = max(min(1, most), _USUAL_SHARE * most, min(scaling, _LARGEST_SHARE * most))
    return round(STAGE.w * scale), round(STAGE.h * scale)


def _limited(size: tuple[int, int], room: Rect) -> tuple[int, int]:
    return min(max(size[0], SMALLEST_WINDOW[0]), room.w), min(max(size[1], SMALLEST_WINDOW[1]), room.h)


def _straddles(area: Rect, monitors: Sequence[Monitor], frame: Frame) -> bool:
    """Whether it lies across several monitors, with all of it and its title bar to be seen."""
    whole = Rect(area.x, area.y - frame.top, area.w, area.h + frame.top)
    return len(monitors) > 1 and sum(_surface(each.work_area.clip(whole)) for each in monitors) >= _surface(whole)


def _has_grip(overlap: Rect) -> bool:
    return overlap.w >= _GRIP[0] and overlap.h >= _GRIP[1]


def _surface(area: Rect) -> int:
    return area.w * area.h
