"""Every finished game, newest first, each a click from its replay."""

from functools import partial

from pygame import FRect

from game.games import GAMES
from game.store.summary import Summary
from game.ui.kit.canvas import part
from game.ui.kit.controls import Hotspot
from game.ui.kit.sheet import BODY, Pages, draw_sheet
from game.ui.kit.theme import FELT, INK, PARCHMENT, SEPIA, WHITE
from game.ui.kit.widgets import Ui
from game.ui.kit.words import Words
from game.ui.screens.captions import DOT, kind_of_game, seat_name
from game.ui.shell.dialog import tell_in_pages
from game.ui.shell.history import HistoryScene, local_time, open_replay
from game.ui.shell.scene import Shell

_LOST = "#8f2410"
_MOST_NAMED = 2


class PastGames(HistoryScene[list[Summary]]):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell, list)
        self.games: list[Summary] = []
        self.pages = Pages(8)

    def take(self, counted: list[Summary]) -> None:
        self.games, self.pages.count = counted, len(counted)

    def turn_page(self, pages: int) -> None:
        self.pages.turn(pages)

    def draw(self, ui: Ui) -> None:
        draw_sheet(ui, self.back, ui.say("button.replays"), back_leads=not (self.games or self.reading))
        if not self.games:
            ui.canvas.text(
                ui.say("records.reading" if self.reading else "replay.none"), BODY, 20, SEPIA, align="centre"
            )
        self.pages.draw(ui, part(BODY, BODY.w - 260, BODY.h - 38, 260, 38))
        for n, game in enumerate(self.games[self.pages.shown]):
            self._draw_line(ui, f"game:{n}", game, part(BODY, 0, 64 * n, BODY.w, 58))
        foot = part(BODY, 0, BODY.h - 38, 740, 38)
        if left_out := not self.reading and len(self.shell.home.left_out):
            label = ui.say("replay.left-out", count=left_out)
            ui.button("left-out", part(foot, 0, 0, 420, foot.h), label, self._name_left_out, "danger", size=15)
        else:
            ui.canvas.text(ui.say("replay.drop"), foot, 15, SEPIA)

    def _draw_line(self, ui: Ui, name: str, game: Summary, line: FRect) -> None:
        say, record = ui.say, game.record
        hot = ui.controls.add(Hotspot(name, line, partial(open_replay, self.shell, game), lead=True))
        ui.canvas.plate(line, WHITE if hot else PARCHMENT, INK if hot else None)
        ui.canvas.sprite(f"posters/{game.game}", part(line, 4, 4, 58, 50))
        ui.canvas.text(say(f"game.{game.game}"), part(line, 74, 3, 510, 28), 18, INK, "display")
        ui.canvas.text(_particulars(say, game), part(line, 74, 31, 510, 24), 14, SEPIA)
        ui.canvas.text(local_time(record.finished), part(line, 590, 0, 150, line.h), 15, SEPIA)
        result, colour = _result(say, game)
        ui.canvas.text(result, part(line, 744, 2, 240, line.h - 4), 18, colour, "display", "right")
        ui.icon("play", part(line, line.w - 38, 18, 22, 22), INK)

    def _name_left_out(self) -> None:
        shell = self.shell
        texts = [shell.say("notice.unreadable", path=path, cause=cause) for path, cause in shell.home.left_out.items()]
        tell_in_pages(shell, shell.say("notice.title"), texts)


def _particulars(say: Words, game: Summary) -> str:
    what = kind_of_game(say, game.game, game.players, game.record, game.record.rung, most=3)
    if game.ride:
        what = DOT.join([say("ride.caption", number=game.ride.fight), say("ride.number", number=game.ride.number)])
    notes = [what, say("replay.moves", count=game.moves), "" if game.counted else say("replay.uncounted")]
    return DOT.join(filter(None, notes))


def _result(say: Words, game: Summary) -> tuple[str, str]:
    """Only one person's game is won or lost. Any other has a winner with a name."""
    if game.record.given_up:
        return say("replay.given-up"), _LOST
    if GAMES[game.game].solo or (not game.among_friends and any(player.bot is None for player in game.players)):
        return (say("replay.won"), FELT) if game.won else (say("replay.lost"), _LOST)
    names = [seat_name(say, game, seat) for seat in game.winners]
    if len(names) > _MOST_NAMED:
        return say("replay.shared", count=len(names)), INK
    return say("end.winners", seats=say.listed(names), count=len(names)) if names else say("end.nobody"), INK
