"""A seat's cards: its pile outside the rim, and its cards in play on the felt."""

from collections.abc import Sequence
from functools import lru_cache, partial

from pygame import FRect

from game.bang import explain
from game.bang.engine.seat import Seat
from game.bang.engine.view import BangView
from game.ui.games.bang import intents, layout, pieces
from game.ui.games.bang.whereabouts import is_lifted
from game.ui.kit import cards, shapes
from game.ui.kit.canvas import Point, around, square
from game.ui.kit.cards import Pose
from game.ui.kit.controls import Hotspot
from game.ui.kit.faces import Tooltip
from game.ui.kit.theme import GOLD, INK, PAPER, SEPIA
from game.ui.kit.widgets import Ui
from game.ui.table.motion import Moment

_MAT = "#24402f"


def card_key(cards_held: Sequence[str], seat: int, place: int) -> tuple[int, str, int]:
    """The same in the pile and in the fan, so that a hand glides from one to the other."""
    return seat, cards_held[place], cards_held[:place].count(cards_held[place])


def is_in_the_air(seat: Seat, place: int, moment: Moment) -> bool:
    """Of two that are the same, the upper one is the one that moves."""
    card = seat.hand[place]
    return is_lifted(moment, card, ("hand", seat.number)) and card not in seat.hand[place + 1 :]


def draw_pile(ui: Ui, view: BangView, seat: Seat, moment: Moment, numbered: bool) -> list[Hotspot]:
    """With `numbered`, its cards show the order in which the script would play them."""
    goals: list[Pose | None] = list(layout.pile_poses(view, seat))
    if moment.lifted:
        goals = [None if is_in_the_air(seat, place, moment) else goal for place, goal in enumerate(goals)]
    inputs = seat.hand, goals, numbered and intents.forecast(view).get(seat.number), intents.roles(view)
    ui.steady(("pile", seat.number), inputs, lambda: _draw_cards(ui, view, seat, goals, numbered))
    about = layout.pile_box(view, seat).union(layout.seat_box(view, seat.number))
    say, lies = ui.say, ui.say("bang.lies.pile" if numbered else "bang.lies.hand")
    return [
        Hotspot(
            f"hand:{seat.number}:{place}", goal.box, tooltip=partial(pieces.card_tooltip, say, card, lies), about=about
        )
        for place, (card, goal) in enumerate(zip(seat.hand, goals, strict=True))
        if goal
    ]


def _draw_cards(ui: Ui, view: BangView, seat: Seat, goals: Sequence[Pose | None], numbered: bool) -> None:
    shown: list[Pose | None] = []
    for place, (card, goal) in enumerate(zip(seat.hand, goals, strict=True)):
        if goal is None:
            shown.append(None)
            continue
        pose = ui.springs.follow(card_key(seat.hand, seat.number, place), goal)
        moving = abs(pose.width - goal.width) > 0.5 or abs(pose.angle) > 0.3
        cards.draw(ui.canvas, pieces.card_face(ui.say, card), pose, moving=moving)
        shown.append(pose)
    if numbered:
        intents.draw_numbers(ui, view, seat, shown)


def draw_mat(ui: Ui, view: BangView, seat: Seat) -> None:
    """A seat's cards in play lie together on a mat of its colour, which a strap ties to its portrait."""
    if seat.table:
        inputs = layout.mat_box(view, seat), layout.face(view, seat.number), pieces.ROLE_COLOURS[seat.role]
        ui.steady(("mat", seat.number), inputs, lambda: _draw_mat(ui, *inputs))


def _draw_mat(ui: Ui, mat: FRect, face: Point, colour: str) -> None:
    end = square(face, 16)
    ui.canvas.plate(end.union(end.clamp(mat)), colour, INK, 1.5, 2)
    ui.canvas.plate(mat.inflate(2, 2), INK, radius=13)
    ui.canvas.plate(mat, _MAT, colour, 2, 12)


def token_hotspot(ui: Ui, view: BangView, seat: Seat, card: str, box: FRect) -> Hotspot:
    def tooltip() -> Tooltip:
        lines = [ui.say(f"bang.lies.{_state(view, seat, card)}"), _odds_in_words(ui, view, seat, card)]
        return pieces.card_tooltip(ui.say, card, "\n".join(filter(None, lines)))

    return Hotspot(f"laid:{seat.number}:{card}", box, tooltip=tooltip)


def draw_token(ui: Ui, view: BangView, seat: Seat, card: str, box: FRect, ring: str = "") -> None:
    """Round, so that it is not taken for a card in the hand, with the figure that one plans with."""
    usable = view.rules.card[card].use
    ready, figure = (view.ready(seat, card), "") if usable else (None, _figure(ui, view, seat, card))
    inputs = seat.number, card, box, ring, seat.traits.mutes_table, ready, figure
    ui.steady(("token", seat.number, card), inputs, lambda: _draw_token(ui, *inputs))


def _draw_token(
    ui: Ui, seat: int, card: str, box: FRect, ring: str, muted: bool, ready: bool | None, figure: str
) -> None:
    canvas, face = ui.canvas, pieces.card_face(ui.say, card)
    x, y = ui.springs.follow(("token", seat, card), (box.centerx, box.y + box.w / 2))
    disc = square((x, y), box.w)
    canvas.plate(disc.move(1.5, 3), "#00000070", radius=box.w)
    if ring:
        canvas.plate(square((x, y), box.w * 1.26), ring, INK, 1.5, box.w)
    canvas.put(shapes.disc(canvas, face.picture, box.w, face.frame.paper, 1.6, grey=muted), disc)
    if ready is not None:
        # A green card says whether it can be used yet.
        if not ready:
            canvas.plate(disc, "#1a120b70", radius=box.w)
        canvas.sprite("tokens/check" if ready else "tokens/lock", square(disc.move(-7, -6).bottomright, box.w / 2))
    elif figure and box.h > box.w:
        size = 13 / canvas.text_scale
        written = canvas.text_width(figure, size, "bold")
        tab = around((x, disc.bottom + 3), max(22, written, min(box.w, written + 8)), 17)
        canvas.plate(tab, INK, GOLD if ring else SEPIA, 1.2, 8)
        canvas.text(figure, tab, size, PAPER, "bold", "centre")


def _state(view: BangView, seat: Seat, card: str) -> str:
    if seat.traits.mutes_table:
        return "muted"
    return "table" if not view.rules.card[card].use else "ready" if view.ready(seat, card) else "waiting"


def _figure(ui: Ui, view: BangView, seat: Seat, card: str) -> str:
    kind = view.rules.card[card]
    if seat.traits.mutes_table:
        return ""
    if (odds := _odds(view, seat, card)) is not None:
        return ui.say.percent(odds)
    if kind.reach:
        return str(kind.reach)
    modifier = kind.modifier
    return (
        f"+{modifier.cover}"
        if modifier and modifier.cover
        else f"−{modifier.sight}"
        if modifier and modifier.sight
        else ""
    )


_passes = lru_cache(maxsize=24)(explain.odds)


def _odds(view: BangView, seat: Seat, card: str) -> float | None:
    """Of the card's test showing one of the cards that it looks for."""
    name = view.rules.card[card].name
    if name not in view.rules.tests:
        return None
    passes = _passes(view, seat.number, name)
    return 1 - passes if view.rules.tests[name].unless else passes


def _odds_in_words(ui: Ui, view: BangView, seat: Seat, card: str) -> str:
    odds = _odds(view, seat, card)
    return "" if odds is None else ui.say(f"bang.odds.{view.rules.card[card].name}", share=ui.say.percent(odds))
