"""A match in progress at a table: who is asked, what they may choose, and moving the game along."""

from functools import partial

from game.core.events import Announcement, Event
from game.core.match import Beat, Match
from game.core.rules import View
from game.ui.shell.scene import Shell
from game.ui.table.adviser import Coach
from game.ui.table.curtain import Curtain
from game.ui.table.declaration import Declaration
from game.ui.table.driver import Driver
from game.ui.table.ending import Ending
from game.ui.table.hand_over import Ask, HandOver, own_viewer
from game.ui.table.hand_over_clock import HandOverClock
from game.ui.table.haste import Haste
from game.ui.table.layout import BUTTONS, PROMPT
from game.ui.table.meter import Meter
from game.ui.table.missed_wins import MissedWins
from game.ui.table.motion import Cue
from game.ui.table.offer import TURN, Offer
from game.ui.table.preparer import Preparer
from game.ui.table.recap import Recap
from game.ui.table.scene import TableScene
from game.ui.table.seat_changes import SeatChanges
from game.ui.table.seating import Seating
from game.ui.table.slip_dialog import about_drumming, ask_about_slip


class LiveTable(TableScene):
    is_kept = True
    has_poster = True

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
        self.seat_changes = SeatChanges(self, self.seating, self.is_kept)
        self.recap = Recap(self, self.hand_over)
        self.haste = Haste()
        self._preparer = Preparer(self.board.prepare)
        self.board.is_opening = shell.shows_drafts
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
    def unsaved(self) -> str:
        return self.shell.say("seats.unsaved") if self.seating.requests and not self.over else ""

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
            self.seat_changes.make(self._lay_afresh)
            return True
        if self.hints.update():
            changed, self._asked = True, None
        changed |= self._spare_people(seconds)
        ask = self.ask()
        view = self.view(ask)
        if self.board.is_opening:
            self.board.is_opening = self._preparer.is_busy_with_first(view)
            changed |= not self.board.is_opening
        elif ask.how != "recap":  # which covers the board
            self.board.prepare(view)
        # A higher grade is open only to one who has met it all.
        if ask.moves and (ride := self.match.table.ride) and ride.grade <= 1:
            self.board.look_for_news(view, len(self.match.table.moves))
        self._preparer.update(self.timeline.coming())
        if self.is_kept:
            self.ending.prepare_review(seconds, not (self.moving or self.hints.thinking or self.driver.thought))
        changed |= self.ending.update(seconds, self.over and self.has_poster)
        self.haste.follow(self.shell.controls.pointer)
        hands = ask.how == "recap" if self.match.alone else (ask.how, ask.seat)
        circumstances = hands, self.match.game.winners, self.board.occasion(view)
        self.haste.update(seconds, self.moving, circumstances, hurried=bool(self.timeline.rushed))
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
        if self.over and self.has_poster:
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
        view = self.view(self.ask())
        if self.chooser.holds_back(view, move):
            self.refuse("")
            return
        # Clicks that are too slow to be a run may still be meant to hurry, if the pointer has not stirred.
        unheeded = self.board.unheeded(view, move) if self.haste.left_at else ""
        controls = self.shell.controls
        is_drumming = self.haste.ends_drumming(self.shell.clock(), self.board.interrupts(view))
        # Among friends a dialog would bring the curtain down.
        if is_drumming and self.match.alone and not controls.keyboard and (offer := self.offer(self.ask())):
            unheeded = unheeded or about_drumming(self.shell.say, self.board.choices(view, offer), move)
        on_a_button = not controls.keyboard and BUTTONS.collidepoint(controls.pointer)
        self.haste.left_at = controls.pointer if on_a_button else None
        warning = "" if move == self.hints.marked or not self.is_kept else self.board.warning(view, move) or unheeded
        if not warning:
            self.choose(seat, move)
            return
        self.chooser.clear()
        ask_about_slip(self.shell, warning, partial(self.choose, seat, move))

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

    def leave(self) -> None:
        super().leave()
        self.driver.stop()
        self.ending.study.pause()
        self.shell.home.leave(self.match.rules.name)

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

    def _marked_path(self, ask: Ask) -> list[str]:
        return self.chooser.path(self.view(ask), self.hints.marked) if ask.moves and self.hints.marked else []

    def _lay_afresh(self) -> "LiveTable":
        self.match.table.heard = self.hand_over.pauses_so_far() or None
        self.shell.close_scene()
        self.shell.open(table := type(self)(self.shell, self._game, self.match))
        table.save()
        return table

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

    def _carry_on(self) -> None:
        self.hand_over.carry_on()
        self.save()
        self.driver.update()
