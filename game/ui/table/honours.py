"""Beside an ending: the records that the game broke and the badges that it earned, read on a worker."""

from collections.abc import Callable
from concurrent.futures import Future
from copy import deepcopy
from functools import partial

from pygame import FRect

from game.core.match import Match
from game.core.table import Table
from game.games import new_match
from game.store.badges import NewBadge, newly_earned
from game.store.bests import Best, broken
from game.store.home import Home
from game.store.identity import fingerprint
from game.ui.kit.background import in_background
from game.ui.kit.canvas import part, square
from game.ui.kit.theme import INK, RUST, SEPIA
from game.ui.kit.widgets import Ui
from game.ui.shell.scene import Shell
from game.ui.table import new_badges
from game.ui.table.new_badges import Earned
from game.ui.table.reveal import FALL, Reveal, draw_stamp, thump

_SLIP_H, _GAP = 102, 8
_SLIP = 0.55  # seconds
_EMBLEMS = {
    "first-win": "bang/roles/sheriff",
    "quickest": "tokens/rider-reach",
    "hardest": "tokens/crown",
    "streak": "tokens/horseshoe",
    "kills": "tokens/tombstone",
    "clean": "tokens/rosette",
}


def _read(home: Home, table: Table) -> tuple[list[Best], list[NewBadge]]:
    games, ending = home.finished(), (table.record.id, fingerprint(table.moves))
    place = next((n for n, game in enumerate(games) if (game.id, game.fingerprint) == ending), None)
    if place is None:
        return [], []
    badges = newly_earned(home, new_match(table))  # first, since it reads the games whose figures are not known
    return broken(games[place], games[place + 1 :], lambda game: home.readings.of(game).figures), badges


class Honours:
    def __init__(self, shell: Shell, match: Match) -> None:
        self._rules, record = match.rules, match.table.record
        self.reveal = Reveal(shell)
        self.bests: list[Best] = []
        self.badges: list[NewBadge] = []
        self.reading: Future[tuple[list[Best], list[NewBadge]]] | None = None
        if record.counts and record.id:
            self.reading = in_background(partial(_read, shell.home, deepcopy(match.table)))

    def update(self, seconds: float, in_sight: bool) -> bool:
        if not (self.reading and self.reading.done()):
            return self.reveal.update(seconds)
        (self.bests, self.badges), self.reading = self.reading.result(), None
        sounds = [(FALL + _SLIP * n, "stamp") for n in range(len(self.bests))]
        sounds += new_badges.fanfares(len(self.badges), _SLIP * len(self.bests))
        if in_sight and sounds:
            self.reveal.start(sounds)
        return True

    def draw_badges(self, ui: Ui, name_of: Callable[[int], str]) -> None:
        earned = [Earned(key, ui.say.listed(map(name_of, seats))) for key, seats in self.badges]
        new_badges.draw_badges(ui, earned, self.reveal, _SLIP * len(self.bests))

    def draw_bests(self, ui: Ui, column: FRect) -> None:
        """As many as the column holds."""
        for n, best in enumerate(self.bests[: int((column.h + _GAP) // (_SLIP_H + _GAP))]):
            slip = part(column, 0, (_SLIP_H + _GAP) * n, column.w, _SLIP_H)
            self._draw_best(ui, best, slip, self.reveal.since(FALL + _SLIP * n))

    def _draw_best(self, ui: Ui, best: Best, slip: FRect, age: float) -> None:
        canvas, say, slip = ui.canvas, ui.say, slip.move(0, 1.5 * thump(age))
        if age >= 0:
            ui.paper(slip)
            words = part(slip, 74, 10, slip.w - 86, 18)
            canvas.text(say("best.title"), words, 14, RUST, "bold")
            title = say(f"best.{best.key}", count=best.figure)
            canvas.text(title, part(words, 0, 17, words.w, 26), 19, INK, "display")
            canvas.text(self._detail(ui, best), part(words, 0, 43, words.w, 40), 15, SEPIA, at="top")
        draw_stamp(canvas, _EMBLEMS[best.key], square((slip.x + 41, slip.centery), 54), age)

    def _detail(self, ui: Ui, best: Best) -> str:
        say, lines = ui.say, []
        if best.rung:
            lines.append(say(f"ladder.name.{self._rules.ladder[best.rung - 1].key}"))
        if best.bot:
            lines.append(say("best.against", bot=say(f"bot.{best.bot}")))
        if best.before is not None:
            lines.append(say(f"best.{best.key}-before", count=best.figure, before=best.before))
        return "\n".join(lines) or say(f"best.{best.key}-note")
