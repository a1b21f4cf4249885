"""The window's side of the disk: looking for saves, passing on notices, and what is still unwritten at Quit."""

from collections.abc import Callable, Sequence
from concurrent.futures import Future
from copy import deepcopy
from functools import partial
from pathlib import Path

from game.core.match import Match
from game.core.table import Table
from game.store.ladder import seen_before
from game.ui.kit.background import in_background
from game.ui.kit.theme import RUST, STAGE, WHITE
from game.ui.kit.widgets import Ui
from game.ui.kit.words import Words
from game.ui.shell.dialog import Answer, Dialog, tell, tell_in_pages
from game.ui.shell.scene import Scene, Shell
from game.ui.shell.waiting import Waiting

LOOK_EVERY = 2.0  # seconds; another copy or a sync tool may bring a save at any time


def assurance(shell: Shell) -> str:
    """What the player can count on when leaving a game."""
    return shell.say("disk.not-saved" if shell.home.cannot_write else "menu.saved")


class DiskWatch:
    def __init__(self, shell: Shell, scenes: Sequence[Scene], stop: Callable[[], None]) -> None:
        self._shell, self._home, self._scenes, self._stop = shell, shell.home, scenes, stop
        self._home.write_in_background()
        self.looking: Future[object] | None = None
        self.recalling: list[tuple[Match, Future[bool]]] = []
        self._next_look = float("-inf")
        self._shown: object = None
        self._language = shell.settings.language
        self._question: Scene | None = None  # the last that Quit has put up
        self._declined = False

    def update(self, now: float) -> bool:
        """Returns whether the screen must be redrawn."""
        shell, home = self._shell, self._home
        home.check()
        self._look(now)
        self._mark_seen_deals()
        if home.notices and not (self._scenes[-1].overlay or shell.controls.dragging):
            notices = [home.notices.pop(0) for _ in range(len(home.notices))]
            tell_in_pages(
                shell, shell.say("notice.title"), [shell.say(f"notice.{one.key}", **one.args) for one in notices]
            )
        # The settings arrive late if their file was busy.
        if shell.settings.language != self._language:
            self._language = shell.settings.language
            shell.say = Words(self._language or shell.say.language)
        on_offer = () if self._scenes[-1].match else home.on_offer
        saves = [(save.id, save.busy, len(save.table.moves)) for save in on_offer]
        before, self._shown = self._shown, (home.cannot_write, self._language, saves)
        return before != self._shown

    def draw(self, ui: Ui) -> None:
        if self._home.cannot_write and not self._scenes[-1].overlay:
            ui.tag(ui.say("disk.not-saving"), (STAGE.centerx, 16), RUST, WHITE)

    def check_if_seen(self, match: Match) -> None:
        """Play begins at once, since reading every game may take long and only the ending needs the answer."""

        def recall(table: Table) -> bool:
            others = (save.table for save in self._home.unfinished() if save.id != table.record.id)
            deals = {(other.game, other.seed) for other in others}
            return (table.game, table.seed) in deals or seen_before(self._home.finished(), table)

        if match.table.record.counts and not match.table.record.seen:
            self.recalling.append((match, in_background(partial(recall, deepcopy(match.table)))))

    def quit(self) -> None:
        # One click on Close sends two events.
        if self._question in self._scenes:
            return
        if unsaved := "\n".join(filter(None, (scene.unsaved for scene in self._scenes))):
            answers = [Answer("stay", look="main"), Answer("quit", self._write_and_stop)]
            text = f"{assurance(self._shell)}\n{unsaved}"
            self._ask(Dialog(self._shell, self._shell.say("quit.title"), text, answers))
        else:
            self._write_and_stop()

    def close(self) -> None:
        """Where nobody could be asked, as at a shutdown, what the folder will not take goes to another place."""
        if not (self._home.flush() or self._declined):
            self._home.rescue()
        self._home.close()

    def _look(self, now: float) -> None:
        if self.looking and self.looking.done():
            looked, self.looking, self._next_look = self.looking, None, now + LOOK_EVERY
            looked.result()
        elif not self.looking and now >= self._next_look and not self._scenes[-1].match:
            self.looking = in_background(self._home.unfinished)

    def _mark_seen_deals(self) -> None:
        for match, answer in [pair for pair in self.recalling if pair[1].done()]:
            self.recalling.remove((match, answer))
            # One that has been left meanwhile is checked again when it is continued.
            table = next((scene for scene in self._scenes if scene.match is match), None)
            if answer.result() and table and match.game.winners is None:
                match.table.record.seen = True
                table.save()

    def _ask(self, question: Scene) -> None:
        self._question = question
        self._shell.open(question)

    def _write_and_stop(self) -> None:
        self._try_to_write() if self._home.unwritten else self._stop()

    def _try_to_write(self) -> None:
        self._ask(Waiting(self._shell, self._home.flush, lambda written: self._stop() if written else self._warn()))

    def _warn(self, nowhere_else: bool = False) -> None:
        shell = self._shell
        text = shell.say("disk.unwritten", count=self._home.unwritten, path=self._home.folder)
        answers = [
            Answer("save-elsewhere", lambda: self._ask(Waiting(shell, self._home.rescue, self._rescued)), "main"),
            Answer("try-again", self._try_to_write),
            Answer("stay"),
            Answer("quit-anyway", self._decline, "danger"),
        ]
        if nowhere_else:
            text, answers = f"{text}\n{shell.say('disk.nowhere-else')}", answers[1:]
        self._ask(Dialog(shell, shell.say("disk.unwritten-title"), text, answers))

    def _rescued(self, place: Path | None) -> None:
        shell = self._shell
        if place is None:
            self._warn(nowhere_else=True)
        else:
            tell(
                shell,
                shell.say("disk.rescued-title"),
                shell.say("disk.rescued", path=place),
                Answer("quit", self._stop),
            )

    def _decline(self) -> None:
        self._declined = True
        self._stop()
