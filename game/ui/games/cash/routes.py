"""Lines of fire: each curves round the loot, the cards and the bystanders, and keeps clear of those before it."""

from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from itertools import pairwise, product, starmap, takewhile
from math import ceil, inf
from operator import itemgetter
from typing import NamedTuple

from pygame import FRect, Vector2

from game.cash.view import CashView
from game.core.giving_way import giving_way
from game.ui.games.cash.layout import BARREL, CENTRE, LOOT, NOTICE, Seat
from game.ui.kit.canvas import square
from game.ui.kit.routing import LANE, End, Terrain, ends_round
from game.ui.table.layout import FELT

Path = tuple[Vector2, ...]
Cell = tuple[float, float]

_STEPS = 24
_WEIGHTS = [((1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t * t * (1 - t), t**3) for t in (n / _STEPS for n in range(25))]
_BOWS = (0, 35, -35, 75, -75, 120, -120, 170, -170, 230, -230)
_CELL = 6  # two arrows in neighbouring cells are hard to tell apart
_AROUND = list(product((-1, 0, 1), repeat=2))
_HEAD = 40
FACE, _BEHIND_THE_HEAD = 36, 48
_NEAR_THE_LOOT = LOOT.inflate(FACE, FACE)
# What a route pays for each fault, in pixels of detour.
_BLOCKED, _OVER_A_GUN, _ALONGSIDE, _CROWDED, _ASKEW = 4000, 2000, 3, 400, 2.2
_WINDING, _AT_THE_PLATE = 60, 120
_SWING = range(-90, 91, 15)  # degrees
_PLAIN, _MOST = 40, 300  # so many curves are tried before a detour is looked for, and so many in all


class Aim(NamedTuple):
    seat: int
    gun: int
    target: int


def shown_aims(view: CashView) -> tuple[Aim, ...]:
    """The Kid's comes last, so that it moves no arrow that is already there."""
    seats = sorted(view.seats, key=lambda seat: seat.power == "kid" and bool(seat.shown.aims))
    return tuple(Aim(seat.number, gun, target) for seat in seats for gun, target in enumerate(seat.shown.aims))


def routes(view: CashView, aims: tuple[Aim, ...]) -> dict[Aim, Path]:
    """Each from the muzzle to the target."""
    return dict(zip(aims, _routes(tuple(seat.guns for seat in view.seats), aims), strict=True))


def places_for_faces(paths: Sequence[Path]) -> list[Vector2]:
    """On each way, as near to its head as is clear of the heads, the loot and the faces before it."""
    places: list[Vector2] = []
    for path in paths:
        shaft = [point for point in path[::-1] if point.distance_to(path[-1]) >= _BEHIND_THE_HEAD] or [path[0]]
        taken = [*places, *(other[-2] for other in paths if other is not path)]
        free = (point for point in shaft if all(point.distance_to(other) > FACE for other in taken))
        places.append(next((point for point in free if not _NEAR_THE_LOOT.collidepoint(point)), shaft[0]))
    return places


@lru_cache(maxsize=128)
def _routes(guns: tuple[int, ...], aims: tuple[Aim, ...]) -> tuple[Path, ...]:
    if not aims:
        return ()
    earlier = _routes(guns, aims[:-1])
    return *earlier, _best(guns, aims[-1], earlier, _taken(guns, aims[:-1]))


@lru_cache(maxsize=2)
def _taken(guns: tuple[int, ...], aims: tuple[Aim, ...]) -> frozenset[Cell]:
    return _taken(guns, aims[:-1]).union(_cells(_routes(guns, aims)[-1])) if aims else frozenset()


def _best(guns: tuple[int, ...], aim: Aim, earlier: tuple[Path, ...], taken: frozenset[Cell]) -> Path:
    solid, others = _in_the_way(guns, aim)
    best: Path = ()
    least = inf

    def consider(cost: float, points: Iterable[Vector2], end: Vector2) -> None:
        nonlocal best, least
        cost += _CROWDED * sum(path[-1].distance_to(end) < _HEAD for path in earlier)
        path = []
        for before, point in pairwise(points):
            if cost >= least:
                return
            step = FRect(before, point - before)
            step.normalize()
            step.inflate_ip(1, 1)
            cost += _BLOCKED * (step.collidelist(solid) >= 0 or not FELT.contains(step))
            cost += _OVER_A_GUN * (step.collidelist(others) >= 0)
            if (point.x // _CELL, point.y // _CELL) in taken:
                cost += _ALONGSIDE * before.distance_to(point)
            path.append(before)
        if cost < least:
            best, least = (*path, end), cost

    def consider_curves(curves: Iterable[tuple[float, Path]]) -> None:
        for cost, (a, b, c, d) in takewhile(lambda curve: curve[0] < least, giving_way(curves)):
            consider(cost, (a * wa + b * wb + c * wc + d * wd for wa, wb, wc, wd in _WEIGHTS), d)

    curves = _candidates(len(guns), aim)
    consider_curves(curves[:_PLAIN])
    if least > curves[0][0] + _CROWDED + _WINDING:
        for cost, way in _detours(guns, aim):
            consider(cost, way, way[-1])
    consider_curves(curves[_PLAIN:_MOST])
    return best


def _in_the_way(guns: tuple[int, ...], aim: Aim) -> tuple[list[FRect], list[FRect]]:
    """What must not be crossed, and what had better not be."""
    seats = [Seat(len(guns), number) for number in range(1, len(guns) + 1)]
    pieces = [(seat, gun) for seat, count in zip(seats, guns, strict=True) for gun in range(count)]
    solid = [LOOT.inflate(10, 10), *(seat.card(gun).box.inflate(14, 14) for seat, gun in pieces)]
    solid += [box.inflate(8, 8) for seat in seats for box in (seat.plate, seat.badge(0))]
    solid += [_body(seat) for seat in seats if seat.number != aim.target]
    others = [square((seat.gun(gun).x, seat.gun(gun).y), 70) for seat, gun in pieces if (seat.number, gun) != aim[:2]]
    return solid, [*others, NOTICE]  # it may not be up yet


def _body(seat: Seat) -> FRect:
    return seat.figure.inflate(-40, -10)


@lru_cache(maxsize=64)
def _detours(guns: tuple[int, ...], aim: Aim) -> list[tuple[float, Path]]:
    """For where no single curve gets round everything: one way that passes things closely, and one that keeps off."""
    pivot, target = Seat(len(guns), aim.seat).gun(aim.gun), Seat(len(guns), aim.target)
    solid, others = _in_the_way(guns, aim)
    straight = (target.face - pivot).normalize()  # a gun that points far from this seems to mean someone else
    starts = [End(pivot + straight.rotate(turn) * BARREL, straight.rotate(turn), 3 * abs(turn)) for turn in _SWING]
    goals = ends_round(_body(target)) + ends_round(target.plate.inflate(8, 8), _AT_THE_PLATE)
    others = [box.inflate(2 * LANE, 0) for box in others]  # so that no way passes between a gun and its owner
    found = []
    for berth in giving_way((-6, 2 * LANE)):
        boxes = [solid[0].inflate(berth, berth), *(box.inflate(-6, -6) for box in solid[1:]), _body(target), *others]
        if way := Terrain(boxes, FELT).route(starts, goals):
            steps = [b - a for a, b in pairwise([pivot, *way])]
            turns = _between(straight, steps[0]) + sum(starmap(_between, pairwise(steps)))
            cost = sum(step.length() for step in steps) + _ASKEW * turns + 3 * way[-1].distance_to(target.face)
            found.append((cost + _WINDING, tuple(way)))
    return found


@lru_cache(maxsize=8)
def _candidates(seats: int, aim: Aim) -> list[tuple[float, Path]]:
    """The control points of curves, the plainest first."""
    pivot, target = Seat(seats, aim.seat).gun(aim.gun), Seat(seats, aim.target)
    face, found = target.face, []
    for end in _marks(target):
        way = end - pivot
        side = way.normalize().rotate(90)
        # Each half of a curve is shared by many, so it is worked out once.
        starts, ends = [], []
        for bow in (bow for bow in _BOWS if abs(bow) <= way.length() / 2):
            b, c = pivot + way * 0.36 + side * bow, pivot + way * 0.72 + side * bow
            askew = _between(end - c, face - end)
            starts.append((bow, pivot.move_towards(b, BARREL), b, pivot.distance_to(b)))
            ends.append((bow, c, c.distance_to(end) + 3 * end.distance_to(face) + _ASKEW * askew))
        for (first, muzzle, b, out), (second, c, home) in product(starts, ends):
            if first * second >= 0:
                found.append((out + b.distance_to(c) + home + abs(first - second) / 4, (muzzle, b, c, end)))
    return sorted(found, key=itemgetter(0))


@cache
def _marks(target: Seat) -> list[Vector2]:
    """Where an arrow may end: just short of the gangster, on the table's side."""
    face, plate, marks = Vector2(target.face), target.plate.inflate(24, 24), []
    for turn in range(-81, 82, 27):
        way = (CENTRE - face).normalize().rotate(turn)
        mark = face + way * 66
        while plate.collidepoint(mark):
            mark += way * 4
        marks.append(mark)
    return marks


def _cells(path: Path) -> set[Cell]:
    points = (a.move_towards(b, n) for a, b in pairwise(path) for n in range(0, ceil(a.distance_to(b)), _CELL))
    under = {(x // _CELL, y // _CELL) for x, y in points}
    return {(x + across, y + down) for x, y in under for across, down in _AROUND}


def _between(one: Vector2, other: Vector2) -> float:
    """In degrees."""
    return abs((one.angle_to(other) + 180) % 360 - 180)
