"""A game being played: what the screen shows of it, and what its tools and keys do."""

from functools import partial

from game.core.rules import View
from game.ui.kit.actions import Action, Command
from game.ui.kit.controls import Callback
from game.ui.kit.theme import RUST, SEPIA
from game.ui.kit.widgets import Ui
from game.ui.table.hand_over import Ask
from game.ui.table.hint_card import draw_prompt_or_hint
from game.ui.table.live_table import LiveTable
from game.ui.table.offer import Choice, Offer
from game.ui.table.pause_menu import open_menu
from game.ui.table.prompt import ADVICE, Prompt, draw_prompt
from game.ui.table.scene import Tool
from game.ui.table.slip_dialog import ask_about_slip
from game.ui.table.welcome import draw_welcome


class PlayScene(LiveTable):
    mark_icon = "hint"

    @property
    def is_about_to_begin(self) -> bool:
        """Whether no person has chosen anything yet."""
        return not self.match.table.promised and set(self.match.people).isdisjoint(self.match.actors)

    def draw(self, ui: Ui) -> None:
        ask = self.ask()
        view, offer, moment = self.view(ask), self.offer(ask), self.timeline.moment(self.shell.settings.reduced_motion)
        ui.hushed = self.hand_over.behind_curtain is not None
        said, ago = self.clock.said, 1 if moment.calm else self.clock.said_ago
        self.board.draw(ui, view, offer, self.sharing.while_counting(moment, ago) if said else moment)
        self.ending.draw_series(ui, view)
        if self.over:
            self.draw_end(ui, view)
        elif ask.is_hand_over:
            prompt = self.draw_hand_over(ui, ask, view, offer)
            draw_prompt(ui, prompt._replace(note=self.hints.note or prompt.note), raised=True)
        else:
            self.board.draw_tray(ui, view, offer, moment)
            draw_prompt_or_hint(ui, self.prompt(view, offer), self.hints, self.chooser.half_made)
            self.log.draw(ui, view)
            if self.meter:
                self.meter.draw(ui)
        self.draw_tools(ui, self.tools(ask))
        self.draw_marks(ui, ask)
        self.timeline.draw(ui, moment.calm)
        if said:
            self.sharing.draw_count(ui, view, said, ago)
        self.draw_on_top(ui, view)

    def draw_hand_over(self, ui: Ui, ask: Ask, view: View, offer: Offer | None) -> Prompt:
        if ask.how == "curtain" and (lesson := self._game.group_lesson) and self.is_about_to_begin:
            shell, players = self.shell, self.match.table.players
            try_keys = partial(self.curtain.open_keys, view) if shell.settings.count_of_three else None
            draw_welcome(ui, lambda: shell.open(lesson(shell, players)), try_keys)
        return self.curtain.draw(ui, ask, view, offer)

    def prompt(self, view: View, offer: Offer | None) -> Prompt:
        if self.ask().how == "recap":
            return self.recap.prompt(view)
        choices = self.board.choices(view, offer) if offer else self.recap.skip(view)
        if offer and self._may_retract():
            choices = [Choice("retract", self.shell.say("move.retract"), self._retract, "plain"), *choices]
        elif offer and self.unfinished():
            choices = [Choice("cancel", self.shell.say("button.cancel"), self.cancel, "plain"), *choices]
        elif offer and self.hand_over.peeking:
            choices = [Choice("hide", self.shell.say("peek.hide"), self.hand_over.close, "plain"), *choices]
        elif self.hand_over.may_peek(self.ask()):
            peek = partial(setattr, self.hand_over, "peeking", True)
            choices = [Choice("peek", self.shell.say("peek.look"), peek, "plain"), *choices]
        note = self.hints.note or (self.recap.missed_news(view) or self.board.news() if offer else "")
        if offer and note == self.shell.say("table.too-quick"):
            note = f"{note}\n{self.recap.missed_news(view, most=1)}".rstrip()
        text = ("" if self.hand_over.speaker else self.narration()) or self.board.prompt(view, offer)
        title = self.board.whose_move(view, offer)
        colour = SEPIA if not self.hints.note else ADVICE if note == self.hints.advice else RUST
        return Prompt(title, "" if text == title else text, choices, bool(offer), note, colour)

    def tools(self, ask: Ask) -> list[Tool]:
        if not self.match.alone:
            seats = [self.seat_changes.tool()] * (self.is_kept and bool(self.match.rules.faces) and not self.over)
            log = [Tool("log", self.log.toggle)] * (ask.is_hand_over or self.over)
            return [Tool("menu", self.open_menu), *seats, *log]
        cost = self.shell.say("tool.costs-rosette") if self._is_clean_so_far() else ""
        why = self._why_no_undo()
        return [
            Tool("menu", self.open_menu),
            *[self.seat_changes.tool()] * bool(self.seating.requests and not self.over),
            Tool("undo", self.undo if self.match.can_undo else None, repeats=True, rule=why, note="" if why else cost),
            Tool("redo", self.redo if self.match.can_redo else None, repeats=True),
            Tool("log", self.log.toggle) if self.over else Tool("hint", self.hint if ask.moves else None, note=cost),
        ]

    def draw_marks(self, ui: Ui, ask: Ask) -> None:
        self.mark(ui, self._marked_path(ask), self.mark_icon)

    def draw_end(self, ui: Ui, view: View) -> None:
        if self.ending.poster_is_up:
            self.ending.draw_poster(ui, view)
            self.missed_wins.draw(ui, self.match)
        self.ending.draw_next_steps(ui, view)
        prompt = Prompt(self.narrator.headline(view), self.ending.footnote(), [self.ending.turn_poster()])
        if self.match.table.ride and self.match.can_undo:
            way_back = Choice("undo-loss", ui.say("tool.undo"), self.undo)
            prompt = prompt._replace(choices=[way_back, *prompt.choices], note=ui.say("ride.may-undo"))
        draw_prompt(ui, prompt, raised=True)

    def undo(self) -> None:
        if self.match.can_undo:
            self._as_help(self._undo)
        elif why := self._why_no_undo():
            self.refuse(why)

    def redo(self) -> None:
        if self.match.can_redo:
            self.match.redo()
            self._jumped()

    def unfinished(self) -> int:
        """How many moves Cancel would take back."""
        return self.board.unfinished(self.view(self.ask()))

    def cancel(self) -> None:
        self.match.withdraw(self.unfinished())
        self._jumped()

    def hint(self) -> None:
        game, ask = self.match.game, self.ask()
        if self.hints.options:
            self.chooser.clear()
            self.hints.compare()
        elif self.match.alone and ask.moves and ask.seat == game.to_act and not self.hints.thinking:
            self._as_help(partial(self._ask_for_hint, game.view(ask.seat)))

    def open_menu(self) -> None:
        open_menu(self.shell, self.match, self.is_kept, seats=self.seat_changes.way_in(), unsaved=self.unsaved)

    def cover(self) -> None:
        """Whoever comes back to the screen may be someone else."""
        super().cover()
        if self.hand_over.leaving:
            self.clock.end_visit()
        self.hand_over.behind_curtain = None
        self.clock.counting.start_again()
        self.chooser.clear()

    def click(self) -> None:
        self.ending.hurry()
        if self.moving:
            self.haste.note_hurry(self.shell.controls.pointer, self.shell.clock(), self.moving)
        super().click()

    def hasty(self, on_a_choice: bool) -> None:
        self.haste.note_hurry(self.shell.controls.pointer, self.shell.clock(), self.moving)
        if self.moving:
            if not self.clock.falling:  # it was meant for a button that has just gone
                self.timeline.hurry()
        elif on_a_choice and not self.over:
            self.hints.note = self.shell.say("table.too-quick")

    def takes_key(self, place: int) -> bool:
        return self.clock.takes_key(place)

    def command(self, command: Command) -> bool:
        ask = self.ask()
        match command.action:
            case Action.TAP if ask.how == "count":
                self.clock.tap(command.place)
            case Action.UNDO if (offer := self.offer(ask)) and offer.take_back:
                offer.take_back()
            case Action.UNDO:
                self.undo()
            case Action.REDO:
                self.redo()
            case Action.HINT:
                self.hint()
            case Action.END_TURN if self.board.end_turn in ask.moves:
                self.consider(ask.seat, self.board.end_turn)
            case _:
                return False
        return True

    def back(self) -> None:
        if self.close_what_is_open():
            return
        offer = self.offer(ask := self.ask())
        if self.chooser.back():
            self.hints.note = ""
        elif offer and offer.take_back:
            offer.take_back()
        elif ask.moves and self._may_retract():
            self._retract()
        elif ask.moves and self.unfinished():
            self.cancel()
        elif self.hand_over.peeking:
            self.hand_over.close()
        else:
            self.open_menu()

    def _as_help(self, act: Callback) -> None:
        """A day's first try is kept for good and shown to friends, so its first help is asked about."""
        if self.match.table.record.daily and self._is_clean_so_far():
            ask_about_slip(self.shell, self.shell.say("daily.first-help"), act)
        else:
            act()

    def _undo(self) -> None:
        self.match.undo()
        self._jumped()

    def _ask_for_hint(self, view: View) -> None:
        self.match.table.record.hinted = True
        self.save()
        self.hints.ask(partial(self.adviser.hint, view, self.match.rules.hint), self.shell.say("hint.thinking"))

    def _is_clean_so_far(self) -> bool:
        record = self.match.table.record
        return record.counts and not (record.undone or record.hinted or record.seen or self.over)

    def _why_no_undo(self) -> str:
        ride = self.match.table.ride
        return self.shell.say("ride.no-undo") if ride and not ride.allows_undo(None) else ""

    def _may_retract(self) -> bool:
        return self.is_kept and self.match.can_retract and self.match.table.moves[-1] == self.board.end_turn

    def _retract(self) -> None:
        self.match.retract()
        self._jumped()
