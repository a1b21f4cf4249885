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
from game.store.ladder import RUNGS, daily_table
from game.store.rungs import rung_of
from game.store.unfinished import Unfinished, way_of
from game.ui.controls import Action
from game.ui.screens.captions import unfinished_caption
from game.ui.screens.dialog import Answer, Dialog, tell
from game.ui.screens.free_play import FreePlay
from game.ui.screens.ladder import Ladder
from game.ui.screens.line_up import LineUp
from game.ui.screens.waiting import Waiting, wait_for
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
        match = new_match(table)

        def start() -> None:
            self._sit(match, dealing=True)
            if seed is not None:
                self._app.disk_watch.check_if_seen(match)

        self._make_room(table, start)

    def resume(self, save: Unfinished) -> None:
        from game.ui.tables.play import PlayScene

        app = self._app

        def sit(match: Match | None) -> None:
            if match:
                app.open(PlayScene(app, match))
                app.disk_watch.check_if_seen(match)

        app.to_saloon()
        wait_for(app, partial(app.home.resume_saved, save), sit)

    def open_file(self, path: Path) -> None:
        home = self._app.home

        def read() -> Unfinished | Match | TableError:
            try:
                return home.save_at(path) or open_match(path, patient=True)
            except TableError as error:
                return error

        if not isinstance(self._app.scene, Waiting):
            wait_for(self._app, read, self._opened)

    def replay(self, match: Match) -> None:
        from game.ui.tables.replay import ReplayScene

        self._app.open(ReplayScene(self._app, match))

    def play_on_from(self, match: Match, moves: int) -> None:
        table = _afresh(match.table, Record(counts=False))
        table.moves = match.table.moves[:moves]
        self._make_room(table, partial(self._sit, new_match(table)))

    def offer_to_give_up(self, match: Match) -> None:
        app = self._app

        def give_up() -> None:
            app.home.give_up_match(match)
            app.to_saloon()

        text = app.say("give-up.ladder" if way_of(match.table) == "ladder" else "give-up.text")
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
        rung = rung_of(table)

        def again(seed: int | None) -> None:
            daily = table.record.daily if seed is not None else ""
            # Who starts is a choice of the set-up screen, and gives nothing away.
            counts = table.record.counts or table.position.keys() <= {"turn"}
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
        if rung := rung_of(match.table):
            notes.append(say(f"ladder.name.{RUNGS[rung - 1].key}"))
        if not record.counts:
            notes.append(say("end.uncounted"))
        return "  ·  ".join(notes)

    def _note_lesson(self, game: str) -> None:
        if game not in self._app.settings.lessons_offered:
            self._app.settings.lessons_offered.append(game)
            self._app.home.save_settings()

    def _opened(self, found: Unfinished | Match | TableError) -> None:
        from game.ui.tables.lesson import LessonScene
        from game.ui.tables.play import PlayScene

        app = self._app
        if isinstance(found, Unfinished):
            self.resume(found)
        elif isinstance(found, TableError):
            tell(app, app.say("file.title"), str(found))
        else:
            found.table.record = Record(counts=False)
            if found.table.lesson or found.game.winners is not None:
                app.to_saloon()
                app.open((LessonScene if found.table.lesson else PlayScene)(app, found))
            else:
                self._make_room(found.table, partial(self._sit, found))

    def _make_room(self, table: Table, then: Action) -> None:
        """Each way of playing a game keeps one unfinished game."""
        app, way = self._app, way_of(table)
        saves = (save for save in app.home.on_offer if not save.unknown)
        save = next((save for save in saves if (save.table.game, save.way) == (table.game, way)), None)
        if save is None:
            then()
            return

        def give_up() -> None:
            app.to_saloon()
            wait_for(app, partial(app.home.give_up_saved, save), lambda _: then())

        cost = app.say("unfinished.ladder" if way == "ladder" else "unfinished.text")
        text = f"{app.say(f'game.{table.game}')}\n{unfinished_caption(app.say, save)}\n{cost}"
        answers = [
            Answer("continue-that", partial(self.resume, save), "main"),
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
