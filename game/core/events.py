"""What the rules say has happened: keys with arguments, which the window turns into words, motion and sound."""

from collections.abc import Callable
from typing import Any, NamedTuple

# Besides a seat's number, a viewer may be one of these.
PUBLIC = 0
ALL_SEEING = -1


class Event(NamedTuple):
    key: str
    args: dict[str, Any]
    only: int = PUBLIC  # the one seat that may see it, if it is secret

    def seen_by(self, viewer: int) -> bool:
        return self.only in (PUBLIC, viewer) or viewer == ALL_SEEING


class Announcement(Event):
    """A remark for the table to show, such as that an ability is at work. A match's record of events leaves it out."""

    __slots__ = ()


class Reason(NamedTuple):
    """Why a move is refused or advised."""

    key: str
    args: dict[str, Any]


Watcher = Callable[[Event], None]
