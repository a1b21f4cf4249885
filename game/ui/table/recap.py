"""Catching up with what happened: the halt after a round, the news that hurrying skipped, and the way to the end."""

from functools import partial

from game.core.rules import View
from game.ui.table.hand_over import HandOver
from game.ui.table.offer import Choice
from game.ui.table.prompt import Prompt
from game.ui.table.scene import TableScene

_MOST_NEWS = 4


class Recap:
    def __init__(self, table: TableScene, hand_over: HandOver) -> None:
        self._table, self._hand_over = table, hand_over

    def prompt(self, view: View) -> Prompt:
        table, say = self._table, self._table.shell.say
        go_on = Choice("seen", say("recap.result" if table.sharing.ends_here(view) else "recap.next"), self.go_on)
        return Prompt(say("recap.title"), table.narration(), [*self.skip(view), go_on], True, table.hints.note)

    def go_on(self) -> None:
        table = self._table
        table.close_what_is_open()
        table.hints.forget()
        self._hand_over.looking_away = False
        self._hand_over.close()
        table.timeline.rushed = []
        table.timeline.release()
        table.timeline.update(0, table.shell.settings.speed)

    def missed_news(self, view: View, most: int = _MOST_NEWS) -> str:
        """What a player who hurried the table may have missed."""
        narrator = self._table.narrator
        news = [event for event in self._table.timeline.rushed if narrator.is_news(view, event)]
        told = " ".join(narrator.phrase(view, event) for event in narrator.sum_up(news)[-most:])
        return told and self._table.shell.say("table.just-now", news=told)

    def skip(self, view: View) -> list[Choice]:
        """Once the last person is out, the bots finish by themselves, and nobody need watch."""
        table = self._table
        if self._hand_over.people(view) or table.match.game.winners is None:
            return []
        return [Choice("skip", table.shell.say("table.skip"), partial(table.retell, len(table.match.table.moves)))]
