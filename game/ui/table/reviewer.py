"""What a game tells the review screen."""

from collections.abc import Callable, Sequence
from typing import Generic, NamedTuple, cast

from pygame import FRect, Vector2

from game.core.events import PUBLIC
from game.core.match import Match
from game.ui.kit.faces import Face
from game.ui.table.adviser import Adviser
from game.ui.table.narrator import V

Breathe = Callable[[], object]  # called often during long work, which it may hold up or call off


class Option(NamedTuple):
    move: str
    name: str
    label: str  # whose it is
    figure: str  # what it is worth
    why: str  # what it does


class TurningPoint(NamedTuple):
    place: int  # how many moves were made before it
    seat: int
    when: str
    made: Option
    better: Option
    cost: str = ""  # as a short figure


class Stroke(NamedTuple):
    """Of luck."""

    begins: int  # how many moves had been made before it
    ends: int
    when: str
    what: str
    figure: str
    good: bool


class Bar(NamedTuple):
    label: str
    amount: float
    figure: str
    good: bool | None = None


class Review(NamedTuple):
    verdict: str
    story: str
    chances: Sequence[float] = ()  # of winning, before each move and after the last, in a game that has a coach
    bars: Sequence[Bar] = ()
    bars_title: str = ""
    turning_points: Sequence[TurningPoint] = ()
    if_clean: str = ""  # in their place
    strokes: Sequence[Stroke] = ()
    if_calm: str = ""  # in theirs
    footnote: str = ""
    in_place_of_bars: str = ""
    agreement: tuple[int, int] = (0, 0)  # how many real choices were as good as the coach's, and how many there were

    @property
    def kind(self) -> str:
        """Without a chance of winning, nobody can say that a choice turned the game."""
        return "turning" if self.chances else "doubtful"


class Sketch(NamedTuple):
    """A move, as it is shown on a table that has no tray."""

    picture: Face | str = ""  # a card or a sprite
    boxes: Sequence[FRect] = ()
    arrow: Sequence[Vector2] = ()


class Reviewer(Generic[V]):
    """This one only says how the game ended."""

    def __init__(self, adviser: Adviser[V]) -> None:
        self.adviser, self.narrator = adviser, adviser.narrator

    def prepare(self, view: V, move: str) -> None:
        """Work out what the review will need of a person's move. It is called on a worker, so it only fills caches."""

    def review(self, match: Match, breathe: Breathe) -> Review:
        """It runs beside the event loop, on a match of its own."""
        return Review(*self.outcome(match))

    def outcome(self, match: Match) -> tuple[str, str]:
        """A headline, and how it came about."""
        say, view = self.narrator.say, self.view_of(match)
        if view.winners is None:
            return say("review.unfinished"), say("review.stopped", count=len(match.table.moves))
        events = [event for batch in match.events[-8:] for event in batch]
        return self.narrator.headline(view), self.narrator.why_it_ended(view, events)

    def view_of(self, match: Match) -> V:
        """The last table, as everyone saw it."""
        return cast(V, match.game.view(PUBLIC))

    def name_move(self, view: V, move: str) -> str:
        return move

    def sketch(self, view: V, move: str) -> Sketch:
        return Sketch()
