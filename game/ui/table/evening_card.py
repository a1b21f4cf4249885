"""Beside an ending: the evening's score so far, and the way on to its other game."""

from functools import partial

from pygame import FRect

from game.core.match import Match
from game.store.evening import Standing, is_of_an_evening, shared_games
from game.store.people import person_key
from game.ui.kit.canvas import part
from game.ui.kit.theme import FELT, INK, SEPIA, WHITE
from game.ui.kit.widgets import Ui
from game.ui.shell.scene import Shell
from game.ui.table.evening_screen import EveningScreen
from game.ui.table.layout import BESIDE_POSTER
from game.ui.table.scoreboard import Scoreboard, draw_standing

_MOST_LINES, _MOST_LINES_ALONE = 7, 5  # one person's records need room beneath
_LINE, _BUTTON = 44, 50


class EveningCard:
    def __init__(self, shell: Shell, match: Match) -> None:
        self._shell, self._match = shell, match
        self.scoreboard = Scoreboard(shell, match.table.game)
        self._has_read = False

    @property
    def is_wanted(self) -> bool:
        """One person with no name is playing alone, and not keeping an evening."""
        table = self._match.table
        has_company = not self._match.alone or any(map(person_key, table.players))
        return has_company and is_of_an_evening(table.game, table.players)

    def update(self, over: bool) -> bool:
        if over and self.is_wanted and not self._has_read:
            self.scoreboard.read()
        self._has_read = over
        return self.scoreboard.update()

    def draw(self, ui: Ui) -> float:
        """Returns the height that it took."""
        if not self.is_wanted or self.scoreboard.reading:
            return 0
        say, evening = ui.say, self.scoreboard.evening
        most = _MOST_LINES_ALONE if self._match.alone else _MOST_LINES
        lines = [*evening.people, *[None] * bool(evening.bots.total())][:most]
        others = [game for game in shared_games() if game != self._match.table.game]
        top = 76 + (_LINE * len(lines) or 110)
        card = BESIDE_POSTER.move_to(height=top + _BUTTON * (len(others) + bool(lines)) + 16)
        ui.paper(card)
        ui.canvas.text(say("evening.title"), part(card, 16, 12, card.w - 32, 34), 24, INK, "display", "centre")
        if lines:
            games = say("evening.games", count=evening.games)
            ui.canvas.text(games, part(card, 16, 44, card.w - 32, 22), 15, SEPIA, "bold", "centre")
        else:
            why = say("evening.none" if self._match.table.record.counts else "evening.uncounted")
            ui.canvas.text(why, part(card, 20, 50, card.w - 40, 126), 16, SEPIA, align="centre")
        for n, standing in enumerate(lines):
            self._draw_line(ui, part(card, 18, 72 + _LINE * n, card.w - 36, _LINE - 4), standing)
        box = part(card, 18, top, card.w - 36, _BUTTON - 8)
        if lines:
            ui.button("evening", box, say("evening.more"), self._open, icon="records", size=16)
        for n, game in enumerate(others, bool(lines)):
            bring = partial(self._shell.go.bring, game, self._match.table.players, evening)
            ui.button("other-game", box.move(0, _BUTTON * n), say(f"evening.on-to.{game}"), bring, icon="play", size=16)
        return card.h

    def _draw_line(self, ui: Ui, line: FRect, standing: Standing | None) -> None:
        evening, record = self.scoreboard.evening, self._match.table.record
        is_this_game = record.counts and evening.last_id == record.id
        gains = bool(standing and is_this_game and person_key(standing.person) in evening.just_won)
        draw_standing(ui, line, standing, line.w - (118 if gains else 86))
        wins = (standing.wins if standing else evening.bots).total()
        ui.canvas.text(str(wins), part(line, line.w - 38, 0, 32, line.h), 24, INK, "display", "centre")
        if gains:
            ui.tag("+1", (line.right - 54, line.centery), FELT, WHITE, 13)

    def _open(self) -> None:
        self._shell.open(EveningScreen(self._shell, self.scoreboard))
