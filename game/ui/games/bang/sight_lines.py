"""The ways that arrows take across the felt: round the deck, the cards in play, the piles and the seats."""

from functools import lru_cache

from pygame import FRect, Vector2

from game.bang.engine.view import BangView
from game.ui.games.bang import layout
from game.ui.kit.canvas import Point, square
from game.ui.kit.routing import End, Terrain, drawn_out, ends_round

Box = tuple[float, ...]  # not an FRect, since it must be hashable
Parts = tuple[tuple[Box, float], ...]  # of a seat, each with the detour that is worth making for its face instead
_BADGE, _PLATE, _MAT = 30, 40, 220
_TAB_SPARES = 30  # of the width of its room, as a rule
_SHORT = 8  # the detour for each pixel by which an arrow would stop short of a point
_SHORT_OF_IT = [Vector2(short, 0).rotate(turn) for short in range(15, 91, 15) for turn in range(0, 360, 45)]


@lru_cache(maxsize=8)
def sight_line(view: BangView, seat: int, target: int) -> list[Vector2]:
    """From one seat to another. It is empty only if the General Store is in the way."""
    boxes = _in_the_way(view)
    line = _between(boxes, _parts(view, seat), _parts(view, target))
    # A plate and its tab were taken as one box, whose lower corners are bare.
    taken = {tuple(_plate_and_tab(view, number)) for number in (seat, target)}
    tabs = [layout.tab_room(view, number).inflate(-_TAB_SPARES, 0) for number in (seat, target)]
    plates = [layout.plate_box(view, number) for number in (seat, target)]
    return drawn_out(line, [*plates, *tabs, *(FRect(box) for box in boxes if box not in taken)])


def line_to(view: BangView, seat: int, point: Point) -> list[Vector2]:
    """To any point, or as near to it as the cards allow. It is for a slim arrow."""
    within = square(point, 2).clamp(layout.BETWEEN_PILES).center
    return list(_towards(_in_the_way(view), _parts(view, seat), within))


@lru_cache(maxsize=32)
def _between(boxes: tuple[Box, ...], source: Parts, goal: Parts) -> list[Vector2]:
    return _terrain(boxes).route(_starts(source), _ends(goal))


@lru_cache(maxsize=1)
def _towards(boxes: tuple[Box, ...], source: Parts, point: Point) -> list[Vector2]:
    at = Vector2(point)
    goals = [End(at), *(End(at + off, cost=_SHORT * off.length()) for off in _SHORT_OF_IT)]
    return _terrain(boxes).route(_starts(source), goals)


@lru_cache(maxsize=2)
def _terrain(boxes: tuple[Box, ...]) -> Terrain:
    return Terrain([FRect(box) for box in boxes], layout.BETWEEN_PILES)


@lru_cache(maxsize=12)
def _ends(parts: Parts) -> list[End]:
    return [end for box, cost in parts for end in ends_round(FRect(box), cost)]


def _starts(parts: Parts) -> list[End]:
    """Not at the mat, where a thin tail could be anyone's."""
    return [end for end in _ends(parts) if end.cost < _MAT]


def _parts(view: BangView, number: int) -> Parts:
    """The portrait and its badge are round, so their boxes are a little small."""
    face, seat = layout.face(view, number), view.seats[number - 1]
    parts = [(square(face, layout.PORTRAIT - 12), 0), (layout.badge_box(face).inflate(-12, -12), _BADGE)]
    parts.append((_plate_and_tab(view, number), _PLATE))
    if seat.table:
        parts.append((layout.mat_box(view, seat), _MAT))
    return tuple((tuple(box), cost) for box, cost in parts)


def _plate_and_tab(view: BangView, number: int) -> FRect:
    plate = layout.plate_box(view, number)
    return plate if number == view.sheriff.number else plate.union(layout.tab_room(view, number))


def _in_the_way(view: BangView) -> tuple[Box, ...]:
    middle = layout.store_tray(layout.store_poses(len(view.store))) if view.store else layout.PILES
    boxes = [middle, layout.EVENT.inflate(8, 8)]
    if layout.fan_seat(view).number != view.sheriff.number:
        boxes.append(layout.tab_room(view, view.sheriff.number).inflate(0, -8))
    for seat in view.seats:
        if layout.face(view, seat.number)[0] == layout.CENTRE[0]:  # the others' lie beyond the rim
            boxes += [layout.pile_room(view, seat).inflate(8, 8), layout.banner_room(view, seat)[0].inflate(-16, -12)]
        parts = _parts(view, seat.number)
        boxes += [FRect(box) for box, _ in (parts if seat.alive else parts[:1])]
    return tuple(map(tuple, boxes))
