"""Draws the stack of scenes into the window, only when something has changed, and never waits for a picture."""

from collections.abc import Callable
from concurrent.futures import Future
from contextlib import nullcontext
from functools import partial
from math import inf

from pygame import Rect, Surface

from game.store.settings import Settings
from game.ui.kit import svg, typeset
from game.ui.kit.allocator import hand_back, paging_in
from game.ui.kit.canvas import Canvas, Point
from game.ui.kit.idle_life import RATE, IdleLife
from game.ui.kit.painter import Painter, Stroke, uncuttable
from game.ui.kit.sprites import OutOfTime, Purpose, Size
from game.ui.kit.typeset import Typeface
from game.ui.kit.workshop import Workshop
from game.ui.shell.stand_in import StandIn
from game.ui.shell.window import Window

_DRAGGING = 0.1  # seconds; a window resized as lately as this will probably be resized again
_SETTLED = 2.0  # seconds after which it probably will not
_PATIENCE = 3.0  # seconds after which a new canvas is shown, drafts and all
_STILL = 0.5  # seconds with nothing drawn, after which spare memory is handed back
_TIDY_GAP = 2.0  # seconds; it is not done oftener
_QUICK = 1920 * 1080  # pixels; on a canvas no larger, a new screen is quick enough with drafts alone
_SCALABLE = 1600 * 900  # and one no larger than this can itself stand in for the next size
_SMALL_SCALE = 2 / 3
_SMALL_TYPE: dict[Typeface, range] = {"text": range(9, 12), "bold": range(9, 11), "display": range(9, 14)}  # in pixels


class Display:
    def __init__(self, window: Window, settings: Settings, compose: Callable[[Canvas], object]) -> None:
        self._window, self._settings, self._compose = window, settings, compose
        self._painter = Painter()
        self.canvas = Canvas(window.surface.size)
        self.workshop = Workshop()
        self.exact = False  # every frame is sharp and repeatable, however long it takes
        self.stale = True
        self._stand_in: StandIn | None = None
        self._small: StandIn | None = None  # kept, so that its cache is warm for the next resize
        self._retired: Canvas | None = None  # freed a frame later, since that takes milliseconds too
        self._waited_for: set[Future[Surface]] = set()  # by the last rehearsal; another would get no further
        self._is_new = False
        self._is_rehearsed = False  # painting the whole window is enough for one frame, so the next takes over
        self._now = self._rehearse_at = 0.0
        self._drawn_at, self._tidied_at, self._resized_at = inf, -inf, -inf
        self._life: tuple[tuple[str, Size], Future[IdleLife]] | None = None
        self._life_time = 0.0
        self._avoided: list[Rect] = []
        self._unshown: list[Rect] = []

    @property
    def sharp(self) -> bool:
        """Whether the last frame had nothing scaled or drafted in it."""
        return not (self._stand_in or self.canvas.sprites.awaited or self.canvas.sprites.put_off)

    def to_stage(self, point: Point) -> Point:
        return self.canvas.to_stage(self._window.to_pixels(point))

    def from_stage(self, point: Point) -> Point:
        (x, y), density = self.canvas.to_window(point), self._window.to_pixels((1, 1))[0]
        return x / density, y / density

    def forget(self) -> None:
        """The window may no longer hold the last frame."""
        self._painter.forget()
        if self._stand_in:
            self._stand_in.shown = False
        self.stale = True

    def begin_screen(self) -> None:
        """The next frame may have little in common with the last."""
        self._is_new = self.stale = True
        self._waited_for, self._is_rehearsed = set(), False

    def warm(self, letters: str) -> None:
        """Get a stand-in ready, and have all sprites drafted whenever the workshop has nothing better to do."""
        if _pixels(self.canvas) > _SCALABLE:
            self._small_stand_in(reshape=False)
            typeset.warm(letters, ((face, size) for face, sizes in _SMALL_TYPE.items() for size in sizes))

        def order_all() -> None:
            for name in svg.shipped():
                self.workshop.order(partial(svg.thumbnail, name), inf)

        self.workshop.order(order_all, inf)

    def update(self, now: float) -> None:
        """Once in each turn of the loop, before `draw`."""
        self._now, self._retired = now, None
        self._follow_window()
        self._tidy()
        if self._is_rehearsed:
            self._take_over()
        elif self._stand_in:
            if self._stand_in.canvas.sprites.put_off:
                self.stale = True  # its own blanks come first
            elif now >= self._rehearse_at and not self._is_new:
                self._rehearse()
        elif self.canvas.sprites.can_sharpen:
            self.stale = True

    def draw(self) -> bool:
        """Returns whether anything was drawn."""
        self._follow_window()
        if self.exact and not self.sharp:
            self._take_over()
        if not self.stale:
            return False
        is_new, self._is_new, self.stale, self._drawn_at = self._is_new, False, False, self._now
        self._draw(is_new)
        return True

    def step_life(self) -> bool:
        """Let the lamps and the dust move on, in the next frame. Returns whether that would change anything."""
        time = int(self._now * RATE) / RATE
        moved, self._life_time = time != self._life_time, time
        return moved and self._idle_life() is not None

    def draw_life(self) -> None:
        """Paint the last frame again with no scene being asked."""
        self._unshown += self._painter.paint(self._window.surface, self._with_life())

    def show(self) -> None:
        """Put on the screen what has been painted since the last time."""
        parts, self._unshown = self._unshown, []
        self._window.show(parts)

    def _draw(self, is_new: bool) -> None:
        if not self._stand_in:
            try:
                self._list(
                    self.canvas, "trial" if is_new and not (self.exact or _pixels(self.canvas) <= _QUICK) else "show"
                )
            except OutOfTime:
                self._stand_in, self._rehearse_at = self._small_stand_in(reshape=True), self._now
        if self._stand_in:
            with paging_in(self._window.surface) if self._retired and not self._stand_in.shown else nullcontext():
                self._list(self._stand_in.canvas)
                self._stand_in.paint()
            self._stand_in.show(self._window.surface, self.canvas)
            self._unshown = [self._window.surface.get_rect()]
        else:
            self._avoided = uncuttable(self.canvas.strokes)
            self._unshown += self._painter.paint(self._window.surface, self._with_life())

    def _tidy(self) -> None:
        if not self.exact and self._now >= max(self._drawn_at + _STILL, self._tidied_at + _TIDY_GAP):
            self._drawn_at, self._tidied_at = inf, self._now  # not again until something has been drawn
            self.workshop.order(hand_back, inf)

    def _follow_window(self) -> None:
        size, old = self._window.surface.size, self.canvas
        if size == old.size:
            return
        if self._stand_in and self._stand_in.canvas.size == size:
            self.canvas = self._stand_in.canvas
            self._stand_in = self._small = None
        else:
            self.canvas = Canvas(size)
            if old.strokes and not (self._stand_in or self.exact):
                self._stand_in = StandIn(old) if _pixels(old) <= _SCALABLE else self._small_stand_in(reshape=False)
        if not (self._stand_in and self._stand_in.canvas is old):
            old.sprites.abandon()
        self._unshown, self._retired, self._waited_for, self._is_rehearsed = [], old, set(), False
        self.canvas.lettering, self._rehearse_at, self._resized_at = old.lettering, self._now + _DRAGGING, self._now
        self.forget()

    def _small_stand_in(self, reshape: bool) -> StandIn:
        width, height = (round(side * _SMALL_SCALE / self.canvas.scale) for side in self.canvas.size)
        if not self._small or (reshape and self._small.canvas.size != (width, height)):
            self._small = StandIn(Canvas((width, height)))
        self._small.shown = False
        return self._small

    def _rehearse(self) -> None:
        """Fill the new canvas's cache a little, by listing a frame that is never painted."""
        sprites, ready = self.canvas.sprites, False
        if all(order.done() for order in self._waited_for):
            try:
                self._list(self.canvas, "rehearsal")
            except OutOfTime:
                self.stale, self._waited_for = True, set()  # the hotspots are only half listed
            else:
                ready, self._waited_for = not sprites.awaited, sprites.awaited
        self._is_rehearsed = ready or self._now - self._rehearse_at > _PATIENCE
        if not self._is_rehearsed and self._stand_in and self._stand_in.canvas.sprites.can_sharpen:
            self.stale = True

    def _take_over(self) -> None:
        if self._stand_in:
            self._stand_in.canvas.sprites.abandon()
            self._small = self._small or self._stand_in
        self._stand_in, self._is_rehearsed = None, False
        if _pixels(self.canvas) <= _SCALABLE:
            self._small = None
        self.forget()

    def _list(self, canvas: Canvas, purpose: Purpose = "show") -> None:
        canvas.text_scale, canvas.backdrop = self._settings.text_size / 100, None
        canvas.may_not_last = self._now - self._resized_at < _SETTLED
        canvas.sprites.begin_frame(None if self.exact else self.workshop, purpose)
        self._compose(canvas)

    def _idle_life(self) -> IdleLife | None:
        still = self.exact or self._settings.reduced_motion or self._settings.speed == "instant"
        if still or self._stand_in or not self.canvas.backdrop:
            return None
        wanted = self.canvas.backdrop.sprite, self.canvas.size
        if not self._life or self._life[0] != wanted:
            self._life = wanted, self.workshop.order(partial(IdleLife, *wanted), self.canvas.size[0] ** 2)
        return self._life[1].result() if self._life[1].done() else None

    def _with_life(self) -> list[Stroke]:
        strokes, backdrop = self.canvas.strokes, self.canvas.backdrop
        if not (backdrop and (life := self._idle_life())):
            return strokes
        under = backdrop.strokes
        return [*strokes[:under], *life.strokes(self._life_time, self._avoided), *strokes[under:]]


def _pixels(canvas: Canvas) -> int:
    return canvas.size[0] * canvas.size[1]
