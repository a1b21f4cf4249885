"""How a series stands, in words and as a small board at the table."""

from collections.abc import Sequence

from game.core.series import champion
from game.core.table import Series
from game.ui.kit.canvas import part, square
from game.ui.kit.theme import FADED, GOLD, PAPER
from game.ui.kit.widgets import Ui
from game.ui.kit.words import Words
from game.ui.table.layout import SERIES, SERIES_TITLE

_PIP = 26


def score_line(names: Sequence[str], series: Series) -> str:
    return f"{names[0]}  {series.winners.count(1)} : {series.winners.count(2)}  {names[1]}"


def headline(say: Words, names: Sequence[str], series: Series) -> str:
    """For the end of a game, with its result counted."""
    seat = champion(series)
    return say("series.won", seat=names[seat - 1]) if seat else score_line(names, series)


def draw_series(ui: Ui, names: Sequence[str], series: Series, number: int) -> None:
    """Each player has a board on their own side, with a crown for each game won."""
    canvas, step = ui.canvas, min(_PIP + 3, 120 / series.first_to)
    for seat, (name, board) in enumerate(zip(names, SERIES, strict=True), 1):
        canvas.plate(board, f"{ui.room.panel}f0", ui.room.edge, 1.5, 10)
        canvas.text(name, part(board, 12, 0, board.w - step * series.first_to - 24, board.h), 17, PAPER, "display")
        for n in range(series.first_to):
            pip = square((board.right - 8 - step * (series.first_to - n - 0.5), board.centery), _PIP)
            if n < series.winners.count(seat):
                canvas.sprite("tokens/crown", pip)
            else:
                canvas.plate(pip.inflate(-10, -10), None, f"{GOLD}99", 1.5, 8)
    canvas.plate(SERIES_TITLE, f"{ui.room.panel}f0", ui.room.edge, 1.5, 10)
    title = ui.say("series.game", number=number, wins=series.first_to)
    canvas.text(title, SERIES_TITLE.inflate(-16, 0), 16, FADED, "bold", "centre")
