"""A puzzle on the real table. It ends with the turn, and is never saved."""

from collections.abc import Callable
from concurrent.futures import Future
from copy import deepcopy
from functools import partial

from game.bang.attempts import Attempt
from game.bang.engine.moves import END, parse
from game.bang.engine.view import BangView
from game.bang.puzzles import begun
from game.core.events import Event
from game.core.rules import View
from game.games import new_match
from game.ui.games.bang.board import BangBoard
from game.ui.games.bang.puzzles.clues import Clues
from game.ui.games.bang.puzzles.result import Result, Verdict, judge
from game.ui.games.bang.puzzles.shelf import Shelf, Task
from game.ui.kit.background import in_background
from game.ui.kit.canvas import part
from game.ui.kit.theme import FADED
from game.ui.kit.widgets import Ui
from game.ui.shell.dialog import Answer, Dialog
from game.ui.shell.scene import Shell
from game.ui.table.declaration import Declaration
from game.ui.table.ending import draw_steps
from game.ui.table.hand_over import Ask
from game.ui.table.layout import METER
from game.ui.table.offer import Choice, Offer
from game.ui.table.play import PlayScene
from game.ui.table.prompt import Prompt, draw_prompt
from game.ui.table.scene import Tool


class PuzzleScene(PlayScene):
    is_kept = has_poster = False

    def __init__(
        self, shell: Shell, game: Declaration, task: Task, shelf: Shelf, play: Callable[[Task], object]
    ) -> None:
        """`play` puts another puzzle in this one's place."""
        super().__init__(shell, game, new_match(deepcopy(task.table)))
        assert isinstance(self.board, BangBoard)
        self.board.shows_intents, self.meter = False, None
        self.task, self._shelf, self._play = task, shelf, play
        self.clues = Clues(has_idea=bool(task.words(shell.say, "idea")))
        self.result: Result | None = None  # there from the move that ends the try, while that is still being shown
        self.judging: Future[Verdict] | None = None
        self._start, self._was_over = begun(task.table), False

    @property
    def over(self) -> bool:
        return self.result is not None and not self.timeline.moving

    def stops_before(self, event: Event) -> bool:
        return event.key == "turn"

    def ask(self) -> Ask:
        return Ask("nobody") if self.result else super().ask()

    def update(self, seconds: float) -> bool:
        changed = self.clues.update(len(self.match.table.moves))
        if changed:
            self._tell_clue()
        if self.result and self.judging and self.judging.done():
            self.result.verdict, self.judging, changed = self.judging.result(), None, True
        changed |= super().update(seconds)
        if self.over != self._was_over:
            self._was_over, self.shell.controls.focus, changed = self.over, None, True
            self.haste.startle()
            if self.over and (self.timeline.gated or self.match.game.winners is None):
                self.shell.sound.play("click")
        return changed

    def choose(self, seat: int, move: str) -> None:
        """The turn's end is never played, since the try ends there."""
        self.clues.forget()
        if move == END.text:
            self._clear()
        else:
            super().choose(seat, move)
        game, attempt = self.match.game, self._attempt()
        if move == END.text or attempt.turn_passed or game.legal in ((), (END.text,)):
            self._conclude(attempt, gave_up=move == END.text)

    def undo(self) -> None:
        """After End turn, it is that which is taken back."""
        if self.result or self.match.table.moves:
            self.go_back(len(self.match.table.moves) - (not (self.result and self.result.gave_up)))

    def redo(self) -> None:
        """A move that is made again is chosen again."""

    def cancel(self) -> None:
        self.go_back(len(self.match.table.moves) - self.unfinished())

    def go_back(self, made: int) -> None:
        self.result = self.judging = None
        self.clues.forget(afresh=made == 0)
        self._clear()
        self.match.rewind(made)
        self._jumped()

    def hint(self) -> None:
        if self.ask().moves:
            self.chooser.clear()
            self.clues.ask(self._attempt)
            self._tell_clue()

    def open_menu(self) -> None:
        shell = self.shell
        answers = [
            Answer("play-on", look="main"),
            Answer("start-again", partial(self.go_back, 0)),
            Answer("puzzles", shell.close_scene),
            Answer("settings", shell.go.settings),
            Answer("saloon", shell.go.saloon),
        ]
        shell.open(Dialog(shell, self._shelf.name_of(shell.say, self.task), shell.say("puzzle.task"), answers))

    def prompt(self, view: View, offer: Offer | None) -> Prompt:
        assert isinstance(view, BangView)
        say, prompt = self.shell.say, super().prompt(view, offer)
        choices, text, question = list(prompt.choices), prompt.text, view.question
        if offer and question and question.kind == "play" and not self.chooser.progress():
            _, *reminders = text.split("\n")  # the first line would offer to end the turn
            text = "\n".join([say(f"puzzle.task-{view.seats[view.turn - 1].role}"), *reminders])
            # Ending the turn gives up, so that button is not the bright one.
            choices = [Choice("clue", self._clue_label(), self.hint, "plain"), choices[-1]._replace(look="plain")]
        elif offer and choices and choices[0].look == "danger":
            # Hint keeps its place, or a hand that reaches for it would take a wound.
            choices = [Choice("clue", self._clue_label(), self.hint, "plain"), *choices]
        if offer and (way := self.clues.way) and way.made < len(self.match.table.moves) and not self.chooser.progress():
            choices = [Choice("go-back", say("button.go-back"), partial(self.go_back, way.made)), *choices[-1:]]
        return prompt._replace(title=say("puzzle.task"), text=text, choices=choices)

    def tools(self, ask: Ask) -> list[Tool]:
        begun_to_play = bool(self.result or self.match.table.moves)
        return [
            Tool("menu", self.open_menu),
            Tool("undo", self.undo if begun_to_play else None, repeats=True),
            Tool("restart", partial(self.go_back, 0) if begun_to_play else None),
            Tool("log", self.log.toggle)
            if self.over
            else Tool("hint", self.hint if ask.moves else None, rule=self.shell.say("puzzle.hint-rule")),
        ]

    def draw_marks(self, ui: Ui, ask: Ask) -> None:
        if not self.over:
            self._draw_name(ui)
        if ask.moves and self.clues.step == 1 and self.clues.way and not self.chooser.progress():
            self.mark(ui, self.chooser.path(self.view(ask), self.clues.way.line[0])[:1], self.mark_icon)
        super().draw_marks(ui, ask)

    def draw_end(self, ui: Ui, view: View) -> None:
        assert self.result and isinstance(view, BangView)
        if self.ending.poster_is_up:
            self.result.draw(ui, view, self.narrator)
        draw_steps(ui, self._next_steps(self.result))
        pack, _ = self._shelf.place_of(self.task) or ("", 0)
        tasks = self._shelf.packs.get(pack, [])
        solved = ui.say("puzzle.progress", solved=sum(map(self._shelf.is_solved, tasks)), total=len(tasks))
        name = self._shelf.name_of(ui.say, self.task)
        draw_prompt(ui, Prompt(name, solved if tasks else "", [self.ending.turn_poster()]), raised=True)

    def _draw_name(self, ui: Ui) -> None:
        ui.canvas.plate(METER, ui.room.panel, ui.room.edge, 1.5, 8)
        ui.icon("puzzle", part(METER, 8, 5, 20, 20), FADED)
        name = self._shelf.name_of(ui.say, self.task)
        ui.canvas.text(name, part(METER, 36, 2, METER.w - 44, METER.h - 4), 16, ui.room.accent, "display")

    def _next_steps(self, result: Result) -> list[Choice]:
        say = self.shell.say
        wall = Choice("puzzles", say("button.puzzles"), self.shell.close_scene, "plain")
        if not result.won:
            again = Choice("again", say("button.try-again"), partial(self.go_back, 0))
            return [again, Choice("undo-mistake", say("button.undo-mistake"), self._undo_mistake, "plain"), wall]
        # A new sitting, so that the hints of this one do not count against it.
        again = Choice("again", say("button.solve-again"), partial(self._play, self.task), "plain")
        if following := self._shelf.next_after(self.task):
            return [Choice("next-puzzle", say("button.next-puzzle"), partial(self._play, following)), again, wall]
        return [wall._replace(look="main"), again]

    def _undo_mistake(self) -> None:
        if self.result and (verdict := self.result.verdict):
            self.go_back(verdict.mistake.made if verdict.mistake else len(self.match.table.moves))

    def _attempt(self) -> Attempt:
        return Attempt(self._start, self.task.puzzle.solution, self.match.table.moves)

    def _conclude(self, attempt: Attempt, gave_up: bool) -> None:
        unaided = not self.clues.used
        if attempt.won:
            self.shell.home.puzzles.note_solved(self.task.key, unaided)
        self.result = Result(self.task, self.match.table.moves[:], attempt.won, gave_up, unaided)
        self.judging = in_background(partial(judge, attempt))

    def _clear(self) -> None:
        self.close_what_is_open()
        self.hints.forget()
        self.chooser.clear()

    def _clue_label(self) -> str:
        return self.shell.say("button.next-hint" if self.clues.way and self.clues.step < 2 else "tool.hint")

    def _tell_clue(self) -> None:
        say, clues, hints = self.shell.say, self.clues, self.hints
        if clues.way is None:
            hints.note = say("hint.thinking")
            return
        made, line = clues.way
        move = parse(line[0])
        if back := len(self.match.table.moves) - made:
            clues.step, words = 0, say("puzzle.hint-back", count=back)
        elif clues.step == 0:
            words = self.task.words(say, "idea")
        elif clues.step == 1 and move.target and move.verb in ("play", "use"):
            words = say("puzzle.hint-card", card=self.narrator.card_name(move.card))
        else:
            # A move with no target is told by its card, so there is no step between.
            clues.step, hints.marked, words = 2, move.text, self._move_in_words(move.text)
        hints.note = hints.advice = words

    def _move_in_words(self, text: str) -> str:
        move, view = parse(text), self.match.game.view(0)
        assert isinstance(view, BangView)
        if move.card not in view.rules.card:
            return self.shell.say("puzzle.hint-marked")
        key = "hint-take" if move.what else "hint-at" if move.target else "hint-choose"
        blanks = self.narrator.blanks(view, {"card": move.card, "target": move.target or None})
        return self.shell.say(f"puzzle.{key}", **blanks)
