"""A room and its furniture as one picture that fills the window."""

from collections.abc import Callable, Sequence

from pygame import Rect, Surface
from pygame.transform import scale

from game.ui.kit.svg import Size, draft, rasterise
from game.ui.kit.theme import STAGE

Furniture = Sequence[tuple[str, Rect]]
_DRAFT_PIXELS = 900 * 500


def cover(size: Size) -> float:
    """The scale of a room. It is cropped to the window, where the stage is fitted into it."""
    return max(size[0] / STAGE.w, size[1] / STAGE.h)


def sharp(sprite: str, size: Size, furniture: Furniture) -> Surface:
    return _furnished(sprite, size, furniture, rasterise)


def rough(sprite: str, size: Size, furniture: Furniture) -> Surface:
    """Put together small, since smoothing a large window would take a whole frame."""
    share = min(1, (_DRAFT_PIXELS / (size[0] * size[1])) ** 0.5)
    smaller = [(name, Rect([round(side * share) for side in rect])) for name, rect in furniture]
    return scale(_furnished(sprite, (round(size[0] * share), round(size[1] * share)), smaller, draft), size)


def _furnished(sprite: str, size: Size, furniture: Furniture, draw: Callable[[str, Size], Surface]) -> Surface:
    picture = draw(sprite, (int(STAGE.w * cover(size)) + 2, int(STAGE.h * cover(size)) + 2))
    whole = Surface(size)  # in the window's format
    whole.blit(picture, picture.get_rect(center=whole.get_rect().center))
    del picture
    for name, rect in furniture:
        whole.blit(draw(name, rect.size), rect)
    return whole
