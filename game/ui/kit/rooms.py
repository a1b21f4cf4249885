"""A room and its furniture as one picture that fills the window."""

from collections.abc import Sequence

from pygame import Rect, Surface
from pygame.transform import scale, smoothscale

from game.ui.kit.svg import THUMBNAIL, Size, draft, strips
from game.ui.kit.theme import STAGE

Furniture = Sequence[tuple[str, Rect]]
_DRAFT_PIXELS = 900 * 500


def cover(size: Size) -> float:
    """The scale of a room. It is cropped to the window, where the stage is fitted into it."""
    return max(size[0] / STAGE.w, size[1] / STAGE.h)


def sharp(sprite: str, size: Size, furniture: Furniture) -> Surface:
    whole = Surface(size)  # in the window's format
    (width, height), pieces = strips(sprite, _covering(size))
    left, top = Rect(0, 0, width, height).move_to(center=whole.get_rect().center).topleft
    for y, piece in pieces:
        whole.blit(piece, (left, top + y))
    for name, rect in furniture:
        for y, piece in strips(name, rect.size)[1]:
            whole.blit(piece, rect.move(0, y))
    return whole


def rough(sprite: str, size: Size, furniture: Furniture) -> Surface:
    """Put together as small as the thumbnails are, and smoothed only part of the way to a large window."""
    share = min(1, THUMBNAIL / cover(size))
    small = Surface(_shrunk(size, share))
    picture = draft(sprite, _covering(small.size))
    small.blit(picture, picture.get_rect(center=small.get_rect().center))
    for name, rect in furniture:
        small.blit(draft(name, _shrunk(rect.size, share)), (round(rect.x * share), round(rect.y * share)))
    smooth = smoothscale(small, _shrunk(size, min(1, (_DRAFT_PIXELS / (size[0] * size[1])) ** 0.5)))
    return smooth if smooth.size == size else scale(smooth, size)


def _covering(size: Size) -> Size:
    return int(STAGE.w * cover(size)) + 2, int(STAGE.h * cover(size)) + 2


def _shrunk(size: Size, share: float) -> Size:
    return max(1, round(size[0] * share)), max(1, round(size[1] * share))
