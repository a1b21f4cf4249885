"""A card as one picture with its words in it, so that it can be tilted, turned and flown."""

from functools import lru_cache
from typing import NamedTuple

from pygame import SRCALPHA, FRect, Rect, Surface, Vector2
from pygame.transform import rotate, rotozoom, smoothscale

from game.ui.kit import faces, typeset
from game.ui.kit.canvas import SMALLEST_TEXT, Canvas, Point
from game.ui.kit.faces import CARD_H, CARD_W, Face
from game.ui.kit.likenesses import Shape
from game.ui.kit.sprites import Size
from game.ui.kit.theme import INK, PAPER

WHOLE = 84  # a card at least this wide has its frame; a narrower one is a picture over a name
NAMED = 52  # and one narrower than this has no room for the name
_MARGIN = 8  # for the shadow and the rim
_IN_FLIGHT = {True: 132, False: 64}  # a moving card is scaled from one of these widths, whole or not
_SQUEEZES = 0.68, 0.6  # of a long name's width; the second only if the first is not enough


class Pose(NamedTuple):
    x: float  # of its middle
    y: float
    width: float
    angle: float = 0  # clockwise, in degrees

    @classmethod
    def filling(cls, box: FRect) -> "Pose":
        return cls(*box.center, min(box.w, box.h * CARD_W / CARD_H))

    @property
    def centre(self) -> Point:
        return self.x, self.y

    @property
    def box(self) -> FRect:
        """As if it were upright."""
        x, y, width, _ = self
        height = width * CARD_H / CARD_W
        return FRect(x - width / 2, y - height / 2, width, height)

    def at(self, across: float, down: float) -> Point:
        """A point of the card, as shares of its width and height from its middle."""
        x, y = Vector2(across * self.width, down * self.box.h).rotate(self.angle) + self.centre
        return x, y


def draw(
    canvas: Canvas,
    card: Face | str,
    pose: Pose,
    rim: str = "",
    shaded: bool = False,
    moving: bool = False,
    turned: float = 1,
) -> None:
    """A string is the sprite of a back. `turned` is the share of its width that shows, while it is turned over."""
    width = _IN_FLIGHT[pose.width >= WHOLE] if moving else round(pose.width)
    sprites, shape = canvas.sprites, Shape(pose.width, turned, round(pose.angle * 2) / 2)
    look = card if isinstance(card, str) or width >= WHOLE else _small(card, width >= NAMED)
    key = "card", look, width, rim, shaded, canvas.text_scale

    def flat() -> Surface:
        return sprites.keep(key, lambda: _picture(canvas, look, width, rim, shaded), alone=True)

    def make() -> Surface:
        if moving:
            whole, zoom = flat(), pose.width / width
            size = max(1, round(whole.width * zoom * min(1, turned))), max(1, round(whole.height * zoom))
            turn = _in_haste if hurried and shape.angle else _in_flight
            sprites.put_off += turn is _in_haste
            return sprites.once(lambda: turn(whole, size, shape.angle))
        if shape.angle:
            return sprites.keep((key, shape.angle), lambda: rotozoom(flat(), -shape.angle, 1), alone=True)
        return flat()

    picture = None if moving else sprites.ready((key, shape.angle) if shape.angle else key)
    hurried = picture is None and (sprites.busy or (moving and sprites.is_behind))
    if hurried and (picture := canvas.likenesses.near(card, shape)):
        sprites.put_off += 1
    elif picture is None and width < WHOLE and isinstance(card, Face) and sprites.puts_off(key):
        picture = sprites.plate(canvas.pixels(pose.box).size, card.frame.paper, INK, 1, 3)
    else:
        picture = picture or make()
        canvas.likenesses.note(card, shape, picture)
    x, y = canvas.to_window(pose.centre)
    canvas.blit(picture, round(x - picture.width / 2), round(y - picture.height / 2))
    if canvas.lettering is not None and isinstance(card, Face) and card.title and width >= NAMED and not moving:
        area = _title_area(FRect(0, 0, width, pose.box.h))
        block = _title(canvas, card.title, width)
        middle = canvas.to_window(pose.at(0, area.centery / pose.box.h - 0.5))
        inked = Rect(0, 0, min(_inked_width(block), area.w * canvas.scale), block.height).move_to(center=middle)
        canvas.note_text(card.title, inked, block, INK, PAPER)


@lru_cache(maxsize=256)
def _small(face: Face, named: bool) -> Face:
    """All that shows of a small card, so that those of one name share a picture."""
    return Face(face.picture, face.frame, face.title if named else "")


@lru_cache(maxsize=8)
def _in_flight(flat: Surface, size: Size, angle: float) -> Surface:
    """A card that hangs in the air keeps its surface, and so is not painted again."""
    if not angle:
        return smoothscale(flat, size)  # several times quicker
    zoom = size[1] / flat.height
    if size[0] < flat.width * zoom - 1.5:
        flat = smoothscale(flat, (max(1, round(size[0] / zoom)), flat.height))
    return rotozoom(flat, -angle, zoom)


def _in_haste(flat: Surface, size: Size, angle: float) -> Surface:
    """It takes less than half as long, and the jagged edge of a card that is moving does not show."""
    return rotate(smoothscale(flat, size), -angle)


def _title_area(card: FRect) -> FRect:
    if card.w >= WHOLE:
        return faces.on_frame(card, faces.TITLE)
    return FRect(card.x + 2.5, card.bottom - 33, card.w - 5, 32)


def _title(canvas: Canvas, title: str, width: float) -> typeset.Block:
    area = canvas.pixels(_title_area(FRect(0, 0, width, width * CARD_H / CARD_W)))
    smallest, whole = round(SMALLEST_TEXT * canvas.scale), width >= WHOLE
    largest = max(smallest, round((width / 6.6 if whole else 14) * canvas.text_scale * canvas.scale))
    height = max(area.h, typeset.line_height(smallest) * (1 if whole else 2))
    block = typeset.fit(title, "display" if whole else "bold", largest, smallest, area.w, height)
    for squeeze in _SQUEEZES:
        if block.cut:
            block = typeset.fit(title, "bold", smallest, smallest, int(area.w / squeeze), height)
    return block


def _inked_width(block: typeset.Block) -> int:
    return max(typeset.measure(line, typeset.font(block.typeface, block.size)) for line in block.lines)


def _blank(canvas: Canvas, size: Size, radius: float, rim: str, paper: str) -> Surface:
    """The shadow, the rim and a small card's paper, which many cards share."""
    scale, layer, margin = canvas.scale, canvas.sprites.layer, round(_MARGIN * canvas.scale)

    def make() -> Surface:
        picture = Surface((size[0] + 2 * margin, size[1] + 2 * margin), SRCALPHA)
        body = Rect((margin, margin), size)
        picture.blit(layer(size, "#00000070", None, 0, radius), body.move(2 * scale, 3 * scale))
        if rim:
            halo = body.inflate(round(10 * scale), round(10 * scale))
            picture.blit(layer(halo.size, rim, INK, 1.2 * scale, radius + 4 * scale), halo)
        if paper:
            picture.blit(layer(size, paper, INK, 1.2 * scale, radius), body)
        return picture

    return canvas.sprites.keep(("blank", size, radius, rim, paper), make, alone=True)


def _picture(canvas: Canvas, card: Face | str, width: float, rim: str, shaded: bool) -> Surface:
    box = FRect(0, 0, width, width * CARD_H / CARD_W)
    size, radius = canvas.pixels(box).size, width * canvas.scale / 13
    paper = card.frame.paper if isinstance(card, Face) and width < WHOLE else ""
    picture = _blank(canvas, size, radius, rim, paper).copy()
    body = Rect((0, 0), size).move_to(center=picture.get_rect().center)
    if isinstance(card, str):
        picture.blit(canvas.sprites.picture(card, size), body)
    else:
        _paint_face(canvas, picture, card, box, body)
    if shaded:
        picture.blit(canvas.sprites.layer(size, "#1a120b70", None, 0, radius), body)
    return picture


def _paint_face(canvas: Canvas, picture: Surface, face: Face, box: FRect, body: Rect) -> None:
    scale = canvas.scale

    def write(block: typeset.Block, middle: Point, widest: float) -> None:
        words = typeset.render(block, INK, "centre")
        if words.width > widest * scale:
            words = smoothscale(words, (int(widest * scale), words.height))
        picture.blit(words, words.get_rect(center=(body.x + middle[0] * scale, body.y + middle[1] * scale)))

    if box.w >= WHOLE:
        picture.blit(faces.wordless(canvas, face, box), body)
        footer = faces.on_frame(box, faces.FOOTER)
        size = round(max(SMALLEST_TEXT, box.w / 7) * scale)
        if face.suit:
            suit = canvas.sprites.picture(f"suits/{face.suit}", (round(footer.h * 0.8 * scale),) * 2)
            picture.blit(suit, suit.get_rect(midleft=(body.centerx + scale, body.y + footer.centery * scale)))
        if face.footer:
            block = typeset.Block((face.footer,), "display" if face.suit else "bold", size, cut=False)
            shift = _inked_width(block) / scale / 2 + 1 if face.suit else 0
            write(block, (footer.centerx - shift, footer.centery), footer.w)
    else:
        inset, below = round(3 * scale), round(30 * scale) if box.w >= NAMED else 0
        window = body.w - 2 * inset, body.h - 2 * inset - below
        picture.blit(faces.cropped(canvas, face, window, 2), body.move(inset, inset))
    if face.title and box.w >= NAMED:
        area = _title_area(box)
        write(_title(canvas, face.title, box.w), area.center, area.w)
