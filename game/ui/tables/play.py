"""A game being played."""

from concurrent.futures import Future
from functools import partial
from typing import TYPE_CHECKING

import pygame
from pygame.event import Event as Input

from game.core.events import Event
from game.core.match import Beat, Match
from game.core.rules import View
from game.ui.canvas import part
from game.ui.screens.dialog import Answer, Dialog
from game.ui.screens.settings import SettingsScreen
from game.ui.tables import curtain, ending
from game.ui.tables.board import PROMPT, TRAY, Choice, Offer
from game.ui.tables.driver import Driver
from game.ui.tables.handover import PAUSE, Ask, HandOver, own_viewer
from game.ui.tables.meter import draw_meter
from game.ui.tables.motion import Cue
from game.ui.tables.scene import TableScene, Tool
from game.ui.theme import PAPER
from game.ui.widgets import Ui
from game.ui.worker import in_background

if TYPE_CHECKING:
    from game.ui.app import App


class PlayScene(TableScene):
    mark_icon = "hint"

    def __init__(self, app: "App", match: Match, dealing: bool = False) -> None:
        super().__init__(app, match, own_viewer(match))
        self.handover = HandOver(match, self.board, self.timeline, app.settings)
        self.driver = Driver(match, self.viewer, self.timeline, self.handover, app.luck, self._moved)
        self.marked: str | None = None  # the move that a hint or a lesson points out
        self.pondering: Future[tuple[str, str]] | None = None
        self._chance: tuple[View, float] | None = None
        self._poster = True
        self._asked: object = None
        if dealing:
            self.timeline.show(match.opening(self.viewer), match.beats(0, self.viewer))
            self.timeline.update(0, "normal")
        else:
            self.retell(len(match.table.moves))
            if unheard := self.driver.unheard():
                del self.log.events[-unheard:]
                self.timeline.update(0, "normal")

    def save(self) -> None:
        (self.app.home.save if self.match.game.winners is None else self.app.home.finish)(self.match)

    def lift_for_seat_to_act(self) -> None:
        self.retell(len(self.match.table.moves))
        self.handover.visitor = self.match.game.to_act

    def cue(self, beat: Beat, before: View) -> Cue:
        cue = super().cue(beat, before)
        cue.holds = beat.event.key == PAUSE and not self.match.alone and bool(self._people(beat.view))
        if beat.event.key == "over":
            won = self.board.cheers(beat.view, self.match.people)
            cue.seconds, cue.sounds = 0.9, [(0.5, "win" if won else "loss")]
        return cue

    def stops_before(self, event: Event) -> bool:
        return self.handover.looking_away and event.key in self.board.spectacles

    def update(self, seconds: float) -> bool:
        changed = self.driver.update()
        changed |= self.timeline.update(seconds, self.app.settings.speed)
        if self.pondering and self.pondering.done():
            (self.marked, self.advice), self.pondering, changed = self.pondering.result(), None, True
            self.note, self._asked = self.advice, None
        return changed

    def ask(self) -> Ask:
        return self.handover.ask()

    def choose(self, seat: int, move: str) -> None:
        self.handover.looking_away = in_private = self.handover.visitor is not None and not self.match.alone
        self._forget_advice()
        self.board.clear()
        self.driver.choose(seat, move)
        self.handover.speaker = None
        if self.timeline.held or not self.match.choices(seat):
            self.handover.visitor = None
        if in_private and self.handover.visitor is None:
            # Left on a card or a gangster, the pointer would tell the next person what was chosen.
            self.app.move_pointer(PROMPT.center)
        if self.match.table.promised:
            self.save()
        self.timeline.update(0, self.app.settings.speed)

    def refuse(self, reason: str) -> None:
        """Say why not, or with no reason, stop saying it. A hint's words stay until its move is made."""
        self.note = reason or self.advice
        self.app.sound.play("refuse" if reason else "tap")

    def draw(self, ui: Ui) -> None:
        ask, game = self.ask(), self.match.game
        viewer = ask.seat if ask.how == "privately" else self.viewer
        view = self.timeline.view if self.timeline.busy else game.view(viewer)
        offer = None
        if ask.moves:
            promised = self.match.table.promised.get(ask.seat, ())
            offer = Offer(ask.seat, ask.moves, partial(self.choose, ask.seat), self.refuse, promised)
            offer.take_back = partial(self._take_back, ask.seat) if self.handover.half_done(ask.seat) else None
        path = self.board.path(view, self.marked) if offer and self.marked else []
        hinted = path[0] if path and self.advice else None
        self._refocus((ask, self.board.progress(), len(self.log.events), self.timeline.busy), hinted)
        moment = self.timeline.moment(self.app.settings.reduced_motion)
        self.board.draw(ui, view, offer, moment)
        self._draw_meter(ui, view)
        ui.panel(TRAY)
        if self.over:
            self.draw_end(ui, view)
        elif ask.how in ("curtain", "gather", "count", "pause") or (ask.how == "speaker" and not offer):
            self._draw_hand_over(ui, view, ask)
        else:
            self.board.draw_tray(ui, view, offer, moment)
            choices = self.board.choices(view, offer) if offer else self._skip(view)
            self.draw_prompt(ui, self.prompt(view, offer), choices, asking=bool(offer))
        self.mark(ui, path, self.mark_icon)
        self.timeline.draw(ui, self.app.settings.reduced_motion)
        self.draw_sidebar(ui, view)

    def prompt(self, view: View, offer: Offer | None) -> str:
        return self.narration() or self.board.prompt(view, offer)

    @property
    def over(self) -> bool:
        return self.match.game.winners is not None and not self.timeline.busy

    def draw_sidebar(self, ui: Ui, view: View) -> None:
        tools = [Tool("menu", self.open_menu)]
        if self.match.alone:
            tools += [
                Tool("undo", self.undo if self.match.can_undo else None, repeats=True),
                Tool("redo", self.redo if self.match.can_redo else None, repeats=True),
                Tool("hint", self.hint if self.ask().moves else None),
            ]
        self.draw_tools(ui, tools)
        self.draw_log(ui, view)
        self.draw_zoom(ui, view)

    def draw_poster(self, ui: Ui, view: View) -> None:
        why = self.board.phrase(view, self.match.events[-1][-1])
        ending.draw_poster(ui, self.board, view, why, self.board.cheers(view, self.match.people))

    def draw_end(self, ui: Ui, view: View) -> None:
        if self._poster:
            self.draw_poster(ui, view)
        ending.draw_next_steps(
            ui,
            self.app.doors.next_steps(self.match, self.board.cheers(view, self.match.people)),
            self.app.doors.footnote(self.match),
        )
        label = ui.say("end.look" if self._poster else "end.result")
        self.draw_prompt(ui, self.board.headline(view), [Choice("poster", label, self._turn_poster, "plain")])

    def undo(self) -> None:
        if self.match.can_undo:
            self.match.undo()
            self._jumped()

    def redo(self) -> None:
        if self.match.can_redo:
            self.match.redo()
            self._jumped()

    def hint(self) -> None:
        game, ask = self.match.game, self.ask()
        if self.match.alone and ask.moves and ask.seat == game.to_act and not self.pondering:
            self.match.table.record.hinted = True
            self.save()
            self.note = self.app.say("hint.thinking")
            self.pondering = in_background(partial(self.board.advise, game.view(ask.seat), self.match.rules.hint))

    def open_menu(self) -> None:
        app = self.app
        answers = [
            Answer("play-on", look="main"),
            Answer("settings", lambda: app.open(SettingsScreen(app))),
            Answer("rule-book", self.open_rules),
            Answer("saloon", app.to_saloon),
        ]
        if self.can_give_up():
            answers.append(Answer("give-up", partial(app.doors.offer_to_give_up, self.match), "danger"))
        self.handover.visitor = None
        app.open(Dialog(app, app.say("menu.title"), self.menu_text(), answers))

    def can_give_up(self) -> bool:
        return self.match.game.winners is None

    def menu_text(self) -> str:
        return self.app.disk_watch.assurance()

    def key(self, event: Input) -> bool:
        command = event.mod & (pygame.KMOD_CTRL | pygame.KMOD_META)
        if self.ask().how == "count" and (tap := curtain.tapped(event)):
            self._tap(*tap)
        elif command and (event.key == pygame.K_y or (event.key == pygame.K_z and event.mod & pygame.KMOD_SHIFT)):
            self.redo()
        elif command and event.key == pygame.K_z:
            self.undo()
        elif event.key == pygame.K_h:
            self.hint()
        elif event.key == pygame.K_e and (ask := self.ask()) and "end" in ask.moves:
            self.choose(ask.seat, "end")
        else:
            return False
        return True

    def back(self) -> None:
        if self.board.back():
            self.note = ""
        elif (ask := self.ask()).moves and self.handover.half_done(ask.seat):
            self._take_back(ask.seat)
        else:
            self.open_menu()

    def leave(self) -> None:
        super().leave()
        self.driver.stop()
        self.app.home.leave(self.match.rules.name)

    def _take_back(self, seat: int) -> None:
        self.match.take_back(seat)
        self._forget_advice()
        self.board.clear()
        self.save()

    def _moved(self, shown: bool) -> None:
        if shown and not self.timeline.held:
            self.handover.close()
        self.save()

    def _jumped(self) -> None:
        self.driver.stop()
        self._forget_advice()
        self._poster = True
        self.retell(len(self.match.table.moves))
        self.app.sound.play("card")
        self.save()

    def _forget_advice(self) -> None:
        self.note, self.advice, self.marked, self.pondering = "", "", None, None

    def _turn_poster(self) -> None:
        self._poster = not self._poster

    def _refocus(self, asked: object, hinted: str | None) -> None:
        """A new question starts the focus at the hint or the first answer, never at what the last person chose."""
        if asked != self._asked:
            self._asked = asked
            if hinted or self.app.controls.focus not in ("undo", "redo"):
                self.app.controls.focus = hinted

    def _people(self, view: View) -> list[curtain.Person]:
        seats = [seat for seat in self.match.people if not self.board.is_out(view, seat)]
        return [curtain.Person(seat, self.board.name(view, seat), self.board.portrait(view, seat)) for seat in seats]

    def _skip(self, view: View) -> list[Choice]:
        """Once the last person is out, the bots finish by themselves, and nobody need watch."""
        if self._people(view) or self.match.game.winners is None:
            return []
        return [Choice("skip", self.app.say("table.skip"), partial(self.retell, len(self.match.table.moves)))]

    def _tap(self, seat: int, which: int) -> None:
        count = self.board.count_of_three(self.match.game.view(self.viewer))
        if count and seat in count[0] and seat in self.match.people and (moves := self.match.choices(seat)):
            # A key for a move that the seat does not have counts as its other key, and sounds the same.
            self.app.sound.play("tap")
            self.choose(seat, count[1][which] if count[1][which] in moves else count[1][1 - which])

    def _draw_meter(self, ui: Ui, view: View) -> None:
        if self.board.coached and self.app.settings.win_meter:
            if not self.timeline.busy and (self._chance is None or self._chance[0] != view):
                self._chance = view, self.board.chance(view)
            if self._chance:
                draw_meter(ui, self._chance[1])

    def _draw_hand_over(self, ui: Ui, view: View, ask: Ask) -> None:
        handover, people, say = self.handover, self._people(view), ui.say
        if ask.how == "curtain":
            person = next(person for person in people if person.seat == ask.seat)
            curtain.draw_curtain(ui, person, partial(self._lift, ask.seat))
            self.draw_prompt(ui, say("curtain.prompt", seat=person.name))
        elif ask.how == "gather":
            curtain.draw_gathering(ui, partial(setattr, handover, "looking_away", False))
            self.draw_prompt(ui, say("curtain.gather"))
        elif count := ask.how == "count" and self.board.count_of_three(view):
            waiting = [seat for seat in count[0] if self.match.choices(seat)]
            asked = [person for person in people if person.seat in count[0]]
            curtain.draw_count(ui, asked, [say(f"move.{move}") for move in count[1]], waiting)
            mouse = Choice("by-curtain", say("count.mouse"), partial(setattr, handover, "by_curtain", True), "plain")
            self.draw_prompt(ui, say(f"count.{count[1][0]}"), [mouse], asking=True)
        elif ask.how == "pause":
            curtain.draw_pause(ui, people, partial(setattr, handover, "speaker"))
            self.draw_prompt(ui, say("pause.prompt"), [Choice("carry-on", say("pause.carry-on"), self._carry_on)], True)
        else:
            ui.canvas.text(
                say("pause.nothing"), part(TRAY, 20, 10, TRAY.w - 40, TRAY.h - 20), 20, PAPER, align="centre"
            )
            self.draw_prompt(ui, say("pause.prompt"), [Choice("done", say("button.ok"), handover.close)], asking=True)

    def _lift(self, seat: int) -> None:
        self.handover.lift(seat)
        # A key pressed twice must not make a choice that cannot be taken back, so the next only shows the focus.
        self.app.controls.keyboard = False

    def _carry_on(self) -> None:
        self.handover.carry_on()
        self.save()
        self.driver.update()
