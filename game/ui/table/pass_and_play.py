"""What a game tells the hand-over, so that several people can share one screen."""

from collections.abc import Collection, Sequence
from typing import Generic, NamedTuple

from game.ui.kit.widgets import Ui
from game.ui.table.motion import Moment
from game.ui.table.narrator import Narrator, V


class Person(NamedTuple):
    seat: int
    name: str
    portrait: str


class Count(NamedTuple):
    """A question that several seats answer at once, each with one of two keys."""

    seats: Sequence[int]
    moves: tuple[str, str]
    needs_company: bool = False  # one person's finger, with all other eyes free, would give the answer away


class PassAndPlay(Generic[V]):
    """As it stands, every choice is made in turn, behind the curtain."""

    spectacles: tuple[str, ...] = ()  # events for which people who were looking away are called back
    pause = ""  # an event at which all wait, so that anyone may speak up without being asked
    silence = ""  # the move of one who could have spoken up there, and did not
    recap = ""  # an event that sums up a round, and waits until people have seen it
    peeks = False  # whether one who is asked in the open may first go behind the curtain
    turning = ""  # the event that turns a card over
    lingers = False  # whether a visit ends by itself, after a moment in which it can be taken back
    counted = ""  # the event that tells of a count, and is not shown again to those who have just tapped to one

    def is_out(self, view: V, seat: int) -> bool:
        return False

    def took_part(self, view: V, seat: int) -> bool:
        """Whether the seat played in the round that the recap is about."""
        return True

    def ends_here(self, view: V) -> bool:
        """Whether the recap is of the last round."""
        return False

    def seats_may_change(self, view: V) -> bool:
        """Whether there is a break between rounds, now or still to come."""
        return False

    def between_rounds(self, view: V) -> bool:
        """Whether this round has shown nothing yet, so that it can be begun again with other players."""
        return False

    def is_secret(self, moves: Sequence[str]) -> bool:
        """Whether a person must see their own cards, or not be seen, to choose among these."""
        return True

    def turner(self, view: V) -> int | None:
        """The seat for which the rules turn the next card unasked. A person gets to turn it by hand all the same."""
        return None

    def all_at_once(self, view: V) -> bool:
        """Whether people choose at the same time now, so that none need wait for their turn."""
        return False

    def obvious(self, view: V, promised: Sequence[str], people: Collection[int]) -> str | None:
        """A move that everyone knows to be the viewer's only one, should they be asked for its kind."""
        return None

    def recite(self, narrator: Narrator[V], view: V, moves: Sequence[str]) -> str:
        """What was chosen in a visit, in words, for a game that `lingers`."""
        raise NotImplementedError

    def count_of_three(self, view: V) -> Count | None:
        return None

    def count_sounds(self, language: str, number: int) -> list[str]:
        return []

    def while_counting(self, moment: Moment, seconds: float) -> Moment:
        """What the board is to show, this long after a number was said."""
        return moment

    def draw_count(self, ui: Ui, view: V, number: int, seconds: float) -> None:
        """The number, this long after it was said."""

    def speaks_up(self, moves: Sequence[str]) -> bool:
        """Whether these are the moves of one who may speak up at the pause."""
        return False

    def could_speak(self, view: V) -> list[int]:
        """The seats that might speak up at the pause, for all that the whole table knows."""
        return []
