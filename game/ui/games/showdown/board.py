"""Two robots face each other across two stacks and the river, under the dial."""

from collections.abc import Iterable
from functools import partial

from pygame import FRect

from game.core.events import Event
from game.showdown.bluffs import OpenRound, open_rounds
from game.showdown.view import RIVER, ShowdownView
from game.ui.games.showdown import layout, pieces, robots
from game.ui.games.showdown.console import draw_console
from game.ui.games.showdown.cues import Cues
from game.ui.games.showdown.dial import draw_dial, draw_stakes
from game.ui.games.showdown.narrator import ShowdownNarrator
from game.ui.games.showdown.piles import draw_flips, draw_pile
from game.ui.games.showdown.reading import between_rounds, mover, with_promised_card
from game.ui.games.showdown.result import draw_result
from game.ui.games.showdown.tracker import Tracker
from game.ui.kit.theme import FADED
from game.ui.kit.widgets import Ui
from game.ui.table.board import Board
from game.ui.table.hand import HandCard, draw_hand
from game.ui.table.motion import Cue, Moment
from game.ui.table.offer import TURN, Offer

_SEATS = (1, 2)


class ShowdownBoard(Board[ShowdownView]):
    narrator: ShowdownNarrator

    def __init__(self, narrator: ShowdownNarrator) -> None:
        super().__init__(narrator)
        self._tracker = Tracker()
        self._rounds: list[OpenRound] = []

    def draw(self, ui: Ui, view: ShowdownView, offer: Offer | None, moment: Moment) -> None:
        view = with_promised_card(view, offer.promised) if offer else view
        ui.canvas.room("showdown", ("tables/showdown", layout.TABLE), ("tables/river", layout.CHANNEL))
        for seat in _SEATS:
            robots.draw_halo(ui, view, seat)
        for pile in (1, RIVER, 2):
            draw_pile(ui, view, pile, offer, moment)
        if view.flipping:
            draw_flips(ui, view, moment)
        draw_dial(ui, view)
        if view.winners is None:
            draw_stakes(ui, self.narrator, view)
        moment.draw_under(ui)
        for seat in _SEATS:
            robots.draw_robot(ui, self.narrator, view, seat, moment)
            robots.draw_speech(ui, view, seat, moment)
            if seat != self._fanned(view):
                robots.draw_held(ui, view, seat, moment, self.has_tray)
        # The buttons that end a visit and a game need the tracker's place.
        if self._fanned(view) and view.winners is None and not (offer and offer.promised):
            self._tracker.draw(ui, view, self.narrator.name(view, 3 - view.viewer))

    def draw_tray(self, ui: Ui, view: ShowdownView, offer: Offer | None, moment: Moment) -> None:
        if offer:
            ui.panel(layout.CONSOLE)
        # The hand is listed first, so that the focus starts on a card while one can be stacked.
        if seat := self._fanned(view):
            robots.draw_lost(ui, view, seat)
            draw_hand(ui, self._hand(view, seat, offer, moment))
        else:
            ui.canvas.text(
                ui.say("showdown.in-the-open" if offer else "table.hidden"), layout.NO_HAND, 17, FADED, align="centre"
            )
        if offer:
            draw_console(ui, view, offer)

    def look_back(self, views: Iterable[ShowdownView]) -> None:
        self._rounds = open_rounds(views)

    def draw_result(self, ui: Ui, view: ShowdownView, box: FRect) -> None:
        draw_result(ui, self.narrator, view, self._rounds, box)

    def prompt(self, view: ShowdownView, offer: Offer | None) -> str:
        seat = self.narrator.name(view, offer.seat if offer else mover(view) or view.turn)
        if not offer:
            return self.say("prompt.showdown.watching", seat=seat)
        asked = "-or-".join(verb for verb in ("stack", "bid", "fold", "flip", TURN) if offer.allows(verb))
        return self.say(f"prompt.showdown.{asked}", seat=seat, bid=view.bid, count=view.bid - len(view.flips))

    def whose_move(self, view: ShowdownView, offer: Offer | None) -> str:
        if view.winners is not None:
            return self.narrator.headline(view)
        if seat := mover(view):
            key = "showdown.flipping" if view.flipping else "table.move-of"
            return self.say(key, seat=self.narrator.name(view, seat))
        return self.say("showdown.round-over") if between_rounds(view) else super().whose_move(view, offer)

    def occasion(self, view: ShowdownView) -> object:
        """Cards may be stacked, or flipped, in a run. A new bid or a new round must be looked at."""
        return len(view.past), view.bid, view.flipping

    def cue(self, event: Event, before: ShowdownView, after: ShowdownView) -> Cue:
        if event.key == "gather":
            self._tracker.hold(before, after)
        return Cues(self.say, before, after, self._fanned(after), self.has_tray).cue(event)

    def _fanned(self, view: ShowdownView) -> int | None:
        """The seat whose hand is the fan."""
        return view.viewer if self.has_tray and view.viewer in _SEATS else None

    def _hand(self, view: ShowdownView, seat: int, offer: Offer | None, moment: Moment) -> list[HandCard]:
        refusal = partial(offer.refuse, self.say("why.bidding-open")) if offer else None
        return [
            HandCard(
                f"stack {card}",
                pieces.card_face(self.say, card),
                pieces.card_tooltip(self.say, card),
                offer.action(f"stack {card}") if offer else None,
                refusal,
                shaded=bool(view.bid),
                hidden=("hand", seat, place) in moment.lifted,
                key=("fan", seat, card),
            )
            for place, card in enumerate(view.seats[seat - 1].hand)
            if card
        ]
