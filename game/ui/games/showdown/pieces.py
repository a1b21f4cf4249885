"""How Showdown's pieces look."""

from fractions import Fraction

from pygame import BLEND_RGB_MULT, FRect, Surface

from game.core.cast import PORTRAITS
from game.showdown.catalog import CARD_ORDER, RIVALS, ROBOTS
from game.ui.kit.canvas import Canvas
from game.ui.kit.faces import Face, Frame, Tooltip
from game.ui.kit.theme import MAGENTA, TEAL, Room
from game.ui.kit.words import Words

BACK = "backs/showdown"
ROOM = Room("showdown", "#111729", "#33507a", TEAL)
FRAME = Frame("showdown", TEAL)
COLOURS = (TEAL, MAGENTA)
NIGHT = "#0d1220"
STEEL = "#8fa3c8"


def card_face(say: Words, card: str) -> Face:
    return Face(f"showdown/cards/{card}", FRAME, say(f"showdown.card.{card}"), say(f"showdown.short.{card}"))


def card_tooltip(say: Words, card: str) -> Tooltip:
    return Tooltip(say(f"showdown.card.{card}"), say(f"showdown.rule.{card}"), card_face(say, card))


def all_cards(say: Words) -> list[Tooltip]:
    return [card_tooltip(say, card) for card in CARD_ORDER]


def nickname(say: Words, seat: int) -> str:
    return say(f"showdown.robot.{ROBOTS[seat - 1]}")


def robot(seat: int, face: str = "") -> str:
    """A person's portrait is a head of steel on the seat's own body. A rival is drawn for the right-hand seat."""
    if face in RIVALS and seat == 2:
        return f"showdown/robots/{face}"
    body = ROBOTS[seat - 1]
    return f"showdown/doubles/{body}-{face}" if face in PORTRAITS else f"showdown/robots/{body}"


def draw_in_the_dark(canvas: Canvas, sprite: str, box: FRect) -> None:
    size = canvas.pixels(box).size

    def darken() -> Surface:
        picture = canvas.sprites.picture(sprite, size).copy()
        picture.fill("#454d75", special_flags=BLEND_RGB_MULT)
        return picture

    canvas.put(canvas.sprites.keep(("dark", sprite, size), darken), box)


def percent(say: Words, chance: Fraction) -> str:
    """Only a certainty reads as 0% or 100%."""
    return say.percent(min(max(float(chance), 0.01), 0.99) if 0 < chance < 1 else float(chance))


def halo(seat: int) -> str:
    return f"showdown/halo-{ROBOTS[seat - 1]}"


def seen(say: Words, card: str | None) -> Face | str:
    """A card's face if the viewer knows it, or else its back."""
    return card_face(say, card) if card else BACK
