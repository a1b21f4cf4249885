"""Cards as they look: whole, or as a bare tile."""

from typing import NamedTuple

from pygame import BLEND_RGBA_MIN, SRCALPHA, FRect, Surface
from pygame.transform import smoothscale

from game.ui.kit.canvas import Canvas, part
from game.ui.kit.sprites import Size
from game.ui.kit.theme import INK, STAGE, WHITE

CARD_W, CARD_H = 104, 146
# Where things lie on a frame, in its own 250 by 350 units.
_WINDOW = FRect(17, 74, 216, 216)
TITLE = FRect(16, 14, 218, 56)
FOOTER = FRect(16, 294, 218, 44)
_MASTER = 132  # the picture of a tooltiped card; smaller ones are scaled down from it


class Frame(NamedTuple):
    """The border that a family of cards shares."""

    name: str  # of the sprite in frames/
    rim: str
    paper: str = WHITE
    corner: float = 0.07  # its radius, as a share of the width; it may differ, so that colour is not the only sign


class Face(NamedTuple):
    picture: str
    frame: Frame
    title: str = ""
    footer: str = ""
    suit: str = ""


class Tooltip(NamedTuple):
    """Something shown large, with its rule."""

    title: str
    rule: str
    picture: Face | str | None = None


def on_frame(card: FRect, area: FRect) -> FRect:
    s = card.w / 250
    return part(card, area.x * s, area.y * s, area.w * s, area.h * s)


def wordless(canvas: Canvas, face: Face, box: FRect) -> Surface:
    size = canvas.pixels(box).size

    def make() -> Surface:
        frame = canvas.sprites.picture(f"frames/{face.frame.name}", size)
        window = on_frame(FRect(frame.get_rect()), _WINDOW)
        card = Surface(frame.size, SRCALPHA)
        card.blit(square_picture(canvas, face.picture, int(window.w) + 2), window)
        card.blit(frame, (0, 0))
        return card

    return canvas.sprites.keep((face.picture, face.frame, size), make)


def card(canvas: Canvas, face: Face, box: FRect) -> None:
    canvas.plate(box.move(2, 3), "#00000066", radius=box.w / 15)
    canvas.put(wordless(canvas, face, box), box)
    canvas.text(face.title, on_frame(box, TITLE), box.w / 6.6, INK, "display", "centre")
    _footer(canvas, face, on_frame(box, FOOTER), box.w / 7)


def _footer(canvas: Canvas, face: Face, box: FRect, size: float) -> None:
    if face.suit:
        canvas.text(face.footer, part(box, 0, 0, box.w / 2 - 1, box.h), size, INK, "display", "right")
        canvas.sprite(f"suits/{face.suit}", part(box, box.w / 2 + 1, box.h * 0.1, box.h * 0.8, box.h * 0.8))
    else:
        canvas.text(face.footer, box, size, INK, "bold", "centre")


def tile(canvas: Canvas, face: Face, box: FRect) -> None:
    """The picture alone, cropped to the box."""
    size = canvas.pixels(box).size
    canvas.put(canvas.sprites.keep(("tile", face.picture, size), lambda: cropped(canvas, face, size)), box)


def scene(canvas: Canvas, room: str, box: FRect) -> None:
    """The top of a room, as wide as the box."""
    size = canvas.pixels(box).size

    def make() -> Surface:
        whole = canvas.sprites.picture(room, (size[0], round(size[0] * STAGE.h / STAGE.w) + 1))
        picture = Surface(size, SRCALPHA)
        picture.blit(whole, (0, 0))
        return picture

    canvas.put(canvas.sprites.keep(("scene", room, size), make), box)
    canvas.plate(box.inflate(2, 2), None, INK, 2.5, 2)


def laid(canvas: Canvas, face: Face, box: FRect) -> None:
    """A small card lying on the table: its picture, with a border and a shadow."""
    width, height = size = canvas.pixels(box).size
    border, drop = max(1, round(width / 17)), round(2 * canvas.scale)

    def make() -> Surface:
        radius, layer = _radius(face, width), canvas.sprites.layer
        card = Surface((width + drop, height + drop), SRCALPHA)
        card.blit(layer(size, "#000000a0", None, 0, radius), (drop, drop))
        card.blit(layer(size, face.frame.paper, INK, canvas.scale, radius), (0, 0))
        card.blit(cropped(canvas, face, (width - 2 * border, height - 2 * border), 1), (border, border))
        return card

    canvas.blit(canvas.sprites.keep(("laid", face.picture, size), make), *canvas.pixels(box).topleft)


def _radius(face: Face, width: int) -> float:
    return width * face.frame.corner


def square_picture(canvas: Canvas, sprite: str, side: int) -> Surface:
    """A card is shown at many sizes, and rasterising each would drop a frame."""
    size = round(_MASTER * canvas.scale)
    if side > size + 2:
        return canvas.sprites.picture(sprite, (side, side))
    master = canvas.sprites.picture(sprite, (size, size))
    # Scaling by a pixel or two would only blur it.
    return master if side >= size else smoothscale(master, (side, side))


def cropped(canvas: Canvas, face: Face, size: Size, rim: float = 3) -> Surface:
    width, height = size
    whole, radius = square_picture(canvas, face.picture, max(size) + 1), _radius(face, width)
    picture = Surface(size, SRCALPHA)
    # Less comes off the top than the foot, to spare the hats.
    picture.blit(whole, ((width - whole.width) // 2, (height - whole.height) // 4))
    layer, thickness = canvas.sprites.layer, max(1, min(width / 18, rim * canvas.scale))
    # The rim's outside is rounder than its middle, and the picture must not show past it.
    picture.blit(layer(size, "#ffffff", None, 0, radius + thickness), (0, 0), special_flags=BLEND_RGBA_MIN)
    picture.blit(layer(size, None, face.frame.rim, thickness, radius), (0, 0))
    return picture


def grid(area: FRect, count: int, largest: float, gap: float = 2, tall: float = 1) -> list[FRect]:
    """Boxes `tall` times as high as wide, as large as fit, in reading order in the middle of the area."""
    if not count:
        return []

    def widest(rows: int) -> float:
        return min(largest, ((area.h + gap) / rows - gap) / tall, (area.w + gap) / -(-count // rows) - gap)

    # A further row must be worth it, since one row is the easiest to read in order.
    rows = max(range(1, 7), key=lambda rows: widest(rows) * (1.15 if rows == 1 else 1))
    width, across = int(widest(rows)), -(-count // rows)
    height, rows = int(width * tall), -(-count // across)
    left, top = (area.w + gap - across * (width + gap)) / 2, (area.h + gap - rows * (height + gap)) / 2
    return [
        part(area, left + n % across * (width + gap), top + n // across * (height + gap), width, height)
        for n in range(count)
    ]
