"""A smooth way for an arrow, round boxes."""

from collections.abc import Iterator, Sequence
from heapq import heappop, heappush
from itertools import count, pairwise, product
from math import ceil
from typing import NamedTuple

from pygame import FRect, Vector2

LANE = 15  # an arrow gets between two boxes that are this far apart
WIDTH, SLIM = 8, 5  # of an arrow, and of one whose head fits in a lane too
HEAD_LENGTH, HEAD_SPREAD, STRAIGHT = 2.8, 1.35, 3.6  # in widths; the last is the stretch that the head lies along
_BEND = 3.5  # how near to a box a bend may come; boxes have round corners
_HEAD = ceil(STRAIGHT * WIDTH)
_BARB = int(HEAD_LENGTH * WIDTH) + 3, ceil(HEAD_SPREAD * WIDTH) + 4  # with its outline: back from the tip, and aside
_NECK = 40  # from the tip to a bend that is not hidden by the head
_SHORTEST = 44
# What a way pays, as so much more length: for a right angle, for an end at a right angle to its box, for being stubby.
_TURN, _ASKEW, _STUBBY = 130, 110, 150
_FACING = 0.5  # the cosine of the angle by which a head may be askew
_SHARPEST = -0.75  # and that of the sharpest turn
_SWINGS = (30, 20, 10)  # how wide a corner is taken, where there is room
_FURTHER = (24, 16, 8)
_BOW = 0.1
_STEP = 15
_APART = 28  # of the ends along a side
_NOWHERE = Vector2()


class End(NamedTuple):
    """A place where an arrow may begin or end."""

    at: Vector2
    outwards: Vector2 = _NOWHERE
    cost: float = 0
    box: FRect | None = None  # that it stands for; a bare point is for a slim arrow


def ends_round(box: FRect, cost: float = 0) -> list[End]:
    """Along its sides, and at its corners."""
    outside, spine = box.inflate(LANE, LANE), box.inflate(1 - min(box.size), 1 - min(box.size))
    corners = [*map(Vector2, (outside.topleft, outside.topright, outside.bottomright, outside.bottomleft))]
    sides = [(a, b, max(2, round(a.distance_to(b) / _APART))) for a, b in pairwise([*corners, corners[0]])]
    points = (a.lerp(b, n / steps) for a, b, steps in sides for n in range(steps))
    return [End(at, (at - FRect(at, (0, 0)).clamp(spine).topleft).normalize(), cost, box) for at in points]


class Terrain:
    def __init__(self, boxes: Sequence[FRect], bounds: FRect) -> None:
        self._boxes, self._bounds = boxes, bounds
        self._near = [box.inflate(2 * _BEND, 2 * _BEND) for box in boxes]
        self._wide = [box.inflate(LANE - 1, LANE - 1) for box in boxes]
        corners = (
            (Vector2(box.centerx + x * (box.w + LANE) / 2, box.centery + y * (box.h + LANE) / 2), x * y)
            for box, x, y in product(boxes, (-1, 1), (-1, 1))
        )
        self._corners = [(point, slant) for point, slant in corners if self._is_open(point)]

    def route(self, starts: Sequence[End], goals: Sequence[End]) -> list[Vector2]:
        """The plainest way from any start to any goal, in short steps. It is empty if there is none."""
        starts, goals = ([end for end in ends if self._is_open(end.at)] for ends in (starts, goals))
        found = self._search(starts, goals) if goals else None
        return _in_steps(self._rounded(self._swung(*found))) if found else []

    def _is_open(self, point: Vector2) -> bool:
        return self._bounds.collidepoint(point) and FRect(point, (0.01, 0.01)).collidelist(self._wide) < 0

    def _search(self, starts: Sequence[End], goals: Sequence[End]) -> tuple[list[Vector2], End] | None:
        """A*, over the corners. Whether a step is blocked is asked only once it is the best one left."""
        # A goal that no corner faces is reached from a point before it.
        necks = [goal.at + goal.outwards * (_NECK + 1) for goal in goals if goal.outwards]
        stops = self._corners + [(neck, 0) for neck in necks if self._is_open(neck)]

        def to_go(point: Vector2) -> float:
            return min([point.distance_to(at) + cost for at, _, cost, _ in goals])

        left = {n: (point, slant, to_go(point)) for n, (point, slant) in enumerate(stops)}
        order = count()
        # The least that the whole may cost, a tie-breaker, the cost and the way so far, the next point, what that is.
        queue: list[tuple[float, int, float, list[Vector2], Vector2, int | End]] = []

        def go_on(spent: float, line: list[Vector2], ahead: Vector2, slant: int) -> None:
            here = line[-1]
            straight, least = (_TURN, _SHARPEST) if line[1:] else (_ASKEW, 0)
            for n, (point, its_slant, rest) in left.items():
                x, y = step = point - here
                # A shortest way only brushes past a corner.
                if x * y * slant > 0 or x * y * its_slant > 0 or (length := step.length()) < 1:
                    continue
                if (cosine := step.dot(ahead) / length) >= least:
                    cost = spent + length + straight * (1 - cosine)
                    heappush(queue, (cost + rest, next(order), cost, line, point, n))
            for goal in goals:
                at, outwards, cost, _ = goal
                step, span = at - here, at.distance_to(line[0])
                if (length := step.length()) >= _HEAD and span >= _SHORTEST:
                    facing, cosine = -step.dot(outwards) / length if outwards else 1, step.dot(ahead) / length
                    if facing >= _FACING and cosine >= (least if length > _NECK else _FACING):
                        cost += spent + length + straight * (1 - cosine) + _ASKEW * (1 - facing)
                        cost += _STUBBY * max(0, 2 - span / _SHORTEST)
                        heappush(queue, (cost, next(order), cost, line, at, goal))

        for start in starts:
            heappush(queue, (start.cost + to_go(start.at), next(order), start.cost, [], start.at, start))
        while queue:
            _, _, spent, line, point, stop = heappop(queue)
            if isinstance(stop, int):
                if stop in left and _is_clear(line[-1], point, self._wide):
                    go_on(spent, [*line, point], (point - line[-1]).normalize(), left.pop(stop)[1])
            elif not line:
                go_on(spent, [point], stop.outwards, 0)
            elif _is_clear(line[-1], point, self._wide) and self._lands(line[-1], stop):
                return [*line, point], stop
        return None

    def _lands(self, before: Vector2, goal: End) -> bool:
        """Whether the head points at the goal, and has room."""
        tip = goal.at
        if not goal.box:
            return True
        points_at_it = before.distance_to(tip) >= _HEAD and goal.box.clipline(tip, tip.move_towards(before, -_HEAD))
        return bool(points_at_it) and _has_room_for_head(before, tip, self._boxes)

    def _swung(self, line: list[Vector2], goal: End) -> list[Vector2]:
        """Each corner is taken as widely as there is room for, and a straight way is bowed."""

        def fits(tried: list[Vector2]) -> bool:
            clear = all(self._bounds.collidepoint(b) and _is_clear(a, b, self._wide) for a, b in pairwise(tried))
            return clear and self._lands(tried[-2], goal)

        if len(line) == 2:
            return next(filter(fits, self._bowed(*line)), line)
        for n in range(1, len(line) - 1):
            outwards = (line[n] - line[n - 1]).normalize() + (line[n] - line[n + 1]).normalize()
            most = min(line[n].distance_to(line[n + side]) for side in (-1, 1)) / 4
            swings = (outwards.normalize() * swing for swing in _SWINGS if outwards and swing <= most)
            line = next(filter(fits, ([*line[:n], line[n] + swing, *line[n + 1 :]] for swing in swings)), line)
        return line

    def _bowed(self, start: Vector2, tip: Vector2) -> Iterator[list[Vector2]]:
        middle, aside = start.lerp(tip, 0.5), (tip - start).rotate(90) * _BOW
        aside *= 1 if aside.dot(middle - self._bounds.center) > 0 else -1
        for share in (1, -1, 0.5, -0.5):
            yield [start, middle + aside * share, tip]

    def _rounded(self, line: list[Vector2]) -> list[Vector2]:
        """Each bend is as gentle as it can be. Neighbours share the stretch between them, and the head is straight."""
        points = [line[0]]
        for n in range(1, len(line) - 1):
            entry, corner, onwards = points[-1], line[n], line[n].distance_to(line[n + 1])
            leaving = corner.move_towards(line[n + 1], max(0, onwards - _HEAD) if n == len(line) - 2 else onwards / 2)
            longest = max(corner.distance_to(entry), corner.distance_to(leaving))
            bends = (
                bend(corner.move_towards(entry, leg), corner, corner.move_towards(leaving, leg))
                for leg in (longest * 0.7**tries for tries in range(10))
            )
            clear = (curve for curve in bends if all(_is_clear(a, b, self._near) for a, b in pairwise(curve)))
            points += next(clear, [corner])
        return [*points, line[-1]]


def drawn_out(line: list[Vector2], boxes: Sequence[FRect]) -> list[Vector2]:
    """Both ends go straight on for a little, where things are smaller than the boxes that the way was found among."""
    if not line:
        return line
    near, (tail, second), (before, tip) = [box.inflate(10, 10) for box in boxes], line[:2], line[-2:]
    tails = (tail.move_towards(second, -more) for more in _FURTHER)
    tips = (tip.move_towards(before, -more) for more in _FURTHER)
    start = [point for point in tails if _is_clear(tail, point, near)]
    end = [point for point in tips if _is_clear(tip, point, near) and _has_room_for_head(tip, point, boxes)]
    return [*start[:1], *line, *end[:1]]


def _has_room_for_head(before: Vector2, tip: Vector2, boxes: Sequence[FRect]) -> bool:
    ahead = (tip - before).normalize()
    neck, side = tip - ahead * _BARB[0], ahead.rotate(90) * _BARB[1]
    return all(_is_clear(tip, barb, boxes) for barb in (neck + side, neck - side))


def _is_clear(a: Vector2, b: Vector2, boxes: Sequence[FRect]) -> bool:
    span = FRect(a, b - a)
    span.normalize()
    return not any(boxes[n].clipline(a, b) for n in span.inflate(1, 1).collidelistall(boxes))


def bend(a: Vector2, corner: Vector2, b: Vector2, steps: int = 0) -> list[Vector2]:
    steps = steps or max(4, int((a.distance_to(corner) + corner.distance_to(b)) / _STEP))
    return [a.lerp(corner, n / steps).lerp(corner.lerp(b, n / steps), n / steps) for n in range(steps + 1)]


def _in_steps(points: Sequence[Vector2]) -> list[Vector2]:
    """An arrow grows and swells by its points, so long stretches are cut up."""
    cut = [points[0]]
    for a, b in pairwise(points):
        steps = ceil((a.distance_to(b) - 0.5) / _STEP)
        cut += [a.lerp(b, n / steps) for n in range(1, steps + 1)]
    return cut
