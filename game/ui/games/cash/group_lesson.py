"""A lesson for a group: one round with their own names and keys, of which only the first person's visit is played."""

from collections.abc import Sequence
from copy import deepcopy
from itertools import permutations
from operator import ne
from typing import cast

from game.cash.catalog import FEWEST_SEATS
from game.cash.view import CashView
from game.core.events import PUBLIC
from game.core.match import Match
from game.core.rules import View
from game.core.table import Player, Record, Table
from game.ui.games.cash import layout
from game.ui.kit.theme import RUST
from game.ui.kit.widgets import Ui
from game.ui.shell.dialog import Answer, tell
from game.ui.shell.scene import Shell
from game.ui.table.declaration import Declaration
from game.ui.table.hand_over import Ask
from game.ui.table.offer import Choice, Offer
from game.ui.table.pause_menu import open_menu
from game.ui.table.play import PlayScene
from game.ui.table.prompt import ADVICE, Prompt
from game.ui.table.scene import TableScene, Tool

STEPS = ("curtain", "visit", "keys", "powers", "telephone", "early", "boxed")
_STEP_OF_STAGE = {"nerve": "keys", "powers": "powers", "telephone": "telephone"}
# How each step's task is asked for. At any other question the task would be stale.
_ASKED = {"curtain": "curtain", "visit": "privately", "keys": "count", "powers": "pause", "telephone": "count"}
_QUIET_POWERS = ("undertaker", "super-coward", "unbreakable", "dragon-skin", "second-gun", "specialist")


class GroupLesson(PlayScene):
    """It opens over the screen that offered it, and goes back there."""

    is_kept = False

    def __init__(
        self, shell: Shell, game: Declaration, players: Sequence[Player], starts: Sequence[tuple[str, Table]] = ()
    ) -> None:
        """`starts` has the table as each step so far found it. The lesson goes on from the last of them."""
        if sum(not player.bot for player in players) < 2:
            players = [Player()] * FEWEST_SEATS
        self._numbers = range(1, len(players) + 1)
        self._learner, self._cop, *_ = (seat for seat in self._numbers if not players[seat - 1].bot)
        # The learner is the Tough and is shot at, so that there is a power to use.
        self._shooter = (self._learner - 2) % len(players) + 1
        seats = [
            {"power": "tough" if seat == self._learner else _QUIET_POWERS[seat - 1], "cop": seat == self._cop}
            for seat in self._numbers
        ]
        table = Table(
            game=game.name, position={"seats": seats, "loot": (10,), "bank": (10,) * 5}, players=list(players)
        )
        table.moves, table.record = [self._load(seat) for seat in range(1, self._learner)], Record(counts=False)
        super().__init__(shell, game, Match(game.rules, deepcopy(starts[-1][1]) if starts else table))
        self._closing, self._starts = "early", dict(starts)
        if starts and starts[-1][0] == "visit":
            self.hand_over.behind_curtain = self._learner

    @property
    def step(self) -> str | None:
        ask = self.ask()
        if ask.how == "recap":
            return self._closing
        if ask.how in ("nobody", "gather", "leaving"):
            return None
        return _STEP_OF_STAGE.get(cast(CashView, self.view(ask)).stage, "curtain" if ask.how == "curtain" else "visit")

    @property
    def is_about_to_begin(self) -> bool:
        return False

    def update(self, seconds: float) -> bool:
        changed = super().update(seconds)
        if (step := self.step) and step not in self._starts:
            self._starts[step] = deepcopy(self.match.table)
        return changed

    def undo(self) -> None:
        """Back to the step before."""
        if earlier := self._earlier():
            self.shell.close_scene()
            self.shell.open(GroupLesson(self.shell, self._game, self.match.table.players, earlier))

    def draw_tools(self, ui: Ui, tools: Sequence[Tool]) -> None:
        super().draw_tools(ui, tools)
        act = self.undo if self._earlier() else None
        ui.button("step-back", layout.LESSON_BACK, ui.say("button.back"), act, repeats=True)

    def advance(self, seconds: float) -> bool:
        match = self.match
        if self._others_are_due():
            self._load_and_aim_for_the_others()
        for seat in self._numbers:
            if match.player(seat).bot and "stay" in match.choices(seat):
                self.driver.stop()  # or its own answer would come after this one
                match.promise(seat, "stay")
        return super().advance(seconds)

    def ask(self) -> Ask:
        return Ask("nobody") if self._others_are_due() else super().ask()

    def draw_hand_over(self, ui: Ui, ask: Ask, view: View, offer: Offer | None) -> Prompt:
        return self._with_note(super().draw_hand_over(ui, ask, view, offer), view)

    def prompt(self, view: View, offer: Offer | None) -> Prompt:
        prompt = super().prompt(view, offer)
        if self.ask().how == "recap":
            prompt = prompt._replace(choices=[Choice("next", self.shell.say("button.next"), self._next)])
        return self._with_note(prompt, view)

    def open_menu(self) -> None:
        open_menu(self.shell, self.match, self.is_kept, Answer("leave-lesson", self.shell.close_scene))

    def leave(self) -> None:
        """A real game of the same kind may lie beneath, and must keep its hold on its save."""
        TableScene.leave(self)
        self.driver.stop()

    def _with_note(self, prompt: Prompt, view: View) -> Prompt:
        if not (step := self.step):
            return prompt
        say, names = self.shell.say, [self.narrator.name(view, seat) for seat in (self._learner, self._cop)]
        title, ask = say("lesson.step", number=STEPS.index(step) + 1, total=len(STEPS)), self.ask()
        note, _, task = say(f"group-lesson.{step}", seat=names[0], cop=names[1]).partition("\n")
        if ask.how == "curtain" and step != "curtain":
            note, task = say(f"group-lesson.{step}-curtain", cop=names[1]), prompt.text
        elif ask.how != _ASKED.get(step, "recap"):
            return prompt._replace(title=title)
        elif step == "visit" and self.match.table.promised.get(self._learner):
            task = say("prompt.cash.aim")
        return Prompt(title, note, prompt.choices, True, self.hints.note or task, RUST if self.hints.note else ADVICE)

    def _earlier(self) -> list[tuple[str, Table]]:
        return list(self._starts.items())[:-1]

    def _load(self, seat: int) -> str:
        return "load bang" if seat == self._shooter else "load click"

    def _others_are_due(self) -> bool:
        """Whether the learner's visit is over, and the others have yet to aim."""
        match = self.match
        done = not match.choices(self._learner) and self.hand_over.behind_curtain is None
        public = cast(CashView, match.game.view(PUBLIC))
        return done and (public.round, public.stage) == (1, "load") and any(map(match.choices, self._numbers))

    def _load_and_aim_for_the_others(self) -> None:
        """Everyone ends up with one gun on them, so that everyone has keys to try."""
        match = self.match
        made = [move for move, seat in zip(match.table.moves, match.actors, strict=True) if seat == self._learner]
        target = int([*made, *match.table.promised.get(self._learner, ())][-1].split()[1])
        guns = [seat for seat in self._numbers if seat not in (self._learner, self._shooter)]
        orders = permutations(seat for seat in self._numbers if seat not in (self._learner, target))
        order = next(order for order in orders if all(map(ne, guns, order)))
        for seat, aim in [*zip(guns, order, strict=True), (self._shooter, self._learner)]:
            if seat > self._learner:
                match.promise(seat, self._load(seat))
            match.promise(seat, f"aim {aim}")

    def _next(self) -> None:
        shell = self.shell
        if self._closing != STEPS[-1]:
            self._closing = STEPS[-1]
            self.haste.end_runs()
            self.hints.forget()
            return
        tell(shell, shell.say("lesson.done"), shell.say("lesson.done-text"), Answer("ok", shell.close_scene))
