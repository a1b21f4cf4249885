"""The ways between the screens, and into a table.

The tables are imported when one is opened, so that the saloon's first frame does not wait for them.
"""

from collections.abc import Callable, Sequence
from datetime import date
from functools import partial
from pathlib import Path

from game.core.cast import line_up_before
from game.core.errors import TableError
from game.core.match import Match
from game.core.table import Player, Record, Table, afresh
from game.games import GAMES, new_match, open_match
from game.store.evening import Evening, company
from game.store.unfinished import Unfinished, way_of
from game.ui.games.registry import DECLARATIONS
from game.ui.kit.controls import Callback
from game.ui.screens.badges import BadgeWall
from game.ui.screens.captions import unfinished_caption
from game.ui.screens.rule_book import RuleBook
from game.ui.screens.settings import SettingsScreen
from game.ui.shell.app import App
from game.ui.shell.dialog import Answer, Dialog, tell
from game.ui.shell.scene import Scene, Shell
from game.ui.shell.waiting import Waiting, wait_for
from game.ui.table.line_up import LineUp

_FRESH_DEALS = 10**12  # few enough digits to read out to a friend


class Navigator:
    """The program's `Navigation`."""

    def __init__(self, app: App) -> None:
        self._app = app

    def saloon(self) -> None:
        while len(self._app.scenes) > 1:
            self._app.close_scene()

    def settings(self) -> None:
        self._app.open(SettingsScreen(self._app))

    def badges(self) -> None:
        self._app.open(BadgeWall(self._app))

    def rule_book(self, game: str | None = None) -> None:
        self._app.open(RuleBook(self._app, game))

    def help(self) -> None:
        app = self._app
        if isinstance(app.scene, RuleBook):
            app.close_scene()
        elif not isinstance(app.scene, Waiting):
            game = next((name for name, game in DECLARATIONS.items() if game.room == app.room), None)
            app.open(RuleBook(app, game, keys_first=True))

    def offer_lesson(self, game: str, otherwise: Callback) -> None:
        app = self._app
        if game in app.settings.lessons_offered or not DECLARATIONS[game].lesson:
            otherwise()
            return
        self._note_lesson(game)
        answers = [*self._lessons(game, otherwise), Answer("no-lesson", otherwise)]
        app.open(Dialog(app, app.say(f"game.{game}"), app.say("lesson.offer"), answers))

    def lesson(self, game: str, topic: str = "", afterwards: Callback | None = None) -> None:
        app = self._app
        if topic:
            self._note_lesson(game)
            file, screen = DECLARATIONS[game].topics[topic]
            self._open_file(file, afterwards or partial(self._from_saloon, screen))
        elif DECLARATIONS[game].group_lesson:
            answers = [*self._lessons(game, partial(self.set_up, game)), Answer("cancel")]
            app.open(Dialog(app, app.say(f"game.{game}"), app.say("lesson.which"), answers))
        else:
            self._teach(game)

    def set_up(self, game: str) -> None:
        self._from_saloon(DECLARATIONS[game].set_up)

    def bring(self, game: str, players: Sequence[Player], evening: Evening) -> None:
        here = [player for player in players if player.bot is None] or [Player()]
        people = company(evening, here, game)

        def seat() -> None:
            self.set_up(game)
            line_up = self._app.scene
            assert isinstance(line_up, LineUp)
            line_up.seat(people[: len(line_up.players)])
            if len(here) == len(people) <= len(line_up.players) and not line_up.has_twins:
                line_up.deal()

        self.offer_lesson(game, seat)

    def climb(self, game: str, rung: int) -> None:
        self.deal(Table(game=game, options=dict(GAMES[game].ladder[rung - 1].options), record=Record(rung=rung)), None)

    def deal_of_the_day(self, game: str, day: date | None = None) -> None:
        screen = DECLARATIONS[game].daily
        assert screen
        self._from_saloon(lambda shell: screen(shell, day))

    def after_giving_up(self, table: Table) -> None:
        self.saloon()
        rides = DECLARATIONS[table.game].rides
        if way_of(table) == "daily":
            self.deal_of_the_day(table.game, date.fromisoformat(table.record.daily))
        elif table.ride and rides and (end := rides().given_up(self._app, table.ride)):
            self._app.open(end)

    def deal(self, table: Table, seed: int | None) -> None:
        table.seed = self._app.luck.randrange(_FRESH_DEALS) if seed is None else seed
        match = new_match(table)

        def start() -> None:
            self._sit(match, dealing=True)
            if seed is not None and not table.ride:
                self._app.disk_watch.check_if_seen(match)

        self._make_room(table, start)

    def sit(self, match: Match) -> None:
        self._sit(match, dealing=True)
        self._app.disk_watch.check_if_seen(match)

    def resume(self, save: Unfinished) -> None:
        from game.ui.table.play import PlayScene

        app = self._app

        def sit(match: Match | None) -> None:
            if match and (town := self._town(match)):
                app.open(town)
            elif match:
                app.open(PlayScene(app, DECLARATIONS[match.table.game], match))
                app.disk_watch.check_if_seen(match)

        self.saloon()
        wait_for(app, partial(app.home.resume_saved, save), sit)

    def open_file(self, path: Path) -> None:
        self._open_file(path, None)

    def _open_file(self, path: Path, after_lesson: Callback | None) -> None:
        home = self._app.home

        def read() -> Unfinished | Match | TableError:
            try:
                return home.save_at(path) or open_match(path, patient=True)
            except TableError as error:
                return error

        if not isinstance(self._app.scene, Waiting):
            wait_for(self._app, read, partial(self._opened, after_lesson))

    def replay(self, match: Match) -> None:
        from game.ui.table.replay import ReplayScene

        self._app.open(ReplayScene(self._app, DECLARATIONS[match.table.game], match))

    def play_on_from(self, match: Match, moves: int) -> None:
        table, changes = afresh(match.table, Record(counts=False)), match.table.changes
        table.moves, table.changes = match.table.moves[:moves], [one for one in changes if one.after <= moves]
        table.players = line_up_before(table.players, changes[len(table.changes) :])
        self._make_room(table, partial(self._sit, new_match(table)))

    def _from_saloon(self, screen: Callable[[Shell], Scene]) -> None:
        self.saloon()
        self._app.open(screen(self._app))

    def _lessons(self, game: str, afterwards: Callback) -> list[Answer]:
        """A group's lesson lies over the screen that `afterwards` opens."""
        answers = [Answer("learn", partial(self._teach, game), "main")]
        if group_lesson := DECLARATIONS[game].group_lesson:

            def teach_the_group() -> None:
                self._note_lesson(game)
                afterwards()
                self._app.open(group_lesson(self._app, ()))

            answers.append(Answer("group-lesson", teach_the_group))
        return answers

    def _teach(self, game: str) -> None:
        self._note_lesson(game)
        if file := DECLARATIONS[game].lesson:
            self.open_file(file)

    def _note_lesson(self, name: str) -> None:
        if name not in self._app.settings.lessons_offered:
            self._app.settings.lessons_offered.append(name)
            self._app.home.save_settings()

    def _opened(self, after_lesson: Callback | None, found: Unfinished | Match | TableError) -> None:
        from game.ui.table.lesson import LessonScene
        from game.ui.table.play import PlayScene

        app = self._app
        if isinstance(found, Unfinished):
            self.resume(found)
        elif isinstance(found, TableError):
            tell(app, app.say("file.title"), str(found))
        else:
            found.table.record, found.table.ride = Record(counts=False), None
            game = DECLARATIONS[found.table.game]
            if found.table.puzzle and game.puzzles:
                game.puzzles.open(app, found.table)
            elif found.table.lesson:
                self.saloon()
                app.open(LessonScene(app, game, found, after_lesson))
            elif found.game.winners is not None:
                self.saloon()
                app.open(PlayScene(app, game, found))
            else:
                self._make_room(found.table, partial(self._sit, found))

    def _make_room(self, table: Table, then: Callback) -> None:
        """Each way of playing a game keeps one unfinished game, and so does each day's deal."""
        app, way = self._app, way_of(table)
        saves = (save for save in app.home.on_offer if not save.unknown)
        saves = (save for save in saves if way != "daily" or save.table.record.daily == table.record.daily)
        save = next((save for save in saves if (save.table.game, save.way) == (table.game, way)), None)
        if save is None:
            then()
            return

        def try_to_end_it() -> bool:
            app.home.give_up_saved(save)
            return not any(map(save.is_same_game, app.home.on_offer))  # another copy may have it open

        def give_up() -> None:
            self.saloon()
            wait_for(app, try_to_end_it, lambda ended: then() if ended else None)

        cost = app.say(f"unfinished.{way}" if way in ("ladder", "ride") else "unfinished.text")
        text = f"{app.say(f'game.{table.game}')}\n{unfinished_caption(app.say, save)}\n{cost}"
        answers = [
            Answer("continue-that", partial(self.resume, save), "main"),
            Answer("give-up-and-start", give_up, "danger"),
            Answer("cancel"),
        ]
        app.open(Dialog(app, app.say("unfinished.title"), text, answers))

    def _town(self, match: Match) -> Scene | None:
        ride, rides = match.table.ride, DECLARATIONS[match.table.game].rides
        return rides().town(self._app, match, ride) if ride and rides else None

    def _sit(self, match: Match, dealing: bool = False) -> None:
        from game.ui.table.play import PlayScene

        self.saloon()
        scene = self._town(match) or PlayScene(self._app, DECLARATIONS[match.table.game], match, dealing)
        self._app.open(scene)
        scene.save()
