"""What a gangster holds: a stack of each kind of bullet, a power and a secret."""

from collections import Counter
from functools import partial

from game.cash.catalog import BULLETS
from game.cash.view import CashView, Secrets
from game.ui.games.cash import layout, pieces
from game.ui.games.cash.aiming import Aiming, card_to_aim, may_drag, promised
from game.ui.kit import cards
from game.ui.kit.cards import Pose
from game.ui.kit.controls import Drag
from game.ui.kit.faces import Face
from game.ui.kit.theme import FADED
from game.ui.kit.widgets import Ui
from game.ui.table.hand import HandCard, draw_hand, fan
from game.ui.table.offer import Offer

_DEEPEST = 4  # cards that peep out from behind the top one


def own_secrets(view: CashView) -> Secrets | None:
    return view.seats[view.viewer - 1].secrets if view.viewer > 0 else None


def bullet_pose(view: CashView, card: str) -> Pose:
    secrets = own_secrets(view)
    return fan(len(BULLETS) + bool(secrets and secrets.power) + view.has_cop)[BULLETS.index(card)]


def draw_tray(ui: Ui, view: CashView, offer: Offer | None, aiming: Aiming) -> None:
    secrets = own_secrets(view)
    if not (secrets or offer):
        ui.canvas.plate(layout.HIDDEN_HAND, f"{ui.room.panel}e8", ui.room.edge, 1.5, 10)
        ui.canvas.text(ui.say("table.hidden"), layout.HIDDEN_HAND.inflate(-24, -8), 17, FADED, align="centre")
        return
    left = Counter(secrets.hand if secrets else ())
    left.subtract(promised(offer, "load"))
    hand = []
    if secrets or (offer and offer.allows("swap")):
        hand += [_bullet(ui, view, card, left[card] if secrets else None, offer, aiming) for card in BULLETS]
    for n, tooltip in enumerate(pieces.held_tooltips(ui.say, view, secrets) if secrets else ()):
        assert isinstance(tooltip.picture, Face)
        hand.append(HandCard(f"held:{n}", tooltip.picture, tooltip))
    for card, pose in zip(BULLETS, fan(len(hand)), strict=False):
        for depth in range(min(left[card] - 1, _DEEPEST), 0, -1):
            behind = pose._replace(x=pose.x - 2 * depth, y=pose.y - depth, angle=pose.angle - 2.5 * depth)
            cards.draw(ui.canvas, pieces.bullet_face(ui.say, card)._replace(title=""), behind)
    draw_hand(ui, hand)


def _bullet(ui: Ui, view: CashView, card: str, count: int | None, offer: Offer | None, aiming: Aiming) -> HandCard:
    verb = "swap" if offer and offer.allows("swap") else "load"
    asked = bool(offer and offer.allows(verb))
    too_late = "why.aim-now" if offer and card_to_aim(view, offer) else "why.loaded"
    why = ui.say("why.none-left" if asked else "why.unload" if offer and offer.take_back else too_late)
    act = offer.action(f"{verb} {card}") if offer else None
    face, drag = pieces.bullet_face(ui.say, card, "" if count is None else f"× {count}"), None
    if offer and count and may_drag(view, offer):
        act = partial(aiming.load, view, offer, card) if act else None
        why, drag = why if act else ui.say("why.loads-later"), Drag(face, partial(aiming.drop, view, offer, card))
    elif offer and card == card_to_aim(view, offer):
        why, face = ui.say("cash.note.drag-loaded"), face if count else face._replace(footer=ui.say("cash.in-the-gun"))
        drag = Drag(face, partial(aiming.drop, view, offer, card))
    elif offer and count and offer.allows("aim"):
        drag = Drag(face, lambda *_: offer.refuse(why))
    return HandCard(
        f"{verb} {card}",
        face,
        pieces.bullet_tooltip(ui.say, card),
        act,
        partial(offer.refuse, why) if offer else None,
        "discard" if verb == "swap" else "play",
        drag,
        shaded=not act if asked else not (count or drag),
    )
