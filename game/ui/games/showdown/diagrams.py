"""Showdown's picture for the rule book."""

from pygame import FRect

from game.ui.games.showdown import pieces
from game.ui.kit import cards, shapes
from game.ui.kit.canvas import Point, around, square
from game.ui.kit.cards import Pose
from game.ui.kit.theme import INK, PAPER, RUST, SEPIA
from game.ui.kit.widgets import Ui

# On a page of 500 by 220.
_PAGE = 500, 220
_OWN = (("battery", Pose(52, 122, 88)), ("blank", Pose(150, 122, 88)))
_RIVER, _RIVAL = Pose(306, 122, 88), Pose(446, 122, 88)
_FORK = 190, 54
_CAPTIONS = 204


def draw_flip(ui: Ui, box: FRect) -> None:
    """A bid of three: the bidder's own two cards, and then a choice of the river or the other stack."""
    canvas, say = ui.canvas, ui.say
    scale = min(box.w / _PAGE[0], box.h / _PAGE[1])

    def at(x: float, y: float) -> Point:
        return box.centerx + (x - _PAGE[0] / 2) * scale, box.centery + (y - _PAGE[1] / 2) * scale

    def lay(card: str | None, pose: Pose, number: str) -> None:
        pose = Pose(*at(*pose.centre), pose.width * scale)
        cards.draw(canvas, pieces.seen(say, card), pose)
        badge = square(pose.at(0, -0.6) if card else pose.centre, 28 if card else 40)
        canvas.plate(badge, INK if card else RUST, PAPER, 2, badge.w / 2)
        canvas.text(number, badge, badge.w * 0.6, PAPER, "display", "centre")

    def caption(words: str, x: float, width: float) -> None:
        canvas.text(words, around(at(x, _CAPTIONS), width * scale, 24), 15, SEPIA, "bold", "centre")

    canvas.plate(around(at(*_RIVER.centre), 108 * scale, 138 * scale), "#35d0c0", INK, 2, 12)
    for number, (card, pose) in enumerate(_OWN, 1):
        lay(card, pose, str(number))
    for pose, bow in ((_RIVAL, 0.33), (_RIVER, 0.42)):
        lay(None, pose, "3")
        shapes.arrow(canvas, shapes.curve(at(*_FORK), at(pose.x, _FORK[1]), bow=bow), RUST, 6)
    caption(pieces.nickname(say, 1), (_OWN[0][1].x + _OWN[1][1].x) / 2, 190)
    caption(say("showdown.river"), _RIVER.x, 120)
    caption(pieces.nickname(say, 2), _RIVAL.x, 104)
