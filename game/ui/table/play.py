"""A game being played."""

from functools import partial

from game.core.events import PUBLIC, Announcement, Event
from game.core.match import Beat, Match
from game.core.rules import View
from game.ui.kit.actions import Action, Command
from game.ui.kit.controls import Callback
from game.ui.kit.theme import RUST, SEPIA
from game.ui.kit.widgets import Ui
from game.ui.shell.dialog import Answer, Dialog
from game.ui.shell.scene import Shell
from game.ui.table.adviser import Coach
from game.ui.table.curtain import Curtain
from game.ui.table.declaration import Declaration
from game.ui.table.driver import Driver
from game.ui.table.ending import Ending
from game.ui.table.foresight import Foresight
from game.ui.table.hand_over import Ask, HandOver, own_viewer
from game.ui.table.hand_over_clock import HandOverClock
from game.ui.table.haste import Haste
from game.ui.table.hint_card import draw_hint_card
from game.ui.table.layout import PROMPT
from game.ui.table.meter import Meter
from game.ui.table.missed_wins import MissedWins
from game.ui.table.motion import Cue
from game.ui.table.offer import TURN, Choice, Offer
from game.ui.table.pause_menu import open_menu
from game.ui.table.prompt import ADVICE, Prompt, draw_choices, draw_prompt
from game.ui.table.scene import TableScene, Tool
from game.ui.table.seat_events import seat_events
from game.ui.table.seating import Seating
from game.ui.table.seats_screen import SeatsChanged, SeatsScreen
from game.ui.table.welcome import draw_welcome

_MOST_NEWS = 4


class PlayScene(TableScene):
    mark_icon = "hint"
    is_kept = True

    def __init__(self, shell: Shell, game: Declaration, match: Match, dealing: bool = False) -> None:
        super().__init__(shell, game, match, own_viewer(match))
        self._game = game
        self.hand_over = HandOver(match, self.sharing, self.timeline, shell.settings)
        self.driver = Driver(match, self.viewer, self.timeline, self.hand_over, shell.luck, self._moved)
        self.clock = HandOverClock(shell, match, self.hand_over, self.driver)
        self.curtain = Curtain(shell, self.hand_over, self.clock, self.narrator, self._carry_on)
        self.ending = Ending(shell, game, match, self.board, self.adviser)
        self.meter = Meter(self.adviser, shell.settings) if isinstance(self.adviser, Coach) else None
        self.missed_wins = MissedWins(shell, game.puzzles)
        self.seating = Seating(match, self.sharing)
        self.haste = Haste()
        self._foresight = Foresight(self.board.prepare)
        self._asked: object = None
        self._by_hand = False  # after a step back, a setting must not make the same move again at once
        if dealing:
            self.timeline.show(match.opening(self.viewer), match.beats(0, self.viewer))
            self.timeline.update(0, "normal")
        else:
            self.retell(len(match.table.moves))
            if again := self.driver.unheard() or self.driver.unseen_recap():
                told = sum(not isinstance(beat.event, Announcement) for beat in again)
                del self.log.events[len(self.log.events) - told :]
                self.timeline.update(0, "normal")

    @property
    def over(self) -> bool:
        return self.match.game.winners is not None and not self.timeline.busy

    @property
    def just_asked(self) -> bool:
        return self.haste.just_asked or self.clock.falling

    @property
    def occasion(self) -> object:
        return id(self), self.haste.occasion

    @property
    def is_about_to_begin(self) -> bool:
        """Whether no person has chosen anything yet."""
        return not self.match.table.promised and set(self.match.people).isdisjoint(self.match.actors)

    def save(self) -> None:
        if self.is_kept:
            (self.shell.home.save if self.match.game.winners is None else self.shell.home.finish)(self.match)

    def lift_for_seat_to_act(self) -> None:
        self.retell(len(self.match.table.moves))
        self.hand_over.behind_curtain = self.match.game.to_act

    def cue(self, beat: Beat, before: View) -> Cue:
        counted, self.clock.has_counted = self.clock.has_counted and beat.event.key == self.sharing.counted, False
        cue = Cue(0) if counted else super().cue(beat, before)
        cue.holds, self.hand_over.turned = self.hand_over.pauses_at(beat), False
        cue.holds |= self.hand_over.waits_at_recap(beat)
        if beat.event.key == self.sharing.pause and not (cue.holds or self.match.alone):
            self.match.table.heard = self.hand_over.pauses_so_far()
        if beat.event.key == "over":
            self.close_what_is_open()
            won = self.narrator.cheers(beat.view, self.match.people)
            cue.seconds, cue.sounds = 0.9, [(0.5, "win" if won else "loss")]
        return cue

    def stops_before(self, event: Event) -> bool:
        unwatched = self.hand_over.looking_away and event.key in self.sharing.spectacles
        return unwatched or self.hand_over.waits_for_a_hand(event)

    def update(self, seconds: float) -> bool:
        changed = self.advance(seconds) | self.missed_wins.update()
        if self.seating.is_due and not self.timeline.busy:
            self._change_seats()
            return True
        if self.hints.update():
            changed, self._asked = True, None
        changed |= self._spare_people(seconds)
        ask = self.ask()
        view = self.view(ask)
        self.board.prepare(view)
        self._foresight.update(self.timeline.coming())
        if self.is_kept:
            self.ending.prepare_review(seconds, not (self.moving or self.hints.thinking or self.driver.thought))
        changed |= self.ending.evening.update(self.over)
        hands = ask.how == "recap" if self.match.alone else (ask.how, ask.seat)
        self.haste.update(seconds, self.moving, (hands, self.match.game.winners, self.board.occasion(view)))
        if ask.moves and (move := self._automatic(view)):
            self.choose(ask.seat, move)
            changed = True
        return self.follow() | super().update(seconds) | changed

    def advance(self, seconds: float) -> bool:
        """Move the game and its showing along."""
        if is_break := self.seating.is_due:
            self.driver.stop()  # no bot begins a round in which seats are to change
        changed = not is_break and self.driver.update()
        return self.timeline.update(seconds, self.shell.settings.speed) or changed

    def follow(self) -> bool:
        """Bring the focus and the meter up to date with what is asked, without moving the game along."""
        ask = self.ask()
        asked = ask, self.hints.marked, self.chooser.progress(), len(self.log.events), self.timeline.busy
        changed, self._asked = asked != self._asked, asked
        if changed and self.hints.note == self.shell.say("table.too-quick"):
            self.hints.note = self.hints.advice
        controls = self.shell.controls
        # A new question starts the focus at the hint or the first answer, never at what the last person chose.
        if changed and ((path := self._marked_path(ask) if self.hints.advice else []) or not self._on_a_tool()):
            controls.focus = path[0] if path else None
        if self.over:
            self.ending.look_back()
        if self.meter and not self.timeline.busy:
            changed |= self.meter.update(self.match, self.viewer)
        return changed

    def ask(self) -> Ask:
        return self.hand_over.ask()

    def view(self, ask: Ask) -> View:
        if self.timeline.busy:
            return self.timeline.view
        return self.match.game.view(ask.seat if ask.how in ("privately", "leaving") else self.viewer)

    def offer(self, ask: Ask) -> Offer | None:
        if ask.how == "turn":
            return Offer(ask.seat, [TURN], lambda _: self._turn(), self.refuse)
        if not (ask.moves or ask.how == "leaving"):
            return None
        promised = self.match.table.promised.get(ask.seat, ())
        take_back = partial(self._take_back, ask.seat) if self.hand_over.may_take_back(ask.seat) else None
        choose, visit = partial(self.consider, ask.seat), self.hand_over.visit(ask.seat)
        return Offer(ask.seat, ask.moves, choose, self.refuse, promised, take_back, visit)

    def consider(self, seat: int, move: str) -> None:
        """Ask once about a move that looks like a slip."""
        shell, view = self.shell, self.view(self.ask())
        if self.chooser.holds_back(view, move):
            self.refuse("")
            return
        warning = "" if move == self.hints.marked or not self.is_kept else self.board.warning(view, move)
        if not warning:
            self.choose(seat, move)
            return
        self.chooser.clear()
        answers = [Answer("keep-it", look="main"), Answer("play-anyway", partial(self.choose, seat, move), "danger")]
        shell.open(Dialog(shell, shell.say("slip.title"), warning, answers))

    def choose(self, seat: int, move: str) -> None:
        hand_over, self._by_hand = self.hand_over, False
        self.close_what_is_open()
        hand_over.looking_away = in_private = hand_over.behind_curtain is not None and not self.match.alone
        self.hints.forget()
        self.chooser.clear()
        if move == self.board.end_turn:
            self.haste.end_runs()  # or one press too many would discard, or end the same seat's next turn
        self.timeline.rushed = []
        self.driver.choose(seat, move)
        if hand_over.speaker or not self.match.choices(seat):
            hand_over.leave()
        if in_private and hand_over.behind_curtain is None:
            # Left on a card or a seat, the pointer would tell the next person what was chosen.
            self.shell.move_pointer(PROMPT.center)
        if self.match.table.promised:
            self.save()
        self.timeline.update(0, self.shell.settings.speed)

    def refuse(self, reason: str) -> None:
        """Say why not, or with no reason, stop saying it."""
        self.hints.note = reason or self.hints.advice
        if self.hand_over.behind_curtain is None:
            self.shell.sound.play("refuse" if reason else "tap")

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
            self._draw_prompt_or_hint(ui, self.prompt(view, offer))
            self.log.draw(ui, view)
            if self.meter:
                self.meter.draw(ui)
        self.draw_tools(ui, self.tools(ask))
        self.draw_marks(ui, ask)
        self.timeline.draw(ui, moment.calm)
        if said:
            self.sharing.draw_count(ui, said, ago)
        self.draw_on_top(ui, view)

    def draw_hand_over(self, ui: Ui, ask: Ask, view: View, offer: Offer | None) -> Prompt:
        if ask.how == "curtain" and (lesson := self._game.group_lesson) and self.is_about_to_begin:
            shell, players = self.shell, self.match.table.players
            try_keys = partial(self.curtain.open_keys, view) if shell.settings.count_of_three else None
            draw_welcome(ui, lambda: shell.open(lesson(shell, players)), try_keys)
        return self.curtain.draw(ui, ask, view, offer)

    def prompt(self, view: View, offer: Offer | None) -> Prompt:
        if self.ask().how == "recap":
            return self._recap_prompt(view)
        choices = self.board.choices(view, offer) if offer else self._skip(view)
        if offer and self._may_retract():
            choices = [Choice("retract", self.shell.say("move.retract"), self._retract, "plain"), *choices]
        elif offer and self.unfinished():
            choices = [Choice("cancel", self.shell.say("button.cancel"), self.cancel, "plain"), *choices]
        elif offer and self.hand_over.peeking:
            choices = [Choice("hide", self.shell.say("peek.hide"), self.hand_over.close, "plain"), *choices]
        elif self.hand_over.may_peek(self.ask()):
            peek = partial(setattr, self.hand_over, "peeking", True)
            choices = [Choice("peek", self.shell.say("peek.look"), peek, "plain"), *choices]
        note = self.hints.note or (self._missed_news(view) if offer else "")
        text = ("" if self.hand_over.speaker else self.narration()) or self.board.prompt(view, offer)
        colour = SEPIA if not self.hints.note else ADVICE if note == self.hints.advice else RUST
        return Prompt(self.board.whose_move(view, offer), text, choices, bool(offer), note, colour)

    def tools(self, ask: Ask) -> list[Tool]:
        if not self.match.alone:
            seats = [self._seats_tool()] * (self.is_kept and bool(self.match.rules.faces) and not self.over)
            log = [Tool("log", self.log.toggle)] * (ask.is_hand_over or self.over)
            return [Tool("menu", self.open_menu), *seats, *log]
        return [
            Tool("menu", self.open_menu),
            *[self._seats_tool()] * bool(self.seating.requests and not self.over),
            Tool("undo", self.undo if self.match.can_undo else None, repeats=True),
            Tool("redo", self.redo if self.match.can_redo else None, repeats=True),
            Tool("log", self.log.toggle) if self.over else Tool("hint", self.hint if ask.moves else None),
        ]

    def draw_marks(self, ui: Ui, ask: Ask) -> None:
        self.mark(ui, self._marked_path(ask), self.mark_icon)

    def draw_end(self, ui: Ui, view: View) -> None:
        if self.ending.poster_is_up:
            self.ending.draw_poster(ui, view)
            self.missed_wins.draw(ui, self.match)
        self.ending.draw_next_steps(ui, view)
        prompt = Prompt(self.narrator.headline(view), self.ending.footnote(), [self.ending.turn_poster()])
        draw_prompt(ui, prompt, raised=True)

    def undo(self) -> None:
        if self.match.can_undo:
            self.match.undo()
            self._jumped()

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
            self.match.table.record.hinted = True
            self.save()
            advise = partial(self.adviser.hint, game.view(ask.seat), self.match.rules.hint)
            self.hints.ask(advise, self.shell.say("hint.thinking"))

    def open_menu(self) -> None:
        open_menu(self.shell, self.match, self.is_kept, seats=self._seats())

    def cover(self) -> None:
        """Whoever comes back to the screen may be someone else."""
        if self.hand_over.leaving:
            self.clock.end_visit()
        self.hand_over.behind_curtain = None
        self.clock.counting.start_again()
        self.chooser.clear()

    def hasty(self, on_a_choice: bool) -> None:
        if self.moving:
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

    def leave(self) -> None:
        super().leave()
        self.driver.stop()
        self.ending.study.pause()
        self.shell.home.leave(self.match.rules.name)

    def _draw_prompt_or_hint(self, ui: Ui, prompt: Prompt) -> None:
        """Once a move is half made, the prompt is needed again."""
        option = self.hints.shown
        if option and prompt.asking and not self.chooser.half_made:
            draw_hint_card(ui, self.hints, option)
            draw_choices(ui, prompt.choices)
        else:
            draw_prompt(ui, prompt)

    def _spare_people(self, seconds: float) -> bool:
        """Do what needs nobody's press: the rest of a drag, a move that all can foresee, and what goes by the clock."""
        changed = False
        while (ask := self.ask()).how in ("curtain", "count", "privately", "openly"):
            offer = self.offer(ask)
            if not (self.match.table.lesson or self._by_hand) and (obvious := self.hand_over.obvious()):
                self.driver.choose(*obvious)
            elif not (offer and self.chooser.follow_up(self.view(ask), offer)):
                break
            changed = True
        changed |= self.clock.update(seconds, ask)
        if self.ask() != ask:
            self.timeline.update(0, self.shell.settings.speed)
            self.clock.update(0, self.ask())
            self.save()
        return changed

    def _automatic(self, view: View) -> str | None:
        """It waits for one who is reading, since a move closes the log and the sheet."""
        if not self.is_kept or self._by_hand or self.log.is_open or self.board.sheet:
            return None
        return self.board.automatic(view, self.shell.settings)

    def _recap_prompt(self, view: View) -> Prompt:
        say = self.shell.say
        go_on = Choice("seen", say("recap.result" if self.sharing.ends_here(view) else "recap.next"), self._seen)
        return Prompt(say("recap.title"), self.narration(), [*self._skip(view), go_on], True, self.hints.note)

    def _seen(self) -> None:
        self.close_what_is_open()
        self.hints.forget()
        self.hand_over.looking_away = False
        self.hand_over.close()
        self.timeline.rushed = []
        self.timeline.release()
        self.timeline.update(0, self.shell.settings.speed)

    def _missed_news(self, view: View) -> str:
        """What a player who hurried the table may have missed."""
        news = [event for event in self.timeline.rushed if self.narrator.is_news(view, event)]
        return " ".join(self.narrator.phrase(view, event) for event in self.narrator.sum_up(news)[-_MOST_NEWS:])

    def _marked_path(self, ask: Ask) -> list[str]:
        return self.chooser.path(self.view(ask), self.hints.marked) if ask.moves and self.hints.marked else []

    def _seats(self) -> Callback | None:
        """The way to the screen where people leave and join, if they can."""
        view = self.timeline.view if self.timeline.busy else self.match.game.view(self.viewer)
        if not (self.is_kept and self.seating.is_on_offer(view)):
            return None
        return lambda: self.shell.open(SeatsScreen(self.shell, self.match, self.seating, self.narrator, view))

    def _seats_tool(self) -> Tool:
        """It is lit while a change waits for the end of the round."""
        return Tool("seats", self._seats(), look="main" if self.seating.requests else "plain")

    def _change_seats(self) -> None:
        """The table is laid afresh, so no hand, hint, line of the log or bot's thought is left from the old line-up."""
        shell, match, view = self.shell, self.match, self.match.game.view(PUBLIC)
        was_alone, earlier = match.alone, len(match.table.changes)
        refused = self.seating.settle()
        match.table.heard = self.hand_over.pauses_so_far() or None
        shell.close_scene()
        shell.open(table := PlayScene(shell, self._game, match))
        table.save()
        narrator, made = table.narrator, seat_events(match.table.players, match.table.changes[earlier:])
        lines = list(filter(None, (narrator.seat_change(view, event) for event in made)))
        for seat, why in refused.items():
            name = narrator.name(view, seat)
            lines.append(shell.say("seats.stays" if why == "last" else "seats.gone", seat=name))
        if match.alone and not was_alone:
            lines.append(shell.say("seats.now-open", seat=narrator.name(view, match.people[0])))
        shell.open(SeatsChanged(shell, lines))

    def _on_a_tool(self) -> bool:
        return self.shell.controls.focus in ("undo", "redo")

    def _turn(self) -> None:
        self.close_what_is_open()
        self.hints.forget()
        self.timeline.rushed = []
        self.hand_over.turn()
        self.timeline.update(0, self.shell.settings.speed)

    def _take_back(self, seat: int) -> None:
        self.match.take_back(seat)
        self.hand_over.leaving = False
        self.hints.forget()
        self.chooser.clear()
        self.save()

    def _may_retract(self) -> bool:
        return self.is_kept and self.match.can_retract and self.match.table.moves[-1] == self.board.end_turn

    def _retract(self) -> None:
        self.match.retract()
        self._jumped()

    def _moved(self, shown: bool) -> None:
        if shown and not self.timeline.held:
            self.hand_over.close()
        self.save()
        if self.is_kept:
            self.missed_wins.look_in(self.match)

    def _jumped(self) -> None:
        self.driver.stop()
        self._by_hand = True
        self.hints.forget()
        self.ending.poster_is_up = True
        self.retell(len(self.match.table.moves))
        self.shell.sound.play("card")
        self.save()

    def _skip(self, view: View) -> list[Choice]:
        """Once the last person is out, the bots finish by themselves, and nobody need watch."""
        if self.hand_over.people(view) or self.match.game.winners is None:
            return []
        return [Choice("skip", self.shell.say("table.skip"), partial(self.retell, len(self.match.table.moves)))]

    def _carry_on(self) -> None:
        self.hand_over.carry_on()
        self.save()
        self.driver.update()
