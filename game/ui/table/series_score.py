"""How a series stands, in words and as a small board at the table."""

from collections.abc import Sequence

from game.core.series import champion
from game.core.table import Series
from game.ui.kit.canvas import part, square
from game.ui.kit.theme import FADED, GOLD, PAPER
from game.ui.kit.widgets import Ui
from game.ui.kit.words import Words
from game.ui.table.layout import SERIES

_PIP = 20


def score_line(names: Sequence[str], series: Series) -> str:
    return f"{names[0]}  {series.winners.count(1)} : {series.winners.count(2)}  {names[1]}"


def headline(say: Words, names: Sequence[str], series: Series) -> str:
    """For the end of a game, with its result counted."""
    seat = champion(series)
    return say("series.won", seat=names[seat - 1]) if seat else score_line(names, series)


def draw_series(ui: Ui, names: Sequence[str], series: Series, number: int) -> None:
    """A crown for each game won."""
    canvas, step = ui.canvas, min(_PIP + 2, 66 / series.first_to)
    canvas.plate(SERIES, f"{ui.room.panel}f0", ui.room.edge, 1.5, 10)
    canvas.text(ui.say("series.game", number=number), part(SERIES, 6, 2, 96, 22), 15, PAPER, "display", "centre")
    goal = ui.say("series.first-to", wins=series.first_to)
    canvas.text(goal, part(SERIES, 6, 24, 96, 20), 14, FADED, "bold", "centre")
    canvas.fill(part(SERIES, 105, 7, 1.5, SERIES.h - 14), ui.room.edge)
    for seat, name in enumerate(names, 1):
        line = part(SERIES, 114, 22 * seat - 20, SERIES.w - 120, 22)
        canvas.text(name, part(line, 0, 0, line.w - step * series.first_to - 2, line.h), 16, PAPER, "bold")
        for n in range(series.first_to):
            pip = square((line.right - step * (series.first_to - n - 0.5), line.centery), _PIP)
            if n < series.winners.count(seat):
                canvas.sprite("tokens/crown", pip)
            else:
                canvas.plate(pip.inflate(-7, -7), None, f"{GOLD}99", 1.5, 7)
