"""The hand of the person at the screen: a fan whose cards lift and part under the pointer."""

from collections.abc import Hashable, Sequence
from functools import lru_cache, partial
from typing import Literal, NamedTuple

from pygame import FRect

from game.ui.kit import cards
from game.ui.kit.canvas import Point, square
from game.ui.kit.cards import Pose
from game.ui.kit.controls import Callback, Drag, Hotspot
from game.ui.kit.faces import CARD_H, CARD_W, Face, Tooltip, grid
from game.ui.kit.theme import GOLD, INK, MINT, SALMON, WHITE
from game.ui.kit.widgets import Ui
from game.ui.table.layout import FELT, TRAY

Purpose = Literal["play", "answer", "take", "discard", "give", "pay"]

MOST_IN_A_FAN = 9
_WIDEST, _GROWTH, _PARTING = 96, 1.09, 9
_RAISED_TO = TRAY.top - 8  # no higher, since the table's own words begin just above
# What choosing a card would do shows in its rim, and in a badge for those that lose it.
_LOOKS: dict[Purpose, tuple[str, str]] = {
    "play": (GOLD, ""),
    "answer": (MINT, ""),
    "take": (GOLD, ""),
    "discard": (SALMON, "trash"),
    "give": ("#c9a6ff", "export"),
    "pay": ("#7fd6ff", "coin"),
}


class HandCard(NamedTuple):
    name: str  # of its hotspot
    face: Face
    tooltip: Tooltip
    act: Callback | None = None
    refusal: Callback | None = None  # says why it cannot be chosen
    purpose: Purpose = "play"
    drag: Drag | None = None
    shaded: bool = False
    quiet: bool = False  # it can be chosen, but is not what is being asked for
    held: bool = False  # it is half played
    hidden: bool = False  # it is on its way here
    key: Hashable = None  # the same wherever else the card is drawn, so that it glides between the two

    @property
    def offered(self) -> bool:
        return bool(self.act) and not self.quiet


def fan(count: int, area: FRect = TRAY) -> list[Pose]:
    """No card hides another's name. A hand too big for one fan lies in rows."""
    if count > MOST_IN_A_FAN:
        return _rows(count, area)
    room = area.w - 2 * _PARTING
    width = min(_WIDEST, room / max(1, count))
    step = min(width + 2, (room - width) / max(1, count - 1))
    offsets = [step * (place - (count - 1) / 2) for place in range(count)]
    top = area.centery - 3
    return [Pose(area.centerx + x, top + 10 * (x / 260) ** 2, width, x / 38) for x in offsets]


def _rows(count: int, area: FRect) -> list[Pose]:
    across = count if count * (cards.NAMED + 1) <= area.w else -(-count // 2)
    if across * (cards.NAMED + 1) > area.w:
        return [Pose.filling(box) for box in grid(area, count, cards.NAMED, 3, CARD_H / CARD_W)]
    width = min(area.w / across - 1, 64 if across == count else cards.NAMED)
    step, rise = width + (1 if across == count else 6), width * CARD_H / CARD_W + 3
    left, top = area.centerx - step * (across - 1) / 2, area.centery - rise / 2 * (across < count)
    return [Pose(left + step * (n % across), top + rise * (n // across), width) for n in range(count)]


def draw_hand(ui: Ui, hand: Sequence[HandCard], area: FRect = TRAY, gaps: Sequence[int] = ()) -> list[Pose]:
    """Returns where each card is now. `gaps` are the places in the fan that stay empty."""
    poses = [pose for place, pose in enumerate(fan(len(hand) + len(gaps), area)) if place not in gaps]
    pointed = ui.controls.pointed
    names = [card.name for card in hand]
    raised = next((place for place, card in enumerate(hand) if card.held), None)
    if raised is None and pointed and pointed.name in names and not ui.controls.dragging:
        raised = names.index(pointed.name)
    for card, pose in zip(hand, poses, strict=True):
        _list(ui, card, pose)
    if raised is not None or ui.controls.dragging:
        return _draw_all(ui, hand, poses, raised)
    looks = [(card.key or card.name, card.face, card.hidden, card.shaded, card.offered, card.purpose) for card in hand]
    return ui.steady("hand", (looks, poses), lambda: _draw_all(ui, hand, poses, None))


def _draw_all(ui: Ui, hand: Sequence[HandCard], poses: Sequence[Pose], raised: int | None) -> list[Pose]:
    shown = list(poses)
    for place in sorted(range(len(hand)), key=lambda place: place == raised):
        dragged = (
            ui.controls.dragging and ui.controls.dragging.follows and ui.controls.dragging.face == hand[place].face
        )
        if not (hand[place].hidden or dragged):
            shown[place] = _draw(ui, hand[place], _moved(poses[place], place, raised, len(hand)), place == raised)
    return shown


def _moved(pose: Pose, place: int, raised: int | None, count: int) -> Pose:
    if place == raised:
        width = max(_WIDEST, pose.width * _GROWTH)
        x = min(max(pose.x, TRAY.left + width / 2 - _PARTING), TRAY.right - width / 2 + _PARTING)
        return Pose(x, _RAISED_TO + width * CARD_H / CARD_W / 2, width)
    if raised is None or count > MOST_IN_A_FAN:
        return pose
    return pose._replace(x=pose.x + (_PARTING if place > raised else -_PARTING))


@lru_cache(maxsize=64)
def _reach(pose: Pose) -> FRect:
    """All that the card covers, lying or raised."""
    return pose.box.union(_moved(pose, 0, 0, 1).box).inflate(8, 8)


def _list(ui: Ui, card: HandCard, pose: Pose) -> None:
    if card.hidden:
        return
    drag = card.drag or (Drag(card.face, partial(_drop_on_felt, card.act)) if card.act else None)
    about = _reach(pose)
    tooltip = partial(Tooltip, card.tooltip.title, card.tooltip.rule)  # the card itself is large enough
    spot = Hotspot(card.name, pose.box, card.act or card.refusal, tooltip, lead=card.offered, drag=drag, about=about)
    spot.refuses, spot.shows_focus = not card.act, True
    ui.controls.add(spot)


def _draw(ui: Ui, card: HandCard, goal: Pose, raised: bool) -> Pose:
    pose = ui.springs.follow(card.key or card.name, goal)
    colour, icon = _LOOKS[card.purpose]
    rim = WHITE if card.held or (raised and ui.controls.keyboard) else colour if card.offered else ""
    if raised:
        ui.cover_text(pose.box.inflate(-4, -4))
    cards.draw(
        ui.canvas,
        card.face,
        pose,
        rim,
        card.shaded,
        moving=abs(pose.width - goal.width) > 0.5 or abs(pose.angle - goal.angle) > 0.3,
    )
    if card.offered and icon:
        badge = square(pose.at(0, 0.04), min(44, pose.width * 0.5))
        ui.canvas.plate(badge, colour, INK, 2, badge.w / 2)
        ui.icon(icon, badge.inflate(-badge.w * 0.38, -badge.w * 0.38), INK)
    return pose


def _drop_on_felt(act: Callback, _: Hotspot | None, point: Point) -> None:
    if FELT.collidepoint(point):
        act()
