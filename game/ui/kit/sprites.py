"""Pictures, rasterised at the size that they are shown and kept while they are in use.

With a workshop, a slow picture is ordered there and a draft stands in for it. Whatever may have been made from a draft
is a draft too, and is made again when the orders that it depends on are done.
"""

from collections import OrderedDict
from collections.abc import Callable, Hashable, Iterator
from concurrent.futures import Future
from contextlib import contextmanager
from functools import partial
from math import inf
from time import perf_counter
from typing import Literal

from pygame import Surface

from game.ui.kit import plates
from game.ui.kit.allocator import hand_back
from game.ui.kit.svg import Size, draft, rasterise
from game.ui.kit.workshop import Workshop

__all__ = ["Make", "OutOfTime", "Purpose", "Size", "Sprites"]

Make = Callable[[], Surface]
# A trial is a frame that is given up if it is slow. So is a rehearsal, which is never painted and only fills the cache.
Purpose = Literal["show", "trial", "rehearsal"]
_ALLOWANCE = 0.0025  # seconds of a frame that may go on surfaces which could wait
_BUSY = 0.0008  # a frame that has spent this long makes do with what it has, where that is nearly right
_SWAMPED = 0.008  # and one that has spent this long makes do with rough shapes
_OVERWHELMED = 0.013  # or, beyond this, with blanks
_BACKLOG = 4  # surfaces put off, after which the next frame hurries its moving cards from the start
_GIVEN_UP_AFTER: dict[Purpose, float] = {"show": inf, "trial": 0.004, "rehearsal": 0.004}
_TINY = 64 * 64  # pixels; so few need no draft, unless the frame is busy
_LARGE = 600 * 600  # pixels; merely finding the memory for more takes milliseconds


class OutOfTime(Exception):
    """A trial or a rehearsal has used up its allowance. What it has made so far is kept."""


class Sprites:
    """A cache of surfaces that drops the least recently used once it holds more than `budget` pixels.

    The copy that the workshop needs for the largest picture on order is counted too.
    """

    def __init__(self, budget: int) -> None:
        self._budget = budget
        self._pixels = 0
        self._dropped = 0  # pixels, since memory was last handed back
        self._kept: OrderedDict[Hashable, Surface] = OrderedDict()
        self._drafts: dict[Hashable, set[Future[Surface]]] = {}  # what each waits for
        self._orders: dict[Hashable, Future[Surface]] = {}
        self._working: dict[Hashable, int] = {}  # the pixels that each large order is counted as
        self._early: set[Hashable] = set()  # ordered before any frame needs them
        self._workshop: Workshop | None = None
        self._purpose: Purpose = "show"
        self._making = False
        self._spent = 0.0
        self.awaited: set[Future[Surface]] = set()  # by the drafts in this frame
        self.put_off = 0  # how many surfaces this frame has left for the next to make
        self.is_behind = False  # the last frame left many, so this one will be busy too

    def begin_frame(self, workshop: Workshop | None, purpose: Purpose = "show") -> None:
        """With no workshop every surface is sharp at once."""
        for key in [key for key in self._early if self._orders[key].done()]:
            self._store(key, self._take_order(key).result())
        if purpose == "show":
            for key, order in list(self._orders.items()):
                if not (key in self._kept or key in self._early or order in self.awaited):
                    self._drop(key)  # ordered for a screen that was left before it was ready
        self._workshop, self._purpose, self._spent, self.awaited = workshop, purpose, 0.0, set()
        self.is_behind, self.put_off = workshop is not None and self.put_off >= _BACKLOG, 0

    @property
    def can_sharpen(self) -> bool:
        """Whether the last frame would now come out sharper."""
        return bool(self.put_off) or any(order.done() for order in self.awaited)

    @property
    def busy(self) -> bool:
        """Whether what can be put off should be."""
        return self._spent > _BUSY and self._workshop is not None and self._purpose == "show"

    @property
    def swamped(self) -> bool:
        """Whether even what is quickly made should be left rough."""
        return self._spent > _SWAMPED and self.busy

    def finds_time(self) -> bool:
        """Whether the frame has time for what can as well be made in a later one."""
        has_time = self._purpose == "show" and not self.busy
        self.put_off += not has_time
        return has_time

    def hurries(self, key: Hashable) -> bool:
        """Whether the frame is busy, and has nothing kept under `key`. The caller then shows something cruder."""
        crude = self.busy and key not in self._kept
        self.put_off += crude
        return crude

    def puts_off(self, key: Hashable) -> bool:
        """Whether the frame has no time left to make even a draft of this. The caller then shows a blank."""
        return self._spent > _OVERWHELMED and not self._making and self.hurries(key)

    @contextmanager
    def apart(self) -> Iterator[set[Future[Surface]]]:
        """For a part of a frame that uses nothing fetched before it. Gives what that part alone waits for."""
        outer, self.awaited = self.awaited, set()
        try:
            yield self.awaited
        finally:
            outer.update(self.awaited)
            self.awaited = outer

    def once(self, make: Make) -> Surface:
        """A surface that is not worth keeping, though its time counts."""
        began = perf_counter()
        surface = make()
        self._spent += perf_counter() - began
        return surface

    def keep(self, key: Hashable, make: Make, alone: bool = False) -> Surface:
        """Unless it works `alone`, `make` is taken to use every draft that the frame has fetched so far."""
        surface = self._kept.get(key)
        if surface is None or (self._drafts and self._is_due(key)):
            return self._make(key, make, alone)
        self._kept.move_to_end(key)
        if self._drafts:
            self.awaited.update(self._drafts.get(key, ()))
        return surface

    def keep_slow(self, key: Hashable, size: Size, sharp: Make, rough: Make | None = None) -> Surface:
        """`sharp` may run in the workshop. `rough` makes a draft; without it, a frame that is shown waits."""
        workshop, pixels = self._workshop, size[0] * size[1]
        if workshop and self._purpose != "show" and pixels > _LARGE and not (self._making or key in self._kept):
            order = self._order(workshop, key, sharp, pixels)
            if not order.done():
                if self._purpose == "trial":
                    raise OutOfTime
                self.awaited.add(order)
                return Surface((1, 1))

        def make() -> Surface:
            order = self._orders.get(key)
            quick = pixels <= _TINY and self._spent < _BUSY
            if workshop and rough and not (order.done() if order else quick):
                self._early.discard(key)
                self._make_room(pixels)
                surface = rough()
                self.awaited.add(self._order(workshop, key, sharp, pixels))
                return surface
            if order:
                self._take_order(key)
            return order.result() if order and not order.cancel() else sharp()

        return self.keep(key, make, alone=True)

    def order_early(self, key: Hashable, size: Size, sharp: Make) -> None:
        """For a picture that `keep_slow` will soon be asked for. It gets no draft, and no frame waits for it."""
        if key in self._kept:
            self._kept.move_to_end(key)
        elif self._workshop and key not in self._orders:
            self._make_room(2 * size[0] * size[1])
            self._order(self._workshop, key, sharp, size[0] * size[1])
            self._early.add(key)

    def picture(self, name: str, size: Size) -> Surface:
        key = name, size
        return self.ready(key) or self.keep_slow(key, size, partial(rasterise, *key), partial(draft, *key))

    def plate(self, size: Size, fill: str | None, edge: str | None, width: float, radius: float) -> Surface:
        key = size, fill, edge, width, radius
        if surface := self.ready(key):
            return surface
        rough = partial(plates.jagged, *key) if self.swamped or plates.is_all_corner(width, radius) else None
        return self.keep_slow(key, size, partial(plates.plate, *key), rough)

    def layer(self, size: Size, fill: str | None, edge: str | None, width: float, radius: float) -> Surface:
        """A plate to put into another picture. As it is kept, it would turn what is clear under it to solid black."""
        copy = self.plate(size, fill, edge, width, radius).convert_alpha()
        copy.set_alpha(255)  # without RLEACCEL
        return copy

    def panel(self, size: Size, fill: str, edge: str, scale: float) -> Surface:
        return self.keep_slow(("panel", size, fill, edge), size, partial(plates.panel, size, fill, edge, scale))

    def ready(self, key: Hashable) -> Surface | None:
        """The short way to a sharp surface, which a frame takes hundreds of times."""
        surface = self._kept.get(key)
        if surface is None or (self._drafts and key in self._drafts):
            return None
        self._kept.move_to_end(key)
        return surface

    def abandon(self) -> None:
        """Call off what has been ordered."""
        for key in [*self._drafts, *self._orders]:
            self._drop(key)

    def _order(self, workshop: Workshop, key: Hashable, sharp: Make, pixels: int) -> Future[Surface]:
        if key not in self._orders:
            if pixels > _LARGE:
                self._working[key] = pixels
            self._orders[key] = workshop.order(sharp, pixels)
        return self._orders[key]

    def _take_order(self, key: Hashable) -> Future[Surface]:
        self._working.pop(key, None)
        self._early.discard(key)
        return self._orders.pop(key)

    def _is_due(self, key: Hashable) -> bool:
        if key not in self._drafts:
            return False
        if self._workshop is None:
            return True
        has_time = self._making or self._spent < _ALLOWANCE
        return has_time and all(order.done() for order in self._drafts[key])

    def _make(self, key: Hashable, make: Make, alone: bool) -> Surface:
        within, outer, began = self._making, self.awaited, perf_counter()
        if not within and self._spent > _GIVEN_UP_AFTER[self._purpose]:
            raise OutOfTime
        self._forget(key)
        self._making, self.awaited = True, set() if alone else set(outer)
        try:
            surface = make()
        finally:
            awaited, self._making, self.awaited = self.awaited, within, outer
        if not within:
            self._spent += perf_counter() - began
        if awaited:
            self._drafts[key] = awaited
            outer.update(awaited)
        self._store(key, surface)
        return surface

    def _store(self, key: Hashable, surface: Surface) -> None:
        self._kept[key] = surface
        self._pixels += surface.width * surface.height
        self._make_room(0)

    def _make_room(self, pixels: int) -> None:
        most = self._budget - pixels - max(self._working.values(), default=0)
        before = self._pixels
        while self._pixels > most and len(self._kept) > 1:
            self._drop(next(iter(self._kept)))
        self._dropped += before - self._pixels
        if self._workshop and self._dropped > max(_LARGE, self._budget // 5):
            self._dropped = 0
            self._workshop.order(hand_back, 0)

    def _forget(self, key: Hashable) -> None:
        self._drafts.pop(key, None)
        if (old := self._kept.pop(key, None)) is not None:
            self._pixels -= old.width * old.height

    def _drop(self, key: Hashable) -> None:
        self._forget(key)
        if key in self._orders:
            self._take_order(key).cancel()
