"""The ways into a table, and on from one. None of them loses an unfinished game.

The tables are imported when one is opened, so that the saloon's first frame does not wait for them.
"""

from copy import deepcopy
from datetime import date
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec.structs import replace

from game.core.errors import TableError
from game.core.match import Match
from game.core.resources import DATA
from game.core.table import Record, Table
from game.games import new_match, open_match
from game.store.ladder import RUNGS, daily_table, seen_before
from game.ui.controls import Action
from game.ui.screens.dialog import Answer, Dialog, tell
from game.ui.screens.free_play import FreePlay
from game.ui.screens.ladder import Ladder
from game.ui.screens.line_up import LineUp
from game.ui.tables.board import Choice

if TYPE_CHECKING:
    from game.ui.app import App

_FRESH_DEALS = 10**12  # few enough digits to read out to a friend


class Doors:
    def __init__(self, app: "App") -> None:
        self._app = app

    def first_offer_lesson(self, game: str, then: Action) -> None:
        app = self._app
        if game in app.settings.lessons_offered:
            then()
            return
        self._note_lesson(game)
        answers = [Answer("learn", partial(self.lesson, game), "main"), Answer("no-lesson", then)]
        app.open(Dialog(app, app.say(f"game.{game}"), app.say("lesson.offer"), answers))

    def lesson(self, game: str) -> None:
        self._note_lesson(game)
        self.open_file(DATA / "lessons" / f"{game}.yaml")

    def set_up(self, game: str) -> None:
        self._app.to_saloon()
        self._app.open(Ladder(self._app) if game == "bang" else LineUp(self._app, game))

    def free_play(self) -> None:
        self._app.open(FreePlay(self._app))

    def climb(self, rung: int, seed: int | None = None) -> None:
        table = Table(game="bang", options=dict(RUNGS[rung - 1].options), record=Record(rung=rung))
        self.deal(table, seed)

    def deal_of_the_day(self) -> None:
        app, table = self._app, daily_table(date.today())
        answers = [Answer("deal", partial(self.deal, table, table.seed), "main"), Answer("cancel")]
        app.open(Dialog(app, app.say("button.daily"), app.say("daily.text", level=table.options["level"]), answers))

    def deal(self, table: Table, seed: int | None) -> None:
        """Start a game, from a fresh deal unless a number is given."""
        table.seed = self._app.luck.randrange(_FRESH_DEALS) if seed is None else seed
        table.record.seen = seed is not None and seen_before(self._app.home.finished(), table)
        self._make_room(table.game, partial(self._sit, new_match(table), dealing=True))

    def resume(self, game: str, path: Path | None = None) -> None:
        from game.ui.tables.play import PlayScene

        self._app.to_saloon()
        if match := self._app.home.resume(game, path):
            self._app.open(PlayScene(self._app, match))

    def open_file(self, path: Path) -> None:
        from game.ui.tables.lesson import LessonScene
        from game.ui.tables.play import PlayScene

        app = self._app
        if game := app.home.is_save(path):
            self.resume(game, path)
            return
        try:
            match = open_match(path)
        except TableError as error:
            tell(app, app.say("file.title"), str(error))
            return
        match.table.record = Record(counts=False)
        if match.table.lesson:
            app.to_saloon()
            app.open(LessonScene(app, match))
        elif match.game.winners is not None:
            app.to_saloon()
            app.open(PlayScene(app, match))
        else:
            self._make_room(match.rules.name, partial(self._sit, match))

    def replay(self, match: Match) -> None:
        from game.ui.tables.replay import ReplayScene

        self._app.open(ReplayScene(self._app, match))

    def play_on_from(self, match: Match, moves: int) -> None:
        table = _afresh(match.table, Record(counts=False))
        table.moves = match.table.moves[:moves]
        self._make_room(table.game, partial(self._sit, new_match(table)))

    def offer_to_give_up(self, match: Match) -> None:
        app = self._app

        def give_up() -> None:
            app.home.save(match)
            app.home.give_up(match.rules.name)
            app.to_saloon()

        text = app.say("give-up.ladder" if match.table.record.rung else "give-up.text")
        app.open(
            Dialog(
                app,
                app.say("give-up.title"),
                text,
                [Answer("play-on", look="main"), Answer("give-up", give_up, "danger")],
            )
        )

    def next_steps(self, match: Match, won: bool) -> list[Choice]:
        """What the end of a game offers."""
        say, table = self._app.say, match.table
        rung = table.record.rung

        def again(seed: int | None) -> None:
            daily = table.record.daily if seed is not None else ""
            counts = table.record.counts or not table.position
            self.deal(_afresh(table, Record(rung=rung, daily=daily, counts=counts)), seed)

        steps = [
            Choice("again", say("button.again"), partial(again, None)),
            Choice("same-deal", say("button.same-deal"), partial(again, table.seed), "plain"),
            Choice("replay", say("button.replay"), partial(self.replay, match), "plain"),
            Choice("saloon", say("button.saloon"), self._app.to_saloon, "plain"),
        ]
        if won and rung and rung < len(RUNGS) and table.record.counts:
            steps[0] = steps[0]._replace(look="plain")
            steps.insert(0, Choice("next-rung", say("button.next-rung"), partial(self.climb, rung + 1)))
        return steps

    def footnote(self, match: Match) -> str:
        say, record = self._app.say, match.table.record
        notes = [say("end.deal", number=match.table.seed)]
        if record.rung:
            notes.append(say(f"ladder.name.{RUNGS[record.rung - 1].key}"))
        if not record.counts:
            notes.append(say("end.uncounted"))
        return "  ·  ".join(notes)

    def _note_lesson(self, game: str) -> None:
        if game not in self._app.settings.lessons_offered:
            self._app.settings.lessons_offered.append(game)
            self._app.home.save_settings()

    def _make_room(self, game: str, then: Action) -> None:
        app = self._app
        if not app.home.has_save(game):
            then()
            return

        def give_up() -> None:
            app.to_saloon()
            app.home.give_up(game)
            then()

        text = f"{app.say(f'game.{game}')}\n{app.say('unfinished.text')}"
        answers = [
            Answer("continue-that", partial(self.resume, game), "main"),
            Answer("give-up-and-start", give_up, "danger"),
            Answer("cancel"),
        ]
        app.open(Dialog(app, app.say("unfinished.title"), text, answers))

    def _sit(self, match: Match, dealing: bool = False) -> None:
        from game.ui.tables.play import PlayScene

        self._app.to_saloon()
        scene = PlayScene(self._app, match, dealing)
        self._app.open(scene)
        scene.save()


def _afresh(table: Table, record: Record) -> Table:
    """The same start and the same players, with no move made."""
    return replace(deepcopy(table), moves=[], promised={}, heard=None, lesson=[], record=record)
