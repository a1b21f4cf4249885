"""The two stacks, the river, and the row of cards that have been flipped from them."""

from collections.abc import Sequence
from functools import partial
from math import pi, sin

from game.showdown.view import RIVER, ShowdownView
from game.ui.games.showdown import layout, pieces
from game.ui.games.showdown.cues import SPLASH
from game.ui.games.showdown.reading import between_rounds, face_down, forced_pile
from game.ui.kit import cards
from game.ui.kit.canvas import square
from game.ui.kit.cards import Pose
from game.ui.kit.controls import Hotspot
from game.ui.kit.faces import Tooltip
from game.ui.kit.theme import GOLD, INK, PAPER
from game.ui.kit.widgets import Ui
from game.ui.kit.words import Words
from game.ui.table.motion import Moment
from game.ui.table.offer import TURN, Offer

_SHUFFLE = 0.5


def draw_pile(ui: Ui, view: ShowdownView, pile: int, offer: Offer | None, moment: Moment) -> None:
    lying = face_down(view, pile)
    box = layout.pile_box(pile, len(lying))
    move = "flip river" if pile == RIVER else "flip opponent" if offer and pile != offer.seat else ""
    if offer and offer.allows(TURN) and pile == forced_pile(view):
        move = TURN
    flip = offer.action(move) if offer else None
    title = ui.say("showdown.river" if pile == RIVER else "showdown.stack")
    # The pointer is left on the pile that was turned, and a tooltip would cover what comes of it.
    watching = moment.key and (view.flipping or between_rounds(view))
    tooltip = None if watching else partial(_tooltip, ui.say, view, pile, title)
    about = layout.MIDDLE if flip else None
    spot = Hotspot(move if flip else f"pile:{pile}", box, flip, tooltip, lead=bool(flip), about=about)
    if offer and view.flipping and not flip:
        why = ui.say("why.own-first" if lying else "why.nothing-to-flip")
        spot.act, spot.refuses = partial(offer.refuse, why), True
    hot = ui.controls.add(spot)
    if pile != RIVER:
        ui.canvas.plate(layout.pile(pile, 0).box, "#00000050", f"{pieces.COLOURS[pile - 1]}aa")
    lying = lying[: len(lying) - (("pile", pile) in moment.lifted)]
    for height, card in enumerate(lying):
        if pile == RIVER and ("river", height) in moment.lifted:
            continue
        pose, top = layout.pile(pile, height), height == len(lying) - 1
        if pile == RIVER:
            pose = pose._replace(x=pose.x + _shuffled(moment) * (-1) ** height)
        if top and flip:
            pose = ui.springs.follow(("top", pile, height), pose._replace(y=pose.y - 8 * hot))
        ui.cover_text(pose.box.inflate(0, -10))
        cards.draw(ui.canvas, pieces.seen(ui.say, card), pose, GOLD if top and flip else "")
        if card and pile != RIVER and len(lying) > 1 and not view.flipping:
            _draw_turn(ui, pile, pose, len(lying) - height)
        if top and card and not flip:
            ui.canvas.sprite("tokens/lock", square(pose.at(0.42, 0.24), 30))
        if top and flip:
            ui.tag(ui.say("showdown.flip"), pose.at(0, 0.16), GOLD, INK, 18)
    ui.tag(f"{title}: {len(lying)}", layout.pile_label(pile), ui.room.panel, PAPER, 13)


def _draw_turn(ui: Ui, seat: int, card: Pose, turn: int) -> None:
    """The top of a stack is its lowest card on the screen, so numbers say in which order it is flipped."""
    box = layout.turn_to_flip(seat, card)
    ui.canvas.plate(box, pieces.COLOURS[seat - 1], INK, 2, box.w / 2)
    ui.canvas.text(str(turn), box, 15, INK, "bold", "centre")


def _shuffled(moment: Moment) -> float:
    """How far the river's cards are parted, as it is shuffled."""
    share = (moment.time - SPLASH - 0.35) / _SHUFFLE
    return 30 * sin(2 * pi * share) if moment.key == "sink" and 0 < share < 1 and not moment.calm else 0


def _tooltip(say: Words, view: ShowdownView, pile: int, title: str) -> Tooltip:
    lines = [say("showdown.river-rule" if pile == RIVER else "showdown.stack-rule")]
    if known := [say(f"showdown.card.{card}") for card in reversed(face_down(view, pile)) if card]:
        lines.append(say("showdown.top-first", cards=", ".join(known)))
        if pile == view.viewer:
            lines.append(say("showdown.own-stack"))
    return Tooltip(title, "\n".join(lines))


def draw_flips(ui: Ui, view: ShowdownView, moment: Moment) -> None:
    """A place for each card of the bid."""
    lying = [None if ("flipped", place) in moment.lifted else card for place, (_, card) in enumerate(view.flips)]
    inputs = view.bidder or 1, view.bid, lying
    ui.steady("flips", inputs, partial(_draw_flips, ui, *inputs))
    for place, (card, pose) in enumerate(zip(lying, layout.flips(view.bid), strict=False)):
        if card:
            ui.controls.add(Hotspot(f"flipped:{place}", pose.box, tooltip=partial(pieces.card_tooltip, ui.say, card)))


def _draw_flips(ui: Ui, bidder: int, bid: int, lying: Sequence[str | None]) -> None:
    canvas, colour = ui.canvas, pieces.COLOURS[bidder - 1]
    canvas.plate(layout.FLIPS, f"{ui.room.panel}f0", colour, 3, 12)
    heading = ui.say("showdown.flipped", count=len(lying), bid=bid)
    canvas.text(heading, layout.FLIPS_HEADING, 18, colour, "display", "centre")
    for place, pose in enumerate(layout.flips(bid)):
        if place < len(lying) and (card := lying[place]):
            cards.draw(canvas, pieces.card_face(ui.say, card), pose)
        else:
            canvas.plate(pose.box, pieces.NIGHT, GOLD if place == len(lying) else ui.room.edge)
            canvas.text(str(place + 1), pose.box, pose.width * 0.4, pieces.STEEL, "display", "centre")
