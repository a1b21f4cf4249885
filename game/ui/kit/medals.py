"""A badge's picture."""

import pygame
from pygame import FRect, Surface

from game.ui.kit.canvas import Canvas

_TARNISH = "#9c8c74"
_UNEARNED_OPACITY = 0.7


def draw_badge(canvas: Canvas, key: str, box: FRect, earned: bool = True, opacity: float = 1) -> None:
    """In a square box. One that is not earned has no colours."""
    name, size = f"badges/{key}", canvas.pixels(box).size
    if earned:
        canvas.sprite(name, box, opacity)
        return

    def tarnish() -> Surface:
        picture = pygame.transform.grayscale(canvas.sprites.picture(name, size))
        picture.fill(_TARNISH, special_flags=pygame.BLEND_RGB_MULT)
        return picture

    canvas.put(canvas.sprites.keep((name, _TARNISH, size), tarnish, alone=True), box, opacity * _UNEARNED_OPACITY)
