"""The ladder of rivals: five robots on a flight of steps, each to be beaten before the next will play."""

from functools import partial

from pygame import FRect

from game.core.match import Match
from game.core.table import Player, Table
from game.showdown.catalog import RIVALS
from game.store.records import Tally, by_opponent
from game.ui.games.showdown import pieces
from game.ui.kit.canvas import around, part, square
from game.ui.kit.controls import Hotspot
from game.ui.kit.theme import FADED, GOLD, MAGENTA, MINT, PAPER
from game.ui.kit.widgets import Ui
from game.ui.shell.history import HistoryScene
from game.ui.shell.scene import Shell
from game.ui.table.news import News, Past, line
from game.ui.table.offer import Choice

_BACK = FRect(24, 20, 140, 42)
_TITLE = FRect(184, 12, 480, 58)
_FLOOR, _LOWEST, _RISE = 512, 88, 28
_STEP_W, _FIGURE = 244, (236, 299)
_SEATED = 0.8  # of a robot's picture lies above the edge that it leans on
_PANEL = FRect(24, 520, 1232, 184)
_NAME = part(_PANEL, 28, 12, 520, 44)
_RECORD = part(_PANEL, 560, 12, 300, 44)
_WORDS = part(_PANEL, 76, 92, 784, 78)
_CHALLENGE = part(_PANEL, 892, 48, 312, 88)


class Ladder(HistoryScene[dict[str, Tally]]):
    room = pieces.ROOM

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell, partial(by_opponent, game="showdown"))
        self.tallies: dict[str, Tally] = {}
        self.chosen = RIVALS[0]

    def take(self, counted: dict[str, Tally]) -> None:
        self.tallies = counted
        self.chosen = _next_rival(counted) or RIVALS[-1]
        self.shell.controls.focus = "challenge"

    def draw(self, ui: Ui) -> None:
        ui.canvas.room("showdown")
        ui.canvas.dim(None, 0.55)
        ui.button("back", _BACK, ui.say("button.back"), self.back, icon="back")
        title = "rivals.champion" if all(map(self._beaten, RIVALS)) else "rivals.title"
        ui.canvas.text(ui.say(title), _TITLE, 36, GOLD, "display")
        if self.reading:
            ui.panel(_PANEL)
            ui.canvas.text(ui.say("records.reading"), _PANEL, 18, FADED, align="centre")
            return
        for place, rival in enumerate(RIVALS):
            height = _LOWEST + _RISE * place
            self._draw_step(ui, rival, FRect(26 + (_STEP_W + 2) * place, _FLOOR - height, _STEP_W, height))
        self._draw_panel(ui, self.chosen)

    def _beaten(self, rival: str) -> bool:
        return self.tallies.get(rival, Tally()).won > 0

    def _in_the_way(self, rival: str) -> str | None:
        """The rival that must be beaten first."""
        place = RIVALS.index(rival)
        return RIVALS[place - 1] if place and not (self._beaten(RIVALS[place - 1]) or self._beaten(rival)) else None

    def _draw_step(self, ui: Ui, rival: str, step: FRect) -> None:
        canvas, chosen, locked = ui.canvas, rival == self.chosen, self._in_the_way(rival)
        figure = around(step.midtop, *_FIGURE).move_to(top=step.y - _SEATED * _FIGURE[1] + 12)
        hot = ui.controls.add(Hotspot(f"rival:{rival}", step.union(figure), partial(setattr, self, "chosen", rival)))
        canvas.sprite(pieces.halo(2), square((figure.centerx, figure.y + 116), 240), 1 if chosen else 0.5 * hot)
        edge = MAGENTA if chosen else PAPER if hot else ui.room.edge
        canvas.plate(step, ui.room.panel, edge, 4 if chosen else 2, 8)
        canvas.plate(part(step, 5, 5, step.w - 10, 34), "#35507c", radius=5)
        picture = pieces.robot(2, rival) + "-hurt" * (self._beaten(rival) and not chosen)
        pieces.draw_in_the_dark(canvas, picture, figure) if locked else canvas.sprite(picture, figure)
        if locked:
            canvas.sprite("tokens/lock", square((figure.centerx, figure.y + 170), 56))
        elif self._beaten(rival):
            canvas.sprite("tokens/check", square((step.right - 30, step.y + 8), 48))
        name = part(step, 10, step.h - 34, step.w - 20, 30)
        words = f"{RIVALS.index(rival) + 1}. {ui.say(f'bot.{rival}')}"
        canvas.text(words, name, 21, MAGENTA if chosen else pieces.STEEL if locked else PAPER, "display", "centre")

    def _draw_panel(self, ui: Ui, rival: str) -> None:
        canvas, say, beaten, first = ui.canvas, ui.say, self._beaten(rival), self._in_the_way(rival)
        ui.panel(_PANEL)
        canvas.text(say(f"bot.{rival}"), _NAME, 32, MAGENTA, "display")
        tally = self.tallies.get(rival)
        record = say("rivals.record", won=tally.won, lost=tally.played - tally.won) if tally else say("rivals.unmet")
        canvas.text(record, _RECORD, 18, PAPER, "bold", "right")
        canvas.fill(part(_NAME, 0, _NAME.h + 2, _RECORD.right - _NAME.x, 1), ui.room.edge)
        heading, colour = ("rivals.known", MINT) if beaten else ("rivals.rumour", GOLD)
        ui.icon("eye" if beaten else "hint", square((_WORDS.x - 30, _WORDS.y + 6), 34), colour)
        canvas.text(say(heading), part(_WORDS, 0, -26, _WORDS.w, 24), 16, colour, "bold")
        canvas.text(say(f"rivals.{rival}.{'habit' if beaten else 'hint'}"), _WORDS, 20, PAPER, at="top")
        if first:
            canvas.plate(_CHALLENGE, pieces.NIGHT, ui.room.edge)
            words = say("rivals.locked", seat=say(f"bot.{first}"))
            canvas.text(words, _CHALLENGE.inflate(-24, -8), 19, FADED, "bold", "centre")
        else:
            label, challenge = say("rivals.rematch" if tally else "rivals.challenge"), partial(self._challenge, rival)
            ui.button("challenge", _CHALLENGE, label, challenge, "main", lead=True, size=28)

    def _challenge(self, rival: str) -> None:
        """One who last set up a game alone keeps their name and portrait."""
        people = [player for player in self.shell.settings.lineups.get("showdown", []) if not player.bot]
        person = people[0] if len(people) == 1 else Player()
        self.shell.go.deal(Table(game="showdown", players=[person, Player(bot=rival)]), None)


def _next_rival(tallies: dict[str, Tally]) -> str | None:
    return next((rival for rival in RIVALS if not tallies.get(rival, Tally()).won), None)


def news_of_rivals(past: Past) -> News:
    tallies = by_opponent(past.games, "showdown")
    rival = _next_rival(tallies)
    news = News(pieces.robot(2, rival or RIVALS[-1]), line("saloon.rivals.pitch"))
    if not rival:
        return news._replace(state=[line("rivals.champion")], mark="done")
    if past.is_empty:
        return news
    place = line("rivals.place", number=RIVALS.index(rival) + 1, total=len(RIVALS))
    return news._replace(subject=place, state=[lambda say: say("saloon.rivals.next", seat=say(f"bot.{rival}"))])


def step_up(shell: Shell, match: Match) -> Choice | None:
    """After a win that counts, the way back to the ladder."""
    winners = list(match.game.winners or ())
    if match.table.changes or not (match.table.record.counts and winners and winners == match.people):
        return None
    rival = match.player(3 - winners[0]).bot
    if rival not in RIVALS:
        return None

    def open_ladder() -> None:
        shell.go.saloon()
        shell.open(Ladder(shell))

    return Choice("next-rival", shell.say("button.rivals" if rival == RIVALS[-1] else "rivals.next"), open_ladder)
