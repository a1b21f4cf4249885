"""Who sat where, and whose face each seat wears."""

from collections.abc import Sequence

from game.core.rules import BOT_NAMES
from game.core.table import Player, SeatChange

# People choose among these, and every game with faces has a picture of each.
PORTRAITS = ("fox", "bull", "mouse", "viper", "owl", "peacock")


def line_up_before(players: Sequence[Player], changes: Sequence[SeatChange]) -> list[Player]:
    """Who sat in each seat before these, the latest changes."""
    earlier = list(players)
    for change in reversed(changes):
        earlier[change.seat - 1] = change.was
    return earlier


class Cast:
    """No two seats look alike. Faces are settled at the deal, and stay with their seats whoever takes those over."""

    def __init__(self, own: Sequence[str], players: Sequence[Player], changes: Sequence[SeatChange] = ()) -> None:
        """`own` has the face of each seat where nobody chooses."""
        self._own = own
        faces: dict[int, str] = {}
        for seat, player in enumerate(line_up_before(players, changes), 1):
            if player.bot is None and player.portrait in PORTRAITS and player.portrait not in faces.values():
                faces[seat] = player.portrait
            elif player.bot and player.bot not in (*BOT_NAMES, *faces.values()):
                faces[seat] = player.bot  # a game's own bot is a character
        seats = range(1, len(own[: len(players) or None]) + 1)
        faces |= {seat: own[seat - 1] for seat in seats if seat not in faces and own[seat - 1] not in faces.values()}
        for seat in seats:
            faces[seat] = faces.get(seat) or next(face for face in own if face not in faces.values())
        self._faces = faces

    def face(self, seat: int) -> str:
        """Empty in a game that has none."""
        return self._faces.get(seat, "") if self._own else ""

    def namesake(self, seat: int) -> int:
        """The seat whose nickname goes with this one's face."""
        face = self.face(seat)
        return self._own.index(face) + 1 if face in self._own else seat
