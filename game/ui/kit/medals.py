"""A badge's picture, and the look of anything else that has yet to be won."""

import pygame
from pygame import FRect, Surface

from game.ui.kit.canvas import Canvas

_TARNISH = "#c4b094"
_TARNISHED_OPACITY = 0.62


def draw_badge(canvas: Canvas, key: str, box: FRect, earned: bool = True, opacity: float = 1) -> None:
    """In a square box."""
    draw_prize(canvas, f"badges/{key}", box, earned, opacity)


def draw_prize(canvas: Canvas, sprite: str, box: FRect, won: bool, opacity: float = 1) -> None:
    """It has no colours until it is won."""
    if won:
        canvas.sprite(sprite, box, opacity)
        return
    size = canvas.pixels(box).size

    def tarnish() -> Surface:
        picture = pygame.transform.grayscale(canvas.sprites.picture(sprite, size))
        picture.fill(_TARNISH, special_flags=pygame.BLEND_RGB_MULT)
        return picture

    canvas.put(canvas.sprites.keep((sprite, _TARNISH, size), tarnish, alone=True), box, opacity * _TARNISHED_OPACITY)
