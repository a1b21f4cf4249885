"""The middle of the table: the deck, the discards and the General Store, and the sheet that looks through them."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from itertools import islice

from pygame import FRect

from game.bang import explain
from game.bang.engine.view import BangView
from game.ui.games.bang import layout, pieces
from game.ui.games.bang.whereabouts import DISCARDS, STORE, is_lifted
from game.ui.kit import cards
from game.ui.kit.canvas import part
from game.ui.kit.cards import Pose
from game.ui.kit.controls import Callback, Hotspot
from game.ui.kit.faces import Face, Tooltip, grid
from game.ui.kit.theme import FADED, GOLD, INK, PAPER, SALMON, SEPIA
from game.ui.kit.widgets import Ui
from game.ui.kit.words import Words
from game.ui.table.motion import Moment
from game.ui.table.offer import Offer

_LOW = 8
_TITLE, _NOTE = part(layout.SHEET, 80, 14, 720, 40), part(layout.SHEET, 24, 54, 832, 46)
_CARDS, _CLOSE = part(layout.SHEET, 20, 108, 840, 356), part(layout.SHEET, 820, 16, 44, 38)


def draw_piles(ui: Ui, view: BangView, moment: Moment, open_sheet: Callable[[str], object] | None) -> None:
    lying = list(islice((card for card in reversed(view.discards) if not is_lifted(moment, card, DISCARDS)), 3))[::-1]
    # While a card waits for its answer, a later one on top of it, such as a test's, must not be taken for it.
    is_aside = bool(view.legal and view.resolving in view.discards and lying[-1:] != [view.resolving])
    inputs = view.deck, view.night, lying, is_aside
    ui.steady("piles", inputs, partial(_draw_piles, ui, *inputs))
    for name, pose in (("deck", layout.DECK), ("discards", layout.DISCARDS)):
        act = partial(open_sheet, name) if open_sheet else None
        ui.controls.add(Hotspot(name, pose.box, act, partial(_tooltip, ui.say, view, name), about=layout.MIDDLE))


def _tooltip(say: Words, view: BangView, pile: str) -> Tooltip:
    if pile == "deck":
        words = say("bang.deck-rule-night" if view.night else "bang.deck-rule", count=view.deck)
    else:
        words = say("bang.discards", count=len(view.discards))
    return Tooltip(say(f"bang.{pile}-title"), f"{words}\n{say('bang.look-through')}")


def _draw_piles(ui: Ui, left: int, night: bool, lying: Sequence[str], is_aside: bool) -> None:
    canvas, say, deck, discards = ui.canvas, ui.say, layout.DECK, layout.DISCARDS
    for pose in (deck, discards):
        canvas.plate(pose.box, "#00000040", "#f1e3c455")
    for layer in reversed(range(min(4, -(-left // 12)))):
        cards.draw(canvas, pieces.BACK, deck._replace(x=deck.x - 1.5 * layer, y=deck.y + 1.5 * layer))
    ui.tag(str(left), deck.at(0, 0.34), colour=SALMON if left < _LOW else FADED, size=15)
    if night:
        canvas.sprite("tokens/moon", part(deck.box, -14, -12, 34, 34))
    for card in lying[:-1]:
        # Each lies a little askew, in its own way.
        tilt = sum(card.encode()) % 13 - 6
        cards.draw(canvas, pieces.card_face(say, card)._replace(title=""), discards._replace(angle=tilt))
    if lying:
        cards.draw(canvas, face := pieces.card_face(say, lying[-1]), discards, shaded=is_aside)
        _draw_rank_and_suit(ui, face, part(discards.box, 2, 2, 36, 20))


def _draw_rank_and_suit(ui: Ui, face: Face, box: FRect) -> None:
    """A card of this size has none of its own, and the one that a test has turned lies here."""
    ui.canvas.plate(box, PAPER, INK, 1.2, 5)
    ui.canvas.text(face.footer, part(box, 0, 0, 19, box.h), 14 / ui.canvas.text_scale, INK, "bold", "right")
    ui.canvas.sprite(f"suits/{face.suit}", part(box, 20, 3, 14, 14))


def draw_store(ui: Ui, view: BangView, offer: Offer | None, moment: Moment) -> None:
    """It lies over the nearest of the cards in play, so its tray is no larger than it must be."""
    poses = layout.store_poses(len(view.store))
    tray = layout.store_tray(poses)
    ui.cover_text(tray)
    ui.canvas.plate(tray, "#1a120be8", GOLD if offer else SEPIA, 1.5, 10)
    for place, (card, goal) in enumerate(zip(view.store, poses, strict=True)):
        if not is_lifted(moment, card, STORE):
            take = offer.action(f"take {card}") if offer else None
            twins = view.store[place + 1 :].count(card)
            tooltip = partial(pieces.card_tooltip, ui.say, card)
            spot = Hotspot(f"store:{card}" + "'" * twins, goal.box, take, tooltip, lead=bool(take), about=layout.STORE)
            hot = ui.controls.add(spot) and take
            pose = ui.springs.follow(("store", card, twins), goal._replace(y=goal.y - 5) if hot else goal)
            cards.draw(ui.canvas, pieces.card_face(ui.say, card), pose._replace(width=goal.width), GOLD if hot else "")


def draw_sheet(ui: Ui, view: BangView, which: str, close: Callback) -> None:
    """The cards by name, with how many there are of each. The deck's are in an order that tells nothing."""
    say, canvas, kinds = ui.say, ui.canvas, view.rules.card
    ui.veil(light=0.55)
    ui.paper(layout.SHEET)
    ui.controls.add(Hotspot("sheet", layout.SHEET))
    ui.button("close-sheet", _CLOSE, "", close, icon="close", lead=True)
    canvas.text(say(f"bang.{which}-title"), _TITLE, 27, INK, "display", "centre")
    held = view.unseen() if which == "deck" else view.discards[::-1]
    counts = Counter(kinds[card].name for card in held)
    lawman = layout.fan_seat(view)
    if which == "deck":
        heart, blast = explain.odds(view, lawman.number, "barrel"), 1 - explain.odds(view, lawman.number, "dynamite")
        odds = {"heart": say.percent(heart), "blast": say.percent(blast), "seat": pieces.seat_name(say, lawman)}
        note = say("bang.deck-note", count=view.deck, **odds)
    else:
        note = say("bang.discards-note", count=len(held))
    canvas.text(note, _NOTE, 16, SEPIA, align="centre")
    for (name, count), box in zip(counts.items(), grid(_CARDS, len(counts), 76, 5, 1.42), strict=True):
        pose = Pose.filling(box)
        cards.draw(canvas, pieces.card_face(say, name), pose)
        ui.tag(f"×{count}", pose.at(0.26, -0.4), size=13)
        faces = ", ".join(pieces.rank_and_suit(say, card) for card in held if kinds[card].name == name)
        ui.controls.add(Hotspot(f"kind:{name}", box, tooltip=partial(pieces.card_tooltip, say, name, faces)))
