"""The ways that arrows take across the felt: round the deck, the cards in play and the other seats."""

from collections.abc import Collection, Iterator, Sequence
from functools import lru_cache
from itertools import pairwise

from pygame import FRect, Vector2

from game.bang.engine.seat import Seat
from game.bang.engine.view import BangView
from game.ui.games.bang import layout
from game.ui.kit import shapes
from game.ui.kit.canvas import Point, around

Box = tuple[float, ...]  # not an FRect, since it must be hashable
_SHARES = [n / 24 for n in range(25)]
_MARGIN = 12  # of both sides of an arrow together
_SHORTEST = 44
# Each is how far along the way a curve is pulled, and how far aside as a share of the way. The plainest come first.
_PULLS = [(along, side * n / 10) for n in range(9) for side in (1, -1)[: 1 + bool(n)] for along in (0.5, 0.25, 0.75)]
# What a way pays for each fault. A bow pays its share.
_STUBBY, _AT_A_MAT, _GRAZES, _BLOCKED, _HEAD_HIDDEN = 0.5, 0.3, 0.3, 2, 20


def sight_line(view: BangView, seat: int, target: int) -> list[Vector2]:
    """From one seat to another. It stops short of both, and of their cards in play."""
    taken = [_taken(view, each) for each in view.seats]
    others = tuple(box for number, boxes in enumerate(taken, 1) if number not in (seat, target) for box in boxes)
    return list(_best(layout.face(view, seat), layout.face(view, target), taken[seat - 1], taken[target - 1], others))


def path_between(start: Point, end: Point, clear_of: Collection[FRect]) -> list[Vector2]:
    """To any point, round the deck alone."""
    whole = _usual(start, end)
    return [point for point in whole if not any(box.collidepoint(point) for box in clear_of)] or whole


def _taken(view: BangView, seat: Seat) -> tuple[Box, ...]:
    """The seat with the tab under its plate, and then its mat, if it has one."""
    box = layout.seat_box(view, seat.number)
    box.h += layout.TAB
    return (tuple(box), tuple(layout.mat_box(view, seat))) if seat.table else (tuple(box),)


@lru_cache(maxsize=32)
def _best(start: Point, end: Point, own: Sequence[Box], goal: Sequence[Box], others: Sequence[Box]) -> list[Vector2]:
    piles = layout.DECK.box.union(layout.DISCARDS.box)
    solid = [*map(FRect, others), piles]
    near = [box.inflate(_MARGIN, _MARGIN) for box in solid] + layout.OVER_THE_RIM
    ends = [[FRect(boxes[0]), *(FRect(mat).inflate(_MARGIN, _MARGIN) for mat in boxes[1:])] for boxes in (own, goal)]
    best, least = path_between(start, end, (ends[0][0], ends[1][0])), float("inf")
    for cost, curve in _curves(start, end):
        if cost >= least:
            break
        dots = [FRect(point, (1, 1)) for point in curve]
        last = next(n for n, dot in enumerate(dots) if dot.collidelist(ends[1]) >= 0)
        first = max((n for n, dot in enumerate(dots[:last]) if dot.collidelist(ends[0]) >= 0), default=0)
        line = curve[first + 1 : last]
        if not line or (length := line[0].distance_to(line[-1])) < _SHORTEST:
            continue
        cost += _STUBBY * (length < 2 * _SHORTEST)
        cost += _AT_A_MAT * (dots[last].collidelist(ends[1]) + dots[first].collidelist(ends[0]) / 2)
        hidden = [dot.collidelist(near) >= 0 or not layout.TABLE.contains(dot) for dot in dots[first + 1 : last]]
        cost += _GRAZES * sum(hidden) + _HEAD_HIDDEN * any(hidden[-2:])
        if cost < least:
            cost += _BLOCKED * sum(bool(box.clipline(step)) for step in pairwise(line) for box in solid)
        if cost < least:
            best, least = line, cost
    return best


def _curves(start: Point, end: Point) -> Iterator[tuple[float, list[Vector2]]]:
    """Each with what its bow costs."""
    yield 0, _usual(start, end)
    a, b = Vector2(start), Vector2(end)
    for along, aside in _PULLS:
        pull = a.lerp(b, along) + (b - a).rotate(90) * aside
        yield 0.1 + abs(aside) / 2, [a.lerp(pull, share).lerp(pull.lerp(b, share), share) for share in _SHARES]
    if (a.x - layout.CENTRE[0]) * (b.x - layout.CENTRE[0]) < 0:
        yield 0.5, _through_the_gap(a, b)


def _through_the_gap(a: Vector2, b: Vector2) -> list[Vector2]:
    """From one side to the other, level between the deck and the cards of the seat at the top."""
    gap, half = Vector2(layout.GAP), _SHARES[::2]
    one, other = (
        [end.lerp(pull, share).lerp(pull.lerp(gap, share), share) for share in half]
        for end, pull in ((end, Vector2(end.lerp(gap, 0.2).x, gap.y)) for end in (a, b))
    )
    return one + other[-2::-1]


def _usual(start: Point, end: Point) -> list[Vector2]:
    middle = Vector2(start).lerp(end, 0.5)
    if middle.distance_to(layout.CENTRE) <= 150:
        return shapes.curve(start, end, layout.MIDDLE)
    # Between neighbours it bows inwards, over the felt.
    x, y = 2 * middle - layout.CENTRE
    return shapes.curve(start, end, around((x, y), 2, 2), 0.34)
