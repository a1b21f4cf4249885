"""What is waiting in the saloon. It is read beside the event loop, and again whenever it may have changed."""

from collections.abc import Sequence
from concurrent.futures import Future
from datetime import date
from functools import partial
from typing import NamedTuple

from game.core.giving_way import give_way
from game.store import badges, identity
from game.store.home import Home
from game.store.unfinished import Unfinished
from game.ui.games.registry import DECLARATIONS
from game.ui.kit.background import in_background
from game.ui.shell.catch_up import CatchUp
from game.ui.table.news import Line, News, Past


class Bulletin(NamedTuple):
    features: dict[str, News]  # by name
    next_up: dict[str, Line | None]  # by game
    last_played: str | None  # the game that was finished last
    occasion: object  # it holds until midnight, or until another copy begins or ends a game


class NewsDesk:
    def __init__(self, home: Home) -> None:
        self._home = home
        self.bulletin = _bulletin(Past(identity.today()))
        self.is_read = False
        self.badges: tuple[int, int] | None = None  # how many are earned, and how many there are
        self.reading: Future[Bulletin] | None = None
        self.catch_up: CatchUp[tuple[int, int]] | None = None
        self._outdated, self._has_been_shown, self._has_failed = True, False, False

    def outdate(self) -> None:
        self._outdated = True

    def update(self) -> bool:
        """Returns whether there is anything new to show."""
        # The first frame has the interpreter to itself.
        if self._has_failed or not self._has_been_shown:
            self._has_been_shown = True
            return False
        try:
            return self._follow()
        except Exception:
            # An error leads back to the saloon, so one that came each time would shut the player out of every game.
            self._has_failed, self.is_read, self.bulletin = True, False, _bulletin(Past(identity.today()))
            self.reading = self.catch_up = self.badges = None
            raise

    def _follow(self) -> bool:
        home, today, before = self._home, identity.today(), (self.bulletin, self.badges)
        if self.reading and self.reading.done():
            bulletin, self.reading = self.reading.result(), None
            if not self._outdated:
                self.bulletin, self.is_read = bulletin, True
                self.catch_up = CatchUp(home, badges.count) if bulletin.last_played else None
        if not self.reading and (self._outdated or self.bulletin.occasion != _occasion(today, home.on_offer)):
            self._outdated, self.catch_up = False, None
            past = Past(today, puzzles=home.puzzles, evening_ended_with=home.settings.evening_ended_with)
            self.reading = in_background(partial(_read, home, past))
        if self.catch_up and self.catch_up.update():
            # While old games are still being read, the count may be too low.
            self.badges = None if self.catch_up.left else self.catch_up.counted
        return before != (self.bulletin, self.badges)


def _occasion(today: date, saves: Sequence[Unfinished]) -> object:
    return today, {save.id for save in saves}


def _read(home: Home, past: Past) -> Bulletin:
    return _bulletin(past._replace(games=home.finished(), saves=home.on_offer))


def _bulletin(past: Past) -> Bulletin:
    bulletin = Bulletin({}, {}, past.games[0].game if past.games else None, _occasion(past.today, past.saves))
    for name, game in list(DECLARATIONS.items()):
        give_way()
        bulletin.next_up[name] = game.next_up(past) if game.next_up else None
        for feature in game.features:
            give_way()
            bulletin.features[feature.name] = feature.news(past)
    return bulletin
