"""What a gangster is told at their first visit. Whatever they hold, it is about as long, and it takes no click."""

from pygame import FRect

from game.cash.view import CashView, Secrets
from game.ui.games.cash import pieces
from game.ui.games.cash.layout import SLIPS
from game.ui.kit import faces
from game.ui.kit.canvas import part
from game.ui.kit.faces import Face
from game.ui.kit.theme import INK
from game.ui.kit.widgets import Ui
from game.ui.kit.words import Words
from game.ui.table.offer import Offer

# How each is used at this table. The rest work by themselves.
_USES = {"kid": "kid", "cunning": "cunning", "insane": "insane", "second-gun": "second-gun"}
_USES |= {"specialist": "asked", "tough": "asked"}


def power_briefing(say: Words, power: str, shared: bool) -> str:
    use = _USES.get(power, "unasked")
    use = "pause" if use == "asked" and shared else use
    return " ".join([say(f"cash.effect.{power}"), say(f"briefing.{use}")])


def role_briefing(say: Words, cop: bool, boxed: bool) -> str:
    return say(f"briefing.{'cop' if cop else 'gangster'}{'-boxed' * boxed}")


def is_briefed(ui: Ui, view: CashView, secrets: Secrets, offer: Offer) -> bool:
    """The slips lie beside the loot until a card is picked up."""
    due = not view.past if offer.visit is None else offer.visit == "first"
    begun = offer.take_back or secrets.loaded or ui.controls.dragging
    return bool(due and view.stage == "load" and offer.moves and (secrets.power or view.has_cop)) and not begun


def draw_briefing(ui: Ui, view: CashView, secrets: Secrets, offer: Offer) -> None:
    shared = offer.visit is not None
    left, right = SLIPS
    if secrets.power:
        _draw_slip(ui, left, pieces.power_face(ui.say, secrets.power), power_briefing(ui.say, secrets.power, shared))
    if view.has_cop:
        _draw_slip(ui, right, pieces.secret_face(ui.say, secrets.cop), role_briefing(ui.say, secrets.cop, view.boxed))


def _draw_slip(ui: Ui, slip: FRect, face: Face, text: str) -> None:
    ui.cover_text(slip)
    ui.instructions.append(slip)
    ui.paper(slip)
    faces.tile(ui.canvas, face, part(slip, 12, 10, 28, 28))
    ui.canvas.text(f"{face.footer}: {face.title}", part(slip, 46, 10, slip.w - 57, 28), 18, INK, "display")
    ui.canvas.text(text, part(slip, 12, 39, slip.w - 24, slip.h - 47), 16, INK, at="top")
