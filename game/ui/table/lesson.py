"""A guided game on the real table. The lesson says every move, the bots' too, and the learner makes theirs."""

from collections.abc import Sequence
from functools import partial

from game.core.events import Event
from game.core.match import Beat, Match, spell
from game.core.rules import View
from game.core.table import LessonStep
from game.ui.kit.canvas import columns, part
from game.ui.kit.controls import Callback
from game.ui.kit.widgets import Ui
from game.ui.shell.dialog import Answer, Dialog
from game.ui.shell.scene import Shell
from game.ui.table.declaration import Declaration
from game.ui.table.hand_over import Ask
from game.ui.table.layout import BUTTONS
from game.ui.table.motion import Cue
from game.ui.table.offer import Choice, Offer
from game.ui.table.pause_menu import open_menu
from game.ui.table.play import PlayScene
from game.ui.table.prompt import Prompt, draw_prompt
from game.ui.table.scene import Tool

_BACK = part(BUTTONS, 0, 0, 92, BUTTONS.h)
_ANSWERS = part(BUTTONS, 98, 0, BUTTONS.w - 98, BUTTONS.h)
_ONE_ANSWER = part(BUTTONS, BUTTONS.w - 164, 0, 164, BUTTONS.h)  # where a real game has End turn
_BEARS_A_BADGE = 70  # a smaller thing would be hidden by it


class LessonScene(PlayScene):
    mark_icon = "lesson"
    is_kept = False

    def __init__(self, shell: Shell, game: Declaration, match: Match, real_game: Callback | None = None) -> None:
        super().__init__(shell, game, match)
        self._way_out = Answer("leave-lesson", real_game) if real_game else None  # back to the screen that opened it
        self._real_game = real_game or partial(shell.go.set_up, game.name)
        self.steps: list[LessonStep] = list(match.table.lesson)
        self.place = 0
        self.holding = False  # the table stands still until this step's note has been read
        self._made = 0  # of this step's moves
        self._path: list[str] = []  # all that is to be chosen for the marked move
        self._starts = {0: list(match.table.moves)}  # the moves that stood when each step began
        self._stops: set[int] = set()  # the steps that waited for the learner
        self.advance(0)

    @property
    def step(self) -> LessonStep:
        return self.steps[self.place]

    @property
    def reading(self) -> bool:
        return self.holding or not self.step.moves

    @property
    def wants_undo(self) -> bool:
        """A note that points at Undo waits for it to be pressed."""
        return not self.step.moves and "undo" in self.step.point.split() and self.match.can_undo

    @property
    def over(self) -> bool:
        return super().over and not self.step.moves

    def cue(self, beat: Beat, before: View) -> Cue:
        """The notes say what a recap would."""
        return Cue() if beat.event.key == self.sharing.recap else super().cue(beat, before)

    def stops_before(self, event: Event) -> bool:
        if self.holding:
            return True
        following = self.steps[self.place + 1 : self.place + 2]
        return 0 < self._made == len(self.step.moves) and any(step.hold == event.key for step in following)

    def advance(self, seconds: float) -> bool:
        changed = self.timeline.update(seconds, self.shell.settings.speed)
        if self.timeline.gated and not self.holding:
            self._next()
            self.holding = changed = True
        while not self.timeline.busy and self.step.moves:
            game = self.match.game
            move = spell(self.step.moves[self._made], game.legal) if self._made < len(self.step.moves) else None
            if move is None or move not in game.legal:
                # The step is done. So is one whose move cannot be made, as in a lesson from someone's own file.
                if self.place == len(self.steps) - 1:
                    self.steps[self.place] = LessonStep(self.step.say)
                else:
                    self._next()
            elif game.to_act and game.to_act in self.match.people:
                if not self.hints.marked:
                    self.hints.marked, self._path = move, self.chooser.path(game.view(game.to_act), move)
                    changed = True
                break
            else:
                self._made += 1
                self.driver.play(move)
            changed = True
        if self.reading or self.hints.marked:
            self._stops.add(self.place)
        return changed

    def ask(self) -> Ask:
        game = self.match.game
        if self.timeline.busy or not self.hints.marked or game.to_act is None:
            return Ask("nobody")
        return Ask("openly" if self.match.alone else "privately", game.to_act, game.legal)

    def choose(self, seat: int, move: str) -> None:
        if move != self.hints.marked:
            self._put_down_if_wrong()
            self.refuse(self.shell.say("lesson.nudge"))
            return
        self.chooser.clear()
        self.hints.note, self.hints.marked = "", None
        self._made += 1
        self.driver.play(move)
        self.advance(0)

    def refuse(self, reason: str) -> None:
        """With no reason, a card or a target has just been picked. A wrong one is turned down before it is played."""
        if not reason and self._put_down_if_wrong():
            reason = self.shell.say("lesson.nudge")
        super().refuse(reason)

    def prompt(self, view: View, offer: Offer | None) -> Prompt:
        say, (note, task) = self.shell.say, self._words()
        title = say("lesson.step", number=self.place + 1, total=len(self.steps))
        return Prompt(title, note, (), True, self.hints.note or task)

    def tools(self, ask: Ask) -> list[Tool]:
        return [
            Tool("menu", self.open_menu),
            Tool("undo", self.undo if self.wants_undo else None, lead=self.wants_undo),
        ]

    def undo(self) -> None:
        if not self.wants_undo:
            self.step_back()
            return
        self.match.undo()
        self._jumped()
        self._next()
        self.shell.controls.focus = None
        self.advance(0)

    def redo(self) -> None:
        """The way forward is the script."""

    def unfinished(self) -> int:
        """The way back is Back."""
        return 0

    def step_back(self) -> None:
        if (place := self._step_before()) is None:
            return
        self.close_what_is_open()
        self.steps, moves = list(self.match.table.lesson), self._starts[place]
        # A held step begins in the middle of a move, so that move is shown again, at once, up to the hold.
        held = place > 0 and bool(self.steps[place].hold) and len(moves) > len(self._starts[place - 1])
        self._restore(moves[:-1] if held else moves)
        self.place, self._made, self.holding = place, 0, False
        if held:
            self.place, self._made = place - 1, len(self.steps[place - 1].moves)
            self.driver.play(moves[-1])
            self.timeline.update(1, "instant")
        self.advance(0)

    def open_menu(self) -> None:
        open_menu(self.shell, self.match, self.is_kept, self._way_out)

    def hint(self) -> None:
        """The move is marked already."""

    def click(self) -> None:
        if self.close_what_is_open():
            return
        super().click()
        if not self.timeline.moving:
            self.refuse(self.shell.say("lesson.nudge-read" if self.reading and not self.wants_undo else "lesson.nudge"))

    def draw_tools(self, ui: Ui, tools: Sequence[Tool]) -> None:
        """The prompt's buttons are drawn here, since they share their line with Back."""
        choices = self._choices()
        boxes = columns(_ANSWERS, len(choices), 6) if choices[1:] else [_ONE_ANSWER]
        for choice, box in zip(choices, boxes, strict=False):
            ui.button(choice.name, box, choice.label, choice.act, choice.look, lead=True, size=20)
        act = None if self._step_before() is None else self.step_back
        ui.button("step-back", _BACK, ui.say("button.back"), act, repeats=True)
        super().draw_tools(ui, tools)

    def draw_end(self, ui: Ui, view: View) -> None:
        self.ending.draw_poster(ui, view)
        draw_prompt(ui, self.prompt(view, None))

    def draw_marks(self, ui: Ui, ask: Ask) -> None:
        super().draw_marks(ui, ask)
        if self.step.point and not self.timeline.moving:
            for spot in filter(None, map(ui.controls.named, self.step.point.split())):
                self.mark(ui, [spot.name], "eye" if min(spot.box.size) >= _BEARS_A_BADGE else "")

    def _choices(self) -> list[Choice]:
        if self.reading:
            return [] if self.wants_undo else [Choice("next", self.shell.say("button.next"), self._next)]
        ask = self.ask()
        offer = self.offer(ask)
        return self.board.choices(self.view(ask), offer) if offer else []

    def _step_before(self) -> int | None:
        return max((place for place in self._stops if place < self.place), default=None)

    def _restore(self, moves: Sequence[str]) -> None:
        """They may include one that has since been undone."""
        made = self.match.table.moves
        shared = next(n for n in range(len(moves), -1, -1) if made[:n] == moves[:n])
        self.match.rewind(shared)
        for move in moves[shared:]:
            self.match.play(move)
        self._jumped()

    def _words(self) -> tuple[str, str]:
        """The step's note, and the task on its second line. A file of someone's own may give the words themselves."""
        key, say = self.step.say, self.shell.say
        note, _, task = (say(key) if key.startswith("lessons.") and say.has(key) else key).partition("\n")
        return note, task if self.hints.marked or not self.step.moves else ""

    def _put_down_if_wrong(self) -> bool:
        """Put down whatever is half chosen and does not lead to the marked move. Returns whether there was any."""
        game, wrong = self.match.game, False
        while self.hints.marked and game.to_act:
            left = self.chooser.path(game.view(game.to_act), self.hints.marked)
            if left not in (self._path, ["cancel"]) or not self.chooser.back():
                break
            wrong = True
        return wrong

    def _next(self) -> None:
        self.hints.note, held, self.holding = "", self.holding, False
        if held and self.step.moves:
            return
        if self.place < len(self.steps) - 1:
            self.place, self._made = self.place + 1, 0
            self._starts[self.place] = list(self.match.table.moves)
            return
        shell = self.shell
        answers = [Answer("real-game", self._real_game, "main"), Answer("saloon", shell.go.saloon)]
        shell.open(Dialog(shell, shell.say("lesson.done"), shell.say("lesson.done-text"), answers))
